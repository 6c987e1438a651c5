"""Every algorithm, taken through the inputs and mishaps that break similar tools."""

import shutil
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QCoreApplication, QEvent

from minerisk.gis.about import ROOT
from minerisk.processing_provider.provider import ALGORITHMS
from minerisk.tests.support.disk import folder, open_files
from minerisk.tests.support.jobs import in_degrees, in_strips, make_jobs, outputs_of, resaved
from minerisk.tests.support.layers import Log, as_layer, bands, refused, run

pytestmark = [
    pytest.mark.parametrize("name", [kind.ID for kind in ALGORITHMS]),
    pytest.mark.usefixtures("rough_models"),
]

#: These draw at random, so another order of pixels or a shifted outline gives another draw.
DRAWING = ("simulatehunt", "deskassessment", "samplehazards", "comparemodels", "sonarperformance")


@pytest.fixture(scope="module")
def jobs(plugin, tmp_path_factory):
    return make_jobs(tmp_path_factory.mktemp("jobs"), 0.02)


@pytest.fixture(scope="module")
def plain():
    """The figures of each job as it is, once it has run."""
    return {}


def definition(name):
    return QgsApplication.processingRegistry().algorithmById(f"minerisk:{name}")


def figures(name, job, folder="out"):
    """Its numbers, the sum of each raster and the rows of each table."""
    found = {}
    for key, value in run(name, **job, **outputs_of(definition(name), Path(folder).resolve())).items():
        if str(value).endswith(".tif"):
            found[key] = float(np.nansum(bands(value), dtype=float))
        elif str(value).endswith(".gpkg"):
            found[key] = as_layer(value).featureCount()
        elif isinstance(value, int | float):
            found[key] = value
    return found


@pytest.fixture
def expected(name, jobs, plain, rough_models):
    if name not in plain:
        plain[name] = figures(name, jobs[name], "plain")
    return plain[name]


def layer_files(job):
    values = (item for value in job.values() for item in (value if isinstance(value, list) else [value]))
    return [value for value in values if str(value).endswith((".tif", ".gpkg"))]


def test_south_up_strips_and_shapefiles_in_degrees_give_the_same(name, jobs, expected):
    job = resaved(jobs[name], Path("in").resolve(), lambda *paths: in_strips(*paths, south_up=True), in_degrees)
    loose = name in DRAWING
    assert figures(name, job) == approx(
        expected, rel=0.3 if loose else 0.01, abs=3 if name == "simulatehunt" else 0.03 * loose + 1e-6
    )


def test_open_layers_with_awkward_names_in_a_project_in_feet_give_the_same(name, jobs, expected):
    project = QgsProject.instance()
    project.setCrs(QgsCoordinateReferenceSystem("EPSG:2263"))

    def opened(source, target):
        layer = (QgsRasterLayer if target.suffix == ".tif" else QgsVectorLayer)(source, f"<script>=1+1 {target.stem}")
        return project.addMapLayer(layer).id()

    job = resaved(jobs[name], Path("in"), opened, opened)
    for kind, key in (("HUBS", "HUB_NAMES"), ("RASTERS", "RASTER_NAMES")):
        if isinstance(job.get(kind), list):
            job[key] = ",".join(Path(file).stem for file in jobs[name][kind])
    if reports := definition(name).parameterDefinition("OUTPUT_REPORT") and name != "trialsize":
        job["OUTPUT_REPORT"] = "report.html"
    assert figures(name, job) == approx(expected)
    assert not reports or "<script" not in Path("report.html").read_text(encoding="utf-8")


def test_a_layer_without_a_crs_or_a_damaged_file_is_named(name, jobs):
    def stripped(source, target):
        if target.suffix == ".tif":
            with gdal.Translate(str(target), source) as copy:
                copy.SetProjection("")
            return target
        target = in_degrees(source, target.with_stem(target.stem + "_"))
        target.with_suffix(".prj").unlink()
        return target

    def damaged(source, target):
        target.write_bytes(Path(source).read_bytes()[:100])
        return target

    for file in layer_files(jobs[name]):
        for number, (spoil, message) in enumerate(((stripped, "has no CRS"), (damaged, "cannot be (opened|read)"))):

            def only(source, target, file=file, spoil=spoil):
                return spoil(source, target) if source == file else source

            with refused(f"{Path(file).stem}.* {message}"):
                figures(name, resaved(jobs[name], Path(f"in{number}").resolve(), only, only))
    assert not Path("out").exists()


def test_cancelling_or_an_output_over_an_input_leaves_every_file_as_it_was(name, jobs):
    outputs, log = outputs_of(definition(name), Path.cwd()), Log()
    for file in outputs.values():
        Path(file).write_text("earlier")
    log.cancel()
    with refused("Cancelled"):
        run(name, **jobs[name], **outputs, log=log)
    assert {str(file): file.read_text() for file in Path.cwd().iterdir()} == dict.fromkeys(outputs.values(), "earlier")

    job = resaved(jobs[name], Path("in").resolve(), shutil.copy, shutil.copy)
    for key, file in ((key, file) for key in outputs for file in layer_files(job) if file[-4:] == outputs[key][-4:]):
        with refused("same file as an input"):
            run(name, **job, **outputs | {key: file})


def every_output(name):
    """A file for each table, report and model, and for each raster that is needed."""
    outputs = outputs_of(definition(name), Path.cwd())
    for item in definition(name).destinationParameterDefinitions():
        if item.type() != "rasterDestination":
            suffix = "gpkg" if item.type() == "sink" else item.defaultFileExtension()
            outputs[item.name()] = str(Path(f"{item.name()}.{suffix}").resolve())
    return outputs


def test_on_windows_its_outputs_can_be_replaced_and_none_names_a_folder(name, jobs, like_windows, tmp_path):
    outputs = every_output(name)
    for file in outputs.values():
        Path(file).write_text("earlier")
    run(name, **jobs[name], **outputs)
    assert [file for file in open_files() if tmp_path in file.parents] == []
    folders = [tmp_path.parent.name.encode(), str(ROOT).encode()]  # the first holds every input and output
    for file, content in folder().items():
        assert content and content != b"earlier", file
        assert not any(path in content for path in folders), file


@pytest.mark.parametrize("ending", ["done", "cancelled", "refused"])
def test_however_it_ends_it_closes_its_inputs_at_once(name, jobs, ending, like_windows, tmp_path):
    job = resaved(jobs[name], tmp_path / "in", shutil.copy, shutil.copy)
    outputs = outputs_of(definition(name), Path.cwd())
    log = Log()
    if ending == "cancelled":
        log.progressChanged.connect(lambda: log.cancel())
    if ending == "refused":
        outputs = dict.fromkeys(outputs, str(tmp_path / "in"))
    with refused("must end in|is a folder") if ending == "refused" else suppress(QgsProcessingException):
        run(name, **job, **outputs, log=log)
    assert ending != "done" or all(Path(file).exists() for file in outputs.values())
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # QGIS closes its pooled connections then
    assert [file for file in open_files() if tmp_path in file.parents] == []
