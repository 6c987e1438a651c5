"""The mine hunt dock, driven through its widgets."""

import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from qgis.core import QgsGeometry, QgsPointXY, QgsProcessingParameterNumber, QgsProject, QgsRasterRange, QgsVectorLayer
from qgis.PyQt.QtCore import QObject

from minerisk.presentation.numbers import amount, percent
from minerisk.processing_provider.hunting import hunt_inputs
from minerisk.tests.support.desktop import FOUND, added, answer, named
from minerisk.tests.support.layers import (
    X0,
    Y0,
    area,
    bands,
    box,
    contacts,
    even_survey,
    raster,
    remaining,
    rows,
    run,
)
from minerisk.workflows.hunting import remaining as passes


def test_it_shows_the_papers_figures_by_risk_with_each_next_step(desktop, hunt):
    assert [row[:3] for row in desktop.cells("Contacts")] == [
        ["<b>B</b>", "93.0%", "Neutralise"],
        ["A", "21.3%", "Identify"],
        ["#3", "0.27%", ""],  # 21.26% × 0.01 against 78.74% × 0.98
    ]
    # 15 mines × 0.1 missed, and the contacts.
    assert desktop["Remaining"].text() == "2.65"
    assert [desktop[name].text() for name in ("Clearance", "Unsurveyed", "LiveMines")] == ["90.0%", "0%", "1"]
    assert desktop["Clear"].text() == percent(np.exp(-1.5) * (1 - 0.9304) * (1 - 0.2126) * (1 - 0.0027))


def test_the_form_offers_only_what_is_possible_and_each_answer_can_be_undone(desktop, hunt):
    desktop["Contacts"].selectRow(1)
    assert [feature["name"] for feature in hunt["EVIDENCE"].selectedFeatures()] == ["A"]
    assert [desktop[f"Evidence_{field}"].isEnabled() for field in ("charge", "explosion", "intact")] == [
        True,
        False,
        False,
    ]
    assert answer(desktop, "id_result", "Mine")[1:3] == ["93.0%", "Neutralise"]
    assert answer(desktop, "charge", "Yes")[2] == "Verify"
    answer(desktop, "watching", "Yes")
    assert desktop.options("Evidence_charge") == ["Yes"]
    assert not desktop["Evidence_intact"].isEnabled()
    answer(desktop, "explosion", "No")
    answer(desktop, "verified", "Yes")
    assert answer(desktop, "intact", "Yes")[1:3] == ["99.8%", "Attack again"]
    assert answer(desktop, "again", "Yes")[2:] == ["", "Neutralised"]
    assert rows("evidence.gpkg")[0]["again"] is None  # it is all in the edit buffer
    for _ in range(6):
        desktop["Undo"].click()
        desktop.settle()
    desktop["SaveEdits"].click()
    desktop.settle()
    assert [rows("evidence.gpkg")[0][field] for field in ("id_result", "charge")] == ["mine", None]


def test_an_edit_blanks_every_figure_at_once_and_the_totals_need_no_pass(desktop, hunt, monkeypatch):
    events = []
    whole_pass = passes._first_pass
    monkeypatch.setattr(passes, "_first_pass", lambda *given: (events.append("pass"), whole_pass(*given))[1])
    desktop.menu.hunt.panel().live.assessed.connect(
        lambda: events.append(named("Remaining mines (out of date)") and "totals")
    )
    desktop["AddContact"].click()
    desktop.click_map(X0 + 901, Y0 - 701)
    desktop.click_map(X0 + 1201, Y0 - 701)  # before the first is assessed
    assert (desktop["Remaining"].text(), desktop["Clear"].text()) == ("–", "–")
    assert {row[1] for row in desktop.cells("Contacts")} == {""}
    desktop.settle()
    assert events[0] == "totals"
    assert desktop["Remaining"].text() == "3.07"
    assert desktop.cells("Contacts")[desktop["Contacts"].chosen()][:2] == ["C-0005", "21.3%"]
    [shown] = named("Remaining mines")
    assert bands(shown.source())[0, 350, 450] == approx(0.2126, abs=1e-4)
    assert len(list(Path("minerisk-results").iterdir())) == 1


@pytest.fixture
def new_survey_parameter(monkeypatch):
    """The survey's declaration gains the parameter DEPTH, of which the dock's code knows nothing."""
    declare = hunt_inputs.declare_sonar_performance

    def declare_with_depth(algorithm, optional):
        declare(algorithm, optional)
        algorithm.add(QgsProcessingParameterNumber("DEPTH", "Depth", defaultValue=1), "A new input of the survey.")

    monkeypatch.setattr(hunt_inputs, "declare_sonar_performance", declare_with_depth)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"DEPTH": 2}, ["read survey", "pass", "totals"]),
        ({"PN": 0.5}, ["totals", "pass"]),  # the pass is only for the map
        ({"DENSITY": 9}, ["totals", "pass"]),
    ],
)
def test_a_parameter_added_to_the_survey_makes_the_dock_recompute_it(
    new_survey_parameter, desktop, hunt, monkeypatch, change, expected
):
    events = []

    def record_calls(module, name, event):
        function = getattr(module, name)

        def recorded(*arguments):
            events.append(event)
            return function(*arguments)

        monkeypatch.setattr(module, name, recorded)

    record_calls(hunt_inputs, "read_survey", "read survey")
    record_calls(passes, "_first_pass", "pass")
    panel = desktop.menu.hunt.panel()
    panel.live.assessed.connect(lambda: events.append("totals"))
    panel.form.fill(change)
    desktop.settle()
    assert events == expected


def test_quick_totals_equal_the_algorithms_on_an_uneven_survey(desktop):
    random = np.random.default_rng(4)
    p_dc = random.uniform(0.2, 1, (60, 80))
    p_fa = random.uniform(0, 0.01, (25, 30))
    p_dc[:, 70:] = np.nan
    p_fa[:5] = np.nan
    files = {"PDC": raster("pdc", p_dc, 10), "PFA": raster("pfa", p_fa, 27), "PRIOR": raster("prior", p_fa * 9, 30)}
    layers = {name: added(path) for name, path in files.items()}
    layers |= {"AREA": added(area(box(15, 15, 900, 500))), "EVIDENCE": added(contacts(*FOUND))}
    desktop["HuntAction"].trigger()
    panel = desktop.menu.hunt.panel()
    quick = []
    panel.form.fill({name: layer.id() for name, layer in layers.items()})
    desktop.settle()
    panel.live.assessed.connect(quick.append)
    layers["EVIDENCE"].startEditing()
    for east, south in ((333, 55), (750, 300), (870, 100), (100, 560), (5000, 5000), (301, 202)):
        layers["EVIDENCE"].changeGeometry(1, QgsGeometry.fromWkt(f"POINT({X0 + east} {Y0 - south})"))
        desktop.settle()
        expected = remaining(**layers)
        assert quick[-1].assessment.remaining.mean == approx(expected["EXPECTED_REMAINING"], rel=1e-6)
        assert desktop["Remaining"].text() == amount(expected["EXPECTED_REMAINING"])


def test_the_docks_map_keeps_the_share_of_buried_mines(desktop):
    run("combinesurveys", PDC=[raster("own", np.full((100, 100), 0.9), 10)], BURIED=0.3, OUTPUT_PDC="buried.tif")
    layers = {"PDC": added("buried.tif").id(), "EVIDENCE": added(contacts(*FOUND)).id()}
    desktop["HuntAction"].trigger()
    desktop.menu.hunt.panel().form.fill(layers | {"FALSE_ALARM_DENSITY": 1, "DENSITY": 10})
    desktop.settle()
    assert desktop["Clearance"].text() == "63.0%"
    [shown] = named("Remaining mines")
    plan = run("plansearch", INPUT=shown.source(), PROBABILITY=1, BUDGET=50, OUTPUT="effort.tif")
    assert plan["EXPECTED_FOUND"] == approx(10 * 0.7 * 0.1, rel=0.01)


def test_a_fault_takes_the_figures_away_and_greys_the_map(desktop, hunt):
    hunt["EVIDENCE"].setSubsetString("id_result <> 'nombo'")
    desktop.settle()
    assert "hides 1 of the contacts" in desktop["HuntFault"].toPlainText()
    assert (desktop["Remaining"].text(), desktop.cells("Contacts")) == ("–", [])
    assert named("Remaining mines (out of date)")[0].hueSaturationFilter().grayscaleMode()
    hunt["EVIDENCE"].setSubsetString("")
    desktop.settle()
    assert (desktop["Remaining"].text(), desktop["HuntFault"].toPlainText()) == ("2.65", "")
    assert not named("Remaining mines")[0].hueSaturationFilter().grayscaleMode()


def test_it_follows_its_rasters(desktop, hunt):
    raster("pdc", np.full((500, 1000), 0.5))
    desktop.settle()
    assert desktop["Clearance"].text() == "50.0%"
    hunt["PDC"].dataProvider().setUserNoDataValue(1, [QgsRasterRange(0.5, 0.5)])
    desktop.settle()
    assert desktop["Unsurveyed"].text() == "100%"
    assert named("Not surveyed")[0].featureCount() == 1


def test_a_removed_layer_is_not_replaced_by_its_neighbour(desktop, hunt):
    QgsProject.instance().removeMapLayer(hunt["PDC"])
    desktop.settle()
    assert desktop["Hunt_PDC"].currentLayer() is None
    assert (desktop["Remaining"].text(), desktop["HuntStatus"].text()[:11]) == ("–", "Choose p_DC")


def test_removing_the_contacts_does_not_pass_for_a_hunt_without_any(desktop, hunt):
    QgsProject.instance().removeMapLayer(hunt["EVIDENCE"])
    desktop.settle()
    assert desktop["Remaining"].text() == "–"
    assert named("Remaining mines (out of date)")


def test_a_saved_project_reopens_live_even_with_the_dock_closed(desktop, hunt):
    project = QgsProject.instance()
    assert project.write("hunt.qgz")
    desktop["Contacts"].selectRow(0)
    answer(desktop, "charge", "Yes")
    desktop["SaveEdits"].click()
    desktop["HuntAction"].trigger()
    desktop.settle()
    project.clear()
    assert (project.readEntry("MineRisk", "Hunt")[0], desktop["HuntPanel"]) == ("", None)
    assert project.read("hunt.qgz")
    assert all(layer.isValid() for layer in project.mapLayers().values())
    desktop.settle()
    assert bands(named("Remaining mines")[0].source())[0, 100, 150] == approx(0.009304, rel=1e-3)


def test_state_stored_in_format_1_opens(desktop):
    ids = {name: added(path).id() for name, path in even_survey().items()}
    layer = added(contacts(*FOUND))
    state = {
        "inputs": {"PDC": ids["PDC"], "FALSE_ALARM_DENSITY": 25, "EVIDENCE": layer.id(), "DENSITY": 7.5, "PN": 0.9}
    }
    QgsProject.instance().writeEntry("MineRisk", "Hunt", json.dumps(state))
    desktop["HuntAction"].trigger()
    desktop.settle()
    assert (desktop["Remaining"].text(), desktop["Hunt_PN"].value()) == ("2.65", 0.9)


def test_a_layer_gains_a_missing_column_and_keeps_its_own_types(desktop, hunt):
    layer = added(
        QgsVectorLayer("Point?crs=EPSG:4326&field=Place Charge:boolean&field=watching:integer", "own", "memory")
    )
    desktop["Hunt_EVIDENCE"].setLayer(layer)
    desktop.settle()
    desktop["AddContact"].click()
    desktop.click_map(X0 + 901, Y0 - 701)
    desktop.settle()
    for field, text in (("id_result", "Mine"), ("charge", "Yes"), ("watching", "No")):
        answer(desktop, field, text)
    assert rows(layer) == [{"Place Charge": True, "watching": 0, "id_result": "mine"}]


def test_a_spreadsheet_is_copied_to_a_layer_that_can_be_edited(desktop, hunt, saving_as, tmp_path):
    Path("list.csv").write_text("name,lat,lon\nD1,42.45,9.01\n")
    desktop["Hunt_EVIDENCE"].setLayer(added(str(tmp_path / "list.csv")))
    desktop.settle()
    desktop["Contacts"].selectRow(0)
    desktop.choose("Evidence_id_result", "Mine")
    assert "cannot be edited" in desktop["HuntFault"].toPlainText()
    assert desktop["Evidence_id_result"].currentText() == "Unidentified"
    saving_as(tmp_path / "new.gpkg")
    desktop["NewEvidence"].click()
    desktop.settle()
    desktop["Contacts"].selectRow(0)
    assert answer(desktop, "id_result", "Mine")[:2] == ["D1", "93.0%"]


def test_unloading_in_the_middle_of_work_leaves_nothing_behind(desktop, hunt):
    desktop["Hunt_DENSITY"].setValue(9)
    desktop.menu, menu = None, desktop.menu
    menu.remove()
    desktop.settle()
    hunt["EVIDENCE"].startEditing()
    hunt["EVIDENCE"].deleteFeature(1)
    desktop.settle()
    assert [item for item in desktop.window.findChildren(QObject) if "MineRisk" in item.objectName()] == []
    assert named("Remaining mines (out of date)")


def test_a_drawn_route_follows_the_evidence_and_can_be_bettered(desktop, hunt):
    desktop["DrawRoute"].click()
    desktop.canvas.mapTool().drawn.emit([QgsPointXY(X0 + 200, Y0 - 201), QgsPointXY(X0 + 1200, Y0 - 201)])
    desktop.settle()
    clear = np.exp(-0.75 * (1000 * 100 + np.pi * 50**2) / 1e6)
    assert desktop.cells("Routes") == [["Route 1", percent(1 - clear * (1 - 0.9304)), "1.00", "1"]]
    assert "within reach of identified mines: <b>B</b>" in desktop["RouteNotes"].toPlainText()
    order = QgsProject.instance().layerTreeRoot().layerOrder()
    assert order.index(hunt["EVIDENCE"]) < order.index(*named("Routes")) < order.index(*named("Not surveyed"))
    desktop["SafestRoute"].click()
    desktop.settle()
    name, risk, _, mines = desktop.cells("Routes")[1]
    assert (name, float(risk[:-1]), mines) == ("Route 2, planned", approx(8.2, abs=0.3), "0")
    desktop["Contacts"].selectRow(0)
    desktop.choose("Evidence_charge", "Yes")
    assert [row[1::2] for row in desktop.cells("Routes")] == [["", ""]] * 2
    desktop.settle()
    assert desktop.cells("Routes")[0][1] == percent(1 - clear * (1 - 0.009304))


def test_contacts_that_another_program_saves_are_read_again(desktop, hunt, tmp_path):
    Path("list.csv").write_text("lat,lon,id_result\n42.45,9.01,nombo\n")
    desktop["Hunt_EVIDENCE"].setLayer(added(str(tmp_path / "list.csv")))
    desktop.settle()
    Path("list.csv").write_text("lat,lon,id_result\n42.45,9.01,mine\n42.45,9.02,mine\n")
    desktop.settle()
    assert desktop["LiveMines"].text() == "2"


def test_no_file_that_the_project_uses_is_replaced_or_deleted(desktop, hunt, saving_as, tmp_path):
    copy = added(named("Remaining mines")[0].clone())
    desktop["Hunt_DENSITY"].setValue(9)
    desktop.settle()
    assert Path(copy.source()).exists()
    desktop["Hunt_EVIDENCE"].choose(None)
    for name, message in (("evidence", "type its name with the ending"), ("evidence.gpkg", "belongs to this project")):
        saving_as(tmp_path / name)
        desktop["NewEvidence"].click()
        desktop.settle()
        assert len(rows("evidence.gpkg")) == 3
        desktop["NewEvidence"].click()
        assert message in desktop["HuntFault"].toPlainText()
