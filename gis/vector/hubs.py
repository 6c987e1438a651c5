"""Ground distances to the nearest feature of a layer."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import shapely

from ...core.arrays import Floats, Ints
from ...core.nearest import Points, Segments
from ..crs import Crs
from ..ground import over_the_ground, plane_for, scale_error
from ..places import Places
from ..position_checks import refuse_swapped_degrees
from ..progress import THREADS, Progress
from .shapes import Shapes

#: Below this scale error, `nearest_hubs` measures in the layers' own projection.
_TRUE_SCALE_ERROR = 0.001
#: Hubs that are all farther away than this are checked for swapped axes.
_SUSPICIOUS_M = 300_000
_BATCH = 250_000
_SHAPES_BATCH = 2_000


class Hubs:
    """A layer's features, indexed for positions in one CRS. Threads may share an instance."""

    def __init__(self, shapes: Shapes, crs: Crs, flat: bool = False) -> None:
        """With `flat`, distances are those of the CRS's own plane."""
        self.shapes = shapes
        self._flat = flat
        lines, self._owners = shapes.outlines
        exact = flat and shapes.crs.wkt == crs.wkt
        points, parts = shapely.get_coordinates(lines if exact else shapes.densified(lines), return_index=True)
        x, y = shapes.crs.transform(points[:, 0], points[:, 1], crs if flat else crs.datum)
        vertices = np.array([x, y]) * crs.unit if flat else np.ascontiguousarray(crs.datum.geocentric(x, y).T)
        if not np.isfinite(vertices).all():
            raise shapes.misplaced()
        self._segments = Segments(vertices, parts)

        polygons, owners = shapes.polygons
        smallest_first = np.argsort(shapely.area(polygons), kind="stable")
        self._polygons = shapely.STRtree(polygons[smallest_first])
        self._polygon_owners = owners[smallest_first]
        self._west, _, self._east, _ = shapely.total_bounds(shapes.geometries)
        self._turn = threading.Lock()  # GEOS indexes a prepared polygon on first use

    def nearest(self, places: Places, spread: Callable[..., Iterable] = map) -> tuple[Floats, Ints]:
        """The metres to the nearest outline, negative inside a polygon, and the index of the nearest feature.

        Inside several polygons, that is the smallest.
        """
        points = Points(np.array([places.x, places.y]) * places.crs.unit) if self._flat else places.in_space
        distances, lines = self._segments.nearest(points, spread)
        features = self._owners[lines]
        if len(self._polygon_owners):
            asked, answering = np.unique(points.proxies(distances - 1), return_inverse=True)
            around = self._polygon_at(*places.crs.transform(places.x[asked], places.y[asked], self.shapes.crs))[
                answering
            ]
            features[around >= 0] = self._polygon_owners[around[around >= 0]]
            distances[around >= 0] *= -1
        if len(distances) and distances.min() > _SUSPICIOUS_M:
            _refuse_swapped(self.shapes, places)
        return (distances if self._flat else over_the_ground(distances)) + 0.0, features

    def _polygon_at(self, x: Floats, y: Floats) -> Ints:
        none = len(self._polygon_owners)
        found = np.full(len(x), none)
        for shifted in (x, x + 360, x - 360) if self.shapes.crs.geographic else (x,):
            near = np.flatnonzero((shifted >= self._west) & (shifted <= self._east))
            with self._turn:
                points, polygons = self._polygons.query(shapely.points(shifted[near], y[near]))
                candidates = self._polygons.geometries[polygons]
                points = near[points]
                shapely.prepare(candidates)
                inside = shapely.contains_xy(candidates, shifted[points], y[points])
            np.minimum.at(found, points[inside], polygons[inside])
        return np.where(found < none, found, -1)


def _refuse_swapped(hubs: Shapes, places: Places) -> None:
    corners = shapely.get_coordinates(shapely.envelope(hubs.geometries))
    degrees = Crs.wgs84()
    longitudes, latitudes = hubs.crs.convert(corners, degrees).T
    refuse_swapped_degrees(hubs.name, longitudes, latitudes, *places.in_crs(degrees))


def nearest_hubs(shapes: Shapes, hubs: Shapes, same_layer: bool, progress: Progress) -> tuple[Floats, Ints]:
    """For each feature, the ground metres to the nearest hub, 0 where they meet, and that hub's index.

    A feature without a geometry, or alone in its layer, has NaN and −1.
    """
    distances = np.full(len(shapes.geometries), np.nan)
    found = np.full(len(shapes.geometries), -1)
    parts, owners = shapes.parts
    if not len(parts):
        return distances, found
    x, y = shapely.get_coordinates(parts).T
    flat = _is_true_to_scale(shapes.crs, x, y, hubs)
    if not flat and not np.isfinite(shapes.crs.geocentric(x, y)).all():
        raise shapes.misplaced()
    if same_layer or len(x) > len(np.unique(owners)):
        _between_shapes(shapes, hubs, same_layer, flat, distances, found, progress)
        if (distances[owners] > _SUSPICIOUS_M).all():
            _refuse_swapped(hubs, Places(x, y, shapes.crs))
        return distances, found
    index = Hubs(hubs, shapes.crs, flat)
    with ThreadPoolExecutor(THREADS) as pool:
        for start in range(0, len(x), _BATCH):
            progress.report(start / len(x))
            batch = slice(start, start + _BATCH)
            distances[owners[batch]], found[owners[batch]] = index.nearest(
                Places(x[batch], y[batch], shapes.crs), pool.map
            )
    return distances.clip(0), found


def _is_true_to_scale(crs: Crs, x: Floats, y: Floats, hubs: Shapes) -> bool:
    west, south, east, north = shapely.total_bounds(hubs.outlines[0])
    corners = hubs.crs.transform(np.array([west, west, east, east]), np.array([south, north, south, north]), crs)
    with np.errstate(invalid="ignore"):
        return scale_error(crs, np.append(x, corners[0]), np.append(y, corners[1])) < _TRUE_SCALE_ERROR


def _between_shapes(
    shapes: Shapes, hubs: Shapes, same_layer: bool, flat: bool, distances: Floats, found: Ints, progress: Progress
) -> None:
    """GEOS picks the nearest in a plane that keeps angles, and the gap is then measured on the ground."""
    plane = shapes.crs if flat else plane_for(shapes.crs, shapely.get_coordinates(shapes.geometries), conformal=True)
    placed = shapes.in_crs(plane)
    tree = shapely.STRtree(hubs.in_crs(plane))
    for start in range(0, len(placed), _SHAPES_BATCH):
        progress.report(start / len(placed))
        batch = placed[start : start + _SHAPES_BATCH]
        # Leaving out equal geometries leaves out the feature itself. Its twins come back as features that it meets.
        own, hub = np.hstack([tree.query_nearest(batch, exclusive=same_layer), tree.query(batch, "intersects")])
        own += start
        if same_layer:
            others = shapes.ids[own] != hubs.ids[hub]
            own = own[others]
            hub = hub[others]
        ends = shapely.get_coordinates(shapely.shortest_line(placed[own], tree.geometries[hub]))
        ends = ends * plane.unit if flat else plane.geocentric(*ends.T)
        gaps = np.linalg.norm(ends[::2] - ends[1::2], axis=1)
        order = np.lexsort((hub, gaps, own))
        best = order[np.diff(own[order], prepend=-1) > 0]
        distances[own[best]] = gaps[best] if flat else over_the_ground(gaps[best])
        found[own[best]] = hub[best]
