"""One p_DC and one p_FA from those of several surveys."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.burial import sonar_p_dc
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2
from ...core.messages import Message
from ...core.survey.passes import Passes, mixed
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, grid_over_all, plan_tiles
from ...presentation.hunting.legend import p_dc_classes
from ...presentation.numbers import percent
from ...presentation.styles import style_raster
from ..hunting.survey import covered_view, p_fa_of_a_cell
from ..quantities import Quantity, write_quantities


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
    detections = [RasterView(raster, grid, value_checks.probabilities, fill=0.0) for raster in p_dcs]
    alarms = [RasterView(raster, grid, p_fa_of_a_cell) for raster in p_fas] if p_fa_path else []
    coverages = [covered_view(raster, grid) for raster in p_dcs]
    p_dc_bands = [Quantity.P_DC, Quantity.COVERED] if any(coverages) else [Quantity.P_DC]

    def work(window: Window) -> list[list[Floats]]:
        """The bands of each file."""
        found = Passes(window.shape, dependence)
        covered = np.zeros(window.shape, np.float32)
        highest_p_fa = np.zeros(window.shape)
        log_no_alarm = np.zeros(window.shape)
        for number, (view, coverage) in enumerate(zip(detections, coverages, strict=True)):
            p_dc = sonar_p_dc(view.read(window), view.raster.label.buried)
            found.add(p_dc)
            if any(coverages):
                np.maximum(covered, coverage.read(window) if coverage else p_dc > 0, out=covered)
            if alarms:
                p_fa = np.where(p_dc > 0, alarms[number].read(window), 0).astype(float)
                highest_p_fa = np.maximum(highest_p_fa, p_fa)
                with np.errstate(divide="ignore"):
                    log_no_alarm += np.log1p(-p_fa)
        p_dc = found.combined() * np.float32(1 - buried) if buried else found.combined()
        files = [[p_dc, covered] if any(coverages) else [p_dc]]
        if alarms:
            p_fa = rescale_p_fa(mixed(highest_p_fa, np.exp(log_no_alarm), dependence), grid.areas_m2(window) / CELL_M2)
            files.append([np.where(p_dc > 0, p_fa, np.nan)])
        return files

    tiles = plan_tiles(grid, [*detections, *alarms])
    with ExitStack() as stack:
        writers = [stack.enter_context(write_quantities(p_dc_path, grid, tiles, p_dc_bands, buried=buried))]
        if p_fa_path and alarms:
            writers.append(stack.enter_context(write_quantities(p_fa_path, grid, tiles, [Quantity.P_FA])))
        for window, files in map_tiles(work, tiles, progress):
            for writer, bands in zip(writers, files, strict=True):
                writer.write_bands(window, bands)
    style_raster(p_dc_path, p_dc_classes())
    if buried:
        note = Message("The result allows, once, for {share} of mines that no sonar can find.", share=percent(buried))
        progress.log([], [note])
