"""Cells that hold a whole position or shape: WKT, WKB, GeoJSON, the geoshapes of KoBo and ODK, and MGRS."""

import re
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import filterfalse, islice
from typing import Any

import shapely
from qgis.core import QgsGeometry

from ...core import mgrs
from ...core.messages import UserError
from ..vector.reader import as_text
from .coordinates import parse_degrees
from .headings import simplified_heading

_WKT = re.compile(
    r"(?:SRID=(?P<srid>\d+);)?\s*"
    r"(?P<wkt>(?:MULTI|CURVE|COMPOUND)?(?:POINT|LINESTRING|POLYGON|CURVE|SURFACE|CIRCULARSTRING|GEOMETRYCOLLECTION)"
    r"\s*Z?M?\s*(?:\(.*\)|EMPTY))",
    re.IGNORECASE | re.DOTALL,
)
#: Latitude, longitude, altitude and accuracy. A trace or shape has several, between semicolons.
_ODK_POINT = r"-?\d{1,2}\.\d+ -?\d{1,3}\.\d+ -?[\d.]+ [\d.]+"
_ODK = re.compile(rf"{_ODK_POINT}(?:; ?{_ODK_POINT})*;?", re.ASCII)
_GEOJSON = re.compile(r'\{.*"(?:coordinates|geometries)"\s*:.*', re.DOTALL)
#: In hexadecimal, as PostGIS exports it: the byte order, the type of geometry, and at least one position.
_WKB = re.compile(r"(?:\\x)?(?:01(?:0[1-9A-C]00|E[9A-F]03)00.0|00.000000[1-9A-C])[0-9A-F]{32,}", re.IGNORECASE)

#: How cells with more than a point begin. The rest may be cut off or garbled, which is then refused.
_WKT_OUTLINE = re.compile(
    r"(?:SRID=\d+;)?\s*(?:MULTIPOINT\s*Z?M?\s*\(.*,|[A-Z]*(?:STRING|POLYGON|CURVE|SURFACE|COLLECTION)\s*Z?M?\s*"
    r"\([A-Z\s(]*[-+]?[\d.]+\s+[-+]?\d)",
    re.IGNORECASE,
)
_ODK_OUTLINE = re.compile(r"(?:-?\d{1,3}\.\d+ -?\d{1,3}\.\d+(?: -?[\d.]+){0,2}(?: ?;\s*|$)){2}", re.ASCII)
#: Esri's JSON, KML, GML, and bare lists of three or more positions.
_FOREIGN_OUTLINE = re.compile(
    r'"(?:rings|paths)"\s*:|<(?:\w+:)?(?:Polygon|LineString)\b'
    r"|^[\[( ]*(?:-?\d+\.\d{4,}[][(),; |]+(?:0[,; ]+)?){5}-?\d+\.\d{4}"
)
#: In characters. No number is as long as an outline that is written without spaces.
_LONGEST_NUMBER = 30
#: In characters. Anything longer in WKB is more than a point.
_LONGEST_WKB_POINT = 76
#: A column's notation is judged from this many of its first filled cells.
_SAMPLED_CELLS = 10
#: A message quotes at most this many characters of a cell.
_MAX_QUOTED_LENGTH = 60
#: What databases and statistics programs write in an empty cell.
_BLANKS = {"", "null", "none", "na", "n/a", "nan", "-", "\\n"}


class Notation(Enum):
    """A way to write a geometry in one cell, in order of preference.

    Each has a `pattern` that a whole cell matches, and the simplified `headings` that announce it.
    """

    WKT = _WKT, ("wkt", "wktgeom")
    ODK = _ODK, ("geopoint", "geotrace", "geoshape")
    MGRS = mgrs.REFERENCE, ("mgrs",)
    WKB = _WKB, ()
    GEOJSON = _GEOJSON, ()

    def __init__(self, pattern: re.Pattern[str], headings: tuple[str, ...]) -> None:
        self.pattern = pattern
        self.headings = headings


def notation_of(cell: Any) -> Notation | None:
    """The notation in which a cell holds a position or shape, or None if it holds none."""
    if not isinstance(cell, str):
        return None
    return next((notation for notation in Notation if notation.pattern.fullmatch(cell.strip())), None)


def notation_named(heading: Any) -> Notation | None:
    """The notation that a heading such as "WKT" names, or None."""
    return next((notation for notation in Notation if simplified_heading(heading) in notation.headings), None)


def column_notation(heading: Any, cells: Sequence[Any]) -> Notation | None:
    """The notation of at least half of a column's first filled cells, or else the one that its heading names."""
    first = [notation_of(cell) for cell in islice(filterfalse(is_blank, cells), _SAMPLED_CELLS)]
    for notation in Notation:
        if notation in first and 2 * first.count(notation) >= len(first):
            return notation
    return notation_named(heading)


def is_blank(cell: Any) -> bool:
    """Whether a cell is empty, or holds one of the usual words for no value."""
    return as_text(cell).casefold() in _BLANKS


def possible_outlines(cells: Iterable[Any]) -> list[str]:
    """The cells that could hold a line or polygon: text that has a space or is longer than any number.

    The test is crude because it must be quick: every cell of a table passes through it.
    """
    return [cell for cell in cells if isinstance(cell, str) and (" " in cell or len(cell) > _LONGEST_NUMBER)]


def outline_notation(text: str) -> Notation | None:
    """The notation of a cell that holds more than a single point, or None for any other cell."""
    if _WKT_OUTLINE.match(text):
        return Notation.WKT
    if _ODK_OUTLINE.match(text):
        return Notation.ODK
    if _WKB.fullmatch(text) and len(text) > _LONGEST_WKB_POINT:
        return Notation.WKB
    if _GEOJSON.match(text) and re.search(r"\[\s*\[|geometries", text):
        return Notation.GEOJSON
    return None


def is_foreign_outline(text: str) -> bool:
    """Whether a cell holds a line or polygon in a notation that is not read."""
    return bool(_FOREIGN_OUTLINE.search(text))


def is_open_line(text: str) -> bool:
    """Whether a cell with an outline holds a line, and no area."""
    if outline_notation(text) is Notation.ODK:
        first, *_, last = text.strip("; ").split(";")
        return first.split()[:2] != last.split()[:2]
    return "linestring" in text.casefold()


def parse_shape(cell: Any, notation: Notation, closes_rings: bool) -> tuple[QgsGeometry, str]:
    """A cell's geometry, and the code of its CRS, which is empty unless the cell states one.

    With `closes_rings`, an ODK trace is read as a polygon even if it does not end where it starts.
    """
    if notation is Notation.ODK:
        return _parse_odk(cell, closes_rings), "EPSG:4326"
    if notation is Notation.WKT:
        return _parse_wkt(cell)
    read = shapely.from_wkb if notation is Notation.WKB else shapely.from_geojson
    try:
        shape = read(as_text(cell).removeprefix("\\x"))
    except (shapely.errors.ShapelyError, NotImplementedError) as error:
        raise UserError(
            "'{value}' is not a whole geometry. A spreadsheet may have cut it short.", value=_start_of(cell)
        ) from error
    code = shapely.get_srid(shape)
    return QgsGeometry.fromWkt(shape.wkt), f"EPSG:{code}" if code else ""


def _parse_wkt(cell: Any) -> tuple[QgsGeometry, str]:
    """A geometry, and its CRS if the text starts as PostGIS's do, with "SRID=4326;"."""
    match = _WKT.fullmatch(as_text(cell))
    geometry = QgsGeometry.fromWkt(match["wkt"]) if match else QgsGeometry()
    if match is None or geometry.isNull() or match["wkt"].count("(") != match["wkt"].count(")"):
        raise UserError(
            "'{value}' is not a whole geometry in WKT. A spreadsheet may have cut it short.", value=_start_of(cell)
        )
    return geometry, f"EPSG:{match['srid']}" if match["srid"] else ""


def _parse_odk(cell: Any, closes_rings: bool) -> QgsGeometry:
    """A geopoint, a geotrace or, if it ends where it starts, a geoshape."""
    corners = []
    for point in filter(str.strip, as_text(cell).split(";")):
        numbers = point.split()
        if not 2 <= len(numbers) <= 4:
            raise UserError("'{value}' is not a position as KoBo and ODK write it.", value=_start_of(cell))
        corners.append((parse_degrees(numbers[1], "EW"), parse_degrees(numbers[0], "NS")))
    if len(corners) <= 1:
        shape = shapely.Point(*corners)
    elif len(set(corners)) > 2 and (closes_rings or corners[0] == corners[-1]):
        shape = shapely.Polygon(corners)
    else:
        shape = shapely.LineString(corners)
    return QgsGeometry.fromWkt(shape.wkt)


def _start_of(cell: Any) -> str:
    """A cell's text, shortened for a message."""
    text = as_text(cell)
    return text if len(text) <= _MAX_QUOTED_LENGTH else f"{text[:_MAX_QUOTED_LENGTH]}…"
