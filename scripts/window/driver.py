"""Driving the docks inside a running QGIS, for the scripts that scripts/screenshots.py gives to `qgis --code`.

Pictures and seen.json, with what the docks showed, go into the folder in $MINERISK_TOUR.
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
from qgis.core import QgsApplication, QgsPointXY, QgsProject
from qgis.PyQt.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QDockWidget

FOLDER = Path(os.environ["MINERISK_TOUR"])
LEFT = Qt.MouseButton.LeftButton
window = utils.iface.mainWindow()
canvas = utils.iface.mapCanvas()
project = QgsProject.instance()
seen: dict[str, Any] = {"errors": [], "start_seconds": float(utils.plugin_times["minerisk"].removesuffix("s"))}


def find(name: str) -> Any:
    return window.findChild(QObject, f"MineRisk{name}")


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the main loop would


def wait(condition: Callable[[], Any]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline or seen["errors"]:
            raise TimeoutError([find(name).toPlainText() for name in ("DeskFault", "HuntFault") if find(name)])
        pause(50)  # searching the window more often would slow the job that is awaited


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


def refuse_dialogs() -> None:
    if dialog := QApplication.activeModalWidget():
        seen["errors"].append(f"A dialog blocks the window: {dialog.windowTitle()}")
        dialog.grab().save(str(FOLDER / "dialog.png"))
        dialog.close()


def drive(steps: Callable[[], None]) -> None:
    """Take the steps once QGIS has started, write what was seen, and quit."""

    def run() -> None:
        watch = QTimer()
        watch.timeout.connect(refuse_dialogs)
        watch.start(500)
        try:
            sys.excepthook = lambda *fault: seen["errors"].append("".join(traceback.format_exception(*fault)))
            if theme := os.environ.get("MINERISK_THEME"):
                QgsApplication.setUITheme(theme)
            window.findChild(QDockWidget, "Browser").hide()
            window.resize(1366, 768)
            steps()
        except Exception:
            seen["errors"].append(traceback.format_exc())
            window.grab().save(str(FOLDER / "failure.png"))
        (FOLDER / "seen.json").write_text(json.dumps(seen, indent=1), encoding="utf-8")
        os._exit(0)

    QTimer.singleShot(0, run)
