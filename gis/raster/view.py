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
#: A tile that spans the grid is made lower to stay within this size.
_LARGEST_TILE_PIXELS = 3_000_000
#: A window that needs more source pixels than this is resampled in parts.
_LARGEST_SOURCE_PIXELS = 6_000_000
#: The height of tiles over a raster that is slanted against the job's grid.
_SLANTED_TILE_ROWS = 128
#: An extent is carried to another grid as a lattice with this many points a side, since its edges may bend.
_EXTENT_POINTS = 17
#: In pixels: a centre this close before a pixel's edge lies on that edge, but for rounding.
_EDGE_ROUNDING = 1e-6


class RasterView:
    """A raster resampled to the grid of a job. NoData is never averaged with values.

    Where the pixels of both grids coincide, they are read as they are. Otherwise a pixel takes the mean of a raster
    whose pixels have less than half its area, or the value at its centre (nearest neighbour) of any other.

    `prepare(raster, window, values)` checks or converts the raster's own pixels before they are resampled. With `fill`,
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
        self.offset = grid.offset_in(raster.grid)  # None unless the pixels coincide
        finer = raster.grid.pixel_size_m2 < grid.pixel_size_m2 / 2
        self._method = "average" if finer else "near"

    @property
    def tile_rows(self) -> int:
        """A good height for a tile. A slanted raster is read with wide margins, which tall tiles dilute."""
        is_aligned = self._grid.parallel_to(self.raster.grid) or self.offset is not None
        return self.raster.block[1] if is_aligned else _SLANTED_TILE_ROWS

    def read(self, window: Window) -> Floats:
        """The values in a window of the job's grid, with NaN or the fill value where there are none."""
        return self._fill_nodata(self._resample(window))

    def _fill_nodata(self, values: Floats) -> Floats:
        if self._fill is not None:
            np.copyto(values, self._fill, where=np.isnan(values))
        return values

    def _resample(self, window: Window) -> Floats:
        """The values in a window, by the quickest method that suits the two grids."""
        if self.offset is not None:
            return self._read_source(window.shifted(*self.offset))
        if self._method == "near" and self._grid.parallel_to(self.raster.grid):
            return self._pick_nearest(window)
        source = self._source_window(window)
        if source is None:
            return self._all_nodata(window)
        if source.width * source.height > _LARGEST_SOURCE_PIXELS and max(window.shape) > 1:
            values = self._all_nodata(window)
            side = (max(window.shape) + 1) // 2
            for part in window.tiles(side, side):
                values[part.within(window)] = self._resample(part)
            return values
        return self._warp(window, source, self._fill_nodata(self._read_source(source)))

    def _all_nodata(self, window: Window) -> Floats:
        return np.full(window.shape, np.nan, self.raster.dtype)

    def _warp(self, window: Window, source: Window, source_values: Floats) -> Floats:
        """Resample the values of the raster's window `source` to a window of the job's grid, with GDAL."""
        values = self._all_nodata(window)

        def warp() -> None:
            with gdal.ExceptionMgr():
                gdal.Warp(
                    as_dataset(values, self._grid.cut(window)),
                    as_dataset(source_values, self.raster.grid.cut(source)),
                    resampleAlg=self._method,
                    srcNodata=np.nan,
                    dstNodata=np.nan,
                    errorThreshold=0.001,
                )

        on_lasting_thread(warp)
        return values

    def _pick_nearest(self, window: Window) -> Floats:
        """Nearest-neighbour resampling between parallel grids, by picking whole rows and columns.

        It gives what warping would, several times as fast.
        """
        x, _ = self._grid.to_map(window.column + 0.5 + np.arange(window.width), 0)
        _, y = self._grid.to_map(0, window.row + 0.5 + np.arange(window.height))
        columns, _ = self.raster.grid.to_pixels(x, y[:1], self._grid.crs)
        _, rows = self.raster.grid.to_pixels(x[:1], y, self._grid.crs)
        # One pixel off the raster stands for all that lie off it, and reads as NaN.
        columns = np.floor(columns + _EDGE_ROUNDING).clip(-1, self.raster.grid.width).astype(np.int64)
        rows = np.floor(rows + _EDGE_ROUNDING).clip(-1, self.raster.grid.height).astype(np.int64)
        source = Window.around(columns + 0.5, rows + 0.5)
        return self._read_source(source).take(rows - source.row, axis=0).take(columns - source.column, axis=1)

    def _read_source(self, window: Window) -> Floats:
        """The prepared values in a window of the raster's own grid."""
        values = self.raster.read(window)
        return self._prepare(self.raster, window, values) if self._prepare else values

    def _source_window(self, window: Window) -> Window | None:
        """The raster's pixels that a window of the job's grid needs, with a margin, or None if it is off the raster."""
        columns, rows = _extent_lattice(window)
        x, y = self._grid.to_map(columns + window.column, rows + window.row)
        columns, rows = self.raster.grid.to_pixels(x, y, self._grid.crs)
        is_placed = np.isfinite(columns)
        if not is_placed.any():
            return None
        around = Window.around(columns[is_placed], rows[is_placed], margin=2)
        on_raster = around.intersection(self.raster.grid.window)
        if on_raster and self._fill is not None and self._method == "average":
            return around  # what lies off the raster enters the means, as the fill value
        return on_raster


def _extent_lattice(window: Window) -> tuple[Floats, Floats]:
    """The columns and rows of an even lattice over a window, counted from its corner."""
    across = np.linspace(0, window.width, _EXTENT_POINTS)
    down = np.linspace(0, window.height, _EXTENT_POINTS)
    columns, rows = np.meshgrid(across, down)
    return columns, rows


def as_dataset(values: Floats, grid: Grid) -> gdal.Dataset:
    """A georeferenced dataset that shares an array's memory."""
    dataset = gdal_array.OpenArray(values)
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(grid.crs.wkt)
    return dataset


def grid_over_all(rasters: Sequence[Raster]) -> Grid:
    """The grid of the finest raster, extended to cover all the others. Of those within 1% in pixel area, the first."""
    finest = min(raster.grid.pixel_size_m2 for raster in rasters)
    grid = next(raster.grid for raster in rasters if raster.grid.pixel_size_m2 < 1.01 * finest)
    extents = []
    for raster in rasters:
        columns, rows = _extent_lattice(raster.grid.window)
        x, y = raster.grid.to_map(columns, rows)
        extents.append(np.reshape(grid.to_pixels(x, y, raster.grid.crs), (2, -1)))
    pixels = np.hstack(extents)
    if np.isnan(pixels).any():
        raise UserError("The rasters lie too far apart for one grid. Check the CRS of each.")
    return grid.cut(Window.around(pixels[0], pixels[1], margin=-1e-3))  # rounding must not add a row or column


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
