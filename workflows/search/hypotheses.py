"""One probability map from weighted hypotheses."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ...core.routes.corridor import TAIL
from ...core.search.hypotheses import spread_out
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
from ...presentation.search.legend import share_classes
from ...presentation.styles import style_raster
from ..quantities import Quantity, write_quantities

MAX_CELLS = 25_000_000
_USUAL_CELLS = 1000


@dataclass(frozen=True)
class Hypothesis:
    layer: Raster | ShapeSource
    weight: float
    spread_m: float  # of a vector layer's features


@dataclass(frozen=True)
class _Features:
    shapes: Shapes
    weights: Floats  # they add up to the hypothesis's
    spreads_m: Floats


def combine_hypotheses(
    path: Path,
    hypotheses: Sequence[Hypothesis],
    weight_field: str,
    spread_field: str,
    cell_m: float | None,
    progress: Progress,
) -> list[Message]:
    """The map holds all of every hypothesis. Without a cell size, it takes the pixels of the finest raster, if any."""
    total = sum(item.weight for item in hypotheses)
    rasters = [(item.layer, item.weight / total) for item in hypotheses if isinstance(item.layer, Raster)]
    vectors = [
        (item.layer.read([weight_field, spread_field], progress.check), item)
        for item in hypotheses
        if isinstance(item.layer, ShapeSource)
    ]
    for name in filter(None, (weight_field, spread_field)):
        if not any(field_index(shapes.fields, name) is not None for shapes, _ in vectors):
            raise UserError("No vector layer has a field '{field}'.", field=name)
    features = [
        _features(shapes, item.weight / total, item.spread_m, weight_field, spread_field) for shapes, item in vectors
    ]
    grid = _grid_for([raster for raster, _ in rasters], features, cell_m)
    if grid.width * grid.height > MAX_CELLS:
        raise UserError(
            "The map would have {cells:,} cells, and the limit is {limit:,}. Choose a larger cell size.",
            cells=grid.width * grid.height,
            limit=MAX_CELLS,
        )
    chances = np.zeros(grid.window.shape)
    ground = GroundGrid(grid)
    for raster, weight in rasters:
        _add_raster(chances, raster, weight, grid, progress.part(0, 0.4))
    for layer in features:
        _add_features(chances, layer, ground, progress)
    chances /= chances.sum()
    with write_quantities(path, grid, tiles := plan_tiles(grid), [Quantity.LOST_OBJECT]) as writer:
        for window in tiles:
            progress.check()
            writer.write(1, window, chances[window.within(grid.window)])
    style_raster(path, share_classes(chances.max()), averaged=True)
    return [note for layer in features for note in layer.shapes.notes()]


def _features(shapes: Shapes, weight: float, spread_m: float, weight_field: str, spread_field: str) -> _Features:
    def numbers(name: str, default: float) -> Floats:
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

    shapes.require_every_geometry()
    weights = numbers(weight_field, 1.0)
    if not weights.any():
        raise UserError("Layer '{layer}' holds no feature with a geometry and a weight.", layer=shapes.name)
    shapes.positions()  # refuses coordinates that are not on the Earth
    return _Features(shapes, weights * weight / weights.sum(), numbers(spread_field, spread_m))


def _grid_for(rasters: Sequence[Raster], features: Sequence[_Features], cell_m: float | None) -> Grid:
    own = grid_over_all(rasters) if rasters else None
    if own:
        plane = GroundGrid(own).plane
    else:
        crs = features[0].shapes.crs
        places = np.vstack(
            [layer.shapes.crs.convert(shapely.get_coordinates(layer.shapes.geometries), crs) for layer in features]
        )
        plane = plane_for(crs, places, conformal=True)
    bounds = [
        shapely.bounds(layer.shapes.in_crs(plane)) + np.outer(layer.spreads_m, [-TAIL, -TAIL, TAIL, TAIL])
        for layer in features
    ]
    boxes = shapely.box(*np.vstack([np.empty((0, 4)), *bounds]).T)
    if own:
        ground = GroundGrid(own)
        frame = own.frame()
        if cell_m is None:
            corners = np.vstack([shapely.get_coordinates(frame), ground.to_pixels(shapely.get_coordinates(boxes))])
            return own.cut(Window.around(corners[:, 0], corners[:, 1]))
        boxes = np.append(boxes, shapely.transform(frame, ground.to_plane))
    whole = shapely.total_bounds(boxes)
    if cell_m is None:
        rough_m = max(np.ptp(whole.reshape(2, 2), axis=0).max() / _USUAL_CELLS, 0.1)
        cell_m = min(size for step in (1, 2, 5, 10) if (size := step * 10 ** np.floor(np.log10(rough_m))) >= rough_m)
    return grid_around(whole, float(cell_m), plane)


def _add_raster(chances: Floats, raster: Raster, weight: float, grid: Grid, progress: Progress) -> None:
    view = AmountsView(raster.on_any_scale(), grid, value_checks.weights)
    own = np.empty(grid.window.shape, np.float32)
    for window, values in map_tiles(view.read, plan_tiles(grid, [view]), progress):
        own[window.within(grid.window)] = values
    if not own.any():
        raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=raster.name)
    chances += own * (weight / own.sum(dtype=float))


def _add_features(chances: Floats, layer: _Features, ground: GroundGrid, progress: Progress) -> None:
    grid = ground.grid
    placed = layer.shapes.in_pixels(ground.grid)
    for spread_m in np.unique(layer.spreads_m[layer.weights > 0]):
        progress.check()
        chosen = (layer.spreads_m == spread_m) & (layer.weights > 0)
        corners = shapely.get_coordinates(placed[chosen])
        spreads = spread_m / ground.sides_m(Window.around(corners[:, 0], corners[:, 1]))
        window = (
            Window.around(corners[:, 0], corners[:, 1], TAIL * spreads.max() + 1).intersection(grid.window)
            or grid.window
        )
        local = shapely.transform(placed[chosen], lambda at, corner=window[:2]: at - corner)
        chances[window.within(grid.window)] += spread_out(local, layer.weights[chosen], spreads, window[2:])
