"""Training a model, and measuring it on land and hazards that it has not seen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Bools, Floats, Geometries
from ..messages import UserError
from ..runner import Runner
from . import learners
from .applicability import Applicability
from .encoding import Encoder, Scale
from .examples import FOLDS, Blocks, Examples, Split
from .expert import Expert, Weights, plain_nearness, with_measures
from .learners import Kind, Learner
from .model import Model, Scorer, Validation
from .nearness import Measures, Nearness, Records, clusters_of
from .network import sigmoid
from .recipe import factor_of
from .skill import Ranking, Skill
from .trees import require_xgboost

#: The share of rows from which the uncharted expert learns with no records around, as far-off land has none.
_FAR_OFF = 0.2
_ADJOINING_GRAINS = 3
_EXPLAINED_ROWS = 1500


@dataclass(frozen=True)
class Settings:
    kind: Kind = Kind.AUTOMATIC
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
    labels, learnt = examples.labels, examples.learnt
    encoder = Encoder.of(examples[learnt].features)
    matrix, blocks = encoder.encode(examples.features), Blocks.of(examples, settings.block_m)
    apart, places = blocks.splits(examples), len(np.unique(blocks.numbers[labels]))
    teach = partial(_teach, examples, matrix, settings)

    def skill(scores: Floats) -> Skill:
        runner.check()
        return Skill.of(Ranking.of(scores, examples), blocks.numbers)

    records = nearness_only = charted = hidden = hidden_nearness_only = None
    inputs = np.empty((0, len(labels)))
    if examples.placed:
        records = Records.of(examples) if hazards is None else Records.of(examples).with_hazards(hazards)
        views = [partial(_without_blocks, records, blocks, examples, split) for split in apart]
        measures, distances_m = _out_of_fold(examples, apart, views, settings.nearness, runner.part(0, 0.1))
        nearness_only = skill(1 / (1 + distances_m))
        inputs = measures.for_uncharted if measures else inputs
    if records and settings.nearness:
        among, remaining, clusters = _hiding_clusters(records, examples, hazards is None, settings.seed)
        measures, distances_m = _out_of_fold(examples, among, remaining, True, runner.part(0.1, 0.2))
        # A hidden cluster cannot lie right beside a known one, or it would be part of it. Rows there would teach that
        # such land is empty, so they are left out, and it scores as the nearest land that is learnt from.
        telling = learnt & (distances_m > _ADJOINING_GRAINS * records.grain_m)
        inputs_among = measures.for_charted if measures else inputs
        charted, logits, _ = teach(among, telling, inputs_among, 0, clusters, runner.part(0.2, 0.55))
        hidden, hidden_nearness_only = skill(sigmoid(logits)), skill(1 / (1 + distances_m))
        records = records if empty is None else records.with_empty(empty)
    uncharted, logits, member_aucs = teach(apart, learnt, inputs, _FAR_OFF, places, runner.part(0.55, 0.9))

    scorer = Scorer(encoder, settings.kind.members(), uncharted, charted, records if charted else None)
    importances, by_feature = _importances(scorer, matrix, examples, settings.seed)
    validation = Validation(
        blocks=skill(sigmoid(logits)),
        nearness_only=nearness_only,
        hidden=hidden,
        hidden_nearness_only=hidden_nearness_only,
        member_aucs=member_aucs,
        block_m=blocks.side_m,
        gap_m=blocks.gap_m,
        hazard_places=places,
        even_land=examples.covers_land_evenly or not (examples.kinds != "").any(),
        positives=int(labels.sum()),
        negatives=int((learnt & ~labels).sum()),
    )
    applicability = Applicability.of(encoder, examples.features, by_feature, apart, learnt, settings.seed)
    return Model(scorer, applicability, importances, validation, settings.kind, settings.seed)


def check_trainable(examples: Examples, kind: Kind) -> None:
    if kind.needs_xgboost:
        require_xgboost()
    positives, negatives = int(examples.labels.sum()), int((examples.learnt & ~examples.labels).sum())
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


def _teach(
    examples: Examples,
    matrix: Floats,
    settings: Settings,
    splits: Sequence[Split],
    used: Bools,
    measures: Floats,
    far_off: float,
    places: int,
    runner: Runner,
) -> tuple[Expert, Floats, list[float]]:
    """An expert; each row's logit from members and weights that were kept from it; and each member's AUC on those."""
    kinds, labels, points = settings.kind.members(), examples.labels, examples.points
    used = used if labels[used].any() and not labels[used].all() else examples.learnt
    splits = [Split(trained & used, held_out) for trained, held_out in splits]
    scales = [Scale.of(str(number), row[used]) for number, row in enumerate(measures)]
    shown = np.zeros(len(labels), bool)
    shown[examples.learnt] = np.random.default_rng(settings.seed).random(examples.learnt.sum()) >= far_off
    learning, testing = (
        np.ascontiguousarray(with_measures(matrix, rows, scales)) for rows in (measures * shown, measures)
    )
    logits, nearness = np.zeros((len(kinds), len(labels))), plain_nearness(measures)

    def fit(member: int, split: Split) -> Learner:
        rows, held = split
        learner = learners.fit(kinds[member], learning[rows], labels[rows], points[rows], settings.seed, runner.check)
        if held.any():
            logits[member, held] = learner.logits(testing[held], points[held])
        return learner

    def weigh(split: Split) -> Weights:
        rows = split.trained
        if len(kinds) == 1 and not len(measures):  # a published model, as published
            return Weights(np.ones(1))
        return Weights.fit(logits[:, rows], nearness[rows], labels[rows], places, runner.check)

    whole = Split(used, np.zeros(len(labels), bool))
    jobs = [partial(fit, member, split) for split in (whole, *splits) for member in range(len(kinds))]
    members, blended = runner.run_all(jobs)[: len(kinds)], np.zeros(len(labels))
    for split in splits:
        blended[split.held_out] = weigh(split).blend(logits[:, split.held_out], nearness[split.held_out])
    return Expert(scales, members, weigh(whole)), blended, [Ranking.of(row, examples).auc() for row in logits]


def _out_of_fold(
    examples: Examples, splits: Sequence[Split], views: Sequence[Callable[[], Records]], measure: bool, runner: Runner
) -> tuple[Measures | None, Floats]:
    """Each row's measures and distance to a hazard, in the records that remain when its fold is held out."""

    def look(view: Callable[[], Records], split: Split) -> tuple[Floats, ...]:
        nearness, points = Nearness(view()), examples.points[split.held_out]
        return nearness.distances_m(points), *(nearness.at(points) if measure else ())

    found = runner.run_all([partial(look, *pair) for pair in zip(views, splits, strict=True)])
    order = np.argsort(np.concatenate([np.flatnonzero(split.held_out) for split in splits]))
    distances_m, *measures = (np.concatenate(parts, axis=-1)[..., order] for parts in zip(*found, strict=True))
    return Measures(*measures) if measure else None, distances_m


def _without_blocks(records: Records, blocks: Blocks, examples: Examples, split: Split) -> Records:
    hazards, land = (
        points[blocks.away_from(examples, split.held_out, points)] for points in (records.hazards, records.land)
    )
    return replace(records, hazards=hazards, land=land)


def _hiding_clusters(
    records: Records, examples: Examples, from_rows: bool, seed: int
) -> tuple[list[Split], list[Callable[[], Records]], int]:
    """Folds that each hide whole clusters of hazards, and some negatives; the records that each leaves; and how many
    clusters there are in effect.
    """
    from scipy.spatial import KDTree

    labels, learnt = examples.labels, examples.learnt
    # Samples trace their hazards thinly, so they are linked across longer gaps than outlines are.
    clusters = clusters_of(
        records.hazards, records.spacing_m / 2 if from_rows and records.presumed else records.grain_m
    )
    own = clusters[KDTree(records.hazards).query(examples.points[labels])[1]]
    sizes = np.bincount(own, minlength=clusters.max() + 1)
    turns, shuffled = np.empty(len(sizes), int), np.random.default_rng(seed).permutation(len(sizes))
    turns[shuffled[np.argsort(-sizes[shuffled], kind="stable")]] = np.arange(len(sizes)) % FOLDS
    folds = np.random.default_rng(seed).integers(FOLDS, size=len(labels))
    folds[labels] = turns[own]

    def view(fold: int) -> Records:
        land = records.land if records.presumed else records.land[folds[learnt & ~labels] != fold]
        return replace(records, hazards=records.hazards[turns[clusters] != fold], land=land)

    splits = [Split(learnt & (folds != fold), folds == fold) for fold in np.unique(folds)]
    return splits, [partial(view, fold) for fold in np.unique(folds)], int(sizes.sum() ** 2 / (sizes**2).sum())


def _importances(scorer: Scorer, matrix: Floats, examples: Examples, seed: int) -> tuple[Floats, Floats]:
    """Each factor's share of the mean effect on the logit, and each feature's share among the features."""
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(examples.learnt))[:_EXPLAINED_ROWS]
    effects = scorer.effects(matrix[rows], examples.points[rows])
    sizes = np.abs(effects).mean(axis=1) + 1e-9
    factors = np.array([scorer.factors.index(factor_of(name)) for name in scorer.encoder.names])
    by_feature = sizes[factors] / np.bincount(factors)[factors]
    return sizes / sizes.sum(), by_feature / by_feature.sum()
