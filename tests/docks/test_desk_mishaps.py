"""The desk assessment dock when its layers change after a run."""

import json
import shutil
from pathlib import Path

import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsLayoutExporter, QgsProject

from minerisk.tests.support.desktop import added, choose_inputs, named, reopen, saved
from minerisk.tests.support.layers import vector
from minerisk.workflows.desk.demo_country import CRS, SOUTH, WEST


def outdated(desktop):
    """Whether the dock, once it has settled, says that the map no longer matches its inputs."""
    desktop.settle()
    return "inputs have changed" in desktop["DeskWarnings"].toPlainText()


def test_an_edit_counts_even_if_another_layer_was_chosen_meanwhile(desktop, folder):
    [hazards] = named("hazards")
    desktop["Desk_HAZARDS"].setLayer(added(shutil.copy("hazards.gpkg", "other.gpkg")))
    desktop["Desk_HAZARDS"].setLayer(hazards)
    assert not outdated(desktop)
    desktop["Desk_HAZARDS"].setLayer(named("other")[0])
    hazards.startEditing()
    hazards.deleteFeature(1)
    hazards.commitChanges()
    desktop["Desk_HAZARDS"].setLayer(hazards)
    assert outdated(desktop)


def test_a_map_of_unsaved_edits_is_out_of_date_once_they_are_lost(desktop, country):
    choose_inputs(desktop, country)
    hazards = added(saved(named("hazards")[0], "records.shp"))
    desktop["Desk_HAZARDS"].setLayer(hazards)
    hazards.startEditing()
    hazards.deleteFeature(1)
    desktop["DeskRun"].click()
    assert not outdated(desktop)
    reopen(desktop)
    assert outdated(desktop)


def test_a_renamed_layer_still_gives_reasons_and_areas(desktop, folder):
    named("front")[0].setName("Line of 1995")
    desktop["PickPlace"].click()
    desktop.click_map(WEST + 12_250, SOUTH + 29_250)
    desktop["Budget"].setValue(20)
    assert "other settings" in desktop["PriorityNotes"].toPlainText()
    desktop["FindAreas"].click()
    assert not outdated(desktop)
    assert "front" in desktop["PlaceReasons"].text()
    assert sum(float(row[1]) for row in desktop.cells("Priorities")) == approx(20, abs=0.3)
    assert desktop["PriorityNotes"].toPlainText() == ""


def test_districts_that_another_program_saves_are_counted_again(desktop, folder):
    def save(width_m):
        square = shapely.box(WEST + 10_000, SOUTH + 10_000, WEST + 10_000 + width_m, SOUTH + 30_000)
        return saved(vector("Polygon", [(square.wkt, {"name": "A"})], CRS), f"{width_m}.gpkg")

    desktop.choose("Scope", "By district")
    desktop["Districts"].setLayer(added(shutil.copy(save(5000), "districts.gpkg")))
    desktop.settle()
    Path("districts.gpkg").write_bytes(Path(save(15_000)).read_bytes())
    desktop.settle()
    assert desktop["DeskFault"].toPlainText() == ""
    assert sum(map(float, desktop.cells("Classes")[0][1:])) == approx(15 * 20, abs=1)


def test_a_layout_stays_as_it_was_made(desktop, folder):
    def page():
        [layout] = QgsProject.instance().layoutManager().layouts()
        return QgsLayoutExporter(layout).renderPageToImage(0, dpi=60)

    desktop["PrintLayout"].click()
    reopen(desktop)
    before = page()
    desktop["Histogram"].move_cut(3, 0.9)
    desktop["ColourBlind"].click()
    reopen(desktop)
    assert page() == before


def reasons(desktop):
    """Click a place on the map, and return the reasons that the dock gives."""
    desktop["PickPlace"].click()
    desktop.click_map(WEST + 12_250, SOUTH + 29_250)
    desktop.settle()
    return desktop["PlaceReasons"].text()


def open_a_copy(desktop, copy, meanwhile=lambda: None):
    """Copy the project's folder as a memory stick would, with new times."""
    project = QgsProject.instance()
    assert project.write(str(Path("project.qgz").resolve()))
    project.clear()
    desktop.settle()
    shutil.copytree(Path(), copy, copy_function=shutil.copyfile, dirs_exist_ok=True)
    meanwhile()
    project.read(str(copy / "project.qgz"))
    desktop.settle()


def test_a_copy_of_the_project_is_current_and_gives_reasons(desktop, folder, tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    open_a_copy(desktop, copy)
    assert Path(named("hazards")[0].source()).parent == copy
    assert not outdated(desktop)
    assert not QgsProject.instance().isDirty()
    assert "raises the score" in reasons(desktop)


def test_a_copy_with_one_other_pixel_is_out_of_date(desktop, folder, tmp_path_factory):
    def change_a_pixel():
        with gdal.Open(str(copy / "elevation.tif"), gdal.GA_Update) as heights:
            heights.WriteArray(heights.ReadAsArray(50, 50, 1, 1) + 1, 50, 50)

    copy = tmp_path_factory.mktemp("copy")
    open_a_copy(desktop, copy, change_a_pixel)
    assert outdated(desktop)


def test_toggling_editing_or_undoing_an_edit_is_no_change(desktop, folder):
    [hazards] = named("hazards")
    hazards.startEditing()
    assert not outdated(desktop)
    hazards.changeAttributeValue(1, hazards.fields().lookupField("status"), "changed")
    assert outdated(desktop)
    hazards.rollBack()
    assert not outdated(desktop)
    reopen(desktop)
    assert not outdated(desktop)


def test_a_current_map_of_the_first_release_stays_current(desktop, folder, tmp_path_factory):
    """Its state had no digests, and may lack parameters that came later."""
    project = QgsProject.instance()
    state = json.loads(project.readEntry("MineRisk", "Desk")[0])
    del state["digests"], state["ran"]["SEED"], state["inputs"]["SEED"]
    status = Path("hazards.gpkg").stat()
    assert state["stamps"]["HAZARDS"] == [str([CRS, "", (status.st_size, status.st_mtime_ns)])]
    project.writeEntry("MineRisk", "Desk", json.dumps(state))
    reopen(desktop)
    assert not outdated(desktop)
    open_a_copy(desktop, tmp_path_factory.mktemp("copy"))
    assert not outdated(desktop)


def test_a_hub_layer_that_leaves_the_project_stops_the_dock_until_it_is_unticked(desktop, folder):
    QgsProject.instance().removeMapLayer(named("front")[0])
    assert outdated(desktop)
    reopen(desktop)
    desktop["DeskRun"].click()
    assert desktop["DeskFault"].toPlainText().endswith("is gone. Untick it in the list to do without.")
    hubs = desktop["Desk_HUBS"]
    hubs.toggleItemCheckState(hubs.findText("(a layer that is gone)"))
    desktop["DeskRun"].click()
    assert not outdated(desktop)
    assert desktop["DeskFault"].toPlainText() == ""


def test_only_the_selected_part_of_the_area_is_mapped(desktop, country):
    squares = [shapely.box(WEST + x, SOUTH + 10_000, WEST + x + 10_000, SOUTH + 20_000) for x in (5000, 25_000)]
    choose_inputs(desktop, country)
    cantons = added(saved(vector("Polygon", [(square.wkt, {}) for square in squares], CRS), "cantons.gpkg"))
    desktop["Desk_MAP_AREA"].setLayer(cantons)
    assert desktop["Desk_MAP_AREA_Selected"].isHidden()
    cantons.selectByIds([2])
    desktop["Desk_MAP_AREA_Selected"].click()
    desktop["DeskRun"].click()
    assert not outdated(desktop)
    assert named("Survey priority")[0].extent().width() == approx(10_000, abs=1000)
    assert named("Survey priority")[0].extent().xMinimum() == approx(WEST + 25_000, abs=500)

    reopen(desktop)
    assert not outdated(desktop)
    assert named("cantons")[0].selectedFeatureIds() == [2]
    named("cantons")[0].removeSelection()
    assert outdated(desktop)
    desktop["DeskRun"].click()
    assert desktop["DeskFault"].toPlainText().startswith("No feature is selected for")


@pytest.mark.parametrize("edits", [False, True])
def test_toggling_editing_during_a_run_is_no_change_but_an_edit_is(desktop, country, edits):
    choose_inputs(desktop, country)
    [hazards] = named("hazards")
    desktop["DeskRun"].click()
    hazards.startEditing()
    if edits:
        hazards.deleteFeature(1)
    hazards.commitChanges()
    assert outdated(desktop) == edits
    assert desktop["DeskFault"].toPlainText() == ""


def test_only_the_selected_districts_are_counted(desktop, folder):
    squares = [shapely.box(WEST + x, SOUTH + 10_000, WEST + x + 10_000, SOUTH + 20_000) for x in (5000, 25_000)]
    features = [(square.wkt, {"name": name}) for square, name in zip(squares, "AB", strict=True)]
    districts = added(saved(vector("Polygon", features, CRS), "districts.gpkg"))
    desktop.choose("Scope", "By district")
    desktop["Districts"].setLayer(districts)
    desktop["DistrictField"].setField("name")
    districts.selectByIds([2])
    desktop["DistrictsSelected"].click()
    reopen(desktop)
    [row] = desktop.cells("Classes")
    assert (row[0], sum(map(float, row[1:]))) == ("B", approx(100, abs=1))
    named("districts")[0].removeSelection()
    desktop.settle()
    assert desktop.cells("Classes") == []
    assert desktop["DeskFault"].toPlainText().startswith("No feature is selected for")


def test_only_the_selected_settlements_name_the_areas(desktop, folder):
    [villages] = named("villages")
    desktop["Settlements"].setLayer(villages)
    villages.selectByIds([3])
    name = villages.getFeature(3)["name"]
    desktop["SettlementsSelected"].click()
    reopen(desktop)
    desktop["FindAreas"].click()
    desktop.settle()
    assert {row[3] for row in desktop.cells("Priorities")} == {name}
    assert desktop["PriorityNotes"].toPlainText() == ""
    named("villages")[0].selectByIds([4])
    assert "other settings" in desktop["PriorityNotes"].toPlainText()
