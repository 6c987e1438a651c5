"""The best use of a budget of looks: always look next where the gain for the cost is highest (Blackwell).

A cell's gains fall from look to look, so that rule is a threshold on gain over cost, and needs no loop over looks.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..arrays import Floats, Ints, PerPixel

#: A look whose index is this many natural logs below the best is not worth making.
_FUTILE = 30.0
_SAMPLE = 20_000
_PIECE = 65_536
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
        first = fresh
        ratio = np.broadcast_to(np.float32(1) - detection, present.shape)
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
    looks: Floats  # at each cell
    found: float
    spent: float
    indexes: Floats  # of each cell's first look

    def order(self) -> Floats:
        """The rank of each cell's first look, from 1; or 0."""
        cells = _descending(self.indexes * (self.looks > 0))
        ranks = np.zeros(len(self.looks), np.float32)
        ranks[cells] = np.arange(1, len(cells) + 1, dtype=np.float32)
        return ranks


def allocate(gains: Gains, costs: Floats, budget: float) -> Allocation:
    """All arrays are flat. No plan that spends as little finds more. What does not pay for the next look is left."""
    indexes = gains.first / costs
    ladder = np.empty((4, len(costs)), np.float32)
    with np.errstate(divide="ignore"):
        np.log(indexes, out=ladder[0])
        np.log(np.divide(gains.second, costs, out=ladder[1]), out=ladder[1])
        np.log(gains.ratio, out=ladder[2]).clip(-200, -1e-7, out=ladder[2])
    ladder[3] = costs
    looks = _looks_within(ladder, budget * (1 + 1e-6)) if indexes.any() else np.zeros_like(indexes)
    found = _total(looks > 0, gains.first)
    if looks.max() > 1:
        found += _total(np.expm1((looks - 1).clip(0) * ladder[2]) / np.expm1(ladder[2]), gains.second)
    return Allocation(looks, found, _total(looks, costs), indexes)


def _total(first: Floats, second: Floats) -> float:
    """In pieces that stay in the processor's cache. NumPy sums each in pairs, which keeps a Float32's digits."""
    pieces = (slice(start, start + _PIECE) for start in range(0, len(first), _PIECE))
    return sum((float((first[piece] * second[piece]).sum()) for piece in pieces), 0.0)


def _descending(values: Floats) -> Ints:
    """The indexes of the values above 0, highest first and ties in order. Packed together, they sort quickly."""
    chosen = np.flatnonzero(values > 0)
    keys = np.empty((len(chosen), 2), "<u4")
    keys[:, 0], keys[:, 1] = chosen, ~values.astype("<f4", copy=False).take(chosen).view("<u4")
    keys.view("<u8").sort(axis=0)
    return keys[:, 0].astype(np.intp)


def _looks_at(ladder: Floats, level: float) -> Floats:
    """The looks whose log index reaches a level. The rows are the first two logs, their step, and the cost."""
    looks = np.float32(level) - ladder[1]
    looks /= ladder[2]
    np.floor(looks, out=looks).clip(-1, out=looks)
    looks += 1
    looks += ladder[0] >= np.float32(level)
    return looks


def _bracket(
    ladder: Floats, budget: float, high: float, guesses: Sequence[float] = (), width: float = np.inf
) -> tuple[float, float, Floats, Ints]:
    """Levels on both sides of the budget's, the looks at the higher, and the cells that have one more at the lower."""
    low = high - _FUTILE
    looks = np.zeros(ladder.shape[1], np.float32)
    cells: Any = slice(None)
    fewer = looks
    more = None
    tries = list(guesses)
    for _ in range(40):
        level = tries.pop(0) if tries else low if more is None else (low + high) / 2
        if not low <= level < high:
            continue
        counts = _looks_at(ladder, level)
        if _total(counts, ladder[3]) > budget:
            low = level
            more = counts
        elif level == low:  # even the futile looks would not use it up
            return low, low, counts, np.empty(0, np.int64)
        else:
            high = level
            fewer = counts
        if more is not None and not tries:  # from here on, only cells with a look between the levels matter
            looks[cells] = fewer
            between = np.flatnonzero(more > fewer)
            budget -= _total(fewer, ladder[3]) - _total(fewer[between], ladder[3, between])
            cells = between if isinstance(cells, slice) else cells[between]
            ladder = ladder.take(between, axis=1)
            more = more[between]
            fewer = fewer[between]
            if high - low < width and (more - fewer).max(initial=0) <= 1:
                break
    return low, high, looks, np.arange(len(looks))[cells] if isinstance(cells, slice) else cells


def _looks_within(ladder: Floats, budget: float) -> Floats:
    high = float(ladder[0].max()) + 1e-3
    guesses = []
    if (share := _SAMPLE / ladder.shape[1]) < 0.5:
        sample = ladder[:, np.random.default_rng(0).integers(ladder.shape[1], size=_SAMPLE)]
        looks = _bracket(sample, budget * share, high)[2]
        doubt = min(4 / np.sqrt(np.count_nonzero(looks) + 1), 0.5)  # of the sample's total, in four standard errors
        guesses = [
            _bracket(sample, budget * share * (1 + doubt), high, width=0.01)[0] - 1e-3,
            _bracket(sample, budget * share * (1 - doubt), high, width=0.01)[1] + 1e-3,
        ]
    *_, looks, between = _bracket(ladder, budget, high, guesses)
    (first, second, step, costs) = ladder.take(between, axis=1)
    made = looks[between]
    logs = np.where(made > 0, second + (made - 1) * step, first)
    order = _descending(np.exp(logs - logs.max(initial=-np.inf)))
    left = budget - _total(looks, ladder[3])
    looks[between[order[: np.searchsorted(costs[order].cumsum(dtype=float), left, "right")]]] += 1
    return looks
