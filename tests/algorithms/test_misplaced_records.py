"""Records that are not where they should be never leave their true sites to be drawn as low in silence."""

from pathlib import Path

import numpy as np
import pytest
import shapely
from numpy.testing import assert_array_equal

from minerisk.tests.support.desk import LOGISTIC, RECORDED, at, column, covariates, layer, output, shapes_of
from minerisk.tests.support.layers import Log, bands, raster, refused, reprojected


def write_sites(longitudes, latitudes, headings="longitude,latitude"):
    lines = [headings, *(f"{x},{y}" for x, y in zip(longitudes, latitudes, strict=True))]
    Path("sites.csv").write_text("\n".join(lines) + "\n")
    return "sites.csv"


def district(west=37.5, north=48.7):
    """Low scores on a square of 0.2°."""
    return raster("score", np.full((20, 20), 0.05), crs="EPSG:4326", transform=(west, 0.01, 0, north, 0, -0.01))


@pytest.fixture(scope="module")
def sites(country):
    """The longitudes and the latitudes of the made-up country's hazards."""
    hazards = shapes_of(reprojected(country[0]["HAZARDS"], "EPSG:4326"))
    return shapely.get_coordinates(shapely.centroid(hazards)).T


@pytest.fixture
def jobs(country, assessed, sites):
    """The other parameters of each algorithm that takes records."""
    layers = country[0]
    model = {"MODEL": assessed["OUTPUT_MODEL"]}
    places = layer(shapely.points(sites.T[:5]), crs="EPSG:4326")
    return {
        "classifyrisk": lambda: {"INPUT": assessed["OUTPUT"]},
        "priorityareas": lambda: {"INPUT": assessed["OUTPUT"]},
        "predictrisk": lambda: model | covariates(layers) | {"AREA": layers["MAP_AREA"]},
        "scorepoints": lambda: model | {"INPUT": output("addfeatures", INPUT=places, **covariates(layers))},
        "samplehazards": lambda: {"AREA": layers["AREA"]},
        "comparemodels": lambda: covariates(layers) | {"AREA": layers["AREA"]},
        "deskassessment": lambda: covariates(layers) | {"AREA": layers["AREA"], "MODEL": LOGISTIC},
    }


RECORDS_OPTIONAL = ["classifyrisk", "priorityareas", "predictrisk", "scorepoints"]


@pytest.mark.parametrize("algorithm", [*RECORDS_OPTIONAL, "samplehazards", "comparemodels", "deskassessment"])
@pytest.mark.parametrize("count", [100, 229])
def test_records_that_would_lie_in_the_area_once_swapped_are_refused(jobs, sites, algorithm, count):
    x, y = np.hstack([sites[::-1, :count], sites[:, count:]])
    with refused(f"{count} of the 229 records in 'sites' .* swapped.* begin: 2, 3, 4"):
        output(algorithm, HAZARDS=write_sites(x, y), **jobs[algorithm]())


@pytest.mark.parametrize("algorithm", RECORDS_OPTIONAL)
def test_records_that_are_all_far_off_are_refused(jobs, sites, algorithm):
    with refused("No record of 'sites' lies in the area.* run without HAZARDS"):
        output(algorithm, HAZARDS=write_sites(sites[0], sites[1] + 10), **jobs[algorithm]())


@pytest.mark.parametrize("algorithm", RECORDS_OPTIONAL)
def test_an_empty_table_leads_the_log(jobs, algorithm):
    log = Log()
    output(algorithm, HAZARDS=write_sites([], []), log=log, **jobs[algorithm]())
    assert log.lines[0].startswith("'sites' holds no record")


def test_records_that_miss_the_models_land_do_not_erase_its_own(jobs, assessed, sites):
    job = jobs["predictrisk"]()
    assert_array_equal(bands(output("predictrisk", HAZARDS=write_sites([], []), **job)), bands(assessed["OUTPUT"]))
    elsewhere = write_sites([sites[0].mean()], [sites[1].max() + 1])
    assert min(column(output("scorepoints", HAZARDS=elsewhere, **jobs["scorepoints"]()), "score")) > 0.9


def test_the_wrong_zone_is_refused_and_the_right_one_is_drawn():
    sites = write_sites([402_000, 398_000], [5_383_000, 5_385_500], "easting,northing")
    with refused("most would with .* the next UTM zone"):
        output("classifyrisk", INPUT=district(), HAZARDS=sites, CRS="EPSG:32636")
    assert (bands(output("classifyrisk", INPUT=district(), HAZARDS=sites, CRS="EPSG:32637")) == RECORDED).sum() == 2


@pytest.mark.parametrize("parameter", ["HAZARDS", "CLEARED"])
def test_a_sign_that_is_lost_throughout_is_refused(parameter):
    with refused("most would with .* another sign"):
        output("classifyrisk", INPUT=district(-75.2, 6.2), **{parameter: write_sites([75.1, 75.15], [6.1, 6.15])})


@pytest.mark.parametrize(
    ("longitudes", "latitudes", "distance"),
    [([37.6], [49.2], 56), ([37.6, 37.6, 37.6], [51.2, 53, 55], 278)],  # a degree of latitude is 111.2 km
)
def test_a_district_without_records_runs_with_a_leading_warning(longitudes, latitudes, distance):
    log = Log()
    output("classifyrisk", INPUT=district(), HAZARDS=write_sites(longitudes, latitudes), log=log)
    assert log.lines[0].startswith(f"No record of 'sites' lies in the area: the nearest is about {distance} km")


def test_a_country_that_holds_the_mirror_image_of_a_district_is_not_doubted():
    longitudes = np.linspace(13.105, 11.105, 9)
    log = Log()
    records = {"HAZARDS": write_sites(longitudes, longitudes[::-1]), "CLEARED": layer(["POINT (8 8)"], crs="EPSG:4326")}
    classes = output("classifyrisk", INPUT=district(13, 11.2), log=log, **records)
    assert at(classes, [(13.105, 11.105)]) == [RECORDED]
    assert "No record" not in log
