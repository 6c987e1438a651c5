"""Scoring the rows of a feature table with a saved model."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.columns import Column
from ...core.desk.classes import RecordMasks, classify
from ...core.desk.model import Model, require_features
from ...core.desk.reasons import Reasons, leading_reasons
from ...core.learning.encoding import OneHotLevels
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.table.columns import as_categories, as_column, writes_decimal_commas
from ...gis.vector.shapes import LONGEST_EDGE_M, Shapes, ShapeSource, field_index
from .hazards import HazardSources
from .learning import model_plane, with_current_records
from .record_checks import bounds_of_model, bounds_of_shapes, check_record_positions

#: A place on a point or line of hazard misses it by up to this, once its coordinates are rounded or reprojected.
_ROUNDING_M = 0.5


@dataclass(frozen=True)
class ScoringRequest:
    """The inputs of 'Score points'."""

    model: Model
    table: ShapeSource
    hazards: HazardSources  # the records as they are now, if any are given
    thresholds: Floats  # (4,): of the classes


@dataclass(frozen=True)
class ScoredPoints:
    """The result of 'Score points'. Each array has one value for each row of the input."""

    shapes: Shapes  # the input
    scores: Floats  # from 0 to 1
    applies: Bools  # whether a low score can be relied on
    classes: Ints  # values of `RiskClass`
    reasons: Reasons
    warnings: list[Message]  # about the inputs
    notes: list[Message]


def score_points(request: ScoringRequest, progress: Progress) -> ScoredPoints:
    """Score, classify and explain each row. Raises `UserError` if the table lacks one of the model's features."""
    shapes = request.table.read(None, progress.check)
    hazards = request.hazards.read(progress)
    hazards = check_record_positions(hazards, bounds_of_shapes(shapes) + bounds_of_model(request.model))
    model = with_current_records(request.model, hazards)
    plane = model_plane(model)
    features = _read_features(shapes, model)
    positions = shapes.positions()
    points = shapes.crs.convert(positions, plane) if plane else np.full(positions.shape, np.nan)
    scores, applies = model.score(features, points, progress.check)
    masks = RecordMasks(
        recorded=_touches_any(shapes, hazards.open),
        released=_covered_by_any(shapes, hazards.cleared),
        cancelled=_covered_by_any(shapes, hazards.cancelled),
    )
    classes = classify(scores, applies, request.thresholds, masks)
    reasons = leading_reasons(model, features, points, progress.part(0.2, 1).report)
    return ScoredPoints(shapes, scores, applies, classes, reasons, hazards.warnings, hazards.notes)


def _read_features(shapes: Shapes, model: Model) -> dict[str, Column]:
    """Read the model's features. One that it learnt as categories is read so, even if it looks like numbers."""
    encoder = model.scorer.encoder
    decimal_commas = writes_decimal_commas(shapes.rows)
    require_features(name for name in encoder.names if field_index(shapes.fields, name) is None)
    features: dict[str, Column] = {}
    for feature in encoder.features:
        values = shapes.column(feature.name)
        if isinstance(feature, OneHotLevels):
            features[feature.name] = as_categories(values)
        else:
            features[feature.name] = as_column(values, feature.name, decimal_commas)
    return features


def _touches_any(shapes: Shapes, layers: Sequence[Shapes]) -> Bools:
    """Return which shapes meet a record of these layers, allowing for rounded coordinates."""
    touching = np.zeros(len(shapes.geometries), bool)
    for layer in layers:
        reach = _ROUNDING_M * layer.longest_edge / LONGEST_EDGE_M  # in the layer's units
        touching[shapely.STRtree(layer.geometries).query(shapes.in_crs(layer.crs), "dwithin", reach)[0]] = True
    return touching


def _covered_by_any(shapes: Shapes, layers: Sequence[Shapes]) -> Bools:
    """Return which shapes lie wholly in a single record of these layers."""
    covered = np.zeros(len(shapes.geometries), bool)
    for layer in layers:
        covered[shapely.STRtree(layer.geometries).query(shapes.in_crs(layer.crs), "covered_by")[0]] = True
    return covered
