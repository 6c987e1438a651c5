"""How well scores rank held-out land: ROC and capture curves, and block bootstrap intervals."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning.examples import Examples

#: The headline figure is the share of the land to survey in order to reach this share of the hazard.
TARGET_HAZARD_SHARE = 0.8

#: The scores at which curves are kept, from the highest down.
SCORE_CUTS = np.linspace(1, 0, 201)

#: The shares of the land, or of the negatives, at which curves are kept for charts.
HUNDREDTHS = np.linspace(0, 1, 101)

_RESAMPLES = 200


@dataclass(frozen=True)
class Ranking:
    """Scores for n labelled rows, and the figures of skill that follow. Tied rows are surveyed in no order.

    Below, three of the four pairs of a positive and a negative are in the right order, so the AUC is 0.75. Reaching 80%
    of the hazard takes the first positive, one negative and 0.6 of the second positive: 2.6 of the four equal plots.

    >>> scores = np.array([0.9, 0.7, 0.6, 0.1])
    >>> ranking = Ranking(scores, np.array([True, False, True, False]), np.full(4, 0.5), hazard_share=0.5)
    >>> ranking.auc(), round(ranking.land_to_survey(), 2)
    (0.75, 0.65)
    """

    scores: Floats  # (n,): higher is surveyed earlier
    labels: Bools  # (n,): true for hazard
    weights: Floats  # (n,): those of each label add up to 1
    hazard_share: float = 0.0  # the share of all the land that is hazard

    @classmethod
    def of(cls, scores: Floats, examples: Examples) -> "Ranking":
        """Return the ranking of these examples, weighted by the land that each stands for."""
        return cls(scores, examples.labels, examples.weights, examples.hazard_share)

    @cached_property
    def _order(self) -> tuple[Ints, Ints]:
        """The rows from the best score down, and the position in that order where each run of ties ends."""
        order = np.argsort(-self.scores, kind="stable")
        ranked = self.scores[order]
        return order, np.flatnonzero(np.append(ranked[1:] != ranked[:-1], True))

    def roc_points(self, counts: Floats | float = 1.0) -> tuple[Floats, Floats]:
        """Return the false and true positive rates at each distinct score from the highest down, after a first 0.

        `counts` says how many times each row counts, as in a bootstrap resample. The rates of a label that has no
        weight are NaN.
        """
        order, ends_of_ties = self._order
        weights = (self.weights * counts)[order]
        labels = self.labels[order]
        negatives = np.append(0, (weights * ~labels).cumsum()[ends_of_ties])
        positives = np.append(0, (weights * labels).cumsum()[ends_of_ties])
        with np.errstate(invalid="ignore"):
            return negatives / negatives[-1], positives / positives[-1]

    def auc(self) -> float:
        """Return the area under the ROC curve, by the trapezoid rule."""
        false_rates, true_rates = self.roc_points()
        return float((np.diff(false_rates) * (true_rates[1:] + true_rates[:-1])).sum() / 2)

    def roc(self) -> Floats:
        """Return the true positive rate at each false positive rate in `HUNDREDTHS`."""
        return np.interp(HUNDREDTHS, *self.roc_points())

    def land_to_survey(self, counts: Floats | float = 1.0) -> float:
        """Return the share of the land to survey, best score first, to reach `TARGET_HAZARD_SHARE` of the hazard."""
        false_rates, true_rates = self.roc_points(counts)
        reached = int(np.argmax(true_rates >= TARGET_HAZARD_SHARE - 1e-12))
        step = slice(max(reached - 1, 0), reached + 1)
        return float(
            np.interp(
                TARGET_HAZARD_SHARE, true_rates[step], _land_shares(false_rates, true_rates, self.hazard_share)[step]
            )
        )

    def accuracy_and_f1(self) -> tuple[float, float]:
        """Return the accuracy and the macro F1 at a score of 0.5, with both labels weighing the same."""
        correct = (self.scores >= 0.5) == self.labels
        recalls = np.full(2, np.nan)
        for index, rows in enumerate((self.labels, ~self.labels)):
            if self.weights[rows].any():
                recalls[index] = np.average(correct[rows], weights=self.weights[rows])
        accuracy = float(recalls.mean())
        if not recalls.any():
            return accuracy, 0.0
        # F1 is 2 TP / (2 TP + FN + FP). Here TP is a label's recall, FN the rest of it, and FP the rest of the other's.
        f1_scores = 2 * recalls / (2 + recalls - recalls[::-1])
        return accuracy, float(f1_scores.mean())


@dataclass(frozen=True)
class Skill:
    """The figures of a `Ranking`, without its rows, so that they are small enough to keep with a model."""

    auc: float
    land_to_survey: float
    interval: tuple[float, float]  # the 95% interval of `land_to_survey`, from a bootstrap of whole blocks
    accuracy: float
    macro_f1: float
    hazard_share: float
    capture: Floats  # (101,): the share of the hazard reached at each hundredth of the land
    roc: Floats  # (101,): see `Ranking.roc`
    tallies: Floats  # (2, blocks, cuts): the weight of negatives and of positives at or above each of `SCORE_CUTS`

    @classmethod
    def of(cls, ranking: Ranking, blocks: Ints) -> "Skill":
        """Work out the figures. `blocks` numbers the block of each row, from 0."""
        false_rates, true_rates = ranking.roc_points()
        block_count = int(blocks.max()) + 1
        resampled = [ranking.land_to_survey(counts[blocks]) for counts in _bootstrap_counts(block_count)]
        low, high = _percentile_interval(np.array(resampled))
        first_cut_reached = np.searchsorted(-SCORE_CUTS, -ranking.scores.clip(0, 1))
        tallies = np.zeros((2, block_count, len(SCORE_CUTS)), np.float32)
        np.add.at(tallies, (ranking.labels.astype(int), blocks, first_cut_reached), ranking.weights)
        accuracy, macro_f1 = ranking.accuracy_and_f1()
        return cls(
            auc=ranking.auc(),
            land_to_survey=ranking.land_to_survey(),
            interval=(float(low), float(high)),
            accuracy=accuracy,
            macro_f1=macro_f1,
            hazard_share=ranking.hazard_share,
            capture=np.interp(HUNDREDTHS, _land_shares(false_rates, true_rates, ranking.hazard_share), true_rates),
            roc=ranking.roc(),
            tallies=tallies.cumsum(axis=2),
        )

    def curve(self, counts: Floats | float = 1.0) -> Floats:
        """Return the shares of the land and of the hazard at or above each of `SCORE_CUTS`, as (2, cuts).

        `counts` says how many times each block counts.
        """
        totals = (self.tallies * np.reshape(counts, (-1, 1))).sum(axis=1)
        with np.errstate(invalid="ignore"):
            false_rates, true_rates = totals / totals[:, -1:]
        return np.array([_land_shares(false_rates, true_rates, self.hazard_share), true_rates])

    def class_intervals(self, thresholds: Floats) -> Floats:
        """Return the 95% bootstrap intervals of `class_shares`, as (low and high, land and hazard, classes)."""
        curves = (self.curve(counts) for counts in _bootstrap_counts(self.tallies.shape[1]))
        return _percentile_interval(np.array([class_shares(curve, thresholds) for curve in curves]))


def class_shares(curve: Floats, thresholds: Floats) -> Floats:
    """Return the shares of the land and of the hazard in each class from the lowest up, as (2, classes).

    `curve` is a result of `Skill.curve`, and `thresholds` are the rising scores between the classes.
    """
    above = [[1, *np.interp(thresholds, SCORE_CUTS[::-1], shares[::-1]), 0] for shares in curve]
    return np.abs(np.diff(above))


def _bootstrap_counts(blocks: int) -> Ints:
    """Return how often each block is drawn in each resample, as (resamples, blocks). The seed is fixed."""
    return np.random.default_rng(0).multinomial(blocks, np.full(blocks, 1 / blocks), _RESAMPLES)


def _percentile_interval(resampled: Floats) -> Floats:
    """Return the middle 95% along the first axis. A resample that lacks a label has NaN, and is left out."""
    complete = resampled[~np.isnan(resampled.reshape(len(resampled), -1)).any(axis=1)]
    return np.quantile(complete, [0.025, 0.975], axis=0)


def _land_shares(false_rates: Floats, true_rates: Floats, hazard_share: float) -> Floats:
    """Return the share of all land that is surveyed when these shares of the negatives and of the hazard are."""
    return false_rates + hazard_share * (true_rates - false_rates)
