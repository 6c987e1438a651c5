"""Reading a raster band as numbers, with NaN for every kind of NoData."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsProviderRegistry, QgsRasterLayer, QgsRasterRange

from ...core.arrays import Floats
from ...core.messages import UserError
from ...core.words import without_folder
from ..crs import Crs, qgis_crs
from ..grid import Grid, Window
from .band_labels import BandLabel, read_label
from .fill_values import FillValues

_Bounds = QgsRasterRange.BoundsType

#: GDAL decodes a whole block at once. A larger one is decoded once for all threads, not once for each.
_LARGEST_BLOCK_PIXELS = 4_000_000

#: A band's values are judged from at most this many tiles, spread evenly over it, each of about this many pixels.
_SAMPLED_TILES = 256
_SAMPLED_TILE_SIDE = 512
_SAMPLED_TILE_PIXELS = _SAMPLED_TILE_SIDE**2

#: The height of the strips in which a virtual raster's sources are assumed to be stored.
_VRT_STRIP_ROWS = 256


class _DatasetHandles:
    """A file's GDAL datasets, one for each thread."""

    def __init__(self, path: str, options: tuple[str, ...]) -> None:
        self.path = path
        self.options = options
        self._state: Any = threading.local()
        self._lock: Any = nullcontext()

    def open(self) -> gdal.Dataset:
        """Open a new dataset, which belongs to the caller."""
        return gdal.OpenEx(self.path, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR, open_options=list(self.options))

    def share(self) -> None:
        """Make the threads take turns at a single dataset."""
        self._state = SimpleNamespace()
        self._lock = threading.Lock()

    @contextmanager
    def dataset(self, number: int, block: tuple[int, int]) -> Iterator[gdal.Dataset]:
        """Lend this thread's dataset, to read band `number` from the file's block at `block` (column, row) onwards.

        When the reading moves on to another block, the earlier ones are dropped from GDAL's cache, which QGIS shares.
        """
        with self._lock:
            # A dataset that the main thread kept could outlive QGIS, and closing it then would crash.
            close_after_use = (
                isinstance(self._state, threading.local) and threading.current_thread() is threading.main_thread()
            )
            state = SimpleNamespace() if close_after_use else self._state
            if not hasattr(state, "dataset"):
                state.dataset = self.open()
            elif block != state.block:
                state.dataset.FlushCache()
                state.dataset.GetRasterBand(number).GetMaskBand().FlushCache()
            state.block = block
            yield state.dataset


@dataclass(frozen=True)
class Raster:
    """One band of a raster file. It holds no QGIS object, and each thread reads through its own handle."""

    name: str  # of the layer, for messages
    band: int  # counted from 1
    grid: Grid
    block: tuple[int, int]  # the width and height in which the file stores its pixels
    dtype: type  # of the arrays that are read: float32, or float64 where that would lose digits
    scale: float  # value = stored number × scale + offset
    offset: float
    nodata: float | None  # as stored
    nodata_ranges: tuple[tuple[float, float, bool, bool], ...]  # after scaling: low, high, and if each is included
    masked: bool  # whether GDAL has a mask for the band, other than its NoData value
    alpha: int | None  # an alpha band that is not part of GDAL's mask
    label: BandLabel
    _fills: FillValues
    _handles: _DatasetHandles

    @classmethod
    def of(cls, layer: QgsRasterLayer, band: int = 1) -> "Raster":
        """A layer's band as QGIS shows it, with the CRS and NoData values that the user has set."""
        if layer.providerType() != "gdal":
            raise UserError("Layer '{layer}' is not a raster file. Export it as a GeoTIFF first.", layer=layer.name())
        provider = layer.dataProvider()
        ranges = _user_nodata_ranges(provider.userNoDataValues(band))
        registry = QgsProviderRegistry.instance()
        parts = registry.decodeUri("gdal", layer.source())
        options = tuple(parts.pop("openOptions", ()))
        path = registry.encodeUri("gdal", parts)
        raster = cls.open(path, without_folder(layer.name()), layer.crs(), band, options)
        nodata = raster.nodata if provider.useSourceNoDataValue(band) else None
        return replace(raster, nodata=nodata, nodata_ranges=ranges)

    @classmethod
    def open(
        cls,
        path: str,
        name: str,
        crs: QgsCoordinateReferenceSystem | None = None,
        band: int = 1,
        options: tuple[str, ...] = (),
    ) -> "Raster":
        """A band as its file has it, by default in the file's CRS. `options` are GDAL's open options."""
        with _explain_read_errors(name):
            handles = _DatasetHandles(path, options)
            dataset = handles.open()
            if not 1 <= band <= dataset.RasterCount:
                raise UserError("Layer '{layer}' has no band {band}.", layer=name, band=band)
            source = dataset.GetRasterBand(band)
            crs = qgis_crs(f"WKT:{dataset.GetProjection()}") if crs is None else crs
            # A virtual raster's blocks say nothing of its sources', which may well be strips.
            block_width, block_height = source.GetBlockSize()
            is_virtual = dataset.GetDriver().ShortName == "VRT"
            block = (dataset.RasterXSize, _VRT_STRIP_ROWS) if is_virtual else (block_width, block_height)
            if block_width * block_height > _LARGEST_BLOCK_PIXELS:
                handles.share()
            needs_float64 = gdal.GetDataTypeSize(source.DataType) > 16 and source.DataType != gdal.GDT_Float32
            # GDAL takes an alpha band for the mask only if it holds integers, and is the last of two or four.
            alpha_bands = [] if source.GetMaskFlags() & gdal.GMF_ALPHA else _alpha_bands(dataset)
            label = read_label(dataset, band)
            scale = source.GetScale() or 1.0
            offset = source.GetOffset() or 0.0
            fills = FillValues(
                in_bytes=gdal.GetDataTypeSize(source.DataType) == 8,
                white_is_data=abs(255 * scale + offset - 1) < 1e-3,  # chances from 0 to 1, packed into bytes
            )
            return cls(
                name=name,
                band=band,
                grid=_grid_of(dataset, Crs.of(crs, name), name),
                block=block,
                dtype=np.float64 if needs_float64 else np.float32,
                scale=scale,
                offset=offset,
                nodata=source.GetNoDataValue(),
                nodata_ranges=(),
                masked=source.GetMaskFlags() not in (gdal.GMF_ALL_VALID, gdal.GMF_NODATA),
                alpha=next((number for number in alpha_bands if number != band), None),
                label=replace(label, unit=label.unit or _vertical_unit(crs)),
                _fills=fills,
                _handles=handles,
            )

    @property
    def unit(self) -> str:
        """The unit of the values as the file or its CRS names it, such as "ft". It is empty if they name none."""
        return self.label.unit

    @property
    def holds_classes(self) -> bool:
        """Whether the file says that the values are codes of classes, not amounts."""
        return self.label.holds_classes

    def band_labels(self) -> dict[int, BandLabel]:
        """The number and label of each band of data in the file. An alpha band is not one."""
        with _explain_read_errors(self.name):
            dataset = self._handles.open()
            numbers = set(range(1, dataset.RasterCount + 1)) - set(_alpha_bands(dataset))
            return {number: read_label(dataset, number) for number in sorted(numbers)}

    @property
    def source(self) -> tuple[str, int]:
        """The file's path and the band's number, which together tell one band from another."""
        return self._handles.path, self.band

    def metadata(self, key: str) -> str | None:
        """An item of the file's metadata, or None if it has none by that key."""
        with _explain_read_errors(self.name):
            return self._handles.open().GetMetadataItem(key)

    def other_band(self, band: int) -> "Raster":
        """Another band of the same file, as the file has it."""
        return self.open(self._handles.path, self.name, self.grid.crs.to_qgis(), band, self._handles.options)

    def with_255_as_data(self) -> "Raster":
        """This band with 255 read as data, not as a possible fill value. It suits weights and brightness."""
        return replace(self, _fills=self._fills.without_white())

    def read(self, window: Window) -> Floats:
        """The values in a window, after scale and offset. NoData, fill values and what lies off the raster are NaN."""
        on_raster = window.intersection(self.grid.window)
        if on_raster == window:
            return self._read_values(window)
        values: Floats = np.full(window.shape, np.nan, self.dtype)
        if on_raster:
            values[on_raster.within(window)] = self._read_values(on_raster)
        return values

    def sampled_tiles(self, most: int = _SAMPLED_TILES) -> Iterator[Floats]:
        """The band's values, tile by tile. If it has more than `most` tiles, that many are taken, evenly spread."""
        return map(self._read_values, self._sampled_windows(most))

    def _read_values(self, window: Window) -> Floats:
        """As `read`, for a window that lies wholly on the raster."""
        values = self._read_stored(window)
        self._fills.blank(values, lambda: map(self._read_stored, self._sampled_windows(_SAMPLED_TILES)))
        with np.errstate(over="ignore"):
            if (self.scale, self.offset) != (1, 0):
                values[:] = values.astype(np.float64) * self.scale + self.offset
            for low, high, with_low, with_high in self.nodata_ranges:
                above = values >= self.dtype(low) if with_low else values > self.dtype(low)
                below = values <= self.dtype(high) if with_high else values < self.dtype(high)
                np.copyto(values, np.nan, where=above & below)
        return values

    def _read_stored(self, window: Window) -> Floats:
        """The numbers in the file, with NaN where it declares that there are none."""
        values: Floats = np.empty(window.shape, self.dtype)
        block = (window.column // self.block[0], window.row // self.block[1])
        with (
            _explain_read_errors(self.name),
            self._handles.dataset(self.band, block) as dataset,
            np.errstate(over="ignore"),
        ):
            band = dataset.GetRasterBand(self.band)
            band.ReadAsArray(*window, buf_obj=values)
            if self.nodata is not None and not np.isnan(self.nodata):
                np.copyto(values, np.nan, where=values == self.dtype(self.nodata))
            if self.masked:
                np.copyto(values, np.nan, where=band.GetMaskBand().ReadAsArray(*window) == 0)
            if self.alpha:
                np.copyto(values, np.nan, where=dataset.GetRasterBand(self.alpha).ReadAsArray(*window) == 0)
        return values

    def _sampled_windows(self, most: int) -> list[Window]:
        """At most `most` tiles: the middle one of each of that many equal runs of the band's tiles."""
        width = min(max(self.block[0], _SAMPLED_TILE_SIDE), self.grid.width)
        tiles = self.grid.window.tiles(width, max(_SAMPLED_TILE_PIXELS // width, 2))
        count = min(len(tiles), most)
        return [tiles[(2 * rank + 1) * len(tiles) // (2 * count)] for rank in range(count)]


def _user_nodata_ranges(ranges: list[QgsRasterRange]) -> tuple[tuple[float, float, bool, bool], ...]:
    """A layer's extra NoData ranges, as `Raster.nodata_ranges` holds them. QGIS marks an open end with NaN."""
    converted = []
    for values in ranges:
        if np.isnan(values.min()) and np.isnan(values.max()):
            continue
        low = -np.inf if np.isnan(values.min()) else values.min()
        high = np.inf if np.isnan(values.max()) else values.max()
        with_low = values.bounds() in (_Bounds.IncludeMinAndMax, _Bounds.IncludeMin)
        with_high = values.bounds() in (_Bounds.IncludeMinAndMax, _Bounds.IncludeMax)
        converted.append((low, high, with_low, with_high))
    return tuple(converted)


def _vertical_unit(crs: QgsCoordinateReferenceSystem) -> str:
    """The unit of heights, if a CRS has a vertical part."""
    if crs.type() != Qgis.CrsType.Compound:
        return ""
    wkt = crs.toWkt(Qgis.CrsWktVariant.Preferred)
    vertical_part = wkt.partition("VERTCRS[")[2]
    units = re.findall(r'LENGTHUNIT\["([^"]+)"', vertical_part)
    return units[-1] if units else ""


def _alpha_bands(dataset: gdal.Dataset) -> list[int]:
    numbers = range(1, dataset.RasterCount + 1)
    return [
        number for number in numbers if dataset.GetRasterBand(number).GetColorInterpretation() == gdal.GCI_AlphaBand
    ]


def _grid_of(dataset: gdal.Dataset, crs: Crs, name: str) -> Grid:
    """A dataset's grid. One whose geotransform is missing or singular, or that is not on the Earth, is refused."""
    transform = dataset.GetGeoTransform(can_return_null=True)
    if transform is None or transform[1] * transform[5] == transform[2] * transform[4]:
        raise UserError("Layer '{layer}' is not georeferenced on a regular grid. Warp it first.", layer=name)
    grid = Grid(crs, transform, dataset.RasterXSize, dataset.RasterYSize)
    if not grid.is_on_earth:
        raise UserError("Layer '{layer}' lies outside the range of its CRS, {crs}.", layer=name, crs=crs.label)
    return grid


@contextmanager
def _explain_read_errors(name: str) -> Iterator[None]:
    """Make GDAL raise within the block, and turn its errors into a `UserError` about the layer `name`."""
    try:
        with gdal.ExceptionMgr():
            yield
    except RuntimeError as error:
        raise UserError("Layer '{layer}' cannot be read: {reason}", layer=name, reason=str(error)) from error
