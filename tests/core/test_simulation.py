"""The simulator against the full network, and the intervals against the simulator."""

from collections import Counter

import numpy as np
import pytest
from scipy import stats

from minerisk.core.hunting.evidence import EVIDENCE_FIELDS
from minerisk.core.hunting.parameters import DecisionParameters, SensorParameters
from minerisk.core.hunting.simulation import paper_seabed, simulate_follow_up, simulate_objects
from minerisk.core.hunting.survey_sums import SeabedTile, summarise_tile
from minerisk.tests.support import full_network
from minerisk.tests.support.fields import assess_field


def test_the_seabed_has_the_papers_distributions():
    p_dc, p_fa = paper_seabed(np.random.default_rng(0), (200, 200))
    assert stats.kstest(p_dc.ravel(), stats.beta(18, 2).cdf).pvalue > 0.01
    assert stats.kstest(p_fa.ravel(), stats.beta(1, 9999).cdf).pvalue > 0.01


@pytest.mark.parametrize("mine", [True, False])
def test_follow_ups_occur_as_often_as_the_full_network_says(mine):
    rng = np.random.default_rng(2)
    draws = 30_000
    sensors = {"pIFA": 0.6, "pN": 0.6, "pRN": 0.7, "w": 0.6, "eFAW": 0.3, "eFAS": 0.2, "sFA": 0.2}
    network = full_network.build(fVE=0.4, **sensors)
    expected = Counter()
    milco = full_network.likelihood(network, milco=True, mine=mine)
    for case in full_network.possible_evidence(network):
        for there in (False, True):
            outcome = (*(case[field] for field in EVIDENCE_FIELDS), there)
            expected[outcome] += full_network.likelihood(network, mine=mine, still_there=there, **case) / milco

    seen = Counter()
    for _ in range(draws):
        record, there = simulate_follow_up(rng, mine, SensorParameters(**sensors), DecisionParameters(fVE=0.4))
        seen[(record.id_result, *(bool(getattr(record, field)) for field in EVIDENCE_FIELDS[1:]), there)] += 1
    outcomes = list(+expected)
    assert set(seen) <= set(outcomes)
    assert stats.chisquare([seen[key] for key in outcomes], [draws * expected[key] for key in outcomes]).pvalue > 0.001


@pytest.mark.parametrize(
    ("density", "columns"), [(7.5, 1000), (7.5, 300), (320, 1000)], ids=["surveyed", "30% surveyed", "5 × the bound"]
)
def test_the_95_percent_interval_holds_the_truth(density, columns):
    hits = 0
    for seed in range(1000):
        rng = np.random.default_rng(seed)
        if seed % 100 == 0:
            p_dc, p_fa = paper_seabed(rng, (500, 1000))
            p_dc[:, columns:] = 0
            seabed = SeabedTile(p_dc, p_fa, 1.0)
            sums, _ = summarise_tile(seabed)
        objects = simulate_objects(rng, seabed, density, SensorParameters(), DecisionParameters())
        found = [item for item in objects if item.evidence]
        pixels = [int(item.row) * 1000 + int(item.column) for item in found]
        low, high = assess_field(seabed, pixels, [item.evidence for item in found], sums=sums).remaining.interval
        hits += low <= sum(item.remains for item in objects) <= high
    print(f"held the truth in {hits} of 1000 fields")
    assert 930 <= hits <= 995
