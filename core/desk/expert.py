"""Models that are fitted together for one kind of land, and the weights that make one logit of theirs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .choices import Kind
from .encoding import Scale
from .learners import Learner
from .network import balanced, fit_linear

#: Divided by the number of separate places with hazards, these pull weights to 0, and the members' to each other.
_SHRINKAGE = 0.3
_AGREEMENT = 3.0


@dataclass(frozen=True)
class Weights:
    """Learnt from predictions for rows that the members had not seen. None is negative, so the result is the best
    member or average, and a member that adds nothing drops out.

    Plain nearness competes with the members, so that weak covariates cannot spoil what it alone would give.
    """

    members: Floats
    nearness: float = 0.0
    bias: float = 0.0

    @classmethod
    def fit(
        cls, logits: Floats, nearness: Floats, labels: Bools, places: int, checkpoint: Callable[[], None]
    ) -> "Weights":
        """`logits` has a row for each member."""
        inputs, count = np.vstack([logits, nearness]).T.astype(float), len(logits)
        if labels.all() or not labels.any():
            return cls(np.zeros(count))
        middle, targets = inputs.mean(axis=0), labels.astype(float)
        penalty = np.eye(count + 1) * _SHRINKAGE
        penalty[:count, :count] += _AGREEMENT * (np.eye(count) - 1 / count)
        rows = balanced(targets, np.ones(len(labels)))
        [[weights, bias]] = fit_linear(inputs - middle, targets, rows, penalty / places, checkpoint, positive=True)
        weights = weights.ravel()
        return cls(weights[:count], float(weights[count]), float(bias.item() - (weights * middle).sum()))

    def blend(self, logits: Floats, nearness: Floats) -> Floats:
        return np.einsum("i,ij->j", self.members, logits) + self.nearness * nearness + self.bias


@dataclass(frozen=True)
class Expert:
    """Its members take the encoded features followed by some measures of nearness, if any."""

    kinds: list[Kind]  # of its members
    columns: Ints  # those of the encoded features that it uses
    scales: list[Scale]  # of the measures
    members: list[Learner]
    weights: Weights

    def logits(self, matrix: Floats, points: Floats, measures: Floats) -> Floats:
        inputs, logits = (
            with_measures(matrix[:, self.columns], measures, self.scales),
            np.zeros((len(self.members), len(points))),
        )
        for row in np.flatnonzero(self.weights.members):
            logits[row] = self.members[row].logits(inputs, points)
        return self.weights.blend(logits, plain_nearness(measures))


def with_measures(matrix: Floats, measures: Floats, scales: list[Scale]) -> Floats:
    ranks = np.empty((len(scales), len(matrix)), np.float32)
    for row, scale in enumerate(scales):
        scale.encode(measures[row], ranks[row : row + 1])
    return np.vstack([matrix.T, ranks]).T


def plain_nearness(measures: Floats) -> Floats:
    """The first measure, which stands for nearness alone."""
    return measures[0] if len(measures) else np.zeros(measures.shape[1])
