"""Scoring given routes on a remaining-mine map. The method is in `core.routes.risk`."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely

from ...core.messages import UserError
from ...core.routes.corridor import Ship
from ...core.routes.risk import RouteContacts, RouteRisk, RouteScorer, TileScore
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, ShapeSource, field_index
from .risk_map import KnownContacts, RiskMap

#: The side of a tile in pixels, unless the corridor is wider.
_TILE_SIDE = 256


@dataclass(frozen=True)
class RouteRiskRequest:
    """The inputs of 'Route risk'."""

    raster: Raster  # the band of remaining mines
    routes: ShapeSource
    ship: Ship
    contacts: KnownContacts | None


@dataclass(frozen=True)
class ScoredRoutes:
    """The routes of a layer, with a name and a risk for each."""

    risk_map: RiskMap
    routes: Shapes
    names: list[str]  # from the field "name", or else "#" and the feature's id
    risks: list[RouteRisk]


def assess_routes(request: RouteRiskRequest, progress: Progress) -> ScoredRoutes:
    """Read the routes with all their fields, and score each.

    Raises `UserError` if the map may have lost a contact, there are no routes, or one is not a line.
    """
    risk_map = RiskMap(request.raster, request.contacts)
    routes = request.routes.read(None, progress.check)
    risk_map.require_every_contact()
    if not len(routes.ids):
        raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=routes.name)
    routes.require_every_geometry()
    return score_routes(risk_map, routes, request.ship, progress)


def score_routes(risk_map: RiskMap, routes: Shapes, ship: Ship, progress: Progress) -> ScoredRoutes:
    """Score routes that have been read, in any CRS. Raises `UserError` if one is not a line."""
    names = _route_names(routes)
    count = len(names)
    risks = []
    for number, (route, name) in enumerate(zip(routes.in_crs(risk_map.ground.plane), names, strict=True)):
        if route is None or shapely.get_dimensions(route) != 1:
            raise UserError("Route '{name}' of '{layer}' is not a line.", name=name, layer=routes.name)
        risks.append(score_route(risk_map, route, ship, progress.part(number / count, (number + 1) / count)))
    return ScoredRoutes(risk_map, routes, names, risks)


def score_route(risk_map: RiskMap, route: shapely.Geometry, ship: Ship, progress: Progress) -> RouteRisk:
    """Score one route that is given in the map's plane, in metres. Only the tiles near it are read."""
    grid = risk_map.grid
    sides_m = risk_map.ground.sides_m(grid.window)
    scorer = RouteScorer(route, ship, risk_map.ground, (grid.width, grid.height), sides_m)

    def score_tile(window: Window) -> TileScore:
        return scorer.score_tile(risk_map.tile(window), risk_map.has_contacts)

    tiles = _tiles_meeting(scorer.footprint, max(_TILE_SIDE, int(ship.furthest_m / sides_m.min())))
    scores = (score for _, score in map_tiles(score_tile, tiles, progress))
    contacts = RouteContacts(risk_map.points, risk_map.risks, risk_map.is_separate, risk_map.is_live_mine)
    return scorer.total(scores, contacts)


def _tiles_meeting(shape: shapely.Geometry, side: int) -> list[Window]:
    """Return tiles of at most `side` pixels square that cover a shape, which is given in pixels."""
    if shape.is_empty:
        return []
    tiles = Window.around(*shapely.get_coordinates(shape).T).tiles(side, side)
    left, top, width, height = np.reshape(tiles, (-1, 4)).T
    shapely.prepare(shape)
    return list(compress(tiles, shapely.intersects(shape, shapely.box(left, top, left + width, top + height))))


def _route_names(routes: Shapes) -> list[str]:
    given = routes.column("name") if field_index(routes.fields, "name") is not None else [None] * len(routes.ids)
    return [as_text(name) or f"#{number}" for name, number in zip(given, routes.ids, strict=True)]
