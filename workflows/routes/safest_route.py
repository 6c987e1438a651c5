"""Finding the safest route between two points of a remaining-mine map.

`core.routes.planner` proposes a route on a simplified lattice. That route and the straight line are then checked and
scored on the map itself, as any other route would be, and the cheaper of those that pass is taken.
"""

import math
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.hunting.parameters import DEFAULT_MAX_LEGS, DEFAULT_RISK_PER_KM
from ...core.messages import Message, UserError
from ...core.routes.corridor import Ship
from ...core.routes.lattice import LatticeLayout, PooledMap
from ...core.routes.planner import RoutePlanner
from ...core.routes.risk import RouteRisk
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.vector.shapes import Shapes, ShapeSource
from .risk_map import KnownContacts, RiskMap
from .route_risk import score_route

#: The most cells of the lattice that is tried first, near the two ends, and of the finer one over the whole map.
_FIRST_LATTICE_CELLS = 400_000
_SECOND_LATTICE_CELLS = 4_000_000
#: The map is pooled in strips of about this many pixels.
_STRIP_PIXELS = 2**19

_END_NAMES = (Message("The start"), Message("The end"))


@dataclass(frozen=True)
class SafestRouteRequest:
    """The inputs of 'Safest route'."""

    raster: Raster  # the band of remaining mines
    contacts: KnownContacts | None
    ends: Floats  # (2, 2) x and y of the start and of the end, in the map's CRS
    ship: Ship
    risk_per_km: float = DEFAULT_RISK_PER_KM  # the risk that a further kilometre must save
    max_legs: int = DEFAULT_MAX_LEGS  # exceeded only if there is no other way through
    allow_unsurveyed: bool = False
    no_go: ShapeSource | None = None


@dataclass(frozen=True)
class SafestRoute:
    """The route that was found, beside the straight line."""

    risk_map: RiskMap
    line: shapely.LineString  # in the map's CRS
    risk: RouteRisk
    direct: RouteRisk  # of the straight line, whether or not that is allowed
    notes: list[Message]  # on how the no-go areas were read


class _Candidate(NamedTuple):
    """A route that has been scored on the map."""

    line: shapely.LineString  # in the map's CRS
    risk: RouteRisk
    is_allowed: bool  # whether it keeps clear of mines, no-go areas and closed water


class _Attempt(NamedTuple):
    """The extent and resolution of a lattice to plan on."""

    window: Window
    cell_m: float
    max_cells: int


def find_safest_route(request: SafestRouteRequest, progress: Progress) -> SafestRoute:
    """Find a route of a few legs with a low risk for its length.

    It keeps out of no-go areas, beyond the reach of live mines, and away from unknown water. It keeps away from
    unsurveyed water too, unless that is allowed.

    Raises `UserError` if an end breaks those rules, no route keeps them, or the map may have lost a contact.
    """
    risk_map = RiskMap(request.raster, request.contacts)
    risk_map.require_every_contact()
    no_go = request.no_go.read() if request.no_go else None
    search = _RouteSearch(risk_map, request, no_go, progress)

    straight = search.score(search.ends)
    direct = straight.risk
    passes_closed_water = direct.unknown_m or (direct.unsurveyed_m and not request.allow_unsurveyed)
    allowed = [straight] if straight.is_allowed and not passes_closed_water else []
    for attempt in search.attempts():
        corners = search.plan(attempt)
        if corners is not None:
            planned = search.score(corners)
            if planned.is_allowed:
                allowed.append(planned)
        if allowed:
            best = allowed[int(np.argmin([route.risk.cost(request.risk_per_km) for route in allowed]))]
            return SafestRoute(risk_map, best.line, best.risk, direct, no_go.notes() if no_go else [])
    raise UserError(
        "No route keeps {margin:g} m from water that is unknown or not surveyed, {reach:g} m from identified "
        "mines, and out of the no-go areas. Survey a wider lane, or allow unsurveyed water.",
        margin=request.ship.margin_m,
        reach=request.ship.reach_m,
    )


class _RouteSearch:
    """Plans and scores routes between two ends, which it checks first. Corners are in the map's columns and rows."""

    def __init__(
        self, risk_map: RiskMap, request: SafestRouteRequest, no_go: Shapes | None, progress: Progress
    ) -> None:
        grid = risk_map.grid
        self._map = risk_map
        self._request = request
        self._progress = progress
        self._sides_m = risk_map.ground.sides_m(grid.window)
        self.ends = np.column_stack(grid.to_pixels(request.ends[:, 0], request.ends[:, 1], grid.crs))
        self._no_go = self._widened_no_go(no_go) if no_go else shapely.Polygon()
        self._end_risks = [self._check_end(end, name) for end, name in zip(self.ends, _END_NAMES, strict=True)]
        start, end = risk_map.ground.to_plane(self.ends)
        if np.hypot(*(end - start)) < 0.01:
            raise UserError("The start and the end are the same point.")

    def attempts(self) -> list[_Attempt]:
        """Return the lattices to try in turn: a coarse one around the ends, then a fine one over the whole map."""
        ship = self._request.ship
        whole = self._map.grid.window
        start, end = self.ends
        margin_m = max(np.hypot(*(end - start) * self._sides_m), 30 * ship.furthest_m)
        around_ends = Window.around(self.ends[:, 0], self.ends[:, 1], margin_m / self._sides_m.min())
        return [
            _Attempt(around_ends.intersection(whole) or whole, ship.margin_m / 6, _FIRST_LATTICE_CELLS),
            _Attempt(whole, ship.margin_m / 24, _SECOND_LATTICE_CELLS),
        ]

    def score(self, corners: Floats) -> _Candidate:
        """Score a route on the map, and check that it keeps the rules."""
        grid = self._map.grid
        ship = self._request.ship
        line = shapely.LineString(np.column_stack(grid.to_map(*corners.T)))
        [in_plane] = Shapes("", grid.crs, np.array([line]), np.zeros(1)).in_crs(self._map.ground.plane)
        risk = score_route(self._map, in_plane, ship, self._progress.part(0.9, 0.9))

        # Only water that the ends themselves are too near to may be passed, and only while drawing away from them.
        allowance_m = 4 * ship.margin_m + 8 * self._sides_m.max()
        max_unknown_m = allowance_m * sum(end.unknown_m > 0 for end in self._end_risks)
        max_unsurveyed_m = allowance_m * sum(end.unsurveyed_m > 0 for end in self._end_risks)
        is_allowed = (
            risk.unknown_m <= max_unknown_m
            and (self._request.allow_unsurveyed or risk.unsurveyed_m <= max_unsurveyed_m)
            and not len(risk.mines)
            and not self._no_go.intersects(in_plane)
        )
        return _Candidate(line, risk, is_allowed)

    def plan(self, attempt: _Attempt) -> Floats | None:
        """Return the corners of a route that is planned on one lattice, or None if that has no way through."""
        risk_map = self._map
        ground = risk_map.ground
        request = self._request
        window = attempt.window
        layout = LatticeLayout.fit(window, ground.sides_m(window), attempt.cell_m, attempt.max_cells)
        window_corners = product(
            (window.column, window.column + window.width), (window.row, window.row + window.height)
        )
        ship = layout.widened_ship(request.ship, [ground.metric(Window(x, y, 0, 0)) for x, y in window_corners])
        lattice = layout.build(
            self._pool(window, layout),
            risk_map.pixels,
            risk_map.risks,
            risk_map.is_live_mine,
            ground.shape_in_pixels(self._no_go.buffer(0.05)),
            request.ship.error_m,
        )
        ends_m = layout.to_metres(self.ends)
        planner = RoutePlanner(lattice, ends_m, ship, request.risk_per_km / 1000, self._progress.check)
        corners_m = planner.plan(request.max_legs)
        if corners_m is None:
            return None
        return np.vstack([self.ends[0], layout.to_pixels(corners_m[1:-1]), self.ends[1]])

    def _pool(self, window: Window, layout: LatticeLayout) -> PooledMap:
        """Read a window of the map in strips, and pool its pixels into the layout's blocks."""
        risk_map = self._map
        across, down = layout.pixels_per_block.tolist()
        blocks = Window(0, 0, math.ceil(window.width / across), math.ceil(window.height / down))

        def pool_strip(strip: Window) -> PooledMap:
            corner = (window.column + strip.column * across, window.row + strip.row * down)
            pixels = Window(*corner, strip.width * across, strip.height * down)
            risks = risk_map.background_risk(pixels)
            p_dc = risk_map.achieved_p_dc(pixels)
            closed = np.isnan(risks)
            if not self._request.allow_unsurveyed:
                closed |= risk_map.unsurveyed(pixels, p_dc)
            return layout.pool_tile(risks, p_dc, closed, corner)

        mines = np.empty(blocks.shape, np.float32)
        closed = np.empty(blocks.shape, bool)
        peak_pixels = []
        peak_risks = []
        strips = blocks.tiles(blocks.width, max(_STRIP_PIXELS // (blocks.width * across * down), 1))
        for strip, pooled in map_tiles(pool_strip, strips, self._progress.part(0, 0.45)):
            mines[strip.within(blocks)] = pooled.mines
            closed[strip.within(blocks)] = pooled.closed
            peak_pixels.append(pooled.peak_pixels)
            peak_risks.append(pooled.peak_risks)
        return PooledMap(mines, closed, np.vstack(peak_pixels), np.concatenate(peak_risks))

    def _widened_no_go(self, areas: Shapes) -> shapely.Geometry:
        """Return the union of the no-go areas in the map's plane, widened by twice the position error."""
        ground = self._map.ground
        areas.require_every_geometry()
        no_go = shapely.union_all(shapely.buffer(areas.in_crs(ground.plane), 2 * self._request.ship.error_m + 0.01))
        if not no_go.is_empty and not no_go.intersects(shapely.transform(self._map.grid.frame(), ground.to_plane)):
            raise UserError(
                "All the no-go areas of '{layer}' lie off the map. Check their CRS ({crs}), or leave them out.",
                layer=areas.name,
                crs=areas.crs.label,
            )
        return no_go

    def _check_end(self, pixel: Floats, name: Message) -> RouteRisk:
        """Raise `UserError` if no route may start or end here. Otherwise return the risk of a ship that lies here."""
        risk_map = self._map
        window = Window.of_pixel(*pixel)
        if np.isnan(risk_map.background_risk(window)).all():
            raise UserError("{end} lies off the map, or where it has no value. Check its position and CRS.", end=name)
        if risk_map.unsurveyed(window, risk_map.achieved_p_dc(window)).all() and not self._request.allow_unsurveyed:
            raise UserError(
                "{end} lies in water that has not been surveyed. Move it, or allow unsurveyed water.", end=name
            )
        [point] = risk_map.ground.to_plane(pixel[None])
        if self._no_go.intersects(shapely.Point(point)):
            raise UserError("{end} lies in a no-go area, or within twice the position error of one.", end=name)
        shortest_route = shapely.LineString([point, point + 1e-4])
        risk = score_route(risk_map, shortest_route, self._request.ship, self._progress.part(0, 0))
        if len(risk.mines):
            mine = risk_map.contacts.names[risk.mines[0]]
            raise UserError("{end} lies within reach of the mine '{mine}'.", end=name, mine=mine)
        return risk
