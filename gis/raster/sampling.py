"""A raster's values and slopes at scattered positions."""

from collections.abc import Iterator

import numpy as np

from ...core.arrays import Floats, Ints
from ..grid import Window
from ..places import Places
from .reader import Raster

#: Positions are looked up in square blocks of this many pixels a side.
_BLOCK_SIDE = 512
#: Pixels from this area up get smaller blocks, so that their ground size still varies about linearly within one.
_COARSE_PIXEL_M2 = 250**2
_COARSE_BLOCK_SIDE = 64


def values_at(raster: Raster, places: Places) -> Floats:
    """The value of the pixel under each position. It is NaN on NoData and off the raster."""
    values: Floats = np.full(len(places), np.nan, raster.dtype)
    for indexes, columns, rows, _ in _group_by_block(raster, places):
        window = Window.around(columns + 0.5, rows + 0.5)
        values[indexes] = raster.read(window)[rows - window.row, columns - window.column]
    values[np.isinf(values)] = np.nan
    return values


def slopes_at(elevation: Raster, places: Places) -> Floats:
    """The slope in percent of the pixel under each position, by Horn's method, from heights in metres.

    A missing neighbour is replaced by carrying on the slope from the opposite one.
    """
    slopes = np.full(len(places), np.nan)
    for indexes, columns, rows, block in _group_by_block(elevation, places):
        window = Window.around(columns + 0.5, rows + 0.5, margin=1)
        heights = elevation.read(window).ravel()
        pixels = (rows - window.row) * window.width + columns - window.column
        # Many positions may share a pixel, whose slope is computed once. This is `np.unique` without its sort.
        rank_of_pixel = np.zeros(len(heights), np.int64)
        rank_of_pixel[pixels] = 1
        distinct = np.flatnonzero(rank_of_pixel)
        rank_of_pixel[distinct] = np.arange(len(distinct))
        neighbour_offsets = np.arange(-1, 2)[:, None] * window.width + np.arange(-1, 2)
        neighbourhoods = heights[distinct + neighbour_offsets[..., None]].astype(float)  # (3, 3, distinct pixels)
        rows, columns = np.divmod(distinct, window.width)
        width_m, height_m = _pixel_sides_m(elevation, block, columns + window.column, rows + window.row)
        percent = 100 * np.hypot(
            _rise_per_pixel(neighbourhoods.swapaxes(0, 1)) / width_m, _rise_per_pixel(neighbourhoods) / height_m
        )
        slopes[indexes] = np.where(np.isnan(neighbourhoods[1, 1]), np.nan, percent)[rank_of_pixel[pixels]]
    return slopes


def _rise_per_pixel(neighbourhoods: Floats) -> Floats:
    """The rise per pixel along the first axis of neighbourhoods with shape (3, 3, n), with Horn's weights 1, 2, 1."""
    before, here, after = neighbourhoods
    rises = np.where(np.isnan(after), here - before, (after - before) / 2)
    rises = np.where(np.isnan(before), after - here, rises)
    weights = np.array([[1], [2], [1]]) * ~np.isnan(rises)
    with np.errstate(invalid="ignore"):
        return np.nansum(rises * weights, axis=0) / weights.sum(axis=0)


def _pixel_sides_m(raster: Raster, block: Window, columns: Ints, rows: Ints) -> Floats:
    """The ground width and height of n pixels, with shape (2, n), interpolated between the corners of their block."""
    corner_columns, corner_rows = np.meshgrid([0.5, block.width - 0.5], [0.5, block.height - 0.5])
    # At each corner, measure half a pixel across and half a pixel down, and double that.
    across = np.array([0.25, -0.25, 0, 0])[:, None, None]
    down = np.array([0, 0, 0.25, -0.25])[:, None, None]
    x, y = raster.grid.to_map(block.column + corner_columns + across, block.row + corner_rows + down)
    ends = raster.grid.crs.geocentric(x, y)
    sides = 2 * np.linalg.norm(ends[::2] - ends[1::2], axis=-1)[..., None]
    share_across = (columns - block.column) / max(block.width - 1, 1)
    share_down = (rows - block.row) / max(block.height - 1, 1)
    top = sides[:, 0, 0] * (1 - share_across) + sides[:, 0, 1] * share_across
    bottom = sides[:, 1, 0] * (1 - share_across) + sides[:, 1, 1] * share_across
    return top * (1 - share_down) + bottom * share_down


def _group_by_block(raster: Raster, places: Places) -> Iterator[tuple[Ints, Ints, Ints, Window]]:
    """The positions on the raster, a block at a time: their indexes, columns and rows, and the block."""
    grid = raster.grid
    columns, rows = grid.to_pixels(*places.in_crs(grid.crs), grid.crs)
    on_raster = np.flatnonzero(grid.window.holds(columns, rows))
    columns = columns[on_raster].astype(np.int64)
    rows = rows[on_raster].astype(np.int64)
    side = _BLOCK_SIDE if grid.pixel_size_m2 < _COARSE_PIXEL_M2 else _COARSE_BLOCK_SIDE
    blocks = rows // side * (grid.width // side + 1) + columns // side
    order = np.argsort(blocks, kind="stable")
    if not len(order):
        return
    block_starts = np.flatnonzero(np.diff(blocks[order])) + 1
    for group in np.split(order, block_starts):
        column = int(columns[group[0]]) // side * side
        row = int(rows[group[0]]) // side * side
        block = Window(column, row, min(side, grid.width - column), min(side, grid.height - row))
        yield on_raster[group], columns[group], rows[group], block
