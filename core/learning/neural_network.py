"""Logistic regression, feed-forward networks and graph convolutional networks, as one stack of layers.

QGIS has no scikit-learn or PyTorch on Windows, so they are written on NumPy. Hidden layers use ReLU, and the last layer
gives one logit (log odds) for each row. Logistic regression is the stack with a single layer.

Every weight array has a first axis of members: independent networks that are trained side by side and then averaged.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..products import product

#: For each layer: its weights (members, inputs, outputs) and its biases (members, 1, outputs). A graph convolution has
#: a third array, shaped like the first, which weighs the mean of each row's neighbours.
Layers: TypeAlias = list[list[Floats]]

#: The inputs (rows, columns) and, for a graph network, a sparse (rows, rows) matrix that averages each row's
#: neighbours. Otherwise that is None. In a graph network's batch, the graph's own nodes are the first rows.
Batch: TypeAlias = tuple[Floats, Any]

_BATCH_ROWS = 256
_MOST_STEPS = 1500

# AdamW (Loshchilov and Hutter 2019).
_LEARNING_RATE = 0.003
_WEIGHT_DECAY = 2.0
_MEAN_STEP = 0.1  # 1 − β1
_SQUARE_STEP = 0.001  # 1 − β2
_EPSILON = 1e-8

# Early stopping.
_VALIDATION_PARTS = 5
_MOST_VALIDATION_ROWS = 4000
_STEPS_BETWEEN_CHECKS = 60
_LEAST_IMPROVEMENT = 1e-3
#: Training stops after so many checks in a row at which no member has improved.
_PATIENCE = 5


def new_layers(widths: Sequence[int], convolving: Sequence[int], members: int, rng: np.random.Generator) -> Layers:
    """Layers that lead from each width to the next, with LeCun's normal initialisation and biases of 0.

    `convolving` holds the numbers, from 0, of the layers that are graph convolutions.
    """
    layers = []
    for number, (inputs, outputs) in enumerate(pairwise(widths)):
        weights, neighbour_weights = rng.normal(0, inputs**-0.5, (2, members, inputs, outputs)).astype(np.float32)
        biases = np.zeros((members, 1, outputs), np.float32)
        layers.append([weights, biases, neighbour_weights] if number in convolving else [weights, biases])
    return layers


def forward(layers: Layers, batch: Batch, layer_inputs: list | None = None) -> Floats:
    """The forward pass: each member's logit for each row of the batch, with shape (members, rows).

    If a list is given as `layer_inputs`, each layer's input and its neighbours' mean are appended, for `gradients`.
    """
    activations, adjacency = batch
    for layer in layers:
        is_convolution = len(layer) > 2
        neighbour_means = np.stack([adjacency @ member for member in activations]) if is_convolution else None
        if layer_inputs is not None:
            layer_inputs.append((activations, neighbour_means))
        activations = product(activations, layer[0])
        activations += layer[1]
        if neighbour_means is not None:
            activations += product(neighbour_means, layer[2])
        if layer is not layers[-1]:
            # ReLU. An array of zeros is five times as fast here as a scalar.
            np.maximum(activations, np.zeros_like(activations[0]), out=activations)
    return activations[..., 0]


def log_loss(logits: Floats, labels: Floats, weights: Floats) -> Floats:
    """The binary cross-entropy of logits against labels from 0 to 1, as a weighted sum over the last axis.

    A logit of 0 is a probability of one half, which costs ln 2 whatever the label:

    >>> round(float(log_loss(np.zeros(2), labels=np.array([0, 1]), weights=np.array([0.5, 0.5]))), 4)
    0.6931
    """
    return (weights * (np.logaddexp(0, logits) - labels * logits)).sum(axis=-1, dtype=float)


def sigmoid(logits: Floats) -> Floats:
    """The logistic function, which turns log odds into probabilities.

    It is written with tanh, which is faster than `scipy.special.expit` and keeps the scores of saved models exact.
    """
    return 0.5 + 0.5 * np.tanh(logits / 2)


def gradients(layers: Layers, batch: Batch, labels: Floats, weights: Floats) -> tuple[Floats, Layers]:
    """Backpropagation of each member's `log_loss`.

    `labels` belong to the last rows of the batch, and `weights` has shape (labelled rows,) or (members, labelled rows).
    Returns the logits of those rows, with shape (members, labelled rows), and gradients shaped like `layers`.
    """
    layer_inputs: list = []
    logits = forward(layers, batch, layer_inputs)
    labelled = slice(-len(labels), None)
    error = np.zeros_like(logits)[..., None]  # the gradient of the loss by the present layer's output
    error[:, labelled, 0] = weights * (sigmoid(logits[:, labelled]) - labels)

    all_gradients: Layers = []
    for layer, (activations, neighbour_means) in zip(reversed(layers), reversed(layer_inputs), strict=True):
        layer_gradients = [product(activations.swapaxes(-1, -2), error), error.sum(axis=1, keepdims=True)]
        if neighbour_means is not None:
            layer_gradients.append(product(neighbour_means.swapaxes(1, 2), error))
        all_gradients.insert(0, layer_gradients)
        if layer is not layers[0]:
            error = _error_of_inputs(layer, error, adjacency=batch[1]) * (activations > 0)
    return logits[:, labelled], all_gradients


def _error_of_inputs(layer: list[Floats], error: Floats, adjacency: Any) -> Floats:
    """The gradient of the loss by a layer's inputs, from that by its outputs."""
    transposed = layer[0].swapaxes(1, 2)
    has_one_output = error.shape[2] == 1
    input_error = error * transposed if has_one_output else product(error, transposed)
    if len(layer) > 2:
        error_of_means = product(error, layer[2].swapaxes(1, 2))
        input_error += np.stack([adjacency.T @ member for member in error_of_means])
    return input_error


def fit_logistic_regression(
    inputs: Floats,
    labels: Floats,
    weights: Floats,
    penalty: Floats,
    checkpoint: Callable[[], None],
    positive: bool = False,
) -> Layers:
    """Penalised logistic regression, fitted by L-BFGS-B. Returns one layer with one member.

    It finds the coefficients w and the intercept that minimise `log_loss` + w·`penalty`·w / 2.

    Parameters
    ----------
    inputs : (rows, columns)
    labels : (rows,), from 0 to 1
    weights : (rows,). Their sum sets how much the data count against the penalty.
    penalty : (columns, columns). A multiple of the identity gives ridge regression.
    checkpoint : called at each step, and may raise to cancel the fit
    positive : whether to keep the coefficients at 0 or above

    Examples
    --------
    The odds are 1 to 1 where the input is 0, and 3 to 1 where it is 1. So the coefficient is ln 3 = 1.1:

    >>> inputs = np.array([[0.0], [0], [1], [1], [1], [1]])
    >>> labels = np.array([0.0, 1, 0, 1, 1, 1])
    >>> no_penalty = np.zeros((1, 1))
    >>> [[coefficient, _]] = fit_logistic_regression(inputs, labels, np.full(6, 1 / 6), no_penalty, lambda: None)
    >>> round(coefficient.item(), 2)
    1.1
    """
    from scipy.optimize import minimize

    def as_layers(parameters: Floats) -> Layers:
        """The parameters are the coefficients, followed by the intercept."""
        parameters = parameters.astype(inputs.dtype)
        return [[parameters[None, :-1, None], parameters[None, -1:, None]]]

    def loss_and_gradient(parameters: Floats) -> tuple[float, Floats]:
        checkpoint()
        coefficients = parameters[:-1]
        logits, [[by_coefficients, by_intercept]] = gradients(as_layers(parameters), (inputs, None), labels, weights)
        penalty_gradient = np.einsum("ij,j->i", penalty, coefficients)
        loss = log_loss(logits, labels, weights)[0] + (penalty_gradient * coefficients).sum() / 2
        return loss, np.append(by_coefficients.ravel() + penalty_gradient, by_intercept)

    lowest_coefficient = 0 if positive else None
    bounds = [(lowest_coefficient, None)] * inputs.shape[1] + [(None, None)]
    start = np.zeros(len(bounds))
    limits = {"maxiter": 150, "ftol": 1e-7}
    optimum = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds, options=limits)
    return as_layers(optimum.x)


def fit_neural_network(
    layers: Layers,
    batch_of: Callable[[Ints], Batch],
    labels: Floats,
    weights: Floats,
    rng: np.random.Generator,
    checkpoint: Callable[[], None],
) -> Layers:
    """Train networks on mini-batches by AdamW, with early stopping. Returns each member as it was at its best.

    Each member has its own fifth of the rows for validation, and does not learn from them.

    Parameters
    ----------
    layers : the starting point, from `new_layers`. It is not changed.
    batch_of : gives the `Batch` for some row numbers
    labels, weights : (rows,). The weights are balanced between the classes here.
    checkpoint : called now and then, and may raise to cancel the fit
    """
    parameters, layers = _as_views_of_one_array(layers)
    best_layers = [[array.copy() for array in layer] for layer in layers]
    optimiser = _AdamW(parameters)
    members = len(layers[0][0])

    is_validation = _validation_masks(labels, members, rng)
    training_weights = class_balanced_weights(labels, weights * ~is_validation) * np.float32(len(labels) / _BATCH_ROWS)
    # A member with too few positives to set any aside is judged on its training rows.
    is_validation[~is_validation.any(axis=1)] = True
    validation_rows = rng.permutation(np.flatnonzero(is_validation.any(axis=0)))[:_MOST_VALIDATION_ROWS]
    validation_batch = batch_of(validation_rows)
    validation_labels = labels[validation_rows]
    validation_weights = class_balanced_weights(validation_labels, (weights * is_validation)[:, validation_rows])

    lowest_losses = np.full(members, np.inf)
    checks_without_gain = 0
    for step in range(1, _MOST_STEPS + 1):
        rows = rng.integers(len(labels), size=_BATCH_ROWS)
        _, batch_gradients = gradients(layers, batch_of(rows), labels[rows], training_weights[:, rows])
        optimiser.step(_flattened(batch_gradients))
        if step % _STEPS_BETWEEN_CHECKS:
            continue
        checkpoint()
        logits = forward(layers, validation_batch)[:, -len(validation_rows) :]
        losses = log_loss(logits, validation_labels, validation_weights)
        improved = losses < lowest_losses - _LEAST_IMPROVEMENT
        lowest_losses[improved] = losses[improved]
        for best_layer, layer in zip(best_layers, layers, strict=True):
            for best_array, array in zip(best_layer, layer, strict=True):
                best_array[improved] = array[improved]
        checks_without_gain = 0 if improved.any() else checks_without_gain + 1
        if checks_without_gain == _PATIENCE:
            break
    return best_layers


def class_balanced_weights(labels: Floats, weights: Floats) -> Floats:
    """Row weights, scaled along the last axis so that those of each class add up to one half.

    >>> class_balanced_weights(labels=np.array([1, 0, 0]), weights=np.ones(3)).tolist()
    [0.5, 0.25, 0.25]
    """
    negative_total = (weights * (labels == 0)).sum(axis=-1, keepdims=True)
    positive_total = (weights * (labels == 1)).sum(axis=-1, keepdims=True)
    class_totals = np.where(labels == 1, positive_total, negative_total)
    return (weights / np.maximum(2 * class_totals, 1e-30)).astype(np.float32)


class _AdamW:
    """Adam with decoupled weight decay. It changes the given parameters in place."""

    def __init__(self, parameters: Floats) -> None:
        self._parameters = parameters
        self._mean = np.zeros_like(parameters)
        self._mean_square = np.zeros_like(parameters)
        self._steps = 0

    def step(self, gradient: Floats) -> None:
        self._steps += 1
        self._mean += _MEAN_STEP * (gradient - self._mean)
        self._mean_square += _SQUARE_STEP * (gradient * gradient - self._mean_square)
        mean_bias = 1 - (1 - _MEAN_STEP) ** self._steps
        square_bias = 1 - (1 - _SQUARE_STEP) ** self._steps
        step_size = _LEARNING_RATE * square_bias**0.5 / mean_bias
        self._parameters *= 1 - _LEARNING_RATE * _WEIGHT_DECAY
        self._parameters -= step_size * self._mean / (np.sqrt(self._mean_square) + _EPSILON)


def _validation_masks(labels: Floats, members: int, rng: np.random.Generator) -> Bools:
    """Which rows each member sets aside, with shape (members, rows).

    A member sets none aside if they would be of one class, or would leave it no positive to learn from.
    """
    part_of_row = rng.permutation(len(labels)) % _VALIDATION_PARTS
    masks = part_of_row == np.arange(members)[:, None]
    for mask in masks:
        has_both_classes = 0 < labels[mask].sum() < mask.sum()
        if not has_both_classes or labels[~mask].sum() == 0:
            mask[:] = False
    return masks


def _flattened(layers: Layers) -> Floats:
    return np.concatenate([array.ravel() for layer in layers for array in layer])


def _as_views_of_one_array(layers: Layers) -> tuple[Floats, Layers]:
    """All parameters in one flat array, and layers that are views of it. One update then changes every layer."""
    parameters = _flattened(layers)
    sizes = [array.size for layer in layers for array in layer]
    views = iter(np.split(parameters, np.cumsum(sizes)))
    return parameters, [[next(views).reshape(array.shape) for array in layer] for layer in layers]
