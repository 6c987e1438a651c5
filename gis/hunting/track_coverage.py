"""p_DC from survey tracks."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.hunting.lateral_range import LateralRange
from ...core.hunting.survey import weighted_sum
from ...core.hunting.tracks import Sonar, cut_into_passes, sweep
from ...core.messages import Message, UserError
from ...core.surface import shrunk
from ..grid import Grid, Window
from ..ground import plane_for
from ..ground_grid import GroundGrid, grid_around
from ..progress import Progress, map_tiles
from ..raster_view import TILE_PIXELS
from ..raster_writer import write_raster
from ..shapes import Shapes
from ..styles import style_raster
from .legend import p_dc_classes

#: Pixels are sampled at up to this many points along a side, to resolve the swath and its nadir gap.
_MOST_SAMPLES = 256
_MOST_LEGS = 5_000_000


@dataclass(frozen=True)
class Swept:
    surveyed_km2: float
    mean_p_dc: float  # over the surveyed water
    notes: list[Message]


def cover_tracks(
    path: Path,
    tracks: Shapes,
    curve: LateralRange,
    error_m: float,
    dependence: float,
    cells: Grid | float,
    progress: Progress,
) -> Swept:
    """`cells` is a grid to fill, or the size of the cells of one that is laid over the tracks."""
    parts = tracks.parts[0]
    lines = replace(tracks, geometries=parts[shapely.get_dimensions(parts) == 1])
    if shapely.get_dimensions(parts).max(initial=0) == 2 or (len(tracks.ids) and not len(lines.geometries)):
        raise UserError("Layer '{layer}' must hold lines. Join points with 'Points to path' first.", layer=tracks.name)
    sonar = Sonar(curve.blurred(error_m), error_m, dependence)
    reach_m = sonar.curve.reach_m
    if isinstance(cells, Grid):
        grid = cells
    elif len(lines.geometries):
        lines.positions()  # refuses coordinates that are not on the Earth
        plane = plane_for(tracks.crs, shapely.get_coordinates(lines.geometries), conformal=True)
        grid = grid_around(shapely.total_bounds(lines.in_crs(plane)) + reach_m * np.array([-1, -1, 1, 1]), cells, plane)
    else:
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=tracks.name)
    ground = GroundGrid(grid)
    placed = shapely.get_parts(lines.in_crs(ground.plane))
    if shapely.length(placed).sum() > _MOST_LEGS * curve.reach_m:
        raise UserError("The tracks are more than {limit:,} times as long as the sonar's reach.", limit=_MOST_LEGS)
    legs = cut_into_passes(placed[shapely.get_dimensions(placed) == 1], curve.reach_m)

    sides_m = ground.sides_m(grid.window)
    detail_m = max(min(curve.reach_m / 8, curve.blind_m or np.inf), error_m / 2, curve.reach_m / 64)
    samples = int(np.clip(np.ceil(sides_m.max() / detail_m), 1, _MOST_SAMPLES))
    starts, ends = ground.to_pixels(legs.starts), ground.to_pixels(legs.ends)
    margin = 1.5 * reach_m / sides_m.min() + 1
    index = shapely.STRtree(shapely.box(*(np.minimum(starts, ends) - margin).T, *(np.maximum(starts, ends) + margin).T))
    legs = replace(legs, starts=starts * samples, ends=ends * samples)

    def work(window: Window) -> tuple[Floats, Floats]:
        column, row, width, height = window
        chosen = np.sort(index.query(shapely.box(column, row, column + width, row + height)))
        if not len(chosen):
            return (np.zeros(window.shape, np.float32),) * 2
        local = legs.taken(chosen, np.array([column, row]) * samples)
        values = sweep((height * samples, width * samples), ground.metric(window) / samples, local, sonar)
        return (shrunk(values, samples), shrunk(values > 0, samples)) if samples > 1 else (values, values > 0)

    side = max(int(TILE_PIXELS**0.5) // samples // 16 * 16, 4)
    tiles, surveyed_m2, detected_m2 = grid.window.tiles(side, side), 0.0, 0.0
    with write_raster(path, grid, tiles, ["p_DC"]) as writer:
        for window, (values, surveyed) in map_tiles(work, tiles, progress):
            writer.write(1, window, values)
            surveyed_m2 += weighted_sum(surveyed, grid.areas_m2(window))
            detected_m2 += weighted_sum(values, grid.areas_m2(window))
    if len(lines.geometries) and not surveyed_m2:
        raise UserError(
            "No track of '{layer}' covers any of the grid. Check its CRS, and that the swath is not far narrower than "
            "a cell or wider than the tracks are long.",
            layer=tracks.name,
        )
    style_raster(path, p_dc_classes())
    coarse = Message(
        "Cells of {size:.3g} m are coarse for this swath. One that is only partly covered gets the mean p_DC, and "
        "counts as surveyed. For routes, use cells that are narrower than any gap.",
        size=sides_m.max(),
    )
    progress.log([coarse] if sides_m.max() > curve.reach_m / 2 else [], [])
    turns = Message(
        "{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.", length=legs.in_turns_m
    )
    return Swept(
        surveyed_m2 / 1e6, detected_m2 / (surveyed_m2 or 1), [*tracks.notes(), *[turns] * (legs.in_turns_m >= 1)]
    )
