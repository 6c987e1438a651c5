"""Models that are fitted together for one kind of land, and the weights that make one logit of theirs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning.encoding import RankScale
from ..learning.learners import Learner
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import balanced, fit_linear

#: Divided by the number of separate places with hazards, these pull weights to 0, and the members' to each other.
_SHRINKAGE = 0.3
_AGREEMENT = 3.0


@dataclass(frozen=True)
class StackingWeights:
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
    ) -> "StackingWeights":
        """`logits` has a row for each member."""
        inputs = np.vstack([logits, nearness]).T.astype(float)
        count = len(logits)
        if labels.all() or not labels.any():
            return cls(np.zeros(count))
        middle = inputs.mean(axis=0)
        targets = labels.astype(float)
        penalty = np.eye(count + 1) * _SHRINKAGE
        penalty[:count, :count] += _AGREEMENT * (np.eye(count) - 1 / count)
        rows = balanced(targets, np.ones(len(labels)))
        [[weights, bias]] = fit_linear(inputs - middle, targets, rows, penalty / places, checkpoint, positive=True)
        weights = weights.ravel()
        return cls(weights[:count], float(weights[count]), float(bias.item() - (weights * middle).sum()))

    def blend(self, logits: Floats, nearness: Floats) -> Floats:
        return np.einsum("i,ij->j", self.members, logits) + self.nearness * nearness + self.bias


@dataclass(frozen=True)
class StackedEnsemble:
    """Its members take the encoded features followed by some measures of nearness, if any."""

    kinds: list[ModelKind]  # of its members
    columns: Ints  # those of the encoded features that it uses
    scales: list[RankScale]  # of the measures
    members: list[Learner]
    weights: StackingWeights

    def logits(self, matrix: Floats, points: Floats, measures: Floats) -> Floats:
        inputs = with_measures(matrix[:, self.columns], measures, self.scales)
        logits = np.zeros((len(self.members), len(points)))
        for row in np.flatnonzero(self.weights.members):
            logits[row] = self.members[row].logits(inputs, points)
        return self.weights.blend(logits, plain_nearness(measures))


def with_measures(matrix: Floats, measures: Floats, scales: list[RankScale]) -> Floats:
    ranks = np.empty((len(scales), len(matrix)), np.float32)
    for row, scale in enumerate(scales):
        scale.encode(measures[row], ranks[row : row + 1])
    return np.vstack([matrix.T, ranks]).T


def plain_nearness(measures: Floats) -> Floats:
    """The first measure, which stands for nearness alone."""
    return measures[0] if len(measures) else np.zeros(measures.shape[1])
