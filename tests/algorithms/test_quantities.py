"""Rasters are taken only for what they hold, and what they say of themselves stays with them."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from pytest import approx

from minerisk.tests.support.layers import X0, Y0, Log, bands, contacts, lines, raster, refused, remaining, rows, run

ENDS = {"START": f"{X0 + 100},{Y0 - 500}", "END": f"{X0 + 800},{Y0 - 500}"}
SEARCH = {"PROBABILITY": 0.9, "BUDGET": 50, "OUTPUT": "effort.tif"}


def half_surveyed(**combining):
    """5 mines on each km², a p_DC of 0.9 on the western of two, and three mines found there."""
    own = raster("own", np.repeat([[0.9, 0.0]] * 100, 100, axis=1), 10)
    run("combinesurveys", PDC=[own], OUTPUT_PDC="pdc.tif", **combining)
    found = contacts(*((east, 105, {"id_result": "mine"}) for east in (205, 405, 605)))
    remaining(
        PDC="pdc.tif",
        FALSE_ALARM_DENSITY=1,
        DENSITY=5,
        EVIDENCE=found,
        OUTPUT="mines.tif",
        OUTPUT_CONTACTS="found.gpkg",
    )


def crossing(path, log=None, **parameters):
    """The fields of a route whose last 500 m are unsurveyed."""
    result = run(
        "routerisk", INPUT=path, ROUTES=lines([(500, 500), (1500, 500)]), OUTPUT="memory:", log=log, **parameters
    )
    return rows(result["OUTPUT"])[0]


def calculated(path):
    """Band 1 as a raster calculator leaves it: the values, and nothing else."""
    with gdal.Open(path) as file:
        return raster("calculated", file.GetRasterBand(1).ReadAsArray(), transform=file.GetGeoTransform())


def virtual(name, sources, **options):
    """Its path is absolute, since GDAL writes it again when QGIS closes it, after the test has left its folder."""
    path = str(Path(name).resolve())
    gdal.BuildVRT(path, sources, **options).Close()
    return path


def stacked(*bands):
    """A virtual raster of bands, each given as a file and a number."""
    for index, (path, number) in enumerate(bands):
        gdal.Translate(f"band{index}.tif", path, bandList=[number]).Close()
    return virtual("stack.vrt", [f"band{index}.tif" for index in range(len(bands))], separate=True)


def test_no_other_output_passes_for_a_map_a_survey_or_a_cost():
    half_surveyed()
    run("trackcoverage", TRACKS=lines([(0, 500), (1000, 500)]), WIDTH=100, PROBABILITY=0.9, OUTPUT="track.tif")
    run("simulatehunt", WIDTH=50, HEIGHT=50, OUTPUT_PFA="pfa.tif", OUTPUT_EVIDENCE="TEMPORARY_OUTPUT")
    run("plansearch", INPUT="mines.tif", **SEARCH, OUTPUT_ORDER="order.tif")
    run("combinehypotheses", INPUT=["own.tif"], OUTPUT="lost.tif")
    gdal.Warp("warped.tif", "track.tif", dstSRS="EPSG:4326").Close()
    surveys = ["track.tif", virtual("track.vrt", ["track.tif"]), "warped.tif"]
    others = ["pfa.tif", "effort.tif", "order.tif"]
    for algorithm, parameter, job, wrong in (
        ("routerisk", "INPUT", {"ROUTES": lines([(0, 0), (9, 9)])}, [*surveys, *others, "lost.tif"]),
        ("safestroute", "INPUT", ENDS, ["track.tif"]),
        ("plansearch", "INPUT", {"PROBABILITY": 0.9}, ["track.tif", *others]),
        ("plansearch", "INPUT", {"PROBABILITY": 0.9, "KIND": 1}, ["mines.tif"]),
        ("plansearch", "INPUT", {"PROBABILITY": 0.9, "KIND": 2}, ["lost.tif"]),
        ("plansearch", "COST", {"PROBABILITY": 0.9, "INPUT": "lost.tif"}, ["track.tif", "effort.tif"]),
        ("updatesearch", "PRIOR", {"DETECTION": "track.tif"}, ["track.tif"]),
        ("updatesearch", "DETECTION", {"PRIOR": "lost.tif"}, ["lost.tif", "pfa.tif"]),
        ("mineremaining", "PDC", {"FALSE_ALARM_DENSITY": 1}, [*others, "lost.tif"]),
        ("mineremaining", "PFA", {"PDC": "pdc.tif"}, ["pdc.tif"]),
        ("mineremaining", "PRIOR", {"PDC": "pdc.tif", "FALSE_ALARM_DENSITY": 1}, ["pdc.tif", "mines.tif"]),
        ("sonarperformance", "MOSAIC", {"TARGETS": contacts(), "OUTPUT_PDC": "o.tif"}, ["pdc.tif"]),
    ):
        for path in wrong:
            with refused("holds .*, so it cannot be used as"):
                run(algorithm, **job, **{parameter: path}, OUTPUT="TEMPORARY_OUTPUT")
    with refused("joins rasters that hold different things"):
        remaining(PDC=virtual("mixed.vrt", ["pdc.tif", "lost.tif"]), FALSE_ALARM_DENSITY=1)


@pytest.mark.parametrize(
    "layout",
    [
        [("mines.tif", 2), ("mines.tif", 1)],
        [("mines.tif", 1), ("mines.tif", 2), ("depth.tif", 1)],
        [("depth.tif", 1), ("mines.tif", 1), ("depth.tif", 1), ("mines.tif", 2)],
    ],
)
def test_a_mine_map_is_read_whatever_the_order_and_number_of_its_bands(layout):
    half_surveyed()
    raster("depth", np.full((100, 200), 30, np.float32), 10)
    path = stacked(*layout)
    assert crossing(path)["unsurv_m"] == approx(500, abs=1)
    assert run("plansearch", INPUT=path, **SEARCH)["EXPECTED_FOUND"] == approx(5 * 0.9, rel=1e-3)
    with refused("is a remaining-mine map"):
        run("combinehypotheses", INPUT=[path], OUTPUT="o.tif")


@pytest.mark.parametrize("others", [[], [("other.tif", 1)]])
def test_a_mine_map_without_its_p_dc_is_refused(others):
    half_surveyed()
    raster("other", np.full((100, 200), 0.5, np.float32), 10)
    for path in (stacked(("mines.tif", 1), *others), "band0.tif"):
        with refused("has lost the band"):
            crossing(path)
        with refused("has lost the band"):
            run("plansearch", INPUT=path, **SEARCH)


def test_the_rasters_of_the_first_release_are_read_as_they_were():
    half_surveyed()
    with gdal.Open("mines.tif", gdal.GA_Update) as file:
        file.GetRasterBand(1).SetMetadata({"MINERISK_QUANTITY": "remaining mines"})
        file.GetRasterBand(2).SetMetadata({})
    with gdal.Open("pdc.tif", gdal.GA_Update) as file:
        file.GetRasterBand(1).SetMetadata({})
    assert crossing("mines.tif")["unsurv_m"] == approx(500, abs=1)
    assert remaining(PDC="pdc.tif", FALSE_ALARM_DENSITY=1)["CLEARANCE"] == approx(0.45)
    with refused("holds a survey's chance of detection"):
        crossing("pdc.tif")


def test_values_tell_what_a_raster_calculator_has_made_anonymous():
    half_surveyed()
    mines = calculated("mines.tif")
    with refused("like a remaining-mine map or a p_FA"):
        remaining(PDC=mines, FALSE_ALARM_DENSITY=1)
    with refused("like a remaining-mine map or a p_FA"):
        run("combinesurveys", PDC=["pdc.tif", mines], OUTPUT_PDC="o.tif")
    with refused("looks like a remaining-mine map"):
        run("plansearch", INPUT=mines, **SEARCH)
    assert run("plansearch", INPUT=mines, KIND=2, **SEARCH)["EXPECTED_FOUND"] == approx(5.5 * 0.9, rel=1e-2)
    crossing(mines, log := Log())
    assert "does not tell which water was surveyed" in log
    with refused("like a p_DC"):
        crossing("own.tif")
    run("trackcoverage", TRACKS=lines([(0, 99), (2000, 99)]), WIDTH=40, PROBABILITY=0.9, GRID=mines, OUTPUT="t.tif")
    with refused("like a p_DC"):
        crossing(calculated("t.tif"))


def test_chances_for_each_pixel_cannot_be_resampled_to_another_size():
    half_surveyed()
    gdal.Warp("coarse.tif", "mines.tif", xRes=50, yRes=50).Close()
    with refused("pixels of 100 m², but has been resampled to 2,500"):
        crossing("coarse.tif")
    gdal.Warp("larger.tif", "mines.tif", xRes=12.5, yRes=12.5).Close()
    assert crossing("larger.tif", CONTACTS="found.gpkg")["risk"] == approx(crossing("mines.tif")["risk"], rel=0.01)


@pytest.mark.parametrize(
    "warp", [{"dstSRS": "EPSG:4326"}, {"dstSRS": "EPSG:32633", "xRes": 10, "yRes": 10}, {"xRes": 12, "yRes": 12}]
)
def test_a_warp_cannot_take_a_mine_out_of_a_route(warp):
    half_surveyed()
    gdal.Warp("warped.tif", "mines.tif", **warp).Close()
    over_a_mine = {"ROUTES": lines([(405, 50), (405, 160)]), "OUTPUT": "memory:"}
    with refused("can drop or blur the pixel of a mine"):
        run("routerisk", INPUT="warped.tif", **over_a_mine)
    with refused("can drop or blur the pixel of a mine"):
        run("safestroute", INPUT="warped.tif", **ENDS, OUTPUT="memory:")
    p_remain = max(row["p_remain"] for row in rows("found.gpkg"))
    assert run("routerisk", INPUT="warped.tif", CONTACTS="found.gpkg", **over_a_mine)["RISK"] >= p_remain - 1e-6


@pytest.mark.parametrize("crs", ["EPSG:32632", "EPSG:4326", "+proj=laea +lat_0=42 +lon_0=9 +datum=WGS84"])
def test_a_clipped_or_virtual_mine_map_needs_no_contacts(crs):
    gdal.Warp("pdc.tif", raster("own", np.full((100, 200), 0.9), 10), dstSRS=crs).Close()
    remaining(PDC="pdc.tif", FALSE_ALARM_DENSITY=1, DENSITY=5, OUTPUT="mines.tif")
    gdal.Translate("clip.tif", "mines.tif", srcWin=(13, 7, 160, 70)).Close()
    risks = [crossing(path)["risk"] for path in ("mines.tif", "clip.tif", virtual("all.vrt", ["mines.tif"]))]
    # 0.5 mines on each km², in a corridor of 1 km by 100 m with round ends.
    assert risks == approx([1 - np.exp(-0.5 * (0.1 + np.pi * 0.05**2))] * 3, rel=0.02)


def test_class_codes_are_no_weights():
    with gdal.Open(raster("classes", np.ones((100, 200), np.uint8), 10), gdal.GA_Update) as file:
        colours = gdal.ColorTable()
        colours.SetColorEntry(1, (0, 100, 0))
        file.GetRasterBand(1).SetColorTable(colours)
    p_dc = raster("own", np.full((100, 200), 0.9), 10)
    with refused("codes of classes"):
        remaining(PDC=p_dc, FALSE_ALARM_DENSITY=1, PRIOR="classes.tif")
    with refused("codes of classes"):
        run("sonarperformance", MOSAIC=p_dc, RASTERS=["classes.tif"], TARGETS=contacts(), OUTPUT_PDC="o.tif")


@pytest.mark.parametrize("fill", [-9999, 65535, 3.4e38])
def test_an_undeclared_fill_is_no_weight_cost_or_p_dc(fill):
    half = raster("half", np.repeat(np.float32([[0.5, fill]] * 100), 100, axis=1), 10)
    assert remaining(PDC=half, FALSE_ALARM_DENSITY=1)["UNSURVEYED_SHARE"] == approx(0.5)
    assert remaining(PDC=half, FALSE_ALARM_DENSITY=1, PRIOR=half)["CLEARANCE"] == approx(0.25)
    run("combinehypotheses", INPUT=[half], OUTPUT="h.tif")
    assert bands("h.tif")[:, :100].sum() == approx(1, rel=1e-5)
    run("plansearch", INPUT=raster("even", np.ones((100, 200)), 10), COST=half, **SEARCH)
    assert not bands("effort.tif")[:, 100:].any()


@pytest.mark.parametrize("restated", [0, 0.3, 0.2])
@pytest.mark.parametrize("through_a_map", [False, True])
def test_the_buried_share_applies_once_to_all_that_is_combined_with_it(restated, through_a_map):
    half_surveyed(BURIED=0.3)
    earlier = stacked(("mines.tif", 2)) if through_a_map else "pdc.tif"
    later = raster("later", np.full((100, 200), 0.8), 10)
    run("combinesurveys", PDC=[earlier, later], DEPENDENCE=0, BURIED=restated, OUTPUT_PDC="both.tif")
    assert bands("both.tif")[0, [0, -1]] == approx([0.7 * (1 - 0.1 * 0.2), 0.7 * 0.8])
    run("combinesurveys", PDC=[raster("perfect", np.ones((100, 200)), 10), "both.tif"], OUTPUT_PDC="all.tif")
    assert bands("all.tif") == approx(0.7)


@pytest.mark.parametrize("swath", [{}, {"WIDTH": 50}])
def test_a_plan_promises_only_mines_that_a_sonar_can_find(swath):
    """The same sonar adds nothing in the west. In the east it finds 0.9 of the 0.7 that are not buried."""
    half_surveyed(BURIED=0.3)
    plan = run("plansearch", INPUT="mines.tif", **SEARCH, **swath, log=(log := Log()))
    assert plan["EXPECTED_FOUND"] == approx(5 * 0.7 * 0.9, rel=0.01)
    assert "that no sonar can find" in log
    endless = run("plansearch", INPUT="mines.tif", **SEARCH | {"BUDGET": 1000}, DEPENDENCE=0)
    assert endless["IDEAL_SUCCESS"] == approx((0.07 + 0.7) / (0.37 + 1), rel=1e-3)


def test_a_sortie_keeps_the_buried_share():
    half_surveyed(BURIED=0.3)
    job = {"PDC": "pdc.tif", "TRACKS": lines([(1000, 500), (2000, 500)]), "FALSE_ALARM_DENSITY": 1}
    outputs = {"combined_p_dc": "next.tif", "remaining_mines": "m.tif", "planned_tracks": "t.gpkg"}
    run("sortiemodel", **job, WIDTH=100, PROBABILITY=1, **outputs)
    assert bands("next.tif")[50, [50, 150]] == approx([0.7 * 0.9, 0.7])


def test_a_coarse_cell_that_is_partly_covered_does_not_pass_for_surveyed():
    """On 1 km² of 100 m cells, a swath of 40 m runs through each row."""
    tracks = lines(*([(0, south), (1000, south)] for south in range(30, 1000, 100)))
    grid = raster("grid", np.zeros((10, 10)), 100)
    swept = run("trackcoverage", TRACKS=tracks, WIDTH=40, PROBABILITY=0.9, GRID=grid, OUTPUT="track.tif")
    assert swept["SURVEYED_AREA"] == approx(0.4, rel=0.03)
    north = raster("north", np.full((2, 10), 0.8), 100)
    run("combinesurveys", PDC=["track.tif", north], OUTPUT_PDC="pdc.tif")
    hunt = remaining(PDC="pdc.tif", FALSE_ALARM_DENSITY=0, DENSITY=5, OUTPUT_UNSURVEYED="memory:")
    assert hunt["UNSURVEYED_SHARE"] == approx(0.8 * 0.6, rel=0.03)
    assert hunt["CLEARANCE"] == approx(0.2 * 0.8 + 0.8 * 0.4 * 0.9, rel=0.03)
    assert sum(feature.geometry().area() for feature in hunt["OUTPUT_UNSURVEYED"].getFeatures()) == approx(0.8e6)
    routes = lines([(100, 100), (900, 100)], [(100, 580), (900, 580)])
    scored = run("routerisk", INPUT=hunt["OUTPUT"], ROUTES=routes, OUTPUT="memory:")["OUTPUT"]
    assert [row["unsurv_m"] for row in rows(scored)] == approx([0, 800])
    with refused("has not been surveyed"):
        run("safestroute", INPUT=hunt["OUTPUT"], **ENDS, OUTPUT="memory:")


def test_the_top_of_a_scale_of_bytes_is_no_fill_value():
    """The eastern half has 255 of every 355 of the weight."""
    painted = raster("painted", np.repeat(np.uint8([[100, 255]] * 100), 100, axis=1), 10)
    east = raster("east", np.repeat([[0.0, 0.8]] * 100, 100, axis=1), 10)
    found = 0.8 * 255 / 355
    assert run("updatesearch", PRIOR=painted, DETECTION=east, OUTPUT="u.tif")["SUCCESS"] == approx(found)
    assert remaining(PDC=east, FALSE_ALARM_DENSITY=1, PRIOR=painted)["CLEARANCE"] == approx(found, rel=1e-5)
    run("combinehypotheses", INPUT=[painted], OUTPUT="h.tif")
    assert bands("h.tif")[:, 100:].sum() == approx(255 / 355, rel=1e-5)
    run("plansearch", INPUT=painted, **SEARCH | {"BUDGET": 1})
    assert not bands("effort.tif")[:, :100].any()
    packed = raster("packed", np.uint8([[51, 255]]), scale=(1 / 255, 0))
    assert remaining(PDC=packed, FALSE_ALARM_DENSITY=1)["CLEARANCE"] == approx(0.6)


@pytest.mark.parametrize(("background", "zone"), [(1e-9, 0.9), (0, 1)])
def test_a_risk_map_may_be_painted_by_hand(background, zone):
    painted = np.full((100, 200), float(background))
    painted[:30] = zone
    assert crossing(raster("painted", painted, 10))["risk"] == approx(0, abs=1e-5)


def test_a_prior_on_any_scale_may_have_single_peaks():
    prior = np.full((100, 100), 0.001)
    prior[20, 20] = 1
    searched = np.zeros((100, 100))
    searched[:50] = 1
    result = run("updatesearch", PRIOR=raster("prior", prior), DETECTION=raster("searched", searched), OUTPUT="u.tif")
    assert result["SUCCESS"] == approx(5.999 / 10.999, rel=1e-5)


def test_surveys_with_different_buried_shares_cannot_be_a_mosaic():
    half_surveyed(BURIED=0.3)
    run("combinesurveys", PDC=["own.tif"], OUTPUT_PDC="plain.tif")
    for order in (["pdc.tif", "plain.tif"], ["plain.tif", "pdc.tif"]):
        with refused("Combine surveys"):
            remaining(PDC=virtual(f"{order[0]}.vrt", order), FALSE_ALARM_DENSITY=1)
