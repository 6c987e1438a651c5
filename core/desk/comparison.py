"""The experiments of Desk-AId (arXiv 2405.09444): every way of sampling, kind of model and set of features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from ..arrays import Floats, Ints
from ..learning import learners
from ..learning.cross_validation import SpatialBlocks, Split, random_split
from ..learning.encoding import Encoder
from ..learning.examples import Examples
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import sigmoid
from ..learning.trees import xgboost
from ..runner import Runner
from .feature_spec import describes_surroundings
from .skill import Ranking, Skill
from .training import TrainingSettings


@dataclass(frozen=True)
class Holdout:
    """One way to keep rows out of training, such as spatial blocks or a random split."""

    name: str
    splits: Sequence[Split]
    #: By name, the rows of the pool that skill is measured on, as far as they are held out.
    test_sets: Mapping[str, Ints]


@dataclass(frozen=True)
class ExperimentResult:
    """The skill of one model on one test set. See `Ranking` for the figures."""

    trained_on: str  # the name of the training set
    kind: ModelKind
    features: str  # the name of the set of features
    holdout: str  # the name of the `Holdout`
    tested_on: str  # the name of the test set
    rows: int  # how many were tested
    auc: float
    accuracy: float
    macro_f1: float
    land_to_survey: float | None  # None unless the tested rows cover the land evenly
    roc: Floats  # (101,)


def cross_validate_all(
    pool: Examples,
    training_sets: Mapping[str, Ints],
    kinds: Sequence[ModelKind],
    feature_sets: Mapping[str, Sequence[str]],
    holdouts: Sequence[Holdout],
    seed: int,
    runner: Runner,
) -> list[ExperimentResult]:
    """Cross-validate every combination of training set, kind of model, set of features and holdout.

    `training_sets` gives, by name, the indices of the pool's rows to learn from, and `feature_sets` the names of the
    features to use. There is one result for each combination and test set, unless its held-out rows lack one of the
    labels.
    """
    matrices = {name: _encode_features(pool, names) for name, names in feature_sets.items()}

    def run_experiment(trained_on: str, kind: ModelKind, features: str, holdout: Holdout) -> list[ExperimentResult]:
        in_training_set = np.isin(np.arange(len(pool.labels)), training_sets[trained_on])
        scores = np.full(len(pool.labels), np.nan)
        for trained, held_out in holdout.splits:
            split = Split(trained & in_training_set, held_out)
            scores[held_out] = _held_out_scores(pool, matrices[features], [kind], split, seed, runner)
        results = []
        for tested_on, test_rows in holdout.test_sets.items():
            rows = test_rows[np.isfinite(scores[test_rows])]
            tested = Examples({}, pool.labels[rows], pool.points[rows], pool.kinds[rows], pool.areas_km2[rows])
            if not 0 < tested.labels.sum() < len(rows):
                continue
            ranking = Ranking.of(scores[rows], tested)
            accuracy, macro_f1 = ranking.accuracy_and_f1()
            results.append(
                ExperimentResult(
                    trained_on,
                    kind,
                    features,
                    holdout.name,
                    tested_on,
                    rows=len(rows),
                    auc=ranking.auc(),
                    accuracy=accuracy,
                    macro_f1=macro_f1,
                    land_to_survey=ranking.land_to_survey() if tested.covers_land_evenly else None,
                    roc=ranking.roc(),
                )
            )
        return results

    jobs = [partial(run_experiment, *choice) for choice in product(training_sets, kinds, feature_sets, holdouts)]
    return [result for results in runner.run_all(jobs) for result in results]


@dataclass(frozen=True)
class Baselines:
    """The simpler methods that a model's report compares it with, apart from nearness alone."""

    published_kind: ModelKind  # a random forest, or a feed-forward network if XGBoost is not installed
    published: Skill | None  # of the published method, on the same held-out blocks; None if it has no feature to use
    random_split: Ranking | None  # of the model's own kinds on a random split, without nearness; None with one label


def fit_baselines(examples: Examples, published: Examples, settings: TrainingSettings, runner: Runner) -> Baselines:
    """Measure the published method on the model's held-out blocks, and the model's own kinds on a random split.

    The published method learns from the rows of `published`, which may be `examples` itself, and uses no features of
    the surroundings. Both are tested on `examples`.
    """
    seed = settings.seed
    blocks = SpatialBlocks.of(examples, settings.block_m)
    published_kind = ModelKind.FOREST if xgboost() else ModelKind.FEED_FORWARD
    local_names = [name for name in Encoder.of(examples.features).names if not describes_surroundings(name)]
    block_splits = blocks.splits(examples)
    shuffled_split = random_split(examples, seed)

    def published_scores(split: Split) -> Floats:
        rows = split.trained if published is examples else blocks.beyond_gap(examples, split.held_out, published.points)
        learner = learners.fit(
            published_kind, training_matrix[rows], published.labels[rows], published.points[rows], seed, runner.check
        )
        return sigmoid(learner.logits(test_matrix[split.held_out], examples.points[split.held_out]))

    full_matrix = _encode_features(examples, list(examples.features))
    jobs = [partial(_held_out_scores, examples, full_matrix, settings.kind.members(), shuffled_split, seed, runner)]
    if local_names:
        encoder = Encoder.of({name: examples.features[name] for name in local_names})
        training_matrix = encoder.encode(published.features)
        test_matrix = encoder.encode(examples.features)
        jobs += [partial(published_scores, split) for split in block_splits]
    shuffled_scores, *fold_scores = runner.run_all(jobs)

    published_skill = None
    if local_names:
        scores = np.zeros(len(examples.labels))
        for split, held_out_scores in zip(block_splits, fold_scores, strict=True):
            scores[split.held_out] = held_out_scores
        published_skill = Skill.of(Ranking.of(scores, examples), blocks.numbers)
    tested = examples[shuffled_split.held_out]
    shuffled_ranking = Ranking.of(shuffled_scores, tested) if 0 < tested.labels.mean() < 1 else None
    return Baselines(published_kind, published_skill, shuffled_ranking)


def _encode_features(examples: Examples, names: Sequence[str]) -> Floats:
    """Return the (rows, columns) matrix of these features."""
    features = {name: examples.features[name] for name in names}
    return np.ascontiguousarray(Encoder.of(features).encode(features))


def _held_out_scores(
    examples: Examples, matrix: Floats, kinds: Sequence[ModelKind], split: Split, seed: int, runner: Runner
) -> Floats:
    """Fit each kind of model to a split's training rows, and score its held-out rows by the mean of the logits."""
    trained, held_out = split
    logits = []
    for kind in kinds:
        learner = learners.fit(
            kind, matrix[trained], examples.labels[trained], examples.points[trained], seed, runner.check
        )
        logits.append(learner.logits(matrix[held_out], examples.points[held_out]))
    return sigmoid(np.mean(logits, axis=0))
