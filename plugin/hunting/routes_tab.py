"""Routes, drawn or chosen, with a risk that follows the evidence."""

from pathlib import Path

import numpy as np
from qgis.core import Qgis, QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtWidgets import QWidget

from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.table.writer import Table, new_fields, save_table
from ...gis.translation import tr, translate_message
from ...presentation.layer_order import bring_into_view
from ...presentation.routes.styles import style_drawn_routes
from ...presentation.routes.summaries import format_risk, riskiest_contacts_notes, route_warnings
from ...processing_provider.routes.route_inputs import read_ship
from ...workflows.hunting import editing
from ...workflows.hunting.remaining import HuntResult
from ...workflows.routes.risk_map import KnownContacts, RiskMap
from ...workflows.routes.route_risk import ScoredRoutes, score_routes
from ...workflows.routes.safest_route import (
    SafestRoute,
    SafestRouteRequest,
    find_safest_route,
)
from ..form import Form
from ..panel import Panel
from ..widgets import Column, Notice, RowsView, button, row, stack
from ..work import inputs_of, single_shot_timer
from .line_tool import LineTool


class RoutesTab(QWidget):
    """Scores the routes of a line layer whenever they or the map change, and adds drawn or planned ones to it."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._worker = panel.new_worker()
        self._map: tuple[HuntResult, Path] | None = None
        self._details: list[str] = []  # the warnings and notes of each row
        self._features: list[int] = []  # the feature id of each row
        self._feature_to_select: int | None = None  # the route to select once the routes are scored
        self._score_timer = single_shot_timer(self, self._score)
        short_labels = {
            "ROUTES": tr("Routes"),
            "DAMAGE_RADIUS": tr("Damage radius, m"),
            "POSITION_ERROR": tr("Position error, m"),
        }
        self.form = Form("Route", "routerisk", short_labels, left_out=("INPUT", "CONTACTS"), whole=("ROUTES",))
        self.form.restore(panel.state.get("routes", {}))
        self.form.changed.connect(lambda: panel.keep(routes=self.form.values()))
        for signal in (self.form.changed, self.form.edited):
            signal.connect(self._outdate)
        self._table = RowsView("Routes")
        self._notice = Notice("RouteNotes")
        self._table.selectionModel().selectionChanged.connect(self._show_chosen_route)
        draw = button(tr("Draw"), "DrawRoute", "mActionCaptureLine")
        tool = LineTool(panel.canvas)
        draw.setToolTip(tr("Click for each waypoint, and right-click to end the route."))
        tool.drawn.connect(self._drawn)
        panel.attach_tool(tool, draw)
        self._safest = button(tr("Safest route"), "SafestRoute", "mActionStart", self._find_safest)
        self._safest.setToolTip(
            tr("Add the safest route between the ends of the chosen one. It knows nothing of depth.")
        )
        stack(self, self.form, self._table, self._notice, row(draw, self._safest))
        self.layout().setStretchFactor(self._table, 1)
        self._show_chosen_route()

    @property
    def _layer(self) -> QgsVectorLayer:
        return self.form.layer("ROUTES")

    def stop(self) -> None:
        self._score_timer.stop()
        self.form.stop()

    def present(self, hunt: HuntResult | None = None, path: Path | None = None) -> None:
        """Score the routes on a hunt's current map. With no arguments, blank the scores while there is no such map."""
        self._map = (hunt, path) if hunt and path else None
        self._outdate()

    def _open_map(self) -> tuple[Raster, KnownContacts | None] | None:
        """Return the current map with its contacts, or None while there is none."""
        if self._map is None:
            return None
        hunt, path = self._map
        return Raster.open(str(path), path.name), KnownContacts.of(hunt)

    def _outdate(self) -> None:
        self._worker.drop()
        for figure in (1, 3):  # the risk and the live mines
            self._table.blank_column(figure)
        self._details = []
        self._show_chosen_route()
        self._score_timer.start(0)  # a save sends its signals before QGIS has finished with the file

    def _score(self) -> None:
        if not self._layer:
            self._table.fill([], [])
            return
        with self._panel.reporting():
            self.form.require_layers()
            inputs = inputs_of("routerisk", self.form.values())
            source = inputs.required("ROUTES", inputs.shapes("ROUTES"))
            ship = read_ship(inputs)
            opened = self._open_map()
            if opened is None:
                return
            risk_map = RiskMap(*opened)

            def work(progress: Progress) -> ScoredRoutes:
                return score_routes(risk_map, source.read(["name"], progress.check), ship, progress)

            self._worker.start(work, self._show_scores)

    def _show_scores(self, scored: ScoredRoutes) -> None:
        """Fill the table. It selects the route that was just added, or else the one chosen before, or the last."""
        wanted = self._feature_to_select
        line = self._table.chosen()
        if wanted is None and line is not None:
            wanted = self._features[line]
        self._features = scored.routes.ids.tolist()
        self._details = []
        self._feature_to_select = None
        rows = []
        for name, route in zip(scored.names, scored.risks, strict=True):
            messages = route_warnings(scored.risk_map, name, route) + riskiest_contacts_notes(scored.risk_map, route)
            self._details.append("\n".join(map(translate_message, messages)))
            rows.append([name, format_risk(route), route.length_m / 1000, len(route.mines)])
        columns = [
            Column(tr("Route"), wide=True),
            Column(tr("Risk"), str),
            Column("km", "{:.2f}".format),
            Column(tr("Live mines"), str),
        ]
        self._table.fill(columns, rows)
        self._table.selectRow(self._features.index(wanted) if wanted in self._features else len(rows) - 1)

    def _show_chosen_route(self) -> None:
        line = self._table.chosen()
        known = line is not None and line < len(self._details)
        self._notice.show_text(self._details[line] if known and line is not None else "")
        self._safest.setEnabled(known)

    def _drawn(self, points: list[QgsPointXY]) -> None:
        with self._panel.reporting():
            crs = Crs.of(self._panel.canvas.mapSettings().destinationCrs(), self._panel.project.baseName())
            self._add_route(np.array([[point.x(), point.y()] for point in points]), crs, tr("Route {number}"))

    def _add_route(self, corners: np.ndarray, crs: Crs, name: str) -> None:
        """Add a route to the layer, which is made first if none is chosen. `name` has a "{number}" to fill in."""
        if not self._layer:
            path = self._panel.new_folder("routes") / "routes.gpkg"
            save_table(
                path,
                Table(new_fields(name=str), [], [], Qgis.WkbType.LineString, crs, style_drawn_routes),
                Progress.silent(),
            )
            layer = self._panel.project.addMapLayer(QgsVectorLayer(str(path), tr("Routes")), False)
            self._panel.project.layerTreeRoot().addLayer(layer)  # it rises above the map, but not above the contacts
            self.form.fill({"ROUTES": layer.id()})
        numbered = name.format(number=self._layer.featureCount() + 1)
        self._feature_to_select = editing.add_route(self._layer, corners, crs, numbered, tr("Add route"))
        bring_into_view(self._panel.project, self._layer)

    def _find_safest(self) -> None:
        """Plan a route between the ends of the chosen one, with the algorithm's defaults, and add it."""
        with self._panel.reporting():
            opened = self._open_map()
            line = self._table.chosen()
            if opened is None or line is None:
                return
            raster, contacts = opened
            geometry = self._layer.getGeometry(self._features[line])  # its vertices live only as long as it does
            corners = np.array([[at.x(), at.y()] for at in geometry.vertices()])
            ends = Crs.of(self._layer.crs(), self._layer.name()).convert(corners[[0, -1]], raster.grid.crs)
            request = SafestRouteRequest(raster, contacts, ends, read_ship(inputs_of("routerisk", self.form.values())))
            planned_on = self._map

            def add(route: SafestRoute) -> None:
                if self._map is not planned_on:
                    raise UserError("The evidence changed during the search for a route. Try again.")
                self._add_route(np.array(route.line.coords), raster.grid.crs, tr("Route {number}, planned"))

            self._panel.worker.start(lambda progress: find_safest_route(request, progress), add, tr("Safest route"))
