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
from ...workflows.desk.saved_assessment import OUTPUT_FILES, SavedAssessment
from ..boxes import LayerBox
from ..links import Links
from ..panel import Panel
from ..selections import SELECTED, SelectionSwitch
from ..widgets import Column, Notice, RowsView, button, label, row, stack
from .basis import layers_changed, parameters_of_run

_FORMATS = "GeoPackage (*.gpkg);;KML (*.kml);;GPX (*.gpx);;Excel (*.xlsx);;CSV (*.csv)"


class PrioritiesTab(QWidget):
    """Runs 'Priority areas' on the map, and lists the areas."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._layer_links = Links()
        self._result: SavedAssessment | None = None
        self._feature_ids: list[int] = []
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
        self._export = button(tr("Export…"), "ExportAreas", "mActionFileSaveAs", self._ask_for_export)
        self._table.selectionModel().selectionChanged.connect(self._show_chosen_area)
        self._table.doubleClicked.connect(self._zoom_to)
        self._notice = Notice("PriorityNotes")
        stack(self, form, self._notice, self._table, self._reasons, row(self._zoom, self._export))
        self.fill(panel.state.get("request", {}))
        for signal in (self._budget.valueChanged, *(box.layerChanged for box in self._boxes.values())):
            signal.connect(self._request_changed)
        self._selected.changed.connect(self._request_changed)
        panel.links.add(panel.project.layersRemoved, self._list_areas)

    def fill(self, values: dict[str, Any]) -> None:
        """Set the budget and the layers from parameter values."""
        self._budget.setValue(values.get("BUDGET", 100))
        for name, box in self._boxes.items():
            box.choose(values.get(name))
        if SELECTED in values:
            self._selected.restore(values[SELECTED]["SETTLEMENTS"])

    def stop(self) -> None:
        self._layer_links.cut()
        self._selected.stop()

    def present(self, result: SavedAssessment | None) -> None:
        """List the areas that the project holds for an assessment, or none."""
        self._result = result
        self._list_areas()

    def find(self) -> None:
        """Find new areas. They get reasons only while the covariates are still those of the map."""
        if (result := self._result) is None:
            return
        panel = self._panel
        request = self._request()
        files = {
            "INPUT": result.folder / OUTPUT_FILES["OUTPUT"],
            "OUTPUT": panel.new_folder("areas") / "priorities.gpkg",
        }
        model = None if layers_changed(panel.state) else str(result.folder / OUTPUT_FILES["OUTPUT_MODEL"])
        ran = parameters_of_run(panel.state)
        values = ran | request | {name: str(file) for name, file in files.items()} | {"MODEL": model}
        values[SELECTED] = ran.get(SELECTED, {}) | request.get(SELECTED, {})
        panel.worker.run("priorityareas", values, lambda results: self._add_areas(results, request))

    def _request(self) -> dict[str, Any]:
        """Return the tab's settings as parameter values."""
        request: dict[str, Any] = {name: box.value() for name, box in self._boxes.items()}
        request["BUDGET"] = self._budget.value()
        if self._selected.isChecked():
            request[SELECTED] = {"SETTLEMENTS": self._selected.feature_ids()}
        return request

    def _request_changed(self) -> None:
        self._panel.keep(request=self._request())
        self._warn_if_outdated()

    def _warn_if_outdated(self) -> None:
        outdated = self._feature_ids and self._panel.state.get("found_for") != self._request()
        self._notice.show_text(tr("These areas were found with other settings. Find them again.") if outdated else "")

    def _add_areas(self, results: dict[str, Any], request: dict[str, Any]) -> None:
        panel = self._panel
        layer = QgsVectorLayer(results["OUTPUT"], tr("Survey first"))
        root = panel.project.layerTreeRoot()
        if (earlier := panel.kept_layer("areas")) and (node := root.findLayer(earlier)):
            node.setItemVisibilityChecked(False)  # a print layout may still show it
        panel.group_of(panel.state["map"]).insertLayer(0, panel.project.addMapLayer(layer, False))
        panel.keep(areas=layer.id(), found_for=request)
        shown_with_map = panel.state.get("warnings", [])
        panel.fault.show_text("\n".join(warning for warning in panel.worker.warnings if warning not in shown_with_map))
        self._list_areas()

    def _list_areas(self) -> None:
        layer = self._panel.kept_layer("areas") if self._result else None
        names = ("rank", "area_km2", "score", "settlement")
        self._layer_links.cut()
        rows = []
        self._feature_ids = []
        if layer:
            self._layer_links.watch(layer, self._list_areas)
            with self._panel.reporting():
                areas = ShapeSource(VectorSource(layer)).read(names)
                rows = list(zip(*map(areas.column, names), strict=True))
                self._feature_ids = areas.ids.tolist()
        columns = [Column(tr("Rank"), str), Column("km²", amount), Column(tr("Score"), "{:.2f}".format)]
        self._table.fill([*columns, Column(tr("Nearest settlement"), wide=True)], rows)
        self._export.setEnabled(bool(rows))
        self._warn_if_outdated()
        self._show_chosen_area()

    def _show_chosen_area(self) -> None:
        index = self._table.chosen()
        layer = self._panel.kept_layer("areas")
        self._zoom.setEnabled(index is not None)
        self._reasons.clear()
        if index is not None and layer:
            self._reasons.setText(layer.getFeature(self._feature_ids[index]).attributeMap().get("reasons") or "")

    def _zoom_to(self) -> None:
        if (index := self._table.chosen()) is not None and (layer := self._panel.kept_layer("areas")):
            canvas = self._panel.canvas
            feature = self._feature_ids[index]
            bounds = layer.getFeature(feature).geometry().boundingBox().scaled(3)
            canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, bounds))
            canvas.refresh()
            canvas.flashFeatureIds(layer, [feature])

    def _ask_for_export(self) -> None:
        self._panel.save_as(tr("Export the priority areas"), _FORMATS, self._save)

    def _save(self, path: Path) -> None:
        source = ShapeSource(VectorSource(self._panel.kept_layer("areas")))
        table = source.read([field.name() for field in source.fields if field.name() != "fid"]).extended([], [])
        table = replace(table, style=style_ranked_areas)
        self._panel.worker.start(lambda progress: save_table(path, table, progress), lambda _: None)
