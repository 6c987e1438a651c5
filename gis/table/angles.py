"""Angles that are spread over several columns: degrees, minutes, seconds and the hemisphere."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..vector.reader import as_text
from .headings import LAT, LON, SIDES, names_hemisphere, simplified_heading

#: Patterns for simplified headings, in English, Spanish and Ukrainian.
_MINUTES = "(?:dec|decimal)?(?:min|minute|minuto|хв)s?"
_SECONDS = "(?:dec|decimal)?(?:sec|second|seg|segundo|сек)s?"
_AXES = (LON, LAT)
_HEMISPHERES = ("EW", "NS")
_WHOLE_NUMBER = re.compile(r"[NSEW+-]? ?\d+ ?[°']?")
_UNDER_60 = re.compile(r"[0-5]?\d(?:[.,]\d+)? ?['\"]? ?[NSEW]?")

_QUADRANT = re.compile("([ns])([ew])")
#: A column counts as one of hemispheres if this many of its first rows hold nothing else.
_SAMPLED_ROWS = 100

_Cells = Sequence[Sequence[Any]]


class AngleColumns(NamedTuple):
    """The indexes of the columns that make up one longitude or latitude."""

    numbers: list[int]  # of the degrees, and of any minutes and seconds
    hemisphere: int | None


def angle_columns(header: Sequence[Any], rows: _Cells, axes: tuple[int, int]) -> list[AngleColumns]:
    """The columns of the longitude and those of the latitude. `axes` has the two columns of their degrees.

    A column of minutes, seconds or hemispheres belongs to an angle if its heading says so. Whatever its heading, it
    also does if it is next to the angle and its cells fit, and the other angle has such a neighbour too.
    """
    numbers = _number_columns(header, rows, axes)
    following = [_next_column(header, columns, axes) for columns in numbers]
    preceding = [axis - 1 if axis else None for axis in axes]
    for beside in (following, preceding):
        pairs = zip(beside, _HEMISPHERES, strict=True)
        if all(index is not None and _holds_only_hemispheres(rows, index, sides) for index, sides in pairs):
            return list(map(AngleColumns, numbers, beside))
    return [
        AngleColumns(columns, _headed_hemisphere_column(header, rows, columns[0], axis, sides))
        for columns, axis, sides in zip(numbers, _AXES, _HEMISPHERES, strict=True)
    ]


def _number_columns(header: Sequence[Any], rows: _Cells, axes: tuple[int, int]) -> list[list[int]]:
    """For the longitude and for the latitude, the column of its degrees and any of its minutes and seconds."""
    numbers = [[axis] for axis in axes]
    for unit in (_MINUTES, _SECONDS):
        following = [_next_column(header, columns, axes) for columns in numbers]
        both_fit = all(index is not None and _holds_subdivisions(rows, index) for index in following)
        for columns, index, axis, other_axis in zip(numbers, following, _AXES, _AXES[::-1], strict=True):
            heading = "" if index is None else simplified_heading(header[index])
            fits_by_heading = re.fullmatch(rf"(?:.*{axis})?{unit}\d?", heading)
            fits_by_cells = both_fit and not re.search(other_axis, heading)
            if index is not None and (fits_by_heading or fits_by_cells):
                columns.append(index)
            else:
                columns += _distant_subdivision_column(header, rows, columns, axis, unit)
    return numbers


def _heading_prefix(heading: Any, axis: str) -> str:
    """What stands before the name of an axis, as "target" does in "Target Lat"."""
    return re.split(axis, simplified_heading(heading))[0]


def _distant_subdivision_column(
    header: Sequence[Any], rows: _Cells, columns: list[int], axis: str, unit: str
) -> list[int]:
    """The column of an angle's minutes or seconds that does not directly follow it, as a list of one or none.

    It counts only if the angle's `columns` so far end in whole numbers, since "Lat Min" may also be the least latitude.
    """
    own_heading = f"{_heading_prefix(header[columns[0]], axis)}(?:{axis}{unit}|{unit}(?:de)?{axis})"
    found = [index for index, heading in enumerate(header) if re.fullmatch(own_heading, simplified_heading(heading))]
    after_next = columns[-1] + 2
    # A column of hemispheres may stand between the two.
    if after_next < len(header) and _holds_only_hemispheres(rows, after_next - 1, "EW" if axis == LON else "NS"):
        is_headed = re.fullmatch(rf"{unit}\d?", simplified_heading(header[after_next]))
        if is_headed:
            found.append(after_next)
    cells = filter(None, (as_text(row[columns[-1]]) for row in rows))
    return found[:1] if found and all(map(_WHOLE_NUMBER.fullmatch, cells)) else []


def _headed_hemisphere_column(
    header: Sequence[Any], rows: _Cells, degrees: int, axis: str, hemispheres: str
) -> int | None:
    """A column of hemispheres, or else one that holds only those and is headed like "Lon Card" or "W"."""
    if (found := hemisphere_column(header, rows, hemispheres)) is not None:
        return found
    own_heading = f"{_heading_prefix(header[degrees], axis)}{axis}.*|[{hemispheres.lower()}]"
    for index, heading in enumerate(header):
        if re.fullmatch(own_heading, simplified_heading(heading)) and _holds_only_hemispheres(rows, index, hemispheres):
            return index
    return None


def hemisphere_column(header: Sequence[Any], rows: _Cells, hemispheres: str) -> int | None:
    """The first column that holds some of `hemispheres` ("NS" or "EW") under a fitting or blank heading, or None."""
    for index, heading in enumerate(header):
        may_hold_them = names_hemisphere(heading) or not as_text(heading)
        if may_hold_them and set(hemisphere_letters(rows, index, hemispheres)) & _allowed_letters(hemispheres):
            return index
    return None


def hemisphere_letters(rows: _Cells, column: int, hemispheres: str) -> list[str]:
    """A column's hemispheres as single letters. A cell that names none keeps its text.

    Of a quadrant such as "NW", the letter that is among `hemispheres` ("NS" or "EW") is taken.
    """

    def side(cell: Any) -> str:
        if quadrant := _QUADRANT.fullmatch(simplified_heading(cell)):
            return quadrant[1 if hemispheres == "NS" else 2].upper()
        return SIDES.get(simplified_heading(cell), as_text(cell))

    return [side(row[column]) for row in rows]


def _allowed_letters(hemispheres: str) -> set[str]:
    """The letters that a column of these hemispheres may hold. `headings.SIDES` explains the O."""
    return {*hemispheres, "O"} if hemispheres == "EW" else set(hemispheres)


def _next_column(header: Sequence[Any], columns: list[int], axes: tuple[int, int]) -> int | None:
    """The column after the last of `columns`, or None if there is none or it starts an angle of its own."""
    index = columns[-1] + 1
    return index if index < len(header) and index not in axes else None


def _holds_subdivisions(rows: _Cells, column: int) -> bool:
    """Whether a column holds numbers under 60, and the one before it whole numbers."""
    filled = [row for row in rows if as_text(row[column - 1])]
    return bool(filled) and all(
        _WHOLE_NUMBER.fullmatch(as_text(row[column - 1])) and _UNDER_60.fullmatch(as_text(row[column]))
        for row in filled
    )


def _holds_only_hemispheres(rows: _Cells, column: int, hemispheres: str) -> bool:
    sides = set(hemisphere_letters(rows[:_SAMPLED_ROWS], column, hemispheres)) - {""}
    return bool(sides) and sides <= _allowed_letters(hemispheres)
