"""Trying to place the hazards from a model file and the public covariates, with none of the plugin's code."""

import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
import shapely

from minerisk.tests.support import desk
from minerisk.tests.support.desk import layer, square
from minerisk.tests.support.layers import X0, Y0, raster, run

SIDE = 400
PIXEL_M = 50
#: Every pixel has a value of its own, so one exact value names its place.
SECRET = np.random.default_rng(0).random((SIDE, SIDE)).astype(np.float32)
MASTS = np.array([[X0 - 1000, Y0], [X0 + 21_000, Y0], [X0, Y0 + 21_000]])
HAZARDS = np.array([square(*corner, 100) for corner in np.random.default_rng(1).integers(0, 198, (60, 2)) * 100])


def stored_array(stored):
    return np.frombuffer(zlib.decompress(base64.b64decode(stored["data"])), stored["dtype"]).reshape(stored["shape"])


def train_stored_model(**parameters):
    """Train a model, and return it as its file stores it."""
    masts = [layer([shapely.Point(mast)], f"mast{number}") for number, mast in enumerate(MASTS)]
    result = run(
        "deskassessment",
        HAZARDS=layer(HAZARDS),
        AREA=layer([square(0, 0, SIDE * PIXEL_M)]),
        HUBS=masts,
        RASTERS=[raster("secret", SECRET, transform=(X0, PIXEL_M, 0, Y0 + SIDE * PIXEL_M, 0, -PIXEL_M))],
        CONTEXT=False,
        COUNT=600,
        OUTPUT="s.tif",
        OUTPUT_MODEL="m.json",
        **{"NEARNESS": False, "MODEL": desk.LOGISTIC} | parameters,
    )
    assert result["APPLICABLE_SHARE"] > 0.8
    return json.loads(Path("m.json").read_text())["model"]


def trilaterate(distances):
    """The places with these distances from the three masts."""
    masts = MASTS - MASTS[0]
    right = (masts[1:] ** 2).sum(axis=1) + distances[:, :1] ** 2 - distances[:, 1:] ** 2
    return np.linalg.solve(2 * masts[1:], right.T).T + MASTS[0]


def places_of_references(model):
    """Recover the places of the rows that the area of applicability keeps."""
    scales = model["scorer"]["encoder"]["features"][:3]
    weights = np.sqrt(stored_array(model["applicability"]["importances"])[:3])
    rows = stored_array(model["applicability"]["references"])[:, :3] / weights
    return trilaterate(rows * [scale["spread"] for scale in scales] + [scale["median"] for scale in scales])


def values_of_ranks(ranks, scale):
    return np.interp(ranks, stored_array(scale["ranks"]), stored_array(scale["values"]))


def pixels_with(values):
    """The middles of the pixels that hold these values, as nearly as 32 bits can tell."""
    matches = np.abs(SECRET.ravel() - np.unique(values)[:, None]) < 2e-7
    rows, columns = np.divmod(np.nonzero(matches)[1], SIDE)
    return np.column_stack([X0 + (columns + 0.5) * PIXEL_M, Y0 + (SIDE - rows - 0.5) * PIXEL_M])


def hazards_placed(points, within_m=0):
    """Count the hazards that some points give away."""
    return int(shapely.dwithin(HAZARDS, shapely.MultiPoint(points), within_m).sum()) if len(points) else 0


def test_the_attack_works_on_a_model_that_uses_nearness():
    model = train_stored_model(NEARNESS=True)
    assert hazards_placed(places_of_references(model)) > 50
    assert hazards_placed(pixels_with(stored_array(model["scorer"]["encoder"]["features"][3]["values"]))) > 3


@pytest.mark.parametrize("strategy", [desk.EVEN, desk.HYBRID, desk.MIX])
def test_no_row_and_no_quantile_places_a_hazard(strategy):
    model = train_stored_model(STRATEGY=strategy)
    assert model["scorer"]["records"] is None
    places = places_of_references(model)
    # Hard negatives would show as a ring at 50 m. The zones up to there are 0.6% of the land.
    assert shapely.dwithin(shapely.union_all(HAZARDS), shapely.points(places), 51).mean() < 0.02
    assert hazards_placed(places) <= (12 if strategy == desk.MIX else 0)  # made-up rows hit 0.15% by chance
    scale = model["scorer"]["encoder"]["features"][3]
    assert hazards_placed(pixels_with([*stored_array(scale["values"]), scale["median"]])) == 0


@pytest.mark.parametrize("strategy", [desk.RANDOM, desk.HARD])
def test_no_node_of_a_graph_places_a_hazard(strategy, rough_models):
    scorer = train_stored_model(MODEL=desk.GRAPH, STRATEGY=strategy, BUFFERS="50")["scorer"]
    inputs = stored_array(scorer["uncharted"]["members"][0]["graph"]["inputs"])
    distances = [values_of_ranks(inputs[:, index], scorer["encoder"]["features"][index]) for index in range(3)]
    assert hazards_placed(trilaterate(np.column_stack(distances)), 51) <= 1


@pytest.mark.xgboost
def test_no_threshold_of_a_tree_places_a_hazard():
    scorer = train_stored_model(MODEL=desk.FOREST)["scorer"]
    booster = json.loads(zlib.decompress(base64.b64decode(scorer["uncharted"]["members"][0]["booster"]["data"])))
    thresholds = [
        threshold
        for tree in booster["learner"]["gradient_booster"]["model"]["trees"]
        for feature, threshold in zip(tree["split_indices"], tree["split_conditions"], strict=True)
        if feature == 3
    ]
    assert len(set(thresholds)) > 50
    assert hazards_placed(pixels_with(values_of_ranks(thresholds, scorer["encoder"]["features"][3]))) == 0
