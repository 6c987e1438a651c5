"""A field's values as numbers or categories, however they were typed or stored."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ...core.desk.encoding import Categories, Column
from ...core.messages import UserError
from ..coordinates import parse_distance
from ..vector_reader import as_text

_MISSING = frozenset(("", "na", "n/a", "#n/a", "nan", "null", "-", "?"))
_ONE_COMMA = re.compile(r"[+-]?\d*,\d+(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}", re.ASCII)

#: A column with more different numbers than this, and few other values, is numbers with typing errors.
_MOST_NUMERIC_CATEGORIES = 20


def as_column(values: Sequence[Any], name: str) -> Column:
    """Numbers if every value is one, even as text. Blanks and the usual words for them are missing."""
    with suppress(TypeError, ValueError):
        if not any(isinstance(value, str) and "_" in value for value in values):  # Python reads 1_2 as 12
            numbers = np.array(values, float)
            return np.where(np.isfinite(numbers), numbers, np.nan)
    texts = ["" if text.casefold() in _MISSING else text for text in map(as_text, values)]
    column = Categories.of(texts)
    levels = [level.replace("−", "-") for level in column.levels]
    commas = [level for level in levels if _ONE_COMMA.fullmatch(level)]
    grouped = any(level.rfind(".") > level.find(",") >= 0 or level.count(",") > 1 for level in levels)
    decimal_comma = not grouped and any("," in level and not _THOUSANDS.fullmatch(level) for level in levels)
    numbers = np.array([*(_number(level, decimal_comma) for level in levels), np.nan])
    words = np.isnan(numbers[:-1])
    if not words.any():
        if commas and not grouped and not decimal_comma:
            raise UserError(
                "In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands "
                "separators, or with decimal points.",
                column=name,
                value=commas[0],
            )
        return numbers[column.codes]
    if (~words).sum() > max(_MOST_NUMERIC_CATEGORIES, 4 * words.sum()):
        raise UserError(
            "The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.",
            column=name,
            value=column.levels[words.argmax()],
        )
    return column


def _number(text: str, decimal_comma: bool) -> float:
    if decimal_comma and re.fullmatch(r"[+-]?[1-9]\d{0,2}(\.\d{3})+", text):
        text = text.replace(".", "")
    elif not decimal_comma and _THOUSANDS.fullmatch(text):
        text = text.replace(",", "")
    with suppress(ValueError):
        if "_" not in text and np.isfinite(number := float(text.replace(",", "."))):
            return number
    with suppress(UserError):
        return np.nan if text[-1:].isalpha() else parse_distance(text)
    return np.nan
