"""Which columns of a table hold lines or polygons, and whether those belong to the points of their rows."""

import re
from collections.abc import Sequence
from operator import itemgetter
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsGeometry, QgsPointXY

from ...core.arrays import Bools, Floats
from ...core.messages import UserError
from ...core.words import phrase_of
from ..crs import Crs
from ..ground import EARTH_RADIUS_M
from ..vector.reader import as_text
from .geometry_cells import (
    Notation,
    is_blank,
    is_foreign_outline,
    is_open_line,
    notation_named,
    notation_of,
    outline_notation,
    possible_outlines,
)
from .headings import names_vehicle

#: How far a row's point may lie from its shape. That of an area is often a benchmark on safe ground nearby.
_POLYGON_REACH_M = 500
_LINE_REACH_M = 100
#: The heading of a column that numbers the corners of outlines, as `phrase_of` gives it.
_CORNER_HEADING = re.compile(r"\b(corner|vertex|turning ?point|vertice|esquina|вершин[аи]|поворотн\w+ точ\w+)\b")


def outline_columns(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> dict[int, Notation]:
    """The notation of each column that has a line or polygon in any row, by its index.

    The track of a vehicle is left out. A vehicle's other outlines, and outlines in a notation that is not read, raise a
    `UserError`.
    """
    columns = {}
    for index, heading in enumerate(header):
        texts = dict.fromkeys(possible_outlines(map(itemgetter(index), rows)))
        first = next((text for text in texts if outline_notation(text) or is_foreign_outline(text)), None)
        if first is None and _is_unreadable_wkt(heading, rows, index):
            columns[index] = Notation.WKT  # reading it says what is wrong, and in which row
        if first is None or (names_vehicle(heading) and is_open_line(first)):
            continue
        notation = outline_notation(first)
        if notation is None or names_vehicle(heading):
            raise UserError(
                "the column '{column}' seems to hold outlines. If they are those of the rows, give them as WKT in a "
                "column headed 'wkt'. If not, delete the column.",
                column=as_text(heading),
            )
        columns[index] = notation
    return columns


def _is_unreadable_wkt(heading: Any, rows: Sequence[Sequence[Any]], column: int) -> bool:
    """Whether a column that is headed as WKT has a cell that holds something else."""
    if notation_named(heading) is not Notation.WKT:
        return False
    return any(not is_blank(row[column]) and notation_of(row[column]) is None for row in rows)


def refuse_corners(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> None:
    """Refuse a table with a row for each corner of an outline. As points, they would lose the ground between them."""
    for index, heading in enumerate(header):
        names_corners = _CORNER_HEADING.search(phrase_of(as_text(heading)))
        if names_corners and len({as_text(row[index]) for row in rows} - {""}) >= 3:
            raise UserError(
                "the column '{column}' says that the rows are corners of outlines. Add the table as a layer, and join "
                "them with 'Points to path' and 'Lines to polygons'. If they are separate places, delete the column.",
                column=as_text(heading),
            )


def are_far_from_points(shapes: Sequence[QgsGeometry], points: Floats, crs: Crs) -> Bools:
    """For each shape, whether it lies too far from its row's point in `points`, which has shape (n, 2).

    The gap is measured to the shape's convex hull, since the middle of a bent shape may lie in the bend.
    """
    metres_per_unit = crs.unit * (EARTH_RADIUS_M if crs.geographic else 1)
    apart = np.zeros(len(shapes), bool)
    for index, (shape, (x, y)) in enumerate(zip(shapes, points.tolist(), strict=True)):
        if shape.isEmpty() or np.isnan(x + y):
            continue
        point = QgsGeometry.fromPointXY(QgsPointXY(x, y))
        nearest = shape.convexHull().nearestPoint(point).vertexAt(0)
        x_scale = np.cos(np.radians(y)) if crs.geographic else 1
        gap_m = np.hypot((nearest.x() - x) * x_scale, nearest.y() - y) * metres_per_unit
        apart[index] = gap_m > (_LINE_REACH_M if shape.type() == Qgis.GeometryType.Line else _POLYGON_REACH_M)
    return apart
