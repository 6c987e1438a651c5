"""The chance that at least one mine remains in a pixel, averaged over the density."""

import numpy as np

from ..arrays import Floats, Ints, PerPixel
from .contacts import ContactCells, Sites
from .density import DensityPosterior
from .network import cell_prior, miss_ratio
from .parameters import CELLS_PER_KM2

#: Up to this many mines expected in a pixel, two terms of the series are right to float32 precision.
_SERIES_LIMIT = 1e-3

#: Up to so many mines expected in a pixel, a Gauss rule of so many nodes is.
_RULE_SIZES = ((0.1, 2), (1.0, 4), (4.0, 8), (np.inf, 64))


class BackgroundRisk:
    """The risk in pixels that hold no contact."""

    def __init__(self, density: DensityPosterior) -> None:
        self._mean, self._mean_square = (density.moment(power) / CELLS_PER_KM2**power for power in (1, 2))
        self._rules = [(limit, density.gauss_rule(size)) for limit, size in _RULE_SIZES]

    def __call__(self, miss: Floats, cells: PerPixel, weight: PerPixel) -> Floats:
        """The risk in each pixel of a tile. NaN in `miss` stays NaN."""
        most_mines = (np.max(cells) + 1) * np.max(weight) * self._mean_square / self._mean
        if most_mines < _SERIES_LIMIT:
            linear = cells * weight * (self._mean + weight * self._mean_square)
            quadratic = cells * (cells + 1) / 2 * weight * weight * self._mean_square
            return miss * (linear - quadratic * miss)
        risk = np.zeros_like(miss)
        nodes, probabilities = next(rule for limit, rule in self._rules if most_mines < limit)
        for density, probability in zip(nodes.tolist(), probabilities.tolist(), strict=True):
            prior = cell_prior(density, weight).astype(miss.dtype)
            risk -= probability * np.expm1(_log_clear(prior, miss, cells))
        return np.minimum(risk, 1, out=risk)


def contact_risk(density: DensityPosterior, sites: Sites, contacts: ContactCells) -> tuple[Ints, Floats]:
    """The pixels of the area that hold contacts, and the risk in each.

    The risk is that of the whole pixel, so a contact just outside the area counts if its pixel is drawn.
    """
    drawn = sites.inside | (sites.cells > 0)
    shown = contacts.select(drawn)
    first, sharing, group = sites.by_pixel(drawn)
    miss = miss_ratio(sites.p_dc[first], sites.p_fa[first])
    free_cells = np.maximum(sites.pixel_cells[first] - sharing, 0)

    def risk(densities: Floats) -> Floats:
        log_clear = _log_clear(cell_prior(densities, sites.weight[first]), miss, free_cells)
        with np.errstate(divide="ignore"):
            log_gone = np.log1p(-shown.p_mine(densities) * shown.survival)
        return -np.expm1(log_clear + [np.bincount(group, row, len(first)) for row in log_gone])

    return sites.pixel[first], np.minimum(density.average(risk), 1)


def _log_clear(prior: Floats, miss: Floats, cells: PerPixel) -> Floats:
    """The log of the chance that none of these cells, all without a contact, holds a mine."""
    return np.log1p(miss * (prior / (1 - prior))) * -cells
