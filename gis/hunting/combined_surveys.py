"""One p_DC and one p_FA from those of several surveys."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2
from ...core.hunting.passes import Passes, mixed
from .. import raster_values
from ..grid import Window
from ..progress import Progress, map_tiles
from ..quantities import Quantity
from ..raster_reader import Raster
from ..raster_view import RasterView, grid_over_all, plan_tiles
from ..raster_writer import write_raster
from ..styles import style_raster
from .legend import p_dc_classes
from .survey import p_fa_of_a_cell


def combine_surveys(
    p_dc_path: Path,
    p_fa_path: Path | None,
    p_dcs: Sequence[Raster],
    p_fas: Sequence[Raster],
    dependence: float,
    buried: float,
    progress: Progress,
) -> None:
    """A survey's p_FA counts only where it searched. Where it is missing there, so is the result's."""
    grid = grid_over_all(p_dcs)
    detections = [RasterView(raster, grid, raster_values.sensor_chances, fill=0.0) for raster in p_dcs]
    alarms = [RasterView(raster, grid, p_fa_of_a_cell) for raster in p_fas] if p_fa_path else []

    def work(window: Window) -> list[Floats]:
        found, highest, log_none = Passes(window.shape, dependence), np.zeros(window.shape), np.zeros(window.shape)
        for number, view in enumerate(detections):
            found.add(p_dc := view.read(window))
            if alarms:
                p_fa = np.where(p_dc > 0, alarms[number].read(window), 0).astype(float)
                with np.errstate(divide="ignore"):
                    highest, log_none = np.maximum(highest, p_fa), log_none + np.log1p(-p_fa)
        p_dc = found.combined()
        bands = [p_dc * np.float32(1 - buried) if buried else p_dc]
        if alarms:
            p_fa = rescale_p_fa(mixed(highest, np.exp(log_none), dependence), grid.areas_m2(window) / CELL_M2)
            bands.append(np.where(p_dc > 0, p_fa, np.nan))
        return bands

    tiles = plan_tiles(grid, [*detections, *alarms])
    with ExitStack() as files:
        outputs = [(p_dc_path, Quantity.P_DC), *([(p_fa_path, Quantity.P_FA)] if p_fa_path and alarms else [])]
        writers = [files.enter_context(write_raster(path, grid, tiles, [quantity])) for path, quantity in outputs]
        for window, bands in map_tiles(work, tiles, progress):
            for writer, values in zip(writers, bands, strict=True):
                writer.write(1, window, values)
    style_raster(p_dc_path, p_dc_classes())
