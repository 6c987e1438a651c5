"""One probability map of a lost object, as a weighted mixture of hypotheses about where it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats, Geometries
from ...core.messages import Message, UserError
from ...core.routes.corridor import ERROR_CUTOFF_SIGMAS
from ...core.search.hypotheses import rasterise_probability
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.ground import plane_for
from ...gis.ground_grid import GroundGrid, grid_around
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.overlaps import AmountsView
from ...gis.raster.reader import Raster
from ...gis.raster.view import grid_over_all, plan_tiles
from ...gis.table.columns import as_column
from ...gis.vector.shapes import Shapes, ShapeSource, field_index
from ..quantities import Quantity, write_quantities

MAX_CELLS = 25_000_000
#: A default cell size gives up to this many cells along the longer side, and is at least this large.
_DEFAULT_CELLS_ALONG_SIDE = 1000
_SMALLEST_DEFAULT_CELL_M = 0.1


@dataclass(frozen=True)
class Hypothesis:
    """One account of where the object is."""

    layer: Raster | ShapeSource  # a probability for each pixel, on any scale, or the features on which it may lie
    weight: float  # above 0, on any scale
    spread_m: float  # the standard deviation of the position of a vector layer's features, along each axis


@dataclass(frozen=True)
class HypothesesRequest:
    """All that a probability map is made from."""

    hypotheses: Sequence[Hypothesis]
    weight_field: str  # which shares a layer's weight among its features; blank for equal shares
    spread_field: str  # which gives each feature its own spread in metres; blank for that of its layer
    cell_m: float | None  # None for the pixels of the finest raster, or without rasters for a round size


@dataclass(frozen=True)
class ProbabilityMap:
    """What there is to tell of the map that was written."""

    highest_probability: float  # of any cell
    notes: list[Message]  # on the vector layers


@dataclass(frozen=True)
class _WeightedFeatures:
    """A vector hypothesis, once it has been read."""

    shapes: Shapes
    weights: Floats  # (features,) they add up to the hypothesis's share of all the weight
    spreads_m: Floats  # (features,)


def combine_hypotheses(request: HypothesesRequest, path: Path, progress: Progress) -> ProbabilityMap:
    """Write the weighted sum of the hypotheses as a raster that adds up to 1, and that holds all of every one.

    Raises `UserError` if a named field is absent or unfit, if a hypothesis is empty, or if the map would have more
    than `MAX_CELLS` cells.
    """
    total_weight = sum(hypothesis.weight for hypothesis in request.hypotheses)
    rasters = [
        (hypothesis.layer, hypothesis.weight / total_weight)
        for hypothesis in request.hypotheses
        if isinstance(hypothesis.layer, Raster)
    ]
    vectors = _read_vector_hypotheses(request, total_weight, progress)
    grid = _output_grid([raster for raster, _ in rasters], vectors, request.cell_m)
    if grid.width * grid.height > MAX_CELLS:
        raise UserError(
            "The map would have {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.",
            cells=grid.width * grid.height,
            limit=MAX_CELLS,
        )
    probabilities = np.zeros(grid.window.shape)
    ground = GroundGrid(grid)
    for raster, weight in rasters:
        _add_raster(probabilities, raster, weight, grid, progress.part(0, 0.4))
    for features in vectors:
        _add_features(probabilities, features, ground, progress)
    probabilities /= probabilities.sum()

    tiles = plan_tiles(grid)
    with write_quantities(path, grid, tiles, [Quantity.LOST_OBJECT]) as writer:
        for window in tiles:
            progress.check()
            writer.write(1, window, probabilities[window.within(grid.window)])
    notes = [note for features in vectors for note in features.shapes.notes()]
    return ProbabilityMap(float(probabilities.max()), notes)


def _read_vector_hypotheses(
    request: HypothesesRequest, total_weight: float, progress: Progress
) -> list[_WeightedFeatures]:
    """Read the vector layers, and give each feature its weight and its spread."""
    field_names = [request.weight_field, request.spread_field]
    layers = [
        (hypothesis, hypothesis.layer.read(field_names, progress.check))
        for hypothesis in request.hypotheses
        if isinstance(hypothesis.layer, ShapeSource)
    ]
    for name in filter(None, field_names):
        if not any(field_index(shapes.fields, name) is not None for _, shapes in layers):
            raise UserError("No vector layer has a field '{field}'.", field=name)
    vectors = []
    for hypothesis, shapes in layers:
        shapes.require_every_geometry()
        weights = _field_values(shapes, request.weight_field, default=1.0)
        if not weights.any():
            raise UserError("Layer '{layer}' holds no feature with a geometry and a weight.", layer=shapes.name)
        shapes.positions()  # refuses coordinates that are not on the Earth
        layer_weight = hypothesis.weight / total_weight
        spreads_m = _field_values(shapes, request.spread_field, default=hypothesis.spread_m)
        vectors.append(_WeightedFeatures(shapes, weights * layer_weight / weights.sum(), spreads_m))
    return vectors


def _field_values(shapes: Shapes, name: str, default: float) -> Floats:
    """Return a field's number, of 0 or more, for each feature, or the default if the layer lacks the field."""
    if not name or field_index(shapes.fields, name) is None:
        return np.full(len(shapes.ids), default)
    values = as_column(shapes.column(name), name)
    if not isinstance(values, np.ndarray) or not (values >= 0).all():
        raise UserError(
            "The field '{field}' of '{layer}' needs a number of 0 or more in every feature.",
            field=name,
            layer=shapes.name,
        )
    return values


def _output_grid(rasters: Sequence[Raster], vectors: Sequence[_WeightedFeatures], cell_m: float | None) -> Grid:
    """Return a grid that holds every raster, and every feature with its blur."""
    if rasters:
        raster_grid = grid_over_all(rasters)
        ground = GroundGrid(raster_grid)
        plane = ground.plane
        extents = _blurred_extents(vectors, plane)
        frame = raster_grid.frame()
        if cell_m is None:
            corners = np.vstack([shapely.get_coordinates(frame), ground.to_pixels(shapely.get_coordinates(extents))])
            return raster_grid.cut(Window.around(corners[:, 0], corners[:, 1]))
        extents = np.append(extents, shapely.transform(frame, ground.to_plane))
    else:
        crs = vectors[0].shapes.crs
        vertices = [
            layer.shapes.crs.convert(shapely.get_coordinates(layer.shapes.geometries), crs) for layer in vectors
        ]
        plane = plane_for(crs, np.vstack(vertices), conformal=True)
        extents = _blurred_extents(vectors, plane)
    bounds = shapely.total_bounds(extents)
    return grid_around(bounds, _default_cell_m(bounds) if cell_m is None else cell_m, plane)


def _blurred_extents(vectors: Sequence[_WeightedFeatures], plane: Crs) -> Geometries:
    """Return a box in the plane around each feature, out to where its blur has faded."""
    bounds = [
        shapely.bounds(layer.shapes.in_crs(plane))
        + np.outer(
            layer.spreads_m, [-ERROR_CUTOFF_SIGMAS, -ERROR_CUTOFF_SIGMAS, ERROR_CUTOFF_SIGMAS, ERROR_CUTOFF_SIGMAS]
        )
        for layer in vectors
    ]
    return shapely.box(*np.vstack([np.empty((0, 4)), *bounds]).T)


def _default_cell_m(bounds: Floats) -> float:
    """Return the smallest size of 1, 2 or 5 times a power of ten that gives few enough cells within the bounds."""
    longer_side_m = np.ptp(bounds.reshape(2, 2), axis=0).max()
    least_m = max(longer_side_m / _DEFAULT_CELLS_ALONG_SIDE, _SMALLEST_DEFAULT_CELL_M)
    power_of_ten = 10 ** np.floor(np.log10(least_m))
    round_sizes_m = [step * power_of_ten for step in (1, 2, 5, 10)]
    return float(min(size_m for size_m in round_sizes_m if size_m >= least_m))


def _add_raster(probabilities: Floats, raster: Raster, weight: float, grid: Grid, progress: Progress) -> None:
    """Add a raster, resampled so that its sums are kept, and scaled to add up to its weight."""
    view = AmountsView(raster.with_255_as_data(), grid, value_checks.weights)
    resampled = np.empty(grid.window.shape, np.float32)
    for window, values in map_tiles(view.read, plan_tiles(grid, [view]), progress):
        resampled[window.within(grid.window)] = values
    if not resampled.any():
        raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=raster.name)
    probabilities += resampled * (weight / resampled.sum(dtype=float))


def _add_features(probabilities: Floats, features: _WeightedFeatures, ground: GroundGrid, progress: Progress) -> None:
    """Add the features of a layer. Those with the same spread are blurred together, in a window around them."""
    whole = ground.grid.window
    in_pixels = features.shapes.in_pixels(ground.grid)
    has_weight = features.weights > 0
    for spread_m in np.unique(features.spreads_m[has_weight]):
        progress.check()
        chosen = (features.spreads_m == spread_m) & has_weight
        columns, rows = shapely.get_coordinates(in_pixels[chosen]).T
        spreads = spread_m / ground.sides_m(Window.around(columns, rows))
        window = Window.around(columns, rows, ERROR_CUTOFF_SIGMAS * spreads.max() + 1).intersection(whole) or whole
        in_window = shapely.transform(in_pixels[chosen], lambda pixels, corner=window[:2]: pixels - corner)
        probabilities[window.within(whole)] += rasterise_probability(
            in_window, features.weights[chosen], spreads, window.shape
        )
