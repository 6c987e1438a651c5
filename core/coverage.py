"""Rasterising geometries: the exact share of each pixel that a polygon covers, and the pixels that a shape touches."""

import numpy as np
import shapely

from .arrays import Bools, Floats, Geometries
from .geometry import outlines, ranks_within, single_parts

#: A smaller share is taken for the rounding error of an edge that runs along a pixel boundary.
SLIVER = 1e-4


class Coverage:
    """The share of each pixel that a valid polygon or multipolygon covers. It is in pixel coordinates (column, row).

    This is the signed-area method of font rasterisers. The outline is cut at every pixel boundary. Each piece adds its
    signed height to every pixel on its right, and a part of that height to its own pixel. A running sum along a row
    then gives the covered area.

    A box from column 0.5 to column 2.25 covers half of the first pixel, all of the second and a quarter of the third:

    >>> Coverage(shapely.box(0.5, 0, 2.25, 1)).shares(column=0, row=0, width=4, height=1).tolist()
    [[0.5, 1.0, 0.25, 0.0]]
    """

    def __init__(self, polygon: shapely.Geometry) -> None:
        rings = shapely.get_rings(shapely.get_parts(shapely.normalize(polygon)))
        start, end = _cut_at_pixel_boundaries(rings)
        middle = (start + end) / 2
        order = np.argsort(middle[:, 1], kind="stable")
        self._x, self._y = middle[order].T
        self._rise = (end - start)[order, 1]

    def shares(self, column: int, row: int, width: int, height: int) -> Floats:
        """The covered share, from 0 to 1, of each pixel in a window, with shape (height, width)."""
        pieces = slice(*np.searchsorted(self._y, [row, row + height]))
        x = np.clip(self._x[pieces] - column, 0, width)
        columns = x.astype(np.int64)
        rows = np.floor(self._y[pieces]).astype(np.int64) - row
        padded_width = width + 2  # room for the pieces to the right of the window
        index = rows * padded_width + columns
        to_next_pixel = self._rise[pieces] * (x - columns)
        # Every row's steps add up to zero, so one running sum serves all rows. It changes at few pixels.
        places, slot = np.unique(np.concatenate([[0], index, index + 1]), return_inverse=True)
        steps = np.bincount(slot, np.concatenate([[0], self._rise[pieces] - to_next_pixel, to_next_pixel]))
        levels = np.abs(steps.cumsum()).astype(np.float32)
        levels[levels < SLIVER] = 0
        levels[levels > 1 - SLIVER] = 1
        run_lengths = np.diff(places, append=height * padded_width)
        return np.repeat(levels, run_lengths).reshape(height, -1)[:, :width]


class Footprint:
    """The pixels that any point, line or polygon reaches into, however small it is. In pixel coordinates."""

    def __init__(self, geometries: Geometries) -> None:
        parts, _ = single_parts(geometries)
        is_polygon = shapely.area(parts) > 0
        self._inside = Coverage(parts[is_polygon])
        edges = _middles_of_pieces(parts[is_polygon])
        lines = _middles_of_pieces(parts[~is_polygon])
        # A polygon's edge along a pixel boundary marks neither side. What it encloses is marked anyway.
        within = (np.abs(edges - edges.round()) > 1e-7).all(axis=1)
        vertices = shapely.get_coordinates(parts[~is_polygon])
        marks = np.floor(np.vstack([edges[within], lines, vertices])).astype(np.int64)
        self._columns, self._rows = marks[np.argsort(marks[:, 1])].T

    def touched(self, column: int, row: int, width: int, height: int) -> Bools:
        """Which pixels of a window are reached, with shape (height, width)."""
        touched = self._inside.shares(column, row, width, height) > 0
        marks = slice(*np.searchsorted(self._rows, [row, row + height]))
        columns = self._columns[marks] - column
        rows = self._rows[marks] - row
        in_window = (columns >= 0) & (columns < width)
        touched[rows[in_window], columns[in_window]] = True
        return touched


def _middles_of_pieces(parts: Geometries) -> Floats:
    """A point (n, 2) on each piece that pixel boundaries cut from the outlines of some single parts."""
    lines, _ = outlines(parts)
    return np.mean(_cut_at_pixel_boundaries(lines), axis=0)


def _cut_at_pixel_boundaries(lines: Geometries) -> tuple[Floats, Floats]:
    """The starts and ends of the lines' segments, split wherever they cross a whole column or row."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    start = points[:-1][line[:-1] == line[1:]]
    end = points[1:][line[:-1] == line[1:]]
    segments = np.arange(len(start))
    owners = [segments, segments]
    positions = [np.zeros(len(start)), np.ones(len(start))]
    for a, b in zip(start.T, end.T, strict=True):
        first = np.floor(np.minimum(a, b)) + 1
        crossings = np.maximum(np.ceil(np.maximum(a, b)) - first, 0).astype(np.int64)
        owner, rank = ranks_within(crossings)
        owners.append(owner)
        positions.append((first[owner] + rank - a[owner]) / (b - a)[owner])
    owner = np.concatenate(owners)
    position = np.concatenate(positions)
    order = np.lexsort((position, owner))
    owner = owner[order]
    position = position[order]
    points = start[owner] + position[:, None] * (end - start)[owner]
    joined = owner[:-1] == owner[1:]
    return points[:-1][joined], points[1:][joined]
