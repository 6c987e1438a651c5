"""The map tool with which a route is drawn."""

from qgis.core import QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QKeyEvent


class LineTool(QgsMapTool):
    """Click for each corner. A right click ends the line, and Escape drops it."""

    drawn = pyqtSignal(list)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self._points: list[QgsPointXY] = []
        self._band: QgsRubberBand | None = None

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._band:
            self._band.setToGeometry(QgsGeometry.fromPolylineXY([*self._points, event.mapPoint()]))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._points.append(event.mapPoint())
            self._band = self._band or QgsRubberBand(self.canvas())
            self._band.setColor(QColor("#0050c8"))
            self._band.setWidth(2)
        elif len(self._points) > 1:
            points = self._points
            self._discard_line()
            self.drawn.emit(points)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._discard_line()

    def deactivate(self) -> None:
        self._discard_line()
        super().deactivate()

    def _discard_line(self) -> None:
        if self._band:
            self.canvas().scene().removeItem(self._band)
        self._points = []
        self._band = None
