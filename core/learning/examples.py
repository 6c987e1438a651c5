"""The labelled rows that a model learns from."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..columns import Features, take
from . import sample_kinds

#: The spacing of the rows is judged by the distance to this nearest neighbour, at up to about so many rows.
_SPACING_NEIGHBOUR = 12
_SPACING_PROBES = 2000
#: With no more evenly spread rows than this, it is judged on all the training rows.
_FEW_SPREAD_ROWS = 20


@dataclass(frozen=True)
class Examples:
    """Places with their features and labels. Every array has one item for each row."""

    features: Features
    labels: Bools  # true for a positive: a hazard on land, or a detection at sea
    points: Floats  # (rows, 2), in metres; all NaN if the table has no positions
    kinds: np.ndarray  # of text, from `sample_kinds`
    areas_km2: Floats  # the land that each row stands for; all 0 if that is not known
    groups: Ints | None = None  # the user's own groups, which are held out in place of spatial blocks
    edges_m: Floats | None = None  # how far each row lies from the edge of the area where records were kept

    def __getitem__(self, rows: Bools | Ints) -> "Examples":
        return Examples(
            features={name: take(column, rows) for name, column in self.features.items()},
            labels=self.labels[rows],
            points=self.points[rows],
            kinds=self.kinds[rows],
            areas_km2=self.areas_km2[rows],
            groups=None if self.groups is None else self.groups[rows],
            edges_m=None if self.edges_m is None else self.edges_m[rows],
        )

    @property
    def has_positions(self) -> bool:
        """Whether every row has a position."""
        return bool(np.isfinite(self.points).all())

    @property
    def is_trainable(self) -> Bools:
        """Which rows may be learnt from. The others only measure skill."""
        return self.kinds != sample_kinds.CHECK

    @property
    def has_sampled_rows(self) -> bool:
        """Whether any row was drawn by MineRisk's own sampling, and is not just a row of the user's table."""
        return bool((self.kinds != sample_kinds.OTHER).any())

    @property
    def covers_land_evenly(self) -> bool:
        """Whether the negatives stand for known areas, so that shares of rows can be turned into shares of land."""
        return bool(self.areas_km2[~self.labels].any())

    @property
    def hazard_share(self) -> float:
        """The share of the land that is hazard, or of the rows if areas are unknown. Recorded points have no area."""
        if not self.covers_land_evenly:
            return float(self.labels.mean())
        return float(self.areas_km2[self.labels].sum() / self.areas_km2.sum())

    @property
    def weights(self) -> Floats:
        """What each row counts for when skill is measured: its share of its class's area, or else an equal share."""
        weights = self.areas_km2.copy()
        for in_class in (self.labels, ~self.labels):
            if weights[in_class].any():
                weights[in_class] /= weights[in_class].sum()
            else:
                weights[in_class] = 1 / max(in_class.sum(), 1)
        return weights

    @cached_property
    def spacing_m(self) -> float:
        """The side of the square of land that there usually is for each row, and at least 1 m.

        It is a k-nearest-neighbour estimate of density: a circle that reaches to the k-th neighbour holds k rows.
        """
        from scipy.spatial import KDTree

        is_spread = np.isin(self.kinds, [sample_kinds.EVEN, sample_kinds.RANDOM, sample_kinds.OTHER])
        rows = is_spread if is_spread.sum() > _FEW_SPREAD_ROWS else self.is_trainable
        points = np.unique(self.points[rows], axis=0)
        neighbours = min(_SPACING_NEIGHBOUR, len(points) - 1)
        if neighbours < 1:
            return 1.0
        probes = points[:: len(points) // _SPACING_PROBES + 1]
        radii_m, _ = KDTree(points).query(probes, [neighbours + 1])  # the nearest is the probe itself
        return max(float(np.median(radii_m) * np.sqrt(np.pi / neighbours)), 1.0)
