"""What a trial shows of a detection rate, and how large a trial must be."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..messages import UserError

MAX_TRIAL = 10**9


@dataclass(frozen=True)
class DetectionRate:
    """The posterior after so many targets, of which so many were found, from a Beta prior."""

    targets: int
    found: int
    prior_alpha: float = 1.0
    prior_beta: float = 1.0

    def __post_init__(self) -> None:
        if self.found > self.targets:
            raise UserError(
                "{found:,} detections are more than the {targets:,} targets.", found=self.found, targets=self.targets
            )

    @property
    def shape(self) -> tuple[float, float]:
        return self.found + self.prior_alpha, self.targets - self.found + self.prior_beta

    @property
    def mean(self) -> float:
        return self.shape[0] / sum(self.shape)

    def above(self, rate: float) -> float:
        """The probability that the true rate is higher."""
        from scipy.special import betainc

        return float(betainc(*self.shape[::-1], 1 - rate))

    def quantile(self, level: float) -> float:
        from scipy.special import betaincinv

        return float(betaincinv(*self.shape, level))

    def density(self, rates: Floats) -> Floats:
        from scipy.special import betaln, xlog1py, xlogy

        alpha, beta = self.shape
        return np.exp(xlogy(alpha - 1, rates) + xlog1py(beta - 1, -rates) - betaln(alpha, beta))

    def interval(self, level: float) -> tuple[float, float]:
        """The shortest interval with this probability. A flat posterior gets equal tails."""
        low = 0.0
        high = 1 - level
        if self.shape == (1, 1):
            low = high / 2
        elif min(self.shape) <= 1:  # the density is highest at an end
            low = high * (self.quantile(level) > 1 - self.quantile(1 - level))
        else:
            for _ in range(50):
                tail = (low + high) / 2
                left, right = self.density(np.array([self.quantile(tail), self.quantile(tail + level)]))
                low, high = (tail, high) if left < right else (low, tail)
        return self.quantile(low), self.quantile(min(low + level, 1))


def trial_size(target_rate: float, confidence: float, misses: int, prior_alpha: float, prior_beta: float) -> int:
    """The fewest targets, all found but for `misses`, that show a rate above the target with this confidence."""

    def enough(targets: int) -> bool:
        return DetectionRate(targets, targets - misses, prior_alpha, prior_beta).above(target_rate) >= confidence

    if not enough(MAX_TRIAL):
        raise UserError(
            "Even {limit:,} targets could not show that. Lower the rate or the confidence.", limit=MAX_TRIAL
        )
    too_few = misses - 1
    size = MAX_TRIAL
    while size - too_few > 1:
        middle = (too_few + size) // 2
        too_few, size = (too_few, middle) if enough(middle) else (middle, size)
    return size


def passing_chance(targets: int, misses: int, true_rate: Floats | float) -> Floats:
    """The chance that a method misses no more than so many."""
    from scipy.special import bdtr

    return bdtr(misses, targets, 1 - np.asarray(true_rate))
