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

#: A feed-forward model is the mean of so many networks.
_FEED_FORWARD_MEMBERS = 5
_HIDDEN_WIDTH = 32
#: A graph network has four hidden layers, of which these, counted from 0, are graph convolutions.
_GRAPH_HIDDEN_LAYERS = 4
_GRAPH_CONVOLUTIONS = (1, 2)
#: The share of training rows that a graph network sees without neighbours, as land far from the samples has none.
_ISOLATED_SHARE = 0.25
#: Ridge penalties on the mean loss.
_LOGISTIC_PENALTY = 0.001
_ADDITIVE_PENALTY = 0.04
#: The additive model's curves bend at plus and minus this rank, which are the terciles of a feature.
_HINGE_RANK = RANK_LIMIT / 3


@dataclass(frozen=True)
class Network:
    """A fitted logistic regression, additive model, feed-forward network or graph network."""

    layers: neural_network.Layers
    missing_columns: Ints  # the columns that had missing values in training. Each gets an indicator as a further input
    hinge_terms: bool  # whether each column also enters by two hinge functions, which make it a linear spline
    graph: Graph | None = None

    def inputs(self, matrix: Floats) -> Floats:
        """The first layer's inputs for a (rows, columns) matrix.

        They are the columns with 0 for missing values, then any hinge terms, then the indicators of missing values.
        """
        is_missing = np.isnan(matrix)
        filled = np.where(is_missing, np.float32(0), matrix) if is_missing.any() else matrix
        parts = [filled]
        if self.hinge_terms:
            parts.append(np.maximum(filled - _HINGE_RANK, 0))
            parts.append(np.minimum(filled + _HINGE_RANK, 0))
        if len(self.missing_columns):
            parts.append(is_missing[:, self.missing_columns])
        return np.hstack(parts) if len(parts) > 1 else filled

    def logits(self, matrix: Floats, points: Floats) -> Floats:
        """The log odds of each row of a (rows, columns) matrix, averaged over the members.

        Only a graph network uses `points`, the rows' positions (rows, 2) in metres.
        """
        inputs = self.inputs(matrix)
        batch = self.graph.batch(inputs, *self.graph.links(points)) if self.graph else (inputs, None)
        graph_nodes = len(batch[0]) - len(matrix)
        return neural_network.forward(self.layers, batch).mean(axis=0)[graph_nodes:]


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
    """Fit a model of the log odds of the labels, with both classes weighing the same.

    Parameters
    ----------
    kind : any but `ModelKind.AUTOMATIC`, which is an ensemble of several
    matrix : (rows, columns), from `Encoder.encode`, with NaN for missing values
    labels : (rows,). If all are alike, the model gives a logit of 0 everywhere.
    points : (rows, 2), in metres. Only graph networks use them.
    checkpoint : called now and then, and may raise to cancel the fit
    storable : (rows,). If it is given, the model keeps no exact value of any other row (see `privacy`).

    Examples
    --------
    A column that is higher where the label is true gives logits that rise with it:

    >>> matrix = np.array([[-1.0], [-0.5], [0.5], [1.0]], np.float32)
    >>> labels = np.array([False, False, True, True])
    >>> points = np.zeros((4, 2))
    >>> model = fit(ModelKind.LOGISTIC, matrix, labels, points, seed=1, checkpoint=lambda: None)
    >>> (model.logits(matrix, points) > 0).tolist()
    [False, False, True, True]
    """
    if labels.all() or not labels.any():
        return _neutral_network(columns=matrix.shape[1])
    targets = labels.astype(np.float32)
    weights = neural_network.class_balanced_weights(targets, np.ones(len(labels)))
    if kind.needs_xgboost:
        ranks = matrix if storable is None else rounded_ranks(matrix)
        return Trees.grow(ranks, targets, weights, kind is ModelKind.FOREST, seed, checkpoint)

    missing_columns = np.flatnonzero(np.isnan(matrix).any(axis=0))
    unfitted = Network([], missing_columns, hinge_terms=kind is ModelKind.ADDITIVE)
    inputs = np.ascontiguousarray(unfitted.inputs(matrix))
    if kind in (ModelKind.LOGISTIC, ModelKind.ADDITIVE):
        ridge = _ADDITIVE_PENALTY if unfitted.hinge_terms else _LOGISTIC_PENALTY
        layers = neural_network.fit_logistic_regression(
            inputs, targets, weights, np.eye(inputs.shape[1]) * ridge, checkpoint
        )
        return replace(unfitted, layers=layers)

    rng = np.random.default_rng(seed)
    if not kind.needs_positions:
        start = neural_network.new_layers([inputs.shape[1], _HIDDEN_WIDTH, 1], (), _FEED_FORWARD_MEMBERS, rng)
        layers = neural_network.fit_neural_network(
            start, lambda rows: (inputs[rows], None), targets, weights, rng, checkpoint
        )
        return replace(unfitted, layers=layers)

    graph = Graph.over(points, inputs, kind is ModelKind.WEIGHTED_GRAPH, storable)
    widths = [inputs.shape[1], *[_HIDDEN_WIDTH] * _GRAPH_HIDDEN_LAYERS, 1]
    start = neural_network.new_layers(widths, _GRAPH_CONVOLUTIONS, members=1, rng=rng)
    neighbours, link_weights = graph.links(points)
    neighbours[rng.random(len(labels)) < _ISOLATED_SHARE] = -1

    def batch_of(rows: Ints) -> neural_network.Batch:
        return graph.batch(inputs[rows], neighbours[rows], link_weights[rows])

    layers = neural_network.fit_neural_network(start, batch_of, targets, weights, rng, checkpoint)
    return replace(unfitted, layers=layers, graph=graph)


def _neutral_network(columns: int) -> Network:
    """A model that favours no row, for labels from which nothing can be learnt."""
    weights = np.zeros((1, columns, 1), np.float32)
    bias = np.zeros((1, 1, 1), np.float32)
    return Network([[weights, bias]], missing_columns=np.empty(0, int), hinge_terms=False)
