"""A route of a few straight legs that weighs risk against length.

A least-cost path on a lattice picks which way to pass each danger. Dynamic programming cuts it to a few legs, whose
corners are then moved to where the route costs least. A cost is a number of mines expected in the corridor.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..convolution import convolved
from ..coverage import Footprint
from ..geometry import ranks_within
from .corridor import TAIL, Ship

_MOVES = ((0, 1), (1, 0), (1, 1), (1, -1), (1, 2), (2, 1), (1, -2), (2, -1))
_COMPASS = np.column_stack([np.cos(np.arange(8) * np.pi / 4), np.sin(np.arange(8) * np.pi / 4)])
#: The cost of each metre that a route comes too close to closed water or a mine. It outweighs any risk.
_TRESPASS = 1e4
#: A further leg must save this share of the cost.
_WORTH_A_LEG = 0.002
#: From an end that is itself near closed water, the route must draw away by this much for each metre.
_DRAWING_AWAY = 0.4


@dataclass(frozen=True)
class Chart:
    """The water on a lattice. Positions are metres from its corner, along its columns and rows."""

    steps_m: Floats
    density: Floats  # of mines on the seabed, per m²
    closed: Bools  # cells that the corridor must keep out of
    points: Floats  # contacts
    risks: Floats
    widths_m: Floats  # how much nearer each may be: one that is known only by its pixel counts once that is touched
    mines: Floats  # positions to keep out of the reach of
    no_go: shapely.Geometry  # which the route itself must keep out of


class Planner:
    def __init__(
        self, chart: Chart, ends: Floats, ship: Ship, cost_per_m: float, checkpoint: Callable[[], None]
    ) -> None:
        from scipy.ndimage import distance_transform_edt

        self._chart = chart
        self._ends = ends
        self._ship = ship
        self._checkpoint = checkpoint
        self._cell_m = float(chart.steps_m.max())
        self._cost_per_m = cost_per_m + 1e-15
        gaps_m = distance_transform_edt(np.pad(~chart.closed, 1), chart.steps_m[::-1])[1:-1, 1:-1]
        clearances_m = (gaps_m - 0.75 * float(np.hypot(*chart.steps_m))).astype(np.float32)
        x, y = (
            (np.arange(size) + 0.5) * step for size, step in zip(chart.closed.shape[::-1], chart.steps_m, strict=True)
        )
        needed_m = np.full(chart.closed.shape, ship.margin_m, np.float32)
        for end, own_m in zip(ends, self._at(clearances_m, ends), strict=True):
            if own_m < ship.margin_m:
                away_m = (np.hypot(x - end[0], y[:, None] - end[1]) - 2 * self._cell_m).clip(0)
                np.minimum(needed_m, own_m - 0.3 * self._cell_m + _DRAWING_AWAY * away_m, out=needed_m)
        self._spare_m = clearances_m - needed_m
        self._seabed = self._spread(chart.density) + np.float32(self._cost_per_m)
        shapely.prepare(chart.no_go)

    def routes(self, most_legs: int) -> list[Floats]:
        """The corners of a good route, if the lattice has a way through. It has more legs only if it must."""
        path = self._least_cost_path()
        if path is None:
            return []
        reach_m = self._ship.furthest_m + 30 * self._cell_m
        line = shapely.LineString(path)
        shapely.prepare(line)
        near = shapely.dwithin(line, shapely.points(self._chart.points), max(reach_m, line.length / 10))
        self._near = near
        corners = self._polished(self._few_legs(path, most_legs))
        while len(corners) > 2:
            fewer = np.array([np.delete(corners, corner, axis=0) for corner in range(1, len(corners) - 1)])
            costs = self._costs(fewer)
            if costs.min() > self._costs(corners[None])[0] * (1 + _WORTH_A_LEG):
                break
            corners = fewer[costs.argmin()]
        return [corners]

    def _at(self, field: Floats, points: Floats) -> Floats:
        from scipy.ndimage import map_coordinates

        return map_coordinates(field, (points / self._chart.steps_m - 0.5).T[::-1], order=1, mode="nearest")

    def _spread(self, density: Floats) -> Floats:
        """The cost per metre. Along any straight line it adds up to the mines in the corridor."""
        return convolved(density.astype(float), self._kernel, same=True).clip(0).astype(np.float32)

    @cached_property
    def _kernel(self) -> Floats:
        """1 / (π √(R² − r²)) gives 1 along every chord of the circle. It is what an even sphere casts on a plane."""
        from scipy.ndimage import gaussian_filter

        ship = self._ship
        steps = self._chart.steps_m
        radii = ship.radius_m * np.sqrt(1 - ((np.arange(200) + 0.5) / 200) ** 2)
        ring = np.outer(radii, np.exp(2j * np.pi * (np.arange(360) + 0.5) / 360)).ravel()
        half = np.ceil(ship.furthest_m / steps).astype(np.int64) + 1
        edges = [(np.arange(-size, size + 2) - 0.5) * step for size, step in zip(half, steps, strict=True)]
        kernel = np.histogram2d(ring.imag, ring.real, edges[::-1])[0] * (2 * ship.radius_m / len(ring))
        return gaussian_filter(kernel, ship.error_m / steps[::-1], mode="constant", truncate=TAIL)

    @cached_property
    def _with_contacts(self) -> Floats:
        chart = self._chart
        cells = np.floor(chart.points / chart.steps_m).astype(np.int64)
        held = ((cells >= 0) & (cells < chart.closed.shape[::-1])).all(axis=1)
        density = np.zeros(chart.closed.shape)
        np.add.at(density, tuple(cells[held].T[::-1]), _hazard(chart.risks[held]) / chart.steps_m.prod())
        return self._seabed + self._spread(density) if held.any() else self._seabed

    def _least_cost_path(self) -> Floats | None:
        from scipy.sparse import csgraph, csr_matrix

        chart = self._chart
        (height, width) = self._chart.closed.shape
        discs = shapely.buffer(shapely.points(chart.mines), self._ship.reach_m * 1.01)
        barred = shapely.intersection(
            shapely.transform(np.append(discs, chart.no_go), lambda at: at / chart.steps_m),
            shapely.box(-2, -2, width + 2, height + 2),
        )
        free = (self._spare_m >= 0) & ~chart.closed & ~Footprint(barred).touched(0, 0, width, height)
        if not free.any():
            return None
        numbers = np.full((height + 4, width + 4), -1, np.int32)
        rows, columns = (index.astype(np.int32) for index in np.nonzero(free))
        numbers[rows + 2, columns + 2] = np.arange(len(rows))
        costs = self._with_contacts[free]
        flat = numbers.ravel()
        own = (rows + 2) * (width + 4) + columns + 2
        targets = np.empty((len(rows), len(_MOVES)), np.int32)
        weights = np.empty((len(rows), len(_MOVES)))
        for move, (down, across) in enumerate(_MOVES):
            self._checkpoint()
            offset = down * (width + 4) + across
            beside = down // 2 * (width + 4) + int(across / 2) if 2 in (down, abs(across)) else down * (width + 4)
            # A move also needs the two cells that it passes between.
            open_way = (flat[own + offset] >= 0) & (flat[own + beside] >= 0) & (flat[own + offset - beside] >= 0)
            targets[:, move] = np.where(open_way, flat[own + offset], np.arange(len(rows)))
            weights[:, move] = (costs + costs[targets[:, move]]) * (np.hypot(*chart.steps_m * [across, down]) / 2)
        starts = np.arange(0, targets.size + 1, len(_MOVES), dtype=np.int32)
        graph = csr_matrix((weights.ravel(), targets.ravel(), starts), (len(rows),) * 2)
        centres = (np.column_stack([columns, rows]) + 0.5) * chart.steps_m
        first, last = (self._entry(centres, end) for end in self._ends)
        if first is None or last is None:
            return None
        totals, before = csgraph.dijkstra(graph, False, first, True)
        if np.isinf(totals[last]):
            return None
        nodes = [last]
        while nodes[-1] != first:
            nodes.append(before[nodes[-1]])
        return np.vstack([self._ends[0], centres[nodes[::-1]], self._ends[1]])

    def _entry(self, centres: Floats, end: Floats) -> int | None:
        """The nearest free cell that is on the same side of every barrier."""
        near = np.flatnonzero(np.abs(centres - end).max(axis=1) < 4 * self._cell_m)
        near = near[np.argsort(np.hypot(*(centres[near] - end).T), kind="stable")]
        clear = near[self._trespass(np.tile(end, (len(near), 1)), centres[near]) == 0]
        return int(clear[0]) if len(clear) else None

    def _few_legs(self, path: Floats, most_legs: int) -> Floats:
        from scipy.spatial import KDTree

        bends = shapely.get_coordinates(
            shapely.simplify(shapely.LineString(path), self._cell_m / 3, preserve_topology=False)
        )
        even = np.linspace(0, len(path) - 1, 40).astype(np.int64)
        chosen = np.unique([*KDTree(path).query(bends)[1], *even, 1, len(path) - 2])
        corners = path[chosen]
        count = len(chosen)
        first, second = np.triu_indices(count, 1)
        some = np.isin(chosen, even)
        tried = (second - first <= max(6000 // count, 4)) | (some[first] & some[second])
        first = first[tried]
        second = second[tried]
        legs = np.full((count, count), np.inf)
        legs[first, second] = self._leg_costs(corners[first], corners[second], self._with_contacts)
        best = np.where(np.arange(count) == 0, 0, np.inf)
        trail = []
        totals = []
        for _ in range(count - 1):
            through = best[:, None] + legs
            trail.append(through.argmin(axis=0))
            best = through.min(axis=0)
            totals.append(best[-1])
            if len(totals) >= most_legs and min(totals) < _TRESPASS * 1e-3:
                break
        route = [count - 1]
        for step in trail[int(np.argmin(totals * (1 + _WORTH_A_LEG / 2 * np.arange(len(totals))))) :: -1]:
            route.append(step[route[-1]])
        return corners[route[::-1]]

    def _polished(self, corners: Floats) -> Floats:
        """Move one corner, or one leg, at a time, in ever smaller steps."""
        inner = np.eye(len(corners))[1:-1]
        if not len(inner):
            return corners
        groups = np.vstack([inner, inner[1:] + inner[:-1]])
        moves = (groups[:, None, :, None] * _COMPASS[None, :, None]).reshape(-1, *corners.shape)
        cost = self._costs(corners[None])[0]
        step_m = 8 * self._cell_m
        for _ in range(60 if len(corners) < 16 else 0):
            self._checkpoint()
            costs = self._costs(corners + step_m * moves).reshape(len(groups), -1)
            best = np.arange(len(groups)) * len(_COMPASS) + costs.argmin(axis=1)
            gaining = best[np.argsort(costs.min(axis=1))][: (costs.min(axis=1) < cost * (1 - 1e-5)).sum()]
            if len(gaining):
                together = corners + step_m * moves[gaining].cumsum(axis=0)
                costs = self._costs(together)
                corners = together[costs.argmin()]
                cost = costs.min()
            elif (step_m := step_m / 2) < self._cell_m / 10:
                break
        return corners

    def _costs(self, routes: Floats) -> Floats:
        """Each contact counts once, at its own position. Legs that several routes share are worked out once."""
        chart = self._chart
        near = self._near
        pairs = np.concatenate([routes[:, :-1], routes[:, 1:]], axis=2)
        legs, leg = np.unique(pairs.reshape(-1, 4), axis=0, return_inverse=True)
        starts = legs[:, :2]
        ends = legs[:, 2:]
        leg = leg.reshape(pairs.shape[:2])
        nearest_m = _distances(chart.points[near], starts, ends)[leg].min(axis=1) - chart.widths_m[near]
        passed = _hazard(chart.risks[near] * self._ship.passing((nearest_m - 0.01).clip(0))).sum(axis=1)
        return self._leg_costs(starts, ends, self._seabed)[leg].sum(axis=1) + passed

    def _leg_costs(self, starts: Floats, ends: Floats, field: Floats) -> Floats:
        leg, places, lengths_m = self._along(starts, ends)
        wet = self._at(field, places) + _TRESPASS * (-self._at(self._spare_m, places) - 0.2 * self._cell_m).clip(0)
        return np.bincount(leg, wet * lengths_m, len(starts)) + _TRESPASS * self._trespass(starts, ends)

    def _along(self, starts: Floats, ends: Floats) -> tuple[Ints, Floats, Floats]:
        lengths_m = np.hypot(*(ends - starts).T)
        counts = (lengths_m / self._chart.steps_m.min()).astype(np.int64) + 1
        leg, rank = ranks_within(counts)
        return (
            leg,
            starts[leg] + (ends - starts)[leg] * ((rank + 0.5) / counts[leg])[:, None],
            (lengths_m / counts)[leg],
        )

    def _trespass(self, starts: Floats, ends: Floats) -> Floats:
        """How far each leg comes into the reach of mines, and 10 more if it enters a no-go area."""
        inside_m = (self._ship.reach_m - _distances(self._chart.mines, starts, ends)).clip(0)
        inside_m = (inside_m + (inside_m > 0)).sum(axis=1)
        if self._chart.no_go.is_empty or not len(starts):
            return inside_m
        return inside_m + 10 * shapely.intersects(
            self._chart.no_go, shapely.linestrings(np.stack([starts, ends], axis=1))
        )


def _hazard(chances: Floats) -> Floats:
    return -np.log1p(-np.minimum(chances, 1 - 1e-9))


def _distances(points: Floats, starts: Floats, ends: Floats) -> Floats:
    """From each leg (rows) to each point (columns)."""
    x, y = (points[:, axis] - starts[:, axis, None] for axis in (0, 1))
    across, down = (ends - starts).T[..., None]
    along = ((x * across + y * down) / np.maximum(across**2 + down**2, 1e-12)).clip(0, 1)
    return np.hypot(x - along * across, y - along * down)
