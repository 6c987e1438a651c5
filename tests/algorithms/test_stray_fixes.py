"""Fixes where the vehicle never was cover nothing, and the long legs of drawn tracks still count."""

from itertools import pairwise

import numpy as np
import pytest
import shapely
from pytest import approx

from minerisk.tests.support.layers import X0, Y0, Log, bands, lines, raster, reprojected, run, vector

SONAR = {"WIDTH": 100, "PROBABILITY": 0.9}


def lane(step=10.0, noise=0.0):
    """1 km to the east, 1000 m south of the corner."""
    east = np.arange(500, 1500.01, step)
    fixes = np.column_stack([east, np.full(len(east), 1000.0)])
    return fixes + np.random.default_rng(0).normal(0, noise, fixes.shape)


def surveyed(tracks, on_grid=True):
    """The area in km², p_DC on 5 m pixels, and the log."""
    log = Log()
    cells = {"GRID": raster("grid", np.zeros((400, 400), np.uint8), 5)} if on_grid else {"CELL_SIZE": 5}
    result = run("trackcoverage", TRACKS=tracks, **SONAR, **cells, OUTPUT="p.tif", log=log)
    return result["SURVEYED_AREA"], bands("p.tif"), log


@pytest.mark.parametrize("on_grid", [True, False])
@pytest.mark.parametrize(
    ("strays", "offset", "lost_m"),
    [
        ([50], (0, 800), 0),
        ([50], (0, 60), 0),
        ([50], (800, 0), 0),
        ([50], (-X0, Y0), 0),
        ([0], (0, 800), 10),
        ([100], (400, 0), 10),
        ([3], (0, 800), 0),
        ([20, 24, 40, 55], (0, -300), 0),
        (range(40, 45), (0, 800), 60),
        (range(30, 70), (0, 300), 410),
        (range(12), (0, 800), 120),
        (range(96, 101), (-X0, Y0), 50),
    ],
)
def test_stray_fixes_cover_nothing(strays, offset, lost_m, on_grid):
    fixes = lane()
    fixes[list(strays)] += offset
    area_km2, p_dc, log = surveyed(lines(fixes), on_grid)
    assert area_km2 == approx((1000 - lost_m) * 100 / 1e6, rel=1e-3)
    assert np.count_nonzero(p_dc.any(axis=1)) == 100 / 5
    assert f"Stray fixes left out: {len(strays)}." in log


@pytest.mark.parametrize("position", ["0 0", "181 91", "9.001 -42.44"])
def test_a_fix_in_degrees_that_is_nowhere_near_covers_nothing(position):
    [track] = reprojected(lines(lane()), "EPSG:4326").getFeatures()
    fixes = [f"{vertex.x()} {vertex.y()}" for vertex in track.geometry().vertices()]
    fixes[50] = position
    area_km2, _, log = surveyed(vector("LineString", [(f"LINESTRING({','.join(fixes)})", {})], "EPSG:4326"), False)
    assert area_km2 == approx(0.1, rel=0.01)
    assert "Stray fixes left out: 1." in log


@pytest.mark.parametrize(("step", "noise"), [(0.5, 1), (2, 0.5), (50, 2), (100, 0)])
def test_a_spike_is_found_at_any_rate_of_logging_and_in_pieces(step, noise):
    fixes = np.vstack([lane(step, noise), lane(step, noise)[1:] + np.array([1000, 0])])
    fixes[len(fixes) // 2] += (0, 800)
    for tracks in (lines(fixes), lines(*pairwise(fixes))):
        area_km2, _, log = surveyed(tracks, on_grid=False)
        assert area_km2 == approx(0.2, rel=0.02)
        assert "Stray fixes left out: 1." in log


def test_scattered_strays_cover_nothing():
    fixes = lane()
    fixes[40:60] = np.random.default_rng(0).uniform((0, 1400), (2000, 2000), (20, 2))
    assert surveyed(lines(fixes))[0] == approx((1000 - 210) * 100 / 1e6)


@pytest.mark.parametrize("offset", [(0, 300), (300, 0)], ids=["aside", "ahead"])
def test_nothing_is_covered_across_a_jump(offset):
    fixes = lane()
    fixes[50:] += offset
    area_km2, _, log = surveyed(lines(fixes))
    assert area_km2 == approx(0.099)
    assert "across which nothing is covered: 1." in log


def test_a_few_lost_fixes_leave_no_hole():
    assert surveyed(lines(np.delete(lane(), range(50, 55), axis=0)))[0] == approx(0.1)


def mown(degrees):
    """Four lanes of 1 km, 100 m apart, each a single leg. The turns are half circles with a vertex every so often."""
    angles = np.radians(np.arange(0, 181, degrees))
    turns = [
        np.column_stack([1000 + side * (500 + 50 * np.sin(angles)), 550 + 100 * number - 50 * np.cos(angles)])
        for number, side in enumerate([1, -1, 1])
    ]
    return np.vstack([(500, 500), *turns, (500, 800)])


@pytest.mark.parametrize("degrees", [180, 20, 5, 1])
def test_planned_lanes_count_in_full(degrees):
    _, p_dc, log = surveyed(lines(mown(degrees)))
    assert p_dc[90:170, 101:299].all()
    assert "Stray fixes" not in log


@pytest.mark.parametrize("seed", range(5))
def test_a_drawn_track_with_legs_of_any_length_has_no_strays(seed):
    random = np.random.default_rng(seed)
    headings = random.normal(0, 0.7, 60).cumsum()
    legs = random.lognormal(np.log(80), 1, (60, 1)) * np.column_stack([np.cos(headings), np.sin(headings)])
    assert "Stray fixes" not in surveyed(lines(legs.cumsum(axis=0)), on_grid=False)[2]


def test_a_real_log_covers_the_same_with_strays(real_data):
    fixes = np.loadtxt(real_data / "auv_tracks" / "lauv_lawnmower_2021.csv", delimiter=",", skiprows=1)[:, 1:3]

    def covered(line):
        return surveyed(vector("LineString", [(line.wkt, {})], "EPSG:4326"), on_grid=False)

    clean_km2, _, log = covered(shapely.LineString(fixes))
    assert "across which nothing is covered" in log  # the vehicle's own position jumps when it surfaces
    fixes[[0, 700, 701, 4000]] += 0.01
    fixes[2500] = 0
    assert covered(shapely.LineString(fixes))[0] == approx(clean_km2, rel=0.005)


@pytest.mark.parametrize(
    ("east", "strays", "aside_m"),
    [
        (np.linspace(0, 1000, 7), [3], 800),
        (np.linspace(0, 1000, 11), [4, 5], 800),
        (np.linspace(0, 1000, 41), [20], 60),
        (np.sort(np.random.default_rng(0).uniform(0, 1000, 30)), [15], 800),
    ],
    ids=["few fixes", "two in a row", "near", "uneven"],
)
def test_a_spike_covers_nothing_in_a_short_sparse_or_uneven_log(east, strays, aside_m):
    fixes = np.column_stack([500 + east, np.full(len(east), 1000.0)])
    fixes[strays] += (0, aside_m)
    _, p_dc, log = surveyed(lines(fixes))
    assert np.count_nonzero(p_dc.any(axis=1)) == 100 / 5
    assert f"Stray fixes left out: {len(strays)}." in log


@pytest.mark.parametrize("stray", [0, -1])
def test_a_stray_at_an_end_of_a_sparse_log_covers_nothing(stray):
    fixes = lane(step=100)
    fixes[stray] += (0, 800)
    assert surveyed(lines(fixes))[0] == approx(0.09)


@pytest.mark.parametrize(
    "track",
    [
        [(500, 500), (600, 500), (700, 500), (700, 1500), (800, 1500), (800, 500), (900, 500), (1000, 500)],
        [(500, 500), (900, 500), (1300, 500), (1300, 900), (1300, 500), (1700, 500), (1900, 500)],
        [(500 + 50 * corner, 500 + 1000 * (corner % 2)) for corner in range(12)],
    ],
    ids=["detour", "spur", "zigzag"],
)
def test_a_drawn_pattern_has_no_spikes(track):
    assert "Stray fixes" not in surveyed(lines(track))[2]


def bend(step):
    """A quarter of a circle around the corner, with a radius of 1500 m."""
    angles = np.arange(0.2, 1.4, step / 1500)
    return 1500 * np.column_stack([np.cos(angles), np.sin(angles)])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("step", "share"), [(2, 0.2), (10, 0.2), (25, 0.2), (60, 0.1), (120, 0.07)])
def test_strays_cover_nothing_beside_a_bending_log(step, share, seed):
    random = np.random.default_rng(seed)
    fixes = bend(step)
    strays = random.choice(len(fixes), round(share * len(fixes)), replace=False)
    angles = random.uniform(0, 2 * np.pi, len(strays))
    fixes[strays] += 800 * np.column_stack([np.cos(angles), np.sin(angles)])
    area_km2, p_dc, _ = surveyed(lines(fixes))
    from_corner_m = 5 * np.hypot(*(np.argwhere(p_dc) + 0.5).T)
    assert np.abs(from_corner_m - 1500).max() < 50 + 10
    assert area_km2 > 0.75 * 1.8 * 0.1


def test_a_stray_straight_ahead_of_a_bending_log_covers_nothing():
    fixes = bend(25)
    fixes[-1] += 12 * (fixes[-1] - fixes[-2])
    assert surveyed(lines(fixes))[0] == approx((len(fixes) - 2) * 25 * 100 / 1e6, rel=0.01)


def test_a_corner_is_not_cut_where_its_fix_is_a_stray():
    fixes = [(east, 500) for east in range(300, 1300, 100)] + [(1300, south) for south in range(500, 1600, 100)]
    fixes[10] = (1900, 100)
    assert surveyed(lines(fixes))[0] == approx(0.09 + 0.09)


@pytest.mark.parametrize("degrees", [180, 45, 10])
def test_the_transits_of_a_plan_are_no_strays(degrees):
    assert "Stray fixes" not in surveyed(lines(np.vstack([(100, 100), mown(degrees), (100, 1900)])))[2]
