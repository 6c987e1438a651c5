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

#: Storing a position in degrees can round it by this much, and so move it across the edge of a pixel or a grid.
FILE_ROUNDING_M = 0.1

#: The start of a line in well-known binary (WKB): the byte order, the geometry type and the number of points.
_WKB_LINE_HEADER = struct.Struct("<BII")
_WKB_LITTLE_ENDIAN = 1
_Result = TypeVar("_Result")
_LASTING_THREADS = ThreadPoolExecutor(4, "minerisk-proj")
atexit.register(_LASTING_THREADS.shutdown)  # this reference keeps the threads alive when the plugin is reloaded


def on_lasting_thread(work: Callable[[], _Result]) -> _Result:
    """Call `work` on a thread that lasts as long as QGIS does, wait for it, and return its result.

    Use it for anything that builds a QGIS CRS or makes GDAL transform coordinates. Tile workers and background tasks
    end, and that spoils what they left in two shared caches:

    - QGIS caches a CRS together with the thread that first built it. When that thread ends, every copy becomes empty,
      also in the layers of the project.
    - GDAL 3.10.0 to 3.10.2, which QGIS 3.40 shipped with, cache a transformation together with the thread that used it
      last, and crash once that thread has ended.
    """
    return _LASTING_THREADS.submit(work).result()


def qgis_crs(definition: str) -> QgsCoordinateReferenceSystem:
    """A CRS that outlives the calling thread, from an authority's code, or "WKT:" or "PROJ:" and such a text."""
    return on_lasting_thread(lambda: QgsCoordinateReferenceSystem(definition))


@dataclass(frozen=True)
class Crs:
    """A CRS that worker threads can use. Coordinates are always x (east) first."""

    wkt: str
    label: str  # for messages: a code such as "EPSG:4326", or else a name
    geographic: bool  # whether coordinates are longitudes and latitudes
    unit: float  # the size of one unit of the coordinates: in metres, or in radians if it is geographic

    @classmethod
    def of(cls, crs: QgsCoordinateReferenceSystem, layer_name: str) -> "Crs":
        """The horizontal part of a layer's CRS. One that is missing or not tied to the Earth raises a `UserError`."""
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
        """The geographic CRS that this one is projected from, or this one if it is geographic."""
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
            header = _WKB_LINE_HEADER.pack(_WKB_LITTLE_ENDIAN, ogr.wkbLineString, x.size)
            line = ogr.CreateGeometryFromWkb(header + points.tobytes())
            if line.Transform(transformation) == ogr.OGRERR_NONE:
                points = np.frombuffer(line.ExportToWkb(ogr.wkbNDR), "<f8", offset=len(header)).reshape(-1, 2)
            else:
                points = np.array(transformation.TransformPoints(points))
        points[~np.isfinite(points)] = np.nan
        return points[:, 0].reshape(x.shape), points[:, 1].reshape(y.shape)

    def geocentric(self, x: Floats, y: Floats) -> Floats:
        """Earth-centred, Earth-fixed (ECEF) coordinates in metres, with shape (*x.shape, 3). NaN is off the Earth.

        Over short ranges, straight distances between them are ground distances. They are in this CRS's own datum, which
        needs no grid of shifts, so compare only positions of one CRS.
        """
        if not x.size:
            return np.empty((0, 3))
        longitude, latitude = np.array(self.transform(x, y, self.datum)) * self.datum.unit
        latitude[np.abs(latitude) > np.pi / 2 + 1e-9] = np.nan
        prime_vertical_radius = _WGS84_RADIUS_M / np.sqrt(1 - _WGS84_ECCENTRICITY_SQUARED * np.sin(latitude) ** 2)
        from_axis = prime_vertical_radius * np.cos(latitude)
        from_equator = prime_vertical_radius * (1 - _WGS84_ECCENTRICITY_SQUARED) * np.sin(latitude)
        return np.stack([from_axis * np.cos(longitude), from_axis * np.sin(longitude), from_equator], axis=-1)
