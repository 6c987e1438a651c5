"""Overlays of many valid geometries in one plane. For speed, geometries are only cut where they meet."""

import numpy as np
import shapely

from ..arrays import Bools, Geometries, Ints
from ..geometry import single_parts


def is_duplicate(geometries: Geometries) -> Bools:
    """Return which geometries are the same as an earlier one, whatever the order of their vertices."""
    _, first = np.unique(shapely.to_wkb(shapely.normalize(geometries)), return_index=True)
    repeated = np.ones(len(geometries), bool)
    repeated[first] = False
    return repeated


def without_overlaps(geometries: Geometries) -> tuple[Geometries, Ints]:
    """Return single parts that cover the same ground once, and the index of the geometry that each comes from.

    Where polygons overlap, the earliest keeps the land. Points and lines are only dropped where they repeat.

    Two squares of area 4 share a corner of area 1, which the second loses:

    >>> parts, owners = without_overlaps(np.array([shapely.box(0, 0, 2, 2), shapely.box(1, 1, 3, 3)]))
    >>> shapely.area(parts).tolist(), owners.tolist()
    ([4.0, 3.0], [0, 1])
    """
    parts, owners = single_parts(geometries)
    distinct = ~is_duplicate(parts)
    parts = parts[distinct]
    owners = owners[distinct]

    polygon_indices = np.flatnonzero(shapely.area(parts) > 0)
    polygons = parts[polygon_indices]
    later, earlier = shapely.STRtree(polygons).query(polygons, "intersects")
    ordered = earlier < later
    covered, starts = np.unique(later[ordered], return_index=True)
    for index, covering in zip(covered, np.split(earlier[ordered], starts)[1:], strict=True):
        parts[polygon_indices[index]] = polygons[index].difference(shapely.union_all(polygons[covering]))
    remains, index = single_parts(parts)
    return remains, owners[index]


def clip_parts(geometries: Geometries, area: shapely.Geometry) -> tuple[Geometries, Ints]:
    """Return the single parts of geometries cut to an area, and the index of the geometry that each comes from.

    A polygon or line that merely touches the area's edge has none.
    """
    parts, owners = single_parts(geometries)
    shapely.prepare(area)
    intersecting = shapely.intersects(area, parts)
    parts = parts[intersecting]
    owners = owners[intersecting]
    dimensions = shapely.get_dimensions(parts)
    crossing = ~shapely.covers(area, parts)
    parts[crossing] = shapely.intersection(parts[crossing], area)
    parts, index = single_parts(parts)
    kept = shapely.get_dimensions(parts) == dimensions[index]
    return parts[kept], owners[index][kept]


def polygon_intersection(first: shapely.Geometry, second: shapely.Geometry) -> shapely.Geometry:
    """Return the polygons that two geometries share, without the lines and points where they only touch."""
    parts, _ = single_parts(np.array([first.intersection(second)]))
    return shapely.MultiPolygon(parts[shapely.area(parts) > 0].tolist())
