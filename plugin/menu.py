"""The MineRisk menu and toolbar, and the docks that they open."""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtGui import QIcon
from qgis.PyQt.QtWidgets import QMenu

from ..gis.about import RESOURCES
from ..gis.translation import tr
from ..processing_provider.chains import CHAINS, load_chain
from .dock import Dock


def _desk_panel() -> type:
    from .desk.panel import DeskPanel

    return DeskPanel


def _hunt_panel() -> type:
    from .hunting.panel import HuntPanel

    return HuntPanel


class Menu:
    """The menu and the toolbar. It owns both docks."""

    def __init__(self, iface: QgisInterface) -> None:
        self._iface = iface
        self._designers = list[Any]()  # the designer windows, which must be kept referenced
        self.desk = Dock(iface, "Desk", tr("Desk assessment"), _desk_panel)
        self.hunt = Dock(iface, "Hunt", tr("Mine hunt"), _hunt_panel)
        window = iface.mainWindow()
        self._menu = QMenu("Mine&Risk", window)
        self._toolbar = iface.addToolBar("MineRisk")
        self._menu.setObjectName("MineRiskMenu")
        self._toolbar.setObjectName("MineRiskToolbar")
        for dock in (self.desk, self.hunt):
            icon = QIcon(str(RESOURCES / "icons" / f"{dock.key.lower()}.svg"))
            action = self._menu.addAction(icon, dock.windowTitle())
            action.setObjectName(f"MineRisk{dock.key}Action")
            action.setCheckable(True)
            dock.setToggleVisibilityAction(action)
            self._toolbar.addAction(action)
        self._menu.addSeparator()
        for dock, title in (
            (self.desk, tr("Load the desk assessment demo")),
            (self.hunt, tr("Load the mine hunt demo")),
        ):
            self._menu.addAction(title, partial(self._load_demo, dock)).setObjectName(f"MineRisk{dock.key}Demo")
        models = self._menu.addMenu(
            QgsApplication.getThemeIcon("/processingModel.svg"), tr("Open a model in the designer")
        )
        for name, (title, _) in CHAINS.items():
            models.addAction(tr(title), partial(self._open_in_designer, name)).setObjectName(f"MineRisk_{name}")
        bar = window.menuBar()
        bar.insertMenu(bar.actions()[-1] if bar.actions() else None, self._menu)

    def remove(self) -> None:
        """Take the menu, the toolbar and the docks out of QGIS."""
        for dock in (self.desk, self.hunt):
            dock.remove()
        window = self._iface.mainWindow()
        window.menuBar().removeAction(self._menu.menuAction())
        window.removeToolBar(self._toolbar)
        for widget in (self._menu, self._toolbar):
            widget.setParent(None)
            widget.deleteLater()

    def _load_demo(self, dock: Dock) -> None:
        """Load a dock's demo, in a new project if this one has layers: made-up minefields must never join real data."""
        if QgsProject.instance().mapLayers() and not self._iface.newProject(True):
            return
        dock.setUserVisible(True)
        dock.panel().load_demo()

    def _open_in_designer(self, name: str) -> None:
        """Open a copy of a model. Where QGIS offers plugins no designer, the copy goes among the user's models."""
        model = load_chain(QgsProcessingModelAlgorithm(), name)
        try:
            designer = import_module("processing.modeler.ModelerDialog").ModelerDialog.create(model)
        except (ImportError, AttributeError):
            self._add_to_own_models(model, name)
            return
        self._designers.append(designer)
        designer.show()

    def _add_to_own_models(self, model: QgsProcessingModelAlgorithm, name: str) -> None:
        file = Path(QgsApplication.qgisSettingsDirPath()) / "processing" / "models" / f"minerisk_{name}.model3"
        if not file.exists():  # the user may have changed it
            file.parent.mkdir(parents=True, exist_ok=True)
            model.toFile(str(file))
        if provider := QgsApplication.processingRegistry().providerById("model"):
            provider.refreshAlgorithms()
        text = tr("A copy of '{model}' is under Models in the Processing Toolbox. Right-click it there to edit it.")
        self._iface.messageBar().pushInfo("MineRisk", text.format(model=model.name()))
