"""Ranked polygons to survey first, from a score raster."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Bools, Floats, Geometries, Ints
from ...core.convolution import convolved
from ...core.coverage import Coverage
from ...core.desk.overlay import common_land
from ...core.desk.priority import MAX_PATCHES, choose_patches, weighted_by_people
from ...core.messages import Message, UserError
from ...core.surface import shrunk
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.ground import parted_at_antimeridian
from ...gis.ground_grid import GroundGrid, with_true_areas
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.value_checks import weights
from ...gis.raster.view import RasterView
from ...gis.table.writer import Table, as_cells, new_fields
from ...gis.translation import tr
from ...gis.vector.hubs import nearest_hubs
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes
from ...presentation.numbers import percent
from ...presentation.styles import style_ranked_areas
from .hazards import footprint
from .raster_reading import unsettled_as_nobody
from .score_map import ScoreMap

#: Finer rasters are worked in squares of cells, so that neither of these is exceeded.
_MOST_CELLS = 8_000_000
_MOST_CELLS_IN_PATCH = 400
_USUAL_PATCH_KM2 = 5.0
#: A convolution leaves specks of about this share of its highest value where there is nothing.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Request:
    budget_km2: float
    patch_km2: float | None
    population: Raster | None
    radius_m: float  # within which people count


@dataclass(frozen=True)
class Priorities:
    polygons: Geometries  # the edge of the mapped area may cut one into several parts
    crs: Crs
    areas_km2: Floats
    scores: Floats
    priorities: Floats
    assessed: Floats
    people: Floats
    peaks: Floats  # the best place in each
    warnings: list[Message]

    def table(self, reasons: Sequence[str], settlements: Shapes | None, name_field: str, progress: Progress) -> Table:
        count = len(self.polygons)
        names: list[str | None] = [None] * count
        distances_m = np.full(count, np.nan)
        if settlements:
            patches = Shapes("", self.crs, self.polygons, np.arange(count))
            distances_m, nearest = nearest_hubs(patches, settlements, False, progress)
            offered = settlements.column(name_field) if name_field else settlements.ids.tolist()
            names = [as_text(offered[index]) or None for index in nearest]
        ranks = range(1, count + 1)
        columns = [
            ranks,
            [tr("Priority {rank}").format(rank=rank) for rank in ranks],
            *map(as_cells, (self.areas_km2, self.scores, self.priorities, self.assessed, self.people)),
            reasons or [None] * count,
            names,
            as_cells(distances_m),
        ]
        numbers = dict.fromkeys(("area_km2", "score", "priority", "assessed", "people"), float)
        fields = new_fields(rank=int, name=str, **numbers, reasons=str, settlement=str, settle_m=float)
        rows = list(zip(*columns, strict=True))
        if (shapely.get_num_geometries(self.polygons) == 1).all():
            single = shapely.get_geometry(self.polygons, 0)
            return Table(fields, rows, single, Qgis.WkbType.Polygon, self.crs, style_ranked_areas)
        multiple = [shapely.multipolygons(shapely.get_parts(polygon)) for polygon in self.polygons]
        return Table(fields, rows, multiple, Qgis.WkbType.MultiPolygon, self.crs, style_ranked_areas)


def find_priorities(source: ScoreMap, excluded: Sequence[Shapes], request: Request, progress: Progress) -> Priorities:
    """No patch holds a cell that an excluded shape reaches into, or any land outside the mapped area."""
    fine = source.scores.grid
    budget = request.budget_km2
    cell_km2 = fine.pixel_size_m2 / 1e6
    if budget < cell_km2:
        raise UserError(
            "The budget is smaller than one cell of {area:g} km². Raise it, or make a map with smaller cells.",
            area=cell_km2,
        )
    planned = min(budget, fine.width * fine.height * cell_km2)
    patch = min(request.patch_km2 or max(min(planned / 10, _USUAL_PATCH_KM2), 4 * cell_km2, planned / 1000), planned)
    if planned / max(patch, cell_km2) > MAX_PATCHES:
        raise UserError(
            "That would be more than {limit:,} areas. Make them larger, or lower the budget.", limit=MAX_PATCHES
        )
    factor = int(np.ceil(max(fine.width * fine.height / _MOST_CELLS, patch / cell_km2 / _MOST_CELLS_IN_PATCH) ** 0.5))
    grid = fine.coarsened(factor)
    scores, assessed = _free_scores(source, excluded, factor, progress.part(0, 0.6))
    outline = shapely.transform(source.outline, lambda corners: corners / factor)
    shares = Coverage(outline).shares(*grid.window)
    # Patches are laid out by the map's own areas, so that a round size is a round number of cells.
    drawn_km2 = shares * (np.asarray(grid.areas_m2(grid.window), float) / 1e6)
    areas_km2 = shares * (np.asarray(with_true_areas(grid).areas_m2(grid.window), float) / 1e6)
    if not (free := np.isfinite(scores) & (areas_km2 > 0)).any():
        raise UserError("No scored land is left once the recorded, released and excluded land is taken out.")
    people = _people_nearby(request, grid, free)
    values = scores
    if request.population:
        square_km2 = cell_km2 * factor**2
        values = weighted_by_people(scores, assessed >= 1, people, budget / square_km2, patch / square_km2)
    patches = choose_patches(values, free, drawn_km2, budget, patch, progress.check)
    if sum(areas_km2[cells].sum() for cells in patches) > budget * (1 + 1e-6):
        budget *= (drawn_km2[free] / areas_km2[free]).min()
        patches = choose_patches(values, free, drawn_km2, budget, patch, progress.check)
    if not patches:
        raise UserError("The budget is too small for a map this large. Raise it, or clip the map first.")

    def means(layer: Floats) -> Floats:
        return np.array([np.average(layer[cells], weights=areas_km2[cells]) for cells in patches])

    sizes = np.array([areas_km2[cells].sum() for cells in patches])
    rows, columns = np.array([np.array(cells)[:, scores[cells].argmax()] for cells in patches]).T
    short = Message(
        "Only {area:g} km² of the budget could be placed: no more land is free.", area=round(sizes.sum(), 2)
    )
    uncounted = Message(
        "The population raster does not reach {share} of the free land, so no people are counted there.",
        share=percent(np.isnan(people[free]).mean()),
    )
    unspent = budget - sum(drawn_km2[cells].sum() for cells in patches)
    warnings = [short] if unspent > 2 * drawn_km2.max() else []
    if request.population and np.isnan(people[free]).any():
        warnings.append(uncounted)
    return Priorities(
        parted_at_antimeridian(np.array([_polygon(grid, outline, *cells) for cells in patches]), grid.crs),
        grid.crs,
        sizes,
        means(scores),
        means(values),
        means(assessed),
        means(people),
        np.column_stack(grid.to_map(columns + 0.5, rows + 0.5)),
        warnings,
    )


def _free_scores(source: ScoreMap, excluded: Sequence[Shapes], factor: int, progress: Progress) -> Floats:
    """Mean score and applicability in squares of cells. A square with any cell that is not free has no score."""
    fine = source.scores.grid
    grid = fine.coarsened(factor)
    taken = footprint(excluded, fine)

    def work(window: Window) -> Floats:
        cells = Window(*(number * factor for number in window))
        scores, applies = source.read(cells)
        scores[taken.touched(*cells)] = np.nan
        return np.array([shrunk(layer, factor) for layer in (scores, applies)])

    layers = np.empty((2, *grid.window.shape), np.float32)
    side = max(512 // factor, 1)
    for window, part in map_tiles(work, grid.window.tiles(side, side), progress):
        layers[(slice(None), *window.within(grid.window))] = part
    return layers


def _people_nearby(request: Request, grid: Grid, free: Bools) -> Floats:
    """The mean of the population raster within the radius. Its NoData is nobody, but beyond its edge that is NaN."""
    if request.population is None:
        return np.full(free.shape, np.nan, np.float32)
    metric = GroundGrid(grid).metric(grid.window).round(6)  # cells in degrees are not square
    margin = int(min(request.radius_m / np.hypot(*metric).min(), max(free.shape) / 2))
    around = Window(-margin, -margin, grid.width + 2 * margin, grid.height + 2 * margin)
    people = RasterView(unsettled_as_nobody(request.population), grid, weights).read(around).astype(float)
    rows, columns = np.indices((2 * margin + 1,) * 2) - margin
    disc = np.hypot(*np.tensordot(metric, [columns, rows], 1)) <= request.radius_m
    total, known = (convolved(layer, disc) for layer in (np.nan_to_num(people), np.isfinite(people).astype(float)))
    if not (free & (known > 0.5)).any():
        raise UserError(
            "Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.",
            layer=request.population.name,
        )
    total[total < _ROUNDING * total.max()] = 0
    return np.where(known > 0.5, total / known.clip(0.5), np.nan)


def _polygon(grid: Grid, outline: shapely.Geometry, rows: Ints, columns: Ints) -> shapely.Geometry:
    """Some cells, as far as they lie in an outline, in the grid's CRS."""
    cells = shapely.simplify(shapely.union_all(shapely.box(columns, rows, columns + 1, rows + 1)), 0)
    shapely.prepare(outline)
    inside = cells if outline.covers(cells) else common_land(cells, outline)
    return shapely.transform(inside, lambda corners: np.column_stack(grid.to_map(*corners.T)))
