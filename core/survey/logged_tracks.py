"""A track as it was logged, in pieces and with noise, made into the line that was run."""

from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Floats, Geometries, Ints

#: Wider zigzags than this, as a root mean square, are taken to have been steered.
_MOST_NOISE_M = 2.5
_FEWEST_FIXES = 8
_STRIDE = 16
_WIDEST = 200
#: Noise of σ, smoothed over k fixes that are h apart, leaves a curvature of 0.46 σ / (h² k^2.5). It must be a sixth of
#: that of a tight turn.
_SMOOTHING = 0.46 * 6


def joined(lines: Geometries) -> tuple[Floats, Ints]:
    """The vertices of the tracks, with lines that meet end to end made one, and the track of each."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    if not len(points):
        return points, line
    # First in their order, which also works where a track goes over itself, and then in any order.
    apart = (np.diff(line) != 0) & np.diff(points, axis=0).any(axis=1)
    tracks = shapely.linestrings(points, indices=np.append(0, apart.cumsum()))
    merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(tracks)))
    return shapely.get_coordinates(merged, return_index=True)


def sideways(steps: Floats, offsets: Floats) -> Floats:
    """How far each offset goes to the left of a step."""
    return (steps[..., 0] * offsets[:, 1] - steps[..., 1] * offsets[:, 0]) / np.hypot(*steps.T).clip(1e-9)


def drift_m(fixes: Floats) -> float:
    """How far fixes wander from the line that fits them, if that is so little that it may be drift; or else 0."""
    if len(fixes) < _FEWEST_FIXES:
        return 0.0
    offsets = fixes - fixes.mean(axis=0)
    _, axes = np.linalg.eigh(offsets.T @ offsets)
    across_m = offsets @ axes[:, 0]
    return float(np.abs(across_m).max()) if across_m.std() <= _MOST_NOISE_M else 0.0


def steadied(points: Floats, tracks: Ints, reach_m: float, tolerance_m: float) -> Floats:
    """Fixes that zigzag by more than the tolerance allows, smoothed just enough not to look like tight turns."""
    breaks = (np.diff(tracks) != 0) | (np.hypot(*np.diff(points, axis=0).T) > reach_m)
    steady = points.copy()
    for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1).tolist(), len(points)]):
        if end - start >= _FEWEST_FIXES and (width := _width_needed(points[start:end], reach_m, tolerance_m)):
            steady[start:end] = _smoothed(points[start:end], width)
    return steady


def _width_needed(fixes: Floats, reach_m: float, tolerance_m: float) -> float:
    """In fixes, or 0. Noise may last for several, so it is also looked for in every second, every fourth, and so on."""
    stride = min(_STRIDE, len(fixes) // 4)
    step_m = max(float(np.median(np.hypot(*(fixes[stride:] - fixes[:-stride]).T))) / stride, 1e-3)
    white_m = 0.0
    stride = 1
    while stride == 1 or (stride * step_m <= reach_m / 3 and len(fixes) >= stride * _FEWEST_FIXES):
        # A turn or a corner bends one way. Noise bends left and right at neighbouring fixes.
        some = fixes[::stride]
        bends = sideways(some[2:] - some[:-2], some[1:-1] - some[:-2])
        zigzags = np.minimum(np.abs(bends[1:]), np.abs(bends[:-1])) * (bends[1:] * bends[:-1] < 0)
        if (noise_m := np.sqrt(np.mean(zigzags.clip(0, 2 * _MOST_NOISE_M) ** 2))) > _MOST_NOISE_M:
            break
        if zigzags.max() > tolerance_m / 4:
            white_m = max(white_m, max(1.4 * noise_m, min(zigzags.max() / 4, tolerance_m)) * stride**0.5)
        stride *= 2
    return min((_SMOOTHING * white_m * reach_m / step_m**2) ** 0.4, len(fixes) / 4, _WIDEST)


def _smoothed(fixes: Floats, width: float) -> Floats:
    """Each end is carried on along the line that fits it, so that it is as steady as the rest."""
    from scipy.ndimage import gaussian_filter1d

    count = min(int(4 * width) + 2, len(fixes))
    ends = []
    for end in (fixes[:count], fixes[::-1][:count]):
        slope, first = np.polyfit(np.arange(count), end - end[0], 1)
        ends.append(end[0] + first + np.outer(np.arange(-count, 0), slope))
    return gaussian_filter1d(np.vstack([ends[0], fixes, ends[1][::-1]]), width, axis=0)[count:-count]
