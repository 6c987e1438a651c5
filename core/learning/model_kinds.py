"""The kinds of model that a user chooses among. Dialogs need them at start-up, so this module loads no library."""

from enum import Enum


class ModelKind(Enum):
    """A kind of model. Its value is stored in model files, and must never change.

    `ADDITIVE` is a generalised additive model: logistic regression on a linear spline of each feature. `AUTOMATIC` is a
    stacked ensemble of the kinds that `members` gives.
    """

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
        """Whether it is made of trees, which only XGBoost can grow."""
        return self in (ModelKind.FOREST, ModelKind.BOOSTING)

    @property
    def needs_positions(self) -> bool:
        """Whether it is a graph network, which needs the position of each row."""
        return self in (ModelKind.GRAPH, ModelKind.WEIGHTED_GRAPH)

    def members(self, trees: bool = True) -> list["ModelKind"]:
        """The kinds that are fitted for this choice. `AUTOMATIC` has boosting only with `trees` and XGBoost."""
        from .trees import xgboost

        if self is not ModelKind.AUTOMATIC:
            return [self]
        members = [ModelKind.ADDITIVE, ModelKind.FEED_FORWARD]
        if trees and xgboost():
            members.append(ModelKind.BOOSTING)
        return members


#: The kinds that the Desk-AId paper compares.
PUBLISHED_KINDS = (
    ModelKind.LOGISTIC,
    ModelKind.FOREST,
    ModelKind.BOOSTING,
    ModelKind.FEED_FORWARD,
    ModelKind.GRAPH,
    ModelKind.WEIGHTED_GRAPH,
)
