"""The published estimators, and the paper's simulation study."""

from math import comb
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scipy.stats import binom, gamma, wilcoxon

from minerisk.core.hunting.estimators import DiscretePosterior
from minerisk.tests.support.layers import contacts, even_survey, raster, remaining, rows, run

RESULTS = ["mine"] * 4 + ["nombo"] * 7 + ["unidentified"] * 3


def compared(**evidence):
    found = [
        (10 * n + 1, 1, {"id_result": result, **(evidence if result == "mine" else {})})
        for n, result in enumerate(RESULTS)
    ]
    job = even_survey((250, 500)) | {"EVIDENCE": contacts(*found), "MAX_DENSITY": 256}
    result = run("compareestimators", **job, OUTPUT="TEMPORARY_OUTPUT", OUTPUT_REPORT="r.html")
    posteriors = {}
    for row in rows(result["OUTPUT"]):
        posteriors.setdefault(row["estimator"], np.zeros(200))[round(row["count"])] = row["p"]
    return result, posteriors, job


def as_printed(mines, left, reacquired):
    """Equation 4, term by term. With no contact left, it is equation 3."""
    return sum(
        comb(k, j) * comb(14 - k, left - j)
        * binom.pmf(k, mines, 0.9) * binom.pmf(i, k - j, reacquired * 0.99)
        * binom.pmf(14 - k, 125_000 - mines, 1e-4) * binom.pmf(4 - i, 14 - k - left + j, reacquired * 0.02)
        for i in range(5) for j in range(left + 1) for k in range(i + j, 14 - 4 + i - left + j + 1)
    )  # fmt: skip


def test_each_estimator_follows_its_equation():
    result, posteriors, job = compared(charge="yes", explosion="yes")
    mines = np.arange(129)
    for name, likelihood in (
        ("bayes_global", as_printed(mines, 0, 0.95)),
        ("bayes_global_plus", as_printed(mines, 3, 1)),
    ):
        assert posteriors[name][:129] == approx(likelihood / likelihood.sum(), abs=1e-7)
    p = mines / 125_000
    contact = [p * 0.9 * a + (1 - p) * 1e-4 * b for a, b in ((0.99, 0.02), (0.01, 0.98), (1, 1))]
    pesos = (1 - p * 0.9 - (1 - p) * 1e-4) ** (125_000 - 14) * contact[0] ** 4 * contact[1] ** 7 * contact[2] ** 3
    assert posteriors["pesos"][:129] == approx(pesos / pesos.sum(), abs=1e-6)
    exact = remaining(**job)
    assert result["MEAN_EXACT"] == approx(exact["EXPECTED_DEPLOYED"])
    assert result["MEAN_BAYES_NET"] == approx(
        remaining(**job, DENSITY=exact["ESTIMATED_DENSITY"])["EXPECTED_DEPLOYED"], abs=0.12
    )
    assert "Bayes Global+" in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("p_dc", [0.9, 0.0])
def test_no_contacts_give_finite_figures(p_dc):
    result = run("compareestimators", **even_survey((100, 500), p_dc), OUTPUT="d.csv")
    assert result["MEAN_BAYES_GLOBAL"] == approx(1 / 9 if p_dc else 6, rel=1e-3)
    assert np.isfinite([value for name, value in result.items() if name.startswith("MEAN")]).all()


def test_scores_by_hand():
    scores = DiscretePosterior(np.array([0.0, 1, 3]), np.array([0.5, 0.3, 0.2])).scores(2)
    # CRPS is the integral of (F − step at the truth)²: 0.5² + 0.8² + 0.2².
    assert scores == approx(
        {"mse": 2.5, "bias_mean": -1.1, "bias_mode": -2, "sq_error": 1.21, "coverage": 1, "crps": 0.93}
    )


def test_table_4_is_reproduced_within_its_sampling_error():
    result = run("simulationstudy", RUNS=160, OUTPUT="t.gpkg", OUTPUT_RUNS="runs.gpkg", OUTPUT_REPORT="r.html")
    table = {row["estimator"]: row for row in rows("t.gpkg")}
    runs = rows("runs.gpkg")

    def column(name, score):
        return np.array([row[score] for row in runs if row["estimator"] == name])

    paper = {
        "bayes_net": (8.372, -0.504, -0.850),
        "bayes_global": (12.155, -1.622, -2.025),
        "bayes_global_plus": (11.210, -0.547, -0.925),
        "pesos": (25.650, 0.378, -0.800),
    }
    for name, published in paper.items():
        for score, figure in zip(("mse", "bias_mean", "bias_mode"), published, strict=True):
            assert table[name][score] == approx(figure, abs=2.6 * column(name, score).std() * (1 / 40 + 1 / 160) ** 0.5)
    assert result["MSE_BAYES_NET"] == approx(table["bayes_net"]["mse"])
    assert 0.94 < result["COVERAGE_EXACT"] <= 1
    assert [table[name]["wins"] / 160 for name in paper] == approx([27 / 40, 11 / 40, 2 / 40, 0], abs=0.15)
    test = wilcoxon(column("bayes_net", "mse"), column("bayes_global_plus", "mse"), alternative="greater")
    assert table["bayes_global_plus"]["wilcoxon_v"] == test.statistic
    assert table["bayes_global_plus"]["wilcoxon_p"] < 0.001
    assert [table[f"bayes_net_ew_{value}"]["mse"] for value in (0.95, 0.8)] == approx(
        [table["bayes_net"]["mse"]] * 2, abs=0.4
    )
    assert "8.37" in Path("r.html").read_text(encoding="utf-8")


def test_thousands_of_contacts_nearly_all_identified_give_the_count_that_arithmetic_does():
    found = [(2 * (n % 500) + 1, 2 * (n // 500) + 1, {"id_result": "mine"}) for n in range(3000)]
    job = even_survey((250, 500)) | {"EVIDENCE": contacts(*found), "MAX_DENSITY": 20_000}
    result = run("compareestimators", **job, OUTPUT="d.csv")
    # 3,000 were found, and the sonar finds nine in ten.
    assert result["MEAN_BAYES_GLOBAL_PLUS"] == approx(3000 / 0.9, rel=0.002)


def test_on_a_large_area_the_densities_lie_where_the_posterior_is():
    """27 mines were found on 900 km² by a sonar that finds nine in ten. The count laid is Gamma(28) / 0.9."""
    found = contacts(*((1000 * n + 50, 50, {"id_result": "mine"}) for n in range(27)))
    job = {"PDC": raster("pdc", np.full((300, 300), 0.9), 100), "FALSE_ALARM_DENSITY": 0, "EVIDENCE": found}
    result = run("compareestimators", **job, OUTPUT="TEMPORARY_OUTPUT")
    assert result["MEAN_PESOS"] == approx(28 / 0.9, rel=1e-3)
    assert result["MEAN_BAYES_NET"] == approx(27 + 0.1 * 28 / 0.9, abs=0.2)
    pesos = [row for row in rows(result["OUTPUT"]) if row["estimator"] == "pesos"]
    below = sum(row["p"] for row in pesos if row["count"] < 25.5)
    assert below == approx(gamma.cdf(25.5 * 0.9, 28), abs=0.002)
