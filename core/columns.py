"""Named columns of numbers or categories, with missing values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Bools, Floats, Ints


class Categories(NamedTuple):
    """A column of text, as indexes into its distinct values. A missing value has the code −1."""

    codes: Ints  # (rows,)
    levels: Sequence[str]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Categories":
        """The column that holds these texts. An empty one is missing.

        >>> column = Categories.of(["sand", "", "clay", "sand"])
        >>> column.codes.tolist(), column.levels
        ([1, -1, 0, 1], ['clay', 'sand'])
        """
        levels = sorted(set(texts) - {""})
        code_of_level = {level: code for code, level in enumerate(levels)}
        return cls(np.array([code_of_level.get(text, -1) for text in texts], int), levels)


#: A column of numbers has shape (rows,), with NaN where one is missing.
Column: TypeAlias = Floats | Categories
#: Columns of equal length, by name.
Features: TypeAlias = Mapping[str, Column]


def take(column: Column, rows: Ints | Bools | slice) -> Column:
    """Some rows of a column of either type."""
    return Categories(column.codes[rows], column.levels) if isinstance(column, Categories) else column[rows]


def missing(column: Column) -> Bools:
    """Which rows of a column have no value."""
    return column.codes < 0 if isinstance(column, Categories) else np.isnan(column)


def varies(column: Column) -> bool:
    """Whether a column has at least two different values, apart from missing ones."""
    values = column.codes if isinstance(column, Categories) else column
    known = values[~missing(column)]
    return bool(len(known)) and bool(known.min() < known.max())
