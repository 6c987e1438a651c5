"""A survey's layers, put on one grid and read tile by tile.

p_DC is the probability that the sonar detects a mine and classifies it as mine-like, and p_FA that of a false alarm. A
cell is the 4 m² of seabed that the network describes.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, PerPixel
from ...core.coverage import SLIVER, Coverage
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2, CELLS_PER_KM2
from ...core.hunting.survey_sums import scale_weights, weighted_sum
from ...core.messages import Message, UserError
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ...gis.vector.area import Area
from ..quantities import Quantity, band_holding, require_quantity

#: Cells of over 10 m are coarse enough for a p_DC to say how much of each was covered.
COARSE_CELL_M = 10.1

#: From a hectare up, ordinary clutter can round a pixel's p_FA to 1, which would make every cell a false alarm.
_SATURATING_PIXEL_M2 = 10_000


@dataclass(frozen=True)
class SurveyLayers:
    """The layers that describe a survey, each on any grid and in any CRS."""

    p_dc: Raster  # NoData and 0 mean not surveyed
    p_fa: Raster | float  # a raster of the probability for one of its own pixels, or false alarms per km²
    area: Area | None = None  # the water that totals are about; None for the extent of p_DC
    prior: Raster | None = None  # relative weights of where mines were laid, on any scale


class Survey:
    """A survey on the grid of its p_DC, extended over the area. Threads may call any method that takes a window.

    Those methods return arrays that broadcast to the window's shape, or one number where all its pixels are alike.

    Raises `UserError` if a layer is labelled as another quantity, or if the prior has no weight in the area. Values
    that are out of range raise it when their tile is read.
    """

    def __init__(self, layers: SurveyLayers, progress: Progress) -> None:
        _require_quantities(layers)
        self.grid = layers.p_dc.grid
        #: The share of mines that no sonar can find, by which p_DC has been lowered.
        self.buried = layers.p_dc.label.buried
        self._outline = shapely.box(0, 0, self.grid.width, self.grid.height)
        self._coverage = None
        if layers.area is not None:
            self.grid, self._outline = extend_grid_over(self.grid, layers.area)
            self._coverage = Coverage(self._outline)

        self._p_dc = RasterView(layers.p_dc, self.grid, value_checks.probabilities, fill=0.0)
        self._covered = covered_share_view(layers.p_dc, self.grid)
        self._p_fa = RasterView(layers.p_fa, self.grid, p_fa_per_cell) if isinstance(layers.p_fa, Raster) else None
        #: The p_FA of every cell, where the user gave a density of false alarms; otherwise NaN.
        self.uniform_p_fa = np.nan if isinstance(layers.p_fa, Raster) else layers.p_fa / CELLS_PER_KM2
        prior = RasterView(layers.prior, self.grid) if layers.prior else None
        self.tiles = plan_tiles(self.grid, filter(None, (self._p_dc, self._p_fa, prior)))
        self._weights = self._scaled_prior(layers.prior.with_255_as_data(), progress) if layers.prior else None

    def contains(self, columns: Floats, rows: Floats) -> Bools:
        """Return whether fractional positions on the grid lie in the area or on its edge."""
        shapely.prepare(self._outline)
        return shapely.intersects_xy(self._outline, columns, rows)

    def p_dc(self, window: Window) -> Floats:
        """Return the p_DC of each pixel, which is 0 where unsurveyed."""
        return self._p_dc.read(window)

    @property
    def has_covered_band(self) -> bool:
        """Whether the file of p_DC has a band with the share of each pixel that was surveyed."""
        return self._covered is not None

    def covered(self, window: Window) -> Floats | None:
        """Return the share of each pixel that was surveyed, or None if every pixel with a p_DC was surveyed whole."""
        return self._covered.read(window) if self._covered else None

    def p_fa(self, window: Window) -> PerPixel:
        """Return the p_FA of one cell in each pixel, or NaN where the raster has none."""
        return self._p_fa.read(window) if self._p_fa else self.uniform_p_fa

    def pixel_cells(self, window: Window) -> PerPixel:
        """Return the number of cells that each whole pixel stands for, by its area on the ground."""
        return self.grid.areas_m2(window) / CELL_M2

    def area_shares(self, window: Window) -> PerPixel:
        """Return the share of each pixel that lies in the area."""
        if self._coverage is None:
            return 1.0
        shares = self._coverage.shares(*window)
        return 1.0 if shares.min() == 1 else shares

    def weights(self, window: Window) -> PerPixel:
        """Return each pixel's prior weight relative to the mean over the area. It is 1 where the prior has no value."""
        if self._weights is None:
            return 1.0
        weights = self._weights.read(window)
        np.copyto(weights, 1, where=np.isnan(weights))
        return weights

    def sums_over_area(self, layers: Callable[[Window], Sequence[Floats]], progress: Progress) -> list[float]:
        """Sum each of the arrays that `layers` gives for a tile, over the area's cells.

        NaN and negatives count as 0.
        """

        def sums(window: Window) -> list[float]:
            cells = self.pixel_cells(window) * self.area_shares(window)
            return [weighted_sum(np.fmax(values, 0), cells) for values in layers(window)]

        return np.sum([result for _, result in map_tiles(sums, self.tiles, progress)], axis=0).tolist()

    def _scaled_prior(self, prior: Raster, progress: Progress) -> RasterView:
        """Return the prior relative to its mean. It is scaled and filled before resampling, which would hide NoData."""
        values = RasterView(prior, self.grid, lambda *tile: np.fmax(value_checks.weights(*tile), 0))
        known = RasterView(prior, self.grid, lambda _, __, raw: np.isfinite(raw).astype(raw.dtype))
        total, cells = self.sums_over_area(lambda window: (values.read(window), known.read(window)), progress)
        if not total > 0:
            raise UserError("Layer '{layer}' has no weight above 0 inside the area.", layer=prior.name)
        return RasterView(prior, self.grid, lambda _, __, raw: scale_weights(raw, total / cells))


def _require_quantities(layers: SurveyLayers) -> None:
    require_quantity(layers.p_dc, [Quantity.P_DC], "p_DC")
    if isinstance(layers.p_fa, Raster):
        require_quantity(layers.p_fa, [Quantity.P_FA], "p_FA")
    if layers.prior:
        require_quantity(layers.prior, [Quantity.LOST_OBJECT], Message("Prior weights"))


def covered_share_view(p_dc: Raster, grid: Grid) -> RasterView | None:
    """Return a view on a grid of the share of each pixel that was surveyed, or None if p_DC's file has no such band."""
    covered = band_holding(p_dc, Quantity.COVERED)
    return RasterView(covered, grid, value_checks.probabilities, fill=0.0) if covered else None


def no_p_fa_in_survey() -> UserError:
    """Return the error to raise if p_FA is NoData wherever the survey went."""
    return UserError("The p_FA raster has no value anywhere in the surveyed area. Check its extent and CRS.")


def p_fa_per_cell(raster: Raster, window: Window, values: Floats) -> Floats:
    """Convert a tile of p_FA from a pixel of its own raster to one cell. This must come before any resampling.

    NaN stays NaN. Raises `UserError` for values outside 0 to 1, and for a value of 1 in a pixel of a hectare or more.
    """
    values = value_checks.probabilities(raster, window, values)
    if raster.grid.pixel_size_m2 >= _SATURATING_PIXEL_M2 and (values == 1).any():
        raise UserError(
            "Layer '{layer}' has a p_FA of 1 in pixels so large that this says nothing of how many false alarms they "
            "hold. Use smaller pixels, or a density of false alarms.",
            layer=raster.name,
        )
    return rescale_p_fa(values, CELL_M2 / raster.grid.areas_m2(window))


def extend_grid_over(grid: Grid, area: Area) -> tuple[Grid, shapely.Geometry]:
    """The grid of a p_DC, grown where an area reaches past it, and the area in that grid's pixels."""
    outline = area.in_pixels(grid)
    left, top, right, bottom = outline.bounds
    columns = np.array([0, left + SLIVER, right - SLIVER, grid.width])
    rows = np.array([0, top + SLIVER, bottom - SLIVER, grid.height])
    window = Window.around(columns, rows)
    extended = grid.cut(window)
    if not extended.is_on_earth:
        raise UserError("Layer '{layer}' lies outside the range of the CRS of p_DC. Check its own.", layer=area.name)
    return extended, shapely.transform(outline, lambda points: points - window[:2])
