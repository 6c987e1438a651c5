"""Merging the reports of one contact, so that an earlier attack never hides a mine that was seen after it."""

import math
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.arrays import Floats
from ...core.hunting.evidence import FIELDS, Evidence, Status, words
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
class Report:
    """One list's row about a contact, or several such rows merged."""

    name: str
    evidence: Evidence
    sources: str
    conflict: str
    position: Floats
    earth_centred: Floats
    others: dict[str, Any]  # the lists' further columns, by their name in lower case

    def is_at(self, other: "Report") -> bool:
        return math.dist(self.earth_centred, other.earth_centred) <= FILE_ROUNDING_M

    @property
    def keys(self) -> str:
        """A checksum of its place to the metre, or those of the reports that were merged into it."""
        metres = " ".join(str(round(coordinate)) for coordinate in self.earth_centred.tolist())
        return as_text(self.others.get(REPORT_KEY)) or f"k{zlib.crc32(metres.encode()):08x}"

    @cached_property
    def times(self) -> dict[str, str]:
        """Its cells that hold a date or a time, by heading."""
        return dated_cells(self.others)

    def dates(self, of_attack: bool, only_sure: bool = False) -> list[str]:
        """When it was made, or its attack. `only_sure` leaves out columns that may hold the date of something else."""
        cells = {key: text for key, text in self.times.items() if not only_sure or is_own_time_heading(key)}
        return time_texts(cells, of_attack)

    @cached_property
    def seen(self) -> list[list[Period]]:
        """The readings of each date on which the contact may have been seen."""
        dates = self.dates(of_attack=False)
        if self.evidence.done("charge"):
            dates += self.dates(of_attack=True)
        return [periods_of(date) for date in dates]

    def attacked(self, only_sure: bool) -> list[Period]:
        """Every reading of the date of its attack."""
        return [period for date in self.dates(True, only_sure) for period in periods_of(date)]


def merge_reports(reports: Sequence[Report]) -> Report:
    """One contact from its reports, which are in the order of their lists."""
    if len(reports) == 1:
        return reports[0]
    said = [_unless_outdated(report, reports) for report in reports]
    counted = [
        Evidence(evidence.id_result) if _is_in_doubt(report, reports) else evidence
        for report, evidence in zip(reports, said, strict=True)
    ]
    merged = merge_evidence(*counted)
    conflicts = [_overruled(evidence, merged, report.sources) for report, evidence in zip(reports, said, strict=True)]

    keys = {key for report in reports for key in report.others}
    others = {key: _merged_value([report.others.get(key) for report in reports]) for key in keys}
    attacks = [report for report, evidence in zip(reports, counted, strict=True) if evidence.done("charge")]
    dates = _joined(text for attack in attacks for text in attack.dates(of_attack=True, only_sure=True))
    if attacks and not dates and any(report.dates(of_attack=False, only_sure=True) for report in reports):
        dates = "unknown"  # or the date of another report would pass for that of the attack
    if dates:
        others[ATTACK_DATE] = _merged_value([others.get(ATTACK_DATE), dates])
    sources = _joined(report.sources for report in reports)
    if SEPARATOR in sources:
        others[REPORT_KEY] = _joined(report.keys for report in reports)
    fullest = max(reports, key=lambda report: _fullness(report.evidence))
    return Report(
        reports[0].name,
        merged,
        sources,
        _joined([*(report.conflict for report in reports), *conflicts]),
        fullest.position,
        fullest.earth_centred,
        others,
    )


def _unless_outdated(report: Report, reports: Sequence[Report]) -> Evidence:
    """A report's evidence. That no charge had been fired says nothing against an attack that came after it."""
    evidence = report.evidence
    attacks = (other for other in reports if other.evidence.done("charge"))
    if evidence.charge is False and any(_is_known_to_precede(report, attack) for attack in attacks):
        return Evidence(evidence.id_result)
    return evidence


def _is_in_doubt(earlier: Report, reports: Sequence[Report]) -> bool:
    """Whether another report puts an attack, or the verification of one, in doubt."""
    others = (report for report in reports if report is not earlier)
    if earlier.evidence.done("charge"):
        return any(_doubts_attack(report, earlier, reports.index(report) > reports.index(earlier)) for report in others)
    if earlier.evidence.intact is False:  # it tells nothing of an attack that came after it
        return any(report.evidence.done("charge") and _is_dated_after(report, earlier) for report in others)
    return False


def _doubts_attack(report: Report, attack: Report, is_listed_later: bool) -> bool:
    """Whether a report shows something there after the attack, or holds such a conflict that is not yet settled."""
    evidence = report.evidence
    if evidence.status in (Status.NEUTRALISED, Status.NOMBO):
        return False
    if not evidence.done("charge") and _names_source(report.conflict, attack.sources):
        return True
    if evidence.status is Status.MILCO and not evidence.done("charge"):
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
    if later.done("charge"):  # a list of explosions and one of charges may tell of the same attack
        return attack.status is Status.NEUTRALISED and (bool(attack.charge) or is_dated_after)
    return True


def _is_known_to_precede(report: Report, attack: Report) -> bool:
    """Whether a report was already merged into the attacked contact, or is dated before the attack."""
    if _is_already_merged(report, attack):
        return True
    attacked = attack.attacked(only_sure=True)
    if not attacked or not report.dates(of_attack=report.evidence.done("charge"), only_sure=True):
        return False
    return all(own.precedes(other) for readings in report.seen for own in readings for other in attacked)


def _is_dated_after(report: Report, attack: Report, in_every_reading: bool = False) -> bool:
    """Whether a report that is new to the contact has a date that can be read as later than the whole attack."""
    if not report.seen:
        return False
    attacked = attack.attacked(only_sure=True) or attack.attacked(only_sure=False)
    if not attacked or _is_already_merged(report, attack):
        return False

    def is_later(own: Period) -> bool:
        if ANY_TIME in (own, *attacked):
            return not in_every_reading
        return all(other.precedes(own) for other in attacked)

    enough = all if in_every_reading else any
    return any(enough(map(is_later, readings)) for readings in report.seen)


def _is_already_merged(report: Report, contact: Report) -> bool:
    """Each day's list may have the same name, so the contact must have the report's place and dates too."""
    if not _parts(report.sources) <= _parts(contact.sources):
        return False
    if contact.others.get(REPORT_KEY):
        may_have_place = _parts(report.keys) <= _parts(contact.keys)
    else:  # the contact lies where one of its reports did, and nothing tells where any other did
        may_have_place = _parts(report.sources) < _parts(contact.sources)
    if not may_have_place and not report.is_at(contact):
        return False
    return all(_parts(text) <= _parts(contact.others.get(heading)) for heading, text in report.times.items())


def _parts(cell: Any) -> set[str]:
    """The values that merging has joined in one cell."""
    return set(filter(None, as_text(cell).split(SEPARATOR)))


def _names_source(conflict: str, sources: str) -> bool:
    return any(f"{source}{ending}" in conflict for source in sources.split(SEPARATOR) for ending in ",)")


def _overruled(said: Evidence, merged: Evidence, sources: str) -> str:
    """What a report said that the merged contact does not, or nothing."""
    fields = zip(FIELDS, words(said), words(Evidence()), words(merged), strict=True)
    overruled = [f"{field} = {word}" for field, word, blank, kept in fields if word not in (blank, kept)]
    return f"{', '.join(overruled)} ({sources.replace(SEPARATOR, ', ')})" if overruled else ""


def _fullness(evidence: Evidence) -> int:
    return (evidence.id_result != "unidentified") + sum(getattr(evidence, field) is True for field in FIELDS)


def _merged_value(values: list[Any]) -> Any:
    given = [value for value in values if as_text(value)]
    if len({as_text(value) for value in given}) > 1:
        return _joined(map(as_text, given))
    return given[0] if given else None


def _joined(texts: Iterable[str]) -> str:
    parts = (part for text in texts for part in text.split(SEPARATOR) if part)
    return SEPARATOR.join(dict.fromkeys(parts))
