"""The choices that dialogs offer. They are needed at start-up, so they stand apart from the code that they select."""

from enum import Enum

MAX_SAMPLES = 500_000


class SamplingStrategy(Enum):
    """Where negatives (points taken to hold no hazard) are drawn. All but `EVEN` are those of Desk-AId."""

    EVEN = "even"  # on a grid over the whole area
    RANDOM = "random"  # uniformly at random
    HARD = "hard"  # at a set distance from the nearest hazard
    MIX = "mix"  # at several such distances
    HYBRID = "hybrid"  # half as `MIX`, and half at random


class HazardStatus(Enum):
    """What has become of a recorded hazard."""

    OPEN = "open"  # it is still taken to hold mines
    CLEARED = "cleared"  # it was a hazard and has been cleared, so a model still learns from it
    CANCELLED = "cancelled"  # the suspicion was withdrawn, so it is not learnt from


#: Values of a status field that are understood without being listed. SHA and CHA are suspected and confirmed hazardous
#: areas. "Closed" and "released" are left out, since they may mean either cleared or cancelled.
USUAL_STATUS_VALUES = {
    HazardStatus.OPEN: ("open", "active", "ongoing", "suspended", "suspected", "confirmed", "SHA", "CHA"),
    HazardStatus.CLEARED: ("cleared", "completed"),
    HazardStatus.CANCELLED: ("cancelled", "canceled"),
}
