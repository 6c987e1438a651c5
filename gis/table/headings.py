"""Which columns of a table hold its coordinates, and what their headings say about them.

The patterns here are regular expressions, most of them for headings as `simplified_heading` gives them. They cover
English, Spanish and Ukrainian, and a few words of other languages. A "side" is a hemisphere: N, S, E or W.
"""

import re
from collections.abc import Sequence
from typing import Any

from ...core.messages import UserError
from ...core.words import words_in
from ..vector.reader import as_text

_UNITS = "wgs84|wgs1984|dd|ddm|dms|dec|decimal|deg|degrees|grados|m|metres|meters"
LAT = "(?:lat|latitude?|широта)"
LON = "(?:lon|long|lng|longitude?|довгота|долгота)"
_LAT_SIDES = "n|s|y|north|south|norte|sur|пнш|пдш"
_LON_SIDES = "e|w|o|x|east|west|este|oeste|схд|зхд"
_LATITUDE = f"{LAT}(?:{_UNITS}|{_LAT_SIDES})*"
_LONGITUDE = f"{LON}(?:{_UNITS}|{_LON_SIDES})*"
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
#: Words for the subject of a row, such as a mine, and for bystanders: whatever else has a position in that row.
_SUBJECTS = ("target", "contact", "click", "mine", "hazard", "object")
_VEHICLES = (
    "ship", "ownship", "vessel", "boat", "fish", "towfish", "sensor", "sonar", "vehicle", "platform", "auv", "uuv",
    "usv", "rov", "uav", "drone", "nadir", "buque", "barco", "embarcacion", "vehiculo", "судно", "судна", "корабель",
    "корабля",
)  # fmt: skip
_BYSTANDERS = (*_VEHICLES, "observer", "operator", "device", "start", "end", "min", "max", "reference")
_SUBJECT = f"(?:{'|'.join(_SUBJECTS)})"
_SUBJECT_AXES = tuple(f"{_SUBJECT}{letter}(?:{_UNITS})*" for letter in "xy")
_POLYGON_WORDS = {
    "geoshape", "polygon", "perimeter", "outline", "boundary", "poligono", "perimetro", "contorno", "полігон",
    "периметр", "контур",
}  # fmt: skip
#: The names of datums whose degrees lie up to hundreds of metres from those of WGS 84. An ellipsoid's comes last.
OLD_DATUMS = (
    "ed(19)?50|european(datum)?1950", "nad(19)?27", "u[cs][sk]2000|уск2000", "pulkovo|пулково|[scс][kк](42|63)|s42",
    "osgb", "tokyo", "mgi", "psad", "adindan", "arc19[56]0", "indian19", "camacupa", "bessel",
)  # fmt: skip
_REFERENCE_SYSTEM = re.compile(
    "(geodetic|map|horizontal)?datum(geodesico)?|crs|srs|src|projection|spatialreference"
    "|(coord|coordinate|reference|coordinatereference)sys(tem)?|sistema(de)?(referencia|coordenadas)"
    "|системакоординат|ск|датум"
)

_SIDE_PAIRS = "ns|sn|ew|we|eo|ow|nors|eorw|northsouth|eastwest|hem|hemi|hemis[a-z]+|півкуля"
#: A bare "direction" may be a bearing, so it needs the name of an axis.
_HEMISPHERE_HEADING = re.compile(
    rf"(?:.*(?:{LAT}|{LON})(?:{_SIDE_PAIRS}|h|dir|direction|ref)|(?:{_SIDE_PAIRS})(?:{LAT}|{LON}|{_SIDE_PAIRS})?)"
    r"(?:ind|indicator)?\d?"
)
#: The letter for each word that names a hemisphere. A bare O is west in Spanish and French, but east in German, so it
#: stays O, which no angle accepts.
SIDES = {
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


def simplified_heading(name: Any) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", as_text(name).casefold())


def names_hemisphere(heading: Any) -> bool:
    """Whether a heading is that of a column of hemispheres, such as N or S."""
    return bool(_HEMISPHERE_HEADING.fullmatch(simplified_heading(heading)))


def names_bystander(heading: Any) -> bool:
    """Whether a heading is that of the position of a ship, a vehicle or a telephone, and not of the row's subject."""
    words = {re.sub(f"{LAT}$|{LON}$", "", word) for word in words_in(as_text(heading))}  # as in SHIPLAT
    return not words.isdisjoint(_BYSTANDERS) and words.isdisjoint(_SUBJECTS)


def names_vehicle(heading: Any) -> bool:
    """Whether a heading is that of the track or the view of a ship or a drone."""
    words = set(words_in(as_text(heading)))
    return not words.isdisjoint(_VEHICLES) and words.isdisjoint(_SUBJECTS) and not names_polygon(heading)


def names_polygon(heading: Any) -> bool:
    """Whether a heading has a word for a polygon."""
    return not _POLYGON_WORDS.isdisjoint(words_in(as_text(heading)))


def names_reference_system(heading: Any) -> bool:
    """Whether a heading is that of a column of datums or of the names of CRSs."""
    return bool(_REFERENCE_SYSTEM.fullmatch("".join(words_in(as_text(heading)))))


def names_degrees(x_heading: Any, y_heading: Any) -> bool:
    """Whether two headings say that their columns hold WGS 84 degrees."""
    latitude = simplified_heading(y_heading)
    states_datum = any(re.search(datum, f"{latitude} {simplified_heading(x_heading)}") for datum in OLD_DATUMS)
    return bool(re.fullmatch(f".*{_LATITUDE}", latitude)) and not states_datum


def names_swapped_axes(x_heading: Any, y_heading: Any) -> bool:
    """Whether x is headed latitude or northing, and y longitude or easting."""
    x_runs_north = re.fullmatch(f".*(?:{_LATITUDE}|{_NORTHING})", simplified_heading(x_heading))
    y_runs_east = re.fullmatch(f".*(?:{_LONGITUDE}|{_EASTING})", simplified_heading(y_heading))
    return bool(x_runs_north and y_runs_east)


def names_bare_axes(x_heading: Any, y_heading: Any) -> bool:
    """Whether the headings say only X and Y, and not which of them runs north."""
    x_pattern, y_pattern = _PLAIN_HEADINGS[-1]
    return bool(
        re.fullmatch(x_pattern, simplified_heading(x_heading))
        and re.fullmatch(y_pattern, simplified_heading(y_heading))
    )


def coordinate_columns(cells: Sequence[Any], chosen_x: str, chosen_y: str) -> tuple[int, int] | None:
    """The indexes of the x and y columns if this row is the header, or else None.

    The headings that the user chose come first, then plain ones such as "Longitude", then pairs that share a prefix.
    Two equally good pairs raise a `SeveralPositionsError`.
    """
    if chosen_x and (pair := _pair_matching(cells, simplified_heading(chosen_x), simplified_heading(chosen_y))):
        return pair
    for x_pattern, y_pattern in _PLAIN_HEADINGS:
        if pair := _pair_matching(cells, x_pattern, y_pattern):
            return _pair_of_subject(cells, pair) or pair
    for x_pattern, y_pattern in _PREFIXED_HEADINGS:
        x_prefixes = _prefixes(cells, x_pattern)
        y_prefixes = _prefixes(cells, y_pattern)
        x_columns = [index for index, prefix in x_prefixes.items() if prefix in y_prefixes.values()]
        y_columns = [index for index, prefix in y_prefixes.items() if prefix in x_prefixes.values()]
        if x_columns and y_columns:
            return _only_pair(cells, x_columns, y_columns)
    return _pair_matching(cells, *_SUBJECT_AXES)


def _pair_of_subject(cells: Sequence[Any], plain: tuple[int, int]) -> tuple[int, int] | None:
    """The pair of columns that names the row's subject, if there is one of the same kind as the pair `plain`.

    Beside `TargetLat`, a plain `Latitude` is that of the ship.
    """
    for x_pattern, y_pattern in (*_PREFIXED_HEADINGS, (f"x(?:{_UNITS})*", f"y(?:{_UNITS})*")):
        if re.fullmatch(f".*{y_pattern}", simplified_heading(cells[plain[1]])):
            subject_x = f"{_SUBJECT}{x_pattern}|{x_pattern}{_SUBJECT}"
            subject_y = f"{_SUBJECT}{y_pattern}|{y_pattern}{_SUBJECT}"
            return _pair_matching(cells, subject_x, subject_y)
    return None


def _pair_matching(cells: Sequence[Any], x_pattern: str, y_pattern: str) -> tuple[int, int] | None:
    """The one pair of columns whose headings match the patterns, or None if either matches none."""
    x_columns = [index for index, cell in enumerate(cells) if re.fullmatch(x_pattern, simplified_heading(cell))]
    y_columns = [index for index, cell in enumerate(cells) if re.fullmatch(y_pattern, simplified_heading(cell))]
    return _only_pair(cells, x_columns, y_columns) if x_columns and y_columns else None


def _prefixes(cells: Sequence[Any], pattern: str) -> dict[int, str]:
    """By column, what stands before the pattern in each heading that ends with it, leaving out bystanders."""
    matches = {index: re.fullmatch(f"(.+?){pattern}", simplified_heading(cell)) for index, cell in enumerate(cells)}
    return {index: match[1] for index, match in matches.items() if match and not names_bystander(cells[index])}


class SeveralPositionsError(UserError):
    """More than one pair of columns could hold the position."""


def _only_pair(cells: Sequence[Any], x_columns: list[int], y_columns: list[int]) -> tuple[int, int]:
    """The single pair among the candidates for x and y. Beside "Lat", "Lat (N/S)" is only the hemisphere."""
    x_columns = [index for index in x_columns if not names_hemisphere(cells[index])] or x_columns
    y_columns = [index for index in y_columns if not names_hemisphere(cells[index])] or y_columns
    if len(x_columns) > 1 or len(y_columns) > 1:
        columns = ", ".join(as_text(cells[index]) for index in sorted(x_columns + y_columns))
        raise SeveralPositionsError("Several columns could hold the position: {columns}.", columns=columns)
    return x_columns[0], y_columns[0]


def heading_hemispheres(x_heading: Any, y_heading: Any) -> tuple[str, str]:
    """The hemisphere that each heading states, as in "Longitude (W)". It is empty for none, and for "E/W"."""
    x_side = _heading_hemisphere(x_heading, "EWO")
    is_plural = simplified_heading(x_heading).endswith(
        ("lons", "longs", "longitudes")
    )  # then the s of "lats" is not south
    y_side = "" if is_plural else _heading_hemisphere(y_heading, "NS")
    return x_side, y_side


def _heading_hemisphere(heading: Any, possible: str) -> str:
    """The one hemisphere among the letters `possible` that a heading states, or ""."""
    words = words_in(as_text(heading))
    # A word such as "LatN" ends in its hemisphere, but the last letter of "latitude" is no east.
    matches = [_AXIS_AND_SIDE.fullmatch(word) for word in words if word not in _PLAIN_HEADINGS[0]]
    words += [match[2] for match in matches if match]
    if prefixed := re.fullmatch(f"(.+?)(?:{LAT}|{LON})", simplified_heading(heading)):
        words = [prefixed[1]]  # "West longitude" states one, but "_west_corner_longitude" does not
    sides = {SIDES[word] for word in words if word in SIDES} & set(possible)
    return sides.pop() if len(sides) == 1 else ""
