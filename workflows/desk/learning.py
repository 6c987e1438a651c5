"""Training on layers, and model files."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

from qgis.core import Qgis

from ...core.desk.feature_spec import RECIPES_VERSION
from ...core.desk.model import Model
from ...core.desk.model_format import MODEL_FORMAT, summary_of
from ...core.desk.training import Settings, train
from ...core.learning.examples import Examples
from ...core.learning.model_kinds import ModelKind
from ...core.messages import UserError
from ...gis.about import version
from ...gis.crs import Crs
from ...gis.files.model_files import load_as, save_as
from ...gis.progress import Progress
from .hazards import Hazards, geometries_in
from .record_checks import land_of_model, reaches


def learn(examples: Examples, plane: Crs | None, hazards: Hazards, settings: Settings, progress: Progress) -> Model:
    """Without layers of hazards, only the automatic model takes the labelled rows for the records."""
    recorded = hazards.recorded
    if (recorded or hazards.empty) and plane is None:
        raise UserError("Nearness to the hazards needs a position for each row of the table.")
    settings = replace(
        settings, nearness=settings.nearness and (bool(recorded) or settings.kind is ModelKind.AUTOMATIC)
    )
    traced, empty = (geometries_in(layers, plane) if layers and plane else None for layers in (recorded, hazards.empty))
    if traced is not None and not len(traced):
        raise UserError("Layer '{layer}' holds no open or cleared hazard.", layer=recorded[0].name)
    model = train(examples, settings, progress, traced, empty)
    libraries = [
        "numpy",
        "scipy",
        *(["xgboost"] if any(kind.needs_xgboost for kind in model.scorer.uncharted.kinds) else []),
    ]
    made_with = {"minerisk": version(), "qgis": Qgis.version()} | {
        name: import_module(name).__version__ for name in libraries
    }
    return replace(model, crs_wkt=plane.wkt if plane else "", made_with=made_with | RECIPES_VERSION)


def plane_of(model: Model) -> Crs | None:
    return Crs.named(f"WKT:{model.crs_wkt}") if model.crs_wkt else None


def updated(model: Model, hazards: Hazards) -> Model:
    """A model that takes these layers for the records, in place of those it was trained with.

    Hazards of which none is on the model's land cannot be its records as they are now. They only add to its own.
    """
    records = model.scorer.records
    plane = plane_of(model)
    if records is None or plane is None:
        return model
    if len(recorded := geometries_in(hazards.recorded, plane)):
        replaces = hazards.main_layer is not None and reaches(hazards.main_layer, land_of_model(model))
        records = records.with_hazards(recorded, keep=not replaces)
    if hazards.empty:
        records = records.with_empty(geometries_in(hazards.empty, plane))
    return replace(model, scorer=replace(model.scorer, records=records))


def save_model(model: Model, path: Path) -> None:
    save_as(MODEL_FORMAT, model, summary_of(model), path)


def load_model(path: Path) -> Model:
    return load_as(MODEL_FORMAT, path)
