"""A dock's frame. Its panel is built when it is first needed, and anew for each project."""

from collections.abc import Callable
from typing import Any

from qgis.core import QgsProject
from qgis.gui import QgisInterface, QgsDockWidget
from qgis.PyQt.QtCore import Qt

#: Under this scope, a project keeps each dock's state as JSON. Later releases must read what is stored.
SCOPE = "MineRisk"


class Dock(QgsDockWidget):
    """A dock of the main window, around a panel that is built when it is first shown."""

    def __init__(self, iface: QgisInterface, key: str, title: str, kind: Callable[[], type]) -> None:
        """`kind` imports the panel's class. QGIS unloads only modules that came by an import statement."""
        super().__init__(title, iface.mainWindow())
        self.key = key
        self._iface = iface
        self._kind = kind
        self._panel: Any = None
        self.setObjectName(f"MineRisk{key}Dock")
        window = iface.mainWindow()
        area = Qt.DockWidgetArea.RightDockWidgetArea
        others = [
            dock for dock in window.findChildren(Dock) if dock is not self and window.dockWidgetArea(dock) == area
        ]
        iface.addDockWidget(area, self)
        if others:
            window.tabifyDockWidget(others[0], self)
        self.hide()
        window.restoreDockWidget(self)
        project = QgsProject.instance()
        self._links = [
            (self.visibilityChanged, self._open),
            (project.aboutToBeCleared, self._close),
            (project.cleared, self._open),
            (project.readProject, self._reopen),
        ]
        for signal, slot in self._links:
            signal.connect(slot)
        self._open()

    def panel(self) -> Any:
        if self._panel is None:
            self._panel = self._kind()(self._iface, self.key)
            self.setWidget(self._panel)
        return self._panel

    def remove(self) -> None:
        for signal, slot in self._links:
            signal.disconnect(slot)
        if self._panel is not None:
            self._panel.abandon()
        self._close()
        self._iface.mainWindow().removeDockWidget(self)
        self.setParent(None)
        self.deleteLater()

    def _open(self) -> None:
        """A closed dock also works for a project that has used it, or that project's map would go stale unnoticed."""
        if not self.isHidden() or QgsProject.instance().readEntry(SCOPE, self.key)[0]:
            self.panel()

    def _close(self) -> None:
        if self._panel is not None:
            self._panel.stop()
            self._panel.setParent(None)
            self._panel.deleteLater()
            self._panel = None

    def _reopen(self) -> None:
        self._close()
        self._open()
