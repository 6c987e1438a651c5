"""One p_DC and one p_FA from those of several surveys."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.burial import p_dc_of_unburied
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2
from ...core.survey.passes import FalseAlarmCombiner, PassCombiner
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, grid_over_all, plan_tiles
from ..hunting.survey import covered_share_view, p_fa_per_cell
from .survey_writer import open_survey_writer


@dataclass(frozen=True)
class SurveysRequest:
    """The surveys to combine. Their rasters may have any grids."""

    p_dcs: Sequence[Raster]  # at least one; NoData and 0 mean not surveyed
    p_fas: Sequence[Raster]  # one for each p_DC, or none
    dependence: float  # between surveys, from 0 to 1; see `PassCombiner`
    buried_share: float  # of all mines, which no sonar can find


@dataclass(frozen=True)
class CombinedSurveys:
    """What there is to tell of the rasters that were written."""

    buried_share: float  # by which p_DC was lowered: the highest of the request's and those that the rasters carry


class _CombinedTile(NamedTuple):
    p_dc: Floats
    covered_share: Floats  # all 0 unless some survey says how much of each pixel it covered
    p_fa: Floats | None


def combine_surveys(
    request: SurveysRequest, p_dc_path: Path, p_fa_path: Path | None, progress: Progress
) -> CombinedSurveys:
    """Write the combined p_DC, and p_FA if it has a path, on the finest pixels of p_DC and over all the surveys.

    Surveys combine as in `PassCombiner`. Any allowance for buried mines is taken out of each survey first, and the
    highest is applied once to the result. If any survey says what share of each pixel it covered, so does the result,
    in a second band. A survey's p_FA counts only where it searched. Where it is missing there, so is the result's.
    """
    grid = grid_over_all(request.p_dcs)
    buried_share = max(request.buried_share, *(raster.label.buried for raster in request.p_dcs))
    p_dc_views = [RasterView(raster, grid, value_checks.probabilities, fill=0.0) for raster in request.p_dcs]
    p_fa_views = [RasterView(raster, grid, p_fa_per_cell) for raster in request.p_fas] if p_fa_path else []
    covered_views = [covered_share_view(raster, grid) for raster in request.p_dcs]
    has_covered_band = any(covered_views)

    def combine_tile(window: Window) -> _CombinedTile:
        detections = PassCombiner(window.shape, request.dependence)
        false_alarms = FalseAlarmCombiner(window.shape, request.dependence)
        covered_share = np.zeros(window.shape, np.float32)
        for number, (view, covered) in enumerate(zip(p_dc_views, covered_views, strict=True)):
            p_dc = p_dc_of_unburied(view.read(window), view.raster.label.buried)
            detections.add(p_dc)
            if has_covered_band:
                np.maximum(covered_share, covered.read(window) if covered else p_dc > 0, out=covered_share)
            if p_fa_views:
                false_alarms.add(p_fa_views[number].read(window), searched=p_dc > 0)
        p_dc = detections.combined()
        if buried_share:
            p_dc = p_dc * np.float32(1 - buried_share)
        if not p_fa_views:
            return _CombinedTile(p_dc, covered_share, None)
        # The views give p_FA for a cell of a standard size, and the file holds it for a pixel.
        p_fa = rescale_p_fa(false_alarms.combined(), grid.areas_m2(window) / CELL_M2)
        return _CombinedTile(p_dc, covered_share, np.where(p_dc > 0, p_fa, np.nan))

    tiles = plan_tiles(grid, [*p_dc_views, *p_fa_views])
    with open_survey_writer(
        p_dc_path, p_fa_path if p_fa_views else None, grid, tiles, has_covered_band, buried_share
    ) as writer:
        for window, tile in map_tiles(combine_tile, tiles, progress):
            writer.write(window, tile.p_dc, tile.covered_share, tile.p_fa)
    return CombinedSurveys(buried_share)
