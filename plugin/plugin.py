"""The plugin's life cycle, in QGIS and under qgis_process. This module must load on Python 3.9, to refuse it."""

import sys
from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication

from ..core.messages import UserError
from ..gis.libraries import require, require_recent_platform
from ..gis.translation import install_translator, translate_message


class MineRiskPlugin:
    """What `classFactory` gives QGIS. Under `qgis_process`, `iface` is None and only the provider is added."""

    def __init__(self, iface: Any) -> None:
        self._iface = iface
        self._translator = install_translator()
        self._provider: Any = None
        self.menu: Any = None

    def initProcessing(self) -> None:
        try:
            self._add_provider()
        except UserError as fault:
            if self._iface is None:  # in the window, `initGui` says it
                print(translate_message(fault), file=sys.stderr)

    def initGui(self) -> None:
        try:
            self._add_provider()
            require()
        except UserError as fault:
            self._iface.messageBar().pushCritical("MineRisk", translate_message(fault))
            return
        from .menu import Menu  # qgis_process has no use for widgets

        self.menu = Menu(self._iface)

    def unload(self) -> None:
        if self.menu is not None:
            self.menu.remove()
            self.menu = None
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)

    def _add_provider(self) -> None:
        if self._provider is None:
            require_recent_platform()
            from ..processing_provider.provider import MineRiskProvider

            self._provider = MineRiskProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)
