"""The desk assessment dock, driven through its widgets."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from qgis.core import (
    QgsGeometry,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemScaleBar,
    QgsProject,
    QgsRectangle,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest

from minerisk.core.desk.classes import RecordMasks, classes_of_codes, classify, encode_levels
from minerisk.presentation.numbers import amount, percent
from minerisk.tests.support.desk import at, column, shapes_of
from minerisk.tests.support.desktop import added, choose_inputs, named
from minerisk.tests.support.layers import bands, rows, run, vector
from minerisk.workflows.desk.demo_country import CRS, SOUTH, WEST


def run_classifyrisk(folder, country, cuts):
    """Classify the dock's score raster with the algorithm, into c.tif and c.csv."""
    hazards = {name: country[0][name] for name in ("HAZARDS", "STATUS_FIELD")}
    return run(
        "classifyrisk", INPUT=folder / "score.tif", THRESHOLDS=cuts, OUTPUT="c.tif", OUTPUT_TABLE="c.csv", **hazards
    )


@given(st.lists(st.integers(1, 99), min_size=4, max_size=4, unique=True), st.sampled_from([np.float32, np.float64]))
def test_level_codes_give_the_classes_of_the_scores_even_on_a_cut(cuts, kind):
    thresholds = np.sort(cuts) / 100
    random = np.random.default_rng(cuts)
    edges = (np.arange(101) / 100).astype(kind)
    scores = np.concatenate([edges, np.nextafter(edges, kind(0)), random.random(200), [np.nan] * 30]).astype(kind)
    applies = random.random(len(scores)) < 0.5
    masks = RecordMasks(*random.random((3, len(scores))) < 0.1)
    codes = encode_levels(scores, applies, masks)
    assert classes_of_codes(thresholds)[codes].tolist() == classify(scores, applies, thresholds, masks).tolist()


def test_moving_a_cut_gives_the_map_and_table_of_classifyrisk(desktop, country, folder, saving_as, tmp_path):
    desktop["Histogram"].move_cut(1, 0.33)
    QTest.keyClick(desktop["Histogram"], Qt.Key.Key_Right)
    desktop["Histogram"].move_cut(3, 0.1)  # it stops at its neighbour
    run_classifyrisk(folder, country, "0.11,0.33,0.4,0.41")
    expected = {row["name"]: row for row in rows("c.csv")}
    for name, km2, land, hazard, records in desktop.cells("Classes"):
        row = expected.pop(name)
        assert (km2, land) == (amount(float(row["area_km2"])), percent(float(row["share"])))
        assert records == row["records"]
        assert hazard == (percent(float(row["held_hazard"])) if row["held_hazard"] else "")
    assert expected == {}

    [layer] = named("Survey priority")
    classes = bands("c.tif")
    drawn = layer.renderer().block(1, layer.extent(), layer.width(), layer.height())
    colours = np.frombuffer(drawn.data(), np.uint32).reshape(classes.shape)
    assert (
        len(set(zip(colours.ravel().tolist(), classes.ravel().tolist(), strict=True)))
        == len(np.unique(classes))
        == len(np.unique(colours))
    )
    saving_as(tmp_path / "saved.tif")
    desktop["SaveClasses"].click()
    desktop.settle()
    assert np.array_equal(bands("saved.tif"), classes)


def test_totals_for_the_visible_extent_and_by_district(desktop, country, folder):
    run_classifyrisk(folder, country, "0.1,0.2,0.4,0.6")
    square = shapely.box(WEST + 10_000, SOUTH + 10_000, WEST + 30_000, SOUTH + 30_000)
    centres = np.mgrid[WEST + 10_250 : WEST + 30_000 : 500, SOUTH + 10_250 : SOUTH + 30_000 : 500].reshape(2, -1).T
    hazards = shapes_of(country[0]["HAZARDS"])
    statuses = np.char.lower(column(country[0]["HAZARDS"], "status"))
    cells = shapely.box(*(centres - 250).T, *(centres + 250).T)
    classes = at("c.tif", centres)
    recorded, cleared, cancelled = (
        shapely.union_all(hazards[statuses == status]) & square for status in ("open", "cleared", "cancelled")
    )
    records = shapely.union_all(hazards)
    scored = [(shapely.union_all(cells[classes == code]) - records).area for code in (6, 5, 4, 3, 2, 1, 7)]
    expected = (
        np.array([recorded.area, *scored, (cleared - recorded).area, (cancelled - cleared - recorded).area]) / 1e6
    )
    beyond = shapely.box(WEST - 20_000, SOUTH, WEST - 10_000, SOUTH + 10_000)
    features = [(square.wkt, {"name": "<i>Middle"}), *[(beyond.wkt, {"name": "Abroad"})] * 2]
    districts = vector("Polygon", features, CRS)
    desktop.choose("Scope", "By district")
    desktop["Districts"].setLayer(added(districts))
    desktop["DistrictField"].setField("name")
    desktop.settle()
    assert desktop.cells("Classes") == [
        ["<i>Middle", *map(amount, expected)],
        ["Abroad #2", *"0000000", "100", *"00"],
        ["Abroad #3", *"0000000", "100", *"00"],
    ]

    desktop.choose("Scope", "Visible extent")
    desktop.canvas.setExtent(QgsRectangle(*square.bounds))
    assert {row[1] for row in desktop.cells("Classes")} == {""}
    desktop.settle()
    total = sum(float(row[1].replace(",", "")) for row in desktop.cells("Classes"))
    assert total == approx(desktop.canvas.extent().area() / 1e6, abs=2)


@pytest.mark.parametrize("samples", [600])
def test_a_click_gives_what_scorepoints_gives(desktop, country, folder):
    x = WEST + 12_250
    y = SOUTH + 29_250
    covariates = {name: country[0][name] for name in ("HUBS", "HUB_FIELDS", "RASTERS", "ELEVATION")}
    table = run("addfeatures", INPUT=vector("Point", [(f"POINT({x} {y})", {})], CRS), OUTPUT="t.gpkg", **covariates)
    [row] = rows(run("scorepoints", INPUT=table["OUTPUT"], MODEL=folder / "model.json", OUTPUT="s.gpkg")["OUTPUT"])
    desktop["PickPlace"].click()
    desktop.click_map(x + 100, y - 100)
    desktop.settle()
    assert float(desktop["PlaceScore"].text()) == approx(at(folder / "score.tif", np.array([[x, y]]))[0], abs=5e-4)
    assert desktop["PlaceReasons"].text() == "• " + row["reasons"].replace("; ", "\n• ")
    desktop.click_map(WEST + 57_000, SOUTH + 6000)  # where there are no heights
    assert (desktop["PlaceClass"].text(), desktop["PlaceApplies"].text()[:3]) == ("Not assessed", "No.")
    desktop.click_map(0, 0)
    assert (desktop["PlaceScore"].text(), desktop["PlaceClass"].text()) == ("–", "Off the map, so not assessed")


def test_priority_areas_can_be_zoomed_to_exported_and_printed(desktop, folder, saving_as, tmp_path):
    desktop["Budget"].setValue(20)
    desktop["FindAreas"].click()
    desktop.settle()
    assert sum(float(row[1]) for row in desktop.cells("Priorities")) == approx(20, abs=0.3)
    desktop["Priorities"].selectRow(1)
    desktop["ZoomToArea"].click()
    saving_as(tmp_path / "tasks.gpkg")
    desktop["ExportAreas"].click()
    desktop.settle()
    second = added(str(tmp_path / "tasks.gpkg")).getFeature(2)
    assert (second["rank"], second["reasons"]) == (2, desktop["PriorityReasons"].text())
    assert desktop.canvas.extent().center().distance(second.geometry().boundingBox().center()) < 1
    desktop["ExportAreas"].click()
    assert "belongs to this project" in desktop["DeskFault"].toPlainText()

    desktop["PrintLayout"].click()
    [layout] = desktop.designed
    text = " ".join(item.text() for item in layout.items() if isinstance(item, QgsLayoutItemLabel))
    assert "releases no land" in text
    assert desktop["Skill"].text() in text
    assert {QgsLayoutItemLegend, QgsLayoutItemScaleBar} <= set(map(type, layout.items()))


def test_it_says_when_the_map_no_longer_matches_its_inputs(desktop, folder):
    def outdated():
        return "inputs have changed" in desktop["DeskWarnings"].toPlainText()

    project = QgsProject.instance()
    table = desktop.cells("Classes")
    assert project.write("desk.qgz")
    assert project.read("desk.qgz")
    desktop.settle()
    assert (desktop.cells("Classes"), outdated()) == (table, False)
    assert len(named("Survey priority")[0].renderer().legendSymbologyItems()) == 9
    desktop["Desk_CELL_SIZE"].setValue(250)
    assert outdated()
    desktop["Desk_CELL_SIZE"].setValue(500)
    assert not outdated()
    named("hazards")[0].startEditing()
    named("hazards")[0].deleteFeature(1)
    assert outdated()
    named("hazards")[0].rollBack()
    project.removeMapLayer(named("roads")[0])
    assert desktop["Desk_HUBS"].checkedItems() == ["front", "villages", "(a layer that is gone)"]
    assert len(json.loads(project.readEntry("MineRisk", "Desk")[0])["inputs"]["HUBS"]) == 3
    project.removeMapLayer(named("Survey priority")[0])
    assert (desktop.cells("Classes"), desktop["DeskTabs"].isTabEnabled(1)) == ([], False)


def test_a_map_that_was_kept_without_its_records_does_not_call_their_cells_hazard(desktop, folder):
    """Release 1.0.0 kept only the level map."""
    project = QgsProject.instance()
    assert project.write("desk.qgz")
    (folder / "records.json").unlink()
    assert project.read("desk.qgz")
    desktop.settle()
    whole_cells = (bands(folder / "levels.tif") == 201).sum() / 4
    name, km2, *_ = desktop.cells("Classes")[0]
    assert (name, float(km2)) == ("Whole cells with a hazard", approx(whole_cells, rel=0.01))
    assert "Recorded hazard" not in [row[0] for row in desktop.cells("Classes")]


def test_the_count_of_records_without_a_geometry_leads_the_warnings(desktop, folder):
    [hazards] = named("hazards")
    hazards.startEditing()
    hazards.changeGeometry(1, QgsGeometry())
    desktop["DeskRun"].click()
    desktop.settle()
    assert desktop["DeskWarnings"].toPlainText().startswith(f"1 of the {hazards.featureCount()} records in 'hazards'")
    assert desktop["DeskFault"].toPlainText() == ""  # the priority areas do not say it again
    hazards.rollBack()


def test_a_missing_input_is_named_and_a_run_can_be_cancelled(desktop, country):
    desktop["DeskAction"].trigger()
    desktop["DeskRun"].click()
    assert "'Recorded hazards' (HAZARDS) needs a valid value" in desktop["DeskFault"].toPlainText()
    desktop["DeskAction"].trigger()
    choose_inputs(desktop, country)
    desktop["DeskRun"].click()
    assert desktop["DeskProgress"].isVisible()
    desktop["DeskCancel"].click()
    desktop.settle()
    assert (desktop["DeskFault"].toPlainText(), desktop["DeskRun"].isEnabled()) == ("Cancelled.", True)
    assert named("Survey priority") == list(Path("minerisk-results").glob("*")) == []


def test_a_file_that_changed_while_the_project_was_closed_outdates_the_map(desktop, folder):
    project = QgsProject.instance()
    assert project.write("desk.qgz")
    project.clear()
    with gdal.Open("elevation.tif", gdal.GA_Update) as file:
        file.WriteArray(np.zeros((9, 9)))
    assert project.read("desk.qgz")
    desktop.settle()
    assert "inputs have changed" in desktop["DeskWarnings"].toPlainText()
    desktop["DeskRun"].click()
    desktop["FindAreas"].click()
    assert "still running" in desktop["DeskFault"].toPlainText()
    desktop.settle()
    assert "inputs have changed" not in desktop["DeskWarnings"].toPlainText()
