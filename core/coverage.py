"""The exact share of each pixel that a polygon covers."""

import numpy as np
import shapely

from .arrays import Floats

#: A smaller share is taken for the rounding error of an edge that runs along a pixel boundary.
SLIVER = 1e-4


class Coverage:
    """Pixel shares of a valid polygon or multipolygon, given in pixel coordinates (column, row).

    The outline is cut at every pixel boundary. A piece adds its signed height to each pixel on its right,
    and part of that height to its own pixel, so a running sum along a row gives the covered area.
    """

    def __init__(self, polygon: shapely.Geometry) -> None:
        rings = shapely.get_rings(shapely.get_parts(shapely.normalize(polygon)))
        points, ring = shapely.get_coordinates(rings, return_index=True)
        joined = ring[:-1] == ring[1:]
        start, end = _cut_at_pixel_boundaries(points[:-1][joined], points[1:][joined])
        middle = (start + end) / 2
        order = np.argsort(middle[:, 1], kind="stable")
        self._x, self._y = middle[order].T
        self._rise = (end - start)[order, 1]

    def shares(self, column: int, row: int, width: int, height: int) -> Floats:
        """The covered share, from 0 to 1, of each pixel in a window."""
        pieces = slice(*np.searchsorted(self._y, [row, row + height]))
        x = np.clip(self._x[pieces] - column, 0, width)
        whole = x.astype(int)
        index = (np.floor(self._y[pieces]).astype(int) - row) * (width + 2) + whole
        carried = self._rise[pieces] * (x - whole)
        # Every row's steps add up to zero, so one running sum serves all rows. It changes at few pixels.
        places, slot = np.unique(np.concatenate([[0], index, index + 1]), return_inverse=True)
        steps = np.bincount(slot, np.concatenate([[0], self._rise[pieces] - carried, carried]))
        levels = np.abs(steps.cumsum()).astype(np.float32)
        levels[levels < SLIVER] = 0
        levels[levels > 1 - SLIVER] = 1
        return np.repeat(levels, np.diff(places, append=height * (width + 2))).reshape(height, -1)[:, :width]


def _cut_at_pixel_boundaries(start: Floats, end: Floats) -> tuple[Floats, Floats]:
    """Split segments wherever they cross a whole column or row."""
    segments = np.arange(len(start))
    owners, positions = [segments, segments], [np.zeros(len(start)), np.ones(len(start))]
    for a, b in zip(start.T, end.T, strict=True):
        first = np.floor(np.minimum(a, b)) + 1
        crossings = np.maximum(np.ceil(np.maximum(a, b)) - first, 0).astype(int)
        owner = np.repeat(segments, crossings)
        rank = np.arange(len(owner)) - np.repeat(crossings.cumsum() - crossings, crossings)
        owners.append(owner)
        positions.append((first[owner] + rank - a[owner]) / (b - a)[owner])
    owner, position = np.concatenate(owners), np.concatenate(positions)
    order = np.lexsort((position, owner))
    owner, position = owner[order], position[order]
    points = start[owner] + position[:, None] * (end - start)[owner]
    joined = owner[:-1] == owner[1:]
    return points[:-1][joined], points[1:][joined]
