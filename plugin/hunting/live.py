"""Keeping a hunt's totals and map up to date as its inputs are edited: first the totals, then the map."""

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
from ...presentation.hunting.remaining_map import band_names, style_remaining_map
from ...presentation.hunting.styles import style_unsurveyed
from ...presentation.layer_order import bring_into_view, may_hide_others
from ...processing_provider.algorithm import user_errors_translated
from ...processing_provider.hunting.hunt_inputs import parameters_apart_from_survey, read_hunt
from ...processing_provider.hunting.survey_inputs import gives_p_fa
from ...workflows.hunting.remaining import HuntRequest, HuntResult, MapOutput, map_remaining, reassess
from ...workflows.hunting.survey import SurveyLayers
from ..form import Form
from ..panel import Panel
from ..work import Worker, inputs_of, single_shot_timer

#: The layer property that keeps the "out of date" suffix that was added to its name.
_SUFFIX_PROPERTY = "minerisk/ending"

_MAP_FILE = "remaining.tif"
_UNSURVEYED_FILE = "unsurveyed.gpkg"


class LiveHunt(QObject):
    """Reruns the assessment in the background after every change to the form or its layers.

    While the survey stays the same, new totals come from its sums at once. The map follows.
    """

    outdated = pyqtSignal()  # an input has changed
    assessed = pyqtSignal(object)  # a HuntResult that is current
    mapped = pyqtSignal(object, object)  # the same and its map's file, once that is current too
    failed = pyqtSignal(str)  # the reason, or "" if inputs are still to be chosen

    def __init__(self, panel: Panel, form: Form) -> None:
        super().__init__(panel)
        self._panel = panel
        self._form = form
        self._apart_from_survey = parameters_apart_from_survey()
        self._totals_worker = Worker(self)
        self._map_worker = Worker(self)
        self._layers: SurveyLayers | None = None
        self._survey_result: HuntResult | None = None  # an assessment of the present survey, whatever its contacts
        self._unsaved_folders: list[Path] = []  # the folders of maps that no saved project refers to
        self._refresh_timer = single_shot_timer(self, self._refresh)
        for signal in (form.changed, form.edited):
            signal.connect(self._changed)
        for worker in (self._totals_worker, self._map_worker):
            worker.failed.connect(self._fail)
        panel.links.add(panel.project.projectSaved, self._unsaved_folders.clear)
        self._outdate()

    def stop(self) -> None:
        self._refresh_timer.stop()

    def mark_map(self, current: bool, grey: bool = False) -> None:
        """Add "out of date" to the names of the map's layers, whatever the user has called them, or remove it.

        With `grey`, the map also loses its colours until it is current again.
        """
        suffix = "" if current else tr("{name} (out of date)").format(name="")
        for layer in filter(None, map(self._panel.kept_layer, ("unsurveyed", "map"))):
            layer.setName(layer.name().removesuffix(layer.customProperty(_SUFFIX_PROPERTY) or "") + suffix)
            layer.setCustomProperty(_SUFFIX_PROPERTY, suffix)
        if (layer := self._panel.kept_layer("map")) and (current or grey):
            colours = layer.hueSaturationFilter()
            colours.setGrayscaleMode(
                colours.GrayscaleMode.GrayscaleLuminosity if grey else colours.GrayscaleMode.GrayscaleOff
            )
            layer.triggerRepaint()

    def _changed(self, name: str) -> None:
        if name not in self._apart_from_survey:
            self._layers = None
            self._survey_result = None
        self._outdate()

    def _outdate(self) -> None:
        self._totals_worker.drop()
        self._map_worker.drop()
        self.mark_map(current=False)
        self.outdated.emit()
        self._refresh_timer.start(0)  # one edit sends many signals

    def _refresh(self) -> None:
        values = self._form.values()
        # Without contacts, as when their layer is removed, the hunt would seem to have found nothing.
        if not all(map(self._form.layers, ("PDC", "EVIDENCE"))) or not gives_p_fa(values):
            self._fail("")
            return
        try:
            with user_errors_translated():
                self._form.require_layers()
                request = read_hunt(inputs_of("mineremaining", values), self._layers)
        except QgsProcessingException as fault:
            self._fail(str(fault))
            return
        self._layers = request.layers
        earlier = self._survey_result
        if earlier is None:
            self._start_map(request, None)
        else:
            self._totals_worker.start(
                lambda progress: reassess(earlier, request, progress), lambda hunt: self._start_map(request, hunt)
            )

    def _start_map(self, request: HuntRequest, totals: HuntResult | None) -> None:
        """Announce the totals, if they are ready, and start a map in a new folder: Windows locks the one on show."""
        if totals is not None:
            self._survey_result = totals
            self.assessed.emit(totals)
        folder = self._panel.new_folder("hunt")

        def work(progress: Progress) -> HuntResult:
            folder.mkdir(parents=True)
            try:
                output = MapOutput(folder / _MAP_FILE, band_names(), outline_unsurveyed=True)
                result = map_remaining(request, output, progress)
                style_remaining_map(result)
                if result.unsurveyed is not None:
                    save_table(folder / _UNSURVEYED_FILE, result.unsurveyed.with_style(style_unsurveyed), progress)
            except BaseException:
                shutil.rmtree(folder, ignore_errors=True)
                raise
            return result.hunt

        self._unsaved_folders.append(folder)
        self._map_worker.start(work, lambda hunt: self._show_map(hunt, folder, totals is None))

    def _show_map(self, hunt: HuntResult, folder: Path, new_totals: bool) -> None:
        """Point the map's layers at the new files, or add them. With `new_totals`, the style is loaded anew too."""
        self._survey_result = hunt
        if new_totals:
            self.assessed.emit(hunt)
        panel = self._panel
        options = QgsDataProvider.ProviderOptions()
        sources = {"unsurveyed": str(folder / _UNSURVEYED_FILE), "map": str(folder / _MAP_FILE)}
        hatching = panel.project.mapLayer(panel.state.get("unsurveyed") or "")
        risk = panel.project.mapLayer(panel.state.get("map") or "")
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
        self._delete_old_maps()
        self.mapped.emit(hunt, folder / _MAP_FILE)

    def _delete_old_maps(self) -> None:
        """Delete the folders of earlier maps, unless a layer or a saved project refers to them."""
        layers = self._panel.project.mapLayers().values()
        in_use = {storage.path.parent for storage in map(storage_of, layers) if storage}
        for old in set(self._unsaved_folders[:-1]) - in_use:
            shutil.rmtree(old, ignore_errors=True)
        del self._unsaved_folders[:-1]

    def _add_layers(self, sources: dict[str, str], leftovers: list[str]) -> None:
        """Add the map above rasters and polygons, which would hide it, and below the contacts.

        `leftovers` are removed.
        """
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
