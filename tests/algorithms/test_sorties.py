"""The loop at sea: plans for a real swath, and the model that runs one sortie after another."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx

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
    rows,
    run,
)
from minerisk.workflows.search import gain_grid

SONAR = {"WIDTH": 50, "PROBABILITY": 0.9}


def sortie(number, p_dc, tracks, **changes):
    """Run the model for one sortie, and return the p_DC and the planned tracks that the next one starts from."""
    files = {
        "combined_p_dc": f"p{number}.tif",
        "remaining_mines": f"m{number}.tif",
        "planned_tracks": f"t{number}.gpx",
        "search_boxes": f"b{number}.gpkg",
    }
    found = contacts((100, 100, {"id_result": "mine"}))
    run("sortiemodel", PDC=p_dc, TRACKS=tracks, FALSE_ALARM_DENSITY=2, EVIDENCE=found, **SONAR | files | changes)
    return files["combined_p_dc"], files["planned_tracks"]


@pytest.mark.parametrize("given", [True, False])
def test_a_sortie_beyond_the_survey_so_far_counts(given):
    job = {"AREA": area(box(0, 0, 1000, 1500)) if given else None, "BUDGET": 2}
    lanes = lines(*([(east, 0), (east, 1500)] for east in range(25, 500, 50)))
    state = sortie(0, raster("pdc", np.full((100, 200), 0.9), 5), lanes, **job)
    assert (bands("m0.tif")[1] == 0).mean() == approx(1 / 3)
    sortie(1, *state, **job)
    assert bands("m1.tif")[1] == approx(np.full((300, 200), 0.9))


@pytest.mark.parametrize(
    ("changes", "pixel"),
    [
        ({"NADIR_GAP": 10}, 5),
        ({"NADIR_GAP": 10}, 2),
        ({"NAVIGATION_ERROR": 5}, 5),
        ({"WIDTH": 30}, 5),
        ({"NADIR_GAP": 10, "NAVIGATION_ERROR": 2, "DEPENDENCE": 0}, 5),
    ],
)
def test_each_sortie_gains_what_was_promised_and_the_loop_advances(changes, pixel):
    p_dc = np.zeros((900 // pixel, 600 // pixel))
    p_dc[: 300 // pixel] = 0.9
    state = sortie(0, raster("pdc", p_dc, pixel), lines(), BUDGET=1.2, **changes)
    for number in range(4):
        state = sortie(number + 1, *state, BUDGET=1.2, **changes)
        (chances, before) = bands(f"m{number}.tif")
        after = bands(f"p{number + 1}.tif")
        chances[100 // pixel, 100 // pixel] = chances[0, 0]  # the known mine
        gained = (chances * (after - before) / (1 - before)).sum(dtype=float)
        boxes = rows(f"b{number}.gpkg")
        assert sum(row["gain"] for row in boxes) == approx(gained, rel=0.02, abs=1e-6)
        assert sum(row["hours"] for row in boxes) <= 1.2
    assert after.shape == p_dc.shape
    assert (after > 0.8).mean() > 0.99


@pytest.mark.parametrize("most_cells", [10**6, 20_000])
def test_a_plan_is_credited_with_its_swaths_and_then_goes_over_their_gaps(most_cells, monkeypatch):
    """One search of the 0.48 km² takes 1.3 hours, its turns 11 minutes, and the transit 5."""
    monkeypatch.setattr(gain_grid, "MOST_PLANNED_CELLS", most_cells)
    job = {"INPUT": raster("p", np.ones((240, 320)), 2.5), "NADIR_GAP": 10, "DEPENDENCE": 1, "OUTPUT": "e.tif"}
    once = run("plansearch", **job, **SONAR, BUDGET=1.57)
    assert (once["SUCCESS"], once["EVEN_SUCCESS"]) == approx((0.9 * 0.8, 0.9 * 0.8), rel=1e-3)
    cost = np.full((240, 320), 2.7)
    cost[100:140, 100:160] = np.nan
    twice = run("plansearch", **job, **SONAR, BUDGET=4, COST=raster("c", cost, 2.5), OUTPUT_TRACKS="t.gpkg")
    lanes = shapely.get_parts([shapely.from_wkt(item.geometry().asWkt()) for item in as_layer("t.gpkg").getFeatures()])
    outer, inner = (shapely.buffer(lanes, half, cap_style="flat") for half in (25, 5))
    whole, closed = (shapely.from_wkt(box(*edges)) for edges in ((0, 0, 800, 600), (250, 250, 400, 350)))
    swept = shapely.union_all(shapely.difference(outer, inner)) & whole - closed
    assert twice["SUCCESS"] == approx(0.9 * swept.area / whole.area, rel=5e-3)
    assert twice["SUCCESS"] > 0.86
    assert not shapely.intersects(lanes, closed.buffer(-0.01)).any()


@pytest.mark.parametrize("chance", [0.9, 1])
def test_an_area_that_is_done_says_so_and_keeps_its_map(chance):
    lanes = lines(*([(0, south), (500, south)] for south in range(25, 300, 50)))
    log = Log()
    state = sortie(0, raster("pdc", np.zeros((60, 100)), 5), lanes, PROBABILITY=chance, report="r.html", log=log)
    assert bands("m0.tif")[1] == approx(np.full((60, 100), chance))
    assert not rows("b0.gpkg")
    assert "The area is done for this sonar" in log
    page = Path("r.html").read_text(encoding="utf-8")
    assert "The area is done for this sonar" in page
    assert "Success against effort" not in page
    sortie(1, state[0], lines(), PROBABILITY=chance)


def test_an_area_with_water_that_cannot_be_searched_is_not_done():
    hunt = remaining(PDC=raster("pdc", np.repeat([[0.9, 0.9, 0.9, 0]] * 50, 25, axis=1), 10), FALSE_ALARM_DENSITY=1)
    job = {"INPUT": hunt["OUTPUT"], "PROBABILITY": 0.9, "OUTPUT": "e.tif"}
    log = Log()
    assert run("plansearch", **job, COST=raster("c", np.ones((50, 75)), 10), log=log)["EXPECTED_FOUND"] == 0
    assert "25.0% of the map is still not surveyed" in log
    assert "is done" not in log
    with refused("cost rasters cover the map"):
        run("plansearch", **job, COST=raster("far", np.ones((5, 5)), transform=(X0 + 9000, 10, 0, Y0, 0, -10)))
