"""The published experiments: every way of sampling, model and set of features, tested on rows kept from training."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning import learners
from ..learning.cross_validation import SpatialBlocks, Split, random_split
from ..learning.encoding import Encoder
from ..learning.examples import Examples
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import sigmoid
from ..learning.trees import xgboost
from ..runner import Runner
from .feature_spec import is_context
from .skill import Ranking, Skill
from .training import Settings


@dataclass(frozen=True)
class Holdout:
    """One way to hold rows out, and the sets of rows that are then scored, by name."""

    name: str
    splits: Sequence[Split]
    tests: Mapping[str, Ints]


@dataclass(frozen=True)
class Result:
    trained_on: str
    kind: ModelKind
    features: str
    holdout: str
    tested_on: str
    rows: int
    auc: float
    accuracy: float
    macro_f1: float
    land_to_survey: float | None  # only where the rows cover the land evenly
    roc: Floats


def compare(
    pool: Examples,
    trainings: Mapping[str, Ints],
    kinds: Sequence[ModelKind],
    feature_sets: Mapping[str, Sequence[str]],
    holdouts: Sequence[Holdout],
    seed: int,
    runner: Runner,
) -> list[Result]:
    """`trainings` names the sets of the pool's rows to learn from."""
    matrices = {name: _encoded(pool, names) for name, names in feature_sets.items()}

    def experiment(trained_on: str, kind: ModelKind, features: str, holdout: Holdout) -> list[Result]:
        offered = np.isin(np.arange(len(pool.labels)), trainings[trained_on])
        splits = [Split(trained & offered, held_out) for trained, held_out in holdout.splits]
        scores = np.full(len(pool.labels), np.nan)
        for split in splits:
            scores[split.held_out] = _held_out_scores(pool, matrices[features], [kind], split, seed, runner)
        results = []
        for tested_on, rows in holdout.tests.items():
            rows = rows[np.isfinite(scores[rows])]
            tested = Examples({}, pool.labels[rows], pool.points[rows], pool.kinds[rows], pool.areas_km2[rows])
            if 0 < tested.labels.sum() < len(rows):
                ranking = Ranking.of(scores[rows], tested)
                land = ranking.land_to_survey() if tested.covers_land_evenly else None
                figures = (ranking.auc(), *ranking.accuracy_and_f1(), land, ranking.roc())
                results.append(Result(trained_on, kind, features, holdout.name, tested_on, len(rows), *figures))
        return results

    jobs = [partial(experiment, *choice) for choice in product(trainings, kinds, feature_sets, holdouts)]
    return [result for results in runner.run_all(jobs) for result in results]


@dataclass(frozen=True)
class Baselines:
    """What a model's report sets it against, apart from nearness alone."""

    published_kind: ModelKind
    published: Skill | None  # on the same held-out land
    random_split: Ranking | None  # of the model's own members, without nearness


def baselines(examples: Examples, published: Examples, settings: Settings, runner: Runner) -> Baselines:
    """The published recipe learns from the rows of `published`, with no features of the surroundings."""
    kind = settings.kind
    seed = settings.seed
    blocks = SpatialBlocks.of(examples, settings.block_m)
    forest = ModelKind.FOREST if xgboost() else ModelKind.FEED_FORWARD
    names = [name for name in Encoder.of(examples.features).names if not is_context(name)]
    apart = blocks.splits(examples)
    at_random = random_split(examples, seed)

    def fitted(split: Split) -> Floats:
        rows = split.trained if published is examples else blocks.away_from(examples, split.held_out, published.points)
        learner = learners.fit(
            forest, learning[rows], published.labels[rows], published.points[rows], seed, runner.check
        )
        return sigmoid(learner.logits(testing[split.held_out], examples.points[split.held_out]))

    jobs = [
        partial(
            _held_out_scores,
            examples,
            _encoded(examples, list(examples.features)),
            kind.members(),
            at_random,
            seed,
            runner,
        )
    ]
    if names:
        encoder = Encoder.of({name: examples.features[name] for name in names})
        learning = encoder.encode(published.features)
        testing = encoder.encode(examples.features)
        jobs += [partial(fitted, split) for split in apart]
    flattered, *found = runner.run_all(jobs)
    scores = np.zeros(len(examples.labels))
    tested = examples[at_random.held_out]
    for split, some in zip(apart, found, strict=False):
        scores[split.held_out] = some
    return Baselines(
        forest,
        Skill.of(Ranking.of(scores, examples), blocks.numbers) if names else None,
        Ranking.of(flattered, tested) if 0 < tested.labels.mean() < 1 else None,
    )


def _encoded(examples: Examples, names: Sequence[str]) -> Floats:
    features = {name: examples.features[name] for name in names}
    return np.ascontiguousarray(Encoder.of(features).encode(features))


def _held_out_scores(
    examples: Examples, matrix: Floats, kinds: Sequence[ModelKind], split: Split, seed: int, runner: Runner
) -> Floats:
    rows: Bools = split.trained
    fitted = (
        learners.fit(kind, matrix[rows], examples.labels[rows], examples.points[rows], seed, runner.check)
        for kind in kinds
    )
    return sigmoid(
        np.mean([learner.logits(matrix[split.held_out], examples.points[split.held_out]) for learner in fitted], axis=0)
    )
