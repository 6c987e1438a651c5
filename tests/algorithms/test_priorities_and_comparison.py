"""`priorityareas` and `comparemodels`."""

from itertools import product
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsVectorLayer

from minerisk.tests.support.desk import column, covariates, layer, output, picked, shapes_of, square
from minerisk.tests.support.layers import X0, Y0, Log, raster, refused, rows, run
from minerisk.workflows.desk.demo_country import CRS, SOUTH, WEST

CORNER = (X0, 100, 0, Y0 + 10_000, 0, -100)


def two_hills():
    """Peaks of 0.9 and 0.6, at 2.5 and 7.5 km east."""
    north, east = np.mgrid[9950:0:-100, 50:10_000:100]
    hills = sum(
        top * np.exp(-((np.hypot(east - middle, north - 5000) / 900) ** 2))
        for top, middle in ((0.9, 2500), (0.6, 7500))
    )
    return raster("score", hills, transform=CORNER), hills


def test_priority_areas_are_compact_ranked_and_nearly_the_best_land():
    source, hills = two_hills()
    result = run("priorityareas", INPUT=source, BUDGET=3, PATCH_SIZE=1, OUTPUT="p.gpkg")
    patches = shapes_of("p.gpkg")
    scores = column("p.gpkg", "score")
    assert column("p.gpkg", "rank") == [1, 2, 3]
    assert scores == sorted(scores, reverse=True)
    assert column("p.gpkg", "area_km2") == approx(shapely.area(patches) / 1e6)
    assert shapely.union_all(patches).area / 1e6 == approx(result["TOTAL_AREA"]) == 3
    assert patches[0].contains(shapely.Point(X0 + 2500, Y0 + 5000))
    assert np.mean(scores) > 0.95 * np.sort(hills, axis=None)[-300:].mean()
    assert np.median(4 * np.pi * shapely.area(patches) / shapely.length(patches) ** 2) > 0.5


def test_recorded_released_and_excluded_land_is_left_out():
    known = [square(2420, 4930, 130), square(2000, 5200, 310), square(2700, 4500, 240)]
    result = output(
        "priorityareas",
        INPUT=two_hills()[0],
        BUDGET=5,
        HAZARDS=layer(known[:1]),
        CLEARED=layer(known[1:2]),
        EXCLUDE=layer(known[2:]),
    )
    assert shapely.union_all(shapes_of(result)).intersection(shapely.union_all(known)).area == 0
    log = Log()
    total = run(
        "priorityareas",
        INPUT=two_hills()[0],
        BUDGET=500,
        EXCLUDE=layer([square(0, 0, 5000)]),
        OUTPUT="all.gpkg",
        log=log,
    )["TOTAL_AREA"]
    assert total == approx(75)
    assert "no more land is free" in log
    with refused("smaller than one cell"):
        output("priorityareas", INPUT=two_hills()[0], BUDGET=0.001)


def test_people_nearby_move_land_up():
    people = raster("people", np.tile(np.arange(100) > 60, (100, 1)) * 50.0, transform=CORNER)
    [patch] = shapes_of(output("priorityareas", INPUT=two_hills()[0], BUDGET=1, PATCH_SIZE=1, POPULATION=people))
    assert patch.contains(shapely.Point(X0 + 7500, Y0 + 5000))


def patch_of(value, column, background=0.0):
    """Values on the grid of `two_hills`, with another in one square of 400 m."""
    values = np.full((100, 100), background)
    values[48:52, column : column + 4] = value
    return values


@pytest.mark.parametrize("gap", [0.0, -99999.0, np.nan])
def test_unsettled_land_is_nobody(gap):
    scores = raster("score", patch_of(0.8, 18, 0.05) + patch_of(0.75, 78), transform=CORNER)
    farm_and_town = np.full((100, 100), gap)
    farm_and_town[50, 20] = 10
    farm_and_town[45:55, 75:85] = 8
    people = raster("people", farm_and_town, transform=CORNER, nodata=gap or None)
    result = output("priorityareas", INPUT=scores, POPULATION=people, BUDGET=0.32, PATCH_SIZE=0.16, PEOPLE_RADIUS=1000)
    assert shapely.bounds(shapes_of(result))[:, 0].tolist() == [X0 + 7800, X0 + 1800]
    # 317 cells have their centres within ten cells of a centre.
    assert column(result, "people") == approx([800 / 317, 10 / 317])


@pytest.mark.parametrize(("score", "applies"), [(0.89, 0), (0.4, 1)])
def test_a_city_is_not_tasked_for_its_people_alone(score, applies):
    scores = patch_of(0.9, 18, 0.05)
    scores[48:52, 78:82] = score
    with gdal.GetDriverByName("GTiff").Create("s.tif", 100, 100, 2, gdal.GDT_Float32) as file:
        file.SetGeoTransform(CORNER)
        file.SetProjection("EPSG:32632")
        file.WriteArray(np.array([scores, patch_of(applies, 78, 1.0)]))
    city = raster("people", patch_of(1e5, 78), transform=CORNER)
    result = output("priorityareas", INPUT="s.tif", POPULATION=city, BUDGET=0.16, PATCH_SIZE=0.16)
    assert shapes_of(result)[0].equals(square(1800, 4800, 400))


def test_land_beyond_the_population_raster_has_no_count():
    log = Log()
    people = raster("people", np.ones((100, 10)), transform=CORNER)
    result = output("priorityareas", INPUT=two_hills()[0], POPULATION=people, PEOPLE_RADIUS=0, BUDGET=1, log=log)
    assert set(column(result, "people")) == {None}
    assert "does not reach 90.0% of the free land" in log


def test_people_are_counted_in_a_circle_on_a_grid_in_degrees():
    """At 60° north these cells are 56 m wide and 111 m high."""
    grid = {"transform": (30, 0.001, 0, 60.05, 0, -0.001), "crs": "EPSG:4326"}
    scores = np.full((100, 100), 0.01)
    scores[50, 50] = 0.9
    counts = []
    for place in ((50, 65), (65, 50)):  # 837 m east, and 1,671 m south
        people = np.zeros((100, 100))
        people[place] = 1
        inputs = {"INPUT": raster("score", scores, **grid), "POPULATION": raster(f"people{place[0]}", people, **grid)}
        counts += column(output("priorityareas", **inputs, BUDGET=0.007, PEOPLE_RADIUS=1000), "people")
    assert counts == approx([55.8 * 111.4 / (np.pi * 1000**2), 0], rel=0.02)


def test_cancelled_land_is_never_tasked():
    cancelled = square(2030, 4530, 940)
    records = {"HAZARDS": layer([cancelled], status=["cancelled"]), "STATUS_FIELD": "status"}
    patches = shapes_of(output("priorityareas", INPUT=two_hills()[0], BUDGET=5, **records))
    assert shapely.union_all(patches).intersection(cancelled).area == 0


@pytest.mark.parametrize(("file", "table"), [("p.gpkg", ""), ("p.kml", ""), ("p.gpx", "|layername=tracks")])
def test_priority_areas_carry_reasons_and_a_settlement_in_every_format(country, assessed, file, table):
    layers = {
        **covariates(country[0]),
        **picked(country[0], "HAZARDS", "STATUS_FIELD"),
        "SETTLEMENTS": country[0]["HUBS"][-1],
    }
    output("priorityareas", INPUT=assessed["OUTPUT"], MODEL=assessed["OUTPUT_MODEL"], BUDGET=40, **layers, OUTPUT=file)
    found = QgsVectorLayer(file + table)
    texts = [" ".join(map(str, row.values())) for row in rows(found)]
    assert len(texts) >= 10
    assert all("Village " in text and "raises the score" in text for text in texts)
    assert "Priority 1" in texts[0]
    assert found.extent().center().x() == (
        approx(WEST + 32_000, abs=32_000) if file == "p.gpkg" else approx(15, abs=0.5)
    )


def test_the_nearest_settlement_is_measured_from_the_outline():
    villages = layer([shapely.Point(X0 + 2500, Y0 + 8000), shapely.Point(X0 + 9000, Y0)], Name=["=North", "Far"])
    result = output("priorityareas", INPUT=two_hills()[0], BUDGET=1, PATCH_SIZE=1, SETTLEMENTS=villages)
    assert column(result, "settlement") == ["=North"]
    assert column(result, "settle_m") == approx([shapes_of(result)[0].distance(shapely.Point(X0 + 2500, Y0 + 8000))])


def test_the_comparison_tests_each_strategy_against_each_and_on_study_areas(country, without_xgboost, rough_models):
    areas = [
        shapely.box(WEST + 2000, SOUTH + 15_000, WEST + 16_000, SOUTH + 40_000),
        shapely.box(WEST + 60_000, SOUTH, WEST + 61_000, SOUTH + 1000),
    ]
    studied = layer(areas, crs=CRS, name=["$west<b>", "beyond"])
    log = Log()
    inputs = country[0] | {
        "COUNT": 300,
        "BUFFERS": "50, 3000",
        "STUDY_AREAS": studied,
        "NAME_FIELD": "name",
        "CONTEXT": False,
    }
    table = rows(output("comparemodels", **inputs, MODELS=[0], OUTPUT_REPORT="r.html", log=log))
    found = {
        (row["trained_on"], row["features"], row["split"], row["tested_on"]): row
        for row in table
        if row["model"] == "logistic"
    }
    strategies = ("random", "hard_50", "hard_3000", "mix", "hybrid", "even")
    expected = [
        *product(strategies, ("base", "full"), ("blocks", "random"), strategies),
        *product(strategies, ("base", "full"), ["area: $west<b>"], ["even"]),
    ]
    assert set(found) == set(expected)
    # As published: what is easily told from random land cannot be told from the land 50 m away.
    assert (
        found["random", "full", "blocks", "random"]["auc"]
        > 0.8
        > 0.65
        > found["random", "full", "blocks", "hard_50"]["auc"]
    )
    assert found["random", "base", "area: $west<b>", "even"]["land_80"] < 0.6
    assert [row["features"] for row in table if row["model"] == "automatic"] == ["defaults"]
    assert "'beyond' holds no recorded hazard" in log
    assert "$west&lt;b&gt;" in Path("r.html").read_text(encoding="utf-8")
    with refused("Tree models need XGBoost"):
        output("comparemodels", **inputs, MODELS=[1])


@pytest.mark.xgboost
def test_without_a_choice_the_comparison_runs_every_published_model(country, rough_models):
    layers = picked(country[0], "HAZARDS", "AREA") | {"HUBS": country[0]["HUBS"][:1], "CONTEXT": False}
    models = set(column(output("comparemodels", **layers, COUNT=40, BUFFERS="500"), "model"))
    assert models == {"logistic", "forest", "xgboost", "feed_forward", "graph", "weighted_graph", "automatic"}
