"""Parameters that the algorithms about one detection rate share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import number

if TYPE_CHECKING:
    from ..inputs import Inputs


def declare_claim(algorithm: Algorithm) -> None:
    algorithm.add(number("TARGET_RATE", tr("Rate to be shown"), 0.996, 0, 1), tr("From 0 to 1: give 99.6% as 0.996."))
    algorithm.add(
        number("CONFIDENCE", tr("Confidence"), 0.95, 0.000001, 0.999999), tr("From 0 to 1: give 95% as 0.95.")
    )
    prior = tr(
        "The prior is a Beta distribution, like α finds and β misses seen before. With 1 and 1, every rate is as "
        "likely."
    )
    algorithm.add(number("PRIOR_ALPHA", tr("Prior α"), 1, 0.001, 1e9), prior, True)
    algorithm.add(number("PRIOR_BETA", tr("Prior β"), 1, 0.001, 1e9), prior, True)


def read_claim(inputs: Inputs) -> tuple[float, float, tuple[float, float]]:
    """The target rate, the confidence and the prior."""
    prior = inputs.number("PRIOR_ALPHA"), inputs.number("PRIOR_BETA")
    return inputs.number("TARGET_RATE"), inputs.number("CONFIDENCE"), prior
