"""Route risk, and the safest route."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from scipy.stats import ncx2, norm

from minerisk.core.hunting.parameters import PAPER_P_DC, PAPER_P_FA
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    area,
    as_layer,
    bands,
    box,
    contacts,
    even_survey,
    lines,
    raster,
    refused,
    remaining,
    reprojected,
    rows,
    run,
    vector,
)
from minerisk.tests.support.routes import least_cost_path

ACROSS = [(200, 500), (1800, 500)]
ENDS = {"START": f"{X0 + 200},{Y0 - 500}", "END": f"{X0 + 1800},{Y0 - 500}"}


def scored(water, routes, **parameters):
    settings = {"DAMAGE_RADIUS": 30, "POSITION_ERROR": 0, "OUTPUT": "TEMPORARY_OUTPUT"} | parameters
    return rows(
        run("routerisk", INPUT=water, ROUTES=lines(*routes) if isinstance(routes, list) else routes, **settings)[
            "OUTPUT"
        ]
    )


def safest(water, **parameters):
    outputs = dict.fromkeys(("OUTPUT", "OUTPUT_CONTACTS"), "TEMPORARY_OUTPUT")
    result = run("safestroute", INPUT=water, **ENDS | {"DAMAGE_RADIUS": 30, "POSITION_ERROR": 5} | outputs | parameters)
    route = shapely.from_wkt(next(as_layer(result["OUTPUT"]).getFeatures()).geometry().asWkt())
    return result, shapely.transform(route, lambda at: (at - [X0, Y0]) * [1, -1])


def even(pixel=2, per_km2=1.0):
    return np.full((1000 // pixel, 2000 // pixel), per_km2 * pixel**2 / 1e6)


@pytest.mark.parametrize(
    ("pixel", "error", "crs"),
    [(2, 0, "EPSG:32632"), (2, 12, "EPSG:4326"), (50, 0, "EPSG:3857"), (50, 20, "EPSG:32632")],
)
def test_an_even_seabed_gives_the_corridors_area_and_a_return_adds_nothing(pixel, error, crs):
    routes = reprojected(lines([(200, 200), (1000, 800)], [(200, 200), (1000, 800), (200, 200)]), crs)
    one_way, both = scored(raster("map", even(pixel), pixel), routes, POSITION_ERROR=error)
    assert one_way["risk"] == approx(-np.expm1(-(1000 * 60 + np.pi * 30**2) / 1e6), rel=1e-3)
    assert both["risk"] == approx(one_way["risk"], rel=1e-4)
    assert (one_way["length_m"], both["length_m"], both["at_least"]) == approx((1000, 2000, 0))


def test_a_map_in_degrees_gives_ground_metres():
    water = raster(
        "map", np.full((200, 300), 1e-6 * 8.226 * 11.108), crs="EPSG:4326", transform=(8.999, 1e-4, 0, 42.456, 0, -1e-4)
    )
    assert scored(water, [ACROSS], POSITION_ERROR=10)[0]["risk"] == approx(
        -np.expm1(-(1600 * 60 + np.pi * 900) / 1e6), rel=3e-3
    )


def test_it_agrees_with_simulated_mines_and_transits():
    random = np.random.default_rng(1)
    found = [(400, 330, {}), (700, 555, {"id_result": "mine"}), (735, 610, {}), (1210, 260, {})]
    p_dc = np.repeat(random.uniform(0.3, 1, (10, 20)), 5, axis=0).repeat(5, axis=1)
    hunt = remaining(PDC=raster("pdc", p_dc, 20), FALSE_ALARM_DENSITY=25, DENSITY=7.5, EVIDENCE=contacts(*found))
    route = [(200, 200), (700, 600), (1200, 300), (750, 500)]
    [row] = scored(hunt["OUTPUT"], [route], POSITION_ERROR=15, CONTACTS=hunt["OUTPUT_CONTACTS"])

    transits = 40_000
    missed = 7.5 * 400e-6 * (1 - p_dc.ravel())
    pixels = np.repeat(np.arange(p_dc.size), random.poisson(missed * transits))
    places = [(np.column_stack(np.divmod(pixels, 100))[:, ::-1] + random.random((len(pixels), 2))) * 20]
    owners = [random.integers(transits, size=len(pixels))]
    for (east, south, _), contact in zip(found, rows(hunt["OUTPUT_CONTACTS"]), strict=True):
        owners.append(np.flatnonzero(random.random(transits) < contact["p_remain"]))
        places.append(np.tile([east, south], (len(owners[-1]), 1)))
    places = np.vstack(places) + random.normal(0, 15, (sum(map(len, owners)), 2))
    hit = shapely.dwithin(shapely.LineString(route), shapely.points(places), 30)
    assert row["risk"] == approx(len(np.unique(np.concatenate(owners)[hit])) / transits, abs=0.008)
    assert scored(hunt["OUTPUT"], [route], POSITION_ERROR=15)[0]["risk"] > row["risk"]


def test_a_contact_counts_at_its_own_position_or_else_its_pixel_counts_whole():
    chances = 0 * even(50)
    chances[10, 20] = chances[10, 36] = 0.5  # 500 to 550 m south
    water = raster("map", chances, 50)
    route = [(200, 475), (1790, 475)]
    known = contacts(
        (1010, 540, {"p_remain": "0.5", "status": "mine", "name": "M"}),
        (1810, 505, {"p_remain": "0.5", "status": "milco"}),
    )
    assert scored(water, [route])[0]["risk"] == approx(0.75)
    assert scored(water, [route], CONTACTS=known)[0]["risk"] == approx(0, abs=1e-6)
    log = Log()
    abeam = norm.cdf(-35 / 20) - norm.cdf(-95 / 20)
    ahead = ncx2.cdf(2.25, 2, 1300 / 400)
    [row] = scored(water, [route], CONTACTS=known, POSITION_ERROR=20, OUTPUT_CONTACTS="c.gpkg", log=log)
    mine, milco = rows("c.gpkg")
    assert (mine["name"], mine["distance_m"], mine["risk"], row["mines"]) == (
        "M",
        approx(65),
        approx(abeam / 2, rel=0.01),
        1,
    )
    assert ahead / 2 < milco["risk"] < norm.cdf(0) / 2  # between a round end and an endless route
    assert "within reach of identified mines: M" in log
    assert scored(water, [route], CONTACTS=contacts((1810, 505, {"p_remain": "0.5"})))[0]["risk"] == approx(0.5)


def test_unknown_and_unsurveyed_water_are_measured():
    p_dc = np.full((500, 1000), 0.9)
    p_dc[:, 300:350] = 0
    water = remaining(
        PDC=raster("pdc", p_dc), FALSE_ALARM_DENSITY=0, AREA=area(box(0, 0, 1000, 1000), box(1200, 0, 2000, 1000))
    )["OUTPUT"]
    through, leaving, beside, end_on, away = scored(
        water,
        [
            ACROSS,
            [(1500, 500), (2500, 500)],
            [(1500, 20), (1800, 20)],
            [(1500, 500), (1980, 500)],
            [(9000, 0), (9000, 70)],
        ],
    )
    assert (through["unknown_m"], through["unsurv_m"]) == approx((200, 100), abs=1)
    assert [row["unknown_m"] for row in (leaving, beside, end_on, away)] == approx([500, 300, 1, 70], abs=1)
    assert {row["at_least"] for row in (through, leaving, beside, end_on, away)} == {1}


def test_bad_maps_and_contacts_are_refused(assessed):
    water = raster("map", even(50), 50)
    hidden = contacts((1, 1, {"id_result": "mine"}), (5, 5, {}))
    hidden.setSubsetString("id_result IS NULL")
    for message, given in {
        "looks like percent": {"water": raster("percent", even(50) + 5, 50)},
        "not probabilities": {"water": assessed["OUTPUT"]},
        "hides contacts": {"water": water, "CONTACTS": hidden},
        "lie off the map": {"water": water, "CONTACTS": contacts((-9000, 1, {}))},
    }.items():
        with refused(message):
            scored(routes=[ACROSS], **given)


def test_open_water_gives_the_straight_line():
    result, route = safest(raster("map", even()))
    assert list(route.coords) == ACROSS
    assert result["RISK"] == result["DIRECT_RISK"]


def test_it_bends_at_a_boundary_as_light_does():
    """With risk per metre of 1 and 3, the sines of the two headings are as 3 to 1."""
    chances = even(4)
    chances[:, 250:] *= 3
    _, route = safest(
        raster("map", chances, 4), START=f"{X0 + 300},{Y0 - 100}", END=f"{X0 + 1700},{Y0 - 900}", RISK_PER_KM=0
    )
    crossings = np.linspace(100, 900, 801)
    best = crossings[np.argmin(np.hypot(700, crossings - 100) + 3 * np.hypot(700, 900 - crossings))]
    assert len(route.coords) == 3
    assert route.intersection(shapely.LineString([(1000, 0), (1000, 1000)])).y == approx(best, abs=20)


def test_it_keeps_beyond_the_reach_of_a_mine_however_unlikely_and_lists_it():
    attacked = contacts(
        (1000, 505, {"id_result": "mine", "charge": "yes", "name": "M"}), (600, 100, {"id_result": "mine"})
    )
    hunt = remaining(**even_survey(), EVIDENCE=attacked, PN=0.999999)
    result, route = safest(hunt["OUTPUT"], CONTACTS=hunt["OUTPUT_CONTACTS"])
    assert 45 < route.distance(shapely.Point(1000, 505)) < 55
    assert [row["name"] for row in rows(result["OUTPUT_CONTACTS"])] == ["M", "#2"]


@pytest.mark.parametrize("barrier", ["no-go", "unknown", "unsurveyed"])
def test_it_finds_the_gate_in_a_wall(barrier):
    walls = [box(990, -50, 1010, 100), box(990, 200, 1010, 1050)]
    p_dc = np.full((500, 1000), 0.9)
    if barrier == "unsurveyed":
        p_dc[:50, 495:505] = p_dc[100:, 495:505] = 0
    parts = (
        area(box(0, 0, 990, 1000), box(1010, 0, 2000, 1000), box(990, 100, 1010, 200)) if barrier == "unknown" else None
    )
    water = remaining(PDC=raster("pdc", p_dc), FALSE_ALARM_DENSITY=0, AREA=parts)["OUTPUT"]
    given = {"NO_GO": area(*walls)} if barrier == "no-go" else {}
    result, route = safest(water, **given)
    gap = min(route.distance(shapely.box(990, top, 1010, bottom)) for top, bottom in ((-50, 100), (200, 1050)))
    needed = 10 if barrier == "no-go" else 40
    assert needed <= gap < needed + 8
    assert result["LENGTH"] < 2 * np.hypot(800, 300 + needed) + 25
    if barrier == "unsurveyed":
        assert safest(water, ALLOW_UNSURVEYED=True, RISK_PER_KM=1)[0]["LENGTH"] == approx(1600)
    with refused("No route keeps"):
        safest(water, DAMAGE_RADIUS=45, POSITION_ERROR=26 if barrier == "no-go" else 5, **given)


def test_a_maze_gets_the_legs_that_it_needs():
    walls = [
        box(x, -50, x + 5, 800) if number % 2 else box(x, 200, x + 5, 1050)
        for number, x in enumerate(range(400, 1700, 200))
    ]
    _, route = safest(raster("map", even()), NO_GO=area(*walls), MAX_LEGS=2)
    assert not any(
        shapely.transform(shapely.from_wkt(wall), lambda at: (at - [X0, Y0]) * [1, -1]).intersects(route)
        for wall in walls
    )
    assert 8 <= len(route.coords) - 1 <= 16


def test_ends_that_cannot_be_reached_are_named_and_one_near_the_edge_is_flagged():
    water = raster("map", even())
    log = Log()
    for message, given in {
        "The start lies off the map": {"START": "9,42"},
        "The end lies in a no-go area": {"NO_GO": area(box(1700, 400, 1900, 600))},
        "The start lies within reach of the mine '#1'": {"CONTACTS": contacts((230, 500, {"id_result": "mine"}))},
        "the same point": {"END": ENDS["START"]},
    }.items():
        with refused(message):
            safest(water, **given)
    result, route = safest(water, START=f"{X0 + 200},{Y0 - 5}", END=f"{X0 + 1800},{Y0 - 5}", log=log)
    assert 0 < result["UNKNOWN_LENGTH"] < 260
    assert route.interpolate(0.5, normalized=True).y >= 40
    assert "Its risk is at least" in log
    assert safest(water, START="9.00243,42.44779 [EPSG:4326]")[1].coords[0] == approx(ACROSS[0], abs=5)


@pytest.mark.parametrize(("seed", "seabed"), [(1, 0), (2, 0), (3, 1), (4, 1), (5, 1)])
def test_it_beats_the_straight_line_and_scikit_images_paths(seed, seabed):
    files = {"PDC": "pdc.tif", "PFA": "pfa.tif", "EVIDENCE": "e.gpkg"}
    run("simulatehunt", SEED=seed, SEABED=seabed, **{f"OUTPUT_{name}": file for name, file in files.items()})
    hunt = remaining(**files)
    ends = [(500_101, 4_499_801), (501_901, 4_499_201)]
    job = {"INPUT": hunt["OUTPUT"], "CONTACTS": hunt["OUTPUT_CONTACTS"], "DAMAGE_RADIUS": 30, "POSITION_ERROR": 5}
    ours = run("safestroute", **job, START="{},{}".format(*ends[0]), END="{},{}".format(*ends[1]), OUTPUT="route.gpx")
    others = [ends, *(least_cost_path(hunt["OUTPUT"], *ends, width) for width in (0, 80))]
    layer = vector("LineString", [(shapely.LineString(corners).wkt, {}) for corners in others], "EPSG:32625")
    scores = rows(run("routerisk", **job, ROUTES=layer, OUTPUT="r.gpkg")["OUTPUT"])
    assert ours["RISK"] <= min(row["risk"] for row in scores if not row["at_least"])  # a lower bound is no risk
    assert run("routerisk", **job, ROUTES="route.gpx", OUTPUT="r.gpkg")["RISK"] == approx(ours["RISK"], rel=1e-3)
    assert Path("route.gpx").read_text().count("<trkpt") <= 13


def test_a_rotated_map_in_degrees_gives_the_same_detour():
    chances = even(4)
    chances[100:150, 200:300] *= 50
    upright = raster("map", chances, 4)
    gdal.Warp("degrees.tif", upright, dstSRS="EPSG:4326", dstNodata=np.nan)
    turned = raster("turned", chances.T, transform=(X0, 0, 4, Y0, -4, 0))
    ends = {name: f"{point} [EPSG:32632]" for name, point in ENDS.items()}
    lengths = [safest(water, **ends)[0]["LENGTH"] for water in (upright, turned, "degrees.tif")]
    assert lengths == approx([400 + 2 * np.hypot(600, 135)] * 3, abs=12)
    assert bands("degrees.tif").shape != chances.shape


def test_no_kind_of_contact_layer_lowers_the_risk_on_a_coarse_map():
    found = (1010, 1010, {})
    other = (100, 100, {"id_result": "nombo"})
    hunt = remaining(
        PDC=raster("pdc", np.full((8, 8), 0.5), 250), FALSE_ALARM_DENSITY=10, DENSITY=5, EVIDENCE=contacts(found, other)
    )
    partial = contacts((100, 100, {"p_remain": str(rows(hunt["OUTPUT_CONTACTS"])[1]["p_remain"])}))
    for route in ([(985, 900), (985, 1100)], [(1150, 1050), (1150, 1200)]):
        exact, *others = (
            scored(hunt["OUTPUT"], [route], CONTACTS=layer)[0]["risk"]
            for layer in (hunt["OUTPUT_CONTACTS"], contacts(found, other), contacts(), partial)
        )
        assert min(others) > exact > 0.025


def test_a_contact_pixel_just_outside_the_corridor_keeps_its_position_error():
    """The pixel's centre is 61 m from the route, so its contact may be √2 m nearer. Its chance is doubled."""
    chances = np.zeros((200, 200))
    chances[100, 100] = 0.5
    job = {"INPUT": raster("map", chances), "ROUTES": lines([(0, 140), (400, 140)]), "OUTPUT": "r.gpkg"}
    risk = run("routerisk", **job, DAMAGE_RADIUS=50, POSITION_ERROR=10)["RISK"]
    assert risk == approx(0.5 * 2 * norm.sf((61 - 2**0.5 - 50) / 10), rel=1e-3)
    assert run("routerisk", **job, DAMAGE_RADIUS=50, POSITION_ERROR=0)["RISK"] == 0


@pytest.mark.parametrize("stale", [{}, {"status": "nombo", "p_remain": "0.003"}])
def test_a_mine_that_was_identified_after_the_map_was_made_counts_as_one(stale):
    earlier = contacts((1001, 501, {"id_result": "nombo"}))
    water = remaining(
        PDC=raster("pdc", np.full((100, 200), 0.9), 10), FALSE_ALARM_DENSITY=25, DENSITY=0.01, EVIDENCE=earlier
    )
    [row] = scored(water["OUTPUT"], [ACROSS], CONTACTS=contacts((1001, 501, {"id_result": "mine"} | stale)))
    assert row["risk"] == approx(0.9304, abs=1e-3)  # the paper's chance for an identified mine


def test_a_milco_that_the_map_does_not_know_adds_its_risk():
    water = raster("map", np.zeros((100, 200)), 10)
    [row] = scored(water, [ACROSS], CONTACTS=contacts((1001, 501, {})))
    mines, false_alarms = 7.5 * PAPER_P_DC, 250_000 * PAPER_P_FA  # MILCOs on each km² of the paper's field
    assert row["risk"] == approx(mines / (mines + false_alarms), rel=1e-3)
