"""Go through both tutorials inside a running QGIS."""

import time

from driver import (
    FOLDER,
    LEFT,
    answer,
    canvas,
    cells,
    click_map,
    drive,
    find,
    hunt_is_current,
    pause,
    project,
    seen,
    shoot,
    wait,
    window,
)
from qgis import utils
from qgis.core import QgsLayoutExporter
from qgis.PyQt.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication


def desk() -> None:
    start = time.monotonic()
    find("DeskDemo").trigger()
    wait(lambda: cells("Classes"))
    seen["desk_seconds"] = time.monotonic() - start
    wait(lambda: cells("Priorities"))
    seen["classes"] = cells("Classes")
    histogram = find("Histogram")
    QTest.mousePress(histogram, LEFT, pos=QPoint(round(histogram.x_of(0.6)), 20))
    drag = QMouseEvent(
        QEvent.Type.MouseMove, QPointF(histogram.x_of(0.75), 20), LEFT, LEFT, Qt.KeyboardModifier.NoModifier
    )
    QApplication.sendEvent(histogram, drag)
    QTest.mouseRelease(histogram, LEFT)
    seen["dragged"] = cells("Classes")
    shoot("desk-classes")
    find("DeskTabs").setCurrentIndex(0)
    shoot("desk-inputs")
    find("DeskTabs").setCurrentIndex(2)
    find("PickPlace").click()
    click_map(482_000, 4_929_500)
    wait(lambda: "•" in find("PlaceReasons").text())
    seen["place"] = [find(f"Place{name}").text() for name in ("Score", "Class", "Applies", "Reasons")]
    shoot("desk-place")
    find("DeskTabs").setCurrentIndex(3)
    find("Priorities").selectRow(0)
    find("ZoomToArea").click()
    pause(1600)  # the flash
    shoot("desk-priorities")
    find("PrintLayout").click()
    [layout] = project.layoutManager().layouts()
    QgsLayoutExporter(layout).renderPageToImage(0, dpi=100).save(str(FOLDER / "desk-layout.png"))
    for designer in utils.iface.openLayoutDesigners():
        designer.close()
    pause(100)
    project.write(str(FOLDER / "desk.qgz"))
    project.read(str(FOLDER / "desk.qgz"))
    wait(lambda: cells("Classes"))
    seen["reopened"] = cells("Classes")
    find("DeskAction").trigger()
    pause(1000)
    project.setDirty(False)  # resizing the canvas counts as a change


def hunt() -> None:
    find("HuntDemo").trigger()
    wait(hunt_is_current)
    seen["remaining"] = [find("Remaining").text()]
    shoot("hunt-start")
    find("AddContact").click()
    click_map(500_700, 4_499_400)
    wait(hunt_is_current)
    answer("id_result", "Mine")
    seen["remaining"].append(find("Remaining").text())
    seen["added"] = cells("Contacts")[find("Contacts").chosen()]
    answer("charge", "Yes")
    shoot("hunt-contact")
    answer("explosion", "Yes")
    seen["remaining"].append(find("Remaining").text())
    for _ in range(4):
        utils.iface.setActiveLayer(project.mapLayersByName("Contacts")[0])
        find("Undo").click()
        wait(hunt_is_current)
    seen["remaining"].append(find("Remaining").text())
    find("HuntTabs").setCurrentIndex(2)
    find("DrawRoute").click()
    click_map(500_150, 4_499_000)
    click_map(501_480, 4_499_650)
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.RightButton)
    wait(lambda: find("SafestRoute").isEnabled())
    find("SafestRoute").click()
    wait(lambda: sum(bool(risk) for _, risk, *_ in cells("Routes")) == 2)  # a risk is blank while it is worked out
    seen["routes"] = cells("Routes")
    shoot("hunt-routes")
    find("HuntTabs").setCurrentIndex(0)
    shoot("hunt-inputs")
    wait(hunt_is_current)
    seen["contacts"] = cells("Contacts")
    utils.reloadPlugin("minerisk")
    pause(50)
    wait(hunt_is_current)
    seen["reloaded"] = cells("Contacts")


def main() -> None:
    desk()
    hunt()
    find("_deskmodel").trigger()
    [designer] = [top for top in QApplication.topLevelWidgets() if type(top).__name__ == "ModelerDialog"]
    seen["steps"] = sorted(designer.model().childAlgorithms())
    designer.resize(1366, 768)
    pause(300)
    designer.grab().save(str(FOLDER / "designer.png"))
    utils.unloadPlugin("minerisk")
    pause(50)
    seen["left"] = [item.objectName() for item in window.findChildren(QObject) if "MineRisk" in item.objectName()]


drive(main)
