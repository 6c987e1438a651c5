"""p_DC from tracks, from mosaics, and from several surveys."""

from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from scipy.stats import norm

from minerisk.core.survey.passes import PassCombiner
from minerisk.tests.support import sonar
from minerisk.tests.support.layers import (
    X0,
    Y0,
    Log,
    bands,
    contacts,
    line,
    lines,
    raster,
    refused,
    reprojected,
    run,
    vector,
)

SWATH = {"WIDTH": 100, "PROBABILITY": 0.8}


def p_dc_from_tracks(tracks, **parameters):
    """p_DC on 1 m pixels, indexed by metres south and east of the corner."""
    grid = raster("grid", np.zeros((400, 600), np.uint8), pixel=1)
    return bands(run("trackcoverage", TRACKS=tracks, GRID=grid, OUTPUT="p.tif", **parameters)["OUTPUT"])


@pytest.mark.parametrize(("dependence", "overlap"), [(1, 0.8), (0, 0.96), (0.5, 0.88)])
def test_parallel_tracks(dependence, overlap):
    p_dc = p_dc_from_tracks(
        lines([(100, 100), (500, 100)], [(500, 170), (100, 170)]), **SWATH, NADIR_GAP=10, DEPENDENCE=dependence
    )
    across = np.repeat([0, 0.8, 0, 0.8, overlap, 0.8, 0, 0.8, 0], [50, 45, 10, 15, 30, 15, 10, 45, 180])
    assert p_dc == approx(np.outer(across, np.repeat([0, 1, 0], [100, 400, 100])))


def test_the_gap_in_a_two_part_track_is_not_searched():
    track = vector(
        "MultiLineString", [(f"MULTILINESTRING({line((0, 100), (200, 100))},{line((300, 100), (600, 100))})", {})]
    )
    assert p_dc_from_tracks(track, **SWATH)[120] == approx(np.repeat([0.8, 0, 0.8], [200, 100, 300]))


def test_a_corner_leaves_its_outside_unsearched_and_its_inside_seen_twice():
    p_dc = p_dc_from_tracks(lines([(100, 100), (400, 100), (400, 350)]), **SWATH, DEPENDENCE=0)
    assert (p_dc[75, 425], p_dc[125, 375], p_dc[75, 375]) == approx((0, 0.96, 0.8))
    assert np.count_nonzero(p_dc) == 300 * 100 + 250 * 100 - 50 * 50


def test_a_wide_turn_is_one_pass_and_a_tight_one_covers_nothing():
    def arc(radius):
        return [
            (300 + radius * np.cos(angle), 20 + radius * np.sin(angle)) for angle in np.radians(np.arange(20, 161, 2))
        ]

    p_dc = p_dc_from_tracks(lines(arc(200)), **SWATH, DEPENDENCE=0)
    assert p_dc.max() == approx(0.8)
    assert np.count_nonzero(p_dc) == approx(np.radians(140) * 200 * 100, rel=0.01)
    log = Log()
    turn = [(500 + 20 * np.sin(angle), 120 - 20 * np.cos(angle)) for angle in np.radians(np.arange(0, 181, 5))]
    assert not p_dc_from_tracks(lines([(100, 100), *turn, (100, 140)]), **SWATH, log=log)[:, 512:].any()
    assert "in tight turns" in log


def test_a_jittery_track_keeps_its_nadir_gap():
    track = np.column_stack([np.arange(50, 550.0), np.full(500, 200.0)]) + np.random.default_rng(0).uniform(
        -0.45, 0.45, (500, 2)
    )
    p_dc = p_dc_from_tracks(lines(track), **SWATH, NADIR_GAP=20, DEPENDENCE=0)
    assert not p_dc[192:208].any()
    assert p_dc[160, 60:540] == approx(0.8)


def test_navigation_error_blurs_by_the_normal_distribution():
    p_dc = p_dc_from_tracks(lines([(100, 200), (500, 200)]), **SWATH, NAVIGATION_ERROR=8)
    south = np.arange(400) + 0.5 - 200
    assert p_dc[:, 300] == approx(0.8 * (norm.cdf((50 - south) / 8) - norm.cdf((-50 - south) / 8)), abs=0.009)
    assert (p_dc[200, 99], p_dc[200, 107]) == approx((0, 0.8 * norm.cdf(7.5 / 8)), abs=1e-3)


@pytest.mark.parametrize(
    "text",
    [
        "range,probability\n10,0.2\n30,1\n60,0.4\n",
        "Sonar 2\n\nRange (m);P (%)\n60;40\n30;100,0\n10;20\n",
        "p_DC\tdistance\n20%\t10\n100%\t30\n40%\t60\n",
    ],
)
def test_a_curve_from_a_table(text):
    Path("curve.csv").write_text(text)
    p_dc = p_dc_from_tracks(lines([(100, 200.5), (500, 200.5)]), CURVE="curve.csv")
    assert p_dc[[205, 220, 230, 245, 155, 261], 300] == approx([0, 0.6, 1, 0.7, 0.7, 0])


@pytest.mark.parametrize(("rows", "width"), [("", 90), ("50,0\n300,0\n", 90), ("60,0\n70,0\n300,0\n", 100)])
def test_zeros_at_the_end_of_a_curve_add_no_reach(rows, width):
    """With a reach of 300 m, this pass would be too short to count."""
    Path("curve.csv").write_text("range,probability\n5,0.9\n50,0.9\n" + rows)
    assert p_dc_from_tracks(lines([(100, 200), (240, 200)]), CURVE="curve.csv").sum() == approx(
        140 * width * 0.9, rel=1e-4
    )


@pytest.mark.parametrize(("crs", "cell"), [("EPSG:32632", 2), ("EPSG:4326", 2), ("EPSG:3857", 25), ("EPSG:32632", 40)])
def test_a_slanting_track_sweeps_the_same_area_in_any_crs_and_cell(crs, cell):
    track = reprojected(lines([(0, 0), (2400, 1800)]), crs)
    result = run("trackcoverage", TRACKS=track, **SWATH, NADIR_GAP=10, CELL_SIZE=cell, OUTPUT="p.tif")
    assert result["SURVEYED_AREA"] * result["MEAN_PDC"] == approx(3 * 0.09 * 0.8, rel=0.005)


def test_tracks_on_a_grid_in_degrees_and_in_small_tiles(tiles_of_four):
    grid = raster("grid", np.zeros((30, 30)), crs="EPSG:4326", transform=(8.999, 2e-4, 0, 42.454, 0, -2e-4))
    result = run("trackcoverage", TRACKS=lines([(0, 0), (240, 180)]), **SWATH, GRID=grid, OUTPUT="p.tif")
    assert result["SURVEYED_AREA"] * result["MEAN_PDC"] == approx(0.3 * 0.1 * 0.8, rel=0.01)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"WIDTH": None}, "Give either"),
        ({"NADIR_GAP": 100}, "narrower than the swath"),
        ({"CELL_SIZE": 0.01, "WIDTH": 1e5}, "limit is"),
        ({"WIDTH": 5000}, "runs straight for 1,250 m"),
    ],
)
def test_bad_sonars_are_refused(changes, message):
    with refused(message):
        run("trackcoverage", TRACKS=lines([(0, 0), (400, 0)]), OUTPUT="p.tif", **SWATH | changes)


@given(st.lists(st.floats(0, 1, width=32), min_size=1, max_size=5), st.floats(0, 1))
def test_passes_match_simulated_mines(chances, dependence):
    random = np.random.default_rng(0)
    passes = PassCombiner((1,), dependence)
    luck = random.random((40_000, len(chances)))
    shared = random.random((40_000, 1)) < dependence
    for chance in chances:
        passes.add(np.float32([chance]))
    assert passes.combined()[0] == approx((np.where(shared, luck[:, :1], luck) < chances).any(axis=1).mean(), abs=0.01)


@pytest.mark.parametrize(
    ("settings", "p_dc", "p_fa"),
    [({}, 0.8, 0.1), ({"DEPENDENCE": 0}, 0.94, 0.19), ({"DEPENDENCE": 0, "BURIED": 0.1}, 0.846, 0.19)],
)
def test_surveys_on_different_grids_combine(settings, p_dc, p_fa):
    coarse = (X0 + 8, 4, 0, Y0, 0, -4)
    p_dcs = [raster("b", np.full((2, 4), 0.7), transform=coarse), raster("a", [[np.nan] + [0.8] * 7] * 4)]
    p_fas = [raster("bf", np.full((2, 4), 1 - 0.9**4), transform=coarse), raster("af", np.full((4, 8), 0.1))]
    run("combinesurveys", PDC=p_dcs, PFA=p_fas, OUTPUT_PDC="d.tif", OUTPUT_PFA="f.tif", **settings)
    share = 1 - settings.get("BURIED", 0)
    assert bands("d.tif")[0] == approx(np.repeat([0, 0.8 * share, p_dc, 0.7 * share], [1, 3, 4, 4]))
    assert bands("f.tif")[0] == approx(np.repeat([np.nan, 0.1, p_fa, 0.1], [1, 3, 4, 4]), nan_ok=True, rel=1e-5)


def test_one_survey_cannot_count_twice_and_p_fa_needs_its_inputs():
    p_dc = raster("a", np.full((2, 2), 0.5))
    with refused("given twice"):
        run("combinesurveys", PDC=[p_dc, p_dc], OUTPUT_PDC="d.tif")
    assert "OUTPUT_PFA" not in run("combinesurveys", PDC=[p_dc], OUTPUT_PDC="d.tif", OUTPUT_PFA="TEMPORARY_OUTPUT")
    with refused("give no 'Combined p_FA'"):
        run("combinesurveys", PDC=[p_dc], OUTPUT_PDC="d.tif", OUTPUT_PFA="f.tif")


def test_a_calibration_recovers_p_dc_on_another_seabed_and_gives_none_where_the_mosaic_has_none():
    job, _ = sonar.calibration_job(1)
    learnt = run("sonarperformance", **job, OUTPUT_PDC="p.tif", OUTPUT_MODEL="m.json", OUTPUT_REPORT="r.html")
    assert learnt["BRIER"] < 0.75 * learnt["CONSTANT_BRIER"]
    assert "Calibration on held-out seabed" in Path("r.html").read_text(encoding="utf-8")

    decibels, kinds = sonar.make_seabed(2)
    decibels[:100], decibels[:, :60] = np.nan, 0  # NoData, and a fill that was never declared as such
    decibels[600:800, 600:800] = np.random.default_rng(0).normal(0, 25, (200, 200))  # rock, which had no target
    run(
        "sonarperformance",
        MOSAIC=raster("other", decibels, pixel=1),
        MODEL="m.json",
        OUTPUT_PDC="p.tif",
        OUTPUT_PFA="f.tif",
    )
    p_dc = bands("p.tif")
    alarms = bands("f.tif") / 4e-6
    kinds = kinds[::2, ::2]
    assert np.isnan(np.concatenate([p_dc[:50].ravel(), p_dc[:, :29].ravel(), p_dc[300:400, 300:400].ravel()])).all()
    assert np.isnan(p_dc[60:280, 40:]).mean() < 0.02
    truth = np.where(np.isnan(p_dc), np.nan, sonar.P_DC[kinds])
    error = np.nanmean((p_dc - truth) ** 2) ** 0.5
    constant = np.nanstd(truth)
    print(f"RMSE {error:.3f}, against {constant:.3f} for the best constant")
    assert error < 0.45 * constant
    assert np.log2([np.nanmedian(alarms[kinds == kind]) for kind in range(3)]) == approx(
        np.log2(sonar.ALARMS_PER_KM2), abs=1.1
    )


def test_a_target_does_not_give_itself_away_and_noise_is_called_noise():
    random = np.random.default_rng(0)
    log = Log()
    decibels = random.normal(size=(800, 800))
    (rows, columns) = random.integers(0, 800, (2, 200))
    found = random.random(200) < 0.7
    decibels[rows[found], columns[found]] = 12
    targets = contacts(
        *((x + 0.5, y + 0.5, {"detected": str(hit)}) for y, x, hit in zip(rows, columns, found, strict=True))
    )
    result = run(
        "sonarperformance", MOSAIC=raster("m", decibels, pixel=1), TARGETS=targets, OUTPUT_PDC="p.tif", log=log
    )
    assert result["BRIER"] > 0.97 * result["CONSTANT_BRIER"]
    assert np.nanstd(bands("p.tif")) < 0.06
    assert result["MEAN_PDC"] == approx(found.mean(), abs=0.03)


def test_calibration_refuses_what_it_cannot_learn_from():
    job, _ = sonar.calibration_job(1, targets=30, side=300)
    with refused("at least 20 targets"):
        run("sonarperformance", **job | {"TARGETS": contacts((5, 5, {"detected": "yes"}))}, OUTPUT_PDC="p.tif")
    with refused("feature 1: 'detected' is 'perhaps'"):
        run("sonarperformance", **job | {"TARGETS": contacts((5, 5, {"detected": "perhaps"}))}, OUTPUT_PDC="p.tif")
    everything = contacts(*((9 * n + 5, 7 * n + 5, {"detected": "found"}) for n in range(30)))
    run("sonarperformance", **job | {"TARGETS": everything}, OUTPUT_PDC="p.tif", OUTPUT_MODEL="m.json")
    assert np.nanmax(bands("p.tif")) == approx(31 / 32, abs=2e-3)  # Laplace's rule, not certainty
    with refused("learnt on pixels of 1 m"):
        run("sonarperformance", MOSAIC=raster("coarse", np.ones((9, 9))), MODEL="m.json", OUTPUT_PDC="p.tif")


def test_every_part_of_a_multipoint_is_a_target_or_a_false_alarm(rough_models):
    random = np.random.default_rng(0)
    log = Log()

    def points(count):
        return "MULTIPOINT" + line(*random.uniform(40, 360, (count, 2)))

    result = run(
        "sonarperformance",
        MOSAIC=raster("m", random.normal(size=(400, 400)), pixel=1),
        TARGETS=vector("MultiPoint", [(points(60), {"detected": "yes"}), (points(40), {"detected": "no"})]),
        FALSE_ALARMS=vector("MultiPoint", [(points(12), {})]),
        OUTPUT_PDC="p.tif",
        log=log,
    )
    assert "Targets: 100, of which 60 detected." in log
    assert "False alarms: 12 on 0.16 km². Left out, as not on that part of the mosaic: 0." in log
    assert result["MEAN_PDC"] == approx(0.6, abs=0.05)


def test_it_runs_on_bedford_basin(real_data):
    """Targets are made up from the backscatter, by the formula of tests/support/bedford.py."""
    mosaic = real_data / "seabed" / "bb2017.tif"
    random = np.random.default_rng(0)
    decibels = bands(mosaic)
    file = gdal.Open(str(mosaic))
    truth = 0.99 - 0.6 * np.clip((decibels + 25) / 22, 0, 1) ** 2
    (x0, size, _, y0, *_) = file.GetGeoTransform()
    cells = random.choice(np.argwhere(np.isfinite(decibels)), 1000, replace=False)
    targets = [
        (f"POINT({x0 + (x + 0.5) * size} {y0 - (y + 0.5) * size})", {"detected": str(random.random() < truth[y, x])})
        for y, x in cells
    ]
    job = {"MOSAIC": mosaic, "RASTERS": [str(real_data / "seabed" / "bbdepth.tif")], "OUTPUT_PDC": "p.tif"}
    run("sonarperformance", **job, TARGETS=vector("Point", targets, f"wkt:{file.GetProjection()}"))
    p_dc = bands("p.tif")
    assert np.isnan(p_dc[np.isnan(decibels)]).all()
    assert np.isfinite(p_dc).sum() > 0.95 * np.isfinite(decibels).sum()
    assert np.nanmean((p_dc - truth) ** 2) < 0.5 * np.nanvar(truth)


def test_coarse_cells_keep_the_area_and_a_tables_nadir_gap():
    result = run(
        "trackcoverage",
        TRACKS=lines([(0, 100), (2000, 100)]),
        WIDTH=40,
        PROBABILITY=0.9,
        CELL_SIZE=250,
        OUTPUT="p.tif",
    )
    assert (result["SURVEYED_AREA"], result["MEAN_PDC"]) == approx((0.08, 0.9), rel=0.01)
    Path("curve.csv").write_text("range,p\n0,0\n5,0\n5,0.9\n100,0.9\n")
    run("trackcoverage", TRACKS=lines([(0, 100), (2000, 100)]), CURVE="curve.csv", CELL_SIZE=10, OUTPUT="p.tif")
    assert bands("p.tif")[8:12, 50] == approx([0.9, 0.45, 0.45, 0.9])


def test_a_few_misses_do_not_vouch_for_their_seabed():
    random = np.random.default_rng(0)
    log = Log()
    mosaic = raster("m", random.normal(100, np.repeat([10, 40], 400), (400, 800)), pixel=1)
    places = random.uniform(40, 360, (44, 2))
    job = {"MOSAIC": mosaic, "FALSE_ALARMS": contacts(), "OUTPUT_PDC": "p.tif", "OUTPUT_PFA": "f.tif", "log": log}
    run(
        "sonarperformance",
        **job,
        TARGETS=contacts(*((x + 400 * (n < 4), y, {"detected": str(n >= 4)}) for n, (x, y) in enumerate(places))),
    )
    assert np.isnan(bands("p.tif")[:, 220:]).all()
    assert np.nanmax(bands("f.tif")) == approx(0.5 * 4 / 320_000, rel=0.01)
    assert "taken as constant" in log
    assert (
        run("sonarperformance", **job, TARGETS=contacts(*((x, y, {"detected": "no"}) for x, y in places)))["MEAN_PDC"]
        < 0.03
    )


def test_a_calibration_in_format_1_gives_what_it_gave_when_it_was_saved():
    y, x = np.indices((120, 120))
    mosaic = raster("m", -25 + np.sin(x * y * 0.37) * 2.5 + (x > 60) * 3 * np.sin(y * 1.1), pixel=1)
    stored = Path(__file__).parents[1] / "stored" / "sonar_v1.json"
    run("sonarperformance", MOSAIC=mosaic, MODEL=stored, OUTPUT_PDC="p.tif", OUTPUT_PFA="f.tif")
    assert bands("p.tif")[30, [15, 30, 45]] == approx([0.82887, 0.48338, 0.28292], rel=1e-3)
    assert bands("f.tif")[30, [15, 30, 45]] == approx([4.1148e-4, 8.3288e-4, 9.6788e-4], rel=1e-3)


def test_a_calibration_still_applies_to_a_further_raster_that_has_colours():
    job, kinds = sonar.calibration_job(1, targets=30, side=300)
    bottom = raster("bottom", kinds.astype(np.uint8), pixel=1)
    learnt = run("sonarperformance", **job, RASTERS=[bottom], OUTPUT_PDC="p.tif", OUTPUT_MODEL="m.json")
    with gdal.Open(bottom, gdal.GA_Update) as file:
        colours = gdal.ColorTable()
        colours.SetColorEntry(1, (0, 100, 0))
        file.GetRasterBand(1).SetColorTable(colours)
    applied = run("sonarperformance", MOSAIC=job["MOSAIC"], RASTERS=[bottom], MODEL="m.json", OUTPUT_PDC="q.tif")
    assert applied["MEAN_PDC"] == approx(learnt["MEAN_PDC"])


def test_a_coarse_cell_of_a_mosaic_says_how_much_of_it_was_imaged():
    """The imaged part ends 5 m into the sixteenth column of 20 m cells."""
    random = np.random.default_rng(0)
    decibels = random.normal(size=(400, 400))
    decibels[:, 305:] = np.nan
    targets = contacts(*((x, y, {"detected": "yes"}) for x, y in random.uniform((1, 1), (299, 399), (80, 2))))
    run("sonarperformance", MOSAIC=raster("m", decibels, pixel=1), TARGETS=targets, CELL_SIZE=20, OUTPUT_PDC="p.tif")
    p_dc, imaged = bands("p.tif")
    assert np.median(imaged[:, 14:17], axis=0) == approx([1, 0.25, 0])
    assert np.nanmedian(p_dc[:, 15]) == approx(0.25 * 81 / 82, abs=2e-3)
