"""Coordinate reference systems as plain values, and positions on the ground."""

from dataclasses import dataclass

import numpy as np
from osgeo import gdal, osr
from qgis.core import Qgis, QgsCoordinateReferenceSystem

from ..core.arrays import Floats
from ..core.messages import UserError

_WGS84_RADIUS_M = 6_378_137.0
_WGS84_ECCENTRICITY_SQUARED = 6.69437999014e-3


@dataclass(frozen=True)
class Crs:
    """A CRS that worker threads can use. Coordinates are always x (east) first."""

    wkt: str
    label: str
    geographic: bool
    unit_m: float  # the length of a projected CRS's unit

    @classmethod
    def of(cls, crs: QgsCoordinateReferenceSystem, layer_name: str) -> "Crs":
        """A layer's CRS, which must tie it to the Earth."""
        if not crs.isValid() or crs.type() == Qgis.CrsType.Engineering:
            raise UserError(
                "Layer '{layer}' has no CRS, so its place and size on the ground are unknown. Assign it one.",
                layer=layer_name,
            )
        crs = crs.horizontalCrs()
        wkt = crs.toWkt(Qgis.CrsWktVariant.Preferred)
        label = crs.authid() or crs.userFriendlyIdentifier()
        with osr.ExceptionMgr():
            return cls(wkt, label, crs.isGeographic(), osr.SpatialReference(wkt).GetLinearUnits())

    @classmethod
    def wgs84(cls) -> "Crs":
        return cls.of(QgsCoordinateReferenceSystem("EPSG:4326"), "")

    def to_qgis(self) -> QgsCoordinateReferenceSystem:
        return QgsCoordinateReferenceSystem.fromWkt(self.wkt)

    def transform(self, x: Floats, y: Floats, target: "Crs") -> tuple[Floats, Floats]:
        """Coordinates in another CRS, or NaN for a position that it cannot express."""
        if target.wkt == self.wkt or not x.size:
            return x, y
        return self._transform(x, y, target.wkt)

    def geocentric(self, x: Floats, y: Floats) -> Floats:
        """Earth-centred metres, on a last axis of three. Over short ranges, their distances are ground ones.

        They are in this CRS's own datum, which needs no grid of shifts. Compare only positions of one CRS.
        """
        if not x.size:
            return np.empty((0, 3))
        with osr.ExceptionMgr():
            datum = osr.SpatialReference(self.wkt).CloneGeogCS()
            angles = (x, y) if self.geographic else self._transform(x, y, datum.ExportToWkt(["FORMAT=WKT2"]))
            longitude, latitude = np.array(angles) * datum.GetAngularUnits()
        latitude[np.abs(latitude) > np.pi / 2 + 1e-9] = np.nan
        normal = _WGS84_RADIUS_M / np.sqrt(1 - _WGS84_ECCENTRICITY_SQUARED * np.sin(latitude) ** 2)
        radial, polar = (normal * np.cos(latitude), normal * (1 - _WGS84_ECCENTRICITY_SQUARED) * np.sin(latitude))
        return np.stack([radial * np.cos(longitude), radial * np.sin(longitude), polar], axis=-1)

    def _transform(self, x: Floats, y: Floats, target_wkt: str) -> tuple[Floats, Floats]:
        # Without exceptions, one bad position comes back as infinity and the others are still transformed.
        with osr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            systems = [osr.SpatialReference(wkt) for wkt in (self.wkt, target_wkt)]
            for system in systems:
                system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
            transformation = osr.CreateCoordinateTransformation(*systems)
            if transformation is None:
                raise UserError(
                    "Coordinates cannot be converted from {source} to {target}.",
                    source=self.label,
                    target=systems[1].GetName(),
                )
            points = np.array(transformation.TransformPoints(np.column_stack([x.ravel(), y.ravel()])))
        points[~np.isfinite(points)] = np.nan
        return points[:, 0].reshape(x.shape), points[:, 1].reshape(y.shape)
