"""p_DC from survey tracks."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.hunting.survey_sums import weighted_sum
from ...core.messages import Message, UserError
from ...core.survey.stray_fixes import without_strays
from ...core.survey.tracks import Legs, Sonar, cut_into_passes
from ...gis.crs import FILE_ROUNDING_M
from ...gis.grid import Grid, Window
from ...gis.ground import EARTH_RADIUS_M, plane_for
from ...gis.ground_grid import GroundGrid, grid_around
from ...gis.progress import Progress, map_tiles
from ...gis.vector.area import Area, extended_over
from ...gis.vector.shapes import Shapes
from ...presentation.hunting.legend import p_dc_classes
from ...presentation.styles import style_raster
from ..hunting.survey import COARSE_CELL_M
from ..quantities import Quantity, write_quantities
from .swaths import Swaths

_MOST_LEGS = 5_000_000
#: A grid is not extended to tracks that lie further off than this. They are probably in the wrong CRS.
_FURTHEST_M = 50_000
#: Cells of up to the default 2 m are fine for any swath.
_FINE_CELL_M = 2.1


@dataclass(frozen=True)
class GivenGrid:
    grid: Grid
    area: Area | None  # over which it is extended
    over_tracks: bool  # whether it is extended over those too


@dataclass(frozen=True)
class Swept:
    surveyed_km2: float
    mean_p_dc: float  # over the surveyed water
    warnings: list[Message]
    notes: list[Message]


def cover_tracks(path: Path, tracks: Shapes, sonar: Sonar, cells: GivenGrid | float, progress: Progress) -> Swept:
    """`cells` is a grid to fill, or the size of the cells of one that is laid over the tracks."""
    parts = tracks.parts[0]
    reach_m = sonar.exact.reach_m
    lines = replace(tracks, geometries=parts[shapely.get_dimensions(parts) == 1])
    if shapely.get_dimensions(parts).max(initial=0) == 2 or (len(tracks.ids) and not len(lines.geometries)):
        raise UserError("Layer '{layer}' must hold lines. Join points with 'Points to path' first.", layer=tracks.name)
    clean = without_strays(lines.geometries, _metres_per_unit(lines), reach_m)
    lines = replace(lines, geometries=clean.lines)
    ground = GroundGrid(_first_grid(lines, sonar, cells))
    placed = shapely.get_parts(lines.in_crs(ground.plane))
    if shapely.length(placed).sum() > _MOST_LEGS * reach_m:
        raise UserError("The tracks are more than {limit:,} times as long as the sonar's reach.", limit=_MOST_LEGS)
    legs = cut_into_passes(placed[shapely.get_dimensions(placed) == 1], reach_m)
    if isinstance(cells, GivenGrid) and cells.over_tracks:
        plane = ground.plane
        ground = GroundGrid(_over_legs(ground, legs, sonar.curve.reach_m))
        legs = replace(
            legs, starts=plane.convert(legs.starts, ground.plane), ends=plane.convert(legs.ends, ground.plane)
        )

    grid = ground.grid
    coarse = _is_coarse(float(ground.sides_m(grid.window).max()), reach_m)
    bands = [Quantity.P_DC, Quantity.COVERED] if coarse else [Quantity.P_DC]
    swaths = Swaths(ground, legs, sonar)
    surveyed_m2 = detected_m2 = 0.0
    with write_quantities(path, grid, tiles := swaths.tiles(grid.window), bands) as writer:
        for window, (values, surveyed) in map_tiles(swaths.read, tiles, progress):
            writer.write_bands(window, [values, surveyed.astype(np.float32)] if coarse else [values])
            surveyed_m2 += weighted_sum(surveyed, grid.areas_m2(window))
            detected_m2 += weighted_sum(values, grid.areas_m2(window))
    length_m = float(np.hypot(*(legs.ends - legs.starts).T).sum())
    off_m = _length_off(ground, legs) if isinstance(cells, GivenGrid) else 0.0
    if len(lines.geometries) and not surveyed_m2:
        raise _nothing_covered(tracks.name, reach_m, length_m, off_m)
    style_raster(path, p_dc_classes())

    off = Message("{length:,.0f} m of track lie off the grid, and what they cover there is left out.", length=off_m)
    turns = Message(
        "{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.", length=legs.in_turns_m
    )
    strays = Message(
        "Stray fixes left out: {strays:,}. Gaps or jumps in the positions, across which nothing is covered: {cuts:,}. "
        "If long legs beside logged fixes were really surveyed, add vertices with 'Densify by interval'.",
        strays=clean.strays,
        cuts=clean.cuts,
    )
    warnings = [strays] if clean.strays or clean.cuts else []
    if off_m >= 1:
        warnings.append(off)
    notes = tracks.notes()
    if legs.in_turns_m >= 1:
        (warnings if legs.in_turns_m > length_m else notes).append(turns)
    return Swept(surveyed_m2 / 1e6, detected_m2 / (surveyed_m2 or 1), warnings, notes)


def _is_coarse(side_m: float, reach_m: float) -> bool:
    """Whether a partly covered cell could hide much water, so that the output must say how much of each is covered."""
    return side_m > max(_FINE_CELL_M, 1.01 * reach_m / 2) or side_m > max(COARSE_CELL_M, 1.01 * reach_m / 4)


def _metres_per_unit(lines: Shapes) -> Floats:
    """Along x and y, roughly, where most of the fixes lie."""
    if not lines.crs.geographic or not len(lines.geometries):
        return np.full(2, lines.crs.unit)
    latitude = np.median(shapely.get_coordinates(lines.geometries)[:, 1]) * lines.crs.unit
    return EARTH_RADIUS_M * lines.crs.unit * np.array([np.cos(latitude), 1])


def _first_grid(lines: Shapes, sonar: Sonar, cells: GivenGrid | float) -> Grid:
    if isinstance(cells, GivenGrid):
        return extended_over(cells.grid, cells.area)[0] if cells.area else cells.grid
    if not len(lines.geometries):
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=lines.name)
    lines.positions()  # refuses coordinates that are not on the Earth
    plane = plane_for(lines.crs, shapely.get_coordinates(lines.geometries), conformal=True)
    bounds = shapely.total_bounds(lines.in_crs(plane))
    return grid_around(bounds + sonar.curve.reach_m * np.array([-1, -1, 1, 1]), cells, plane)


def _over_legs(ground: GroundGrid, legs: Legs, reach_m: float) -> Grid:
    """Extended over the swaths of the legs that leave it. Were it for others too, each plan would widen the next."""
    grid = ground.grid
    ends = np.stack([legs.starts, legs.ends])
    pixels = ground.to_pixels(ends.reshape(-1, 2)).reshape(ends.shape)
    beyond = np.maximum(-pixels, pixels - grid.window[2:]) * ground.sides_m(grid.window)
    beyond_m = beyond.max(axis=(0, 2), initial=0)
    starts, ends = ends[:, (beyond_m > FILE_ROUNDING_M) & (beyond_m < _FURTHEST_M)]
    abeam = (ends - starts)[:, ::-1] * [-1, 1] * reach_m / np.hypot(*(ends - starts).T)[:, None]
    corners = ground.to_pixels(np.vstack([starts - abeam, starts + abeam, ends - abeam, ends + abeam]))
    columns, rows = np.vstack([corners, [0, 0], grid.window[2:]]).T
    return grid.cut(Window.around(columns, rows, -1e-3))


def _length_off(ground: GroundGrid, legs: Legs) -> float:
    frame = shapely.transform(ground.grid.frame(), ground.to_plane).buffer(FILE_ROUNDING_M)
    pieces = shapely.linestrings(np.stack([legs.starts, legs.ends], axis=1))
    shapely.prepare(frame)
    return float(shapely.length(shapely.difference(pieces[~shapely.contains(frame, pieces)], frame)).sum())


def _nothing_covered(layer: str, reach_m: float, length_m: float, off_m: float) -> UserError:
    if not length_m:
        return UserError(
            "No track of '{layer}' runs straight for {length:,.5g} m, which is half the sonar's reach. The tracks are "
            "too short for this swath, or all turns, or their positions are too noisy.",
            layer=layer,
            length=reach_m / 2,
        )
    if off_m > 0.999 * length_m:
        return UserError("All the tracks of '{layer}' lie off the grid. Check the CRS of both.", layer=layer)
    return UserError(
        "The swaths of '{layer}' cover none of the grid. They are far narrower than a cell, or the grid lies in their "
        "nadir gap.",
        layer=layer,
    )
