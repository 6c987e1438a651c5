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
from ..processing_provider.algorithm import user_errors_translated
from .dock import SCOPE
from .links import Links
from .widgets import Notice, button, row
from .work import Worker

_RESULTS_FOLDER = "minerisk-results"


class Panel(QWidget):
    """The base of a dock's content. A panel lives as long as one project is open.

    A subclass lays out `tabs`, the notice `fault` and the row `progress`, and runs its jobs with `worker`. What must
    last goes in `state`, through `keep`, and is saved with the project.
    """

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
        self.worker = self.new_worker(refuses_when_busy=True)
        bar = QProgressBar()
        cancel = button(tr("Cancel"), f"{key}Cancel", pressed=self.worker.cancel)
        bar.setObjectName(f"MineRisk{key}Progress")
        self.progress = row(bar, cancel)
        self.worker.progressed.connect(lambda percent: bar.setValue(int(percent)))
        self.worker.busy_changed.connect(lambda: bar.setValue(0))
        self.worker.busy_changed.connect(lambda busy: self.fault.show_text("") if busy else None)
        for widget in (bar, cancel):
            widget.hide()
            self.worker.busy_changed.connect(widget.setVisible)
        self._clear_killed_runs()

    def load_demo(self) -> None:
        """Load the subject's demo data into the project."""
        raise NotImplementedError

    def abandon(self) -> None:
        """Called before `stop` when the plugin unloads while the project stays open. By default it does nothing."""

    def stop(self) -> None:
        """Cut all signals, drop running jobs and put the map tools away, before the panel is deleted."""
        self._stopped = True
        self.links.cut()
        for worker in self.findChildren(Worker):
            worker.drop()
        for tool in self._tools:
            self.canvas.unsetMapTool(tool)
            tool.deleteLater()

    def keep(self, **items: Any) -> None:
        """Set items of `state`, and write it to the project if that changes it."""
        if not self._stopped and any(self.state.get(name) != value for name, value in items.items()):
            self.state |= items
            self.project.writeEntry(SCOPE, self.key, json.dumps(self.state))

    def kept_layer(self, name: str) -> Any:
        """The layer whose id is in `state` under a name, or None if it is gone or invalid."""
        layer = self.project.mapLayer(self.state.get(name) or "")
        return layer if layer is not None and layer.isValid() else None

    def new_worker(self, refuses_when_busy: bool = False) -> Worker:
        """A worker whose errors this panel shows. `Worker` explains `refuses_when_busy`."""
        worker = Worker(self, refuses_when_busy)
        worker.failed.connect(lambda text: self.fault.show_text(text, fault=True))
        return worker

    @contextmanager
    def reporting(self, remember: Callable[[str], None] = lambda _: None) -> Iterator[None]:
        """Show an error that the user can mend, pass its text to `remember`, and carry on after the block."""
        try:
            with user_errors_translated():
                yield
        except QgsProcessingException as fault:
            remember(str(fault))
            self.fault.show_text(str(fault), fault=True)

    def new_folder(self, name: str) -> Path:
        """A unique path for a run's folder of results: beside the project or, if that is unsaved, in the profile."""
        return self._results_folder() / f"{name}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"

    def _results_folder(self) -> Path:
        return Path(self.project.homePath() or QgsApplication.qgisSettingsDirPath()) / _RESULTS_FOLDER

    def _clear_killed_runs(self) -> None:
        """Clear what killed runs left. Each run has a folder of its own, so no later run would come across it."""
        for folder in {hidden.parent for hidden in self._results_folder().glob(f"*/{HIDDEN_PREFIX}*")}:
            clear_dead_runs(folder)
            with suppress(OSError):  # it holds results, or its run is alive
                folder.rmdir()

    def add_group(
        self, title: str, layers: Sequence[QgsMapLayer], above: QgsMapLayer | None = None
    ) -> QgsLayerTreeGroup:
        """Add layers in a new group, the first uppermost. It goes on top of the project, or just over `above`."""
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
        node = root.findLayer(layer_id)
        return node.parent() if node else root

    def show_whole(self, layer: QgsMapLayer) -> None:
        """Give the project a layer's CRS, and zoom to the layer with a small margin."""
        self.project.setCrs(layer.crs())
        self.canvas.setDestinationCrs(layer.crs())
        self.canvas.setReferencedExtent(QgsReferencedRectangle(layer.extent().scaled(1.04), layer.crs()))
        self.canvas.refresh()

    def attach_tool(self, tool: QgsMapTool, switch: QAbstractButton) -> None:
        """Make a button turn a map tool on and off, and stay pressed for as long as the tool is active."""
        self._tools.append(tool)
        switch.setCheckable(True)
        switch.clicked.connect(lambda on: self.canvas.setMapTool(tool) if on else self.canvas.unsetMapTool(tool))
        self.links.add(self.canvas.mapToolSet, lambda *_: switch.setChecked(self.canvas.mapTool() is tool))
        self.links.add(tool.deactivated, lambda: switch.setChecked(False))

    def save_as(self, title: str, formats: str, save: Callable[[Path], None]) -> None:
        """Ask the user for a file, and call `save` with its path.

        `formats` is a Qt file filter. A name that is typed without an ending gets that of the chosen format.
        """
        name, chosen_format = QFileDialog.getSaveFileName(self, title, self.project.homePath(), formats)
        if not name:
            return
        path = Path(name)
        with self.reporting():
            if not path.suffix:
                _, _, ending = chosen_format.partition("*")
                path = path.with_suffix(ending.rstrip(")"))
                if path.exists():  # the dialog has not asked about this name
                    raise UserError("'{file}' exists. To replace it, type its name with the ending.", file=path.name)
            self._require_unused(path)
            save(path)

    def _require_unused(self, path: Path) -> None:
        """Refuse to export over a file of the project's layers, or into a run's folder of results."""
        in_use = filter(None, map(storage_of, self.project.mapLayers().values()))
        in_use_files = [file for storage in in_use for file in files_of(storage.path)] if path.exists() else []
        is_in_run_folder = path.parent.parent.name == _RESULTS_FOLDER
        if any(map(path.samefile, in_use_files)) or is_in_run_folder:
            raise UserError("'{file}' belongs to this project's layers. Choose another name or folder.", file=path.name)

    def centre_on(self, x: float, y: float, crs: Crs) -> None:
        """Flash a position on the map, and pan to it."""
        self.canvas.flashGeometries([QgsGeometry.fromPointXY(QgsPointXY(x, y))], crs.to_qgis())
        canvas_crs = self.canvas.mapSettings().destinationCrs()
        if canvas_crs.isValid():
            [[x, y]] = crs.convert(np.array([[x, y]]), Crs.of(canvas_crs, ""))
        self.canvas.setCenter(QgsPointXY(x, y))
        self.canvas.refresh()

    def open_report(self, path: str | Path) -> None:
        """Open an HTML report in the user's browser."""
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
