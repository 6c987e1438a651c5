"""The probability distribution of a number of mines.

At one density the cells are independent, so the count has a Poisson binomial distribution. It is computed from its
characteristic function by an inverse Fourier transform, and mixed over the density's posterior. Nothing is sampled.

SciPy's `poisson_binom` and `fftconvolve` do not serve here: they need a term for each of millions of cells or a
transform of full length for each density, whereas a few dozen frequencies are enough.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats

#: The upper tail of a distribution is cut off where it holds less than this probability.
_NEGLIGIBLE_TAIL = 1e-12
#: Contacts are convolved directly in blocks of this many, before the blocks are transformed.
_BLOCK_SIZE = 24
#: Counts are computed up to this many standard deviations, and then this many mines, from the mean.
_REACH_DEVIATIONS = 8
_REACH_MINES = 14
#: Frequencies are dropped where the characteristic function is below exp(−this), about float64's rounding error.
_NEGLIGIBLE_LOG_MODULUS = 36


@dataclass(frozen=True)
class MineProbabilities:
    """The probability of a mine at each contact and in each group of cells, for a few neighbouring densities."""

    probabilities: Floats  # (densities,) the posterior probability of each density
    contacts: Floats  # (densities, contacts)
    groups: Floats  # (densities, groups) for one cell of the group
    group_cells: Floats  # (groups,) the number of cells in each group, which need not be whole


@dataclass(frozen=True)
class CountDistribution:
    """The distribution of a number of mines."""

    probabilities: Floats  # of 0, 1, 2, ... mines
    mean: float  # the expected number of mines
    p_zero: float  # the probability of no mine, computed separately so that it is precise however small it is

    def quantile(self, level: float) -> int:
        """Return the smallest count whose cumulative probability is at least `level`."""
        return int(np.searchsorted(self.probabilities.cumsum(), level))

    @property
    def interval(self) -> tuple[int, int]:
        """The equal-tailed 95% credible interval, with both ends included."""
        return self.quantile(0.025), self.quantile(0.975)


def mine_count_distribution(panels: Iterable[MineProbabilities]) -> CountDistribution:
    """Return the distribution of the number of mines, mixed over the densities of all the panels.

    The densities' probabilities must add up to 1 over all the panels.

    Examples
    --------
    One density, a contact that is a mine with probability 0.5, and one cell with probability 0.2. There is no mine with
    probability 0.5 × 0.8, and there are two with probability 0.5 × 0.2.

    >>> panel = MineProbabilities(np.ones(1), np.array([[0.5]]), np.array([[0.2]]), np.ones(1))
    >>> mine_count_distribution([panel]).probabilities.round(6).tolist()
    [0.4, 0.5, 0.1]
    """
    parts = []
    mean = 0.0
    p_zero = 0.0
    for panel in panels:
        means = panel.contacts.sum(axis=1) + panel.groups @ panel.group_cells
        p_no_mine = (1 - panel.contacts).prod(axis=1) * np.exp(np.log1p(-panel.groups) @ panel.group_cells)
        mean += panel.probabilities @ means
        p_zero += panel.probabilities @ p_no_mine
        parts.append(_panel_distribution(panel, means))

    total = np.zeros(max(first + len(part) for first, part in parts))
    for first, part in parts:
        total[first : first + len(part)] += part
    total = np.maximum(total, 0)
    total[0] = p_zero
    kept = np.count_nonzero(total[::-1].cumsum() > _NEGLIGIBLE_TAIL)
    return CountDistribution(total[:kept] / total.sum(), float(mean), min(float(p_zero), 1.0))


def _panel_distribution(panel: MineProbabilities, means: Floats) -> tuple[int, Floats]:
    """Return the lowest count that is not negligible, and the panel's share of the probabilities from there on.

    The characteristic function of a sum of independent cells is the product of theirs. Its modulus is below
    exp(−variance · (1 − cos θ)), so however many mines there are, a few dozen frequencies θ hold all of it.
    """
    groups = panel.groups
    cells = panel.group_cells
    variances = (panel.contacts * (1 - panel.contacts)).sum(axis=1) + (groups * (1 - groups)) @ cells
    reach = _REACH_DEVIATIONS * np.sqrt(variances) + _REACH_MINES
    first = max(int((means - reach).min()), 0)
    size = 64 * int(((means + reach).max() - first) / 64 + 1)
    angles = 2 * np.pi * np.arange(size // 2 + 1) / size
    angles = angles[variances.min() * (1 - np.cos(angles)) < _NEGLIGIBLE_LOG_MODULUS]
    phasor_minus_one = np.expm1(-1j * angles)[:, None, None]

    # NumPy's complex log1p loses the digits that millions of cells multiply.
    log_modulus = np.log1p(np.maximum(2 * groups * (1 - groups) * phasor_minus_one.real, 1e-16 - 1)) / 2
    phase = np.arctan2(groups * phasor_minus_one.imag, 1 + groups * phasor_minus_one.real)
    spectrum = np.exp(log_modulus @ cells + 1j * (phase @ cells + first * angles[:, None]))
    fourier_basis = np.exp(-1j * np.arange(_BLOCK_SIZE + 1)[:, None] * angles)
    for node, blocks in enumerate(_block_distributions(panel.contacts)):
        spectrum[:, node] *= (blocks @ fourier_basis).prod(axis=0)
    return first, np.fft.irfft(spectrum @ panel.probabilities, size)


def _block_distributions(p_mine: Floats) -> Floats:
    """Return the distribution of the number of mines in each block of contacts, by direct convolution.

    `p_mine` is shaped (densities, contacts), and the result (densities, blocks, `_BLOCK_SIZE` + 1).
    """
    padding = _BLOCK_SIZE - p_mine.shape[1] % _BLOCK_SIZE
    p_mine = np.pad(p_mine, ((0, 0), (0, padding))).reshape(len(p_mine), _BLOCK_SIZE, -1)
    distributions = np.zeros((_BLOCK_SIZE + 1, len(p_mine), p_mine.shape[2]))
    distributions[0] = 1
    for taken in range(1, _BLOCK_SIZE + 1):
        one_more = distributions[:taken] * p_mine[:, taken - 1]
        distributions[:taken] -= one_more
        distributions[1 : taken + 1] += one_more
    return np.moveaxis(distributions, 0, 2)
