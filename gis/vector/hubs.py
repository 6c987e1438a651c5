"""Ground distances to the nearest feature of a layer. As in QGIS, such a feature is called a hub."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import shapely

from ...core.arrays import Floats, Ints
from ...core.nearest import Points, Segments
from ..crs import Crs
from ..ground import chords_to_arcs, plane_for, scale_error
from ..places import Places
from ..position_checks import refuse_swapped_degrees
from ..progress import THREADS, Progress
from .shapes import Shapes

#: Below this scale error, `nearest_hubs` measures in the layers' own projection.
_TRUE_SCALE_ERROR = 0.001
#: Hubs that are all farther away than this are checked for swapped axes.
_SUSPICIOUS_M = 300_000
_POINTS_BATCH = 250_000
_SHAPES_BATCH = 2_000


class Hubs:
    """A layer's features, indexed for positions in one CRS. Threads may share an instance."""

    def __init__(self, shapes: Shapes, crs: Crs, flat: bool = False) -> None:
        """Index `shapes` for positions in `crs`.

        Distances are measured on the ground or, with `flat`, in the plane of `crs`, which must be projected.
        """
        self.shapes = shapes
        self._flat = flat
        lines, self._owners = shapes.outlines
        exact = flat and shapes.crs.wkt == crs.wkt
        points, parts = shapely.get_coordinates(lines if exact else shapes.densified(lines), return_index=True)
        x, y = shapes.crs.transform(points[:, 0], points[:, 1], crs if flat else crs.datum)
        vertices = np.array([x, y]) * crs.unit if flat else np.ascontiguousarray(crs.datum.geocentric(x, y).T)
        if not np.isfinite(vertices).all():
            raise shapes.misplaced_error()
        self._segments = Segments(vertices, parts)

        polygons, owners = shapes.polygons
        smallest_first = np.argsort(shapely.area(polygons), kind="stable")
        self._polygons = shapely.STRtree(polygons[smallest_first])
        self._polygon_owners = owners[smallest_first]
        self._west, _, self._east, _ = shapely.total_bounds(shapes.geometries)
        self._lock = threading.Lock()  # GEOS indexes a prepared polygon on first use

    def nearest(self, places: Places, spread: Callable[..., Iterable] = map) -> tuple[Floats, Ints]:
        """For each place, the metres to the nearest outline, negative inside a polygon, and that feature's index.

        A place inside polygons gets the index of the smallest of them. `spread` works like `map`, and may be that of a
        thread pool.
        """
        points = Points(np.array([places.x, places.y]) * places.crs.unit) if self._flat else places.geocentric_points
        distances, lines = self._segments.nearest(points, spread)
        features = self._owners[lines]
        if len(self._polygon_owners):
            # No outline lies between a place and its proxy, so only the proxies need a point-in-polygon test.
            proxies, proxy_of_place = np.unique(points.proxies(distances - 1), return_inverse=True)
            x, y = places.crs.transform(places.x[proxies], places.y[proxies], self.shapes.crs)
            polygons = self._polygon_at(x, y)[proxy_of_place]
            inside = polygons >= 0
            features[inside] = self._polygon_owners[polygons[inside]]
            distances[inside] *= -1
        if len(distances) and distances.min() > _SUSPICIOUS_M:
            _refuse_swapped(self.shapes, places)
        distances_m = distances if self._flat else chords_to_arcs(distances)
        return distances_m + 0.0, features  # adding 0.0 turns -0 into 0

    def _polygon_at(self, x: Floats, y: Floats) -> Ints:
        """The index of the smallest polygon that holds each position, given in the hubs' CRS, or −1 if none does."""
        no_polygon = len(self._polygon_owners)
        found = np.full(len(x), no_polygon)
        for shifted in (x, x + 360, x - 360) if self.shapes.crs.geographic else (x,):
            near = np.flatnonzero((shifted >= self._west) & (shifted <= self._east))
            with self._lock:
                points, polygons = self._polygons.query(shapely.points(shifted[near], y[near]))
                candidates = self._polygons.geometries[polygons]
                points = near[points]
                shapely.prepare(candidates)
                inside = shapely.contains_xy(candidates, shifted[points], y[points])
            np.minimum.at(found, points[inside], polygons[inside])
        return np.where(found < no_polygon, found, -1)


def _refuse_swapped(hubs: Shapes, places: Places) -> None:
    """Raise a `UserError` if the hubs' longitudes and latitudes seem to be swapped, judging by the places."""
    corners = shapely.get_coordinates(shapely.envelope(hubs.geometries))
    degrees = Crs.wgs84()
    longitudes, latitudes = hubs.crs.convert(corners, degrees).T
    refuse_swapped_degrees(hubs.name, longitudes, latitudes, *places.in_crs(degrees))


def nearest_hubs(shapes: Shapes, hubs: Shapes, same_layer: bool, progress: Progress) -> tuple[Floats, Ints]:
    """For each feature, the ground metres to the nearest hub, 0 where they meet, and that hub's index.

    A feature without a geometry, or alone in its layer, has NaN and −1.
    """
    distances = np.full(len(shapes.geometries), np.nan)
    hub_indexes = np.full(len(shapes.geometries), -1)
    parts, owners = shapes.parts
    if not len(parts):
        return distances, hub_indexes
    x, y = shapely.get_coordinates(parts).T
    flat = _is_true_to_scale(shapes.crs, x, y, hubs)
    if not flat and not np.isfinite(shapes.crs.geocentric(x, y)).all():
        raise shapes.misplaced_error()
    only_single_points = len(x) <= len(np.unique(owners))
    if same_layer or not only_single_points:
        _fill_nearest_between_shapes(shapes, hubs, same_layer, flat, distances, hub_indexes, progress)
        if (distances[owners] > _SUSPICIOUS_M).all():
            _refuse_swapped(hubs, Places(x, y, shapes.crs))
        return distances, hub_indexes
    index = Hubs(hubs, shapes.crs, flat)
    with ThreadPoolExecutor(THREADS) as pool:
        for start in range(0, len(x), _POINTS_BATCH):
            progress.report(start / len(x))
            batch = slice(start, start + _POINTS_BATCH)
            places = Places(x[batch], y[batch], shapes.crs)
            distances[owners[batch]], hub_indexes[owners[batch]] = index.nearest(places, pool.map)
    return distances.clip(0), hub_indexes


def _is_true_to_scale(crs: Crs, x: Floats, y: Floats, hubs: Shapes) -> bool:
    """Whether a CRS's lengths serve as ground lengths over both the positions and the hubs."""
    west, south, east, north = shapely.total_bounds(hubs.outlines[0])
    corners = hubs.crs.transform(np.array([west, west, east, east]), np.array([south, north, south, north]), crs)
    with np.errstate(invalid="ignore"):
        return scale_error(crs, np.append(x, corners[0]), np.append(y, corners[1])) < _TRUE_SCALE_ERROR


def _fill_nearest_between_shapes(
    shapes: Shapes, hubs: Shapes, same_layer: bool, flat: bool, distances: Floats, hub_indexes: Ints, progress: Progress
) -> None:
    """Fill in `distances` and `hub_indexes` for geometries of any kind.

    GEOS picks the nearest hub in a conformal plane, and the gap to it is then measured on the ground.
    """
    plane = shapes.crs if flat else plane_for(shapes.crs, shapely.get_coordinates(shapes.geometries), conformal=True)
    placed = shapes.in_crs(plane)
    tree = shapely.STRtree(hubs.in_crs(plane))
    for start in range(0, len(placed), _SHAPES_BATCH):
        progress.report(start / len(placed))
        batch = placed[start : start + _SHAPES_BATCH]
        # Leaving out equal geometries leaves out the feature itself. Its twins come back as features that it meets.
        feature, hub = np.hstack([tree.query_nearest(batch, exclusive=same_layer), tree.query(batch, "intersects")])
        feature += start
        if same_layer:
            others = shapes.ids[feature] != hubs.ids[hub]
            feature = feature[others]
            hub = hub[others]
        ends = shapely.get_coordinates(shapely.shortest_line(placed[feature], tree.geometries[hub]))
        ends = ends * plane.unit if flat else plane.geocentric(*ends.T)
        gaps = np.linalg.norm(ends[::2] - ends[1::2], axis=1)
        # For each feature, keep the smallest gap, and of equal gaps the first hub.
        order = np.lexsort((hub, gaps, feature))
        best = order[np.diff(feature[order], prepend=-1) > 0]
        distances[feature[best]] = gaps[best] if flat else chords_to_arcs(gaps[best])
        hub_indexes[feature[best]] = hub[best]
