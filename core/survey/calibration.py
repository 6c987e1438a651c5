"""p_DC and the density of false alarms as functions of the seabed, learnt from the user's own calibration.

Targets are objects that were laid to test the sonar, each of which was detected or missed. Both rates are fitted in
the same way: two learners score the seabed, and Platt scaling on spatially held-out scores turns their mean into odds.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats
from ..learning import neural_network, sample_kinds
from ..learning.applicability import Applicability
from ..learning.cross_validation import SpatialBlocks, Split
from ..learning.encoding import Encoder
from ..learning.examples import Examples
from ..learning.learners import Network, fit
from ..learning.model_kinds import ModelKind
from ..messages import UserError
from ..runner import Runner

FEWEST_TARGETS = 20
#: With fewer of either outcome than this, nothing shows how a rate varies, and it is taken as constant.
_FEWEST_OUTCOMES = 5
_MEMBER_KINDS = (ModelKind.ADDITIVE, ModelKind.FEED_FORWARD)
#: Seabed counts as uncalibrated at this many times the distance from the targets' seabed that was seen in validation.
_APPLICABILITY_MARGIN = 2
#: A reliability diagram has about this many positive rows in each bin, within these limits on the number of bins.
_POSITIVES_PER_BIN = 15
_FEWEST_BINS = 2
_MOST_BINS = 8


@dataclass(frozen=True)
class RateModel:
    """An ensemble that scores the seabed, and the line that turns its mean score into log odds."""

    members: list[Network]  # none if the rate is constant
    slope: float  # never negative
    intercept: float

    def logits(self, matrix: Floats) -> Floats:
        """Return the log odds, (rows,), for encoded features of shape (rows, columns)."""
        return self.slope * _mean_score(self.members, matrix) + self.intercept


@dataclass(frozen=True)
class SonarCalibration:
    """All that it takes to map p_DC and false alarms over a mosaic. Users know its file as a "sonar mapping".

    `calibration_format` stores the fields of this class and of the classes that it holds.
    """

    encoder: Encoder  # turns named features into the matrix that the models take
    applicability: Applicability  # tells the seabed that is like that of some target
    detection_model: RateModel  # whose odds are those of p_DC
    max_p_dc: float  # the highest p_DC that so many targets can show
    false_alarm_model: RateModel | None  # whose odds are false alarms per m²
    pixel_m: float  # the side of a pixel of the mosaic that it was learnt on
    pixels_per_cell: int  # along the side of a cell
    window_cells: int  # along the side of the inner texture window
    raster_names: list[str]  # of the further rasters that give features

    def predict(self, features: dict[str, Floats]) -> tuple[Floats, Floats | None]:
        """Return p_DC and the false alarms per m², each (cells,), from a (cells,) array for each feature.

        p_DC is NaN on seabed that is unlike any target's. False alarms are None if none were learnt.
        """
        matrix = self.encoder.encode(features)
        p_dc = np.minimum(neural_network.sigmoid(self.detection_model.logits(matrix)), self.max_p_dc)
        p_dc[~self.applicability.holds(self.encoder, features, matrix)] = np.nan
        if self.false_alarm_model is None:
            return p_dc, None
        return p_dc, np.exp(self.false_alarm_model.logits(matrix))


class ReliabilityBins(NamedTuple):
    """The bins of a reliability diagram, by rising predicted probability. Each field has shape (bins,)."""

    row_counts: Floats
    expected_positives: Floats
    observed_positives: Floats


@dataclass(frozen=True)
class HeldOutPredictions:
    """The result of spatial block cross-validation. Each field has shape (rows,)."""

    labels: Bools  # whether a target was detected, or whether a row is a false alarm and not a background cell
    probabilities: Floats  # the probability of a true label, by models that saw nothing of the row's block of seabed
    baseline_probabilities: Floats  # the share of true labels outside that block, by Laplace's rule

    def brier_score(self, predictions: Floats) -> float:
        """Return the Brier score, or mean squared error, of `chances` or of `constant`. Lower is better."""
        return float(np.mean((predictions - self.labels) ** 2))

    def reliability_bins(self) -> ReliabilityBins:
        """Sort the rows by their predictions into bins of equal size, and total each bin."""
        bin_count = int(np.clip(self.labels.sum() // _POSITIVES_PER_BIN, _FEWEST_BINS, _MOST_BINS))
        bins = np.array_split(np.argsort(self.probabilities, kind="stable"), bin_count)
        return ReliabilityBins(
            row_counts=np.array([len(rows) for rows in bins], float),
            expected_positives=np.array([self.probabilities[rows].sum() for rows in bins], float),
            observed_positives=np.array([self.labels[rows].sum() for rows in bins], float),
        )


@dataclass(frozen=True)
class RateFit:
    """A rate model, with the cross-validation that calibrated it."""

    model: RateModel
    held_out: HeldOutPredictions
    splits: list[Split]


@dataclass(frozen=True)
class DetectionFit:
    """The parts of a `SonarCalibration` that the targets give, and how well they did on held-out targets."""

    encoder: Encoder
    applicability: Applicability
    model: RateModel
    max_p_dc: float
    held_out: HeldOutPredictions


def make_examples(features: dict[str, Floats], labels: Bools, points: Floats) -> Examples:
    """Return rows to learn from, whose labels are all taken as true. `points` is (rows, 2), in metres."""
    return Examples(features, labels, points, np.full(len(labels), sample_kinds.OTHER, object), np.zeros(len(labels)))


def fit_detection(targets: Examples, seed: int, runner: Runner) -> DetectionFit:
    """Learn p_DC from targets whose labels say whether they were detected.

    p_DC is capped by Laplace's rule of succession at (n + 1) / (n + 2), where n targets were detected.
    Raises `UserError` if there are fewer than `FEWEST_TARGETS`.

    Examples
    --------
    If all of 30 targets are detected, nothing shows how p_DC varies, and it is at most 31 / 32:

    >>> from types import SimpleNamespace
    >>> runner = SimpleNamespace(check=lambda: None, run_all=lambda jobs: [job() for job in jobs])
    >>> points = 100.0 * np.argwhere(np.ones((5, 6)))
    >>> targets = make_examples({"depth": np.arange(30.0)}, np.ones(30, bool), points)
    >>> detection = fit_detection(targets, 0, runner)
    >>> detection.model.members, detection.max_p_dc
    ([], 0.96875)
    """
    if len(targets.labels) < FEWEST_TARGETS:
        raise UserError(
            "Calibration needs at least {fewest} targets on the mosaic, and there are {count}.",
            fewest=FEWEST_TARGETS,
            count=len(targets.labels),
        )
    encoder = Encoder.of(targets.features)
    rate = _fit_rate(encoder, targets, seed, runner)
    # A constant p_DC cannot allow for the seabed on which a few targets were missed. So it applies only to seabed like
    # that of the targets that were detected.
    is_high_constant = not rate.model.members and targets.labels.mean() > 0.5
    reference_rows = targets.labels if is_high_constant else targets.is_trainable
    importances = np.full(len(encoder.features), 1 / len(encoder.features))
    applicability = Applicability.of(encoder, targets.features, importances, rate.splits, reference_rows, seed)
    detected_count = int(targets.labels.sum())
    return DetectionFit(
        encoder=encoder,
        applicability=replace(applicability, limit=_APPLICABILITY_MARGIN * applicability.limit),
        model=rate.model,
        max_p_dc=(detected_count + 1) / (detected_count + 2),
        held_out=rate.held_out,
    )


def fit_false_alarms(encoder: Encoder, examples: Examples, searched_m2: float, seed: int, runner: Runner) -> RateFit:
    """Learn the density of false alarms by presence–background classification.

    The rows with true labels are the recorded false alarms. The others are background cells, drawn evenly from the
    `searched_m2` of seabed on which those were recorded. The odds of the classifier are then proportional to the
    density. They are scaled so that this seabed yields the number recorded, or half a false alarm if there were none.
    """
    rate = _fit_rate(encoder, examples, seed, runner)
    background = encoder.encode(examples[~examples.labels].features)
    mean_odds = np.exp(rate.model.logits(background)).mean()
    alarm_count = max(int(examples.labels.sum()), 0.5)
    intercept = rate.model.intercept + float(np.log(alarm_count / searched_m2 / mean_odds))
    return replace(rate, model=replace(rate.model, intercept=intercept))


def _fit_rate(encoder: Encoder, examples: Examples, seed: int, runner: Runner) -> RateFit:
    """Fit an ensemble to all the rows, and calibrate it on the scores of spatial block cross-validation."""
    matrix = encoder.encode(examples.features)
    labels = examples.labels
    # Blocks are sized by the positives, so without any they are sized by all the rows.
    splits = SpatialBlocks.of(examples if labels.any() else replace(examples, labels=~labels)).splits(examples)
    can_vary = len(splits) > 1 and int(min(labels.sum(), (~labels).sum())) >= _FEWEST_OUTCOMES
    kinds = _MEMBER_KINDS if can_vary else ()

    def fit_members(rows: Bools) -> list[Network]:
        fitted = (fit(kind, matrix[rows], labels[rows], examples.points[rows], seed, runner.check) for kind in kinds)
        return [member for member in fitted if isinstance(member, Network)]

    training_sets = [*(split.trained for split in splits), examples.is_trainable]
    *members_by_fold, final_members = runner.run_all([partial(fit_members, rows) for rows in training_sets])
    scores = np.zeros(len(labels))
    for split, members in zip(splits, members_by_fold, strict=True):
        scores[split.held_out] = _mean_score(members, matrix[split.held_out])
    held_out = _predict_held_out(scores, labels, splits, runner.check)
    slope, intercept = _platt_scaling(scores, labels, runner.check)
    return RateFit(RateModel(final_members, slope, intercept), held_out, splits)


def _predict_held_out(
    scores: Floats, labels: Bools, splits: list[Split], checkpoint: Callable[[], None]
) -> HeldOutPredictions:
    """Turn the out-of-fold scores of each fold into probabilities, with a line fitted to the other folds."""
    chances = np.zeros(len(labels))
    constant = np.zeros(len(labels))
    for split in splits:
        others = ~split.held_out
        slope, intercept = _platt_scaling(scores[others], labels[others], checkpoint)
        chances[split.held_out] = neural_network.sigmoid(slope * scores[split.held_out] + intercept)
        constant[split.held_out] = (labels[others].sum() + 1) / (others.sum() + 2)
    return HeldOutPredictions(labels, chances, constant)


def _mean_score(members: list[Network], matrix: Floats) -> Floats:
    """Return the mean of the members' logits for each row, or 0 if there are no members."""
    no_points = np.empty((0, 2))
    total = sum((member.logits(matrix, no_points) for member in members), np.zeros(len(matrix), np.float32))
    return total / max(len(members), 1)


def _platt_scaling(scores: Floats, labels: Bools, checkpoint: Callable[[], None]) -> tuple[float, float]:
    """Return the slope and intercept of a logistic regression of the labels on the scores. The slope is at least 0.

    As in Platt's method, the labels are drawn in from 0 and 1 by one imagined row of each outcome.
    """
    if not len(labels):
        return 0.0, 0.0
    positives = labels.sum()
    negatives = (~labels).sum()
    soft_labels = np.where(labels, (positives + 1) / (positives + 2), 1 / (negatives + 2))
    weights = np.full(len(labels), 1 / max(min(positives, negatives), 1))
    [[slope, intercept]] = neural_network.fit_logistic_regression(
        scores[:, None], soft_labels, weights, np.zeros((1, 1)), checkpoint, positive=True
    )
    return slope.item(), intercept.item()
