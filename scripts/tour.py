"""Go through both tutorials inside a running QGIS, as `qgis --code` runs it. scripts/screenshots.py starts it.

It writes pictures and tour.json, with what the docks showed, into the folder in $MINERISK_TOUR.
"""

import json
import os
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis import utils
from qgis.core import QgsApplication, QgsLayoutExporter, QgsPointXY, QgsProject
from qgis.PyQt.QtCore import QEvent, QEventLoop, QObject, QPoint, QPointF, Qt, QTimer
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDockWidget

FOLDER, LEFT = Path(os.environ["MINERISK_TOUR"]), Qt.MouseButton.LeftButton
window, canvas, project = utils.iface.mainWindow(), utils.iface.mapCanvas(), QgsProject.instance()
seen: dict[str, Any] = {"errors": [], "start_seconds": float(utils.plugin_times["minerisk"].removesuffix("s"))}


def find(name: str) -> Any:
    return window.findChild(QObject, f"MineRisk{name}")


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the main loop would


def wait(condition: Callable[[], Any]) -> None:
    deadline = time.monotonic() + 60
    while not condition():
        if time.monotonic() > deadline or seen["errors"]:
            raise TimeoutError([find(name).toPlainText() for name in ("DeskFault", "HuntFault") if find(name)])
        pause(5)


def shoot(name: str) -> None:
    pause(300)
    wait(lambda: not canvas.isDrawing())
    utils.iface.messageBar().clearWidgets()
    pause(200)
    window.grab().save(str(FOLDER / f"{name}.png"))
    seen.setdefault("sizes", []).append([window.width(), window.height()])


def cells(table: str) -> list[list[str]]:
    model = find(table).model()
    return [
        [model.index(row, column).data() for column in range(model.columnCount())] for row in range(model.rowCount())
    ]


def click_map(x: float, y: float) -> None:
    place = canvas.getCoordinateTransform().transform(QgsPointXY(x, y))
    QTest.mouseClick(canvas.viewport(), LEFT, pos=QPoint(round(place.x()), round(place.y())))


def answer(field: str, text: str) -> None:
    box = find(f"Evidence_{field}")
    box.setCurrentText(text)
    box.activated.emit(box.currentIndex())
    wait(hunt_is_current)


def hunt_is_current() -> bool:
    return bool(find("HuntStatus")) and "map are up to date" in find("HuntStatus").text()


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


def refuse_dialogs() -> None:
    if dialog := QApplication.activeModalWidget():
        seen["errors"].append(f"A dialog blocks the window: {dialog.windowTitle()}")
        dialog.grab().save(str(FOLDER / "dialog.png"))
        dialog.close()


def main() -> None:
    watch = QTimer()
    watch.timeout.connect(refuse_dialogs)
    watch.start(500)
    try:
        sys.excepthook = lambda *fault: seen["errors"].append("".join(traceback.format_exception(*fault)))
        if theme := os.environ.get("MINERISK_THEME"):
            QgsApplication.setUITheme(theme)
        window.findChild(QDockWidget, "Browser").hide()
        window.resize(1366, 768)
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
    except Exception:
        seen["errors"].append(traceback.format_exc())
        window.grab().save(str(FOLDER / "failure.png"))
    (FOLDER / "tour.json").write_text(json.dumps(seen, indent=1), encoding="utf-8")
    os._exit(0)


QTimer.singleShot(0, main)
