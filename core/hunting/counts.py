"""The distribution of a number of mines: a sum of independent cells, mixed over the density."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

_NEGLIGIBLE_TAIL = 1e-12
_BLOCK = 24  # contacts that are convolved directly


@dataclass(frozen=True)
class Chances:
    """The chance of a mine in each contact and in each group of cells, a row for each density."""

    probabilities: Floats  # of the densities
    contacts: Floats
    groups: Floats
    group_cells: Floats


@dataclass(frozen=True)
class Count:
    """The distribution of a number of mines."""

    probabilities: Floats  # of 0, 1, 2, ... mines
    mean: float
    p_zero: float  # keeps its precision however small it is

    def quantile(self, level: float) -> int:
        """The smallest count that is not exceeded with at least this probability."""
        return int(np.searchsorted(self.probabilities.cumsum(), level))

    @property
    def interval(self) -> tuple[int, int]:
        """The 95% interval with equal tails, ends included."""
        return self.quantile(0.025), self.quantile(0.975)


def count_mines(panels: Iterable[Chances]) -> Count:
    """Add up the distributions that runs of neighbouring densities give."""
    parts = []
    mean = 0.0
    p_zero = 0.0
    for panel in panels:
        means = panel.contacts.sum(axis=1) + panel.groups @ panel.group_cells
        none = (1 - panel.contacts).prod(axis=1) * np.exp(np.log1p(-panel.groups) @ panel.group_cells)
        mean += panel.probabilities @ means
        p_zero += panel.probabilities @ none
        parts.append(_convolve(panel, means))

    total = np.zeros(max(first + len(part) for first, part in parts))
    for first, part in parts:
        total[first : first + len(part)] += part
    total = np.maximum(total, 0)
    total[0] = p_zero
    kept = np.count_nonzero(total[::-1].cumsum() > _NEGLIGIBLE_TAIL)
    return Count(total[:kept] / total.sum(), float(mean), min(float(p_zero), 1.0))


def _convolve(panel: Chances, means: Floats) -> tuple[int, Floats]:
    """The first count that can occur, and the probabilities from there on.

    The characteristic function of the sum is the product of the cells'. Its modulus is below
    exp(−variance·(1 − cos θ)), so however many mines there are, a few dozen frequencies hold all of it.
    """
    groups = panel.groups
    cells = panel.group_cells
    variances = (panel.contacts * (1 - panel.contacts)).sum(axis=1) + (groups * (1 - groups)) @ cells
    reach = 8 * np.sqrt(variances) + 14
    first = max(int((means - reach).min()), 0)
    size = 64 * int(((means + reach).max() - first) / 64 + 1)
    angles = 2 * np.pi * np.arange(size // 2 + 1) / size
    angles = angles[variances.min() * (1 - np.cos(angles)) < 36]
    step = np.expm1(-1j * angles)[:, None, None]

    # NumPy's complex log1p loses the digits that millions of cells multiply.
    log_modulus = np.log1p(np.maximum(2 * groups * (1 - groups) * step.real, 1e-16 - 1)) / 2
    phase = np.arctan2(groups * step.imag, 1 + groups * step.real)
    spectrum = np.exp(log_modulus @ cells + 1j * (phase @ cells + first * angles[:, None]))
    waves = np.exp(-1j * np.arange(_BLOCK + 1)[:, None] * angles)
    for node, blocks in enumerate(_block_distributions(panel.contacts)):
        spectrum[:, node] *= (blocks @ waves).prod(axis=0)
    return first, np.fft.irfft(spectrum @ panel.probabilities, size)


def _block_distributions(chances: Floats) -> Floats:
    """For each row of chances, the distribution of the number of mines in each block of its contacts."""
    chances = np.pad(chances, ((0, 0), (0, _BLOCK - chances.shape[1] % _BLOCK))).reshape(len(chances), _BLOCK, -1)
    distributions = np.zeros((_BLOCK + 1, len(chances), chances.shape[2]))
    distributions[0] = 1
    for taken in range(1, _BLOCK + 1):
        moved = distributions[:taken] * chances[:, taken - 1]
        distributions[:taken] -= moved
        distributions[1 : taken + 1] += moved
    return np.moveaxis(distributions, 0, 2)
