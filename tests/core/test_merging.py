import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.distance import pdist

from minerisk.core.hunting.evidence import Evidence
from minerisk.core.hunting.merging import group_reports, merge_evidence


def along_a_line(*lists):
    return [np.array([[x, 0.0, 0.0] for x in positions]) for positions in lists]


def test_a_shifted_list_is_paired_in_order_and_not_with_the_nearest():
    picks = np.array([0, 8, 12, 15, 19])
    assert group_reports(along_a_line(picks, picks + 36), 40) == [[n, n + 5] for n in range(5)]


def test_the_nearer_of_two_candidates_is_taken():
    assert group_reports(along_a_line([0], [8, 3]), 10) == [[0, 2], [1]]


def test_reports_do_not_chain_beyond_the_radius():
    assert group_reports(along_a_line([0], [8], [-8]), 10) == [[0, 1], [2]]


@given(st.integers(0, 2**32), st.lists(st.integers(0, 25), min_size=1, max_size=4), st.floats(0, 60))
def test_no_report_is_lost_and_groups_keep_their_rules(seed, sizes, radius):
    lists = [np.random.default_rng([seed, n]).uniform(0, 100, (size, 3)).round(-1) for n, size in enumerate(sizes)]
    groups = group_reports(lists, radius)
    owner = np.repeat(range(len(sizes)), sizes)
    assert sorted(report for group in groups for report in group) == list(range(sum(sizes)))
    for group in groups:
        assert len(set(owner[group])) == len(group)
        assert (pdist(np.concatenate(lists)[group]) <= radius + 1e-9).all()


@pytest.mark.parametrize(
    ("first", "second", "merged"),
    [
        (Evidence(), Evidence("nombo"), Evidence("nombo")),
        (Evidence("nombo"), Evidence("mine"), Evidence("mine")),
        (Evidence("mine"), Evidence(explosion=True), Evidence("mine", charge=True, explosion=True)),
        (Evidence("mine", True, explosion=True), Evidence(explosion=False), Evidence("mine", True, explosion=False)),
        (Evidence("mine", False), Evidence("mine", True, True, True), Evidence("mine", False)),
        (
            Evidence(charge=True, verified=True, intact=False),
            Evidence(intact=True),
            Evidence(charge=True, verified=True, intact=True),
        ),
        (Evidence("mine", False), Evidence(intact=True), Evidence("mine", verified=True, intact=True)),
        (Evidence("mine", True), Evidence(again=True), Evidence("mine", True)),
        (Evidence(charge=True, again=True), Evidence(charge=True, again=False), Evidence(charge=True, again=False)),
    ],
)
def test_evidence_adds_up_and_conflicts_go_the_dangerous_way(first, second, merged):
    assert merge_evidence(first, second) == merge_evidence(second, first) == merged
