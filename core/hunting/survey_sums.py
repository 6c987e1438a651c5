"""A survey of any size, reduced to sums that add up over tiles.

A cell without a contact enters the likelihood only through two numbers. One is its prior weight. The other is its miss
ratio, (1 − p_DC) / (1 − p_FA): the factor by which finding nothing there multiplies the odds of a mine. A few moments
of the weight and the miss ratio therefore stand for the whole raster.

The sums include the cells that hold contacts. `SurveySums.cell_groups` takes those out again.
"""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, PerPixel
from .network import miss_ratio

#: No water is ruled out by the prior alone: its weight, relative to the mean, is at least this.
MIN_WEIGHT = 0.01

#: A pixel that is covered to this share is covered whole, but for rounding.
_FULLY_COVERED = 0.99999

# The likelihood is not linear in density × weight, and the density is not known while the rasters are read. So one mean
# weight cannot stand for all cells, and they are binned by weight. Within a bin, weights differ by at most 9%, and the
# bins span 40 doublings from `MIN_WEIGHT`. Above `_HEAVY_WEIGHT`, a cell's prior may be too large for the two-term
# series of `cell_groups`, so such cells are binned by their miss ratio too.
_BINS_PER_DOUBLING = 8
_WEIGHT_BINS = 320
_MISS_BINS = 8
_HEAVY_WEIGHT = 16
_BINS = _WEIGHT_BINS * _MISS_BINS


@dataclass(frozen=True)
class SeabedTile:
    """The survey's performance on a tile. Every field broadcasts to the shape of `p_dc`, and none holds NaN."""

    p_dc: Floats  # 0 where unsurveyed
    p_fa: PerPixel  # for one cell
    cells: PerPixel  # how many cells of the pixel lie in the area
    weight: PerPixel = 1.0  # from `scale_weights`
    covered: Floats | None = None  # the share of each pixel that was surveyed, where that may be only a part


class CellGroups(NamedTuple):
    """A few groups of identical cells that stand for all the cells without a contact. Arrays are shaped (groups,)."""

    cells: Floats  # the number of cells in each group, which need not be whole
    weight: Floats  # the relative prior weight of each of its cells
    miss: Floats  # the `miss_ratio` of each of its cells


@dataclass(frozen=True)
class SurveySums:
    """Sums over the cells of an area, from which all totals follow without the rasters. Add tiles' sums with `+`."""

    cells: float = 0.0  # the number of cells
    weight: float = 0.0  # Σ prior weight
    weighted_p_dc: float = 0.0  # Σ prior weight · p_DC
    unsurveyed_cells: float = 0.0  # the number of cells that were not surveyed
    unsurveyed_weight: float = 0.0  # Σ prior weight over those
    p_dc_sum: float = 0.0  # Σ p_DC
    expected_false_alarms: float = 0.0  # Σ p_FA over the surveyed cells
    #: (4, bins) Σ 1, Σ weight, Σ weight · miss and Σ weight · miss², for each bin of similar cells.
    moments: Floats = field(default_factory=lambda: np.zeros((4, _BINS)))

    def __add__(self, other: "SurveySums") -> "SurveySums":
        return SurveySums(*(getattr(self, item.name) + getattr(other, item.name) for item in fields(self)))

    @property
    def surveyed_cells(self) -> float:
        """The number of cells that were surveyed. It is exactly 0 if none was."""
        # Two sums of the same cells can differ by rounding; a p_DC sum of zero is exact.
        return max(self.cells - self.unsurveyed_cells, self.p_dc_sum) if self.p_dc_sum else 0.0

    @property
    def unsurveyed_share(self) -> float:
        """The share of the area that was not surveyed, from 0 to 1."""
        return min(self.unsurveyed_cells / self.cells, 1.0) if self.p_dc_sum else 1.0

    @property
    def clearance(self) -> float:
        """The share of mines that the search would detect and classify."""
        return min(self.weighted_p_dc / self.weight, 1.0)

    def cell_groups(self, without: "SurveySums") -> CellGroups:
        """Return groups that stand for these cells, less the cells of `without`, by moment matching.

        Each bin becomes two groups, one of them with a miss ratio of 0. Together they have the bin's mean and variance
        of miss ratios, weighted by the prior. That is enough, because a cell's prior p is small (3e-5 at 7.5 mines per
        km²). With d = 1 − miss, the cell adds ln(1 − p·d) = −p·d − (p·d)²/2 − … to the log-likelihood, and the match
        keeps both terms.

        Examples
        --------
        Take 100 cells with a miss ratio of 0.2 and 100 with 1. The mean is 0.6 and the mean square is 0.52. So are
        those of 138.5 cells with 0.52 / 0.6 = 0.867, and 61.5 cells with 0:

        >>> sums, _ = summarise_tile(SeabedTile(p_dc=np.array([[0.8, 0.0]]), p_fa=0.0, cells=100.0))
        >>> groups = sums.cell_groups(without=SurveySums())
        >>> groups.cells.round(1).tolist(), groups.miss.round(3).tolist()
        ([138.5, 61.5], [0.867, 0.0])
        """
        moments = np.maximum(self.moments - without.moments, 0)
        cells, weight, first_moment, second_moment = moments[:, np.minimum(moments[0], moments[1]) > 1e-9]
        mean_miss = np.minimum(first_moment / weight, 1)
        nonzero_miss = np.clip(second_moment / np.maximum(first_moment, 1e-300), mean_miss, 1)
        nonzero_share = mean_miss / np.maximum(nonzero_miss, 1e-300)
        return CellGroups(
            np.concatenate([cells * nonzero_share, cells * (1 - nonzero_share)]),
            np.tile(weight / cells, 2),
            np.concatenate([nonzero_miss, np.zeros_like(nonzero_miss)]),
        )


def is_unsurveyed(p_dc: Floats, covered: Floats | None) -> Bools:
    """Return a mask of the pixels of which any part has not been surveyed. It is false for NaN.

    `covered` is the share of each pixel that was surveyed, or None if every pixel with a p_DC was surveyed whole.
    """
    return p_dc == 0 if covered is None else (p_dc == 0) | (covered < _FULLY_COVERED)


def scale_weights(raw: Floats, mean: float) -> Floats:
    """Divide prior weights by their mean over the area, and raise them to `MIN_WEIGHT`.

    NaN (no information) gives 1.
    """
    weights = np.maximum(raw / mean, MIN_WEIGHT)
    weights[np.isnan(weights)] = 1
    return weights


def weighted_sum(values: Floats, weights: PerPixel) -> float:
    """Return Σ values · weights, with no extra pass where the weights are one number, or one for each row."""
    if np.shape(weights)[-1:] not in ((), (1,)):
        values = values * weights
        weights = 1.0
    rows = values.sum(axis=-1, keepdims=True)
    return float((rows.astype(np.float64) * weights).sum())


def summarise_tile(seabed: SeabedTile) -> tuple[SurveySums, Floats]:
    """Return the sums over a tile's cells, and the `miss_ratio` of each of its pixels.

    Examples
    --------
    Of two pixels of 100 cells each, one is searched with p_DC = 0.8 and the other not at all. The search would find 40%
    of the mines.

    >>> sums, miss = summarise_tile(SeabedTile(p_dc=np.array([[0.8, 0.0]]), p_fa=0.0, cells=100.0))
    >>> sums.cells, sums.unsurveyed_share, round(sums.clearance, 6)
    (200.0, 0.5, 0.4)
    >>> miss.round(6).tolist()
    [[0.2, 1.0]]
    """
    p_dc = seabed.p_dc
    cells = seabed.cells
    miss = miss_ratio(p_dc, seabed.p_fa)
    pixel_weight = cells * seabed.weight
    moments = _binned_moments(miss, cells, seabed.weight)
    p_fa = np.broadcast_to(seabed.p_fa, p_dc.shape)
    unsurveyed_cells = 0.0
    unsurveyed_weight = 0.0
    # The share of each pixel that was not surveyed. It is a mask unless pixels can be partly covered.
    unsurveyed = p_dc == 0 if seabed.covered is None else np.where(p_dc == 0, 1, 1 - seabed.covered)
    if unsurveyed.any():
        unsurveyed_cells = weighted_sum(unsurveyed, cells)
        unsurveyed_weight = weighted_sum(unsurveyed, pixel_weight)
        p_fa = p_fa * (~unsurveyed if seabed.covered is None else 1 - unsurveyed)
    detected = weighted_sum(p_dc, cells)
    sums = SurveySums(
        cells=float(moments[0].sum()),
        weight=float(moments[1].sum()),
        weighted_p_dc=detected * seabed.weight
        if isinstance(seabed.weight, float)
        else weighted_sum(p_dc, pixel_weight),
        unsurveyed_cells=unsurveyed_cells,
        unsurveyed_weight=unsurveyed_weight,
        p_dc_sum=detected,
        expected_false_alarms=weighted_sum(p_fa, cells),
        moments=moments,
    )
    return sums, miss


def _binned_moments(miss: Floats, cells: PerPixel, weight: PerPixel) -> Floats:
    """Return `SurveySums.moments` for a tile. With a single weight, all its cells fall in one bin."""
    steps = np.log2(np.maximum(np.asarray(weight, np.float32) / np.float32(MIN_WEIGHT), 1)) * _BINS_PER_DOUBLING
    bins = np.minimum(steps, _WEIGHT_BINS - 1).astype(np.intp) * _MISS_BINS
    if isinstance(weight, float):
        pixels_per_value = miss.size / max(np.size(cells), 1)  # `cells` may hold one value for a row, or for all
        total = weighted_sum(np.atleast_1d(cells), pixels_per_value)
        moments = np.zeros((4, _BINS))
        moments[:, bins] = total, total, weighted_sum(miss, cells), weighted_sum(miss * miss, cells)
        moments[1:] *= weight
        return moments
    heavy = weight > _HEAVY_WEIGHT
    bins[heavy] += (miss[heavy] * (_MISS_BINS - 1)).astype(np.intp)
    weighted = cells * weight
    terms = np.broadcast_to(cells, miss.shape), weighted, weighted * miss, weighted * miss * miss
    return np.array([np.bincount(bins.ravel(), term.ravel(), _BINS) for term in terms])
