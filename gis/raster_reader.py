"""Reading a raster band as numbers, with NaN for every kind of NoData."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRasterLayer, QgsRasterRange

from ..core.arrays import Floats
from ..core.messages import UserError
from .crs import Crs
from .grid import Grid, Window

_Bounds = QgsRasterRange.BoundsType


@dataclass(frozen=True)
class Raster:
    """One band of a raster file. It holds no QGIS object, and each thread reads through its own handle."""

    name: str
    path: str
    band: int
    grid: Grid
    block: tuple[int, int]  # the width and height in which the file stores its pixels
    dtype: type
    scale: float
    offset: float
    nodata: float | None  # as stored
    nodata_ranges: tuple[tuple[float, float, bool, bool], ...]  # after scaling: low, high, and if each is included
    masked: bool
    _local: threading.local = field(default_factory=threading.local, compare=False, repr=False)

    @classmethod
    def of(cls, layer: QgsRasterLayer, band: int = 1) -> "Raster":
        """A layer's band as QGIS shows it, with the CRS and NoData values that the user has set."""
        if layer.providerType() != "gdal":
            raise UserError("Layer '{layer}' is not a raster file. Export it as a GeoTIFF first.", layer=layer.name())
        provider = layer.dataProvider()
        ranges = tuple(
            (
                -np.inf if np.isnan(values.min()) else values.min(),
                np.inf if np.isnan(values.max()) else values.max(),
                values.bounds() in (_Bounds.IncludeMinAndMax, _Bounds.IncludeMin),
                values.bounds() in (_Bounds.IncludeMinAndMax, _Bounds.IncludeMax),
            )
            for values in provider.userNoDataValues(band)
            if not (np.isnan(values.min()) and np.isnan(values.max()))
        )
        return cls.open(layer.source(), layer.name(), layer.crs(), band, ranges, provider.useSourceNoDataValue(band))

    @classmethod
    def open(
        cls,
        path: str,
        name: str,
        crs: QgsCoordinateReferenceSystem,
        band: int = 1,
        nodata_ranges: tuple[tuple[float, float, bool, bool], ...] = (),
        use_nodata: bool = True,
    ) -> "Raster":
        with _reading(name):
            dataset = gdal.Open(path)
            if not 1 <= band <= dataset.RasterCount:
                raise UserError("Layer '{layer}' has no band {band}.", layer=name, band=band)
            system, transform = Crs.of(crs, name), dataset.GetGeoTransform(can_return_null=True)
            if transform is None or transform[1] * transform[5] == transform[2] * transform[4]:
                raise UserError("Layer '{layer}' is not georeferenced on a regular grid. Warp it first.", layer=name)
            source = dataset.GetRasterBand(band)
            wide = gdal.GetDataTypeSize(source.DataType) > 16 and source.DataType != gdal.GDT_Float32
            return cls(
                name=name,
                path=path,
                band=band,
                grid=Grid(system, transform, dataset.RasterXSize, dataset.RasterYSize),
                block=tuple(source.GetBlockSize()),
                dtype=np.float64 if wide else np.float32,
                scale=source.GetScale() or 1.0,
                offset=source.GetOffset() or 0.0,
                nodata=source.GetNoDataValue() if use_nodata else None,
                nodata_ranges=nodata_ranges,
                masked=source.GetMaskFlags() not in (gdal.GMF_ALL_VALID, gdal.GMF_NODATA),
            )

    def read(self, window: Window) -> Floats:
        """The values in a window, after scale and offset. NoData, and whatever lies off the raster, is NaN."""
        stored = window.intersection(self.grid.window)
        if stored == window:
            return self._read_stored(window)
        values: Floats = np.full(window.shape, np.nan, self.dtype)
        if stored:
            values[stored.within(window)] = self._read_stored(stored)
        return values

    def _read_stored(self, window: Window) -> Floats:
        values: Floats = np.empty(window.shape, self.dtype)
        with _reading(self.name), np.errstate(over="ignore"):
            band = self._handle(window).GetRasterBand(self.band)
            band.ReadAsArray(*window, buf_obj=values)
            if self.nodata is not None and not np.isnan(self.nodata):
                np.copyto(values, np.nan, where=values == self.dtype(self.nodata))
            if self.masked:
                np.copyto(values, np.nan, where=band.GetMaskBand().ReadAsArray(*window) == 0)
            if (self.scale, self.offset) != (1, 0):
                values[:] = values.astype(np.float64) * self.scale + self.offset
            for low, high, with_low, with_high in self.nodata_ranges:
                above = values >= self.dtype(low) if with_low else values > self.dtype(low)
                below = values <= self.dtype(high) if with_high else values < self.dtype(high)
                np.copyto(values, np.nan, where=above & below)
        return values

    def _handle(self, window: Window) -> gdal.Dataset:
        """This thread's dataset. Its blocks leave GDAL's shared cache as soon as the reading moves on."""
        local, block = self._local, (window.column // self.block[0], window.row // self.block[1])
        if not hasattr(local, "dataset"):
            local.dataset = gdal.Open(self.path)
        elif block != local.block:
            local.dataset.FlushCache()
            if self.masked:
                local.dataset.GetRasterBand(self.band).GetMaskBand().FlushCache()
        local.block = block
        return local.dataset


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        with gdal.ExceptionMgr():
            yield
    except RuntimeError as error:
        raise UserError("Layer '{layer}' cannot be read: {reason}", layer=name, reason=str(error)) from error
