"""The vector outputs of the route algorithms, without styles."""

from collections.abc import Sequence

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.routes.risk import RouteRisk
from ...gis.table.writer import Table, new_fields
from .risk_map import RiskMap
from .route_risk import ScoredRoutes
from .safest_route import SafestRoute

_RISK_FIELDS = {"risk": float, "at_least": int, "length_m": float, "unknown_m": float, "unsurv_m": float, "mines": int}

#: A contact is listed if it alone is more likely than this to damage the ship.
_MIN_LISTED_RISK = 1e-6


def scored_routes_table(scored: ScoredRoutes) -> Table:
    """Return the user's routes with their own fields, followed by those of their risk."""
    columns = list(zip(*map(_risk_cells, scored.risks), strict=True))
    return scored.routes.extended(new_fields(**_RISK_FIELDS), columns)


def safest_route_table(route: SafestRoute, name: str) -> Table:
    """Return one line in the map's CRS, with its name and the fields of its risk."""
    fields = new_fields(name=str, **_RISK_FIELDS)
    row = [name, *_risk_cells(route.risk)]
    return Table(fields, [row], [route.line], Qgis.WkbType.LineString, route.risk_map.grid.crs)


def route_contacts_table(
    risk_map: RiskMap, names: Sequence[str], routes: Sequence[RouteRisk], direct: RouteRisk | None = None
) -> Table:
    """Return, for each route, the live mines within reach and then the other contacts that add risk, riskiest first.

    Given `direct`, the risk of the straight line, the table also lists what the route avoids: the contacts on that
    line, and every live mine.
    """
    contacts = risk_map.contacts
    rows = []
    positions = []
    for name, route in zip(names, routes, strict=True):
        in_reach = np.isin(np.arange(len(risk_map.risks)), route.mines)
        direct_risks = (direct or route).contact_risks
        is_listed = in_reach | (np.maximum(route.contact_risks, direct_risks) > _MIN_LISTED_RISK)
        columns = [risk_map.risks, route.distances_m, route.contact_risks]
        if direct:
            is_listed |= risk_map.is_live_mine
            columns.append(direct_risks)
        order = np.lexsort((route.distances_m, -direct_risks, -route.contact_risks.round(6), ~in_reach))
        for index in order[is_listed[order]].tolist():
            numbers = [float(column[index]) for column in columns]
            rows.append([name, contacts.names[index], contacts.statuses[index].value, *numbers])
            positions.append(contacts.positions[index])
    fields = new_fields(route=str, name=str, status=str, p_remain=float, distance_m=float, risk=float)
    if direct:
        fields += new_fields(direct=float)
    points = shapely.points(np.reshape(positions, (-1, 2)))
    return Table(fields, rows, points, Qgis.WkbType.Point, contacts.crs)


def _risk_cells(route: RouteRisk) -> list[float]:
    """Return the values of `_RISK_FIELDS`."""
    return [
        route.risk,
        int(route.is_lower_bound),
        route.length_m,
        route.unknown_m,
        route.unsurveyed_m,
        len(route.mines),
    ]
