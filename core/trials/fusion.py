"""What methods that were tried on the same ground achieve together."""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints

MAX_METHODS = 8
_DRAWS = 40_000


class Outcome(NamedTuple):
    """A confusion matrix."""

    found: int
    missed: int
    false_alarms: int
    quiet: int

    @property
    def detection(self) -> float:
        return self.found / (self.found + self.missed)

    @property
    def false_alarm(self) -> float:
        """NaN in a trial without clear ground."""
        return self.false_alarms / (self.false_alarms + self.quiet) if self.false_alarms + self.quiet else np.nan


class Pair(NamedTuple):
    """Two methods on the mines."""

    methods: tuple[int, int]
    counts: Ints  # both missed, only the first, only the second, neither
    fisher_p: float  # two-sided
    dependence: float  # see `Passes`; NaN if a method missed no mine, or all. Below 0, they miss different mines
    interval: tuple[float, float]  # 95%


@dataclass(frozen=True)
class Trial:
    """The cells with each pattern of alarms. Bit k of a pattern's number is method k."""

    on_mines: Ints
    on_clear: Ints

    @classmethod
    def of(cls, mines: Bools, alarms: Bools, counts: Ints) -> "Trial":
        patterns = alarms @ 2 ** np.arange(alarms.shape[1])
        size = 2 ** alarms.shape[1]
        return cls(*(np.bincount(patterns[rows], counts[rows], size).astype(np.int64) for rows in (mines, ~mines)))

    @property
    def alarms(self) -> Bools:
        """For each method, the patterns in which it gives an alarm."""
        return (np.arange(len(self.on_mines)) >> np.arange(len(self.on_mines).bit_length() - 1)[:, None] & 1).astype(
            bool
        )

    def outcome(self, rule: Bools) -> Outcome:
        """Of a combiner that gives an alarm for these patterns."""
        return Outcome(
            *(int(counts[side].sum()) for counts in (self.on_mines, self.on_clear) for side in (rule, ~rule))
        )

    def any_alarm(self, methods: Ints | slice = slice(None)) -> Outcome:
        """Of the OR rule."""
        return self.outcome(np.asarray(self.alarms[methods].any(axis=0)))

    def if_independent(self, methods: Ints | slice = slice(None)) -> tuple[float, float]:
        """The rates of detection and false alarm that independence predicts for the OR rule."""
        rates = np.array(
            [(outcome.detection, outcome.false_alarm) for outcome in map(self.outcome, self.alarms[methods])]
        )
        detection, false_alarm = 1 - (1 - rates).prod(axis=0)
        return float(detection), float(false_alarm)

    def combiners(self) -> list[tuple[Bools, bool]]:
        """Rules, and whether each is among the best: those that add patterns in the order of their likelihood ratios.

        For two methods all seven are listed. No rule gives an alarm where no method does.
        """
        with np.errstate(divide="ignore", invalid="ignore"):
            ratios = np.nan_to_num(self.on_mines / self.on_clear, nan=-1, posinf=np.inf)
        seen = (self.on_mines + self.on_clear > 0) | (len(ratios) == 4)
        order = [
            pattern
            for pattern in np.lexsort((-self.alarms.sum(axis=0), -self.on_mines, -ratios))
            if pattern and seen[pattern]
        ]
        # A rule is bettered if its last pattern finds no mine, or if the next finds some at no cost.
        useful = [pattern for pattern in order if self.on_mines[pattern]]
        free = sum(not self.on_clear[pattern] for pattern in useful)
        best = [frozenset(useful[:size]) for size in range(max(free, 1), len(useful) + 1)]
        rules = (
            [frozenset(rule) for size in (1, 2, 3) for rule in combinations((3, 1, 2), size)]
            if len(ratios) == 4
            else best
        )
        return [(np.isin(np.arange(len(ratios)), list(rule)), rule in best) for rule in rules]

    def pairs(self) -> list[Pair]:
        from scipy.stats import fisher_exact

        found = []
        for first, second in combinations(range(len(self.alarms)), 2):
            counts = np.bincount(2 * self.alarms[first] + self.alarms[second], self.on_mines, 4).astype(np.int64)
            either_way = np.array([counts[0], *sorted(counts[1:3]), counts[3]])  # so that their order changes no draw
            draws = np.random.default_rng(0).dirichlet(either_way + 0.5, _DRAWS)  # Jeffreys' prior
            low, high = np.quantile(_dependence(draws.T), [0.025, 0.975]).tolist()
            estimate = float(_dependence(counts / counts.sum()))
            interval = float(np.fmin(low, estimate)), float(np.fmax(high, estimate))
            found.append(
                Pair((first, second), counts, float(fisher_exact(counts.reshape(2, 2))[1]), estimate, interval)
            )
        return found


def _dependence(shares: Floats) -> Floats:
    """Where the share that both miss lies, from what independence gives (0) to the most that it could be (1)."""
    both = shares[0]
    first = shares[0] + shares[1]
    second = shares[0] + shares[2]
    room = np.minimum(first, second) - first * second
    return (both - first * second) / np.where(room > 1e-15, room, np.nan)
