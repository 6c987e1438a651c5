"""Rough positions on the globe, for telling whether records lie on the land that a job is about.

Positions are degrees of WGS 84. Distances are in kilometres, by the equirectangular approximation.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from .records import cluster_points

KM_PER_DEGREE = 111.2
#: A record this close to the land may be on it, since its position is taken roughly.
_MARGIN_KM = 2
#: Records are neighbours, of each other or of the land, across gaps of about this size.
_NEIGHBOURING_DEGREES = 0.5
_UTM_ZONE_DEGREES = 6


@dataclass(frozen=True)
class GeographicBounds:
    """A box of longitudes and latitudes, by its middle and half its size. It may cross the antimeridian."""

    longitude: float
    latitude: float
    half_width: float
    half_height: float

    @classmethod
    def around(cls, positions: Floats) -> "GeographicBounds":
        """Return the box around (n, 2) longitudes and latitudes, which must span under 180° of longitude.

        >>> bounds = GeographicBounds.around(np.array([[179.0, 10.0], [-179.0, 12.0]]))
        >>> float(bounds.longitude), float(bounds.half_width)  # two degrees wide, across the antimeridian
        (180.0, 1.0)
        """
        first_longitude = positions[0, 0]
        unwrapped = positions.copy()
        unwrapped[:, 0] = first_longitude + _degrees_east_of(first_longitude, positions[:, 0])
        longitude, latitude = (unwrapped.min(axis=0) + unwrapped.max(axis=0)) / 2
        half_width, half_height = np.ptp(unwrapped, axis=0) / 2
        return cls(longitude, latitude, half_width, half_height)

    def distances_km(self, longitudes: Floats, latitudes: Floats) -> Floats:
        """Return how far outside the box some positions lie, or 0 for those inside."""
        east_west = (np.abs(_degrees_east_of(self.longitude, longitudes)) - self.half_width).clip(0)
        north_south = (np.abs(latitudes - self.latitude) - self.half_height).clip(0)
        return np.hypot(east_west * np.cos(np.radians(self.latitude)), north_south) * KM_PER_DEGREE


@dataclass(frozen=True)
class RecordCircles:
    """Each of n records as a circle that holds it. The land of a job is given to the methods as one or more boxes."""

    longitudes: Floats
    latitudes: Floats
    radii_km: Floats

    def distances_km(self, land: Sequence[GeographicBounds]) -> Floats:
        """Return the gap between each circle and the nearest box. It is negative where they overlap."""
        to_centres = np.min([box.distances_km(self.longitudes, self.latitudes) for box in land], axis=0)
        return to_centres - self.radii_km

    def lie_on(self, land: Sequence[GeographicBounds]) -> Bools:
        """Return which records may be on the land."""
        return self.distances_km(land) <= _MARGIN_KM

    def spread_km(self) -> float:
        """Return the diagonal of the box between the 10th and 90th percentiles of the positions."""
        eastings = _degrees_east_of(self.longitudes[0], self.longitudes) * np.cos(np.radians(self.latitudes))
        low, high = np.percentile([eastings, self.latitudes], [10, 90], axis=1, method="nearest")
        return float(np.hypot(*(high - low))) * KM_PER_DEGREE

    def look_swapped(self, land: Sequence[GeographicBounds]) -> Bools:
        """Return which records would be on the land with longitude and latitude swapped, and are far from it now.

        A record is not far if a chain of neighbouring records leads from it to the land, as in a whole country's.
        """
        swapped = self._moved_to(self.latitudes, self.longitudes).lie_on(land)
        if not swapped.any():
            return swapped
        clusters = cluster_points(np.column_stack([self.longitudes, self.latitudes]), _NEIGHBOURING_DEGREES)
        near_land = self.distances_km(land) < _NEIGHBOURING_DEGREES * KM_PER_DEGREE
        return swapped & ~np.isin(clusters, clusters[near_land])

    def look_displaced(self, land: Sequence[GeographicBounds], projected: bool) -> bool:
        """Return whether no record is on the land, though most would be if one common mistake were undone.

        The mistakes are swapped axes, wrong signs and, for a layer in a `projected` CRS, the next UTM zone.
        """
        if self.lie_on(land).any():
            return False
        x = self.longitudes
        y = self.latitudes
        corrections = [(y, x), (-x, y), (x, -y), (-x, -y)]
        if projected:
            corrections += [(x - _UTM_ZONE_DEGREES, y), (x + _UTM_ZONE_DEGREES, y)]
        return any(self._moved_to(*corrected).lie_on(land).mean() > 0.5 for corrected in corrections)

    def _moved_to(self, longitudes: Floats, latitudes: Floats) -> "RecordCircles":
        return RecordCircles(longitudes, latitudes, self.radii_km)


def _degrees_east_of(meridian: float, longitudes: Floats) -> Floats:
    """Return the degrees east of a meridian, the short way round."""
    return (longitudes - meridian + 180) % 360 - 180
