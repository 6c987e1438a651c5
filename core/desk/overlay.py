"""Overlays of many valid geometries in one plane, done only where they meet."""

import numpy as np
import shapely

from ..arrays import Bools, Geometries, Ints
from ..geometry import single_parts


def repeats(geometries: Geometries) -> Bools:
    """Which geometries are the same as an earlier one."""
    _, first = np.unique(shapely.to_wkb(shapely.normalize(geometries)), return_index=True)
    repeated = np.ones(len(geometries), bool)
    repeated[first] = False
    return repeated


def without_overlaps(geometries: Geometries) -> tuple[Geometries, Ints]:
    """Single parts that cover the same ground once, and the index of the geometry that each comes from.

    Where polygons overlap, the earliest keeps the land. Points and lines are only dropped where they repeat.
    """
    parts, owners = single_parts(geometries)
    distinct = ~repeats(parts)
    parts = parts[distinct]
    owners = owners[distinct]

    solid = np.flatnonzero(shapely.area(parts) > 0)
    polygons = parts[solid]
    later, earlier = shapely.STRtree(polygons).query(polygons, "intersects")
    ordered = earlier < later
    covered, starts = np.unique(later[ordered], return_index=True)
    for index, covering in zip(covered, np.split(earlier[ordered], starts)[1:], strict=True):
        parts[solid[index]] = polygons[index].difference(shapely.union_all(polygons[covering]))
    remains, index = single_parts(parts)
    return remains, owners[index]


def clipped(geometries: Geometries, area: shapely.Geometry) -> tuple[Geometries, Ints]:
    """The single parts that lie in an area, and the index of the geometry that each comes from.

    A polygon or line that merely touches the area's edge has none.
    """
    parts, owners = single_parts(geometries)
    shapely.prepare(area)
    met = shapely.intersects(area, parts)
    parts = parts[met]
    owners = owners[met]
    dimensions = shapely.get_dimensions(parts)
    crossing = ~shapely.covers(area, parts)
    parts[crossing] = shapely.intersection(parts[crossing], area)
    parts, index = single_parts(parts)
    kept = shapely.get_dimensions(parts) == dimensions[index]
    return parts[kept], owners[index][kept]


def common_land(first: shapely.Geometry, second: shapely.Geometry) -> shapely.Geometry:
    """The polygons that two geometries share, without the lines and points where they only touch."""
    parts, _ = single_parts(np.array([first.intersection(second)]))
    return shapely.MultiPolygon(parts[shapely.area(parts) > 0].tolist())
