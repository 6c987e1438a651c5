"""Keeping the places of the hazards out of a model file, for a model that does not use nearness to them.

The covariates are often public. So a row's features give its place away, and so can one exact value of a raster.
Such a model therefore keeps only rows of ordinary land, and only rounded values of any other.
"""

from dataclasses import replace

import numpy as np

from ..arrays import Bools, Floats
from . import sample_kinds
from .encoding import Encoder, RankScale
from .examples import Examples

#: Fewer rows than this are not worth keeping.
_FEWEST_ROWS = 20
#: A synthetic row mixes so many real ones.
_MIXED_ROWS = 32
#: Ranks run from -1.73 to 1.73, so this leaves about 220 of them.
_RANK_STEP = 1 / 64


def storable_rows(examples: Examples, seed: int) -> Bools:
    """A mask of the rows that a model file may hold.

    They are a random half of the negatives that were not drawn at a set distance from a hazard, or none if those are
    few. Only half are taken, since the gaps in a whole grid of them would show the hazards.
    """
    ordinary = np.isin(
        examples.kinds, [sample_kinds.EVEN, sample_kinds.RANDOM, sample_kinds.SURVEYED, sample_kinds.OTHER]
    )
    candidates = np.flatnonzero(ordinary & ~examples.labels)
    harmless = np.zeros(len(examples.labels), bool)
    if len(candidates) >= 2 * _FEWEST_ROWS:
        harmless[np.random.default_rng(seed).permutation(candidates)[::2]] = True
    return harmless


def synthetic_rows(rows: Floats, count: int, seed: int) -> Floats:
    """`count` synthetic rows with the mean and covariance of `rows` (n, columns), of which none is a real place.

    Each is the mean plus a scaled sum of the deviations of many random rows.
    """
    mean = rows.mean(axis=0)
    total = np.zeros((count, rows.shape[1]), rows.dtype)
    for drawn in np.random.default_rng(seed).integers(len(rows), size=(_MIXED_ROWS, count)):
        total += rows[drawn] - mean
    return mean + total / _MIXED_ROWS**0.5


def rounded_encoder(encoder: Encoder) -> Encoder:
    """An encoder whose quantiles are no longer the exact values of single rows."""
    return Encoder([_rounded_scale(item) if isinstance(item, RankScale) else item for item in encoder.features])


def rounded_ranks(matrix: Floats) -> Floats:
    """An encoded matrix, rounded down to coarse steps.

    Trees are grown on this, since their thresholds are the values of single rows. Rounding down keeps each row on its
    side of a threshold when the trees are later given exact values.
    """
    return np.floor(matrix / _RANK_STEP) * _RANK_STEP


def _rounded_scale(scale: RankScale) -> RankScale:
    """Each quantile is rounded to the power of two that is about a quarter of the gap to its nearest neighbour."""
    gaps = np.diff(scale.values)
    nearest_gaps = np.minimum(np.append(gaps[0], gaps), np.append(gaps, gaps[-1]))
    steps = 2 ** np.floor(np.log2(nearest_gaps / 2))
    values = np.round(scale.values / steps) * steps
    nearest_to_median = np.abs(scale.values - scale.median).argmin()
    return replace(scale, values=values, median=float(values[nearest_to_median]))
