"""Random forests and boosted trees. XGBoost grows them; a QGIS without it can still score with them."""

import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

import numpy as np

from ..arrays import Floats
from ..messages import UserError

_BOOSTED_TREES = 160
_FOREST_TREES = 100


def xgboost() -> Any:
    """The module, or None."""
    try:
        return import_module("xgboost")
    except (ImportError, ValueError):  # its error for a library that does not load is a ValueError
        return None


def require_xgboost() -> Any:
    if (module := xgboost()) is None:
        raise UserError(
            "Tree models need XGBoost. Choose another model, or run this with QGIS's own Python (on Windows, in the "
            "OSGeo4W Shell) and restart QGIS: python -m pip install --user --no-deps {package}",
            package="xgboost" if sys.platform == "darwin" else "xgboost-cpu",
        )
    return module


@dataclass(frozen=True)
class Trees:
    booster: bytes  # XGBoost's JSON model. Its leaves add up to a logit, or in a forest to a share of votes
    forest: bool

    @classmethod
    def grow(
        cls, matrix: Floats, labels: Floats, weights: Floats, forest: bool, seed: int, checkpoint: Callable[[], None]
    ) -> "Trees":
        library = require_xgboost()
        weights = weights * len(labels)
        settings: dict[str, Any] = {"tree_method": "hist", "base_score": 0.0, "nthread": 1, "seed": seed}
        if forest:
            settings |= {"eta": 1 / _FOREST_TREES, "max_depth": 14, "min_child_weight": 3, "lambda": 1e-6}
            settings |= {"subsample": 0.63, "colsample_bynode": matrix.shape[1] ** -0.5, "max_bin": 128}
        else:
            # Neighbouring samples repeat each other, so a leaf must hold a share of them, not a number.
            settings |= {
                "eta": 0.06,
                "max_depth": 5,
                "min_child_weight": len(labels) / 700,
                "lambda": len(labels) / 400,
            }
            settings |= {"subsample": 0.5, "colsample_bynode": max(0.3, matrix.shape[1] ** -0.5), "max_bin": 48}

        def slopes(logits: Floats, _: Any) -> tuple[Floats, Floats]:
            if forest:  # each tree fits the labels afresh
                return -labels * weights, weights
            chances = 1 / (1 + np.exp(-logits))
            return (chances - labels) * weights, chances * (1 - chances) * weights

        data = library.DMatrix(matrix, weight=weights, nthread=1)
        booster = library.Booster(settings, [data])
        for tree in range(_FOREST_TREES if forest else _BOOSTED_TREES):
            checkpoint()
            booster.update(data, tree, slopes)
        return cls(bytes(booster.save_raw("json")), forest)

    def logits(self, matrix: Floats, points: Floats) -> Floats:
        total = self._native.inplace_predict(matrix) if self._native else self._walk(matrix)
        if self.forest:
            share = total.clip(0.005, 0.995)
            return np.log(share / (1 - share))
        return total

    @cached_property
    def _native(self) -> Any:
        """XGBoost's own predictor, unless it is absent or older than the one that grew the trees."""
        library = xgboost()
        content = json.loads(self.booster)
        if library is None or [int(part) for part in library.__version__.split(".")[:2]] < content["version"][:2]:
            return None
        return library.Booster({"nthread": 1}, model_file=bytearray(self.booster))

    @cached_property
    def _tables(self) -> list[list[np.ndarray]]:
        trees = json.loads(self.booster)["learner"]["gradient_booster"]["model"]["trees"]
        names = ("left_children", "right_children", "split_indices", "default_left")
        return [
            [*(np.array(tree[name]) for name in names), np.array(tree["split_conditions"], np.float32)]
            for tree in trees
        ]

    def _walk(self, matrix: Floats) -> Floats:
        total = np.zeros(len(matrix), np.float32)
        for left, right, feature, missing_left, value in self._tables:
            pending = [(0, np.arange(len(matrix)))]
            for node, rows in pending:
                if left[node] < 0:
                    total[rows] += value[node]
                elif len(rows):
                    values = matrix[:, feature[node]].take(rows)
                    goes_left = ~(values >= value[node]) if missing_left[node] else values < value[node]
                    pending += [(left[node], rows.compress(goes_left)), (right[node], rows.compress(~goes_left))]
        return total
