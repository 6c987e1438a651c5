"""Logistic regression, feed-forward networks and graph networks, as one stack of layers.

Every weight array has a first axis of members: independent networks that train side by side and are averaged.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np

from ..arrays import Floats, Ints
from ..products import product

#: For each layer its weights, its biases and, if it is a graph convolution, the weights of its neighbours' mean.
Layers: TypeAlias = list[list[Floats]]

#: Some rows' inputs. In a graph they follow the graph's own nodes, and a sparse matrix averages each row's neighbours.
Batch: TypeAlias = tuple[Floats, Any]

_BATCH_ROWS = 256
_MOST_STEPS = 1500
_STEPS_BETWEEN_CHECKS = 60
_PATIENCE = 5
_LEARNING_RATE = 0.003
_WEIGHT_DECAY = 2.0


def new_layers(widths: Sequence[int], convolving: Sequence[int], members: int, rng: np.random.Generator) -> Layers:
    """Random layers from each width to the next. `convolving` numbers those that are graph convolutions."""
    layers = []
    for number, shape in enumerate(pairwise(widths)):
        own, neighbours = rng.normal(0, shape[0] ** -0.5, (2, members, *shape)).astype(np.float32)
        biases = np.zeros((members, 1, shape[1]), np.float32)
        layers.append([own, biases, neighbours] if number in convolving else [own, biases])
    return layers


def forward(layers: Layers, batch: Batch, trace: list | None = None) -> Floats:
    """Each member's logit for each row. `trace` collects what `gradients` needs."""
    signal, adjacency = batch
    for layer in layers:
        gathered = np.stack([adjacency @ member for member in signal]) if len(layer) > 2 else None
        if trace is not None:
            trace.append((signal, gathered))
        signal = product(signal, layer[0])
        signal += layer[1]
        if gathered is not None:
            signal += product(gathered, layer[2])
        if layer is not layers[-1]:
            np.maximum(signal, np.zeros_like(signal[0]), out=signal)  # five times as fast as with a scalar
    return signal[..., 0]


def log_loss(logits: Floats, labels: Floats, weights: Floats) -> Floats:
    """The weighted sum over the last axis."""
    return (weights * (np.logaddexp(0, logits) - labels * logits)).sum(axis=-1, dtype=float)


def sigmoid(logits: Floats) -> Floats:
    return 0.5 + 0.5 * np.tanh(logits / 2)


def gradients(layers: Layers, batch: Batch, labels: Floats, weights: Floats) -> tuple[Floats, Layers]:
    """The logits of the labelled rows, which come last, and the gradient of each member's log loss."""
    trace: list = []
    logits = forward(layers, batch, trace)
    error = np.zeros_like(logits)[..., None]
    logits = logits[:, -len(labels) :]
    error[:, -len(labels) :, 0] = weights * (sigmoid(logits) - labels)
    slopes: Layers = []
    for layer, (signal, gathered) in zip(reversed(layers), reversed(trace), strict=True):
        slopes.insert(0, [product(signal.swapaxes(-1, -2), error), error.sum(axis=1, keepdims=True)])
        if gathered is not None:
            slopes[0].append(product(gathered.swapaxes(1, 2), error))
        if layer is not layers[0]:
            back = error * layer[0].swapaxes(1, 2) if error.shape[2] == 1 else product(error, layer[0].swapaxes(1, 2))
            if gathered is not None:
                back += np.stack([batch[1].T @ member for member in product(error, layer[2].swapaxes(1, 2))])
            error = back * (signal > 0)
    return logits, slopes


def fit_linear(
    inputs: Floats,
    labels: Floats,
    weights: Floats,
    penalty: Floats,
    checkpoint: Callable[[], None],
    positive: bool = False,
) -> Layers:
    """Logistic regression, which minimises the log loss + w·`penalty`·w / 2. The weights of rows add up to 1."""
    from scipy.optimize import minimize

    def layers_of(values: Floats) -> Layers:
        values = values.astype(inputs.dtype)
        return [[values[None, :-1, None], values[None, -1:, None]]]

    def objective(values: Floats) -> tuple[float, Floats]:
        checkpoint()
        logits, [slopes] = gradients(layers_of(values), (inputs, None), labels, weights)
        pull = np.einsum("ij,j->i", penalty, values[:-1])
        return log_loss(logits, labels, weights)[0] + (pull * values[:-1]).sum() / 2, np.append(
            slopes[0].ravel() + pull, slopes[1]
        )

    bounds = [(0 if positive else None, None)] * inputs.shape[1] + [(None, None)]
    start = np.zeros(len(bounds))
    limits = {"maxiter": 150, "ftol": 1e-7}
    return layers_of(minimize(objective, start, jac=True, method="L-BFGS-B", bounds=bounds, options=limits).x)


def fit_deep(
    layers: Layers,
    batch_of: Callable[[Ints], Batch],
    labels: Floats,
    weights: Floats,
    rng: np.random.Generator,
    checkpoint: Callable[[], None],
) -> Layers:
    """AdamW with early stopping. Each member is kept from another fifth of the rows, and stops by its loss on them."""
    arrays = [array for layer in layers for array in layer]
    flat = np.concatenate([array.ravel() for array in arrays])
    views = iter(np.split(flat, np.cumsum([array.size for array in arrays])))
    layers = [[next(views).reshape(array.shape) for array in layer] for layer in layers]
    best = [[array.copy() for array in layer] for layer in layers]
    mean = np.zeros_like(flat)
    square = np.zeros_like(flat)

    watching = rng.permutation(len(labels)) % 5 == np.arange(len(arrays[0]))[:, None]
    watching[[not 0 < labels[rows].sum() < rows.sum() or labels[~rows].sum() == 0 for rows in watching]] = False
    learning = balanced(labels, weights * ~watching) * np.float32(len(labels) / _BATCH_ROWS)
    watching[~watching.any(axis=1)] = True  # with too few hazards to set some aside, it can only run to the end
    watched = rng.permutation(np.flatnonzero(watching.any(axis=0)))[:4000]
    watch = batch_of(watched)
    watch_weights = balanced(labels[watched], (weights * watching)[:, watched])

    lowest = np.full(len(watching), np.inf)
    stale = 0
    for step in range(1, _MOST_STEPS + 1):
        rows = rng.integers(len(labels), size=_BATCH_ROWS)
        _, slopes = gradients(layers, batch_of(rows), labels[rows], learning[:, rows])
        slope = np.concatenate([array.ravel() for layer in slopes for array in layer])
        mean += 0.1 * (slope - mean)
        square += 0.001 * (slope * slope - square)
        flat *= 1 - _LEARNING_RATE * _WEIGHT_DECAY
        flat -= _LEARNING_RATE * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step) * mean / (np.sqrt(square) + 1e-8)
        if step % _STEPS_BETWEEN_CHECKS == 0:
            checkpoint()
            losses = log_loss(forward(layers, watch)[:, -len(watched) :], labels[watched], watch_weights)
            better = losses < lowest - 1e-3
            lowest[better] = losses[better]
            stale = 0 if better.any() else stale + 1
            for kept, layer in zip(best, layers, strict=True):
                for old, new in zip(kept, layer, strict=True):
                    old[better] = new[better]
            if stale == _PATIENCE:
                break
    return best


def balanced(labels: Floats, weights: Floats) -> Floats:
    """Weights scaled along the last axis so that each class has half of a total of 1."""
    totals = [(weights * (labels == label)).sum(axis=-1, keepdims=True) for label in (0, 1)]
    return (weights / np.maximum(2 * np.where(labels == 1, totals[1], totals[0]), 1e-30)).astype(np.float32)
