"""The parameters that say what a trial is to show of a detection rate, and from which prior."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...core.trials.detection_rate import BetaPrior, RateClaim
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number

if TYPE_CHECKING:
    from ..inputs import Inputs


def declare_claim_and_prior(algorithm: Algorithm) -> None:
    """Add the rate to be shown, the confidence, and the two parameters of the Beta prior."""
    algorithm.add(number("TARGET_RATE", tr("Rate to be shown"), 0.996, 0, 1), tr("From 0 to 1: give 99.6% as 0.996."))
    algorithm.add(
        number("CONFIDENCE", tr("Confidence"), 0.95, 0.000001, 0.999999), tr("From 0 to 1: give 95% as 0.95.")
    )
    prior_help = tr(
        "The prior is a Beta distribution, like α finds and β misses seen before. With 1 and 1, every rate is as "
        "likely."
    )
    algorithm.add(number("PRIOR_ALPHA", tr("Prior α"), 1, 0.001, 1e9), prior_help, True)
    algorithm.add(number("PRIOR_BETA", tr("Prior β"), 1, 0.001, 1e9), prior_help, True)


def read_claim(inputs: Inputs) -> RateClaim:
    """Return the rate to be shown, with its confidence."""
    return RateClaim(inputs.number("TARGET_RATE"), inputs.number("CONFIDENCE"))


def read_prior(inputs: Inputs) -> BetaPrior:
    """Return the prior of the detection rate."""
    return BetaPrior(inputs.number("PRIOR_ALPHA"), inputs.number("PRIOR_BETA"))
