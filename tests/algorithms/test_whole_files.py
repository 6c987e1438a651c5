"""Every feature of a file is read, or the run stops."""

import gc
import json
import os
import struct
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from osgeo import gdal
from pytest import approx
from qgis.core import (
    QgsFeatureIterator,
    QgsFeatureRequest,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QCoreApplication, QEvent

from minerisk.core.messages import UserError
from minerisk.gis.vector.reader import VectorSource
from minerisk.tests.support.layers import evidence, refused, rows, run, vector

COUNT = 40


def mines():
    return [
        {
            "type": "Feature",
            "properties": {"name": f"K{number}", "id_result": "mine"},
            "geometry": {"type": "Point", "coordinates": [9 + number / 1000, 54]},
        }
        for number in range(COUNT)
    ]


def as_geojson(features, name="mines.geojson"):
    Path(name).write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    return str(Path(name).resolve())


def saved_as(name, features=None, **options):
    gdal.VectorTranslate(name, as_geojson(features or mines(), "source.geojson"), **options).Close()
    return str(Path(name).resolve())


def cut(name, keep):
    Path(name).write_bytes(Path(name).read_bytes()[:keep])


def distances(hubs, **parameters):
    place = vector("Point", [("POINT(9 54.01)", {})], "EPSG:4326")
    return rows(run("distancetonearest", INPUT=place, HUBS=hubs, OUTPUT="TEMPORARY_OUTPUT", **parameters)["OUTPUT"])


@pytest.mark.parametrize("read", [evidence, distances])
@pytest.mark.parametrize(
    ("name", "damaged"),
    [
        ("list.shp", "list.dbf"),
        ("list.shp", "list.shp"),
        ("list.fgb", "list.fgb"),
        ("list.gml", "list.gml"),
        ("list.geojsonl", "list.geojsonl"),
        ("list.tab", "list.dat"),
    ],
)
def test_a_cut_file_is_refused_by_name(name, damaged, read):
    assert read(saved_as(f"whole-{name}"))
    source = saved_as(name)
    cut(damaged, Path(damaged).stat().st_size * 3 // 4 + 5)
    with refused(f"'{name}' is damaged or cut short"):
        read(source)


def test_a_mif_file_that_ends_between_two_features_is_refused():
    source = saved_as("list.mif")
    cut(source, Path(source).read_bytes().index(b"Point 9.03 "))
    with refused("declares 40 features, but only 30"):
        evidence(source)


def test_a_dbf_that_lacks_its_last_30_bytes_is_refused():
    source = saved_as("list.shp")
    cut("list.dbf", -30)
    with refused("damaged or cut short"):
        distances(source)


def test_a_flatgeobuf_that_ends_between_two_features_is_refused():
    options = {"layerCreationOptions": ["SPATIAL_INDEX=NO"], "layerName": "list"}
    shorter = saved_as("shorter.fgb", mines()[:30], **options)
    source = saved_as("list.fgb", **options)
    cut(source, Path(shorter).stat().st_size)
    with refused("'list.fgb' is damaged or cut short"):
        evidence(source)


@pytest.mark.parametrize("given", ["file", "zip", "filter", "selection"])
def test_a_dbf_with_fewer_rows_than_shapes_is_refused_with_both_counts(given):
    source = saved_as("list.shp")
    saved_as("shorter.shp", mines()[:3])
    Path("shorter.dbf").replace("list.dbf")
    if given == "zip":
        with zipfile.ZipFile("list.zip", "w") as archive:
            for suffix in ("shp", "shx", "dbf", "prj"):
                archive.write(f"list.{suffix}")
        source = str(Path("list.zip").resolve())
    elif given != "file":
        source = QgsProject.instance().addMapLayer(QgsVectorLayer(source, "list"))
        if given == "filter":
            source.setSubsetString("id_result = 'mine'")
        else:
            source.selectAll()
            source = QgsProcessingFeatureSourceDefinition(source.id(), selectedFeaturesOnly=True)
    with refused("has 40 shapes, but 3 rows"):
        distances(source)


def test_a_refusal_leaves_no_iterator_open_for_the_collector_to_crash_on():
    source = saved_as("list.shp")
    Path("list.dbf").unlink()
    read = VectorSource(QgsVectorLayer(source, "list")).snapshot()
    with pytest.raises(UserError) as refusal:
        list(read(QgsFeatureRequest()))
    held = [value for entry in refusal.traceback for value in entry.locals.values()]
    iterators = [value for value in held if isinstance(value, QgsFeatureIterator)]
    assert iterators and all(iterator.isClosed() for iterator in iterators)


def test_a_shapefile_without_its_dbf_is_refused():
    source = saved_as("list.shp")
    Path("list.dbf").unlink()
    with refused("has 40 shapes, but 0 rows"):
        evidence(source)


def test_rows_marked_as_deleted_are_no_fault():
    source = saved_as("list.shp")
    table = bytearray(Path("list.dbf").read_bytes())
    table[struct.unpack_from("<H", table, 8)[0]] = ord("*")
    Path("list.dbf").write_bytes(table)
    assert len(rows(evidence(source))) == COUNT - 1


@pytest.mark.parametrize("form", ["lower case", "no type", "bare geometry"])
@pytest.mark.parametrize("suffix", ["geojson", "geojsonl"])
def test_geojson_entries_are_read_or_refused(form, suffix):
    features = mines()
    for number in range(4, COUNT, 2):
        if form == "lower case":
            features[number]["type"] = "feature"
        elif form == "no type":
            del features[number]["type"]
        else:
            features[number] = features[number]["geometry"]
    if suffix == "geojson":
        as_geojson(features)
    else:
        Path("mines.geojsonl").write_text("\n".join(map(json.dumps, features)))
    try:
        assert len(rows(evidence(Path(f"mines.{suffix}").resolve()))) == COUNT
    except QgsProcessingException as refusal:
        assert f"'mines.{suffix}' lists 40 features, but only 22" in str(refusal)


def test_a_layer_of_geometry_collections_is_read():
    features = mines()
    for feature in features:
        line = {"type": "LineString", "coordinates": [[8, 53], [8.1, 53]]}
        feature["geometry"] = {"type": "GeometryCollection", "geometries": [feature["geometry"], line]}
    assert distances(as_geojson(features))[0]["distance"] == approx(1113, abs=1)


def test_blank_coordinates_in_a_text_layer_of_hazards_are_refused():
    Path("sites.csv").write_text("name,x,y\nA,9.1,54.1\nB,,\nC,9.2,54.2\n")
    uri = f"{Path('sites.csv').resolve().as_uri()}?xField=x&yField=y&crs=EPSG:4326"
    area = vector("Polygon", [("POLYGON((9 54,10 54,10 55,9 55,9 54))", {})], "EPSG:4326")
    with refused("no position in 1 of its 3 rows: 3"):
        run("samplehazards", HAZARDS=QgsVectorLayer(uri, "sites", "delimitedtext"), AREA=area, OUTPUT="memory:")


def test_geojson_with_fields_called_geometry_is_whole():
    features = mines()
    for feature in features:
        feature["properties"] |= {"geometry": "round", "coordinates": "GPS"}
    assert len(rows(evidence(as_geojson(features)))) == COUNT


def test_kml_fields_that_this_gdal_cannot_read_are_refused():
    source = saved_as("list.kml", format="KML")
    libkml, kml = map(gdal.GetDriverByName, ("LIBKML", "KML"))
    libkml.Deregister()
    try:
        with refused("'list.kml' keeps its fields as ExtendedData"):
            evidence(source)
        assert distances(source)[0]["distance"] == approx(1113, abs=1)  # its geometries are whole
    finally:
        kml.Deregister()  # GDAL tries its drivers in the order of registration
        libkml.Register()
        kml.Register()


def test_a_csv_file_that_ends_within_a_row_is_refused():
    text = "name,lat,lon,id_result\n" + "".join(f"K{number},54.5,10.25,mine\n" for number in range(8))
    Path("list.csv").write_text(text[:-7])
    with refused("'list.csv' ends in the middle of line 9"):
        evidence("list.csv")
    Path("list.csv").write_text(text[:-1])
    assert len(rows(evidence("list.csv"))) == 8
    Path("list.csv").write_text(text.replace(",mine", "").replace(",id_result", "")[:-5])
    with refused("ends in the middle"):
        evidence("list.csv")


def test_a_trial_workbook_with_a_sheet_for_each_day_is_refused_but_not_one_with_notes():
    def add_sheet(name, text):
        Path(f"{name}.csv").write_text(text)
        mode = "update" if Path("trial.xlsx").exists() else None
        gdal.VectorTranslate("trial.xlsx", f"{name}.csv", accessMode=mode).Close()

    add_sheet("notes", "Site,Year,Lanes\nNorth,2026,12\n")
    add_sheet("monday", "truth,flail,dog\nyes,hit,miss\nyes,miss,miss\nno,miss,hit\n")
    assert run("combinemethods", INPUT="trial.xlsx", OUTPUT="TEMPORARY_OUTPUT")["DETECTION"] == 0.5
    add_sheet("tuesday", "truth,flail,dog\nyes,hit,hit\nno,miss,miss\n")
    with refused("several layers or sheets: monday, tuesday"):
        run("combinemethods", INPUT="trial.xlsx", OUTPUT="TEMPORARY_OUTPUT")


def zipped(*stems, folder=""):
    with zipfile.ZipFile("layers.zip", "w") as archive:
        for stem, features in zip(stems, (mines()[:1], mines()[-1:]), strict=False):
            saved_as(f"{stem}.shp", features)
            for suffix in ("shp", "shx", "dbf", "prj"):
                archive.write(f"{stem}.{suffix}", f"{folder}{stem}.{suffix}")
    return str(Path("layers.zip").resolve())


def test_the_advice_for_a_zip_of_two_layers_works():
    archive = zipped("lakes", "rivers")
    with refused(r"name one as in 'layers.zip\|layername=lakes.shp'"):
        distances(archive)
    for name, nearest in (("lakes.shp", "K0"), ("rivers", "K39")):
        assert distances(f"{archive}|layername={name}", FIELDS="name")[0]["name"] == nearest


def test_a_shapefile_in_a_folder_of_a_zip_is_read():
    assert [row["name"] for row in rows(evidence(zipped("lakes", folder="data/2026/")))] == ["K0"]


@pytest.mark.parametrize("encoding", ["windows-1251", "UTF-8"])
def test_a_shapefile_that_states_no_encoding_is_read_in_the_one_given_unless_it_is_utf_8(encoding):
    village = mines()[:1]
    name = "Зелене".encode(encoding)
    village[0]["properties"]["name"] = "?" * len(name)
    source = saved_as("villages.shp", village, layerCreationOptions=["ENCODING=UTF-8"])
    Path("villages.cpg").unlink()
    Path("villages.dbf").write_bytes(Path("villages.dbf").read_bytes().replace(b"?" * len(name), name))
    assert distances(source, FIELDS="name", ENCODING="windows-1251")[0]["name"] == "Зелене"
    assert distances(source)[0]["distance"] == approx(1113, abs=1)
    if encoding != "UTF-8":
        with refused("'villages.shp' is not UTF-8.*ENCODING"):
            distances(source, FIELDS="name")


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="It lists open files as Linux does.")
@pytest.mark.parametrize("second_layer", ["Point", "Polygon"])
def test_a_file_of_several_layers_is_closed_when_the_run_ends(second_layer):
    source = saved_as("days.gpkg", layerName="monday")
    other = mines()[:1]
    if second_layer == "Polygon":
        other[0]["geometry"] = {"type": "Polygon", "coordinates": [[[9, 54], [9.1, 54], [9, 54.1], [9, 54]]]}
    saved_as("days.gpkg", other, layerName="other", accessMode="update")
    gc.disable()
    try:
        with suppress(QgsProcessingException):
            evidence(source)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # QGIS's pool closes its handles so
        open_files = [os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()]
    finally:
        gc.enable()
    assert source not in open_files


def test_a_geojson_sequence_of_polygons_that_is_cut_anywhere_in_its_last_line_is_refused():
    areas = mines()
    for area in areas:
        area["geometry"] = {"type": "Polygon", "coordinates": [[[9, 54], [9.1, 54], [9.1, 53.9], [9, 53.9], [9, 54]]]}
    whole = Path(saved_as("areas.geojsonl", areas)).read_bytes().rstrip()
    assert distances(str(Path("areas.geojsonl").resolve()))[0]["distance"] == approx(1113, abs=1)
    for lost in range(1, 80, 3):
        path = Path(f"cut{lost}.geojsonl").resolve()
        path.write_bytes(whole[:-lost])
        with refused("is damaged or cut short"):
            distances(str(path))


@pytest.mark.parametrize(("part", "keep"), [("gdbtablx", -100), ("gdbtablx", 10), ("gdbtable", 100)])
def test_a_geodatabase_table_that_cannot_be_opened_is_not_taken_for_an_empty_one(part, keep):
    assert rows(evidence(saved_as("empty.gdb", format="OpenFileGDB", where="name = ''"))) == []
    source = saved_as("list.gdb", format="OpenFileGDB")
    cut(f"list.gdb/a00000009.{part}", keep)
    with refused("'list.gdb' is damaged or cut short"):
        evidence(source)


def test_a_mif_file_needs_its_mid_file():
    source = saved_as("list.mif")
    Path("list.mid").rename("list.MID")
    assert [row["id_result"] for row in rows(evidence(source))] == ["mine"] * COUNT
    source = saved_as("alone.mif")
    Path("alone.mid").unlink()
    with refused("'alone.mif' is incomplete.*mid file"):
        evidence(source)


@pytest.mark.parametrize("zeroed", [slice(-1600, None), slice(-82, None), slice(1000, 1512)])
def test_a_dbf_with_zeros_in_place_of_rows_is_refused(zeroed):
    source = saved_as("list.shp")
    table = bytearray(Path("list.dbf").read_bytes())
    table[zeroed] = bytes(len(table[zeroed]))
    Path("list.dbf").write_bytes(table)
    with refused("zeros in place of rows"):
        evidence(source)


def test_a_dbf_that_pads_its_cells_with_zeros_is_whole():
    source = saved_as("list.shp")
    table = Path("list.dbf").read_bytes()
    Path("list.dbf").write_bytes(table.replace(b"mine" + b" " * 76, b"mine" + bytes(76)))
    assert [row["id_result"] for row in rows(evidence(source))] == ["mine"] * COUNT


def test_a_text_file_that_ends_in_zeros_is_refused():
    whole = "name,lat,lon,id_result\n" + "".join(f"K{number},54,9.{number:03},mine\n" for number in range(COUNT))
    Path("mines.csv").write_bytes(whole[: whole.index("K30")].encode().ljust(len(whole), bytes(1)))
    with refused("ends in zeros"):
        evidence("mines.csv")
