"""Flat maps of the ground: how true a CRS is over some positions, and which CRS to work in."""

import numpy as np
import shapely

from ..core.arrays import Floats, Geometries
from .crs import Crs

EARTH_RADIUS_M = 6_371_000.0

#: The scale error up to which a CRS's metres serve for cells, buffers and neighbourhoods.
_PLANE_ERROR = 0.003
_HAIRLINE_M = 0.1


def scale_error(crs: Crs, x: Floats, y: Floats) -> float:
    """The largest relative error of a projected CRS's lengths within the bounds of some positions."""
    if crs.geographic:
        return np.inf
    x, y = np.meshgrid(np.linspace(x.min(), x.max(), 9), np.linspace(y.min(), y.max(), 9))
    step = 10 / crs.unit
    here, east, north = crs.geocentric(np.stack([x, x + step, x]), np.stack([y, y, y + step]))
    stretch = np.stack([east - here, north - here], axis=-1) / 10
    if not np.isfinite(stretch).all():
        return np.inf
    return float(np.abs(np.linalg.svd(stretch, compute_uv=False) - 1).max())


def plane_for(crs: Crs, positions: Floats, conformal: bool = False) -> Crs:
    """A CRS in metres for some positions: their own or their UTM zone where that is true enough.

    Wider land gets an azimuthal projection about its middle, which keeps either areas or angles.
    """
    x, y = positions[np.isfinite(positions[:, 0])].T
    some = slice(None, None, len(x) // 2000 + 1)
    extremes = [x.argmin(), x.argmax(), y.argmin(), y.argmax()]
    x = np.append(x[some], x[extremes])
    y = np.append(y[some], y[extremes])
    if crs.unit == 1 and scale_error(crs, x, y) < _PLANE_ERROR:
        return crs
    centred = crs.geocentric(x, y)
    middle = (np.nanmin(centred, axis=0) + np.nanmax(centred, axis=0)) / 2
    longitude, latitude = np.degrees(np.arctan2([middle[1], middle[2]], [middle[0], np.hypot(*middle[:2])]))
    zone = Crs.named(f"EPSG:{(32601 if latitude >= 0 else 32701) + int((longitude + 180) % 360 // 6)}")
    with np.errstate(invalid="ignore"):
        if scale_error(zone, *crs.transform(x, y, zone)) < _PLANE_ERROR:
            return zone
    method = "stere" if conformal else "laea"
    return Crs.named(f"PROJ:+proj={method} +lat_0={latitude:.0f} +lon_0={longitude:.0f} +datum=WGS84 +units=m")


def over_the_ground(chords_m: Floats) -> Floats:
    """The ground distances that go with straight lines through the Earth."""
    return 2 * EARTH_RADIUS_M * np.arcsin(np.minimum(chords_m / (2 * EARTH_RADIUS_M), 1))


def parted_at_antimeridian(polygons: Geometries, crs: Crs) -> Geometries:
    """Small polygons, with a hairline cut along 180° in any that cross it.

    In longitudes, as KML has them, an uncut one would run the long way round the Earth.
    """
    if crs.geographic:  # its longitudes run on past 180
        return polygons
    corners, owners = shapely.get_coordinates(polygons, return_index=True)
    longitudes, latitudes = crs.convert(corners, Crs.wgs84()).T
    parted = polygons.copy()
    for index in np.intersect1d(owners[longitudes > 90], owners[longitudes < -90]).tolist():
        own = latitudes[owners == index]
        along = np.linspace(own.min() - 0.01, own.max() + 0.01, 200).clip(-90, 90)
        meridian = Crs.wgs84().convert(np.column_stack([np.full(len(along), 180.0), along]), crs)
        parted[index] = polygons[index].difference(shapely.LineString(meridian).buffer(_HAIRLINE_M / 2 / crs.unit))
    return parted
