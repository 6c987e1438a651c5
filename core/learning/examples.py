"""The labelled rows that a model learns from, and the ways to hold some of them out."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..columns import Features, take
from . import sample_kinds


@dataclass(frozen=True)
class Examples:
    features: Features
    labels: Bools
    points: Floats  # in metres; all NaN if the table has no positions
    kinds: np.ndarray  # as `sample_kinds` names them; blank for a row of another origin, whose label is taken as true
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
        return self.kinds != sample_kinds.CHECK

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

        spread = np.isin(self.kinds, [sample_kinds.EVEN, sample_kinds.RANDOM, ""])
        points = np.unique(self.points[spread if spread.sum() > 20 else self.learnt], axis=0)
        rank = min(12, len(points) - 1)
        if rank < 1:
            return 1.0
        distances, _ = KDTree(points).query(points[:: len(points) // 2000 + 1], [rank + 1])
        return max(float(np.median(distances) * np.sqrt(np.pi / rank)), 1.0)
