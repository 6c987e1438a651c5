"""Enough of the QGIS window to drive the docks with real widgets, a real canvas and real background tasks."""

import time
from pathlib import Path

from qgis.core import QgsApplication, QgsLayerTreeModel, QgsPointXY, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsLayerTreeView, QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtWidgets import QApplication, QMainWindow

from minerisk.plugin.form import Form
from minerisk.plugin.menu import Menu


class Desktop:
    def __init__(self):
        self.window, self.canvas, self.tree, self.designed = QMainWindow(), QgsMapCanvas(), QgsLayerTreeView(), []
        self.window.setCentralWidget(self.canvas)
        self.tree.setModel(QgsLayerTreeModel(QgsProject.instance().layerTreeRoot(), self.tree))
        self.mainWindow, self.mapCanvas, self.layerTreeView = (
            (lambda: self.window),
            (lambda: self.canvas),
            (lambda: self.tree),
        )
        self.addDockWidget, self.addToolBar = self.window.addDockWidget, self.window.addToolBar
        self.openLayoutDesigner = self.designed.append
        self.window.resize(1366, 768)
        self.window.show()
        self.menu = Menu(self)

    def close(self):
        if self.menu:
            self.menu.remove()
        self.settle()
        self.window.close()

    def __getitem__(self, name):
        return self.window.findChild(QObject, f"MineRisk{name}")

    def settle(self):
        """Run until no task is left."""
        deadline, idle = time.monotonic() + 120, 0
        for form in self.window.findChildren(Form):
            form.look_for_changes()  # as its timer would
        while idle < 3:
            assert time.monotonic() < deadline
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            idle = 0 if QgsApplication.taskManager().count() else idle + 1
            time.sleep(0.001)

    def cells(self, name):
        model = self[name].model()
        columns = range(model.columnCount())
        return [[model.index(row, column).data() for column in columns] for row in range(model.rowCount())]

    def click_map(self, x, y):
        self.canvas.mapTool().canvasClicked.emit(QgsPointXY(x, y), Qt.MouseButton.LeftButton)

    def choose(self, name, text):
        box = self[name]
        box.setCurrentIndex(box.findText(text))
        assert box.currentText() == text
        box.activated.emit(box.currentIndex())

    def options(self, name):
        return [self[name].itemText(index) for index in range(self[name].count())]


def added(source, name=None):
    """A file or layer, in the project."""
    if isinstance(source, str):
        kind = QgsRasterLayer if source.endswith(".tif") else QgsVectorLayer
        source = kind(str(Path(source).absolute()), name or source.rpartition("/")[2].partition(".")[0])
    return QgsProject.instance().addMapLayer(source)


def named(name):
    return QgsProject.instance().mapLayersByName(name)
