"""The position or shape of each row of a table, from its coordinate columns or from a column of geometries."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, TypeVar

import numpy as np
from qgis.core import QgsGeometry, QgsPoint

from ..core.arrays import Floats, Ints
from ..core.messages import Message, UserError
from ..core.mgrs import parse_mgrs
from ..core.words import words_in
from . import table_headings as headings
from . import table_zones as zones
from .coordinates import parse_degrees, parse_distance
from .crs import Crs
from .geometry_cells import Notation, column_notation, parse_odk, parse_wkt
from .position_checks import NEAR_M, outside_use_m, require_plausible_rows
from .table_angles import AngleColumns, angle_columns, sides_in
from .table_options import TableOptions
from .table_rows import Row, locate_row
from .vector_reader import as_text

_Value = TypeVar("_Value")

_X_IS_NORTHING = re.compile(r'AXIS\["northing \(x\)",north', re.IGNORECASE)
_METRES_IN_UNIT = {"km": 1000.0, "m": 1.0, "metres": 1.0, "meters": 1.0, "ft": 0.3048, "feet": 0.3048}


@dataclass(frozen=True)
class Positions:
    """A position for each row, and NaN for a row without one. For a line or polygon it is the first corner."""

    x: Floats
    y: Floats
    crs: Crs
    columns: list[int]  # those that were read
    shapes: list[QgsGeometry] = field(default_factory=list)  # for each row, if any is more than a single point


@dataclass(frozen=True)
class Sheet:
    """A table cut into cells. Every row is as wide as the header."""

    name: str
    header: list[Any]
    rows: list[Row]
    options: TableOptions

    @cached_property
    def cells(self) -> list[list[Any]]:
        return [row.values for row in self.rows]

    def column(self, index: int) -> list[Any]:
        return [row.values[index] for row in self.rows]

    def locate(self, index: int) -> Message:
        return locate_row(self.name, self.rows[index], tabular=True)

    def parse(self, cells: list[Any], parse: Callable[[Any], _Value], blank: _Value) -> list[_Value]:
        """The value of a cell from each row. An error names the row."""
        values = []
        for index, cell in enumerate(cells):
            try:
                values.append(parse(cell) if as_text(cell) else blank)
            except UserError as error:
                raise UserError("{place}: {fault}", place=self.locate(index), fault=error) from error
        return values

    def refusal(self, fault: Message) -> UserError:
        return UserError("In '{table}', {fault}", table=self.name, fault=fault)


def read_positions(sheet: Sheet, axes: tuple[int, int] | None, wants_outlines: bool) -> Positions | None:
    """From the columns of x and y in `axes`, or else from a column of geometries. None if there is neither.

    With `wants_outlines`, a column of lines or polygons goes before coordinates that the user did not choose, since
    those mark only one point of each.
    """
    if axes is not None and (sheet.options.x_column or not wants_outlines):
        return _from_coordinates(sheet, axes)
    columns = _geometry_columns(sheet)
    if axes is not None:
        columns = {index: notation for index, notation in columns.items() if _holds_outlines(sheet, index, notation)}
        if not columns:
            return _from_coordinates(sheet, axes)
    elif not columns:
        return None
    if len(columns) > 1:
        names = ", ".join(as_text(sheet.header[index]) for index in columns)
        raise sheet.refusal(Message("several columns could hold the position: {columns}. Keep one.", columns=names))
    [(index, notation)] = columns.items()
    if notation is Notation.MGRS:
        return _from_mgrs(sheet, index)
    in_degrees = axes is not None and headings.names_degrees(*(sheet.header[axis] for axis in axes))
    return _from_shapes(sheet, index, notation, in_degrees)


def _geometry_columns(sheet: Sheet) -> dict[int, Notation]:
    """The columns in the most preferred notation that the table has."""
    notations = {
        index: column_notation(heading, sheet.column(index))
        for index, heading in enumerate(sheet.header)
        if not headings.names_bystander(heading)
    }
    for preferred in Notation:
        if found := {index: preferred for index, notation in notations.items() if notation is preferred}:
            return found
    return {}


def _holds_outlines(sheet: Sheet, index: int, notation: Notation) -> bool:
    texts = [as_text(cell).upper().rstrip(";") for cell in sheet.column(index)]
    if notation is Notation.ODK:
        return any(";" in text for text in texts)
    return notation is Notation.WKT and any("," in text for text in texts)


def _from_coordinates(sheet: Sheet, axes: tuple[int, int]) -> Positions:
    x_heading, y_heading = (as_text(sheet.header[axis]) for axis in axes)
    if headings.names_swapped_axes(x_heading, y_heading):
        raise sheet.refusal(
            Message(
                "'{x}' is chosen for x and '{y}' for y, which looks swapped: x runs east.", x=x_heading, y=y_heading
            )
        )
    in_degrees = headings.names_degrees(x_heading, y_heading)
    stated = _stated_codes(sheet, in_degrees)
    crs = stated.systems[0] if stated else _chosen_crs(sheet, in_degrees, f"{x_heading}, {y_heading}")
    if crs.geographic:
        x_side, y_side = headings.heading_hemispheres(x_heading, y_heading)
        longitude, latitude = angle_columns(sheet.header, sheet.cells, axes)
        x = _angles(sheet, longitude, "EW", x_side)
        y = _angles(sheet, latitude, "NS", y_side)
        hemispheres = [angle.hemisphere for angle in (longitude, latitude) if angle.hemisphere is not None]
        return _checked(sheet, x, y, crs, stated, [*longitude.numbers, *latitude.numbers, *hemispheres])

    x, y = (_distances(sheet, axis, crs) for axis in axes)
    if (
        not sheet.options.x_column
        and headings.names_bare_axes(x_heading, y_heading)
        and _x_runs_north(sheet, x, y, crs)
    ):
        x, y = y, x
    return _checked(sheet, x, y, crs, stated or _stated_zones(sheet, y, crs), list(axes))


def _stated_zones(sheet: Sheet, northings: Floats, crs: Crs) -> zones.RowCrs | None:
    try:
        return None if crs.geographic else zones.stated_zones(sheet.header, sheet.cells, northings, crs)
    except UserError as fault:
        raise sheet.refusal(fault) from fault


def _stated_codes(sheet: Sheet, in_degrees: bool) -> zones.RowCrs | None:
    """The EPSG code of each row. Beside latitudes, a projected CRS is that of other columns."""
    try:
        stated = zones.stated_codes(sheet.header, sheet.cells)
    except UserError as fault:
        raise sheet.refusal(fault) from fault
    if stated is None or (in_degrees and not all(crs.geographic for crs in stated.systems)):
        return None
    if len({crs.geographic for crs in stated.systems}) > 1:
        raise sheet.refusal(Message("some rows are in degrees and some are not. Give them as two tables."))
    return stated


def _chosen_crs(sheet: Sheet, in_degrees: bool, columns: str) -> Crs:
    """A projected CRS is chosen for other tables or for the output, and does not apply to latitudes."""
    options = sheet.options
    if options.crs is not None and (options.crs.isGeographic() or not in_degrees):
        crs = Crs.of(options.crs, sheet.name)
    elif in_degrees:
        crs = Crs.wgs84()
    else:
        raise UserError(
            "'{table}' does not say which CRS its positions ({columns}) are in. {advice}",
            table=sheet.name,
            columns=columns,
            advice=options.crs_advice,
        )
    if other_datum := zones.other_datum(sheet.header, sheet.cells, crs):
        raise UserError("{fault} {advice}", fault=sheet.refusal(other_datum), advice=options.crs_advice)
    return crs


def _angles(sheet: Sheet, columns: AngleColumns, hemispheres: str, heading_side: str) -> Floats:
    """Each row's longitude or latitude in degrees."""
    texts = [" ".join(as_text(row[index]) for index in columns.numbers).strip() for row in sheet.cells]
    if columns.hemisphere is not None:
        sides = sides_in(sheet.cells, columns.hemisphere)
        has_negative_side = hemispheres[1] in sides
        for row, (text, side) in enumerate(zip(texts, sides, strict=True)):
            if has_negative_side and not side and text[:1].isdigit() and not text[-1].isalpha():
                raise UserError("{place}: the hemisphere is blank.", place=sheet.locate(row))
        texts = [text and f"{text} {side}" for text, side in zip(texts, sides, strict=True)]
    parse = partial(parse_degrees, hemispheres=hemispheres, heading_side=heading_side)
    return np.array(sheet.parse(texts, parse, np.nan), float)


def _distances(sheet: Sheet, column: int, crs: Crs) -> Floats:
    heading = as_text(sheet.header[column])
    for unit in set(words_in(heading)) & _METRES_IN_UNIT.keys():
        if not np.isclose(_METRES_IN_UNIT[unit], crs.unit, rtol=1e-4):
            raise sheet.refusal(
                Message(
                    "the column '{column}' is not in the unit of {crs}. Convert it, or choose the CRS that it is in.",
                    column=heading,
                    crs=crs.label,
                )
            )
    return np.array(sheet.parse(sheet.column(column), parse_distance, np.nan), float)


def _x_runs_north(sheet: Sheet, x: Floats, y: Floats, crs: Crs) -> bool:
    """In grids such as Gauss-Krüger's, surveyors call the northing X, while GIS programs call the easting so."""
    placed = np.isfinite(x + y)
    if not _X_IS_NORTHING.search(crs.wkt) or not placed.any():
        return False
    fits_as_easting = np.median(outside_use_m(crs, x[placed], y[placed])) < NEAR_M
    fits_as_northing = np.median(outside_use_m(crs, y[placed], x[placed])) < NEAR_M
    if fits_as_easting and fits_as_northing:
        raise sheet.refusal(
            Message(
                "X could be the easting or the northing, as it is in {crs}, so the axes may be swapped. Head the "
                "columns easting and northing.",
                crs=crs.label,
            )
        )
    return bool(fits_as_northing)


def _checked(
    sheet: Sheet, x: Floats, y: Floats, crs: Crs, stated: zones.RowCrs | None, columns: list[int]
) -> Positions:
    """Plausible positions in one CRS. A receiver without a fix writes 0, 0, which is no position."""
    no_fix = (x == 0) & (y == 0)
    if not crs.geographic or not (np.hypot(x, y)[~no_fix] < 1).any():
        x = np.where(no_fix, np.nan, x)
        y = np.where(no_fix, np.nan, y)
    for system in dict.fromkeys(stated.systems) if stated else [crs]:
        rows = np.flatnonzero([own == system for own in stated.systems]) if stated else np.arange(len(x))

        def locate(index: int, rows: Ints = rows) -> Message:
            return sheet.locate(rows[index])

        require_plausible_rows(system, x[rows], y[rows], locate)
        if not system.geographic and (foreign := zones.other_zone_prefixes(system, x[rows])).any():
            raise UserError(
                "{place}: the easting {x:.10g} starts with the number of another zone than that of {crs}. Give each "
                "zone's rows as a table of its own, with its CRS.",
                place=locate(int(foreign.argmax())),
                x=x[rows][foreign][0],
                crs=system.label,
            )
        x[rows], y[rows] = system.transform(x[rows], y[rows], crs)
    return Positions(x, y, crs, columns + (stated.columns if stated else []))


def _from_mgrs(sheet: Sheet, column: int) -> Positions:
    references = sheet.parse(sheet.column(column), lambda cell: parse_mgrs(as_text(cell)), None)
    wgs84 = Crs.wgs84()
    points = np.array([(item.easting, item.northing) if item else (np.nan, np.nan) for item in references], float)
    points = points.reshape(-1, 2)
    zone_of_row = [item and (item.zone, item.north) for item in references]
    for zone in set(filter(None, zone_of_row)):
        rows = np.array([own == zone for own in zone_of_row])
        points[rows] = zones.in_utm_zone(wgs84, *zone).convert(points[rows], wgs84)
    return Positions(points[:, 0], points[:, 1], wgs84, [column])


def _from_shapes(sheet: Sheet, column: int, notation: Notation, beside_degrees: bool) -> Positions:
    """`beside_degrees`: the table has latitudes too, so WKT that could be in degrees is."""
    cells = sheet.column(column)
    if notation is Notation.ODK:
        parsed = sheet.parse(cells, lambda cell: (parse_odk(cell), "EPSG:4326"), (QgsGeometry(), ""))
    else:
        parsed = sheet.parse(cells, parse_wkt, (QgsGeometry(), ""))
    shapes = [shape for shape, _ in parsed]
    corners = [QgsPoint() if shape.isEmpty() else shape.vertexAt(0) for shape in shapes]
    x = np.array([corner.x() for corner in corners], float)
    y = np.array([corner.y() for corner in corners], float)

    systems = {zones.crs_with_code(code) for _, code in parsed if code}
    if not systems and (stated := _stated_codes(sheet, False)):
        systems = set(stated.systems)
    if len(systems) > 1 or None in systems:
        raise sheet.refusal(Message("the geometries must all be in one known CRS."))
    in_degrees = not sheet.rows or (beside_degrees and not (np.abs(x) > 360).any() and not (np.abs(y) > 90).any())
    crs = next(filter(None, systems), None) or _chosen_crs(sheet, in_degrees, as_text(sheet.header[column]))
    in_zones = None if systems else _stated_zones(sheet, y, crs)
    if all(shape.isNull() or type(shape.constGet()) is QgsPoint for shape in shapes):
        return _checked(sheet, x, y, crs, in_zones, [column])
    if in_zones and set(in_zones.systems) != {crs}:
        raise sheet.refusal(zones.other_zones(sheet.header[in_zones.columns[0]], crs))
    require_plausible_rows(crs, x, y, sheet.locate)
    return Positions(x, y, crs, [column], shapes)
