"""Rasters seen on another grid, and tiles that suit the way they are stored."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np
from osgeo import gdal, gdal_array

from ...core.arrays import Floats
from ...core.messages import UserError
from ..crs import on_lasting_thread
from ..grid import Grid, Window
from .reader import Raster

#: A tile of this many pixels stays in the processor's cache.
TILE_PIXELS = 512 * 512
_LARGEST_TILE_PIXELS = 3_000_000
_LARGEST_SOURCE_PIXELS = 6_000_000


class RasterView:
    """A raster on the grid of a job. NoData never mixes with values.

    Coinciding pixels are read as they are. Otherwise a pixel takes the mean of a finer raster, or the value of
    any other at its centre. `prepare` checks or converts the raster's own pixels before that. With `fill`,
    NoData and whatever lies off the raster count as that value, in means too.
    """

    def __init__(
        self,
        raster: Raster,
        grid: Grid,
        prepare: Callable[[Raster, Window, Floats], Floats] | None = None,
        fill: float | None = None,
    ) -> None:
        self.raster = raster
        self._grid = grid
        self._prepare = prepare
        self._fill = fill
        self.offset = grid.offset_in(raster.grid)
        finer = raster.grid.pixel_size_m2 < grid.pixel_size_m2 / 2
        self._method = "average" if finer else "near"

    @property
    def tile_rows(self) -> int:
        """A good height for a tile. A slanted raster is read with wide margins, which tall tiles dilute."""
        return self.raster.block[1] if self._grid.parallel_to(self.raster.grid) or self.offset is not None else 128

    def read(self, window: Window) -> Floats:
        """The values in a window of the job's grid, with NaN or the fill value where there are none."""
        return self._filled(self._resampled(window))

    def _filled(self, values: Floats) -> Floats:
        if self._fill is not None:
            np.copyto(values, self._fill, where=np.isnan(values))
        return values

    def _resampled(self, window: Window) -> Floats:
        if self.offset is not None:
            return self._read_own(window.shifted(*self.offset))
        if self._method == "near" and self._grid.parallel_to(self.raster.grid):
            return self._pick(window)
        source = self._source_window(window)
        if source is None:
            return self._blank(window)
        if source.width * source.height > _LARGEST_SOURCE_PIXELS and max(window.shape) > 1:
            values = self._blank(window)
            side = (max(window.shape) + 1) // 2
            for part in window.tiles(side, side):
                values[part.within(window)] = self._resampled(part)
            return values
        return self._warped(window, source, self._filled(self._read_own(source)))

    def _blank(self, window: Window) -> Floats:
        return np.full(window.shape, np.nan, self.raster.dtype)

    def _warped(self, window: Window, source: Window, own: Floats) -> Floats:
        values = self._blank(window)

        def warp() -> None:
            with gdal.ExceptionMgr():
                gdal.Warp(
                    as_dataset(values, self._grid.cut(window)),
                    as_dataset(own, self.raster.grid.cut(source)),
                    resampleAlg=self._method,
                    srcNodata=np.nan,
                    dstNodata=np.nan,
                    errorThreshold=0.001,
                )

        on_lasting_thread(warp)
        return values

    def _pick(self, window: Window) -> Floats:
        """Whole rows and columns of the raster. It gives what warping would, several times as fast."""
        x, _ = self._grid.to_map(window.column + 0.5 + np.arange(window.width), 0)
        _, y = self._grid.to_map(0, window.row + 0.5 + np.arange(window.height))
        columns, _ = self.raster.grid.to_pixels(x, y[:1], self._grid.crs)
        _, rows = self.raster.grid.to_pixels(x[:1], y, self._grid.crs)
        # One pixel off the raster stands for all that lie off it, and reads as NaN.
        columns = np.floor(columns + 1e-6).clip(-1, self.raster.grid.width).astype(np.int64)
        rows = np.floor(rows + 1e-6).clip(-1, self.raster.grid.height).astype(np.int64)
        source = Window.around(columns + 0.5, rows + 0.5)
        return self._read_own(source).take(rows - source.row, axis=0).take(columns - source.column, axis=1)

    def _read_own(self, window: Window) -> Floats:
        values = self.raster.read(window)
        return self._prepare(self.raster, window, values) if self._prepare else values

    def _source_window(self, window: Window) -> Window | None:
        columns, rows = np.meshgrid(np.linspace(0, window.width, 17), np.linspace(0, window.height, 17))
        x, y = self._grid.to_map(columns + window.column, rows + window.row)
        columns, rows = self.raster.grid.to_pixels(x, y, self._grid.crs)
        placed = np.isfinite(columns)
        if not placed.any():
            return None
        around = Window.around(columns[placed], rows[placed], margin=2)
        held = around.intersection(self.raster.grid.window)
        return around if held and self._fill is not None and self._method == "average" else held


def as_dataset(values: Floats, grid: Grid) -> gdal.Dataset:
    """A georeferenced dataset that shares an array's memory."""
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(grid.crs.wkt)
    return dataset


def grid_over_all(rasters: Sequence[Raster]) -> Grid:
    """The pixels of the finest raster, or of the first of equals, extended over all the others."""
    finest = min(raster.grid.pixel_size_m2 for raster in rasters)
    grid = next(raster.grid for raster in rasters if raster.grid.pixel_size_m2 < 1.01 * finest)
    places = []
    for own in (raster.grid for raster in rasters):
        columns, rows = np.meshgrid(np.linspace(0, own.width, 17), np.linspace(0, own.height, 17))
        places.append(np.reshape(grid.to_pixels(*own.to_map(columns, rows), own.crs), (2, -1)))
    pixels = np.hstack(places)
    if np.isnan(pixels).any():
        raise UserError("The rasters lie too far apart for one grid. Check the CRS of each.")
    return grid.cut(Window.around(pixels[0], pixels[1], -1e-3))


def plan_tiles(grid: Grid, views: Iterable[RasterView] = ()) -> list[Window]:
    """Tiles for a job on a grid, shaped so that the files' blocks are decoded about once."""
    views = list(views)
    side = max(int(TILE_PIXELS**0.5), 1)
    if views and all(view.raster.block[0] < view.raster.grid.width for view in views):
        return grid.window.tiles(side, side)
    # Some file is stored in strips, so tiles span the grid.
    block_rows = max((view.tile_rows for view in views), default=1)
    block_rows = min(block_rows, side)
    rows = max(TILE_PIXELS // grid.width // block_rows, 1) * block_rows
    if rows * grid.width > _LARGEST_TILE_PIXELS:
        rows = _LARGEST_TILE_PIXELS // grid.width
    return grid.window.tiles(grid.width, rows) if rows else grid.window.tiles(side, side)
