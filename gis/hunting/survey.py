"""A survey's layers, put on one grid and served as tiles of seabed."""

from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, PerPixel
from ...core.coverage import Coverage
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2, CELLS_PER_KM2
from ...core.hunting.survey import scale_weights, weighted_sum
from ...core.messages import UserError
from .. import raster_values
from ..area import Area, window_for
from ..grid import Window
from ..progress import Progress, map_tiles
from ..raster_reader import Raster
from ..raster_view import RasterView, plan_tiles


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
        self.layers = layers
        self.grid = layers.p_dc.grid
        self._outline = shapely.box(0, 0, self.grid.width, self.grid.height)
        self._coverage = None
        if layers.area is not None:
            outline = layers.area.in_pixels(self.grid)
            window = window_for(self.grid, outline)
            self.grid = self.grid.cut(window)
            self._outline = shapely.transform(outline, lambda points: points - window[:2])
            self._coverage = Coverage(self._outline)

        self._p_dc = RasterView(layers.p_dc, self.grid, raster_values.probabilities)
        self._p_fa = RasterView(layers.p_fa, self.grid, _p_fa_of_a_cell) if isinstance(layers.p_fa, Raster) else None
        #: The p_FA of every cell, where the user gave a density of false alarms; otherwise NaN.
        self.even_p_fa = np.nan if isinstance(layers.p_fa, Raster) else layers.p_fa / CELLS_PER_KM2
        self._prior = RasterView(layers.prior, self.grid, raster_values.weights) if layers.prior else None
        self.tiles = plan_tiles(self.grid, filter(None, (self._p_dc, self._p_fa, self._prior)))
        self._prior_mean = self._mean_over_area(self._prior, progress) if self._prior else 1.0

    def contains(self, columns: Floats, rows: Floats) -> Bools:
        """Whether positions on the grid lie in the area or on its edge."""
        shapely.prepare(self._outline)
        return shapely.intersects_xy(self._outline, columns, rows)

    def p_dc(self, window: Window) -> Floats:
        """0 where unsurveyed."""
        values = self._p_dc.read(window)
        np.copyto(values, 0, where=np.isnan(values))
        return values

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
        return scale_weights(self._prior.read(window), self._prior_mean) if self._prior else 1.0

    def _mean_over_area(self, view: RasterView, progress: Progress) -> float:
        def sums(window: Window) -> tuple[float, float]:
            values, cells = view.read(window), self.pixel_cells(window) * self.shares(window)
            known = ~np.isnan(values)
            return weighted_sum(np.where(known, values, 0), cells), weighted_sum(known, cells)

        total, cells = np.sum([result for _, result in map_tiles(sums, self.tiles, progress)], axis=0)
        if not total > 0:
            raise UserError("Layer '{layer}' has no weight above 0 inside the area.", layer=view.raster.name)
        return float(total / cells)


def _p_fa_of_a_cell(raster: Raster, window: Window, values: Floats) -> Floats:
    """p_FA is given for a pixel of its own raster, so it is converted before any resampling."""
    values = raster_values.probabilities(raster, window, values)
    return rescale_p_fa(values, CELL_M2 / raster.grid.areas_m2(window))
