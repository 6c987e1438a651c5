"""The ready-made models."""

from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm

from minerisk.processing_provider.chains import CHAINS, load_chain
from minerisk.scripts import models
from minerisk.tests.support.layers import X0, Y0, bands, contacts, even_survey, lines, remaining, rows, run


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


def test_the_desk_model_gives_the_map_of_deskassessment(country):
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
