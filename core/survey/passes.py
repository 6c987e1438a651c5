"""What several passes over the same seabed achieve together."""

import numpy as np

from ..arrays import Bools, Floats, PerPixel


class PassCombiner:
    """Accumulates, for each pixel of an array, the probability that at least one pass reports an object.

    The model is a mixture. For the share `dependence` of objects, a pass finds only what any better pass would find
    too. For the rest, passes are independent. So a dependence of 1 gives the best pass, and 0 gives 1 − Π(1 − p).

    Examples
    --------
    Of passes with 0.8 and 0.5, the best gives 0.8, and independence gives 1 − 0.2 · 0.5 = 0.9. A dependence of 0.5
    lies halfway between them:

    >>> passes = PassCombiner((1,), dependence=0.5)
    >>> passes.add(np.array([0.8]))
    >>> passes.add(np.array([0.5]))
    >>> round(float(passes.combined()[0]), 3)
    0.85
    """

    def __init__(self, shape: tuple[int, ...], dependence: float) -> None:
        self._dependence = dependence
        self._best = np.zeros(shape, np.float32)
        self._missed_by_all = np.ones(shape, np.float32) if dependence < 1 else None

    def add(self, probabilities: Floats, where: tuple[slice, ...] = ()) -> None:
        """Add a pass that has these probabilities in the part `where` of the array, by default all of it."""
        np.maximum(self._best[where], probabilities, out=self._best[where])
        if self._missed_by_all is not None:
            self._missed_by_all[where] *= 1 - probabilities

    def combined(self) -> Floats:
        """Return the probability of all the passes so far together, as Float32. It is 0 where there was none."""
        if self._missed_by_all is None:
            return self._best
        return combine_passes(self._best, self._missed_by_all, self._dependence)


def combine_passes(best: PerPixel, missed_by_all: PerPixel, dependence: float) -> Floats:
    """Return the probability that at least one pass reports an object, by the mixture of `PassCombiner`.

    `best` is the highest probability p of any pass, and `missed_by_all` is Π(1 − p). The result is never below the
    best pass, even by rounding.
    """
    return best + (1 - dependence) * np.maximum(1 - missed_by_all - best, 0)


class FalseAlarmCombiner:
    """Accumulates the p_FA of several surveys by the mixture of `PassCombiner`.

    It works in Float64 and in logarithms, since p_FA is often tiny. A NaN in any survey gives NaN.
    """

    def __init__(self, shape: tuple[int, ...], dependence: float) -> None:
        self._dependence = dependence
        self._highest = np.zeros(shape)
        self._log_no_alarm = np.zeros(shape)

    def add(self, p_fa: Floats, searched: Bools) -> None:
        """Add a survey, whose p_FA counts only in the pixels where `searched` is true."""
        p_fa = np.where(searched, p_fa, 0).astype(float)
        self._highest = np.maximum(self._highest, p_fa)
        with np.errstate(divide="ignore"):
            self._log_no_alarm += np.log1p(-p_fa)

    def combined(self) -> Floats:
        """Return the probability that at least one of the surveys so far gives a false alarm in each pixel."""
        return combine_passes(self._highest, np.exp(self._log_no_alarm), self._dependence)
