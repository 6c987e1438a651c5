"""Fitting one kind of model to a matrix of encoded features."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np

from ..arrays import Bools, Floats, Ints
from . import neural_network
from .encoding import RANK_LIMIT
from .graph import Graph
from .model_kinds import ModelKind
from .privacy import rounded_ranks
from .trees import Trees

_MEMBERS = 5
_WIDTH = 32
_LOGISTIC_PENALTY = 0.001
_ADDITIVE_PENALTY = 0.04
#: The share of training rows that a graph network sees without neighbours, as land far from the samples has none.
_ISOLATED = 0.25


@dataclass(frozen=True)
class Network:
    layers: neural_network.Layers
    missing_columns: Ints  # the columns that had missing values. Each has an input of its own that says so
    hinge_terms: bool  # whether each column also enters by its top and bottom thirds
    graph: Graph | None = None

    def inputs(self, matrix: Floats) -> Floats:
        absent = np.isnan(matrix)
        parts = [np.where(absent, np.float32(0), matrix) if absent.any() else matrix]
        if self.hinge_terms:
            parts += [np.maximum(parts[0] - RANK_LIMIT / 3, 0), np.minimum(parts[0] + RANK_LIMIT / 3, 0)]
        parts += [absent[:, self.missing_columns]] * bool(len(self.missing_columns))
        return np.hstack(parts) if len(parts) > 1 else parts[0]

    def logits(self, matrix: Floats, points: Floats) -> Floats:
        inputs = self.inputs(matrix)
        batch = self.graph.batch(inputs, *self.graph.links(points)) if self.graph else (inputs, None)
        return neural_network.forward(self.layers, batch).mean(axis=0)[len(batch[0]) - len(matrix) :]


Learner: TypeAlias = Network | Trees


def fit(
    kind: ModelKind,
    matrix: Floats,
    labels: Bools,
    points: Floats,
    seed: int,
    checkpoint: Callable[[], None],
    storable: Bools | None = None,
) -> Learner:
    """A model of the log odds, with both classes weighing the same.

    With `storable`, it keeps no exact value of any other row.
    """
    targets = labels.astype(np.float32)
    rng = np.random.default_rng(seed)
    weights = neural_network.balanced(targets, np.ones(len(labels)))
    if labels.all() or not labels.any():  # nothing can be learnt, so nothing is favoured
        layers = [[np.zeros((1, matrix.shape[1], 1), np.float32), np.zeros((1, 1, 1), np.float32)]]
        return Network(layers, np.empty(0, int), False)
    if kind.needs_xgboost:
        ranks = matrix if storable is None else rounded_ranks(matrix)
        return Trees.grow(ranks, targets, weights, kind is ModelKind.FOREST, seed, checkpoint)

    blank = Network([], np.flatnonzero(np.isnan(matrix).any(axis=0)), kind is ModelKind.ADDITIVE)
    inputs = np.ascontiguousarray(blank.inputs(matrix))
    if kind in (ModelKind.LOGISTIC, ModelKind.ADDITIVE):
        penalty = np.eye(inputs.shape[1]) * (_ADDITIVE_PENALTY if blank.hinge_terms else _LOGISTIC_PENALTY)
        return replace(blank, layers=neural_network.fit_linear(inputs, targets, weights, penalty, checkpoint))

    graph = Graph.over(points, inputs, kind is ModelKind.WEIGHTED_GRAPH, storable) if kind.needs_positions else None
    if graph:
        layers = neural_network.new_layers([inputs.shape[1], *[_WIDTH] * 4, 1], (1, 2), 1, rng)
        neighbours, strengths = graph.links(points)
        neighbours[rng.random(len(labels)) < _ISOLATED] = -1
    else:
        layers = neural_network.new_layers([inputs.shape[1], _WIDTH, 1], (), _MEMBERS, rng)

    def batch_of(rows: Ints) -> neural_network.Batch:
        return graph.batch(inputs[rows], neighbours[rows], strengths[rows]) if graph else (inputs[rows], None)

    layers = neural_network.fit_deep(layers, batch_of, targets, weights, rng, checkpoint)
    return replace(blank, layers=layers, graph=graph)
