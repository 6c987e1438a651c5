"""Enough of the QGIS window to drive the docks with real widgets, a real canvas and real background tasks."""

import shutil
import time
from pathlib import Path

from qgis import processing
from qgis.core import QgsApplication, QgsLayerTreeModel, QgsPointXY, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsLayerTreeView, QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtWidgets import QApplication, QMainWindow

from minerisk.plugin.menu import Menu
from minerisk.plugin.watch import Watch
from minerisk.plugin.work import Worker

#: Most tests of the desk dock need a map, but no good one.
FEW_SAMPLES = 150

FOUND = (
    (101, 101, {"name": "A"}),
    (301, 201, {"name": "<b>B</b>", "id_result": "mine"}),
    (501, 301, {"id_result": "nombo"}),
)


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

    def busy(self):
        return QgsApplication.taskManager().count() or any(worker.busy for worker in self.window.findChildren(Worker))

    def settle(self):
        """Run until no task is left, and no file has changed unnoticed."""
        deadline, idle = time.monotonic() + 120, 0
        while idle < 3:
            assert time.monotonic() < deadline
            if idle < 2 and not self.busy():
                for watch in self.window.findChildren(Watch):
                    watch.look_for_changes()  # as its timer would
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            idle = 0 if self.busy() else idle + 1
            time.sleep(0.001 if idle else 0.005)  # looking more often would slow the tasks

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


def answer(desktop, field, text):
    desktop.choose(f"Evidence_{field}", text)
    desktop.settle()
    return desktop.cells("Contacts")[desktop["Contacts"].chosen()]


def choose_inputs(desktop, country, samples=FEW_SAMPLES):
    desktop["DeskAction"].trigger()
    for name, value in country[0].items():
        widget = desktop[f"Desk_{name}"]
        if isinstance(value, list):
            for file in value:
                widget.toggleItemCheckState(widget.findText(added(shutil.copy(file, Path.cwd())).name()))
        elif name == "STATUS_FIELD":
            widget.setField(value)
        elif name == "HUB_FIELDS":
            widget.setText(value)
        elif name == "COUNT":
            widget.setValue(samples)
        else:
            widget.setLayer(added(shutil.copy(value, Path.cwd())))
    desktop["Desk_MODEL"].setCurrentText("Logistic regression")


def reopen(desktop, meanwhile=lambda: None):
    project = QgsProject.instance()
    assert project.write("project.qgz")
    project.clear()
    desktop.settle()
    meanwhile()
    project.read("project.qgz")
    desktop.settle()


def saved(layer, file):
    return processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(Path(file).absolute())})["OUTPUT"]
