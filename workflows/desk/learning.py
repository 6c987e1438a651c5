"""Training a model with layers of records, and giving it newer records."""

from dataclasses import replace
from importlib import import_module

from qgis.core import Qgis

from ...core.desk.feature_spec import FEATURE_SPEC_VERSION
from ...core.desk.model import Model
from ...core.desk.training import TrainingSettings, train
from ...core.learning.examples import Examples
from ...core.learning.model_kinds import ModelKind
from ...core.messages import UserError
from ...gis.about import version
from ...gis.crs import Crs
from ...gis.progress import Progress
from .hazards import Hazards, geometries_in
from .record_checks import bounds_of_model, has_record_within


def train_with_records(
    examples: Examples, plane: Crs | None, hazards: Hazards, settings: TrainingSettings, progress: Progress
) -> Model:
    """Train a model on examples in `plane`, which is None if they have no positions, and note what it was made with.

    Without layers of hazards, the automatic model takes the labelled rows for the records, and the others use no
    nearness. Raises `UserError` if records are given but cannot be used.
    """
    recorded = hazards.recorded
    if (recorded or hazards.empty) and plane is None:
        raise UserError("Nearness to the hazards needs a position for each row of the table.")
    has_records = bool(recorded) or settings.kind is ModelKind.AUTOMATIC
    settings = replace(settings, nearness=settings.nearness and has_records)
    hazard_geometries = geometries_in(recorded, plane) if recorded and plane else None
    surveyed_empty = geometries_in(hazards.empty, plane) if hazards.empty and plane else None
    if hazard_geometries is not None and not len(hazard_geometries):
        raise UserError("Layer '{layer}' holds no open or cleared hazard.", layer=recorded[0].name)
    model = train(examples, settings, progress, hazard_geometries, surveyed_empty)
    return replace(model, crs_wkt=plane.wkt if plane else "", made_with=_versions_used(model))


def _versions_used(model: Model) -> dict[str, str]:
    """Return the versions of all that a model's scores depend on."""
    libraries = ["numpy", "scipy"]
    if any(kind.needs_xgboost for kind in model.scorer.uncharted.kinds):
        libraries.append("xgboost")
    versions = {"minerisk": version(), "qgis": Qgis.version()}
    versions |= {name: import_module(name).__version__ for name in libraries}
    return versions | FEATURE_SPEC_VERSION


def model_plane(model: Model) -> Crs | None:
    """Return the projected CRS that a model's positions are in, or None if it learnt from no positions."""
    return Crs.named(f"WKT:{model.crs_wkt}") if model.crs_wkt else None


def with_current_records(model: Model, hazards: Hazards) -> Model:
    """Return a model that takes these layers for the records, in place of those it was trained with.

    Hazards of which none is on the model's land cannot be its records as they are now. They only add to its own. A
    model that uses no records is returned as it is.
    """
    records = model.scorer.records
    plane = model_plane(model)
    if records is None or plane is None:
        return model
    recorded = geometries_in(hazards.recorded, plane)
    if len(recorded):
        replaces = hazards.main_layer is not None and has_record_within(hazards.main_layer, bounds_of_model(model))
        records = records.with_hazards(recorded, keep_own=not replaces)
    if hazards.empty:
        records = records.with_surveyed_land(geometries_in(hazards.empty, plane))
    return replace(model, scorer=replace(model.scorer, records=records))
