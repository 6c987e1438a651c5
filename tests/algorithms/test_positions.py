"""Positions in tables are read where they are, or refused. Expected values come from PROJ and from hand."""

from contextlib import nullcontext
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from osgeo import gdal, osr
from pytest import approx
from qgis.core import QgsApplication, QgsVectorLayer

from minerisk.core.mgrs import parse_mgrs
from minerisk.tests.support.layers import as_layer, evidence, positions, refused, reprojected, rows, run, vector


def table(text, name="list.csv"):
    Path(name).write_text(text, encoding="utf-8")
    return str(Path(name).resolve())


def degrees(text, **parameters):
    layer = evidence(table(text), **parameters)
    return np.array([convert(*point, layer.crs().authid(), "EPSG:4326") for point in positions(layer)])


def convert(x, y, source, target):
    systems = [osr.SpatialReference(), osr.SpatialReference()]
    for system, code in zip(systems, (source, target), strict=True):
        system.SetFromUserInput(code)
        system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return osr.CoordinateTransformation(*systems).TransformPoint(x, y)[:2]


def from_grid(x, y, code):
    return convert(x, y, f"EPSG:{code}", "EPSG:4326")


@pytest.mark.parametrize(
    ("heading", "zones", "codes"),
    [
        ("zone", ("35", "36"), (32635, 32636)),
        ("UTM Zone", ("35U", "39 U"), (32635, 32639)),
        ("Huso", ("36N", "36S"), (32636, 32736)),
        ("zone", ("36", "36G"), (32636, 32736)),
        ("MapProjection", ("UTM84-36N", "UTM84-37N"), (32636, 32637)),
        ("EPSG", ("32635", "EPSG:32637"), (32635, 32637)),
        ("Target UTM Grid Zone", ("35U", "36U"), (32635, 32636)),
        ("Zone_ID", ("35", "36"), (32635, 32636)),
        ("Grid", ("35U", "36U"), (32635, 32636)),
        ("CRS", ("WGS 84 / UTM zone 35N", "WGS 84 / UTM zone 37N"), (32635, 32637)),
        ("Search zone", ("12", "14"), (32636, 32636)),
        ("Grid square", ("35", "37"), (32636, 32636)),
        ("Grid square", ("35C", "37D"), (32636, 32636)),
        ("Grid ref", ("36", "37"), (32636, 32636)),
        ("Search zone", ("35", "37"), (32636, 32636)),
        ("Зона", ("36Т", "37Т"), (32636, 32637)),
        ("Zone", ("36-T", "37-T"), (32636, 32637)),
        ("Fuseau", ("36", "37"), (32636, 32637)),
        ("Projection", ("UTM 35N WGS84", "UTM 37N WGS84"), (32635, 32637)),
        ("CoordSys", ("UTM zone 36N (EPSG:32636)", "WGS 84 / UTM zone 37N (EPSG:32637)"), (32636, 32637)),
        ("zone", ("1", "2"), (32636, 32636)),
        ("zone", ("Alpha", "Bravo"), (32636, 32636)),
    ],
)
def test_each_row_is_read_in_its_own_zone(heading, zones, codes):
    text = f"{heading},easting,northing\n{zones[0]},710000,5300000\n{zones[1]},290000,5300000\n"
    expected = [from_grid(710_000, 5_300_000, codes[0]), from_grid(290_000, 5_300_000, codes[1])]
    assert_allclose(degrees(text, CRS="EPSG:32636"), expected, atol=1e-6)


def test_s_after_a_zone_is_the_band_where_the_northing_fits_it():
    assert degrees("zone,x,y\n37S,400000,3900000\n", CRS="EPSG:32637")[0] == approx(from_grid(4e5, 3.9e6, 32637))


def test_zones_keep_the_datum_of_the_chosen_crs():
    read = degrees("zone,x,y\n29,700000,4500000\n30,300000,4500000\n", CRS="EPSG:25830")
    assert_allclose(read, [from_grid(7e5, 4.5e6, 25829), from_grid(3e5, 4.5e6, 25830)], atol=1e-6)


@pytest.mark.parametrize(
    ("text", "choices", "expected"),
    [
        ("Latitude (N),Longitude (W)\n50.25,0.5\n", {}, (-0.5, 50.25)),
        ("Lat °S,Lon °W\n51 30,57 45\n", {}, (-57.75, -51.5)),
        ("LAT_S,LON_E\n12.5,18.25\n", {}, (18.25, -12.5)),
        ("LATS,LONW\n12.5,18.25\n", {}, (-18.25, -12.5)),
        ("South latitude,West longitude\n12.5,18.25\n", {}, (-18.25, -12.5)),
        ("Latitud Norte,Longitud Oeste\n6.5,75.25\n", {}, (-75.25, 6.5)),
        ("Lat (N/S),Lon (E/W)\n6.5,75.25\n", {}, (75.25, 6.5)),
        ("Lat,Lon (W)\n6.5,0.25 E\n", {}, (0.25, 6.5)),
        ("lats,lons\n6.5,75.25\n", {"X_FIELD": "lons", "Y_FIELD": "lats", "CRS": "EPSG:4326"}, (75.25, 6.5)),
        ("A (°N),B (°W)\n6.5,7.25\n", {"X_FIELD": "B (°W)", "Y_FIELD": "A (°N)", "CRS": "EPSG:4326"}, (-7.25, 6.5)),
        ("lat,lon,Direction\n48.5,37.25,W\n", {}, (37.25, 48.5)),
        ("Lat,Lat (N/S),Lon,Lon (E/W)\n48.5,S,37.25,W\n", {}, (-37.25, -48.5)),
        ("GPSLatitude,GPSLongitude,GPSLatitudeRef,GPSLongitudeRef\n48.5,4.25,North,West\n", {}, (-4.25, 48.5)),
        ("lat,a,lon,b\n48.5,S,37.25,W\n", {}, (-37.25, -48.5)),
        ("Target Lat Deg,Target Lat Min,Target Lon Deg,Target Lon Min\n50,22.5,4,15\n", {}, (4.25, 50.375)),
        ("Lat,,,Lon,,,depth\n50,22,30,4,15,0,12\n", {}, (4.25, 50.375)),
        ("lat,lon,depth\n50,4,12\n", {}, (4, 50)),
        ("Lat Deg,N/S,Lat Min,Lon Deg,E/W,Lon Min\n44,N,30,9,W,15\n", {}, (-9.25, 44.5)),
        ("Lat,N/S,Min,Lon,E/W,Minutes\n44,N,30,9,W,15\n", {}, (-9.25, 44.5)),
        ("Lat Deg,Lon Deg,Lat Min,Lon Min,Lat Sec,Lon Sec\n44,9,30,15,36,18\n", {}, (9.255, 44.51)),
        ("lat,lon,name,lat_min,lon_min\n44.5,9.25,a,44.4,9.2\n", {}, (9.25, 44.5)),
        ("N,Lat,W,Lon\nN,50.35,W,4.15\n", {}, (-4.15, 50.35)),
        ("H1,Lat,H2,Lon\nS,50.35,W,4.15\n", {}, (-4.15, -50.35)),
        ("Lat,Lon,Lat Card,Lon Card\n50.35,4.15,N,W\n", {}, (-4.15, 50.35)),
        ("Lat,Lon,Hemisphere\n50.35,4.15,SW\n", {}, (-4.15, -50.35)),
        ("Latitude,Longitude,TargetLat,TargetLon\n44.1,9.1,44.2,9.3\n", {}, (9.3, 44.2)),
        ("X,Y,Target X,Target Y\n4e5,5e6,5e5,6e6\n", {"CRS": "EPSG:32632"}, from_grid(5e5, 6e6, 32632)),
        ("MGRS,datum\n32TNP0800082800,ED50\n", {"CRS": "EPSG:23032"}, from_grid(508_000, 4_882_800, 23032)),
        ("name,MGRS\na,32TNP0800082800\n", {"CRS": "EPSG:23032"}, from_grid(508_000, 4_882_800, 32632)),
        ("lat,lon,datum\n44.11,9.1,WGS84\n", {"CRS": "EPSG:4230"}, (9.1, 44.11)),
        ("Lat WGS84,Lon WGS84\n44.11,9.1\n", {"CRS": "EPSG:4230"}, (9.1, 44.11)),
        ("lat,lon,Система координат\n46.4,30.8,СК-42\n", {"CRS": "EPSG:4284"}, from_grid(30.8, 46.4, 4284)),
        ("lat,lon,Система координат\n46.4,30.8,УСК-2000\n", {"CRS": "EPSG:5561"}, from_grid(30.8, 46.4, 5561)),
        ("x,y,datum\n5e5,45e5,WGS84\n", {"CRS": "EPSG:25830"}, from_grid(5e5, 4.5e6, 25830)),
        ("Lat WGS84,Lon WGS84,Система координат\n46.4,30.8,СК-42\n", {}, (30.8, 46.4)),
        ("Map zone,UTM zone,x,y\n35,37,3e5,53e5\n", {"CRS": "EPSG:32636"}, from_grid(3e5, 5.3e6, 32637)),
        ("lat,lon,Datum\n44.11,9.1,2020\n", {}, (9.1, 44.11)),
        ("UUV Lat,UUV Lon,MGRS\n1.5,2.5,34TCP1234567890\n", {}, from_grid(312_345, 4_867_890, 32634)),
        (
            "Own Ship Lat,Own Ship Lon,Contact X,Contact Y\n1,2,5e5,6e6\n",
            {"CRS": "EPSG:32632"},
            from_grid(5e5, 6e6, 32632),
        ),
        ("start-geopoint,place\n1.5 2.5 0 0,48.5 37.25 0 0\n", {}, (37.25, 48.5)),
        ("zone,shape\n37,POINT (300000 5300000)\n", {"CRS": "EPSG:32636"}, from_grid(3e5, 5.3e6, 32637)),
        ("x,y,datum\n5e5,45e5,ED50\n", {"CRS": "EPSG:23030"}, from_grid(5e5, 4.5e6, 23030)),
        ("Широта,Довгота\n48.5,37.25\n", {}, (37.25, 48.5)),
        ("site;_place_latitude;_place_longitude;_place_altitude\na;48.5;37.25;90\n", {}, (37.25, 48.5)),
        ("_west_gate_latitude,_west_gate_longitude\n48.5,37.25\n", {}, (37.25, 48.5)),
        ("group-place-Latitude,group-place-Longitude\n48.5,37.25\n", {}, (37.25, 48.5)),
        ("_start-geopoint_latitude,_start-geopoint_longitude,_p_latitude,_p_longitude\n1,2,48.5,37\n", {}, (37, 48.5)),
        (
            "ClickLat,ClickLon,ClickX,ClickY,FishLat,FishLon\n54.25,9.5,5e5,6e6,54,9\n",
            {"CRS": "EPSG:32632"},
            (9.5, 54.25),
        ),
        ("Title\nsite,where\na,48.5 37.25 100.0 4.5\n", {}, (37.25, 48.5)),
        ("name;shape\na;POINT Z (37.25 48.5 3)\n", {"CRS": "EPSG:4326"}, (37.25, 48.5)),
        ("WKT,name\nPOINT (37.25 48.5),a\n", {"CRS": "EPSG:4326"}, (37.25, 48.5)),
        ("name,geom\na,SRID=4326;POINT(37.25 48.5)\n", {}, (37.25, 48.5)),
        ("name,Grid ref\na,31N AA 66021 00000\n", {}, from_grid(166_021, 0, 32631)),
        ("name,MGRS\na,34tcp1234567890\n", {}, from_grid(312_345, 4_867_890, 32634)),
        ("name,MGRS\na,33L YF 123 456\n", {}, from_grid(712_350, 8_545_650, 32733)),
        ("X,Y\n5200000,6400000\n", {"CRS": "EPSG:28406"}, from_grid(6_400_000, 5_200_000, 28406)),
        ("X,Y\n6400000,5200000\n", {"CRS": "EPSG:28406"}, from_grid(6_400_000, 5_200_000, 28406)),
    ],
)
def test_positions_as_people_write_them(text, choices, expected):
    assert_allclose(degrees(text, **choices), [expected], atol=1e-6)


ROWS = "lat,lon\n50.31,-4.15\n50.32,-4.16\n50.33,-4.14\n"


@pytest.mark.parametrize(
    ("text", "choices", "message"),
    [
        ("zone,x,y\n36,7e5,53e5\n,3e5,53e5\n", {"CRS": "EPSG:32636"}, "the column 'zone'"),
        ("zone,x,y\n37,7e5,53e5\n", {"CRS": "EPSG:32632"}, "the column 'zone' gives other zones"),
        ("zone,x,y\n6,4e5,52e5\n7,4e5,52e5\n", {"CRS": "EPSG:28406"}, "the column 'zone' gives other zones"),
        ("easting,northing\n6400000,52e5\n7300000,52e5\n", {"CRS": "EPSG:28406"}, "row 3: the easting 7300000 starts"),
        ("x,y\n9.0075,54.16\n", {"CRS": "EPSG:32632"}, "row 2: the position 9.0075, 54.16 looks like degrees"),
        ("x,y\n5e5,6e6\n9,54\n", {"CRS": "EPSG:32632"}, "row 3: .* looks like degrees"),
        ("x,y\n5e5,6e6\n6e6,5e5\n", {"CRS": "EPSG:32632"}, "row 3: .* look swapped"),
        ("x,y\n5e5,6e6\n5e6,6e7\n", {"CRS": "EPSG:32632"}, "row 3: .* far outside"),
        ("X,Y\n480000,640000\n", {"CRS": "EPSG:2180"}, "X could be the easting or the northing"),
        ("x (km),y\n500.5,6000.5\n", {"CRS": "EPSG:32632", "X_FIELD": "x (km)", "Y_FIELD": "y"}, "not in the unit"),
        ("lat,lon\n48.5,37.5\n", {"X_FIELD": "lat", "Y_FIELD": "lon", "CRS": "EPSG:4326"}, "looks swapped"),
        ("Lat,Lon (W)\n50.5,-0.15\n", {}, "row 2: the hemisphere of '-0.15' is unclear"),
        ("Lat,Lon (O)\n50.5,3.15\n", {}, "the hemisphere of '3.15' is unclear"),
        ("lat,lon,E/O\n40.5,3.15,O\n", {}, "not a longitude"),
        ("lat,lon,E/W\n50.5,0.15,W\n50.5,0.16,\n", {}, "row 3: the hemisphere is blank"),
        ("lat,lon,datum\n40.5,3.15,ED50\n", {}, "'datum' says 'ED50'.*CRS parameter"),
        ("x,y,datum\n5e5,45e5,ED50\n", {"CRS": "EPSG:32630"}, "'datum' says 'ED50'"),
        ("lat,lon,Система координат\n46.4,30.8,СК-42\n", {}, "says 'СК-42'.*CRS parameter"),
        ("lat,lon,Sistema de referencia\n36.4,-6.4,ED50\n", {}, "says 'ED50'.*CRS parameter"),
        ("lat,lon,datum\n46.4,30.8,ED50\n", {"CRS": "EPSG:4284"}, "says 'ED50'"),
        ("x,y,datum\n5e5,45e5,WGS 84\n", {"CRS": "EPSG:23030"}, "says 'WGS 84'"),
        ("MGRS,datum\n32TNP0800082800,ED50\n", {}, "says 'ED50'.*CRS parameter"),
        ("lat,lon,datum\n44.1,9.1,ED50\n44.1,9.1,WGS84\n", {"CRS": "EPSG:4230"}, "several datums"),
        ("x,y,Zone\n5e5,6e6,31\n500100,6e6,32\n", {"CRS": "EPSG:32632"}, "the column 'Zone'.*rename"),
        ("x,y,Map zone\n7e5,6e6,31\n3e5,6e6,32\n", {"CRS": "EPSG:32632"}, "the column 'Map zone'"),
        ("x,y,Zone\n3e5,51e5,N37\n", {"CRS": "EPSG:32636"}, "the column 'Zone'"),
        ("x,y,Зона\n3e5,51e5,37Н\n", {"CRS": "EPSG:32636"}, "the column 'Зона'"),
        ("x,y,Projection\n3e5,51e5,UTM 37 norte\n", {"CRS": "EPSG:32636"}, "the column 'Projection'"),
        ("E (UTM 37N),y\n3e5,51e5\n", {"CRS": "EPSG:32636", "X_FIELD": "E (UTM 37N)", "Y_FIELD": "y"}, "other zones"),
        ("lat,lon\n50.5,-0.15\n50.51,-0.16\n50.52,-0.14\n50.5,0.15\n", {}, "row 5: .* write N, S, E or W"),
        (ROWS + "50.3,4.15\n", {}, "row 5: .* other hemisphere.* as a layer"),
        (ROWS + "-4.15,50.3\n", {}, "row 5: .* swapped"),
        (ROWS + "0,0\n", {}, "row 5: it has no geometry or position"),
        ("ShipLat,ShipLon\n54,9\n", {}, "no header row with coordinate columns.*X_FIELD"),
        ("name,MGRS\na,34TCP12345678901\n", {}, "row 2: .* is not an MGRS reference"),
        ("name,MGRS\na,34TCA1234567890\n", {}, "is not an MGRS reference"),
        ("name,shape\na,POINT (37 48)\n", {}, "does not say which CRS.*CRS parameter"),
        ("name,shape\na,POINT (37.5 48.5)\n", {"CRS": "EPSG:32636"}, "looks like degrees"),
        ("name,shape\na,POINT (5e5 6e6)\n", {"CRS": "EPSG:4326"}, "is not in degrees"),
        ('WKT,name\n"LINESTRING (37 48, 37.1 4",a\n', {"CRS": "EPSG:4326"}, "row 2: .* not a whole geometry"),
    ],
)
def test_a_doubtful_position_is_refused_with_its_cause(text, choices, message):
    with refused(message):
        evidence(table(text), **choices)


@pytest.mark.parametrize(
    ("text", "crs", "is_misplaced"),
    [
        ("x,y,zone\n7e5,53e5,36\n3e5,53e5,37\n", "EPSG:32636", True),
        ("x,y,zone\n7e5,53e5,36\n3e5,53e5,36\n", "EPSG:32636", False),
        ("x,y,E/W\n4.5,50.5,W\n", "EPSG:4326", True),
        ("x,y,E/W\n4.5,50.5,E\n", "EPSG:4326", False),
    ],
)
def test_a_delimited_text_layer_that_qgis_misplaces_is_refused(text, crs, is_misplaced):
    layer = QgsVectorLayer(f"{Path(table(text)).as_uri()}?xField=x&yField=y&crs={crs}", "list", "delimitedtext")
    with refused("shows it in the wrong place") if is_misplaced else nullcontext():
        assert rows(evidence(layer))


def test_places_that_are_merely_far_apart_are_read():
    assert len(degrees(ROWS + "44.5,18.25\n")) == 4


@pytest.mark.parametrize(
    ("others", "row", "longitude"),
    [("", "50.5,-0.15", -0.15), ("", "50.5 N,0.15 W", -0.15), ("-", "50.5 N,0.15 E", 0.15)],
)
def test_a_list_may_straddle_the_prime_meridian(others, row, longitude):
    text = f"lat,lon\n50.5,{others}0.15\n50.51,{others}0.16\n50.52,{others}0.14\n50.5,{others}0.155\n{row}\n"
    assert degrees(text)[-1] == approx((longitude, 50.5))


@given(st.integers(1, 60), st.floats(-79.9, 83.9), st.floats(-2.9, 2.9))
def test_mgrs_gives_back_the_utm_position_that_it_was_written_from(zone, latitude, offset):
    code = (32600 if latitude >= 0 else 32700) + zone
    easting, northing = map(int, convert(6 * zone - 183 + offset, latitude, "EPSG:4326", f"EPSG:{code}"))
    alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ"
    band = alphabet[2 + min(int((latitude + 80) // 8), 19) if latitude >= 0 else 2 + min(int((latitude + 80) // 8), 9)]
    column = alphabet[(zone - 1) % 3 * 8 + easting // 100_000 - 1]
    row = alphabet[(northing // 100_000 + (0 if zone % 2 else 5)) % 20]
    reference = f"{zone}{band}{column}{row}{easting % 100_000:05}{northing % 100_000:05}"
    assert parse_mgrs(reference) == (zone, latitude >= 0, easting, northing)


def distance_to(hubs, place="POINT(37.51 48.51)", **parameters):
    place = vector("Point", [(place, {})], "EPSG:4326")
    result = run("distancetonearest", INPUT=place, HUBS=hubs, OUTPUT="TEMPORARY_OUTPUT", **parameters)
    return rows(result["OUTPUT"])[0]["distance"]


SQUARE = "POLYGON ((37.5 48.5,37.52 48.5,37.52 48.52,37.5 48.52,37.5 48.5))"
GEOSHAPE = "48.5 37.5 0.0 0.0;48.5 37.52 0.0 0.0;48.52 37.52 0.0 0.0;48.52 37.5 0.0 0.0;48.5 37.5 0.0 0.0"


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
@pytest.mark.parametrize(
    ("text", "choices"),
    [
        (f'WKT,name\n"{SQUARE}",H1\n', {"CRS": "EPSG:4326"}),
        (f'name,outline\nH1,"{SQUARE}"\n', {"CRS": "EPSG:4326"}),
        (f'name,lat,lon,geometry\nH1,48.5,37.5,"{SQUARE}"\n', {}),
        (f"name,outline\nH1,{GEOSHAPE}\n", {}),
    ],
)
def test_a_table_of_polygons_is_read_as_polygons(text, choices, suffix):
    source = table(text)
    if suffix == "xlsx":
        gdal.VectorTranslate("list.xlsx", source, geometryType="NONE").Close()
        source = "list.xlsx"
    assert distance_to(source, **choices) == 0
    copy = run("distancetonearest", INPUT=source, HUBS=source, OUTPUT="copy.gpkg", **choices)["OUTPUT"]
    [feature] = as_layer(copy).getFeatures()
    assert shapely.from_wkt(feature.geometry().asWkt()).equals(shapely.from_wkt(SQUARE))


def test_hazards_come_from_kobo_and_from_wkt():
    area = vector("Polygon", [("POLYGON((37 48,38 48,38 49,37 49,37 48))", {})], "EPSG:4326")
    job = {"AREA": area, "STRATEGY": 1, "OUTPUT": "TEMPORARY_OUTPUT"}
    kobo = table('"a";"p";"_p_latitude";"_p_longitude"\n"x";"48.25 37.75 9 4";"48.25";"37.75"\n', "kobo.csv")
    for hazards, place, count in ((kobo, "POINT(37.75 48.25)", 1), (table(f'WKT,n\n"{SQUARE}",1\n'), SQUARE, 2)):
        samples = reprojected(run("samplehazards", HAZARDS=hazards, CRS="EPSG:4326", **job)["OUTPUT"], "EPSG:4326")
        positives = positions(samples)[[row["label"] == 1 for row in rows(samples)]]
        assert shapely.distance(shapely.points(positives), shapely.from_wkt(place)) == approx([0] * count, abs=1e-6)


def test_a_refusal_offers_only_what_the_algorithm_has():
    with refused("no header row with coordinate columns") as refusal:
        distance_to(table("a,b\n37.5,48.5\n"))
    assert "X_FIELD" not in str(refusal.value)


def test_every_algorithm_that_takes_a_table_of_positions_has_a_crs_and_an_encoding():
    for algorithm in QgsApplication.processingRegistry().providerById("minerisk").algorithms():
        names = {definition.name() for definition in algorithm.parameterDefinitions()}
        takes_layers = any(item.type() == "source" for item in algorithm.parameterDefinitions())
        if takes_layers and not algorithm.name().endswith("model") and algorithm.name() != "combinemethods":
            assert {"CRS", "ENCODING"} <= names, algorithm.name()


@pytest.mark.parametrize(
    ("place", "crs", "message"),
    [
        ("POINT(37.5 48.5)", "EPSG:32637", "look like degrees"),
        ("POINT(5370000 390000)", "EPSG:32637", "look swapped"),
        ("POINT(48.5 37.5)", "EPSG:4326", "longitude and latitude swapped"),
    ],
)
def test_a_layer_that_does_not_fit_its_crs_is_refused(place, crs, message):
    with refused(message):
        distance_to(vector("Point", [(place, {})], crs))


def test_the_position_of_a_ship_is_passed_over_in_spanish():
    text = "name,Buque Latitud,Buque Longitud,Contacto Latitud,Contacto Longitud\nA,42.1,9.1,42.2,9.2\n"
    assert_allclose(degrees(text), [[9.2, 42.2]])


@pytest.mark.parametrize("title", ["Datum: ED50", "Contacts of 3 May (ED50)", "# Coordinates on European Datum 1950"])
def test_a_datum_in_a_title_is_heeded(title):
    text = f"{title}\nname,lat,lon\nA,42.1,9.1\n"
    with refused("a title says"):
        degrees(text)
    assert_allclose(degrees(text, CRS="EPSG:4230"), [from_grid(9.1, 42.1, 4230)], atol=1e-6)


@pytest.mark.parametrize("title", ["Tokyo Bay", "Sorties 42 to 45", "Positions converted from ED50 to WGS 84"])
def test_other_titles_leave_the_datum_alone(title):
    assert_allclose(degrees(f"{title}\nname,lat,lon\nA,42.1,9.1\n"), [[9.1, 42.1]])


def test_minutes_that_are_written_as_decimals_are_refused():
    with refused("minutes after the decimal point"):
        degrees(
            "lat,Lat (DD.MMmmm),Lon (DDD.MMmmm)\n1,42.43860,9.12630\n",
            X_FIELD="Lon (DDD.MMmmm)",
            Y_FIELD="Lat (DD.MMmmm)",
        )
