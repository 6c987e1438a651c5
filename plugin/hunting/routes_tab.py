"""Routes, drawn or chosen, with a risk that follows the evidence."""

from pathlib import Path

import numpy as np
from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QKeyEvent
from qgis.PyQt.QtWidgets import QWidget

from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.table.writer import Table, new_fields, save_table
from ...gis.translation import say, tr
from ...presentation.layer_order import bring_into_view
from ...presentation.numbers import percent
from ...presentation.routes import route_tables as tables
from ...presentation.routes.styles import style_drawn_routes
from ...processing_provider.routes.route_inputs import read_ship
from ...workflows.hunting import editing
from ...workflows.hunting.remaining import Hunt
from ...workflows.routes.risk_map import KnownContacts, RiskMap
from ...workflows.routes.safest_route import Passage, SafestRoute, safest_route
from ..form import Form
from ..panel import Panel
from ..widgets import Column, Notice, RowsView, button, row, stack
from ..work import deferred, inputs_of

_WORST_CONTACTS = 3


class LineTool(QgsMapTool):
    """Click for each corner. A right click ends the line, and Escape drops it."""

    drawn = pyqtSignal(list)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._points: list[QgsPointXY] = []
        self._band: QgsRubberBand | None = None

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._band:
            self._band.setToGeometry(QgsGeometry.fromPolylineXY([*self._points, event.mapPoint()]))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._points.append(event.mapPoint())
            self._band = self._band or QgsRubberBand(self.canvas())
            self._band.setColor(QColor("#0050c8"))
            self._band.setWidth(2)
        elif len(points := self._points) > 1:
            self._drop()
            self.drawn.emit(points)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._drop()

    def deactivate(self) -> None:
        self._drop()
        super().deactivate()

    def _drop(self) -> None:
        if self._band:
            self.canvas().scene().removeItem(self._band)
        self._points = []
        self._band = None


class RoutesTab(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._worker = panel.new_worker()
        self._map: tuple[Hunt, Path] | None = None
        self._details: list[str] = []
        self._features: list[int] = []
        self._wanted: int | None = None  # the route to select once the routes are scored
        self._soon = deferred(self, self._score)
        main = {
            "ROUTES": tr("Routes"),
            "DAMAGE_RADIUS": tr("Damage radius, m"),
            "POSITION_ERROR": tr("Position error, m"),
        }
        self.form = Form("Route", "routerisk", main, left_out=("INPUT", "CONTACTS"), whole=("ROUTES",))
        self.form.restore(panel.state.get("routes", {}))
        self.form.changed.connect(lambda: panel.keep(routes=self.form.values()))
        for signal in (self.form.changed, self.form.edited):
            signal.connect(self._outdate)
        self._table = RowsView("Routes")
        self._notice = Notice("RouteNotes")
        self._table.selectionModel().selectionChanged.connect(self._chosen)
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
        self._chosen()

    @property
    def _layer(self) -> QgsVectorLayer:
        return self.form.layer("ROUTES")

    def stop(self) -> None:
        self._soon.stop()
        self.form.stop()

    def present(self, hunt: Hunt | None = None, path: Path | None = None) -> None:
        """With the map that is current, or with nothing while there is none."""
        self._map = (hunt, path) if hunt and path else None
        self._outdate()

    def _water(self) -> RiskMap | None:
        return self._map and RiskMap(Raster.open(str(self._map[1]), self._map[1].name), KnownContacts.of(self._map[0]))

    def _outdate(self) -> None:
        self._worker.drop()
        for figure in (1, 3):
            self._table.blank_column(figure)
        self._details = []
        self._chosen()
        self._soon.start(0)  # a save sends its signals before QGIS has finished with the file

    def _score(self) -> None:
        if not self._layer:
            self._table.fill([], [])
            return
        with self._panel.reporting():
            self.form.require_layers()
            inputs = inputs_of("routerisk", self.form.values())
            source = inputs.required("ROUTES", inputs.shapes("ROUTES"))
            ship = read_ship(inputs)
            if (water := self._water()) is None:
                return

            def work(progress: Progress) -> tuple:
                routes = source.read(["name"], progress.check)
                return (
                    water,
                    routes.ids.tolist(),
                    tables.route_names(routes),
                    tables.score_routes(water, routes, ship, progress),
                )

            self._worker.start(work, lambda found: self._scored(*found))

    def _scored(self, water: RiskMap, features: list[int], names: list[str], routes: list) -> None:
        wanted = self._wanted
        if wanted is None and (line := self._table.chosen()) is not None:
            wanted = self._features[line]
        self._features = features
        self._details = []
        self._wanted = None
        for name, route in zip(names, routes, strict=True):
            worst = [
                index
                for index in np.argsort(-route.contact_risks)[:_WORST_CONTACTS]
                if route.contact_risks[index] > 1e-4
            ]
            listed = ", ".join(
                f"{water.contacts.names[index]} ({percent(route.contact_risks[index])})" for index in worst
            )
            notes = [Message("Contacts that add most risk: {contacts}.", contacts=listed)] * bool(listed)
            self._details.append("\n".join(map(say, tables.route_warnings(water, name, route) + notes)))
        self._table.fill(
            [
                Column(tr("Route"), wide=True),
                Column(tr("Risk"), str),
                Column("km", "{:.2f}".format),
                Column(tr("Live mines"), str),
            ],
            [
                [name, tables.risk_in_words(route), route.length_m / 1000, len(route.mines)]
                for name, route in zip(names, routes, strict=True)
            ],
        )
        self._table.selectRow(features.index(wanted) if wanted in features else len(names) - 1)

    def _chosen(self) -> None:
        line = self._table.chosen()
        known = line is not None and line < len(self._details)
        self._notice.tell(self._details[line] if known and line is not None else "")
        self._safest.setEnabled(known)

    def _drawn(self, points: list[QgsPointXY]) -> None:
        with self._panel.reporting():
            crs = Crs.of(self._panel.canvas.mapSettings().destinationCrs(), self._panel.project.baseName())
            self._add(np.array([[point.x(), point.y()] for point in points]), crs, tr("Route {number}"))

    def _add(self, corners: np.ndarray, crs: Crs, name: str) -> None:
        if not self._layer:
            path = self._panel.new_folder("routes") / "routes.gpkg"
            save_table(
                path,
                Table(new_fields(name=str), [], [], Qgis.WkbType.LineString, crs, style_drawn_routes),
                Progress.unseen(),
            )
            layer = self._panel.project.addMapLayer(QgsVectorLayer(str(path), tr("Routes")), False)
            self._panel.project.layerTreeRoot().addLayer(layer)  # it rises above the map, but not above the contacts
            self.form.fill({"ROUTES": layer.id()})
        self._wanted = editing.add_route(self._layer, corners, crs, name.format(number=self._layer.featureCount() + 1))
        bring_into_view(self._panel.project, self._layer)

    def _find_safest(self) -> None:
        with self._panel.reporting():
            water = self._water()
            line = self._table.chosen()
            if water is None or line is None:
                return
            geometry = self._layer.getGeometry(self._features[line])  # its vertices live only as long as it does
            corners = np.array([[at.x(), at.y()] for at in geometry.vertices()])
            ends = Crs.of(self._layer.crs(), self._layer.name()).convert(corners[[0, -1]], water.grid.crs)
            passage = Passage(ends, read_ship(inputs_of("routerisk", self.form.values())))
            asked = self._map

            def found(route: SafestRoute) -> None:
                if self._map is not asked:
                    raise UserError("The evidence changed during the search for a route. Try again.")
                self._add(np.array(route.line.coords), water.grid.crs, tr("Route {number}, planned"))

            self._panel.worker.start(lambda progress: safest_route(water, passage, progress), found, tr("Safest route"))
