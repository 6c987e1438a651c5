"""Install the zip in a new profile, assess a simulated hunt with `qgis_process`, and save a project and a picture."""

import sys
import tempfile
from pathlib import Path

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
    QgsMapLayerLegendUtils,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRectF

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
    """Save the outputs as minerisk.qgz and map.png. Nothing is styled here: each file brings its own style."""
    project = QgsProject()
    risk = QgsRasterLayer(str(folder / "remaining.tif"), "Chance of a mine in a pixel")
    hatching = QgsVectorLayer(str(folder / "unsurveyed.gpkg"), "Not surveyed")
    layers = [QgsVectorLayer(str(folder / "contacts.gpkg"), "Contacts"), hatching, risk]
    project.addMapLayers(layers)
    project.setCrs(risk.crs())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(risk.extent(), risk.crs()))

    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName("Remaining mines")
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
    scale.setUnitsPerSegment(500)
    scale.setBackgroundEnabled(True)
    scale.attemptMove(QgsLayoutPoint(4, height - 13))
    layout.addLayoutItem(scale)

    if not QgsLayoutExporter(layout).renderPageToImage(0, dpi=120).save(str(folder / "map.png")):
        raise RuntimeError("The map could not be exported.")
    project.layoutManager().addLayout(layout)
    if not project.write(str(folder / "minerisk.qgz")):
        raise RuntimeError(project.error())


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        profile = Profile(Path(scratch))
        profile.install(build(Path(scratch)))
        inputs = {"PDC": folder / "pdc.tif", "PFA": folder / "pfa.tif", "EVIDENCE": folder / "evidence.gpkg"}
        truth = profile.run(
            "minerisk:simulatehunt",
            HEIGHT=650,
            SEABED=1,
            SHARE_SURVEYED=0.8,
            OUTPUT_TRUTH=folder / "truth.gpkg",
            **{f"OUTPUT_{name}": path for name, path in inputs.items()},
        )
        result = assess(profile, folder, **inputs)
    application = QgsApplication([], False)
    application.initQgis()
    present(folder)
    print(
        "Mines remaining: {EXPECTED_REMAINING:.1f} expected, 95% interval {REMAINING_LOW} to {REMAINING_HIGH}. "
        "The simulated truth is {TRUE_REMAINING}.".format(**result, **truth)
    )
    print(*(folder / name for name in ("minerisk.qgz", "map.png", "report.html")), sep="\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
