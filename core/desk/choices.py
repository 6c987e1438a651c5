"""What a user chooses among. Dialogs need these at start-up, so they stand apart from the code that they select."""

from enum import Enum

MAX_SAMPLES = 500_000


class Kind(Enum):
    AUTOMATIC = "automatic"
    LOGISTIC = "logistic"
    FOREST = "forest"
    BOOSTING = "xgboost"
    FEED_FORWARD = "feed_forward"
    GRAPH = "graph"
    WEIGHTED_GRAPH = "weighted_graph"
    ADDITIVE = "additive"

    @property
    def needs_xgboost(self) -> bool:
        return self in (Kind.FOREST, Kind.BOOSTING)

    @property
    def needs_positions(self) -> bool:
        return self in (Kind.GRAPH, Kind.WEIGHTED_GRAPH)

    def members(self, trees: bool = True) -> list["Kind"]:
        """The models that are fitted for this choice."""
        from .trees import xgboost

        if self is not Kind.AUTOMATIC:
            return [self]
        return [Kind.ADDITIVE, Kind.FEED_FORWARD, *([Kind.BOOSTING] if trees and xgboost() else [])]


PUBLISHED_KINDS = (Kind.LOGISTIC, Kind.FOREST, Kind.BOOSTING, Kind.FEED_FORWARD, Kind.GRAPH, Kind.WEIGHTED_GRAPH)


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
