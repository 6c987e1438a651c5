"""The datum that a table states, in a column, a title or the headings of its coordinates."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from osgeo import osr

from ...core.messages import UserError
from ...core.words import phrase_of
from ..crs import Crs
from ..vector.reader import as_text
from .headings import OLD_DATUMS, names_reference_system, simplified_heading

_WGS84 = "wgs(19)?84"
_WGS84_RADIUS_M = 6_378_137
#: Words that make a title one about positions. Without them, "Tokyo" is only a place.
_ABOUT_POSITIONS = re.compile(
    r"\b(datum|crs|coord\w*|positions?|referencia|координат\w*|датум|ed ?50|nad ?27|ск ?42)\b"
)


class StatedDatum(NamedTuple):
    """A datum that a table names, with the column and the text in which it does."""

    pattern: str  # the regular expression that matches the datum's names
    column: str  # the heading; blank for a title
    text: str

    @property
    def is_wgs84(self) -> bool:
        """Whether the datum is WGS 84."""
        return self.pattern == _WGS84

    def fits(self, crs: Crs) -> bool:
        """Whether a CRS is on this datum.

        Any datum on an ellipsoid of the size of WGS 84's, such as ETRS89, is taken to agree with WGS 84.
        """
        system = osr.SpatialReference(crs.datum.wkt)
        if self.is_wgs84:
            return bool(system.GetSemiMajor() == _WGS84_RADIUS_M)
        names = [simplified_heading(system.GetAttrValue(part)) for part in ("GEOGCS", "DATUM", "SPHEROID")]
        return any(re.search(self.pattern, name) for name in names)

    def mismatch_error(self, crs: Crs) -> UserError:
        """The error to raise when the chosen CRS is on another datum."""
        if not self.column:
            return UserError(
                "a title says '{title}', so the positions need a CRS on that datum, not {crs}.",
                title=self.text,
                crs=crs.label,
            )
        return UserError(
            "the column '{column}' says '{datum}', so the positions need a CRS on that datum, not {crs}.",
            column=self.column,
            datum=self.text,
            crs=crs.label,
        )


def stated_datum(header: Sequence[Any], rows: Sequence[Sequence[Any]], positions: Sequence[int]) -> StatedDatum | None:
    """The datum named in the headings of the columns `positions`, or else in a column of datums, or None."""
    if in_headings := _one_datum([(header[index], header[index]) for index in positions]):
        return in_headings
    columns = [index for index, heading in enumerate(header) if names_reference_system(heading)]
    return _one_datum(dict.fromkeys((header[index], as_text(row[index])) for index in columns for row in rows))


def datum_in_titles(titles: Iterable[str]) -> StatedDatum | None:
    """An old datum that the rows above the header name, or None.

    It is None too if they also name WGS 84, since "From ED50 to WGS 84" does not say that ED50 still holds.
    """
    about_positions = [title for title in titles if _ABOUT_POSITIONS.search(phrase_of(title))]
    if any(re.search(_WGS84, simplified_heading(title)) for title in about_positions):
        return None
    return _one_datum(("", title) for title in about_positions)


def _one_datum(texts: Iterable[tuple[Any, Any]]) -> StatedDatum | None:
    """The datum that some pairs of a heading and a text name, or None. Several datums raise a `UserError`."""
    stated: dict[str, StatedDatum] = {}
    for heading, text in texts:
        pattern = next((name for name in (*OLD_DATUMS, _WGS84) if re.search(name, simplified_heading(text))), None)
        if pattern:
            stated.setdefault(pattern, StatedDatum(pattern, as_text(heading), as_text(text)))
    if len(stated) > 1:
        raise UserError(
            "several datums are named: {datums}. Give each datum's rows as a table of its own.",
            datums=", ".join(datum.text for datum in stated.values()),
        )
    return next(iter(stated.values()), None)
