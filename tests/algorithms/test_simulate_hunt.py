import numpy as np
import pytest
from numpy.testing import assert_array_equal
from pytest import approx

from minerisk.tests.support.layers import X0, bands, positions, raster, refused, remaining, rows, run

OUTPUTS = dict.fromkeys(("OUTPUT_PDC", "OUTPUT_PFA", "OUTPUT_EVIDENCE", "OUTPUT_TRUTH"), "TEMPORARY_OUTPUT")


def simulate(**parameters):
    return run("simulatehunt", **OUTPUTS | parameters)


def test_a_hundred_of_the_papers_fields_have_its_averages():
    result = simulate(CELL_SIZE=20)  # 200 km²
    table = rows(result["OUTPUT_EVIDENCE"])
    identified = 0.9 * 0.95 * (13.5 * 0.99 + 50 * 0.02)
    assert result["TRUE_DEPLOYED"] == len(rows(result["OUTPUT_TRUTH"])) == approx(1500, rel=0.08)
    assert len(table) == approx(100 * (15 * 0.9 + 50), rel=0.04)
    assert sum(row["id_result"] == "mine" for row in table) == approx(100 * identified, rel=0.09)
    assert sum(row["explosion"] == "yes" for row in table) == approx(920, rel=0.1)
    assert np.mean(bands(result["OUTPUT_PFA"])) == approx(0.01, rel=0.02)  # a hundred cells to a pixel


@pytest.mark.parametrize("seabed", [0, 1])
def test_the_assessment_of_a_simulation_finds_its_truth(seabed):
    hunt = simulate(CELL_SIZE=10, DENSITY=20, SHARE_SURVEYED=0.6, SEABED=seabed)
    result = remaining(**{name: hunt[f"OUTPUT_{name}"] for name in ("PDC", "PFA", "EVIDENCE")})
    assert result["ESTIMATED_DENSITY"] == approx(20, rel=0.15)
    assert result["EXPECTED_REMAINING"] == approx(hunt["TRUE_REMAINING"], rel=0.2)
    assert result["UNSURVEYED_SHARE"] == approx(0.4)
    assert positions(hunt["OUTPUT_EVIDENCE"])[:, 0].max() < X0 + 6000 < positions(hunt["OUTPUT_TRUTH"])[:, 0].max()


def test_the_seed_fixes_the_hunt():
    first = simulate(SEED=4)
    again = simulate(SEED=4)
    other = simulate(SEED=5)
    assert_array_equal(bands(first["OUTPUT_PDC"]), bands(again["OUTPUT_PDC"]))
    assert rows(first["OUTPUT_EVIDENCE"]) == rows(again["OUTPUT_EVIDENCE"]) != rows(other["OUTPUT_EVIDENCE"])


def test_a_perfect_hunt_on_the_users_rasters_leaves_only_the_unsurveyed_mines():
    p_dc = raster("pdc", np.array([[1, np.nan]]), 1000)
    perfect = {"FI": 1, "PRI": 1, "PI": 1, "FNS": 1, "FNA": 0, "PN": 1}
    hunt = simulate(PDC=p_dc, FALSE_ALARM_DENSITY=0, DENSITY=50, **perfect)
    unsurveyed = positions(hunt["OUTPUT_TRUTH"])[:, 0] > X0 + 1000
    assert [row["remains"] == "yes" for row in rows(hunt["OUTPUT_TRUTH"])] == unsurveyed.tolist()
    assert hunt["OUTPUT_EVIDENCE"].featureCount() == (~unsurveyed).sum() > 20


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"WIDTH": 10**6, "HEIGHT": 10**6}, "pixels, and the limit is"),
        ({"CELL_SIZE": 200}, "more than the limit of 100,000 mines"),
        ({"FNS": 0.8}, "add up to 1.275"),
    ],
)
def test_impossible_requests_are_refused(parameters, message):
    with refused(message):
        simulate(**parameters)
