"""Finding the steps of a logged track that the vehicle did not run.

A log has many fixes at short, even steps. A much longer step beside them is a jump. A drawn or planned track has long
legs too, but they either have no such fixes beside them, or carry straight on from the curve of a turn.
Positions are in metres, and no two neighbours are the same.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats

#: A step is long if it is so many times those of the log.
_LONG = 3
#: A stretch of log has at least so many fixes, and surely is one with so many.
_FEWEST_FIXES = 8
MANY_FIXES = 30
#: Steps up to the first length are a log's however uneven. Beyond the second, they may well be waypoints.
DENSE_STEP_M = 10.0
_SPARSE_STEP_M = 75.0
#: Nobody draws so many steps along a line this long that is straight to within so much, or a twentieth of a step.
_STRAIGHT_STEPS = 6
_STRAIGHT_M = 100.0
_STRAIGHT_WITHIN_M = 3.0
#: A step this long is a jump in any track whose other steps are a hundredth of it.
ABSURD_STEP_M = 100_000.0
#: Two directions are the same if the cosine between them is above this.
_SAME_HEADING = np.cos(np.radians(20))


def lengths(steps: Floats) -> Floats:
    return np.hypot(steps[..., 0], steps[..., 1])


def same_heading(first: Floats, second: Floats) -> Bools:
    return (first * second).sum(axis=-1) > _SAME_HEADING * lengths(first) * lengths(second)


def last_heading(fixes: Floats, over_m: float) -> Floats:
    """The step to the last fix from the latest one that is `over_m` away, or else from the first."""
    far = np.flatnonzero(lengths(fixes[-1] - fixes) >= over_m)
    return fixes[-1] - fixes[far[-1] if len(far) else 0]


@dataclass(frozen=True)
class _Stretch:
    """Fixes of a log, in order towards the legs that are in doubt."""

    fixes: Floats

    @cached_property
    def step_m(self) -> float:
        """The usual step near those legs."""
        return float(np.median(lengths(np.diff(self.fixes[-MANY_FIXES:], axis=0))))

    @property
    def runs_straight(self) -> bool:
        """Whether it is more than the curve of a turn, or a line drawn by hand."""
        # Each fix carries its index as its height.
        line = shapely.linestrings(np.column_stack([self.fixes, np.arange(len(self.fixes))]))
        simple = shapely.simplify(line, max(_STRAIGHT_WITHIN_M, self.step_m / 20), preserve_topology=False)
        legs = np.diff(shapely.get_coordinates(simple, include_z=True), axis=0)
        return bool(((lengths(legs) >= _STRAIGHT_M) & (legs[:, 2] >= _STRAIGHT_STEPS)).any())

    def leads_into(self, leg: Floats) -> bool:
        """Whether a leg carries on from it: from its last step, as after a curve, or from its course through noise."""
        before, last = np.diff(self.fixes[-3:], axis=0)
        smooth = before @ last > np.cos(np.radians(30)) * lengths(before) * lengths(last)
        course = last_heading(self.fixes, 2 * DENSE_STEP_M)
        return bool((smooth and same_heading(last, leg)) or same_heading(course, leg))


def find_jumps(fixes: Floats, reach_m: float, surely_logged: bool) -> Bools:
    """For each step of one track, whether it is a jump. Steps too short to cover anything are never jumps.

    A track that is `surely_logged` has no drawn legs, so each long step is a jump unless lost fixes explain it.
    """
    from scipy.ndimage import median_filter

    steps_m = lengths(np.diff(fixes, axis=0))
    jumps = steps_m > max(ABSURD_STEP_M, 100 * float(np.quantile(steps_m, 0.25, method="lower")))
    if surely_logged:
        usual_m = median_filter(steps_m, min(len(steps_m), MANY_FIXES), mode="mirror")
        jumps |= steps_m > np.maximum(_LONG * usual_m, _longest_gap_m(reach_m))
    stretches = _logged_stretches(fixes, reach_m)
    if not stretches:
        return jumps
    for before, after in pairwise([None, *stretches, None]):
        start = before.stop - 1 if before else 0
        end = after.start if after else len(fixes) - 1
        beside = (_Stretch(fixes[before]) if before else None, _Stretch(fixes[after][::-1]) if after else None)
        step_m = max(stretch.step_m for stretch in beside if stretch)
        long = steps_m[start:end] > longest_step_m(step_m, reach_m)
        if long.any() and not _was_run(fixes[start : end + 1], *beside, reach_m):
            jumps[start:end] |= long
    return jumps


def longest_step_m(step_m: float, reach_m: float) -> float:
    """The longest step that is no jump in a log whose steps are usually `step_m`."""
    return max(_LONG * step_m, reach_m / 2)


def _longest_gap_m(reach_m: float) -> float:
    """The longest gap straight ahead that is put down to lost fixes."""
    return max(2 * reach_m, _STRAIGHT_M)


def within_reach(distance_m: float, steps: int, step_m: float) -> bool:
    """Whether a vehicle could have gone so far in so many steps of its log."""
    return distance_m <= 1.5 * step_m * (steps + 1)


def _logged_stretches(fixes: Floats, reach_m: float) -> list[slice]:
    """The runs of fixes whose steps are dense, or else even and straight."""
    from scipy.ndimage import median_filter, uniform_filter1d

    if len(fixes) < _FEWEST_FIXES:
        return []
    steps = np.diff(fixes, axis=0)
    steps_m = lengths(steps)
    usual_m = median_filter(steps_m, _FEWEST_FIXES + 1, mode="mirror")
    straight = np.append(True, same_heading(steps[1:], steps[:-1]))
    even = straight & (np.abs(steps_m - usual_m) <= usual_m / 4)
    mostly_even = uniform_filter1d(even.astype(float), _FEWEST_FIXES + 1, mode="mirror") > 0.5
    logged = ((usual_m <= DENSE_STEP_M) | mostly_even) & (steps_m <= np.maximum(_LONG * usual_m, reach_m / 2))
    edges = np.flatnonzero(np.diff(logged, prepend=False, append=False)).reshape(-1, 2)
    return [slice(first, last + 1) for first, last in edges.tolist() if last + 1 - first >= _FEWEST_FIXES]


def _was_run(path: Floats, before: _Stretch | None, after: _Stretch | None, reach_m: float) -> bool:
    """Whether the legs between two stretches of log, or between one and an end of the track, are to be believed."""
    legs = np.diff(path, axis=0)
    beside = [stretch for stretch in (before, after) if stretch]
    step_m = max(stretch.step_m for stretch in beside)
    carries_on = (not before or before.leads_into(legs[0])) and (not after or after.leads_into(-legs[-1]))
    if carries_on and len(beside) == 2 and lengths(legs).sum() <= _longest_gap_m(reach_m):
        return True  # a few fixes were lost
    if any(stretch.runs_straight for stretch in beside):
        return False
    if carries_on:
        return True
    comes_back = len(legs) > 1 and within_reach(float(lengths(path[-1] - path[0])), len(legs), step_m)
    surely_logged = any(stretch.step_m <= _SPARSE_STEP_M and len(stretch.fixes) >= MANY_FIXES for stretch in beside)
    return not comes_back and not surely_logged
