"""Writing a GeoTIFF tile by tile."""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from osgeo import gdal

from ...core.arrays import Floats
from ...core.messages import UserError
from ..grid import Grid, Window
from .band_labels import BandLabel

RASTER_SUFFIXES = (".tif", ".tiff")
#: The sides of a GeoTIFF's tiles must be multiples of this.
_TIFF_TILE_MULTIPLE = 16


class RasterWriter:
    """An open GeoTIFF, from `write_raster`. Only the thread that made it may use it.

    Its bands are Float32 with NaN for NoData, or bytes with 0 for NoData.
    """

    def __init__(self, dataset: gdal.Dataset) -> None:
        self._dataset = dataset

    def write(self, band: int, window: Window, values: Floats) -> None:
        """Write a tile of one band. Bands are numbered from 1."""
        target = self._dataset.GetRasterBand(band)
        target.WriteArray(values, window.column, window.row)
        target.FlushCache()

    def write_bands(self, window: Window, bands: Iterable[Floats]) -> None:
        """Write a tile of each band, from the first."""
        for number, values in enumerate(bands, 1):
            self.write(number, window, values)

    def set_metadata(self, key: str, text: str) -> None:
        """Keep an item of metadata inside the file."""
        self._dataset.SetMetadataItem(key, text)

    def name_band(self, band: int, name: str) -> None:
        """Show a band under another name than that of its quantity."""
        self._dataset.GetRasterBand(band).SetDescription(name)

    def read(self, band: int, window: Window) -> Floats:
        """Read back a tile of one band, as an earlier pass wrote it."""
        return self._dataset.GetRasterBand(band).ReadAsArray(*window)


@contextmanager
def write_raster(
    path: Path, grid: Grid, tiles: Sequence[Window], bands: Sequence[BandLabel], codes: bool = False
) -> Iterator[RasterWriter]:
    """Create a raster with a band for each label, stored in blocks that match the tiles it is written in.

    With `codes`, its pixels are bytes.
    """
    options = ["INTERLEAVE=BAND", "BIGTIFF=IF_SAFER", "SPARSE_OK=TRUE", *_block_options(tiles[0], grid)]
    kind, nodata = (gdal.GDT_Byte, 0) if codes else (gdal.GDT_Float32, np.nan)
    try:
        with gdal.ExceptionMgr():
            # GDAL fills a new file when it is closed, which would hold up a cancelled job. So the file is created
            # empty, and then opened as an ordinary one, in which every block that is written is stored.
            driver = gdal.GetDriverByName("GTiff")
            with _closing(driver.Create(str(path), grid.width, grid.height, len(bands), kind, options)) as dataset:
                dataset.SetGeoTransform(grid.transform)
                dataset.SetProjection(grid.crs.wkt)
                for number, label in enumerate(bands, 1):
                    band = dataset.GetRasterBand(number)
                    band.SetDescription(label.quantity)
                    band.SetMetadata(label.metadata())
                    band.SetNoDataValue(nodata)
            with _closing(gdal.OpenEx(str(path), gdal.OF_RASTER | gdal.OF_UPDATE, ["GTiff"])) as dataset:
                yield RasterWriter(dataset)
                for number in range(1, len(bands) + 1):
                    _store_missing_blocks(dataset.GetRasterBand(number), grid)
                dataset.FlushCache()
    except RuntimeError as error:
        raise UserError("'{file}' cannot be written: {reason}", file=path.name, reason=str(error)) from error


def _block_options(tile: Window, grid: Grid) -> list[str]:
    """GDAL's creation options for blocks that match a tile: strips, unless the tile can be a GeoTIFF tile."""
    if tile.width == grid.width or tile.width % _TIFF_TILE_MULTIPLE:
        return [f"BLOCKYSIZE={tile.height}"]
    height = math.ceil(tile.height / _TIFF_TILE_MULTIPLE) * _TIFF_TILE_MULTIPLE
    return ["TILED=YES", f"BLOCKXSIZE={tile.width}", f"BLOCKYSIZE={height}"]


@contextmanager
def _closing(dataset: gdal.Dataset) -> Iterator[gdal.Dataset]:
    """Close a dataset at the end, and raise if that fails.

    In GDAL 3.10, a dataset whose own `Close` raises, as on a full disk, is freed twice and crashes QGIS.
    """
    try:
        yield dataset
    finally:
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            gdal.ErrorReset()
            failed = dataset.Close() or gdal.GetLastErrorType() >= gdal.CE_Failure
            reason = gdal.GetLastErrorMsg()
    if failed:
        raise RuntimeError(reason)


def _store_missing_blocks(band: gdal.Band, grid: Grid) -> None:
    """Write NoData where nothing was written. Most programs other than GDAL refuse a file that lacks blocks."""
    width, height = band.GetBlockSize()
    for block in grid.window.tiles(width, height):
        if not band.GetMetadataItem(f"BLOCK_OFFSET_{block.column // width}_{block.row // height}", "TIFF"):
            band.WriteArray(np.full(block.shape, band.GetNoDataValue(), np.float32), block.column, block.row)
            band.FlushCache()
