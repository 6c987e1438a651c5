"""The Bayesian network of one 4 m² cell, reduced to closed form.

Officers' decisions are observed, so their factors cancel. What is left of a cell's evidence is its
likelihood with a mine and without one.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, PerPixel
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, Sensors

#: A cell holds one mine at most, so density × weight is capped short of certainty.
MAX_CELL_PRIOR = 0.99


class FollowUp(NamedTuple):
    """The likelihood of all that followed a MILCO, up to a common factor."""

    if_mine: float
    if_no_mine: float
    survival: float  # the chance that a mine is still there, given this evidence


@lru_cache(maxsize=4096)
def follow_up(evidence: Evidence, sensors: Sensors) -> FollowUp:
    """Weigh a contact's identification, attack and verification."""
    identified = {"mine": True, "nombo": False}.get(evidence.id_result)
    mine = _chance(identified, sensors.pI)
    no_mine = _chance(identified, sensors.pIFA)
    if not evidence.done("charge"):
        seen = evidence.sighting
        return FollowUp(mine * _chance(seen, sensors.sM), no_mine * _chance(seen, sensors.sFA), 1.0)

    watching = sensors.w if evidence.watching is None else float(evidence.watching)
    blast = _chance(evidence.explosion, watching * sensors.eW + (1 - watching) * sensors.eS)
    false_blast = _chance(evidence.explosion, watching * sensors.eFAW + (1 - watching) * sensors.eFAS)
    false_sighting = _chance(evidence.sighting, sensors.sFA)

    neutralised = sensors.pN * blast * false_sighting
    survived = (1 - sensors.pN) * false_blast * _chance(evidence.sighting, sensors.sM)
    survival = survived / (neutralised + survived) if survived else 0.0
    if evidence.again:
        survival *= 1 - sensors.pRN * sensors.pN
    return FollowUp(mine * (neutralised + survived), no_mine * false_blast * false_sighting, survival)


def _chance(observed: bool | None, p_true: float) -> float:
    return 1.0 if observed is None else p_true if observed else 1 - p_true


def cell_prior(density: PerPixel, weight: PerPixel) -> Floats:
    """The chance of a mine in a cell before any search, at a density per km² and a relative weight."""
    return np.minimum(density / CELLS_PER_KM2 * weight, MAX_CELL_PRIOR)


def p_mine(prior: PerPixel, if_mine: PerPixel, if_no_mine: PerPixel) -> Floats:
    """Bayes' rule for one cell."""
    joint = prior * if_mine
    return np.divide(joint, joint + (1 - prior) * if_no_mine)


def miss_ratio(p_dc: Floats, p_fa: PerPixel) -> Floats:
    """P(no contact | mine) / P(no contact | no mine). A mine cannot make a contact less likely: at most 1."""
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = (1 - p_dc) / (1 - p_fa)
    return np.fmin(ratio, 1, out=ratio)


def rescale_p_fa(p_fa: Floats, factor: PerPixel) -> Floats:
    """The chance of a false alarm on a piece of seabed `factor` times as large."""
    if isinstance(factor, float) and factor == 1:
        return p_fa
    with np.errstate(divide="ignore"):
        return -np.expm1(np.log1p(-p_fa) * factor)
