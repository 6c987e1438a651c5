"""A raster's values and slopes at scattered positions."""

from collections.abc import Iterator

import numpy as np

from ...core.arrays import Floats, Ints
from ..grid import Window
from ..places import Places
from .reader import Raster

_BLOCK = 512


def values_at(raster: Raster, places: Places) -> Floats:
    """The value of the pixel under each position. It is NaN on NoData and off the raster."""
    values: Floats = np.full(len(places), np.nan, raster.dtype)
    for chosen, columns, rows, _ in _by_block(raster, places):
        window = Window.around(columns + 0.5, rows + 0.5)
        values[chosen] = raster.read(window)[rows - window.row, columns - window.column]
    values[np.isinf(values)] = np.nan
    return values


def slopes_at(elevation: Raster, places: Places) -> Floats:
    """The slope in percent of the pixel under each position, by Horn's method, from heights in metres.

    A missing neighbour is replaced by carrying on the slope from the opposite one.
    """
    slopes = np.full(len(places), np.nan)
    for chosen, columns, rows, block in _by_block(elevation, places):
        window = Window.around(columns + 0.5, rows + 0.5, margin=1)
        heights = elevation.read(window).ravel()
        pixels = (rows - window.row) * window.width + columns - window.column
        slot = np.zeros(len(heights), np.int64)
        slot[pixels] = 1
        distinct = np.flatnonzero(slot)
        slot[distinct] = np.arange(len(distinct))
        neighbour_offsets = np.arange(-1, 2)[:, None] * window.width + np.arange(-1, 2)
        around = heights[distinct + neighbour_offsets[..., None]].astype(float)  # (3, 3, distinct pixels)
        rows, columns = np.divmod(distinct, window.width)
        width_m, height_m = _pixel_sides_m(elevation, block, columns + window.column, rows + window.row)
        percent = 100 * np.hypot(_rise(around.swapaxes(0, 1)) / width_m, _rise(around) / height_m)
        slopes[chosen] = np.where(np.isnan(around[1, 1]), np.nan, percent)[slot[pixels]]
    return slopes


def _rise(around: Floats) -> Floats:
    """The rise for each pixel step along the first axis of 3 × 3 neighbourhoods."""
    before, here, after = around
    rises = np.where(np.isnan(before), after - here, np.where(np.isnan(after), here - before, (after - before) / 2))
    weights = np.array([[1], [2], [1]]) * ~np.isnan(rises)
    with np.errstate(invalid="ignore"):
        return np.nansum(rises * weights, axis=0) / weights.sum(axis=0)


def _pixel_sides_m(raster: Raster, block: Window, columns: Ints, rows: Ints) -> Floats:
    """The ground width and height of pixels, interpolated between those at the corners of their block."""
    corners = np.meshgrid([0.5, block.width - 0.5], [0.5, block.height - 0.5])
    across, down = np.array([[0.25, -0.25, 0, 0], [0, 0, 0.25, -0.25]])[..., None, None]
    ends = raster.grid.crs.geocentric(
        *raster.grid.to_map(block.column + corners[0] + across, block.row + corners[1] + down)
    )
    sides = 2 * np.linalg.norm(ends[::2] - ends[1::2], axis=-1)[..., None]
    u = (columns - block.column) / max(block.width - 1, 1)
    v = (rows - block.row) / max(block.height - 1, 1)
    top = sides[:, 0, 0] * (1 - u) + sides[:, 0, 1] * u
    bottom = sides[:, 1, 0] * (1 - u) + sides[:, 1, 1] * u
    return top * (1 - v) + bottom * v


def _by_block(raster: Raster, places: Places) -> Iterator[tuple[Ints, Ints, Ints, Window]]:
    """The positions on the raster, a block at a time: their indexes, columns and rows, and the block."""
    grid = raster.grid
    columns, rows = grid.to_pixels(*places.in_crs(grid.crs), grid.crs)
    on_raster = np.flatnonzero(grid.window.holds(columns, rows))
    columns = columns[on_raster].astype(np.int64)
    rows = rows[on_raster].astype(np.int64)
    side = _BLOCK if raster.grid.pixel_size_m2 < 250**2 else _BLOCK // 8
    blocks = rows // side * (grid.width // side + 1) + columns // side
    order = np.argsort(blocks, kind="stable")
    for group in np.split(order, np.flatnonzero(np.diff(blocks[order])) + 1) if len(order) else ():
        column = int(columns[group[0]]) // side * side
        row = int(rows[group[0]]) // side * side
        block = Window(column, row, min(side, grid.width - column), min(side, grid.height - row))
        yield on_raster[group], columns[group], rows[group], block
