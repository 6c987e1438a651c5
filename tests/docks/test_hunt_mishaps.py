"""The mine hunt dock when its layers are moved, changed or lost. The figures are those of the `hunt` fixture."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
)

from minerisk.plugin.watch import Watch
from minerisk.tests.support.desktop import FOUND, added, answer, named, reopen, saved
from minerisk.tests.support.layers import X0, Y0, area, box, contacts, raster, rows, vector


def use(desktop, name, layer):
    desktop[f"Hunt_{name}"].setLayer(added(layer))
    desktop.settle()
    return desktop[f"Hunt_{name}"].currentLayer()


def shown(desktop, name="Remaining"):
    desktop.settle()
    return desktop[name].text()


def fault(desktop):
    desktop.settle()
    return desktop["HuntFault"].toPlainText()


@pytest.mark.parametrize("file", ["list.gpkg", "list.shp", "list.geojson"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:60])])
def test_contacts_that_cannot_be_read_do_not_pass_for_none(desktop, hunt, file, damage):
    layer = use(desktop, "EVIDENCE", saved(contacts(*FOUND), file))
    content = Path(file).read_bytes()
    damage(Path(file))
    assert (fault(desktop), shown(desktop)) == ("The file of 'list' is missing, or cannot be read.", "–")
    assert layer.dataProvider().isValid()  # or Zoom Full would crash
    Path(file).write_bytes(content)
    assert (fault(desktop), shown(desktop)) == ("", "2.65")


def test_a_chosen_column_outlasts_changes_to_the_layer(desktop, hunt):
    record = {"id_result": "mine", "charge": "yes", "explosion": "no", "verified": "yes", "there": "yes", "note": ""}
    layer = use(desktop, "EVIDENCE", saved(contacts((101, 101, record)), "own.gpkg"))
    desktop["Hunt_INTACT_FIELD"].setField("there")
    layer.startEditing()
    layer.renameAttribute(layer.fields().lookupField("note"), "remark")
    desktop.settle()
    assert desktop.cells("Contacts")[0][1:3] == ["99.8%", "Attack again"]
    layer.deleteAttribute(layer.fields().lookupField("there"))
    assert "column 'there'" in fault(desktop)
    layer.rollBack()
    assert (fault(desktop), desktop["Hunt_INTACT_FIELD"].currentField()) == ("", "there")
    desktop["Hunt_EVIDENCE"].setLayer(hunt["EVIDENCE"])
    assert shown(desktop) == "2.65"


def test_a_chosen_band_outlasts_a_broken_path(desktop, hunt):
    parts = [raster(name, np.full((500, 1000), p_dc)) for name, p_dc in (("high", 0.99), ("low", 0.4))]
    gdal.Translate("two.tif", gdal.BuildVRT("", parts, separate=True)).Close()
    use(desktop, "PDC", "two.tif")
    desktop["Hunt_PDC_BAND"].setBand(2)
    reopen(desktop, lambda: Path("two.tif").rename("moved.tif"))
    assert fault(desktop).startswith("'two' cannot be opened")
    named("two")[0].setDataSource(str(Path("moved.tif").absolute()), "two", "gdal")
    assert (shown(desktop, "Clearance"), desktop["Hunt_PDC_BAND"].currentBand()) == ("40.0%", 2)


def test_a_lost_area_stops_the_hunt_until_it_is_waived(desktop, hunt):
    layer = use(desktop, "AREA", saved(area(box(0, 0, 4000, 1000)), "area.gpkg"))
    assert shown(desktop, "Unsurveyed") == "50.0%"
    QgsProject.instance().removeMapLayer(layer)
    assert (shown(desktop, "Unsurveyed"), fault(desktop)[:29]) == ("–", "The layer for 'Area' is gone.")
    reopen(desktop)
    assert shown(desktop, "Unsurveyed") == "–"
    desktop.choose("Hunt_AREA", "")
    assert shown(desktop, "Unsurveyed") == "0%"


def test_scratch_contacts_that_come_back_empty_do_not_pass_for_none(desktop, hunt):
    use(desktop, "EVIDENCE", contacts(*FOUND))
    reopen(desktop)
    assert (shown(desktop), desktop["Hunt_EVIDENCE"].currentLayer()) == ("–", None)


def test_it_follows_the_tiles_of_a_virtual_raster(desktop, hunt, tmp_path):
    gdal.BuildVRT("mosaic.vrt", [raster("tile", np.full((500, 1000), 0.9))]).Close()
    use(desktop, "PDC", QgsRasterLayer(str(tmp_path / "mosaic.vrt"), "mosaic"))
    raster("tile", np.full((500, 1000), 0.3))
    assert shown(desktop, "Clearance") == "30.0%"


def test_it_follows_a_joined_table(desktop, hunt):
    layer = use(desktop, "EVIDENCE", contacts((101, 101, {"name": "A"})))
    join = QgsVectorLayerJoinInfo()
    dives = added(vector("None", [(None, {"name": "A", "id_result": "nombo"})]))
    join.setJoinLayer(dives)
    join.setJoinFieldName("name")
    join.setTargetFieldName("name")
    join.setPrefix("")
    layer.addJoin(join)
    assert shown(desktop, "LiveMines") == "0"
    dives.startEditing()
    dives.changeAttributeValue(1, 1, "mine")
    assert shown(desktop, "LiveMines") == "1"


def test_edits_and_undo_work_in_a_transaction(desktop, hunt):
    QgsProject.instance().setTransactionMode(Qgis.TransactionMode.AutomaticGroups)
    for feature in (1, 3):
        hunt["EVIDENCE"].selectByIds([feature])
        answer(desktop, "id_result", "Mine")
    assert (fault(desktop), shown(desktop, "LiveMines")) == ("", "3")
    desktop["Undo"].click()
    assert shown(desktop, "LiveMines") == "2"
    assert hunt["EVIDENCE"].commitChanges()
    assert [row["id_result"] for row in rows("evidence.gpkg")] == ["mine", "mine", "nombo"]


def test_a_new_evidence_layer_leaves_no_hidden_contact_behind(desktop, hunt, saving_as, tmp_path):
    hunt["EVIDENCE"].setSubsetString("id_result <> 'mine'")
    desktop.settle()
    saving_as(tmp_path / "new.gpkg")
    desktop["NewEvidence"].click()
    assert fault(desktop).startswith("Remove the filter on 'evidence'")
    assert not Path("new.gpkg").exists()


def test_no_entry_is_dropped_without_a_word(desktop, hunt):
    desktop["Contacts"].selectRow(1)
    desktop["AddContact"].click()
    desktop["Hunt_FALSE_ALARM_DENSITY"].setValue(3)  # a fault, since there is a p_FA
    assert not desktop["Evidence_id_result"].isEnabled()
    desktop.click_map(X0 + 901, Y0 - 701)
    assert "not both" in fault(desktop)
    assert hunt["EVIDENCE"].featureCount() == 4


def test_a_refused_contact_stays_on_show_through_a_refresh(desktop, hunt, tmp_path):
    Path("list.csv").write_text("name,lat,lon\nA,42.45,9.01\n")
    layer = QgsVectorLayer(f"{tmp_path}/list.csv|option:X_POSSIBLE_NAMES=lon|option:Y_POSSIBLE_NAMES=lat", "list")
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    use(desktop, "EVIDENCE", layer)
    desktop["AddContact"].click()
    desktop.click_map(X0 + 901, Y0 - 701)
    raster("pdc", np.full((500, 1000), 0.5))
    assert (shown(desktop, "Clearance"), layer.featureCount()) == ("50.0%", 1)
    assert "cannot be edited" in fault(desktop)


def test_a_saved_route_can_be_bettered_and_the_new_one_is_selected(desktop, hunt):
    desktop["DrawRoute"].click()
    desktop.canvas.mapTool().drawn.emit([QgsPointXY(X0 + 200, Y0 - 201), QgsPointXY(X0 + 1200, Y0 - 201)])
    assert named("Routes")[0].commitChanges()
    desktop.settle()
    desktop["SafestRoute"].click()
    desktop.settle()
    name, _, _, mines = desktop.cells("Routes")[desktop["Routes"].chosen()]
    assert (name, mines) == ("Route 2, planned", "0")


def test_routes_are_not_read_while_qgis_reopens_their_file(desktop, hunt):
    """It does so when editing starts and ends, and a read in the background then finds no features."""
    desktop["DrawRoute"].click()
    desktop.canvas.mapTool().drawn.emit([QgsPointXY(X0 + 200, Y0 - 201), QgsPointXY(X0 + 1200, Y0 - 201)])
    assert not desktop.busy()
    desktop.settle()
    [route] = desktop.cells("Routes")
    assert named("Routes")[0].commitChanges()
    assert not desktop.busy()
    assert desktop.cells("Routes") == [["Route 1", "", "1.00", ""]]
    desktop.settle()
    assert desktop.cells("Routes") == [route]


@pytest.mark.parametrize("name", ["Route_ROUTES", "Hunt_EVIDENCE"])
def test_the_start_of_editing_is_not_taken_for_a_save_later(desktop, hunt, name):
    """QGIS writes to a GeoPackage when editing starts. Figures that are shown after that must stay."""
    line = f"LineString ({X0 + 200} {Y0 - 201}, {X0 + 1200} {Y0 - 201})"
    desktop["Route_ROUTES"].setLayer(added(saved(vector("LineString", [(line, {"name": "A"})]), "routes.gpkg")))
    desktop.settle()
    assert desktop[name].currentLayer().startEditing()
    late = []
    for watch in desktop.window.findChildren(Watch):
        watch.edited.connect(late.append)
    desktop.settle()
    assert late == []
    assert desktop.cells("Routes")[0][2:] == ["1.00", "1"]


def test_the_map_keeps_the_name_and_opacity_that_it_was_given(desktop, hunt):
    [risk] = named("Remaining mines")
    risk.setName("Day 3")
    risk.setOpacity(0.4)
    desktop["Hunt_PFA"].setLayer(added(raster("other", np.full((500, 1000), 1e-4))))
    assert risk.name() == "Day 3 (out of date)"
    desktop.settle()
    assert (risk.name(), risk.opacity()) == ("Day 3", 0.4)


def test_the_totals_follow_the_selected_part_of_the_area(desktop, hunt):
    layer = use(desktop, "AREA", saved(area(box(0, 0, 2000, 1000), box(2000, 0, 4000, 1000)), "area.gpkg"))
    layer.selectByIds([1])
    assert shown(desktop, "Unsurveyed") == "50.0%"
    desktop["Hunt_AREA_Selected"].click()
    assert shown(desktop, "Unsurveyed") == "0%"
    layer.selectAll()
    assert shown(desktop, "Unsurveyed") == "50.0%"
    layer.removeSelection()
    assert (shown(desktop, "Unsurveyed"), fault(desktop)[:22]) == ("–", "No feature is selected")


@pytest.mark.parametrize("custom_order", [False, True])
def test_the_safest_route_shows_although_its_layer_lay_under_the_map(desktop, hunt, custom_order):
    root = QgsProject.instance().layerTreeRoot()
    line = f"LineString ({X0 + 200} {Y0 - 201}, {X0 + 1200} {Y0 - 201})"
    routes = QgsVectorLayer(saved(vector("LineString", [(line, {"name": "A"})]), "routes.gpkg"), "routes")
    root.addLayer(QgsProject.instance().addMapLayer(routes, False)).setItemVisibilityChecked(False)
    root.setCustomLayerOrder(root.layerOrder())
    root.setHasCustomLayerOrder(custom_order)
    desktop["Route_ROUTES"].setLayer(routes)
    desktop.settle()
    desktop["SafestRoute"].click()
    desktop.settle()
    order = [layer.name() for layer in root.layerOrder() if root.findLayer(layer).isVisible()]
    assert order.index("routes") < order.index("Not surveyed") < order.index("Remaining mines")
    assert len(desktop.cells("Routes")) == 2


def test_each_new_map_is_still_averaged_when_zoomed_out(desktop, hunt):
    hunt["EVIDENCE"].selectByIds([1])
    answer(desktop, "id_result", "Mine")
    [risk] = named("Remaining mines")
    assert risk.resamplingStage() == Qgis.RasterResamplingStage.Provider
    assert risk.dataProvider().zoomedOutResamplingMethod() == risk.dataProvider().ResamplingMethod.Average
    assert risk.dataProvider().maxOversampling() > 1000
