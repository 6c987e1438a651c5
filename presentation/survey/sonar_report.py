"""The warnings and the HTML report on p_DC from a sonar mosaic, with its calibration on held-out seabed."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.messages import Message
from ...core.survey.calibration import HeldOutPredictions
from ...core.trials.detection_rate import RatePosterior
from ...gis.progress import Progress
from ...gis.raster.overview import max_pooled
from ...gis.raster.reader import Raster
from ...gis.translation import tr
from ...workflows.survey.mosaic_calibration import ValidatedCalibration
from ...workflows.survey.sonar_performance import PerformanceResult
from ..hunting.legend import p_dc_classes
from ..numbers import percent
from ..report import LINE_COLOURS, as_data_url, new_chart, write_report

_FEW_TARGETS = 100
_NOTABLE_UNCALIBRATED_SHARE = 0.001


def sonar_warnings(result: PerformanceResult) -> list[Message]:
    """Warn of a weak calibration, and of seabed to which it does not apply."""
    warnings = _calibration_warnings(result.validation) if result.validation else []
    if result.uncalibrated_share > _NOTABLE_UNCALIBRATED_SHARE:
        warnings.append(
            Message(
                "{share} of the mosaic is unlike the seabed of any target, or lacks a further raster. It has no p_DC, "
                "and counts as not surveyed.",
                share=percent(result.uncalibrated_share),
            )
        )
    return warnings


def _calibration_warnings(validation: ValidatedCalibration) -> list[Message]:
    warnings = []
    held_out = validation.held_out_targets
    if not validation.calibration.detection_model.members:
        warnings.append(
            Message("Too few targets were missed, or found, to show how p_DC varies. It is taken as constant.")
        )
    elif held_out.brier_score(held_out.probabilities) >= held_out.brier_score(held_out.baseline_probabilities):
        warnings.append(
            Message("On held-out seabed the mapping did no better than a constant p_DC. Do not rely on how it varies.")
        )
    target_count = len(held_out.labels)
    if target_count < _FEW_TARGETS:
        warnings.append(
            Message("With only {count} targets, p_DC is uncertain on every kind of seabed.", count=target_count)
        )
    return warnings


def write_sonar_report(
    path: Path, p_dc_path: Path, result: PerformanceResult, settings: Sequence[tuple[str, str]], progress: Progress
) -> None:
    """Write the map of the raster at `p_dc_path`, and for a new calibration its results on held-out seabed."""
    targets = result.validation.held_out_targets if result.validation else None
    false_alarms = result.validation.held_out_false_alarms if result.validation else None
    write_report(
        path,
        "sonar_performance.html",
        map_image=_map_image(p_dc_path, progress),
        held=targets,
        chart=_reliability_diagram(targets) if targets else None,
        alarms=list(zip(*false_alarms.reliability_bins(), strict=True)) if false_alarms else [],
        warnings=sonar_warnings(result),
        notes=result.notes,
        settings=settings,
    )


def _map_image(p_dc_path: Path, progress: Progress) -> str:
    """Draw the lowest p_DC under each pixel of the image, so that shrinking the map hides no poor spot."""
    from ..map_chart import MAP_PIXELS, draw_classes

    raster = Raster.open(str(p_dc_path), p_dc_path.name)
    factor = math.ceil(max(raster.grid.window.shape) / MAP_PIXELS)
    negated_lowest, grid = max_pooled(raster, factor, progress, np.negative)
    return as_data_url(draw_classes(raster.grid, grid, -negated_lowest, p_dc_classes(), "p_DC").figure)


def _reliability_diagram(held_out: HeldOutPredictions) -> str:
    """Draw the share of each bin of targets that was detected, with its 95% interval, against the p_DC predicted."""
    axes = new_chart(tr("p_DC predicted"), tr("Share of the targets detected"), 5)
    bins = held_out.reliability_bins()
    intervals = [
        RatePosterior(int(targets), int(found)).shortest_interval(0.95)
        for targets, found in zip(bins.row_counts, bins.observed_positives, strict=True)
    ]
    predicted = bins.expected_positives / bins.row_counts
    axes.plot([0, 1], [0, 1], color="#aab2bc", linewidth=0.8)
    axes.vlines(predicted, *np.transpose(intervals), color=LINE_COLOURS[0])
    axes.plot(predicted, bins.observed_positives / bins.row_counts, "o", color=LINE_COLOURS[0])
    return as_data_url(axes.figure)
