"""Raster grids, windows on them, and the ground area of their pixels."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from ..core.arrays import Bools, Floats, PerPixel
from ..core.messages import UserError
from .crs import Crs

MAX_PIXELS = 4_000_000_000

#: Where a projection's scale is this close to true (0.3% in length), its metres are taken as ground metres.
_TRUE_SCALE_AREA_ERROR = 0.006
#: Pixel areas are computed on a lattice with this many points a side, and interpolated between them.
_AREA_LATTICE_POINTS = 17
#: In pixels: two grids coincide if their corners are this close to a whole number of pixels apart.
_COINCIDENCE_TOLERANCE = 1e-3
#: A jump in x of more than this is a jump across a world map.
_WORLD_JUMP_M = 1e7


class Window(NamedTuple):
    """A rectangle of pixels, given by its first column and row and its size. It may reach past its grid."""

    column: int
    row: int
    width: int
    height: int

    @classmethod
    def around(cls, columns: Floats, rows: Floats, margin: float = 0.0) -> "Window":
        """The smallest window that holds these pixel positions, each grown by a margin."""
        left = int(np.floor(columns.min() - margin))
        top = int(np.floor(rows.min() - margin))
        right = int(np.ceil(columns.max() + margin))
        bottom = int(np.ceil(rows.max() + margin))
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def of_pixel(cls, column: float, row: float) -> "Window":
        """The window of the one pixel that holds a position. A position of NaN gives a pixel off any grid."""
        position = np.nan_to_num([column, row], nan=-1).clip(-1, 2**31)
        left, top = np.floor(position).astype(np.int64).tolist()
        return cls(left, top, 1, 1)

    @property
    def shape(self) -> tuple[int, int]:
        """The shape of an array that covers it: (rows, columns)."""
        return self.height, self.width

    def shifted(self, columns: int, rows: int) -> "Window":
        """A window of the same size, so many pixels further right and down."""
        return Window(self.column + columns, self.row + rows, self.width, self.height)

    def intersection(self, other: "Window") -> "Window | None":
        """The pixels that both windows hold, or None if they share none."""
        column = max(self.column, other.column)
        row = max(self.row, other.row)
        width = min(self.column + self.width, other.column + other.width) - column
        height = min(self.row + self.height, other.row + other.height) - row
        return Window(column, row, width, height) if width > 0 and height > 0 else None

    def within(self, outer: "Window") -> tuple[slice, slice]:
        """The index of this window in an array that covers `outer`."""
        column = self.column - outer.column
        row = self.row - outer.row
        return slice(row, row + self.height), slice(column, column + self.width)

    def holds(self, columns: Floats, rows: Floats) -> Bools:
        """Which of some pixel positions lie in it."""
        columns = columns - self.column
        rows = rows - self.row
        return (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)

    def tiles(self, width: int, height: int) -> list["Window"]:
        """This window cut into tiles of at most that size, row by row."""
        right = self.column + self.width
        bottom = self.row + self.height
        return [
            Window(column, row, min(width, right - column), min(height, bottom - row))
            for row in range(self.row, bottom, height)
            for column in range(self.column, right, width)
        ]


@dataclass(frozen=True)
class Grid:
    """Where a raster's pixels lie. It may be south-up or rotated."""

    crs: Crs
    transform: tuple[float, ...]  # GDAL's geotransform
    width: int
    height: int
    #: If the areas in the CRS's own units are within this share of the ground areas, they are used as ground areas.
    area_tolerance: float = field(default=_TRUE_SCALE_AREA_ERROR, compare=False)

    def __post_init__(self) -> None:
        if self.width * self.height > MAX_PIXELS or max(self.width, self.height) >= 2**31:
            raise UserError(
                "The raster would have {width:,} × {height:,} pixels, and the limit is {limit:,} in all. "
                "Check the pixel size, the extent and the CRS of each layer.",
                width=self.width,
                height=self.height,
                limit=MAX_PIXELS,
            )

    @property
    def window(self) -> Window:
        """The window of all its pixels."""
        return Window(0, 0, self.width, self.height)

    def frame(self, pieces: int = 16) -> shapely.Polygon:
        """The grid's outline in columns and rows. Its longer sides are cut into `pieces`, to bend in another CRS."""
        return shapely.segmentize(shapely.box(0, 0, self.width, self.height), max(self.width, self.height) / pieces)

    @cached_property
    def pixel_size_m2(self) -> float:
        """The ground area of a typical pixel."""
        return float(np.median(self._area_lattice))

    @property
    def is_on_earth(self) -> bool:
        """Whether its CRS has a place on the ground for all of it."""
        return bool((self._area_lattice > 0).all())

    @property
    def lattice(self) -> str:
        """A text that identifies the pixels' size and direction, and the CRS if that has an EPSG code.

        Clipping a raster keeps this text and warping changes it, so it shows whether a band has been resampled.
        """
        steps = [f"{self.transform[index] + 0.0:.6g}" for index in (1, 2, 4, 5)]  # adding 0.0 turns -0 into 0
        code = [self.crs.label] if self.crs.label.startswith("EPSG:") else []
        return " ".join(steps + code)

    def to_map(self, columns: PerPixel, rows: PerPixel) -> tuple[Floats, Floats]:
        """The x and y, in its CRS, of fractional columns and rows. The centre of the first pixel is (0.5, 0.5)."""
        x0, a, b, y0, c, d = self.transform  # x = x0 + a·column + b·row, and y = y0 + c·column + d·row
        return np.asarray(x0 + a * columns + b * rows), np.asarray(y0 + c * columns + d * rows)

    def to_pixels(self, x: Floats, y: Floats, crs: Crs) -> tuple[Floats, Floats]:
        """Fractional columns and rows of positions in any CRS. NaN marks one that has no place here."""
        x, y = crs.transform(x, y, self.crs)
        may_wrap = self.crs.geographic or crs.wkt != self.crs.wkt
        if may_wrap and self._wrap_period:
            # Of all the x that mean the same meridian, take the one nearest to the middle of the grid.
            middle, _ = self.to_map(self.width / 2, self.height / 2)
            x = x - self._wrap_period * np.round((x - middle) / self._wrap_period)
        x0, a, b, y0, c, d = self.transform
        determinant = a * d - b * c
        return (d * (x - x0) - b * (y - y0)) / determinant, (a * (y - y0) - c * (x - x0)) / determinant

    def cut(self, window: Window) -> "Grid":
        """The grid of a window: the same pixels, over an extent that may be smaller or larger."""
        x0, y0 = self.to_map(window.column, window.row)
        _, a, b, _, c, d = self.transform
        return replace(self, transform=(float(x0), a, b, float(y0), c, d), width=window.width, height=window.height)

    def coarsened(self, factor: int) -> "Grid":
        """A grid from the same corner whose pixels are `factor` times as wide and high, and which covers this one."""
        x0, a, b, y0, c, d = self.transform
        transform = (x0, a * factor, b * factor, y0, c * factor, d * factor)
        return Grid(self.crs, transform, math.ceil(self.width / factor), math.ceil(self.height / factor))

    def offset_in(self, other: "Grid") -> tuple[int, int] | None:
        """The column and row of this grid's corner in another grid, or None if their pixels do not coincide."""
        corner_columns = np.array([0.0, self.width, 0, self.width])
        corner_rows = np.array([0.0, 0, self.height, self.height])
        x, y = self.to_map(corner_columns, corner_rows)
        shifts = np.array(other.to_pixels(x, y, self.crs)) - [corner_columns, corner_rows]
        whole_shift = shifts[:, :1].round()
        if not (np.abs(shifts - whole_shift) < _COINCIDENCE_TOLERANCE).all():
            return None
        return int(whole_shift[0, 0]), int(whole_shift[1, 0])

    def parallel_to(self, other: "Grid") -> bool:
        """Whether the rows and columns of both run along the axes of one CRS."""
        rotation_terms = self.transform[2::2] + other.transform[2::2]
        return self.crs.wkt == other.crs.wkt and not any(rotation_terms)

    def areas_m2(self, window: Window) -> PerPixel:
        """The ground area of each pixel in a window: one number, a column with one for each row, or a whole array."""
        if self._area_lattice.size == 1:
            return self.pixel_size_m2
        down = _interpolation_weights(window.row + 0.5 + np.arange(window.height), self.height)
        if (np.ptp(self._area_lattice, axis=1) < 1e-4 * self.pixel_size_m2).all():  # as in degrees or Mercator
            return (down @ self._area_lattice[:, :1]).astype(np.float32)
        across = _interpolation_weights(window.column + 0.5 + np.arange(window.width), self.width)
        return (down @ self._area_lattice).astype(np.float32) @ across.T.astype(np.float32)

    @cached_property
    def _wrap_period(self) -> float:
        """The step in x that goes once round the Earth, if this grid may cross the antimeridian; else 0."""
        if self.crs.geographic:
            return 360.0
        # A corner past the edge of a world map comes back from its longitude a whole map's width away.
        x, y = self.to_map(np.array([0, self.width]), np.array([0, self.height]))
        datum = self.crs.datum
        back, _ = datum.transform(*self.crs.transform(x, y, datum), self.crs)
        step = float(np.nan_to_num(np.abs(back - x)).max())
        return step if step * self.crs.unit > _WORLD_JUMP_M else 0.0

    @cached_property
    def _area_lattice(self) -> Floats:
        """The ground areas in m² of pixels on an even lattice over the grid, or a single area if one serves for all."""
        columns, rows = np.meshgrid(
            np.linspace(0.5, self.width - 0.5, _AREA_LATTICE_POINTS),
            np.linspace(0.5, self.height - 0.5, _AREA_LATTICE_POINTS),
        )
        # The steps from a pixel's centre to the middles of its left, right, top and bottom edges.
        across = np.array([-0.5, 0.5, 0, 0])[:, None, None]
        down = np.array([0, 0, -0.5, 0.5])[:, None, None]
        x, y = self.to_map(columns + across, rows + down)
        if self.crs.geographic:
            y = np.clip(y, -90, 90)  # a world grid may centre its first row on the pole
        left, right, top, bottom = self.crs.geocentric(x, y)
        areas = np.linalg.norm(np.cross(right - left, bottom - top), axis=-1)
        _, a, b, _, c, d = self.transform
        nominal = abs(a * d - b * c) * self.crs.unit**2
        if not self.crs.geographic and np.abs(areas / nominal - 1).max() < self.area_tolerance:
            return np.array([nominal])
        return np.array([areas.mean()]) if np.ptp(areas) < 1e-3 * areas.mean() else areas


def _interpolation_weights(centres: Floats, size: int) -> Floats:
    """The weight of each lattice point (columns) in linear interpolation at each pixel centre (rows)."""
    position = np.clip((centres - 0.5) / max(size - 1, 1), 0, 1) * (_AREA_LATTICE_POINTS - 1)
    return np.maximum(1 - np.abs(position[:, None] - np.arange(_AREA_LATTICE_POINTS)), 0)
