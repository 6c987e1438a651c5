"""Joining reports of the same contact from several lists."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from ..arrays import Floats, Ints
from ..messages import UserError
from .evidence import FIELDS, SEQUELS, Evidence
from .network import cell_prior, follow_up, p_mine
from .parameters import PAPER_DENSITY, PAPER_P_DC, PAPER_P_FA, Sensors

#: The most pairs of reports within the radius that two lists may have.
MAX_PAIRS = 2_000_000


def group_reports(lists: Sequence[Floats], radius_m: float) -> list[list[int]]:
    """The reports of each contact, numbered through all the lists in order.

    Each list holds positions in Cartesian metres. A contact takes one report from a list at most, and all its
    reports lie within the radius of each other. Lists are matched one after another by least squares, which
    pairs the right reports even where a whole list is shifted.
    """
    positions = np.concatenate([np.empty((0, 3)), *lists])
    groups: list[list[int]] = []
    start = 0
    for points in lists:
        partners = np.full(len(points), -1)
        if radius_m > 0 and groups and len(points):
            partners = _match(points, positions, groups, radius_m)
        for report, partner in enumerate(partners.tolist(), start):
            if partner < 0:
                groups.append([report])
            else:
                groups[partner].append(report)
        start += len(points)
    return groups


def _match(points: Floats, positions: Floats, groups: list[list[int]], radius_m: float) -> Ints:
    """The group that each point joins, or -1."""
    from scipy import sparse, spatial

    leaders = spatial.KDTree(positions[[group[0] for group in groups]])
    newcomers = spatial.KDTree(points)
    if newcomers.count_neighbors(leaders, radius_m) > MAX_PAIRS:
        raise UserError(
            "A merge radius of {radius:g} m takes in more than {limit:,} pairs of reports. Use a smaller one.",
            radius=radius_m,
            limit=MAX_PAIRS,
        )
    pairs = newcomers.sparse_distance_matrix(leaders, radius_m, output_type="ndarray")
    largest = max(map(len, groups))
    members = np.array([group + group[:1] * (largest - len(group)) for group in groups])
    offsets = positions[members[pairs["j"]]] - points[pairs["i"], None]
    farthest = (offsets**2).sum(axis=2).max(axis=1) / radius_m**2
    near = farthest <= 1

    # Costs are whole numbers from 1, since the solver reads 0 as no edge and can cycle on rounding errors.
    # Each point may also stay alone, which costs as much as two matches at the full radius.
    unit = 1_000_000
    costs = sparse.coo_matrix(
        (1 + np.round(unit * farthest[near]), (pairs["i"][near], pairs["j"][near])), (len(points), len(groups))
    )
    graph = sparse.hstack([costs, sparse.identity(len(points)) * (1 + 2 * unit)], format="csr")
    _, partners = sparse.csgraph.min_weight_full_bipartite_matching(graph)
    return np.where(partners < len(groups), partners, -1)


@lru_cache(maxsize=4096)
def merge_evidence(*reports: Evidence) -> Evidence:
    """All that the reports record.

    A blank, or 'unidentified', gives way to anything recorded. Of the readings that a disagreement allows, the
    one that leaves the highest chance of a mine wins.
    """
    options = [_recorded(reports, field) for field in FIELDS]
    readings = [_reading(dict(zip(FIELDS, values, strict=True))) for values in product(*options)]
    return max(readings, key=usual_risk)


def _recorded(reports: Sequence[Evidence], field: str) -> list:
    """The values that the reports give a field, or else its blank."""
    blank = getattr(Evidence(), field)
    if field == "again":  # without a charge in its own report, it may only mean "seen again"
        reports = [report for report in reports if _was_attacked(report)]
    if field == "charge" and any(report.intact for report in reports) and not any(map(_was_attacked, reports)):
        return [blank]  # a 'no' would rule out the sighting
    values = {True if field in SEQUELS and report.done(field) else getattr(report, field) for report in reports}
    # A tie goes to the first value: 'no' for a step or a sign of success, 'yes' for a mine seen intact.
    return sorted(values - {blank}, reverse=field == "intact") or [blank]


def _was_attacked(report: Evidence) -> bool:
    return report.done("charge")


def _reading(values: dict) -> Evidence:
    """The evidence that these values amount to, less whatever depends on a step that was not taken."""
    for step, sequels in SEQUELS.items():
        if values[step] is False:
            values |= {sequel: None for sequel in sequels if values[sequel]}
    return Evidence(**values)


@lru_cache(maxsize=4096)
def usual_risk(evidence: Evidence) -> float:
    """The chance that a mine remains at a contact with this evidence, under the paper's survey and sensors."""
    mine, no_mine, survival = follow_up(evidence, Sensors())
    return float(p_mine(cell_prior(PAPER_DENSITY, 1.0), PAPER_P_DC * mine, PAPER_P_FA * no_mine)) * survival
