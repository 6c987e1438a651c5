"""Small copies of large rasters that lose no peak, and outlines of their parts."""

from collections.abc import Callable

import numpy as np
import shapely
from osgeo import gdal, ogr

from ...core.arrays import Bools, Floats
from ..grid import Grid, Window
from ..progress import Progress, map_tiles
from .reader import Raster
from .view import RasterView, as_dataset, plan_tiles

_MOST_OUTLINE_CORNERS = 100_000


def max_pooled(
    raster: Raster, factor: int, progress: Progress, convert: Callable[[Floats], Floats] = np.asarray
) -> tuple[Floats, Grid]:
    """A raster shrunk by max pooling, and its grid, whose pixels are `factor` times as wide and high.

    `convert` is applied to the values first. A pixel is NaN only if all that it covers is.
    """
    grid = raster.grid.coarsened(factor)
    overview = np.full(grid.window.shape, np.nan, np.float32)

    def shrink(window: Window) -> Floats:
        return _pool(convert(raster.read(window)), window, factor)

    tiles = plan_tiles(raster.grid, [RasterView(raster, raster.grid)])
    for window, pooled in map_tiles(shrink, tiles, progress):
        target = Window(window.column // factor, window.row // factor, pooled.shape[1], pooled.shape[0])
        part = overview[target.within(grid.window)]
        np.fmax(part, pooled, out=part)  # tiles may share a coarse pixel
    return overview, grid


def outline(mask: Bools, grid: Grid) -> list[shapely.Polygon]:
    """Polygons, in the grid's CRS, that cover every true pixel of a mask.

    A mask too speckled to draw is coarsened first, in a way that only makes the polygons larger.
    """
    while np.count_nonzero(np.diff(np.diff(mask, axis=0), axis=1)) > _MOST_OUTLINE_CORNERS:
        mask = _pool(mask, grid.window, 2)
        grid = grid.coarsened(2)
    if not mask.any():
        return []
    with gdal.ExceptionMgr(), ogr.ExceptionMgr():
        pixels = as_dataset(mask.astype(np.uint8), grid)
        driver = ogr.GetDriverByName("MEM") or ogr.GetDriverByName("Memory")  # renamed in GDAL 3.11
        store = driver.CreateDataSource("")
        polygons = store.CreateLayer("outline")
        gdal.Polygonize(pixels.GetRasterBand(1), pixels.GetRasterBand(1), polygons, -1)
        return [shapely.from_wkb(bytes(feature.GetGeometryRef().ExportToWkb())) for feature in polygons]


def _pool(values: Floats, window: Window, factor: int) -> Floats:
    """Max pooling of a window's values in squares of `factor` pixels, which are aligned with the grid's corner."""
    # Each pass pools the rows and then transposes, so the second pools the columns.
    for start in (window.row, window.column):
        lead = start % factor  # the rows of the first square that lie before the window
        pooled = values[np.maximum(np.arange(-lead, len(values), factor), 0)]
        for step in range(1, factor):
            rows = values[(step - lead) % factor :: factor]
            part = pooled[int(step < lead) :][: len(rows)]
            np.fmax(part, rows, out=part)
        values = pooled.T
    return values
