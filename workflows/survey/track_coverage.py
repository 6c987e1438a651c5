"""A raster of p_DC from survey tracks and the sonar's lateral range curve."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.hunting.survey_sums import weighted_sum
from ...core.messages import Message, UserError
from ...core.survey.sonar import Sonar
from ...core.survey.stray_fixes import CleanTracks, remove_stray_fixes
from ...core.survey.track_geometry import lengths
from ...core.survey.track_passes import PassSegments, split_into_passes
from ...gis.crs import FILE_ROUNDING_M
from ...gis.grid import Grid, Window
from ...gis.ground import EARTH_RADIUS_M, plane_for
from ...gis.ground_grid import GroundGrid, grid_around
from ...gis.progress import Progress, map_tiles
from ...gis.vector.area import Area
from ...gis.vector.shapes import Shapes, ShapeSource
from ..hunting.survey import COARSE_CELL_M, extend_grid_over
from .survey_writer import open_survey_writer
from .swaths import SwathRasteriser

#: The tracks may be this many times as long as the sonar's reach, which limits the number of segments.
_MOST_LENGTH_IN_REACHES = 5_000_000
#: A grid is not extended to tracks that lie further off than this. They are probably in the wrong CRS.
_FURTHEST_EXTENSION_M = 50_000
#: Cells of up to the default 2 m are fine for any swath.
_FINE_CELL_M = 2.1
#: Less track than this, off the grid or in turns, is not mentioned.
_NOTABLE_LENGTH_M = 1


@dataclass(frozen=True)
class GivenGrid:
    """The grid of an existing raster, which the output takes."""

    grid: Grid
    area: Area | None  # over which it is extended
    extend_over_tracks: bool  # whether it is extended over those too


@dataclass(frozen=True)
class TrackCoverageRequest:
    """All that the p_DC of some tracks is made from."""

    tracks: ShapeSource  # lines along which the sonar was recording
    sonar: Sonar
    cells: GivenGrid | float  # a grid to fill, or the cell size in metres of one that is laid over the tracks


@dataclass(frozen=True)
class TrackCoverageResult:
    """What there is to tell of the raster that was written."""

    surveyed_km2: float  # the area with a p_DC above 0
    mean_p_dc: float  # over that area
    warnings: list[Message]
    notes: list[Message]


def map_track_coverage(request: TrackCoverageRequest, path: Path, progress: Progress) -> TrackCoverageResult:
    """Write the p_DC that the tracks achieve, with 0 where nothing was surveyed.

    Stray fixes are removed, the tracks are split into passes, and each pass covers the seabed abeam of it. If the
    cells are coarse for the swath, a second band holds the share of each that was covered.
    Raises `UserError` if the layer does not hold lines, or if its lines are too long or cover nothing of the grid.
    """
    sonar = request.sonar
    reach_m = sonar.nominal_curve.reach_m
    tracks = request.tracks.read((), progress.check)
    lines = _single_lines(tracks)
    clean = remove_stray_fixes(lines.geometries, _metres_per_unit(lines), reach_m)
    lines = replace(lines, geometries=clean.lines)
    ground, segments = _lay_out_passes(lines, sonar, request.cells)

    grid = ground.grid
    swaths = SwathRasteriser(ground, segments, sonar)
    tiles = swaths.tiles(grid.window)
    is_coarse = _is_coarse(float(ground.sides_m(grid.window).max()), reach_m)
    surveyed_m2 = 0.0
    p_dc_integral_m2 = 0.0
    with open_survey_writer(path, None, grid, tiles, has_covered_band=is_coarse) as writer:
        for window, coverage in map_tiles(swaths.read, tiles, progress):
            writer.write(window, coverage.p_dc, coverage.covered_share)
            surveyed_m2 += weighted_sum(coverage.covered_share, grid.areas_m2(window))
            p_dc_integral_m2 += weighted_sum(coverage.p_dc, grid.areas_m2(window))

    in_passes_m = float(lengths(segments.ends - segments.starts).sum())
    off_grid_m = _length_off_grid_m(ground, segments) if isinstance(request.cells, GivenGrid) else 0.0
    if len(lines.geometries) and not surveyed_m2:
        raise _nothing_covered_error(tracks.name, reach_m, in_passes_m, off_grid_m)
    warnings = _lost_track_warnings(clean, off_grid_m)
    notes = tracks.notes()
    in_turns_m = segments.length_in_turns_m
    if in_turns_m >= _NOTABLE_LENGTH_M:
        turns = Message(
            "{length:,.0f} m of track lie in tight turns or short runs, and cover nothing.", length=in_turns_m
        )
        if in_turns_m > in_passes_m:
            warnings.append(turns)
        else:
            notes.append(turns)
    return TrackCoverageResult(surveyed_m2 / 1e6, p_dc_integral_m2 / (surveyed_m2 or 1), warnings, notes)


def _single_lines(tracks: Shapes) -> Shapes:
    """Return the layer with its single lines as its geometries. Refuse polygons, and a layer of points alone."""
    parts, _ = tracks.parts
    dimensions = shapely.get_dimensions(parts)
    lines = parts[dimensions == 1]
    if dimensions.max(initial=0) == 2 or (len(tracks.ids) and not len(lines)):
        raise UserError("Layer '{layer}' must hold lines. Join points with 'Points to path' first.", layer=tracks.name)
    return replace(tracks, geometries=lines)


def _metres_per_unit(lines: Shapes) -> Floats:
    """Return the rough scale of the layer's CRS along x and y, where most of the fixes lie."""
    if not lines.crs.geographic or not len(lines.geometries):
        return np.full(2, lines.crs.unit)
    latitude = np.median(shapely.get_coordinates(lines.geometries)[:, 1]) * lines.crs.unit
    return EARTH_RADIUS_M * lines.crs.unit * np.array([np.cos(latitude), 1])


def _lay_out_passes(lines: Shapes, sonar: Sonar, cells: GivenGrid | float) -> tuple[GroundGrid, PassSegments]:
    """Return the grid of the output, and the passes in its plane."""
    reach_m = sonar.nominal_curve.reach_m
    ground = GroundGrid(_initial_grid(lines, sonar, cells))
    in_plane = shapely.get_parts(lines.in_crs(ground.plane))
    if shapely.length(in_plane).sum() > _MOST_LENGTH_IN_REACHES * reach_m:
        raise UserError(
            "The tracks are more than {limit:,} times as long as the sonar's reach.", limit=_MOST_LENGTH_IN_REACHES
        )
    segments = split_into_passes(in_plane[shapely.get_dimensions(in_plane) == 1], reach_m)
    if not (isinstance(cells, GivenGrid) and cells.extend_over_tracks):
        return ground, segments
    # The larger grid may have another plane.
    extended = GroundGrid(_extend_over_swaths(ground, segments, sonar.effective_curve.reach_m))
    starts = ground.plane.convert(segments.starts, extended.plane)
    ends = ground.plane.convert(segments.ends, extended.plane)
    return extended, replace(segments, starts=starts, ends=ends)


def _initial_grid(lines: Shapes, sonar: Sonar, cells: GivenGrid | float) -> Grid:
    """Return the given grid, extended over any area, or else a new one around the lines and their swaths."""
    if isinstance(cells, GivenGrid):
        return extend_grid_over(cells.grid, cells.area)[0] if cells.area else cells.grid
    if not len(lines.geometries):
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=lines.name)
    lines.positions()  # refuses coordinates that are not on the Earth
    plane = plane_for(lines.crs, shapely.get_coordinates(lines.geometries), conformal=True)
    bounds = shapely.total_bounds(lines.in_crs(plane))
    return grid_around(bounds + sonar.effective_curve.reach_m * np.array([-1, -1, 1, 1]), cells, plane)


def _extend_over_swaths(ground: GroundGrid, segments: PassSegments, reach_m: float) -> Grid:
    """Extend a grid over the swaths of the segments that leave it.

    The swaths of segments inside the grid do not extend it. If they did, each plan would widen the map for the next.
    """
    grid = ground.grid
    size = grid.window[2:]
    endpoints = np.stack([segments.starts, segments.ends])  # (2, segments, 2)
    pixels = ground.to_pixels(endpoints.reshape(-1, 2)).reshape(endpoints.shape)
    outside_m = (np.maximum(-pixels, pixels - size) * ground.sides_m(grid.window)).max(axis=(0, 2), initial=0)
    starts, ends = endpoints[:, (outside_m > FILE_ROUNDING_M) & (outside_m < _FURTHEST_EXTENSION_M)]
    steps = ends - starts
    abeam = steps[:, ::-1] * [-1, 1] * reach_m / lengths(steps)[:, None]
    swath_corners = ground.to_pixels(np.vstack([starts - abeam, starts + abeam, ends - abeam, ends + abeam]))
    columns, rows = np.vstack([swath_corners, [0, 0], size]).T
    return grid.cut(Window.around(columns, rows, margin=-1e-3))  # so that rounding adds no row or column


def _is_coarse(cell_m: float, reach_m: float) -> bool:
    """Whether a partly covered cell could hide much water, so that the output must say how much of each is covered."""
    return cell_m > max(_FINE_CELL_M, 1.01 * reach_m / 2) or cell_m > max(COARSE_CELL_M, 1.01 * reach_m / 4)


def _length_off_grid_m(ground: GroundGrid, segments: PassSegments) -> float:
    frame = shapely.transform(ground.grid.frame(), ground.to_plane).buffer(FILE_ROUNDING_M)
    lines = shapely.linestrings(np.stack([segments.starts, segments.ends], axis=1))
    shapely.prepare(frame)
    leaving = lines[~shapely.contains(frame, lines)]
    return float(shapely.length(shapely.difference(leaving, frame)).sum())


def _lost_track_warnings(clean: CleanTracks, off_grid_m: float) -> list[Message]:
    """Return the warnings about stray fixes, and about track that lies off the grid."""
    warnings = []
    if clean.stray_count or clean.cut_count:
        warnings.append(
            Message(
                "Stray fixes left out: {strays:,}. Gaps or jumps in the positions, across which nothing is covered: "
                "{cuts:,}. If long legs beside logged fixes were really surveyed, add vertices with 'Densify by "
                "interval'.",
                strays=clean.stray_count,
                cuts=clean.cut_count,
            )
        )
    if off_grid_m >= _NOTABLE_LENGTH_M:
        warnings.append(
            Message(
                "{length:,.0f} m of track lie off the grid, and what they cover there is left out.", length=off_grid_m
            )
        )
    return warnings


def _nothing_covered_error(layer: str, reach_m: float, in_passes_m: float, off_grid_m: float) -> UserError:
    """Return the error that gives the likeliest reason why the tracks cover nothing."""
    if not in_passes_m:
        return UserError(
            "No track of '{layer}' runs straight for {length:,.5g} m, which is half the sonar's reach. The tracks are "
            "too short for this swath, or all turns, or their positions are too noisy.",
            layer=layer,
            length=reach_m / 2,
        )
    if off_grid_m > 0.999 * in_passes_m:
        return UserError("All the tracks of '{layer}' lie off the grid. Check the CRS of both.", layer=layer)
    return UserError(
        "The swaths of '{layer}' cover none of the grid. They are far narrower than a cell, or the grid lies in their "
        "nadir gap.",
        layer=layer,
    )
