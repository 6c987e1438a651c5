"""Columns that say which CRS a row's coordinates are in: a UTM zone, an EPSG code or a datum."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from osgeo import osr

from ..core import mgrs
from ..core.arrays import Bools, Floats
from ..core.messages import Message, UserError
from ..core.words import words_in
from .crs import Crs, qgis_crs
from .table_angles import hemisphere_column, sides_in
from .table_headings import OLD_DATUM, simplified
from .vector_reader import as_text

_CODE_HEADING = re.compile("(epsg|crs|srid|srs)(code|id)?|coordinatesystem")
_CODE = re.compile(r"(?:EPSG ?:? ?)?(\d{4,5})", re.IGNORECASE)
_DATUM_HEADING = re.compile("(geodetic|map)?datum|crs|srs|coordinatesystem")

#: These words in a heading mean the zones of a grid. The others may also number the parts of an operation.
_GRID_WORDS = {"utm", "utmzone", "gk", "gzd", "huso", "projection", "crs", "srs"}
_ZONE_WORDS = {*_GRID_WORDS, "zone", "zona", "зона", "grid", "gridzone"}
_BAND_HEADING = re.compile("(utm|zone|lat|latitude)?(band|letter)")
_ZONE = re.compile(r"(?:.*(?:UTM(?:\d\d-)?|ZONE)\W*)?(\d{1,2})(?:\.0)? ?([C-X]|NORTH|SOUTH)?")
_ZONE_IN_NAME = re.compile(r'PROJCRS\["[^"]*zone (\d+)', re.IGNORECASE)

#: One table spans only a few zones.
_NEIGHBOURING_ZONES = 2
#: The zones below this lie in the Pacific, so small numbers under "zone" are those of an operation.
_FIRST_LIKELY_ZONE = 10
#: The northings of band S, from 32° to 40° north.
_BAND_S_NORTHINGS = (3_540_000, 4_440_000)


class RowCrs(NamedTuple):
    """The CRS of each row, and the columns that state it."""

    systems: list[Crs]
    columns: list[int]


def stated_codes(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> RowCrs | None:
    """From a column of EPSG codes that is filled in every row."""
    for index, heading in enumerate(header):
        if not _CODE_HEADING.fullmatch(simplified(heading)):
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
    crs = qgis_crs(code)
    return Crs.of(crs, code) if crs.isValid() else None


def other_datum(header: Sequence[Any], rows: Sequence[Sequence[Any]], crs: Crs) -> Message | None:
    """The fault, if a column names an old datum and the CRS is not on one."""
    if OLD_DATUM.search(simplified(crs.datum.wkt.partition("ELLIPSOID")[0])):
        return None
    for index, heading in enumerate(header):
        if _DATUM_HEADING.fullmatch(simplified(heading)):
            for datum in dict.fromkeys(as_text(row[index]) for row in rows):
                if OLD_DATUM.search(simplified(datum)):
                    return Message(
                        "the column '{column}' says '{datum}', so the positions need a CRS on that datum, not {crs}.",
                        column=as_text(heading),
                        datum=datum,
                        crs=crs.label,
                    )
    return None


def may_state_crs(heading: Any) -> bool:
    """Whether a column could hold zones or EPSG codes, going by its heading alone."""
    return bool(_CODE_HEADING.fullmatch(simplified(heading))) or not _ZONE_WORDS.isdisjoint(words_in(as_text(heading)))


def other_zones(heading: Any, crs: Crs) -> UserError:
    return UserError(
        "the column '{column}' gives other zones than that of {crs}, or leaves some out. Give each zone's rows as a "
        "table of its own, with its CRS. If these are not zones of the grid, rename the column.",
        column=as_text(heading),
        crs=crs.label,
    )


def stated_zones(header: Sequence[Any], rows: Sequence[Sequence[Any]], northings: Floats, crs: Crs) -> RowCrs | None:
    """From a column of zones. The chosen CRS gives the datum, and the hemisphere where a row does not."""
    for index, heading in enumerate(header):
        if not may_state_crs(heading) or (own_zone := zone_of(crs)) is None:
            continue
        words = set(words_in(as_text(heading)))
        cells = [_ZONE.fullmatch(as_text(row[index]).upper()) for row in rows]
        zones = {int(cell[1]) for cell in cells if cell}
        are_near = [abs((zone - own_zone + 30) % 60 - 30) <= _NEIGHBOURING_ZONES for zone in zones]
        has_letters = any(cell and cell[2] for cell in cells)
        is_bare = words.isdisjoint(_GRID_WORDS)
        could_be_a_zone = bool(zones) and _FIRST_LIKELY_ZONE <= max(zones) <= 60 and (has_letters or len(words) == 1)
        if not zones or (is_bare and not any(are_near) and not could_be_a_zone):
            continue
        utm_zone = osr.SpatialReference(crs.wkt).GetUTMZone()
        if not utm_zone and zones == {own_zone}:
            return None
        is_filled = all(cell or np.isnan(northing) for cell, northing in zip(cells, northings, strict=True))
        if not utm_zone or not is_filled or not zones <= set(range(1, 61)) or (is_bare and not all(are_near)):
            raise other_zones(heading, crs)
        letters, letter_columns = _zone_letters(header, rows)
        systems = [
            in_utm_zone(crs, int(cell[1]), _is_north(cell[2] or letter, northing, utm_zone > 0)) if cell else crs
            for cell, letter, northing in zip(cells, letters, northings.tolist(), strict=True)
        ]
        return RowCrs(systems, [index, *letter_columns])
    return None


def zone_of(crs: Crs) -> int | None:
    """The number of a UTM or Gauss-Krüger zone."""
    named = _ZONE_IN_NAME.search(crs.wkt)
    return int(named[1]) if named else abs(osr.SpatialReference(crs.wkt).GetUTMZone()) or None


def _zone_letters(header: Sequence[Any], rows: Sequence[Sequence[Any]]) -> tuple[list[str], list[int]]:
    """Each row's hemisphere or band of latitude, where that has a column of its own."""
    if (column := hemisphere_column(header, rows, "NS")) is not None:
        return [{"N": "NORTH", "S": "SOUTH"}.get(side, "") for side in sides_in(rows, column)], [column]
    for index, heading in enumerate(header):
        letters = [as_text(row[index]).upper() for row in rows]
        if _BAND_HEADING.fullmatch(simplified(heading)) and set(letters) <= {"", *mgrs.BANDS}:
            return letters, [index]
    return [""] * len(rows), []


def _is_north(letter: str, northing: float, crs_is_north: bool) -> bool:
    """An S after a zone means south to some, and the band from 32° to 40° north to others."""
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
    return Crs(system.ExportToWkt(["FORMAT=WKT2"]), f"UTM {zone}{'N' if north else 'S'}", False, 1.0)


def other_zone_prefixes(crs: Crs, eastings: Floats) -> Bools:
    """Where eastings start with the number of their zone, as Gauss-Krüger's do, those that name another zone."""
    zone = zone_of(crs)
    false_easting = osr.SpatialReference(crs.wkt).GetProjParm(osr.SRS_PP_FALSE_EASTING)
    if zone is None or false_easting != zone * 1_000_000 + 500_000:
        return np.zeros(len(eastings), bool)
    return np.isfinite(eastings) & (eastings // 1_000_000 != zone)
