"""One p_DC and one p_FA from those of several surveys."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.burial import sonar_p_dc
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2
from ...core.hunting.passes import Passes
from ...core.messages import Message
from .. import raster_values
from ..grid import Grid, Window
from ..progress import Progress, map_tiles
from ..quantities import Quantity, band_holding
from ..raster_reader import Raster
from ..raster_view import RasterView, grid_over_all, plan_tiles
from ..raster_writer import write_raster
from ..report import percent
from ..styles import style_raster
from .legend import p_dc_classes
from .survey import covered_view, p_fa_of_a_cell

#: The item of a file's metadata that holds the dependence with which its passes were combined.
_DEPENDENCE_KEY = "MINERISK_DEPENDENCE"


class _Chances:
    """One survey's p_DC or p_FA on the grid of the result, as it is for mines that a sonar can find."""

    def __init__(
        self,
        raster: Raster,
        grid: Grid,
        prepare: Callable[[Raster, Window, Floats], Floats],
        dependence: float,
        fill: float | None = None,
    ) -> None:
        self.view = RasterView(raster, grid, prepare, fill)
        combined_alike = raster.metadata(_DEPENDENCE_KEY) == str(dependence)
        best = band_holding(raster, Quantity.BEST_PASS) if combined_alike else None
        self._best = RasterView(best, grid, prepare, fill) if best else None

    def read(self, window: Window) -> tuple[Floats, Floats | None]:
        """The chances and, if they are themselves a combination, those of its best pass."""
        chances = sonar_p_dc(self.view.read(window), self.view.raster.label.buried)
        return chances, self._best.read(window) if self._best else None


def combine_surveys(
    p_dc_path: Path,
    p_fa_path: Path | None,
    p_dcs: Sequence[Raster],
    p_fas: Sequence[Raster],
    dependence: float,
    buried: float,
    progress: Progress,
) -> None:
    """A survey's p_FA counts only where it searched. Where it is missing there, so is the result's.

    The highest share of buried mines, of `buried` and those of the rasters, applies once to the result.
    """
    grid = grid_over_all(p_dcs)
    buried = max(buried, *(raster.label.buried for raster in p_dcs))
    detections = [_Chances(raster, grid, raster_values.probabilities, dependence, fill=0.0) for raster in p_dcs]
    alarms = [_Chances(raster, grid, p_fa_of_a_cell, dependence) for raster in p_fas] if p_fa_path else []
    coverages = [covered_view(raster, grid) for raster in p_dcs]
    # Between the extremes, a later combination needs the best pass too, or it would count these passes as one.
    best_band = [Quantity.BEST_PASS] if 0 < dependence < 1 else []
    p_dc_bands = [Quantity.P_DC, *best_band, *([Quantity.COVERED] if any(coverages) else [])]

    def work(window: Window) -> list[list[Floats]]:
        found = Passes(window.shape, dependence)
        alarmed = Passes(window.shape, dependence, np.float64) if alarms else None
        covered = np.zeros(window.shape, np.float32)
        for number, coverage in enumerate(coverages):
            p_dc, best_p_dc = detections[number].read(window)
            found.add_combined(p_dc, best_p_dc)
            if any(coverages):
                np.maximum(covered, coverage.read(window) if coverage else p_dc > 0, out=covered)
            if alarmed:
                p_fa, best_p_fa = alarms[number].read(window)
                searched = p_dc > 0
                alarmed.add_combined(
                    np.where(searched, p_fa, 0), None if best_p_fa is None else np.where(searched, best_p_fa, 0)
                )
        p_dc = found.combined()
        lowered = p_dc * np.float32(1 - buried) if buried else p_dc
        values = {Quantity.P_DC: lowered, Quantity.BEST_PASS: found.best, Quantity.COVERED: covered}
        files = [[values[quantity] for quantity in p_dc_bands]]
        if alarmed:
            cells = grid.areas_m2(window) / CELL_M2
            of_cells = [alarmed.combined(), *([alarmed.best] if best_band else [])]
            files.append([np.where(p_dc > 0, rescale_p_fa(p_fa, cells), np.nan) for p_fa in of_cells])
        return files

    tiles = plan_tiles(grid, [chances.view for chances in (*detections, *alarms)])
    with ExitStack() as stack:
        writers = [stack.enter_context(write_raster(p_dc_path, grid, tiles, p_dc_bands, buried=buried))]
        if p_fa_path and alarms:
            writers.append(stack.enter_context(write_raster(p_fa_path, grid, tiles, [Quantity.P_FA, *best_band])))
        for writer in writers if best_band else ():
            writer.describe(_DEPENDENCE_KEY, str(dependence))
        for window, files in map_tiles(work, tiles, progress):
            for writer, bands in zip(writers, files, strict=True):
                writer.write_bands(window, bands)
    style_raster(p_dc_path, p_dc_classes())
    if buried:
        note = Message("The result allows, once, for {share} of mines that no sonar can find.", share=percent(buried))
        progress.log([], [note])
