"""Raster views that take account of every source pixel that a pixel overlaps, not just the one at its centre."""

from collections.abc import Callable

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ..grid import Grid, Window
from .reader import Raster
from .view import RasterView

#: In pixels: an overlap this thin is the rounding of two edges that coincide.
_SLIVER_PIXELS = 1e-3
#: Between grids that are not parallel, corners are transformed about this many pixels apart, and the rest interpolated.
_LATTICE_PIXELS = 16

_Prepare = Callable[[Raster, Window, Floats], Floats]


class AmountsView(RasterView):
    """A view of amounts that add up, such as people, whose total is conserved.

    Each source pixel's amount is shared out among the pixels that it overlaps. NoData counts as 0.
    """

    def __init__(self, raster: Raster, grid: Grid, prepare: _Prepare) -> None:
        super().__init__(raster, grid, prepare, fill=0.0)
        parallel = grid.parallel_to(raster.grid)
        # GDAL's mean is quicker than its sum, but weighs pixels by their overlap only if the grids are parallel.
        self._method = "average" if parallel else "sum"
        _, width, _, _, _, height = grid.transform
        _, source_width, _, _, _, source_height = raster.grid.transform
        self._scale = abs(width * height / (source_width * source_height)) if parallel else 1.0

    def read(self, window: Window) -> Floats:
        """The amount that falls in each pixel of a window of the job's grid."""
        return super().read(window) * self._scale


class WholePixelsView(RasterView):
    """A view in which a pixel is NaN if any part of it lies on NoData or off the raster."""

    def _warp(self, window: Window, source: Window, source_values: Floats) -> Floats:
        values = super()._warp(window, source, source_values)
        values[self._touches_nodata(window, source, np.isnan(source_values))] = np.nan
        return values

    def _pick_nearest(self, window: Window) -> Floats:
        values = super()._pick_nearest(window)
        if source := self._source_window(window):
            values[self._touches_nodata(window, source, np.isnan(self.raster.read(source)))] = np.nan
        return values

    def _touches_nodata(self, window: Window, source: Window, missing: Bools) -> Bools:
        """The pixels whose bounding box, in the raster's rows and columns, holds a missing pixel or leaves `source`."""
        corner_columns, corner_rows = self._source_corners(window)
        left, right = _pixel_spans(corner_columns - source.column)
        top, bottom = _pixel_spans(corner_rows - source.row)
        inside_across = (left >= 0) & (right <= source.width)
        inside_down = (top >= 0) & (bottom <= source.height)
        off_raster = ~inside_across | ~inside_down
        if not missing.any():
            return off_raster
        left = _as_indexes(left, source.width)
        right = _as_indexes(right, source.width)
        top = _as_indexes(top, source.height)
        bottom = _as_indexes(bottom, source.height)
        # A summed-area table counts the missing pixels of any box from its four corners.
        sums = np.pad(missing.cumsum(axis=1, dtype=np.int32).cumsum(axis=0, dtype=np.int32), ((1, 0), (1, 0)))
        return off_raster | (sums[bottom, right] - sums[top, right] > sums[bottom, left] - sums[top, left])

    def _source_corners(self, window: Window) -> list[Floats]:
        """The raster's columns and rows at the corners of the pixels. Parallel grids need only one line of each."""
        from scipy.ndimage import zoom

        def to_source_pixels(columns: Floats, rows: Floats) -> tuple[Floats, Floats]:
            x, y = self._grid.to_map(*np.meshgrid(window.column + columns, window.row + rows))
            return self.raster.grid.to_pixels(x, y, self._grid.crs)

        if self._grid.parallel_to(self.raster.grid):
            columns = np.arange(window.width + 1)
            rows = np.arange(window.height + 1)
            ends = np.zeros(2)
            return [to_source_pixels(columns, ends)[0], to_source_pixels(ends, rows)[1]]
        lattice_columns = np.linspace(0, window.width, window.width // _LATTICE_PIXELS + 2)
        lattice_rows = np.linspace(0, window.height, window.height // _LATTICE_PIXELS + 2)
        lattice = to_source_pixels(lattice_columns, lattice_rows)
        corners_shape = np.array(window.shape) + 1
        return [zoom(part, corners_shape / part.shape, order=1, mode="nearest") for part in lattice]


def _as_indexes(edges: Floats, size: int) -> Ints:
    return np.nan_to_num(edges).clip(0, size).astype(np.int64)


def _pixel_spans(corners: Floats) -> tuple[Floats, Floats]:
    """For each pixel, the whole numbers just below and above the source columns (or rows) of its four corners."""
    four_corners = corners[:-1, :-1], corners[:-1, 1:], corners[1:, :-1], corners[1:, 1:]
    return np.floor(np.minimum.reduce(four_corners) + _SLIVER_PIXELS), np.ceil(
        np.maximum.reduce(four_corners) - _SLIVER_PIXELS
    )
