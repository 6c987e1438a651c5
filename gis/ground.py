"""Choosing a projection whose metres are close to ground metres, and other help with the Earth's curvature."""

import numpy as np
import shapely

from ..core.arrays import Floats, Geometries
from .crs import Crs

EARTH_RADIUS_M = 6_371_000.0

#: The scale error up to which a CRS's metres serve for cells, buffers and neighbourhoods.
_MAX_PLANE_SCALE_ERROR = 0.003
#: The length of the steps with which a CRS's scale is measured.
_SCALE_STEP_M = 10
#: A projection is chosen from about this many of the positions, and the outermost ones.
_SAMPLED_POSITIONS = 2000
#: The EPSG codes of UTM zone 1 on WGS 84. Those of the other zones follow them.
_FIRST_UTM_NORTH = 32601
_FIRST_UTM_SOUTH = 32701
_UTM_ZONE_DEGREES = 6
#: The width of the cut along the antimeridian.
_HAIRLINE_M = 0.1


def scale_error(crs: Crs, x: Floats, y: Floats) -> float:
    """The largest relative error of a projected CRS's lengths, in any direction, within the bounds of some positions.

    It is infinite for a geographic CRS, and if the bounds reach off the Earth.
    """
    if crs.geographic:
        return np.inf
    x, y = np.meshgrid(np.linspace(x.min(), x.max(), 9), np.linspace(y.min(), y.max(), 9))
    step = _SCALE_STEP_M / crs.unit
    here, east, north = crs.geocentric(np.stack([x, x + step, x]), np.stack([y, y, y + step]))
    # The singular values of this Jacobian are the greatest and least scale at each place (Tissot's indicatrix).
    stretch = np.stack([east - here, north - here], axis=-1) / _SCALE_STEP_M
    if not np.isfinite(stretch).all():
        return np.inf
    return float(np.abs(np.linalg.svd(stretch, compute_uv=False) - 1).max())


def plane_for(crs: Crs, positions: Floats, conformal: bool = False) -> Crs:
    """A projected CRS in metres in which to work on some positions, which are in `crs` and have shape (n, 2).

    It is `crs` itself or else the UTM zone of their middle, if its lengths are true to 0.3%. Wider land gets an
    azimuthal projection about its middle: stereographic if `conformal`, and otherwise Lambert's equal-area one.
    """
    x, y = positions[np.isfinite(positions[:, 0])].T
    sample = slice(None, None, len(x) // _SAMPLED_POSITIONS + 1)
    extremes = [x.argmin(), x.argmax(), y.argmin(), y.argmax()]
    x = np.append(x[sample], x[extremes])
    y = np.append(y[sample], y[extremes])
    if crs.unit == 1 and scale_error(crs, x, y) < _MAX_PLANE_SCALE_ERROR:
        return crs
    geocentric = crs.geocentric(x, y)
    middle = (np.nanmin(geocentric, axis=0) + np.nanmax(geocentric, axis=0)) / 2
    longitude, latitude = np.degrees(np.arctan2([middle[1], middle[2]], [middle[0], np.hypot(*middle[:2])]))
    first_zone = _FIRST_UTM_NORTH if latitude >= 0 else _FIRST_UTM_SOUTH
    zone_index = int((longitude + 180) % 360 // _UTM_ZONE_DEGREES)
    zone = Crs.named(f"EPSG:{first_zone + zone_index}")
    with np.errstate(invalid="ignore"):
        if scale_error(zone, *crs.transform(x, y, zone)) < _MAX_PLANE_SCALE_ERROR:
            return zone
    method = "stere" if conformal else "laea"
    return Crs.named(f"PROJ:+proj={method} +lat_0={latitude:.0f} +lon_0={longitude:.0f} +datum=WGS84 +units=m")


def chords_to_arcs(chords_m: Floats) -> Floats:
    """The great-circle distances in metres that go with straight distances (chords) through a spherical Earth."""
    return 2 * EARTH_RADIUS_M * np.arcsin(np.minimum(chords_m / (2 * EARTH_RADIUS_M), 1))


def split_at_antimeridian(polygons: Geometries, crs: Crs) -> Geometries:
    """Small polygons, with a hairline cut along 180° in any that cross it.

    In longitudes, as KML has them, an uncut one would run the long way round the Earth.
    """
    if crs.geographic:  # its longitudes run on past 180
        return polygons
    corners, owners = shapely.get_coordinates(polygons, return_index=True)
    longitudes, latitudes = crs.convert(corners, Crs.wgs84()).T
    parted = polygons.copy()
    crossing = np.intersect1d(owners[longitudes > 90], owners[longitudes < -90])
    for index in crossing.tolist():
        corner_latitudes = latitudes[owners == index]
        cut_latitudes = np.linspace(corner_latitudes.min() - 0.01, corner_latitudes.max() + 0.01, 200).clip(-90, 90)
        meridian = Crs.wgs84().convert(np.column_stack([np.full(len(cut_latitudes), 180.0), cut_latitudes]), crs)
        parted[index] = polygons[index].difference(shapely.LineString(meridian).buffer(_HAIRLINE_M / 2 / crs.unit))
    return parted
