"""The best use of a budget of looks, by Blackwell's rule: always look next where the gain for the cost is highest.

The *index* of a look is its gain over its cost. A cell's gains fall from look to look, so the rule amounts to making
every look whose index is above some threshold. That threshold is found by bisection, with no loop over looks.

Maps have millions of cells, so the private functions share one Float32 array of shape (4, cells), the `schedule`.
Its rows are named by the constants below.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .gains import LookGains

_LOG_FIRST = 0  # the log index of the first look
_LOG_SECOND = 1  # that of the second
_LOG_RATIO = 2  # the step from each later look to the next, which is below 0
_COST = 3  # of one look

#: A look whose log index is this far below the best is not worth making.
_FUTILE_LOG_GAP = 30.0
_MOST_BISECTIONS = 40
#: On a large map, the threshold is first estimated from a random sample of this many cells.
_SAMPLE_CELLS = 20_000
#: Long sums are taken in chunks of this many cells, which stay in the processor's cache.
_CHUNK_CELLS = 65_536
#: A budget is stretched by this factor, so that rounding does not lose a look that fits it exactly.
BUDGET_SLACK = 1 + 1e-6


@dataclass(frozen=True)
class Allocation:
    """The looks that make the best use of a budget."""

    looks: Floats  # (cells,) the number of looks at each
    gain: float  # of all the looks together
    cost: float  # of all the looks together
    first_indexes: Floats  # (cells,) the gain over the cost of each cell's first look

    def first_look_ranks(self) -> Floats:
        """Return the rank of each cell's first look among the first looks, from 1, or 0 for a cell that gets none."""
        cells = _argsort_positive_descending(self.first_indexes * (self.looks > 0))
        ranks = np.zeros(len(self.looks), np.float32)
        ranks[cells] = np.arange(1, len(cells) + 1, dtype=np.float32)
        return ranks


class _Bracket(NamedTuple):
    """Two thresholds on the log index, between which the budget runs out."""

    low: float  # the looks above this exceed the budget, unless it equals `high`
    high: float  # the looks above this fit in the budget
    looks: Floats  # (cells,) at the high threshold
    undecided: Ints  # the cells that get a further look at the low threshold


def allocate_looks(gains: LookGains, costs: Floats, budget: float) -> Allocation:
    """Share a budget out among cells. No plan that spends as little finds more.

    All arrays have the shape (cells,). `costs` is that of one look, above 0 and in the unit of the budget. What is
    left when the next look does not fit stays unspent.

    Examples
    --------
    The first cell has gains of 0.4, 0.2, 0.1, … and the second has 0.15, 0.075, … The three best are 0.4, 0.2 and 0.15:

    >>> gains = LookGains.from_detection(np.array([0.8, 0.3]), 0.5, 0.0, dependence=0)
    >>> allocation = allocate_looks(gains, costs=np.ones(2), budget=3)
    >>> allocation.looks.tolist(), round(allocation.gain, 3)
    ([2.0, 1.0], 0.75)
    """
    first_indexes = gains.first_look / costs
    schedule = np.empty((4, len(costs)), np.float32)
    log_ratios = schedule[_LOG_RATIO]
    with np.errstate(divide="ignore"):
        np.log(first_indexes, out=schedule[_LOG_FIRST])
        np.divide(gains.second_look, costs, out=schedule[_LOG_SECOND])
        np.log(schedule[_LOG_SECOND], out=schedule[_LOG_SECOND])
        np.log(gains.ratio, out=log_ratios)
    log_ratios.clip(-200, -1e-7, out=log_ratios)  # finite, and never 0, since it is a divisor
    schedule[_COST] = costs
    if first_indexes.any():
        looks = _looks_within_budget(schedule, budget * BUDGET_SLACK)
    else:
        looks = np.zeros_like(first_indexes)
    gain = _dot(looks > 0, gains.first_look)
    if looks.max() > 1:
        # The n looks after the first gain the second's times (rⁿ − 1) / (r − 1), the sum of a geometric series.
        gain += _dot(np.expm1((looks - 1).clip(0) * log_ratios) / np.expm1(log_ratios), gains.second_look)
    return Allocation(looks, gain, _dot(looks, costs), first_indexes)


def _looks_within_budget(schedule: Floats, budget: float) -> Floats:
    """Return the number of looks at each cell: all above a bracket of the threshold, then the best of those in it."""
    above_best = float(schedule[_LOG_FIRST].max()) + 1e-3
    bracket = _bracket_threshold(schedule, budget, above_best, _guess_thresholds(schedule, budget, above_best))
    looks = bracket.looks
    log_first, log_second, log_ratio, costs = schedule.take(bracket.undecided, axis=1)
    looks_made = looks[bracket.undecided]
    next_log_indexes = np.where(looks_made > 0, log_second + (looks_made - 1) * log_ratio, log_first)
    order = _argsort_positive_descending(np.exp(next_log_indexes - next_log_indexes.max(initial=-np.inf)))
    budget_left = budget - _dot(looks, schedule[_COST])
    affordable_count = np.searchsorted(costs[order].cumsum(dtype=float), budget_left, "right")
    looks[bracket.undecided[order[:affordable_count]]] += 1
    return looks


def _guess_thresholds(schedule: Floats, budget: float, above_best: float) -> list[float]:
    """Return two thresholds that probably enclose the true one, from a sample of cells. A small map gets none."""
    cell_count = schedule.shape[1]
    sampled_share = _SAMPLE_CELLS / cell_count
    if sampled_share >= 0.5:
        return []
    sample = schedule[:, np.random.default_rng(0).integers(cell_count, size=_SAMPLE_CELLS)]
    sample_budget = budget * sampled_share
    looks = _bracket_threshold(sample, sample_budget, above_best).looks
    relative_error = min(4 / np.sqrt(np.count_nonzero(looks) + 1), 0.5)  # four standard errors of the sample's cost
    generous = _bracket_threshold(sample, sample_budget * (1 + relative_error), above_best, tolerance=0.01)
    frugal = _bracket_threshold(sample, sample_budget * (1 - relative_error), above_best, tolerance=0.01)
    return [generous.low - 1e-3, frugal.high + 1e-3]


def _bracket_threshold(
    schedule: Floats, budget: float, high: float, guesses: Sequence[float] = (), tolerance: float = np.inf
) -> _Bracket:
    """Bisect until no cell has more than one look between the two thresholds, and they lie within the tolerance.

    `high` starts above every look, and the `guesses` are tried first. Cells whose looks are settled drop out of the
    work as it goes, which a general root finder could not arrange.
    """
    low = high - _FUTILE_LOG_GAP
    looks = np.zeros(schedule.shape[1], np.float32)
    undecided: Any = slice(None)  # a slice at first, which spares a large array of indexes
    looks_at_high = looks
    looks_at_low = None
    untried = list(guesses)
    for _ in range(_MOST_BISECTIONS):
        if untried:
            threshold = untried.pop(0)
        elif looks_at_low is None:
            threshold = low
        else:
            threshold = (low + high) / 2
        if not low <= threshold < high:
            continue
        counts = _count_looks_above(schedule, threshold)
        if _dot(counts, schedule[_COST]) > budget:
            low = threshold
            looks_at_low = counts
        elif threshold == low:  # even the futile looks would not use the budget up
            return _Bracket(low, low, counts, np.empty(0, np.int64))
        else:
            high = threshold
            looks_at_high = counts
        if looks_at_low is None or untried:
            continue
        # From here on, only the cells with a look between the thresholds matter. The others are paid for now.
        looks[undecided] = looks_at_high
        between = np.flatnonzero(looks_at_low > looks_at_high)
        budget -= _dot(looks_at_high, schedule[_COST]) - _dot(looks_at_high[between], schedule[_COST, between])
        undecided = between if isinstance(undecided, slice) else undecided[between]
        schedule = schedule.take(between, axis=1)
        looks_at_low = looks_at_low[between]
        looks_at_high = looks_at_high[between]
        if high - low < tolerance and (looks_at_low - looks_at_high).max(initial=0) <= 1:
            break
    if isinstance(undecided, slice):
        undecided = np.arange(len(looks))
    return _Bracket(low, high, looks, undecided)


def _count_looks_above(schedule: Floats, threshold: float) -> Floats:
    """Count, for each cell, the looks whose log index reaches a threshold. It works in place in one array."""
    looks = np.float32(threshold) - schedule[_LOG_SECOND]
    looks /= schedule[_LOG_RATIO]
    np.floor(looks, out=looks).clip(-1, out=looks)
    looks += 1  # so far, the second look and the later ones
    looks += schedule[_LOG_FIRST] >= np.float32(threshold)
    return looks


def _dot(first: Floats, second: Floats) -> float:
    """Return the dot product. NumPy sums each chunk in pairs, which keeps a Float32's digits as `np.dot` would not."""
    chunks = (slice(start, start + _CHUNK_CELLS) for start in range(0, len(first), _CHUNK_CELLS))
    return sum((float((first[chunk] * second[chunk]).sum()) for chunk in chunks), 0.0)


def _argsort_positive_descending(values: Floats) -> Ints:
    """Return the positions of the values above 0, highest first, with ties in their own order.

    Each value and its position are packed into one 64-bit key, which sorts several times faster than a stable
    `np.argsort`. The bits of a positive Float32 rise with its value, so their inverse gives the falling order.
    """
    positions = np.flatnonzero(values > 0)
    keys = np.empty((len(positions), 2), "<u4")
    keys[:, 0] = positions
    keys[:, 1] = ~values.astype("<f4", copy=False).take(positions).view("<u4")
    keys.view("<u8").sort(axis=0)
    return keys[:, 0].astype(np.intp)
