"""A field's values as numbers or categories, however they were typed or stored."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

import numpy as np

from ...core.columns import Categories, Column
from ...core.messages import UserError
from ..vector.reader import as_text
from .coordinates import parse_distance

_MISSING = re.compile(r"na|n/a|nan|null|-|\?|#(n/a|[a-z/0]+[!?])", re.IGNORECASE)
_DEFUSED = re.compile(r"^'(?=\s*[=+@-])")
#: A number that shows which is its decimal mark: not three decimals, no room for thousands, or both marks.
_UNAMBIGUOUS = r"[+-]?(\d*{mark}(\d\d?|\d{{4,}})|(0|\d{{4,}}){mark}\d+|\d+({group}\d{{3}})+({mark}\d+|{group}\d{{3}}))"
_COMMA_STYLE = re.compile(_UNAMBIGUOUS.format(mark=",", group="[.]"), re.ASCII)
_POINT_STYLE = re.compile(_UNAMBIGUOUS.format(mark="[.]", group=","), re.ASCII)
#: A number such as 1,234, in which the mark may stand before decimals or between thousands.
_EITHER = {mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}", re.ASCII) for mark in ".,"}

#: A column with more different numbers than this, and few other values, is numbers with typing errors.
_MOST_NUMERIC_CATEGORIES = 8
_ROWS_FOR_STYLE = 500


def writes_decimal_commas(rows: Iterable[Sequence[Any]]) -> bool:
    """Whether a table's numbers, where they are text, show decimal commas and never decimal points."""
    texts = {cell.strip() for row in islice(rows, _ROWS_FOR_STYLE) for cell in row if isinstance(cell, str)}
    return any(map(_COMMA_STYLE.fullmatch, texts)) and not any(map(_POINT_STYLE.fullmatch, texts))


def as_categories(values: Sequence[Any]) -> Categories:
    """Blanks, the usual words for them and a spreadsheet's errors are missing."""
    texts = [as_text(value) for value in values]
    tidy = {text: "" if _MISSING.fullmatch(text) else _DEFUSED.sub("", text) for text in set(texts)}
    return Categories.of([tidy[text] for text in texts])


def as_column(values: Sequence[Any], name: str, decimal_comma: bool = False) -> Column:
    """Numbers if every value is one, even as text. `decimal_comma` tells how the rest of its table is written."""
    if not any(isinstance(value, str) for value in values):
        with suppress(TypeError, ValueError):
            numbers = np.array(values, float)
            return np.where(np.isfinite(numbers), numbers, np.nan)
    column = as_categories(values)
    levels = [level.replace("−", "-").removesuffix("%").strip() for level in column.levels]
    points = any(map(_POINT_STYLE.fullmatch, levels))
    decimal_comma = not points and (decimal_comma or any(map(_COMMA_STYLE.fullmatch, levels)))
    numbers = np.array([*(_number(level, "." if decimal_comma else ",") for level in levels), np.nan])
    words = np.isnan(numbers[:-1])
    if not words.any():
        if not (points or decimal_comma) and (unsure := next(filter(_EITHER[","].fullmatch, levels), None)):
            raise UserError(
                "In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands "
                "separators, or with decimal points.",
                column=name,
                value=unsure,
            )
        return numbers[column.codes]
    if (~words).sum() > max(_MOST_NUMERIC_CATEGORIES, 4 * words.sum()):
        raise UserError(
            "The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.",
            column=name,
            value=column.levels[int(words.argmax())],
        )
    return column


def _number(text: str, grouping: str) -> float:
    if grouping in text and _EITHER[grouping].fullmatch(text):
        text = text.replace(grouping, "")
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if np.isfinite(number) and "_" not in text:  # Python reads 1_2 as 12
            return number
    with suppress(UserError):
        return np.nan if text[-1:].isalpha() else parse_distance(text)
    return np.nan
