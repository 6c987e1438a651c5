"""Finding spikes: a few fixes that dart away from a logged course, which then carries on as before.

A vehicle logs at a steady rate, so the fix after a spike lies about where the vehicle would have got to. The legs of a
drawn or planned track also go out and back, so fixes only count as a spike among others that look like a log.
Positions are in metres, (fixes, 2), and no two neighbours are the same. Pace is the distance gone in one logged step.
"""

import numpy as np

from ..arrays import Bools, Floats, Ints
from .track_geometry import headings, lengths, same_heading
from .track_jumps import DENSE_STEP_M, MANY_FIXES, could_travel, longest_normal_step_m

_MOST_FIXES_IN_SPIKE = 5
_MOST_FIXES_IN_END_SPIKE = 2
#: Each stray fix makes two long steps, so the usual step is taken from below the median.
_USUAL_STEP_PERCENTILE = 30
#: A log turns by less than this at most of its fixes.
_GENTLE_TURN = np.radians(20)
#: A line that turns by less than this is straighter than a hand draws.
_NO_TURN = np.radians(3)
#: The turn between two planned lanes has a radius under this.
_WIDEST_TURN_M = 500.0
#: This many steady fixes around a spike show a log, wherever the spike comes back to.
_STEADY_FIXES_TO_BE_SURE = 8
#: A spike at an end of a track needs the first number of fixes beside it, and is judged by up to the second.
_FEWEST_FIXES_BESIDE = 5
_MOST_FIXES_BESIDE = 12
#: The relative spread that their steps may have, for each step. A few must be very even, or they may be drawn.
_UNEVENNESS_PER_STEP = 0.04


def find_spikes(fixes: Floats, reach_m: float) -> Bools:
    """Return whether each fix of one track is part of a spike, as (fixes,).

    Runs of fixes that go out and back by long steps are the candidates, and those that lie in a log are spikes. The
    ends of the track, where nothing comes back, are then checked by themselves. A step of up to half the sonar's
    reach starts no spike, since it is too short to cover anything.
    """
    from scipy.ndimage import percentile_filter

    steps_m = lengths(np.diff(fixes, axis=0))
    is_spike = np.zeros(len(fixes), bool)
    harmless_step_m = max(reach_m / 2, DENSE_STEP_M)
    if steps_m.max() <= harmless_step_m:
        return is_spike
    window = min(len(steps_m), 2 * MANY_FIXES)
    usual_steps_m = percentile_filter(steps_m, _USUAL_STEP_PERCENTILE, size=window, mode="mirror")
    candidates = _find_candidates(fixes, usual_steps_m, harmless_step_m)
    is_candidate = np.zeros(len(fixes), bool)
    for candidate in candidates:
        is_candidate[candidate] = True
    is_steady = _find_steady_fixes(fixes, is_candidate, usual_steps_m)
    for candidate in candidates:
        usual_step_m = usual_steps_m[candidate.start - 1]
        is_spike[candidate] = _lies_in_log(candidate, fixes, is_candidate, is_steady, usual_step_m)
    kept = np.flatnonzero(~is_spike)
    for from_end in (kept, kept[::-1]):
        stray_count = _count_strays_at_start(fixes[from_end], np.abs(np.diff(from_end)), reach_m)
        is_spike[from_end[:stray_count]] = True
    return is_spike


def _find_candidates(fixes: Floats, usual_steps_m: Floats, harmless_step_m: float) -> list[slice]:
    """Return the runs of fixes that one long step leaves the course for, and another comes back from."""
    steps = np.diff(fixes, axis=0)
    steps_m = lengths(steps)
    is_long = steps_m > np.maximum(2 * usual_steps_m, harmless_step_m)
    candidates: list[slice] = []
    # `before` and `after` are the fixes on the course on either side of a candidate.
    for before in np.flatnonzero(is_long).tolist():
        if candidates and before < candidates[-1].stop:
            continue
        for after in range(before + 2, min(before + _MOST_FIXES_IN_SPIKE + 2, len(fixes))):
            chord_m = float(lengths(fixes[after] - fixes[before]))
            is_on_pace = could_travel(chord_m, after - before, usual_steps_m[before])
            is_narrow = chord_m < min(steps_m[before], steps_m[after - 1]) / 4
            if is_long[after - 1] and (is_on_pace or is_narrow) and steps_m[before:after].sum() > 2 * chord_m:
                if not _is_planned_loop(steps, before, after):
                    candidates.append(slice(before + 1, after))
                break
    return candidates


def _is_planned_loop(steps: Floats, before: int, after: int) -> bool:
    """Whether the legs out and back both carry on from the track beside them, as planned lanes do from their turns."""
    leaves_smoothly = before == 0 or same_heading(steps[before - 1], steps[before])
    joins_smoothly = after == len(steps) or same_heading(steps[after - 1], steps[after])
    return bool(after - before > 2 and leaves_smoothly and joins_smoothly)


def _find_steady_fixes(fixes: Floats, is_candidate: Bools, usual_steps_m: Floats) -> Bools:
    """Return whether the course without the candidates runs through each fix as a log does.

    It does so if its steps there are dense, or go onwards at about the usual pace, or are dead straight.
    """
    kept = np.flatnonzero(~is_candidate)
    steps = np.diff(fixes[kept], axis=0)
    paces_m = lengths(steps) / np.diff(kept)
    is_dense = paces_m <= DENSE_STEP_M
    has_usual_pace = paces_m <= 5 * usual_steps_m[kept[:-1]]
    turns = _turn_angles(steps)
    goes_onwards = has_usual_pace[:-1] & has_usual_pace[1:] & (turns < _GENTLE_TURN)
    is_steady = np.zeros(len(fixes), bool)
    is_steady[kept[1:-1]] = (is_dense[:-1] & is_dense[1:]) | goes_onwards | (turns < _NO_TURN)
    return is_steady


def _turn_angles(steps: Floats) -> Floats:
    """Return the angle between each step and the next, from 0 to π."""
    return np.abs(np.diff(headings(steps)))


def _lies_in_log(candidate: slice, fixes: Floats, is_candidate: Bools, is_steady: Bools, usual_step_m: float) -> bool:
    """Whether the fixes around a candidate are mostly steady. If those are few, it must also come back on pace."""
    around = slice(max(candidate.start - MANY_FIXES, 1), min(candidate.stop + MANY_FIXES, len(fixes) - 1))
    steady_count = np.count_nonzero(is_steady[around])
    candidate_count = np.count_nonzero(is_candidate[around])
    other_count = np.count_nonzero(~is_candidate[around])
    if steady_count <= candidate_count or 2 * steady_count < other_count:
        return False
    pace_m = lengths(fixes[candidate.stop] - fixes[candidate.start - 1]) / (candidate.stop - candidate.start + 1)
    return bool(steady_count >= _STEADY_FIXES_TO_BE_SURE or pace_m > usual_step_m / 2)


def _count_strays_at_start(fixes: Floats, logged_steps: Ints, reach_m: float) -> int:
    """Count the first fixes that lie beyond a long step from a log.

    `logged_steps` is the number of steps of the log from each fix to the next, which is above 1 across a spike.
    """
    for count in range(min(_MOST_FIXES_IN_END_SPIKE, len(fixes) - _FEWEST_FIXES_BESIDE), 0, -1):
        steps = np.diff(fixes[count - 1 : count + _MOST_FIXES_BESIDE], axis=0)
        paces_m = lengths(steps) / logged_steps[count - 1 : count + _MOST_FIXES_BESIDE - 1]
        later_paces_m = paces_m[1:]
        usual_step_m = float(np.median(later_paces_m))
        is_even = later_paces_m.std() <= _UNEVENNESS_PER_STEP * len(later_paces_m) * usual_step_m
        is_log = is_even and np.median(_turn_angles(steps[1:])) < _GENTLE_TURN
        if is_log and paces_m[0] > longest_normal_step_m(usual_step_m, reach_m) and not _leads_into_turn(steps):
            return count
    return 0


def _leads_into_turn(steps: Floats) -> bool:
    """Whether the first step runs smoothly into a curve, as the first lane of a plan does."""
    halves = np.array([half.sum(axis=0) for half in np.array_split(steps[1:], 2)])
    [bend] = _turn_angles(halves)
    is_curve = bend * _WIDEST_TURN_M > lengths(halves).mean()
    return bool(is_curve and same_heading(steps[0], steps[1]))
