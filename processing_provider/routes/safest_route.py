"""The algorithm 'Safest route' (minerisk:safestroute)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import QgsProcessingParameterBoolean, QgsProcessingParameterPoint

from ...core.hunting.parameters import DEFAULT_MAX_LEGS, DEFAULT_RISK_PER_KM
from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, integer, number, shapes, sink
from . import route_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class SafestRoute(Algorithm):
    ID = "safestroute"
    TITLE = mark("Safest route")
    GROUP = groups.START
    SUMMARY = mark("Finds a route of a few straight legs with the least risk for its length.")
    TAGS = mark("route,transit,least cost,Q-route,waypoints,ship")
    HELP = (
        mark(
            "The route keeps out of no-go areas, away from unknown and unsurveyed water, and beyond the reach of "
            "identified mines: the damage radius plus three position errors. It is scored as 'Route risk' would score "
            "it."
        ),
        mark(
            "It knows nothing of depth, traffic or turning circles. Give shoals as no-go areas, and check it on the "
            "chart."
        ),
    )

    def declare(self) -> None:
        route_inputs.declare_map(self)
        where = tr("A point on the map. Without a CRS of its own, it is in that of the raster.")
        self.add(QgsProcessingParameterPoint("START", tr("Start")), where)
        self.add(QgsProcessingParameterPoint("END", tr("End")), where)
        route_inputs.declare_ship(self)
        self.add(
            shapes("NO_GO", tr("No-go areas"), True), tr("The route keeps twice the position error away from them.")
        )
        self.add(
            QgsProcessingParameterBoolean("ALLOW_UNSURVEYED", tr("Allow unsurveyed water"), False),
            tr("It counts at the map's risk for it, but may even be land."),
        )
        self.add(
            number("RISK_PER_KM", tr("Risk that is worth a further km"), DEFAULT_RISK_PER_KM, 0, 1),
            tr(
                "A detour is taken if each added kilometre saves at least this much risk. Raise it for a shorter route."
            ),
            True,
        )
        self.add(
            integer("MAX_LEGS", tr("Most legs"), DEFAULT_MAX_LEGS, 1, 50),
            tr("The route has more only if there is no other way through."),
            True,
        )
        self.add(
            sink("OUTPUT", tr("Safest route"), Source.VectorLine),
            tr("One line, with the fields of 'Route risk'. Save it as GPX for a plotter."),
        )
        route_inputs.declare_contacts_output(self)
        self.add_numbers(
            RISK=tr("Risk of the route"),
            DIRECT_RISK=tr("Risk of the straight line"),
            LENGTH=tr("Length, m"),
            UNKNOWN_LENGTH=tr("Length beside unknown water, m"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.routes.safest_route import SafestRouteRequest

        raster = route_inputs.read_map(inputs)
        self._request = SafestRouteRequest(
            raster=raster,
            contacts=route_inputs.read_known_contacts(inputs),
            ends=np.array([inputs.point(name, raster.grid.crs) for name in ("START", "END")]),
            ship=route_inputs.read_ship(inputs),
            risk_per_km=inputs.number("RISK_PER_KM"),
            max_legs=inputs.integer("MAX_LEGS"),
            allow_unsurveyed=inputs.flag("ALLOW_UNSURVEYED"),
            no_go=inputs.shapes("NO_GO"),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.styles import style_contacts
        from ...presentation.routes.styles import style_routes
        from ...presentation.routes.summaries import route_warnings, safest_route_summary
        from ...workflows.routes.safest_route import find_safest_route
        from ...workflows.routes.tables import route_contacts_table, safest_route_table

        route = find_safest_route(self._request, progress)
        name = tr("Safest route")
        outputs.add_table("OUTPUT", safest_route_table(route, name).with_style(style_routes))
        if outputs.wanted("OUTPUT_CONTACTS"):
            contacts = route_contacts_table(route.risk_map, [name], [route.risk], route.direct)
            outputs.add_table("OUTPUT_CONTACTS", contacts.with_style(style_contacts))
        progress.log(route_warnings(route.risk_map, name, route.risk), [safest_route_summary(route), *route.notes])
        return {
            "RISK": route.risk.risk,
            "DIRECT_RISK": route.direct.risk,
            "LENGTH": route.risk.length_m,
            "UNKNOWN_LENGTH": route.risk.unknown_m,
        }
