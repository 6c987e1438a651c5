"""Smoothing the noise out of logged positions, so that a zigzag of fixes is not mistaken for tight turns."""

from itertools import pairwise

import numpy as np

from ..arrays import Floats, Ints
from .track_geometry import cross_track_distances, lengths

#: Zigzags that are wider than this, as a root mean square, are taken to have been steered.
_MOST_NOISE_M = 2.5
#: Noise cannot be told from steering in fewer fixes than this.
_FEWEST_FIXES = 8
#: The usual step is measured over up to this many fixes, so that noise does not lengthen it.
_STEP_BASELINE_FIXES = 16
_WIDEST_KERNEL_FIXES = 200
#: Noise of σ, smoothed over k fixes that are h apart, leaves a curvature of 0.46 σ / (h² k^2.5). It must be a sixth of
#: that of a tight turn, which is 1 / reach. Solving for k gives k = (0.46 · 6 · σ · reach / h²)^0.4.
_CURVATURE_FACTOR = 0.46 * 6


def drift_amplitude_m(fixes: Floats) -> float:
    """Return the greatest distance of (fixes, 2) from their total least squares line, if it may be mere drift.

    The result is 0 if there are too few fixes to tell, or if they wander so far that they must have been steered.
    """
    if len(fixes) < _FEWEST_FIXES:
        return 0.0
    offsets = fixes - fixes.mean(axis=0)
    _, principal_axes = np.linalg.eigh(offsets.T @ offsets)
    across_m = offsets @ principal_axes[:, 0]
    return float(np.abs(across_m).max()) if across_m.std() <= _MOST_NOISE_M else 0.0


def smooth_noisy_tracks(points: Floats, track_numbers: Ints, reach_m: float, tolerance_m: float) -> Floats:
    """Apply a Gaussian filter to the stretches of track that zigzag, just wide enough to remove false tight turns.

    Parameters
    ----------
    points, track_numbers
        The fixes in metres, (fixes, 2), and the track of each, as `merge_lines` gives them.
    reach_m
        The sonar's reach. It is the radius of a tight turn, and nothing is smoothed across a longer step.
    tolerance_m
        The tolerance with which the track will be simplified. Zigzags well within it need no smoothing.

    Returns
    -------
    A copy of `points`, in which the stretches that need no smoothing are exactly as they were.
    """
    breaks = (np.diff(track_numbers) != 0) | (lengths(np.diff(points, axis=0)) > reach_m)
    smoothed = points.copy()
    for start, end in pairwise([0, *(np.flatnonzero(breaks) + 1).tolist(), len(points)]):
        if end - start < _FEWEST_FIXES:
            continue
        kernel_width = _kernel_width_needed(points[start:end], reach_m, tolerance_m)
        if kernel_width:
            smoothed[start:end] = _gaussian_smooth(points[start:end], kernel_width)
    return smoothed


def _kernel_width_needed(fixes: Floats, reach_m: float, tolerance_m: float) -> float:
    """Return the standard deviation of the kernel, counted in fixes, or 0 if no smoothing is needed."""
    baseline = min(_STEP_BASELINE_FIXES, len(fixes) // 4)
    step_m = max(float(np.median(lengths(fixes[baseline:] - fixes[:-baseline]))) / baseline, 1e-3)
    noise_m = _equivalent_white_noise_m(fixes, step_m, reach_m, tolerance_m)
    width = (_CURVATURE_FACTOR * noise_m * reach_m / step_m**2) ** 0.4
    return min(width, len(fixes) / 4, _WIDEST_KERNEL_FIXES)


def _equivalent_white_noise_m(fixes: Floats, step_m: float, reach_m: float, tolerance_m: float) -> float:
    """Estimate the standard deviation of the white noise that would need as much smoothing as these fixes do.

    An error may last for several fixes, so it is also looked for in every second fix, every fourth, and so on.
    """
    white_noise_m = 0.0
    stride = 1
    while stride == 1 or (stride * step_m <= reach_m / 3 and len(fixes) >= stride * _FEWEST_FIXES):
        zigzags_m = _zigzag_amplitudes_m(fixes[::stride])
        rms_m = np.sqrt(np.mean(zigzags_m.clip(0, 2 * _MOST_NOISE_M) ** 2))
        if rms_m > _MOST_NOISE_M:
            break
        if zigzags_m.max() > tolerance_m / 4:
            # A few wide zigzags among quiet fixes hardly show in the root mean square, so the widest counts too.
            noise_m = max(1.4 * rms_m, min(zigzags_m.max() / 4, tolerance_m))
            white_noise_m = max(white_noise_m, noise_m * stride**0.5)
        stride *= 2
    return white_noise_m


def _zigzag_amplitudes_m(fixes: Floats) -> Floats:
    """Return, for each two neighbouring inner fixes, the smaller of their bends if those are opposed, or else 0.

    A turn or a corner bends one way, whereas noise bends left and right at neighbouring fixes.
    """
    bends_m = cross_track_distances(fixes[2:] - fixes[:-2], fixes[1:-1] - fixes[:-2])
    opposed = bends_m[1:] * bends_m[:-1] < 0
    return np.minimum(np.abs(bends_m[1:]), np.abs(bends_m[:-1])) * opposed


def _gaussian_smooth(fixes: Floats, kernel_width: float) -> Floats:
    """Filter the fixes, with each end extrapolated along its own line so that it is as steady as the rest."""
    from scipy.ndimage import gaussian_filter1d

    padding = min(int(4 * kernel_width) + 2, len(fixes))
    lead_in = _extrapolate_backwards(fixes[:padding])
    lead_out = _extrapolate_backwards(fixes[::-1][:padding])[::-1]
    return gaussian_filter1d(np.vstack([lead_in, fixes, lead_out]), kernel_width, axis=0)[padding:-padding]


def _extrapolate_backwards(fixes: Floats) -> Floats:
    """Return as many fixes again, which lead up to these along their least squares line."""
    count = len(fixes)
    slope, intercept = np.polyfit(np.arange(count), fixes - fixes[0], 1)
    return fixes[0] + intercept + np.outer(np.arange(-count, 0), slope)
