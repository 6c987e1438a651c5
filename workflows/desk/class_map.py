"""Classifying a score raster, and measuring the area of each class."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.desk.classes import CLASS_COUNT, RecordMasks, classify
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ..quantities import Quantity
from .coded_rasters import code_cells
from .hazards import Hazards, HazardSources
from .record_checks import bounds_of_grid, check_record_positions
from .score_map import ScoreMap


@dataclass(frozen=True)
class ClassMap:
    """A class raster and its statistics. The arrays are indexed by class, from 0 to `BESIDE_RECORDED`."""

    raster: Raster
    thresholds: Floats  # (4,): the scores at which low, medium, high and very high begin
    cell_counts: Ints  # how many cells are drawn in each class
    areas_km2: Floats  # see `AreaTotals.by_class`
    record_counts: list[int]  # how many records of each `HazardStatus` lie in the mapped area
    curves: list[Floats | None]  # see `ScoreMap.curves`


@dataclass(frozen=True)
class ClassificationRequest:
    """The inputs of 'Classify risk'."""

    score_map: ScoreMap
    thresholds: Floats  # (4,), rising
    hazards: HazardSources


@dataclass(frozen=True)
class Classification:
    """The result of 'Classify risk'."""

    class_map: ClassMap
    warnings: list[Message]
    notes: list[Message]


def classify_risk(request: ClassificationRequest, path: Path, progress: Progress) -> Classification:
    """Read the records, check that they lie near the map, and write an unstyled class raster at `path`."""
    score_map = request.score_map
    hazards = check_record_positions(request.hazards.read(progress), bounds_of_grid(score_map.scores.grid))
    class_map = write_class_raster(path, score_map, hazards, request.thresholds, progress)
    warnings = list(hazards.warnings)
    if not score_map.applicability:
        warnings.append(
            Message(
                "The raster has no second band to say where the model applies, so no cell is marked as not assessed."
            )
        )
    return Classification(class_map, warnings, hazards.notes)


def write_class_raster(
    path: Path, score_map: ScoreMap, hazards: Hazards, thresholds: Floats, progress: Progress
) -> ClassMap:
    """Classify every scored cell, and measure the true area of each class inside the mapped area."""

    def classify_tile(scores: Floats, applies: Bools, masks: RecordMasks) -> Ints:
        return classify(scores, applies, thresholds, masks)

    counted = code_cells(path, Quantity.CLASS, score_map, hazards, classify_tile, progress, CLASS_COUNT)
    return ClassMap(
        raster=Raster.open(str(path), path.name, score_map.scores.grid.crs.to_qgis()),
        thresholds=thresholds,
        cell_counts=np.append(counted.cell_counts, 0),  # no cell is drawn as `BESIDE_RECORDED`
        areas_km2=counted.areas.by_class(np.arange(CLASS_COUNT)),
        record_counts=counted.record_counts,
        curves=score_map.curves,
    )
