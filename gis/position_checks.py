"""Coordinates that cannot be what their CRS says: degrees given as metres, swapped axes and lost signs."""

import math
import re
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from ..core.arrays import Bools, Floats
from ..core.messages import Message, UserError
from .crs import Crs

_AREA_OF_USE = re.compile(r"BBOX\[([^\]]*)\]")

#: Metres outside the area of use of a CRS. Countries stretch one zone some hundreds of kilometres past its edge.
NEAR_M = 100e3
_FAR_M = 600e3
_IMPOSSIBLE_M = 2_000e3

#: A row is a stray if it lies this many degrees from the others, and ten times as far as they usually do.
_STRAY_DEGREES = 0.25
#: Up to this far from the others, it may simply lie across the equator or the prime meridian.
_ACROSS_ZERO_DEGREES = 1.0


def outside_use_m(crs: Crs, x: Floats, y: Floats) -> Floats:
    """How far positions lie outside the area that a projected CRS is meant for. It is 0 if the CRS states none."""
    if (bounds := _bounds_of_use(crs)) is None:
        return np.zeros(np.shape(x))
    west, south, east, north = bounds
    return np.hypot(x - np.clip(x, west, east), y - np.clip(y, south, north)) * crs.unit


@lru_cache(maxsize=64)
def _bounds_of_use(crs: Crs) -> tuple[float, float, float, float] | None:
    if crs.geographic or not (stated := _AREA_OF_USE.search(crs.wkt)):
        return None
    south, west, north, east = map(float, stated[1].split(","))
    east += 360 * (east < west)
    longitudes, latitudes = np.meshgrid(np.linspace(west, east, 13), np.linspace(south, north, 13))
    x, y = Crs.wgs84().transform(longitudes, latitudes, crs)
    if np.isnan(x).all():
        return None
    return np.nanmin(x), np.nanmin(y), np.nanmax(x), np.nanmax(y)


def _look_like_degrees(crs: Crs, x: Floats, y: Floats) -> Bools:
    return (np.abs(x) <= 180) & (np.abs(y) <= 180) & (_bounds_of_use(crs) is not None)


def _look_swapped(crs: Crs, x: Floats, y: Floats) -> Bools:
    return (outside_use_m(crs, x, y) > _FAR_M) & (outside_use_m(crs, y, x) < NEAR_M)


def require_plausible_layer(name: str, crs: Crs, x: Floats, y: Floats) -> None:
    """Refuse a layer whose features, as a whole, do not fit its projected CRS. NaN is a feature without a place."""
    placed = np.isfinite(x + y)
    if crs.geographic or not placed.any():
        return
    x = x[placed]
    y = y[placed]
    if _look_like_degrees(crs, x, y).all() and (x % 1).any() and (y % 1).any():
        raise UserError(
            "The coordinates of '{layer}' look like degrees, but its CRS, {crs}, is not in degrees. Assign it the "
            "right CRS, such as EPSG:4326.",
            layer=name,
            crs=crs.label,
        )
    if _look_swapped(crs, x, y).all():
        raise UserError(
            "X and Y of '{layer}' look swapped: it lies far outside the area of its CRS, {crs}, and would lie inside "
            "it the other way round. Mend it with 'Swap X and Y coordinates', or assign it the right CRS.",
            layer=name,
            crs=crs.label,
        )


def require_plausible_rows(
    crs: Crs, x: Floats, y: Floats, locate: Callable[[int], Message], has_hemispheres: Bools
) -> None:
    """Refuse the first row of a table whose position cannot be right. Rows are typed, so each is checked.

    `has_hemispheres` marks the rows that state theirs outright, so that no minus sign can have been lost.
    """
    for doubtful, fault in _degree_faults(x, y, has_hemispheres) if crs.geographic else _grid_faults(crs, x, y):
        if doubtful.any():
            index = int(doubtful.argmax())
            raise UserError(
                "{place}: the position {x:.10g}, {y:.10g} {fault}",
                place=locate(index),
                x=x[index],
                y=y[index],
                fault=fault,
            )


def _grid_faults(crs: Crs, x: Floats, y: Floats) -> list[tuple[Bools, Message]]:
    in_degrees = Message(
        "looks like degrees, but {crs} is not in degrees. Choose a CRS that is, such as EPSG:4326, or head the "
        "columns longitude and latitude.",
        crs=crs.label,
    )
    swapped = Message(
        "lies far outside the area of {crs}, and x and y look swapped. Head the columns easting and northing, each "
        "by what it holds.",
        crs=crs.label,
    )
    outside = Message("lies far outside the area of {crs}. Check the row and the CRS.", crs=crs.label)
    return [
        (_look_like_degrees(crs, x, y), in_degrees),
        (_look_swapped(crs, x, y), swapped),
        (outside_use_m(crs, x, y) > _IMPOSSIBLE_M, outside),
    ]


def _degree_faults(x: Floats, y: Floats, has_hemispheres: Bools) -> list[tuple[Bools, Message]]:
    """A row far from the others is doubted only if one common slip would put it among them."""
    not_degrees = Message("is not in degrees. Choose the CRS that it is in.")
    faults = [((np.abs(x) > 360) | (np.abs(y) > 90), not_degrees)]
    placed = np.isfinite(x + y)
    if placed.sum() < 3:
        return faults
    centre_x = np.median(x[placed])
    centre_y = np.median(y[placed])

    def degrees_from_centre(longitudes: Floats, latitudes: Floats) -> Floats:
        return np.hypot((longitudes - centre_x + 180) % 360 - 180, latitudes - centre_y)

    distances = degrees_from_centre(x, y)
    usual = np.median(distances[placed])
    stray = distances > max(10 * usual, _STRAY_DEGREES)
    if stray.sum() > 0.4 * placed.sum():
        return faults

    def mended_by(longitudes: Floats, latitudes: Floats) -> Bools:
        return stray & (degrees_from_centre(longitudes, latitudes) < np.minimum(distances / 10, 3 * usual + 0.1))

    swapped = Message("is far from the other rows, and would lie among them with longitude and latitude swapped.")
    unsigned = Message("is far from the other rows, and would lie among them in the other hemisphere. Check its sign.")
    as_layer = Message("If it is right, give the rows as a layer, such as a GeoPackage.")
    with_letters = Message("If it is right, write N, S, E or W after both its angles, or give the rows as a layer.")
    mirrored_x = mended_by(-x, y)
    mirrored_y = mended_by(x, -y)
    lacks_minus = ((mirrored_x & (x > 0)) | (mirrored_y & (y > 0))) & ~has_hemispheres
    doubts = [
        (mended_by(y, x), swapped, as_layer),
        ((mirrored_x | mirrored_y) & (distances > _ACROSS_ZERO_DEGREES), unsigned, as_layer),
        (lacks_minus, unsigned, with_letters),
    ]
    return faults + [(rows, Message("{fault} {advice}", fault=fault, advice=advice)) for rows, fault, advice in doubts]


def refuse_swapped_degrees(name: str, x: Floats, y: Floats, other_x: Floats, other_y: Floats) -> None:
    """Refuse a layer that is far from the other inputs, but would overlap them if swapped. All are in degrees."""

    def gap_degrees(longitudes: Floats, latitudes: Floats) -> float:
        gaps = [
            max(np.nanmin(own) - np.nanmax(other), np.nanmin(other) - np.nanmax(own), 0)
            for own, other in ((longitudes, other_x), (latitudes, other_y))
        ]
        return math.hypot(*gaps)

    if gap_degrees(y, x) < 1 and gap_degrees(y, x) < gap_degrees(x, y) / 10 and gap_degrees(x, y) > 3:
        raise UserError(
            "'{layer}' lies far from the other inputs, and would lie among them with longitude and latitude swapped. "
            "Check the axis order of both.",
            layer=name,
        )
