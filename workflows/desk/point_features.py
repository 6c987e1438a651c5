"""Adding a column for each feature of the covariates to a layer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import QgsField

from ...core.columns import Categories, Column
from ...core.desk.feature_spec import FeatureSpec
from ...core.messages import Message, UserError
from ...gis.progress import Progress
from ...gis.table.writer import Table, as_cells, new_fields
from ...gis.vector.hubs import nearest_hubs
from ...gis.vector.shapes import Shapes, ShapeSource
from .covariate_sources import CovariateSources
from .covariates import Covariates
from .feature_table import SUPERSEDED_PREFIX
from .samples import project_to_plane


@dataclass(frozen=True)
class FeatureRequest:
    """The inputs of 'Add features'."""

    layer: ShapeSource
    covariates: CovariateSources
    specs: Sequence[FeatureSpec]  # the features to measure
    own_hub_names: Sequence[str]  # the hub layers that are `layer` itself, in which a row must not find itself


@dataclass(frozen=True)
class AddedFeatures:
    """The result of 'Add features'."""

    table: Table
    warnings: list[Message]
    notes: list[Message]


def add_features(request: FeatureRequest, progress: Progress) -> AddedFeatures:
    """Measure the features at one point of each row. A value that a layer does not have is NULL.

    A column that already has a feature's name is kept under a prefix. Raises `UserError` if no row has a geometry.
    """
    shapes = request.layer.read(None, progress.check)
    positions = shapes.positions()
    if np.isnan(positions).all():
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=shapes.name)
    points, plane = project_to_plane(positions, shapes.crs)
    covariates = Covariates(request.covariates, request.specs, plane, progress.part(0.1, 0.4))
    nearest_others = {
        name: nearest_hubs(shapes, covariates.hubs[name].shapes, True, progress.part(0.4, 0.4))
        for name in request.own_hub_names
    }
    features = covariates.at_points(points, progress.part(0.4, 0.9), nearest_others)
    warnings = [*covariates.coverage_errors(features), *covariates.warnings]
    return AddedFeatures(_with_columns(shapes, features), warnings, shapes.notes() + covariates.notes)


def _with_columns(shapes: Shapes, features: Mapping[str, Column]) -> Table:
    """Append the features under their exact names, by which a model finds them again."""
    feature_names = {name.casefold() for name in features}
    own_fields = [QgsField(field) for field in shapes.fields]
    for field in own_fields:
        if field.name().casefold() in feature_names:
            field.setName(SUPERSEDED_PREFIX + field.name())
    types = {name: str if isinstance(column, Categories) else float for name, column in features.items()}
    columns = [_table_cells(column) for column in features.values()]
    table = replace(shapes, fields=own_fields).extended(new_fields(**types), columns)
    return replace(table, exact_names=True)


def _table_cells(column: Column) -> list:
    """Return a column's values, with None for those that are missing."""
    if isinstance(column, Categories):
        return np.array([*column.levels, None], object)[column.codes].tolist()
    return as_cells(column)
