"""Merging the reports of one contact, so that an earlier attack never hides a mine that was seen after it.

`core.hunting.merging` merges evidence without regard to time. This module first uses the reports' dates, and the order
of their lists, to set aside an attack that a later report puts in doubt.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.arrays import Floats
from ...core.hunting.evidence import EVIDENCE_FIELDS, Evidence, Status, stored_words
from ...core.hunting.merging import merge_evidence
from ...gis.crs import FILE_ROUNDING_M
from ...gis.vector.reader import as_text
from .contact_lists import SEPARATOR
from .report_times import ANY_TIME, Period, dated_cells, is_own_time_heading, periods_of, time_texts

#: The column in which a merged contact keeps the date of its attack apart from those of its other reports.
ATTACK_DATE = "attack_date"
#: The column in which it keeps a checksum of the place of each report, to know one that is added again.
REPORT_KEY = "report_key"


@dataclass(frozen=True, eq=False)
class ContactReport:
    """One list's row about a contact, or several such rows merged."""

    name: str
    evidence: Evidence
    sources: str  # "list: name" for each row that it came from, joined by `SEPARATOR`
    conflict: str  # what merging has overruled, or ""
    position: Floats  # (2,) x and y in the output's CRS
    earth_centred: Floats  # (3,) metres
    extra_cells: dict[str, Any]  # the lists' further columns, by their name in lower case

    def is_at(self, other: "ContactReport") -> bool:
        """Whether both reports have the same position, apart from a file's rounding."""
        return math.dist(self.earth_centred, other.earth_centred) <= FILE_ROUNDING_M

    @property
    def report_keys(self) -> str:
        """A checksum of its position to the metre, or the checksums of the reports that were merged into it."""
        metres = " ".join(str(round(coordinate)) for coordinate in self.earth_centred.tolist())
        return as_text(self.extra_cells.get(REPORT_KEY)) or f"k{zlib.crc32(metres.encode()):08x}"

    @cached_property
    def times(self) -> dict[str, str]:
        """Its cells that hold a date or a time, by heading."""
        return dated_cells(self.extra_cells)

    def dates(self, of_attack: bool, only_sure: bool = False) -> list[str]:
        """Return the dates of the report as text or, with `of_attack`, those of its attack.

        `only_sure` leaves out the columns that may hold the date of something else.
        """
        cells = {key: text for key, text in self.times.items() if not only_sure or is_own_time_heading(key)}
        return time_texts(cells, of_attack)

    @cached_property
    def sighting_periods(self) -> list[list[Period]]:
        """For each date on which the contact may have been seen, every period that the date can mean."""
        dates = self.dates(of_attack=False)
        if self.evidence.took_place("charge"):
            dates += self.dates(of_attack=True)
        return [periods_of(date) for date in dates]

    def attack_periods(self, only_sure: bool) -> list[Period]:
        """Return every period that the dates of its attack can mean. `only_sure` is as for `dates`."""
        return [period for date in self.dates(True, only_sure) for period in periods_of(date)]


def merge_reports(reports: Sequence[ContactReport]) -> ContactReport:
    """Merge the reports of one contact, which are given in the order of their lists.

    The result has the first report's name, and the position of the one that records most. It keeps every source and
    every further cell, and notes in `conflict` what was overruled.
    """
    if len(reports) == 1:
        return reports[0]
    stated = [_current_evidence(report, reports) for report in reports]
    # Of a report that is in doubt, only the identification counts.
    counted = [
        Evidence(evidence.id_result) if _is_in_doubt(report, reports) else evidence
        for report, evidence in zip(reports, stated, strict=True)
    ]
    merged = merge_evidence(*counted)
    conflicts = [
        _describe_overruled(evidence, merged, report.sources) for report, evidence in zip(reports, stated, strict=True)
    ]

    headings = {heading for report in reports for heading in report.extra_cells}
    extra_cells = {key: _merged_value([report.extra_cells.get(key) for report in reports]) for key in headings}
    attacks = [report for report, evidence in zip(reports, counted, strict=True) if evidence.took_place("charge")]
    dates = _attack_dates(attacks, reports)
    if dates:
        extra_cells[ATTACK_DATE] = _merged_value([extra_cells.get(ATTACK_DATE), dates])
    sources = _join_values(report.sources for report in reports)
    if SEPARATOR in sources:
        extra_cells[REPORT_KEY] = _join_values(report.report_keys for report in reports)
    fullest = max(reports, key=lambda report: _recorded_count(report.evidence))
    return ContactReport(
        reports[0].name,
        merged,
        sources,
        _join_values([*(report.conflict for report in reports), *conflicts]),
        fullest.position,
        fullest.earth_centred,
        extra_cells,
    )


def _attack_dates(attacks: Sequence[ContactReport], reports: Sequence[ContactReport]) -> str:
    """Return the text of a merged contact's `ATTACK_DATE`, or "" if it needs none."""
    dates = _join_values(text for attack in attacks for text in attack.dates(of_attack=True, only_sure=True))
    if attacks and not dates and any(report.dates(of_attack=False, only_sure=True) for report in reports):
        return "unknown"  # or the date of another report would pass for that of the attack
    return dates


def _current_evidence(report: ContactReport, reports: Sequence[ContactReport]) -> Evidence:
    """Return a report's evidence. If it says "no charge" and surely precedes an attack, only its identification."""
    evidence = report.evidence
    attacks = (other for other in reports if other.evidence.took_place("charge"))
    if evidence.charge is False and any(_is_known_to_precede(report, attack) for attack in attacks):
        return Evidence(evidence.id_result)
    return evidence


def _is_in_doubt(earlier: ContactReport, reports: Sequence[ContactReport]) -> bool:
    """Whether another report puts an attack, or the verification of one, in doubt."""
    others = (report for report in reports if report is not earlier)
    if earlier.evidence.took_place("charge"):
        return any(_doubts_attack(report, earlier, reports.index(report) > reports.index(earlier)) for report in others)
    if earlier.evidence.intact is False:  # it tells nothing of an attack that came after it
        return any(report.evidence.took_place("charge") and _is_dated_after(report, earlier) for report in others)
    return False


def _doubts_attack(report: ContactReport, attack: ContactReport, is_listed_later: bool) -> bool:
    """Whether a report shows something there after the attack, or holds such a conflict that is not yet settled."""
    evidence = report.evidence
    if evidence.status in (Status.NEUTRALISED, Status.NOMBO):
        return False
    if not evidence.took_place("charge") and _mentions_source(report.conflict, attack.sources):
        return True
    if evidence.status is Status.MILCO and not evidence.took_place("charge"):
        # Most such reports are what led to the attack, so it takes a date to make one later.
        is_follow_up = evidence.verified or evidence.intact is False or evidence.watching
        return not is_follow_up and _is_dated_after(report, attack, in_every_reading=not is_listed_later)
    is_dated_after = _is_dated_after(report, attack)
    is_later = is_dated_after or (is_listed_later and not _is_known_to_precede(report, attack))
    return is_later and _denies_success(evidence, attack.evidence, is_dated_after)


def _denies_success(later: Evidence, attack: Evidence, is_dated_after: bool) -> bool:
    """Whether a later report of a live mine cannot be just another part of the same attack's record."""
    if later.intact:  # such a verification leaves the mine live by itself, unless a second charge outweighs it
        return bool(attack.again)
    if later.took_place("charge"):  # a list of explosions and one of charges may tell of the same attack
        return attack.status is Status.NEUTRALISED and (bool(attack.charge) or is_dated_after)
    return True


def _is_known_to_precede(report: ContactReport, attack: ContactReport) -> bool:
    """Whether a report was already merged into the attacked contact, or is dated before the attack."""
    if _is_already_merged(report, attack):
        return True
    attack_periods = attack.attack_periods(only_sure=True)
    if not attack_periods or not report.dates(of_attack=report.evidence.took_place("charge"), only_sure=True):
        return False
    return all(
        own.precedes(other) for readings in report.sighting_periods for own in readings for other in attack_periods
    )


def _is_dated_after(report: ContactReport, attack: ContactReport, in_every_reading: bool = False) -> bool:
    """Whether a report that is new to the contact has a date that can be read as later than the whole attack."""
    if not report.sighting_periods:
        return False
    attack_periods = attack.attack_periods(only_sure=True) or attack.attack_periods(only_sure=False)
    if not attack_periods or _is_already_merged(report, attack):
        return False

    def is_later(own: Period) -> bool:
        if ANY_TIME in (own, *attack_periods):
            return not in_every_reading
        return all(other.precedes(own) for other in attack_periods)

    enough = all if in_every_reading else any
    return any(enough(map(is_later, readings)) for readings in report.sighting_periods)


def _is_already_merged(report: ContactReport, contact: ContactReport) -> bool:
    """Whether a report is one of those that a contact was merged from.

    Each day's list may have the same name, so the contact must have the report's position and dates as well as its
    source.
    """
    if not _split_values(report.sources) <= _split_values(contact.sources):
        return False
    if contact.extra_cells.get(REPORT_KEY):
        may_have_place = _split_values(report.report_keys) <= _split_values(contact.report_keys)
    else:  # the contact lies where one of its reports did, and nothing tells where any other did
        may_have_place = _split_values(report.sources) < _split_values(contact.sources)
    if not may_have_place and not report.is_at(contact):
        return False
    return all(
        _split_values(text) <= _split_values(contact.extra_cells.get(heading)) for heading, text in report.times.items()
    )


def _split_values(cell: Any) -> set[str]:
    """The values that merging has joined in one cell."""
    return set(filter(None, as_text(cell).split(SEPARATOR)))


def _mentions_source(conflict: str, sources: str) -> bool:
    """Whether a text from `_describe_overruled` names any of these sources."""
    return any(f"{source}{ending}" in conflict for source in sources.split(SEPARATOR) for ending in ",)")


def _describe_overruled(stated: Evidence, merged: Evidence, sources: str) -> str:
    """What a report said that the merged contact does not, or nothing."""
    fields = zip(EVIDENCE_FIELDS, stored_words(stated), stored_words(Evidence()), stored_words(merged), strict=True)
    overruled = [f"{field} = {word}" for field, word, blank, kept in fields if word not in (blank, kept)]
    return f"{', '.join(overruled)} ({sources.replace(SEPARATOR, ', ')})" if overruled else ""


def _recorded_count(evidence: Evidence) -> int:
    """Count an identification and each "yes" in a record."""
    return (evidence.id_result != "unidentified") + sum(getattr(evidence, field) is True for field in EVIDENCE_FIELDS)


def _merged_value(values: list[Any]) -> Any:
    """Return the one value that the reports give a cell, with its type, or all their different values as text."""
    given = [value for value in values if as_text(value)]
    if len({as_text(value) for value in given}) > 1:
        return _join_values(map(as_text, given))
    return given[0] if given else None


def _join_values(texts: Iterable[str]) -> str:
    """Join the distinct values in several cells, in the order in which they first appear."""
    parts = (part for text in texts for part in text.split(SEPARATOR) if part)
    return SEPARATOR.join(dict.fromkeys(parts))
