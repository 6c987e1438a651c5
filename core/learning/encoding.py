"""Turning named features into the matrix of numbers that models take."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..columns import Categories, Column, Features, missing, varies
from ..messages import UserError

#: Ranks run evenly from minus to plus this, which gives them a variance of 1.
RANK_LIMIT = 3**0.5

_QUANTILES = 33
#: A category gets a column of its own if it has at least this share of the rows, and is among so many commonest.
_RAREST_LEVEL_SHARE = 0.005
_MOST_LEVELS = 24


@dataclass(frozen=True)
class RankScale:
    """A quantile transform: a number becomes its rank among the training values, so no outlier can sway a model."""

    name: str
    values: Floats  # quantiles of the training values, rising, without repeats
    ranks: Floats  # of those values, from −`RANK_LIMIT` to `RANK_LIMIT`
    median: float
    spread: float  # the standard deviation

    #: The number of columns that it fills.
    width = 1

    @property
    def typical(self) -> Floats:
        """The encoded median, with shape (1,)."""
        return np.interp([self.median], self.values, self.ranks).astype(np.float32)

    @property
    def has_many_zeros(self) -> bool:
        """Whether the lowest value is 0, and fills more than the lowest quantile."""
        return bool(self.values[0] == 0 and self.ranks[0] > -RANK_LIMIT)

    @classmethod
    def of(cls, name: str, column: Floats) -> "RankScale":
        """Fit the transform to training values, of which NaN are left out. Tied quantiles share their mean rank."""
        known = column[~np.isnan(column)].astype(float)
        shares = np.linspace(0, 1, _QUANTILES)
        values, value_of_share = np.unique(np.quantile(known, shares, method="nearest"), return_inverse=True)
        ranks = np.bincount(value_of_share, 2 * shares - 1) / np.bincount(value_of_share)
        return cls(name, values, ranks * RANK_LIMIT, float(np.median(known)), float(known.std()))

    def encode(self, column: Column, out: Floats) -> None:
        """Write the column's ranks into `out`, of shape (1, rows). A column of text raises a `UserError`."""
        if isinstance(column, Categories):
            raise UserError("The feature '{name}' holds text, but the model learnt it from numbers.", name=self.name)
        out[0] = np.interp(column, self.values, self.ranks)


@dataclass(frozen=True)
class OneHotLevels:
    """One-hot encoding: a category becomes a column of 0 or 1 for each common level.

    A rare level is 0 in every column. A level that training never saw is missing.
    """

    name: str
    common: list[str]  # the commonest first
    rare: list[str]

    @property
    def width(self) -> int:
        """The number of columns that it fills."""
        return len(self.common)

    @property
    def typical(self) -> Floats:
        """The encoded commonest level, with shape (width,)."""
        return np.eye(1, self.width, dtype=np.float32)[0]

    @classmethod
    def of(cls, name: str, column: Categories) -> "OneHotLevels":
        """Sort the levels of a training column into common and rare."""
        counts = np.bincount(column.codes[column.codes >= 0], minlength=len(column.levels))
        count_of_level = {level: count for level, count in zip(column.levels, counts.tolist(), strict=True) if count}
        commonest_first = sorted(count_of_level, key=lambda level: (-count_of_level[level], level))
        frequent = (counts >= _RAREST_LEVEL_SHARE * len(column.codes)).sum()
        width = int(np.clip(frequent, 1, _MOST_LEVELS))
        return cls(name, commonest_first[:width], commonest_first[width:])

    def encode(self, column: Column, out: Floats) -> None:
        """Write the column's indicators into `out`, of shape (width, rows)."""
        if not isinstance(column, Categories):
            raise TypeError(self.name)
        # The further last column is the one that the code −1, a missing value, picks.
        indicators = np.full((self.width, len(column.levels) + 1), np.nan, np.float32)
        known = {*self.common, *self.rare}
        for code, level in enumerate(column.levels):
            if level in known:
                indicators[:, code] = [level == common for common in self.common]
        out[:] = indicators.take(column.codes, axis=1)


@dataclass(frozen=True)
class Encoder:
    """Turns features, in order of name, into the columns of a matrix. A missing value stays NaN.

    Here `soil` fills two columns. The lowest, middle and highest `steepness` get the ranks −√3, 0 and √3:

    >>> steepness = np.arange(33.0)
    >>> encoder = Encoder.of({"soil": Categories.of(["clay"] * 22 + ["sand"] * 11), "steepness": steepness})
    >>> places = {"soil": Categories.of(["clay", "sand", "peat"]), "steepness": np.array([0, 16, 1000.0])}
    >>> encoder.encode(places).astype(float).round(2).tolist()
    [[1.0, 0.0, -1.73], [0.0, 1.0, 0.0], [nan, nan, 1.73]]
    """

    features: list[RankScale | OneHotLevels]

    @classmethod
    def of(cls, features: Features) -> "Encoder":
        """Fit an encoder to the training features that vary. If none does, that raises a `UserError`."""
        names = sorted((name for name, column in features.items() if varies(column)), key=str.casefold)
        if not names:
            raise UserError("No feature varies among the samples. Check that the covariate layers cover the area.")
        return cls([_encoding_of(name, features[name]) for name in names])

    @property
    def names(self) -> list[str]:
        """The names of the features that it encodes."""
        return [feature.name for feature in self.features]

    @property
    def feature_of_column(self) -> Ints:
        """For each column of the matrix, the index of the feature that it belongs to."""
        return np.repeat(np.arange(len(self.features)), [feature.width for feature in self.features])

    def encode(self, features: Features) -> Floats:
        """The matrix (rows, columns) in single precision. `features` must hold all of `names`."""
        rows = len(missing(features[self.names[0]]))
        columns = np.empty((len(self.feature_of_column), rows), np.float32)
        start = 0
        for feature in self.features:
            feature.encode(features[feature.name], columns[start : start + feature.width])
            start += feature.width
        return columns.T


def _encoding_of(name: str, column: Column) -> RankScale | OneHotLevels:
    return OneHotLevels.of(name, column) if isinstance(column, Categories) else RankScale.of(name, column)
