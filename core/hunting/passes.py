"""What several passes over the same seabed achieve together."""

import numpy as np

from ..arrays import Floats, PerPixel


class Passes:
    """The chance that at least one pass reports an object.

    With the share `dependence` of objects, a pass finds only what any better pass would find too. With the rest, passes
    are independent. So 1 gives the best pass, and 0 gives 1 − Π(1 − p).
    """

    def __init__(self, shape: tuple[int, ...], dependence: float, dtype: type = np.float32) -> None:
        self._dependence = dependence
        #: The chance of the best pass.
        self.best: Floats = np.zeros(shape, dtype)
        self._missed: Floats | None = np.ones(shape, dtype) if dependence < 1 else None

    def add(self, chances: Floats, where: tuple[slice, ...] = ()) -> None:
        np.maximum(self.best[where], chances, out=self.best[where])
        if self._missed is not None:
            self._missed[where] *= 1 - chances.astype(self.best.dtype, copy=False)

    def add_combined(self, chances: Floats, best: Floats | None) -> None:
        """Add the passes behind an earlier result with the same dependence. Without its `best`, it is one pass."""
        if best is None or self._missed is None:
            self.add(chances)
            return
        np.maximum(self.best, best, out=self.best)
        found_by_any = best + (chances - best) / (1 - self._dependence)
        self._missed *= 1 - found_by_any.astype(self.best.dtype).clip(0, 1)

    def combined(self) -> Floats:
        return self.best if self._missed is None else mixed(self.best, self._missed, self._dependence)


def mixed(best: PerPixel, missed_by_all: PerPixel, dependence: float) -> Floats:
    """`missed_by_all` is Π(1 − p). The result is never below the best pass, even by rounding."""
    return best + (1 - dependence) * np.maximum(1 - missed_by_all - best, 0)
