"""The ready-made models."""

from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm

from minerisk.processing_provider.chains import CHAINS, load_chain
from minerisk.scripts import models
from minerisk.tests.support.layers import X0, Y0, bands, contacts, even_survey, lines, raster, remaining, rows, run


@pytest.mark.parametrize("name", CHAINS)
def test_a_model_is_in_the_toolbox_is_valid_and_matches_its_recipe(name):
    listed = QgsApplication.processingRegistry().createAlgorithmById(f"minerisk:{name}")
    assert (listed.id(), listed.canExecute()[0]) == (f"minerisk:{name}", True)
    assert load_chain(QgsProcessingModelAlgorithm(), name).validate() == (True, [])
    shipped, fresh = (
        {item.name(): (item.description(), item.help(), item.defaultValue()) for item in model.parameterDefinitions()}
        for model in (listed, models.build(name))
    )
    assert shipped == fresh, "run `make models`"


def test_the_hunt_model_merges_two_sorties_and_maps_them():
    sorties = [
        contacts((101, 101, {"name": "A"}), name="first"),
        contacts((104, 101, {"id_result": "mine"}), name="second"),
    ]
    files = {"evidence": "e.gpkg", "remaining_mines": "map.tif", "report": "r.html"}
    run("huntmodel", INPUT=sorties, MERGE_RADIUS=10, **even_survey(), **files)
    assert [(row["name"], row["id_result"]) for row in rows("e.gpkg")] == [("A", "mine")]
    expected = remaining(**even_survey(), EVIDENCE=contacts((104, 101, {"id_result": "mine"})))
    assert np.array_equal(bands("map.tif"), bands(expected["OUTPUT"]))
    assert "Contacts by risk" in Path("r.html").read_text(encoding="utf-8")


def test_the_desk_model_gives_the_map_of_deskassessment(country, rough_models):
    layers = {name: value for name, value in country[0].items() if name != "MAP_AREA"} | {"MODEL": 1}
    run("deskmodel", **layers, score="score.tif", risk_classes="classes.tif", model_file="model.json")
    run("deskassessment", **layers, OUTPUT="whole.tif", OUTPUT_CLASSES="whole_classes.tif")
    assert np.array_equal(bands("score.tif"), bands("whole.tif"), equal_nan=True)
    assert np.array_equal(bands("classes.tif"), bands("whole_classes.tif"))


def test_the_route_model_goes_from_tracks_round_a_mine():
    tracks = lines(*([(0, south), (1000, south)] for south in range(50, 400, 100)))
    ends = {"START": f"{X0 + 100},{Y0 - 200}", "END": f"{X0 + 900},{Y0 - 200}"}
    sonar = {"WIDTH": 110, "PROBABILITY": 0.9, "FALSE_ALARM_DENSITY": 5}
    files = {
        "p_dc": "p.tif",
        "remaining_mines": "map.tif",
        "safest_route": "route.gpkg",
        "contacts_that_matter": "c.gpkg",
    }
    run("routemodel", TRACKS=tracks, EVIDENCE=contacts((500, 200, {"id_result": "mine"})), **sonar, **ends, **files)
    [route], [mine] = rows("route.gpkg"), rows("c.gpkg")
    assert (route["mines"], route["unsurv_m"]) == (0, 0)
    assert mine["distance_m"] > 80
    assert mine["direct"] > 0.9


def test_the_sortie_model_advances_until_nothing_is_left_to_gain():
    p_dc = np.zeros((100, 200))
    p_dc[:, :50] = 0.9
    job = {
        "WIDTH": 50,
        "PROBABILITY": 0.9,
        "FALSE_ALARM_DENSITY": 1,
        "EVIDENCE": contacts((50, 50, {"id_result": "mine"})),
        "BUDGET": 2,
    }
    known, tracks, searched = raster("pdc", p_dc, 10), lines([(0, 25), (500, 25)]), []
    for turn in range(3):
        files = {"combined_p_dc": f"p{turn}.tif", "planned_tracks": f"t{turn}.gpx", "remaining_mines": f"m{turn}.tif"}
        run("sortiemodel", PDC=known, TRACKS=tracks, **job, **files)
        known, tracks = files["combined_p_dc"], files["planned_tracks"]
        searched.append((bands(known) > 0.89).mean())
    # Two hours at 4 knots and 50 m are 0.74 of the 2 km², less the turns.
    assert np.diff(searched) == pytest.approx(0.31, abs=0.05)


def test_the_search_model_takes_away_the_probability_that_its_plan_promises():
    prior = np.outer(np.hanning(60), np.hanning(80))
    run(
        "searchmodel",
        INPUT=raster("prior", prior, 25),
        PROBABILITY=0.6,
        BUDGET=9,
        search_boxes="b.gpkg",
        planned_tracks="t.gpkg",
        updated_probability_map="u.tif",
    )
    # An unsearched pixel gains by 1 / (1 − success).
    gained = bands("u.tif")[1, 1] / (prior[1, 1] / prior.sum())
    assert 1 - 1 / gained == pytest.approx(rows("b.gpkg")[-1]["total_gain"], rel=1e-3)
