"""What holds for every algorithm, and for every way of running one."""

import ast
import json
import subprocess
import weakref
import xml.etree.ElementTree as ET
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from qgis import processing
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingAlgRunnerTask,
    QgsProcessingBatchFeedback,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProject,
)
from qgis.PyQt.QtCore import QEventLoop

from minerisk.core.messages import UserError
from minerisk.gis import translation
from minerisk.processing_provider.algorithm import user_errors_translated
from minerisk.processing_provider.chains import CHAINS
from minerisk.processing_provider.provider import ALGORITHMS
from minerisk.scripts import translations
from minerisk.tests.support.layers import Log, bands, even_survey, refused, remaining, rows, run

Source = QgsProcessingModelChildParameterSource


@pytest.mark.parametrize("kind", ALGORITHMS)
def test_every_algorithm_and_parameter_has_help(kind):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"minerisk:{kind.ID}")
    assert len(algorithm.shortHelpString()) > 200
    assert [item.name() for item in algorithm.parameterDefinitions() if not item.help()] == []


def test_the_plugin_unloads_and_loads_again(plugin):
    plugin.unload()
    assert QgsApplication.processingRegistry().providerById("minerisk") is None
    plugin.initProcessing()
    assert len(QgsApplication.processingRegistry().providerById("minerisk").algorithms()) == len(ALGORITHMS) + len(
        CHAINS
    )


def hunt_model():
    def child(name, algorithm, **sources):
        step = QgsProcessingModelChildAlgorithm(f"minerisk:{algorithm}")
        step.setChildId(name)
        for parameter, source in sources.items():
            step.addParameterSources(parameter, [source])
        model.addChildAlgorithm(step)

    model = QgsProcessingModelAlgorithm("hunt", "tests")
    child("field", "simulatehunt", SEED=Source.fromStaticValue(3))
    child("lists", "createevidence", INPUT=Source.fromChildOutput("field", "OUTPUT_EVIDENCE"))
    rasters = {name: Source.fromChildOutput("field", f"OUTPUT_{name}") for name in ("PDC", "PFA")}
    child("map", "mineremaining", EVIDENCE=Source.fromChildOutput("lists", "OUTPUT"), **rasters)
    return model


def in_the_background(algorithm):
    context, log, loop, results = QgsProcessingContext(), Log(), QEventLoop(), {}
    task = QgsProcessingAlgRunnerTask(algorithm, {}, context, log)
    task.executed.connect(lambda _, outputs: (results.update(outputs), loop.quit()))
    QgsApplication.taskManager().addTask(task)
    loop.exec()
    return results


def test_a_model_gives_the_same_numbers_twice_in_any_project_and_in_the_background():
    names = ("PDC", "PFA", "EVIDENCE")
    hunt = run("simulatehunt", SEED=3, **{f"OUTPUT_{name}": "TEMPORARY_OUTPUT" for name in names})
    expected = remaining(**{name: hunt[f"OUTPUT_{name}"] for name in names})["EXPECTED_REMAINING"]
    model, results = hunt_model(), []
    for crs in ("EPSG:2263", "EPSG:4326"):
        QgsProject.instance().setCrs(QgsCoordinateReferenceSystem(crs))
        results.append(processing.run(model, {}))
    results.append(in_the_background(model))
    assert [result["CHILD_RESULTS"]["map"]["EXPECTED_REMAINING"] for result in results] == [expected] * 3


def test_a_models_final_output_joins_lists_from_several_sources_and_loads_styled(monkeypatch):
    monkeypatch.setattr("processing.gui.Postprocessing.iface", None)  # the mock has no layer tree view
    model = hunt_model()
    step, output = model.childAlgorithm("lists"), QgsProcessingModelOutput("evidence", "evidence")
    diver = Path("diver.csv").resolve()
    diver.write_text("name,lat,lon\nD1,40.645,-32.99\n")
    step.addParameterSources("INPUT", [Source.fromStaticValue([str(diver)]), *step.parameterSources()["INPUT"]])
    output.setChildId("lists")
    output.setChildOutputName("OUTPUT")
    step.setModelOutputs({"evidence": output})
    model.setChildAlgorithm(step)
    model.updateDestinationParameters()
    processing.runAndLoadResults(model, {"evidence": "evidence.gpkg"})
    [layer] = QgsProject.instance().mapLayers().values()
    assert layer.renderer().type() == "categorizedSymbol"
    assert [row["name"] for row in rows(layer)[:2]] == ["D1", "C-0001"]


def test_every_message_is_a_literal_that_the_catalogue_can_hold():
    calls = [(name, argument) for name, argument in translations.marked_arguments() if name != "tr"]
    assert len(calls) > 100
    assert [ast.unparse(argument) for _, argument in calls if not isinstance(argument, ast.Constant)] == []


def test_a_catalogue_translates_dialogs_errors_and_the_report(monkeypatch):
    catalogue = Path("i18n/minerisk_xx.ts")
    catalogue.parent.mkdir()
    translations.update(catalogue)
    tree = ET.parse(catalogue)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        message.find("translation").text = f"«{message.findtext('source')}»"
    tree.write(catalogue, encoding="utf-8")
    subprocess.run(["lrelease", "-silent", catalogue], check=True)
    monkeypatch.setattr(translation, "ROOT", Path())
    monkeypatch.setattr(QgsApplication, "locale", lambda: "xx_YY")

    translator = translation.install_translator()
    try:
        for kind in ALGORITHMS:
            algorithm = kind().create()
            texts = [algorithm.displayName(), algorithm.group(), *algorithm.shortHelpString().split("\n\n")]
            texts += [text for item in algorithm.parameterDefinitions() for text in (item.description(), item.help())]
            texts += [output.description() for output in algorithm.outputDefinitions()]
            assert [text for text in texts if not text.startswith("«")] == []
        with refused("«Layer 'pdc' must hold .*«That looks like percent"):
            remaining(**even_survey((2, 2), p_dc=90.0))
        log = Log()
        remaining(**even_survey(), OUTPUT_REPORT="r.html", log=log)
        assert all(line.startswith("«") for line in log.lines[:4])
        assert "<h2>«Totals»</h2>" in Path("r.html").read_text(encoding="utf-8")
    finally:
        QgsApplication.removeTranslator(translator)


def test_the_desk_chain_runs_as_a_model_on_temporary_layers_in_the_background(country):
    layers, model = country[0], QgsProcessingModelAlgorithm("desk", "tests")

    def child(name, algorithm, **values):
        step = QgsProcessingModelChildAlgorithm(algorithm)
        step.setChildId(name)
        for parameter, value in values.items():
            earlier = isinstance(value, list)
            step.addParameterSources(
                parameter,
                [Source.fromChildOutput(*item) for item in value] if earlier else [Source.fromStaticValue(value)],
            )
        model.addChildAlgorithm(step)
        return name, "OUTPUT"

    hubs = [
        child(f"hub{number}", "native:reprojectlayer", INPUT=hub, TARGET_CRS="EPSG:4326")
        for number, hub in enumerate(layers["HUBS"][:2])
    ]
    files = (layers["RASTERS"][0], layers["ELEVATION"])
    rasters = [child(f"raster{number}", "native:fillnodata", INPUT=file) for number, file in enumerate(files)]
    named = {"HUBS": hubs, "HUB_NAMES": "front,roads", "RASTERS": rasters, "RASTER_NAMES": "people,heights"}
    samples = child("samples", "minerisk:samplehazards", HAZARDS=layers["HAZARDS"], AREA=layers["AREA"], COUNT=200)
    table = child("table", "minerisk:addfeatures", INPUT=[samples], CONTEXT=False, **named)
    child("train", "minerisk:trainmodel", INPUT=[table], MODEL=1)
    scores = child("map", "minerisk:predictrisk", MODEL=[("train", "OUTPUT_MODEL")], AREA=layers["AREA"], **named)
    child("classes", "minerisk:classifyrisk", INPUT=[scores], HAZARDS=layers["HAZARDS"])

    first, second = (result["CHILD_RESULTS"] for result in (processing.run(model, {}), in_the_background(model)))
    features = json.loads(Path(first["train"]["OUTPUT_MODEL"]).read_text())["summary"]["features"]
    assert features == ["dist__front", "dist__roads", "value__heights", "value__people"]
    assert first["train"]["AUC"] == second["train"]["AUC"] > 0.8
    assert bands(first["classes"]["OUTPUT"]).tolist() == bands(second["classes"]["OUTPUT"]).tolist()


def test_a_batch_goes_on_after_a_bad_row(qgis_iface):
    from processing.gui.AlgorithmExecutor import execute

    algorithm, context, outer = (
        QgsApplication.processingRegistry().createAlgorithmById("minerisk:mineremaining"),
        QgsProcessingContext(),
        Log(),
    )
    feedback, results = QgsProcessingBatchFeedback(3, outer), []
    for row, p_dc in enumerate((0.9, 90.0, 0.5)):
        feedback.setCurrentStep(row)
        job = even_survey(p_dc=p_dc, p_fa=0.0) | {"OUTPUT": f"{row}.tif"}
        results.append(execute(algorithm, job, context, feedback)[1].get("EXPECTED_REMAINING"))
    assert results == [pytest.approx(1 / 9, rel=1e-3), None, pytest.approx(1, rel=1e-3)]
    assert "looks like percent" in feedback.popErrors()[0]


def test_running_out_of_memory_is_explained(monkeypatch):
    monkeypatch.setattr("minerisk.workflows.hunting.remaining.summarise_tile", lambda _: bytearray(2**60))
    with refused("^There is not enough memory"):
        remaining(**even_survey((2, 2)))


def test_an_explained_error_frees_what_the_work_held_without_the_collector(like_windows):
    held = []

    def work():
        inputs = np.zeros(3)
        held.append(weakref.ref(inputs))
        with user_errors_translated():
            raise UserError("The start and the end are the same point.")

    with suppress(QgsProcessingException):
        work()
    assert held[0]() is None
