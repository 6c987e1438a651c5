"""Taking geometries apart, and putting points on them."""

import numpy as np
import shapely

from .arrays import Floats, Geometries, Ints

_MOST_TRIALS = 4_000_000


def single_parts(geometries: Geometries) -> tuple[Geometries, Ints]:
    """The points, lines and polygons in some geometries, and the index of the geometry that holds each."""
    owners = np.flatnonzero(~shapely.is_missing(geometries))
    parts = geometries[owners]
    while (shapely.get_type_id(parts) >= shapely.GeometryType.MULTIPOINT).any():
        parts, index = shapely.get_parts(parts, return_index=True)
        owners = owners[index]
    filled = ~shapely.is_empty(parts)
    return parts[filled], owners[filled]


def polygon_union(geometries: Geometries) -> shapely.Geometry:
    """All the ground that some valid geometries cover."""
    parts, _ = single_parts(geometries)
    return shapely.union_all(parts[shapely.area(parts) > 0])


def outlines(parts: Geometries) -> tuple[Geometries, Ints]:
    """Single parts with each polygon replaced by its rings, and the index of the part that gave each."""
    solid = shapely.get_type_id(parts) == shapely.GeometryType.POLYGON
    rings, polygon = shapely.get_rings(parts[solid], return_index=True)
    owners = np.concatenate([np.flatnonzero(~solid), np.flatnonzero(solid)[polygon]])
    order = np.argsort(owners, kind="stable")
    return np.concatenate([parts[~solid], rings])[order], owners[order]


def ranks_within(counts: Ints) -> tuple[Ints, Ints]:
    """For items counted out by owner: each item's owner, and its rank from 0 among that owner's."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) - (counts.cumsum() - counts)[owners]


def even_points(polygons: Geometries, spacing: float, rng: np.random.Generator | None = None) -> tuple[Floats, float]:
    """A point in each square of a lattice, kept where it is in a polygon, and the area that each stands for.

    It is the square's centre, or with `rng` anywhere in it. Very thin polygons get a wider spacing.
    """
    bounds = shapely.bounds(polygons).reshape(-1, 4)
    spacing = max(spacing, np.sqrt((bounds[:, 2:] - bounds[:, :2]).prod(axis=1).sum() / _MOST_TRIALS))
    cells = np.floor(bounds / spacing).astype(int)
    sizes = cells[:, 2:] - cells[:, :2] + 1
    owners, rank = ranks_within(sizes.prod(axis=1))
    corners = cells[owners, :2] + np.column_stack(np.divmod(rank, sizes[owners, 1]))
    points = (corners + (rng.random(corners.shape) if rng else 0.5)) * spacing
    shapely.prepare(polygons)
    return points[shapely.contains_xy(polygons[owners], *points.T)], spacing**2


def random_points(parts: Geometries, rng: np.random.Generator) -> Floats:
    """A point drawn evenly from each single part. Parts may repeat."""
    points = shapely.get_coordinates(shapely.point_on_surface(parts)) if len(parts) else np.empty((0, 2))
    kinds = shapely.get_dimensions(parts)
    bounds = shapely.bounds(parts)
    lines = np.flatnonzero(kinds == 1)
    along = shapely.line_interpolate_point(parts[lines], rng.random(len(lines)), normalized=True)
    points[lines] = shapely.get_coordinates(along)
    waiting = np.flatnonzero(kinds == 2)
    shapely.prepare(parts[waiting])
    for attempt in range(12):  # a sliver that is still not hit keeps its point on the surface
        tried = np.repeat(waiting, max(min(2**attempt, _MOST_TRIALS // (len(waiting) + 1)), 1))
        trials = bounds[tried, :2] + rng.random((len(tried), 2)) * (bounds[tried, 2:] - bounds[tried, :2])
        hit = shapely.contains_xy(parts[tried], *trials.T)
        points[tried[hit]] = trials[hit]
        waiting = np.setdiff1d(waiting, tried[hit])
    return points
