"""What an expert is taught from: rows whose nearness is measured with their own land, or their own hazards, unknown."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Bools, Floats
from ..learning.cross_validation import FOLDS, SpatialBlocks, Split
from ..learning.examples import Examples
from ..runner import Runner
from .nearness import Measures, Nearness
from .records import Records, clusters_of

#: The share of rows that are learnt with no records around, as far-off land has none.
_FAR_OFF = 0.2
_ADJOINING_GRAINS = 3
#: A cluster with more than this share of the positives keeps only some: their number grows as its square root.
_LARGE_CLUSTER = 0.004


@dataclass(frozen=True)
class CrossValidationData:
    splits: Sequence[Split]
    used: Bools  # the rows to learn from
    measures: Floats  # a row for each measure of nearness; there may be none
    shown: Bools  # the rows that are learnt with their measures
    distances_m: Floats | None  # to the nearest hazard that is left
    places: int  # how many separate places have hazards


def hold_out_blocks(
    examples: Examples, blocks: SpatialBlocks, records: Records | None, nearness: bool, seed: int, runner: Runner
) -> CrossValidationData:
    """As on land without records."""
    splits = blocks.splits(examples)
    learnt = examples.learnt
    shown = np.zeros(len(learnt), bool)
    shown[learnt] = np.random.default_rng(seed).random(learnt.sum()) >= _FAR_OFF
    places = len(np.unique(blocks.numbers[examples.labels]))
    lesson = CrossValidationData(splits, learnt, np.empty((0, len(learnt))), shown, None, places)
    if records is None:
        return lesson

    def view(split: Split) -> Records:
        hazards, land = (
            points[blocks.away_from(examples, split.held_out, points)] for points in (records.hazards, records.land)
        )
        return replace(records, hazards=hazards, land=land)

    distances_m, *measures = _out_of_fold(
        examples, splits, [partial(view, split) for split in splits], nearness, runner
    )
    return replace(
        lesson, distances_m=distances_m, measures=Measures(*measures).for_uncharted if nearness else lesson.measures
    )


def hide_clusters(
    examples: Examples, blocks: SpatialBlocks, records: Records, from_rows: bool, seed: int, runner: Runner
) -> CrossValidationData:
    """As among the records: each fold hides whole clusters of hazards, and a fifth of the negatives."""
    from scipy.spatial import KDTree

    labels = examples.labels
    learnt = examples.learnt
    # Samples trace their hazards thinly, so they are linked across longer gaps than outlines are.
    clusters = clusters_of(
        records.hazards, records.spacing_m / 2 if from_rows and records.presumed else records.grain_m
    )
    own = clusters[KDTree(records.hazards).query(examples.points[labels])[1]]
    sizes = np.bincount(own, minlength=clusters.max() + 1)
    rng = np.random.default_rng(seed)
    turns = np.empty(len(sizes), int)
    shuffled = rng.permutation(len(sizes))
    turns[shuffled[np.argsort(-sizes[shuffled], kind="stable")]] = np.arange(len(sizes)) % FOLDS
    used = learnt.copy()
    used[labels] = rng.random(len(own)) < np.sqrt(max(_LARGE_CLUSTER * len(own), 10) / sizes[own])
    folds = rng.integers(FOLDS, size=len(labels))
    folds[labels] = turns[own]

    def view(fold: int) -> Records:
        land = records.land if records.presumed else records.land[folds[learnt & ~labels] != fold]
        return replace(records, hazards=records.hazards[turns[clusters] != fold], land=land)

    splits = [Split(learnt & (folds != fold), folds == fold) for fold in np.unique(folds)]
    distances_m, *measures = _out_of_fold(
        examples, splits, [partial(view, fold) for fold in np.unique(folds)], True, runner
    )
    # A hidden cluster cannot lie right beside a known one, or it would be part of it. Rows there would teach that
    # such land is empty. They are left out, so it scores as the nearest land that is learnt from.
    telling = used & (distances_m > _ADJOINING_GRAINS * records.grain_m)
    used = telling if 0 < labels[telling].sum() < telling.sum() else used
    places = int(sizes.sum() ** 2 / (sizes**2).sum())
    # Around a hazard, its own rows are the only ones that never see it. A flexible model can learn that by heart, and
    # would be rewarded if it were tested close by. So models are still tested on blocks that they did not learn from.
    return CrossValidationData(
        blocks.splits(examples), used, Measures(*measures).for_charted, learnt, distances_m, places
    )


def _out_of_fold(
    examples: Examples, splits: Sequence[Split], views: Sequence[Callable[[], Records]], measure: bool, runner: Runner
) -> list[Floats]:
    """Each row's distance to a hazard, and perhaps its measures, in the records that are left when it is held out."""

    def look(view: Callable[[], Records], split: Split) -> tuple[Floats, ...]:
        nearness = Nearness(view())
        points = examples.points[split.held_out]
        runner.check()
        return nearness.distances_m(points), *(nearness.at(points) if measure else ())

    found = runner.run_all([partial(look, *pair) for pair in zip(views, splits, strict=True)])
    order = np.argsort(np.concatenate([np.flatnonzero(split.held_out) for split in splits]))
    return [np.concatenate(parts, axis=-1)[..., order] for parts in zip(*found, strict=True)]
