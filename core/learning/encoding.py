"""Named features, and the numbers that models are given for them."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..columns import Categories, Column, Features, missing, varies
from ..messages import UserError

#: Ranks run from minus to plus this, which gives them a variance of 1.
RANK_LIMIT = 3**0.5

_KNOTS = 33
_MOST_LEVELS = 24
_RAREST_LEVEL = 0.005


@dataclass(frozen=True)
class RankScale:
    """A number becomes its rank among the training values. No outlier can then sway a model."""

    name: str
    values: Floats
    ranks: Floats
    median: float
    spread: float  # the standard deviation

    width = 1

    @property
    def typical(self) -> Floats:
        return np.interp([self.median], self.values, self.ranks).astype(np.float32)

    @property
    def has_many_zeros(self) -> bool:
        """Whether the lowest value is 0, and fills more than the lowest quantile."""
        return bool(self.values[0] == 0 and self.ranks[0] > -RANK_LIMIT)

    @classmethod
    def of(cls, name: str, column: Floats) -> "RankScale":
        known = column[~np.isnan(column)].astype(float)
        shares = np.linspace(0, 1, _KNOTS)
        values, knot = np.unique(np.quantile(known, shares, method="nearest"), return_inverse=True)
        ranks = np.bincount(knot, 2 * shares - 1) / np.bincount(knot)
        return cls(name, values, ranks * RANK_LIMIT, float(np.median(known)), float(known.std()))

    def encode(self, column: Column, out: Floats) -> None:
        if isinstance(column, Categories):
            raise UserError("The feature '{name}' holds text, but the model learnt it from numbers.", name=self.name)
        out[0] = np.interp(column, self.values, self.ranks)


@dataclass(frozen=True)
class OneHotLevels:
    """A category becomes a column of 0 or 1 for each common level. A level that training never saw is missing."""

    name: str
    common: list[str]
    rare: list[str]

    @property
    def width(self) -> int:
        return len(self.common)

    @property
    def typical(self) -> Floats:
        return np.eye(1, self.width, dtype=np.float32)[0]

    @classmethod
    def of(cls, name: str, column: Categories) -> "OneHotLevels":
        counts = np.bincount(column.codes[column.codes >= 0], minlength=len(column.levels))
        seen = sorted((-count, level) for count, level in zip(counts.tolist(), column.levels, strict=True) if count)
        common = int(np.clip((counts >= _RAREST_LEVEL * len(column.codes)).sum(), 1, _MOST_LEVELS))
        return cls(name, [level for _, level in seen[:common]], [level for _, level in seen[common:]])

    def encode(self, column: Column, out: Floats) -> None:
        if not isinstance(column, Categories):
            raise TypeError(self.name)
        table = np.full((self.width, len(column.levels) + 1), np.nan, np.float32)
        known = {*self.common, *self.rare}
        for code, level in enumerate(column.levels):
            if level in known:
                table[:, code] = [level == common for common in self.common]
        out[:] = table.take(column.codes, axis=1)


@dataclass(frozen=True)
class Encoder:
    """Features, in order of name, to the columns of a matrix. A missing value stays NaN."""

    features: list[RankScale | OneHotLevels]

    @classmethod
    def of(cls, features: Features) -> "Encoder":
        """For the features that vary."""
        names = sorted((name for name, column in features.items() if varies(column)), key=str.casefold)
        if not names:
            raise UserError("No feature varies among the samples. Check that the covariate layers cover the area.")
        columns = ((name, features[name]) for name in names)
        return cls(
            [
                OneHotLevels.of(name, item) if isinstance(item, Categories) else RankScale.of(name, item)
                for name, item in columns
            ]
        )

    @property
    def names(self) -> list[str]:
        return [feature.name for feature in self.features]

    @property
    def owners(self) -> Ints:
        """The feature that each column of the matrix belongs to."""
        return np.repeat(np.arange(len(self.features)), [feature.width for feature in self.features])

    def encode(self, features: Features) -> Floats:
        matrix = np.empty((len(self.owners), len(missing(features[self.names[0]]))), np.float32)
        start = 0
        for feature in self.features:
            feature.encode(features[feature.name], matrix[start : start + feature.width])
            start += feature.width
        return matrix.T
