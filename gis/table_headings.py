"""Which columns of a table hold its coordinates, and what their headings say about them."""

import re
from collections.abc import Sequence
from typing import Any

from ..core.messages import UserError
from ..core.words import words_in
from .vector_reader import as_text

_UNITS = "wgs84|wgs1984|dd|ddm|dms|dec|decimal|deg|degrees|grados|m|metres|meters"
_LAT = "(?:lat|latitude?|широта)"
_LON = "(?:lon|long|lng|longitude?|довгота|долгота)"
_LAT_SIDES = "n|s|y|north|south|norte|sur|пнш|пдш"
_LON_SIDES = "e|w|o|x|east|west|este|oeste|схд|зхд"
_LATITUDE = f"{_LAT}(?:{_UNITS}|{_LAT_SIDES})*"
_LONGITUDE = f"{_LON}(?:{_UNITS}|{_LON_SIDES})*"
_NORTHING = f"northing(?:{_UNITS}|y)*"
_EASTING = f"easting(?:{_UNITS}|x)*"

#: Pairs of simplified headings for x and y, in order of preference.
_PLAIN_HEADINGS = (
    ("longitude", "latitude"),
    (f"(?:{_LON_SIDES})?{_LONGITUDE}", f"(?:{_LAT_SIDES})?{_LATITUDE}"),
    (f"{_EASTING}|(?:east|este|utme)(?:{_UNITS})*", f"{_NORTHING}|(?:north|norte|utmn)(?:{_UNITS})*"),
    tuple(f"(?:point|utm)?{letter}(?:coord|coordinate)?(?:{_UNITS})*" for letter in "xy"),
)
#: Pairs that may share a prefix, as KoBo's `_spot_latitude`, ODK's `spot-Latitude` and SonarWiz's `ClickLat` do.
_PREFIXED_HEADINGS = ((_LONGITUDE, _LATITUDE), (_EASTING, _NORTHING))
#: Prefixes of a position that is not that of the row's subject.
_OTHER_POSITION = re.compile(
    "(ship|vessel|boat|fish|towfish|sensor|sonar|vehicle|auv|nadir|observer|device|start|end|min|max|ref|reference)"
    "(gps|geopoint|point|position|pos)?"
)
#: Datums whose degrees lie up to hundreds of metres from those of WGS 84.
OLD_DATUM = re.compile("ed(19)?50|european1950|nad(19)?27|pulkovo|пулково|[sc]k42|ск42|s42|osgb|tokyo|mgi|bessel|psad")

_SUBDIVISION = re.compile(rf"(?:{_LAT}|{_LON})?(?:dec|decimal)?(?:min|mins|minutes|sec|secs|seconds)\d?")
_HEMISPHERE_HEADING = re.compile(
    rf"(?:{_LAT}|{_LON})?(?:ns|ew|we|eo|ow|northsouth|eastwest|hem|hemi|hemis[a-z]+|півкуля|dir|direction|ref|)"
    rf"(?:{_LAT}|{_LON}|ns|ew|ind|indicator)?\d?"
)
#: A bare O is west in Spanish and French, but east in German. It stays O, which no angle accepts.
_SIDES = {
    word: side
    for side, words in {
        "N": "n north norte пн",
        "S": "s south sur sud пд",
        "E": "e east este ost сх",
        "W": "w west oeste ouest зх",
        "O": "o",
    }.items()
    for word in words.split()
}
_AXIS_AND_SIDE = re.compile("(lat|latitude|lon|long|longitude)([nsew])")


def simplified(name: Any) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", as_text(name).casefold())


def names_degrees(x_heading: Any, y_heading: Any) -> bool:
    """Whether two headings say that their columns hold WGS 84 degrees."""
    latitude = simplified(y_heading)
    states_datum = OLD_DATUM.search(latitude) or OLD_DATUM.search(simplified(x_heading))
    return bool(re.fullmatch(f".*{_LATITUDE}", latitude)) and not states_datum


def names_swapped_axes(x_heading: Any, y_heading: Any) -> bool:
    """Whether x is headed latitude or northing, and y longitude or easting."""
    x_runs_north = re.fullmatch(f".*(?:{_LATITUDE}|{_NORTHING})", simplified(x_heading))
    y_runs_east = re.fullmatch(f".*(?:{_LONGITUDE}|{_EASTING})", simplified(y_heading))
    return bool(x_runs_north and y_runs_east)


def names_bare_axes(x_heading: Any, y_heading: Any) -> bool:
    """Whether the headings say only X and Y, and not which of them runs north."""
    x_pattern, y_pattern = _PLAIN_HEADINGS[-1]
    return bool(re.fullmatch(x_pattern, simplified(x_heading)) and re.fullmatch(y_pattern, simplified(y_heading)))


def coordinate_columns(cells: Sequence[Any], chosen_x: str, chosen_y: str) -> tuple[int, int] | None:
    """The columns of x and y, if this row is the header. Those that the user chose come first."""
    names = [simplified(cell) for cell in cells]
    chosen = [(simplified(chosen_x), simplified(chosen_y))] if chosen_x else []
    for x_pattern, y_pattern in (*chosen, *_PLAIN_HEADINGS):
        xs = [index for index, name in enumerate(names) if re.fullmatch(x_pattern, name)]
        ys = [index for index, name in enumerate(names) if re.fullmatch(y_pattern, name)]
        if xs and ys:
            return _only_pair(cells, xs, ys)
    for x_pattern, y_pattern in _PREFIXED_HEADINGS:
        x_prefixes = _prefixes(names, x_pattern)
        y_prefixes = _prefixes(names, y_pattern)
        xs = [index for index, prefix in x_prefixes.items() if prefix in y_prefixes.values()]
        ys = [index for index, prefix in y_prefixes.items() if prefix in x_prefixes.values()]
        if xs and ys:
            return _only_pair(cells, xs, ys)
    return None


def _prefixes(names: list[str], pattern: str) -> dict[int, str]:
    """What stands before the pattern in each heading that ends with it."""
    matches = (re.fullmatch(f"(.+?){pattern}", name) for name in names)
    return {index: match[1] for index, match in enumerate(matches) if match and not _OTHER_POSITION.fullmatch(match[1])}


class SeveralPositionsError(UserError):
    """More than one pair of columns could hold the position."""


def _only_pair(cells: Sequence[Any], xs: list[int], ys: list[int]) -> tuple[int, int]:
    if len(xs) > 1 or len(ys) > 1:
        columns = ", ".join(as_text(cells[index]) for index in sorted(xs + ys))
        raise SeveralPositionsError("Several columns could hold the position: {columns}.", columns=columns)
    return xs[0], ys[0]


def heading_hemispheres(x_heading: Any, y_heading: Any) -> tuple[str, str]:
    """The hemisphere that each heading states, as in "Longitude (W)". It is empty for none, and for "E/W"."""
    is_plural = simplified(x_heading).endswith(("lons", "longs", "longitudes"))
    return _heading_hemisphere(x_heading, "EWO"), "" if is_plural else _heading_hemisphere(y_heading, "NS")


def _heading_hemisphere(heading: Any, possible: str) -> str:
    words = words_in(as_text(heading))
    words += [
        match[2] for match in map(_AXIS_AND_SIDE.fullmatch, words) if match and match[0] not in _PLAIN_HEADINGS[0]
    ]
    if prefixed := re.fullmatch(f"(.+?)(?:{_LAT}|{_LON})", simplified(heading)):
        words = [prefixed[1]]  # "West longitude" states one, but "_west_corner_longitude" does not
    sides = {_SIDES[word] for word in words if word in _SIDES} & set(possible)
    return sides.pop() if len(sides) == 1 else ""


def angle_columns(header: Sequence[Any], column: int) -> list[int]:
    """A column of degrees, and any of minutes and seconds that follow it."""
    columns = [column]
    while columns[-1] + 1 < len(header) and _SUBDIVISION.fullmatch(simplified(header[columns[-1] + 1])):
        columns.append(columns[-1] + 1)
    return columns


def hemisphere_column(
    header: Sequence[Any], rows: Sequence[Sequence[Any]], hemispheres: str
) -> tuple[int, list[str]] | None:
    """The column that gives each row's hemisphere, "NS" or "EW", with its cells as single letters."""
    wanted = set(hemispheres) | ({"O"} if hemispheres == "EW" else set())
    for index, heading in enumerate(header):
        if _HEMISPHERE_HEADING.fullmatch(simplified(heading)):
            sides = [_SIDES.get(simplified(row[index]), as_text(row[index])) for row in rows]
            if set(sides) & wanted:
                return index, sides
    return None
