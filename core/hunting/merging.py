"""Matching the reports of one contact across several lists, and merging their evidence."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from ..arrays import Floats, Ints
from ..messages import UserError
from .evidence import DEPENDENT_FIELDS, EVIDENCE_FIELDS, Evidence
from .network import cell_prior, follow_up_likelihood, posterior_p_mine
from .parameters import PAPER_DENSITY, PAPER_P_DC, PAPER_P_FA, SensorParameters

#: The most pairs of reports within the radius that two lists may have.
MAX_PAIRS = 2_000_000


def group_reports(lists: Sequence[Floats], radius_m: float) -> list[list[int]]:
    """Group the reports that belong to the same contact.

    A contact takes at most one report from each list, and all its reports lie within `radius_m` of each other. Each
    list in turn is assigned to the contacts so far by minimum-weight bipartite matching on squared distances, which
    pairs the right reports even where a whole list is shifted.

    Parameters
    ----------
    lists
        The positions in each list, shaped (reports, 3), in Cartesian metres.
    radius_m
        The merge radius. With 0, nothing is merged.

    Returns
    -------
    The reports of each contact, numbered through all the lists in order.

    Raises
    ------
    UserError
        If a list has more than `MAX_PAIRS` candidate pairs within the radius.

    Examples
    --------
    Report 2 lies 3 m from report 1 and 97 m from report 0.

    >>> group_reports([np.array([[0.0, 0, 0], [100, 0, 0]]), np.array([[97.0, 0, 0]])], radius_m=10)
    [[0], [1, 2]]
    """
    positions = np.concatenate([np.empty((0, 3)), *lists])
    groups: list[list[int]] = []
    start = 0
    for points in lists:
        partners = np.full(len(points), -1)
        if radius_m > 0 and groups and len(points):
            partners = _match_to_groups(points, positions, groups, radius_m)
        for report, partner in enumerate(partners.tolist(), start):
            if partner < 0:
                groups.append([report])
            else:
                groups[partner].append(report)
        start += len(points)
    return groups


def _match_to_groups(points: Floats, positions: Floats, groups: list[list[int]], radius_m: float) -> Ints:
    """Return the index of the group that each point joins, or -1. `groups` hold indexes into `positions`."""
    from scipy import sparse, spatial

    first_reports = spatial.KDTree(positions[[group[0] for group in groups]])
    new_reports = spatial.KDTree(points)
    if new_reports.count_neighbors(first_reports, radius_m) > MAX_PAIRS:
        raise UserError(
            "A merge radius of {radius:g} m takes in more than {limit:,} pairs of reports. Use a smaller one.",
            radius=radius_m,
            limit=MAX_PAIRS,
        )
    pairs = new_reports.sparse_distance_matrix(first_reports, radius_m, output_type="ndarray")
    # A point must be near every member of a group. Repeating the first member makes all groups equally long.
    largest = max(map(len, groups))
    members = np.array([group + group[:1] * (largest - len(group)) for group in groups])
    offsets = positions[members[pairs["j"]]] - points[pairs["i"], None]
    farthest = (offsets**2).sum(axis=2).max(axis=1) / radius_m**2
    near = farthest <= 1

    # Costs are whole numbers from 1, since the solver reads 0 as no edge and can cycle on rounding errors.
    # Each point may also stay alone, which costs as much as two matches at the full radius.
    cost_at_radius = 1_000_000
    costs = sparse.coo_matrix(
        (1 + np.round(cost_at_radius * farthest[near]), (pairs["i"][near], pairs["j"][near])),
        (len(points), len(groups)),
    )
    graph = sparse.hstack([costs, sparse.identity(len(points)) * (1 + 2 * cost_at_radius)], format="csr")
    _, partners = sparse.csgraph.min_weight_full_bipartite_matching(graph)
    return np.where(partners < len(groups), partners, -1)


@lru_cache(maxsize=4096)
def merge_evidence(*reports: Evidence) -> Evidence:
    """Return one record that holds all that several reports of a contact record.

    A blank, or "unidentified", gives way to anything recorded. Where reports disagree, the combination of their values
    with the highest `reference_risk` wins.

    >>> merge_evidence(Evidence("nombo"), Evidence("mine")).id_result
    'mine'
    """
    options = [_recorded_values(reports, field) for field in EVIDENCE_FIELDS]
    readings = [_consistent_evidence(dict(zip(EVIDENCE_FIELDS, values, strict=True))) for values in product(*options)]
    return max(readings, key=reference_risk)


def _recorded_values(reports: Sequence[Evidence], field: str) -> list:
    """Return the distinct values that the reports give a field, or only its blank if they give none."""
    blank = getattr(Evidence(), field)
    if field == "again":  # without a charge in its own report, it may only mean "seen again"
        reports = [report for report in reports if _was_attacked(report)]
    if field == "charge" and any(report.intact for report in reports) and not any(map(_was_attacked, reports)):
        return [blank]  # a 'no' would rule out the sighting
    values = {
        True if field in DEPENDENT_FIELDS and report.took_place(field) else getattr(report, field) for report in reports
    }
    # A tie goes to the first value: 'no' for a step or a sign of success, 'yes' for a mine seen intact.
    return sorted(values - {blank}, reverse=field == "intact") or [blank]


def _was_attacked(report: Evidence) -> bool:
    return report.took_place("charge")


def _consistent_evidence(values: dict) -> Evidence:
    """Build a record from field values, dropping each "yes" that depends on a step which was not taken."""
    for step, sequels in DEPENDENT_FIELDS.items():
        if values[step] is False:
            values |= {sequel: None for sequel in sequels if values[sequel]}
    return Evidence(**values)


@lru_cache(maxsize=4096)
def reference_risk(evidence: Evidence) -> float:
    """Return the probability that a mine remains at a contact, under the paper's density, survey and sensors."""
    follow_up = follow_up_likelihood(evidence, SensorParameters())
    prior = cell_prior(PAPER_DENSITY, 1.0)
    p_mine = posterior_p_mine(prior, PAPER_P_DC * follow_up.if_mine, PAPER_P_FA * follow_up.if_no_mine)
    return float(p_mine) * follow_up.survival
