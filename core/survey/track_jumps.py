"""Finding the jumps in a logged track: the steps that the vehicle did not really run.

A log has many fixes at short, even steps. A much longer step beside them is a jump. A drawn or planned track has long
legs too, but they either have no such fixes beside them, or carry straight on from the curve of a turn.
Positions are in metres, (fixes, 2), and no two neighbours are the same.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats
from .track_geometry import final_course, lengths, same_heading

#: A step is long if it is more than this many times the usual step of the log.
_LONG_STEP_FACTOR = 3
#: A stretch of log has at least this many fixes.
_FEWEST_FIXES = 8
#: A stretch with this many fixes surely is a log. Usual steps are also measured over this many.
MANY_FIXES = 30
#: Steps up to this length belong to a log, however uneven they are.
DENSE_STEP_M = 10.0
#: Steps beyond this length may well join waypoints.
_SPARSE_STEP_M = 75.0
#: Nobody draws by hand this many steps along a line of this length that is straight to within this tolerance, or
#: within a twentieth of a step.
_STRAIGHT_STEPS = 6
_STRAIGHT_LENGTH_M = 100.0
_STRAIGHT_TOLERANCE_M = 3.0
#: A step this long is a jump in any track whose other steps are a hundredth of it.
ABSURD_STEP_M = 100_000.0
#: A curve is smooth where the cosine between two steps is above this.
_SMOOTH_CURVE_COSINE = np.cos(np.radians(30))
#: A vehicle may go this many times as fast as usual.
_SPEED_ALLOWANCE = 1.5


@dataclass(frozen=True)
class _LoggedStretch:
    """A run of logged fixes beside some legs that are in doubt."""

    fixes: Floats  # in order towards those legs

    @cached_property
    def usual_step_m(self) -> float:
        """The median step near the doubtful legs."""
        return float(np.median(lengths(np.diff(self.fixes[-MANY_FIXES:], axis=0))))

    @property
    def has_straight_run(self) -> bool:
        """Whether it holds a long straight run of fixes, unlike the curve of a turn or a line drawn by hand."""
        # Each fix carries its index as its height, which counts the steps of each simplified leg.
        line = shapely.linestrings(np.column_stack([self.fixes, np.arange(len(self.fixes))]))
        tolerance_m = max(_STRAIGHT_TOLERANCE_M, self.usual_step_m / 20)
        simplified = shapely.simplify(line, tolerance_m, preserve_topology=False)
        legs = np.diff(shapely.get_coordinates(simplified, include_z=True), axis=0)
        return bool(((lengths(legs) >= _STRAIGHT_LENGTH_M) & (legs[:, 2] >= _STRAIGHT_STEPS)).any())

    def leads_into(self, leg: Floats) -> bool:
        """Whether a leg carries on from its last step, as after a curve, or from its course through noise."""
        previous_step, last_step = np.diff(self.fixes[-3:], axis=0)
        is_smooth = previous_step @ last_step > _SMOOTH_CURVE_COSINE * lengths(previous_step) * lengths(last_step)
        course = final_course(self.fixes, 2 * DENSE_STEP_M)
        return bool((is_smooth and same_heading(last_step, leg)) or same_heading(course, leg))


def find_jumps(fixes: Floats, reach_m: float, surely_logged: bool) -> Bools:
    """Return whether each step of one track is a jump, as (fixes − 1,).

    Steps that are too short to cover anything with a sonar of this reach are never jumps. A track that is
    `surely_logged` has no drawn legs, so each long step is a jump unless a few lost fixes could explain it.
    """
    from scipy.ndimage import median_filter

    steps_m = lengths(np.diff(fixes, axis=0))
    lower_quartile_m = float(np.quantile(steps_m, 0.25, method="lower"))
    jumps = steps_m > max(ABSURD_STEP_M, 100 * lower_quartile_m)
    if surely_logged:
        usual_steps_m = median_filter(steps_m, min(len(steps_m), MANY_FIXES), mode="mirror")
        jumps |= steps_m > np.maximum(_LONG_STEP_FACTOR * usual_steps_m, _longest_dropout_m(reach_m))
    stretches = _find_logged_stretches(fixes, reach_m)
    if not stretches:
        return jumps
    # The legs in doubt are those between two stretches of log, or between one and an end of the track.
    for earlier, later in pairwise([None, *stretches, None]):
        start = earlier.stop - 1 if earlier else 0
        end = later.start if later else len(fixes) - 1
        before = _LoggedStretch(fixes[earlier]) if earlier else None
        after = _LoggedStretch(fixes[later][::-1]) if later else None
        usual_step_m = max(stretch.usual_step_m for stretch in (before, after) if stretch)
        is_long = steps_m[start:end] > longest_normal_step_m(usual_step_m, reach_m)
        if is_long.any() and not _legs_were_run(fixes[start : end + 1], before, after, usual_step_m, reach_m):
            jumps[start:end] |= is_long
    return jumps


def longest_normal_step_m(usual_step_m: float, reach_m: float) -> float:
    """Return the longest step that cannot be a jump in a log with this usual step."""
    return max(_LONG_STEP_FACTOR * usual_step_m, reach_m / 2)


def could_travel(distance_m: float, step_count: int, usual_step_m: float) -> bool:
    """Return whether a vehicle could have gone this far in this many steps of its log, with one step to spare."""
    return distance_m <= _SPEED_ALLOWANCE * usual_step_m * (step_count + 1)


def _longest_dropout_m(reach_m: float) -> float:
    """Return the longest gap straight ahead that is put down to lost fixes."""
    return max(2 * reach_m, _STRAIGHT_LENGTH_M)


def _find_logged_stretches(fixes: Floats, reach_m: float) -> list[slice]:
    """Return the runs of fixes whose steps are dense, or else even and straight."""
    from scipy.ndimage import median_filter, uniform_filter1d

    if len(fixes) < _FEWEST_FIXES:
        return []
    steps = np.diff(fixes, axis=0)
    steps_m = lengths(steps)
    usual_steps_m = median_filter(steps_m, _FEWEST_FIXES + 1, mode="mirror")
    is_straight = np.append(True, same_heading(steps[1:], steps[:-1]))
    is_even = is_straight & (np.abs(steps_m - usual_steps_m) <= usual_steps_m / 4)
    mostly_even = uniform_filter1d(is_even.astype(float), _FEWEST_FIXES + 1, mode="mirror") > 0.5
    is_normal = steps_m <= np.maximum(_LONG_STEP_FACTOR * usual_steps_m, reach_m / 2)
    is_logged = ((usual_steps_m <= DENSE_STEP_M) | mostly_even) & is_normal
    runs = np.flatnonzero(np.diff(is_logged, prepend=False, append=False)).reshape(-1, 2)
    return [slice(first, last + 1) for first, last in runs.tolist() if last + 1 - first >= _FEWEST_FIXES]


def _legs_were_run(
    path: Floats, before: _LoggedStretch | None, after: _LoggedStretch | None, usual_step_m: float, reach_m: float
) -> bool:
    """Return whether to believe the legs between two stretches of log, or between one and an end of the track."""
    legs = np.diff(path, axis=0)
    neighbours = [stretch for stretch in (before, after) if stretch]
    carries_on = (not before or before.leads_into(legs[0])) and (not after or after.leads_into(-legs[-1]))
    if carries_on and len(neighbours) == 2 and lengths(legs).sum() <= _longest_dropout_m(reach_m):
        return True  # a few fixes were lost
    if any(stretch.has_straight_run for stretch in neighbours):
        return False  # lanes are logged in this track, so a real one would have fixes too
    if carries_on:
        return True  # planned lanes between the curves of their turns
    comes_back = len(legs) > 1 and could_travel(float(lengths(path[-1] - path[0])), len(legs), usual_step_m)
    surely_logged = any(
        stretch.usual_step_m <= _SPARSE_STEP_M and len(stretch.fixes) >= MANY_FIXES for stretch in neighbours
    )
    return not comes_back and not surely_logged
