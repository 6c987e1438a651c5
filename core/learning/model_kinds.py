"""The kinds of model that a user chooses among. Dialogs need them at start-up, so this module loads no library."""

from enum import Enum


class ModelKind(Enum):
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
        return self in (ModelKind.FOREST, ModelKind.BOOSTING)

    @property
    def needs_positions(self) -> bool:
        return self in (ModelKind.GRAPH, ModelKind.WEIGHTED_GRAPH)

    def members(self, trees: bool = True) -> list["ModelKind"]:
        """The models that are fitted for this choice."""
        from .trees import xgboost

        if self is not ModelKind.AUTOMATIC:
            return [self]
        return [ModelKind.ADDITIVE, ModelKind.FEED_FORWARD, *([ModelKind.BOOSTING] if trees and xgboost() else [])]


PUBLISHED_KINDS = (
    ModelKind.LOGISTIC,
    ModelKind.FOREST,
    ModelKind.BOOSTING,
    ModelKind.FEED_FORWARD,
    ModelKind.GRAPH,
    ModelKind.WEIGHTED_GRAPH,
)
