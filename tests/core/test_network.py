"""The closed form against the paper's figures and the full network."""

from dataclasses import fields
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minerisk.core.hunting.evidence import EVIDENCE_FIELDS, Evidence, Status, parse_evidence_value
from minerisk.core.hunting.network import follow_up_likelihood, posterior_p_mine
from minerisk.core.hunting.parameters import DecisionParameters, SensorParameters
from minerisk.core.messages import UserError
from minerisk.tests.support import full_network

PAPER = (3e-5, 0.9, 1e-4)
WATCHED = {"id_result": "mine", "charge": True, "watching": True}
SILENT = WATCHED | {"explosion": False}


def closed_form(record, cell=PAPER, sensors=None):
    """P(mine), P(still there) and the likelihood of the evidence."""
    p_m, p_dc, p_fa = cell
    mine, no_mine, survival = follow_up_likelihood(Evidence(**record), sensors or SensorParameters())
    chance = posterior_p_mine(p_m, p_dc * mine, p_fa * no_mine)
    return chance, chance * survival, p_m * p_dc * mine + (1 - p_m) * p_fa * no_mine


def test_the_nine_figures_of_section_4_1():
    def mine(record):
        return closed_form(record)[0]

    def next_chance(record, **more):
        return closed_form(record | more)[2] / closed_form(record)[2]

    verified = SILENT | {"verified": True}
    figures = [
        (21.26, mine({})),
        (93.04, mine({"id_result": "mine"})),
        (82.98, next_chance(WATCHED, explosion=True)),
        (99.92, mine(WATCHED | {"explosion": True})),
        (59.52, mine(SILENT)),
        (45.89, 1 - (mine(SILENT) - closed_form(SILENT)[1])),
        (4.88, next_chance(verified, intact=True)),
        (99.92, mine(verified | {"intact": True})),
        (57.45, mine(verified | {"intact": False})),
    ]
    assert [round(100 * value, 2) for _, value in figures] == [published for published, _ in figures]


def test_defaults_are_table_2():
    assert vars(SensorParameters()) | vars(DecisionParameters()) == full_network.TABLE_2


@settings(max_examples=8)
@given(
    st.tuples(st.floats(1e-6, 1e-2), st.floats(0.05, 0.999), st.floats(1e-6, 0.04)),
    st.fixed_dictionaries({field.name: st.floats(0.001, 0.999) for field in fields(SensorParameters)}),
)
def test_every_evidence_combination_agrees_with_the_full_network(cell, sensors):
    network = full_network.build(*cell, **sensors)
    cases = full_network.possible_evidence(network)
    # Not visited, not found, NOMBO, mine left, mine not reacquired; then 2 systems × 2 watches × 10 outcomes.
    assert len(cases) == 45
    for case in cases:
        mine, still_there, _ = closed_form(
            {field: case[field] for field in EVIDENCE_FIELDS}, cell, SensorParameters(**sensors)
        )
        assert mine == pytest.approx(full_network.chance(network, "mine", **case), rel=1e-9)
        assert still_there == pytest.approx(full_network.chance(network, "still_there", **case), rel=1e-9)


@pytest.mark.parametrize(("watching", "explosion", "intact"), list(product([None, False, True], repeat=3)))
def test_a_blank_is_a_node_without_evidence(watching, explosion, intact):
    # Officers who decide by the toss of a coin reveal nothing about what went unrecorded.
    network = full_network.build(fVE=0.5, fVS=0.5, iNE=1, iSM=1)
    record = {"id_result": "mine", "charge": True, "verified": True}
    record |= {"watching": watching, "explosion": explosion, "intact": intact}
    observed = {node: value for node, value in record.items() if value is not None}
    expected = [full_network.chance(network, node, **observed) for node in ("mine", "still_there")]
    assert closed_form(record)[:2] == pytest.approx(expected, rel=1e-9)


def test_only_a_charge_or_an_explosion_says_that_a_charge_was_fired():
    assert closed_form({"explosion": True}) == closed_form({"charge": True, "explosion": True})
    for watching, verified, again in product([None, True], repeat=3):
        record = {"id_result": "mine", "watching": watching, "verified": verified, "intact": False, "again": again}
        assert closed_form(record) == closed_form({"id_result": "mine"})
        assert Evidence(**record).status is Status.MINE


def test_a_mine_seen_intact_without_a_charge_is_still_there():
    mine = 3e-5 * 0.9 * 0.9
    no_mine = (1 - 3e-5) * 1e-4 * 1e-4
    assert closed_form({"intact": True})[:2] == pytest.approx([mine / (mine + no_mine)] * 2)


def test_a_no_without_its_step_is_no_evidence():
    assert closed_form({"id_result": "mine", "explosion": False}) == closed_form({"id_result": "mine"})
    assert closed_form(SILENT | {"intact": False}) == closed_form(SILENT)


@pytest.mark.parametrize("record", [{"charge": False, "explosion": True}, {"verified": False, "intact": True}])
def test_contradictions_are_refused(record):
    with pytest.raises(UserError, match="is no, but"):
        Evidence(**record)


@pytest.mark.parametrize(
    ("record", "status"),
    [
        ({}, Status.MILCO),
        ({"id_result": "nombo"}, Status.NOMBO),
        (WATCHED, Status.MINE),
        (SILENT, Status.MINE),
        (SILENT | {"intact": False}, Status.MINE),
        (SILENT | {"verified": True, "intact": False}, Status.NEUTRALISED),
        (SILENT | {"again": True}, Status.NEUTRALISED),
        (WATCHED | {"explosion": True}, Status.NEUTRALISED),
        (WATCHED | {"explosion": True, "intact": True}, Status.MINE),
        ({"intact": True}, Status.MINE),
    ],
)
def test_only_a_sign_of_success_or_a_second_charge_makes_a_mine_neutralised(record, status):
    assert Evidence(**record).status is status


def test_words():
    assert [parse_evidence_value("charge", word) for word in (" Yes", "y", "TRUE", 1, 1.0, True)] == [True] * 6
    assert [parse_evidence_value("charge", word) for word in ("No", "N", "false", 0, "0", False)] == [False] * 6
    assert [parse_evidence_value("id_result", word) for word in (None, "", "MILCO")] == ["unidentified"] * 3
    with pytest.raises(UserError, match="planned"):
        parse_evidence_value("charge", "planned")
