"""What each further look at a cell is expected to find."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, PerPixel

#: A sonar that betters the p_DC achieved by less than this only differs from it by rounding.
_P_DC_ROUNDING = 1e-4


@dataclass(frozen=True)
class LookGains:
    """The gains of successive looks at each cell, which form a geometric series from the second on.

    The three arrays have the same shape, with an element for each cell.
    """

    first_look: Floats  # the gain of the first look
    second_look: Floats  # the gain of the second
    ratio: Floats  # of the gain of each later look to that of the one before

    @classmethod
    def from_detection(
        cls, remaining: Floats, p_dc: PerPixel, achieved_p_dc: PerPixel, dependence: float
    ) -> "LookGains":
        """Work out the gains by the mixture model of `PassCombiner`.

        Its independent part gains from every look. Its dependent part gains only from the first, and only as far as
        that betters the earlier searches.

        Parameters
        ----------
        remaining
            What earlier searches have left to find in each cell.
        p_dc
            The probability that one look finds an object.
        achieved_p_dc
            The p_DC of the earlier searches together, or 0 where there were none.
        dependence
            Between passes, from 0 to 1.

        Examples
        --------
        Of 8 mines, independent looks that find half each time find 4 and then 2:

        >>> gains = LookGains.from_detection(np.array([8.0]), 0.5, 0.0, dependence=0)
        >>> gains.first_look.tolist(), gains.second_look.tolist()
        ([4.0], [2.0])

        If a p_DC of 0.5 has left 8 of 16, a fully dependent look with 0.75 leaves 4, and later ones find nothing:

        >>> gains = LookGains.from_detection(np.array([8.0]), 0.75, 0.5, dependence=1)
        >>> gains.first_look.tolist(), gains.second_look.tolist()
        ([4.0], [0.0])
        """
        independent_gain = remaining * ((1 - dependence) * p_dc)
        first = independent_gain
        ratio = np.broadcast_to(np.float32(1) - p_dc, remaining.shape)
        if dependence:
            improvement = np.asarray(p_dc - achieved_p_dc, np.float32)
            is_better = improvement > _P_DC_ROUNDING * (achieved_p_dc > 0)
            first = independent_gain + remaining * (
                dependence * improvement * is_better / np.maximum(1 - achieved_p_dc, np.float32(1e-6))
            )
        return cls(first, independent_gain * ratio, ratio)

    def flattened(self) -> "LookGains":
        """Return the same gains in one-dimensional arrays."""
        return LookGains(self.first_look.ravel(), self.second_look.ravel(), self.ratio.ravel())

    def masked(self, keep: Bools) -> "LookGains":
        """Return these gains, with 0 for every look at the cells where `keep` is false."""
        return LookGains(self.first_look * keep, self.second_look * keep, self.ratio)
