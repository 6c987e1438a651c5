"""What evenly spaced lanes cover from side to side, and what the boxes of a plan have covered so far."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats
from ..survey.passes import PassCombiner, combine_passes
from ..survey.sonar import Sonar
from .gains import LookGains

#: Only this many lanes on each side of the nearest one are counted.
_MOST_NEIGHBOUR_LANES = 8
_SAMPLES_PER_LANE = 200
_MOST_LANES_IN_PIXEL = 50


def p_dc_across_lanes(sonar: Sonar, spacing_m: float, positions: Floats, is_running: Bools) -> Floats:
    """Compute the combined p_DC of parallel lanes on some cross-sections.

    Parameters
    ----------
    positions
        (positions,) places across the lanes, in lane spacings from the first lane.
    is_running
        (lanes, sections) whether each lane passes each cross-section.

    Returns
    -------
    p_DC as (positions, sections).

    Examples
    --------
    Two lanes lie 40 m apart, and each has a p_DC of 0.5 out to 30 m. Only the first sees a place 4 m from it. Both see
    the middle, where independence gives 0.75:

    >>> from ..survey.lateral_range import LateralRangeCurve
    >>> sonar = Sonar(LateralRangeCurve.from_swath(60, 0.5, nadir_gap_m=0), navigation_error_m=0, dependence=0)
    >>> p_dc_across_lanes(sonar, 40, np.array([0.1, 0.5]), np.ones((2, 1), bool)).tolist()
    [[0.5], [0.75]]
    """
    curve = sonar.effective_curve
    passes = PassCombiner((len(positions), is_running.shape[1]), sonar.dependence)
    nearest_lanes = np.rint(positions).astype(np.int64)
    neighbour_count = min(int(curve.reach_m / spacing_m + 0.5), _MOST_NEIGHBOUR_LANES)
    # A lane that never runs is added on each side, and stands for all those beyond the box.
    is_running = np.pad(is_running, ((1, 1), (0, 0)))
    for offset in range(-neighbour_count, neighbour_count + 1):
        lanes = nearest_lanes + offset
        p_dc = curve(np.abs(positions - lanes) * spacing_m)
        passes.add(p_dc[:, None] * is_running.take(lanes + 1, 0, mode="clip"))
    return passes.combined()


class LaneLevels(NamedTuple):
    """The p_DC that endless parallel lanes give."""

    best: float  # in a pixel that lies as well as it can
    mean: float  # over all the seabed


def lane_p_dc_levels(sonar: Sonar, spacing_m: float, pixel_m: float) -> LaneLevels:
    """Return the best and the mean p_DC of endless lanes, from samples across one lane in the middle of many."""
    from scipy.ndimage import uniform_filter1d

    positions = _MOST_NEIGHBOUR_LANES + (np.arange(_SAMPLES_PER_LANE) + 0.5) / _SAMPLES_PER_LANE
    all_running = np.ones((2 * _MOST_NEIGHBOUR_LANES + 2, 1), bool)
    p_dc = p_dc_across_lanes(sonar, spacing_m, positions, all_running)[:, 0].astype(float)
    samples_in_pixel = np.clip(pixel_m / spacing_m * _SAMPLES_PER_LANE, 1, _MOST_LANES_IN_PIXEL * _SAMPLES_PER_LANE)
    pixel_means = uniform_filter1d(p_dc, int(samples_in_pixel), mode="wrap")
    return LaneLevels(best=float(pixel_means.max()), mean=float(p_dc.mean()))


@dataclass(frozen=True)
class CellsBeforePlan:
    """The state of each cell before any box is searched. Arrays have the shape (rows, columns)."""

    remaining: Floats  # what there is to find; 0 where a cell may not be searched
    achieved_p_dc: Floats  # of the earlier searches
    p_dc_factor: Floats  # the `DETECTION` input, by which the sonar's p_DC is multiplied in the cell
    dependence: float  # between passes; see `PassCombiner`


class PlannedCoverage:
    """A running account of what the boxes of a plan cover, and of what they leave to find.

    An `index` is a NumPy index of some cells: a pair of slices, or for `further_gains` also a pair of arrays.
    """

    def __init__(self, before: CellsBeforePlan) -> None:
        self._before = before
        self._remaining = before.remaining.copy()
        self._achieved_p_dc = before.achieved_p_dc.copy()
        # The next three count only the plan's own boxes.
        self._best_p_dc = np.zeros(before.remaining.shape, np.float32)
        self._independent_p_dc = np.zeros(before.remaining.shape, np.float32)
        self._covered_share = np.zeros(before.remaining.shape, np.float32)

    def further_gains(self, index: tuple, p_dc: Floats | float) -> LookGains:
        """Return what more looks at some cells would find, given the sonar's p_DC before each cell's factor."""
        cell_p_dc = self._before.p_dc_factor[index] * np.float32(p_dc)
        return LookGains.from_detection(
            self._remaining[index], cell_p_dc, self._achieved_p_dc[index], self._before.dependence
        )

    def add_box(self, index: tuple, p_dc: Floats, covered_share: Floats, least_gain: float) -> float:
        """Record a box and return its gain. If that is not above `least_gain`, record nothing and return 0.

        `p_dc` is the mean that the box's tracks give each cell, and `covered_share` is how much of each they cover.
        """
        dependence = self._before.dependence
        p_dc = p_dc * self._before.p_dc_factor[index]
        best_p_dc = np.maximum(self._best_p_dc[index], p_dc)
        # Two boxes that each cover part of a cell are taken to cover the same part.
        covered_share = np.maximum(self._covered_share[index], covered_share)
        # Within that part, the two p_DC are a / share and b / share, and combine as independent passes. Averaged over
        # the whole cell again, that is a + b − a·b / share.
        so_far = self._independent_p_dc[index]
        independent_p_dc = so_far + p_dc * (1 - so_far / covered_share.clip(1e-30))
        plan_p_dc = combine_passes(best_p_dc, 1 - independent_p_dc, dependence)

        # All the plan's boxes together count as one look after the earlier searches.
        at_start = self._before.remaining[index]
        earlier_p_dc = self._before.achieved_p_dc[index]
        remaining = at_start - LookGains.from_detection(at_start, plan_p_dc, earlier_p_dc, dependence).first_look
        gain = float((self._remaining[index] - remaining).sum(dtype=float))
        if gain <= least_gain:
            return 0.0
        self._best_p_dc[index] = best_p_dc
        self._independent_p_dc[index] = independent_p_dc
        self._covered_share[index] = covered_share
        self._remaining[index] = remaining.clip(0)
        self._achieved_p_dc[index] = combine_passes(
            np.maximum(earlier_p_dc, plan_p_dc), (1 - earlier_p_dc) * (1 - plan_p_dc), dependence
        )
        return gain
