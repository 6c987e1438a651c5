"""The lateral range curve: a sonar's chance of detecting and classifying a mine, by its distance from the track."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..messages import UserError

#: A blurred curve is set to 0 below this share of its peak, so that its far tail does not count as surveyed water.
_TAIL_CUTOFF = 0.01
#: A curve is blurred on this many samples, over its reach plus this many standard deviations.
_BLUR_SAMPLES = 4096
_BLUR_MARGIN_SIGMAS = 4
#: One in this many samples becomes a point of the blurred curve.
_BLUR_THINNING = 4


@dataclass(frozen=True)
class LateralRangeCurve:
    """A piecewise linear function from distance to p_DC, which is the same on both sides of the track.

    It is 0 outside the ranges given.

    Examples
    --------
    This curve falls from 0.8 at 10 m to 0.4 at 50 m, so it is 0.6 halfway between them:

    >>> curve = LateralRangeCurve.from_table(np.array([10.0, 50.0]), np.array([0.8, 0.4]))
    >>> [round(p_dc, 3) for p_dc in curve(np.array([5.0, 30.0, 60.0])).tolist()]
    [0.0, 0.6, 0.0]
    """

    ranges_m: Floats  # (points,) distances from the track, in rising order
    probabilities: Floats  # (points,) p_DC at each

    @classmethod
    def from_table(cls, ranges_m: Floats, probabilities: Floats) -> "LateralRangeCurve":
        """Build a curve from the two columns of a table, whose rows may come in any order.

        A range that is given twice makes a step. Zeros at the far end are dropped, so that they add no reach.
        Raises `UserError` for a negative range, fewer than two different ranges, or probabilities that are all 0 or
        not from 0 to 1.
        """
        too_few = UserError("A lateral range curve needs at least two different ranges, none of them below 0.")
        if len(ranges_m) < 2 or ranges_m.min() < 0:
            raise too_few
        if probabilities.min() < 0 or probabilities.max() > 1 or not probabilities.any():
            raise UserError("A lateral range curve needs probabilities from 0 to 1, not all of them 0.")
        if ranges_m[0] > ranges_m[-1]:  # a table that runs inwards lists the two sides of each step in reverse too
            ranges_m = ranges_m[::-1]
            probabilities = probabilities[::-1]
        order = np.argsort(ranges_m, kind="stable")
        ranges_m = ranges_m[order]
        probabilities = probabilities[order]
        count = np.flatnonzero(probabilities)[-1] + 1
        if count < len(probabilities) and ranges_m[count] > ranges_m[count - 1]:
            count += 1  # the first zero is the foot of a slope, so it stays
        if ranges_m[0] == ranges_m[count - 1]:
            raise too_few
        return cls(ranges_m[:count], probabilities[:count])

    @classmethod
    def from_swath(cls, width_m: float, probability: float, nadir_gap_m: float) -> "LateralRangeCurve":
        """Build a curve with one probability over the whole swath, except for the nadir gap.

        Both widths span both sides of the track. Raises `UserError` unless the gap is the narrower.
        """
        if nadir_gap_m >= width_m:
            raise UserError("The nadir gap must be narrower than the swath, whose width includes it.")
        return cls.from_table(np.array([nadir_gap_m, width_m]) / 2, np.array([probability, probability]))

    @property
    def reach_m(self) -> float:
        """The distance from the track beyond which nothing is detected."""
        return float(self.ranges_m[-1])

    @property
    def nadir_half_width_m(self) -> float:
        """Half the width of the nadir gap: the range of the last point before the first one above 0, if any."""
        first_above_zero = np.flatnonzero(self.probabilities)[0]
        return float(self.ranges_m[max(first_above_zero - 1, 0)])

    @property
    def peak_range_m(self) -> float:
        """The shortest range at which the curve has its highest value."""
        return float(self.ranges_m[self.probabilities.argmax()])

    def __call__(self, distances_m: Floats) -> Floats:
        """Return p_DC at distances from the track, in an array of the same shape."""
        is_flat = len(self.ranges_m) == 2 and self.probabilities[0] == self.probabilities[1]
        if is_flat:
            in_swath = (distances_m >= self.ranges_m[0]) & (distances_m <= self.reach_m)
            return in_swath * np.float32(self.probabilities[0])
        return np.interp(distances_m, self.ranges_m, self.probabilities, left=0, right=0).astype(np.float32)

    def with_navigation_error(self, error_m: float) -> "LateralRangeCurve":
        """Return the curve convolved with a normal error across the track, whose standard deviation is `error_m`."""
        if not error_m:
            return self
        from scipy.ndimage import gaussian_filter1d

        step_m = (self.reach_m + _BLUR_MARGIN_SIGMAS * error_m) / _BLUR_SAMPLES
        ranges_m = (np.arange(_BLUR_SAMPLES) + 0.5) * step_m
        # Reflection at range 0 stands for the other side of the track.
        blurred = gaussian_filter1d(self(ranges_m).astype(float), error_m / step_m, mode="reflect")
        blurred[blurred < _TAIL_CUTOFF * blurred.max()] = 0
        kept = slice(0, np.flatnonzero(blurred)[-1] + 1, _BLUR_THINNING)
        return LateralRangeCurve(np.append(0, ranges_m[kept]), np.append(blurred[0], blurred[kept]))
