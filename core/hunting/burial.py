"""Allowing for mines that no sonar can find, such as buried ones.

If a share b of the mines is buried, the probability of detection and classification is p_DC = (1 − b) · s, where s is
the sonar's probability of finding one of the others. Repeated passes are combined in s, so that no number of them finds
more than 1 − b.
"""

import numpy as np

from ..arrays import Floats


def p_dc_of_unburied(p_dc: Floats, buried: float) -> Floats:
    """Return s for each pixel, from a p_DC that already allows for the share `buried`. NaN stays NaN.

    If a fifth of the mines is buried and 60% of all are found, the sonar finds 0.6 / 0.8 of the rest:

    >>> round(float(p_dc_of_unburied(np.array([0.6]), 0.2)[0]), 3)
    0.75
    """
    return np.minimum(p_dc / np.float32(1 - buried), 1) if buried else p_dc


def findable_share(p_dc: Floats, allowed_for: float, buried: float) -> Floats:
    """Return, for each pixel, the share of the mines left by a survey that a sonar could still find.

    The survey's `p_dc` already allows for the buried share `allowed_for`. The true share, `buried`, is at least that.
    """
    findable = np.float32(1 - buried) * (1 - p_dc_of_unburied(p_dc, allowed_for))
    return findable / np.maximum(1 - p_dc, np.float32(1e-6))
