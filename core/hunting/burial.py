"""Mines that no sonar can find, such as buried ones.

With a share b of them, p_DC = (1 − b) · s, where s is the sonar's chance with the rest. Passes combine in s, so
that no number of them finds more than 1 − b.
"""

import numpy as np

from ..arrays import Floats


def sonar_p_dc(p_dc: Floats, buried: float) -> Floats:
    """s, from a p_DC that has been lowered by the share `buried`."""
    return np.minimum(p_dc / np.float32(1 - buried), 1) if buried else p_dc


def findable_share(p_dc: Floats, allowed_for: float, buried: float) -> Floats:
    """The share that a sonar can still find of the mines that a survey has left.

    The survey's `p_dc` has been lowered by the share `allowed_for`. The true share, `buried`, is at least that.
    """
    findable = np.float32(1 - buried) * (1 - sonar_p_dc(p_dc, allowed_for))
    return findable / np.maximum(1 - p_dc, np.float32(1e-6))
