"""Rasters of p_DC and p_FA from a sonar mosaic, by a calibration that is learnt on it or was saved earlier."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ...core.survey.calibration import SonarCalibration
from ...core.survey.calibration_format import CALIBRATION_FORMAT
from ...gis.files.model_files import read_model_file, write_model_file
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ..hunting.survey import COARSE_CELL_M
from .mosaic import Mosaic
from .mosaic_calibration import CalibrationRecords, ValidatedCalibration, calibrate_on_mosaic
from .survey_writer import open_survey_writer

#: The models are given this many cells at a time, which bounds their memory and lets the user cancel.
_CELLS_IN_BATCH = 16_384


@dataclass(frozen=True)
class PerformanceRequest:
    """A mosaic, and where its calibration comes from."""

    mosaic: Mosaic
    source: CalibrationRecords | SonarCalibration  # records to learn from, or an earlier calibration

    @classmethod
    def with_saved_calibration(
        cls, raster: Raster, further_rasters: Mapping[str, Raster], calibration_path: Path
    ) -> "PerformanceRequest":
        """Load a sonar mapping file. Raises `UserError` if it is damaged, or does not suit these rasters."""
        calibration = read_model_file(CALIBRATION_FORMAT, calibration_path)
        return cls(Mosaic.for_calibration(raster, further_rasters, calibration), calibration)

    @property
    def gives_p_fa(self) -> bool:
        """Whether the calibration has, or will have, a model of false alarms."""
        if isinstance(self.source, SonarCalibration):
            return self.source.false_alarm_model is not None
        return self.source.false_alarms is not None


@dataclass(frozen=True)
class PerformancePaths:
    """Where to write the outputs. One that is not wanted is None."""

    p_dc: Path
    p_fa: Path | None  # only for a request that `gives_p_fa`
    calibration: Path | None  # the sonar mapping file


@dataclass(frozen=True)
class PerformanceResult:
    """What there is to tell of the rasters that were written."""

    mean_p_dc: float  # of the cells that have one
    uncalibrated_share: float  # of the imaged cells, which have no p_DC since their seabed is unlike any target's
    validation: ValidatedCalibration | None  # None if a saved calibration was applied

    @property
    def notes(self) -> list[Message]:
        """The notes on the records that a new calibration was learnt from."""
        return self.validation.notes if self.validation else []


class _PerformanceTile(NamedTuple):
    p_dc: Floats  # NaN where nothing was imaged, or the seabed is uncalibrated
    p_fa: Floats  # for a whole cell; NaN there too, and everywhere without a model of false alarms
    covered_share: Floats
    imaged_cells: int


def map_sonar_performance(
    request: PerformanceRequest, paths: PerformancePaths, progress: Progress
) -> PerformanceResult:
    """Learn a calibration if the request has none, and write the p_DC and p_FA that it gives each cell of the mosaic.

    A partly imaged cell is credited only with its imaged share, which a second band holds if the cells are coarse.
    Raises `UserError` if no calibration can be learnt, or if it applies to none of the mosaic.
    """
    mosaic = request.mosaic
    validation = None
    if isinstance(request.source, SonarCalibration):
        calibration = request.source
    else:
        validation = calibrate_on_mosaic(mosaic, request.source, progress.part(0, 0.4))
        calibration = validation.calibration

    def predict_tile(window: Window) -> _PerformanceTile:
        return _predict_tile(mosaic, calibration, window, progress)

    is_coarse = mosaic.pixels_per_cell > 1 and mosaic.grid.pixel_size_m2 > COARSE_CELL_M**2
    p_dc_total = 0.0
    calibrated_cells = 0
    imaged_cells = 0
    with open_survey_writer(paths.p_dc, paths.p_fa, mosaic.grid, mosaic.tiles, has_covered_band=is_coarse) as writer:
        for window, tile in map_tiles(predict_tile, mosaic.tiles, progress.part(0.4, 0.95)):
            writer.write(window, tile.p_dc, tile.covered_share, tile.p_fa)
            p_dc_total += float(np.nansum(tile.p_dc, dtype=float))
            calibrated_cells += int((tile.p_dc >= 0).sum())
            imaged_cells += tile.imaged_cells
    if not calibrated_cells:
        raise UserError(
            "Nothing in '{layer}' is like the seabed that the mapping was learnt on.", layer=mosaic.raster.name
        )
    if paths.calibration:
        write_model_file(CALIBRATION_FORMAT, calibration, {"features": calibration.encoder.names}, paths.calibration)
    return PerformanceResult(p_dc_total / calibrated_cells, 1 - calibrated_cells / imaged_cells, validation)


def _predict_tile(
    mosaic: Mosaic, calibration: SonarCalibration, window: Window, progress: Progress
) -> _PerformanceTile:
    """Apply a calibration to the imaged cells of one window."""
    features, imaged_share = mosaic.read_features(window)
    is_imaged = imaged_share > 0
    imaged_cells = int(np.count_nonzero(is_imaged))
    columns = {name: values[is_imaged] for name, values in features.items()}
    p_dc = np.full(imaged_cells, np.nan, np.float32)
    alarms_per_m2 = np.full(imaged_cells, np.nan, np.float32)
    for start in range(0, imaged_cells, _CELLS_IN_BATCH):
        progress.check()
        batch = slice(start, start + _CELLS_IN_BATCH)
        batch_p_dc, batch_alarms = calibration.predict({name: values[batch] for name, values in columns.items()})
        p_dc[batch] = batch_p_dc
        if batch_alarms is not None:
            alarms_per_m2[batch] = np.where(np.isnan(batch_p_dc), np.nan, batch_alarms)

    def over_whole_cells(rates: Floats) -> Floats:
        band = np.full(window.shape, np.nan, np.float32)
        band[is_imaged] = rates * imaged_share[is_imaged]
        return band

    p_dc_band = over_whole_cells(p_dc)
    # False alarms are a Poisson process, so p_FA is 1 − exp(−density · area).
    p_fa_band = -np.expm1(-over_whole_cells(alarms_per_m2) * mosaic.grid.areas_m2(window))
    covered_share = np.where(p_dc_band > 0, imaged_share, 0)
    return _PerformanceTile(p_dc_band, p_fa_band.astype(np.float32, copy=False), covered_share, imaged_cells)
