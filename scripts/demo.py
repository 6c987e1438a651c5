"""Install the zip in a new profile, run both demos with `qgis_process`, and save a project and a picture of each."""

import sys
import tempfile
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsLayoutExporter,
    QgsMapLayer,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)

from ..core.desk.classes import validate_thresholds
from ..presentation.desk import summaries
from ..presentation.print_layout import add_layout
from ..workflows.desk import demo_country
from ..workflows.desk.model_files import load_model
from .package import build
from .qgis_process import Profile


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
        folder,
        "Remaining mines",
        [QgsVectorLayer(str(folder / "contacts.gpkg"), "Contacts"), hatching, risk],
        [],
        "Even the palest water may hold a mine.",
    )


def _publish(folder: Path, title: str, layers: list[QgsMapLayer], notes: list[str], caution: str) -> None:
    """The last layer is the raster. Nothing is styled here: each file brings its own style."""
    project = QgsProject()
    risk = layers[-1]
    project.addMapLayers(layers)
    project.setCrs(risk.crs())
    project.viewSettings().setDefaultViewExtent(QgsReferencedRectangle(risk.extent(), risk.crs()))

    layout = add_layout(project, title, layers, notes, caution)
    if not QgsLayoutExporter(layout).renderPageToImage(0, dpi=120).save(str(folder / "map.png")):
        raise RuntimeError("The map could not be exported.")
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
    inputs, _ = demo_country.build(folder)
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
    notes = summaries.printed_map_notes(load_model(folder / "model.json"), validate_thresholds([]))
    _publish(folder, "Desk assessment", layers, list(map(str, notes)), summaries.CAUTION)
    ours = result["LAND_TO_SURVEY"]
    nearness = result["NEARNESS_LAND_TO_SURVEY"]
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
