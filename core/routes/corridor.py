"""The corridor of a route, which is the water within the ship's damage radius, and the probability of lying in it.

The position of a mine relative to the ship has a normal error, so the corridor's edge is blurred.
"""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Floats
from ..convolution import fft_convolve
from ..coverage import Coverage
from ..geometry import polygon_union

#: The normal error is cut off at this many standard deviations.
ERROR_CUTOFF_SIGMAS = 5
#: The error around a point is integrated on a square grid with this many cells to a side.
_INTEGRATION_CELLS = 80


@dataclass(frozen=True)
class Ship:
    """How near a mine must be to damage a ship, and how well that distance is known."""

    radius_m: float  # the damage radius: a mine this near to the route damages the ship
    error_m: float  # the standard deviation, along each axis, of a mine's position relative to the ship

    @property
    def margin_m(self) -> float:
        """The distance from the route within which the water must be known: the radius plus two errors."""
        return self.radius_m + 2 * self.error_m

    @property
    def reach_m(self) -> float:
        """The distance that a route keeps from an identified mine: the radius plus three errors."""
        return self.radius_m + 3 * self.error_m

    @property
    def furthest_m(self) -> float:
        """The distance beyond which a mine adds nothing to the risk."""
        return self.radius_m + ERROR_CUTOFF_SIGMAS * self.error_m

    def p_within_radius(self, distances_m: Floats) -> Floats:
        """Return the probability that a mine mapped at each distance from a straight route is within the radius.

        At the radius it is even odds, and one error further out it is Φ(−1):

        >>> Ship(radius_m=50, error_m=10).p_within_radius(np.array([50.0, 60.0])).round(4).tolist()
        [0.5, 0.1587]
        """
        from scipy.special import ndtr

        error_m = self.error_m or 1e-9
        return ndtr((self.radius_m - distances_m) / error_m) - ndtr((-self.radius_m - distances_m) / error_m)

    def contact_pixel_share(self, distances_m: Floats) -> Floats:
        """Return the share of its risk that a pixel with a contact adds, given the distance to its nearest point.

        The contact may lie anywhere in the pixel, so the share is 1 if the corridor touches it. It fades from there.
        """
        return np.where(distances_m <= self.radius_m, 1, np.minimum(2 * self.p_within_radius(distances_m), 1))


def position_error_kernel(error_px: float) -> Floats:
    """Return the one-dimensional kernel by which a normal error spreads a pixel's content along its row.

    The point is uniform within the middle pixel, and `error_px` is the standard deviation in pixels. The kernel has an
    odd length and adds up to 1. It is the second difference of the integral of the normal distribution function.
    """
    from scipy.special import ndtr

    if error_px < 1e-4:
        return np.ones(1)
    reach = int(np.ceil(ERROR_CUTOFF_SIGMAS * error_px))
    steps = np.arange(-reach - 1, reach + 2) / error_px
    weights = np.diff(steps * ndtr(steps) + np.exp(-(steps**2) / 2) / np.sqrt(2 * np.pi), 2).clip(0)
    return weights / weights.sum()


def blur_shares(shares: Floats, across: Floats, down: Floats) -> Floats:
    """Convolve the share of each pixel that lies in a corridor with the `position_error_kernel` of each axis.

    `shares` must have a margin of half a kernel on every side. The result lacks that margin.
    """
    if across.size * down.size > 1:
        shares = fft_convolve(shares.astype(float), np.outer(down, across))
        shares[shares < 1e-12] = 0  # rounding noise of the Fourier transform
    return shares.clip(0, 1)


def p_in_corridor(corridor: shapely.Geometry, points: Floats, distances_m: Floats, ship: Ship) -> Floats:
    """Return the probability that each point, moved by the position error, lies in the corridor.

    `points` are shaped (n, 2), in the corridor's plane in metres, and `distances_m` are their distances from the route.
    Near the corridor's edge the error is integrated over its true shape, so that bends and ends are right.
    """
    from scipy.special import ndtr

    probabilities = (distances_m <= ship.radius_m).astype(float)
    tail_m = ERROR_CUTOFF_SIGMAS * ship.error_m
    size = _INTEGRATION_CELLS
    weights = np.diff(ndtr(np.linspace(-ERROR_CUTOFF_SIGMAS, ERROR_CUTOFF_SIGMAS, size + 1)))
    for index in np.flatnonzero(np.abs(distances_m - ship.radius_m) < tail_m):
        corner = points[index] - tail_m
        nearby = shapely.intersection(corridor, shapely.box(*corner, *corner + 2 * tail_m))
        in_cells = shapely.transform(nearby, lambda at, corner=corner: (at - corner) * (size / 2 / tail_m))
        shares = Coverage(polygon_union(np.array([in_cells]))).shares(0, 0, size, size)
        probabilities[index] = weights @ shares @ weights
    return probabilities
