"""Each way of installing MineRisk, in a profile or a Python that cannot see the checkout."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx
from qgis.core import Qgis, QgsProject
from qgis.PyQt.QtGui import QImage

from minerisk.benchmarks import bosnia
from minerisk.gis.about import ROOT, version
from minerisk.scripts import demo, screenshots
from minerisk.scripts.package import build
from minerisk.scripts.qgis_process import Profile
from minerisk.tests.support import bedford
from minerisk.tests.support.desk import at
from minerisk.tests.support.layers import as_layer, bands, even_survey, rows

#: With no contacts in 2 km² searched at 0.9 without false alarms, the number missed is geometric.
EXPECTED = approx(1 / 9, rel=1e-4)

SCRIPT = """
import json, sys
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback
from minerisk.processing_provider.provider import MineRiskProvider

application, provider = QgsApplication([], False), MineRiskProvider()
application.initQgis()
application.processingRegistry().addProvider(provider)
slow = {"scipy", "matplotlib", "jinja2", "xgboost", "minerisk.gis.vector.shapes", "minerisk.core.desk.model"}
assert not slow & set(sys.modules), "slow imports at start-up"
job, context = json.loads(sys.argv[1]), QgsProcessingContext()
results, _ = provider.algorithm("mineremaining").run(job, context, QgsProcessingFeedback())
print(results["EXPECTED_REMAINING"])
"""


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return build(tmp_path_factory.mktemp("dist"))


@pytest.fixture(scope="module")
def installed(archive, tmp_path_factory):
    profile = Profile(tmp_path_factory.mktemp("profile"))
    profile.install(archive)
    return profile


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    folder = tmp_path_factory.mktemp("origin") / "tree"
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(".*", "__pycache__", "build", "dist"))
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return folder


@pytest.fixture
def job(tmp_path):
    return even_survey(p_fa=0.0) | {"OUTPUT": str(tmp_path / "map.tif"), "OUTPUT_REPORT": str(tmp_path / "report.html")}


def test_the_zip_is_one_clean_folder(archive):
    names = zipfile.ZipFile(archive).namelist()
    assert archive.name == f"minerisk-{version()}.zip"
    assert {"minerisk/LICENSE", "minerisk/metadata.txt"} <= set(names)
    assert [name for name in names if not name.startswith("minerisk/") or "/." in name or "/tests/" in name] == []


def test_the_zip_runs_the_main_job(installed, job):
    assert installed.run("minerisk:mineremaining", **job)["EXPECTED_REMAINING"] == EXPECTED
    assert "Remaining mines" in Path("report.html").read_text(encoding="utf-8")


def test_qgis_process_reports_a_fault_without_a_traceback(installed, job):
    with pytest.raises(RuntimeError, match="looks like percent") as failure:
        installed.run("minerisk:mineremaining", **job | even_survey(p_dc=90.0))
    assert "Traceback" not in str(failure.value)


@pytest.mark.parametrize(("language", "title"), [("es", "1. Empiece aquí"), ("uk", "1. Почніть звідси")])
def test_the_zip_speaks_the_language_of_qgis(archive, tmp_path, language, title):
    profile = Profile(tmp_path)
    profile.install(archive)
    with next(tmp_path.rglob("QGIS3.ini")).open("a") as settings:
        settings.write(f"\n[locale]\noverrideFlag=true\nuserLocale={language}\n")
    listed = json.loads(profile.call("--json", "list"))["providers"]["minerisk"]["algorithms"]
    assert listed["minerisk:mineremaining"]["group"] == title


def test_a_clone_of_any_name_runs_the_main_job(repository, job, tmp_path):
    profile = Profile(tmp_path / "profile")
    subprocess.run(["git", "clone", "-q", repository, profile.plugins / "mine-risk"], check=True)
    profile.call("plugins", "enable", "mine-risk")
    assert profile.run("minerisk:mineremaining", **job)["EXPECTED_REMAINING"] == EXPECTED


def test_pip_builds_a_wheel_from_a_git_url_with_the_zips_files(repository, archive, job, tmp_path):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([*pip, "wheel", "--no-index", "--no-build-isolation", f"git+{repository.as_uri()}"], check=True)
    [wheel] = Path().glob("minerisk-*.whl")
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    assert packed == set(zipfile.ZipFile(archive).namelist())

    subprocess.run([*pip, "install", "--no-index", "--target", "site", wheel], check=True)
    environment = Profile(tmp_path / "profile").environment
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT, json.dumps(job)], cwd="site", env=environment)
    assert float(printed) == EXPECTED


def test_the_zip_maps_bedford_basin(installed, real_data, tmp_path):
    inputs = bedford.make_inputs(installed, real_data / "seabed", tmp_path)
    assert as_layer(inputs["EVIDENCE"]).crs().authid() == "EPSG:4326"
    result = demo.assess(installed, tmp_path, **inputs)

    p_dc, (risk, used) = bands(inputs["PDC"]), bands(result["OUTPUT"])
    unsurveyed, table = np.isnan(p_dc), rows(result["OUTPUT_CONTACTS"])
    assert result["UNSURVEYED_SHARE"] == approx(unsurveyed.mean())
    assert result["CLEARANCE"] == approx(np.nansum(p_dc) / p_dc.size, rel=1e-5)
    assert (risk > 0).all()
    assert np.array_equal(used == 0, unsurveyed)
    # A 10 m pixel is 1e-4 km², and keeps the share 1 − p_DC of its mines.
    background = result["ESTIMATED_DENSITY"] * 1e-4 * (1 - used)
    assert np.count_nonzero(~np.isclose(risk, background, rtol=0.005, atol=0)) == len(table) > 20
    assert result["EXPECTED_REMAINING"] == approx(background.sum() + sum(row["p_remain"] for row in table), rel=1e-3)


def test_the_zip_assesses_bosnia_from_its_files_as_they_are(installed, real_data, tmp_path):
    files = {"HAZARDS": bosnia.path("suspect_areas"), "AREA": bosnia.path("area"), **bosnia.covariates()}
    result = installed.run("minerisk:deskassessment", **files, OUTPUT="score.tif", OUTPUT_CLASSES="classes.tif")
    assert result["LAND_TO_SURVEY"] < 0.6 * result["NEARNESS_LAND_TO_SURVEY"]
    hazards = bosnia.geometries("suspect_areas")
    assert len(hazards) == 7971
    inside = shapely.get_coordinates(shapely.point_on_surface(hazards))
    inside = inside[shapely.contains_xy(bosnia.geometries("area")[0], *inside.T)]
    assert set(at("classes.tif", inside)) == {6}
    assert np.median(at("score.tif", inside)) > 0.6 > 0.3 > np.nanmedian(bands("score.tif")[0])


def test_qgis_process_runs_a_shipped_model_by_its_id_and_from_its_file(installed, tmp_path):
    Path("sortie.csv").write_text("name,x,y,id_result\nM1,500101,4699899,mine\n")
    job = even_survey() | {"INPUT": "sortie.csv", "CRS": "EPSG:32632", "evidence": "evidence.gpkg"}
    for model in ("minerisk:huntmodel", str(installed.plugins / "minerisk/resources/models/huntmodel.model3")):
        result = installed.run(model, **job, remaining_mines="map.tif", contacts_by_risk="contacts.gpkg")
        [contact] = rows(result["contacts_by_risk"])
        assert (contact["name"], contact["status"]) == ("M1", "mine")
        assert bands("map.tif")[0, 50, 50] == approx(contact["p_remain"])


def test_qgis_process_runs_the_desk_model(installed, country):
    layers = {name: value for name, value in country[0].items() if name != "MAP_AREA"}
    installed.run(
        "minerisk:deskmodel", **layers, MODEL=1, score="score.tif", risk_classes="classes.tif", model_file="m.json"
    )
    assert {1, 5, 6} <= set(bands("classes.tif").ravel())


@pytest.mark.skipif(
    Qgis.versionInt() < 34400 and os.environ.get("QT_QPA_PLATFORM") == "offscreen",
    reason="The window of QGIS 3.40.3 crashes at start without a clipboard. Give it a display and QT_QPA_PLATFORM=xcb.",
)
def test_a_new_user_goes_through_both_docks_in_the_real_qgis(archive, tmp_path):
    seen = screenshots.tour(archive, tmp_path)
    assert seen["errors"] == []
    assert seen["sizes"] == [[1366, 768]] * len(seen["sizes"])  # no dock pushes the window past a small screen
    before, after = ({row[0]: float(row[1].replace(",", "")) for row in seen[key]} for key in ("classes", "dragged"))
    assert after["Very high"] < before["Very high"]
    assert after["Very high"] + after["High"] == approx(before["Very high"] + before["High"], abs=2)
    assert seen["reopened"] == seen["dragged"]
    assert "front" in seen["place"][3]
    start, with_a_mine, destroyed, undone = map(float, seen["remaining"])
    assert with_a_mine > destroyed > start == undone  # a destroyed mine still shows that the field is denser
    assert seen["added"][2:] == ["Neutralise", "Mine, not neutralised"]
    drawn, safest = (float(row[1].rstrip("%")) for row in seen["routes"])
    assert safest < drawn
    assert seen["reloaded"] == seen["contacts"] != []
    assert len(seen["steps"]) == 5
    assert seen["left"] == []


def test_the_demo_leaves_a_styled_project_a_picture_and_a_report(tmp_path):
    subprocess.run([sys.executable, "-m", "minerisk.scripts.demo", "demo"], check=True)
    project = QgsProject()
    assert project.read(str(tmp_path / "demo" / "minerisk.qgz"))
    renderers = [layer.renderer().type() for layer in project.layerTreeRoot().layerOrder()]
    assert renderers == ["categorizedSymbol", "singleSymbol", "singlebandpseudocolor"]
    assert QImage("demo/map.png").width() > 1000
    assert "Contacts by risk" in Path("demo/report.html").read_text(encoding="utf-8")
    assert project.read(str(tmp_path / "demo" / "desk" / "minerisk.qgz"))
    assert [layer.renderer().type() for layer in project.layerTreeRoot().layerOrder()] == ["singleSymbol", "paletted"]
    assert "Published recipe" in Path("demo/desk/report.html").read_text(encoding="utf-8")
