"""The area that a job is about, read from a polygon layer."""

from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import Qgis

from ..core.arrays import Floats
from ..core.coverage import SLIVER
from ..core.messages import Message, UserError
from .crs import Crs
from .grid import Grid, Window
from .vector_reader import VectorSource

#: Straight edges bend in another CRS, so they are first cut to this share of the area's extent.
_LONGEST_EDGE = 1 / 256


@dataclass(frozen=True)
class Area:
    """Valid polygons, which may overlap."""

    name: str
    crs: Crs
    polygons: list[shapely.Polygon]
    notes: list[Message]

    @classmethod
    def read(cls, source: VectorSource) -> "Area":
        """Repair invalid geometries, straighten curves, and skip features that enclose nothing."""
        crs = Crs.of(source.layer.crs(), source.name)
        polygons, repaired, skipped = [], 0, 0
        for feature in source.features():
            geometry, parts = feature.geometry(), []
            if not geometry.isEmpty() and geometry.type() != Qgis.GeometryType.Point:
                geometry.convertToStraightSegment()
                geometry.get().dropZValue()
                geometry.get().dropMValue()
                if not geometry.isGeosValid():
                    geometry = geometry.makeValid(Qgis.MakeValidMethod.Structure)
                    repaired += 1
                shapes = shapely.get_parts(shapely.get_parts(shapely.from_wkb(bytes(geometry.asWkb()) or None)))
                parts = [shape for shape in shapes if shape.area > 0]
            polygons += parts
            skipped += not parts
        if not polygons:
            raise UserError("Layer '{layer}' holds no polygon.", layer=source.name)
        note = Message(
            "Layer '{layer}': {repaired} invalid geometries repaired, {skipped} without an area skipped.",
            layer=source.name,
            repaired=repaired,
            skipped=skipped,
        )
        return cls(source.name, crs, polygons, [note] if repaired or skipped else [])

    def in_pixels(self, grid: Grid) -> shapely.Geometry:
        """The union of the polygons, in a grid's columns and rows."""
        polygons = self.polygons
        if self.crs.wkt != grid.crs.wkt:
            polygons = [_densified(polygon, self.crs) for polygon in polygons]

        def project(points: Floats) -> Floats:
            pixels = np.column_stack(grid.to_pixels(points[:, 0], points[:, 1], self.crs))
            if not np.isfinite(pixels).all():
                raise UserError(
                    "Layer '{layer}' cannot be placed in {crs}. Check its CRS.", layer=self.name, crs=grid.crs.label
                )
            return pixels

        parts = shapely.get_parts(shapely.make_valid(shapely.transform(polygons, project)))
        return shapely.union_all(parts[shapely.area(parts) > 0])


def _densified(polygon: shapely.Polygon, crs: Crs) -> shapely.Polygon:
    west, south, east, north = polygon.bounds
    if crs.geographic and east - west > 180:  # it crosses the antimeridian
        polygon = shapely.transform(polygon, lambda points: np.column_stack([points[:, 0] % 360, points[:, 1]]))
        west, south, east, north = polygon.bounds
    return shapely.segmentize(polygon, max(east - west, north - south) * _LONGEST_EDGE)


def window_for(grid: Grid, outline: shapely.Geometry) -> Window:
    """The grid's own window, grown where an outline in its pixels reaches past it."""
    left, top, right, bottom = outline.bounds
    columns, rows = (
        np.array([0, left + SLIVER, right - SLIVER, grid.width]),
        np.array([0, top + SLIVER, bottom - SLIVER, grid.height]),
    )
    return Window.around(columns, rows)
