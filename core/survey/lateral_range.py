"""A sonar's chance of detecting and classifying a mine, by the mine's distance from the track."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..messages import UserError

#: The far tail of a blurred curve is cut here, so that it does not count as surveyed water.
_FAINT = 0.01
_STEPS = 4096


@dataclass(frozen=True)
class LateralRange:
    """Straight lines between points, the same on both sides. There is no detection outside the ranges given."""

    ranges_m: Floats
    chances: Floats

    @classmethod
    def of_table(cls, ranges_m: Floats, chances: Floats) -> "LateralRange":
        """Rows may come in any order, and a range that is given twice makes a step. Closing zeros add no reach."""
        too_few = UserError("A lateral range curve needs at least two different ranges, none of them below 0.")
        if len(ranges_m) < 2 or ranges_m.min() < 0:
            raise too_few
        if chances.min() < 0 or chances.max() > 1 or not chances.any():
            raise UserError("A lateral range curve needs probabilities from 0 to 1, not all of them 0.")
        order = slice(None, None, -1) if ranges_m[0] > ranges_m[-1] else slice(None)
        ranked = np.argsort(ranges_m[order], kind="stable")
        ranges_m = ranges_m[order][ranked]
        chances = chances[order][ranked]
        count = np.flatnonzero(chances)[-1] + 1
        if count < len(chances) and ranges_m[count] > ranges_m[count - 1]:
            count += 1  # the foot of a slope
        if ranges_m[0] == ranges_m[count - 1]:
            raise too_few
        return cls(ranges_m[:count], chances[:count])

    @classmethod
    def of_swath(cls, width_m: float, chance: float, gap_m: float) -> "LateralRange":
        if gap_m >= width_m:
            raise UserError("The nadir gap must be narrower than the swath, whose width includes it.")
        return cls.of_table(np.array([gap_m, width_m]) / 2, np.array([chance, chance]))

    @property
    def reach_m(self) -> float:
        return float(self.ranges_m[-1])

    @property
    def blind_m(self) -> float:
        """Half the width of the nadir gap."""
        return float(self.ranges_m[max(np.flatnonzero(self.chances)[0] - 1, 0)])

    @property
    def peak_m(self) -> float:
        """The nearest range at which it is at its best."""
        return float(self.ranges_m[self.chances.argmax()])

    def __call__(self, distances_m: Floats) -> Floats:
        if len(self.ranges_m) == 2 and self.chances[0] == self.chances[1]:
            within = (distances_m >= self.ranges_m[0]) & (distances_m <= self.reach_m)
            return within * np.float32(self.chances[0])
        return np.interp(distances_m, self.ranges_m, self.chances, left=0, right=0).astype(np.float32)

    def blurred(self, error_m: float) -> "LateralRange":
        """The mean over a normal error across the track."""
        if not error_m:
            return self
        from scipy.ndimage import gaussian_filter1d

        step = (self.reach_m + 4 * error_m) / _STEPS
        ranges = (np.arange(_STEPS) + 0.5) * step
        chances = gaussian_filter1d(self(ranges).astype(float), error_m / step, mode="reflect")
        chances[chances < _FAINT * chances.max()] = 0
        kept = slice(0, np.flatnonzero(chances)[-1] + 1, 4)
        return LateralRange(np.append(0, ranges[kept]), np.append(chances[0], chances[kept]))
