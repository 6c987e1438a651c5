"""Layers with columns added: distances, features or scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import shapely
from qgis.core import QgsField

from ...core.arrays import Bools
from ...core.columns import Categories, Column
from ...core.desk.classes import Marks, RiskClass, classify
from ...core.desk.feature_spec import FeatureSpec
from ...core.desk.model import Model, require_features
from ...core.learning.encoding import OneHotLevels
from ...core.messages import UserError
from ...gis.progress import Progress
from ...gis.table.columns import as_categories, as_column, writes_decimal_commas
from ...gis.table.writer import Table, as_cells, new_fields, renamed_apart
from ...gis.translation import tr
from ...gis.vector.hubs import nearest_hubs
from ...gis.vector.shapes import LONGEST_EDGE_M, Shapes, field_index
from ...presentation.desk.legend import CLASS_NAMES, class_colours
from ...presentation.desk.styles import style_scored
from .class_map import Legend
from .covariates import Covariates, CovariateSources
from .feature_table import SCORE_FIELDS, SUPERSEDED
from .hazards import Hazards
from .learning import plane_of
from .reasons import leading_reasons
from .samples import in_plane

#: A place on a point or line of hazard misses it by up to this, once its coordinates are rounded or reprojected.
_ROUNDING_M = 0.5


def with_distances(shapes: Shapes, hubs: Shapes, names: Sequence[str], same_layer: bool, progress: Progress) -> Table:
    offered = {field_index(hubs.fields, name): [*hubs.column(name), None] for name in names}
    distances, nearest = nearest_hubs(shapes, hubs, same_layer, progress)
    copied: list[QgsField] = [hubs.fields[index] for index in offered if index is not None]
    taken = ["distance", *(item.name() for item in renamed_apart(shapes.fields, ["distance"]))]
    fields = new_fields(distance=float) + renamed_apart(copied, taken)
    return shapes.extended(
        fields, [as_cells(distances), *([values[hub] for hub in nearest.tolist()] for values in offered.values())]
    )


def with_features(
    shapes: Shapes, sources: CovariateSources, recipes: Sequence[FeatureSpec], itself: Sequence[str], progress: Progress
) -> Table:
    """`itself` names the hub layers that are the input layer."""
    positions = shapes.positions()
    if np.isnan(positions).all():
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=shapes.name)
    points, plane = in_plane(positions, shapes.crs)
    covariates = Covariates(sources, recipes, plane, progress.part(0.1, 0.4))
    others = {
        name: nearest_hubs(shapes, covariates.hubs[name].shapes, True, progress.part(0.4, 0.4)) for name in itself
    }
    features = covariates.at_points(points, progress.part(0.4, 0.9), others)
    progress.log([*covariates.gaps(features), *covariates.warnings], shapes.notes() + covariates.notes)
    fields = new_fields(**{name: str if isinstance(column, Categories) else float for name, column in features.items()})
    own = [QgsField(item) for item in shapes.fields]
    made = {name.casefold() for name in features}
    for item in own:
        item.setName(SUPERSEDED * (item.name().casefold() in made) + item.name())
    return replace(replace(shapes, fields=own).extended(fields, list(map(_cells, features.values()))), exact_names=True)


def _cells(column: Column) -> list:
    return (
        np.array([*column.levels, None], object)[column.codes].tolist()
        if isinstance(column, Categories)
        else as_cells(column)
    )


def with_scores(shapes: Shapes, model: Model, hazards: Hazards, legend: Legend, progress: Progress) -> Table:
    encoder = model.scorer.encoder
    plane = plane_of(model)
    commas = writes_decimal_commas(shapes.rows)
    require_features(name for name in encoder.names if field_index(shapes.fields, name) is None)
    features = {
        feature.name: as_categories(shapes.column(feature.name))
        if isinstance(feature, OneHotLevels)
        else as_column(shapes.column(feature.name), feature.name, commas)
        for feature in encoder.features
    }
    positions = shapes.positions()
    points = shapes.crs.convert(positions, plane) if plane else np.full(positions.shape, np.nan)
    scores, applies = model.score(features, points, progress.check)
    marks = Marks(
        recorded=_touching(shapes, hazards.open),
        released=_covered(shapes, hazards.cleared),
        cancelled=_covered(shapes, hazards.cancelled),
    )
    classes = classify(scores, applies, legend.thresholds, marks).tolist()
    reasons = leading_reasons(model, features, points, progress.part(0.2, 1))
    names = {code: tr(CLASS_NAMES[code]) for code in RiskClass}
    fields = new_fields(**SCORE_FIELDS)
    table = shapes.extended(
        fields, [as_cells(scores), applies.astype(int).tolist(), classes, [names[code] for code in classes], reasons]
    )
    return replace(table, style=partial(style_scored, classes=class_colours(legend.colour_blind_safe)))


def _touching(shapes: Shapes, layers: Sequence[Shapes]) -> Bools:
    touching = np.zeros(len(shapes.geometries), bool)
    for layer in layers:
        reach = _ROUNDING_M * layer.longest_edge / LONGEST_EDGE_M  # in the layer's units
        touching[shapely.STRtree(layer.geometries).query(shapes.in_crs(layer.crs), "dwithin", reach)[0]] = True
    return touching


def _covered(shapes: Shapes, layers: Sequence[Shapes]) -> Bools:
    covered = np.zeros(len(shapes.geometries), bool)
    for layer in layers:
        covered[shapely.STRtree(layer.geometries).query(shapes.in_crs(layer.crs), "covered_by")[0]] = True
    return covered
