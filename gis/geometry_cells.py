"""Cells that hold a whole position or shape: WKT, the geopoints and geoshapes of KoBo and ODK, and MGRS."""

import re
from collections.abc import Sequence
from enum import Enum
from typing import Any

import numpy as np
import shapely
from qgis.core import QgsGeometry

from ..core import mgrs
from ..core.messages import UserError
from .coordinates import parse_degrees
from .table_headings import simplified
from .vector_reader import as_text

_WKT = re.compile(
    r"(?:SRID=(?P<srid>\d+);)?\s*"
    r"(?P<wkt>(?:MULTI|CURVE|COMPOUND)?(?:POINT|LINESTRING|POLYGON|CURVE|SURFACE|CIRCULARSTRING|GEOMETRYCOLLECTION)"
    r"\s*Z?M?\s*(?:\(.*\)|EMPTY))",
    re.IGNORECASE | re.DOTALL,
)
#: Latitude, longitude, altitude and accuracy. A trace or shape has several, between semicolons.
_ODK_POINT = r"-?\d{1,2}\.\d+ -?\d{1,3}\.\d+ -?[\d.]+ [\d.]+"
_ODK = re.compile(rf"{_ODK_POINT}(?:; ?{_ODK_POINT})*;?", re.ASCII)


class Notation(Enum):
    """A way to write a geometry in one cell, in order of preference."""

    WKT = _WKT, ("wkt", "wktgeom")
    ODK = _ODK, ("geopoint", "geotrace", "geoshape")
    MGRS = mgrs.REFERENCE, ("mgrs",)

    def __init__(self, pattern: re.Pattern[str], headings: tuple[str, ...]) -> None:
        self.pattern = pattern
        self.headings = headings


def notation_of(cell: Any) -> Notation | None:
    if not isinstance(cell, str):
        return None
    return next((notation for notation in Notation if notation.pattern.fullmatch(cell.strip())), None)


def notation_named(heading: Any) -> Notation | None:
    """The notation that a heading promises."""
    return next((notation for notation in Notation if simplified(heading) in notation.headings), None)


def column_notation(heading: Any, cells: Sequence[Any]) -> Notation | None:
    """The notation that most of a column's first cells are in, or else the one in its heading."""
    first = [notation_of(cell) for cell, _ in zip(filter(None, cells), range(10), strict=False)]
    for notation in Notation:
        if notation in first and 2 * first.count(notation) >= len(first):
            return notation
    return notation_named(heading)


def parse_wkt(cell: Any) -> tuple[QgsGeometry, str]:
    """A geometry, and its CRS if the text starts as PostGIS's do, with "SRID=4326;"."""
    match = _WKT.fullmatch(as_text(cell))
    geometry = QgsGeometry.fromWkt(match["wkt"]) if match else QgsGeometry()
    if match is None or geometry.isNull() or match["wkt"].count("(") != match["wkt"].count(")"):
        raise UserError(
            "'{value}' is not a whole geometry in WKT. A spreadsheet may have cut it short.", value=_start_of(cell)
        )
    return geometry, f"EPSG:{match['srid']}" if match["srid"] else ""


def parse_odk(cell: Any) -> QgsGeometry:
    """A geopoint, a geotrace or, if it ends where it starts, a geoshape."""
    corners = []
    for point in filter(str.strip, as_text(cell).split(";")):
        numbers = point.split()
        if not 2 <= len(numbers) <= 4:
            raise UserError("'{value}' is not a position as KoBo and ODK write it.", value=_start_of(cell))
        corners.append((parse_degrees(numbers[1], "EW"), parse_degrees(numbers[0], "NS")))
    if len(corners) <= 1:
        shape = shapely.Point(*corners)
    elif len(corners) > 3 and np.array_equal(corners[0], corners[-1]):
        shape = shapely.Polygon(corners)
    else:
        shape = shapely.LineString(corners)
    return QgsGeometry.fromWkt(shape.wkt)


def _start_of(cell: Any) -> str:
    text = as_text(cell)
    return text if len(text) <= 60 else f"{text[:60]}…"
