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

    def __init__(self, iface: QgisInterface, key: str, title: str, import_panel_class: Callable[[], type]) -> None:
        """`key` names the dock's state in a project. `import_panel_class` imports the panel's class and returns it.

        It must use an import statement, since QGIS unloads only modules that came by one.
        """
        super().__init__(title, iface.mainWindow())
        self.key = key
        self._iface = iface
        self._import_panel_class = import_panel_class
        self._panel: Any = None
        self.setObjectName(f"MineRisk{key}Dock")
        window = iface.mainWindow()
        area = Qt.DockWidgetArea.RightDockWidgetArea
        other_docks = [
            dock for dock in window.findChildren(Dock) if dock is not self and window.dockWidgetArea(dock) == area
        ]
        iface.addDockWidget(area, self)
        if other_docks:
            window.tabifyDockWidget(other_docks[0], self)
        self.hide()
        window.restoreDockWidget(self)
        project = QgsProject.instance()
        self._connections = [
            (self.visibilityChanged, self._build_panel_if_needed),
            (project.aboutToBeCleared, self._discard_panel),
            (project.cleared, self._build_panel_if_needed),
            (project.readProject, self._rebuild_panel),
        ]
        for signal, slot in self._connections:
            signal.connect(slot)
        self._build_panel_if_needed()

    def panel(self) -> Any:
        """The dock's panel, which is built now if there is none."""
        if self._panel is None:
            panel_class = self._import_panel_class()
            self._panel = panel_class(self._iface, self.key)
            self.setWidget(self._panel)
        return self._panel

    def remove(self) -> None:
        """Take the dock out of QGIS, when the plugin unloads."""
        for signal, slot in self._connections:
            signal.disconnect(slot)
        if self._panel is not None:
            self._panel.abandon()
        self._discard_panel()
        self._iface.mainWindow().removeDockWidget(self)
        self.setParent(None)
        self.deleteLater()

    def _build_panel_if_needed(self) -> None:
        """Build the panel if the dock is shown, or if the project has used it: its map must not go stale unnoticed."""
        stored_state, _ = QgsProject.instance().readEntry(SCOPE, self.key)
        if not self.isHidden() or stored_state:
            self.panel()

    def _discard_panel(self) -> None:
        if self._panel is not None:
            self._panel.stop()
            self._panel.setParent(None)
            self._panel.deleteLater()
            self._panel = None

    def _rebuild_panel(self) -> None:
        self._discard_panel()
        self._build_panel_if_needed()
