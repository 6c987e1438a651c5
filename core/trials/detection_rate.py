"""What a trial shows of a detection rate, and how large a trial must be.

Each target is taken as an independent Bernoulli test, and the rate has a Beta prior. The methods follow J. Larsen's
slides on the scientific foundations of the DeFuse project. They use `scipy.special` and not `scipy.stats.beta`, whose
import takes far longer than any of this work.
"""

from bisect import bisect_left
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..messages import UserError

MAX_TRIAL_SIZE = 10**9
_BISECTION_STEPS = 50


@dataclass(frozen=True)
class BetaPrior:
    """A prior for a detection rate, like `alpha` finds and `beta` misses seen before. The default is uniform."""

    alpha: float = 1.0
    beta: float = 1.0


@dataclass(frozen=True)
class RateClaim:
    """What a trial is meant to show: that the detection rate is above `rate`, with the probability `confidence`."""

    rate: float
    confidence: float


@dataclass(frozen=True)
class RatePosterior:
    """The Beta posterior of a detection rate after a trial. Raises `UserError` if more were found than were laid.

    Examples
    --------
    After 13 of 13, with a uniform prior, the distribution function is x¹⁴. So the mean is 14 / 15, the probability of a
    rate above 0.8 is 1 − 0.8¹⁴, and the shortest 95% interval starts at the 14th root of 0.05:

    >>> posterior = RatePosterior(targets=13, found=13)
    >>> round(posterior.mean, 4), round(posterior.probability_above(0.8), 4)
    (0.9333, 0.956)
    >>> [round(end, 4) for end in posterior.shortest_interval(0.95)]
    [0.8074, 1.0]
    """

    targets: int  # the number in the trial
    found: int  # how many of them were detected
    prior: BetaPrior = BetaPrior()

    def __post_init__(self) -> None:
        if self.found > self.targets:
            raise UserError(
                "{found:,} detections are more than the {targets:,} targets.", found=self.found, targets=self.targets
            )

    @property
    def alpha(self) -> float:
        """The first shape parameter: the finds, with those of the prior."""
        return self.found + self.prior.alpha

    @property
    def beta(self) -> float:
        """The second shape parameter: the misses, with those of the prior."""
        return self.targets - self.found + self.prior.beta

    @property
    def mean(self) -> float:
        """The posterior mean of the rate."""
        return self.alpha / (self.alpha + self.beta)

    def probability_above(self, rate: float) -> float:
        """Return the probability that the true rate is higher than this one."""
        from scipy.special import betainc

        return float(betainc(self.beta, self.alpha, 1 - rate))

    def quantile(self, level: float) -> float:
        """Return the rate that the true one lies below with the probability `level`."""
        from scipy.special import betaincinv

        return float(betaincinv(self.alpha, self.beta, level))

    def density(self, rates: Floats) -> Floats:
        """Return the probability density at each rate."""
        from scipy.special import betaln, xlog1py, xlogy

        return np.exp(xlogy(self.alpha - 1, rates) + xlog1py(self.beta - 1, -rates) - betaln(self.alpha, self.beta))

    def shortest_interval(self, level: float) -> tuple[float, float]:
        """Return the ends of the shortest credible interval with this probability. A flat posterior has equal tails."""
        lower_tail = self._lower_tail_of_shortest_interval(level)
        return self.quantile(lower_tail), self.quantile(min(lower_tail + level, 1))

    def _lower_tail_of_shortest_interval(self, level: float) -> float:
        """Return the probability that lies below the shortest interval.

        Around a peak, the density is equal at both ends of that interval. Plain bisection finds the place, since
        importing `scipy.optimize` would take about a hundred times as long.
        """
        both_tails = 1 - level
        if self.alpha == self.beta == 1:
            return both_tails / 2
        if min(self.alpha, self.beta) <= 1:  # the density is highest at 0 or 1, so the interval reaches one of them
            upper_is_shorter = self.quantile(level) > 1 - self.quantile(both_tails)
            return both_tails if upper_is_shorter else 0.0
        low = 0.0
        high = both_tails
        for _ in range(_BISECTION_STEPS):
            tail = (low + high) / 2
            density_at_start, density_at_end = self.density(
                np.array([self.quantile(tail), self.quantile(tail + level)])
            )
            if density_at_start < density_at_end:
                low = tail
            else:
                high = tail
        return low


def smallest_trial_size(claim: RateClaim, misses: int, prior: BetaPrior) -> int:
    """Return the fewest targets that support a claim if all but `misses` of them are found.

    Raises `UserError` if even `MAX_TRIAL_SIZE` targets would not.

    Examples
    --------
    With no misses and a uniform prior, n targets give a confidence of 1 − 0.8ⁿ⁺¹ in a rate above 0.8. That first
    reaches 95% at n = 13, as in Larsen's slides:

    >>> smallest_trial_size(RateClaim(rate=0.8, confidence=0.95), misses=0, prior=BetaPrior())
    13
    """

    def is_enough(targets: int) -> bool:
        return RatePosterior(targets, targets - misses, prior).probability_above(claim.rate) >= claim.confidence

    if not is_enough(MAX_TRIAL_SIZE):
        raise UserError(
            "Even {limit:,} targets could not show that. Lower the rate or the confidence.", limit=MAX_TRIAL_SIZE
        )
    return bisect_left(range(MAX_TRIAL_SIZE), True, lo=misses, key=is_enough)


def pass_probability(targets: int, misses: int, true_rate: Floats | float) -> Floats:
    """Return the binomial probability that a method with each true rate misses at most `misses` of the targets."""
    from scipy.special import bdtr

    return bdtr(misses, targets, 1 - np.asarray(true_rate))
