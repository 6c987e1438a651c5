"""Mapping the scores of a saved model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...core.desk.feature_spec import FeatureSpec
from ...core.desk.model import Model
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.vector.area import Area
from ...gis.vector.shapes import ShapeSource
from .covariate_sources import CovariateSources
from .covariates import Covariates
from .hazards import HazardSources
from .learning import model_plane, with_current_records
from .record_checks import bounds_of_grid, bounds_of_model, check_record_positions
from .score_map import plan_score_grid, write_score_raster


@dataclass(frozen=True)
class PredictionRequest:
    """The inputs of 'Predict risk'."""

    model: Model
    area: ShapeSource  # to map
    covariates: CovariateSources
    specs: Sequence[FeatureSpec]  # the model's features, matched to those layers
    hazards: HazardSources  # the records as they are now, if any are given
    cell_m: float  # the side of the map's cells


@dataclass(frozen=True)
class Prediction:
    """The result of 'Predict risk'."""

    applicable_share: float  # of the mapped cells, where a low score can be relied on
    records_ignored: bool  # whether records were given to a model that uses none
    record_warnings: list[Message]
    covariate_warnings: list[Message]
    notes: list[Message]


def predict_risk(request: PredictionRequest, path: Path, progress: Progress) -> Prediction:
    """Write an unstyled score raster at `path`, with the given records in place of the model's own."""
    area = Area.of(request.area.read())
    grid = plan_score_grid(area, request.cell_m, model_plane(request.model))
    hazards = request.hazards.read(progress)
    hazards = check_record_positions(hazards, bounds_of_grid(grid) + bounds_of_model(request.model))
    covariates = Covariates(request.covariates, request.specs, grid.crs, progress.part(0, 0.05))
    model = with_current_records(request.model, hazards)
    applicable_share = write_score_raster(path, model, covariates, area, grid, progress.part(0.05, 1))
    return Prediction(
        applicable_share,
        records_ignored=model.scorer.records is None and bool(hazards.open or hazards.empty),
        record_warnings=hazards.warnings,
        covariate_warnings=covariates.warnings,
        notes=hazards.notes + area.notes + covariates.notes,
    )
