"""The algorithm 'Route risk' (minerisk:routerisk)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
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
        from ...workflows.routes.route_risk import RouteRiskRequest

        self._request = RouteRiskRequest(
            raster=route_inputs.read_map(inputs),
            routes=inputs.required("ROUTES", inputs.shapes("ROUTES")),
            ship=route_inputs.read_ship(inputs),
            contacts=route_inputs.read_known_contacts(inputs),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.styles import style_contacts
        from ...presentation.routes.styles import style_routes
        from ...presentation.routes.summaries import route_summary, route_warnings
        from ...workflows.routes.route_risk import assess_routes
        from ...workflows.routes.tables import route_contacts_table, scored_routes_table

        scored = assess_routes(self._request, progress)
        outputs.add_table("OUTPUT", scored_routes_table(scored).with_style(style_routes))
        if outputs.wanted("OUTPUT_CONTACTS"):
            contacts = route_contacts_table(scored.risk_map, scored.names, scored.risks)
            outputs.add_table("OUTPUT_CONTACTS", contacts.with_style(style_contacts))
        for name, route in zip(scored.names, scored.risks, strict=True):
            progress.log(route_warnings(scored.risk_map, name, route), [route_summary(name, route)])
        return {
            "RISK": max(route.risk for route in scored.risks),
            "UNKNOWN_LENGTH": sum(route.unknown_m for route in scored.risks),
        }
