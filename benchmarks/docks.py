"""How long the docks take to answer, against running the algorithm that gives the same result."""

import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import QgsMapRendererSequentialJob, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QEventLoop

from ..scripts.package import build
from ..scripts.screenshots import tour
from ..tests.support.desktop import Desktop, added, named
from . import bosnia
from .measure import race, run, run_cases, show, start_qgis


def _until(action: Callable[[], object], *signals: Any) -> list[float]:
    """The seconds from an action to each signal."""
    loop = QEventLoop()
    times = []
    links = [signal.connect(lambda *_: times.append(time.perf_counter() - start)) for signal in signals]
    links.append(signals[-1].connect(loop.quit))
    start = time.perf_counter()
    action()
    loop.exec()
    for link in links:
        loop.disconnect(link)
    return times


def hunt(folder: Path) -> None:
    for width, height, density in ((1000, 500, 7.5), (10_000, 5000, 0.5)):
        files = {
            name: str(folder / f"{name}{width}.{end}")
            for name, end in (("PDC", "tif"), ("PFA", "tif"), ("EVIDENCE", "gpkg"))
        }
        run(
            "minerisk:simulatehunt",
            WIDTH=width,
            HEIGHT=height,
            DENSITY=density,
            SHARE_SURVEYED=0.9,
            **{f"OUTPUT_{name}": file for name, file in files.items()},
        )
        QgsProject.instance().setPresetHomePath(str(folder))
        desktop = Desktop()
        layers = {name: added(file) for name, file in files.items()}
        desktop["HuntAction"].trigger()
        panel = desktop.menu.hunt.panel()
        evidence = layers["EVIDENCE"]
        panel.form.fill({name: layer.id() for name, layer in layers.items()})
        desktop.settle()
        evidence.startEditing()
        for count in (evidence.featureCount(), 500):
            if count > evidence.featureCount():
                continue
            evidence.deleteFeatures(evidence.allFeatureIds()[count:])
            desktop.settle()
            edits = [
                _until(
                    lambda word=word, layer=evidence: layer.changeAttributeValue(1, 2, word),
                    panel.live.assessed,
                    panel.live.mapped,
                )  # type: ignore[misc]
                for word in ("mine", "nombo", "unidentified") * 2
            ]
            totals, mapped = map(statistics.median, zip(*edits, strict=True))
            job = {
                "mineremaining": lambda layers=layers: run(
                    "minerisk:mineremaining", **layers, OUTPUT=folder / "out" / "map.tif"
                )
            }
            show(
                f"{width} × {height} pixels, {count} contacts",
                {"totals after an edit": totals, "map after an edit": mapped} | race(job, folder / "out", 3),
            )
        evidence.rollBack()
        desktop.close()
        QgsProject.instance().clear()


def desk(folder: Path) -> None:
    QgsProject.instance().setPresetHomePath(str(folder))
    desktop = Desktop()
    hazards = bosnia.path("suspect_areas")
    desktop["DeskAction"].trigger()
    layers = {
        "HAZARDS": added(hazards).id(),
        "AREA": added(bosnia.path("area")).id(),
        "HUBS": [added(bosnia.path("entity_line")).id()],
    }
    desktop.menu.desk.panel().form.fill(layers | {"CELL_SIZE": 50, "MODEL": 1})
    desktop["DeskRun"].click()
    desktop.settle()
    layer: QgsRasterLayer = named("Survey priority")[0]
    desktop.canvas.setLayers([layer])
    desktop.canvas.setDestinationCrs(layer.crs())
    desktop.canvas.setExtent(layer.extent())
    desktop.canvas.freeze()

    def drag() -> None:
        desktop["Histogram"].move_cut(3, 1.3 - desktop["Histogram"].cuts[3])

    def draw() -> None:
        drag()
        job = QgsMapRendererSequentialJob(desktop.canvas.mapSettings())
        job.start()
        job.waitForFinished()

    scores = Path(layer.source()).with_name("score.tif")
    out = folder / "out"
    jobs = {
        "a cut: table and style": drag,
        "a cut: with the map drawn": draw,
        "classifyrisk": lambda: run("minerisk:classifyrisk", INPUT=scores, HAZARDS=hazards, OUTPUT=out / "classes.tif"),
    }
    show(f"Bosnia at 50 m, {layer.width() * layer.height():,} cells", race(jobs, out, 3))
    desktop.close()


def start(folder: Path) -> None:
    seen = tour(build(folder), folder)
    print(f"\nIn the real QGIS: loading {seen['start_seconds']:.3f} s, the desk demo {seen['desk_seconds']:.0f} s")


if __name__ == "__main__":
    start_qgis(widgets=True)
    run_cases({"hunt": hunt, "desk": desk, "start": start})
