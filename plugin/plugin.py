"""The plugin's life cycle, in QGIS and under qgis_process."""

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication

from ..gis.translation import install_translator
from ..processing_provider.provider import MineRiskProvider


class MineRiskPlugin:
    def __init__(self) -> None:
        self._translator = install_translator()
        self._provider: MineRiskProvider | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = MineRiskProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)
