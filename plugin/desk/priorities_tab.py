"""The ranked areas to survey first."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsVectorLayer
from qgis.gui import QgsDoubleSpinBox
from qgis.PyQt.QtWidgets import QFormLayout, QWidget

from ...gis.table.writer import save_table
from ...gis.translation import tr
from ...gis.vector.reader import VectorSource
from ...gis.vector.shapes import ShapeSource
from ...presentation.numbers import amount
from ...presentation.styles import style_ranked_areas
from ..boxes import LayerBox
from ..links import Links
from ..panel import Panel
from ..selections import SELECTED, SelectionSwitch
from ..widgets import Column, Notice, RowsView, button, label, row, stack
from .basis import layers_changed, values_run
from .result import FILES, Result

_FORMATS = "GeoPackage (*.gpkg);;KML (*.kml);;GPX (*.gpx);;Excel (*.xlsx);;CSV (*.csv)"


class PrioritiesTab(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._layer_links = Links()
        self._result: Result | None = None
        self._features: list[int] = []
        self._budget = QgsDoubleSpinBox()
        self._budget.setObjectName("MineRiskBudget")
        self._budget.setRange(0.01, 1e6)
        self._budget.setShowClearButton(False)
        self._budget.setSuffix(" km²")
        self._boxes = {
            "SETTLEMENTS": LayerBox("Settlements", Qgis.LayerFilter.VectorLayer),
            "POPULATION": LayerBox("Population", Qgis.LayerFilter.RasterLayer),
        }
        self._boxes["POPULATION"].setToolTip(tr("People in each pixel or km². Land near them ranks higher."))
        self._selected = SelectionSwitch()
        self._selected.setObjectName("MineRiskSettlementsSelected")
        self._boxes["SETTLEMENTS"].layerChanged.connect(self._selected.follow)
        self._table = RowsView("Priorities")
        self._reasons = label(name="PriorityReasons")
        form = QFormLayout()
        form.addRow(tr("Budget"), row(self._budget, button(tr("Find areas"), "FindAreas", "mActionStart", self.find)))
        form.addRow(tr("Settlements"), self._boxes["SETTLEMENTS"])
        form.addRow("", self._selected)
        form.addRow(tr("Population"), self._boxes["POPULATION"])
        self._zoom = button(tr("Zoom to"), "ZoomToArea", "mActionZoomToSelected", self._zoom_to)
        self._export = button(tr("Export…"), "ExportAreas", "mActionFileSaveAs", self._ask)
        self._table.selectionModel().selectionChanged.connect(self._chosen)
        self._table.doubleClicked.connect(self._zoom_to)
        self._notice = Notice("PriorityNotes")
        stack(self, form, self._notice, self._table, self._reasons, row(self._zoom, self._export))
        self.fill(panel.state.get("request", {}))
        for signal in (self._budget.valueChanged, *(box.layerChanged for box in self._boxes.values())):
            signal.connect(self._asked)
        self._selected.changed.connect(self._asked)
        panel.links.add(panel.project.layersRemoved, self._list)

    def fill(self, values: dict[str, Any]) -> None:
        self._budget.setValue(values.get("BUDGET", 100))
        for name, box in self._boxes.items():
            box.choose(values.get(name))
        if SELECTED in values:
            self._selected.restore(values[SELECTED]["SETTLEMENTS"])

    def stop(self) -> None:
        self._layer_links.cut()
        self._selected.stop()

    def present(self, result: Result | None) -> None:
        self._result = result
        self._list()

    def find(self) -> None:
        if (result := self._result) is None:
            return
        panel = self._panel
        request = self._request()
        files = {"INPUT": result.folder / FILES["OUTPUT"], "OUTPUT": panel.new_folder("areas") / "priorities.gpkg"}
        model = None if layers_changed(panel.state) else str(result.folder / FILES["OUTPUT_MODEL"])
        ran = values_run(panel.state)
        values = ran | request | {name: str(file) for name, file in files.items()} | {"MODEL": model}
        values[SELECTED] = ran.get(SELECTED, {}) | request.get(SELECTED, {})
        panel.worker.run("priorityareas", values, lambda results: self._found(results, request))

    def _request(self) -> dict[str, Any]:
        request: dict[str, Any] = {name: box.value() for name, box in self._boxes.items()}
        request["BUDGET"] = self._budget.value()
        if self._selected.isChecked():
            request[SELECTED] = {"SETTLEMENTS": self._selected.feature_ids()}
        return request

    def _asked(self) -> None:
        self._panel.keep(request=self._request())
        self._compare()

    def _compare(self) -> None:
        other = self._features and self._panel.state.get("found_for") != self._request()
        self._notice.tell(tr("These areas were found with other settings. Find them again.") if other else "")

    def _found(self, results: dict[str, Any], request: dict[str, Any]) -> None:
        panel = self._panel
        layer = QgsVectorLayer(results["OUTPUT"], tr("Survey first"))
        root = panel.project.layerTreeRoot()
        if (earlier := panel.kept_layer("areas")) and (node := root.findLayer(earlier)):
            node.setItemVisibilityChecked(False)  # a print layout may still show it
        panel.group_of(panel.state["map"]).insertLayer(0, panel.project.addMapLayer(layer, False))
        panel.keep(areas=layer.id(), found_for=request)
        shown_with_map = panel.state.get("warnings", [])
        panel.fault.tell("\n".join(warning for warning in panel.worker.warnings if warning not in shown_with_map))
        self._list()

    def _list(self) -> None:
        layer = self._panel.kept_layer("areas") if self._result else None
        names = ("rank", "area_km2", "score", "settlement")
        self._layer_links.cut()
        rows = []
        self._features = []
        if layer:
            self._layer_links.watch(layer, self._list)
            with self._panel.reporting():
                areas = ShapeSource(VectorSource(layer)).read(names)
                rows = list(zip(*map(areas.column, names), strict=True))
                self._features = areas.ids.tolist()
        columns = [Column(tr("Rank"), str), Column("km²", amount), Column(tr("Score"), "{:.2f}".format)]
        self._table.fill([*columns, Column(tr("Nearest settlement"), wide=True)], rows)
        self._export.setEnabled(bool(rows))
        self._compare()
        self._chosen()

    def _chosen(self) -> None:
        line = self._table.chosen()
        layer = self._panel.kept_layer("areas")
        self._zoom.setEnabled(line is not None)
        self._reasons.clear()
        if line is not None and layer:
            self._reasons.setText(layer.getFeature(self._features[line]).attributeMap().get("reasons") or "")

    def _zoom_to(self) -> None:
        if (line := self._table.chosen()) is not None and (layer := self._panel.kept_layer("areas")):
            canvas = self._panel.canvas
            feature = self._features[line]
            bounds = layer.getFeature(feature).geometry().boundingBox().scaled(3)
            canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, bounds))
            canvas.refresh()
            canvas.flashFeatureIds(layer, [feature])

    def _ask(self) -> None:
        self._panel.save_as(tr("Export the priority areas"), _FORMATS, self._save)

    def _save(self, path: Path) -> None:
        source = ShapeSource(VectorSource(self._panel.kept_layer("areas")))
        table = source.read([field.name() for field in source.fields if field.name() != "fid"]).extended([], [])
        table = replace(table, style=style_ranked_areas)
        self._panel.worker.start(lambda progress: save_table(path, table, progress), lambda _: None)
