"""minerisk:routerisk"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...core.messages import Message, UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, lines, sink
from . import route_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class RouteRisk(Algorithm):
    ID = "routerisk"
    TITLE = mark("Route risk")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Gives each route the chance that a remaining mine lies within the damage radius.")
    TAGS = mark("route,transit,channel,Q-route,risk,ship")
    HELP = (
        mark(
            "Each pixel counts by the share of it in the route's corridor, softened by the position error, and counts "
            "once however often it is passed. Without the contacts, a pixel with a chance above 1% counts whole if the "
            "corridor touches it."
        ),
        mark(
            "Water that the map does not cover, or that was not surveyed, is unknown, not safe. A route that comes "
            "near it gets only a lower bound, marked in the field 'at_least'."
        ),
    )

    def declare(self) -> None:
        route_inputs.declare_map(self)
        self.add(lines("ROUTES", tr("Routes")), tr("A line for each route."))
        route_inputs.declare_ship(self)
        self.add(
            sink("OUTPUT", tr("Routes with their risk"), Source.VectorLine),
            tr(
                "With the risk, the lengths beside unknown and unsurveyed water, and the identified mines within reach."
            ),
        )
        route_inputs.declare_contacts_output(self)
        self.add_numbers(RISK=tr("Highest risk of a route"), UNKNOWN_LENGTH=tr("Length beside unknown water, m"))

    def read(self, inputs: Inputs) -> None:
        self._raster = route_inputs.read_map(inputs)
        self._routes = inputs.required("ROUTES", inputs.shapes("ROUTES"))
        self._ship = route_inputs.read_ship(inputs)
        self._contacts = route_inputs.read_known_contacts(inputs)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...gis.table.writer import new_fields
        from ...presentation.routes import route_tables as tables
        from ...presentation.routes.styles import style_routes
        from ...workflows.routes.risk_map import RiskMap

        water = RiskMap(self._raster, self._contacts)
        routes = self._routes.read(None, progress.check)
        water.require_every_contact()
        if not len(routes.ids):
            raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=routes.name)
        routes.require_every_geometry()
        names = tables.route_names(routes)
        scored = tables.score_routes(water, routes, self._ship, progress)
        table = routes.extended(
            new_fields(**tables.ROUTE_FIELDS), list(zip(*map(tables.route_cells, scored), strict=True))
        )
        outputs.add_table("OUTPUT", replace(table, style=style_routes))
        if outputs.wanted("OUTPUT_CONTACTS"):
            outputs.add_table("OUTPUT_CONTACTS", tables.contacts_on_routes(water, names, scored))
        for name, route in zip(names, scored, strict=True):
            line = Message("Route '{name}': risk {risk}.", name=name, risk=tables.risk_in_words(route))
            progress.log(tables.route_warnings(water, name, route), [line])
        return {"RISK": max(route.risk for route in scored), "UNKNOWN_LENGTH": sum(route.unknown_m for route in scored)}
