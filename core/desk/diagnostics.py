"""What is wrong with a set of features: repetition among them, and columns that only name things."""

from enum import Enum

import numpy as np

from ..arrays import Floats, Ints
from ..columns import Categories, Column, missing, varies

#: The VIF given to a feature that the others determine wholly.
HIGHEST_VIF = 1e6

_FEWEST_ROWS = 30


class Flaw(Enum):
    CONSTANT = "constant"
    ROW_ID = "row_id"
    GROUP_ID = "group_id"


def flaw_of(column: Column, groups: Ints | None) -> Flaw | None:
    """A serial number, or text that rarely repeats, names the row. A value that is fixed within groups names those."""
    if not varies(column):
        return Flaw.CONSTANT
    known = ~missing(column)
    distinct, codes = np.unique(
        (column.codes if isinstance(column, Categories) else column)[known], return_inverse=True
    )
    if isinstance(column, Categories):
        names_rows = len(distinct) > len(codes) / 2
    else:
        whole = len(distinct) == len(codes) and not (distinct % 1).any()
        names_rows = whole and bool(np.median(np.diff(distinct)) == 1)
    if names_rows and len(codes) >= _FEWEST_ROWS:
        return Flaw.ROW_ID
    if groups is not None and (count := len(np.unique(groups[known]))) <= len(codes) / 3:
        return Flaw.GROUP_ID if len(np.unique(groups[known] * len(distinct) + codes)) == count else None
    return None


def correlations(columns: Floats) -> Floats:
    """Pearson's r between rows, each pair over the places where both are known."""
    known = (~np.isnan(columns)).astype(float)
    values = np.nan_to_num(
        (columns - np.nanmean(columns, axis=1, keepdims=True)) / np.nanstd(columns, axis=1, keepdims=True)
    )
    with np.errstate(invalid="ignore", divide="ignore"):
        counts = known @ known.T
        means = values @ known.T / counts
        variances = values**2 @ known.T / counts - means**2
        return ((values @ values.T / counts - means * means.T) / np.sqrt(variances * variances.T)).clip(-1, 1)


def variance_inflation(columns: Floats) -> Floats:
    """1 / (1 − R²) of each row on all the others. Here a missing value counts as its row's mean."""
    filled = np.where(np.isnan(columns), np.nanmean(columns, axis=1, keepdims=True), columns)
    sizes, directions = np.linalg.eigh(correlations(filled))
    return (directions**2 / sizes.clip(1e-13)).sum(axis=1).clip(max=HIGHEST_VIF)
