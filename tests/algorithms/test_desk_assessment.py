"""`deskassessment`, and the chain that it composes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsCoordinateReferenceSystem, QgsProject, QgsRasterLayer
from sklearn.metrics import roc_auc_score

from minerisk.gis import progress
from minerisk.tests.support import desk
from minerisk.tests.support.desk import (
    CANCELLED,
    NOT_ASSESSED,
    RECORDED,
    RELEASED,
    at,
    centres,
    column,
    covariates,
    layer,
    output,
    picked,
    square,
)
from minerisk.tests.support.layers import X0, Y0, Log, as_layer, bands, raster, refused, rows, run
from minerisk.workflows.desk import score_map
from minerisk.workflows.desk.demo_country import CRS, RECORDED_M, SOUTH, WEST

QUICK = {"MODEL": desk.LOGISTIC, "CELL_SIZE": 1000}


def predict(country, model, **parameters):
    """Run `predictrisk` over the made-up country."""
    return output(
        "predictrisk", **{"MODEL": model, "AREA": country[0]["MAP_AREA"], **covariates(country[0])} | parameters
    )


def test_the_map_finds_minefields_that_are_in_no_record(country, assessed):
    cells = centres(assessed["OUTPUT"])
    cells = cells[at(assessed["OUTPUT_CLASSES"], cells) != RECORDED]
    mined = shapely.dwithin(shapely.points(cells), shapely.union_all(country[1]), 150)
    for land in (cells[:, 0] < WEST + RECORDED_M, cells[:, 0] > WEST + RECORDED_M + 5000):
        assert roc_auc_score(mined[land], at(assessed["OUTPUT"], cells[land])) > 0.85
    assert assessed["LAND_TO_SURVEY"] < assessed["NEARNESS_LAND_TO_SURVEY"]


def test_a_lack_of_records_outside_the_area_lowers_no_class(country, assessed):
    fields = shapely.get_coordinates(shapely.centroid(country[1]))
    fields = fields[(fields[:, 0] > WEST + RECORDED_M + 5000) & (fields[:, 0] < WEST + 62_000)]
    assert np.isin(at(assessed["OUTPUT_CLASSES"], fields), [4, 5]).mean() > 0.75


def test_land_without_covariates_is_never_drawn_low(assessed):
    gap = np.array([WEST + 57_000, SOUTH + 6000]) + np.random.default_rng(0).uniform(-2000, 2000, (50, 2))
    assert set(at(assessed["OUTPUT"], gap, band=2)) == {0}
    assert set(at(assessed["OUTPUT_CLASSES"], gap)) <= {3, 4, 5, NOT_ASSESSED}
    assert assessed["APPLICABLE_SHARE"] > 0.8


def test_the_score_raster_opened_alone_draws_what_is_not_assessed_in_grey(assessed):
    alone = QgsRasterLayer(assessed["OUTPUT"])
    drawn = alone.renderer().block(1, alone.extent(), alone.width(), alone.height())
    classes = bands(assessed["OUTPUT_CLASSES"])
    scores = bands(assessed["OUTPUT"])[0]
    colours = np.frombuffer(drawn.data().data(), np.uint32).reshape(classes.shape)
    assert set(colours[classes == NOT_ASSESSED]) == {0xFF8E949C}
    assert set(colours[classes == 1]) == {0xFFFDF0C4}
    assert 0xFF8E949C not in colours[np.isin(classes, [2, 3, 4, 5])]
    assert set(colours[np.isnan(scores)]) == {0}


def test_the_report_leads_with_skill_and_says_what_made_the_map(assessed):
    page = Path(assessed["OUTPUT_REPORT"]).read_text(encoding="utf-8")
    order = [
        "How much survey",
        "Nearness alone",
        "Published recipe",
        "releases no land",
        "Distance to front",
        "cancelled (not learnt from)",
        "hazards.gpkg",
        "Random seed",
    ]
    assert [page.index(text) for text in order] == sorted(page.index(text) for text in order)
    assert QgsRasterLayer(assessed["OUTPUT_CLASSES"]).renderer().type() == "paletted"


def test_the_chain_gives_the_same_map(country, assessed):
    layers = country[0]
    hazards = picked(layers, "HAZARDS", "STATUS_FIELD")
    samples = output("samplehazards", **hazards, **picked(layers, "AREA", "COUNT"), OUTPUT="samples.gpkg")
    table = output("addfeatures", INPUT=samples, **covariates(layers), OUTPUT="features.gpkg")
    trained = run("trainmodel", INPUT=table, **hazards, OUTPUT_MODEL="model.json")
    scores = predict(country, "model.json", **hazards, HUBS=layers["HUBS"][::-1], HUB_FIELDS="")
    classes = run("classifyrisk", INPUT=scores, **hazards, OUTPUT="classes.tif", OUTPUT_TABLE="areas.csv")
    assert trained["AUC"] == assessed["AUC"]
    assert np.array_equal(bands(scores), bands(assessed["OUTPUT"]), equal_nan=True)
    assert np.array_equal(bands(classes["OUTPUT"]), bands(assessed["OUTPUT_CLASSES"]))
    assert rows("areas.csv") == rows(assessed["OUTPUT_TABLE"])


def test_scored_points_agree_with_the_map_and_give_reasons(country, assessed):
    cells = centres(assessed["OUTPUT"])[::37]
    table = output("addfeatures", INPUT=layer(shapely.points(cells), crs=CRS), **covariates(country[0]))
    scored = rows(output("scorepoints", MODEL=assessed["OUTPUT_MODEL"], INPUT=table))
    assert [row["score"] for row in scored] == approx(at(assessed["OUTPUT"], cells), abs=1e-4)
    assert [row["applies"] for row in scored] == at(assessed["OUTPUT"], cells, band=2).tolist()
    closest = min(scored, key=lambda row: abs(row["dist__front"] - 300))
    assert f"{round(closest['dist__front'], -1):.0f} m from front raises the score" in closest["reasons"]


@pytest.mark.parametrize("model", [pytest.param(desk.FOREST, marks=pytest.mark.xgboost), desk.WEIGHTED_GRAPH])
def test_a_cells_score_does_not_depend_on_tiles_or_extent(country, model, monkeypatch, rough_models):
    result = run(
        "deskassessment",
        **country[0],
        MODEL=model,
        NEARNESS=model == desk.FOREST,
        OUTPUT="whole.tif",
        OUTPUT_MODEL="m.json",
        CELL_SIZE=200,
    )
    monkeypatch.setattr(score_map, "TILE_CELLS", 16)
    part = predict(
        country,
        "m.json",
        AREA=layer([shapely.Point(WEST + 43_210, SOUTH + 20_123).buffer(6000)], crs=CRS),
        CELL_SIZE=200,
    )
    assert at(part, centres(part)) == approx(at("whole.tif", centres(part)), abs=1e-5)
    assert result["AUC"] > 0.8


def test_threads_and_the_projects_crs_change_nothing(country, monkeypatch, rough_models):
    first = bands(output("deskassessment", **country[0], **QUICK))
    monkeypatch.setattr(progress, "THREADS", 1)
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem("EPSG:2263"))
    assert np.array_equal(bands(output("deskassessment", **country[0], **QUICK)), first, equal_nan=True)


def test_the_threads_of_blas_change_nothing():
    script = (
        "import hashlib, numpy as np; from minerisk.core.learning.learners import fit\n"
        "from minerisk.core.learning.model_kinds import ModelKind\n"
        "x = np.random.default_rng(0).normal(size=(5000, 90)).astype('f4')\n"
        "for kind in (ModelKind.ADDITIVE, ModelKind.FEED_FORWARD):\n"
        "    print(hashlib.sha256(fit(kind, x, x[:, 0] > x[:, 1] ** 2, x, 1, int).logits(x, x).tobytes()).hexdigest())"
    )
    runs = [
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"OPENBLAS_NUM_THREADS": count})
        for count in "12"
    ]
    assert runs[0] == runs[1]


def test_without_xgboost_the_defaults_work_and_saved_trees_still_score(country, assessed, without_xgboost):
    with refused("pip install --user --no-deps xgboost"):
        output("deskassessment", **country[0], MODEL=desk.FOREST)
    assert bands(predict(country, assessed["OUTPUT_MODEL"])) == approx(bands(assessed["OUTPUT"]), abs=1e-5, nan_ok=True)
    result = run("deskassessment", **country[0], OUTPUT="stock.tif", OUTPUT_REPORT="stock.html")
    assert "XGBoost" not in result["MODEL_USED"]
    assert result["LAND_TO_SURVEY"] < assessed["LAND_TO_SURVEY"] + 0.03


def test_field_results_update_the_map(country, assessed):
    find = np.array([WEST + 20_250, SOUTH + 6250])
    searched = shapely.Point(WEST + 52_000, SOUTH + 27_000).buffer(2500)
    old = [shapely.from_wkt(feature.geometry().asWkt()) for feature in as_layer(country[0]["HAZARDS"]).getFeatures()]
    hazards = layer([*old, shapely.Point(find).buffer(200)], crs=CRS)
    new = predict(country, assessed["OUTPUT_MODEL"], HAZARDS=hazards, SURVEYED_EMPTY=layer([searched], crs=CRS))
    beside = [find + np.array([500, 0])]
    within = shapely.get_coordinates(searched.buffer(-1000))
    assert at(new, beside) > 1.5 * at(assessed["OUTPUT"], beside)
    before = at(assessed["OUTPUT"], within)
    after = at(new, within)
    odds_ratios = before / (1 - before) / (after / (1 - after))  # the search also counts among the records around
    assert np.median(odds_ratios) == approx(10, rel=0.2)
    assert odds_ratios == approx(10, rel=0.5)


@pytest.mark.xgboost
def test_noise_is_called_noise(country):
    random = np.random.default_rng(0)
    incidents = layer(shapely.points(random.uniform(0, 30_000, (300, 2)) + np.array([X0, Y0])))
    noise = raster("noise", random.random((300, 300)), transform=(X0, 100, 0, Y0 + 30_000, 0, -100))
    log = Log()
    inputs = {"HAZARDS": incidents, "AREA": layer([square(0, 0, 30_000)]), "RASTERS": [noise], "CONTEXT": False}
    result = run(
        "deskassessment",
        **inputs,
        MODEL=desk.XGBOOST,
        OUTPUT="s.tif",
        OUTPUT_CLASSES="c.tif",
        OUTPUT_REPORT="r.html",
        log=log,
    )
    assert result["AUC"] == approx(0.5, abs=0.06)
    assert "does not clearly beat surveying in random order" in log.lines[0]
    assert "does not clearly beat" in Path("r.html").read_text(encoding="utf-8").split("<h2>")[0]
    assert not np.isin(bands("c.tif"), [1, 2]).any()


@pytest.mark.parametrize("count", [1, 3])
def test_a_handful_of_hazards_gives_a_map_with_a_warning(count, rough_models):
    hazards = [square(1000 + 3000 * number, 4000, 3) for number in range(count)]
    log = Log()
    road = layer([shapely.LineString([(X0, Y0 + 4100), (X0 + 1e4, Y0 + 4100)])], "<script>")
    inputs = {"HAZARDS": layer(hazards), "AREA": layer([square(0, 0, 10_000)]), "HUBS": [road], "COUNT": 100}
    run("deskassessment", **inputs, OUTPUT="s.tif", OUTPUT_CLASSES="c.tif", OUTPUT_REPORT="r.html", log=log)
    assert (bands("c.tif") == RECORDED).sum() == count
    assert "too few to measure skill" in log
    assert "<script>" not in Path("r.html").read_text(encoding="utf-8")


def test_impossible_jobs_are_refused_with_their_cause(country, assessed):
    with refused("limit is 500,000,000"):
        output("deskassessment", **country[0], CELL_SIZE=0.05)
    with refused("at least one covariate"):
        output("deskassessment", **picked(country[0], "HAZARDS", "AREA"))
    with refused("'elsewhere' has no value anywhere"):
        output("deskassessment", **country[0] | {"RASTERS": [raster("elsewhere", [[1.0]])]})
    with refused("cannot be rebuilt: .*__front"):
        predict(country, assessed["OUTPUT_MODEL"], HUBS=country[0]["HUBS"][1:])
    with refused("same file as an input"):
        output("deskassessment", **country[0], OUTPUT=country[0]["ELEVATION"])


@pytest.mark.parametrize("percent", [5, 30, 76, 90])
def test_cancelling_leaves_earlier_files_whole(country, percent, rough_models):
    log = Log()
    log.progressChanged.connect(lambda done: done >= percent and log.cancel())
    for name in ("s.tif", "m.json"):
        Path(name).write_text("earlier")
    with refused("Cancelled"):
        run(
            "deskassessment",
            **country[0],
            **QUICK,
            OUTPUT="s.tif",
            OUTPUT_MODEL="m.json",
            OUTPUT_REPORT="r.html",
            log=log,
        )
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"s.tif": "earlier", "m.json": "earlier"}


def score_raster(scores, applies):
    """Write one row of 100 m cells, with a band of scores and a band of applicability."""
    with gdal.GetDriverByName("GTiff").Create("scores.tif", len(scores), 1, 2, gdal.GDT_Float32) as file:
        file.SetGeoTransform((X0, 100, 0, Y0 + 100, 0, -100))
        file.SetProjection("EPSG:32632")
        file.WriteArray(np.array([[scores], [applies]], np.float32))
    return "scores.tif"


def test_classes_by_hand():
    scores = [0.05, 0.1, 0.2, 0.4, 0.6, 0.05, 0.15, 0.3, np.nan, 0.01, 0.9, 0.9, 0.9, 0.01]
    source = score_raster(scores, [1, 1, 1, 1, 1, 0, 0, 0, np.nan, 1, 1, 1, 1, 1])
    records = layer(
        [square(901, 1, 0.01), square(1250, 50, 1), square(1300, 0, 100)], status=["open", "open", "cancelled"]
    )
    cleared = layer([square(1000, 0, 100), square(1100, 0, 90), square(1200, 0, 100)])
    run(
        "classifyrisk",
        INPUT=source,
        HAZARDS=records,
        STATUS_FIELD="status",
        CLEARED=cleared,
        OUTPUT="c.tif",
        OUTPUT_TABLE="t.gpkg",
    )
    assert bands("c.tif").tolist() == [
        [1, 2, 3, 4, 5, NOT_ASSESSED, NOT_ASSESSED, 3, 0, RECORDED, RELEASED, 5, RECORDED, CANCELLED]
    ]
    # In hectares. The cleared squares have 1, 0.81 and 1; the open ones have next to nothing.
    hectares = [1, 1, 2, 1, 1.19, 0, 2, 2.81, 1, 1]
    assert column("t.gpkg", "area_km2") == approx(np.array(hectares) / 100, abs=2e-6)
    assert column("t.gpkg", "cells") == [1, 1, 2, 1, 2, 2, 2, 1, 1, 0]
    assert column("t.gpkg", "records") == [*[None] * 5, 2, None, 3, 1, None]
    assert bands(output("classifyrisk", INPUT=source, THRESHOLDS="0,02; 0,03; 0,04; 0,1"))[0, :2].tolist() == [4, 5]
    for thresholds in ("0.1, 0.2", "0.4, 0.3, 0.5, 0.6", "10, 20, 40, 60"):
        with refused("four rising numbers"):
            output("classifyrisk", INPUT=source, THRESHOLDS=thresholds)


def test_the_score_raster_carries_its_capture_curve(assessed):
    curve = json.loads(gdal.Open(assessed["OUTPUT"]).GetMetadataItem("MINERISK_CAPTURE_CURVE"))
    assert np.interp(0.8, curve["hazard"], curve["land"]) == approx(assessed["LAND_TO_SURVEY"], abs=0.01)
    assert sum(float(share or 0) for share in column(assessed["OUTPUT_TABLE"], "held_hazard")) == approx(1)


def assess_clusters(**parameters):
    """Incidents in twelve clusters in a square of 40 km, which a covariate of noise cannot explain."""
    random = np.random.default_rng(3)
    places = (random.uniform(2000, 38_000, (12, 1, 2)) + random.normal(0, 500, (12, 8, 2))).reshape(-1, 2)
    incidents = shapely.points(places + np.array([X0, Y0]))
    noise = raster("noise", random.random((80, 160)), transform=(X0, 500, 0, Y0 + 40_000, 0, -500))
    whole = layer([shapely.box(X0, Y0, X0 + 80_000, Y0 + 40_000)])
    inputs = {"HAZARDS": layer(incidents), "AREA": layer([square(0, 0, 40_000)]), "MAP_AREA": whole, "RASTERS": [noise]}
    run(
        "deskassessment",
        **inputs | {"MODEL": desk.ADDITIVE, "CONTEXT": False} | parameters,
        OUTPUT="s.tif",
        OUTPUT_CLASSES="c.tif",
        OUTPUT_MODEL="m.json",
    )
    return incidents, {"MODEL": "m.json", "AREA": whole, "RASTERS": [noise]}


@pytest.mark.parametrize(("strategy", "width"), [(desk.EVEN, 1000), (desk.RANDOM, 6000)])
def test_land_without_records_is_not_drawn_low_in_a_gap_beside_the_area_or_between_surveyed_plots(strategy, width):
    area = square(0, 0, 40_000).difference(shapely.box(X0 + 20_000, Y0, X0 + 20_000 + width, Y0 + 40_000))
    plots = [square(east, north, 20) for east in range(60_000, 75_000, 1000) for north in range(12_000, 28_000, 1000)]
    assess_clusters(AREA=layer([area]), STRATEGY=strategy, SURVEYED_EMPTY=layer(plots))
    cells = centres("s.tif")
    low = at("c.tif", cells) <= 2
    charted = shapely.contains_xy(area, *cells.T)
    assert not low[~charted].any()
    assert low[charted].mean() > 0.2 or strategy == desk.RANDOM


def test_new_hazards_lower_no_distant_land_and_a_small_survey_clears_no_large_cell():
    incidents, inputs = assess_clusters()
    finds = shapely.points(np.random.default_rng(0).uniform(0, 3000, (400, 2)) + np.array([X0, Y0]))
    far = centres("s.tif")[centres("s.tif")[:, 1] > Y0 + 30_000]
    assert at(output("predictrisk", **inputs, HAZARDS=layer([*incidents, *finds])), far) == approx(
        at("s.tif", far), abs=0.02
    )

    before = output("predictrisk", **inputs, CELL_SIZE=2000)
    plots = [shapely.box(x - 250, y - 250, x + 250, y + 250) for x, y in centres(before)]
    after = output("predictrisk", **inputs, CELL_SIZE=2000, SURVEYED_EMPTY=layer(plots))
    assert (bands(after)[0] > 0.9 * bands(before)[0]).all()


def test_a_single_hazard_shows_no_skill_and_nothing_is_low():
    assess_clusters(HAZARDS=layer([shapely.Point(X0 + 9000, Y0 + 9000)]))
    assert json.loads(Path("m.json").read_text())["summary"]["held_out_auc"] == 0.5
    assert not np.isin(bands("c.tif"), [1, 2]).any()


def test_a_distant_island_leaves_the_mainlands_lattice_as_fine():
    def lattice_m():
        return json.loads(Path("m.json").read_text())["model"]["scorer"]["records"]["step_m"]

    assess_clusters()
    alone = lattice_m()
    assess_clusters(AREA=layer([square(0, 0, 40_000), square(0, 1_500_000, 5000)]))
    assert lattice_m() == approx(alone, rel=0.05)
