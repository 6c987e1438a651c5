"""A hunt that follows its layers: new totals after every change, then a new map."""

import shutil
from pathlib import Path

from qgis.core import (
    QgsDataProvider,
    QgsProcessingException,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...gis.layer_files import storage_of
from ...gis.progress import Progress
from ...gis.table.writer import save_table
from ...gis.translation import tr
from ...presentation.hunting.tables import unsurveyed_table
from ...presentation.layer_order import bring_into_view, may_hide_others
from ...processing_provider.algorithm import explained
from ...processing_provider.hunting.shared import read_hunt
from ...workflows.hunting.remaining import Hunt, HuntRequest, map_remaining, reassess
from ...workflows.hunting.survey import SurveyLayers
from ..form import Form
from ..panel import Panel
from ..work import Worker, deferred, inputs_of

#: A change to one of these needs a new pass over the rasters.
_SURVEY = ("PDC", "PDC_BAND", "PFA", "PFA_BAND", "FALSE_ALARM_DENSITY", "AREA", "PRIOR")
_ENDING = "minerisk/ending"


class LiveHunt(QObject):
    outdated = pyqtSignal()
    assessed = pyqtSignal(object)  # a Hunt that is current
    mapped = pyqtSignal(object, object)  # the same and its map's file, once that is current too
    failed = pyqtSignal(str)

    def __init__(self, panel: Panel, form: Form) -> None:
        super().__init__(panel)
        self._panel = panel
        self._form = form
        self._totals = Worker(self)
        self.mapper = Worker(self)
        self._layers: SurveyLayers | None = None
        self._base: Hunt | None = None  # an assessment of the present survey, whatever its contacts
        self._made: list[Path] = []  # the folders of maps that no saved project refers to
        self._soon = deferred(self, self._refresh)
        for signal in (form.changed, form.edited):
            signal.connect(self._changed)
        for worker in (self._totals, self.mapper):
            worker.failed.connect(self._fail)
        panel.links.add(panel.project.projectSaved, self._made.clear)
        self._changed("PDC")

    def stop(self) -> None:
        self._soon.stop()

    def mark_map(self, current: bool, grey: bool = False) -> None:
        """The mark follows whatever name the user has given."""
        ending = "" if current else tr("{name} (out of date)").format(name="")
        for layer in filter(None, map(self._panel.kept_layer, ("unsurveyed", "map"))):
            layer.setName(layer.name().removesuffix(layer.customProperty(_ENDING) or "") + ending)
            layer.setCustomProperty(_ENDING, ending)
        if (layer := self._panel.kept_layer("map")) and (current or grey):
            colours = layer.hueSaturationFilter()
            colours.setGrayscaleMode(
                colours.GrayscaleMode.GrayscaleLuminosity if grey else colours.GrayscaleMode.GrayscaleOff
            )
            layer.triggerRepaint()

    def _changed(self, name: str) -> None:
        if name in _SURVEY:
            self._layers = self._base = None
        self._totals.drop()
        self.mapper.drop()
        self.mark_map(current=False)
        self.outdated.emit()
        self._soon.start(0)  # one edit sends many signals

    def _refresh(self) -> None:
        values = self._form.values()
        # Without contacts, as when their layer is removed, the hunt would seem to have found nothing.
        if not all(map(self._form.layers, ("PDC", "EVIDENCE"))) or (
            values["PFA"] is None and values["FALSE_ALARM_DENSITY"] is None
        ):
            self._fail("")
            return
        try:
            with explained():
                self._form.require_layers()
                request = read_hunt(inputs_of("mineremaining", values), self._layers)
        except QgsProcessingException as fault:
            self._fail(str(fault))
            return
        self._layers = request.layers
        base = self._base
        if base is None:
            self._map(request, None)
        else:
            self._totals.start(
                lambda progress: reassess(base, request, progress), lambda hunt: self._map(request, hunt)
            )

    def _map(self, request: HuntRequest, totals: Hunt | None) -> None:
        """Every map is a new file, since Windows locks the one on show."""
        if totals is not None:
            self._base = totals
            self.assessed.emit(totals)
        folder = self._panel.new_folder("hunt")

        def work(progress: Progress) -> Hunt:
            folder.mkdir(parents=True)
            try:
                hunt = map_remaining(folder / "remaining.tif", request, progress.part(0, 0.9))
                table = unsurveyed_table(hunt, folder / "remaining.tif", progress.part(0.9, 1))
                save_table(folder / "unsurveyed.gpkg", table, progress)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
            return hunt

        self._made.append(folder)
        self.mapper.start(work, lambda hunt: self._show(hunt, folder, totals is None))

    def _show(self, hunt: Hunt, folder: Path, new_totals: bool) -> None:
        self._base = hunt
        if new_totals:
            self.assessed.emit(hunt)
        panel = self._panel
        options = QgsDataProvider.ProviderOptions()
        sources = {"unsurveyed": str(folder / "unsurveyed.gpkg"), "map": str(folder / "remaining.tif")}
        hatching, risk = (panel.project.mapLayer(panel.state.get(key) or "") for key in sources)
        if hatching and risk:
            node = panel.project.layerTreeRoot().findLayer(risk)
            expanded = bool(node) and node.isExpanded()
            opacity = risk.opacity()
            hatching.setDataSource(sources["unsurveyed"], hatching.name(), "ogr", options)
            risk.setDataSource(sources["map"], risk.name(), "gdal", options, new_totals)
            risk.setOpacity(opacity)
            for layer in (hatching, risk):
                layer.setCrs(hunt.grid.crs.to_qgis())
            if expanded:
                node.setExpanded(True)  # QGIS folds a long legend away
        else:
            self._add_layers(sources, [layer.id() for layer in (hatching, risk) if layer])
        self.mark_map(current=True)
        in_use = {storage.path.parent for storage in map(storage_of, panel.project.mapLayers().values()) if storage}
        for old in set(self._made[:-1]) - in_use:
            shutil.rmtree(old, ignore_errors=True)
        del self._made[:-1]
        self.mapped.emit(hunt, Path(sources["map"]))

    def _add_layers(self, sources: dict[str, str], leftovers: list[str]) -> None:
        """The map goes over rasters and polygons, which would hide it, and under the contacts."""
        panel = self._panel
        root = self._panel.project.layerTreeRoot()
        panel.project.removeMapLayers(leftovers)
        for group in root.findGroups(True):
            if group.name() == tr("Mine hunt") and not group.children():
                group.parent().removeChildNode(group)
        hatching = QgsVectorLayer(sources["unsurveyed"], tr("Not surveyed"))
        risk = QgsRasterLayer(sources["map"], tr("Remaining mines"))
        hatching.setReadOnly(True)
        panel.add_group(tr("Mine hunt"), [hatching, risk], above=next(filter(may_hide_others, root.layerOrder()), None))
        for layer in filter(None, [self._form.layer("EVIDENCE"), panel.project.mapLayer(self._routes_id())]):
            if (node := root.findLayer(layer)) and node.isVisible():
                bring_into_view(panel.project, layer)
        panel.keep(unsurveyed=hatching.id(), map=risk.id())

    def _routes_id(self) -> str:
        return self._panel.state.get("routes", {}).get("ROUTES") or ""

    def _fail(self, reason: str) -> None:
        self.mark_map(current=False, grey=True)
        self.failed.emit(reason)
