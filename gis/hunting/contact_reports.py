"""Merging the reports of one contact, so that an earlier attack never hides a mine that was seen after it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.arrays import Floats
from ...core.hunting.evidence import FIELDS, Evidence, Status, words
from ...core.hunting.merging import merge_evidence
from ..crs import FILE_ROUNDING_M
from ..vector_reader import as_text
from .contact_lists import SEPARATOR
from .report_times import ANY_TIME, Period, is_own_time_heading, is_time_heading, periods_of, time_texts

#: The column in which a merged contact keeps the date of its attack apart from those of its other reports.
ATTACK_DATE = "attack_date"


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

    def periods(self, of_attack: bool, only_sure: bool = False) -> list[Period]:
        """When it was made, or its attack. `only_sure` leaves out columns that may hold the date of something else."""
        cells = {key: cell for key, cell in self.others.items() if not only_sure or is_own_time_heading(key)}
        return [period for text in time_texts(cells, of_attack) for period in periods_of(text)]


def merge_reports(reports: Sequence[Report]) -> Report:
    """One contact from its reports, which are in the order of their lists."""
    if len(reports) == 1:
        return reports[0]
    said = [_unless_outdated(report, reports) for report in reports]
    counted = [
        Evidence(evidence.id_result) if _attack_is_in_doubt(report, reports) else evidence
        for report, evidence in zip(reports, said, strict=True)
    ]
    merged = merge_evidence(*counted)
    conflicts = [_overruled(evidence, merged, report.sources) for report, evidence in zip(reports, said, strict=True)]

    keys = {key for report in reports for key in report.others}
    others = {key: _merged_value([report.others.get(key) for report in reports]) for key in keys}
    attacks = [report for report, evidence in zip(reports, counted, strict=True) if evidence.done("charge")]
    if dates := _joined(text for attack in attacks for text in time_texts(attack.others, of_attack=True)):
        others[ATTACK_DATE] = _merged_value([others.get(ATTACK_DATE), dates])
    fullest = max(reports, key=lambda report: _fullness(report.evidence))
    return Report(
        reports[0].name,
        merged,
        _joined(report.sources for report in reports),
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


def _attack_is_in_doubt(attack: Report, reports: Sequence[Report]) -> bool:
    """Whether a mine was reported there afterwards: in these reports, or in a conflict that is not yet settled."""
    if not attack.evidence.done("charge"):
        return False
    for report in reports:
        evidence = report.evidence
        if report is attack or evidence.status is not Status.MINE:
            continue
        if not evidence.done("charge") and _names_source(report.conflict, attack.sources):
            return True
        is_listed_later = reports.index(report) > reports.index(attack)
        is_later = _is_dated_after(report, attack) or (is_listed_later and not _is_known_to_precede(report, attack))
        if is_later and _denies_success(evidence, attack.evidence):
            return True
    return False


def _denies_success(later: Evidence, attack: Evidence) -> bool:
    """Whether a later report of a live mine cannot be just another part of the same attack's record."""
    if later.intact:  # such a verification leaves the mine live by itself, unless a second charge outweighs it
        return bool(attack.again)
    if later.done("charge"):
        return attack.status is Status.NEUTRALISED and bool(attack.charge) and later.explosion is None
    return True


def _is_known_to_precede(report: Report, attack: Report) -> bool:
    """Whether a report was already merged into the attacked contact, or is dated before the attack."""
    if _is_already_merged(report, attack):
        return True
    if not report.periods(of_attack=False, only_sure=True) or not attack.periods(of_attack=True, only_sure=True):
        return False
    attacked = attack.periods(of_attack=True, only_sure=True)
    return all(own.precedes(other) for own in report.periods(of_attack=False) for other in attacked)


def _is_dated_after(report: Report, attack: Report) -> bool:
    """Whether a report that is new to the contact can be read as later than the whole attack."""
    attacked = attack.periods(of_attack=True)
    if not attacked or _is_already_merged(report, attack):
        return False
    seen = report.periods(of_attack=False)
    if seen and ANY_TIME in (*seen, *attacked):
        return True
    return any(all(other.precedes(own) for other in attacked) for own in seen)


def _is_already_merged(report: Report, contact: Report) -> bool:
    """Each day's list may have the same name, so the contact must have the report's dates as well as its sources.

    If it has no other source, it must also be in the report's place.
    """
    if not _parts(report.sources) <= _parts(contact.sources):
        return False
    if _parts(report.sources) == _parts(contact.sources) and not report.is_at(contact):
        return False
    dated = (heading for heading in report.others if is_time_heading(heading))
    return all(_parts(report.others[heading]) <= _parts(contact.others.get(heading)) for heading in dated)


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
