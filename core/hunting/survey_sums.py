"""What a search that found nothing says about the seabed, as sums that add up over tiles."""

from dataclasses import dataclass, field, fields
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, PerPixel
from .network import miss_ratio

#: No water is ruled out by the prior alone: its weight, relative to the mean, is at least this.
MIN_WEIGHT = 0.01

#: A pixel that is covered to this share is covered whole, but for rounding.
_WHOLE = 0.99999

# Cells are binned by prior weight, eight bins to a doubling. A heavy cell can have a prior that is not small, so
# heavy cells are binned by their miss ratio too.
_WEIGHT_BINS = 320
_MISS_BINS = 8
_HEAVY = 16
_BINS = _WEIGHT_BINS * _MISS_BINS


@dataclass(frozen=True)
class Seabed:
    """A tile of pixels."""

    p_dc: Floats  # 0 where unsurveyed
    p_fa: PerPixel  # for one cell
    cells: PerPixel  # how many cells of the pixel lie in the area
    weight: PerPixel = 1.0  # from `scale_weights`
    covered: Floats | None = None  # the share of each pixel that was surveyed, where that may be only a part


class CellGroups(NamedTuple):
    """A few groups of like cells that stand for all the cells without a contact."""

    cells: Floats
    weight: Floats
    miss: Floats  # see `miss_ratio`


@dataclass(frozen=True)
class SurveySums:
    """Sums over cells. With these, no question about totals needs the rasters again."""

    cells: float = 0.0
    weight: float = 0.0
    weighted_p_dc: float = 0.0
    unsurveyed_cells: float = 0.0
    unsurveyed_weight: float = 0.0
    p_dc: float = 0.0
    p_fa: float = 0.0  # over surveyed cells: the number of false alarms to expect
    #: Σ 1, Σ weight, Σ weight·miss and Σ weight·miss², for each bin of cells.
    moments: Floats = field(default_factory=lambda: np.zeros((4, _BINS)))

    def __add__(self, other: "SurveySums") -> "SurveySums":
        return SurveySums(*(getattr(self, item.name) + getattr(other, item.name) for item in fields(self)))

    @property
    def surveyed_cells(self) -> float:
        # Two sums of the same cells can differ by rounding; a p_DC sum of zero is exact.
        return max(self.cells - self.unsurveyed_cells, self.p_dc) if self.p_dc else 0.0

    @property
    def unsurveyed_share(self) -> float:
        return min(self.unsurveyed_cells / self.cells, 1.0) if self.p_dc else 1.0

    @property
    def clearance(self) -> float:
        """The share of mines that the search would detect and classify."""
        return min(self.weighted_p_dc / self.weight, 1.0)

    def groups(self, without: "SurveySums") -> CellGroups:
        """Stand-ins for these cells less those of `without`.

        Each bin becomes two groups, one with a miss ratio of 0, that have the bin's mean and variance of miss
        ratios. The likelihood and the counts are power series in the cell prior (3e-5 at 7.5 mines per km²),
        and that keeps their first two terms.
        """
        moments = np.maximum(self.moments - without.moments, 0)
        cells, weight, first, second = moments[:, np.minimum(moments[0], moments[1]) > 1e-9]
        mean = np.minimum(first / weight, 1)
        miss = np.clip(second / np.maximum(first, 1e-300), mean, 1)
        share = mean / np.maximum(miss, 1e-300)
        return CellGroups(
            np.concatenate([cells * share, cells * (1 - share)]),
            np.tile(weight / cells, 2),
            np.concatenate([miss, np.zeros_like(miss)]),
        )


def is_unsurveyed(p_dc: Floats, covered: Floats | None) -> Bools:
    """The pixels of which any part has not been surveyed. NaN is not such a pixel."""
    return p_dc == 0 if covered is None else (p_dc == 0) | (covered < _WHOLE)


def scale_weights(raw: Floats, mean: float) -> Floats:
    """Prior weights relative to their mean over the area. Where the prior says nothing (NaN) they are 1."""
    weights = np.maximum(raw / mean, MIN_WEIGHT)
    weights[np.isnan(weights)] = 1
    return weights


def weighted_sum(values: Floats, weights: PerPixel) -> float:
    """Σ values·weights, with no extra pass where the weights are one number, or one for each row."""
    if np.shape(weights)[-1:] not in ((), (1,)):
        values = values * weights
        weights = 1.0
    rows = values.sum(axis=-1, keepdims=True)
    return float((rows.astype(np.float64) * weights).sum())


def summarise(seabed: Seabed) -> tuple[SurveySums, Floats]:
    """The sums of a tile, and the miss ratio of each pixel."""
    p_dc = seabed.p_dc
    cells = seabed.cells
    miss = miss_ratio(p_dc, seabed.p_fa)
    weight = cells * seabed.weight
    moments = _moments(miss, cells, seabed.weight)
    p_fa = np.broadcast_to(seabed.p_fa, p_dc.shape)
    unsurveyed_cells = unsurveyed_weight = 0.0
    unsurveyed = p_dc == 0 if seabed.covered is None else np.where(p_dc == 0, 1, 1 - seabed.covered)
    if unsurveyed.any():
        unsurveyed_cells = weighted_sum(unsurveyed, cells)
        unsurveyed_weight = weighted_sum(unsurveyed, weight)
        p_fa = p_fa * (~unsurveyed if seabed.covered is None else 1 - unsurveyed)
    detected = weighted_sum(p_dc, cells)
    sums = SurveySums(
        cells=float(moments[0].sum()),
        weight=float(moments[1].sum()),
        weighted_p_dc=detected * seabed.weight if isinstance(seabed.weight, float) else weighted_sum(p_dc, weight),
        unsurveyed_cells=unsurveyed_cells,
        unsurveyed_weight=unsurveyed_weight,
        p_dc=detected,
        p_fa=weighted_sum(p_fa, cells),
        moments=moments,
    )
    return sums, miss


def _moments(miss: Floats, cells: PerPixel, weight: PerPixel) -> Floats:
    steps = np.log2(np.maximum(np.asarray(weight, np.float32) / np.float32(MIN_WEIGHT), 1)) * 8
    bins = np.minimum(steps, _WEIGHT_BINS - 1).astype(np.intp) * _MISS_BINS
    if isinstance(weight, float):
        total = weighted_sum(np.atleast_1d(cells), miss.size / max(np.size(cells), 1))
        moments = np.zeros((4, _BINS))
        moments[:, bins] = total, total, weighted_sum(miss, cells), weighted_sum(miss * miss, cells)
        moments[1:] *= weight
        return moments
    heavy = weight > _HEAVY
    bins[heavy] += (miss[heavy] * (_MISS_BINS - 1)).astype(np.intp)
    weighted = cells * weight
    terms = np.broadcast_to(cells, miss.shape), weighted, weighted * miss, weighted * miss * miss
    return np.array([np.bincount(bins.ravel(), term.ravel(), _BINS) for term in terms])
