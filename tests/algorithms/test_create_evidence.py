"""createevidence, and with it the shared table reader."""

import zipfile
from itertools import product
from pathlib import Path

import pytest
from numpy.testing import assert_allclose
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsExpression,
    QgsExpressionContextUtils,
    QgsFeature,
    QgsVectorLayer,
    QgsVectorLayerUtils,
)

from minerisk.core.hunting.evidence import EVIDENCE_FIELDS, ID_RESULTS, Evidence, parse_evidence_value
from minerisk.core.messages import UserError
from minerisk.tests.support.layers import X0, Y0, Log, contacts, evidence, positions, refused, rows, vector
from minerisk.workflows.hunting import contact_lists

CLEAN = "name,latitude,longitude,id_result,charge\nK1,54.5125,-10.25,mine,yes\nK2,54.6,-10.5,,\n"


def saved(text, name="list.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return Path(name).resolve()


def converted(name, **options):
    spatial = ["X_POSSIBLE_NAMES=longitude", "Y_POSSIBLE_NAMES=latitude", "KEEP_GEOM_COLUMNS=NO"]
    source = gdal.OpenEx(str(saved(CLEAN, "clean.csv")), open_options=spatial if options else ["AUTODETECT_TYPE=YES"])
    gdal.VectorTranslate(name, source, **options).Close()
    return Path(name).resolve()


def zipped_shapefile():
    converted("list.shp", dstSRS="EPSG:4326", reproject=False)
    with zipfile.ZipFile("list.zip", "w") as archive:
        for suffix in ("shp", "shx", "dbf", "prj"):
            archive.write(f"list.{suffix}")
    return Path("list.zip").resolve()


def titled_workbook():
    source = gdal.OpenEx(str(saved("Sortie 4,,,,\n,,,,\n" + CLEAN, "titled.csv")))
    gdal.VectorTranslate("list.xlsx", source).Close()
    return Path("list.xlsx").resolve()


def workbook_with_notes():
    gdal.VectorTranslate("list.xlsx", str(saved("Read me,\nSortie 4,calm sea\n", "notes.csv"))).Close()
    gdal.VectorTranslate("list.xlsx", str(saved(CLEAN)), accessMode="update").Close()
    return Path("list.xlsx").resolve()


SAVED_AS = {
    "clean": lambda: saved(CLEAN),
    "German Excel": lambda: saved(
        "\ufeff" + CLEAN.replace(",", ";").replace(".", ",").replace("\n", "\r\n") + ";;;;\r\n"
    ),
    "tabs": lambda: saved(CLEAN.replace(",", "\t"), "list.txt"),
    "title and blank rows": lambda: saved("Sortie 4; second day\n\n" + CLEAN.replace("\n", "\n\n")),
    "HXL tags": lambda: saved(CLEAN.replace("charge\n", "charge\n#item,#geo+lat,#geo+lon,,#status\n")),
    "header repeated": lambda: saved(CLEAN.replace("K2", CLEAN.splitlines()[0] + "\nK2")),
    "typed": lambda: saved(
        "Contact, Lat (WGS84), Long (WGS84), ID Result, Place Charge?\n"
        "K1, 54°30'45\"N, 10° 15' W, Mine, Y\nK2, N54 36, W010 30.0\n"
    ),
    "hemisphere columns": lambda: saved(
        "name,lat,ns,lon,ew,id_result,charge\nK1,54.5125,N,10.25,W,mine,1\nK2,54.6,N,10.5,W"
    ),
    "minutes and hemispheres apart": lambda: saved(
        "name,Lat Deg,Lat Min,Lon Deg,Lon Min,N/S,E/W,id_result,charge\n"
        "K1,54,30.75,10,15,North,West,mine,y\nK2,54,36,10,30,North,West"
    ),
    "S for starboard": lambda: saved(
        "name,Lon (°E),Lat (°N),side,id_result,charge\nK1,-10.25,54.5125,S,mine,y\nK2,-10.5,54.6,S"
    ),
    "xlsx with a sheet of notes": workbook_with_notes,
    "xlsx": lambda: converted("list.xlsx"),
    "xlsx with a title": titled_workbook,
    "KML": lambda: converted("list.kml", dstSRS="EPSG:4326", reproject=False),
    "zipped shapefile": zipped_shapefile,
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_list_as_people_save_it_gives_the_clean_result(form):
    layer = evidence(SAVED_AS[form]())
    read = [(row["name"], row["id_result"], row["charge"]) for row in rows(layer)]
    assert read == [("K1", "mine", "yes"), ("K2", "unidentified", None)]
    assert layer.crs().authid() == "EPSG:4326"
    assert_allclose(positions(layer), [[-10.25, 54.5125], [-10.5, 54.6]], atol=1e-9)


def test_the_three_ordinary_files_give_the_same_layer(real_data):
    layers = [evidence(real_data / "ordinary" / f"contacts_{form}.csv") for form in ("plain", "excel_de", "typed")]
    tables = [[row | {"sources": None} for row in rows(layer)] for layer in layers]
    assert tables[0] == tables[1] == tables[2]
    assert [row["id_result"] for row in tables[0]] == ["mine", "nombo", "unidentified", "mine", "mine"]
    assert [row["explosion"] for row in tables[0]] == ["yes", None, None, "no", None]
    for layer in layers[1:]:
        assert_allclose(positions(layer), positions(layers[0]), atol=1e-7, rtol=0)


def test_real_picks_merge_with_a_copy_that_is_37_m_off(real_data):
    picks = evidence(real_data / "seabed" / "sidescan_picks.csv", CRS="EPSG:32619")
    shifted = [
        (f"POINT({x - 22} {y + 30})", {"name": name}) for (x, y), name in zip(positions(picks), "vwxyz", strict=True)
    ]
    merged = evidence(vector("Point", shifted[::-1], "EPSG:32619", "other"), EXISTING=picks, MERGE_RADIUS=40)
    assert [row["sources"] for row in rows(merged)] == [f"sidescan_picks: {n}; other: {n.lower()}" for n in "VWXYZ"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,where\nK1,here\n", "no header row with coordinate columns"),
        ("x,y\n500000,4700000\n", "does not say which CRS"),
        ("name,lat,lon\nK1,54.5,\n", r"row 2 \(K1\): it has no geometry or position"),
        ("name,lat,lon\n\nK1,154.5,10\n", "row 3: '154.5' is not a latitude"),
        ("name,lat,lon\nK1,54,5,10,25\n", "row 2: the row has more cells than the header"),
        ("lat,lon,latitude\n54,10,55\n", "Several columns could hold the position"),
        ('lat,lon,note\n54,10,"unclosed\n55,10,next\n', "line 2: a quotation mark"),
        ('name,lat,lon,note\nA,54,10,"\nB,55,10,\nC,56,10,"\n', "line 2: a quotation mark"),
        ("name,lat,lon\n#1,54,10\n#2,#N/A,#N/A\n", "row 3: '#N/A' is not a longitude"),
    ],
)
def test_an_ambiguous_list_is_refused_with_the_cause(text, message):
    with refused(message):
        evidence(saved(text))


def test_another_encoding_is_named_and_can_be_chosen():
    path = saved("name,lat,lon\nØ1,54° 30' N,10° E\n", encoding="windows-1252")
    with refused("is not UTF-8 text"):
        evidence(path)
    assert rows(evidence(path, ENCODING="windows-1252"))[0]["name"] == "Ø1"


def test_columns_and_crs_can_be_chosen():
    path = saved(f"Nr;Rechts;Hoch;Befund\n7;{X0};{Y0};mine\n")
    choices = {
        "NAME_FIELD": "Nr",
        "X_FIELD": "Rechts",
        "Y_FIELD": "Hoch",
        "ID_RESULT_FIELD": "Befund",
        "CRS": "EPSG:32632",
    }
    layer = evidence(path, **choices)
    assert (rows(layer)[0]["name"], rows(layer)[0]["id_result"], layer.crs().authid()) == ("7", "mine", "EPSG:32632")
    assert positions(layer).tolist() == [[X0, Y0]]
    with refused("No contact list has a column 'Ladung'"):
        evidence(path, **choices, CHARGE_FIELD="Ladung")


def test_a_file_of_several_layers_is_not_cut_to_its_first():
    path = converted("days.gpkg", dstSRS="EPSG:4326", reproject=False, layerName="monday")
    converted("days.gpkg", dstSRS="EPSG:4326", reproject=False, layerName="tuesday", accessMode="update")
    with refused("holds several layers or sheets: monday, tuesday"):
        evidence(path)
    assert len(rows(evidence(f"{path}|layername=monday", f"{path}|layername=tuesday"))) == 4


def test_a_layer_without_a_crs_a_list_given_twice_and_too_many_rows_are_refused(monkeypatch):
    with refused("'layer' has no CRS"):
        evidence(vector("Point", [("POINT(1 1)", {})], crs=""))
    with refused("given twice"):
        evidence(saved(CLEAN), "./list.csv")
    monkeypatch.setattr(contact_lists, "MAX_CONTACTS", 1)
    with refused("more than the limit of 1 rows"):
        evidence(saved(CLEAN))


@pytest.fixture
def sorties():
    sonar = contacts(
        (0, 0, {"name": "S1", "depth": "21"}), (5, 0, {"name": "S2"}), (900, 0, {"name": "S3"}), name="auv"
    )
    diver = contacts((0, 12, {"name": "D1", "id_result": "mine", "explosion": "yes", "depth": "22"}), name="diver")
    return sonar, diver


def test_reports_within_the_radius_become_one_contact_that_keeps_everything(sorties):
    layer = evidence(*sorties, MERGE_RADIUS=20)
    first, second, _ = rows(layer)
    assert len(set(first.pop("report_key").split("; "))) == 2
    assert first == dict.fromkeys(EVIDENCE_FIELDS) | {
        "name": "S1",
        "id_result": "mine",
        "charge": "yes",
        "explosion": "yes",
        "sources": "auv: S1; diver: D1",
        "conflict": None,
        "depth": "21; 22",
    }
    assert (second["sources"], second["id_result"]) == ("auv: S2", "unidentified")
    assert positions(layer)[0].tolist() == [X0, Y0 - 12]


def test_nothing_is_merged_without_a_radius_or_beyond_it(sorties):
    assert len(rows(evidence(*sorties))) == len(rows(evidence(*sorties, MERGE_RADIUS=11.9))) == 4


def test_the_radius_is_in_ground_metres():
    first = vector("Point", [("POINT(30 60)", {})], "EPSG:4326")
    second = vector("Point", [("POINT(3341254.52 8399737.89)", {})], "EPSG:3857")  # 30.015° E: 837 m away
    assert [len(rows(evidence(first, second, MERGE_RADIUS=radius))) for radius in (836, 838)] == [2, 1]


def test_a_conflict_is_flagged_and_survives_the_next_merge():
    log = Log()
    lists = contacts((0, 0, {"id_result": "nombo"}), name="rov"), contacts((1, 0, {"id_result": "mine"}), name="diver")
    evidence(*lists, MERGE_RADIUS=5, OUTPUT="day1.gpkg", log=log)
    assert "reports disagree: 1" in log
    [row] = rows(evidence(contacts((2, 0, {"charge": "y"}), name="attack"), EXISTING="day1.gpkg", MERGE_RADIUS=5))
    assert (row["id_result"], row["charge"], row["conflict"]) == ("mine", "yes", "id_result = nombo (rov: #1)")
    assert row["sources"] == "rov: #1; diver: #1; attack: #1"


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson", "csv", "xlsx"])
def test_an_evidence_layer_reads_back_whole_from_any_format(sorties, suffix):
    original = evidence(*sorties, MERGE_RADIUS=20)
    copy = evidence(EXISTING=evidence(EXISTING=original, OUTPUT=f"saved.{suffix}"), CRS="EPSG:32632")
    assert rows(copy) == rows(original)
    assert_allclose(positions(copy), positions(original), atol=1e-3, rtol=0)


def test_without_input_the_layer_is_empty_and_has_its_form():
    layer = QgsVectorLayer(evidence(OUTPUT="new.gpkg"))
    assert layer.featureCount() == 0
    assert {layer.fields()[field].editorWidgetSetup().type() for field in EVIDENCE_FIELDS} == {"ValueMap"}
    assert QgsVectorLayerUtils.createFeature(layer)["id_result"] == "unidentified"


def test_the_form_and_the_symbols_follow_the_same_rules_as_the_mathematics():
    layer = evidence()
    status = QgsExpression(layer.renderer().classAttribute())
    steps = map(layer.fields().lookupField, EVIDENCE_FIELDS)
    constrained = [step for step in steps if layer.constraintExpression(step)]
    for values in product(ID_RESULTS, *[[None, "yes", "no"]] * 6):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([None, *values, None, None])
        accepted = all(QgsVectorLayerUtils.validateAttribute(layer, feature, step)[0] for step in constrained)
        try:
            record = Evidence(*map(parse_evidence_value, EVIDENCE_FIELDS, values))
        except UserError:
            assert not accepted
        else:
            assert accepted
            context = QgsExpressionContextUtils.createFeatureBasedContext(feature, layer.fields())
            assert status.evaluate(context) == record.status.value


def test_typed_columns_keep_their_type():
    layer = QgsVectorLayer("Point?crs=EPSG:32632&field=depth:double&field=charge:boolean", "auv", "memory")
    feature = next(contacts((0, 0, {})).getFeatures())
    feature.setAttributes([21.5, True])
    layer.dataProvider().addFeature(feature)
    [row] = rows(evidence(layer))
    assert (row["depth"], row["charge"]) == (21.5, "yes")


def test_lists_of_one_name_with_a_sources_column_keep_their_ids_apart():
    first, second = (contacts((0, 0, {"name": "1", "Sources": sensor}), name="day") for sensor in ("SAS", "ROV"))
    [row] = rows(evidence(first, second, MERGE_RADIUS=5))
    assert (row["sources"], row["Sources_1"]) == ("day: 1; day (2): 1", "SAS; ROV")


def test_a_folder_of_shapefiles_is_not_cut_to_its_first():
    for name in ("monday", "tuesday"):
        evidence(saved(CLEAN), OUTPUT=f"days/{name}.shp")
    with refused("holds several layers"):
        evidence(Path("days").resolve())


@pytest.mark.parametrize("suffix", ["gpkg", "geojson", "csv"])
def test_an_empty_evidence_layer_reads_back_as_no_contacts(suffix):
    assert rows(evidence(EXISTING=evidence(OUTPUT=f"empty.{suffix}"))) == []


def test_every_evidence_field_can_be_given_a_column():
    algorithm = QgsApplication.processingRegistry().algorithmById("minerisk:createevidence")
    assert [field for field in EVIDENCE_FIELDS if not algorithm.parameterDefinition(f"{field.upper()}_FIELD")] == []
