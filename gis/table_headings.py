"""Which columns of a table hold its positions."""

import re
from collections.abc import Sequence
from typing import Any

from ..core.messages import UserError
from .vector_reader import as_text

_UNITS = r"(?:wgs84|dd|ddm|dms|dec|decimal|deg|degrees|m|metres|meters)*"
_LAT, _LON = "(?:lat|latitude?)", "(?:lon|long|lng|longitude?)"
_LATITUDE = f"{_LAT}{_UNITS}[ny]?"

#: Pairs of headings for x and y, in order of preference.
_COORDINATES = (
    ("longitude", "latitude"),
    (f"{_LON}{_UNITS}[ex]?", _LATITUDE),
    (f"(?:easting|east){_UNITS}", f"(?:northing|north){_UNITS}"),
    (f"(?:point|utm)?x(?:coord|coordinate)?{_UNITS}", f"(?:point|utm)?y(?:coord|coordinate)?{_UNITS}"),
)
_SUBDIVISION = re.compile(rf"(?:{_LAT}|{_LON})?(?:dec|decimal)?(?:min|mins|minutes|sec|secs|seconds)\d?")
_HEMISPHERE = re.compile(rf"(?:{_LAT}|{_LON})?(?:ns|ew|we|northsouth|eastwest|hem|hemi|hemisphere|dir|ref|)\d?")
_SIDES = {word: word[0] for side in ("NORTH", "SOUTH", "EAST", "WEST") for word in (side, side[0])}


def simplified(name: Any) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", as_text(name).casefold())


def is_latitude(heading: Any) -> bool:
    return re.fullmatch(_LATITUDE, simplified(heading)) is not None


def coordinate_columns(cells: Sequence[Any], chosen_x: str, chosen_y: str) -> tuple[int, int] | None:
    """The columns of x and y, if this row is the header."""
    names = [simplified(cell) for cell in cells]
    chosen = [(simplified(chosen_x), simplified(chosen_y))] if chosen_x else []
    for patterns in (*chosen, *_COORDINATES):
        xs, ys = ([index for index, name in enumerate(names) if re.fullmatch(pattern, name)] for pattern in patterns)
        if len(xs) == len(ys) == 1:
            return xs[0], ys[0]
        if xs and ys:
            raise UserError(
                "Several columns could hold the position: {columns}. Choose two in the parameters, or rename the rest.",
                columns=", ".join(as_text(cells[index]) for index in sorted(xs + ys)),
            )
    return None


def angle_cells(
    header: Sequence[Any], rows: Sequence[Sequence[Any]], column: int, hemispheres: str
) -> tuple[list[str], list[int]]:
    """Each row's angle as one text, and the columns that it came from.

    Minutes and seconds may follow in columns of their own, and the hemisphere may stand in another.
    """
    names, columns = [simplified(cell) for cell in header], [column]
    while columns[-1] + 1 < len(names) and _SUBDIVISION.fullmatch(names[columns[-1] + 1]):
        columns.append(columns[-1] + 1)
    texts = [" ".join(as_text(row[index]) for index in columns).strip() for row in rows]
    for index in (index for index, name in enumerate(names) if _HEMISPHERE.fullmatch(name) and index not in columns):
        sides = [_SIDES.get(as_text(row[index]).upper(), as_text(row[index])) for row in rows]
        if set(sides) & set(hemispheres):
            return [text and f"{text} {side}" for text, side in zip(texts, sides, strict=True)], [*columns, index]
    return texts, columns
