"""Routes scored, and the tables and warnings about them."""

from collections.abc import Sequence

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.messages import Message, UserError
from ...core.routes.corridor import Ship
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, field_index
from ...workflows.routes.risk_map import RiskMap
from ...workflows.routes.route_risk import RouteRisk, route_risk
from ..hunting.styles import style_contacts
from ..numbers import percent

ROUTE_FIELDS = {"risk": float, "at_least": int, "length_m": float, "unknown_m": float, "unsurv_m": float, "mines": int}

#: A contact is listed if it alone is this likely to damage the ship.
_WORTH_LISTING = 1e-6


def score_routes(water: RiskMap, routes: Shapes, ship: Ship, progress: Progress) -> list[RouteRisk]:
    scored = []
    for number, (route, name) in enumerate(zip(routes.in_crs(water.ground.plane), route_names(routes), strict=True)):
        if route is None or shapely.get_dimensions(route) != 1:
            raise UserError("Route '{name}' of '{layer}' is not a line.", name=name, layer=routes.name)
        count = len(routes.ids)
        scored.append(route_risk(water, route, ship, progress.part(number / count, (number + 1) / count)))
    return scored


def route_names(routes: Shapes) -> list[str]:
    given = routes.column("name") if field_index(routes.fields, "name") is not None else [None] * len(routes.ids)
    return [as_text(name) or f"#{number}" for name, number in zip(given, routes.ids, strict=True)]


def route_cells(route: RouteRisk) -> list[float]:
    """The values of `ROUTE_FIELDS`."""
    return [route.risk, int(route.at_least), route.length_m, route.unknown_m, route.unsurveyed_m, len(route.mines)]


def risk_in_words(route: RouteRisk) -> str:
    return ("≥ " if route.at_least else "") + percent(route.risk)


def route_warnings(water: RiskMap, name: str, route: RouteRisk) -> list[Message]:
    found = []
    if len(route.mines):
        mines = ", ".join(water.contacts.names[index] for index in route.mines)
        found.append(
            Message("Route '{name}' passes within reach of identified mines: {mines}.", name=name, mines=mines)
        )
    if route.unknown_m:
        found.append(
            Message(
                "Along {length:,.0f} m, route '{name}' passes water that the map does not cover. Its risk is at least "
                "{risk}, and may be far higher.",
                name=name,
                length=route.unknown_m,
                risk=percent(route.risk),
            )
        )
    if water.p_dc is None:
        found.append(
            Message(
                "'{layer}' does not tell which water was surveyed, so all that has a value counts as surveyed.",
                layer=water.raster.name,
            )
        )
    if route.unsurveyed_m:
        found.append(
            Message(
                "Along {length:,.0f} m, route '{name}' passes water that has not been surveyed. That may even be land.",
                name=name,
                length=route.unsurveyed_m,
            )
        )
    return found


def contacts_on_routes(
    water: RiskMap, names: Sequence[str], routes: Sequence[RouteRisk], direct: RouteRisk | None = None
) -> Table:
    """For each route, the mines within reach and then the other contacts that add to its risk, the riskiest first.

    With `direct`, the straight line, it also lists what the route avoids: the contacts on that line, and every mine.
    """
    rows = []
    positions = []
    contacts = water.contacts
    for name, route in zip(names, routes, strict=True):
        in_reach = np.isin(np.arange(len(water.risks)), route.mines)
        avoided = (direct or route).contact_risks
        listed = in_reach | (np.maximum(route.contact_risks, avoided) > _WORTH_LISTING) | (water.live & bool(direct))
        order = np.lexsort((route.distances_m, -avoided, -route.contact_risks.round(6), ~in_reach))
        for index in order[listed[order]].tolist():
            figures = [water.risks, route.distances_m, route.contact_risks, *([avoided] if direct else [])]
            rows.append(
                [
                    name,
                    contacts.names[index],
                    contacts.statuses[index].value,
                    *(float(column[index]) for column in figures),
                ]
            )
            positions.append(contacts.positions[index])
    numbers = dict.fromkeys(["p_remain", "distance_m", "risk", *(["direct"] if direct else [])], float)
    fields = new_fields(route=str, name=str, status=str, **numbers)
    points = shapely.points(np.reshape(positions, (-1, 2)))
    return Table(fields, rows, points, Qgis.WkbType.Point, contacts.crs, style_contacts)
