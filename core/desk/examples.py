"""The labelled rows that a model learns from, and the ways to hold some of them out."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..surface import squares_of
from . import sampling
from .encoding import Features, take

FOLDS = 5

#: By default the land is cut into about this many blocks.
_BLOCKS = 75
#: Training keeps this share of a block's side away from held-out land.
_GAP = 0.08


@dataclass(frozen=True)
class Examples:
    features: Features
    labels: Bools
    points: Floats  # in metres; all NaN if the table has no positions
    kinds: np.ndarray  # as `sampling` names them; blank for a row of another origin, whose label is taken as true
    areas_km2: Floats  # the land that each row stands for; all 0 if that is not known
    groups: Ints | None = None
    edges_m: Floats | None = None  # how far each row lies from the edge of the area where records were kept

    def __getitem__(self, rows: Bools | Ints) -> "Examples":
        return replace(
            self,
            features={name: take(column, rows) for name, column in self.features.items()},
            **{name: getattr(self, name)[rows] for name in ("labels", "points", "kinds", "areas_km2")},
            **{name: getattr(self, name)[rows] for name in ("groups", "edges_m") if getattr(self, name) is not None},
        )

    @property
    def placed(self) -> bool:
        return bool(np.isfinite(self.points).all())

    @property
    def learnt(self) -> Bools:
        """The rows to learn from. The others only measure skill."""
        return self.kinds != sampling.CHECK

    @property
    def covers_land_evenly(self) -> bool:
        return bool(self.areas_km2[~self.labels].any())

    @property
    def hazard_share(self) -> float:
        """The share of the land that is hazard. Recorded points have none."""
        if not self.covers_land_evenly:
            return float(self.labels.mean())
        return float(self.areas_km2[self.labels].sum() / self.areas_km2.sum())

    @property
    def weights(self) -> Floats:
        """What each row counts for when skill is measured. Each class adds up to 1."""
        weights = self.areas_km2.copy()
        for rows in (self.labels, ~self.labels):
            weights[rows] = weights[rows] / weights[rows].sum() if weights[rows].any() else 1 / max(rows.sum(), 1)
        return weights

    @cached_property
    def spacing_m(self) -> float:
        """The side of the square of land that there usually is for each row."""
        from scipy.spatial import KDTree

        spread = np.isin(self.kinds, [sampling.EVEN, sampling.RANDOM, ""])
        points = np.unique(self.points[spread if spread.sum() > 20 else self.learnt], axis=0)
        rank = min(12, len(points) - 1)
        if rank < 1:
            return 1.0
        distances, _ = KDTree(points).query(points[:: len(points) // 2000 + 1], [rank + 1])
        return max(float(np.median(distances) * np.sqrt(np.pi / rank)), 1.0)


class Split(NamedTuple):
    trained: Bools
    held_out: Bools


@dataclass(frozen=True)
class Blocks:
    """Squares of land, or the table's own groups, dealt into folds."""

    numbers: Ints  # of each row's block
    folds: Ints  # of each row
    side_m: float  # 0 for groups
    gap_m: float

    @classmethod
    def of(cls, examples: Examples, side_m: float | None = None) -> "Blocks":
        labels, learnt = examples.labels, examples.learnt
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
    points, hazards = examples.points[examples.learnt], examples.points[examples.labels]
    lengths = [step * 10.0**power for power in range(6, -1, -1) for step in (8, 6, 5, 4, 3, 2.5, 2, 1.5, 1.2, 1)]
    lengths = [side for side in lengths if side <= np.ptp(points, axis=0).max() / 3] or [1.0]
    wanted = min(_BLOCKS, len(points) // 10)
    first = next((index for index, side in enumerate(lengths) if _squares(points, side).max() >= wanted), 0)
    return next(
        (side for side in lengths[first : first + 6] if _squares(hazards, side).max() >= FOLDS - 1), lengths[first]
    )
