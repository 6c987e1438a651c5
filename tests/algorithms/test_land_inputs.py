"""Records without a position, and rasters whose numbers are not what they seem."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
import shapely
from osgeo import gdal
from pytest import approx
from qgis.core import QgsRasterLayer

from minerisk.gis.vector.reader import VectorSource
from minerisk.gis.vector.shapes import ShapeSource
from minerisk.tests.support import desk
from minerisk.tests.support.desk import column, layer, output, square
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    bands,
    even_survey,
    raster,
    refused,
    remaining,
    reprojected,
    rows,
    run,
)
from minerisk.workflows.desk.study_areas import study_areas

CORNER = (X0, 100, 0, Y0 + 10_000, 0, -100)
HAZARDS = [square(500 + 1100 * (number % 4), 300 + 480 * number, 150) for number in range(20)]
QUICK = {"MODEL": desk.LOGISTIC, "NEARNESS": False, "COUNT": 100}


def grid(name, values, **options):
    """A raster of 100 × 100 pixels over the area, filled by broadcasting the values."""
    return raster(name, np.full((100, 100), values), transform=CORNER, **options)


def land():
    """The parameters of the hazards and their area."""
    return {"HAZARDS": layer(HAZARDS), "AREA": layer([square(0, 0, 10_000)])}


def features(**covariates):
    """At the middle of the pixels in row 50, columns 20 and 80."""
    places = layer([shapely.Point(X0 + east, Y0 + 4950) for east in (2050, 8050)])
    return rows(output("addfeatures", INPUT=places, **covariates))


def with_unit(path, unit):
    with gdal.Open(path, gdal.GA_Update) as file:
        file.GetRasterBand(1).SetUnitType(unit)
    return path


def with_palette(path):
    palette = gdal.ColorTable()
    palette.SetColorEntry(10, (0, 100, 0))
    palette.SetColorEntry(80, (0, 100, 200))
    with gdal.Open(path, gdal.GA_Update) as file:
        file.GetRasterBand(1).SetColorTable(palette)
    return path


def forest_and_water(name="cover"):
    return grid(name, np.where(np.arange(100) < 50, 10, 80).astype(np.uint8))


@pytest.mark.parametrize("parameter", ["HAZARDS", "CLEARED", "SURVEYED_EMPTY", "EXCLUDE", "SETTLEMENTS"])
def test_a_table_of_records_with_blank_coordinates_is_refused_naming_the_rows(parameter):
    Path("list.csv").write_text("name,latitude,longitude\na,42.46,9.01\nb,,\nc,42.47,9.02\nd,,\n")
    with refused("no position in 2 of its 4 rows: 3, 5"):
        output("priorityareas", INPUT=grid("score", 0.5), **{parameter: "list.csv"})


def test_a_table_of_hubs_or_of_labelled_rows_with_blank_coordinates_is_refused():
    Path("list.csv").write_text("label,depth,latitude,longitude\n0,1,42.46,9.01\n1,2,,\n1,3,42.47,9.02\n")
    with refused("no position in 1 of its 3 rows: 3"):
        features(HUBS=["list.csv"])
    with refused("no position in 1 of its 3 rows: 3"):
        output("distancetonearest", INPUT=layer(HAZARDS), HUBS="list.csv")
    with refused("no position in 1 .*: 3"):
        run("trainmodel", INPUT="list.csv", OUTPUT_MODEL="m.json")


def test_the_count_of_null_geometries_leads_the_log_and_the_report():
    inputs = land() | {"HAZARDS": layer([*HAZARDS, None, None], "sites"), "ELEVATION": grid("dem", np.arange(100.0))}
    logs = [Log(), Log(), Log(), Log()]
    scores = output("deskassessment", **inputs, **QUICK, OUTPUT_REPORT="r.html", OUTPUT_MODEL="m.json", log=logs[0])
    output("predictrisk", **inputs, MODEL="m.json", log=logs[1])
    output("classifyrisk", INPUT=scores, HAZARDS=inputs["HAZARDS"], log=logs[2])
    output("priorityareas", INPUT=scores, HAZARDS=inputs["HAZARDS"], log=logs[3])
    for log in logs:
        assert log.lines[0].startswith("2 of the 22 records in 'sites' have no geometry")
    assert Path("r.html").read_text(encoding="utf-8").split('class="warning">')[1].startswith("2 of the 22 records")


def test_undeclared_fill_values_are_missing():
    heights = np.full((100, 100), 200, np.int16)
    heights[50, 80] = -32768
    found = features(ELEVATION=grid("dem", heights))
    assert [[row[name] for name in ("elevation", "slope", "upland_1000m")] for row in found] == [
        approx([200, 0, 200]),
        [None] * 3,
    ]
    for fill in (-99999, -200):
        people = np.full((100, 100), 20.0)
        people[50, 80] = fill
        found = features(RASTERS=[grid(f"r{fill}", people)], RASTER_NAMES="people")
        assert [row["value__people"] for row in found] == [20, None]
        assert [row["level_1000m__people"] for row in found] == [approx(np.arcsinh(20)), None]


@pytest.mark.parametrize(("unit", "metres"), [("m", 1), ("ft", 0.3048)])
def test_an_unusual_fill_value_is_missing_but_land_below_the_sea_is_not(unit, metres):
    heights = np.full((100, 100), 200.0)
    heights[50, 80] = -500
    found = features(ELEVATION=with_unit(grid("void", heights), unit), RASTERS=[grid("rain", heights)])
    assert [row["elevation"] for row in found] == [approx(200 * metres), None]
    assert [row["value__rain"] for row in found] == [200, None]
    rift = features(ELEVATION=grid("rift", 10.0 * np.abs(np.arange(100) - 80) - 430))
    assert rift[1]["elevation"] == -430


def test_a_raster_that_looks_like_people_or_classes_gets_advice_that_works():
    people = np.full((100, 100), np.nan)
    people[45:55, 15:25] = 8.5
    rain = np.where(np.arange(100) < 50, np.arange(100) / 3 + 1, np.nan)
    rasters = [grid("a", people), forest_and_water("b"), grid("c", rain)]
    unnamed = Log()
    features(RASTERS=rasters, log=unnamed)
    assert "'a' has values only in scattered patches" in unnamed
    assert "'b' holds only a few whole numbers" in unnamed
    assert "Layer 'c'" not in unnamed
    named = Log()
    found = features(RASTERS=rasters, RASTER_NAMES="population, class, rain", log=named)
    assert [found[1]["value__population"], found[1]["value__class"]] == [0, "class 80"]
    assert "RASTER_NAMES" not in named
    assert features(RASTERS=[with_unit(rasters[0], "persons/km2")])[1]["value__a"] == 0


def test_a_place_on_a_line_of_hazard_is_a_recorded_hazard_in_any_crs():
    line = shapely.LineString([(X0 + 1000, Y0 + 1000), (X0 + 1700, Y0 + 1300)])
    on_line = shapely.line_interpolate_point(line, np.linspace(0, 1, 7), normalized=True)
    places = layer([*on_line, shapely.Point(X0 + 1000, Y0 + 1002)])
    heights = grid("dem", np.arange(100.0))
    run("deskassessment", **land(), **QUICK, ELEVATION=heights, OUTPUT="s.tif", OUTPUT_MODEL="m.json")
    table = output("addfeatures", INPUT=places, ELEVATION=heights)
    for hazards in (layer([line]), reprojected(layer([line]), "EPSG:4326")):
        classes = column(output("scorepoints", INPUT=table, MODEL="m.json", HAZARDS=hazards), "class")
        assert [code == desk.RECORDED for code in classes] == [True] * 7 + [False]


def test_study_areas_of_one_name_stay_apart_unless_they_are_too_many():
    def areas_km2(names):
        districts = layer([square(1000 * number, 0, 1000) for number in range(len(names))], name=names)
        found = study_areas(ShapeSource(VectorSource(districts)), "name")
        return {name: shapely.area(area.shapes.geometries).sum() / 1e6 for name, area in found.items()}

    assert areas_km2(["Centar", "Centar", "Ilidža"]) == {"Centar #1": 1, "Centar #2": 1, "Ilidža": 1}
    assert areas_km2(["West"] * 20 + ["East"] * 10) == {"West": 20, "East": 10}


def test_a_population_covariate_of_settled_land_only_is_read_as_with_zeros():
    people = np.zeros((100, 100))
    people[45:55, 15:25] = 8
    expected = features(RASTERS=[grid("zeros", people)], RASTER_NAMES="people")
    settled = grid("settled", people, nodata=0)
    assert features(RASTERS=[settled], RASTER_NAMES="people") == expected
    assert [row["value__rain"] for row in features(RASTERS=[settled], RASTER_NAMES="rain")] == [8, None]


def test_nodata_stays_missing_in_a_population_that_has_zeros():
    people = np.select([np.arange(100) < 25, np.arange(100) < 50], [8, 0], np.nan)
    assert [row["value__people"] for row in features(RASTERS=[grid("people", people)])] == [8, None]


@pytest.mark.parametrize(("unit", "metres"), [("ft", 0.3048), ("US survey foot", 1200 / 3937), ("cm", 0.01), ("m", 1)])
def test_heights_are_converted_to_metres(unit, metres):
    found = features(ELEVATION=with_unit(grid("dem", 10.0 * np.arange(100)), unit))
    assert [row["elevation"] for row in found] == approx([200 * metres, 800 * metres])
    assert [row["slope"] for row in found] == approx([10 * metres] * 2, rel=1e-3)
    assert found == [approx(row, abs=1e-3) for row in features(ELEVATION=grid("m", 10.0 * metres * np.arange(100)))]


def test_a_vertical_crs_in_feet_is_heeded_and_impossible_heights_are_refused():
    found = features(ELEVATION=grid("dem", 100.0, crs="EPSG:32632+8228"))
    assert found[0]["elevation"] == approx(30.48)
    with refused("higher than any land. If its heights are in feet"):
        features(ELEVATION=grid("alps", 14_000.0))


def test_codes_of_classes_are_categories():
    expected = [{"value__soil": "class 10"}, {"value__soil": "class 80"}]
    assert features(RASTERS=[with_palette(forest_and_water())], RASTER_NAMES="soil") == expected
    assert features(RASTERS=[forest_and_water("land_cover")], RASTER_NAMES="soil") == expected
    assert features(RASTERS=[forest_and_water("plain")])[0]["value__plain"] == 10
    with refused("codes of classes"):
        features(ELEVATION=with_palette(forest_and_water("dem")))


def test_the_chain_keeps_classes_as_categories_through_a_spreadsheet():
    covariates = {"RASTERS": [with_palette(forest_and_water())]}
    whole = output("deskassessment", **land(), **covariates, **QUICK)
    table = output("addfeatures", INPUT=output("samplehazards", **land(), COUNT=100), **covariates, OUTPUT="t.csv")
    run("trainmodel", INPUT=table, MODEL=desk.LOGISTIC, NEARNESS=False, OUTPUT_MODEL="m.json")
    chained = output("predictrisk", MODEL="m.json", AREA=land()["AREA"], **covariates)
    assert bands(chained)[0] == approx(bands(whole)[0], abs=1e-4)
    assert bands(whole)[0, 0, 0] > 0.5 > 0.1 > bands(whole)[0, 0, -1]


def test_a_model_of_release_1_reads_its_rasters_as_it_learnt_them():
    """That release took no notice of units and palettes, so it learnt what files without them give."""
    covariates = {"RASTERS": [forest_and_water()], "ELEVATION": grid("dem", 10.0 * np.arange(100))}
    before = bands(output("deskassessment", **land(), **covariates, **QUICK, OUTPUT_MODEL="m.json"))
    document = json.loads(Path("m.json").read_text())
    del document["model"]["made_with"]["feature recipes"]
    document["sha256"] = hashlib.sha256(json.dumps(document["model"], sort_keys=True).encode()).hexdigest()
    Path("old.json").write_text(json.dumps(document))
    labelled = {
        "RASTERS": [with_palette(forest_and_water("coloured"))],
        "RASTER_NAMES": "cover",
        "ELEVATION": with_unit(grid("feet", 10.0 * np.arange(100)), "ft"),
    }
    log = Log()
    assert bands(output("predictrisk", MODEL="old.json", AREA=land()["AREA"], **labelled, log=log)) == approx(before)
    assert "learnt 'feet' as plain numbers" in log
    coast = {"RASTERS": covariates["RASTERS"], "ELEVATION": grid("coast", np.where(np.arange(100) < 90, 100.0, -500))}
    output("predictrisk", MODEL="old.json", AREA=land()["AREA"], **coast, log=log)
    assert "learnt 'coast' as plain numbers" in log
    with refused("learnt '.*__cover' from amounts"):
        output("predictrisk", MODEL="m.json", AREA=land()["AREA"], **labelled)


def test_a_raster_that_holds_something_else_is_refused(assessed):
    mines = remaining(**even_survey((20, 20)))["OUTPUT"]
    gdal.Translate("p_dc.tif", mines, bandList=[2])
    gdal.Translate("alone.tif", assessed["OUTPUT"], bandList=[1])
    gdal.Translate("drawn.tif", assessed["OUTPUT"], bandList=[3])
    causes = {
        assessed["OUTPUT_CLASSES"]: "holds risk classes",
        mines: "holds the chance that mines remain",
        "p_dc.tif": "p_DC",
        "drawn.tif": "as they are drawn",
        "alone.tif": "lost the band that says where the model applies",
        grid("old_classes", np.arange(100, dtype=np.uint8) % 8 + 1): "holds classes, not scores",
        grid("percent", np.arange(100.0)): "looks like percent",
    }
    for algorithm in ("classifyrisk", "priorityareas"):
        for source, cause in causes.items():
            with refused(cause):
                output(algorithm, INPUT=source)
    for covariates in ({"RASTERS": [assessed["OUTPUT"]]}, {"ELEVATION": assessed["OUTPUT"]}):
        with refused("holds scores of land"):
            features(**covariates)
    with refused("holds scores of land"):
        output("priorityareas", INPUT=assessed["OUTPUT"], POPULATION=assessed["OUTPUT"])


def test_the_band_of_applicability_is_found_wherever_it_is(assessed):
    gdal.Translate("shuffled.tif", assessed["OUTPUT"], bandList=[1, 3, 1, 2])
    expected = output("classifyrisk", INPUT=assessed["OUTPUT"], OUTPUT_TABLE="t.gpkg")
    assert np.array_equal(bands(output("classifyrisk", INPUT="shuffled.tif")), bands(expected))
    assert column("t.gpkg", "cells")[desk.NOT_ASSESSED - 1] > 0


@pytest.mark.parametrize("fill", [-32768, -9999])
def test_a_void_that_was_blended_into_the_heights_is_missing(fill):
    heights = np.full((100, 100), 200.0)
    heights[49:52, 21:24] = fill
    gdal.Warp("blended.tif", grid("heights", heights), xRes=90, yRes=90, resampleAlg="bilinear").Close()
    beside_void, far = features(ELEVATION="blended.tif")
    assert beside_void["slope"] in (None, 0)
    assert beside_void["upland_1000m"] in (None, approx(200))
    assert far["upland_16000m"] == approx(200)


def test_a_model_reads_a_clip_of_its_population_raster_as_it_did_the_whole():
    people = np.random.default_rng(0).uniform(1, 50, (100, 100))
    people[:, 50:] = np.nan
    people[45:55, 15:25] = np.nan
    common = {"RASTER_NAMES": "population"}
    whole = grid("whole", people)
    run(
        "deskassessment",
        **land(),
        **QUICK,
        **common,
        CONTEXT=False,
        RASTERS=[whole],
        OUTPUT_MODEL="m.json",
        OUTPUT="s.tif",
        OUTPUT_CLASSES="c.tif",
    )
    gdal.Translate("clip.tif", whole, srcWin=(0, 0, 50, 100)).Close()
    unsettled = layer([square(1600, 4600, 800)])
    from_whole, from_clip = (
        bands(output("predictrisk", AREA=unsettled, CELL_SIZE=100, MODEL="m.json", RASTERS=[path], **common))
        for path in (whole, "clip.tif")
    )
    assert from_clip == approx(from_whole, nan_ok=True)


@pytest.mark.parametrize(("lowest_m", "outside_m"), [(200, None), (1, 0)], ids=["inland", "coast"])
def test_zeros_are_missing_heights_unless_low_land_shows_a_coast(lowest_m, outside_m):
    heights = lowest_m + np.indices((100, 100))[0].astype(float)
    heights[:, 50:] = 0
    assert [place["elevation"] for place in features(ELEVATION=grid("heights", heights))] == [lowest_m + 50, outside_m]


@pytest.mark.parametrize("folder", ["/home/someone/", "C:\\Users\\someone\\"])
def test_layers_that_are_named_by_their_paths_show_no_folder(folder):
    inputs = land() | {"HUBS": [layer([shapely.Point(X0, Y0)])]}
    inputs["HAZARDS"].setName(f"{folder}hazards.gpkg")
    inputs["HUBS"][0].setName(f"{folder}towns.gpkg")
    heights = QgsRasterLayer(grid("heights", np.indices((100, 100))[0]), f"{folder}heights.tif")
    outputs = {"OUTPUT": "s.tif", "OUTPUT_CLASSES": "c.tif", "OUTPUT_MODEL": "m.json", "OUTPUT_REPORT": "r.html"}
    run("deskassessment", **inputs, **QUICK, RASTERS=[heights], **outputs)
    for file in ("m.json", "r.html"):
        text = Path(file).read_text(encoding="utf-8")
        assert "towns.gpkg" in text and "someone" not in text
