"""Named columns of numbers or categories, with missing values."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from .arrays import Bools, Floats, Ints


class Categories(NamedTuple):
    """A column of text, as indexes into its levels. A missing value is −1."""

    codes: Ints
    levels: Sequence[str]

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Categories":
        """Blank is missing."""
        levels = sorted(set(texts) - {""})
        codes = {level: code for code, level in enumerate(levels)}
        return cls(np.array([codes.get(text, -1) for text in texts], int), levels)


#: Numbers have NaN where they are missing.
Column: TypeAlias = Floats | Categories

Features: TypeAlias = Mapping[str, Column]


def take(column: Column, rows: Ints | Bools | slice) -> Column:
    return Categories(column.codes[rows], column.levels) if isinstance(column, Categories) else column[rows]


def missing(column: Column) -> Bools:
    return column.codes < 0 if isinstance(column, Categories) else np.isnan(column)


def varies(column: Column) -> bool:
    known = (column.codes if isinstance(column, Categories) else column)[~missing(column)]
    return bool(len(known)) and bool(known.min() < known.max())
