"""The p_DC that the passes of a sonar give the seabed beside them."""

import numpy as np

from ..arrays import Floats, Ints
from .lateral_range import LateralRangeCurve
from .passes import PassCombiner
from .sonar import Sonar
from .track_passes import PassSegments

_NEGLIGIBLE_ERROR_M = 1e-3


def p_dc_of_passes(shape: tuple[int, int], metric: Floats, segments: PassSegments, sonar: Sonar) -> Floats:
    """Compute p_DC at the centre of each pixel of a tile.

    Each pass gives a pixel the value of the lateral range curve at its distance from that pass. A sonar looks
    sideways, so a pass covers nothing beyond its ends. Passes are then combined as in `PassCombiner`.

    Parameters
    ----------
    shape
        The tile's rows and columns.
    metric
        The (2, 2) matrix that turns a step in columns and rows into a step in metres.
    segments
        At least one segment, with positions as (column, row) in the tile.

    Returns
    -------
    A Float32 array of that shape, which is 0 where nothing was covered.

    Examples
    --------
    A pass runs down the left edge of a row of 10 m pixels, whose centres are 5, 15, 25 and 35 m from it. The swath
    reaches from 10 to 30 m:

    >>> import shapely
    >>> from .track_passes import split_into_passes
    >>> segments = split_into_passes(np.array([shapely.LineString([(0, -5), (0, 5)])]), reach_m=3)
    >>> sonar = Sonar(LateralRangeCurve.from_swath(60, 0.75, nadir_gap_m=20), navigation_error_m=0, dependence=1)
    >>> p_dc_of_passes((1, 4), 10 * np.eye(2), segments, sonar).tolist()
    [[0.0, 0.75, 0.75, 0.0]]
    """
    passes = PassCombiner(shape, sonar.dependence)
    # The box of pixels that each segment can reach, by its corners as (column, row).
    margin = sonar.effective_curve.reach_m * np.hypot(*np.linalg.inv(metric).T) + 1
    lows = (np.minimum(segments.starts, segments.ends) - margin).clip(0, shape[::-1]).astype(np.int64)
    highs = (np.maximum(segments.starts, segments.ends) + margin + 1).clip(0, shape[::-1]).astype(np.int64)
    pass_starts = np.flatnonzero(np.diff(segments.pass_numbers)) + 1
    for indexes in np.split(np.arange(len(lows)), pass_starts):
        p_dc, where = _p_dc_of_one_pass(segments, indexes, lows, highs, metric, sonar)
        passes.add(p_dc, where)
    return passes.combined()


def _p_dc_of_one_pass(
    segments: PassSegments, indexes: Ints, lows: Ints, highs: Ints, metric: Floats, sonar: Sonar
) -> tuple[Floats, tuple[slice, slice]]:
    """Return p_DC in the box around the segments of one pass, and the place of that box in the tile."""
    from scipy.special import ndtr

    left, top = lows[indexes].min(axis=0)
    right, bottom = highs[indexes].max(axis=0)
    squared_distances = np.full((bottom - top, right - left), np.inf, np.float32)
    pass_ends = []  # for each end: the pixels near it, and how far each lies inside the pass, along the track
    for index in indexes.tolist():
        near = np.s_[lows[index, 1] - top : highs[index, 1] - top, lows[index, 0] - left : highs[index, 0] - left]
        start = segments.starts[index]
        columns = np.arange(lows[index, 0], highs[index, 0]) + 0.5 - start[0]
        rows = np.arange(lows[index, 1], highs[index, 1]) + 0.5 - start[1]
        step_m = metric @ (segments.ends[index] - start)
        length_m = float(np.hypot(*step_m))
        along_axis, across_axis = np.array([step_m, [-step_m[1], step_m[0]]]) @ metric / length_m
        along_m = _project(columns, rows, along_axis)
        across_m = _project(columns, rows, across_axis)
        beyond_m = along_m - along_m.clip(0, length_m)
        np.minimum(squared_distances[near], across_m * across_m + beyond_m * beyond_m, out=squared_distances[near])
        if segments.begins_pass[index]:
            pass_ends.append((near, along_m))
        if segments.ends_pass[index]:
            pass_ends.append((near, length_m - along_m))

    distances_m = np.sqrt(squared_distances, out=squared_distances)
    p_dc = sonar.effective_curve(distances_m)
    _widen_nadir_gap(p_dc, distances_m, sonar.effective_curve, np.float32(segments.cross_track_errors_m[indexes[0]]))
    for near, inside_m in pass_ends:
        # With a navigation error, the pass may really have ended before it reached a pixel.
        reached = ndtr(inside_m / np.float32(sonar.navigation_error_m)) if sonar.navigation_error_m else 1
        p_dc[near] *= (inside_m >= 0) * reached
    return p_dc, np.s_[top:bottom, left:right]


def _project(columns: Floats, rows: Floats, axis: Floats) -> Floats:
    """Return the dot product of an axis with each (column, row), as a Float32 array of rows and columns."""
    return (axis[0] * columns).astype(np.float32) + (axis[1] * rows).astype(np.float32)[:, None]


def _widen_nadir_gap(p_dc: Floats, distances_m: Floats, curve: LateralRangeCurve, error_m: np.float32) -> None:
    """Lower p_DC near the track, in place, since the nadir gap lay wherever the sonar may have been."""
    if error_m > _NEGLIGIBLE_ERROR_M and curve.peak_range_m:
        near = distances_m < curve.peak_range_m + error_m
        p_dc[near] = np.minimum(p_dc[near], curve(np.maximum(distances_m[near] - error_m, 0)))
