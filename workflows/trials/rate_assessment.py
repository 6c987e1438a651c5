"""The two jobs about one detection rate: judging a trial that has been held, and sizing one that has not."""

from dataclasses import dataclass

from ...core.trials.detection_rate import BetaPrior, RateClaim, RatePosterior, pass_probability, smallest_trial_size


@dataclass(frozen=True)
class TrialRecord:
    """The outcome of a trial, and what it was meant to show."""

    targets: int
    found: int  # how many of the targets were detected
    claim: RateClaim
    prior: BetaPrior


@dataclass(frozen=True)
class RateAssessment:
    """What a trial shows of a detection rate."""

    posterior: RatePosterior
    claim: RateClaim
    interval: tuple[float, float]  # the shortest credible one, at the claim's confidence
    lower_bound: float  # the rate that is exceeded with that confidence
    probability_above: float  # that the true rate is above the claim's


def assess_detection_rate(record: TrialRecord) -> RateAssessment:
    """Summarise the Beta posterior of the rate. Raises `UserError` if more targets were found than were laid."""
    posterior = RatePosterior(record.targets, record.found, record.prior)
    claim = record.claim
    return RateAssessment(
        posterior=posterior,
        claim=claim,
        interval=posterior.shortest_interval(claim.confidence),
        lower_bound=posterior.quantile(1 - claim.confidence),
        probability_above=posterior.probability_above(claim.rate),
    )


@dataclass(frozen=True)
class TrialSizeRequest:
    """What a future trial must show, and on what terms."""

    claim: RateClaim
    prior: BetaPrior
    misses: int  # the most targets that may be missed
    true_rate: float | None  # that is expected of the method; None if it misses half as often as the claim allows


@dataclass(frozen=True)
class TrialDesign:
    """The smallest trial that can support a claim."""

    claim: RateClaim
    targets: int
    misses: int  # the most targets that may be missed
    true_rate: float  # that is assumed for the next figure
    pass_probability: float  # that a method with that rate misses no more


def design_trial(request: TrialSizeRequest) -> TrialDesign:
    """Find the smallest trial, and the chance of passing it. Raises `UserError` if no trial is large enough."""
    claim = request.claim
    targets = smallest_trial_size(claim, request.misses, request.prior)
    true_rate = (1 + claim.rate) / 2 if request.true_rate is None else request.true_rate
    passing = float(pass_probability(targets, request.misses, true_rate))
    return TrialDesign(claim, targets, request.misses, true_rate, passing)
