"""The graph that the graph convolutional networks work on.

Edges between the samples themselves would give the label away, since positives lie closer together than negatives.
So the nodes are a regular lattice over the training land, each with the features of the nearest sample. Every point
that is learnt from or scored takes messages from its five nearest nodes. Nodes take none from such points, so one
point's score does not depend on which others are scored.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..surface import squares_of
from .neural_network import Batch

NEIGHBOURS = 5

#: The lattice is refined until about so many of its squares hold samples, or one square for so many samples.
_OCCUPIED_SQUARES = 600
_SAMPLES_PER_SQUARE = 8
_REFINEMENT = 1.5
#: A node further away than so many lattice steps is no neighbour. The point itself then takes its place.
_REACH_STEPS = 2.0
#: Further from the origin than any place.
_FAR_M = 1e15


@dataclass(frozen=True)
class Graph:
    """Nodes on a square lattice, with the inputs that they pass to their neighbours."""

    nodes: Floats  # (nodes, 2), in metres
    inputs: Floats  # (nodes, columns)
    step_m: float  # of the lattice
    weighted: bool  # whether nearer nodes count for more

    @classmethod
    def over(cls, points: Floats, inputs: Floats, weighted: bool, storable: Bools | None = None) -> "Graph":
        """The graph over training rows with `points` (rows, 2) in metres, and `inputs` (rows, columns).

        With the mask `storable`, only those rows place the nodes and give them inputs (see `privacy`). If it holds no
        row, the graph has one node that is near to nothing.
        """
        from scipy.spatial import KDTree

        if storable is not None and not storable.any():
            return cls(np.full((1, 2), -_FAR_M), np.zeros_like(inputs[:1]), 1.0, weighted)
        if storable is not None:
            points = points[storable]
            inputs = inputs[storable]
        step_m = _lattice_step_m(points)
        occupied = squares_of(points, step_m).indexes
        # A margin of one square gives every sample a whole neighbourhood, however many samples lie near it.
        offsets = np.indices((3, 3)).reshape(2, -1).T - 1
        squares = np.unique((occupied[:, None] + offsets).reshape(-1, 2), axis=0)
        nodes = (squares + 0.5) * step_m
        _, nearest_row = KDTree(points).query(nodes)
        return cls(nodes, inputs[nearest_row], float(step_m), weighted)

    def links(self, points: Floats, skip: int = 0) -> tuple[Ints, Floats]:
        """The nearest nodes to each of some points (rows, 2), after the `skip` nearest, and their weights.

        Both have shape (rows, `NEIGHBOURS`), and each row of weights adds up to 1. A node out of reach is given as −1,
        which stands for the point itself.
        """
        ranks = np.arange(NEIGHBOURS) + 1 + skip
        reach_m = _REACH_STEPS * self.step_m
        distances_m, nodes = self._tree.query(np.nan_to_num(points, nan=_FAR_M), ranks, distance_upper_bound=reach_m)
        weights = 1 / (distances_m.clip(max=reach_m) + self.step_m / 4) if self.weighted else np.ones(nodes.shape)
        weights = weights / weights.sum(axis=1, keepdims=True)
        return np.where(np.isfinite(distances_m), nodes, -1), weights.astype(np.float32)

    def batch(self, inputs: Floats, neighbours: Ints, weights: Floats) -> Batch:
        """The graph's nodes followed by some rows, with their adjacency matrix. The rows' links come from `links`."""
        from scipy.sparse import csr_array

        node_neighbours, node_weights = self._links_between_nodes
        neighbours = np.vstack([node_neighbours, neighbours])
        weights = np.vstack([node_weights, weights])
        size = len(neighbours)
        columns = np.where(neighbours < 0, np.arange(size)[:, None], neighbours)
        row_starts = np.arange(size + 1) * NEIGHBOURS
        adjacency = csr_array((weights.ravel(), columns.ravel(), row_starts), shape=(size, size))
        return np.vstack([self.inputs, inputs]), adjacency

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.nodes)

    @cached_property
    def _links_between_nodes(self) -> tuple[Ints, Floats]:
        return self.links(self.nodes, skip=1)


def _lattice_step_m(points: Floats) -> float:
    """The finest step at which fewer squares hold points than are wanted."""
    wanted_squares = min(_OCCUPIED_SQUARES, len(points) / _SAMPLES_PER_SQUARE)
    step_m = max(np.ptp(points, axis=0).max(), 1.0) / 4
    while step_m > 1 and len(squares_of(points, step_m / _REFINEMENT).indexes) < wanted_squares:
        step_m /= _REFINEMENT
    return step_m
