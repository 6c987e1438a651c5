"""Columns that say which CRS a row's coordinates are in: a UTM zone or an EPSG code."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from osgeo import osr

from ...core import mgrs
from ...core.arrays import Bools, Floats
from ...core.messages import UserError
from ...core.words import words_in
from ..crs import Crs, qgis_crs
from ..vector.reader import as_text
from .angles import hemisphere_column, hemisphere_letters
from .headings import names_reference_system, simplified_heading

_CODE_HEADING = re.compile("(epsg|crs|srid|srs)(code|id)?")
_CODE = re.compile(r"(?:EPSG ?:? ?)?(\d{4,5})", re.IGNORECASE)
#: Headings that may not be about the CRS at all: in other languages, these also mean a date and a source.
_AMBIGUOUS_CRS_HEADINGS = ("datum", "датум", "src")

#: In a heading, the first words always mean zones of a map grid. A bare "zone" may instead number the parts of an
#: operation, which is likelier beside one of the last words.
_GRID_WORDS = {"utm", "utmzone", "gk", "gzd", "huso", "fuseau", "projection", "crs", "srs", "gridzone"}
_ZONE_WORDS = {"zone", "zona", "зона", "зони"}
_NUMBER_WORDS = {"id", "no", "nr", "num", "number", "numero", "de", "номер"}
_OPERATION_WORDS = {
    "square", "ref", "reference", "cell", "box", "search", "survey", "task", "op", "ops", "operation", "operational",
    "work", "mission", "hunt", "patrol", "clearance", "hazard", "danger", "risk", "busqueda", "trabajo", "operaciones",
    "пошуку", "робіт",
}  # fmt: skip
_BAND_HEADING = re.compile("(utm|zone|lat|latitude)?(band|letter)")
#: A zone in a cell. Its groups are the zone's number, and any band of latitude or hemisphere.
_ZONE = re.compile(r"(?:.*(?:UTM(?:\d\d-)?|ZONE)\W*)?(\d{1,2})(?:\.0)?[ -]?([C-X]|NORTH|SOUTH)?")
#: What may follow a zone in a cell.
_AFTER_ZONE = re.compile(r"(?:\W*(?:WGS\W?(?:19)?84|ETRS\W?89|ED\W?50|EPSG\W*\d+))+\W*$")
#: The Cyrillic letters that can stand for only one band. Н could be H or N.
_CYRILLIC_BANDS = str.maketrans("ТУ", "TU")
#: A zone in a form that is not read: N37, 37 Н, or UTM 37 with other words. No band is A or B.
_LIKE_A_ZONE = re.compile(r"[NS]\W?(\d\d)|(\d\d)\W*[^\W\dAB]{1,2}\.?|.*(?:UTM|ZON[EA]|ЗОНА|HUSO)\W*(\d\d?)(?!\d).*")
_ZONE_IN_HEADING = re.compile(r"(?:utm|zone) ?(\d{1,2})(?!\d)")
_ZONE_IN_NAME = re.compile(r'PROJCRS\["[^"]*zone (\d+)', re.IGNORECASE)

#: One table spans only a few zones: at most this many to either side of its CRS's own.
_NEIGHBOURING_ZONES = 2
#: The zones below this lie in the Pacific, so small numbers under "zone" are those of an operation.
_FIRST_LIKELY_ZONE = 10
#: The northings of band S, from 32° to 40° north.
_BAND_S_NORTHINGS = (3_540_000, 4_440_000)
#: Rows in several zones lie on both sides of the edge between them, so their eastings differ by far more than this.
_MIN_EASTING_SPREAD_M = 50_000
_UTM_ZONES = 60
#: What UTM adds to northings south of the equator.
_SOUTH_FALSE_NORTHING_M = 10_000_000
_METRES_PER_DEGREE = 111_000
#: The height of the bands of latitude, and the middle of the first, C.
_BAND_DEGREES = 8
_FIRST_BAND_MIDDLE = -76


class RowCrs(NamedTuple):
    """The CRS of each row, and the columns that state it."""

    systems: list[Crs]
    columns: list[int]


def stated_codes(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> RowCrs | None:
    """The CRS of each row from a column of EPSG codes, or None. Such a column must have a known code in every row."""
    for index, heading in enumerate(header):
        if not _names_codes(heading):
            continue
        codes = [_CODE.fullmatch(as_text(row[index])) for row in rows]
        if any(codes):
            systems = [code and crs_with_code(f"EPSG:{code[1]}") for code in codes]
            if not all(systems):
                raise UserError("the column '{column}' needs a known EPSG code in every row.", column=as_text(heading))
            return RowCrs(list(filter(None, systems)), [index])
    return None


@lru_cache(maxsize=256)
def crs_with_code(code: str) -> Crs | None:
    """The CRS with an authority's code, or None if QGIS knows none."""
    crs = qgis_crs(code)
    return Crs.of(crs, code) if crs.isValid() else None


def _names_codes(heading: Any) -> bool:
    """Whether a heading is that of a column that could hold EPSG codes."""
    name = simplified_heading(heading)
    return bool(_CODE_HEADING.fullmatch(name)) or (
        names_reference_system(heading) and name not in _AMBIGUOUS_CRS_HEADINGS
    )


def _names_grid_zones(heading: Any) -> bool:
    """Whether any zones under a heading must be those of a grid."""
    words = set(words_in(as_text(heading)))
    return _names_codes(heading) or bool(words & _GRID_WORDS) or {"grid", "zone"} <= words


def may_state_crs(heading: Any) -> bool:
    """Whether a column could hold zones or EPSG codes, going by its heading alone."""
    return _names_codes(heading) or not {*_GRID_WORDS, *_ZONE_WORDS, "grid"}.isdisjoint(words_in(as_text(heading)))


def require_own_zone_in(headings: Sequence[str], crs: Crs) -> None:
    """Refuse a heading such as "Easting (UTM 37N)" that names another zone than the CRS."""
    for heading in headings:
        named = _ZONE_IN_HEADING.search(" ".join(words_in(heading)))
        if named and int(named[1]) <= _UTM_ZONES and int(named[1]) != zone_of(crs):
            raise other_zones_error(heading, crs)


def other_zones_error(heading: Any, crs: Crs) -> UserError:
    """The error to raise when a column gives UTM zones that do not match the CRS."""
    return UserError(
        "the column '{column}' gives other zones than that of {crs}, or leaves some out. Give each zone's rows as a "
        "table of its own, with its CRS. If these are not zones of the grid, rename the column.",
        column=as_text(heading),
        crs=crs.label,
    )


def stated_zones(
    header: Sequence[Any], rows: Sequence[Sequence[Any]], eastings: Floats, northings: Floats, crs: Crs
) -> RowCrs | None:
    """The CRS of each row from a column of UTM zones, or None if there is none or `crs` serves as it is.

    `crs` is the chosen CRS. It gives the datum, and the hemisphere where a row does not. Zones that cannot be
    reconciled with it raise a `UserError`.
    """
    columns = [index for index, heading in enumerate(header) if may_state_crs(heading)]
    own_zone = zone_of(crs) if columns else None
    if own_zone is None:
        return None
    # Columns whose headings name the grid are tried first.
    for index in sorted(columns, key=lambda index: not _names_grid_zones(header[index])):
        heading = header[index]
        texts = [_AFTER_ZONE.sub("", as_text(row[index]).upper().translate(_CYRILLIC_BANDS)) for row in rows]
        matches = [_ZONE.fullmatch(text) for text in texts]
        if not _holds_zones(heading, texts, eastings, northings, crs, own_zone):
            continue
        zones = {int(match[1]) for match in matches if match}
        utm_zone = osr.SpatialReference(crs.wkt).GetUTMZone()  # negative in the south, and 0 for another grid
        all_parsed = all(match or not text for match, text in zip(matches, texts, strict=True))
        if not utm_zone and zones == {own_zone} and all_parsed:
            return None
        is_filled = all(match or np.isnan(northing) for match, northing in zip(matches, northings, strict=True))
        if not utm_zone or not is_filled or not zones <= set(range(1, _UTM_ZONES + 1)):
            raise other_zones_error(heading, crs)
        letters, letter_columns = _zone_letters(header, rows)
        systems = [
            in_utm_zone(crs, int(match[1]), _is_north(match[2] or letter, northing, utm_zone > 0)) if match else crs
            for match, letter, northing in zip(matches, letters, northings.tolist(), strict=True)
        ]
        return RowCrs(systems, [index, *letter_columns])
    return None


def _holds_zones(heading: Any, texts: list[str], eastings: Floats, northings: Floats, crs: Crs, own_zone: int) -> bool:
    """Whether a column holds zones of the map grid, and not the numbered parts of an operation.

    `own_zone` is that of `crs`. A column that could be either, where that would change the positions, raises a
    `UserError`.
    """

    def is_near(zone: int) -> bool:
        half = _UTM_ZONES // 2
        steps = (zone - own_zone + half) % _UTM_ZONES - half  # zone 60 lies next to zone 1
        return abs(steps) <= _NEIGHBOURING_ZONES

    words = set(words_in(as_text(heading)))
    is_of_grid = _names_grid_zones(heading)
    is_of_operation = not is_of_grid and bool(words & _OPERATION_WORDS)
    cells = [(cell, northing) for cell, northing in zip(map(_ZONE.fullmatch, texts), northings, strict=True) if cell]
    zones = {int(cell[1]) for cell, _ in cells}
    if not zones:
        unparsed_zones = {int("".join(match.groups(""))) for match in map(_LIKE_A_ZONE.fullmatch, set(texts)) if match}
        other_zones_named = unparsed_zones - {own_zone}
        is_suspect = any(is_near(zone) or (is_of_grid and zone <= _UTM_ZONES) for zone in other_zones_named)
        if is_suspect and not is_of_operation:
            raise other_zones_error(heading, crs)
        return False
    if is_of_grid:
        return True

    has_bands = all(_fits_letter(cell[2], northing) for cell, northing in cells)
    is_plain = words <= _ZONE_WORDS | _NUMBER_WORDS
    could_be_zones = _FIRST_LIKELY_ZONE <= max(zones) <= _UTM_ZONES and (has_bands or words <= _ZONE_WORDS)
    if (is_of_operation and not has_bands) or not (any(map(is_near, zones)) or could_be_zones):
        return False
    if zones == {own_zone}:
        return True
    is_one_place = len(zones) > 1 and np.nanmax(eastings) - np.nanmin(eastings) < _MIN_EASTING_SPREAD_M
    is_clear = (has_bands and not is_of_operation) or (is_plain and not is_one_place)
    if not is_clear or not all(map(is_near, zones)):
        raise other_zones_error(heading, crs)
    return True


def _fits_letter(letter: str | None, northing: float) -> bool:
    """Whether the letter after a zone is a hemisphere, or the band of latitude that a northing lies in."""
    if letter in ("N", "S", "NORTH", "SOUTH"):
        return True
    if letter is None or letter not in mgrs.BANDS:
        return False
    false_northing = 0 if letter > "N" else _SOUTH_FALSE_NORTHING_M
    latitude = (northing - false_northing) / _METRES_PER_DEGREE
    band_middle = _FIRST_BAND_MIDDLE + _BAND_DEGREES * mgrs.BANDS.index(letter)
    return not abs(latitude - band_middle) > _BAND_DEGREES  # so written that NaN, a row without a position, fits


def zone_of(crs: Crs) -> int | None:
    """The number of a CRS's UTM or Gauss-Krüger zone, or None if it has none."""
    if named := _ZONE_IN_NAME.search(crs.wkt):
        return int(named[1])
    return abs(osr.SpatialReference(crs.wkt).GetUTMZone()) or None


def _zone_letters(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> tuple[list[str], list[int]]:
    """Each row's hemisphere or band of latitude, and the column that holds them. Without one, all are blank."""
    if (column := hemisphere_column(header, rows, "NS")) is not None:
        return [{"N": "NORTH", "S": "SOUTH"}.get(side, "") for side in hemisphere_letters(rows, column, "NS")], [column]
    for index, heading in enumerate(header):
        letters = [as_text(row[index]).upper() for row in rows]
        if _BAND_HEADING.fullmatch(simplified_heading(heading)) and set(letters) <= {"", *mgrs.BANDS}:
            return letters, [index]
    return [""] * len(rows), []


def _is_north(letter: str, northing: float, crs_is_north: bool) -> bool:
    """Whether a row lies north of the equator, going by the letter after its zone, or else by the CRS.

    An S means south to some, and the band from 32° to 40° north to others. It is read as that band only if both the CRS
    and the northing fit.
    """
    if letter == "S":
        return crs_is_north and _BAND_S_NORTHINGS[0] <= northing <= _BAND_S_NORTHINGS[1]
    if letter in ("NORTH", "SOUTH"):
        return letter == "NORTH"
    return letter >= "N" if letter else crs_is_north


@lru_cache(maxsize=256)
def in_utm_zone(crs: Crs, zone: int, north: bool) -> Crs:
    """A UTM zone on the datum of a CRS."""
    if osr.SpatialReference(crs.wkt).GetUTMZone() == (zone if north else -zone):
        return crs
    system = osr.SpatialReference(crs.datum.wkt)
    system.SetUTM(zone, north)
    label = f"UTM {zone}{'N' if north else 'S'}"
    return Crs(system.ExportToWkt(["FORMAT=WKT2"]), label, geographic=False, unit=1.0)


def other_zone_prefixes(crs: Crs, eastings: Floats) -> Bools:
    """Which eastings start with the number of another zone than that of the CRS.

    In some grids, such as Gauss-Krüger's, the millions of an easting are its zone. In any other, none is marked.
    """
    zone = zone_of(crs)
    false_easting = osr.SpatialReference(crs.wkt).GetProjParm(osr.SRS_PP_FALSE_EASTING)
    if zone is None or false_easting != zone * 1_000_000 + 500_000:
        return np.zeros(len(eastings), bool)
    return np.isfinite(eastings) & (eastings // 1_000_000 != zone)
