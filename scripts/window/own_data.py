"""Use both docks on a user's own layers inside a running QGIS, leave it idle, and carry on.

job.json, in the tour's folder, has each dock's inputs under "desk" and "hunt", a "route" with two ends in the CRS of
p_DC, and optionally "idle_ms", after which QGIS is to end an idle thread in place of its usual half minute.
"""

import json
from pathlib import Path
from typing import Any

from driver import (
    FOLDER,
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
)
from qgis.core import Qgis, QgsApplication, QgsMapLayer, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

JOB = json.loads((FOLDER / "job.json").read_text(encoding="utf-8"))
POOL = QgsApplication.taskManager().threadPool()


def load(file: str) -> QgsMapLayer:
    kind = QgsRasterLayer if file.endswith(".tif") else QgsVectorLayer
    return project.addMapLayer(kind(file, Path(file).stem))


def fill(dock: str, inputs: dict[str, Any]) -> None:
    find(f"{dock}Action").trigger()
    for name, value in inputs.items():
        widget = find(f"{dock}_{name}")
        if isinstance(value, list):
            for file in value:
                widget.toggleItemCheckState(widget.findText(load(file).name()))
        elif isinstance(value, str) and Path(value).is_file():
            widget.setLayer(load(value))
        elif isinstance(value, str):
            widget.setField(value) if name.endswith("_FIELD") else widget.setCurrentText(value)
        else:
            widget.setValue(value)


def zoom_to(name: str) -> None:
    [layer] = project.mapLayersByName(name)
    canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent()))
    canvas.refresh()


def outlive_idle_threads() -> None:
    wait(lambda: not QgsApplication.taskManager().count())
    pause(POOL.expiryTimeout() + 1500)


def layers_without_crs() -> list[str]:
    layers = project.mapLayers().values()
    return [layer.name() for layer in layers if not layer.crs().toWkt(Qgis.CrsWktVariant.Preferred)]


def desk() -> None:
    fill("Desk", JOB["desk"])
    find("DeskRun").click()
    wait(lambda: cells("Classes") and cells("Priorities"))
    seen["classes"] = cells("Classes")
    seen["priorities"] = [cells("Priorities")]
    seen["desk_warnings"] = find("DeskWarnings").toPlainText()
    zoom_to("Survey priority")
    shoot("own-classes")
    outlive_idle_threads()

    find("DeskTabs").setCurrentIndex(3)
    find("Budget").setValue(find("Budget").value() / 2)
    find("FindAreas").click()
    wait(lambda: cells("Priorities") not in ([], *seen["priorities"]))
    seen["priorities"].append(cells("Priorities"))
    find("Priorities").selectRow(0)
    find("ZoomToArea").click()
    shoot("own-priorities")
    find("DeskTabs").setCurrentIndex(2)
    find("PickPlace").click()
    click_map(*canvas.center())
    wait(lambda: "•" in find("PlaceReasons").text())
    seen["without_crs"] = layers_without_crs()

    project.write(str(FOLDER / "desk.qgz"))
    project.read(str(FOLDER / "desk.qgz"))
    wait(lambda: cells("Classes"))
    seen["reopened"] = cells("Classes")
    seen["without_crs"] += layers_without_crs()
    find("DeskAction").trigger()


def hunt() -> None:
    project.clear()
    fill("Hunt", JOB["hunt"])
    wait(hunt_is_current)
    seen["remaining"] = [find("Remaining").text()]
    canvas.setDestinationCrs(project.mapLayersByName("Remaining mines")[0].crs())
    zoom_to("Remaining mines")
    outlive_idle_threads()

    start, end = JOB["route"]
    find("HuntTabs").setCurrentIndex(1)
    find("AddContact").click()
    click_map((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    wait(hunt_is_current)
    answer("id_result", "Mine")
    seen["remaining"].append(find("Remaining").text())
    find("HuntTabs").setCurrentIndex(2)
    find("DrawRoute").click()
    click_map(*start)
    click_map(*end)
    QTest.mouseClick(canvas.viewport(), Qt.MouseButton.RightButton)
    wait(lambda: find("SafestRoute").isEnabled())
    outlive_idle_threads()
    find("SafestRoute").click()
    wait(lambda: sum(bool(risk) for _, risk, *_ in cells("Routes")) == 2)
    seen["routes"] = cells("Routes")
    shoot("own-routes")
    seen["without_crs"] += layers_without_crs()


def main() -> None:
    POOL.setExpiryTimeout(JOB.get("idle_ms", POOL.expiryTimeout()))
    desk()
    hunt()


drive(main)
