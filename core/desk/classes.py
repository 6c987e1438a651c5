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


def not_assessed(scores: Floats, applies: Bools, thresholds: Sequence[float] | Floats = PUBLISHED_THRESHOLDS) -> Bools:
    """Where a score would be classed low or very low, though the model does not apply."""
    return ~applies & (scores < scores.dtype.type(thresholds[RiskClass.LOW - 1]))


def classify(scores: Floats, applies: Bools, thresholds: Floats, recorded: Bools, released: Bools) -> Ints:
    """A score on a threshold takes the higher class. With no score there is no class (0), unless a hazard is there."""
    classes = np.ones(scores.shape, np.uint8)
    for threshold in thresholds.astype(scores.dtype):
        classes += scores >= threshold
    classes[not_assessed(scores, applies, thresholds)] = RiskClass.NOT_ASSESSED
    classes[released] = RiskClass.RELEASED
    classes[np.isnan(scores)] = 0
    classes[recorded] = RiskClass.RECORDED
    return classes


#: A level code is 1 plus the score in whole hundredths, plus `LEVELS` where the model does not apply.
LEVELS = 100
_RECORDED_CODE, _RELEASED_CODE, CODES = 2 * LEVELS + 1, 2 * LEVELS + 2, 2 * LEVELS + 3
_FLOORS = np.arange(LEVELS) / LEVELS


def encode_levels(scores: Floats, applies: Bools, recorded: Bools, released: Bools) -> Ints:
    """Bytes from which the class follows for any thresholds in whole hundredths."""
    nearest = np.rint(np.nan_to_num(scores) * LEVELS).clip(0, LEVELS - 1).astype(np.uint8)
    codes = nearest + (scores >= _FLOORS.astype(scores.dtype)[nearest]) + ~applies * np.uint8(LEVELS)
    codes[released] = _RELEASED_CODE
    codes[np.isnan(scores)] = 0
    codes[recorded] = _RECORDED_CODE
    return codes


def classes_of_codes(thresholds: Floats) -> Ints:
    codes = np.arange(CODES)
    scores = np.where(codes > 0, _FLOORS[(codes - 1) % LEVELS], np.nan)
    return classify(scores, codes <= LEVELS, thresholds, codes == _RECORDED_CODE, codes == _RELEASED_CODE)


def class_areas(by_code: Floats, thresholds: Floats) -> Floats:
    """Areas by level code, on the last axis, added up by class. Class 0 is the land off the map."""
    return by_code @ np.eye(max(RiskClass) + 1)[classes_of_codes(thresholds)]


def score_histogram(by_code: Floats) -> Floats:
    """The area at each hundredth of the score: a row where the model applies, and one where it does not."""
    return by_code[1:_RECORDED_CODE].reshape(2, LEVELS)
