"""Hypotheses, failed searches and search plans."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from scipy.stats import norm

from minerisk.core.search.allocation import allocate_looks
from minerisk.core.search.gains import LookGains
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    area,
    as_layer,
    bands,
    box,
    contacts,
    lines,
    raster,
    refused,
    remaining,
    reprojected,
    rows,
    run,
)
from minerisk.workflows.search import gain_grid, update


def mass(path, west=-1e9, north=-1e9, east=1e9, south=1e9):
    """The probability in the pixels between lines that are given in metres east and south of the corner."""
    (x0, size, _, y0, *_) = gdal.Open(path).GetGeoTransform()
    values = bands(path)
    y, x = (np.indices(values.shape) + 0.5) * size + np.array([Y0 - y0, x0 - X0])[:, None, None]
    return values[(x > west) & (x < east) & (y > north) & (y < south)].sum(dtype=float)


def shapes(output):
    return [shapely.from_wkt(feature.geometry().asWkt()) for feature in as_layer(output).getFeatures()]


@pytest.mark.parametrize("cell", [None, 5])
def test_each_kind_of_hypothesis_keeps_its_weight_and_shape(cell):
    layers = [
        raster("own", [[1.0, np.nan], [3, 0]], 100 if cell else 10),
        reprojected(contacts((1003, 507, {})), "EPSG:4326"),
        lines([(2000, 0), (2000, 900)]),
        area(box(3000, 0, 3400, 100)),
    ]
    run("combinehypotheses", INPUT=layers, WEIGHTS="1, 2, 3, 4", SPREADS="0, 50, 30, 0", CELL_SIZE=cell, OUTPUT="h.tif")
    assert mass("h.tif") == approx(1)
    assert (mass("h.tif", east=500), mass("h.tif", east=500, south=100 if cell else 10)) == approx(
        (0.1, 0.025), rel=1e-4
    )
    assert mass("h.tif", 500, east=1050) == approx(0.2 * norm.cdf(47 / 50), rel=3e-3)
    assert mass("h.tif", 1500, 300, 2030, 600) == approx(0.3 / 3 * norm.cdf(1), rel=0.01)
    assert mass("h.tif", 3300) == approx(0.1, rel=1e-4)


def test_features_bring_their_own_weights_and_spreads():
    Path("fixes.csv").write_text(f"x;y;w;sd\n{X0};{Y0};1,5;10\n{X0 + 900};{Y0};0,5;100\n")
    run("combinehypotheses", INPUT=["fixes.csv"], CRS="EPSG:32632", WEIGHT_FIELD="w", SPREAD_FIELD="sd", OUTPUT="h.tif")
    assert (mass("h.tif", -10, east=10), mass("h.tif", 800, east=1000)) == approx(
        (0.75 * 0.6827, 0.25 * 0.6827), rel=0.01
    )
    for message, changes in {
        "a weight for each": {"WEIGHTS": "1,2"},
        "No vector layer has": {"WEIGHT_FIELD": "v"},
        "limit": {"CELL_SIZE": 0.05, "SPREADS": "50"},
    }.items():
        with refused(message):
            run("combinehypotheses", INPUT=["fixes.csv"], CRS="EPSG:32632", OUTPUT="h.tif", **changes)


@pytest.mark.parametrize("kept", [0, 10**6])
def test_a_failed_search_follows_bayes_rule(kept, monkeypatch, tiles_of_four):
    monkeypatch.setattr(update, "_MOST_KEPT_PIXELS", kept)
    prior = raster("prior", [[4, 3, np.nan], [2, 1, 0]], 10)
    # The finer raster covers the first pixel, and half of the second with a gap in it.
    detection = raster("q", [[0.5, 0.5, 0.8], [0.5, 0.5, np.nan]], 5)
    result = run("updatesearch", PRIOR=prior, DETECTION=detection, OUTPUT="u.tif")
    assert result["SUCCESS"] == approx(0.4 * 0.5 + 0.3 * 0.2)
    assert bands("u.tif") == approx(np.array([[0.2, 0.24, np.nan], [0.2, 0.1, 0]]) / 0.74, nan_ok=True)


def test_an_update_refuses_a_minefield_and_a_search_that_could_not_fail():
    ones = raster("ones", np.ones((3, 3)))
    with refused("run 'Map remaining mines'"):
        run("updatesearch", PRIOR=remaining(PDC=ones, FALSE_ALARM_DENSITY=1)["OUTPUT"], DETECTION=ones, OUTPUT="u.tif")
    with refused("could not have failed"):
        run("updatesearch", PRIOR=ones, DETECTION=ones, OUTPUT="u.tif")


CELL = st.tuples(
    st.floats(0, 1), st.sampled_from([0, 0.05, 0.3, 0.5, 0.9, 1]), st.sampled_from([0, 0.4, 0.95]), st.integers(1, 3)
)


@given(st.lists(CELL, min_size=1, max_size=4), st.integers(1, 7), st.sampled_from([0, 0.4, 1]), st.booleans())
def test_the_plan_is_the_brute_force_optimum(cells, budget, dependence, even_costs):
    remaining_mines, q, achieved, costs = np.array(cells, np.float32).T
    costs = np.ones_like(costs) if even_costs else costs
    plan = allocate_looks(LookGains.from_detection(remaining_mines, q, achieved, dependence), costs, budget)
    looks = np.array(list(product(range(8), repeat=len(cells))))
    after = dependence * np.maximum(achieved, q * (looks > 0)) + (1 - dependence) * (
        1 - (1 - achieved) * (1 - q.astype(float)) ** looks
    )
    found = ((after - achieved) / (1 - achieved)) @ remaining_mines
    assert plan.cost <= budget
    assert plan.gain == approx(found[looks @ costs <= (budget if even_costs else plan.cost)].max(), abs=1e-5)


@pytest.mark.parametrize(("budget", "flat"), [(300, False), (90_000, False), (400_000, False), (150_001, True)])
def test_the_threshold_gives_what_sorting_every_look_gives(budget, flat):
    random = np.random.default_rng(budget)
    p, q, costs = np.float32(
        [random.lognormal(0, 2, 100_000), random.uniform(0.2, 0.9, 100_000), random.uniform(0.5, 2, 100_000)]
    )
    if flat:
        p[:] = 1
        q[:] = 0.5
        costs[:] = 1
    gains = (p * q * (1 - q.astype(float)) ** np.arange(50)[:, None]).ravel()
    order = np.argsort(-gains / np.tile(costs, 50))
    made = order[np.tile(costs, 50)[order].cumsum(dtype=float) <= budget]
    plan = allocate_looks(LookGains.from_detection(p, q, np.float32(0), 0), costs, budget)
    assert (plan.gain, plan.looks.sum()) == approx((gains[made].sum(), len(made)), rel=2e-5)


def test_three_boxes_by_hand():
    """The indexes p·q/cost are 0.25, 0.125, … for the first, 0.12, 0.024, … for the second, and 0.2 for the third."""
    job = {"INPUT": raster("p", [[5.0, 3, 2, np.nan]], 1000), "DETECTION": raster("q", [[0.5, 0.8, 1, 1]], 1000)}
    result = run(
        "plansearch", **job, COST=raster("c", [[1.0, 2, 1, 1]], 1000), BUDGET=5, OUTPUT="e.tif", OUTPUT_ORDER="o.tif"
    )
    assert (bands("e.tif")[0], bands("o.tif")[0]) == (
        approx([2, 1, 1, np.nan], nan_ok=True),
        approx([1, 3, 2, np.nan], nan_ok=True),
    )
    assert result["IDEAL_SUCCESS"] == approx(0.25 + 0.125 + 0.24 + 0.2)


@pytest.mark.parametrize("pixel", [10, 130])
def test_the_success_curve_matches_simulated_searches_along_the_tracks(pixel):
    y, x = (np.indices((3900 // pixel, 5200 // pixel)) + 0.5) * pixel
    prior = np.exp(-((x - 1500) ** 2 + (y - 1200) ** 2) / 4e5) + 0.3 * np.exp(
        -((x - 3800) ** 2 / 9e5 + (y - 2900) ** 2 / 2e5)
    )
    q = 0.35 + 0.5 * y / 3900
    outputs = {
        "OUTPUT": "e.tif",
        "OUTPUT_TRACKS": "t.gpkg",
        "OUTPUT_BOXES": "b.gpkg",
        "OUTPUT_CURVE": "c.gpkg",
        "OUTPUT_REPORT": "r.html",
    }
    result = run(
        "plansearch", INPUT=raster("p", prior, pixel), DETECTION=raster("q", q, pixel), BUDGET=20, SPACING=70, **outputs
    )

    random = np.random.default_rng(0)
    cells = random.choice(prior.size, 30_000, p=prior.ravel() / prior.sum())
    east, south = np.array([x.flat[cells], y.flat[cells]]) + (random.random((2, len(cells))) - 0.5) * pixel
    found = np.zeros(len(cells), bool)
    hours = 0
    for tracks, point in zip(shapes("t.gpkg"), rows("c.gpkg")[1:], strict=True):
        swept = shapely.union_all(shapely.buffer(shapely.get_parts(tracks), 35, cap_style="flat"))
        found |= shapely.intersects_xy(swept, X0 + east, Y0 - south) & (random.random(len(cells)) < q.flat[cells])
        hours += tracks.length / (4 * 1852) + (5 + len(tracks.geoms) - 1) / 60
        assert (point["success"], point["hours"]) == (approx(found.mean(), abs=0.009), approx(hours, rel=2e-3))
    assert 19 < result["HOURS"] <= 20
    assert result["IDEAL_SUCCESS"] > result["SUCCESS"] > 0.85 * result["IDEAL_SUCCESS"] > 2 * result["EVEN_SUCCESS"]
    assert "The chance that they find the object" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("with_contacts", "most_cells"), [(True, 10**7), (False, 10**7), (False, 30_000)])
def test_a_plan_for_mines_skips_contacts_and_counts_only_what_it_adds(with_contacts, most_cells, monkeypatch):
    monkeypatch.setattr(gain_grid, "MOST_PLANNED_CELLS", most_cells)
    p_dc = np.repeat([[0.95, 0.5, 0.0, 0.8]] * 250, 125, axis=1)
    hunt = remaining(
        PDC=raster("pdc", p_dc, 4),
        FALSE_ALARM_DENSITY=25,
        DENSITY=10,
        EVIDENCE=contacts((700, 300, {"id_result": "mine"}), (1200, 300, {"id_result": "nombo"})),
    )
    job = {"INPUT": hunt["OUTPUT"], "PROBABILITY": 0.8, "BUDGET": 100, "OUTPUT": "e.tif", "OUTPUT_BOXES": "b.gpkg"}
    log = Log()
    result = run("plansearch", **job, CONTACTS=hunt["OUTPUT_CONTACTS"] if with_contacts else None, log=log)
    # Each strip of 0.5 km² had 5 mines.
    assert result["EXPECTED_FOUND"] == approx(5 * 0.8 + 5 * 0.3, rel=3e-3)
    assert result["SUCCESS"] == approx(5.5 / (5 * (0.05 + 0.5 + 1 + 0.2)), rel=3e-3)
    assert shapes("b.gpkg")[0].bounds == approx((X0 + 1000, Y0 - 1000, X0 + 1500, Y0), abs=5, rel=0)
    assert "take only" in log
    assert run("plansearch", **job, DEPENDENCE=0)["SUCCESS"] > 0.99
    with refused("could find nothing"):
        run("plansearch", **job | {"PROBABILITY": 0})


def test_tracks_keep_off_what_cannot_be_searched_and_a_tiny_budget_is_named():
    cost = np.full((100, 100), 2.7)
    log = Log()
    cost[40:60, 40:60] = np.nan
    job = {
        "INPUT": raster("p", np.ones((100, 100)), 10),
        "PROBABILITY": 0.9,
        "COST": raster("c", cost, 10),
        "OUTPUT": "e.tif",
    }
    result = run("plansearch", **job, BUDGET=3.2, OUTPUT_TRACKS="t.gpkg")
    assert not shapely.box(X0 + 401, Y0 - 599, X0 + 599, Y0 - 401).intersects(shapely.union_all(shapes("t.gpkg")))
    assert result["IDEAL_SUCCESS"] >= result["SUCCESS"] > 0.8
    assert run("plansearch", **job, BUDGET=0.01, OUTPUT_TRACKS="t.gpx", OUTPUT_REPORT="r.html", log=log)["SUCCESS"] == 0
    assert "too small for a single box" in log


def test_only_water_that_a_track_passes_is_credited():
    channel = np.full((100, 100), np.nan)
    channel[:, 8:17] = 1  # the lanes run along columns 7, 12 and 17
    result = run("plansearch", INPUT=raster("p", channel, 10), PROBABILITY=0.8, DEPENDENCE=1, OUTPUT="e.tif")
    assert result["SUCCESS"] == approx(0.8 * 5 / 9)


def test_a_row_of_known_mines_is_not_undiscovered():
    found = contacts(*((505 + 10 * n, 505, {"id_result": "mine"}) for n in range(3)))
    hunt = remaining(PDC=raster("pdc", np.full((100, 100), 0.5), 10), FALSE_ALARM_DENSITY=1, DENSITY=8, EVIDENCE=found)
    result = run("plansearch", INPUT=hunt["OUTPUT"], PROBABILITY=1, OUTPUT="e.tif")
    assert result["EXPECTED_FOUND"] == approx(4, rel=1e-3)


def test_a_budget_for_mowing_everything_does_no_worse_than_that():
    """Patches tempt small boxes, whose turns and transits leave part of the map unsearched."""
    prior = np.random.default_rng(0).uniform(0.6, 1, (8, 10)).repeat(50, axis=0).repeat(50, axis=1)
    hours = 20e6 / (50 * 4 * 1852) + (5 + 79) / 60
    result = run("plansearch", INPUT=raster("p", prior, 10), PROBABILITY=0.9, BUDGET=hours + 0.01, OUTPUT="e.tif")
    assert result["SUCCESS"] == approx(0.9, abs=1e-3)
