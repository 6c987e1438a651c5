"""The folds and the nearness features that an ensemble is trained on.

A positive row lies in a recorded hazard, so its plain distance to one would give its label away. Nearness is therefore
recomputed for each fold, with some of the records hidden. A model has two ensembles, and each needs others hidden:

- The ensemble for uncharted land, where no records were kept, must work without any records nearby. `hold_out_blocks`
  hides all the records in whole blocks of land.
- The ensemble for charted land must find unrecorded hazards among recorded ones. `hide_clusters` hides single clusters
  of hazards, and leaves their neighbours in view.

Both ensembles are then tested on the same spatial blocks.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..learning.cross_validation import FOLDS, SpatialBlocks, Split
from ..learning.examples import Examples
from ..runner import Runner
from .nearness import NearnessFeatures, NearnessIndex
from .records import Records, cluster_points

#: The share of rows that are trained on with no records around, as far-off land has none.
_FAR_OFF_SHARE = 0.2
#: Rows within this many grains of a hazard that is not hidden are left out. A grain is `Records.grain_m`, the distance
#: between the points that trace a hazard.
_ADJOINING_GRAINS = 3
#: Large clusters are thinned, so that a few large minefields do not outweigh the many small ones. The threshold is this
#: share of all positives. A cluster above it keeps about √(threshold × size) of its rows.
_LARGE_CLUSTER_SHARE = 0.004
#: A cluster with no more positives than this keeps them all.
_SMALL_CLUSTER_ROWS = 10


@dataclass(frozen=True)
class CrossValidationData:
    """Folds over n rows, and each row's nearness features, measured while its own block or cluster was hidden."""

    splits: Sequence[Split]
    training_rows: Bools  # (n,): the rows to learn from
    nearness: Floats  # (features, n); there may be no features
    trained_with_nearness: Bools  # (n,): true where training sees a row's nearness, false where it sees zeros
    distances_m: Floats | None  # (n,): to the nearest hazard that was not held out; None without records
    #: The number of blocks with hazards, or the effective number of clusters. The more, the less the stacking weights
    #: are shrunk.
    hazard_places: int


def hold_out_blocks(
    examples: Examples, blocks: SpatialBlocks, records: Records | None, use_nearness: bool, seed: int, runner: Runner
) -> CrossValidationData:
    """Prepare spatial block cross-validation, which imitates land where no records were kept.

    Each fold's nearness is measured without the records in its blocks, or in the gap around them. Without
    `use_nearness` only the distances are measured, as a baseline.
    """
    splits = blocks.splits(examples)
    training_rows = examples.is_trainable
    trained_with_nearness = np.zeros(len(training_rows), bool)
    trained_with_nearness[training_rows] = np.random.default_rng(seed).random(training_rows.sum()) >= _FAR_OFF_SHARE
    hazard_blocks = len(np.unique(blocks.numbers[examples.labels]))
    no_features = np.empty((0, len(training_rows)))
    if records is None:
        return CrossValidationData(splits, training_rows, no_features, trained_with_nearness, None, hazard_blocks)

    def records_outside(split: Split) -> Records:
        hazards = records.hazards[blocks.beyond_gap(examples, split.held_out, records.hazards)]
        land = records.land[blocks.beyond_gap(examples, split.held_out, records.land)]
        return replace(records, hazards=hazards, land=land)

    fold_records = [partial(records_outside, split) for split in splits]
    distances_m, *parts = _measure_out_of_fold(examples, splits, fold_records, use_nearness, runner)
    nearness = NearnessFeatures(*parts).for_uncharted if use_nearness else no_features
    return CrossValidationData(splits, training_rows, nearness, trained_with_nearness, distances_m, hazard_blocks)


def hide_clusters(
    examples: Examples, blocks: SpatialBlocks, records: Records, from_rows: bool, seed: int, runner: Runner
) -> CrossValidationData:
    """Prepare cross-validation that imitates land among the records, where only some hazards are known.

    The clusters of hazards are dealt into five folds, and each row's nearness is measured with its own fold hidden. If
    the negatives are true ones, each fold hides a fifth of those too. Presumed negatives only show where records were
    kept, so they all stay. These folds serve only to measure nearness: the `splits` that are returned are the spatial
    blocks.

    `from_rows` says that the hazards in `records` are only the positive rows, and not traced from outlines. All
    positive rows are taken to be trainable.
    """
    from scipy.spatial import KDTree

    labels = examples.labels
    trainable = examples.is_trainable
    # Samples of one hazard lie further apart than the points that trace an outline, so longer gaps join them.
    hazards_are_samples = from_rows and records.presumed_negatives
    link_m = records.spacing_m / 2 if hazards_are_samples else records.grain_m
    clusters = cluster_points(records.hazards, link_m)
    _, nearest_hazard = KDTree(records.hazards).query(examples.points[labels])
    cluster_of_positive = clusters[nearest_hazard]
    cluster_sizes = np.bincount(cluster_of_positive, minlength=clusters.max() + 1)

    rng = np.random.default_rng(seed)
    fold_of_cluster = _deal_into_folds(cluster_sizes, rng)
    thinning_threshold = max(_LARGE_CLUSTER_SHARE * len(cluster_of_positive), _SMALL_CLUSTER_ROWS)
    keep_chances = np.sqrt(thinning_threshold / cluster_sizes[cluster_of_positive])
    training_rows = trainable.copy()
    training_rows[labels] = rng.random(len(cluster_of_positive)) < keep_chances
    folds = rng.integers(FOLDS, size=len(labels))
    folds[labels] = fold_of_cluster[cluster_of_positive]

    def records_without(fold: int) -> Records:
        land = records.land if records.presumed_negatives else records.land[folds[trainable & ~labels] != fold]
        return replace(records, hazards=records.hazards[fold_of_cluster[clusters] != fold], land=land)

    hiding_splits = [Split(trainable & (folds != fold), folds == fold) for fold in np.unique(folds)]
    fold_records = [partial(records_without, fold) for fold in np.unique(folds)]
    distances_m, *parts = _measure_out_of_fold(examples, hiding_splits, fold_records, True, runner)

    # A hidden cluster never touches a visible one, or the two would be one cluster. So the rows right beside visible
    # hazards are all negative, and would teach the model that such land is safe. They are left out of training, unless
    # that would leave only one class.
    apart_from_known = training_rows & (distances_m > _ADJOINING_GRAINS * records.grain_m)
    if 0 < labels[apart_from_known].sum() < apart_from_known.sum():
        training_rows = apart_from_known
    effective_clusters = int(cluster_sizes.sum() ** 2 / (cluster_sizes**2).sum())  # Kish's effective sample size
    # A cluster is always hidden from its own rows, but mostly visible to the negatives around it. A flexible model can
    # memorise that local difference, and a test nearby would reward it. So models are tested on spatial blocks.
    block_splits = blocks.splits(examples)
    nearness = NearnessFeatures(*parts).for_charted
    return CrossValidationData(
        block_splits,
        training_rows,
        nearness,
        trained_with_nearness=trainable,
        distances_m=distances_m,
        hazard_places=effective_clusters,
    )


def _deal_into_folds(sizes: Ints, rng: np.random.Generator) -> Ints:
    """Return a fold for each cluster. Dealing them out largest first, with ties at random, evens out the folds."""
    shuffled = rng.permutation(len(sizes))
    largest_first = shuffled[np.argsort(-sizes[shuffled], kind="stable")]
    folds = np.empty(len(sizes), int)
    folds[largest_first] = np.arange(len(sizes)) % FOLDS
    return folds


def _measure_out_of_fold(
    examples: Examples,
    splits: Sequence[Split],
    fold_records: Sequence[Callable[[], Records]],
    with_features: bool,
    runner: Runner,
) -> list[Floats]:
    """Measure each row against the records that are left when its fold is held out.

    Returns the metres to the nearest hazard and then, if `with_features`, each field of `NearnessFeatures`. The last
    axis of each array runs over all rows, in their own order.
    """

    def measure_fold(remaining_records: Callable[[], Records], split: Split) -> tuple[Floats, ...]:
        index = NearnessIndex(remaining_records())
        points = examples.points[split.held_out]
        runner.check()
        distances_m = index.distances_m(points)
        return (distances_m, *index.at(points)) if with_features else (distances_m,)

    by_fold = runner.run_all([partial(measure_fold, *pair) for pair in zip(fold_records, splits, strict=True)])
    row_order = np.argsort(np.concatenate([np.flatnonzero(split.held_out) for split in splits]))
    return [np.concatenate(parts, axis=-1)[..., row_order] for parts in zip(*by_fold, strict=True)]
