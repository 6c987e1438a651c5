"""Smooth quantities kept on a coarse lattice."""

from dataclasses import dataclass

import numpy as np

from .arrays import Floats, Ints


@dataclass(frozen=True)
class Surface:
    """Layers of values at the centres of square cells, indexed by (x, y, layer) from a corner."""

    values: Floats
    corner: Floats
    step: float

    def at(self, points: Floats) -> Floats:
        """Bilinear values, a row for each layer. Beyond the lattice its edge holds."""
        width, height, layers = self.values.shape
        position = ((points - self.corner) / self.step - 0.5).clip(0, [width - 1, height - 1])
        cell = np.minimum(position.astype(np.int64), [width - 2, height - 2])
        across, up = (position - cell).astype(np.float32).T[..., None]
        first = cell[:, 0] * height + cell[:, 1]
        flat = self.values.reshape(-1, layers)
        near, far = (_between(flat.take(index, 0), flat.take(index + 1, 0), up) for index in (first, first + height))
        return _between(near, far, across).T


def _between(start: Floats, end: Floats, share: Floats) -> Floats:
    end -= start
    end *= share
    end += start
    return end


def tally(points: Floats, corner: Floats, step: float, shape: tuple[int, int], weights: Floats | None = None) -> Floats:
    """The number, or total weight, of the points in each cell of a lattice."""
    cells = np.floor((points - corner) / step)
    held = ((cells >= 0) & (cells < shape)).all(axis=1)
    index = np.ravel_multi_index(tuple(cells[held].astype(np.int64).T), shape)
    totals = np.bincount(index, None if weights is None else weights[held], shape[0] * shape[1])
    return totals.reshape(shape).astype(np.float32)


def squares_of(points: Floats, side: float) -> tuple[Floats, Ints, Ints]:
    """The lattice squares that hold points: their numbers along x and y, a point in each, and each point's square."""
    cells = np.floor(points / side)
    squares, first, square = np.unique(cells[:, 0] + 1j * cells[:, 1], return_index=True, return_inverse=True)
    return np.column_stack([squares.real, squares.imag]), first, square


def shrunk(values: Floats, factor: int) -> Floats:
    """The means of squares of cells. Both sides are multiples of the factor."""
    return values.reshape(len(values) // factor, factor, -1, factor).mean(axis=(1, 3))
