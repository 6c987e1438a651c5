"""Clearance statistics, against the figures in J. Larsen's DeFuse slides."""

from math import comb
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import gdal
from pytest import approx
from scipy.stats import beta

from minerisk.core.trials.detection_rate import BetaPrior, RatePosterior
from minerisk.core.trials.fusion import Trial
from minerisk.tests.support.layers import Log, bands, raster, refused, rows, run

UNIFORM = (1, 1)
INFORMED = (0.9, 0.6)
SIZES = [
    (0.8, UNIFORM, 0.95, 0, 13), (0.996, UNIFORM, 0.95, 0, 747), (0.999, UNIFORM, 0.95, 0, 2994),
    (0.8, UNIFORM, 0.99, 0, 20), (0.996, UNIFORM, 0.99, 0, 1148), (0.999, UNIFORM, 0.99, 0, 4602),
    (0.996, UNIFORM, 0.95, 27, 9303), (0.996, UNIFORM, 0.95, 4, 2285),
    (0.996, UNIFORM, 0.99, 56, 18994), (0.996, UNIFORM, 0.99, 7, 3995),
    (0.996, INFORMED, 0.95, 24, 8317), (0.996, INFORMED, 0.95, 4, 2147),
    (0.996, INFORMED, 0.99, 54, 18301), (0.996, INFORMED, 0.99, 6, 3493),
    (0.7, UNIFORM, 0.95, 1, 13), (0.7, UNIFORM, 0.95, 8, 44),
    (0.7, UNIFORM, 0.99, 5, 39), (0.7, UNIFORM, 0.99, 19, 99),
    (0.7, INFORMED, 0.95, 1, 12), (0.7, INFORMED, 0.95, 7, 39),
    (0.7, INFORMED, 0.99, 4, 33), (0.7, INFORMED, 0.99, 17, 89),
]  # fmt: skip

#: The slides' flail and metal detector: truth, their alarms, and the number of such cells.
CELLS = [
    (1, 1, 1, 14),
    (1, 1, 0, 5),
    (1, 0, 1, 2),
    (1, 0, 0, 2),
    (0, 1, 1, 1),
    (0, 1, 0, 4),
    (0, 0, 1, 2),
    (0, 0, 0, 34),
]
ROWS = [cell[:3] for cell in CELLS for _ in range(cell[3])]


def combine_methods(text, **parameters):
    """Run `combinemethods` on a CSV file with this text."""
    Path("trial.csv").write_text(text, encoding="utf-8")
    outputs = {
        "INPUT": "trial.csv",
        "OUTPUT": "rules.gpkg",
        "OUTPUT_METHODS": "methods.gpkg",
        "OUTPUT_PAIRS": "pairs.gpkg",
    }
    return run("combinemethods", **outputs | parameters)


PLAIN = "truth,flail,detector\n" + "".join("{},{},{}\n".format(*row) for row in ROWS)


@pytest.mark.parametrize(("rate", "prior", "confidence", "misses", "size"), SIZES)
def test_the_22_trial_sizes(rate, prior, confidence, misses, size):
    result = run(
        "trialsize", TARGET_RATE=rate, CONFIDENCE=confidence, MISSES=misses, PRIOR_ALPHA=prior[0], PRIOR_BETA=prior[1]
    )
    assert result["TRIAL_SIZE"] == size


def test_the_chance_of_passing_and_impossible_trials():
    result = run("trialsize", TARGET_RATE=0.7, MISSES=1, TRUE_RATE=0.9, OUTPUT_REPORT="r.html")
    assert result["PASS_PROBABILITY"] == approx(0.9**13 + 13 * 0.1 * 0.9**12)
    assert "A trial of 13 targets" in Path("r.html").read_text(encoding="utf-8")
    for algorithm, message, job in (
        ("trialsize", "could not show that", {"TARGET_RATE": 1}),
        ("trialsize", "give 99.6% as 0.996", {"TARGET_RATE": 99.6}),
        ("detectionrate", "more than the 5 targets", {"TARGETS": 5, "DETECTIONS": 6}),
        ("detectionrate", "whole number", {"TARGETS": 5, "DETECTIONS": 0.9}),
        ("detectionrate", "needs a valid value", {"TARGETS": 5}),
    ):
        with refused(message):
            run(algorithm, **job)


def test_a_perfect_trial_by_hand():
    """After 13 of 13 the distribution function is x¹⁴."""
    result = run("detectionrate", TARGETS=13, DETECTIONS=13, TARGET_RATE=0.8, OUTPUT="p.gpkg", OUTPUT_REPORT="r.html")
    expected = {
        "MEAN": 14 / 15,
        "LOW": 0.05 ** (1 / 14),
        "HIGH": 1,
        "AT_LEAST": 0.05 ** (1 / 14),
        "PROBABILITY_ABOVE": 1 - 0.8**14,
    }
    assert {name: result[name] for name in expected} == approx(expected)
    assert all(row["density"] == approx(14 * row["rate"] ** 13) for row in rows("p.gpkg"))


@given(st.integers(0, 3000), st.integers(0, 60), st.floats(0.3, 5), st.floats(0.3, 5), st.floats(0.5, 0.999))
def test_the_interval_is_the_shortest(found, missed, alpha, prior_beta, level):
    low, high = RatePosterior(found + missed, found, BetaPrior(alpha, prior_beta)).shortest_interval(level)
    posterior = beta(found + alpha, missed + prior_beta)
    tails = np.linspace(0, 1 - level, 401)
    assert posterior.cdf(high) - posterior.cdf(low) == approx(level, abs=1e-6)
    assert high - low <= (posterior.ppf((tails + level).clip(0, 1)) - posterior.ppf(tails)).min() + 1e-9


def test_the_slides_example():
    result = combine_methods(PLAIN, OUTPUT_REPORT="r.html")
    rates = [(round(100 * row["p_d"], 1), round(100 * row["p_fa"], 1)) for row in rows("methods.gpkg")]
    assert rates == [(82.6, 12.2), (69.6, 7.3)]
    assert (result["DETECTION"], result["FALSE_ALARM"]) == approx((0.913, 0.171), abs=5e-4)
    rules = {row["rule"]: (row["found"], row["alarms"], row["best"]) for row in rows("rules.gpkg")}
    assert rules == {
        "all": (14, 1, 1), "flail": (19, 5, 1), "any": (21, 7, 1), "detector": (16, 3, 0),
        "only flail": (5, 4, 0), "only detector": (2, 2, 0), "only detector; only flail": (7, 6, 0),
    }  # fmt: skip
    [pair] = rows("pairs.gpkg")
    assert [pair[f"miss_{name}"] for name in ("both", "first", "other", "none")] == [2, 2, 5, 14]
    tables = [comb(7, both) * comb(16, 4 - both) / comb(23, 4) for both in range(5)]
    assert pair["fisher_p"] == approx(sum(chance for chance in tables if chance <= tables[2]))
    assert pair["dep_low"] < 0 < pair["dependence"] < pair["dep_high"] < 1

    surveys = [raster(name, [[found / 23]]) for name, found in (("a", 19), ("b", 16))]
    run("combinesurveys", PDC=surveys, DEPENDENCE=result["DEPENDENCE"], OUTPUT_PDC="both.tif")
    assert bands("both.tif").item() == approx(21 / 23)


def test_the_order_of_the_methods_does_not_change_their_dependence():
    lines = [("yes", "yes", 15), ("yes", "no", 3), ("no", "yes", 4), ("no", "no", 2)]
    Path("ab.csv").write_text("mine,a,b,count\n" + "".join(f"yes,{a},{b},{count}\n" for a, b, count in lines))
    Path("ba.csv").write_text("mine,b,a,count\n" + "".join(f"yes,{b},{a},{count}\n" for a, b, count in lines))
    one, other = (run("combinemethods", INPUT=file, OUTPUT="TEMPORARY_OUTPUT") for file in ("ab.csv", "ba.csv"))
    assert one["DEPENDENCE_HIGH"] == other["DEPENDENCE_HIGH"]


def test_independent_methods():
    cells = [
        (1, 1, 1, 56),
        (1, 1, 0, 24),
        (1, 0, 1, 14),
        (1, 0, 0, 6),
        (0, 1, 1, 1),
        (0, 1, 0, 9),
        (0, 0, 1, 9),
        (0, 0, 0, 81),
    ]
    result = combine_methods("mine,a,b,count\n" + "".join("{},{},{},{}\n".format(*cell) for cell in cells))
    names = ("DETECTION", "FALSE_ALARM", "INDEPENDENT_DETECTION", "INDEPENDENT_FALSE_ALARM", "DEPENDENCE")
    assert [result[name] for name in names] == approx([0.94, 0.19, 0.94, 0.19, 0])
    assert result["DEPENDENCE_HIGH"] > 0.2


@given(st.lists(st.integers(0, 9), min_size=16, max_size=16).filter(lambda counts: sum(counts[:8])))
def test_no_rule_of_three_methods_beats_a_best_one(counts):
    trial = Trial(np.array(counts[:8]), np.array(counts[8:]))
    every = [trial.confusion_matrix((number << 1) >> np.arange(8) & 1 > 0) for number in range(128)]
    for own in (trial.confusion_matrix(rule) for rule, _ in trial.combiners()):
        assert not [other for other in every if other.found > own.found and other.false_alarms <= own.false_alarms]


def spelt_table(separator, truth, alarm, head="", tail=""):
    """The slides' trial as CSV text, with these words for no and yes in the truth and in the alarms."""
    lines = [
        f"{n + 1}|{n // 40 + 1}|{truth[mine]}|{alarm[a]}|{alarm[b]}|{'wet' * (n == 3)}"
        for n, (mine, a, b) in enumerate(ROWS)
    ]
    return (head + "Cell|Lane|Mine present (y/n)|Flail|<b>Detector|Remarks\n" + "\n".join(lines) + tail).replace(
        "|", separator
    )


@pytest.mark.parametrize(
    "text",
    [
        spelt_table(";", ("No", "Yes"), ("n", " Y "), "\ufeffMine trial;;;;;\n\n", "\n;;;;;\nTotal;;23;24;19;"),
        spelt_table("\t", ("clear", "Mine"), ("miss", "HIT")),
        spelt_table(",", ("", "x"), ("", "✓")),
        spelt_table(",", ("FALSE", "TRUE"), ("-", "X")),
    ],
)
@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_table_as_people_keep_it(text, suffix):
    job = {}
    log = Log()
    if suffix == "xlsx":
        Path("cells.csv").write_text(text, encoding="utf-8")
        gdal.VectorTranslate("trial.xlsx", gdal.OpenEx("cells.csv", open_options=["AUTODETECT_TYPE=YES"]))
        job["INPUT"] = "trial.xlsx"
    assert combine_methods(text, **job, OUTPUT_REPORT="r.html", log=log)["DETECTION"] == approx(21 / 23)
    assert "Mines: 23. Clear cells: 41." in log
    assert "Methods: Flail, <b>Detector." in log
    assert "<b>Detector" not in Path("r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN + "1,,1\n", "row 66: 'flail' is blank"),
        (PLAIN + "1,1,maybe\n", "row 66: 'detector' is 'maybe'"),
        (spelt_table(",", ("no", "yes"), ("x", "✓")), "Use yes or no"),
        (PLAIN.replace("truth", "what"), "no column 'truth'"),
        ("truth,a,b\n0,1,0\n0,0,1\n", "holds no mine"),
        ("truth,a,b,Cells\n1,1,1,14\n1,0,1,2\n0,1,0,30\n", "'Cells' may count the cells"),
        ("truth;a;b;count\n1;1;1;2.000\n0;0;0;5\n", "needs a whole number"),
        ("truth,a,b,signed\n1,1,0,yes\n1,0,1,yes\n", "'signed' is the same in every row"),
        ("truth,a,b,c\n1,1,0,1\n1,0,1,n/a\n0,0,0,0\n", "'c' is 'n/a'"),
        ("mine,a,b\nx,x,\n,,\n,,x\n", "names or numbers every row"),
        (spelt_table(",", ("", "x"), ("", "x"), tail="\nSigned by the team"), "row 66: this does not look like a cell"),
        ("truth,a\n1,1\n1,0\n", "from 2 to 8 columns"),
    ],
)
def test_an_unclear_table_is_refused(text, message):
    with refused(message):
        combine_methods(text)


def test_a_trial_of_mines_alone_with_a_perfect_method_proves_no_independence():
    result = combine_methods("truth,a,b\nyes,yes,yes\nyes,yes,no\n", METHOD_FIELDS="a,b", OUTPUT_REPORT="r.html")
    assert (result["DETECTION"], result["FALSE_ALARM"], result["DEPENDENCE"]) == (1, None, 1)


@pytest.mark.parametrize("heading", ["Buried", "Checked (y/n)", "Is wet?"])
def test_a_condition_finds_no_mines_unless_it_is_chosen_as_a_method(heading):
    text = f"truth,a,Deep search,{heading}\n1,0,0,1\n1,1,0,0\n1,1,1,1\n1,0,1,0\n0,0,0,0\n"
    assert combine_methods(text)["DETECTION"] == 0.75
    assert combine_methods(text, METHOD_FIELDS=f"a,Deep search,{heading}")["DETECTION"] == 1


def test_a_third_column_that_is_not_named_like_a_method_stops_the_run():
    text = "truth,Flail,Dog,{}\n1,0,0,1\n1,1,0,0\n1,1,1,1\n1,0,1,0\n0,0,0,0\n"
    with refused("'Enterrada' holds yes and no, but may not be a method.*METHOD_FIELDS"):
        combine_methods(text.format("Enterrada"))
    for heading in ("Low metal", "Damaged", "Obstacle", "Detected by either"):
        with refused("may not be a method"):
            combine_methods(text.format(heading))
    assert combine_methods(text.format("Enterrada"), METHOD_FIELDS="Flail,Dog")["DETECTION"] == 0.75
    assert combine_methods(text.format("Metal detector"))["DETECTION"] == 1


@pytest.mark.parametrize("heading", ["Sonar contact confirmed", "Laid by diver", "Visible to camera", "Diver laid 2"])
def test_a_heading_that_only_mentions_a_method_is_none(heading):
    text = f"truth,sonar,diver,{heading}\n1,0,0,1\n1,1,0,1\n1,1,1,1\n1,0,1,1\n0,0,0,0\n"
    with refused(f"'{heading}' holds yes and no.*METHOD_FIELDS"):
        combine_methods(text)
    assert combine_methods(text, METHOD_FIELDS="sonar,diver")["DETECTION"] == 0.75


def test_a_condition_or_a_column_of_misses_is_no_second_method_either():
    for heading in ("Laid by diver", "Missed by diver"):
        with refused("may not be a method"):
            combine_methods(f"truth,sonar,{heading}\n1,0,1\n1,1,0\n0,0,0\n")


@pytest.mark.parametrize("heading", ["Found by dog", "Side-scan sonar (900 kHz)", "Team B", "GPR alarm (y/n)", "ROV2"])
def test_a_third_method_may_have_an_everyday_name(heading):
    assert (
        combine_methods(f"truth,sonar,diver,{heading}\n1,0,0,1\n1,1,0,0\n1,1,1,1\n1,0,1,0\n0,0,0,0\n")["DETECTION"] == 1
    )


def test_a_table_is_not_sent_to_a_shapefile():
    with refused("has no geometry"):
        run("detectionrate", TARGETS=10, DETECTIONS=9, OUTPUT="posterior.shp")


def test_a_site_called_total_is_no_total():
    assert combine_methods("site,truth,a,b\nTotal station A,1,0,0\nB,1,1,0\nC,1,1,0\nD,1,0,1\n")["DETECTION"] == 0.75


def summary(heading, sites, written="{}"):
    """The slides' trial at each site, with a row for each outcome and its count under this heading."""
    rows = (f"{site},{mine},{a},{b},{written.format(count)}\n" for site in sites for mine, a, b, count in CELLS)
    return f"Site,Mine,Flail,MD,{heading}\n" + "".join(rows)


@pytest.mark.parametrize("heading", ["Cells", "Frequency", "Celle", "Tested"])
@pytest.mark.parametrize(("sites", "written"), [("AB", "{}"), ("A", "{}.0"), ("12", "{}.0")])
def test_a_summary_is_never_read_as_single_cells(heading, sites, written):
    text = summary(heading, sites, written)
    log = Log()
    for unclear in (text, text.rpartition(f"{sites[-1]},0,0,1")[0]):
        with refused("may count the cells"):
            combine_methods(unclear)
    assert combine_methods(text, COUNT_FIELD=heading, log=log)["DETECTION"] == approx(21 / 23)
    assert f"Mines: {23 * len(sites)}." in log
    assert f"as many cells as '{heading}' says" in log
    assert combine_methods(summary("Count", sites, written))["DETECTION"] == approx(21 / 23)


def test_a_measurement_or_a_running_number_is_no_count():
    def cells(heading):
        rows = (f"{n + 1},{mine},{a},{b},400,{n % 7}\n" for n, (mine, a, b) in enumerate(ROWS))
        return f"{heading},Mine,Flail,MD,Frequency (kHz),Depth\n" + "".join(rows)

    log = Log()
    combine_methods(cells("Cell"), log=log)
    assert "Mines: 23. Clear cells: 41." in log
    assert "Each row is one cell." in log
    with refused("'Count' may count the cells"):
        combine_methods(cells("Count"))
