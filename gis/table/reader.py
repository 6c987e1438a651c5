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
from ..vector.text_layers import require_correct_positions
from .geometry_cells import notation_named, notation_of
from .headings import SeveralPositionsError, coordinate_columns
from .options import ANY_COLUMN, TableOptions
from .positions import read_positions
from .rows import FIELD_NAMES, Row, SplittingError, candidate_splits, locate_row, require_every_line
from .sheet import Positions, Sheet

#: The header is looked for among this many first rows.
_ROWS_ABOVE_HEADER = 50
#: A tag of the Humanitarian Exchange Language, such as "#geo +lat". A row of them may follow the header.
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
    tabular: bool  # whether the positions come from columns, so that rows have row numbers and not feature ids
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
    """The points of a layer or table, with a row for each part of a multipoint.

    More than `limit` rows raise a `UserError`. No row is skipped unless it is blank, a comment, a row of HXL tags or
    the header repeated.
    """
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
                return _as_point_table(source, header, sheet, positions)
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
    """The rows under the first one that `is_header` accepts, without positions. None if it accepts none."""
    finder = _first_row_with(lambda cells: is_header([as_text(cell) for cell in cells]))
    found = _find_sheet(source, options, finder, limit)
    return _as_point_table(source, *found, None) if found else None


def copied_fields(layer: QgsVectorLayer) -> list[QgsField]:
    """A layer's fields, without the lengths and constraints of its own format."""
    return [QgsField(field.name(), field.type(), subType=field.subType()) for field in layer.fields()]


def _read_layer(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    """The points of a layer that has geometries of its own."""
    layer = source.layer
    uses_own_crs = source.crs.isValid() or options.crs is None
    crs = Crs.of(source.crs if uses_own_crs else options.crs, source.name)
    require_every_line(source)
    require_correct_positions(source)
    features = limit_rows(limit, source.features(), source.name)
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
        positions_of_row = [(point.x(), point.y()) for point in geometry.vertices()] or [(np.nan, np.nan)]
        for position in positions_of_row:
            rows.append(row)
            positions.append(position)
    x, y = np.array(positions).reshape(-1, 2).T
    return rows, x, y


def _first_row_with(is_header: Callable[[list[Any]], Any]) -> _HeaderFinder:
    """A finder that takes the first row whose cells `is_header` accepts."""
    return lambda rows: next((index for index, row in enumerate(rows) if is_header(row.values)), None)


def _row_above_geometries(rows: list[Row]) -> int | None:
    """Find the header of a table with a column of geometries, whose heading can be anything.

    It is the first row that names a notation, or else the row with most headings above the first geometry.
    """
    for index, row in enumerate(rows):
        if any(map(notation_named, row.values)):
            return index
        if index and any(map(notation_of, row.values)):
            return max(range(index), key=lambda above: _count_headings(rows[above]))
    return None


def _count_headings(row: Row) -> int:
    """The number of filled cells, apart from Field1, Field2 and so on: GDAL's names where it sees no header."""
    return sum(bool(text) and not re.fullmatch(r"Field\d+", text) for text in map(as_text, row.values))


def _find_sheet(
    source: VectorSource, options: TableOptions, find_header: _HeaderFinder, limit: int
) -> tuple[Row, Sheet] | None:
    """The header and the sheet under it, from the first way of cutting the table in which a header is found."""
    for rows in candidate_splits(source, options.encoding):
        top_rows: list[Row] = []
        try:
            for row in islice(rows, _ROWS_ABOVE_HEADER):
                top_rows.append(row)
        except SplittingError:
            # Without a header, this may merely be the wrong separator.
            if find_header(top_rows) is not None:
                raise
        index = find_header(top_rows)
        if index is None:
            continue
        header = top_rows[index]
        body = _data_rows(source.name, header, chain(top_rows[index + 1 :], rows), limit)
        titles = [" ".join(map(as_text, row.values)).strip() for row in top_rows[:index]]
        return header, Sheet(source.name, header.values, body, options, titles)
    return None


def _data_rows(name: str, header: Row, rows: Iterator[Row], limit: int) -> list[Row]:
    """The rows that hold data, each as wide as the header."""
    headings = list(filter(None, map(as_text, header.values)))
    width = len(header.values)
    body = []
    for row in limit_rows(limit, (row for row in rows if _holds_data(row, headings)), name):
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


def _as_point_table(source: VectorSource, header: Row, sheet: Sheet, positions: Positions | None) -> PointTable:
    """Join a sheet's rows and positions. Cells under a header row become text, and wholly blank columns go."""
    body = sheet.rows
    if header.number is FIELD_NAMES:  # the header is the layer's own field names, so the fields keep their types
        fields = [QgsField(field.name(), field.type()) for field in source.layer.fields()]
        kept_columns = list(range(len(fields)))
    else:
        indexes = range(len(header.values))
        kept_columns = [index for index in indexes if any(as_text(row.values[index]) for row in chain([header], body))]
        names = [as_text(header.values[index]) or f"column_{index + 1}" for index in kept_columns]
        fields = [QgsField(name, QMetaType.Type.QString) for name in names]
        body = [Row(row.number, [as_text(row.values[index]) or None for index in kept_columns]) for row in body]
    nowhere = np.full(len(body), np.nan)
    positions = positions or Positions(nowhere, nowhere, Crs.wgs84(), [])
    structural = frozenset(map(kept_columns.index, positions.columns))
    return PointTable(
        name=source.name,
        fields=fields,
        rows=body,
        x=positions.x,
        y=positions.y,
        crs=positions.crs,
        tabular=True,
        structural=structural,
        shapes=positions.shapes,
    )


def limit_rows(limit: int, items: Iterable[Any], name: str) -> Iterator[Any]:
    """The items of the table `name`, one by one. One more than `limit` raises a `UserError`."""
    for count, item in enumerate(items):
        if count == limit:
            raise too_many_rows(name, limit)
        yield item


def too_many_rows(name: str, limit: int) -> UserError:
    """The error to raise when a table has more rows than a limit."""
    return UserError("'{table}' has more than the limit of {limit:,} rows.", table=name, limit=limit)
