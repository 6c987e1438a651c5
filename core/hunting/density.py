"""The posterior of the mine density, as nodes and weights to average over."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

_PANEL_NODES, _PANEL_WEIGHTS = np.polynomial.legendre.leggauss(16)
_NEGLIGIBLE_LOG_LIKELIHOOD = 30.0

LogLikelihood = Callable[[Floats], Floats]


@dataclass(frozen=True)
class DensityPosterior:
    """Densities per km² in ascending order, with probabilities that add up to 1."""

    nodes: Floats
    probabilities: Floats
    heights: Floats  # the probability density at each node, for plots

    @classmethod
    def known(cls, density: float) -> "DensityPosterior":
        return cls(np.array([density]), np.ones(1), np.ones(1))

    def moment(self, power: int) -> float:
        return float(self.probabilities @ self.nodes**power)

    def panels(self) -> Iterator[tuple[Floats, Floats]]:
        """Runs of neighbouring nodes, as a column, with their probabilities. They bound the memory in use."""
        for start in range(0, len(self.nodes), len(_PANEL_NODES)):
            panel = slice(start, start + len(_PANEL_NODES))
            yield self.nodes[panel, None], self.probabilities[panel]

    def average(self, function: Callable[[Floats], Floats]) -> Floats:
        """The posterior mean of a function that gives a row for each density in a column."""
        return np.sum([probabilities @ function(nodes) for nodes, probabilities in self.panels()], axis=0)

    def gauss_rule(self, size: int) -> tuple[Floats, Floats]:
        """`size` nodes and probabilities with the same moments as this posterior, up to 2·size − 1."""
        if size >= len(self.nodes):
            return self.nodes, self.probabilities
        scaled = np.interp(self.nodes, self.nodes[[0, -1]], [-1, 1])
        polynomials = np.polynomial.legendre.legvander(scaled, size - 1)
        basis, _ = np.linalg.qr(polynomials * np.sqrt(self.probabilities)[:, None])
        nodes, vectors = np.linalg.eigh(basis.T @ (self.nodes[:, None] * basis))
        return nodes, vectors[0] ** 2


def most_likely(log_likelihood: LogLikelihood, bound: float) -> float:
    """The density up to `bound` that explains the evidence best. The likelihood has a single peak."""
    low = 1e-9 * min(bound, 1.0)
    high = bound
    for _ in range(7):
        densities = np.geomspace(low, high, 17)
        best = int(np.argmax(log_likelihood(densities)))
        low = densities[max(best - 1, 0)]
        high = densities[min(best + 1, 16)]
    return float(densities[best])


def support(log_likelihood: LogLikelihood, peak: float, bound: float) -> tuple[float, float]:
    """The range of densities outside which the posterior is negligible."""
    floor = log_likelihood(np.array([peak]))[0] - _NEGLIGIBLE_LOG_LIKELIHOOD

    def edge(limit: float) -> float:
        inside = peak
        for _ in range(3):
            # Steps that grow away from the peak find a narrow posterior as well as a wide one.
            densities = inside + (limit - inside) * np.append(0, np.geomspace(1e-6, 1 - 1e-15, 15))
            beyond = log_likelihood(densities) < floor
            if not beyond.any():
                break
            first = int(beyond.argmax())
            inside = densities[first - 1]
            limit = densities[first]
        return float(limit)

    return edge(0.0), edge(bound)


def integrate(log_likelihood: LogLikelihood, low: float, high: float, variance: float) -> DensityPosterior:
    """The posterior under a uniform prior, on Gauss–Legendre panels that are even in √density.

    `variance` bounds that of the number of mines at the density `high`. On this scale the count at one density
    is equally wide everywhere, and panels of at most six standard deviations keep the mixture of counts smooth.
    """
    panels = max(4, int(np.ceil(np.sqrt(variance) * (1 - np.sqrt(low / high)) / 3)))
    edges = np.linspace(np.sqrt(low), np.sqrt(high), panels + 1)
    half_width = (edges[1] - edges[0]) / 2
    roots = edges[:-1, None] + half_width * (1 + _PANEL_NODES)
    logs = np.array([log_likelihood(panel**2) for panel in roots])
    heights = np.exp(logs - logs.max())
    masses = heights * 2 * roots * half_width * _PANEL_WEIGHTS
    return DensityPosterior(roots.ravel() ** 2, masses.ravel() / masses.sum(), heights.ravel() / masses.sum())
