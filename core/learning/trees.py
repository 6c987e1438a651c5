"""Random forests and gradient-boosted trees. XGBoost grows them, but a QGIS without it can still score with them."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..messages import UserError

_BOOSTED_TREES = 160
_FOREST_TREES = 100
#: A forest's share of votes is kept within these, so that its logit is finite.
_VOTE_LIMITS = (0.005, 0.995)


def xgboost() -> Any:
    """The XGBoost module, or None if it is not installed or does not load."""
    try:
        return import_module("xgboost")
    except (ImportError, ValueError):  # its error for a library that does not load is a ValueError
        return None


def require_xgboost() -> Any:
    """The XGBoost module. Without it, a `UserError` says how to install it."""
    module = xgboost()
    if module is None:
        raise UserError(
            "Tree models need XGBoost. Choose another model, or run this with QGIS's own Python (on Windows, in the "
            "OSGeo4W Shell) and restart QGIS: python -m pip install --user --no-deps {package}",
            package="xgboost" if sys.platform == "darwin" else "xgboost-cpu",
        )
    return module


class _Tree(NamedTuple):
    """One tree, as arrays with an item for each node. Node 0 is the root."""

    left_child: Ints  # −1 at a leaf
    right_child: Ints
    column: Ints  # the one that the node tests
    missing_goes_left: Ints
    value: Floats  # the threshold, or at a leaf its output


@dataclass(frozen=True)
class Trees:
    """A fitted random forest, or a fitted set of boosted trees."""

    booster: bytes  # XGBoost's JSON model. Its leaves add up to a logit, or in a forest to a share of votes
    forest: bool

    @classmethod
    def grow(
        cls, matrix: Floats, labels: Floats, weights: Floats, forest: bool, seed: int, checkpoint: Callable[[], None]
    ) -> "Trees":
        """Grow a random forest or boosted trees on one thread.

        `matrix` has shape (rows, columns), with NaN for missing values. `labels` are 0 or 1, and the rows' `weights`
        add up to 1. `checkpoint` is called before each tree, and may raise to cancel.
        """
        library = require_xgboost()
        rows, columns = matrix.shape
        weights = weights * rows
        settings = {"tree_method": "hist", "base_score": 0.0, "nthread": 1, "seed": seed}
        settings |= _forest_settings(columns) if forest else _boosting_settings(rows, columns)

        def gradient_and_hessian(logits: Floats, _: Any) -> tuple[Floats, Floats]:
            if forest:  # squared error from a prediction of 0, so that each tree fits the labels afresh
                return -labels * weights, weights
            chances = 1 / (1 + np.exp(-logits))
            return (chances - labels) * weights, chances * (1 - chances) * weights

        data = library.DMatrix(matrix, weight=weights, nthread=1)
        booster = library.Booster(settings, [data])
        for tree in range(_FOREST_TREES if forest else _BOOSTED_TREES):
            checkpoint()
            booster.update(data, tree, gradient_and_hessian)
        return cls(bytes(booster.save_raw("json")), forest)

    def logits(self, matrix: Floats, points: Floats) -> Floats:
        """The log odds of each row of a (rows, columns) matrix. Trees do not use the rows' `points`."""
        predictor = self._xgboost_predictor
        leaf_sums = predictor.inplace_predict(matrix) if predictor else self._sum_leaves(matrix)
        if self.forest:
            share = leaf_sums.clip(*_VOTE_LIMITS)
            return np.log(share / (1 - share))
        return leaf_sums

    @cached_property
    def _xgboost_predictor(self) -> Any:
        """XGBoost's own predictor, unless it is absent or older than the one that grew the trees."""
        library = xgboost()
        grown_with = json.loads(self.booster)["version"][:2]
        if library is None or [int(part) for part in library.__version__.split(".")[:2]] < grown_with:
            return None
        return library.Booster({"nthread": 1}, model_file=bytearray(self.booster))

    @cached_property
    def _trees(self) -> list[_Tree]:
        stored_trees = json.loads(self.booster)["learner"]["gradient_booster"]["model"]["trees"]
        return [
            _Tree(
                left_child=np.array(tree["left_children"]),
                right_child=np.array(tree["right_children"]),
                column=np.array(tree["split_indices"]),
                missing_goes_left=np.array(tree["default_left"]),
                value=np.array(tree["split_conditions"], np.float32),
            )
            for tree in stored_trees
        ]

    def _sum_leaves(self, matrix: Floats) -> Floats:
        """Predict without XGBoost: send the rows down each tree, and add up the leaves that they reach."""
        sums = np.zeros(len(matrix), np.float32)
        for tree in self._trees:
            queue = [(0, np.arange(len(matrix)))]
            for node, rows in queue:
                if tree.left_child[node] < 0:
                    sums[rows] += tree.value[node]
                elif len(rows):
                    values = matrix[:, tree.column[node]].take(rows)
                    threshold = tree.value[node]
                    goes_left = ~(values >= threshold) if tree.missing_goes_left[node] else values < threshold
                    queue.append((tree.left_child[node], rows.compress(goes_left)))
                    queue.append((tree.right_child[node], rows.compress(~goes_left)))
        return sums


def _forest_settings(columns: int) -> dict[str, Any]:
    """Deep trees, each on about as many different rows as a bootstrap sample holds, and all with an equal vote."""
    return {
        "eta": 1 / _FOREST_TREES,
        "max_depth": 14,
        "min_child_weight": 3,
        "lambda": 1e-6,
        "subsample": 0.63,
        "colsample_bynode": columns**-0.5,
        "max_bin": 128,
    }


def _boosting_settings(rows: int, columns: int) -> dict[str, Any]:
    """Neighbouring samples repeat each other, so a leaf must hold a share of the rows, not a fixed number."""
    return {
        "eta": 0.06,
        "max_depth": 5,
        "min_child_weight": rows / 700,
        "lambda": rows / 400,
        "subsample": 0.5,
        "colsample_bynode": max(0.3, columns**-0.5),
        "max_bin": 48,
    }
