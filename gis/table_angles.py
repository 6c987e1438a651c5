"""Angles that are spread over several columns: degrees, minutes, seconds and the hemisphere."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from .table_headings import LAT, LON, SIDES, names_hemisphere, simplified
from .vector_reader import as_text

_SUBDIVISION = re.compile(
    rf"(?:.*(?:{LAT}|{LON}))?(?:dec|decimal)?(?:min|minute|minuto|sec|second|seg|segundo|хв|сек)s?\d?"
)
_WHOLE_NUMBER = re.compile(r"[NSEW+-]? ?\d+ ?[°']?")
_UNDER_60 = re.compile(r"[0-5]?\d(?:[.,]\d+)? ?['\"]? ?[NSEW]?")

_Cells = Sequence[Sequence[Any]]


class AngleColumns(NamedTuple):
    numbers: list[int]  # of the degrees, and of any minutes and seconds
    hemisphere: int | None


def angle_columns(header: Sequence[Any], rows: _Cells, axes: tuple[int, int]) -> list[AngleColumns]:
    """The columns of the longitude and of the latitude, whose degrees are in `axes`.

    A column belongs to an angle if its heading says so. Whatever its heading, it also does if it follows the angle
    and its cells fit, and the same holds for the other angle.
    """
    numbers = [[axis] for axis in axes]
    for _ in ("minutes", "seconds"):
        following = [_following(header, columns, axes) for columns in numbers]
        both_fit = all(index is not None and _holds_subdivisions(rows, index) for index in following)
        for columns, index in zip(numbers, following, strict=True):
            if index is not None and (both_fit or _SUBDIVISION.fullmatch(simplified(header[index]))):
                columns.append(index)

    following = [_following(header, columns, axes) for columns in numbers]
    pairs = list(zip(following, ("EW", "NS"), strict=True))
    if not all(index is not None and _holds_only_sides(rows, index, sides) for index, sides in pairs):
        following = [hemisphere_column(header, rows, sides) for _, sides in pairs]
    return [AngleColumns(columns, index) for columns, index in zip(numbers, following, strict=True)]


def hemisphere_column(header: Sequence[Any], rows: _Cells, hemispheres: str) -> int | None:
    """The column that is headed like one of hemispheres, and holds some of these: "NS" or "EW"."""
    for index, heading in enumerate(header):
        if (names_hemisphere(heading) or not as_text(heading)) and set(sides_in(rows, index)) & _letters(hemispheres):
            return index
    return None


def sides_in(rows: _Cells, column: int) -> list[str]:
    """A column's hemispheres as single letters. Any other cell is left as it is."""
    return [SIDES.get(simplified(row[column]), as_text(row[column])) for row in rows]


def _letters(hemispheres: str) -> set[str]:
    return {*hemispheres, "O"} if hemispheres == "EW" else set(hemispheres)


def _following(header: Sequence[Any], columns: list[int], axes: tuple[int, int]) -> int | None:
    index = columns[-1] + 1
    return index if index < len(header) and index not in axes else None


def _holds_subdivisions(rows: _Cells, column: int) -> bool:
    """Whether a column holds numbers under 60, and the one before it whole numbers."""
    filled = [row for row in rows if as_text(row[column - 1])]
    return bool(filled) and all(
        _WHOLE_NUMBER.fullmatch(as_text(row[column - 1])) and _UNDER_60.fullmatch(as_text(row[column]))
        for row in filled
    )


def _holds_only_sides(rows: _Cells, column: int, hemispheres: str) -> bool:
    sides = set(sides_in(rows[:100], column)) - {""}
    return bool(sides) and sides <= _letters(hemispheres)
