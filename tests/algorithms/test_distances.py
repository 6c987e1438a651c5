"""`distancetonearest` and `addfeatures`."""

import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsPointXY,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
)

from minerisk.gis.crs import Crs
from minerisk.tests.support.desk import column, layer, output, square
from minerisk.tests.support.layers import X0, Y0, Log, as_layer, raster, refused, rows, vector


def distances(points, hubs, **parameters):
    return column(output("distancetonearest", INPUT=points, HUBS=hubs, **parameters), "distance")


def geodesic(first, second):
    """QGIS's metres on the ellipsoid between two longitudes and latitudes."""
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(QgsCoordinateReferenceSystem("EPSG:4326"), QgsCoordinateTransformContext())
    ruler.setEllipsoid("WGS84")
    return ruler.measureLine(QgsPointXY(*first), QgsPointXY(*second))


def in_crs(degrees, crs, **columns):
    """A layer of points in `crs`, from their longitudes and latitudes."""
    return layer(shapely.points(Crs.wgs84().convert(np.array(degrees, float), Crs.named(crs))), crs=crs, **columns)


def points_at(*places):
    """A layer of points, in metres east and north of the test corner."""
    return layer([shapely.Point(X0 + east, Y0 + north) for east, north in places])


def features(points, **parameters):
    return rows(output("addfeatures", INPUT=points, **{"CONTEXT": False} | parameters))


def test_the_distance_is_to_the_line_itself():
    point = layer(["POINT(680400 5000010)"], crs="EPSG:32636")
    road = layer(["LINESTRING(680000 5000000, 683000 5000000)"], "road", "EPSG:32636")
    assert distances(point, road) == [approx(10)]
    assert features(point, HUBS=[road])[0]["dist__road"] == approx(10, abs=0.01)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
def test_the_nearest_hub_is_the_nearest_on_the_ground(crs):
    hubs = in_crs([(30.015, 60), (30, 60.01)], crs, tag=["first", "second"])
    [row] = rows(output("distancetonearest", INPUT=in_crs([(30, 60)], crs), HUBS=hubs, FIELDS=["tag"]))
    assert row == {"distance": approx(837, abs=0.5), "tag": "first"}


@pytest.mark.parametrize(
    ("bounds", "crs", "hub_crs"),
    [
        ((-74.2, 40.6, -73.8, 40.9), "EPSG:2263", "EPSG:2263"),
        ((-74.2, 40.6, -73.8, 40.9), "EPSG:2263", "EPSG:4326"),
        ((179, -18, 181, -16), "EPSG:4326", "EPSG:3857"),
        ((30, 45, 170, 72), "EPSG:4326", "EPSG:3857"),
        ((0, 20, 35, 36), "EPSG:32633", "EPSG:32633"),
    ],
)
def test_feet_the_antimeridian_and_wide_countries_give_ground_metres(bounds, crs, hub_crs):
    places = np.random.default_rng(1).uniform(bounds[:2], bounds[2:], (60, 2))
    places[:, 0] = (places[:, 0] + 180) % 360 - 180
    expected = [min(geodesic(place, hub) for hub in places[50:]) for place in places[:50]]
    points = in_crs(places[:50], crs)
    hubs = in_crs(places[50:], hub_crs)
    assert distances(points, hubs) == approx(expected, rel=0.003)
    assert [row["dist__layer"] for row in features(points, HUBS=[hubs])] == approx(expected, rel=0.003)


def test_lines_and_polygons_may_cross_the_antimeridian():
    points = in_crs([(180, -16.99), (-179.9, -17.1), (0, -17.1)], "EPSG:4326")
    island = layer(["POLYGON((179.5 -17, -179.5 -17, -179.5 -18, 179.5 -18, 179.5 -17))"], "island", "EPSG:4326")
    near, inside, far = (row["dist__island"] for row in features(points, HUBS=[island]))
    assert (near, inside) == approx((geodesic((180, -16.99), (180, -17)), -geodesic((0, -17.1), (0, -17))), rel=0.003)
    assert far > 1e7


@settings(max_examples=12, suppress_health_check=list(HealthCheck))
@given(st.integers(0, 1000), st.sampled_from([shapely.points, shapely.linestrings, shapely.polygons]), st.booleans())
def test_any_two_kinds_of_geometry_give_shapelys_distance(seed, kind, solid_hubs):
    random = np.random.default_rng(seed)
    corners = random.uniform(0, 5000, (50, 1, 2)) + random.normal(0, 400, (50, 3, 2)) + [X0, Y0]
    shapes = kind(corners[:40, 0] if kind is shapely.points else corners[:40])
    hubs = (shapely.polygons if solid_hubs else shapely.linestrings)(corners[40:])
    assert distances(layer(shapes), layer(hubs)) == approx(
        shapely.distance(shapes[:, None], hubs).min(axis=1), abs=1e-6
    )


def test_a_feature_is_not_its_own_neighbour():
    points = points_at((0, 0), (30, 40), (500, 0), (500, 0))
    assert distances(points, points) == approx([50, 50, 0, 0])
    assert [row["dist__layer"] for row in features(points, HUBS=[points])] == approx([50, 50, 0, 0])
    alone = points_at((0, 0))
    assert distances(alone, alone) == [None]


def test_selections_filters_and_unsaved_edits_are_honoured():
    hubs = layer([shapely.Point(X0 + east, Y0) for east in (10, 20, 30, 40)], tag=list("abcd"))
    QgsProject.instance().addMapLayer(hubs)
    hubs.setSubsetString("tag <> 'a'")
    hubs.startEditing()
    hubs.deleteFeature(2)
    assert distances(points_at((0, 0)), hubs) == [30]
    hubs.selectByIds([4])
    assert distances(points_at((0, 0)), QgsProcessingFeatureSourceDefinition(hubs.id(), True)) == [40]
    hubs.rollBack()


def test_faulty_geometries_are_repaired_or_skipped_and_no_row_or_value_is_lost():
    bow_tie = f"POLYGON(({X0} {Y0}, {X0 + 100} {Y0 + 100}, {X0 + 100} {Y0}, {X0} {Y0 + 100}, {X0} {Y0}))"
    circle = f"CURVEPOLYGON(CIRCULARSTRING({X0 + 900} {Y0}, {X0 + 1100} {Y0}, {X0 + 900} {Y0}))"
    hubs = vector(
        "MultiSurface", [(bow_tie, {"distance": "tie"}), (None, {}), (circle, {"distance": "round"})], name="hubs"
    )
    places = [f"POINT ZM({X0 + 90} {Y0 + 50} 7 8)", None, f"POINT ZM({X0 + 1000} {Y0 + 300} 1 2)"]
    log = Log()
    points = vector("PointZM", [(wkt, {"distance": "own"}) for wkt in places])
    result = output("distancetonearest", INPUT=points, HUBS=hubs, FIELDS=["distance"], OUTPUT="out.gpkg", log=log)
    assert [(row["distance_1"], row["distance"], row["distance_2"]) for row in rows(result)] == [
        ("own", 0, "tie"),
        ("own", None, None),
        ("own", approx(200, abs=0.1), "round"),
    ]
    assert next(as_layer(result).getFeatures()).geometry().constGet().z() == 7
    assert "'hubs': 1 invalid geometries repaired, 1 features without one skipped" in log


def test_an_empty_hub_layer_and_a_layer_without_a_crs_are_named():
    with refused("'wells' holds no feature"):
        distances(points_at((0, 0)), vector("Point", [], name="wells"))
    lost = layer(["POINT(1 1)"], "lost")
    lost.setCrs(QgsCoordinateReferenceSystem())
    with refused("'lost' has no CRS"):
        features(points_at((0, 0)), HUBS=[lost])
    with refused("'metres' has coordinates that do not fit its CRS"):
        features(points_at((0, 0)), HUBS=[layer([shapely.Point(X0, Y0)], "metres", "EPSG:4326")])


def test_distance_to_a_polygon_is_negative_inside_and_fields_come_from_the_one_around():
    zones = layer([square(0, 0, 1000), square(1000, 0, 1000)], "zones", authority=["west", "east"], deaths=["3", "1,5"])
    found = features(points_at((900, 500), (1100, 500), (500, 1300)), HUBS=[zones], HUB_FIELDS="Authority, deaths")
    assert [list(row.values()) for row in found] == [
        [approx(-100, rel=1e-3), "west", 3],
        [approx(-100, rel=1e-3), "east", 1.5],
        [approx(300, rel=1e-3), "west", 3],
    ]
    with refused("No hub layer has a field 'colour'"):
        features(points_at((0, 0)), HUBS=[zones], HUB_FIELDS="colour")


def test_raster_values_at_the_edge_outside_and_on_nodata():
    people = raster("people", np.array([[0, 5], [-9999, 7]], np.int16), pixel=10, nodata=-9999)
    found = features(points_at((0.01, -0.01), (19.99, -19.99), (20.01, -5), (5, -15)), RASTERS=[people])
    assert [row["value__people"] for row in found] == [0, 7, None, None]


def test_slope_equals_gdals_and_is_true_in_degrees():
    heights = np.random.default_rng(1).uniform(0, 30, (6, 6))
    dem = raster("dem", heights, pixel=30)
    expected = gdal.DEMProcessing("", dem, "slope", format="MEM", slopeFormat="percent").ReadAsArray()[1:-1, 1:-1]
    found = features(points_at(*((15 + 30 * x, -15 - 30 * y) for y in range(1, 5) for x in range(1, 5))), ELEVATION=dem)
    assert [row["slope"] for row in found] == approx(expected.ravel(), rel=1e-3)

    ramp = np.tile(np.arange(5.0) * 10, (5, 1))
    ramp[2, 3] = np.nan
    dem = raster("ramp", ramp, crs="EPSG:4326", transform=(30, 0.001, 0, 60.0025, 0, -0.001))
    found = features(in_crs([(30.0005, 60), (30.0025, 60), (30.0035, 60)], "EPSG:4326"), ELEVATION=dem)
    assert [row["slope"] for row in found] == [approx(1000 / geodesic((30, 60), (30.001, 60)), rel=1e-3)] * 2 + [None]


def test_surroundings_of_even_layers_have_their_known_values():
    along = np.arange(-60_000, 60_001, 500)
    wells = layer([shapely.MultiPoint([(X0 + x + 9, Y0 + y + 9) for x in along for y in along])], "wells")
    road = layer([shapely.LineString([(X0 - 9e4, Y0 + 250), (X0 + 9e4, Y0 + 250)])], "road")
    corner = (X0 - 70_000, 250, 0, Y0 + 70_000, 0, -250)
    people = raster("people", np.full((560, 560), 10.0), transform=corner)
    ramp = raster("ramp", np.tile(np.arange(560) * 2.5, (560, 1)), transform=corner)
    [row] = features(points_at((125, 250)), HUBS=[wells, road], RASTERS=[people], ELEVATION=ramp, CONTEXT=True)
    assert [row[f"density_{scale}m__wells"] for scale in (1000, 4000, 16000)] == approx([4] * 3, rel=0.01)
    assert row["density_4000m__road"] == approx(1 / (4 * np.sqrt(2 * np.pi)), rel=0.08)  # the peak of a Gaussian
    assert (row["level_4000m__people"], row["contrast_1000m__people"]) == approx((np.arcsinh(10), 0), abs=1e-5)
    assert (row["height_4000m"], row["roughness_4000m"]) == approx((0, 40), abs=0.6)  # a slope of 1% times 4 km


def test_layers_of_one_name_need_names_of_their_own():
    hubs = [points_at((10, 0)), points_at((20, 0))]
    rasters = [raster("a", [[1.0]], 50), raster("b", [[2.0]], 50)]
    with refused("both named 'layer'.*HUB_NAMES"):
        features(points_at((0, -1)), HUBS=hubs)
    [row] = features(points_at((0, -1e-3)), HUBS=hubs, HUB_NAMES="near, far", RASTERS=rasters, RASTER_NAMES="one,two")
    assert row == approx({"dist__near": 10, "dist__far": 20, "value__one": 1, "value__two": 2}, rel=1e-3)
    with refused("1 names for 2 layers"):
        features(points_at((0, 0)), HUBS=hubs, HUB_NAMES="one")
    with refused("cannot keep the field name 'dist__layer'"):
        features(points_at((0, 0)), HUBS=hubs[:1], OUTPUT="features.shp")


def test_a_spreadsheet_of_positions_is_a_point_layer():
    Path("points.csv").write_text("Villages\n\nname;Lat;Lon\n=1+1;60,0;30,0\n", encoding="utf-8-sig")
    output("distancetonearest", INPUT="points.csv", HUBS=in_crs([(30.015, 60)], "EPSG:4326"), OUTPUT="out.csv")
    [row] = rows("out.csv")
    assert (row["name"], float(row["distance"])) == ("'=1+1", approx(837, abs=0.5))


def test_a_layer_of_mixed_geometries_keeps_them_all():
    shapes = [shapely.Point(X0, Y0), square(0, 10, 5), shapely.GeometryCollection([square(0, 20, 5)])]
    features = [{"type": "Feature", "properties": {}, "geometry": shape.__geo_interface__} for shape in shapes]
    crs = {"type": "name", "properties": {"name": "EPSG:32632"}}
    Path("mixed.geojson").write_text(json.dumps({"type": "FeatureCollection", "crs": crs, "features": features}))
    assert distances("mixed.geojson", points_at((0, -1))) == [1, 11, 21]


def test_a_layer_past_the_limit_is_refused_unread_and_a_selection_within_it_is_read_in_batches(monkeypatch):
    points = vector("Point", [(f"POINT({X0} {Y0})", {})])
    hubs = QgsProject.instance().addMapLayer(
        vector("Point", [(f"POINT({X0 + 40 - 10 * n} {Y0})", {}) for n in range(4)])
    )
    monkeypatch.setattr("minerisk.gis.vector.shapes.MAX_FEATURES", 3)
    monkeypatch.setattr("minerisk.gis.vector.shapes._BATCH", 2)
    hubs.selectByIds([1, 2, 3])
    selection = QgsProcessingFeatureSourceDefinition(hubs.id(), selectedFeaturesOnly=True)
    assert distances(points, selection) == approx([20], rel=1e-3)
    monkeypatch.delattr("minerisk.gis.vector.shapes.ShapeSource.read")
    with refused("more than the limit of 3 rows"):
        distances(points, hubs)
