"""The position or shape of each row of a table, from its coordinate columns or from a column of geometries."""

import re
from dataclasses import replace
from functools import partial

import numpy as np
from qgis.core import QgsGeometry, QgsPoint

from ...core.arrays import Bools, Floats, Ints
from ...core.messages import Message, UserError
from ...core.mgrs import parse_mgrs
from ...core.words import words_in
from ..crs import Crs
from ..position_checks import NEAR_M, outside_use_m, require_plausible_rows
from ..vector.reader import as_text
from . import headings, zones
from .angles import AngleColumns, angle_columns, hemisphere_letters
from .coordinates import parse_degrees, parse_distance
from .datums import StatedDatum, datum_in_titles, stated_datum
from .geometry_cells import Notation, column_notation, is_blank, parse_shape
from .outlines import are_far_from_points, outline_columns, refuse_corners
from .sheet import Positions, Sheet

#: Matches the WKT of a CRS whose axis X runs north.
_X_IS_NORTHING = re.compile(r'AXIS\["northing \(x\)",north', re.IGNORECASE)
#: A heading that says that what looks like decimals of a degree are its minutes, as in "Lat (DD.MMmmm)".
_MINUTES_AS_DECIMALS = re.compile(r"\bd{2,3}[.,]mm", re.IGNORECASE)
_METRES_IN_UNIT = {"km": 1000.0, "m": 1.0, "metres": 1.0, "meters": 1.0, "ft": 0.3048, "feet": 0.3048}
#: Shapes are the same if their coordinates agree to this many decimals.
_COMPARED_DECIMALS = 6


def read_positions(sheet: Sheet, axes: tuple[int, int] | None, wants_outlines: bool) -> Positions | None:
    """Each row's position: from the columns of x and y in `axes`, or else from a column of geometries.

    It is None if the table has neither. With `wants_outlines`, a column of lines or polygons is preferred to coordinate
    columns that the user did not choose, since a point marks only one place of each shape.
    """
    outlines: dict[int, Notation] = {}
    if wants_outlines and not sheet.options.x_column:
        with sheet.name_in_errors():
            outlines = outline_columns(sheet.header, sheet.cells)
            if not outlines and not sheet.options.key_column:
                refuse_corners(sheet.header, sheet.cells)
    if outlines:
        return _from_outlines(sheet, axes, outlines)
    if axes is not None:
        return _from_coordinates(sheet, axes)
    columns = _geometry_columns(sheet, {})
    if len(columns) > 1:
        raise _several_columns_error(sheet, columns)
    if not columns:
        return None
    [(column, notation)] = columns.items()
    return _from_cells(sheet, column, notation)


def _from_outlines(sheet: Sheet, axes: tuple[int, int] | None, outlines: dict[int, Notation]) -> Positions:
    """The shapes in the columns `outlines`, checked against any points that the table has too.

    The points are taken to be in the CRS of the shapes, unless the table or the user says otherwise.
    """
    beside_degrees = axes is not None and headings.names_degrees(*(sheet.header[axis] for axis in axes))
    shapes_by_column = [_from_shapes(sheet, index, notation, beside_degrees) for index, notation in outlines.items()]
    shapes, *copies = shapes_by_column
    if not all(_have_same_shapes(shapes, copy) for copy in copies):
        raise _several_columns_error(sheet, outlines)
    if sheet.options.crs is None:
        sheet = replace(sheet, options=replace(sheet.options, crs=shapes.crs.to_qgis()))
    if axes is not None:
        points = [_from_coordinates(sheet, axes)]
    else:
        points = [_from_cells(sheet, *column) for column in _geometry_columns(sheet, outlines).items()]
    return _merge_with_points(sheet, shapes, points) if points else shapes


def _geometry_columns(sheet: Sheet, outlines: dict[int, Notation]) -> dict[int, Notation]:
    """The columns of geometries, apart from `outlines`, that are in the most preferred notation among them.

    The position of a ship or another bystander does not count. Nor does a blank column, if there are outlines.
    """
    notations = {
        index: column_notation(heading, sheet.column(index))
        for index, heading in enumerate(sheet.header)
        if index not in outlines
        and not headings.names_bystander(heading)
        and not (outlines and all(map(is_blank, sheet.column(index))))
    }
    for preferred in Notation:
        if found := {index: preferred for index, notation in notations.items() if notation is preferred}:
            return found
    return {}


def _several_columns_error(sheet: Sheet, columns: dict[int, Notation]) -> UserError:
    names = ", ".join(as_text(sheet.header[index]) for index in columns)
    return sheet.error_for(Message("several columns could hold the position: {columns}. Keep one.", columns=names))


def _have_same_shapes(first: Positions, second: Positions) -> bool:
    """Whether two columns hold the same shapes, as when an export writes them in two notations."""
    if len(first.shapes) != len(second.shapes):
        return False
    pairs = zip(first.shapes, second.shapes, strict=True)
    return all(one.asWkt(_COMPARED_DECIMALS) == other.asWkt(_COMPARED_DECIMALS) for one, other in pairs)


def _merge_with_points(sheet: Sheet, outlines: Positions, points: list[Positions]) -> Positions:
    """Each row's outline, or its point if it has none. An outline far from all its row's points is refused."""
    crs = outlines.crs
    shapes = outlines.shapes or [_point_geometry(x, y) for x, y in zip(outlines.x, outlines.y, strict=True)]
    points_in_crs = [column.crs.convert(np.column_stack([column.x, column.y]), crs) for column in points]
    apart = np.all([are_far_from_points(shapes, column, crs) for column in points_in_crs], axis=0)
    if apart.any():
        raise UserError(
            "{place}: the shape in '{shapes}' lies away from the position in '{points}'. Mend the row, or delete the "
            "columns that do not give the place of the record itself.",
            place=sheet.locate(int(apart.argmax())),
            shapes=as_text(sheet.header[outlines.columns[0]]),
            points=", ".join(as_text(sheet.header[index]) for column in points for index in column.columns),
        )
    if len(points) > 1:  # none of them is known to be the row's own
        return outlines
    blank = np.isnan(outlines.x)
    x, y = np.where(blank, points_in_crs[0].T, [outlines.x, outlines.y])
    shapes = [_point_geometry(x[row], y[row]) if blank[row] else shape for row, shape in enumerate(shapes)]
    return replace(outlines, x=x, y=y, shapes=shapes)


def _point_geometry(x: float, y: float) -> QgsGeometry:
    return QgsGeometry() if np.isnan(x + y) else QgsGeometry(QgsPoint(x, y))


def _from_coordinates(sheet: Sheet, axes: tuple[int, int]) -> Positions:
    """Positions from the columns of x and y, which hold angles if the CRS is geographic, and distances otherwise."""
    x_column, y_column = axes
    x_heading = as_text(sheet.header[x_column])
    y_heading = as_text(sheet.header[y_column])
    if headings.names_swapped_axes(x_heading, y_heading):
        raise sheet.error_for(
            Message(
                "'{x}' is chosen for x and '{y}' for y, which looks swapped: x runs east.", x=x_heading, y=y_heading
            )
        )
    in_degrees = headings.names_degrees(x_heading, y_heading)
    stated = _stated_codes(sheet, in_degrees)
    crs = stated.systems[0] if stated else _chosen_crs(sheet, in_degrees, list(axes))
    if crs.geographic:
        x_side, y_side = headings.heading_hemispheres(x_heading, y_heading)
        longitude, latitude = angle_columns(sheet.header, sheet.cells, axes)
        x, x_is_stated = _read_angles(sheet, longitude, "EW", x_side)
        y, y_is_stated = _read_angles(sheet, latitude, "NS", y_side)
        hemispheres = [angle.hemisphere for angle in (longitude, latitude) if angle.hemisphere is not None]
        columns = [*longitude.numbers, *latitude.numbers, *hemispheres]
        return _checked_positions(sheet, x, y, crs, stated, columns, x_is_stated & y_is_stated)

    x = _read_distances(sheet, x_column, crs)
    y = _read_distances(sheet, y_column, crs)
    axes_are_unclear = not sheet.options.x_column and headings.names_bare_axes(x_heading, y_heading)
    if axes_are_unclear and _x_runs_north(sheet, x, y, crs):
        x, y = y, x
    with sheet.name_in_errors():
        zones.require_own_zone_in([x_heading, y_heading], crs)
    return _checked_positions(sheet, x, y, crs, stated or _stated_zones(sheet, x, y, crs), list(axes))


def _stated_zones(sheet: Sheet, x: Floats, y: Floats, crs: Crs) -> zones.RowCrs | None:
    with sheet.name_in_errors():
        return None if crs.geographic else zones.stated_zones(sheet.header, sheet.cells, x, y, crs)


def _stated_datum(sheet: Sheet, columns: list[int]) -> StatedDatum | None:
    with sheet.name_in_errors():
        return stated_datum(sheet.header, sheet.cells, columns) or datum_in_titles(sheet.titles)


def _stated_codes(sheet: Sheet, in_degrees: bool) -> zones.RowCrs | None:
    """The CRS of each row from a column of EPSG codes, or None.

    If the coordinates are `in_degrees`, projected CRSs are ignored: they must be those of other columns.
    """
    with sheet.name_in_errors():
        stated = zones.stated_codes(sheet.header, sheet.cells)
    if stated is None or (in_degrees and not all(crs.geographic for crs in stated.systems)):
        return None
    if len({crs.geographic for crs in stated.systems}) > 1:
        raise sheet.error_for(Message("some rows are in degrees and some are not. Give them as two tables."))
    return stated


def _chosen_crs(sheet: Sheet, in_degrees: bool, columns: list[int]) -> Crs:
    """The CRS of the coordinates in `columns`: the user's choice, or WGS 84 for degrees.

    A projected CRS does not apply to columns that are `in_degrees`, as it was chosen for other tables or for the
    output. The CRS must fit any datum that the table states.
    """
    options = sheet.options
    if options.crs is not None and (options.crs.isGeographic() or not in_degrees):
        crs = Crs.of(options.crs, sheet.name)
    elif in_degrees:
        crs = Crs.wgs84()
    else:
        raise UserError(
            "'{table}' does not say which CRS its positions ({columns}) are in. {advice}",
            table=sheet.name,
            columns=", ".join(as_text(sheet.header[index]) for index in columns),
            advice=options.crs_advice,
        )
    datum = _stated_datum(sheet, columns)
    if datum and datum.is_wgs84 and crs.geographic and not datum.fits(crs):
        return Crs.wgs84()
    return _require_datum(sheet, crs, datum) if datum else crs


def _require_datum(sheet: Sheet, crs: Crs, datum: StatedDatum) -> Crs:
    """Return the CRS if it is on the datum that the table states, and otherwise raise a `UserError`."""
    if not datum.fits(crs):
        raise UserError(
            "{fault} {advice}", fault=sheet.error_for(datum.mismatch_error(crs)), advice=sheet.options.crs_advice
        )
    return crs


def _read_angles(sheet: Sheet, columns: AngleColumns, hemispheres: str, heading_side: str) -> tuple[Floats, Bools]:
    """Each row's longitude or latitude in degrees, and whether its hemisphere is written out."""
    heading = as_text(sheet.header[columns.numbers[0]])
    if _MINUTES_AS_DECIMALS.search(heading):
        raise sheet.error_for(
            Message(
                "the column '{column}' has minutes after the decimal point. Write them as in 42° 43.86', or convert "
                "them to decimal degrees, and change the heading.",
                column=heading,
            )
        )
    texts = [" ".join(as_text(row[index]) for index in columns.numbers).strip() for row in sheet.cells]
    if columns.hemisphere is not None:
        sides = hemisphere_letters(sheet.cells, columns.hemisphere, hemispheres)
        # Where some rows say south or west, a blank beside an unsigned number cannot be taken for north or east.
        has_negative_side = hemispheres[1] in sides
        for row, (text, side) in enumerate(zip(texts, sides, strict=True)):
            if has_negative_side and not side and text[:1].isdigit() and not text[-1].isalpha():
                raise UserError("{place}: the hemisphere is blank.", place=sheet.locate(row))
        texts = [text and f"{text} {side}" for text, side in zip(texts, sides, strict=True)]
    parse = partial(parse_degrees, hemispheres=hemispheres, heading_side=heading_side)
    is_stated = np.array([not set(text.upper()).isdisjoint(hemispheres) for text in texts], bool)
    return np.array(sheet.parse(texts, parse, np.nan), float), is_stated


def _read_distances(sheet: Sheet, column: int, crs: Crs) -> Floats:
    """Each row's easting or northing. A heading that names another unit than that of the CRS is refused."""
    heading = as_text(sheet.header[column])
    for unit in set(words_in(heading)) & _METRES_IN_UNIT.keys():
        if not np.isclose(_METRES_IN_UNIT[unit], crs.unit, rtol=1e-4):
            raise sheet.error_for(
                Message(
                    "the column '{column}' is not in the unit of {crs}. Convert it, or choose the CRS that it is in.",
                    column=heading,
                    crs=crs.label,
                )
            )
    return np.array(sheet.parse(sheet.column(column), parse_distance, np.nan), float)


def _x_runs_north(sheet: Sheet, x: Floats, y: Floats, crs: Crs) -> bool:
    """Whether the column headed X holds northings, judged by where the CRS is used. A doubtful case is refused.

    In grids such as Gauss-Krüger's, surveyors call the northing X, while GIS programs call the easting so.
    """
    placed = np.isfinite(x + y)
    if not _X_IS_NORTHING.search(crs.wkt) or not placed.any():
        return False
    fits_as_easting = np.median(outside_use_m(crs, x[placed], y[placed])) < NEAR_M
    fits_as_northing = np.median(outside_use_m(crs, y[placed], x[placed])) < NEAR_M
    if fits_as_easting and fits_as_northing:
        raise sheet.error_for(
            Message(
                "X could be the easting or the northing, as it is in {crs}, so the axes may be swapped. Head the "
                "columns easting and northing.",
                crs=crs.label,
            )
        )
    return bool(fits_as_northing)


def _checked_positions(
    sheet: Sheet,
    x: Floats,
    y: Floats,
    crs: Crs,
    stated: zones.RowCrs | None,
    columns: list[int],
    has_hemispheres: Bools | np.bool_ = np.False_,
) -> Positions:
    """Check that the positions are plausible, and convert them from each row's `stated` CRS to `crs`.

    `has_hemispheres` marks the rows whose hemispheres are written out, so that no sign can have been lost.
    """
    # A receiver without a fix writes 0, 0. That is no position, unless other rows lie within a degree of it.
    no_fix = (x == 0) & (y == 0)
    if not crs.geographic or not (np.hypot(x, y)[~no_fix] < 1).any():
        x = np.where(no_fix, np.nan, x)
        y = np.where(no_fix, np.nan, y)
    for system in dict.fromkeys(stated.systems) if stated else [crs]:
        rows = np.flatnonzero([row_system == system for row_system in stated.systems]) if stated else np.arange(len(x))

        def locate(index: int, rows: Ints = rows) -> Message:
            return sheet.locate(rows[index])

        require_plausible_rows(system, x[rows], y[rows], locate, np.broadcast_to(has_hemispheres, x.shape)[rows])
        foreign = np.zeros(0, bool) if system.geographic else zones.other_zone_prefixes(system, x[rows])
        if foreign.any():
            raise UserError(
                "{place}: the easting {x:.10g} starts with the number of another zone than that of {crs}. Give each "
                "zone's rows as a table of its own, with its CRS.",
                place=locate(int(foreign.argmax())),
                x=x[rows][foreign][0],
                crs=system.label,
            )
        x[rows], y[rows] = system.transform(x[rows], y[rows], crs)
    return Positions(x, y, crs, columns + (stated.columns if stated else []))


def _from_cells(sheet: Sheet, column: int, notation: Notation) -> Positions:
    """Positions from one column whose cells each hold a whole position or shape."""
    if notation is Notation.MGRS:
        return _from_mgrs(sheet, column)
    return _from_shapes(sheet, column, notation, beside_degrees=False)


def _from_mgrs(sheet: Sheet, column: int) -> Positions:
    """Positions in WGS 84 degrees from MGRS references. Those are on WGS 84, unless the table names another datum."""
    references = sheet.parse(sheet.column(column), lambda cell: parse_mgrs(as_text(cell)), None)
    wgs84 = Crs.wgs84()
    datum = _stated_datum(sheet, [column])
    chosen = Crs.of(sheet.options.crs, sheet.name) if sheet.options.crs is not None else wgs84
    base = wgs84 if datum is None or datum.is_wgs84 else _require_datum(sheet, chosen, datum)
    points = np.array([(item.easting, item.northing) if item else (np.nan, np.nan) for item in references], float)
    points = points.reshape(-1, 2)
    zone_of_row = [item and (item.zone, item.north) for item in references]
    for zone in set(filter(None, zone_of_row)):
        rows = np.array([row_zone == zone for row_zone in zone_of_row])
        points[rows] = zones.in_utm_zone(base, *zone).convert(points[rows], wgs84)
    return Positions(points[:, 0], points[:, 1], wgs84, [column])


def _from_shapes(sheet: Sheet, column: int, notation: Notation, beside_degrees: bool) -> Positions:
    """Positions and shapes from a column of WKT, WKB, GeoJSON or ODK geometries.

    `beside_degrees` says that the table has latitudes too, so that coordinates which could be degrees are taken as
    such.
    """
    heading = as_text(sheet.header[column])
    parse = partial(parse_shape, notation=notation, closes_rings=headings.names_polygon(heading))
    try:
        parsed = sheet.parse(sheet.column(column), parse, (QgsGeometry(), ""))
    except UserError as fault:
        raise UserError("{fault} It is in the column '{column}'.", fault=fault, column=heading) from fault
    shapes = [shape for shape, _ in parsed]
    corners = [QgsPoint() if shape.isEmpty() else shape.vertexAt(0) for shape in shapes]
    x = np.array([corner.x() for corner in corners], float)
    y = np.array([corner.y() for corner in corners], float)

    systems = {zones.crs_with_code(code) for _, code in parsed if code}
    if not systems and (stated := _stated_codes(sheet, False)):
        systems = set(stated.systems)
    if len(systems) > 1 or None in systems:
        raise sheet.error_for(Message("the geometries must all be in one known CRS."))
    could_be_degrees = not (np.abs(x) > 360).any() and not (np.abs(y) > 90).any()
    in_degrees = not sheet.rows or (beside_degrees and could_be_degrees)
    crs = next(filter(None, systems), None) or _chosen_crs(sheet, in_degrees, [column])
    in_zones = None if systems else _stated_zones(sheet, x, y, crs)
    has_hemispheres = np.full(len(x), notation is Notation.ODK)  # a receiver loses no sign
    if all(shape.isNull() or type(shape.constGet()) is QgsPoint for shape in shapes):
        return _checked_positions(sheet, x, y, crs, in_zones, [column], has_hemispheres)
    if in_zones and set(in_zones.systems) != {crs}:
        raise sheet.error_for(zones.other_zones_error(sheet.header[in_zones.columns[0]], crs))
    require_plausible_rows(crs, x, y, sheet.locate, has_hemispheres)
    return Positions(x, y, crs, [column], shapes)
