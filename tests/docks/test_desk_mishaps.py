"""The desk assessment dock when its layers change after a run."""

import shutil
from pathlib import Path

import shapely
from pytest import approx
from qgis.core import QgsLayoutExporter, QgsProject

from minerisk.gis.desk.demo_country import CRS, SOUTH, WEST
from minerisk.tests.support.desktop import added, choose_inputs, named, reopen, saved
from minerisk.tests.support.layers import vector


def outdated(desktop):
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
    assert "from front raises the score" in desktop["PlaceReasons"].text()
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
