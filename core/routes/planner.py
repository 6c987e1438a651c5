"""Planning a route of a few straight legs that weighs risk against length.

1. Dijkstra's least-cost path on a lattice decides on which side to pass each danger.
2. Dynamic programming reduces that path to a few legs.
3. A pattern search moves their corners to where the route costs least.

A route's cost is the number of mines expected in its corridor, plus a charge for its length. The result is a good
route, which need not be the best one.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..convolution import fft_convolve
from ..coverage import Footprint
from ..geometry import ranks_within
from .corridor import ERROR_CUTOFF_SIGMAS, Ship
from .lattice import RoutingLattice

#: The moves to neighbouring cells, as rows down and columns across. With their reverses they give 16 directions.
_MOVES = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))
#: The eight directions in which the pattern search moves a corner.
_COMPASS = np.column_stack([np.cos(np.arange(8) * np.pi / 4), np.sin(np.arange(8) * np.pi / 4)])
#: The cost of each metre that a route comes too close to closed water or a mine. It outweighs any risk.
_PENALTY_PER_M = 1e4
#: A further leg must save this share of the cost.
_MIN_SAVING_PER_LEG = 0.002
#: From an end that is itself near closed water, the route must gain this much clearance for each metre it goes.
_CLEARANCE_GAIN = 0.4

#: The pattern search takes at most this many steps, and leaves routes with this many corners as they are.
_MAX_REFINING_STEPS = 60
_TOO_MANY_CORNERS = 16


class RoutePlanner:
    """Plans a route between two points of a lattice.

    Parameters
    ----------
    lattice
        The mines, contacts and closed water.
    ends
        (2, 2) the start and the end, in the lattice's metres.
    ship
        The damage radius and position error.
    cost_per_m
        The risk that a metre of route is worth.
    checkpoint
        Called often. It may raise an exception to stop the work.

    Examples
    --------
    A live mine lies halfway along the straight line, so the route must pass at least the damage radius from it.

    >>> mine = np.array([[200.0, 200.0]])
    >>> lattice = RoutingLattice(
    ...     steps_m=np.array([10.0, 10.0]), density=np.zeros((40, 40)), closed=np.zeros((40, 40), bool),
    ...     points=mine, risks=np.ones(1), widths_m=np.zeros(1), mines=mine, no_go=shapely.Polygon(),
    ... )
    >>> ends = np.array([[50.0, 200.0], [350.0, 200.0]])
    >>> corners = RoutePlanner(lattice, ends, Ship(radius_m=30, error_m=0), 1e-7, lambda: None).plan(max_legs=4)
    >>> bool(30 <= shapely.LineString(corners).distance(shapely.Point(200, 200)) < 35)
    True
    """

    def __init__(
        self, lattice: RoutingLattice, ends: Floats, ship: Ship, cost_per_m: float, checkpoint: Callable[[], None]
    ) -> None:
        self._lattice = lattice
        self._ends = ends
        self._ship = ship
        self._checkpoint = checkpoint
        self._cell_m = float(lattice.steps_m.max())
        self._spare_clearance_m = self._spare_clearances()
        # Length is never quite free, so that of two equally safe routes the shorter wins.
        self._background_costs = self._cost_per_metre(lattice.density) + np.float32(cost_per_m + 1e-15)
        shapely.prepare(lattice.no_go)

    def plan(self, max_legs: int) -> Floats | None:
        """Return the route's corners, shaped (n, 2) with the ends included, or None if there is no way through.

        The route has more than `max_legs` legs only if it cannot avoid closed water and mines otherwise.
        """
        path = self._least_cost_path()
        if path is None:
            return None
        reach_m = self._ship.furthest_m + 30 * self._cell_m
        line = shapely.LineString(path)
        shapely.prepare(line)
        self._is_near_path = shapely.dwithin(line, shapely.points(self._lattice.points), max(reach_m, line.length / 10))
        corners = self._reduce_to_legs(path, max_legs)
        corners = self._refine_corners(corners)
        return self._drop_needless_corners(corners)

    def _drop_needless_corners(self, corners: Floats) -> Floats:
        """Remove corners one by one, for as long as that adds less than `_MIN_SAVING_PER_LEG` to the cost."""
        while len(corners) > 2:
            fewer = np.array([np.delete(corners, corner, axis=0) for corner in range(1, len(corners) - 1)])
            costs = self._route_costs(fewer)
            if costs.min() > self._route_costs(corners[None])[0] * (1 + _MIN_SAVING_PER_LEG):
                break
            corners = fewer[costs.argmin()]
        return corners

    def _spare_clearances(self) -> Floats:
        """Return how many metres further each cell lies from closed water, or the lattice's edge, than it must.

        A route needs the ship's margin, except near an end that itself has less.
        """
        from scipy.ndimage import distance_transform_edt

        lattice = self._lattice
        margin_m = self._ship.margin_m
        height, width = lattice.closed.shape
        gaps_m = distance_transform_edt(np.pad(~lattice.closed, 1), lattice.steps_m[::-1])[1:-1, 1:-1]
        # The gaps are between the centres of cells, so part of a diagonal is taken off.
        clearances_m = (gaps_m - 0.75 * float(np.hypot(*lattice.steps_m))).astype(np.float32)
        x = (np.arange(width) + 0.5) * lattice.steps_m[0]
        y = (np.arange(height) + 0.5) * lattice.steps_m[1]
        needed_m = np.full(lattice.closed.shape, margin_m, np.float32)
        for end, at_end_m in zip(self._ends, self._interpolate(clearances_m, self._ends), strict=True):
            if at_end_m < margin_m:
                away_m = (np.hypot(x - end[0], y[:, None] - end[1]) - 2 * self._cell_m).clip(0)
                np.minimum(needed_m, at_end_m - 0.3 * self._cell_m + _CLEARANCE_GAIN * away_m, out=needed_m)
        return clearances_m - needed_m

    def _interpolate(self, field: Floats, points: Floats) -> Floats:
        """Interpolate a value of the cells bilinearly, at positions shaped (n, 2)."""
        from scipy.ndimage import map_coordinates

        return map_coordinates(field, (points / self._lattice.steps_m - 0.5).T[::-1], order=1, mode="nearest")

    def _cost_per_metre(self, density: Floats) -> Floats:
        """Turn mines per m² into a cost per metre, which adds up along a straight line to the mines in its corridor."""
        return fft_convolve(density.astype(float), self._corridor_kernel, same=True).clip(0).astype(np.float32)

    @cached_property
    def _corridor_kernel(self) -> Floats:
        """The kernel that spreads a mine over the disc of the damage radius R, blurred by the position error.

        It is 1 / (π √(R² − r²)), whose integral along every chord of the disc is 1 (an inverse Abel transform). That is
        the shape of a uniform sphere's surface projected onto a plane, so it is built as a histogram of points on one.
        """
        from scipy.ndimage import gaussian_filter

        ship = self._ship
        steps = self._lattice.steps_m
        radii = ship.radius_m * np.sqrt(1 - ((np.arange(200) + 0.5) / 200) ** 2)
        samples = np.outer(radii, np.exp(2j * np.pi * (np.arange(360) + 0.5) / 360)).ravel()
        half = np.ceil(ship.furthest_m / steps).astype(np.int64) + 1
        edges = [(np.arange(-size, size + 2) - 0.5) * step for size, step in zip(half, steps, strict=True)]
        kernel = np.histogram2d(samples.imag, samples.real, edges[::-1])[0] * (2 * ship.radius_m / len(samples))
        return gaussian_filter(kernel, ship.error_m / steps[::-1], mode="constant", truncate=ERROR_CUTOFF_SIGMAS)

    @cached_property
    def _costs_with_contacts(self) -> Floats:
        """The cost per metre in each cell, with each contact's risk put into the cell that holds it."""
        lattice = self._lattice
        cells = np.floor(lattice.points / lattice.steps_m).astype(np.int64)
        on_lattice = ((cells >= 0) & (cells < lattice.closed.shape[::-1])).all(axis=1)
        density = np.zeros(lattice.closed.shape)
        np.add.at(
            density,
            tuple(cells[on_lattice].T[::-1]),
            _expected_mines(lattice.risks[on_lattice]) / lattice.steps_m.prod(),
        )
        return self._background_costs + self._cost_per_metre(density) if on_lattice.any() else self._background_costs

    def _least_cost_path(self) -> Floats | None:
        """Return Dijkstra's path through the centres of free cells, with both ends added, or None if there is none."""
        from scipy.sparse import csgraph

        free = self._free_cells()
        if not free.any():
            return None
        graph, centres = self._graph(free)
        first = self._entry_cell(centres, self._ends[0])
        last = self._entry_cell(centres, self._ends[1])
        if first is None or last is None:
            return None
        totals, predecessors = csgraph.dijkstra(graph, directed=False, indices=first, return_predecessors=True)
        if np.isinf(totals[last]):
            return None
        nodes = [last]
        while nodes[-1] != first:
            nodes.append(predecessors[nodes[-1]])
        return np.vstack([self._ends[0], centres[nodes[::-1]], self._ends[1]])

    def _free_cells(self) -> Bools:
        """Return a mask of the cells that are clear of closed water, of no-go areas and of the reach of live mines."""
        lattice = self._lattice
        height, width = lattice.closed.shape
        discs = shapely.buffer(shapely.points(lattice.mines), self._ship.reach_m * 1.01)
        barred = shapely.intersection(
            shapely.transform(np.append(discs, lattice.no_go), lambda at: at / lattice.steps_m),
            shapely.box(-2, -2, width + 2, height + 2),
        )
        return (self._spare_clearance_m >= 0) & ~lattice.closed & ~Footprint(barred).touched(0, 0, width, height)

    def _graph(self, free: Bools) -> tuple[Any, Floats]:
        """Return the sparse matrix of the costs of moves between free cells, and the centres of those cells."""
        from scipy.sparse import csr_matrix

        steps_m = self._lattice.steps_m
        height, width = free.shape
        rows, columns = np.array(np.nonzero(free), np.int32)
        count = len(rows)
        # Each cell's node, or -1, in a flat array with a border of two cells so that no move leaves it.
        stride = width + 4
        flat_indexes = (rows + 2) * stride + columns + 2
        node_at = np.full((height + 4) * stride, -1, np.int32)
        node_at[flat_indexes] = np.arange(count)

        costs = self._costs_with_contacts[free]
        targets = np.empty((count, len(_MOVES)), np.int32)
        weights = np.empty((count, len(_MOVES)))
        for move, (down, across) in enumerate(_MOVES):
            self._checkpoint()
            offset = down * stride + across
            is_knights_move = 2 in (down, abs(across))
            beside = down // 2 * stride + int(across / 2) if is_knights_move else down * stride
            # A move also needs the two cells that it passes between. A blocked move leads back to its own node.
            is_open = node_at[flat_indexes + offset] >= 0
            is_open &= node_at[flat_indexes + beside] >= 0
            is_open &= node_at[flat_indexes + offset - beside] >= 0
            targets[:, move] = np.where(is_open, node_at[flat_indexes + offset], np.arange(count))
            weights[:, move] = (costs + costs[targets[:, move]]) * (np.hypot(*steps_m * [across, down]) / 2)
        row_starts = np.arange(0, targets.size + 1, len(_MOVES), dtype=np.int32)
        graph = csr_matrix((weights.ravel(), targets.ravel(), row_starts), (count, count))
        return graph, (np.column_stack([columns, rows]) + 0.5) * steps_m

    def _entry_cell(self, centres: Floats, end: Floats) -> int | None:
        """Return the nearest free cell that a straight line from an end reaches without a violation, or None."""
        near = np.flatnonzero(np.abs(centres - end).max(axis=1) < 4 * self._cell_m)
        near = near[np.argsort(np.hypot(*(centres[near] - end).T), kind="stable")]
        clear = near[self._violations(np.tile(end, (len(near), 1)), centres[near]) == 0]
        return int(clear[0]) if len(clear) else None

    def _reduce_to_legs(self, path: Floats, max_legs: int) -> Floats:
        """Choose the corners among a path's points by dynamic programming over the number of legs (Bellman–Ford)."""
        corners, leg_costs = self._candidate_legs(path)
        count = len(corners)
        cheapest = np.where(np.arange(count) == 0, 0, np.inf)  # of reaching each corner with the legs so far
        predecessors = []
        totals = []  # of reaching the end with 1, 2, ... legs
        for _ in range(count - 1):
            through = cheapest[:, None] + leg_costs
            predecessors.append(through.argmin(axis=0))
            cheapest = through.min(axis=0)
            totals.append(cheapest[-1])
            is_feasible = min(totals) < _PENALTY_PER_M * 1e-3
            if len(totals) >= max_legs and is_feasible:
                break
        best = int(np.argmin(totals * (1 + _MIN_SAVING_PER_LEG / 2 * np.arange(len(totals)))))
        route = [count - 1]
        for previous in predecessors[best::-1]:
            route.append(previous[route[-1]])
        return corners[route[::-1]]

    def _candidate_legs(self, path: Floats) -> tuple[Floats, Floats]:
        """Return the points of a path that may become corners, and the matrix of the costs of legs between them.

        The points are the path's bends and 40 evenly spaced ones. To limit the work, a leg is tried only between points
        that are near in order, or both evenly spaced. Any other has an infinite cost.
        """
        from scipy.spatial import KDTree

        simplified = shapely.simplify(shapely.LineString(path), self._cell_m / 3, preserve_topology=False)
        _, bends = KDTree(path).query(shapely.get_coordinates(simplified))
        evenly_spaced = np.linspace(0, len(path) - 1, 40).astype(np.int64)
        chosen = np.unique([*bends, *evenly_spaced, 1, len(path) - 2])
        corners = path[chosen]
        count = len(chosen)
        first, second = np.triu_indices(count, 1)
        is_even = np.isin(chosen, evenly_spaced)
        is_tried = (second - first <= max(6000 // count, 4)) | (is_even[first] & is_even[second])
        first = first[is_tried]
        second = second[is_tried]
        costs = np.full((count, count), np.inf)
        costs[first, second] = self._leg_costs(corners[first], corners[second], self._costs_with_contacts)
        return corners, costs

    def _refine_corners(self, corners: Floats) -> Floats:
        """Lower a route's cost by a pattern search, which moves one corner or one leg at a time in ever smaller steps.

        Each round ranks the moves that gain, and takes as many of the best together as gains most.
        """
        inner = np.eye(len(corners))[1:-1]
        if not len(inner) or len(corners) >= _TOO_MANY_CORNERS:
            return corners
        groups = np.vstack([inner, inner[1:] + inner[:-1]])
        moves = (groups[:, None, :, None] * _COMPASS[None, :, None]).reshape(-1, *corners.shape)
        cost = self._route_costs(corners[None])[0]
        step_m = 8 * self._cell_m
        for _ in range(_MAX_REFINING_STEPS):
            self._checkpoint()
            costs = self._route_costs(corners + step_m * moves).reshape(len(groups), -1)
            best = np.arange(len(groups)) * len(_COMPASS) + costs.argmin(axis=1)
            gaining = best[np.argsort(costs.min(axis=1))][: (costs.min(axis=1) < cost * (1 - 1e-5)).sum()]
            if len(gaining):
                together = corners + step_m * moves[gaining].cumsum(axis=0)
                costs = self._route_costs(together)
                corners = together[costs.argmin()]
                cost = costs.min()
            else:
                step_m /= 2
                if step_m < self._cell_m / 10:
                    break
        return corners

    def _route_costs(self, routes: Floats) -> Floats:
        """Return the cost of each of several routes, shaped (routes, corners, 2).

        Each contact counts once, at its own position. Legs that several routes share are computed once.
        """
        lattice = self._lattice
        near = self._is_near_path
        pairs = np.concatenate([routes[:, :-1], routes[:, 1:]], axis=2)
        legs, leg = np.unique(pairs.reshape(-1, 4), axis=0, return_inverse=True)
        starts = legs[:, :2]
        ends = legs[:, 2:]
        leg = leg.reshape(pairs.shape[:2])
        nearest_m = _leg_distances(lattice.points[near], starts, ends)[leg].min(axis=1) - lattice.widths_m[near]
        contact_costs = _expected_mines(
            lattice.risks[near] * self._ship.p_within_radius((nearest_m - 0.01).clip(0))
        ).sum(axis=1)
        return self._leg_costs(starts, ends, self._background_costs)[leg].sum(axis=1) + contact_costs

    def _leg_costs(self, starts: Floats, ends: Floats, cell_costs: Floats) -> Floats:
        """Return the integral of a cost per metre along each leg, plus its penalties for coming too near to danger."""
        leg, places, lengths_m = self._sample_legs(starts, ends)
        shortfall_m = (-self._interpolate(self._spare_clearance_m, places) - 0.2 * self._cell_m).clip(0)
        cost_per_m = self._interpolate(cell_costs, places) + _PENALTY_PER_M * shortfall_m
        return np.bincount(leg, cost_per_m * lengths_m, len(starts)) + _PENALTY_PER_M * self._violations(starts, ends)

    def _sample_legs(self, starts: Floats, ends: Floats) -> tuple[Ints, Floats, Floats]:
        """Cut legs into pieces shorter than a cell. Returns each piece's leg, midpoint and length in metres."""
        lengths_m = np.hypot(*(ends - starts).T)
        counts = (lengths_m / self._lattice.steps_m.min()).astype(np.int64) + 1
        leg, rank = ranks_within(counts)
        midpoints = starts[leg] + (ends - starts)[leg] * ((rank + 0.5) / counts[leg])[:, None]
        return leg, midpoints, (lengths_m / counts)[leg]

    def _violations(self, starts: Floats, ends: Floats) -> Floats:
        """Return how far each leg enters the reach of mines, in metres, plus 1 for each and 10 for a no-go area."""
        inside_m = (self._ship.reach_m - _leg_distances(self._lattice.mines, starts, ends)).clip(0)
        inside_m = (inside_m + (inside_m > 0)).sum(axis=1)
        if self._lattice.no_go.is_empty or not len(starts):
            return inside_m
        return inside_m + 10 * shapely.intersects(
            self._lattice.no_go, shapely.linestrings(np.stack([starts, ends], axis=1))
        )


def _expected_mines(chances: Floats) -> Floats:
    """Return −ln(1 − p), which adds up over independent mines. It stays finite for a certain one."""
    return -np.log1p(-np.minimum(chances, 1 - 1e-9))


def _leg_distances(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """Return the distance from each leg to each point, shaped (legs, points)."""
    x = points[:, 0] - starts[:, 0, None]
    y = points[:, 1] - starts[:, 1, None]
    across, down = (ends - starts).T[..., None]
    along = ((x * across + y * down) / np.maximum(across**2 + down**2, 1e-12)).clip(0, 1)
    return np.hypot(x - along * across, y - along * down)
