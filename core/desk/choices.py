"""What a user chooses among. Dialogs need these at start-up, so they stand apart from the code that they select."""

from enum import Enum

MAX_SAMPLES = 500_000


class Strategy(Enum):
    EVEN = "even"
    RANDOM = "random"
    HARD = "hard"
    MIX = "mix"
    HYBRID = "hybrid"


class Status(Enum):
    OPEN = "open"
    CLEARED = "cleared"
    CANCELLED = "cancelled"


#: "Closed" and "released" are left out, since they may mean either cleared or cancelled.
USUAL_VALUES = {
    Status.OPEN: ("open", "active", "ongoing", "suspended", "suspected", "confirmed", "SHA", "CHA"),
    Status.CLEARED: ("cleared", "completed"),
    Status.CANCELLED: ("cancelled", "canceled"),
}
