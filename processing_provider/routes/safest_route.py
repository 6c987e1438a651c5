"""minerisk:safestroute"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
from qgis.core import Qgis, QgsProcessingParameterBoolean, QgsProcessingParameterPoint

from ...core.hunting.parameters import MOST_LEGS, RISK_PER_KM
from ...core.messages import Message, mark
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
            number("RISK_PER_KM", tr("Risk that is worth a further km"), RISK_PER_KM, 0, 1),
            tr(
                "A detour is taken if each added kilometre saves at least this much risk. Raise it for a shorter route."
            ),
            True,
        )
        self.add(
            integer("MAX_LEGS", tr("Most legs"), MOST_LEGS, 1, 50),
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
        from ...workflows.routes.safest_route import Passage

        self._raster = route_inputs.read_map(inputs)
        self._contacts = route_inputs.read_known_contacts(inputs)
        ends = np.array([inputs.point(name, self._raster.grid.crs) for name in ("START", "END")])
        self._passage = Passage(
            ends,
            route_inputs.read_ship(inputs),
            inputs.number("RISK_PER_KM"),
            inputs.integer("MAX_LEGS"),
            inputs.flag("ALLOW_UNSURVEYED"),
        )
        self._no_go = inputs.shapes("NO_GO")

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...gis.table.writer import Table, new_fields
        from ...presentation.routes import route_tables as tables
        from ...presentation.routes.styles import style_routes
        from ...workflows.routes.risk_map import RiskMap
        from ...workflows.routes.safest_route import safest_route

        water = RiskMap(self._raster, self._contacts)
        name = tr("Safest route")
        water.require_every_contact()
        passage = replace(self._passage, no_go=self._no_go.read() if self._no_go else None)
        line, route, direct = safest_route(water, passage, progress)
        fields = new_fields(name=str, **tables.ROUTE_FIELDS)
        row = [name, *tables.route_cells(route)]
        outputs.add_table("OUTPUT", Table(fields, [row], [line], Qgis.WkbType.LineString, water.grid.crs, style_routes))
        outputs.add_table("OUTPUT_CONTACTS", tables.contacts_on_routes(water, [name], [route], direct))
        summary = Message(
            "Legs: {legs}. Length: {length:,.0f} m. Risk: {risk}, against {direct} for the straight line.",
            legs=len(line.coords) - 1,
            length=route.length_m,
            risk=tables.risk_in_words(route),
            direct=tables.risk_in_words(direct),
        )
        progress.log(
            tables.route_warnings(water, name, route), [summary, *(passage.no_go.notes() if passage.no_go else [])]
        )
        return {
            "RISK": route.risk,
            "DIRECT_RISK": direct.risk,
            "LENGTH": route.length_m,
            "UNKNOWN_LENGTH": route.unknown_m,
        }
