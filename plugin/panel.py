"""What both panels share: their state in the project, their files, their progress bar and their map tools."""

import json
import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    QgsApplication,
    QgsGeometry,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsPointXY,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
)
from qgis.gui import QgisInterface, QgsMapTool
from qgis.PyQt.QtCore import QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QAbstractButton, QFileDialog, QProgressBar, QTabWidget, QWidget

from ..core.messages import UserError
from ..gis.crs import Crs
from ..gis.files.dataset_files import files_of
from ..gis.files.staged_file import HIDDEN_PREFIX, clear_dead_runs
from ..gis.layer_files import storage_of
from ..gis.translation import tr
from ..presentation.layer_order import bring_into_view, may_hide_others
from ..presentation.print_layout import list_classes_only
from ..processing_provider.algorithm import explained
from .dock import SCOPE
from .links import Links
from .widgets import Notice, button, row
from .work import Worker

_RESULTS = "minerisk-results"


class Panel(QWidget):
    """It lives as long as one project is open."""

    def __init__(self, iface: QgisInterface, key: str) -> None:
        super().__init__()
        self.iface = iface
        self.canvas = iface.mapCanvas()
        self.project = QgsProject.instance()
        self.key = key
        self.setObjectName(f"MineRisk{key}Panel")
        self.setMinimumWidth(24 * self.fontMetrics().height())
        self.state: dict[str, Any] = json.loads(self.project.readEntry(SCOPE, key)[0] or "{}")
        self.links = Links()
        self._tools = list[QgsMapTool]()
        self._stopped = False
        self.tabs = QTabWidget()
        self.fault = Notice(f"{key}Fault")
        self.tabs.setObjectName(f"MineRisk{key}Tabs")
        self.worker = self.new_worker(patient=True)
        bar = QProgressBar()
        cancel = button(tr("Cancel"), f"{key}Cancel", pressed=self.worker.cancel)
        bar.setObjectName(f"MineRisk{key}Progress")
        self.progress = row(bar, cancel)
        self.worker.progressed.connect(lambda percent: bar.setValue(int(percent)))
        self.worker.busy_changed.connect(lambda: bar.setValue(0))
        self.worker.busy_changed.connect(lambda busy: self.fault.tell("") if busy else None)
        for widget in (bar, cancel):
            widget.hide()
            self.worker.busy_changed.connect(widget.setVisible)
        self._clear_killed_runs()

    def load_demo(self) -> None:
        raise NotImplementedError

    def abandon(self) -> None:
        """The plugin is unloading, and the project stays open."""

    def stop(self) -> None:
        self._stopped = True
        self.links.cut()
        for worker in self.findChildren(Worker):
            worker.drop()
        for tool in self._tools:
            self.canvas.unsetMapTool(tool)
            tool.deleteLater()

    def keep(self, **items: Any) -> None:
        """Change the state, and the project's copy of it."""
        if not self._stopped and any(self.state.get(name) != value for name, value in items.items()):
            self.state |= items
            self.project.writeEntry(SCOPE, self.key, json.dumps(self.state))

    def kept_layer(self, name: str) -> Any:
        """The layer whose id the state holds under a name, if it is still there."""
        layer = self.project.mapLayer(self.state.get(name) or "")
        return layer if layer is not None and layer.isValid() else None

    def new_worker(self, patient: bool = False) -> Worker:
        worker = Worker(self, patient)
        worker.failed.connect(lambda text: self.fault.tell(text, fault=True))
        return worker

    @contextmanager
    def reporting(self, remember: Callable[[str], None] = lambda _: None) -> Iterator[None]:
        """Show a fault that the user can mend, and carry on after the block."""
        try:
            with explained():
                yield
        except QgsProcessingException as fault:
            remember(str(fault))
            self.fault.tell(str(fault), fault=True)

    def new_folder(self, name: str) -> Path:
        """A new name for results: beside the project or, until that is saved, in the user's profile."""
        return self._results_folder() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"

    def _results_folder(self) -> Path:
        return Path(self.project.homePath() or QgsApplication.qgisSettingsDirPath()) / _RESULTS

    def _clear_killed_runs(self) -> None:
        """Each run has a folder of its own, so no later one would come across what it left."""
        for folder in {hidden.parent for hidden in self._results_folder().glob(f"*/{HIDDEN_PREFIX}*")}:
            clear_dead_runs(folder)
            with suppress(OSError):  # it holds results, or its run is alive
                folder.rmdir()

    def add_group(
        self, title: str, layers: Sequence[QgsMapLayer], above: QgsMapLayer | None = None
    ) -> QgsLayerTreeGroup:
        """Add layers, the first uppermost: on top of the project or, given a layer, just above that."""
        parent = self.project.layerTreeRoot()
        position = 0
        if above is not None and (node := parent.findLayer(above)):
            parent = node.parent()
            position = node.parent().children().index(node)
        group = parent.insertGroup(position, title)
        for layer in layers:
            self.project.addMapLayer(layer, False)
            node = group.addLayer(layer)
            if isinstance(layer, QgsRasterLayer):
                list_classes_only(node)
                self.iface.layerTreeView().layerTreeModel().refreshLayerLegend(node)
            node.setExpanded(True)
        group.setItemVisibilityCheckedParentRecursive(True)
        if self.project.layerTreeRoot().hasCustomLayerOrder():  # QGIS puts new layers at the bottom of that
            for layer in layers:
                bring_into_view(self.project, layer, lambda other: other not in layers and may_hide_others(other))
        return group

    def group_of(self, layer_id: str) -> QgsLayerTreeGroup:
        """The group that lists a layer, or else the root."""
        root = self.project.layerTreeRoot()
        return node.parent() if (node := root.findLayer(layer_id)) else root

    def show_whole(self, layer: QgsMapLayer) -> None:
        self.project.setCrs(layer.crs())
        self.canvas.setDestinationCrs(layer.crs())
        self.canvas.setReferencedExtent(QgsReferencedRectangle(layer.extent().scaled(1.04), layer.crs()))
        self.canvas.refresh()

    def attach_tool(self, tool: QgsMapTool, switch: QAbstractButton) -> None:
        self._tools.append(tool)
        switch.setCheckable(True)
        switch.clicked.connect(lambda on: self.canvas.setMapTool(tool) if on else self.canvas.unsetMapTool(tool))
        self.links.add(self.canvas.mapToolSet, lambda *_: switch.setChecked(self.canvas.mapTool() is tool))
        self.links.add(tool.deactivated, lambda: switch.setChecked(False))

    def save_as(self, title: str, formats: str, save: Callable[[Path], None]) -> None:
        """Ask for a file. `formats` is a Qt filter, whose chosen ending a bare name takes."""
        name, chosen = QFileDialog.getSaveFileName(self, title, self.project.homePath(), formats)
        if name:
            path = Path(name)
            with self.reporting():
                if not path.suffix and (path := path.with_suffix(chosen.partition("*")[2].rstrip(")"))).exists():
                    raise UserError("'{file}' exists. To replace it, type its name with the ending.", file=path.name)
                self._require_unused(path)
                save(path)

    def _require_unused(self, path: Path) -> None:
        """An export must not replace what the project or its results are read from."""
        in_use = filter(None, map(storage_of, self.project.mapLayers().values()))
        in_use_files = [file for storage in in_use for file in files_of(storage.path)] if path.exists() else []
        if any(map(path.samefile, in_use_files)) or _RESULTS in (part.name for part in path.parents[1:2]):
            raise UserError("'{file}' belongs to this project's layers. Choose another name or folder.", file=path.name)

    def centre_on(self, x: float, y: float, crs: Crs) -> None:
        self.canvas.flashGeometries([QgsGeometry.fromPointXY(QgsPointXY(x, y))], crs.to_qgis())
        shown = self.canvas.mapSettings().destinationCrs()
        if shown.isValid():
            [[x, y]] = crs.convert(np.array([[x, y]]), Crs.of(shown, ""))
        self.canvas.setCenter(QgsPointXY(x, y))
        self.canvas.refresh()

    def open_report(self, path: str | Path) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
