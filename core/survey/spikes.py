"""Finding spikes: a few fixes that dart away from a logged course, which then carries on as before.

A vehicle logs at a steady rate, so the fix after a spike lies about where the vehicle would have got to. The legs of a
drawn or planned track also go out and back, so fixes only count as a spike among others that look like a log.
Positions are in metres, and no two neighbours are the same.
"""

import numpy as np

from ..arrays import Bools, Floats, Ints
from .track_jumps import DENSE_STEP_M, MANY_FIXES, lengths, longest_step_m, same_heading, within_reach

#: The most fixes in one spike.
_SPIKE_FIXES = 5
#: A log turns by less than the first angle at most of its fixes. Under the second, it is straighter than a hand draws.
_GENTLE_TURN = np.radians(20)
_NO_TURN = np.radians(3)
#: The turn between two planned lanes has a radius under this.
_WIDEST_TURN_M = 500.0
#: So many steady fixes around a spike show a log, wherever the spike comes back to.
_SURE_FIXES = 8
#: A spike at an end of a track needs so many fixes beside it, and is judged by up to so many.
_FEWEST_BESIDE = 5
_MOST_BESIDE = 12
#: The relative spread that their steps may have, for each step. A few must be very even, or they may be drawn.
_UNEVENNESS_PER_STEP = 0.04


def find_spikes(fixes: Floats, reach_m: float) -> Bools:
    """For each fix of one track, whether it is part of a spike."""
    from scipy.ndimage import percentile_filter

    steps_m = lengths(np.diff(fixes, axis=0))
    spikes = np.zeros(len(fixes), bool)
    if steps_m.max() <= max(reach_m / 2, DENSE_STEP_M):
        return spikes
    # Each stray fix makes two long steps, so the usual step is taken from below the median.
    usual_m = percentile_filter(steps_m, 30, size=min(len(steps_m), 2 * MANY_FIXES), mode="mirror")
    darts = _find_darts(fixes, usual_m, reach_m)
    darted = np.zeros(len(fixes), bool)
    for dart in darts:
        darted[dart] = True
    steady = _find_steady(fixes, darted, usual_m)
    for dart in darts:
        spikes[dart] = _lies_in_log(dart, fixes, darted, steady, usual_m[dart.start - 1])
    kept = np.flatnonzero(~spikes)
    for inwards in (kept, kept[::-1]):
        spikes[inwards[: _count_strays_at_start(fixes[inwards], np.abs(np.diff(inwards)), reach_m)]] = True
    return spikes


def _find_darts(fixes: Floats, usual_m: Floats, reach_m: float) -> list[slice]:
    """The runs of fixes that a long step leaves the course for, and another comes back from."""
    steps = np.diff(fixes, axis=0)
    steps_m = lengths(steps)
    long = steps_m > np.maximum(2 * usual_m, max(reach_m / 2, DENSE_STEP_M))
    darts: list[slice] = []
    for before in np.flatnonzero(long).tolist():
        if darts and before < darts[-1].stop:
            continue
        for after in range(before + 2, min(before + _SPIKE_FIXES + 2, len(fixes))):
            chord_m = float(lengths(fixes[after] - fixes[before]))
            on_pace = within_reach(chord_m, after - before, usual_m[before])
            narrow = chord_m < min(steps_m[before], steps_m[after - 1]) / 4
            if long[after - 1] and (on_pace or narrow) and steps_m[before:after].sum() > 2 * chord_m:
                if not _is_loop(steps, before, after):
                    darts.append(slice(before + 1, after))
                break
    return darts


def _is_loop(steps: Floats, before: int, after: int) -> bool:
    """Whether the legs out and back both carry on from the track beside them, as planned lanes do from their turns."""
    leaves_smoothly = before == 0 or same_heading(steps[before - 1], steps[before])
    joins_smoothly = after == len(steps) or same_heading(steps[after - 1], steps[after])
    return bool(after - before > 2 and leaves_smoothly and joins_smoothly)


def _find_steady(fixes: Floats, darted: Bools, usual_m: Floats) -> Bools:
    """For each fix, whether the course without the darts runs through it as a log does: onwards, at the usual pace."""
    kept = np.flatnonzero(~darted)
    steps = np.diff(fixes[kept], axis=0)
    pace_m = lengths(steps) / np.diff(kept)
    dense = pace_m <= DENSE_STEP_M
    usual = pace_m <= 5 * usual_m[kept[:-1]]
    turns = _turns(steps)
    onwards = usual[:-1] & usual[1:] & (turns < _GENTLE_TURN)
    steady = np.zeros(len(fixes), bool)
    steady[kept[1:-1]] = (dense[:-1] & dense[1:]) | onwards | (turns < _NO_TURN)
    return steady


def _turns(steps: Floats) -> Floats:
    """The angle between each step and the next, from 0 to π."""
    headings = np.arctan2(steps[:, 1], steps[:, 0])
    return np.abs(np.diff(np.unwrap(headings)))


def _lies_in_log(dart: slice, fixes: Floats, darted: Bools, steady: Bools, usual_m: float) -> bool:
    """Whether the fixes around a dart are a log's. If they are few, the dart must also come back on pace."""
    around = slice(max(dart.start - MANY_FIXES, 1), min(dart.stop + MANY_FIXES, len(fixes) - 1))
    steady_count = np.count_nonzero(steady[around])
    darted_count = np.count_nonzero(darted[around])
    if steady_count <= darted_count or 2 * steady_count < np.count_nonzero(~darted[around]):
        return False
    pace_m = lengths(fixes[dart.stop] - fixes[dart.start - 1]) / (dart.stop - dart.start + 1)
    return bool(steady_count >= _SURE_FIXES or pace_m > usual_m / 2)


def _count_strays_at_start(fixes: Floats, intervals: Ints, reach_m: float) -> int:
    """How many of the first fixes lie beyond a long step from a log. Each gap spans `intervals` logged steps."""
    for count in range(min(2, len(fixes) - _FEWEST_BESIDE), 0, -1):
        steps = np.diff(fixes[count - 1 : count + _MOST_BESIDE], axis=0)
        pace_m = lengths(steps) / intervals[count - 1 : count + _MOST_BESIDE - 1]
        usual_m = float(np.median(pace_m[1:]))
        even = pace_m[1:].std() <= _UNEVENNESS_PER_STEP * len(pace_m[1:]) * usual_m
        is_log = even and np.median(_turns(steps[1:])) < _GENTLE_TURN
        if is_log and pace_m[0] > longest_step_m(usual_m, reach_m) and not _leads_into_turn(steps):
            return count
    return 0


def _leads_into_turn(steps: Floats) -> bool:
    """Whether the first step runs smoothly into a curve, as the first lane of a plan does."""
    halves = np.array([half.sum(axis=0) for half in np.array_split(steps[1:], 2)])
    [bend] = _turns(halves)
    is_curve = bend * _WIDEST_TURN_M > lengths(halves).mean()
    return bool(is_curve and same_heading(steps[0], steps[1]))
