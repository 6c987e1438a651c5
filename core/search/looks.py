"""The best use of a budget of looks: always look next where the gain for the cost is highest (Blackwell).

A cell's gains fall from look to look, so that rule is a threshold on gain over cost, and needs no loop over looks.
"""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints, PerPixel

#: A look whose index is this many natural logs below the best is not worth making.
_FUTILE = 30.0
_SAMPLE = 20_000
#: A sonar that betters the p_DC achieved by less than this only differs from it by rounding.
_SAME_P_DC = 1e-4


@dataclass(frozen=True)
class Gains:
    """What each look at a cell is expected to find: `first`, `second`, and then `ratio` times the one before."""

    first: Floats
    second: Floats
    ratio: Floats

    @classmethod
    def of(cls, present: Floats, detection: PerPixel, achieved: PerPixel, dependence: float) -> "Gains":
        """`present` is what earlier searches, with a p_DC of `achieved`, have left. See `Passes` for `dependence`."""
        fresh = present * ((1 - dependence) * detection)
        first, ratio = fresh, np.broadcast_to(np.float32(1) - detection, present.shape)
        if dependence:
            better = np.asarray(detection - achieved, np.float32)
            first = fresh + present * (
                dependence
                * better
                * (better > _SAME_P_DC * (achieved > 0))
                / np.maximum(1 - achieved, np.float32(1e-6))
            )
        return cls(first, fresh * ratio, ratio)


@dataclass(frozen=True)
class Allocation:
    cells: Ints  # those that are searched, in the order of their first looks
    looks: Floats  # at each of them
    found: float
    spent: float


def allocate(gains: Gains, costs: Floats, budget: float) -> Allocation:
    """All arrays are flat. No plan that spends as little finds more. What does not pay for the next look is left."""
    budget *= 1 + 1e-6  # so that rounding costs no look
    cells = _descending(gains.first / costs)
    costs = costs.take(cells)
    cells = cells[: np.searchsorted(costs.cumsum(dtype=float), budget, "right") + 1]
    costs, first, second, ratio = costs[: len(cells)], *(values.take(cells) for values in vars(gains).values())
    if not len(cells):
        return Allocation(cells, costs, 0.0, 0.0)
    with np.errstate(divide="ignore"):
        ladder = np.array([np.log(first / costs), np.log(second / costs), np.log(ratio).clip(-200, -1e-7), costs])
    looks = _looks_within(ladder, budget)
    searched = np.count_nonzero(looks)
    looks, more = looks[:searched], np.flatnonzero(looks > 1)
    falls = ladder[2, more].astype(float)
    found = (
        first[:searched].sum(dtype=float) + (second[more] * np.expm1((looks[more] - 1) * falls) / np.expm1(falls)).sum()
    )
    return Allocation(cells[:searched], looks, float(found), float((looks * costs[:searched]).sum(dtype=float)))


def _descending(values: Floats) -> Ints:
    """The indexes of the values above 0, highest first and ties in order. Packed together, they sort quickly."""
    chosen = np.flatnonzero(values > 0)
    keys = np.empty((len(chosen), 2), "<u4")
    keys[:, 0], keys[:, 1] = chosen, ~values.astype("<f4", copy=False).take(chosen).view("<u4")
    keys.view("<u8").sort(axis=0)
    return keys[:, 0].astype(np.intp)


def _looks_at(ladder: Floats, level: float) -> Floats:
    """The looks whose log index reaches a level. The rows are the first two logs, their step, and the cost."""
    further = np.floor((np.float32(level) - ladder[1]) / ladder[2])
    further += 1
    np.maximum(further, 0, out=further)
    return further + (ladder[0] >= np.float32(level))


def _bracket(ladder: Floats, budget: float, guesses: list[float]) -> tuple[float, float, Floats, Floats]:
    """Levels on both sides of the budget's, so close that no cell has two looks between them, and the looks at each."""
    high = float(ladder[0, 0]) + 1e-3
    low, fewer, more = high - _FUTILE, np.zeros(ladder.shape[1], np.float32), None
    for _ in range(40):
        level = guesses.pop(0) if guesses else (low + high) / 2 if more is not None else low
        if not low <= level < high:
            continue
        looks = _looks_at(ladder, level)
        if (looks * ladder[3]).sum(dtype=float) > budget:
            low, more = level, looks
        elif level == low:
            return low, low, looks, looks
        else:
            high, fewer = level, looks
        if more is not None and not guesses and (more - fewer).max() <= 1:
            break
    return low, high, fewer if more is None else more, fewer


def _looks_within(ladder: Floats, budget: float) -> Floats:
    guesses = []
    if (stride := ladder.shape[1] // _SAMPLE) > 1:
        sample = np.ascontiguousarray(ladder[:, ::stride])
        guesses = [_bracket(sample, budget / stride * 1.1, [])[0], _bracket(sample, budget / stride * 0.9, [])[1]]
    *_, more, looks = _bracket(ladder, budget, guesses)
    open_cells = np.flatnonzero(more > looks)
    first, second, step, costs = ladder[:, open_cells]
    made = looks[open_cells]
    logs = np.where(made > 0, second + (made - 1) * step, first)
    order = _descending(np.exp(logs - logs.max(initial=-np.inf)))
    left = budget - (looks * ladder[3]).sum(dtype=float)
    looks[open_cells[order[: np.searchsorted(costs[order].cumsum(dtype=float), left, "right")]]] += 1
    return looks


def without_contacts(mines: Floats, achieved: PerPixel) -> Floats:
    """Expected mines, with each pixel that holds a contact brought down to the seabed around it.

    Before the search, the seabed's density was smooth. A contact stands out from it on every side.
    """
    missed = np.maximum(1 - achieved, np.float32(1e-6))
    laid = np.pad(mines / missed, 1, "reflect")
    around = np.maximum(np.minimum(laid[1:-1, :-2], laid[1:-1, 2:]), np.minimum(laid[:-2, 1:-1], laid[2:, 1:-1]))
    return np.where(laid[1:-1, 1:-1] > 3 * around, around * missed, mines)
