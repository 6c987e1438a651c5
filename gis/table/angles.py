"""Angles that are spread over several columns: degrees, minutes, seconds and the hemisphere."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..vector.reader import as_text
from .headings import LAT, LON, SIDES, names_hemisphere, simplified

_MINUTES = "(?:dec|decimal)?(?:min|minute|minuto|хв)s?"
_SECONDS = "(?:dec|decimal)?(?:sec|second|seg|segundo|сек)s?"
_AXES = (LON, LAT)
_HEMISPHERES = ("EW", "NS")
_WHOLE_NUMBER = re.compile(r"[NSEW+-]? ?\d+ ?[°']?")
_UNDER_60 = re.compile(r"[0-5]?\d(?:[.,]\d+)? ?['\"]? ?[NSEW]?")

_QUADRANT = re.compile("([ns])([ew])")

_Cells = Sequence[Sequence[Any]]


class AngleColumns(NamedTuple):
    """The indexes of the columns that make up one longitude or latitude."""

    numbers: list[int]  # of the degrees, and of any minutes and seconds
    hemisphere: int | None


def angle_columns(header: Sequence[Any], rows: _Cells, axes: tuple[int, int]) -> list[AngleColumns]:
    """The columns of the longitude and of the latitude, whose degrees are in `axes`.

    A column belongs to an angle if its heading says so. Whatever its heading, it also does if it is next to the angle
    and its cells fit, and the same holds for the other angle.
    """
    numbers = [[axis] for axis in axes]
    for unit in (_MINUTES, _SECONDS):
        following = [_following(header, columns, axes) for columns in numbers]
        both_fit = all(index is not None and _holds_subdivisions(rows, index) for index in following)
        for columns, index, axis, other_axis in zip(numbers, following, _AXES, _AXES[::-1], strict=True):
            heading = "" if index is None else simplified(header[index])
            is_headed = re.fullmatch(rf"(?:.*{axis})?{unit}\d?", heading)
            if index is not None and (is_headed or (both_fit and not re.search(other_axis, heading))):
                columns.append(index)
            else:
                columns += _distant_subdivision(header, rows, columns, axis, unit)

    following = [_following(header, columns, axes) for columns in numbers]
    preceding = [axis - 1 if axis else None for axis in axes]
    for beside in (following, preceding):
        pairs = zip(beside, _HEMISPHERES, strict=True)
        if all(index is not None and _holds_only_sides(rows, index, sides) for index, sides in pairs):
            return list(map(AngleColumns, numbers, beside))
    return [
        AngleColumns(columns, _headed_hemisphere(header, rows, columns[0], axis, sides))
        for columns, axis, sides in zip(numbers, _AXES, _HEMISPHERES, strict=True)
    ]


def _prefix(heading: Any, axis: str) -> str:
    """What stands before the name of an axis, as "target" does in "Target Lat"."""
    return re.split(axis, simplified(heading))[0]


def _distant_subdivision(header: Sequence[Any], rows: _Cells, columns: list[int], axis: str, unit: str) -> list[int]:
    """The column, if any, of an angle's minutes or seconds that does not just follow it.

    They go only with whole numbers, since "Lat Min" may also be the least latitude.
    """
    own = f"{_prefix(header[columns[0]], axis)}(?:{axis}{unit}|{unit}(?:de)?{axis})"
    found = [index for index, heading in enumerate(header) if re.fullmatch(own, simplified(heading))]
    after_next = columns[-1] + 2
    if after_next < len(header) and _holds_only_sides(rows, after_next - 1, "EW" if axis == LON else "NS"):
        is_headed = re.fullmatch(rf"{unit}\d?", simplified(header[after_next]))
        found += [after_next] if is_headed else []
    cells = filter(None, (as_text(row[columns[-1]]) for row in rows))
    return found[:1] if found and all(map(_WHOLE_NUMBER.fullmatch, cells)) else []


def _headed_hemisphere(header: Sequence[Any], rows: _Cells, degrees: int, axis: str, hemispheres: str) -> int | None:
    """A column of hemispheres, or else one that holds only those and is headed like "Lon Card" or "W"."""
    if (found := hemisphere_column(header, rows, hemispheres)) is not None:
        return found
    own = f"{_prefix(header[degrees], axis)}{axis}.*|[{hemispheres.lower()}]"
    for index, heading in enumerate(header):
        if re.fullmatch(own, simplified(heading)) and _holds_only_sides(rows, index, hemispheres):
            return index
    return None


def hemisphere_column(header: Sequence[Any], rows: _Cells, hemispheres: str) -> int | None:
    """The column that is headed like one of hemispheres, and holds some of these: "NS" or "EW"."""
    for index, heading in enumerate(header):
        may_hold_them = names_hemisphere(heading) or not as_text(heading)
        if may_hold_them and set(sides_in(rows, index, hemispheres)) & _letters(hemispheres):
            return index
    return None


def sides_in(rows: _Cells, column: int, hemispheres: str) -> list[str]:
    """A column's hemispheres as single letters. Of "NW", it is the one in `hemispheres`. Any other cell stays."""

    def side(cell: Any) -> str:
        if quadrant := _QUADRANT.fullmatch(simplified(cell)):
            return quadrant[1 if hemispheres == "NS" else 2].upper()
        return SIDES.get(simplified(cell), as_text(cell))

    return [side(row[column]) for row in rows]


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
    sides = set(sides_in(rows[:100], column, hemispheres)) - {""}
    return bool(sides) and sides <= _letters(hemispheres)
