"""p_DC and the density of false alarms as functions of the seabed, learnt from the user's own calibration."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Bools, Floats
from ..learning import neural_network
from ..learning.applicability import Applicability
from ..learning.cross_validation import SpatialBlocks, Split
from ..learning.encoding import Encoder
from ..learning.examples import Examples
from ..learning.learners import Network, fit
from ..learning.model_kinds import ModelKind
from ..messages import UserError
from ..runner import Runner

FEWEST_TARGETS = 20
#: With fewer of either outcome than this, nothing shows how a rate varies.
_FEWEST_OUTCOMES = 5
_KINDS = (ModelKind.ADDITIVE, ModelKind.FEED_FORWARD)
#: Seabed counts as uncalibrated at this many times the distance from the targets' seabed that was seen in validation.
_FAR_UNLIKE = 2


@dataclass(frozen=True)
class Rate:
    """Models that rank the seabed, and the line that turns their mean into log odds."""

    members: list[Network]
    slope: float
    intercept: float

    def logits(self, matrix: Floats) -> Floats:
        return self.slope * _ranks(self.members, matrix) + self.intercept


@dataclass(frozen=True)
class SonarCalibration:
    """The fields of this class, of `Rate`, and of the classes that they hold are a file format."""

    encoder: Encoder
    applicability: Applicability
    detection: Rate
    ceiling: float  # the highest p_DC that so many targets can show
    alarms: Rate | None  # whose odds are false alarms per m²
    pixel_m: float  # of the mosaic
    factor: int  # pixels along a cell
    window: int  # cells along the inner window
    rasters: list[str]  # the names of the further rasters

    def rates(self, features: dict[str, Floats]) -> tuple[Floats, Floats | None]:
        """p_DC, which is NaN on seabed unlike any target's, and false alarms per m²."""
        matrix = self.encoder.encode(features)
        p_dc = np.minimum(neural_network.sigmoid(self.detection.logits(matrix)), self.ceiling)
        p_dc[~self.applicability.holds(self.encoder, features, matrix)] = np.nan
        return p_dc, np.exp(self.alarms.logits(matrix)) if self.alarms else None


@dataclass(frozen=True)
class HeldOut:
    """Each row's label, and its chance by models that saw nothing of its block of seabed."""

    labels: Bools
    chances: Floats
    constant: Floats  # the share among the rows that those models saw

    def brier(self, chances: Floats) -> float:
        return float(np.mean((chances - self.labels) ** 2))

    def groups(self) -> tuple[Floats, Floats, Floats]:
        """By rising chance: each group's rows, its expected number of positives, and its true number."""
        parts = np.array_split(np.argsort(self.chances, kind="stable"), int(np.clip(self.labels.sum() // 15, 2, 8)))
        rows, expected, found = np.array(
            [[len(part), self.chances[part].sum(), self.labels[part].sum()] for part in parts]
        ).T
        return rows, expected, found


def examples_of(features: dict[str, Floats], labels: Bools, points: Floats) -> Examples:
    return Examples(features, labels, points, np.full(len(labels), "", object), np.zeros(len(labels)))


def learn_rate(encoder: Encoder, examples: Examples, seed: int, runner: Runner) -> tuple[Rate, HeldOut, list[Split]]:
    matrix = encoder.encode(examples.features)
    labels = examples.labels
    # Blocks are sized by the positives, so without any they are sized by all the rows.
    splits = SpatialBlocks.of(examples if labels.any() else replace(examples, labels=~labels)).splits(examples)
    varies = len(splits) > 1 and int(min(labels.sum(), (~labels).sum())) >= _FEWEST_OUTCOMES

    def members(rows: Bools) -> list[Network]:
        fitted = (
            fit(kind, matrix[rows], labels[rows], examples.points[rows], seed, runner.check) for kind in _KINDS * varies
        )
        return [member for member in fitted if isinstance(member, Network)]

    *folds, whole = runner.run_all(
        [partial(members, rows) for rows in (*(split.trained for split in splits), examples.learnt)]
    )
    ranks, chances, constant = np.zeros((3, len(labels)))
    for split, fold in zip(splits, folds, strict=True):
        ranks[split.held_out] = _ranks(fold, matrix[split.held_out])
    for split in splits:
        others = ~split.held_out
        slope, intercept = _calibration(ranks[others], labels[others], runner.check)
        chances[split.held_out] = neural_network.sigmoid(slope * ranks[split.held_out] + intercept)
        constant[split.held_out] = (labels[others].sum() + 1) / (others.sum() + 2)
    return Rate(whole, *_calibration(ranks, labels, runner.check)), HeldOut(labels, chances, constant), splits


def learn_detection(
    targets: Examples, seed: int, runner: Runner
) -> tuple[Encoder, Applicability, Rate, float, HeldOut]:
    if len(targets.labels) < FEWEST_TARGETS:
        raise UserError(
            "Calibration needs at least {fewest} targets on the mosaic, and there are {count}.",
            fewest=FEWEST_TARGETS,
            count=len(targets.labels),
        )
    encoder = Encoder.of(targets.features)
    rate, held_out, splits = learn_rate(encoder, targets, seed, runner)
    even = np.full(len(encoder.features), 1 / len(encoder.features))
    # A constant cannot allow for the seabed on which a few targets were missed, so it is not vouched for there.
    vouching = targets.labels if not rate.members and targets.labels.mean() > 0.5 else targets.learnt
    applicability = Applicability.of(encoder, targets.features, even, splits, vouching, seed)
    found = int(targets.labels.sum())
    return (
        encoder,
        replace(applicability, limit=_FAR_UNLIKE * applicability.limit),
        rate,
        (found + 1) / (found + 2),
        held_out,
    )


def _ranks(members: list[Network], matrix: Floats) -> Floats:
    return sum(
        (member.logits(matrix, np.empty((0, 2))) for member in members), np.zeros(len(matrix), np.float32)
    ) / max(len(members), 1)


def _calibration(ranks: Floats, labels: Bools, checkpoint: Callable[[], None]) -> tuple[float, float]:
    """Platt's line, with his labels drawn in by one imagined miss and one imagined find. It never falls."""
    found = labels.sum()
    missed = (~labels).sum()
    targets = np.where(labels, (found + 1) / (found + 2), 1 / (missed + 2))
    if not len(labels):
        return 0.0, 0.0
    weights = np.full(len(labels), 1 / max(min(found, missed), 1))
    [[slope, intercept]] = neural_network.fit_linear(
        ranks[:, None], targets, weights, np.zeros((1, 1)), checkpoint, positive=True
    )
    return slope.item(), intercept.item()
