"""Tracks as vehicles log them: dense, noisy, in pieces, and not always on the grid."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
from pytest import approx

from minerisk.tests.support.layers import Log, area, bands, box, lines, raster, refused, run, vector

SONAR = {"WIDTH": 100, "PROBABILITY": 0.8, "NADIR_GAP": 10}
SOUTH, EAST = np.indices((300, 600)) + 0.5


def p_dc_from_tracks(tracks, **parameters):
    """p_DC on 1 m pixels, indexed by metres south and east of the corner."""
    grid = raster("grid", np.zeros(EAST.shape, np.uint8), pixel=1)
    return bands(run("trackcoverage", TRACKS=tracks, GRID=grid, OUTPUT="p.tif", **SONAR | parameters)["OUTPUT"])


def logged(corners, step, noise, seed=0):
    """A fix every `step` metres along a track, with a normal error of `noise` metres along each axis."""
    track = shapely.LineString(corners)
    fixes = shapely.get_coordinates(shapely.line_interpolate_point(track, np.arange(0, track.length + 1e-6, step)))
    return fixes + np.random.default_rng(seed).normal(0, noise, fixes.shape)


@pytest.mark.parametrize("width", [60, 100])
@pytest.mark.parametrize(("step", "noise"), [(0.2, 1), (2, 0.5), (2, 1), (10, 1)])
def test_a_noisy_lane_is_covered_but_not_its_nadir_gap(step, noise, width):
    across = np.abs(SOUTH - 150)
    along = np.abs(EAST - 300)
    for seed in range(5):
        p_dc = p_dc_from_tracks(lines(logged([(50, 150), (550, 150)], step, noise, seed)), WIDTH=width, DEPENDENCE=0)
        assert not p_dc[(across < 5) | (across > width / 2 + 2) | (along > 250 + 6)].any()
        assert (p_dc[(across > 10) & (across < width / 2 - 2) & (along < 244)] == np.float32(0.8)).mean() > 0.99


@pytest.mark.parametrize("north", [0.0037, 0.0002])
def test_degrees_to_five_places_lose_no_track(north):
    fixes = ",".join(f"{9 + 0.011 * part:.5f} {42 + north * part:.5f}" for part in np.linspace(0, 1, 501))
    track = vector("LineString", [(f"LINESTRING({fixes})", {})], "EPSG:4326")
    result = run("trackcoverage", TRACKS=track, WIDTH=60, PROBABILITY=0.8, OUTPUT="p.tif")
    # At 42° north a degree is 82.85 km to the east, and 111.07 km to the north.
    assert result["SURVEYED_AREA"] == approx(np.hypot(0.011 * 82.85, north * 111.07) * 0.06, rel=0.01)


@pytest.mark.parametrize("noise", [0, 0.5, 1])
@pytest.mark.parametrize("pieces", [False, True])
def test_neither_a_turn_nor_the_outside_of_a_corner_is_covered(noise, pieces):
    def log(corners):
        fixes = logged(corners, 2, noise)
        return lines(*(fixes[start : start + 11] for start in range(0, len(fixes) - 1, 10))) if pieces else lines(fixes)

    turn = [(450 + 30 * np.sin(angle), 130 - 30 * np.cos(angle)) for angle in np.radians(np.arange(0, 181, 3))]
    p_dc = p_dc_from_tracks(log([(50, 100), *turn, (50, 160)]))
    assert not p_dc[:, 455:].any()
    assert not p_dc[np.r_[95:105, 155:165]].any()
    assert p_dc[[60, 130, 200], 60:410].all()
    p_dc = p_dc_from_tracks(log([(50, 100), (450, 100), (450, 290)]))
    assert not p_dc[:99, 452:].any()
    assert p_dc[60, 60:410].all()


@pytest.mark.parametrize("shuffled", [False, True])
def test_touching_pieces_are_one_track_and_a_gap_between_them_is_not_searched(shuffled):
    pieces = [[(east, 150), (east + 20, 150)] for east in range(100, 500, 20) if east != 300]
    if shuffled:
        pieces = [pieces[index][:: 1 - index % 2 * 2] for index in np.random.default_rng(0).permutation(len(pieces))]
    abeam = (np.abs(SOUTH - 150) > 5) & (np.abs(SOUTH - 150) < 50)
    assert p_dc_from_tracks(lines(*pieces)) == approx(
        0.8 * abeam * (np.abs(EAST - 300) < 200) * (np.abs(EAST - 310) > 10)
    )


def test_a_lane_that_is_run_there_and_back_in_pieces_counts_twice():
    stops = [(east, 150) for east in (*range(100, 500, 20), *range(500, 99, -20))]
    assert p_dc_from_tracks(lines(*pairwise(stops)), DEPENDENCE=0)[120, 100:500] == approx(0.96)


@pytest.mark.parametrize(("amplitude", "period"), [(4, 200), (0.9, 60), (1.5, 13)])
def test_a_weaving_track_keeps_its_own_nadir_gap(amplitude, period):
    track = np.array([(east, 150 + amplitude * np.sin(2 * np.pi * east / period)) for east in range(0, 601, 3)])
    p_dc = p_dc_from_tracks(lines(track))
    assert not p_dc[shapely.distance(shapely.LineString(track), shapely.points(EAST, SOUTH)) < 5].any()
    assert p_dc[120].mean() > 0.7


def test_a_slow_drift_does_not_cover_the_nadir_gap_of_a_straight_lane():
    track = np.array([(east, 150 + 2 * np.sin(2 * np.pi * east / 120)) for east in range(0, 601, 2)])
    p_dc = p_dc_from_tracks(lines(track))
    assert not p_dc[146:154].any()
    assert p_dc[[138, 161], 20:580].all()


def test_where_nothing_is_covered_the_cause_is_named():
    with refused("runs straight for 25 m"):
        p_dc_from_tracks(lines([(east, 150 + east % 20) for east in range(100, 500, 10)]))
    for extend in (False, True):
        with refused("lie off the grid. Check the CRS"):
            p_dc_from_tracks(lines([(500_000, 0), (500_400, 0)]), EXTEND=extend)
    with refused("in their nadir gap"):
        p_dc_from_tracks(lines([(0, 150), (600, 150)]), WIDTH=500, NADIR_GAP=400)


def test_track_off_the_grid_is_reported_or_the_grid_is_extended():
    track = lines([(400, 20), (900, 20)], [(0, 280), (600, 280)])
    log = Log()
    assert np.count_nonzero(p_dc_from_tracks(track, log=log)) == (200 + 600) * (45 + 15)
    assert "300 m of track lie off the grid" in log
    log = Log()
    assert p_dc_from_tracks(track, EXTEND=True, log=log).shape == (330, 900)
    assert "off the grid" not in log
    assert np.count_nonzero(p_dc_from_tracks(track, EXTEND=True, AREA=area(box(0, 0, 600, 400)))) == (500 + 600) * 90
