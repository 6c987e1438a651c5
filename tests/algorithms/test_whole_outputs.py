"""An output is the old one or the new one, whole, and it harms no other file."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest
from osgeo import gdal
from qgis import processing
from qgis.core import (
    QgsField,
    QgsFields,
    QgsProcessingException,
    QgsProcessingOutputLayerDefinition,
    QgsProject,
    QgsProperty,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsRemappingSinkDefinition,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from minerisk.gis.progress import Progress
from minerisk.gis.table.writer import VECTOR_SUFFIXES, Table, new_fields
from minerisk.gis.vector import sqlite_writer
from minerisk.gis.vector.stored_styles import style_of
from minerisk.tests.support.disk import die, files_limited_to, folder, open_files, was_killed
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    as_layer,
    contacts,
    even_survey,
    evidence,
    positions,
    raster,
    refused,
    remaining,
    rows,
    run,
)


def listed(count, prefix="C"):
    return contacts(*((1 + 30 * number, 1, {"name": f"{prefix}{number}"}) for number in range(count)))


def table_in(file, name="found"):
    return f"ogr:dbname='{Path(file).resolve()}' table=\"{name}\" (geom)"


def appending_to(destination):
    fields = QgsFields()
    fields.append(QgsField("name", QMetaType.Type.QString))
    mapping = QgsRemappingSinkDefinition()
    mapping.setDestinationFields(fields)
    mapping.addMappedField("name", QgsProperty.fromField("name"))
    definition = QgsProcessingOutputLayerDefinition(destination)
    definition.setRemappingDefinition(mapping)
    return definition


def names(source):
    return [row["name"] for row in rows(source)]


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def succeeds_within(limit, job):
    with files_limited_to(limit):
        try:
            job()
        except QgsProcessingException as fault:
            assert "cannot be" in str(fault)
            return False
    return True


def own_symbols(layer):
    layer.setRenderer(QgsSingleSymbolRenderer(QgsSymbol.defaultSymbol(layer.geometryType())))
    layer.renderer().symbol().setOpacity(0.25)
    return layer


def has_own_symbols(layer):
    return layer.renderer().type() == "singleSymbol" and layer.renderer().symbol().opacity() == 0.25


@pytest.mark.parametrize("suffix", VECTOR_SUFFIXES)
def test_a_disk_that_fills_within_any_file_of_an_output_leaves_the_earlier_one(suffix):
    new = listed(200)
    evidence(new, OUTPUT=f"list{suffix}")
    largest = max(map(len, folder().values()))
    evidence(listed(3, "old"), OUTPUT=f"list{suffix}")
    before = folder()
    for limit in (0, 300, largest // 2, largest - 50):
        assert not succeeds_within(limit, lambda: evidence(new, OUTPUT=f"list{suffix}"))
        assert folder() == before


@pytest.mark.parametrize("suffix", VECTOR_SUFFIXES)
def test_an_empty_table_replaces_a_full_one(suffix):
    for count in (2, 0):
        evidence(*[listed(count, "old")] * bool(count), CRS="EPSG:32632", OUTPUT=f"list{suffix}")
    assert f"list{suffix}" in folder()
    assert not any(b"old1" in content for content in folder().values())


def test_a_style_a_report_or_a_model_that_does_not_fit_is_an_error(country):
    jobs = {
        "list.qml": lambda: evidence(listed(1), OUTPUT="list.geojson"),
        "r.html": lambda: run("trialsize", OUTPUT_REPORT="r.html"),
        "m.json": lambda: run("trainmodel", INPUT=table, MODEL=1, OUTPUT_MODEL="m.json"),
    }
    layers = country[0]
    samples = run("samplehazards", HAZARDS=layers["HAZARDS"], AREA=layers["AREA"], COUNT=100, OUTPUT="memory:")
    table = run("addfeatures", INPUT=samples["OUTPUT"], ELEVATION=layers["ELEVATION"], OUTPUT="memory:")["OUTPUT"]
    for file, job in jobs.items():
        job()
        before = folder()
        assert not succeeds_within(len(before[file]) - 200, job)
        assert folder() == before


@pytest.mark.parametrize("file", ["hunt.gpkg", "hunt.sqlite"])
@pytest.mark.parametrize("appends", [False, True])
def test_a_full_disk_leaves_a_table_in_a_database_old_or_new(file, appends):
    evidence(listed(2, "other"), OUTPUT=table_in(file, "other"))
    evidence(listed(400, "old"), OUTPUT=table_in(file))
    before = dump(file)
    size = Path(file).stat().st_size
    new = listed(2000, "new")
    destination = appending_to(table_in(file)) if appends else table_in(file)
    failures = 0
    for limit in (0, 5000, size // 2, size, size + 20_000, 100 * size):
        if succeeds_within(limit, lambda: evidence(new, OUTPUT=destination)):
            break
        failures += 1
        assert len(rows(f"{file}|layername=found")) == 400
        assert dump(file) == before
    assert failures == 5
    assert names(f"{file}|layername=found") == names(listed(400 * appends, "old")) + names(new)
    assert as_layer(f"{file}|layername=found").featureCount() == 2000 + 400 * appends
    assert names(f"{file}|layername=other") == ["other0", "other1"]


@pytest.mark.parametrize("file", ["hunt.gpkg", "hunt.sqlite"])
def test_a_kill_leaves_the_old_table_in_a_database(file, monkeypatch):
    evidence(listed(400), OUTPUT=table_in(file))
    before = dump(file)
    copy = sqlite_writer._copy
    monkeypatch.setattr(sqlite_writer, "_copy", lambda *arguments: (copy(*arguments), die()))
    change = sqlite_writer.TableChange("found", Table(new_fields(name=str), [["long " * 200]] * 5000))
    assert was_killed(lambda: sqlite_writer.write_tables(Path(file), [change], Progress.silent()))
    assert len(rows(f"{file}|layername=found")) == 400
    assert dump(file) == before


def test_tables_with_and_without_geometry_are_replaced_in_a_spatialite_database():
    first = evidence(listed(1), OUTPUT="first.fgb")
    gdal.VectorTranslate("s.sqlite", first, datasetCreationOptions=["SPATIALITE=YES"], layerName="found").Close()
    uri = table_in("s.sqlite").removeprefix("ogr:")
    outputs = {"OUTPUT_CONTACTS": f"spatialite://{uri}", "OUTPUT_COUNTS": table_in("s.sqlite", "counts")}
    for count in (3, 4):
        result = remaining(**even_survey((2, 100)), EVIDENCE=listed(count), **outputs)
        assert len(rows(result["OUTPUT_CONTACTS"])) == count
    layer = QgsVectorLayer(uri, "found", "spatialite")
    assert (layer.featureCount(), layer.crs().authid()) == (4, "EPSG:32632")
    with refused("same file as an input"):
        evidence(layer, OUTPUT=table_in("s.sqlite"))


@pytest.mark.parametrize("file", ["Міни.gpkg", "Міни.sqlite", "(2024) hunt.gpkg", "gpkg_export.gpkg"])
def test_a_table_may_have_any_name(file):
    evidence(listed(1), OUTPUT=file)
    for name in ("Міни", "Día 3's"):
        for count in (2, 3):
            source = evidence(listed(count), OUTPUT=table_in(file, name))
        evidence(listed(1, "new"), OUTPUT=appending_to(source))
        assert names(source) == ["C0", "C1", "C2", "new0"]


def test_a_table_in_sqlite_has_the_key_that_qgis_gives_it():
    assert as_layer(evidence(listed(1), OUTPUT=table_in("hunt.sqlite"))).fields().names()[0] == "ogc_fid"


def test_a_table_may_join_the_geopackage_of_a_raster_input():
    job = even_survey((2, 100))
    gdal.Translate("hunt.gpkg", job["PDC"], outputType=gdal.GDT_Float32).Close()
    job["PDC"] = str(Path("hunt.gpkg").resolve())
    for count in (1, 2):
        result = remaining(**job, EVIDENCE=listed(count), OUTPUT_CONTACTS=table_in("hunt.gpkg"))
        assert len(rows(result["OUTPUT_CONTACTS"])) == count
    for destination in ("hunt.gpkg", table_in("hunt.gpkg", "hunt")):
        with refused("same file as an input"):
            remaining(**job, OUTPUT_CONTACTS=destination)


def test_a_models_table_may_join_the_geopackage_of_its_input():
    job = even_survey((2, 100)) | {"INPUT": [evidence(listed(2), OUTPUT="sortie.gpkg")], "evidence": "all.gpkg"}
    job["remaining_mines"] = "map.tif"
    with refused("same file as an input"):
        run("huntmodel", **job, contacts_by_risk=table_in("sortie.gpkg", "sortie"))
    run("huntmodel", **job, contacts_by_risk=table_in("sortie.gpkg"))
    assert names("sortie.gpkg|layername=found") == names("sortie.gpkg|layername=sortie") == ["C0", "C1"]


def test_a_virtual_path_is_no_destination():
    with refused("needs a file name"):
        evidence(listed(1), OUTPUT="/vsimem/list.gpkg")


def test_a_row_that_a_table_refuses_takes_back_those_appended_before_it():
    source = evidence(listed(1, "old"), OUTPUT=table_in("hunt.gpkg"))
    with closing(sqlite3.connect("hunt.gpkg")) as database:
        database.execute("CREATE UNIQUE INDEX one_of_each_name ON found (name)")
    before = dump("hunt.gpkg")
    new = contacts((900, 900, {"name": "new"}), (1, 1, {"name": "old0"}))
    with refused("'hunt.gpkg' cannot be written: .*UNIQUE"):
        evidence(new, OUTPUT=appending_to(source))
    assert dump("hunt.gpkg") == before


def test_a_database_that_refuses_its_table_takes_the_files_back():
    job = even_survey((2, 2)) | {"OUTPUT": "map.tif", "OUTPUT_CONTACTS": table_in("hunt.gpkg")}
    remaining(**job, EVIDENCE=listed(1))
    Path("hunt.gpkg").write_bytes(b"no database")
    before = folder()
    with refused("'hunt.gpkg' cannot be written"):
        remaining(**job, DENSITY=1)
    assert folder() == before


@pytest.mark.parametrize("file", ["list.shp", "list.geojson", "list.gpkg"])
def test_appending_to_a_file_adds_every_row_or_none(file):
    gdal.VectorTranslate(file, evidence(listed(2, "old"), OUTPUT="first.fgb"), dstSRS="EPSG:32633").Close()
    before = folder()
    destination = appending_to(str(Path(file).resolve()))
    assert not succeeds_within(max(len(before[file]), 2000), lambda: evidence(listed(900), OUTPUT=destination))
    assert sorted(names(file)) == ["old0", "old1"]
    evidence(listed(1, "new"), OUTPUT=destination)
    found = dict(zip(names(file), positions(file).tolist(), strict=True))
    assert found["new0"] == pytest.approx(found["old0"], abs=0.01) != [X0 + 1, Y0 - 1]
    assert len(found) == 3


@pytest.mark.parametrize("named", [str, table_in])
def test_a_styled_geopackage_is_closed_and_not_left_in_wal_mode(named):
    destination = named("list.gpkg")
    for _ in range(2):
        source = evidence(listed(1), OUTPUT=destination)
    assert Path("list.gpkg").read_bytes()[18:20] == b"\x01\x01"  # 2 stands for WAL in SQLite's header
    assert set(folder()) == {"list.gpkg"}
    assert QgsVectorLayer(source).renderer().type() == "categorizedSymbol"


def test_a_loaded_table_shows_its_new_rows_in_the_users_symbols(monkeypatch):
    monkeypatch.setattr("processing.gui.Postprocessing.iface", None)  # the mock has no layer tree view
    layer = own_symbols(QgsVectorLayer(evidence(listed(1), OUTPUT=table_in("hunt.gpkg")), "found"))
    QgsProject.instance().addMapLayer(layer)
    files = QgsProviderRegistry.instance().providerMetadata("ogr")
    files.saveStyle(layer.source(), style_of(layer).toString(), "", "mine", "", "", True, "")
    processing.runAndLoadResults("minerisk:createevidence", {"INPUT": [listed(3)], "OUTPUT": table_in("hunt.gpkg")})
    assert list(QgsProject.instance().mapLayers().values()) == [layer]
    assert layer.featureCount() == 3
    assert has_own_symbols(layer)
    assert has_own_symbols(QgsVectorLayer(layer.source()))


def test_an_output_does_not_replace_unsaved_edits():
    layer = QgsProject.instance().addMapLayer(as_layer(evidence(listed(2), OUTPUT="list.gpkg")))
    layer.startEditing()
    layer.deleteFeature(1)
    with refused("'list.gpkg' has unsaved edits"):
        evidence(listed(5), OUTPUT="list.gpkg")
    assert names(layer) == ["C1"]


@pytest.mark.parametrize("file", ["map.tif", "risk.gpkg", "gaps.shp"])
def test_on_windows_a_run_onto_a_loaded_output_is_refused_at_its_start(like_windows, file):
    outputs = {"OUTPUT": "map.tif", "OUTPUT_CONTACTS": "risk.gpkg", "OUTPUT_UNSURVEYED": "gaps.shp"}
    job = even_survey((2, 2)) | {"EVIDENCE": listed(1)} | outputs
    remaining(**job)
    QgsProject.instance().addMapLayer(
        (QgsRasterLayer if file == "map.tif" else QgsVectorLayer)(str(Path(file).resolve()))
    )
    before = folder()
    log = Log()
    with refused(f"'{file}' cannot be replaced: .* Remove its layer"):
        remaining(**job, DENSITY=1, log=log)
    assert log.progress() == 0
    assert folder() == before
    QgsProject.instance().removeAllMapLayers()
    remaining(**job, DENSITY=1)
    assert folder()["map.tif"] != before["map.tif"]


def test_a_geopackage_that_is_cancelled_half_written_is_closed(like_windows, monkeypatch):
    log = Log()
    features = Table.features
    monkeypatch.setattr(Table, "features", lambda table: (log.cancel(), features(table))[1])
    with refused("Cancelled"):
        evidence(listed(3), OUTPUT="list.gpkg", log=log)
    assert folder() == {}
    assert [file for file in open_files() if Path.cwd() in file.parents] == []


def test_an_output_may_not_replace_a_tile_of_a_nested_virtual_raster(tmp_path):
    inner = str(tmp_path / "inner.vrt")
    mosaic = str(tmp_path / "mosaic.vrt")
    gdal.BuildVRT(inner, [raster("tile", np.full((2, 2), 0.9))]).Close()
    gdal.BuildVRT(mosaic, [inner]).Close()
    QgsRasterLayer(mosaic)  # the first time that QGIS opens it, GDAL adds statistics to both
    before = folder()
    for outputs in ({"OUTPUT": "tile.tif"}, {"OUTPUT_REPORT": "inner.vrt"}):
        with refused("which belongs to 'mosaic.vrt'"):
            remaining(PDC=mosaic, FALSE_ALARM_DENSITY=0, **outputs)
    assert folder() == before


def test_an_output_may_not_replace_a_part_or_the_source_or_the_archive_of_a_vector_input():
    evidence(listed(1), OUTPUT="z.shp")
    with zipfile.ZipFile("lists.zip", "w") as archive:
        for part in Path().glob("z.*"):
            archive.write(part)
    Path("view.vrt").write_text(
        '<OGRVRTDataSource><OGRVRTLayer name="z"><SrcDataSource relativeToVRT="1">z.shp</SrcDataSource>'
        "</OGRVRTLayer></OGRVRTDataSource>"
    )
    job = even_survey((2, 2))
    before = folder()
    for source, outputs in (
        ("z.shp", {"OUTPUT_REPORT": "z.dbf"}),
        ("view.vrt", {"OUTPUT_CONTACTS": "z.shp"}),
        (f"/vsizip/{Path.cwd()}/lists.zip/z.shp", {"OUTPUT_REPORT": "lists.zip"}),
        ("z.shp", {"OUTPUT_CONTACTS": appending_to("z.shp")}),
    ):
        with refused("same file as an input"):
            remaining(**job, EVIDENCE=source, **outputs)
    assert folder() == before


@pytest.mark.parametrize("form", ["by name", "second source", "nested", "embedded"])
def test_an_output_may_not_replace_what_a_virtual_layer_reads(form):
    source = evidence(listed(2), OUTPUT=table_in("a.gpkg"))
    project = QgsProject.instance()
    project.addMapLayer(QgsVectorLayer(source, "found"))
    other = str(Path("b.gpkg").resolve())  # QGIS 3.40 can crash if a relative name that it has cached means a new file
    project.addMapLayer(QgsVectorLayer(evidence(listed(1), OUTPUT=other), "other"))
    project.addMapLayer(QgsVectorLayer("?query=select * from found", "inner_view", "virtual"))
    definitions = {
        "by name": "?query=select * from found",
        "second source": "?query=select * from other where 0 union all select * from found",
        "nested": "?query=select * from inner_view",
        "embedded": f"?layer=ogr:{quote(source, safe='')}:own:UTF-8&query=select * from own",
    }
    view = QgsVectorLayer(definitions[form], "view", "virtual")
    before = dump("a.gpkg")
    for destination in ("a.gpkg", table_in("a.gpkg")):
        with refused("same file as an input"):
            evidence(view, OUTPUT=destination)
    assert dump("a.gpkg") == before
    assert names(evidence(view, OUTPUT=table_in("a.gpkg", "copy"))) == ["C0", "C1"]


def test_a_virtual_layer_over_a_csv_file_gives_the_rows_of_its_query():
    Path("list.csv").write_text("name,lat,lon\nA,54,10\nB,54.1,10\n")
    QgsProject.instance().addMapLayer(QgsVectorLayer(str(Path("list.csv").resolve()), "list"))
    assert names(
        evidence(QgsVectorLayer("?query=select * from list where name = 'B'&nogeometry", "view", "virtual"))
    ) == ["B"]


def test_a_shapefile_may_not_replace_the_prj_of_a_csv_input():
    evidence(listed(1), OUTPUT="a.shp")
    Path("a.csv").write_text(f'WKT,name\n"POINT({X0} {Y0})",A\n')
    for _ in ("shared with a shapefile", "its own"):
        before = folder()
        with refused("'a.prj', which belongs to 'a.csv'"):
            evidence(Path("a.csv").resolve(), OUTPUT="a.shp")
        assert folder() == before
        Path("a.shp").unlink(missing_ok=True)


def test_a_csv_list_may_be_saved_twice_as_a_shapefile_of_its_name():
    Path("a.csv").write_text("name,lat,lon\nA,54,10\n")
    for _ in range(2):
        assert names(evidence(Path("a.csv").resolve(), OUTPUT="a.shp")) == ["A"]


@pytest.mark.parametrize("outputs", [{"OUTPUT": "z.tif"}, {"OUTPUT_CONTACTS": "z.geojson"}])
def test_an_output_may_not_take_the_style_file_of_an_input(outputs):
    job = even_survey((2, 2)) | {"EVIDENCE": evidence(listed(1), OUTPUT="z.shp")}
    before = folder()
    with refused("would replace 'z.qml', the style of 'z.shp'"):
        remaining(**job, **outputs)
    assert folder() == before


def test_a_models_last_step_may_not_replace_the_input_of_its_first():
    job = even_survey((2, 2)) | {"INPUT": [evidence(listed(1), OUTPUT="sortie.gpkg")], "evidence": "all.gpkg"}
    before = folder()
    with refused("same file as an input"):
        run("huntmodel", **job, remaining_mines="map.tif", contacts_by_risk="sortie.gpkg")
    assert folder() == before


def test_the_users_style_of_another_layer_of_that_name_is_kept():
    own_symbols(QgsVectorLayer(evidence(listed(1), OUTPUT="z.shp"))).saveNamedStyle("z.qml")
    with refused("would replace 'z.qml'"):
        remaining(**even_survey((2, 2)), OUTPUT="z.tif")
    evidence(listed(2), OUTPUT="z.geojson")
    assert has_own_symbols(QgsVectorLayer("z.shp"))


def test_a_table_and_its_output_may_share_a_name_run_after_run():
    Path("list.csv").write_text("name,lat,lon\nA,42.45,9.01\n")
    for file in ("list.shp", "list.shp", "list.geojson", "list.kml"):
        evidence("list.csv", OUTPUT=file)
    assert QgsVectorLayer("list.shp").renderer().type() == "categorizedSymbol"


def test_a_map_and_a_vector_file_of_one_name_both_open_styled():
    job = even_survey((2, 2)) | {"EVIDENCE": listed(1), "OUTPUT": "hunt.tif"}
    for outputs in ({"OUTPUT_CONTACTS": "hunt.geojson"}, {"OUTPUT_CONTACTS": "hunt.geojson"}, {}):
        remaining(**job, **outputs)
        assert QgsRasterLayer("hunt.tif").renderer().type() == "singlebandpseudocolor"
        assert QgsVectorLayer("hunt.geojson").renderer().type() == "categorizedSymbol"


def test_files_that_describe_an_earlier_table_go_with_it():
    for stale in ("list.csvt", "list.gfs", "list.qix"):
        Path(stale).write_text("of the earlier table")
    for suffix in ("csv", "gml", "shp"):
        evidence(listed(1), OUTPUT=f"list.{suffix}")
    assert b"of the earlier table" not in folder().values()
