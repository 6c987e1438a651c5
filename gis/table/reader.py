"""Rows with their positions, from a point layer or from a table that has them in its columns."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsField, QgsGeometry, QgsPoint, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ..crs import Crs
from ..position_checks import require_plausible_layer
from ..vector.reader import VectorSource, as_text, values_of
from ..vector.text_layers import require_rightly_placed
from .geometry_cells import notation_named, notation_of
from .headings import SeveralPositionsError, coordinate_columns
from .options import ANY_COLUMN, TableOptions
from .positions import read_positions
from .rows import FIELD_NAMES, Row, SplittingError, locate_row, readings, require_every_line
from .sheet import Positions, Sheet

_ROWS_ABOVE_HEADER = 50
_HXL_TAG = re.compile(r"#[A-Za-z]\w*(\s*\+\w+)*")

#: Picks the header from a table's first rows, by its index among them.
_HeaderFinder = Callable[[list[Row]], int | None]


@dataclass(frozen=True)
class PointTable:
    """Attributes and a position for each row. A row with no position has NaN."""

    name: str
    fields: list[QgsField]
    rows: list[Row]
    x: Floats
    y: Floats
    crs: Crs
    tabular: bool
    structural: frozenset[int]  # the columns that hold only coordinates or the provider's own key
    shapes: list[QgsGeometry] = field(default_factory=list)  # each row's, where a table holds lines or polygons

    @cached_property
    def earth_centred(self) -> Floats:
        """The positions in Cartesian metres; NaN for one that is not on the Earth."""
        return self.crs.geocentric(self.x, self.y)

    def locate(self, row: Row) -> Message:
        """Where a row is, for a message."""
        return locate_row(self.name, row, self.tabular)


def is_table(layer: QgsVectorLayer) -> bool:
    """Whether any positions are in its columns. GDAL makes a geometry of a CSV file's WKT, but knows no CRS for it."""
    if layer.wkbType() == Qgis.WkbType.Unknown:  # geometries of several types, or a file without any feature
        return layer.featureCount() == 0
    return layer.wkbType() == Qgis.WkbType.NoGeometry or (layer.storageType() == "CSV" and not layer.crs().isValid())


def read_points(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    """Read at most `limit` rows, or refuse. No row is skipped unless it is blank or repeats the header."""
    if not is_table(source.layer):
        return _read_layer(source, options, limit)
    table = read_placed_rows(source, options, limit, wants_outlines=False)
    if not table.shapes:
        return table
    rows, x, y = _split_into_points(table.name, zip(table.rows, table.shapes, strict=True), tabular=True)
    return PointTable(table.name, table.fields, rows, x, y, table.crs, True, table.structural)


def read_placed_rows(source: VectorSource, options: TableOptions, limit: int, wants_outlines: bool) -> PointTable:
    """A table's rows, with the positions or shapes in its columns. `read_positions` explains `wants_outlines`."""

    def axes_in(cells: list[Any]) -> tuple[int, int] | None:
        try:
            return coordinate_columns(cells, options.x_column, options.y_column)
        except SeveralPositionsError as fault:
            raise UserError("{fault} {advice}", fault=fault, advice=options.columns_advice) from fault

    def has_key(cells: list[Any]) -> bool:
        names = [text.casefold() for text in map(as_text, cells) if text]
        return len(names) > 1 if options.key_column == ANY_COLUMN else options.key_column.casefold() in names

    may_lack_positions = bool(options.key_column) and not options.x_column
    finders = [_first_row_with(axes_in), _row_above_geometries]
    if may_lack_positions:
        finders.append(_first_row_with(has_key))
    for finder in finders:
        if found := _find_sheet(source, options, finder, limit):
            header, sheet = found
            positions = read_positions(sheet, axes_in(header.values), wants_outlines)
            if positions or may_lack_positions:
                return _as_table(source, header, sheet, positions)
    if may_lack_positions:
        raise UserError("'{table}' has no column '{column}'.", table=source.name, column=options.key_column)
    if source.layer.storageType() in ("GeoJSON", "KML", "LIBKML") and not source.layer.featureCount():
        return PointTable(source.name, [], [], np.empty(0), np.empty(0), Crs.wgs84(), False, frozenset())
    raise UserError(
        "'{table}' has no geometry, and no header row with coordinate columns: latitude and longitude, easting and "
        "northing, x and y, WKT or MGRS. {advice}",
        table=source.name,
        advice=options.columns_advice,
    )


def read_rows(
    source: VectorSource, options: TableOptions, is_header: Callable[[list[str]], bool], limit: int
) -> PointTable | None:
    """The rows under the first that passes for the header, without positions. None if no row does."""
    finder = _first_row_with(lambda cells: is_header([as_text(cell) for cell in cells]))
    found = _find_sheet(source, options, finder, limit)
    return _as_table(source, *found, None) if found else None


def copied_fields(layer: QgsVectorLayer) -> list[QgsField]:
    """A layer's fields, without the lengths and constraints of its own format."""
    return [QgsField(field.name(), field.type(), subType=field.subType()) for field in layer.fields()]


def _read_layer(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    layer = source.layer
    crs = Crs.of(source.crs if source.crs.isValid() or options.crs is None else options.crs, source.name)
    require_every_line(source)
    require_rightly_placed(source)
    features = at_most(limit, source.features(), source.name)
    placed = ((Row(feature.id(), values_of(feature)), feature.geometry()) for feature in features)
    rows, x, y = _split_into_points(source.name, placed, tabular=False)
    require_plausible_layer(source.name, crs, x, y)
    fields = copied_fields(layer)
    keys = frozenset(index for index in layer.primaryKeyAttributes() if fields[index].name() == "fid")
    return PointTable(source.name, fields, rows, x, y, crs, False, keys)


def _split_into_points(
    name: str, placed: Iterable[tuple[Row, QgsGeometry]], tabular: bool
) -> tuple[list[Row], Floats, Floats]:
    """A row, an x and a y for each point. Each part of a multipoint repeats its row."""
    rows = []
    positions = []
    for row, geometry in placed:
        point = geometry.constGet()
        if type(point) is QgsPoint:  # the usual case, without a slow iterator
            rows.append(row)
            positions.append((point.x(), point.y()))
            continue
        if not geometry.isEmpty() and geometry.type() != Qgis.GeometryType.Point:
            raise UserError("{place}: the geometry is not a point.", place=locate_row(name, row, tabular))
        for position in [(point.x(), point.y()) for point in geometry.vertices()] or [(np.nan, np.nan)]:
            rows.append(row)
            positions.append(position)
    x, y = np.array(positions).reshape(-1, 2).T
    return rows, x, y


def _first_row_with(is_header: Callable[[list[Any]], Any]) -> _HeaderFinder:
    return lambda rows: next((index for index, row in enumerate(rows) if is_header(row.values)), None)


def _row_above_geometries(rows: list[Row]) -> int | None:
    """A column of geometries can have any heading. The header is the fullest row above its first cell."""
    for index, row in enumerate(rows):
        if any(map(notation_named, row.values)):
            return index
        if index and any(map(notation_of, row.values)):
            return max(range(index), key=lambda above: _count_headings(rows[above]))
    return None


def _count_headings(row: Row) -> int:
    """GDAL names the fields of a sheet Field1, Field2 and so on where it sees no header."""
    return sum(bool(text) and not re.fullmatch(r"Field\d+", text) for text in map(as_text, row.values))


def _find_sheet(
    source: VectorSource, options: TableOptions, find_header: _HeaderFinder, limit: int
) -> tuple[Row, Sheet] | None:
    """The header and the rows of data, in the first way of cutting the table that has such a header."""
    for rows in readings(source, options.encoding):
        top: list[Row] = []
        try:
            for row in islice(rows, _ROWS_ABOVE_HEADER):
                top.append(row)
        except SplittingError:
            if find_header(top) is not None:
                raise
        if (index := find_header(top)) is None:
            continue
        header = top[index]
        body = _body(source.name, header, chain(top[index + 1 :], rows), limit)
        titles = [" ".join(map(as_text, row.values)).strip() for row in top[:index]]
        return header, Sheet(source.name, header.values, body, options, titles)
    return None


def _body(name: str, header: Row, rows: Iterator[Row], limit: int) -> list[Row]:
    """The rows that hold data, each as wide as the header."""
    headings = list(filter(None, map(as_text, header.values)))
    width = len(header.values)
    body = []
    for row in at_most(limit, (row for row in rows if _holds_data(row, headings)), name):
        if any(map(as_text, row.values[width:])):
            raise UserError(
                "{place}: the row has more cells than the header. A value that holds the separator, such as a "
                "decimal comma, needs quotes.",
                place=locate_row(name, row, True),
            )
        body.append(Row(row.number, (row.values + [None] * width)[:width]))
    return body


def _holds_data(row: Row, headings: list[str]) -> bool:
    """False for a blank row, a comment, a row of HXL tags, and the header repeated."""
    cells = list(filter(None, map(as_text, row.values)))
    comment = len(cells) == 1 and cells[0].startswith("# ")
    tags = len(cells) > 1 and all(map(_HXL_TAG.fullmatch, cells))
    return bool(cells) and not comment and not tags and cells != headings


def _as_table(source: VectorSource, header: Row, sheet: Sheet, positions: Positions | None) -> PointTable:
    body = sheet.rows
    if header.number is FIELD_NAMES:  # then the fields' types hold
        fields = [QgsField(field.name(), field.type()) for field in source.layer.fields()]
        kept = list(range(len(fields)))
    else:
        indexes = range(len(header.values))
        kept = [index for index in indexes if any(as_text(row.values[index]) for row in chain([header], body))]
        fields = [QgsField(as_text(header.values[i]) or f"column_{i + 1}", QMetaType.Type.QString) for i in kept]
        body = [Row(row.number, [as_text(row.values[index]) or None for index in kept]) for row in body]
    nowhere = np.full(len(body), np.nan)
    positions = positions or Positions(nowhere, nowhere, Crs.wgs84(), [])
    structural = frozenset(map(kept.index, positions.columns))
    return PointTable(
        source.name, fields, body, positions.x, positions.y, positions.crs, True, structural, positions.shapes
    )


def at_most(limit: int, items: Iterable[Any], name: str) -> Iterator[Any]:
    """The items of the table `name`, one by one. One more than `limit` raises a `UserError`."""
    for count, item in enumerate(items):
        if count == limit:
            raise too_many_rows(name, limit)
        yield item


def too_many_rows(name: str, limit: int) -> UserError:
    """The error to raise when a table has more rows than a limit."""
    return UserError("'{table}' has more than the limit of {limit:,} rows.", table=name, limit=limit)
