"""What evenly spaced lanes cover from side to side, and where to lay them so that they add most."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..survey.passes import Passes, mixed
from ..survey.tracks import Sonar
from .looks import Gains

#: In lane widths. A shifted lane stays in its own strip.
SHIFTS = (np.arange(-10, 11) / 20).clip(-0.499, 0.499)
_MOST_NEIGHBOURS = 8
_SAMPLES_IN_LANE = 200
_SECTIONS = 32


def across_lanes(sonar: Sonar, spacing_m: float, places: Floats, running: Bools) -> Floats:
    """p_DC at places, in lane widths from the first lane, on sections. `running` says which lanes pass each."""
    passes = Passes((len(places), running.shape[1]), sonar.dependence)
    nearest = np.rint(places).astype(np.int64)
    neighbours = min(int(sonar.curve.reach_m / spacing_m + 0.5), _MOST_NEIGHBOURS)
    running = np.pad(running, ((1, 1), (0, 0)))
    for step in range(-neighbours, neighbours + 1):
        lanes = nearest + step
        passes.add(sonar.curve(np.abs(places - lanes) * spacing_m)[:, None] * running.take(lanes + 1, 0, mode="clip"))
    return passes.combined()


def lane_levels(sonar: Sonar, spacing_m: float, pixel_m: float) -> tuple[float, float]:
    """The highest p_DC that endless lanes can give a pixel, and the mean."""
    from scipy.ndimage import uniform_filter1d

    places = _MOST_NEIGHBOURS + (np.arange(_SAMPLES_IN_LANE) + 0.5) / _SAMPLES_IN_LANE
    chances = across_lanes(sonar, spacing_m, places, np.ones((2 * _MOST_NEIGHBOURS + 2, 1), bool))[:, 0].astype(float)
    size = int(np.clip(pixel_m / spacing_m * _SAMPLES_IN_LANE, 1, 50 * _SAMPLES_IN_LANE))
    return float(uniform_filter1d(chances, size, mode="wrap").max()), float(chances.mean())


def safest_shift(found: Floats) -> float:
    """Of the `SHIFTS` that find most, the one with most room for bad steering, and then the smallest."""
    good = np.pad(found >= found.max() * (1 - 1e-3), 1)
    room = np.abs(np.arange(1, len(found) + 1)[:, None] - np.flatnonzero(~good)).min(axis=1)
    return float(SHIFTS[np.argmax(room - np.abs(SHIFTS))])


def sections(gains: Floats) -> tuple[Ints, Floats]:
    """A few columns that stand for all in proportion to their gains, and the weight of each."""
    totals = gains.sum(axis=0, dtype=float)
    shares = (np.arange(_SECTIONS) + 0.5) / _SECTIONS * totals.sum()
    columns, times = np.unique(np.searchsorted(totals.cumsum(), shares).clip(0, len(totals) - 1), return_counts=True)
    return columns, times / totals[columns].clip(1e-300)


@dataclass(frozen=True)
class Water:
    """Each cell before the plan."""

    present: Floats  # what there is to find, where it may be searched
    achieved: Floats
    quality: Floats  # by which the sonar's p_DC is multiplied
    dependence: float


class Searched:
    """What the swaths of a plan's boxes have found so far. An index is a pair of slices."""

    def __init__(self, water: Water) -> None:
        self._water = water
        self.left = water.present.copy()
        self.achieved = water.achieved.copy()
        self._best, self._any, self._share = np.zeros((3, *water.present.shape), np.float32)

    def further(self, index: tuple, chances: Floats | float) -> Gains:
        """What more looks with this p_DC would find."""
        quality = self._water.quality[index]
        dependence = self._water.dependence
        return Gains.of(self.left[index], quality * np.float32(chances), self.achieved[index], dependence)

    def add(self, index: tuple, chances: Floats, shares: Floats, least: float) -> float:
        """What a box finds that covers shares of cells with a mean p_DC. It counts only if that is above `least`."""
        water = self._water
        chances = chances * self._water.quality[index]
        best = np.maximum(self._best[index], chances)
        share = np.maximum(self._share[index], shares)
        # Two boxes that each cover part of a cell are taken to cover the same part.
        either = self._any[index] + chances * (1 - self._any[index] / share.clip(1e-30))
        present = water.present[index]
        before = water.achieved[index]
        total = mixed(best, 1 - either, water.dependence)
        left = present - Gains.of(present, total, before, water.dependence).first
        if (gain := float((self.left[index] - left).sum(dtype=float))) <= least:
            return 0.0
        self._best[index] = best
        self._any[index] = either
        self._share[index] = share
        self.left[index] = left.clip(0)
        self.achieved[index] = mixed(np.maximum(before, total), (1 - before) * (1 - total), water.dependence)
        return gain
