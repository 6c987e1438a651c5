"""The dock's level raster: a class map whose thresholds can move without reading the scores again.

Each cell holds one byte: its score in hundredths and whether the model applies, or that it is a recorded hazard,
released or cancelled. The thresholds only change which codes share a colour, and which areas add up to a class.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats, Ints
from ...core.desk.classes import LEVEL_CODE_COUNT, AreaTotals, classes_of_codes, encode_levels
from ...core.desk.overlay import polygon_intersection
from ...core.desk.recorded_land import RecordedLand
from ...core.geometry import polygon_union
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.ground_grid import with_true_areas
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.vector.area import distinct_names
from ...gis.vector.shapes import ShapeSource
from ..quantities import Quantity
from .coded_rasters import code_cells, write_code_raster
from .hazards import Hazards
from .map_records import AreaCounter
from .score_map import ScoreMap

#: The file beside a level raster that holds the land of the records. A map that MineRisk 1.0.0 made has none.
_RECORDS_FILE = "records.json"
#: Areas are counted in strips of about this many cells.
_STRIP_CELLS = 2**18


def write_level_raster(path: Path, score_map: ScoreMap, hazards: Hazards, progress: Progress) -> None:
    """Write the level code of every cell at `path`, and save the land of the records beside it."""
    counted = code_cells(path, Quantity.LEVEL, score_map, hazards, encode_levels, progress)
    mapped_land = counted.recorded_land.within(score_map.outline)
    _save_recorded_land(path.with_name(_RECORDS_FILE), mapped_land, counted.record_counts)


@dataclass(frozen=True)
class LevelMap:
    """A level raster, with the outlines that its true areas are measured by. They are in its columns and rows."""

    raster: Raster
    outline: shapely.Geometry  # of the mapped area
    land: RecordedLand
    record_counts: list[int] | None  # for each `HazardStatus`; None if the records were not saved with the map

    @classmethod
    def open(cls, path: Path, score_map: ScoreMap) -> "LevelMap":
        """Open what `write_level_raster` made from this score raster."""
        records_path = path.with_name(_RECORDS_FILE)
        land = RecordedLand.none()
        record_counts = None
        if records_path.exists():
            land, record_counts = _load_recorded_land(records_path)
        return cls(Raster.open(str(path), path.name), score_map.outline, land, record_counts)

    def areas(self, zone: shapely.Geometry, progress: Progress) -> AreaTotals:
        """Return the km² of each level code inside a zone, which is in the raster's columns and rows.

        Code 0 gets the zone's land that is off the map.
        """
        grid = self.raster.grid
        mapped = polygon_intersection(zone, self.outline)
        areas = AreaTotals.zero(LEVEL_CODE_COUNT)
        extent = (
            None if mapped.is_empty else Window.around(*shapely.get_coordinates(mapped).T).intersection(grid.window)
        )
        if extent:
            counter = AreaCounter(grid, mapped, self.land)

            def count(window: Window) -> AreaTotals:
                return counter.count(window, _read_codes(self.raster, window), LEVEL_CODE_COUNT)

            strips = extent.tiles(extent.width, max(_STRIP_CELLS // extent.width, 1))
            for _, strip_areas in map_tiles(count, strips, progress):
                areas += strip_areas
        areas.by_code[0] += _ground_km2(zone.difference(self.outline), grid)
        return areas

    def visible_zone(self, corners: Sequence[tuple[float, float]], crs: Crs) -> shapely.Geometry | None:
        """Return the part of the raster inside a view with these corners in `crs`, in columns and rows.

        It is None if the view has no extent, or if the raster's frame is no valid polygon in that CRS.
        """
        if len(corners) < 4:
            return None
        grid = self.raster.grid

        def pixels_to_view(pixels: Floats) -> Floats:
            return grid.crs.convert(np.column_stack(grid.to_map(*pixels.T)), crs)

        def view_to_pixels(points: Floats) -> Floats:
            return np.column_stack(grid.to_pixels(points[:, 0], points[:, 1], crs))

        frame = shapely.transform(grid.frame(64), pixels_to_view)
        if not frame.is_valid:
            return None
        # The view's straight edges may curve in the raster's CRS, so they get more vertices first.
        visible = shapely.segmentize(frame.intersection(shapely.Polygon(corners)), frame.length / 256)
        return shapely.make_valid(shapely.transform(visible, view_to_pixels))

    def district_areas(self, source: ShapeSource, field: str, progress: Progress) -> tuple[list[str], list[AreaTotals]]:
        """Return the name and the areas of each feature. A blank or shared name is told apart by the id."""
        shapes = source.read([field], progress.check)
        names = distinct_names(shapes, field, blank="#{}")
        districts = shapes.in_pixels(self.raster.grid)
        areas = []
        for index in range(len(names)):
            step = progress.part(index / len(names), (index + 1) / len(names))
            areas.append(self.areas(polygon_union(districts[[index]]), step))
        return names, areas


def _ground_km2(shape: shapely.Geometry, grid: Grid) -> float:
    """Return the area of a shape in a grid's columns and rows, at the scale of its middle. It may lie off the grid."""
    if not shape.area:
        return 0.0
    column, row = np.floor(shapely.get_coordinates(shape.centroid)[0]).astype(np.int64).tolist()
    return shape.area * with_true_areas(grid.cut(Window(column, row, 1, 1))).pixel_size_m2 / 1e6


def write_classes_from_levels(path: Path, levels: Raster, thresholds: Floats, progress: Progress) -> None:
    """Write the unstyled raster that 'Classify risk' would make with these thresholds, which are whole hundredths."""
    classes = classes_of_codes(thresholds)

    def classify_tile(window: Window) -> tuple[Ints, None]:
        return classes[_read_codes(levels, window)], None

    write_code_raster(path, Quantity.CLASS, levels, classify_tile, progress)


def _read_codes(levels: Raster, window: Window) -> Ints:
    """Return the level codes in a window, with 0 for NoData."""
    return np.fmax(levels.read(window), 0).astype(np.intp)


def _save_recorded_land(path: Path, land: RecordedLand, counts: Sequence[int]) -> None:
    """Write the land, and the number of records of each `HazardStatus`, as JSON."""
    polygons = shapely.to_wkb(land.polygons, hex=True).tolist()
    try:
        path.write_text(json.dumps({"counts": counts, "statuses": land.statuses.tolist(), "polygons": polygons}))
    except OSError as error:
        raise UserError("'{file}' cannot be written: {reason}", file=path.name, reason=error.strerror) from error


def _load_recorded_land(path: Path) -> tuple[RecordedLand, list[int]]:
    """Read what `_save_recorded_land` wrote. Raises `UserError` if the file is damaged."""
    try:
        stored = json.loads(path.read_text())
        polygons = shapely.from_wkb(np.array(stored["polygons"], object))
        return RecordedLand(polygons, np.array(stored["statuses"], int)), stored["counts"]
    except (OSError, ValueError, LookupError, TypeError, shapely.errors.ShapelyError) as error:
        raise UserError("'{file}' is damaged. Run the assessment again.", file=path.name) from error
