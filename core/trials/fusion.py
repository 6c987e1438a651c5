"""Decision fusion: what detection methods that were tried on the same ground achieve together.

The ground is divided into cells, each of which holds a mine or is clear. The *pattern* of a cell says which methods
gave an alarm there. It is a number whose bit k stands for method k, so m methods have 2ᵐ patterns. A *rule* combines
the methods: it is a Boolean array that says for each pattern whether to act on it.
"""

from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints

MAX_METHODS = 8
_POSTERIOR_DRAWS = 40_000
_JEFFREYS_PRIOR = 0.5
#: The patterns of two methods that hold an alarm: both, only the first, and only the second.
_PATTERNS_OF_TWO = (0b11, 0b01, 0b10)


class Rates(NamedTuple):
    """The share of the mines, and that of the clear cells, on which there is an alarm."""

    detection_rate: float
    false_alarm_rate: float


class ConfusionMatrix(NamedTuple):
    """The number of cells with each outcome, for one method or rule."""

    found: int  # mines with an alarm
    missed: int  # mines without one
    false_alarms: int  # clear cells with an alarm
    true_negatives: int  # clear cells without one

    @property
    def detection_rate(self) -> float:
        """The detection rate: the share of the mines that were found."""
        return self.found / (self.found + self.missed)

    @property
    def false_alarm_rate(self) -> float:
        """The false alarm rate: the share of the clear cells with an alarm, or NaN in a trial without any."""
        clear_cells = self.false_alarms + self.true_negatives
        return self.false_alarms / clear_cells if clear_cells else np.nan


class Combiner(NamedTuple):
    """A rule, and whether it is among the best for its number of false alarms."""

    rule: Bools  # (patterns,)
    is_best: bool


class MethodPair(NamedTuple):
    """How far two methods miss the same mines.

    The dependence is that of `core.survey.passes`. It is 0 for independent methods, 1 if the worse one misses every
    mine that the better one misses, and below 0 if they tend to miss different mines.
    """

    methods: tuple[int, int]  # their numbers
    miss_counts: Ints  # (4,) the mines missed by both, by only the first, by only the second, and by neither
    fisher_p: float  # of Fisher's exact test of independence, two-sided
    dependence: float  # NaN if a method missed no mine, or all
    dependence_interval: tuple[float, float]  # 95% credible, widened if need be to hold the estimate


@dataclass(frozen=True)
class Trial:
    """The number of cells with each pattern of alarms.

    Examples
    --------
    In J. Larsen's slides on the DeFuse project, a flail finds 19 of 23 mines and a metal detector finds 16. Together
    they find 21. Independence would give 1 − (4 / 23) · (7 / 23):

    >>> trial = Trial(on_mines=np.array([2, 5, 2, 14]), on_clear=np.array([34, 4, 2, 1]))
    >>> trial.any_alarm()
    ConfusionMatrix(found=21, missed=2, false_alarms=7, true_negatives=34)
    >>> round(trial.rates_if_independent().detection_rate, 3)
    0.947

    Both miss 2 mines, against 4 · 7 / 23 by independence and 4 at most. The dependence is thus 18 / 64:

    >>> round(trial.method_pairs()[0].dependence, 5)
    0.28125
    """

    on_mines: Ints  # (patterns,) among the cells that hold a mine
    on_clear: Ints  # (patterns,) among the clear cells

    @classmethod
    def from_rows(cls, is_mine: Bools, alarms: Bools, cell_counts: Ints) -> "Trial":
        """Count the patterns of a table. `alarms` is (rows, methods), and each row stands for `cell_counts` cells."""
        patterns = pattern_numbers(alarms)
        pattern_count = 2 ** alarms.shape[1]
        return cls(
            on_mines=np.bincount(patterns[is_mine], cell_counts[is_mine], pattern_count).astype(np.int64),
            on_clear=np.bincount(patterns[~is_mine], cell_counts[~is_mine], pattern_count).astype(np.int64),
        )

    @property
    def method_count(self) -> int:
        """The number of methods that were tried."""
        return len(self.on_mines).bit_length() - 1

    @property
    def method_rules(self) -> Bools:
        """Whether each method gives an alarm in each pattern, as (methods, patterns). Each row is thus a rule."""
        patterns = np.arange(len(self.on_mines))
        methods = np.arange(self.method_count)[:, None]
        return ((patterns >> methods) & 1).astype(bool)

    def confusion_matrix(self, rule: Bools) -> ConfusionMatrix:
        """Return what a rule would have achieved in this trial."""
        return ConfusionMatrix(
            found=int(self.on_mines[rule].sum()),
            missed=int(self.on_mines[~rule].sum()),
            false_alarms=int(self.on_clear[rule].sum()),
            true_negatives=int(self.on_clear[~rule].sum()),
        )

    def any_alarm(self, methods: Ints | slice = slice(None)) -> ConfusionMatrix:
        """Return the result of acting on an alarm from any of these methods, by default all: the OR rule."""
        return self.confusion_matrix(np.asarray(self.method_rules[methods].any(axis=0)))

    def rates_if_independent(self, methods: Ints | slice = slice(None)) -> Rates:
        """Return the rates that the OR rule would have if these methods were independent: 1 − Π(1 − rate)."""
        matrices = map(self.confusion_matrix, self.method_rules[methods])
        rates = np.array([(matrix.detection_rate, matrix.false_alarm_rate) for matrix in matrices])
        detection, false_alarm = 1 - (1 - rates).prod(axis=0)
        return Rates(float(detection), float(false_alarm))

    def combiners(self) -> list[Combiner]:
        """List the best rules, or for two methods all seven. No rule acts where no method gives an alarm.

        By the Neyman–Pearson lemma, the best rules add patterns in the order of their likelihood ratios.
        """
        best = self._best_pattern_sets()
        listed = best
        if self.method_count == 2:
            listed = [frozenset(rule) for size in (1, 2, 3) for rule in combinations(_PATTERNS_OF_TWO, size)]
        patterns = np.arange(len(self.on_mines))
        return [Combiner(np.isin(patterns, list(rule)), rule in best) for rule in listed]

    def _best_pattern_sets(self) -> list[frozenset[int]]:
        """Return the patterns that each of the best rules acts on, from the strictest rule to the loosest."""
        with np.errstate(divide="ignore", invalid="ignore"):
            likelihood_ratios = np.nan_to_num(self.on_mines / self.on_clear, nan=-1, posinf=np.inf)
        # Ties go to the pattern that finds more mines, and then to that with more alarms.
        order = np.lexsort((-self.method_rules.sum(axis=0), -self.on_mines, -likelihood_ratios))
        # A rule is bettered if its last pattern finds no mine, or if the next finds some without a false alarm.
        useful = [pattern for pattern in order if pattern and self.on_mines[pattern]]
        without_false_alarms = sum(not self.on_clear[pattern] for pattern in useful)
        return [frozenset(useful[:size]) for size in range(max(without_false_alarms, 1), len(useful) + 1)]

    def method_pairs(self) -> list[MethodPair]:
        """Measure the dependence of each two methods, on the cells that hold mines."""
        return [self._compare_methods(first, second) for first, second in combinations(range(self.method_count), 2)]

    def _compare_methods(self, first: int, second: int) -> MethodPair:
        """Test two methods for independence, and draw their dependence from its Dirichlet posterior."""
        from scipy.stats import fisher_exact

        outcomes = 2 * self.method_rules[first] + self.method_rules[second]
        miss_counts = np.bincount(outcomes, self.on_mines, 4).astype(np.int64)
        # The two middle counts are sorted, so that the order of the methods changes no draw.
        sorted_counts = np.array([miss_counts[0], *sorted(miss_counts[1:3]), miss_counts[3]])
        draws = np.random.default_rng(0).dirichlet(sorted_counts + _JEFFREYS_PRIOR, _POSTERIOR_DRAWS)
        low, high = np.quantile(_dependence(draws.T), [0.025, 0.975]).tolist()
        estimate = float(_dependence(miss_counts / miss_counts.sum()))
        return MethodPair(
            methods=(first, second),
            miss_counts=miss_counts,
            fisher_p=float(fisher_exact(miss_counts.reshape(2, 2))[1]),
            dependence=estimate,
            dependence_interval=(float(np.fmin(low, estimate)), float(np.fmax(high, estimate))),
        )


def pattern_numbers(answers: Bools) -> Ints:
    """Return each row of a (rows, columns) array of yes and no as a number, whose bit k is column k."""
    return answers @ 2 ** np.arange(answers.shape[1])


def highest_dependence(pairs: list[MethodPair]) -> tuple[float, float]:
    """Return the highest dependence of any pair, and the highest upper end of an interval, both from 0 to 1.

    To be safe, a dependence that the trial cannot measure is taken as 1.
    """
    figures = np.array([(pair.dependence, pair.dependence_interval[1]) for pair in pairs])
    figures[np.isnan(figures[:, 0])] = 1
    estimate, upper_end = figures.clip(0, 1).max(axis=0).tolist()
    return estimate, upper_end


def _dependence(shares: Floats) -> Floats:
    """Place the share that both methods miss between what independence gives (0) and the most that it could be (1).

    The first axis of `shares` is in the order of `MethodPair.miss_counts`. The result is NaN where those two meet.
    """
    both_miss = shares[0]
    first_misses = shares[0] + shares[1]
    second_misses = shares[0] + shares[2]
    if_independent = first_misses * second_misses
    room = np.minimum(first_misses, second_misses) - if_independent
    return (both_miss - if_independent) / np.where(room > 1e-15, room, np.nan)
