"""The Bayesian network of one 4 m² cell of seabed, reduced to closed form.

A mine in the cell becomes a mine-like contact (MILCO) with the probability of detection and classification, p_DC. A
cell without a mine gives a MILCO with the probability of false alarm, p_FA. A MILCO may then be identified as a mine or
as a non-mine mine-like bottom object (NOMBO), attacked, and verified.

The crew's decisions are observed, so their factors cancel in Bayes' rule. All that is left of a cell's evidence is its
likelihood with a mine and its likelihood without one.

Examples
--------
Section 4.1 of Hammond, Midtgaard and Connors (2021) has 7.5 mines per km², p_DC = 0.9 and p_FA = 0.0001. A MILCO is
then a mine with probability 21.26%, and one that is identified as a mine with 93.04%.

>>> prior = cell_prior(7.5, weight=1.0)
>>> round(float(posterior_p_mine(prior, 0.9, 0.0001)), 4)
0.2126
>>> identified = follow_up_likelihood(Evidence("mine"), SensorParameters())
>>> round(float(posterior_p_mine(prior, 0.9 * identified.if_mine, 0.0001 * identified.if_no_mine)), 4)
0.9304
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, PerPixel
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, SensorParameters

#: A cell holds one mine at most, so density × weight is capped short of certainty.
MAX_CELL_PRIOR = 0.99


class FollowUpLikelihood(NamedTuple):
    """The likelihood of all that followed a MILCO, up to a common factor."""

    if_mine: float  # P(follow-up | mine)
    if_no_mine: float  # P(follow-up | no mine)
    survival: float  # P(the mine is still there | mine, follow-up)


@lru_cache(maxsize=4096)
def follow_up_likelihood(evidence: Evidence, sensors: SensorParameters) -> FollowUpLikelihood:
    """Return the likelihood of a contact's identification, attack and verification, with and without a mine.

    It sums over what is not observed: whether the charge neutralised the mine and, if that was not recorded, whether
    anyone watched. Nothing is observed after a second charge, so that only lowers the survival.
    """
    identified = {"mine": True, "nombo": False}.get(evidence.id_result)
    id_if_mine = _bernoulli_likelihood(identified, sensors.pI)
    id_if_no_mine = _bernoulli_likelihood(identified, sensors.pIFA)
    if not evidence.took_place("charge"):
        seen = evidence.sighting
        return FollowUpLikelihood(
            id_if_mine * _bernoulli_likelihood(seen, sensors.sM),
            id_if_no_mine * _bernoulli_likelihood(seen, sensors.sFA),
            1.0,
        )

    p_watching = sensors.w if evidence.watching is None else float(evidence.watching)
    explosion_if_neutralised = _bernoulli_likelihood(
        evidence.explosion, p_watching * sensors.eW + (1 - p_watching) * sensors.eS
    )
    explosion_otherwise = _bernoulli_likelihood(
        evidence.explosion, p_watching * sensors.eFAW + (1 - p_watching) * sensors.eFAS
    )
    sighting_if_absent = _bernoulli_likelihood(evidence.sighting, sensors.sFA)

    neutralised = sensors.pN * explosion_if_neutralised * sighting_if_absent
    survived = (1 - sensors.pN) * explosion_otherwise * _bernoulli_likelihood(evidence.sighting, sensors.sM)
    survival = survived / (neutralised + survived) if survived else 0.0
    if evidence.again:
        survival *= 1 - sensors.pRN * sensors.pN
    return FollowUpLikelihood(
        id_if_mine * (neutralised + survived), id_if_no_mine * explosion_otherwise * sighting_if_absent, survival
    )


def _bernoulli_likelihood(observed: bool | None, p_true: float) -> float:
    """Return the probability of a yes or a no, or 1 if nothing was observed."""
    if observed is None:
        return 1.0
    return p_true if observed else 1 - p_true


def cell_prior(density: PerPixel, weight: PerPixel) -> Floats:
    """Return the probability of a mine in a cell before any search, from a density per km² and a relative weight."""
    return np.minimum(density / CELLS_PER_KM2 * weight, MAX_CELL_PRIOR)


def posterior_p_mine(prior: PerPixel, if_mine: PerPixel, if_no_mine: PerPixel) -> Floats:
    """Apply Bayes' rule to a cell, given the likelihood of its evidence with and without a mine. Arrays broadcast."""
    joint = prior * if_mine
    return np.divide(joint, joint + (1 - prior) * if_no_mine)


def miss_ratio(p_dc: Floats, p_fa: PerPixel) -> Floats:
    """Return the likelihood ratio P(no contact | mine) / P(no contact | no mine), given p_FA for one cell.

    A mine cannot make a contact less likely, so the ratio is capped at 1. It is 1 too where it is undefined or an input
    is NaN: the search then says nothing.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = (1 - p_dc) / (1 - p_fa)
    return np.fmin(ratio, 1, out=ratio)


def rescale_p_fa(p_fa: Floats, factor: PerPixel) -> Floats:
    """Return the probability of a false alarm on a piece of seabed `factor` times as large. NaN stays NaN.

    False alarms are taken to be independent, which gives 1 − (1 − p_FA) ^ factor:

    >>> rescale_p_fa(np.array([0.1]), 2.0).round(6).tolist()
    [0.19]
    """
    if isinstance(factor, float) and factor == 1:
        return p_fa
    with np.errstate(divide="ignore"):
        return -np.expm1(np.log1p(-p_fa) * factor)
