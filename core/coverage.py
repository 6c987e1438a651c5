"""The exact share of each pixel that a polygon covers."""

import numpy as np
import shapely

from .arrays import Bools, Floats, Geometries
from .geometry import outlines, ranks_within, single_parts

#: A smaller share is taken for the rounding error of an edge that runs along a pixel boundary.
SLIVER = 1e-4


class Coverage:
    """Pixel shares of a valid polygon or multipolygon, given in pixel coordinates (column, row).

    The outline is cut at every pixel boundary. A piece adds its signed height to each pixel on its right,
    and part of that height to its own pixel, so a running sum along a row gives the covered area.
    """

    def __init__(self, polygon: shapely.Geometry) -> None:
        start, end = _cut_at_pixel_boundaries(shapely.get_rings(shapely.get_parts(shapely.normalize(polygon))))
        middle = (start + end) / 2
        order = np.argsort(middle[:, 1], kind="stable")
        self._x, self._y = middle[order].T
        self._rise = (end - start)[order, 1]

    def shares(self, column: int, row: int, width: int, height: int) -> Floats:
        """The covered share, from 0 to 1, of each pixel in a window."""
        pieces = slice(*np.searchsorted(self._y, [row, row + height]))
        x = np.clip(self._x[pieces] - column, 0, width)
        whole = x.astype(np.int64)
        index = (np.floor(self._y[pieces]).astype(np.int64) - row) * (width + 2) + whole
        carried = self._rise[pieces] * (x - whole)
        # Every row's steps add up to zero, so one running sum serves all rows. It changes at few pixels.
        places, slot = np.unique(np.concatenate([[0], index, index + 1]), return_inverse=True)
        steps = np.bincount(slot, np.concatenate([[0], self._rise[pieces] - carried, carried]))
        levels = np.abs(steps.cumsum()).astype(np.float32)
        levels[levels < SLIVER] = 0
        levels[levels > 1 - SLIVER] = 1
        return np.repeat(levels, np.diff(places, append=height * (width + 2))).reshape(height, -1)[:, :width]


class Footprint:
    """The pixels that any point, line or polygon reaches into, however small it is. In pixel coordinates."""

    def __init__(self, geometries: Geometries) -> None:
        parts, _ = single_parts(geometries)
        solid = shapely.area(parts) > 0
        self._inside = Coverage(parts[solid])
        edges, lines = (np.mean(_cut_at_pixel_boundaries(outlines(parts[kind])[0]), axis=0) for kind in (solid, ~solid))
        # A polygon's edge along a pixel boundary marks neither side. What it encloses is marked anyway.
        within = (np.abs(edges - edges.round()) > 1e-7).all(axis=1)
        marks = np.floor(np.vstack([edges[within], lines, shapely.get_coordinates(parts[~solid])])).astype(np.int64)
        self._columns, self._rows = marks[np.argsort(marks[:, 1])].T

    def touched(self, column: int, row: int, width: int, height: int) -> Bools:
        touched = self._inside.shares(column, row, width, height) > 0
        marks = slice(*np.searchsorted(self._rows, [row, row + height]))
        columns = self._columns[marks] - column
        rows = self._rows[marks] - row
        held = (columns >= 0) & (columns < width)
        touched[rows[held], columns[held]] = True
        return touched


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
