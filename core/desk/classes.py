"""The classes of a risk map. None of them says that land is safe."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import UserError

PUBLISHED_THRESHOLDS = (0.1, 0.2, 0.4, 0.6)


class RiskClass(IntEnum):
    VERY_LOW = 1
    LOW = 2
    MEDIUM = 3
    HIGH = 4
    VERY_HIGH = 5
    RECORDED = 6
    NOT_ASSESSED = 7
    RELEASED = 8


SCORED = tuple(RiskClass)[:5]


def checked_thresholds(thresholds: Sequence[float]) -> Floats:
    cuts = np.array(thresholds or PUBLISHED_THRESHOLDS, float)
    if len(cuts) != len(SCORED) - 1 or (np.diff([0, *cuts, 1]) <= 0).any():
        raise UserError("The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.")
    return cuts


def classify(scores: Floats, applies: Bools, thresholds: Floats, recorded: Bools, released: Bools) -> Ints:
    """A score on a threshold takes the higher class. With no score there is no class (0), unless a hazard is there."""
    classes = np.ones(scores.shape, np.uint8)
    for threshold in thresholds.astype(scores.dtype):
        classes += scores >= threshold
    classes[(classes <= RiskClass.LOW) & ~applies] = RiskClass.NOT_ASSESSED
    classes[released] = RiskClass.RELEASED
    classes[np.isnan(scores)] = 0
    classes[recorded] = RiskClass.RECORDED
    return classes
