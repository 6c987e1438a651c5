"""Bayes' rule for one lost object, after a search that did not find it."""

from typing import NamedTuple

import numpy as np

from ..arrays import Floats
from ..hunting.survey_sums import weighted_sum


class MissedTile(NamedTuple):
    """The terms of Bayes' rule on one tile, on the scale of the prior."""

    missed: Floats  # p · (1 − q) in each pixel: the posterior, before it is scaled to add up to 1
    missed_total: float  # Σ p · (1 − q)
    found_total: float  # Σ p · q
    highest_missed: float


def split_prior(prior: Floats, p_dc: Floats) -> MissedTile:
    """Split the prior p of each pixel into what a search with the detection probability q would find and would miss.

    NaN in the prior stays NaN, and adds nothing to the totals. To save memory, `p_dc` is overwritten.

    Examples
    --------
    Two pixels are equally likely, and the first is searched with 0.5. That had a chance of 0.25, and leaves odds of
    1 to 2:

    >>> tile = split_prior(np.array([[0.5, 0.5]]), np.array([[0.5, 0.0]]))
    >>> tile.found_total, (tile.missed / tile.missed_total).round(3).tolist()
    (0.25, [[0.333, 0.667]])
    """
    missed = prior * (1 - p_dc)
    found = np.multiply(p_dc, prior, out=p_dc)
    missed_total = weighted_sum(missed, 1.0)
    found_total = weighted_sum(found, 1.0)
    if np.isnan(missed_total):  # only a tile with NoData pays for the slower sums
        missed_total = weighted_sum(np.fmax(missed, 0), 1.0)
        found_total = weighted_sum(np.fmax(found, 0), 1.0)
    return MissedTile(missed, missed_total, found_total, float(np.fmax.reduce(missed, axis=None, initial=0)))
