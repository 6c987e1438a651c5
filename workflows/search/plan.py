"""Planning a search: the best looks at cells, and the boxes and tracks that a crew can follow."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.search.allocation import Allocation, allocate_looks
from ...core.search.boxes import Box, SquareLattice, choose_boxes
from ...core.search.gain_grid import SearchGainGrid
from ...core.search.layout import LaneLayout, Vehicle
from ...core.search.swath_planner import ChosenBoxes, SwathPlanner, TrackFootprint
from ...core.survey.sonar import Sonar
from ...core.survey.track_passes import split_into_passes
from ...gis.grid import Grid
from ...gis.ground_grid import GroundGrid
from ...gis.progress import Progress
from ...gis.raster.view import plan_tiles
from ..quantities import Quantity, write_quantities
from ..survey.swaths import SwathRasteriser
from .gain_grid import SearchLayers, build_gain_grid, planning_grid


@dataclass(frozen=True)
class SearchRequest:
    """All that a search plan is made from."""

    layers: SearchLayers
    vehicle: Vehicle
    budget_h: float


@dataclass(frozen=True)
class SearchPlan:
    """The boxes to search, and the two yardsticks for them: an ideal plan and an even search.

    Gains are probabilities for one lost object, or expected numbers of mines.
    """

    request: SearchRequest
    grid: Grid  # of the cells that it was planned in
    gain_grid: SearchGainGrid
    ideal: Allocation  # the best looks cell by cell, with no turns or transits
    boxes: list[Box]  # in the order to search them; they run along the grid's rows and columns
    layout: LaneLayout  # which places the boxes on the grid
    lattice: SquareLattice  # the squares before any box is searched
    is_exhausted: bool  # whether no track would add to the map's p_DC, whatever the budget

    @cached_property
    def cumulative_hours(self) -> Floats:
        """The hours used at the start and after each box, (boxes + 1,)."""
        return np.cumsum([0.0, *(box.hours for box in self.boxes)])

    @cached_property
    def cumulative_gains(self) -> Floats:
        """The gain at the start and after each box, (boxes + 1,)."""
        return np.cumsum([0.0, *(box.gain for box in self.boxes)])

    @property
    def hours(self) -> float:
        """The time that all the boxes take."""
        return float(self.cumulative_hours[-1])

    @property
    def gain(self) -> float:
        """What all the boxes are expected to find."""
        return float(self.cumulative_gains[-1])

    @property
    def success(self) -> float:
        """The gain of the boxes, as a share of all that there is to find."""
        return float(self.gain_grid.share_of_total(self.gain))

    @property
    def ideal_success(self) -> float:
        """The gain of the ideal plan, as a share of all that there is to find."""
        return float(self.gain_grid.share_of_total(self.ideal.gain))

    def even_success(self, hours: Floats | float) -> Floats:
        """Return the share that an even search of the whole map is expected to find in each number of hours."""
        gains = np.interp(hours, *self.lattice.even_search_curve()) * self.gain_grid.unaligned_lane_efficiency
        return self.gain_grid.share_of_total(gains)

    def outlines(self) -> list[shapely.Polygon]:
        """Return the outline of each box, in the grid's CRS."""
        return [self._to_map(self.layout.outline(box)) for box in self.boxes]

    def tracks(self) -> list[shapely.MultiLineString]:
        """Return the lanes of each box, in the grid's CRS. Raises `UserError` if they are too many."""
        self.layout.refuse_too_many_lanes(self.boxes)
        return [self._to_map(self.layout.tracks(box)) for box in self.boxes]

    def _to_map(self, shape: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(shape, lambda cells: np.column_stack(self.grid.to_map(cells[:, 0], cells[:, 1])))


def plan_search(request: SearchRequest, effort_path: Path, order_path: Path | None, progress: Progress) -> SearchPlan:
    """Plan a search within a budget, both cell by cell (`allocate_looks`) and in boxes (`choose_boxes`).

    The raster at `effort_path` gets the number of looks at each cell in the ideal plan. That at `order_path`, if there
    is one, gets the rank of each cell's first look, or 0. Both are NoData where the map is.
    Raises `UserError` if there is nothing to find, or no way to find it.
    """
    grid = planning_grid(request.layers.probability_map)
    ground = GroundGrid(grid)
    gain_grid = build_gain_grid(request.layers, ground, request.vehicle.spacing_m, progress.part(0, 0.4))
    layout = LaneLayout(gain_grid, ground.sides_m(grid.window)[::-1], request.vehicle)
    jobs: list = [
        partial(_plan_cells, gain_grid, request.budget_h, with_ranks=order_path is not None),
        partial(_plan_boxes, layout, ground, request.budget_h, progress.check),
    ]
    cell_plan, box_plan = progress.part(0.4, 0.8).run_all(jobs)
    ideal, ranks = cell_plan
    lattice, chosen = box_plan

    _write_cells(effort_path, Quantity.EFFORT, ideal.looks, grid, gain_grid.is_mapped, progress)
    if order_path:
        _write_cells(order_path, Quantity.ORDER, ranks, grid, gain_grid.is_mapped, progress)
    has_p_dc = gain_grid.unsurveyed_share is not None
    is_exhausted = has_p_dc and not chosen.boxes and (chosen.any_rejected or not gain_grid.gains.first_look.any())
    return SearchPlan(request, grid, gain_grid, ideal, chosen.boxes, layout, lattice, is_exhausted)


def _plan_cells(gain_grid: SearchGainGrid, budget_h: float, with_ranks: bool) -> tuple[Allocation, Floats | None]:
    """Return the ideal plan, and if they are wanted the ranks of its first looks."""
    costs_h = np.maximum(gain_grid.hours.ravel(), np.float32(1e-30))  # a closed cell has no hours, and no gain either
    ideal = allocate_looks(gain_grid.gains.flattened(), costs_h, budget_h)
    return ideal, ideal.first_look_ranks() if with_ranks else None


def _plan_boxes(
    layout: LaneLayout, ground: GroundGrid, budget_h: float, checkpoint: Callable[[], None]
) -> tuple[SquareLattice, ChosenBoxes]:
    """Return the lattice of squares, and the boxes that are chosen on it."""
    swath = layout.gain_grid.swath
    lattice = layout.make_lattice(layout.gain_grid.gains, lanes_may_shift=swath is not None)
    if swath is None:
        return lattice, ChosenBoxes(choose_boxes(lattice, budget_h, checkpoint), any_rejected=False)
    planner = SwathPlanner(layout, swath, partial(_footprint, ground, swath.sonar, checkpoint), checkpoint)
    return lattice, planner.plan_boxes(lattice, budget_h)


def _footprint(
    ground: GroundGrid, sonar: Sonar, checkpoint: Callable[[], None], tracks: shapely.MultiLineString
) -> TrackFootprint | None:
    """Return what tracks in (column, row) would cover, just as `trackcoverage` will credit them once they are run."""
    lines = shapely.get_parts(shapely.transform(tracks, ground.to_plane))
    swaths = SwathRasteriser(ground, split_into_passes(lines, sonar.nominal_curve.reach_m), sonar)
    window = swaths.covered_window
    if window is None:
        return None
    p_dc = np.empty(window.shape, np.float32)
    covered_share = np.empty(window.shape, np.float32)
    for tile in swaths.tiles(window):
        checkpoint()
        coverage = swaths.read(tile)
        p_dc[tile.within(window)] = coverage.p_dc
        covered_share[tile.within(window)] = coverage.covered_share
    return TrackFootprint(window.within(ground.grid.window), p_dc, covered_share)


def _write_cells(
    path: Path, quantity: Quantity, flat_values: Floats, grid: Grid, is_mapped: Bools, progress: Progress
) -> None:
    """Write a value for each cell as a raster, with NoData where the map has none."""
    values = flat_values.reshape(is_mapped.shape)
    tiles = plan_tiles(grid)
    with write_quantities(path, grid, tiles, [quantity]) as writer:
        for window in tiles:
            progress.check()
            place = window.within(grid.window)
            writer.write(1, window, np.where(is_mapped[place], values[place], np.float32("nan")))
