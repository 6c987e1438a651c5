"""The water within a ship's damage radius of its route, and the chance that a given place falls in it."""

from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Floats
from ..convolution import convolved
from ..coverage import Coverage
from ..geometry import polygon_union

#: In position errors: where the corridor's soft edge has faded out.
TAIL = 5
_LATTICE = 80


@dataclass(frozen=True)
class Ship:
    radius_m: float  # within which a mine damages it
    error_m: float  # the standard deviation, along each axis, of a mine's position relative to the ship

    @property
    def margin_m(self) -> float:
        """How far from the route the water must be known."""
        return self.radius_m + 2 * self.error_m

    @property
    def reach_m(self) -> float:
        """How far the route keeps from an identified mine."""
        return self.radius_m + 3 * self.error_m

    @property
    def furthest_m(self) -> float:
        return self.radius_m + TAIL * self.error_m

    def passing(self, distances_m: Floats) -> Floats:
        """The chance that a mine at each distance from a straight route is within the radius."""
        from scipy.special import ndtr

        error_m = self.error_m or 1e-9
        return ndtr((self.radius_m - distances_m) / error_m) - ndtr((-self.radius_m - distances_m) / error_m)

    def touching(self, distances_m: Floats) -> Floats:
        """How much counts of a pixel that may hold a contact: all of it, if the corridor touches it."""
        return np.where(distances_m <= self.radius_m, 1, np.minimum(2 * self.passing(distances_m), 1))


def pixel_weights(error_px: float) -> Floats:
    """The chance that a normal error takes a point of one pixel to each pixel of its row, the middle one its own."""
    from scipy.special import ndtr

    if error_px < 1e-4:
        return np.ones(1)
    reach = int(np.ceil(TAIL * error_px))
    steps = np.arange(-reach - 1, reach + 2) / error_px
    weights = np.diff(steps * ndtr(steps) + np.exp(-(steps**2) / 2) / np.sqrt(2 * np.pi), 2).clip(0)
    return weights / weights.sum()


def softened(shares: Floats, across: Floats, down: Floats) -> Floats:
    """Shares of pixels, less the margins that `pixel_weights` along each axis take."""
    if across.size * down.size > 1:
        shares = convolved(shares.astype(float), np.outer(down, across))
        shares[shares < 1e-12] = 0  # the transform's rounding
    return shares.clip(0, 1)


def point_shares(corridor: shapely.Geometry, points: Floats, distances_m: Floats, ship: Ship) -> Floats:
    """The chance that each point, moved by the position error, lies in the corridor."""
    from scipy.special import ndtr

    shares = (distances_m <= ship.radius_m).astype(float)
    tail_m = TAIL * ship.error_m
    weights = np.diff(ndtr(np.linspace(-TAIL, TAIL, _LATTICE + 1)))
    for index in np.flatnonzero(np.abs(distances_m - ship.radius_m) < tail_m):
        corner = points[index] - tail_m
        near = shapely.intersection(corridor, shapely.box(*corner, *corner + 2 * tail_m))
        cells = shapely.transform(near, lambda at, corner=corner: (at - corner) * (_LATTICE / 2 / tail_m))
        shares[index] = weights @ Coverage(polygon_union(np.array([cells]))).shares(0, 0, _LATTICE, _LATTICE) @ weights
    return shares
