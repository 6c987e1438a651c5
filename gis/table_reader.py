"""Rows of points, from a point layer or from a table with coordinate columns."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsField
from qgis.PyQt.QtCore import QMetaType

from ..core.arrays import Floats
from ..core.messages import Message, UserError
from .coordinates import parse_degrees, parse_distance
from .crs import Crs
from .vector_reader import VectorSource, as_text, file_of, values_of

MAX_TEXT_FILE_MB = 100
_ROWS_ABOVE_HEADER = 50
_SEPARATORS = ",;\t|"

_UNITS = r"(?:wgs84|dd|ddm|dms|dec|decimal|deg|degrees|m|metres|meters)*"
_LATITUDE, _LONGITUDE = rf"(?:lat|latitude){_UNITS}", rf"(?:lon|long|lng|longitude){_UNITS}"
_COORDINATE_NAMES = (
    (_LONGITUDE, _LATITUDE),
    (rf"(?:easting|east){_UNITS}", rf"(?:northing|north){_UNITS}"),
    (rf"(?:point|utm)?x(?:coord|coordinate)?{_UNITS}", rf"(?:point|utm)?y(?:coord|coordinate)?{_UNITS}"),
)


@dataclass(frozen=True)
class TableOptions:
    """How to read a table that has no geometry of its own."""

    x_column: str = ""
    y_column: str = ""
    crs: QgsCoordinateReferenceSystem | None = None
    encoding: str = "UTF-8"


class Row(NamedTuple):
    number: int  # the feature id, or the row as a spreadsheet numbers it
    values: list[Any]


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


def simplified(name: Any) -> str:
    """A column name without case, spaces or punctuation."""
    return re.sub(r"[\W_]", "", as_text(name).casefold())


def read_points(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    """Read at most `limit` rows, or refuse. No row is skipped unless it is blank or repeats the header."""
    if source.layer.isSpatial():
        return _read_layer(source, options, limit)
    for rows in _readings(source, options.encoding):
        if found := _find_header(rows, options):
            header, axes = found
            try:
                body = _at_most(limit, (row for row in rows if _holds_data(row, header)), source.name)
            except csv.Error as error:
                raise UserError(
                    "'{table}' has a quotation mark out of place, at or above line {line}.",
                    table=source.name,
                    line=str(error),
                ) from error
            return _read_table(source, header, axes, body, options)
    raise UserError(
        "'{table}' has no geometry, and no header row with coordinate columns. Name them latitude and longitude, "
        "easting and northing, or x and y, or choose the columns in the parameters.",
        table=source.name,
    )


def _read_layer(source: VectorSource, options: TableOptions, limit: int) -> PointTable:
    layer = source.layer
    crs = Crs.of(layer.crs() if layer.crs().isValid() or options.crs is None else options.crs, source.name)
    if unread := source.unread_lines():
        raise UserError(
            "QGIS cannot read the position in {count} of the rows of '{table}', and leaves them out of the layer. "
            "Mend them, or give the file itself as the input.",
            count=unread,
            table=source.name,
        )
    rows, positions = [], []
    for feature in _at_most(limit, source.features(), source.name):
        row, geometry = Row(feature.id(), values_of(feature)), feature.geometry()
        if not geometry.isEmpty() and geometry.type() != Qgis.GeometryType.Point:
            raise UserError("{place}: the geometry is not a point.", place=_locate(source.name, row, False))
        for position in [(point.x(), point.y()) for point in geometry.vertices()] or [(np.nan, np.nan)]:
            rows.append(row)
            positions.append(position)
    x, y = np.array(positions).reshape(-1, 2).T
    fields = [QgsField(field.name(), field.type(), subType=field.subType()) for field in layer.fields()]
    keys = frozenset(index for index in layer.primaryKeyAttributes() if fields[index].name() == "fid")
    return PointTable(source.name, fields, rows, x, y, crs, False, keys)


def _readings(source: VectorSource, encoding: str) -> Iterator[Iterator[Row]]:
    """The ways to cut a table into cells. The right one is the one that has a header."""
    layer = source.layer
    path, _ = file_of(layer)
    untouched = source.picked is None and not layer.subsetString() and not layer.isModified()
    if path and path.is_file() and path.suffix.lower() in (".csv", ".tsv", ".txt") and untouched:
        # GDAL takes the separator and the number of columns from the first line, which may be a title.
        text = _read_text(path, encoding)
        yield from (_split(text, separator) for separator in _SEPARATORS)
    else:
        features = (Row(feature.id(), values_of(feature)) for feature in source.features())
        yield chain([Row(0, layer.fields().names())], features)


def _read_text(path: Path, encoding: str) -> str:
    if path.stat().st_size > MAX_TEXT_FILE_MB * 1e6:
        raise UserError("'{file}' is larger than the limit of {limit} MB.", file=path.name, limit=MAX_TEXT_FILE_MB)
    try:
        return path.read_text(encoding).removeprefix("\ufeff")
    except (UnicodeError, LookupError) as error:
        raise UserError(
            "'{file}' is not {encoding} text. Save it as 'CSV UTF-8', or give its encoding (such as windows-1252 "
            "or UTF-16) in the advanced parameters.",
            file=path.name,
            encoding=encoding,
        ) from error


def _split(text: str, separator: str) -> Iterator[Row]:
    """Quoting is strict, since a quotation mark that is left open would swallow the rows below it."""
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for number, cells in enumerate(reader, 1):
            yield Row(number, [cell.strip() or None for cell in cells])
    except csv.Error as error:
        raise csv.Error(reader.line_num) from error


def _find_header(rows: Iterator[Row], options: TableOptions) -> tuple[Row, tuple[int, int]] | None:
    """Take rows up to the header, and return it with its columns of x and y."""
    with suppress(csv.Error):  # cut at the wrong separator
        for row in islice(rows, _ROWS_ABOVE_HEADER):
            if axes := _coordinate_columns(row.values, options):
                return row, axes
    return None


def _coordinate_columns(cells: Sequence[Any], options: TableOptions) -> tuple[int, int] | None:
    """The columns of x and y, if this row is the header."""
    names = [simplified(cell) for cell in cells]
    chosen = [(simplified(options.x_column), simplified(options.y_column))] if options.x_column else []
    for patterns in (*chosen, *_COORDINATE_NAMES):
        xs, ys = ([index for index, name in enumerate(names) if re.fullmatch(pattern, name)] for pattern in patterns)
        if len(xs) == len(ys) == 1:
            return xs[0], ys[0]
        if xs and ys:
            raise UserError(
                "Several columns could hold the position: {columns}. Choose two in the parameters, or rename the rest.",
                columns=", ".join(as_text(cells[index]) for index in sorted(xs + ys)),
            )
    return None


def _holds_data(row: Row, header: Row) -> bool:
    """False for a blank row, a row of HXL tags, and the header repeated."""
    cells = [text for text in map(as_text, row.values) if text]
    return any(cell[0] != "#" for cell in cells) and cells != [text for text in map(as_text, header.values) if text]


def _read_table(
    source: VectorSource, header: Row, axes: tuple[int, int], body: list[Row], options: TableOptions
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
    crs = _table_crs(source.name, [as_text(header.values[axis]) for axis in axes], options)
    x, y = (
        _read_coordinates(source.name, body, axis, hemispheres if crs.geographic else "")
        for axis, hemispheres in zip(axes, ("EW", "NS"), strict=True)
    )

    kept = [i for i in range(width) if as_text(header.values[i]) or any(as_text(row.values[i]) for row in body)]
    if header.number == 0:  # the layer's own fields are the header, so their types hold
        fields = [QgsField(field.name(), field.type()) for field in source.layer.fields()]
    else:
        fields = [QgsField(as_text(header.values[i]) or f"column_{i + 1}", QMetaType.Type.QString) for i in kept]
        body = [Row(row.number, [as_text(row.values[i]) or None for i in kept]) for row in body]
    return PointTable(source.name, fields, body, x, y, crs, True, frozenset(map(kept.index, axes)))


def _table_crs(name: str, columns: list[str], options: TableOptions) -> Crs:
    in_degrees = re.fullmatch(_LATITUDE, simplified(columns[1]))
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


def _read_coordinates(name: str, rows: list[Row], column: int, hemispheres: str) -> Floats:
    """One coordinate of every row: degrees if `hemispheres` are given, else a distance."""
    parse: Callable[[Any], float] = (lambda cell: parse_degrees(cell, hemispheres)) if hemispheres else parse_distance
    cells = [row.values[column] for row in rows]
    # The hemisphere may stand in the next column, as GPS receivers write it.
    sides = [as_text(cell).upper() for row in rows for cell in row.values[column + 1 : column + 2]]
    if any(sides) and set(sides) <= {"", *hemispheres}:
        cells = [f"{cell} {side}" if as_text(cell) else cell for cell, side in zip(cells, sides, strict=True)]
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


def _at_most(limit: int, items: Iterable[Any], name: str) -> list[Any]:
    kept = list(islice(items, limit + 1))
    if len(kept) > limit:
        raise UserError("'{table}' has more than the limit of {limit:,} rows.", table=name, limit=limit)
    return kept
