"""The plugin's life cycle, in QGIS and under qgis_process."""

from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication

from ..core.messages import UserError
from ..gis.libraries import require
from ..gis.translation import install_translator, say
from ..processing_provider.provider import MineRiskProvider


class MineRiskPlugin:
    def __init__(self, iface: Any) -> None:
        self._iface, self._translator = iface, install_translator()
        self._provider: MineRiskProvider | None = None
        self.menu: Any = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = MineRiskProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .menu import Menu  # qgis_process has no use for widgets

        self.initProcessing()
        try:
            require()
        except UserError as fault:
            self._iface.messageBar().pushCritical("MineRisk", say(fault))
        else:
            self.menu = Menu(self._iface)

    def unload(self) -> None:
        if self.menu is not None:
            self.menu.remove()
            self.menu = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)
