"""Stacked generalisation: several models for one kind of land, and the weights that blend their logits."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning.encoding import RankScale
from ..learning.learners import Learner
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import class_balanced_weights, fit_logistic_regression

#: The ridge penalty that pulls every weight to 0. It is divided by the number of places with hazards.
_SHRINKAGE = 0.3
#: Likewise, the penalty that pulls the members' weights towards each other.
_AGREEMENT = 3.0


@dataclass(frozen=True)
class StackingWeights:
    """Non-negative stacking weights, fitted to out-of-fold logits.

    Since none is negative, the blend is the best member or an average, and a member that adds nothing drops out. Plain
    nearness competes with the members, so that weak covariates cannot spoil what it alone would give.
    """

    members: Floats  # (members,): the weight of each member's logit
    nearness: float = 0.0  # the weight of `plain_nearness`
    bias: float = 0.0  # in log odds

    @classmethod
    def fit(
        cls, logits: Floats, nearness: Floats, labels: Bools, hazard_places: int, checkpoint: Callable[[], None]
    ) -> "StackingWeights":
        """Fit the weights by penalised logistic regression, with both labels weighing the same.

        `logits` is (members, n), and `nearness` and `labels` are (n,). The fewer separate places have hazards, the
        stronger the penalty. If only one label occurs, every weight is 0.
        """
        inputs = np.vstack([logits, nearness]).T.astype(float)
        member_count = len(logits)
        if labels.all() or not labels.any():
            return cls(np.zeros(member_count))
        means = inputs.mean(axis=0)
        targets = labels.astype(float)
        penalty = np.eye(member_count + 1) * _SHRINKAGE
        penalty[:member_count, :member_count] += _AGREEMENT * (np.eye(member_count) - 1 / member_count)
        row_weights = class_balanced_weights(targets, np.ones(len(labels)))
        [[weights, centred_bias]] = fit_logistic_regression(
            inputs - means, targets, row_weights, penalty / hazard_places, checkpoint, positive=True
        )
        weights = weights.ravel()
        bias = float(centred_bias.item() - (weights * means).sum())
        return cls(weights[:member_count], float(weights[member_count]), bias)

    def blend(self, logits: Floats, nearness: Floats) -> Floats:
        """Return the (n,) weighted sum of (members, n) logits and of plain nearness, plus the bias."""
        return np.einsum("i,ij->j", self.members, logits) + self.nearness * nearness + self.bias


@dataclass(frozen=True)
class StackedEnsemble:
    """Models whose logits are blended. Each takes the encoded features, and then any nearness features."""

    kinds: list[ModelKind]  # of its members
    columns: Ints  # the columns of the encoded matrix that it uses
    scales: list[RankScale]  # one for each nearness feature
    members: list[Learner]
    weights: StackingWeights

    def logits(self, matrix: Floats, points: Floats, nearness: Floats) -> Floats:
        """Return the (n,) blended log odds. Members whose weight is 0 are not run.

        `matrix` is the (n, columns) encoded features, `points` is (n, 2) in metres, and `nearness` is (features, n).
        """
        inputs = append_nearness(matrix[:, self.columns], nearness, self.scales)
        logits = np.zeros((len(self.members), len(points)))
        for row in np.flatnonzero(self.weights.members):
            logits[row] = self.members[row].logits(inputs, points)
        return self.weights.blend(logits, plain_nearness(nearness))


def append_nearness(matrix: Floats, nearness: Floats, scales: list[RankScale]) -> Floats:
    """Return an (n, columns) matrix with a column added for the rank of each row of `nearness`."""
    ranks = np.empty((len(scales), len(matrix)), np.float32)
    for row, scale in enumerate(scales):
        scale.encode(nearness[row], ranks[row : row + 1])
    return np.vstack([matrix.T, ranks]).T


def plain_nearness(nearness: Floats) -> Floats:
    """Return the first of some (features, n) nearness features, which sums them up, or zeros if none."""
    return nearness[0] if len(nearness) else np.zeros(nearness.shape[1])
