"""What several passes over the same seabed achieve together."""

import numpy as np

from ..arrays import Floats, PerPixel


class Passes:
    """The chance that at least one pass reports an object.

    With the share `dependence` of objects, a pass finds only what any better pass would find too. With the rest, passes
    are independent. So 1 gives the best pass, and 0 gives 1 − Π(1 − p).
    """

    def __init__(self, shape: tuple[int, ...], dependence: float) -> None:
        self._dependence = dependence
        self._best = np.zeros(shape, np.float32)
        self._missed = np.ones(shape, np.float32) if dependence < 1 else None

    def add(self, chances: Floats, where: tuple[slice, ...] = ()) -> None:
        np.maximum(self._best[where], chances, out=self._best[where])
        if self._missed is not None:
            self._missed[where] *= 1 - chances

    def combined(self) -> Floats:
        return self._best if self._missed is None else mixed(self._best, self._missed, self._dependence)


def mixed(best: PerPixel, missed_by_all: PerPixel, dependence: float) -> Floats:
    """`missed_by_all` is Π(1 − p). The result is never below the best pass, even by rounding."""
    return best + (1 - dependence) * np.maximum(1 - missed_by_all - best, 0)
