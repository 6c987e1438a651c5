"""How well scores rank held-out land."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning.examples import Examples

#: The share of the hazard that the headline figure is about.
TARGET = 0.8

#: Curves are kept at these cuts, from the highest score down.
CUTS = np.linspace(1, 0, 201)

HUNDREDTHS = np.linspace(0, 1, 101)

_RESAMPLES = 200


@dataclass(frozen=True)
class Ranking:
    """Scores for labelled rows. The weights of each class add up to 1. Tied rows are surveyed in no order."""

    scores: Floats
    labels: Bools
    weights: Floats
    hazard_share: float = 0.0

    @classmethod
    def of(cls, scores: Floats, examples: Examples) -> "Ranking":
        return cls(scores, examples.labels, examples.weights, examples.hazard_share)

    @cached_property
    def _order(self) -> tuple[Ints, Ints]:
        order = np.argsort(-self.scores, kind="stable")
        ranked = self.scores[order]
        return order, np.flatnonzero(np.append(ranked[1:] != ranked[:-1], True))

    def rates(self, counts: Floats | float = 1.0) -> tuple[Floats, Floats]:
        """The ROC curve: the shares of negatives and positives at or above each score. Rows count `counts` times."""
        order, last = self._order
        weights = (self.weights * counts)[order]
        false, true = (
            np.append(0, (weights * (self.labels[order] == label)).cumsum()[last]) for label in (False, True)
        )
        with np.errstate(invalid="ignore"):
            return false / false[-1], true / true[-1]

    def land(self, false: Floats, true: Floats) -> Floats:
        return false + self.hazard_share * (true - false)

    def auc(self) -> float:
        false, true = self.rates()
        return float((np.diff(false) * (true[1:] + true[:-1])).sum() / 2)

    def roc(self) -> Floats:
        """The share of the positives reached at each hundredth of the negatives."""
        return np.interp(HUNDREDTHS, *self.rates())

    def land_to_survey(self, counts: Floats | float = 1.0) -> float:
        """The share of the land to survey, best score first, to reach `TARGET` of the hazard."""
        false, true = self.rates(counts)
        reached = int(np.argmax(true >= TARGET - 1e-12))
        step = slice(max(reached - 1, 0), reached + 1)
        return float(np.interp(TARGET, true[step], self.land(false, true)[step]))

    def accuracy_and_f1(self) -> tuple[float, float]:
        """Accuracy and macro F1 at a score of 0.5, with both classes weighing the same."""
        right = (self.scores >= 0.5) == self.labels
        recalls = np.array(
            [
                np.average(right[rows], weights=self.weights[rows]) if self.weights[rows].any() else np.nan
                for rows in (self.labels, ~self.labels)
            ]
        )
        return float(recalls.mean()), float(
            (2 * recalls / (2 + recalls - recalls[::-1])).mean()
        ) if recalls.any() else 0.0


@dataclass(frozen=True)
class Skill:
    """A ranking's figures, small enough to keep with a model."""

    auc: float
    land_to_survey: float
    interval: tuple[float, float]  # of `land_to_survey`: 95%, from resampling whole blocks
    accuracy: float
    macro_f1: float
    hazard_share: float
    capture: Floats  # the share of the hazard reached at each hundredth of the land
    roc: Floats
    tallies: Floats  # for negatives and positives, and each block: the weight at or above each of `CUTS`

    @classmethod
    def of(cls, ranking: Ranking, blocks: Ints) -> "Skill":
        false, true = ranking.rates()
        count = int(blocks.max()) + 1
        resampled = [ranking.land_to_survey(counts[blocks]) for counts in _resamples(count)]
        low, high = _interval(np.array(resampled))
        cut = np.searchsorted(-CUTS, -ranking.scores.clip(0, 1))
        tallies = np.zeros((2, count, len(CUTS)), np.float32)
        np.add.at(tallies, (ranking.labels.astype(int), blocks, cut), ranking.weights)
        return cls(
            ranking.auc(),
            ranking.land_to_survey(),
            (float(low), float(high)),
            *ranking.accuracy_and_f1(),
            ranking.hazard_share,
            np.interp(HUNDREDTHS, ranking.land(false, true), true),
            ranking.roc(),
            tallies.cumsum(axis=2),
        )

    def curve(self, counts: Floats | float = 1.0) -> Floats:
        """The shares of the land and of the hazard at or above each of `CUTS`."""
        totals = (self.tallies * np.reshape(counts, (-1, 1))).sum(axis=1)
        with np.errstate(invalid="ignore"):
            false, true = totals / totals[:, -1:]
        return np.array([false + self.hazard_share * (true - false), true])

    def class_intervals(self, thresholds: Floats) -> Floats:
        """The low and high ends of the 95% intervals of `class_shares`."""
        curves = (self.curve(counts) for counts in _resamples(self.tallies.shape[1]))
        return _interval(np.array([class_shares(curve, thresholds) for curve in curves]))


def class_shares(curve: Floats, thresholds: Floats) -> Floats:
    """The shares of the land and of the hazard in each class, from the lowest up."""
    above = [[1, *np.interp(thresholds, CUTS[::-1], shares[::-1]), 0] for shares in curve]
    return np.abs(np.diff(above))


def _resamples(blocks: int) -> Ints:
    return np.random.default_rng(0).multinomial(blocks, np.full(blocks, 1 / blocks), _RESAMPLES)


def _interval(resampled: Floats) -> Floats:
    """A resample that holds no hazard has no figure, and is left out."""
    complete = resampled[~np.isnan(resampled.reshape(len(resampled), -1)).any(axis=1)]
    return np.quantile(complete, [0.025, 0.975], axis=0)
