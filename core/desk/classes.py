"""The classes of a risk map. None of them says that land is safe."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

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
    CANCELLED = 9


SCORED = tuple(RiskClass)[:5]
#: The class of the land of each `Status`.
OF_RECORDS = (RiskClass.RECORDED, RiskClass.RELEASED, RiskClass.CANCELLED)
#: With class 0, which is off the map.
CLASS_COUNT = len(RiskClass) + 1
#: In tables only: the land that shares a cell with a recorded hazard, and so is drawn as one.
BESIDE_RECORDED = 10


class Marks(NamedTuple):
    """The places whose class comes from the records. Where several hold, the first does."""

    recorded: Bools
    released: Bools
    cancelled: Bools


@dataclass(frozen=True)
class Areas:
    """Ground areas in km². No land is in both arrays."""

    by_code: Floats  # the land outside the records, by the class or level code of its cell
    by_status: Floats  # the land of the records, by `Status`

    @classmethod
    def zero(cls, code_count: int) -> "Areas":
        return cls(np.zeros(code_count), np.zeros(len(OF_RECORDS)))

    def __add__(self, other: "Areas") -> "Areas":
        return Areas(self.by_code + other.by_code, self.by_status + other.by_status)

    def by_class(self, classes: Ints) -> Floats:
        """The area of each class, and then of `BESIDE_RECORDED`, given the class of each code."""
        rows = np.where(classes == RiskClass.RECORDED, BESIDE_RECORDED, classes)
        totals = np.bincount(rows, self.by_code, BESIDE_RECORDED + 1)
        totals[list(OF_RECORDS)] += self.by_status
        return totals


def checked_thresholds(thresholds: Sequence[float]) -> Floats:
    cuts = np.array(thresholds or PUBLISHED_THRESHOLDS, float)
    if len(cuts) != len(SCORED) - 1 or (np.diff([0, *cuts, 1]) <= 0).any():
        raise UserError("The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.")
    return cuts


def not_assessed(scores: Floats, applies: Bools, thresholds: Sequence[float] | Floats = PUBLISHED_THRESHOLDS) -> Bools:
    """Where a score would be classed low or very low, though the model does not apply."""
    return ~applies & (scores < scores.dtype.type(thresholds[RiskClass.LOW - 1]))


def classify(scores: Floats, applies: Bools, thresholds: Floats, marks: Marks) -> Ints:
    """A score on a threshold takes the higher class. With no score there is no class (0)."""
    classes = np.ones(scores.shape, np.uint8)
    for threshold in thresholds.astype(scores.dtype):
        classes += scores >= threshold
    classes[not_assessed(scores, applies, thresholds)] = RiskClass.NOT_ASSESSED
    classes[marks.cancelled] = RiskClass.CANCELLED
    classes[marks.released] = RiskClass.RELEASED
    classes[marks.recorded] = RiskClass.RECORDED
    classes[np.isnan(scores)] = 0
    return classes


#: A level code is 1 plus the score in whole hundredths, plus `LEVELS` where the model does not apply.
LEVELS = 100
_RECORDED_CODE = 2 * LEVELS + 1
_RELEASED_CODE = 2 * LEVELS + 2
_CANCELLED_CODE = 2 * LEVELS + 3
CODES = 2 * LEVELS + 4
_FLOORS = np.arange(LEVELS) / LEVELS


def encode_levels(scores: Floats, applies: Bools, marks: Marks) -> Ints:
    """Bytes from which the class follows for any thresholds in whole hundredths."""
    nearest = np.rint(np.nan_to_num(scores) * LEVELS).clip(0, LEVELS - 1).astype(np.uint8)
    codes = nearest + (scores >= _FLOORS.astype(scores.dtype)[nearest]) + ~applies * np.uint8(LEVELS)
    codes[marks.cancelled] = _CANCELLED_CODE
    codes[marks.released] = _RELEASED_CODE
    codes[marks.recorded] = _RECORDED_CODE
    codes[np.isnan(scores)] = 0
    return codes


def classes_of_codes(thresholds: Floats) -> Ints:
    codes = np.arange(CODES)
    scores = np.where(codes > 0, _FLOORS[(codes - 1) % LEVELS], np.nan)
    marks = Marks(codes == _RECORDED_CODE, codes == _RELEASED_CODE, codes == _CANCELLED_CODE)
    return classify(scores, codes <= LEVELS, thresholds, marks)


def score_histogram(by_code: Floats) -> Floats:
    """The area at each hundredth of the score: a row where the model applies, and one where it does not."""
    return by_code[1:_RECORDED_CODE].reshape(2, LEVELS)
