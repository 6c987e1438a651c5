"""Reading when a contact was reported or attacked, from the dates and times in its row.

Lists write dates in many forms, and some are ambiguous. So a date becomes every `Period` that it can mean, and one
event counts as earlier than another only if it is so in every reading.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.words import phrase_of, words_in
from ...gis.vector.reader import as_text

_TIME_WORDS = set(words_in("date time datetime timestamp dtg day when fecha hora día дата час datum zeit"))
_ATTACK_WORDS = set(
    words_in(
        "attack attacked charge fired explosion neutralised neutralized neutralisation neutralization disposal "
        "ataque carga neutralización атаки підриву знищення"
    )
)
#: With any other word, as in "chart date", it may be the time of something else.
_REPORT_WORDS = set(
    words_in(
        "report reported detection detected sighting seen observed observation contact id identified identification "
        "found survey mission ping dive sortie utc z zulu local dd mm yy yyyy hh ss iso of at on and de y та "
        "detección informe hallazgo виявлення звіту обстеження"
    )
)

_DATE_WORDS = set(words_in("date datetime timestamp dtg fecha дата"))
#: Further headings under which a bare number may be a date.
_MAY_BE_TIME = re.compile(r"(date|time|timestamp)\b|\b(reported|detected|seen|observed|found|today)\b")

_DAY = re.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)|(\d\d?)([-/.])(\d\d?)\6(\d{4})")
_CLOCK = re.compile(r"(\d\d?):?(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([AP]M)? ?(Z|UTC|[+-]\d\d(?::?\d\d)?)?")
_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[A-Z]*\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)\b"
_NAMED_DAYS = (
    re.compile(rf"(?P<day>\d\d?)[- ]?{_MONTH}[- ,]*{_YEAR}(?P<clock>.*)"),
    re.compile(rf"{_MONTH} (?P<day>\d\d?),? {_YEAR}(?P<clock>.*)"),
    re.compile(rf"(?P<day>\d\d)(?P<clock>\d{{4}}Z) ?{_MONTH} ?{_YEAR}"),  # a military date-time group
)
_COMPACT_DAY = re.compile(r"(20\d\d)([01]\d)([0-3]\d)(?:[T_ ]?(\d\d)(\d\d)(\d\d)?(?:\.\d+)?(Z|[+-][\d:]+)?)?")
#: Dates in other forms: with a year of two digits, as in 05/01/27, or with a month in another language.
_UNREADABLE_DAY = re.compile(r"\d\d?([-/.])\d\d?\1\d\d\b(?![-/.])|\d\d?[- ](de )?[^\W\d]{3,}\.?[- ](de )?20\d\d\b")
#: A spreadsheet's days since its epoch, from 1982 to 2064.
_SERIAL_DAY = re.compile(r"[345]\d{4}(\.\d+)?")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)
_UNIX_SECONDS = re.compile(r"[12]\d{9}(\.\d+)?")

#: The most that local time differs from UTC.
_MAX_ZONE_OFFSET = timedelta(hours=14)


class Period(NamedTuple):
    """A moment that lies somewhere from `start` up to `end`: within a whole day, for a date without a time."""

    start: datetime
    end: datetime
    in_utc: bool  # whether the time zone was given. If not, the times are local, in an unknown zone

    def precedes(self, other: "Period") -> bool:
        """Whether this period surely ends before the other starts, allowing for any zone if only one is in UTC."""
        zone_margin = _MAX_ZONE_OFFSET if self.in_utc != other.in_utc else timedelta()
        return self.end + zone_margin <= other.start


#: A date that cannot be read.
ANY_TIME = Period(datetime(1, 1, 2), datetime(9999, 1, 1), False)


@lru_cache(maxsize=1024)
def is_time_heading(heading: str) -> bool:
    """Whether a heading has a word for a date or a time."""
    return not _TIME_WORDS.isdisjoint(words_in(heading))


@lru_cache(maxsize=1024)
def is_own_time_heading(heading: str) -> bool:
    """Whether a column surely holds the time of the report or of its attack."""
    words = {word for word in words_in(heading) if not word.isdigit()}
    return is_time_heading(heading) and words <= _TIME_WORDS | _ATTACK_WORDS | _REPORT_WORDS


def is_date_or_time(text: str) -> bool:
    """Whether a text is a date or a time of day, and nothing else."""
    text = _to_numeric_date(text).upper()
    day = _DAY.match(text)
    clock = text[day.end() :].lstrip("T ,") if day else text
    return not clock or bool(_CLOCK.fullmatch(clock))


def dated_cells(cells: Mapping[str, Any]) -> dict[str, str]:
    """Return, as text by heading, those of a report's cells whose heading or form shows a date or a time."""
    texts = {heading: as_text(cell) for heading, cell in cells.items()}
    return {
        heading: text
        for heading, text in texts.items()
        if text and (is_time_heading(heading) or _dates_in(text, _may_be_time(heading)))
    }


def time_texts(times: Mapping[str, str], of_attack: bool) -> list[str]:
    """Return the dates in a report's `dated_cells`. A lone date is joined with a time of day from another column.

    With `of_attack`, columns that name an attack are used if there are any. Words under the heading of a date, such as
    "last Monday", are returned only if no heading of a date or a time has a real date.
    """
    attacks = {heading: text for heading, text in times.items() if not _ATTACK_WORDS.isdisjoint(words_in(heading))}
    others = {heading: text for heading, text in times.items() if heading not in attacks}
    chosen = attacks if of_attack and attacks else others
    headed = {heading: text for heading, text in chosen.items() if is_time_heading(heading)}
    headed_days = [day for text in headed.values() for day in _dates_in(text, True)]
    other_days = [day for heading, text in chosen.items() if heading not in headed for day in _dates_in(text, True)]
    if headed_days:
        days = headed_days
        further = other_days
    else:
        days = other_days
        further = [text for heading, text in headed.items() if not _DATE_WORDS.isdisjoint(words_in(heading))]
    clocks = [part for text in headed.values() for part in text.split("; ") if _CLOCK.fullmatch(part.upper())]
    if len(clocks) == len(days) == 1 and _DAY.fullmatch(days[0]):
        days = [f"{days[0]} {clocks[0]}"]
    return days + further


@lru_cache(maxsize=1024)
def _may_be_time(heading: str) -> bool:
    return bool(_MAY_BE_TIME.search(phrase_of(heading)))


@lru_cache(maxsize=4096)
def _dates_in(cell: str, with_numbers: bool) -> tuple[str, ...]:
    """The dates in a cell, where merging may have joined several. `with_numbers`: a bare number may be one."""
    parts = (part for part in cell.split("; ") if with_numbers or not part.replace(".", "", 1).isdigit())
    return tuple(text for text in map(_to_numeric_date, parts) if _DAY.match(text) or _UNREADABLE_DAY.match(text))


def _to_numeric_date(text: str) -> str:
    """Rewrite a date that names its month, has no separators, or counts days or seconds, as year-month-day.

    Any other text is returned as it is.
    """
    if _SERIAL_DAY.fullmatch(text):
        return (_SPREADSHEET_EPOCH + timedelta(days=float(text))).isoformat(timespec="seconds")
    if _UNIX_SECONDS.fullmatch(text):
        return datetime.fromtimestamp(float(text), timezone.utc).isoformat(timespec="seconds")
    if compact := _COMPACT_DAY.fullmatch(text):
        year, month, day, *clock, zone = compact.groups()
        return f"{year}-{month}-{day} {':'.join(filter(None, clock))}{zone or ''}".strip()
    for pattern in _NAMED_DAYS:
        if named := pattern.fullmatch(text.upper()):
            year = named["year"] if len(named["year"]) == 4 else f"20{named['year']}"
            return f"{year}-{_MONTHS.index(named['month']) + 1}-{named['day']} {named['clock']}".strip()
    return text


def periods_of(text: str) -> list[Period]:
    """Return every period that a date, with or without a time, can mean. One that cannot be read gives `ANY_TIME`.

    >>> [period.start.date().isoformat() for period in periods_of("03/04/2027")]
    ['2027-04-03', '2027-03-04']
    """
    day = _DAY.match(text)
    if day is None:
        return [ANY_TIME]
    iso_year, _, iso_month, iso_day, first, separator, second, last_year = day.groups()
    if iso_year:
        readings = [(iso_year, iso_month, iso_day)]
    else:
        readings = [(last_year, second, first)]
        if separator != ".":  # nobody writes the month first between points
            readings.append((last_year, first, second))
    clock = _CLOCK.fullmatch(text[day.end() :].upper().lstrip("T ,"))
    periods = []
    for year, month, day_of_month in readings:
        with suppress(ValueError, OverflowError):
            periods.append(_period(datetime(int(year), int(month), int(day_of_month)), clock))
    return periods or [ANY_TIME]


def _period(midnight: datetime, clock: re.Match[str] | None) -> Period:
    """Return the minute or second of a day that a match of `_CLOCK` gives, or the whole day if it gives none."""
    if clock is None:
        return Period(midnight, midnight + timedelta(days=1), False)
    hours, minutes, seconds, half_of_day, zone = clock.groups()
    hour = int(hours)
    if half_of_day:
        hour = hour % 12 + (12 if half_of_day == "PM" else 0)
    start = midnight.replace(hour=hour, minute=int(minutes), second=int(seconds or 0))
    if start == midnight:  # spreadsheets give a bare date the time 00:00
        return _period(midnight, None)
    if zone:
        offset = "+0000" if zone in ("Z", "UTC") else zone.replace(":", "").ljust(5, "0")
        start = start.replace(tzinfo=datetime.strptime(offset, "%z").tzinfo)
        start = start.astimezone(timezone.utc).replace(tzinfo=None)
    return Period(start, start + timedelta(seconds=1 if seconds else 60), bool(zone))
