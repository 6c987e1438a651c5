"""The risk of a pixel: the probability that at least one mine remains in it, averaged over the density's posterior."""

import numpy as np

from ..arrays import Floats, Ints, PerPixel
from .contacts import ContactLikelihoods, ContactSites
from .density import DensityPosterior
from .network import cell_prior, miss_ratio
from .parameters import CELLS_PER_KM2

#: Below this many mines expected in a pixel, two terms of the series are enough.
_SERIES_LIMIT = 1e-3

#: Otherwise, below each number of mines expected in a pixel, a Gauss rule of so many nodes is used.
_RULE_SIZES = ((0.1, 2), (1.0, 4), (4.0, 8), (np.inf, 64))


class BackgroundRisk:
    """Computes the risk of pixels that hold no contact.

    Averaging over every node of the posterior would be slow on a large raster. Where mines are rare, a second-order
    series in the cell's prior needs only two moments of the density. Elsewhere a short Gaussian quadrature rule does.

    Against the average over every node, the risk is at most 5 parts in 100,000 too high and 3 in a million too low.
    Those bounds are measured, on pixels of up to 4 km². The error is largest just below each limit in `_RULE_SIZES`.
    """

    def __init__(self, density: DensityPosterior) -> None:
        # The first two moments of the prior of a cell whose weight is 1.
        self._mean = density.moment(1) / CELLS_PER_KM2
        self._mean_square = density.moment(2) / CELLS_PER_KM2**2
        self._rules = [(limit, density.gauss_rule(size)) for limit, size in _RULE_SIZES]

    def __call__(self, miss: Floats, cells: PerPixel, weight: PerPixel) -> Floats:
        """Return the risk of each pixel of a tile, with the shape and type of `miss`.

        `miss` is each pixel's `miss_ratio`, and NaN in it stays NaN. `cells` is the number of cells in a pixel, and
        `weight` its relative prior weight.
        """
        mines_scale = (np.max(cells) + 1) * np.max(weight) * self._mean_square / self._mean
        if mines_scale < _SERIES_LIMIT:
            linear = cells * weight * (self._mean + weight * self._mean_square)
            quadratic = cells * (cells + 1) / 2 * weight * weight * self._mean_square
            return miss * (linear - quadratic * miss)
        risk = np.zeros_like(miss)
        nodes, probabilities = next(rule for limit, rule in self._rules if mines_scale < limit)
        for density, probability in zip(nodes.tolist(), probabilities.tolist(), strict=True):
            prior = cell_prior(density, weight).astype(miss.dtype)
            risk -= probability * np.expm1(_log_p_clear(prior, miss, cells))
        return np.minimum(risk, 1, out=risk)


def contact_pixel_risks(
    density: DensityPosterior, sites: ContactSites, contacts: ContactLikelihoods
) -> tuple[Ints, Floats]:
    """Return the flat index of each pixel of the area that holds contacts, and the risk of that pixel.

    The risk covers the contacts and the other cells of the whole pixel. So a contact just outside the area counts if
    part of its pixel is inside.
    """
    drawn = sites.inside | (sites.cells > 0)
    drawn_contacts = contacts.select(drawn)
    first, contact_counts, group = sites.group_by_pixel(drawn)
    miss = miss_ratio(sites.p_dc[first], sites.p_fa[first])
    free_cells = np.maximum(sites.pixel_cells[first] - contact_counts, 0)

    def risk(densities: Floats) -> Floats:
        log_clear = _log_p_clear(cell_prior(densities, sites.weight[first]), miss, free_cells)
        with np.errstate(divide="ignore"):
            log_p_no_mine = np.log1p(-drawn_contacts.p_mine(densities) * drawn_contacts.survival)
        return -np.expm1(log_clear + [np.bincount(group, row, len(first)) for row in log_p_no_mine])

    return sites.pixel[first], np.minimum(density.average(risk), 1)


def _log_p_clear(prior: Floats, miss: Floats, cells: PerPixel) -> Floats:
    """Return the log of the probability that none of so many cells, all without a contact, holds a mine."""
    return np.log1p(miss * (prior / (1 - prior))) * -cells
