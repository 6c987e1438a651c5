"""The graph of the graph networks.

Edges between the samples themselves would give the label away, since positives lie closer together than negatives.
So the nodes are a regular lattice over the training land, each with the features of the nearest sample, and every
point that is learnt from or scored listens to its five nearest nodes. Nodes never listen to such points, so one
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

_OCCUPIED_NODES = 600
#: In lattice steps. A point with no node this near listens to itself.
_REACH = 2.0
#: In metres: further from the origin than any place.
_NOWHERE = -1e15


@dataclass(frozen=True)
class Graph:
    nodes: Floats
    inputs: Floats
    step_m: float
    weighted: bool  # whether nearer nodes count for more

    @classmethod
    def over(cls, points: Floats, inputs: Floats, weighted: bool, storable: Bools | None = None) -> "Graph":
        """With `storable`, only such rows place the nodes and give them features. If none is, the graph is blank."""
        from scipy.spatial import KDTree

        if storable is not None and not storable.any():
            return cls(np.full((1, 2), _NOWHERE), np.zeros_like(inputs[:1]), 1.0, weighted)
        if storable is not None:
            points = points[storable]
            inputs = inputs[storable]
        step_m = max(np.ptp(points, axis=0).max(), 1.0) / 4
        while step_m > 1 and len(squares_of(points, step_m / 1.5)[0]) < min(_OCCUPIED_NODES, len(points) / 8):
            step_m /= 1.5
        # The margin gives every sample a whole neighbourhood, however many samples lie near it.
        around = np.indices((3, 3)).reshape(2, -1).T - 1
        nodes = (np.unique((squares_of(points, step_m)[0][:, None] + around).reshape(-1, 2), axis=0) + 0.5) * step_m
        return cls(nodes, inputs[KDTree(points).query(nodes)[1]], float(step_m), weighted)

    def links(self, points: Floats, skip: int = 0) -> tuple[Ints, Floats]:
        """Each point's nearest nodes, with −1 for itself, and their weights."""
        ranks = np.arange(NEIGHBOURS) + 1 + skip
        reach_m = _REACH * self.step_m
        distances, nodes = self._tree.query(np.nan_to_num(points, nan=1e15), ranks, distance_upper_bound=reach_m)
        weights = 1 / (distances.clip(max=reach_m) + self.step_m / 4) if self.weighted else np.ones(nodes.shape)
        return np.where(np.isfinite(distances), nodes, -1), (weights / weights.sum(axis=1, keepdims=True)).astype(
            np.float32
        )

    def batch(self, inputs: Floats, neighbours: Ints, weights: Floats) -> Batch:
        from scipy.sparse import csr_array

        neighbours, weights = map(np.vstack, zip(self._own_links, (neighbours, weights), strict=True))
        rows = np.arange(len(neighbours) + 1)
        columns = np.where(neighbours < 0, rows[:-1, None], neighbours)
        adjacency = csr_array((weights.ravel(), columns.ravel(), rows * NEIGHBOURS), shape=(len(neighbours),) * 2)
        return np.vstack([self.inputs, inputs]), adjacency

    @cached_property
    def _tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.nodes)

    @cached_property
    def _own_links(self) -> tuple[Ints, Floats]:
        return self.links(self.nodes, skip=1)
