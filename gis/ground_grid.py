"""A raster's pixels on a flat map of the ground, in metres."""

from dataclasses import replace

import numpy as np
import shapely

from ..core.arrays import Floats
from .crs import Crs
from .grid import Grid, Window
from .ground import plane_for
from .vector.shapes import LONGEST_EDGE_M

#: The error allowed in areas that users see. The middle of a UTM zone, 0.08% short, thus keeps its round figures.
_QUOTED_AREA_ERROR = 0.001


class GroundGrid:
    """Converts between a grid's pixels and a conformal plane in metres. Threads may share an instance.

    Positions have shape (n, 2): a column and a row, or an x and a y.
    """

    def __init__(self, grid: Grid) -> None:
        lattice = np.meshgrid(np.linspace(0, grid.width, 5), np.linspace(0, grid.height, 5))
        self.grid = grid
        self.plane = plane_for(grid.crs, np.reshape(grid.to_map(*lattice), (2, -1)).T, conformal=True)

    def to_plane(self, pixels: Floats) -> Floats:
        """Fractional columns and rows as metres in the plane."""
        return self.grid.crs.convert(np.column_stack(self.grid.to_map(pixels[:, 0], pixels[:, 1])), self.plane)

    def to_pixels(self, points: Floats) -> Floats:
        """Metres in the plane as fractional columns and rows."""
        return np.column_stack(self.grid.to_pixels(points[:, 0], points[:, 1], self.plane))

    def shape_in_pixels(self, shape: shapely.Geometry) -> shapely.Geometry:
        """A geometry in the plane, moved to columns and rows. Long edges are cut first, so that they can bend."""
        bends = self.plane.wkt != self.grid.crs.wkt
        return shapely.transform(shapely.segmentize(shape, LONGEST_EDGE_M / 4) if bends else shape, self.to_pixels)

    def metric(self, window: Window) -> Floats:
        """The matrix that turns a step in columns and rows, in the middle of a window, into a step in metres."""
        middle = np.array([window.column + window.width / 2, window.row + window.height / 2])
        here, across, down = self.to_plane(middle + np.array([[0, 0], [0.5, 0], [0, 0.5]]))
        return 2 * (np.array([across, down]) - here).T

    def sides_m(self, window: Window) -> Floats:
        """The ground width and height of a pixel in the middle of a window."""
        return np.hypot(*self.metric(window))


def with_true_areas(grid: Grid) -> Grid:
    """The same grid, for areas that are quoted to users. They are those on the ellipsoid, to within 0.1%."""
    return replace(grid, area_tolerance=_QUOTED_AREA_ERROR)


def grid_around(bounds: Floats, cell_m: float, plane: Crs) -> Grid:
    """A north-up grid of square cells that covers `bounds`: west, south, east and north, in the metres of `plane`.

    The cells' edges lie on multiples of their size, so that maps of different areas share them.
    """
    west, south = np.floor(bounds[:2] / cell_m + 1e-6).tolist()
    east, north = np.ceil(bounds[2:] / cell_m - 1e-6).tolist()
    transform = (west * cell_m, cell_m, 0.0, north * cell_m, 0.0, -cell_m)
    return Grid(plane, transform, max(int(east - west), 1), max(int(north - south), 1))
