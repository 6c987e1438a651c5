"""A table with both points and outlines: no outline shrinks to a point, and none displaces one."""

import csv
from pathlib import Path

import pytest
import shapely

from minerisk.tests.support.desk import layer, output, shapes_of
from minerisk.tests.support.layers import refused

CORNERS = [(37.5, 48.5), (37.52, 48.5), (37.52, 48.52), (37.5, 48.52), (37.5, 48.5)]
SQUARE = shapely.Polygon(CORNERS)
POINT = shapely.Point(37.51, 48.51)
ROUTE = [(37.53, 48.51), (37.54, 48.51)]


def odk(corners, rest=" 0.0 0.0"):
    return ";".join(f"{y} {x}{rest}" for x, y in corners)


def read(heading, *cells, point=(("lat", "lon"), (48.51, 37.51)), **more):
    """The geometries of a table that has the same point in each row, and one of the cells."""
    with Path("list.csv").open("w", newline="", encoding="utf-8") as file:
        rows = [[*point[1], cell, *more.values()] for cell in cells]
        csv.writer(file).writerows([[*point[0], heading, *more], *rows])
    hubs = layer([POINT], crs="EPSG:4326")
    return shapes_of(output("distancetonearest", INPUT="list.csv", HUBS=hubs, OUTPUT="copy.gpkg"))


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Walk the perimeter from the start point", odk(CORNERS)),
        ("Explosive device area", odk(CORNERS)),
        ("geoshape", odk(CORNERS[:-1])),
        ("Perímetro", odk(CORNERS[:-1])),
        ("site", odk(CORNERS, "")),
        ("site", odk(CORNERS, " 0")),
        ("geometry", shapely.to_geojson(SQUARE)),
        ("geom", SQUARE.wkb_hex),
        ("geom", shapely.to_wkb(shapely.set_srid(SQUARE, 4326), hex=True, include_srid=True)),
    ],
)
def test_an_outline_beside_a_point_is_read(heading, cell):
    assert shapely.equals(read(heading, cell), SQUARE).tolist() == [True]


@pytest.mark.parametrize("blank", ["", "NULL", "n/a", "POLYGON EMPTY"])
def test_a_row_without_an_outline_keeps_its_point(blank):
    shapes = read("geom", *[blank] * 12, SQUARE.wkt)
    assert shapely.equals(shapes, [POINT] * 12 + [SQUARE]).all()


def test_a_geopoint_serves_where_the_geoshape_is_blank():
    shapes = read("area", odk(CORNERS), "", point=(["place"], ["48.51 37.51 0 5"]))
    assert shapely.equals(shapes, [SQUARE, POINT]).all()


@pytest.mark.parametrize("point", [(("lat", "lon"), ("NULL", "NULL")), (("x", "y"), (37.51, 48.51))])
def test_an_outline_needs_no_point_and_lends_it_its_crs(point):
    assert read("area", odk(CORNERS), point=point)[0].equals(SQUARE)


def test_a_line_through_the_point_stays_a_line():
    road = shapely.LineString([(37.5, 48.5), (37.52, 48.52), (37.53, 48.5)])
    assert read("road", odk(road.coords))[0].equals(road)


def test_the_track_of_a_vehicle_is_passed_over():
    assert read("ship_track", shapely.LineString(ROUTE).wkt)[0].equals(POINT)


def test_two_columns_of_outlines_must_agree():
    assert read("wkt", SQUARE.wkt, geom=SQUARE.wkb_hex)[0].equals(SQUARE)
    with refused("several columns could hold the position: area, route"):
        read("area", odk(CORNERS), route=shapely.LineString([(37.51, 48.51), *ROUTE]).wkt)


@pytest.mark.parametrize(
    ("heading", "cell", "message"),
    [
        ("access_route", shapely.LineString(ROUTE).wkt, "row 2: the shape in 'access_route' lies away .* 'lon, lat'"),
        ("safe_route", odk(ROUTE), "the shape in 'safe_route' lies away"),
        ("district", shapely.box(37.53, 48.5, 37.6, 48.6).wkt, "the shape in 'district' lies away"),
        ("site", odk([corner[::-1] for corner in CORNERS], ""), "the shape in 'site' lies away"),
        ("geom", SQUARE.wkt[:-9], "not a whole geometry.* column 'geom'"),
        ("geom", SQUARE.wkb_hex[:-8], "not a whole geometry.* column 'geom'"),
        ("geom", shapely.to_geojson(SQUARE)[:-9], "not a whole geometry.* column 'geom'"),
        ("shape", '{"rings": [[[37.5, 48.5], [37.52, 48.5], [37.5, 48.52]]]}', "'shape' seems to hold outlines"),
        ("corners", "48.5000,37.5000; 48.5000,37.5200; 48.5200,37.5200", "'corners' seems to hold outlines"),
        ("drone_view", SQUARE.wkt, "'drone_view' seems to hold outlines"),
    ],
)
def test_an_outline_in_doubt_is_refused_naming_its_column(heading, cell, message):
    with refused(message):
        read(heading, cell)


def test_a_route_does_not_displace_a_geopoint():
    with refused("the shape in 'route' lies away from the position in 'place'"):
        read("route", odk(ROUTE), point=(["place"], ["48.51 37.51 0 5"]))


@pytest.mark.parametrize("remark", ["Polygon (see the sketch map)", "Collection (2 items) of UXO", "1.5 2.5; 3 items"])
def test_a_remark_is_no_outline(remark):
    assert read("remarks", remark)[0].equals(POINT)


@pytest.mark.parametrize("heading", ["corner", "Turning point no.", "Vértice", "vertex_index"])
def test_the_corners_of_an_outline_are_not_taken_for_places(heading):
    corners = "".join(f"{number},{y},{x}\n" for number, (x, y) in enumerate(CORNERS[:4], 1))
    Path("corners.csv").write_text(f"{heading},lat,lon\n{corners}", encoding="utf-8")
    with refused("the rows are corners of outlines"):
        output("distancetonearest", INPUT=layer([POINT], crs="EPSG:4326"), HUBS="corners.csv")


def test_a_wkt_column_with_nothing_readable_is_not_passed_over():
    with refused("not a whole geometry in WKT"):
        read("wkt", f"<b>{SQUARE.wkt}</b>")
