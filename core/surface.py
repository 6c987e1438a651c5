"""Square lattices: smooth quantities that are kept on one, and points that are counted into one."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints


@dataclass(frozen=True)
class Surface:
    """Layers of values at the centres of square cells, which can be read at any point.

    Halfway between centres with the values 0 and 10 lies 5:

    >>> values = np.array([[[0.0], [0.0]], [[10.0], [10.0]]])
    >>> Surface(values, corner=np.zeros(2), step=100).at(np.array([[100.0, 50.0]])).tolist()
    [[5.0]]
    """

    values: Floats  # (cells along x, cells along y, layers), with at least two cells each way
    corner: Floats  # the lowest x and y of the lattice
    step: float  # the side of a cell, in the unit of the points

    def at(self, points: Floats) -> Floats:
        """Bilinear interpolation at points (n, 2), with shape (layers, n). Beyond the lattice, its edge holds."""
        width, height, layers = self.values.shape
        position = ((points - self.corner) / self.step - 0.5).clip(0, [width - 1, height - 1])
        cell = np.minimum(position.astype(np.int64), [width - 2, height - 2])
        share_x, share_y = (position - cell).astype(np.float32).T[..., None]
        flat = self.values.reshape(-1, layers)
        lower_left = cell[:, 0] * height + cell[:, 1]
        lower_right = lower_left + height
        left = _interpolate_into_end(flat.take(lower_left, 0), flat.take(lower_left + 1, 0), share_y)
        right = _interpolate_into_end(flat.take(lower_right, 0), flat.take(lower_right + 1, 0), share_y)
        return _interpolate_into_end(left, right, share_x).T


def _interpolate_into_end(start: Floats, end: Floats, share: Floats) -> Floats:
    """start + share·(end − start). It overwrites `end`, to save memory."""
    end -= start
    end *= share
    end += start
    return end


def tally(points: Floats, corner: Floats, step: float, shape: tuple[int, int], weights: Floats | None = None) -> Floats:
    """A two-dimensional histogram: the number, or total weight, of the points (n, 2) in each cell of a lattice.

    The lattice starts at `corner`, and has `shape` cells along x and y. Points outside it are left out.
    """
    cells = np.floor((points - corner) / step)
    inside = ((cells >= 0) & (cells < shape)).all(axis=1)
    index = np.ravel_multi_index(tuple(cells[inside].astype(np.int64).T), shape)
    totals = np.bincount(index, None if weights is None else weights[inside], shape[0] * shape[1])
    return totals.reshape(shape).astype(np.float32)


class OccupiedSquares(NamedTuple):
    """The squares of a lattice that hold points, in order of x and then y."""

    indexes: Floats  # (squares, 2): whole numbers along x and y, counted from the origin
    first_point: Ints  # (squares,): the index of a point in each
    square_of_point: Ints  # (points,)


def squares_of(points: Floats, side: float) -> OccupiedSquares:
    """The squares that hold some points (n, 2), on a lattice that is tied to the origin."""
    cells = np.floor(points / side)
    as_complex = cells[:, 0] + 1j * cells[:, 1]  # `unique` is much faster on these than on rows
    squares, first_point, square_of_point = np.unique(as_complex, return_index=True, return_inverse=True)
    return OccupiedSquares(np.column_stack([squares.real, squares.imag]), first_point, square_of_point)


def block_means(values: Floats, factor: int) -> Floats:
    """The means of blocks of `factor` by `factor` cells. Both sides of `values` are multiples of the factor."""
    return values.reshape(len(values) // factor, factor, -1, factor).mean(axis=(1, 3))
