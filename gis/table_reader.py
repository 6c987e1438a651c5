"""Rows of points, from a point layer or from a table with coordinate columns."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsField, QgsPoint, QgsVectorLayer
from qgis.PyQt.QtCore import QMetaType

from ..core.arrays import Floats
from ..core.messages import Message, UserError
from .coordinates import parse_degrees, parse_distance
from .crs import Crs
from .table_headings import angle_cells, coordinate_columns, is_latitude
from .table_rows import FIELD_NAMES, QuotingError, Row, readings, require_every_line
from .vector_reader import VectorSource, as_text, values_of

#: As a key column, this takes the first row with several cells for the header.
ANY_COLUMN = "*"

_ROWS_ABOVE_HEADER = 50
_HXL_TAG = re.compile(r"#[A-Za-z]\w*(\s*\+\w+)*")


@dataclass(frozen=True)
class TableOptions:
    """How to read a table that has no geometry of its own."""

    x_column: str = ""
    y_column: str = ""
    crs: QgsCoordinateReferenceSystem | None = None
    encoding: str = "UTF-8"
    key_column: str = ""  # if given, a table with this column is read even if it has no coordinates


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

    @cached_property
    def earth_centred(self) -> Floats:
        """The positions in Cartesian metres; NaN for one that is not on the Earth."""
        return self.crs.geocentric(self.x, self.y)

    def locate(self, row: Row) -> Message:
        return _locate(self.name, row, self.tabular)


def read_points(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    """Read at most `limit` rows, or refuse. No row is skipped unless it is blank or repeats the header."""
    if source.layer.isSpatial():
        return _read_layer(source, options, limit)
    for placed in (True, False) if options.key_column and not options.x_column else (True,):
        for rows in readings(source, options.encoding):
            if found := _find_header(rows, options, placed):
                header, axes = found
                return _read_table(source, header, axes, _body(rows, header, limit, source.name), options)
    if options.key_column and not options.x_column:
        raise UserError("'{table}' has no column '{column}'.", table=source.name, column=options.key_column)
    if source.layer.storageType() in ("GeoJSON", "KML", "LIBKML") and not source.layer.featureCount():
        return PointTable(source.name, [], [], np.empty(0), np.empty(0), Crs.wgs84(), False, frozenset())
    raise UserError(
        "'{table}' has no geometry, and no header row with coordinate columns. Name them latitude and longitude, "
        "easting and northing, or x and y, or choose the columns in the parameters.",
        table=source.name,
    )


def read_rows(
    source: VectorSource, options: TableOptions, is_header: Callable[[list[str]], bool], limit: int
) -> PointTable | None:
    """The rows under the first that passes for the header, without positions. None if no row does."""
    for rows in readings(source, options.encoding):
        header = None
        with suppress(QuotingError):
            header = next(
                (row for row in islice(rows, _ROWS_ABOVE_HEADER) if is_header([*map(as_text, row.values)])), None
            )
        if header:
            return _read_table(source, header, (), _body(rows, header, limit, source.name), options)
    return None


def _body(rows: Iterator[Row], header: Row, limit: int, name: str) -> list[Row]:
    headings = list(filter(None, map(as_text, header.values)))
    return list(at_most(limit, (row for row in rows if _holds_data(row, headings)), name))


def copied_fields(layer: QgsVectorLayer) -> list[QgsField]:
    """A layer's fields, without the lengths and constraints of its own format."""
    return [QgsField(field.name(), field.type(), subType=field.subType()) for field in layer.fields()]


def _read_layer(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    layer = source.layer
    crs = Crs.of(layer.crs() if layer.crs().isValid() or options.crs is None else options.crs, source.name)
    require_every_line(source)
    rows, positions = [], []
    for feature in at_most(limit, source.features(), source.name):
        row, geometry = Row(feature.id(), values_of(feature)), feature.geometry()
        if type(point := geometry.constGet()) is QgsPoint:  # the usual case, without a slow iterator
            rows.append(row)
            positions.append((point.x(), point.y()))
            continue
        if not geometry.isEmpty() and geometry.type() != Qgis.GeometryType.Point:
            raise UserError("{place}: the geometry is not a point.", place=_locate(source.name, row, False))
        for position in [(point.x(), point.y()) for point in geometry.vertices()] or [(np.nan, np.nan)]:
            rows.append(row)
            positions.append(position)
    x, y = np.array(positions).reshape(-1, 2).T
    fields = copied_fields(layer)
    keys = frozenset(index for index in layer.primaryKeyAttributes() if fields[index].name() == "fid")
    return PointTable(source.name, fields, rows, x, y, crs, False, keys)


def _find_header(rows: Iterator[Row], options: TableOptions, placed: bool) -> tuple[Row, tuple[int, ...]] | None:
    """Take rows up to the header, and return it with its columns of x and y, if the table is to be placed."""
    with suppress(QuotingError):
        for row in islice(rows, _ROWS_ABOVE_HEADER):
            if placed and (axes := coordinate_columns(row.values, options.x_column, options.y_column)):
                return row, axes
            cells = [text.casefold() for text in map(as_text, row.values) if text]
            if not placed and (
                len(cells) > 1 if options.key_column == ANY_COLUMN else options.key_column.casefold() in cells
            ):
                return row, ()
    return None


def _holds_data(row: Row, headings: list[str]) -> bool:
    """False for a blank row, a comment, a row of HXL tags, and the header repeated."""
    cells = list(filter(None, map(as_text, row.values)))
    comment = len(cells) == 1 and cells[0].startswith("# ")
    tags = len(cells) > 1 and all(map(_HXL_TAG.fullmatch, cells))
    return bool(cells) and not comment and not tags and cells != headings


def _read_table(
    source: VectorSource, header: Row, axes: tuple[int, ...], body: list[Row], options: TableOptions
) -> PointTable:
    width = len(header.values)
    for row in body:
        if any(map(as_text, row.values[width:])):
            raise UserError(
                "{place}: the row has more cells than the header. A value that holds the separator, such as a "
                "decimal comma, needs quotes.",
                place=_locate(source.name, row, True),
            )
    body = [Row(row.number, (row.values + [None] * width)[:width]) for row in body]
    crs = _table_crs(source.name, [as_text(header.values[axis]) for axis in axes], options) if axes else Crs.wgs84()
    coordinates, structural = [], []
    for axis, hemispheres in zip(axes, ("EW", "NS"), strict=False):
        if crs.geographic:
            cells, columns = angle_cells(header.values, [row.values for row in body], axis, hemispheres)
            coordinates.append(_parsed(source.name, body, cells, partial(parse_degrees, hemispheres=hemispheres)))
        else:
            cells, columns = [row.values[axis] for row in body], [axis]
            coordinates.append(_parsed(source.name, body, cells, parse_distance))
        structural += columns

    if header.number is FIELD_NAMES:  # then the fields' types hold
        fields, kept = [QgsField(field.name(), field.type()) for field in source.layer.fields()], list(range(width))
    else:
        kept = [index for index in range(width) if any(as_text(row.values[index]) for row in (header, *body))]
        fields = [QgsField(as_text(header.values[i]) or f"column_{i + 1}", QMetaType.Type.QString) for i in kept]
        body = [Row(row.number, [as_text(row.values[index]) or None for index in kept]) for row in body]
    x, y = coordinates or np.full((2, len(body)), np.nan)
    return PointTable(source.name, fields, body, x, y, crs, True, frozenset(map(kept.index, structural)))


def _table_crs(name: str, columns: list[str], options: TableOptions) -> Crs:
    in_degrees = is_latitude(columns[1])
    if options.crs is not None and (options.crs.isGeographic() or not in_degrees):
        return Crs.of(options.crs, name)
    if in_degrees:
        return Crs.wgs84()
    raise UserError(
        "'{table}' does not say which CRS its columns '{x}' and '{y}' are in. Choose it in the CRS parameter.",
        table=name,
        x=columns[0],
        y=columns[1],
    )


def _parsed(name: str, rows: list[Row], cells: list[Any], parse: Callable[[Any], float]) -> Floats:
    """One coordinate of every row, and NaN for a blank."""
    coordinates = []
    for row, cell in zip(rows, cells, strict=True):
        try:
            coordinates.append(parse(cell) if as_text(cell) else np.nan)
        except UserError as error:
            raise UserError("{place}: {fault}", place=_locate(name, row, True), fault=error) from error
    return np.array(coordinates, float)


def _locate(table: str, row: Row, tabular: bool) -> Message:
    if tabular:
        return Message("'{table}', row {number}", table=table, number=row.number)
    return Message("'{table}', feature {number}", table=table, number=row.number)


def at_most(limit: int, items: Iterable[Any], name: str) -> Iterator[Any]:
    for count, item in enumerate(items):
        if count == limit:
            raise too_many_rows(name, limit)
        yield item


def too_many_rows(name: str, limit: int) -> UserError:
    return UserError("'{table}' has more than the limit of {limit:,} rows.", table=name, limit=limit)
