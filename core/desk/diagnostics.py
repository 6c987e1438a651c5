"""What can be wrong with a set of features: collinearity, and columns that only name a row or a group."""

from enum import Enum

import numpy as np

from ..arrays import Floats, Ints
from ..columns import Categories, Column, missing, varies

#: The variance inflation factor given to a feature that the others determine wholly.
HIGHEST_VIF = 1e6

#: With fewer values than this, a column may look like an id by chance.
_FEWEST_ROWS = 30


class FeatureFlaw(Enum):
    """Why a column is of no use on new land."""

    CONSTANT = "constant"
    ROW_ID = "row_id"  # a serial number, or text that rarely repeats
    GROUP_ID = "group_id"  # fixed within each group, so that it only tells which group a row is in


def find_flaw(column: Column, groups: Ints | None) -> FeatureFlaw | None:
    """Return a column's flaw, if it has one. `groups` numbers the group of each row. Missing values are ignored."""
    if not varies(column):
        return FeatureFlaw.CONSTANT
    known = ~missing(column)
    values = column.codes if isinstance(column, Categories) else column
    distinct, codes = np.unique(values[known], return_inverse=True)
    if isinstance(column, Categories):
        names_rows = len(distinct) > len(codes) / 2
    else:
        unique_integers = len(distinct) == len(codes) and not (distinct % 1).any()
        names_rows = unique_integers and bool(np.median(np.diff(distinct)) == 1)
    if names_rows and len(codes) >= _FEWEST_ROWS:
        return FeatureFlaw.ROW_ID
    if groups is None:
        return None
    group_count = len(np.unique(groups[known]))
    if group_count > len(codes) / 3:  # in groups this small, any feature may be fixed by chance
        return None
    group_value_pairs = len(np.unique(groups[known] * len(distinct) + codes))
    return FeatureFlaw.GROUP_ID if group_value_pairs == group_count else None


def correlations(features: Floats) -> Floats:
    """Return Pearson's r for each pair of rows of a (features, places) array, in which NaN is missing.

    Each pair is compared over the places where both are known (pairwise deletion). It is NaN if there are none.
    """
    known = (~np.isnan(features)).astype(float)
    centres = np.nanmean(features, axis=1, keepdims=True)
    spreads = np.nanstd(features, axis=1, keepdims=True)
    standardised = np.nan_to_num((features - centres) / spreads)
    with np.errstate(invalid="ignore", divide="ignore"):
        # Element [i, j] of each is for feature i, over the places where feature j is known too.
        counts = known @ known.T
        means = standardised @ known.T / counts
        variances = standardised**2 @ known.T / counts - means**2
        covariances = standardised @ standardised.T / counts - means * means.T
        return (covariances / np.sqrt(variances * variances.T)).clip(-1, 1)


def variance_inflation(features: Floats) -> Floats:
    """Return the variance inflation factor (VIF) of each row of a (features, places) array, up to `HIGHEST_VIF`.

    It is 1 / (1 − R²) for the regression of a feature on all the others, which is the diagonal of the inverse
    correlation matrix. A missing value (NaN) counts as its feature's mean.

    These two features have r = 4 / 5, so each has a VIF of 1 / (1 − 0.64):

    >>> variance_inflation(np.array([[1.0, 2, 3, 4], [1, 3, 2, 4]])).round(3).tolist()
    [2.778, 2.778]
    """
    filled = np.where(np.isnan(features), np.nanmean(features, axis=1, keepdims=True), features)
    eigenvalues, eigenvectors = np.linalg.eigh(correlations(filled))
    return (eigenvectors**2 / eigenvalues.clip(1e-13)).sum(axis=1).clip(max=HIGHEST_VIF)
