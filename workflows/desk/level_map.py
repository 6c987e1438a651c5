"""A class map whose cuts can move without reading it again.

Each cell holds one byte: its score in hundredths and whether the model applies, or that it is a recorded hazard,
released or cancelled. The cuts only change which codes share a colour, and which areas add up to a class.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from qgis.core import QgsPalettedRasterRenderer
from qgis.PyQt.QtGui import QColor

from ...core.arrays import Ints
from ...core.desk.classes import CODES, Areas, classes_of_codes, encode_levels
from ...core.desk.overlay import common_land
from ...core.geometry import polygon_union
from ...core.messages import UserError
from ...gis.files.staging import Staging
from ...gis.grid import Grid, Window
from ...gis.ground_grid import with_true_areas
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ...gis.raster.writer import RASTER_SUFFIXES
from ...gis.vector.area import distinct_names
from ...gis.vector.shapes import ShapeSource
from ...presentation.desk.legend import LEGEND_ORDER, class_colours
from ...presentation.styles import style_codes
from ..quantities import Quantity, write_quantities
from .class_map import Legend
from .hazards import Hazards
from .recorded_land import AreaCounter, MapRecords, RecordedLand, load_recorded_land, save_recorded_land
from .score_map import ScoreMap

#: Beside a level map. A map that MineRisk 1.0.0 made has none.
_RECORDS_FILE = "records.json"


def write_levels(path: Path, source: ScoreMap, hazards: Hazards, progress: Progress) -> None:
    grid = source.scores.grid
    records = MapRecords(hazards, grid, source.outline)

    def work(window: Window) -> tuple[Ints, Ints]:
        codes = encode_levels(*source.read(window), records.marks(window))
        return codes, records.reaching(window, codes > 0)

    tiles = plan_tiles(grid, [RasterView(source.scores, grid)])
    reached = []
    with write_quantities(path, grid, tiles, [Quantity.LEVEL], codes=True) as writer:
        for window, (codes, more_records) in map_tiles(work, tiles, progress):
            writer.write(1, window, codes)
            reached.append(more_records)
    save_recorded_land(path.with_name(_RECORDS_FILE), records.land.within(source.outline), records.counts(reached))


@dataclass(frozen=True)
class LevelMap:
    """A level raster, with the outlines that its true areas are measured by. They are in its columns and rows."""

    raster: Raster
    outline: shapely.Geometry
    land: RecordedLand
    records: list[int] | None  # how many of each `Status` it holds; None if they were not kept with it

    @classmethod
    def open(cls, path: Path, source: ScoreMap) -> "LevelMap":
        kept = path.with_name(_RECORDS_FILE)
        land, records = load_recorded_land(kept) if kept.exists() else (RecordedLand.none(), None)
        return cls(Raster.open(str(path), path.name), source.outline, land, records)

    def areas(self, zone: shapely.Geometry, progress: Progress) -> Areas:
        """By level code, inside a zone. Code 0 gets the zone's land that is off the map."""
        grid = self.raster.grid
        mapped = common_land(zone, self.outline)
        areas = Areas.zero(CODES)
        if not mapped.is_empty and (
            held := Window.around(*shapely.get_coordinates(mapped).T).intersection(grid.window)
        ):
            counter = AreaCounter(grid, mapped, self.land)

            def count(window: Window) -> Areas:
                return counter.count(window, _codes(self.raster, window), CODES)

            for _, more in map_tiles(count, held.tiles(held.width, max(2**18 // held.width, 1)), progress):
                areas += more
        areas.by_code[0] += _ground_km2(zone.difference(self.outline), grid)
        return areas

    def district_areas(self, source: ShapeSource, field: str, progress: Progress) -> tuple[list[str], list[Areas]]:
        """The name and the areas of each feature. One whose name is blank or shared is told apart by its id."""
        shapes = source.read([field], progress.check)
        names = distinct_names(shapes, field, blank="#{}")
        placed = shapes.in_pixels(self.raster.grid)
        areas = []
        for index in range(len(names)):
            stretch = progress.part(index / len(names), (index + 1) / len(names))
            areas.append(self.areas(polygon_union(placed[[index]]), stretch))
        return names, areas


def _ground_km2(shape: shapely.Geometry, grid: Grid) -> float:
    """The area of a shape in a grid's columns and rows, at the scale of its middle. It may lie off the grid."""
    if not shape.area:
        return 0.0
    column, row = np.floor(shapely.get_coordinates(shape.centroid)[0]).astype(np.int64).tolist()
    return shape.area * with_true_areas(grid.cut(Window(column, row, 1, 1))).pixel_size_m2 / 1e6


def save_classes(path: Path, levels: Raster, legend: Legend, progress: Progress) -> None:
    """The raster that `classifyrisk` would make with these cuts."""
    if path.suffix.lower() not in RASTER_SUFFIXES:
        raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(RASTER_SUFFIXES))
    classes = classes_of_codes(legend.thresholds)
    tiles = plan_tiles(levels.grid, [RasterView(levels, levels.grid)])
    with Staging() as staging:
        with write_quantities(staging.stage(path), levels.grid, tiles, [Quantity.CLASS], codes=True) as writer:
            for window, values in map_tiles(lambda window: classes[_codes(levels, window)], tiles, progress):
                writer.write(1, window, values)
        style_codes(staging.stage(path), class_colours(legend.colour_blind_safe))
        staging.commit()


def _codes(levels: Raster, window: Window) -> Ints:
    return np.fmax(levels.read(window), 0).astype(np.intp)


def level_renderer(legend: Legend) -> QgsPalettedRasterRenderer:
    """The highest priority comes first in its legend."""
    classes = classes_of_codes(legend.thresholds)
    looks = class_colours(legend.colour_blind_safe)
    renderer = QgsPalettedRasterRenderer(None, 1, [])
    renderer.setMultiValueClasses(
        [
            QgsPalettedRasterRenderer.MultiValueClass(np.flatnonzero(classes == code).tolist(), QColor(colour), label)
            for code, colour, label in (looks[code - 1] for code in LEGEND_ORDER)
        ]
    )
    return renderer
