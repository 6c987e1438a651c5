"""Spatial block cross-validation, and the random split that it improves on."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..surface import squares_of
from .examples import Examples

FOLDS = 5

#: By default the land is cut into about this many blocks.
_BLOCKS = 75

#: Training keeps this share of a block's side away from held-out land.
_GAP = 0.08


class Split(NamedTuple):
    trained: Bools
    held_out: Bools


@dataclass(frozen=True)
class SpatialBlocks:
    """Squares of land, or the table's own groups, dealt into folds."""

    numbers: Ints  # of each row's block
    folds: Ints  # of each row
    side_m: float  # 0 for groups
    gap_m: float

    @classmethod
    def of(cls, examples: Examples, side_m: float | None = None) -> "SpatialBlocks":
        labels = examples.labels
        learnt = examples.learnt
        side_m = side_m or (_default_side_m(examples) if examples.placed else 0.0)
        numbers = _squares(examples.points, side_m) if examples.groups is None else examples.groups
        # Dealing the blocks out in order of their hazards gives each fold a like share of them.
        hazards, rows = (np.bincount(numbers, weights) for weights in (labels, learnt))
        turns = np.empty(len(rows), int)
        turns[np.lexsort((-rows, -hazards))] = np.arange(len(rows)) % (2 * FOLDS)
        folds = np.minimum(turns, 2 * FOLDS - 1 - turns)[numbers]
        return cls(numbers, folds, side_m if examples.groups is None else 0.0, _GAP * side_m)

    def splits(self, examples: Examples) -> list[Split]:
        held = [self.folds == fold for fold in np.unique(self.folds)]
        return [Split(examples.learnt & self.away_from(examples, rows, examples.points), rows) for rows in held]

    def away_from(self, examples: Examples, held_out: Bools, points: Floats) -> Bools:
        """Which points lie beyond the gap around the land of some held-out rows."""
        from scipy.spatial import KDTree

        if not examples.placed:
            return ~held_out
        if self.side_m:  # the distance along each axis to the middle of the nearest held-out square
            middles = (squares_of(examples.points[held_out], self.side_m)[0] + 0.5) * self.side_m
            return KDTree(middles).query(points, p=np.inf)[0] > self.side_m / 2 + self.gap_m
        reach_m = max(self.gap_m, examples.spacing_m)
        return np.isinf(KDTree(examples.points[held_out]).query(points, distance_upper_bound=reach_m)[0])


def random_split(examples: Examples, seed: int) -> Split:
    """The published split, three rows to one. It flatters, since neighbours land on both sides."""
    rows = _squares(examples.points, 0.01) if examples.placed else np.arange(len(examples.labels))
    held_out = np.random.default_rng(seed).permutation(rows.max() + 1)[rows] % 4 == 0
    return Split(examples.learnt & ~held_out, held_out)


def _squares(points: Floats, side_m: float) -> Ints:
    return squares_of(points, side_m)[2]


def _default_side_m(examples: Examples) -> float:
    """A round length that gives enough blocks, and enough of them with hazards."""
    points = examples.points[examples.learnt]
    hazards = examples.points[examples.labels]
    lengths = [step * 10.0**power for power in range(6, -1, -1) for step in (8, 6, 5, 4, 3, 2.5, 2, 1.5, 1.2, 1)]
    lengths = [side for side in lengths if side <= np.ptp(points, axis=0).max() / 3] or [1.0]
    wanted = min(_BLOCKS, len(points) // 10)
    first = next((index for index, side in enumerate(lengths) if _squares(points, side).max() >= wanted), 0)
    return next(
        (side for side in lengths[first : first + 6] if _squares(hazards, side).max() >= FOLDS - 1), lengths[first]
    )
