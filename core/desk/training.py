"""Training a model, and measuring it on land and hazards that it has not seen."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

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
from ..learning.privacy import rounded_encoder, storable_rows
from ..learning.trees import require_xgboost
from ..messages import UserError
from ..runner import Runner
from .cross_validation_data import CrossValidationData, hide_clusters, hold_out_blocks
from .ensemble import StackedEnsemble, StackingWeights, append_nearness, plain_nearness
from .feature_spec import factor_of, is_regional
from .model import Model, Scorer, Validation
from .records import Records
from .skill import Ranking, Skill

#: Importances are averaged over at most this many rows.
_EXPLAINED_ROWS = 1500


@dataclass(frozen=True)
class TrainingSettings:
    """What the user chooses about training."""

    kind: ModelKind = ModelKind.AUTOMATIC
    nearness: bool = True  # whether the model may use nearness to the records, and so holds their positions
    block_m: float | None = None  # the side of the held-out blocks; None to choose one from the data
    seed: int = 1


def train(
    examples: Examples,
    settings: TrainingSettings,
    runner: Runner,
    hazards: Geometries | None = None,
    surveyed_empty: Geometries | None = None,
) -> Model:
    """Train a stacked ensemble, and measure its skill by spatial block cross-validation.

    A model that uses nearness gets a second ensemble for land among the records, which is trained to find hazards that
    were hidden from it.

    Parameters
    ----------
    hazards
        Geometries in the plane of the examples, which trace the records more fully than the positive rows do.
    surveyed_empty
        Polygons in that plane where a survey found nothing.

    Raises
    ------
    UserError
        If `check_trainable` does, or if no feature varies.
    """
    check_trainable(examples, settings.kind)
    encoder = Encoder.of(examples[examples.is_trainable].features)
    # A model that uses nearness holds the records themselves. Any other must not give their positions away.
    storable = None
    if not (settings.nearness and examples.has_positions):
        storable = storable_rows(examples, settings.seed)
        encoder = rounded_encoder(encoder)
    matrix = encoder.encode(examples.features)
    blocks = SpatialBlocks.of(examples, settings.block_m)
    records = Records.of(examples) if examples.has_positions else None
    if records and hazards is not None:
        records = records.with_hazards(hazards)

    def skill_of(scores: Floats) -> Skill:
        runner.check()
        return Skill.of(Ranking.of(scores, examples), blocks.numbers)

    def skill_of_distance(data: CrossValidationData) -> Skill | None:
        return None if data.distances_m is None else skill_of(1 / (1 + data.distances_m))

    block_data = hold_out_blocks(examples, blocks, records, settings.nearness, settings.seed, runner.part(0, 0.1))
    all_columns = np.arange(matrix.shape[1])
    kinds = settings.kind.members()
    uncharted = _fit_ensemble(
        examples, matrix, all_columns, kinds, block_data, settings.seed, runner.part(0.1, 0.5), storable
    )

    scorer = Scorer(encoder, uncharted.ensemble, charted=None, records=None)
    hidden_skill = None
    hidden_distance_skill = None
    if records and settings.nearness:
        cluster_data = hide_clusters(examples, blocks, records, hazards is None, settings.seed, runner.part(0.5, 0.6))
        # Here the records tell which regions were mined. Regional features and trees would only learn them by heart.
        local_columns = np.flatnonzero([not is_regional(encoder.names[owner]) for owner in encoder.feature_of_column])
        kinds = settings.kind.members(trees=False)
        charted = _fit_ensemble(
            examples, matrix, local_columns, kinds, cluster_data, settings.seed, runner.part(0.6, 0.95)
        )
        hidden_skill = skill_of(sigmoid(charted.held_out_logits))
        hidden_distance_skill = skill_of_distance(cluster_data)
        if surveyed_empty is not None:
            records = records.with_surveyed_land(surveyed_empty)
        scorer = Scorer(encoder, uncharted.ensemble, charted.ensemble, records.with_density_norms())

    factor_importances, feature_importances = _importances(scorer, matrix, examples, settings.seed)
    validation = Validation(
        blocks=skill_of(sigmoid(uncharted.held_out_logits)),
        nearness_only=skill_of_distance(block_data),
        hidden=hidden_skill,
        hidden_nearness_only=hidden_distance_skill,
        member_aucs=uncharted.member_aucs,
        block_m=blocks.side_m,
        gap_m=blocks.gap_m,
        hazard_places=block_data.hazard_places,
        even_land=examples.covers_land_evenly or not examples.has_sampled_rows,
        positives=int(examples.labels.sum()),
        negatives=int((examples.is_trainable & ~examples.labels).sum()),
    )
    applicability = Applicability.of(
        encoder,
        examples.features,
        feature_importances,
        block_data.splits,
        examples.is_trainable,
        settings.seed,
        storable,
    )
    return Model(scorer, applicability, factor_importances, validation, settings.kind, settings.seed)


def check_trainable(examples: Examples, kind: ModelKind) -> None:
    """Raise `UserError` if a label never occurs, if no land can be held out, or if this kind cannot be fitted."""
    if kind.needs_xgboost:
        require_xgboost()
    positives = int(examples.labels.sum())
    negatives = int((examples.is_trainable & ~examples.labels).sum())
    if not positives or not negatives:
        raise UserError(
            "A model needs rows of both labels, but there are {positives} hazards and {negatives} others.",
            positives=positives,
            negatives=negatives,
        )
    if kind.needs_positions and not examples.has_positions:
        raise UserError("A graph network needs the position of every row.")
    if not examples.has_positions and (examples.groups is None or not examples.groups.any()):
        raise UserError(
            "Skill is measured on held-out land, so the table needs positions, or a group field with at least two "
            "groups."
        )


class _FittedEnsemble(NamedTuple):
    ensemble: StackedEnsemble  # fitted to all the training rows
    held_out_logits: Floats  # (n,): each row's logit, from the members and weights that were fitted without its fold
    member_aucs: list[float]  # of each member's own out-of-fold logits


def _fit_ensemble(
    examples: Examples,
    matrix: Floats,
    columns: Ints,
    kinds: list[ModelKind],
    data: CrossValidationData,
    seed: int,
    runner: Runner,
    storable: Bools | None = None,
) -> _FittedEnsemble:
    """Fit each kind of model to every fold and to all rows, and stack them by their out-of-fold logits.

    The members see these `columns` of the encoded `matrix`. With `storable`, they keep exact values only of those rows.
    """
    labels = examples.labels
    points = examples.points
    scales = [RankScale.of(str(number), row[data.training_rows]) for number, row in enumerate(data.nearness)]
    training_nearness = data.nearness * data.trained_with_nearness
    training_matrix = np.ascontiguousarray(append_nearness(matrix[:, columns], training_nearness, scales))
    test_matrix = np.ascontiguousarray(append_nearness(matrix[:, columns], data.nearness, scales))
    member_logits = np.zeros((len(kinds), len(labels)))
    nearness = plain_nearness(data.nearness)

    def fit_member(member: int, split: Split) -> Learner:
        """Fit one member, and fill in its logits for the held-out rows."""
        rows = split.trained & data.training_rows
        storable_rows = None if storable is None else storable[rows]
        learner = learners.fit(
            kinds[member], training_matrix[rows], labels[rows], points[rows], seed, runner.check, storable_rows
        )
        if split.held_out.any():
            member_logits[member, split.held_out] = learner.logits(test_matrix[split.held_out], points[split.held_out])
        return learner

    def fit_weights(split: Split) -> StackingWeights:
        if len(kinds) == 1 and not len(data.nearness):  # a published model, as published
            return StackingWeights(np.ones(1))
        rows = split.trained & data.training_rows
        return StackingWeights.fit(
            member_logits[:, rows], nearness[rows], labels[rows], data.hazard_places, runner.check
        )

    all_rows = Split(data.training_rows, np.zeros(len(labels), bool))
    jobs = [partial(fit_member, member, split) for split in (all_rows, *data.splits) for member in range(len(kinds))]
    members = runner.run_all(jobs)[: len(kinds)]
    if any(len(np.unique(labels[split.trained & data.training_rows])) < 2 for split in data.splits):
        # Some fold had only one class to learn from. Its blank logits, beside the others', would pass for skill.
        member_logits[:] = 0
        nearness = np.zeros(len(labels))
    held_out_logits = np.zeros(len(labels))
    for split in data.splits:
        held_out = split.held_out
        held_out_logits[held_out] = fit_weights(split).blend(member_logits[:, held_out], nearness[held_out])
    member_aucs = [Ranking.of(logits, examples).auc() for logits in member_logits]
    ensemble = StackedEnsemble(kinds, columns, scales, members, fit_weights(all_rows))
    return _FittedEnsemble(ensemble, held_out_logits, member_aucs)


def _importances(scorer: Scorer, matrix: Floats, examples: Examples, seed: int) -> tuple[Floats, Floats]:
    """Return each factor's share of the mean absolute effect on the logit, and each feature's share.

    A factor's effect is divided equally among its features. The records are a factor, but no feature.
    """
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(examples.is_trainable))[:_EXPLAINED_ROWS]
    effects = scorer.effects(matrix[rows], examples.points[rows])
    mean_effects = np.abs(effects).mean(axis=1) + 1e-9
    factor_of_feature = np.array([scorer.factors.index(factor_of(name)) for name in scorer.encoder.names])
    by_feature = mean_effects[factor_of_feature] / np.bincount(factor_of_feature)[factor_of_feature]
    return mean_effects / mean_effects.sum(), by_feature / by_feature.sum()
