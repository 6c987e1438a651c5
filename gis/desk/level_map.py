"""A class map whose cuts can move without reading it again.

Each cell holds one byte: its score in hundredths and whether the model applies, or that it is a recorded hazard or
released. The cuts only change which codes share a colour, and which areas add up to a class.
"""

from pathlib import Path

import numpy as np
import shapely
from qgis.core import QgsPalettedRasterRenderer
from qgis.PyQt.QtGui import QColor

from ...core.arrays import Floats, Geometries, Ints
from ...core.coverage import Coverage
from ...core.desk.classes import CODES, SCORED, RiskClass, classes_of_codes, encode_levels
from ...core.geometry import polygon_union
from ...core.messages import UserError
from ..grid import Window
from ..progress import Progress, map_tiles
from ..quantities import Quantity
from ..raster_reader import Raster
from ..raster_view import RasterView, plan_tiles
from ..raster_writer import RASTER_SUFFIXES, write_raster
from ..shapes import ShapeSource
from ..staging import Staging
from ..styles import style_codes
from ..vector_reader import as_text
from .class_map import Legend
from .hazards import Hazards, footprint
from .legend import class_colours
from .score_map import ScoreMap

LEGEND_ORDER = (RiskClass.RECORDED, *reversed(SCORED), RiskClass.NOT_ASSESSED, RiskClass.RELEASED)


def write_levels(path: Path, source: ScoreMap, hazards: Hazards, progress: Progress) -> None:
    grid = source.scores.grid
    recorded, released = footprint(hazards.open, grid), hazards.released(grid)

    def work(window: Window) -> Ints:
        return encode_levels(*source.read(window), recorded.touched(*window), released.shares(*window) == 1)

    tiles = plan_tiles(grid, [RasterView(source.scores, grid)])
    with write_raster(path, grid, tiles, [Quantity.LEVEL], codes=True) as writer:
        for window, codes in map_tiles(work, tiles, progress):
            writer.write(1, window, codes)


def level_areas(levels: Raster, outlines: Geometries, progress: Progress) -> Floats:
    """For each outline in the raster's pixels, the km² that have each code. Code 0 gets all the land off the map."""
    grid, areas = levels.grid, np.zeros((len(outlines), CODES))
    for number, outline in enumerate(outlines):
        if outline is None or not outline.area:
            continue
        coverage = Coverage(outline)

        def tally(window: Window, coverage: Coverage = coverage) -> Floats:
            codes = _codes(levels, window)
            return np.bincount(codes.ravel(), (coverage.shares(*window) * grid.areas_m2(window)).ravel(), CODES)

        if held := Window.around(*shapely.get_coordinates(outline).T).intersection(grid.window):
            tiles = held.tiles(held.width, max(2**18 // held.width, 1))
            stretch = progress.part(number / len(outlines), (number + 1) / len(outlines))
            areas[number] = sum(part for _, part in map_tiles(tally, tiles, stretch))
        areas[number, 0] += outline.difference(shapely.box(0, 0, grid.width, grid.height)).area * grid.pixel_size_m2
    return areas / 1e6


def district_areas(levels: Raster, source: ShapeSource, field: str, progress: Progress) -> tuple[list[str], Floats]:
    """The districts' names and their `level_areas`. Features of one name are one district."""
    shapes = source.read([field], progress.check)
    given = shapes.column(field) if field else [None] * len(shapes.ids)
    members: dict[str, list[int]] = {}
    for index, (name, number) in enumerate(zip(given, shapes.ids, strict=True)):
        members.setdefault(as_text(name) or f"#{number}", []).append(index)
    placed = shapes.in_pixels(levels.grid)
    outlines = np.array([polygon_union(placed[indexes]) for indexes in members.values()], object)
    return list(members), level_areas(levels, outlines, progress)


def save_classes(path: Path, levels: Raster, legend: Legend, progress: Progress) -> None:
    """The raster that `classifyrisk` would make with these cuts."""
    if path.suffix.lower() not in RASTER_SUFFIXES:
        raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(RASTER_SUFFIXES))
    classes, tiles = classes_of_codes(legend.thresholds), plan_tiles(levels.grid, [RasterView(levels, levels.grid)])
    with Staging() as staging:
        with write_raster(staging.stage(path), levels.grid, tiles, [Quantity.CLASS], codes=True) as writer:
            for window, values in map_tiles(lambda window: classes[_codes(levels, window)], tiles, progress):
                writer.write(1, window, values)
        style_codes(staging.stage(path), class_colours(legend.colour_blind_safe))
        staging.commit()


def _codes(levels: Raster, window: Window) -> Ints:
    return np.fmax(levels.read(window), 0).astype(np.intp)


def level_renderer(legend: Legend) -> QgsPalettedRasterRenderer:
    """The highest priority comes first in its legend."""
    classes, looks = classes_of_codes(legend.thresholds), class_colours(legend.colour_blind_safe)
    renderer = QgsPalettedRasterRenderer(None, 1, [])
    renderer.setMultiValueClasses(
        [
            QgsPalettedRasterRenderer.MultiValueClass(np.flatnonzero(classes == code).tolist(), QColor(colour), label)
            for code, colour, label in (looks[code - 1] for code in LEGEND_ORDER)
        ]
    )
    return renderer
