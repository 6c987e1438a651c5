"""Coordinate reference systems as plain values, and positions on the ground."""

import atexit
import struct
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from osgeo import gdal, ogr, osr
from qgis.core import Qgis, QgsCoordinateReferenceSystem

from ..core.arrays import Floats
from ..core.messages import UserError

_WGS84_RADIUS_M = 6_378_137.0
_WGS84_ECCENTRICITY_SQUARED = 6.69437999014e-3

#: A file in degrees can move a position this far, and so across the edge of a pixel or a grid.
FILE_ROUNDING_M = 0.1

_Result = TypeVar("_Result")
_LASTING_THREADS = ThreadPoolExecutor(4, "minerisk-proj")
atexit.register(_LASTING_THREADS.shutdown)  # this reference keeps the threads alive when the plugin is reloaded


def on_lasting_thread(work: Callable[[], _Result]) -> _Result:
    """Run anything that builds a QGIS CRS or makes GDAL transform coordinates, and wait for it.

    Tile workers and background tasks end, and take with them what they left in two shared caches. These threads last.

    - QGIS caches a CRS together with the thread that first built it. When that thread ends, every copy becomes
      empty, also in the layers of the project.
    - GDAL 3.10.0 to 3.10.2, which QGIS 3.40 shipped with, cache a transformation together with the thread that used
      it last, and crash once that thread has ended.
    """
    return _LASTING_THREADS.submit(work).result()


def qgis_crs(definition: str) -> QgsCoordinateReferenceSystem:
    """A CRS that outlives the calling thread, from an authority's code, or "WKT:" or "PROJ:" and such a text."""
    return on_lasting_thread(lambda: QgsCoordinateReferenceSystem(definition))


@dataclass(frozen=True)
class Crs:
    """A CRS that worker threads can use. Coordinates are always x (east) first."""

    wkt: str
    label: str
    geographic: bool
    unit: float  # in metres, or in radians if it is geographic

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
        return cls._from_wkt(wkt, label)

    @classmethod
    def _from_wkt(cls, wkt: str, label: str) -> "Crs":
        with osr.ExceptionMgr():
            system = osr.SpatialReference(wkt)
            geographic = bool(system.IsGeographic())
            return cls(wkt, label, geographic, system.GetAngularUnits() if geographic else system.GetLinearUnits())

    @classmethod
    def wgs84(cls) -> "Crs":
        """Longitude and latitude in degrees on WGS 84 (EPSG:4326)."""
        return cls.named("EPSG:4326")

    @classmethod
    def named(cls, definition: str) -> "Crs":
        """A CRS from an authority's code, WKT, or "PROJ:" and a PROJ string."""
        return cls.of(qgis_crs(definition), definition)

    @cached_property
    def datum(self) -> "Crs":
        """The longitudes and latitudes that this CRS is based on."""
        if self.geographic:
            return self
        with osr.ExceptionMgr():
            wkt = osr.SpatialReference(self.wkt).CloneGeogCS().ExportToWkt(["FORMAT=WKT2"])
        return self._from_wkt(wkt, self.label)

    def to_qgis(self) -> QgsCoordinateReferenceSystem:
        """The same CRS as a QGIS object, which stays valid after the calling thread has ended."""
        crs = qgis_crs(f"WKT:{self.wkt}")
        if crs.authid():
            qgis_crs(crs.authid())  # a temporary layer builds its CRS anew from this code, and then finds it cached
        return crs

    def transform(self, x: Floats, y: Floats, target: "Crs") -> tuple[Floats, Floats]:
        """Arrays of x and y, of any one shape, in another CRS. A position that it cannot express is NaN."""
        if target.wkt == self.wkt or not x.size:
            return x, y
        return on_lasting_thread(lambda: self._transform(x, y, target))

    def convert(self, points: Floats, target: "Crs") -> Floats:
        """As `transform`, for points with shape (n, 2). A point of NaN stays so."""
        placed = np.isfinite(points[:, 0])
        converted = points.copy()
        converted[placed] = np.column_stack(self.transform(points[placed, 0], points[placed, 1], target))
        return converted

    def _transform(self, x: Floats, y: Floats, target: "Crs") -> tuple[Floats, Floats]:
        # Without exceptions, one bad position comes back as infinity and the others are still transformed.
        with osr.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            systems = [osr.SpatialReference(wkt) for wkt in (self.wkt, target.wkt)]
            for system in systems:
                system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
            transformation = osr.CreateCoordinateTransformation(*systems)
            if transformation is None:
                raise UserError(
                    "Coordinates cannot be converted from {source} to {target}.",
                    source=self.label,
                    target=target.label,
                )
            # As one line, they are transformed with no Python object for each point; but one bad point fails all.
            points = np.column_stack([x.ravel(), y.ravel()]).astype("<f8")
            line = ogr.CreateGeometryFromWkb(struct.pack("<BII", 1, ogr.wkbLineString, x.size) + points.tobytes())
            if line.Transform(transformation) == ogr.OGRERR_NONE:
                points = np.frombuffer(line.ExportToWkb(ogr.wkbNDR), "<f8", offset=9).reshape(-1, 2)
            else:
                points = np.array(transformation.TransformPoints(points))
        points[~np.isfinite(points)] = np.nan
        return points[:, 0].reshape(x.shape), points[:, 1].reshape(y.shape)

    def geocentric(self, x: Floats, y: Floats) -> Floats:
        """Earth-centred metres, on a last axis of three. Over short ranges, their distances are ground ones.

        They are in this CRS's own datum, which needs no grid of shifts. Compare only positions of one CRS.
        """
        if not x.size:
            return np.empty((0, 3))
        longitude, latitude = np.array(self.transform(x, y, self.datum)) * self.datum.unit
        latitude[np.abs(latitude) > np.pi / 2 + 1e-9] = np.nan
        normal = _WGS84_RADIUS_M / np.sqrt(1 - _WGS84_ECCENTRICITY_SQUARED * np.sin(latitude) ** 2)
        radial = normal * np.cos(latitude)
        polar = normal * (1 - _WGS84_ECCENTRICITY_SQUARED) * np.sin(latitude)
        return np.stack([radial * np.cos(longitude), radial * np.sin(longitude), polar], axis=-1)
