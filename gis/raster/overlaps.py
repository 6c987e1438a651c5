"""Views of a raster in which every one of its pixels counts, however the two grids lie."""

from collections.abc import Callable

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ..grid import Grid, Window
from .reader import Raster
from .view import RasterView

#: In pixels: an overlap this thin is the rounding of two edges that coincide.
_SLIVER = 1e-3
#: Between grids in different CRSs, corners are placed at every so many pixels, and the rest interpolated.
_LATTICE_PIXELS = 16

_Prepare = Callable[[Raster, Window, Floats], Floats]


class AmountsView(RasterView):
    """Amounts that add up. Each is shared out among the pixels that it overlaps, and NoData is none."""

    def __init__(self, raster: Raster, grid: Grid, prepare: _Prepare) -> None:
        super().__init__(raster, grid, prepare, fill=0.0)
        parallel = grid.parallel_to(raster.grid)
        # GDAL's mean is quicker than its sum, but weighs pixels by their overlap only if the grids are parallel.
        self._method = "average" if parallel else "sum"
        _, width, _, _, _, height = grid.transform
        _, own_width, _, _, _, own_height = raster.grid.transform
        self._scale = abs(width * height / (own_width * own_height)) if parallel else 1.0

    def read(self, window: Window) -> Floats:
        """The amount that falls in each pixel of a window of the job's grid."""
        return super().read(window) * self._scale


class WholePixelsView(RasterView):
    """A pixel has a value only if no part of it is NoData or off the raster."""

    def _warped(self, window: Window, source: Window, own: Floats) -> Floats:
        values = super()._warped(window, source, own)
        values[self._touching(window, source, np.isnan(own))] = np.nan
        return values

    def _pick(self, window: Window) -> Floats:
        values = super()._pick(window)
        if source := self._source_window(window):
            values[self._touching(window, source, np.isnan(self.raster.read(source)))] = np.nan
        return values

    def _touching(self, window: Window, source: Window, missing: Bools) -> Bools:
        """The pixels whose bounding box, in the raster's rows and columns, holds a missing pixel or leaves `source`."""
        corner_columns, corner_rows = self._corners(window)
        left, right = _spans(corner_columns - source.column)
        top, bottom = _spans(corner_rows - source.row)
        off = ~((left >= 0) & (right <= source.width)) | ~((top >= 0) & (bottom <= source.height))
        if not missing.any():
            return off
        left = _as_indexes(left, source.width)
        right = _as_indexes(right, source.width)
        top = _as_indexes(top, source.height)
        bottom = _as_indexes(bottom, source.height)
        # A summed-area table counts the missing pixels of any box from its four corners.
        sums = np.pad(missing.cumsum(axis=1, dtype=np.int32).cumsum(axis=0, dtype=np.int32), ((1, 0), (1, 0)))
        return off | (sums[bottom, right] - sums[top, right] > sums[bottom, left] - sums[top, left])

    def _corners(self, window: Window) -> list[Floats]:
        """The raster's columns and rows at the corners of the pixels. Parallel grids need only one line of each."""
        from scipy.ndimage import zoom

        def placed(columns: Floats, rows: Floats) -> tuple[Floats, Floats]:
            x, y = self._grid.to_map(*np.meshgrid(window.column + columns, window.row + rows))
            return self.raster.grid.to_pixels(x, y, self._grid.crs)

        if self._grid.parallel_to(self.raster.grid):
            columns = np.arange(window.width + 1)
            rows = np.arange(window.height + 1)
            ends = np.zeros(2)
            return [placed(columns, ends)[0], placed(ends, rows)[1]]
        lattice = placed(*(np.linspace(0, size, size // _LATTICE_PIXELS + 2) for size in window[2:]))
        return [zoom(part, (np.array(window.shape) + 1) / part.shape, order=1, mode="nearest") for part in lattice]


def _as_indexes(edges: Floats, size: int) -> Ints:
    return np.nan_to_num(edges).clip(0, size).astype(np.int64)


def _spans(corners: Floats) -> tuple[Floats, Floats]:
    """The whole numbers around the four corners of each pixel."""
    four = corners[:-1, :-1], corners[:-1, 1:], corners[1:, :-1], corners[1:, 1:]
    return np.floor(np.minimum.reduce(four) + _SLIVER), np.ceil(np.maximum.reduce(four) - _SLIVER)
