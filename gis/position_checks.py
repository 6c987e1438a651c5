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

#: Distances outside a CRS's area of use: near enough to fit, far enough to suspect swapped axes, and too far to be
#: right. Countries stretch one zone some hundreds of kilometres past its edge.
NEAR_M = 100e3
_FAR_M = 600e3
_IMPOSSIBLE_M = 2_000e3

#: A row is a stray if it lies this many degrees from the rows' median position, and also this many times as far as the
#: median row does.
_STRAY_DEGREES = 0.25
_STRAY_FACTOR = 10
#: If a larger share of the rows are strays, the table covers several places, and none is doubted.
_MAX_STRAY_SHARE = 0.4
#: With fewer rows than this, there is no majority to stray from.
_MIN_ROWS_FOR_STRAYS = 3
#: A correction explains a position only if it brings it at least this many times closer to the others.
_MENDING_FACTOR = 10
#: Up to this far from the others, it may simply lie across the equator or the prime meridian.
_ACROSS_ZERO_DEGREES = 1.0
#: A layer seems swapped if its gap to the other inputs is wider than the first, and would be narrower than the second.
_FAR_GAP_DEGREES = 3
_NEAR_GAP_DEGREES = 1


def outside_use_m(crs: Crs, x: Floats, y: Floats) -> Floats:
    """The metres by which each position lies outside the area of use of a projected CRS; 0 if it states none."""
    if (bounds := _bounds_of_use(crs)) is None:
        return np.zeros(np.shape(x))
    west, south, east, north = bounds
    return np.hypot(x - np.clip(x, west, east), y - np.clip(y, south, north)) * crs.unit


@lru_cache(maxsize=64)
def _bounds_of_use(crs: Crs) -> tuple[float, float, float, float] | None:
    """West, south, east and north of a projected CRS's area of use, in its own coordinates, if it states one."""
    if crs.geographic or not (stated := _AREA_OF_USE.search(crs.wkt)):
        return None
    south, west, north, east = map(float, stated[1].split(","))
    if east < west:  # the area crosses the antimeridian
        east += 360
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
    """Refuse a table if any row's position cannot be right. Rows are typed by hand, so each is checked.

    `locate` describes the row with an index, for the message. `has_hemispheres` marks the rows whose hemispheres are
    written out, so that no minus sign can have been lost.
    """
    faults = _degree_faults(x, y, has_hemispheres) if crs.geographic else _grid_faults(crs, x, y)
    for doubtful, fault in faults:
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
    """For each fault that projected coordinates can have: the rows that have it, and the words for it."""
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
    far_outside = Message("lies far outside the area of {crs}. Check the row and the CRS.", crs=crs.label)
    return [
        (_look_like_degrees(crs, x, y), in_degrees),
        (_look_swapped(crs, x, y), swapped),
        (outside_use_m(crs, x, y) > _IMPOSSIBLE_M, far_outside),
    ]


def _degree_faults(x: Floats, y: Floats, has_hemispheres: Bools) -> list[tuple[Bools, Message]]:
    """For each fault that degrees can have: the rows that have it, and the words for it.

    A row far from the others is doubted only if one common slip, swapped axes or a lost sign, would put it among them.
    """
    not_degrees = Message("is not in degrees. Choose the CRS that it is in.")
    faults = [((np.abs(x) > 360) | (np.abs(y) > 90), not_degrees)]
    placed = np.isfinite(x + y)
    if placed.sum() < _MIN_ROWS_FOR_STRAYS:
        return faults
    centre_x = np.median(x[placed])
    centre_y = np.median(y[placed])

    def degrees_from_centre(longitudes: Floats, latitudes: Floats) -> Floats:
        return np.hypot((longitudes - centre_x + 180) % 360 - 180, latitudes - centre_y)

    distances = degrees_from_centre(x, y)
    median_distance = np.median(distances[placed])
    stray = distances > max(_STRAY_FACTOR * median_distance, _STRAY_DEGREES)
    if stray.sum() > _MAX_STRAY_SHARE * placed.sum():
        return faults

    def is_mended_by(longitudes: Floats, latitudes: Floats) -> Bools:
        among_the_others = 3 * median_distance + 0.1
        limit = np.minimum(distances / _MENDING_FACTOR, among_the_others)
        return stray & (degrees_from_centre(longitudes, latitudes) < limit)

    swapped = Message("is far from the other rows, and would lie among them with longitude and latitude swapped.")
    unsigned = Message("is far from the other rows, and would lie among them in the other hemisphere. Check its sign.")
    as_layer = Message("If it is right, give the rows as a layer, such as a GeoPackage.")
    with_letters = Message("If it is right, write N, S, E or W after both its angles, or give the rows as a layer.")
    mirrored_x = is_mended_by(-x, y)
    mirrored_y = is_mended_by(x, -y)
    lacks_minus = ((mirrored_x & (x > 0)) | (mirrored_y & (y > 0))) & ~has_hemispheres
    doubts = [
        (is_mended_by(y, x), swapped, as_layer),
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

    gap = gap_degrees(x, y)
    swapped_gap = gap_degrees(y, x)
    if gap > _FAR_GAP_DEGREES and swapped_gap < _NEAR_GAP_DEGREES and swapped_gap < gap / _MENDING_FACTOR:
        raise UserError(
            "'{layer}' lies far from the other inputs, and would lie among them with longitude and latitude swapped. "
            "Check the axis order of both.",
            layer=name,
        )
