"""The classes of a risk map, the level codes that stand in for them in the dock, and their areas.

No class says that land is safe. A low score where the model does not apply is classed as "not assessed".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import UserError

#: The scores at which low, medium, high and very high begin in Desk-AId (arXiv 2405.09444).
PUBLISHED_THRESHOLDS = (0.1, 0.2, 0.4, 0.6)


class RiskClass(IntEnum):
    """The value of a cell in a class raster. Classes 1 to 5 come from the score, and 0 is off the map."""

    VERY_LOW = 1
    LOW = 2
    MEDIUM = 3
    HIGH = 4
    VERY_HIGH = 5
    RECORDED = 6
    NOT_ASSESSED = 7
    RELEASED = 8
    CANCELLED = 9


#: The five classes that the thresholds separate, lowest first.
SCORED_CLASSES = tuple(RiskClass)[:5]
#: The class of the land of each `HazardStatus`.
RECORD_CLASSES = (RiskClass.RECORDED, RiskClass.RELEASED, RiskClass.CANCELLED)
#: The number of values in a class raster, counting the 0 of cells that are off the map.
CLASS_COUNT = len(RiskClass) + 1
#: A row of tables only: the land that shares a cell with a recorded hazard, and so is drawn as one.
BESIDE_RECORDED = 10
#: What the drawn band of a score raster holds in place of a score that is not assessed.
UNASSESSED_SCORE = -1


class RecordMasks(NamedTuple):
    """Which places take their class from the records. Where several masks are true, the first wins."""

    recorded: Bools  # in an open hazard; each mask has the shape of the scores
    released: Bools  # in cleared land
    cancelled: Bools  # in a cancelled hazard


@dataclass(frozen=True)
class AreaTotals:
    """Ground areas in km², which add up over tiles. No land is counted in both arrays."""

    by_code: Floats  # (codes,): the land outside the records, by the class or level code of its cell
    by_status: Floats  # (3,): the land of the records, in the order of `HazardStatus`

    @classmethod
    def zero(cls, code_count: int) -> "AreaTotals":
        """Return totals of no land, for a raster with `code_count` possible values."""
        return cls(np.zeros(code_count), np.zeros(len(RECORD_CLASSES)))

    def __add__(self, other: "AreaTotals") -> "AreaTotals":
        return AreaTotals(self.by_code + other.by_code, self.by_status + other.by_status)

    def by_class(self, classes: Ints) -> Floats:
        """Return the km² of each class, indexed by class from 0 to `BESIDE_RECORDED`.

        `classes` gives the class of each code. Unrecorded land in a cell that is drawn as a recorded hazard goes to
        `BESIDE_RECORDED`, so that `RiskClass.RECORDED` holds only the true area of the hazards.
        """
        rows = np.where(classes == RiskClass.RECORDED, BESIDE_RECORDED, classes)
        totals = np.bincount(rows, self.by_code, BESIDE_RECORDED + 1)
        totals[list(RECORD_CLASSES)] += self.by_status
        return totals


def shares_of_map(class_areas_km2: Floats) -> Floats:
    """Return each class's share of the mapped land, from the result of `AreaTotals.by_class`."""
    return class_areas_km2 / (class_areas_km2[1:].sum() or 1)


def rank_districts(class_areas_km2: Sequence[Floats]) -> tuple[Ints, Floats]:
    """Order districts by their area of high and very high scores and of hazard cells, largest first.

    The input has one result of `AreaTotals.by_class` for each district. Returns the districts' indices in that order,
    and a (districts, classes) array in the original order, in which land off the map counts as not assessed.
    """
    areas_km2 = np.array(class_areas_km2)
    areas_km2[:, RiskClass.NOT_ASSESSED] += areas_km2[:, 0]
    urgent_classes = [RiskClass.HIGH, RiskClass.VERY_HIGH, RiskClass.RECORDED, BESIDE_RECORDED]
    urgent_km2 = areas_km2[:, urgent_classes].sum(axis=1)
    return np.argsort(-urgent_km2, kind="stable"), areas_km2


def validate_thresholds(thresholds: Sequence[float]) -> Floats:
    """Return the four class thresholds as an array, or the published ones if none is given.

    Raises `UserError` unless there are four that rise strictly between 0 and 1.
    """
    cuts = np.array(thresholds or PUBLISHED_THRESHOLDS, float)
    if len(cuts) != len(SCORED_CLASSES) - 1 or (np.diff([0, *cuts, 1]) <= 0).any():
        raise UserError("The class thresholds must be four rising numbers between 0 and 1, such as 0.1, 0.2, 0.4, 0.6.")
    return cuts


def not_assessed(scores: Floats, applies: Bools, thresholds: Sequence[float] | Floats = PUBLISHED_THRESHOLDS) -> Bools:
    """Return where a score would be classed low or very low, though the model does not apply."""
    return ~applies & (scores < scores.dtype.type(thresholds[RiskClass.LOW - 1]))


def classify(scores: Floats, applies: Bools, thresholds: Floats, masks: RecordMasks) -> Ints:
    """Return the `RiskClass` of each score as bytes, or 0 where the score is NaN.

    `applies` says where a low score can be relied on, and has the shape of `scores`. A score on a threshold takes the
    higher class. The records take precedence over the score.

    Below, 0.2 is on the second threshold and so is medium (3). The same score of 0.05 is very low (1) where the model
    applies, not assessed (7) where it does not, and a recorded hazard (6) in one.

    >>> scores = np.array([0.2, 0.05, 0.05, 0.05, np.nan])
    >>> applies = np.array([True, True, False, True, True])
    >>> nowhere = np.zeros(5, bool)
    >>> masks = RecordMasks(recorded=np.arange(5) == 3, released=nowhere, cancelled=nowhere)
    >>> classify(scores, applies, np.array(PUBLISHED_THRESHOLDS), masks).tolist()
    [3, 1, 7, 6, 0]
    """
    classes = np.ones(scores.shape, np.uint8)
    for threshold in thresholds.astype(scores.dtype):
        classes += scores >= threshold
    classes[not_assessed(scores, applies, thresholds)] = RiskClass.NOT_ASSESSED
    _overwrite_with_records(classes, scores, masks, RECORD_CLASSES)
    return classes


def _overwrite_with_records(codes: Ints, scores: Floats, masks: RecordMasks, record_codes: Sequence[int]) -> None:
    """Give the places in each mask their code, the gravest last, and give 0 to those without a score."""
    for mask, code in zip(reversed(masks), reversed(record_codes), strict=True):
        codes[mask] = code
    codes[np.isnan(scores)] = 0


#: A level code is 1 plus the score in whole hundredths, plus `LEVELS` where the model does not apply.
LEVELS = 100
_RECORDED_CODE = 2 * LEVELS + 1
_RELEASED_CODE = 2 * LEVELS + 2
_CANCELLED_CODE = 2 * LEVELS + 3
LEVEL_CODE_COUNT = 2 * LEVELS + 4
_LEVEL_FLOORS = np.arange(LEVELS) / LEVELS


def encode_levels(scores: Floats, applies: Bools, masks: RecordMasks) -> Ints:
    """Return a level code for each score: a byte that fixes its class for any thresholds in whole hundredths.

    The arguments are those of `classify`. Use `classes_of_codes` to turn the codes into classes.
    """
    # Rounding and then comparing in the scores' own precision puts a score on a threshold where `classify` does.
    nearest_level = np.rint(np.nan_to_num(scores) * LEVELS).clip(0, LEVELS - 1).astype(np.uint8)
    codes = nearest_level + (scores >= _LEVEL_FLOORS.astype(scores.dtype)[nearest_level])
    codes += ~applies * np.uint8(LEVELS)
    _overwrite_with_records(codes, scores, masks, (_RECORDED_CODE, _RELEASED_CODE, _CANCELLED_CODE))
    return codes


def classes_of_codes(thresholds: Floats) -> Ints:
    """Return a look-up table from each level code to its class, for thresholds in whole hundredths."""
    codes = np.arange(LEVEL_CODE_COUNT)
    scores = np.where(codes > 0, _LEVEL_FLOORS[(codes - 1) % LEVELS], np.nan)
    masks = RecordMasks(codes == _RECORDED_CODE, codes == _RELEASED_CODE, codes == _CANCELLED_CODE)
    return classify(scores, codes <= LEVELS, thresholds, masks)


def score_histogram(by_code: Floats) -> Floats:
    """Arrange values by level code as a (2, 100) array, with a column for each hundredth of the score.

    The first row is for land where the model applies, and the second for land where it does not.
    """
    return by_code[1:_RECORDED_CODE].reshape(2, LEVELS)
