"""`samplehazards`."""

from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import shapely
from pytest import approx

from minerisk.tests.support.desk import EVEN, HARD, HYBRID, MIX, RANDOM, column, layer, output, square
from minerisk.tests.support.layers import X0, Y0, Log, positions, refused, run

AREA = square(0, 0, 30_000)
HAZARDS = [square(2000 + 700 * number, 3000 + 500 * (number % 7), 100 if number else 600) for number in range(30)]


def sample(hazards=None, area=AREA, **parameters):
    """Run `samplehazards`, and return its points, their kinds and its output."""
    result = output("samplehazards", HAZARDS=hazards or layer(HAZARDS), AREA=layer([area]), **parameters)
    return shapely.points(positions(result)), np.array(column(result, "kind")), result


@pytest.mark.parametrize(
    ("strategy", "negatives"),
    [
        (RANDOM, {"random": 60}),
        (HARD, {"hard_500": 60}),
        (MIX, {"hard_50": 20, "hard_500": 20, "hard_5000": 20}),
        (HYBRID, {"random": 30, "hard_50": 10, "hard_500": 10, "hard_5000": 10}),
    ],
)
def test_published_strategies(strategy, negatives):
    points, kinds, result = sample(STRATEGY=strategy)
    assert Counter(kinds) == {"hazard": 60} | negatives
    assert column(result, "label") == (kinds == "hazard").tolist()
    owners = np.array(column(result, "hazard_id"))[kinds == "hazard"].astype(int)
    assert Counter(owners) == dict.fromkeys(range(1, 31), 2)
    assert shapely.contains(np.array(HAZARDS)[owners - 1], points[kinds == "hazard"]).all()
    assert shapely.covers(AREA, points).all()
    gaps = shapely.distance(points, shapely.union_all(HAZARDS))
    assert (gaps[kinds != "hazard"] > 0).all()
    for kind in set(negatives) - {"random"}:
        assert gaps[kinds == kind] == approx(float(kind[5:]), rel=0.003)


def test_by_default_positives_go_by_area_and_rows_add_up_to_the_land():
    _, kinds, result = sample(STRATEGY=EVEN)
    # The first hazard has 0.36 of the 0.65 km².
    assert column(result, "hazard_id").count(1) == approx(1000 * 0.36 / 0.65, abs=1)
    areas = np.array(column(result, "area_km2"))
    assert (areas[kinds == "hazard"].sum(), areas.sum()) == (approx(0.65), approx(900, rel=0.01))


def test_the_seed_decides_the_points():
    first, again, other = (shapely.get_coordinates(sample(STRATEGY=HYBRID, SEED=seed)[0]) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_buffers_are_ground_metres_in_degrees_too():
    hazard = layer([shapely.Point(30, 60)], crs="EPSG:4326")
    area = layer([shapely.box(29, 59, 31, 61)], crs="EPSG:4326")
    result = output("samplehazards", HAZARDS=hazard, AREA=area, STRATEGY=HARD, BUFFERS="750")
    assert column(output("distancetonearest", INPUT=result, HUBS=hazard), "distance") == approx(
        [0, 750], rel=0.003, abs=1e-6
    )


def test_statuses_are_told_apart_and_surveyed_land_gives_true_negatives():
    records = layer(HAZARDS[:5], status=["Open", " CLEARED ", "cancelled", None, "Despejado"])
    with refused("unknown meaning: Despejado"):
        sample(records, STATUS_FIELD="status")
    log = Log()
    empty = square(40_000, 0, 2000)
    points, kinds, result = sample(
        records,
        STATUS_FIELD="status",
        CLEARED_VALUES="despejado",
        CLEARED=layer(HAZARDS[5:6]),
        SURVEYED_EMPTY=layer([empty]),
        STRATEGY=RANDOM,
        log=log,
    )
    drawn = {
        (owner, kind)
        for owner, kind, label in zip(column(result, "hazard_id"), kinds, column(result, "label"), strict=True)
        if label
    }
    assert drawn == {(1, "hazard"), (2, "cleared"), (4, "hazard"), (5, "cleared"), (1, "cleared")}
    assert shapely.contains(empty, points).tolist() == (kinds == "surveyed").tolist()
    assert (kinds == "surveyed").sum() > 10
    assert "2 open, 3 cleared, 1 cancelled" in log


def test_a_request_that_does_not_fit_ends_and_reports_the_shortfall():
    for strategy, area in ((RANDOM, HAZARDS[0]), (HARD, HAZARDS[0].buffer(100))):
        log = Log()
        result = run(
            "samplehazards", HAZARDS=layer(HAZARDS[:1]), AREA=layer([area]), STRATEGY=strategy, OUTPUT="s.gpkg", log=log
        )
        assert (result["POSITIVES"], result["NEGATIVES"], result["SHORTFALL"]) == (2, 0, 2)
        assert "2 negatives were not drawn" in log


def test_a_repeated_point_counts_once_and_hazards_outside_the_area_give_none():
    incidents = layer([shapely.Point(X0 + east, Y0 + 100) for east in (100, 100, 900, -50)])
    assert (sample(incidents)[1] == "hazard").sum() == 2
    with refused("No open or cleared hazard lies in the area"):
        sample(area=square(-9000, 0, 1000))


def test_real_invalid_polygons_are_all_repaired_and_used(real_data):
    hazards = real_data / "ordinary" / "all_polygons_invalid.geojson"
    area = layer([shapely.box(15, 42, 20, 46)], crs="EPSG:4326")
    samples = output("samplehazards", HAZARDS=hazards, AREA=area, STRATEGY=RANDOM)
    samples.setSubsetString("label = 1")
    # Some have collapsed to the same point as another, so what counts is that each has a positive in or on it.
    assert column(output("distancetonearest", INPUT=hazards, HUBS=samples), "distance") == approx([0] * 311, abs=0.05)


def test_a_hazard_list_in_eastings_and_another_encoding_and_its_stray_rows():
    Path("list.csv").write_text(
        f"selo;easting;northing\nŽepa;{X0 + 50};{Y0 + 50}\nBrčko;{X0 - 5000};{Y0}\n", encoding="cp1250"
    )
    log = Log()
    points, kinds, _ = sample("list.csv", CRS="EPSG:32632", ENCODING="windows-1250", log=log)
    assert points[kinds == "hazard"].tolist() == [shapely.Point(X0 + 50, Y0 + 50)]
    assert "1 hazards lie outside the area" in log


@pytest.mark.parametrize("strategy", [EVEN, RANDOM])
def test_land_in_several_records_counts_once(strategy):
    overlapping = [square(1000, 1000, 1000), square(1500, 1000, 1000), square(1000, 1000, 1000), square(9000, 0, 1000)]
    points, kinds, result = sample(layer(overlapping), STRATEGY=strategy)
    assert np.array(column(result, "area_km2"))[kinds == "hazard"].sum() == approx(2.5)
    if strategy == EVEN:
        assert shapely.covers(overlapping[3], points[kinds == "hazard"]).mean() == approx(1 / 2.5, abs=0.002)
    else:
        assert (kinds == "hazard").sum() == 6
