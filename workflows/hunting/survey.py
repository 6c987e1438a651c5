"""A survey's layers, put on one grid and served as tiles of seabed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, PerPixel
from ...core.coverage import Coverage
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2, CELLS_PER_KM2
from ...core.hunting.survey_sums import scale_weights, weighted_sum
from ...core.messages import Message, UserError
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ...gis.vector.area import Area, extended_over
from ..quantities import Quantity, band_holding, require_quantity

#: Cells of over 10 m are coarse enough for a p_DC to say how much of each was covered.
COARSE_CELL_M = 10.1

#: From a hectare up, ordinary clutter can round a pixel's p_FA to 1, which would make every cell a false alarm.
_SATURATING_PIXEL_M2 = 10_000


@dataclass(frozen=True)
class SurveyLayers:
    """What the user gives. `p_fa` is a raster, or a number of false alarms per km²."""

    p_dc: Raster
    p_fa: Raster | float
    area: Area | None = None
    prior: Raster | None = None


class Survey:
    """The grid is that of p_DC, extended over the area. Every method that takes a window suits a worker thread."""

    def __init__(self, layers: SurveyLayers, progress: Progress) -> None:
        _require_quantities(layers)
        self.grid = layers.p_dc.grid
        #: The share of mines that no sonar can find, by which p_DC has been lowered.
        self.buried = layers.p_dc.label.buried
        self._outline = shapely.box(0, 0, self.grid.width, self.grid.height)
        self._coverage = None
        if layers.area is not None:
            self.grid, self._outline = extended_over(self.grid, layers.area)
            self._coverage = Coverage(self._outline)

        self._p_dc = RasterView(layers.p_dc, self.grid, value_checks.probabilities, fill=0.0)
        self._covered = covered_view(layers.p_dc, self.grid)
        self._p_fa = RasterView(layers.p_fa, self.grid, p_fa_of_a_cell) if isinstance(layers.p_fa, Raster) else None
        #: The p_FA of every cell, where the user gave a density of false alarms; otherwise NaN.
        self.even_p_fa = np.nan if isinstance(layers.p_fa, Raster) else layers.p_fa / CELLS_PER_KM2
        prior = RasterView(layers.prior, self.grid) if layers.prior else None
        self.tiles = plan_tiles(self.grid, filter(None, (self._p_dc, self._p_fa, prior)))
        self._weights = self._scaled_prior(layers.prior.on_any_scale(), progress) if layers.prior else None

    def contains(self, columns: Floats, rows: Floats) -> Bools:
        """Whether positions on the grid lie in the area or on its edge."""
        shapely.prepare(self._outline)
        return shapely.intersects_xy(self._outline, columns, rows)

    def p_dc(self, window: Window) -> Floats:
        """0 where unsurveyed."""
        return self._p_dc.read(window)

    @property
    def has_partly_covered_pixels(self) -> bool:
        return self._covered is not None

    def covered(self, window: Window) -> Floats | None:
        """The share of each pixel that was surveyed. Without it, that is all of each pixel that has a p_DC."""
        return self._covered.read(window) if self._covered else None

    def p_fa(self, window: Window) -> PerPixel:
        """For one cell; NaN where the raster has none."""
        return self._p_fa.read(window) if self._p_fa else self.even_p_fa

    def pixel_cells(self, window: Window) -> PerPixel:
        """How many cells a whole pixel stands for."""
        return self.grid.areas_m2(window) / CELL_M2

    def shares(self, window: Window) -> PerPixel:
        """The share of each pixel that lies in the area."""
        if self._coverage is None:
            return 1.0
        shares = self._coverage.shares(*window)
        return 1.0 if shares.min() == 1 else shares

    def weights(self, window: Window) -> PerPixel:
        if self._weights is None:
            return 1.0
        weights = self._weights.read(window)
        np.copyto(weights, 1, where=np.isnan(weights))
        return weights

    def sums_over_area(self, layers: Callable[[Window], Sequence[Floats]], progress: Progress) -> list[float]:
        """The sum, over the area's cells, of each array that a function gives for a tile. NaN counts as 0."""

        def sums(window: Window) -> list[float]:
            cells = self.pixel_cells(window) * self.shares(window)
            return [weighted_sum(np.fmax(values, 0), cells) for values in layers(window)]

        return np.sum([result for _, result in map_tiles(sums, self.tiles, progress)], axis=0).tolist()

    def _scaled_prior(self, prior: Raster, progress: Progress) -> RasterView:
        """Weights are scaled, floored and filled on the prior's own pixels, so no NoData is averaged away."""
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


def covered_view(p_dc: Raster, grid: Grid) -> RasterView | None:
    """The share of each pixel that a survey covered, if the file of its p_DC tells."""
    covered = band_holding(p_dc, Quantity.COVERED)
    return RasterView(covered, grid, value_checks.probabilities, fill=0.0) if covered else None


def no_p_fa_in_survey() -> UserError:
    return UserError("The p_FA raster has no value anywhere in the surveyed area. Check its extent and CRS.")


def p_fa_of_a_cell(raster: Raster, window: Window, values: Floats) -> Floats:
    """p_FA is given for a pixel of its own raster, so it is converted before any resampling."""
    values = value_checks.probabilities(raster, window, values)
    if raster.grid.pixel_size_m2 >= _SATURATING_PIXEL_M2 and (values == 1).any():
        raise UserError(
            "Layer '{layer}' has a p_FA of 1 in pixels so large that this says nothing of how many false alarms they "
            "hold. Use smaller pixels, or a density of false alarms.",
            layer=raster.name,
        )
    return rescale_p_fa(values, CELL_M2 / raster.grid.areas_m2(window))
