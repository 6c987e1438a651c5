"""Turning QGIS geometries into flat, straight and valid Shapely ones."""

import numpy as np
import shapely
from qgis.core import Qgis, QgsGeometry, QgsWkbTypes

from ...core.arrays import Geometries
from ...core.geometry import single_parts


def valid_geometries(stored: list[QgsGeometry], kind: Qgis.WkbType, geographic: bool) -> tuple[Geometries, int]:
    """Valid Shapely geometries without curves, Z or M, and how many needed repair. An empty one becomes None.

    A collapsed polygon stays as a line or point.
    """
    is_mixed = QgsWkbTypes.flatType(kind) in (Qgis.WkbType.Unknown, Qgis.WkbType.GeometryCollection)
    if QgsWkbTypes.isCurvedType(kind) or is_mixed:
        stored = [
            QgsGeometry(item.constGet().segmentize()) if item.requiresConversionToStraightSegments() else item
            for item in stored
        ]
    blobs = np.array([item.asWkb().data() or None for item in stored], object)
    with np.errstate(invalid="ignore"):
        geometries = shapely.from_wkb(blobs, on_invalid="ignore")
        if shapely.has_z(geometries).any() or QgsWkbTypes.hasM(kind):
            geometries = shapely.force_2d(geometries)
        if geographic:
            _join_across_antimeridian(geometries)
        faulty = np.flatnonzero(~shapely.is_valid(geometries) & blobs.astype(bool))
        for index in faulty.tolist():
            broken = stored[index] if geometries[index] is None else QgsGeometry.fromWkt(geometries[index].wkt)
            geometries[index] = _repair(broken)
        geometries[shapely.is_empty(geometries)] = None
    return geometries, int((~shapely.is_missing(geometries[faulty])).sum())


def _repair(broken: QgsGeometry) -> shapely.Geometry:
    """A valid two-dimensional geometry for an invalid one. It is empty only if no corner has a place."""
    mended = broken.makeValid(Qgis.MakeValidMethod.Structure, True)
    shape = shapely.force_2d(shapely.from_wkb(mended.asWkb().data() or None, on_invalid="ignore"))
    if shape is not None and not shape.is_empty:
        return shape
    # There are too few corners for a ring, but they still mark a place.
    corners = np.array([(corner.x(), corner.y()) for corner in broken.vertices()]).reshape(-1, 2)
    return shapely.MultiPoint(corners[np.isfinite(corners).all(axis=1)]).convex_hull


def _join_across_antimeridian(geometries: Geometries) -> None:
    """In place, continue a geometry's longitudes past 180° if one of its edges crosses the antimeridian."""
    west, _, east, _ = shapely.bounds(geometries).T
    for index in np.flatnonzero(east - west > 180):
        parts, _ = single_parts(geometries[[index]])
        steps = np.abs(np.concatenate([np.diff(shapely.get_coordinates(part)[:, 0]) for part in parts]))
        if ((steps > 180) & (steps < 360)).any():
            geometries[index] = shapely.transform(
                geometries[index], lambda points: np.column_stack([points[:, 0] % 360, points[:, 1]])
            )
