"""Positions at which layers are looked up."""

from functools import cached_property

import numpy as np

from ..core.arrays import Bools, Floats
from ..core.nearest import Points
from .crs import Crs
from .grid import Grid, Window

#: Cell centres are converted exactly about this far apart. Those between are then right to a centimetre or so.
_LATTICE_M = 500.0
#: A lattice that spreads wider than this in another CRS has been torn apart at the edge of that map.
_MAX_SPREAD_RADIANS = 1
_MAX_SPREAD_M = 1e7


class Places:
    """Positions, as flat arrays of x and y in a CRS, that cache their conversions. Only one thread may use them."""

    def __init__(self, x: Floats, y: Floats, crs: Crs) -> None:
        self.x = x
        self.y = y
        self.crs = crs
        self._converted = {crs.wkt: (x, y)}

    def __len__(self) -> int:
        return len(self.x)

    def in_crs(self, crs: Crs) -> tuple[Floats, Floats]:
        """Their x and y in a CRS."""
        if crs.wkt not in self._converted:
            self._converted[crs.wkt] = self._convert(crs)
        return self._converted[crs.wkt]

    @cached_property
    def geocentric_points(self) -> Points:
        """The positions in Earth-centred metres on the datum of their CRS, for nearest-neighbour searches."""
        return Points(self._earth_centred())

    def _convert(self, crs: Crs) -> tuple[Floats, Floats]:
        return self.crs.transform(self.x, self.y, crs)

    def _earth_centred(self) -> Floats:
        """Earth-centred metres, with shape (3, n)."""
        datum = self.crs.datum
        return np.ascontiguousarray(datum.geocentric(*self.in_crs(datum)).T)


class Cells(Places):
    """The centres of chosen cells in a window of a north-up grid in metres.

    Fine cells are converted by interpolation on a lattice that is tied to the CRS's origin, so that the result for a
    cell does not depend on the window.
    """

    def __init__(self, grid: Grid, window: Window, chosen: Bools) -> None:
        x, _ = grid.to_map(window.column + 0.5 + np.arange(window.width), 0)
        _, y = grid.to_map(0, window.row + 0.5 + np.arange(window.height))
        rows, columns = np.nonzero(chosen)
        super().__init__(x[columns], y[rows], grid.crs)
        self._axes = (x / _LATTICE_M, y / _LATTICE_M)  # the window's columns and rows, in steps of the lattice
        self._chosen = np.flatnonzero(chosen)
        self._interpolates = grid.transform[1] < _LATTICE_M / 2
        self._nodes = [np.arange(np.floor(axis.min()), np.floor(axis.max()) + 2) for axis in self._axes]

    def _lattice(self) -> tuple[Floats, Floats]:
        """The x and y of the lattice's nodes around the window."""
        x, y = np.meshgrid(*self._nodes)
        return x * _LATTICE_M, y * _LATTICE_M

    def _convert(self, crs: Crs) -> tuple[Floats, Floats]:
        if self._interpolates:
            x, y = self.crs.transform(*self._lattice(), crs)
            # A window that reaches past the edge of the other map has a gap or a leap in it.
            max_spread = _MAX_SPREAD_RADIANS if crs.geographic else _MAX_SPREAD_M
            if np.ptp(x) * crs.unit < max_spread:
                return self._interpolate_at_cells(x), self._interpolate_at_cells(y)
        return super()._convert(crs)

    def _earth_centred(self) -> Floats:
        if not self._interpolates:
            return super()._earth_centred()
        at_nodes = np.moveaxis(self.crs.geocentric(*self._lattice()), 2, 0)
        return np.array([self._interpolate_at_cells(coordinate) for coordinate in at_nodes])

    def _interpolate_at_cells(self, values: Floats) -> Floats:
        """Bilinear interpolation of values at the lattice's nodes, at the chosen cells."""
        # Each pass interpolates along the second axis and then transposes: first in x, and then in y.
        for axis, nodes in zip(self._axes, self._nodes, strict=True):
            below = (np.floor(axis) - nodes[0]).astype(np.int64)
            values = (values[:, below] + np.diff(values, axis=1)[:, below] * (axis - np.floor(axis))).T
        return values.ravel().take(self._chosen)
