"""Rasters that come in another form or on another grid than the map, or in the wrong place."""

from contextlib import nullcontext

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx

from minerisk.tests.support.layers import (
    X0,
    Y0,
    area,
    as_layer,
    bands,
    box,
    contacts,
    line,
    lines,
    raster,
    refused,
    remaining,
    rows,
    run,
    vector,
)
from minerisk.workflows.search import gain_grid


def half_surveyed():
    """5 mines on each km², and a p_DC of 0.9 on the western of two."""
    p_dc = raster("pdc", np.repeat([[0.9, 0.0]] * 100, 100, axis=1), 10)
    return p_dc, remaining(PDC=p_dc, FALSE_ALARM_DENSITY=0, DENSITY=5)["OUTPUT"]


def cells(path):
    """Each pixel of a raster as a polygon."""
    file = gdal.Open(path)
    x0, a, b, y0, c, d = file.GetGeoTransform()
    row, column = np.indices((file.RasterYSize, file.RasterXSize))
    squares = shapely.box(column, row, column + 1, row + 1)
    return shapely.transform(squares, lambda at: at @ [[a, c], [b, d]] + [x0, y0])


def test_an_alpha_band_leaves_the_kind_of_map_as_it_is():
    p_dc, mines = half_surveyed()
    gdal.Warp("mines.tif", mines, dstAlpha=True)
    plan = run("plansearch", INPUT="mines.tif", PROBABILITY=0.9, OUTPUT="e.tif")
    assert plan["EXPECTED_FOUND"] == approx(5 * 0.9, rel=1e-3)
    with refused("is a remaining-mine map"):
        run("updatesearch", PRIOR="mines.tif", DETECTION=p_dc, OUTPUT="u.tif")
    gdal.Warp("lost.tif", raster("even", np.ones((100, 200), np.float32), 10), dstAlpha=True)
    assert run("updatesearch", PRIOR="lost.tif", DETECTION=p_dc, OUTPUT="u.tif")["SUCCESS"] == approx(0.45)


@pytest.mark.parametrize("own", [False, True])
def test_what_an_alpha_band_hides_is_unknown(own):
    mines = raster("own", np.full((100, 200), 1e-4), 10) if own else half_surveyed()[1]
    gdal.Translate("bands.tif", mines, noData="none")
    gdal.Warp("wider.tif", "bands.tif", dstAlpha=True, outputBounds=(X0 - 300, Y0 - 1000, X0 + 2000, Y0))
    result = run("routerisk", INPUT="wider.tif", ROUTES=lines([(-200, 500), (500, 500)]), OUTPUT="r.gpkg")
    assert (result["UNKNOWN_LENGTH"], rows("r.gpkg")[0]["unsurv_m"]) == approx((200, 0), abs=1)


def test_a_remaining_mine_map_is_no_survey():
    p_dc, mines = half_surveyed()
    gdal.Warp("warped.tif", mines, dstSRS="EPSG:4326")
    gdal.Translate("first.tif", mines, bandList=[1])
    for wrong in (mines, "warped.tif", "first.tif"):
        for algorithm, job in (
            ("combinesurveys", {"PDC": [wrong, p_dc], "OUTPUT_PDC": "o.tif"}),
            ("mineremaining", {"PDC": wrong, "FALSE_ALARM_DENSITY": 1}),
            ("mineremaining", {"PDC": p_dc, "PFA": wrong}),
            ("simulatehunt", {"PDC": wrong, "FALSE_ALARM_DENSITY": 1, "OUTPUT_EVIDENCE": "e.gpkg"}),
            ("updatesearch", {"PRIOR": p_dc, "DETECTION": wrong}),
            ("plansearch", {"INPUT": mines, "DETECTION": wrong}),
        ):
            with refused("holds the chance that mines remain"):
                run(algorithm, **job, OUTPUT="o.tif")
    assert remaining(PDC=mines, PDC_BAND=2, FALSE_ALARM_DENSITY=1)["UNSURVEYED_SHARE"] == approx(0.5)


@pytest.mark.parametrize(
    ("transform", "side", "most_cells"),
    [
        ((X0, 5, 0, Y0, 0, -5), 200, 10**6),
        ((X0, 5, 0, Y0, 0, -5), 200, 100),
        ((X0 - 13, 45, 0, Y0 + 7, 0, -45), 24, 10**6),
        ((X0 - 45, 70, 0, Y0 + 45, 0, -70), 16, 10**6),
        ((X0 - 600, 4, 3, Y0 - 300, 3, -4), 320, 10**6),
    ],
    ids=["finer", "in squares", "a little finer", "coarser", "turned"],
)
def test_any_part_of_a_cell_without_a_cost_closes_it(transform, side, most_cells, monkeypatch):
    monkeypatch.setattr(gain_grid, "MOST_PLANNED_CELLS", most_cells)
    cost = np.full((side, side), 2.7)
    cost[tuple(np.random.default_rng(0).integers(side // 4, side * 3 // 4, (2, 15)))] = np.nan
    job = {"INPUT": raster("p", np.ones((20, 20)), 50), "COST": raster("c", cost, transform=transform)}
    run("plansearch", **job, PROBABILITY=0.9, SPACING=20, BUDGET=50, OUTPUT="e.tif", OUTPUT_TRACKS="t.gpkg")
    forbidden = shapely.union_all(cells("c.tif")[np.isnan(cost)]).buffer(-0.1)
    tracks = [shapely.from_wkt(feature.geometry().asWkt()) for feature in as_layer("t.gpkg").getFeatures()]
    assert len(tracks)
    assert not shapely.intersects(tracks, forbidden).any()
    closed = bands("e.tif") == 0
    touched = shapely.intersects(cells("e.tif"), forbidden)
    assert closed[touched].all()
    # A turned cell is closed by all that its bounding box holds.
    assert not closed[shapely.distance(cells("e.tif"), forbidden) > (35 if transform[2] else 1)].any()


@pytest.mark.parametrize("cell", [7, 11, 14, 33])
@pytest.mark.parametrize("transform", [(X0, 10, 0, Y0, 0, -10), (X0, 8, 6, Y0, 6, -8)], ids=["upright", "turned"])
def test_a_hypothesis_keeps_every_pixel_on_cells_of_any_size(cell, transform):
    chances = np.zeros((30, 30))
    chances[[0, 9, 20, 29], [0, 9, 13, 29]] = 0.1, 0.2, 0.3, 0.4
    run("combinehypotheses", INPUT=[raster("own", chances, transform=transform)], CELL_SIZE=cell, OUTPUT="h.tif")
    overlaps = shapely.area(shapely.intersection(cells("h.tif")[..., None], cells("own.tif")[chances > 0]))
    assert bands("h.tif") == approx(overlaps @ chances[chances > 0] / 100, abs=1e-4)


def test_no_go_areas_that_all_lie_off_the_map_are_refused():
    job = {"INPUT": half_surveyed()[1], "START": f"{X0 + 100},{Y0 - 300}", "END": f"{X0 + 800},{Y0 - 300}"}
    with refused("lie off the map. Check their CRS .*32633"):
        run(
            "safestroute",
            **job,
            NO_GO=vector("Polygon", [(box(400, 200, 500, 400), {})], "EPSG:32633"),
            OUTPUT="r.gpkg",
        )
    for no_go in (area(), area(box(400, 800, 500, 900), box(9000, 0, 9100, 100))):
        assert run("safestroute", **job, NO_GO=no_go, OUTPUT="r.gpkg")["LENGTH"] == approx(700)


@pytest.mark.parametrize("error", [0, 10])
@pytest.mark.parametrize(
    ("kind", "wkt"),
    [
        ("Point", "POINT" + line((450, 300))),
        ("LineString", "LINESTRING" + line((450, 200), (450, 400))),
        ("LineString", "LINESTRING" + line((450, 300), (450, 300))),
        ("Polygon", f"POLYGON({line((450, 200), (450, 400), (450, 300), (450, 200))})"),
        ("Polygon", f"POLYGON({line((450, 200), (450, 400))})"),
        ("MultiPolygon", f"MULTIPOLYGON({box(0, 900, 50, 950)[7:]},({line(*[(450, 300)] * 4)}))"),
    ],
    ids=["point", "line", "collapsed line", "collapsed polygon", "two corners", "collapsed part"],
)
def test_a_no_go_feature_without_an_area_is_still_avoided(kind, wkt, error):
    job = {"INPUT": half_surveyed()[1], "START": f"{X0 + 100},{Y0 - 300}", "END": f"{X0 + 800},{Y0 - 300}"}
    run("safestroute", **job, NO_GO=vector(kind, [(wkt, {})]), POSITION_ERROR=error, OUTPUT="r.gpkg")
    [route] = as_layer("r.gpkg").getFeatures()
    assert shapely.from_wkt(route.geometry().asWkt()).distance(shapely.Point(X0 + 450, Y0 - 300)) > 2 * error


def test_a_feature_without_a_geometry_is_refused_by_its_number():
    p_dc, mines = half_surveyed()
    ends = {"START": f"{X0 + 100},{Y0 - 300}", "END": f"{X0 + 800},{Y0 - 300}"}
    point = ("POINT" + line((450, 800)), {"detected": "yes"})
    points = vector("Point", [point, (None, {"detected": "no"})])
    routes = vector("LineString", [("LINESTRING" + line((0, 0), (9, 9)), {}), (None, {})])
    for algorithm, job in (
        ("safestroute", {"INPUT": mines, "NO_GO": points, **ends}),
        ("routerisk", {"INPUT": mines, "ROUTES": routes}),
        ("combinehypotheses", {"INPUT": [points]}),
        ("sonarperformance", {"MOSAIC": p_dc, "TARGETS": points}),
        ("sonarperformance", {"MOSAIC": p_dc, "TARGETS": vector("Point", [point]), "FALSE_ALARMS": points}),
    ):
        with refused("no geometry in 1 of its 2 features: 2"):
            run(algorithm, **job, OUTPUT="TEMPORARY_OUTPUT", OUTPUT_PDC="p.tif")


@pytest.mark.parametrize(("east", "at_least"), [(980, 1), (900, 0)])
def test_a_route_that_ends_near_unsurveyed_water_has_only_a_lower_bound(east, at_least):
    """The water must be surveyed for 50 + 2 × 10 m around the route."""
    ends = {"START": f"{X0 + 100},{Y0 - 300}", "END": f"{X0 + east},{Y0 - 300}"}
    run("safestroute", INPUT=half_surveyed()[1], **ends, OUTPUT="r.gpkg")
    assert rows("r.gpkg")[0]["at_least"] == at_least


@pytest.mark.parametrize("suffix", ["gpkg", "csv", "kml"])
def test_a_contact_on_the_edge_of_a_pixel_counts_once_in_any_file(suffix):
    """The seabed is clear, and the route passes 60 m from each contact: one position error beyond its radius."""
    places = [100, 500, 704, 1024, 1300.02, 1499.98]
    found = contacts(*((east, 800, {"id_result": "mine"}) for east in places))
    p_dc = raster("pdc", np.ones((250, 500)), 4)
    hunt = remaining(PDC=p_dc, FALSE_ALARM_DENSITY=2, DENSITY=5, EVIDENCE=found, OUTPUT_CONTACTS=f"c.{suffix}")
    job = {"INPUT": hunt["OUTPUT"], "CONTACTS": f"c.{suffix}", "ROUTES": lines([(0, 860), (2000, 860)])}
    each = bands(hunt["OUTPUT"])[0].max() * 0.158655
    assert run("routerisk", **job, OUTPUT="r.gpkg")["RISK"] == approx(1 - (1 - each) ** 6, rel=5e-3)


@pytest.mark.parametrize(
    ("west", "position", "slipped"),
    [
        (9, "50.05 9.05", True),
        (9, "-9.05 50.05", True),
        (9, "9.05 -50.05", True),
        (9, "10.05 50.05", False),
        (0, "-0.05 50.05", False),
    ],
)
def test_a_contact_that_one_slip_took_out_of_the_area_is_refused(west, position, slipped):
    p_dc = raster("pdc", np.full((10, 10), 0.9), crs="EPSG:4326", transform=(west, 0.01, 0, 50.1, 0, -0.01))
    found = [(f"POINT({west + 0.02} 50.02)", {"name": "A"}), (f"POINT({position})", {"name": "B"})]
    with refused("Contact 'B' .* would lie inside it") if slipped else nullcontext():
        hunt = remaining(PDC=p_dc, FALSE_ALARM_DENSITY=0.01, EVIDENCE=vector("Point", found, "EPSG:4326"))
        assert len(rows(hunt["OUTPUT_CONTACTS"])) == 2
