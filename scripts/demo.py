"""Install the zip in a new profile, run both demos with `qgis_process`, and save a project and a picture of each."""

import sys
import tempfile
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsLayoutExporter,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsLegendRenderer,
    QgsLegendStyle,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF

from . import landscape
from .package import build
from .qgis_process import Profile

_MAP_WIDTH_MM, _LEGEND_WIDTH_MM, _LEGEND_HEIGHT_MM = 220, 72, 135


def assess(profile: Profile, folder: Path, **inputs: object) -> dict[str, float]:
    """Run the main job with every output, under the names that `present` looks for."""
    return profile.run(
        "minerisk:mineremaining",
        OUTPUT=folder / "remaining.tif",
        OUTPUT_UNSURVEYED=folder / "unsurveyed.gpkg",
        OUTPUT_CONTACTS=folder / "contacts.gpkg",
        OUTPUT_COUNTS=folder / "counts.csv",
        OUTPUT_REPORT=folder / "report.html",
        **inputs,
    )


def present(folder: Path) -> None:
    """Save a hunt's outputs as minerisk.qgz and map.png."""
    risk = QgsRasterLayer(str(folder / "remaining.tif"), "Chance of a mine in a pixel")
    hatching = QgsVectorLayer(str(folder / "unsurveyed.gpkg"), "Not surveyed")
    _publish(
        folder, "Remaining mines", [QgsVectorLayer(str(folder / "contacts.gpkg"), "Contacts"), hatching, risk], 500
    )


def _publish(folder: Path, title: str, layers: list[QgsMapLayer], scale_bar_m: float) -> None:
    """The last layer is the raster. Nothing is styled here: each file brings its own style."""
    project, risk = QgsProject(), layers[-1]
    project.addMapLayers(layers)
    project.setCrs(risk.crs())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(risk.extent(), risk.crs()))

    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName(title)
    height = max(_MAP_WIDTH_MM * risk.height() / risk.width(), _LEGEND_HEIGHT_MM)
    layout.pageCollection().page(0).setPageSize(QgsLayoutSize(_MAP_WIDTH_MM + _LEGEND_WIDTH_MM, height + 4))
    picture = QgsLayoutItemMap(layout)
    picture.attemptSetSceneRect(QRectF(2, 2, _MAP_WIDTH_MM, height))
    picture.setCrs(risk.crs())
    picture.setLayers(layers)
    picture.zoomToExtent(risk.extent())
    layout.addLayoutItem(picture)

    legend = QgsLayoutItemLegend(layout)
    legend.setLinkedMap(picture)
    legend.setAutoUpdateModel(False)
    node = legend.model().rootGroup().findLayer(risk)
    QgsLegendRenderer.setNodeLegendStyle(node, QgsLegendStyle.Subgroup)
    QgsMapLayerLegendUtils.setLegendNodeOrder(node, list(range(len(risk.renderer().legendSymbologyItems()), 0, -1)))
    legend.model().refreshLayerLegend(node)
    legend.attemptMove(QgsLayoutPoint(_MAP_WIDTH_MM + 4, 2))
    layout.addLayoutItem(legend)

    scale = QgsLayoutItemScaleBar(layout)
    scale.setLinkedMap(picture)
    scale.applyDefaultSize()
    scale.setNumberOfSegments(1)
    scale.setUnitsPerSegment(scale_bar_m)
    scale.setBackgroundEnabled(True)
    scale.attemptMove(QgsLayoutPoint(4, height - 13))
    layout.addLayoutItem(scale)

    if not QgsLayoutExporter(layout).renderPageToImage(0, dpi=120).save(str(folder / "map.png")):
        raise RuntimeError("The map could not be exported.")
    project.layoutManager().addLayout(layout)
    if not project.write(str(folder / "minerisk.qgz")):
        raise RuntimeError(project.error())


def hunt(profile: Profile, folder: Path) -> str:
    inputs = {"PDC": folder / "pdc.tif", "PFA": folder / "pfa.tif", "EVIDENCE": folder / "evidence.gpkg"}
    outputs = {f"OUTPUT_{name}": path for name, path in inputs.items()}
    truth = profile.run(
        "minerisk:simulatehunt", HEIGHT=650, SEABED=1, SHARE_SURVEYED=0.8, OUTPUT_TRUTH=folder / "truth.gpkg", **outputs
    )
    result = assess(profile, folder, **inputs)
    present(folder)
    return (
        "Mines remaining: {EXPECTED_REMAINING:.1f} expected, 95% interval {REMAINING_LOW} to {REMAINING_HIGH}. "
        "The simulated truth is {TRUE_REMAINING}.".format(**result, **truth)
    )


def desk(profile: Profile, folder: Path) -> str:
    folder.mkdir(exist_ok=True)
    inputs, _ = landscape.build(folder)
    files = {
        "OUTPUT": "score.tif",
        "OUTPUT_CLASSES": "classes.tif",
        "OUTPUT_MODEL": "model.json",
        "OUTPUT_REPORT": "report.html",
    }
    result = profile.run(
        "minerisk:deskassessment", **inputs, CELL_SIZE=100, **{name: folder / file for name, file in files.items()}
    )
    chosen = {
        "INPUT": result["OUTPUT"],
        "MODEL": result["OUTPUT_MODEL"],
        "SETTLEMENTS": inputs["HUBS"][-1],
        "BUDGET": 50,
    }
    priorities = profile.run("minerisk:priorityareas", **inputs, **chosen, OUTPUT=folder / "priorities.gpkg")
    layers = [
        QgsVectorLayer(priorities["OUTPUT"], "Survey first"),
        QgsRasterLayer(result["OUTPUT_CLASSES"], "Survey priority"),
    ]
    _publish(folder, "Desk assessment", layers, 10_000)
    ours, nearness = result["LAND_TO_SURVEY"], result["NEARNESS_LAND_TO_SURVEY"]
    return f"Land to survey for 80% of held-out hazard: {ours:.0%}. By nearness alone: {nearness:.0%}."


def main(folder: Path) -> None:
    gdal.UseExceptions()
    application = QgsApplication([], False)
    application.initQgis()
    with tempfile.TemporaryDirectory() as scratch:
        profile = Profile(Path(scratch))
        profile.install(build(Path(scratch)))
        for demo, place in ((hunt, folder), (desk, folder / "desk")):
            print(
                demo(profile, place), *(place / name for name in ("minerisk.qgz", "map.png", "report.html")), sep="\n"
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
