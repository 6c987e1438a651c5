"""What a sonar calibration shows on held-out seabed."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.messages import Message
from ...core.survey.calibration import HeldOut
from ...core.trials.detection_rate import DetectionRate
from ...gis.progress import Progress
from ...gis.raster.overview import highest_values
from ...gis.raster.reader import Raster
from ...gis.translation import tr
from ...workflows.survey.sonar_performance import Calibration
from ..hunting.legend import p_dc_classes
from ..numbers import percent
from ..report import LINE_COLOURS, embedded, new_chart, write_report

_FEW_TARGETS = 100


def sonar_warnings(calibration: Calibration | None, unlike: float) -> list[Message]:
    found = []
    if calibration:
        held = calibration.detection
        if not calibration.mapping.detection.members:
            found.append(
                Message("Too few targets were missed, or found, to show how p_DC varies. It is taken as constant.")
            )
        elif held.brier(held.chances) >= held.brier(held.constant):
            found.append(
                Message(
                    "On held-out seabed the mapping did no better than a constant p_DC. Do not rely on how it varies."
                )
            )
        if len(held.labels) < _FEW_TARGETS:
            found.append(
                Message("With only {count} targets, p_DC is uncertain on every kind of seabed.", count=len(held.labels))
            )
    if unlike > 0.001:
        found.append(
            Message(
                "{share} of the mosaic is unlike the seabed of any target, or lacks a further raster. It has no p_DC, "
                "and counts as not surveyed.",
                share=percent(unlike),
            )
        )
    return found


def write_sonar_report(
    path: Path,
    p_dc_path: Path,
    calibration: Calibration | None,
    warnings: Sequence[Message],
    settings: Sequence[tuple[str, str]],
    progress: Progress,
) -> None:
    from ..map_chart import MAP_PIXELS, draw_classes

    raster = Raster.open(str(p_dc_path), p_dc_path.name)
    lowest, grid = highest_values(raster, -(-max(raster.grid.window.shape) // MAP_PIXELS), progress, np.negative)
    write_report(
        path,
        "sonar_performance.html",
        map_image=embedded(draw_classes(raster.grid, grid, -lowest, p_dc_classes(), "p_DC").figure),
        held=calibration and calibration.detection,
        chart=calibration and _calibration_chart(calibration.detection),
        alarms=list(zip(*calibration.alarms.groups(), strict=True)) if calibration and calibration.alarms else [],
        warnings=warnings,
        notes=calibration.notes if calibration else [],
        settings=settings,
    )


def _calibration_chart(held: HeldOut) -> str:
    axes = new_chart(tr("p_DC predicted"), tr("Share of the targets detected"), 5)
    (rows, expected, found) = held.groups()
    intervals = np.array([DetectionRate(int(n), int(y)).interval(0.95) for n, y in zip(rows, found, strict=True)])
    axes.plot([0, 1], [0, 1], color="#aab2bc", linewidth=0.8)
    axes.vlines(expected / rows, *intervals.T, color=LINE_COLOURS[0])
    axes.plot(expected / rows, found / rows, "o", color=LINE_COLOURS[0])
    return embedded(axes.figure)
