"""Spatial block cross-validation, and the random split that it improves on.

Places that lie close together are alike. A model that is tested beside its training rows therefore seems better than
it will be on new land. So whole squares of land are held out, and training also keeps a gap around them.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..surface import squares_of
from .examples import Examples

FOLDS = 5

#: By default the land is cut into about so many blocks, or into one for so many rows if those are fewer.
_DEFAULT_BLOCKS = 75
_ROWS_PER_BLOCK = 10
#: The sides that a block may have by default, from the longest down.
_ROUND_SIDES_M = [step * 10.0**power for power in range(6, -1, -1) for step in (8, 6, 5, 4, 3, 2.5, 2, 1.5, 1.2, 1)]
#: So many of those are tried in the search for a side that spreads the positives over all folds.
_SIDES_TRIED = 6
#: Training keeps this share of a block's side away from held-out land.
_GAP_SHARE = 0.08
#: In a random split, rows in one square of this side are the same place, and stay together.
_SAME_PLACE_M = 0.01


class Split(NamedTuple):
    """Masks of the rows that one fold trains on, and of those that it tests on. A row in the gap is in neither."""

    trained: Bools
    held_out: Bools


@dataclass(frozen=True)
class SpatialBlocks:
    """Squares of land, or the table's own groups, dealt into folds.

    Ten rows 1 km apart lie in five blocks of 2 km. Each fold holds out one block, so each row is held out once:

    >>> points = np.column_stack([np.arange(10) * 1000.0 + 500, np.full(10, 500.0)])
    >>> examples = Examples({}, np.arange(10) % 2 == 0, points, np.full(10, ""), np.zeros(10))
    >>> splits = SpatialBlocks.of(examples, side_m=2000).splits(examples)
    >>> [np.flatnonzero(split.held_out).tolist() for split in splits]
    [[0, 1], [2, 3], [4, 5], [6, 7], [8, 9]]
    """

    numbers: Ints  # of each row's block
    folds: Ints  # of each row
    side_m: float  # 0 for groups
    gap_m: float  # between training rows and held-out land

    @classmethod
    def of(cls, examples: Examples, side_m: float | None = None) -> "SpatialBlocks":
        """Cut the rows into blocks, and deal those into `FOLDS` folds with like shares of the positives.

        The table's own groups are the blocks if it has any. The default side suits the extent and number of the rows.
        """
        if not side_m:
            side_m = _default_side_m(examples) if examples.has_positions else 0.0
        numbers = _square_numbers(examples.points, side_m) if examples.groups is None else examples.groups
        positives = np.bincount(numbers, examples.labels)
        training_rows = np.bincount(numbers, examples.is_trainable)
        # From the block with most positives down, blocks go to the folds 0, 1, ... 4, 4, ... 1, 0, and so on.
        turns = np.empty(len(positives), int)
        turns[np.lexsort((-training_rows, -positives))] = np.arange(len(positives)) % (2 * FOLDS)
        fold_of_block = np.minimum(turns, 2 * FOLDS - 1 - turns)
        return cls(numbers, fold_of_block[numbers], side_m if examples.groups is None else 0.0, _GAP_SHARE * side_m)

    def splits(self, examples: Examples) -> list[Split]:
        """One split for each fold that holds rows. `examples` are those that the blocks were made for."""
        splits = []
        for fold in np.unique(self.folds):
            held_out = self.folds == fold
            trained = examples.is_trainable & self.beyond_gap(examples, held_out, examples.points)
            splits.append(Split(trained, held_out))
        return splits

    def beyond_gap(self, examples: Examples, held_out: Bools, points: Floats) -> Bools:
        """Which of some points (n, 2) lie beyond the gap around the land of the rows in the mask `held_out`.

        If the examples have no positions, the answer is for their own rows: all that are not held out.
        """
        from scipy.spatial import KDTree

        if not examples.has_positions:
            return ~held_out
        if self.side_m:
            centres = (squares_of(examples.points[held_out], self.side_m).indexes + 0.5) * self.side_m
            chebyshev_m, _ = KDTree(centres).query(points, p=np.inf)
            return chebyshev_m > self.side_m / 2 + self.gap_m
        reach_m = max(self.gap_m, examples.spacing_m)
        distances_m, _ = KDTree(examples.points[held_out]).query(points, distance_upper_bound=reach_m)
        return np.isinf(distances_m)


def random_split(examples: Examples, seed: int) -> Split:
    """The split of the published experiments: a random quarter of the places is held out.

    It overstates skill, since neighbours land on both sides of it.
    """
    places = (
        _square_numbers(examples.points, _SAME_PLACE_M) if examples.has_positions else np.arange(len(examples.labels))
    )
    shuffled = np.random.default_rng(seed).permutation(places.max() + 1)
    held_out = shuffled[places] % 4 == 0
    return Split(examples.is_trainable & ~held_out, held_out)


def _square_numbers(points: Floats, side_m: float) -> Ints:
    """For each point, the number from 0 of its square among those that hold points."""
    return squares_of(points, side_m).square_of_point


def _count_squares(points: Floats, side_m: float) -> int:
    return len(squares_of(points, side_m).indexes)


def _default_side_m(examples: Examples) -> float:
    """The longest round side that gives enough blocks, or a somewhat shorter one that puts positives in every fold."""
    points = examples.points[examples.is_trainable]
    positives = examples.points[examples.labels]
    longest_m = np.ptp(points, axis=0).max() / 3
    sides_m = [side for side in _ROUND_SIDES_M if side <= longest_m] or [1.0]
    wanted_blocks = min(_DEFAULT_BLOCKS, len(points) // _ROWS_PER_BLOCK)
    first = next((index for index, side in enumerate(sides_m) if _count_squares(points, side) > wanted_blocks), 0)
    candidates = sides_m[first : first + _SIDES_TRIED]
    return next((side for side in candidates if _count_squares(positives, side) >= FOLDS), candidates[0])
