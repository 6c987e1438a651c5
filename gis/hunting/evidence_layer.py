"""One evidence layer from the contact lists of several sorties and systems."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from qgis.core import Qgis, QgsField
from qgis.PyQt.QtCore import QMetaType

from ...core.hunting.evidence import FIELDS, MAX_CONTACTS, Evidence, words
from ...core.hunting.merging import group_reports, merge_evidence
from ...core.messages import Message, UserError
from ..crs import Crs
from ..progress import Progress
from ..table_writer import Table, new_fields, renamed_apart
from ..vector_reader import as_text
from .contact_lists import ContactList
from .styles import style_evidence

_SEPARATOR = "; "

#: What an evidence layer keeps of the reports that each contact came from.
_HISTORY = ("sources", "conflict")


@dataclass(frozen=True)
class MergedEvidence:
    table: Table
    reports: int
    conflicts: int
    warnings: list[Message]


@dataclass(frozen=True)
class _Report:
    """One list's row about a contact."""

    name: str
    evidence: Evidence
    sources: str
    conflict: str
    others: dict[str, Any]  # the list's further columns, by their name in lower case


def evidence_fields() -> list[QgsField]:
    return new_fields(name=str, **dict.fromkeys(FIELDS, str))


def merge_lists(lists: Sequence[ContactList], radius_m: float, crs: Crs, progress: Progress) -> MergedEvidence:
    """A point for each contact, where its fullest report puts it, with every column of every list."""
    reports = [report for contacts in lists for report in _reports(contacts)]
    if len(reports) > MAX_CONTACTS:
        raise UserError("The lists hold more than the limit of {limit:,} contacts.", limit=MAX_CONTACTS)
    placed = [_positions(contacts, crs) for contacts in lists]
    groups = group_reports([crs.geocentric(*points.T) for points in placed], radius_m)
    positions = np.concatenate([np.empty((0, 2)), *placed])
    progress.check()

    other_fields = _other_fields(lists)
    rows, points = [], []
    for group in groups:
        members = [reports[number] for number in group]
        evidence = merge_evidence([member.evidence for member in members])
        sources = _joined(member.sources for member in members)
        conflict = _joined([*(member.conflict for member in members), *_disagreements(members, evidence)])
        others = [_merged_value([member.others.get(key) for member in members]) for key in other_fields]
        rows.append([members[0].name, *words(evidence), sources, conflict, *others])
        points.append(positions[max(group, key=lambda number: _fullness(reports[number].evidence))])
        progress.check()

    fields = evidence_fields() + new_fields(**dict.fromkeys(_HISTORY, str))
    conflicts = sum(row[len(fields) - 1] is not None for row in rows)
    first_other = len(fields)
    fields += renamed_apart(other_fields.values(), [field.name() for field in fields])
    for column in range(first_other, len(fields)):
        if any(isinstance(row[column], str) for row in rows):
            fields[column] = QgsField(fields[column].name(), QMetaType.Type.QString)
            for row in rows:
                row[column] = as_text(row[column]) or None
    table = Table(fields, rows, shapely.points(np.reshape(points, (-1, 2))), Qgis.WkbType.Point, crs, style_evidence)
    return MergedEvidence(table, len(reports), conflicts, _warnings(lists, rows, conflicts))


def _other_columns(contacts: ContactList) -> dict[str, int]:
    """The columns that hold neither the position, the name nor evidence, by their name in lower case."""
    taken = contacts.table.structural | set(contacts.columns.values())
    free = [index for index in range(len(contacts.table.fields)) if index not in taken]
    fields = renamed_apart([contacts.table.fields[index] for index in free], [])
    return {field.name().casefold(): index for field, index in zip(fields, free, strict=True)}


def _other_fields(lists: Sequence[ContactList]) -> dict[str, QgsField]:
    """A field for each further column. It keeps its type unless the lists differ on it."""
    fields: dict[str, QgsField] = {}
    for contacts in lists:
        for key, index in _other_columns(contacts).items():
            field = contacts.table.fields[index]
            if key not in _HISTORY and fields.setdefault(key, field).type() != field.type():
                fields[key] = QgsField(fields[key].name(), QMetaType.Type.QString)
    return fields


def _reports(contacts: ContactList) -> Iterable[_Report]:
    columns = _other_columns(contacts)
    for name, evidence, row in zip(contacts.names, contacts.evidence, contacts.table.rows, strict=True):
        others = {key: row.values[index] for key, index in columns.items()}
        sources, conflict = (as_text(others.pop(key, None)) for key in _HISTORY)
        yield _Report(name, evidence, sources or f"{contacts.table.name}: {name}", conflict, others)


def _positions(contacts: ContactList, crs: Crs) -> np.ndarray:
    table = contacts.table
    positions = np.column_stack(table.crs.transform(table.x, table.y, crs))
    for row in np.flatnonzero(np.isnan(positions).any(axis=1)):
        raise UserError(
            "{place}: the position cannot be put in {crs}.", place=table.locate(table.rows[row]), crs=crs.label
        )
    return positions


def _disagreements(members: list[_Report], merged: Evidence) -> Iterable[str]:
    """For each report that was overruled, what it said."""
    for member in members if len(members) > 1 else []:
        said = zip(FIELDS, words(member.evidence), words(Evidence()), words(merged), strict=True)
        if overruled := [f"{field} = {word}" for field, word, blank, kept in said if word not in (blank, kept)]:
            yield f"{', '.join(overruled)} ({member.sources.replace(_SEPARATOR, ', ')})"


def _fullness(evidence: Evidence) -> int:
    return (evidence.id_result != "unidentified") + sum(getattr(evidence, field) is True for field in FIELDS)


def _merged_value(values: list[Any]) -> Any:
    given = [value for value in values if as_text(value)]
    if len({as_text(value) for value in given}) > 1:
        return _joined(map(as_text, given))
    return given[0] if given else None


def _joined(texts: Iterable[str]) -> str | None:
    parts = (part for text in texts for part in text.split(_SEPARATOR) if part)
    return _SEPARATOR.join(dict.fromkeys(parts)) or None


def _warnings(lists: Sequence[ContactList], rows: list[list[Any]], conflicts: int) -> list[Message]:
    warnings = [
        Message(
            "A selection or filter on '{layer}' leaves out {count} of its contacts. An assessment needs every contact "
            "in its area, resolved ones too.",
            layer=contacts.table.name,
            count=len(contacts.hidden[0]),
        )
        for contacts in lists
        if len(contacts.hidden[0])
    ]
    if conflicts:
        warnings.append(
            Message(
                "Contacts whose reports disagree: {count}. Each has the more dangerous reading, and its 'conflict' "
                "field says what was overruled.",
                count=conflicts,
            )
        )
    uses = Counter(source for row in rows for source in row[1 + len(FIELDS)].split(_SEPARATOR))
    if repeated := [source for source, count in uses.items() if count > 1]:
        warnings.append(
            Message(
                "Source ids that stand on more than one contact: {count}, such as '{source}'. If a list was added "
                "twice, its contacts now count twice.",
                count=len(repeated),
                source=repeated[0],
            )
        )
    return warnings
