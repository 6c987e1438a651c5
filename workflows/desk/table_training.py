"""Training a model on a feature table."""

from dataclasses import dataclass
from pathlib import Path

from ...core.desk.comparison import Baselines, fit_baselines
from ...core.desk.model import Model
from ...core.desk.training import TrainingSettings
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.vector.shapes import ShapeSource
from .feature_table import ColumnRoles, FeatureTable
from .hazards import HazardSources
from .learning import train_with_records
from .model_files import save_model
from .record_checks import bounds_of_points, check_record_positions


@dataclass(frozen=True)
class TrainingRequest:
    """The inputs of 'Train model'."""

    table: ShapeSource
    roles: ColumnRoles
    hazards: HazardSources
    training: TrainingSettings


@dataclass(frozen=True)
class TrainingResult:
    """The result of 'Train model'."""

    model: Model
    baselines: Baselines | None  # None unless they were asked for
    warnings: list[Message]  # about the inputs
    notes: list[Message]


def train_on_table(
    request: TrainingRequest, model_path: Path, progress: Progress, with_baselines: bool
) -> TrainingResult:
    """Train a model on the labelled rows of a table, and save it at `model_path`.

    `with_baselines` also fits, on the same rows, the simpler methods that a report compares the model with.
    """
    table = FeatureTable(request.table.read(None, progress.check), request.roles)
    geometry_warnings = table.hazards_without_geometry()
    examples, plane, notes = table.examples()
    hazards = check_record_positions(request.hazards.read(progress), bounds_of_points(examples.points, plane))
    model = train_with_records(examples, plane, hazards, request.training, progress.part(0.05, 0.8))
    save_model(model, model_path)
    baselines = None
    if with_baselines:
        baselines = fit_baselines(examples, examples, request.training, progress.part(0.8, 0.97))
    return TrainingResult(model, baselines, geometry_warnings + hazards.warnings, notes + hazards.notes)
