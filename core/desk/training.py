"""Training a model, and measuring it on land and hazards that it has not seen."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from ..arrays import Bools, Floats, Geometries, Ints
from ..learning import learners
from ..learning.applicability import Applicability
from ..learning.cross_validation import SpatialBlocks, Split
from ..learning.encoding import Encoder, RankScale
from ..learning.examples import Examples
from ..learning.learners import Learner
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import sigmoid
from ..learning.privacy import harmless_rows, rounded_encoder
from ..learning.trees import require_xgboost
from ..messages import UserError
from ..runner import Runner
from .cross_validation_data import CrossValidationData, hide_clusters, hold_out_blocks
from .ensemble import StackedEnsemble, StackingWeights, plain_nearness, with_measures
from .feature_spec import factor_of, is_regional
from .model import Model, Scorer, Validation
from .records import Records
from .skill import Ranking, Skill

_EXPLAINED_ROWS = 1500


@dataclass(frozen=True)
class Settings:
    kind: ModelKind = ModelKind.AUTOMATIC
    nearness: bool = True
    block_m: float | None = None
    seed: int = 1


def train(
    examples: Examples,
    settings: Settings,
    runner: Runner,
    hazards: Geometries | None = None,
    empty: Geometries | None = None,
) -> Model:
    """`hazards` traces the records more fully than the rows do, and `empty` is land that was surveyed in vain."""
    check_trainable(examples, settings.kind)
    labels = examples.labels
    learnt = examples.learnt
    encoder = Encoder.of(examples[learnt].features)
    storable = None  # a model that uses nearness holds the records themselves
    if not (settings.nearness and examples.placed):
        storable = harmless_rows(examples, settings.seed)
        encoder = rounded_encoder(encoder)
    matrix = encoder.encode(examples.features)
    blocks = SpatialBlocks.of(examples, settings.block_m)
    records = Records.of(examples) if examples.placed else None
    if records and hazards is not None:
        records = records.with_hazards(hazards)

    def skill(scores: Floats) -> Skill:
        runner.check()
        return Skill.of(Ranking.of(scores, examples), blocks.numbers)

    def of_nearness(lesson: CrossValidationData) -> Skill | None:
        return None if lesson.distances_m is None else skill(1 / (1 + lesson.distances_m))

    charted = hidden = hidden_nearness_only = None
    apart = hold_out_blocks(examples, blocks, records, settings.nearness, settings.seed, runner.part(0, 0.1))
    uncharted, logits, member_aucs = _fit_ensemble(
        examples,
        matrix,
        np.arange(matrix.shape[1]),
        settings.kind.members(),
        apart,
        settings,
        runner.part(0.1, 0.5),
        storable,
    )
    if records and settings.nearness:
        among = hide_clusters(examples, blocks, records, hazards is None, settings.seed, runner.part(0.5, 0.6))
        # Here the records tell which regions were mined. Regional features and trees would only learn them by heart.
        local = np.flatnonzero([not is_regional(encoder.names[owner]) for owner in encoder.owners])
        charted, hidden_logits, _ = _fit_ensemble(
            examples, matrix, local, settings.kind.members(trees=False), among, settings, runner.part(0.6, 0.95)
        )
        hidden = skill(sigmoid(hidden_logits))
        hidden_nearness_only = of_nearness(among)
        records = (records if empty is None else records.with_empty(empty)).normalised()

    scorer = Scorer(encoder, uncharted, charted, records if charted else None)
    importances, by_feature = _importances(scorer, matrix, examples, settings.seed)
    validation = Validation(
        blocks=skill(sigmoid(logits)),
        nearness_only=of_nearness(apart),
        hidden=hidden,
        hidden_nearness_only=hidden_nearness_only,
        member_aucs=member_aucs,
        block_m=blocks.side_m,
        gap_m=blocks.gap_m,
        hazard_places=apart.places,
        even_land=examples.covers_land_evenly or not (examples.kinds != "").any(),
        positives=int(labels.sum()),
        negatives=int((learnt & ~labels).sum()),
    )
    applicability = Applicability.of(
        encoder, examples.features, by_feature, apart.splits, learnt, settings.seed, storable
    )
    return Model(scorer, applicability, importances, validation, settings.kind, settings.seed)


def check_trainable(examples: Examples, kind: ModelKind) -> None:
    if kind.needs_xgboost:
        require_xgboost()
    positives = int(examples.labels.sum())
    negatives = int((examples.learnt & ~examples.labels).sum())
    if not positives or not negatives:
        raise UserError(
            "A model needs rows of both labels, but there are {positives} hazards and {negatives} others.",
            positives=positives,
            negatives=negatives,
        )
    if kind.needs_positions and not examples.placed:
        raise UserError("A graph network needs the position of every row.")
    if not examples.placed and (examples.groups is None or not examples.groups.any()):
        raise UserError(
            "Skill is measured on held-out land, so the table needs positions, or a group field with at least two "
            "groups."
        )


def _fit_ensemble(
    examples: Examples,
    matrix: Floats,
    columns: Ints,
    kinds: list[ModelKind],
    lesson: CrossValidationData,
    settings: Settings,
    runner: Runner,
    storable: Bools | None = None,
) -> tuple[StackedEnsemble, Floats, list[float]]:
    """An expert; each row's logit from members and weights that were kept from it; and each member's AUC on those."""
    labels = examples.labels
    points = examples.points
    measures = lesson.measures
    scales = [RankScale.of(str(number), row[lesson.used]) for number, row in enumerate(measures)]
    learning, testing = (
        np.ascontiguousarray(with_measures(matrix[:, columns], rows, scales))
        for rows in (measures * lesson.shown, measures)
    )
    logits = np.zeros((len(kinds), len(labels)))
    nearness = plain_nearness(measures)

    def fit(member: int, split: Split) -> Learner:
        held = split.held_out
        rows = split.trained & lesson.used
        kept = None if storable is None else storable[rows]
        learner = learners.fit(
            kinds[member], learning[rows], labels[rows], points[rows], settings.seed, runner.check, kept
        )
        if held.any():
            logits[member, held] = learner.logits(testing[held], points[held])
        return learner

    def weigh(split: Split) -> StackingWeights:
        rows = split.trained & lesson.used
        if len(kinds) == 1 and not len(measures):  # a published model, as published
            return StackingWeights(np.ones(1))
        return StackingWeights.fit(logits[:, rows], nearness[rows], labels[rows], lesson.places, runner.check)

    whole = Split(lesson.used, np.zeros(len(labels), bool))
    jobs = [partial(fit, member, split) for split in (whole, *lesson.splits) for member in range(len(kinds))]
    members = runner.run_all(jobs)[: len(kinds)]
    blended = np.zeros(len(labels))
    if any(len(np.unique(labels[split.trained & lesson.used])) < 2 for split in lesson.splits):
        # Some fold had only one class to learn from. Its blank logits, beside the others', would pass for skill.
        logits[:] = 0
        nearness = np.zeros(len(labels))
    for split in lesson.splits:
        blended[split.held_out] = weigh(split).blend(logits[:, split.held_out], nearness[split.held_out])
    aucs = [Ranking.of(row, examples).auc() for row in logits]
    return StackedEnsemble(kinds, columns, scales, members, weigh(whole)), blended, aucs


def _importances(scorer: Scorer, matrix: Floats, examples: Examples, seed: int) -> tuple[Floats, Floats]:
    """Each factor's share of the mean effect on the logit, and each feature's share among the features."""
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(examples.learnt))[:_EXPLAINED_ROWS]
    effects = scorer.effects(matrix[rows], examples.points[rows])
    sizes = np.abs(effects).mean(axis=1) + 1e-9
    factors = np.array([scorer.factors.index(factor_of(name)) for name in scorer.encoder.names])
    by_feature = sizes[factors] / np.bincount(factors)[factors]
    return sizes / sizes.sum(), by_feature / by_feature.sum()
