"""A sonar, as far as the coverage of its tracks depends on it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats
from .lateral_range import LateralRangeCurve

_MOST_SAMPLES_ALONG_PIXEL = 256


@dataclass(frozen=True)
class Sonar:
    """A lateral range curve, with the error in the sonar's position and the way in which its passes add up."""

    nominal_curve: LateralRangeCurve  # without the navigation error
    navigation_error_m: float  # the standard deviation of its position along each axis
    dependence: float  # between passes, from 0 to 1; see `PassCombiner`

    @cached_property
    def effective_curve(self) -> LateralRangeCurve:
        """The lateral range curve, blurred by the navigation error."""
        return self.nominal_curve.with_navigation_error(self.navigation_error_m)

    @property
    def sampling_step_m(self) -> float:
        """A distance between samples that resolves the swath and its nadir gap.

        It is never finer than half the navigation error, which blurs such detail, or than a 64th of the reach.
        """
        reach_m = self.nominal_curve.reach_m
        finest_detail_m = min(reach_m / 8, self.nominal_curve.nadir_half_width_m or np.inf)
        return max(finest_detail_m, self.navigation_error_m / 2, reach_m / 64)

    def samples_along_pixel(self, pixel_sides_m: Floats) -> int:
        """Return how many samples along each side of a pixel, whose two sides are given, resolve the swath."""
        return int(np.clip(np.ceil(pixel_sides_m.max() / self.sampling_step_m), 1, _MOST_SAMPLES_ALONG_PIXEL))
