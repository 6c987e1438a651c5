"""Taking geometries apart, and putting points on them."""

import numpy as np
import shapely

from .arrays import Floats, Geometries, Ints

#: At most so many candidate points are tested at once.
_MOST_TRIALS = 4_000_000


def single_parts(geometries: Geometries) -> tuple[Geometries, Ints]:
    """The points, lines and polygons in an array of geometries, and for each the index of the geometry that holds it.

    Multi-part geometries and collections are taken apart. Missing and empty ones give nothing.
    """
    owners = np.flatnonzero(~shapely.is_missing(geometries))
    parts = geometries[owners]
    while (shapely.get_type_id(parts) >= shapely.GeometryType.MULTIPOINT).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owners = owners[index]
    filled = ~shapely.is_empty(parts)
    return parts[filled], owners[filled]


def polygon_union(geometries: Geometries) -> shapely.Geometry:
    """The union of the polygons among some valid geometries. Points and lines are left out."""
    parts, _ = single_parts(geometries)
    return shapely.union_all(parts[shapely.area(parts) > 0])


def outlines(parts: Geometries) -> tuple[Geometries, Ints]:
    """Single parts with each polygon replaced by its rings, and the index of the part that gave each."""
    is_polygon = shapely.get_type_id(parts) == shapely.GeometryType.POLYGON
    rings, polygon = shapely.get_rings(parts[is_polygon], return_index=True)
    owners = np.concatenate([np.flatnonzero(~is_polygon), np.flatnonzero(is_polygon)[polygon]])
    order = np.argsort(owners, kind="stable")
    return np.concatenate([parts[~is_polygon], rings])[order], owners[order]


def ranks_within(counts: Ints) -> tuple[Ints, Ints]:
    """For items that are listed owner by owner: each item's owner, and its rank from 0 among that owner's items.

    `counts` holds the number of items of each owner.

    >>> owners, ranks = ranks_within(np.array([2, 0, 3]))
    >>> owners.tolist(), ranks.tolist()
    ([0, 0, 2, 2, 2], [0, 1, 0, 1, 2])
    """
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (counts.cumsum() - counts)[owners]


def even_points(polygons: Geometries, spacing: float, rng: np.random.Generator | None = None) -> tuple[Floats, float]:
    """Systematic sampling of polygons: a point in each square of a lattice, kept where it lies in a polygon.

    The point is the square's centre, or with `rng` anywhere in the square. The lattice has the given `spacing`, or a
    wider one if the polygons' bounding boxes would hold more than `_MOST_TRIALS` squares. Returns the points (n, 2),
    and the area that each stands for, in the square of the polygons' unit.
    """
    bounds = shapely.bounds(polygons).reshape(-1, 4)
    area_of_boxes = (bounds[:, 2:] - bounds[:, :2]).prod(axis=1).sum()
    spacing = max(spacing, np.sqrt(area_of_boxes / _MOST_TRIALS))
    cells = np.floor(bounds / spacing).astype(int)
    sizes = cells[:, 2:] - cells[:, :2] + 1
    owners, rank = ranks_within(sizes.prod(axis=1))
    corners = cells[owners, :2] + np.column_stack(np.divmod(rank, sizes[owners, 1]))
    points = (corners + (rng.random(corners.shape) if rng else 0.5)) * spacing
    shapely.prepare(polygons)
    return points[shapely.contains_xy(polygons[owners], *points.T)], spacing**2


def random_points(parts: Geometries, rng: np.random.Generator) -> Floats:
    """One uniformly random point on each single part, with shape (parts, 2). Parts may repeat.

    Polygons are sampled by rejection from their bounding boxes.
    """
    points = shapely.get_coordinates(shapely.point_on_surface(parts)) if len(parts) else np.empty((0, 2))
    dimensions = shapely.get_dimensions(parts)
    bounds = shapely.bounds(parts)
    lines = np.flatnonzero(dimensions == 1)
    along = shapely.line_interpolate_point(parts[lines], rng.random(len(lines)), normalized=True)
    points[lines] = shapely.get_coordinates(along)
    waiting = np.flatnonzero(dimensions == 2)
    shapely.prepare(parts[waiting])
    for attempt in range(12):  # a sliver that is still not hit keeps its point on the surface
        trials_each = max(min(2**attempt, _MOST_TRIALS // (len(waiting) + 1)), 1)
        tried = np.repeat(waiting, trials_each)
        trials = bounds[tried, :2] + rng.random((len(tried), 2)) * (bounds[tried, 2:] - bounds[tried, :2])
        hit = shapely.contains_xy(parts[tried], *trials.T)
        points[tried[hit]] = trials[hit]
        waiting = np.setdiff1d(waiting, tried[hit])
    return points
