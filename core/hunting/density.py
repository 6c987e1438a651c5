"""The posterior of the mine density, as a quadrature rule: densities to evaluate at, and their probabilities.

The peak and the ends of the posterior are found by grid refinement, not by `scipy.optimize`. The likelihood is
vectorised over densities, so a few calls are enough, and importing that module would add about 0.3 s to a map.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

_PANEL_NODES, _PANEL_WEIGHTS = np.polynomial.legendre.leggauss(16)
#: The posterior is neglected where the log-likelihood is this far below its peak.
_NEGLIGIBLE_LOG_LIKELIHOOD = 30.0
#: The search for the peak narrows a geometric grid of this many densities, this many times.
_SEARCH_POINTS = 17
_SEARCH_ROUNDS = 7

#: Maps densities per km², shaped (n,), to the log-likelihood of each.
LogLikelihood = Callable[[Floats], Floats]


@dataclass(frozen=True)
class DensityPosterior:
    """The posterior of the density, in discrete form. Every array has the shape (nodes,)."""

    nodes: Floats  # densities in mines per km², ascending
    probabilities: Floats  # the quadrature weights, which add up to 1
    heights: Floats  # the probability density at each node, for plots

    @classmethod
    def known(cls, density: float) -> "DensityPosterior":
        """Return the posterior that has all its probability at one density."""
        return cls(np.array([density]), np.ones(1), np.ones(1))

    def moment(self, power: int) -> float:
        """Return the posterior mean of the density raised to a power."""
        return float(self.probabilities @ self.nodes**power)

    def panels(self) -> Iterator[tuple[Floats, Floats]]:
        """Yield a few neighbouring nodes at a time, shaped (n, 1), with their probabilities, to limit memory use."""
        for start in range(0, len(self.nodes), len(_PANEL_NODES)):
            panel = slice(start, start + len(_PANEL_NODES))
            yield self.nodes[panel, None], self.probabilities[panel]

    def average(self, function: Callable[[Floats], Floats]) -> Floats:
        """Return the posterior mean, shaped (k,), of a function that maps densities (n, 1) to values (n, k)."""
        return np.sum([probabilities @ function(nodes) for nodes, probabilities in self.panels()], axis=0)

    def gauss_rule(self, size: int) -> tuple[Floats, Floats]:
        """Return the nodes and weights of the Gaussian quadrature rule of `size` nodes for this posterior.

        The rule has the posterior's moments up to order 2 · size − 1. It comes from the eigenvectors of the Jacobi
        matrix (the Golub–Welsch method). A posterior with no more than `size` nodes is returned as it is.
        """
        if size >= len(self.nodes):
            return self.nodes, self.probabilities
        scaled = np.interp(self.nodes, self.nodes[[0, -1]], [-1, 1])
        polynomials = np.polynomial.legendre.legvander(scaled, size - 1)
        basis, _ = np.linalg.qr(polynomials * np.sqrt(self.probabilities)[:, None])
        nodes, vectors = np.linalg.eigh(basis.T @ (self.nodes[:, None] * basis))
        return nodes, vectors[0] ** 2


def maximum_likelihood_density(log_likelihood: LogLikelihood, bound: float) -> float:
    """Return the density up to `bound`, per km², with the highest likelihood, which must have a single peak."""
    low = 1e-9 * min(bound, 1.0)
    high = bound
    for _ in range(_SEARCH_ROUNDS):
        densities = np.geomspace(low, high, _SEARCH_POINTS)
        best = int(np.argmax(log_likelihood(densities)))
        low = densities[max(best - 1, 0)]
        high = densities[min(best + 1, _SEARCH_POINTS - 1)]
    return float(densities[best])


def posterior_support(log_likelihood: LogLikelihood, peak: float, bound: float) -> tuple[float, float]:
    """Return the lowest and highest density, from 0 to `bound`, outside which the posterior is negligible.

    `peak` is the density with the highest likelihood in that range.
    """
    floor = log_likelihood(np.array([peak]))[0] - _NEGLIGIBLE_LOG_LIKELIHOOD

    def end_towards(limit: float) -> float:
        """Return where the likelihood becomes negligible on the way from the peak to `limit`, or else `limit`."""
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

    return end_towards(0.0), end_towards(bound)


def integrate_posterior(
    log_likelihood: LogLikelihood, low: float, high: float, count_variance: float
) -> DensityPosterior:
    """Return the posterior under a uniform prior from `low` to `high`, by composite Gauss–Legendre quadrature.

    The panels are evenly spaced in √density, since on that scale the count of mines is equally wide at every density.
    `count_variance` is an upper bound on the variance of that count at the density `high`. It sets the number of
    panels: none spans more than six standard deviations, which keeps the mixture of counts smooth.

    Examples
    --------
    Three mines found in a perfect search of 1 km² have the likelihood d³ · exp(−d). The posterior is then the gamma
    distribution of shape 4, whose mean is 4.

    >>> round(integrate_posterior(lambda d: 3 * np.log(d) - d, 0, 64, count_variance=1).moment(1), 4)
    4.0
    """
    panel_count = max(4, int(np.ceil(np.sqrt(count_variance) * (1 - np.sqrt(low / high)) / 3)))
    edges = np.linspace(np.sqrt(low), np.sqrt(high), panel_count + 1)
    half_width = (edges[1] - edges[0]) / 2
    roots = edges[:-1, None] + half_width * (1 + _PANEL_NODES)
    log_likelihoods = np.array([log_likelihood(panel**2) for panel in roots])
    heights = np.exp(log_likelihoods - log_likelihoods.max())
    masses = heights * 2 * roots * half_width * _PANEL_WEIGHTS
    return DensityPosterior(roots.ravel() ** 2, masses.ravel() / masses.sum(), heights.ravel() / masses.sum())
