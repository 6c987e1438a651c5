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
#: The apostrophe that `writer.escape_formula` puts before text that a spreadsheet would run as a formula.
_FORMULA_GUARD = re.compile(r"^'(?=\s*[=+@-])")
#: A number that shows which is its decimal mark: not three decimals, no room for thousands, or both marks.
_UNAMBIGUOUS = r"[+-]?(\d*{mark}(\d\d?|\d{{4,}})|(0|\d{{4,}}){mark}\d+|\d+({group}\d{{3}})+({mark}\d+|{group}\d{{3}}))"
_COMMA_STYLE = re.compile(_UNAMBIGUOUS.format(mark=",", group="[.]"), re.ASCII)
_POINT_STYLE = re.compile(_UNAMBIGUOUS.format(mark="[.]", group=","), re.ASCII)
#: A number such as 1,234, in which the mark may stand before decimals or between thousands.
_AMBIGUOUS_BY_MARK = {mark: re.compile(rf"[+-]?[1-9]\d{{0,2}}[{mark}]\d{{3}}", re.ASCII) for mark in ".,"}

#: A column is taken for numbers with typing errors if it has more distinct numbers than this, and also more than this
#: many for each distinct word.
_MAX_NUMERIC_CATEGORIES = 8
_MAX_NUMBERS_PER_WORD = 4
#: A table's decimal mark is judged from this many rows.
_ROWS_FOR_STYLE = 500


def writes_decimal_commas(rows: Iterable[Sequence[Any]]) -> bool:
    """Whether a table's numbers, where they are text, show decimal commas and never decimal points."""
    texts = {cell.strip() for row in islice(rows, _ROWS_FOR_STYLE) for cell in row if isinstance(cell, str)}
    return any(map(_COMMA_STYLE.fullmatch, texts)) and not any(map(_POINT_STYLE.fullmatch, texts))


def as_categories(values: Sequence[Any]) -> Categories:
    """Values as categories of text. Blanks, words such as "n/a" and a spreadsheet's errors count as missing."""
    texts = [as_text(value) for value in values]
    tidy = {text: "" if _MISSING.fullmatch(text) else _FORMULA_GUARD.sub("", text) for text in set(texts)}
    return Categories.of([tidy[text] for text in texts])


def as_column(values: Sequence[Any], name: str, decimal_comma: bool = False) -> Column:
    """A column as numbers, with NaN for missing ones, if every value is a number even as text; else as categories.

    `decimal_comma` says whether the rest of its table has decimal commas. A `UserError` that names the column is raised
    if a number such as 1,234 is ambiguous, or if a few words stand among many numbers.
    """
    if not any(isinstance(value, str) for value in values):
        with suppress(TypeError, ValueError):
            numbers = np.array(values, float)
            return np.where(np.isfinite(numbers), numbers, np.nan)
    column = as_categories(values)
    levels = [level.replace("−", "-").removesuffix("%").strip() for level in column.levels]
    decimal_point = any(map(_POINT_STYLE.fullmatch, levels))
    decimal_comma = not decimal_point and (decimal_comma or any(map(_COMMA_STYLE.fullmatch, levels)))
    thousands_mark = "." if decimal_comma else ","
    numbers = np.array([_parse_number(level, thousands_mark) for level in levels], float)
    is_word = np.isnan(numbers)
    if not is_word.any():
        if not (decimal_point or decimal_comma):
            _refuse_ambiguous_commas(levels, name)
        return np.append(numbers, np.nan)[column.codes]  # the code of a missing value, −1, picks the NaN
    if (~is_word).sum() > max(_MAX_NUMERIC_CATEGORIES, _MAX_NUMBERS_PER_WORD * is_word.sum()):
        raise UserError(
            "The column '{column}' holds numbers, but also '{value}'. Correct that, or leave it blank.",
            column=name,
            value=column.levels[int(is_word.argmax())],
        )
    return column


def _refuse_ambiguous_commas(texts: list[str], name: str) -> None:
    if ambiguous := next(filter(_AMBIGUOUS_BY_MARK[","].fullmatch, texts), None):
        raise UserError(
            "In the column '{column}', '{value}' could have decimals or thousands. Save it without thousands "
            "separators, or with decimal points.",
            column=name,
            value=ambiguous,
        )


def _parse_number(text: str, thousands_mark: str) -> float:
    """The finite number that a text holds, or NaN if it holds none."""
    if thousands_mark in text and _AMBIGUOUS_BY_MARK[thousands_mark].fullmatch(text):
        text = text.replace(thousands_mark, "")
    with suppress(ValueError):
        number = float(text.replace(",", "."))
        if np.isfinite(number) and "_" not in text:  # Python reads 1_2 as 12
            return number
    with suppress(UserError):
        return np.nan if text[-1:].isalpha() else parse_distance(text)
    return np.nan
