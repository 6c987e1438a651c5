"""Choosing ranked areas to survey first, from a score raster."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Geometries
from ...core.coverage import Coverage, Footprint
from ...core.desk.feature_spec import FeatureSpec
from ...core.desk.model import Model
from ...core.desk.priority import (
    choose_patches_within_budget,
    mean_within_radius,
    patch_polygon,
    patch_size_km2,
    weight_by_population,
)
from ...core.desk.reasons import Reasons
from ...core.messages import Message, UserError
from ...core.surface import block_means
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.ground import plane_for, split_at_antimeridian
from ...gis.ground_grid import GroundGrid, with_true_areas
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.value_checks import weights
from ...gis.raster.view import RasterView
from ...gis.vector.hubs import nearest_hubs
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, ShapeSource
from .covariate_sources import CovariateSources
from .explainer import Explainer
from .hazards import HazardSources, geometries_in_pixels, missing_geometry_warnings, require_table_positions
from .learning import with_current_records
from .raster_reading import nodata_as_zero
from .record_checks import bounds_of_grid, check_record_positions
from .score_map import ScoreMap

#: A finer raster is worked in squares of several cells, so that the map has no more than about this many squares.
_MOST_CELLS = 8_000_000
#: Likewise for the squares in one patch.
_MOST_CELLS_IN_PATCH = 400
#: The side of the tiles in which scores are read, in the raster's own cells.
_TILE_CELLS = 512


@dataclass(frozen=True)
class PrioritySettings:
    """How much land to choose, and how people count."""

    budget_km2: float
    patch_km2: float | None  # the size of each area; None for the default
    population: Raster | None
    radius_m: float  # within which people count


@dataclass(frozen=True)
class PriorityRequest:
    """The inputs of 'Priority areas'."""

    score_map: ScoreMap
    settings: PrioritySettings
    hazards: HazardSources  # their land is left out
    excluded: ShapeSource | None  # other land to leave out
    settlements: ShapeSource | None
    name_field: str  # of the settlements; blank to name them by feature id
    model: Model | None  # only needed for the reasons, as are the covariates
    covariates: CovariateSources
    specs: Sequence[FeatureSpec]


@dataclass(frozen=True)
class Patches:
    """The chosen areas, best first. Each array has one value for each, and means are weighted by area."""

    polygons: Geometries  # the edge of the mapped area may cut one into several parts
    crs: Crs
    areas_km2: Floats  # on the ground
    scores: Floats  # the mean score
    priorities: Floats  # the mean score, weighted by people
    assessed: Floats  # the share where the model applies
    people: Floats  # the mean population value nearby; NaN where there is no count
    peaks: Floats  # (n, 2): the centre of the best-scored cell
    budget_left_over: bool  # whether the free land ran out first
    uncounted_share: float  # of the free land, that a population raster was given for but does not reach


@dataclass(frozen=True)
class Priorities:
    """The result of 'Priority areas'."""

    patches: Patches
    reasons: Reasons | None  # at each patch's peak; None without a model
    settlement_names: list[str | None]  # of the nearest settlement to each patch
    settlement_distances_m: Floats  # NaN without settlements
    warnings: list[Message]  # about the inputs
    notes: list[Message]


def find_priorities(request: PriorityRequest, progress: Progress) -> Priorities:
    """Choose the areas outside all records, and find the reasons and the nearest settlement for each."""
    hazards = check_record_positions(request.hazards.read(progress), bounds_of_grid(request.score_map.scores.grid))
    excluded = [*hazards.recorded, *hazards.cancelled, *hazards.empty]
    warnings = list(hazards.warnings)
    if request.excluded:
        other_land = request.excluded.read()
        excluded.append(other_land)
        warnings += missing_geometry_warnings(other_land)
    settlements = None
    if request.settlements:
        settlements = require_table_positions(request.settlements.read([request.name_field], progress.check))

    patches = find_patches(request.score_map, excluded, request.settings, progress.part(0, 0.6))
    reasons = None
    if request.model:
        model = with_current_records(request.model, hazards)
        plane = plane_for(patches.crs, patches.peaks)
        explainer = Explainer(model, request.covariates, request.specs, plane, progress.part(0.6, 0.8))
        reasons = explainer.reasons(patches.peaks, patches.crs, progress.part(0.8, 0.9), raising_only=True)
    names, distances_m = _nearest_settlements(patches, settlements, request.name_field, progress.part(0.9, 1))
    return Priorities(patches, reasons, names, distances_m, warnings, hazards.notes)


def find_patches(
    score_map: ScoreMap, excluded: Sequence[Shapes], settings: PrioritySettings, progress: Progress
) -> Patches:
    """Grow compact patches from the best free land, by `choose_patches`.

    No patch holds a cell that an excluded shape reaches into, or any land outside the mapped area. Raises `UserError`
    if no land is free, or if the budget is too small for one patch or would make too many.
    """
    fine_grid = score_map.scores.grid
    cell_km2 = fine_grid.pixel_size_m2 / 1e6
    if settings.budget_km2 < cell_km2:
        raise UserError(
            "The budget is smaller than one cell of {area:g} km². Raise it, or make a map with smaller cells.",
            area=cell_km2,
        )
    cell_count = fine_grid.width * fine_grid.height
    patch_km2 = patch_size_km2(settings.patch_km2, min(settings.budget_km2, cell_count * cell_km2), cell_km2)
    factor = int(np.ceil(max(cell_count / _MOST_CELLS, patch_km2 / cell_km2 / _MOST_CELLS_IN_PATCH) ** 0.5))

    grid = fine_grid.coarsened(factor)
    scores, assessed = _free_scores(score_map, excluded, factor, progress.part(0, 0.6))
    outline = shapely.transform(score_map.outline, lambda corners: corners / factor)
    mapped_shares = Coverage(outline).shares(*grid.window)
    map_km2 = mapped_shares * (np.asarray(grid.areas_m2(grid.window), float) / 1e6)
    true_km2 = mapped_shares * (np.asarray(with_true_areas(grid).areas_m2(grid.window), float) / 1e6)
    free = np.isfinite(scores) & (true_km2 > 0)
    if not free.any():
        raise UserError("No scored land is left once the recorded, released and excluded land is taken out.")

    people = _people_nearby(settings, grid, free)
    priorities = scores
    if settings.population:
        square_km2 = cell_km2 * factor**2
        priorities = weight_by_population(
            scores, assessed >= 1, people, settings.budget_km2 / square_km2, patch_km2 / square_km2
        )
    patches, budget_left_over = choose_patches_within_budget(
        priorities, free, map_km2, true_km2, settings.budget_km2, patch_km2, progress.check
    )
    if not patches:
        raise UserError("The budget is too small for a map this large. Raise it, or clip the map first.")

    def patch_means(layer: Floats) -> Floats:
        return np.array([np.average(layer[cells], weights=true_km2[cells]) for cells in patches])

    def to_map(pixels: Floats) -> Floats:
        return np.column_stack(grid.to_map(*pixels.T))

    polygons = np.array([shapely.transform(patch_polygon(*cells, outline), to_map) for cells in patches])
    peak_rows, peak_columns = np.array([np.array(cells)[:, scores[cells].argmax()] for cells in patches]).T
    return Patches(
        polygons=split_at_antimeridian(polygons, grid.crs),
        crs=grid.crs,
        areas_km2=np.array([true_km2[cells].sum() for cells in patches]),
        scores=patch_means(scores),
        priorities=patch_means(priorities),
        assessed=patch_means(assessed),
        people=patch_means(people),
        peaks=np.column_stack(grid.to_map(peak_columns + 0.5, peak_rows + 0.5)),
        budget_left_over=budget_left_over,
        uncounted_share=float(np.isnan(people[free]).mean()) if settings.population else 0.0,
    )


def _free_scores(score_map: ScoreMap, excluded: Sequence[Shapes], factor: int, progress: Progress) -> Floats:
    """Return the mean score and applicability in squares of `factor` cells a side, as (2, rows, columns).

    A square with any cell that is excluded or has no score gets a score of NaN.
    """
    fine_grid = score_map.scores.grid
    grid = fine_grid.coarsened(factor)
    excluded_land = Footprint(geometries_in_pixels(excluded, fine_grid))

    def read_squares(window: Window) -> Floats:
        cells = Window(*(number * factor for number in window))
        scores, applies = score_map.read(cells)
        scores[excluded_land.touched(*cells)] = np.nan
        return np.array([block_means(layer, factor) for layer in (scores, applies)])

    layers = np.empty((2, *grid.window.shape), np.float32)
    side = max(_TILE_CELLS // factor, 1)
    for window, part in map_tiles(read_squares, grid.window.tiles(side, side), progress):
        layers[(slice(None), *window.within(grid.window))] = part
    return layers


def _people_nearby(settings: PrioritySettings, grid: Grid, free: Bools) -> Floats:
    """Return the mean of the population raster within the radius. Its NoData is nobody, but beyond its edge is NaN."""
    if settings.population is None:
        return np.full(free.shape, np.nan, np.float32)
    metric = GroundGrid(grid).metric(grid.window).round(6)  # cells in degrees are not square
    margin = int(min(settings.radius_m / np.hypot(*metric).min(), max(free.shape) / 2))
    padded = Window(-margin, -margin, grid.width + 2 * margin, grid.height + 2 * margin)
    population = RasterView(nodata_as_zero(settings.population), grid, weights).read(padded).astype(float)
    people = mean_within_radius(population, margin, metric, settings.radius_m)
    if np.isnan(people[free]).all():
        raise UserError(
            "Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.",
            layer=settings.population.name,
        )
    return people


def _nearest_settlements(
    patches: Patches, settlements: Shapes | None, name_field: str, progress: Progress
) -> tuple[list[str | None], Floats]:
    """Return the name of the nearest settlement to each patch, and the metres to it."""
    count = len(patches.polygons)
    if not settlements:
        return [None] * count, np.full(count, np.nan)
    shapes = Shapes("", patches.crs, patches.polygons, np.arange(count))
    distances_m, nearest = nearest_hubs(shapes, settlements, False, progress)
    names = settlements.column(name_field) if name_field else settlements.ids.tolist()
    return [as_text(names[index]) or None for index in nearest], distances_m
