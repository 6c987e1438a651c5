"""Making one evidence layer from the contact lists of several sorties and systems."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from qgis.core import Qgis, QgsField
from qgis.PyQt.QtCore import QMetaType

from ...core.arrays import Floats
from ...core.hunting.evidence import EVIDENCE_FIELDS, MAX_CONTACTS, stored_words
from ...core.hunting.merging import group_reports
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields, with_unique_names
from ...gis.vector.reader import as_text
from .contact_lists import SEPARATOR, ContactList
from .contact_reports import ATTACK_DATE, REPORT_KEY, ContactReport, merge_reports
from .contact_warnings import duplicate_warnings, missing_charge_warnings

#: What an evidence layer keeps of the reports that each contact came from.
_HISTORY_FIELDS = ("sources", "conflict")


@dataclass(frozen=True)
class MergeRequest:
    """The inputs of 'Create evidence layer'."""

    lists: Sequence[ContactList]  # an existing evidence layer comes first; a later list counts as more recent
    radius_m: float  # reports from different lists within this distance are one contact; 0 merges only repeats
    crs: Crs  # of the output


@dataclass(frozen=True)
class MergedEvidence:
    """An evidence layer, with what the log says of it."""

    table: Table  # a point for each contact, without a style
    reports: int  # the number of rows in all the lists
    conflicts: int  # the number of contacts whose reports disagree
    warnings: list[Message]


def evidence_fields() -> list[QgsField]:
    """Return the fields of an evidence layer: the contact's name and its evidence, all as text."""
    return new_fields(name=str, **dict.fromkeys(EVIDENCE_FIELDS, str))


def merge_lists(request: MergeRequest, progress: Progress) -> MergedEvidence:
    """Merge the lists into a point for each contact, with every column of every list.

    Reports are matched by `group_reports` and merged by `merge_reports`. Raises `UserError` if there are more than
    `MAX_CONTACTS` reports, or if a position cannot be put in the output's CRS.
    """
    lists = request.lists
    crs = request.crs
    sizes = [len(contacts.names) for contacts in lists]
    if sum(sizes) > MAX_CONTACTS:
        raise UserError("The lists hold more than the limit of {limit:,} contacts.", limit=MAX_CONTACTS)
    positions = [_positions_in(contacts, crs) for contacts in lists]
    earth_centred = [crs.geocentric(*points.T) for points in positions]
    reports: list[ContactReport] = []
    columns: dict[str, list[QgsField]] = {}
    for contacts, label, points, centred in zip(lists, _list_labels(lists), positions, earth_centred, strict=True):
        reports += _reports_of(contacts, label, points, centred)
        _, extra_columns = _further_columns(contacts)
        for key, index in extra_columns.items():
            columns.setdefault(key, []).append(contacts.kept_field(index))

    merged = []
    for group in _join_repeats(group_reports(earth_centred, request.radius_m), reports, sizes):
        merged.append(merge_reports([reports[number] for number in group]))
        progress.check()
    conflicts = sum(bool(contact.conflict) for contact in merged)
    for name in (ATTACK_DATE, REPORT_KEY):
        if name not in columns and any(name in contact.extra_cells for contact in merged):
            columns[name] = new_fields(**{name: str})
    warnings = _warnings(lists, merged, conflicts)
    return MergedEvidence(_as_table(merged, columns, crs), len(reports), conflicts, warnings)


def _reports_of(contacts: ContactList, label: str, positions: Floats, earth_centred: Floats) -> list[ContactReport]:
    """Return a report for each row of a list. A row of an evidence layer keeps its sources and its conflict."""
    history_columns, extra_columns = _further_columns(contacts)
    reports = []
    for name, evidence, row, position, centred in zip(
        contacts.names, contacts.evidence, contacts.table.rows, positions, earth_centred, strict=True
    ):
        sources, conflict = [as_text(row.values[index]) for index in history_columns] or ("", "")
        cells = {key: row.values[index] for key, index in extra_columns.items()}
        reports.append(ContactReport(name, evidence, sources or f"{label}: {name}", conflict, position, centred, cells))
    return reports


def _join_repeats(groups: list[list[int]], reports: list[ContactReport], sizes: list[int]) -> list[list[int]]:
    """Join a report to the contact of an earlier list that has its source and its place, whatever the merge radius.

    So a list that is added a second time adds nothing. `sizes` are the numbers of reports in the lists.
    """
    if len(sizes) < 2:
        return groups
    list_of = np.repeat(range(len(sizes)), sizes).tolist()
    group_with_source: dict[str, list[int]] = {}
    joined = []
    for group in groups:
        first = group[0]
        sources = reports[first].sources.split(SEPARATOR)
        earlier = group_with_source.get(sources[0])
        is_repeat = earlier is not None and reports[earlier[0]].is_at(reports[first])
        if earlier and is_repeat and all(list_of[member] != list_of[first] for member in earlier):
            earlier += group
            earlier.sort()
        else:
            joined.append(group)
            group_with_source |= dict.fromkeys(sources, group)
    return joined


def _list_labels(lists: Sequence[ContactList]) -> Iterable[str]:
    """The lists' names, numbered where several have the same."""
    seen: Counter[str] = Counter()
    for name in (contacts.table.name for contacts in lists):
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


def _further_columns(contacts: ContactList) -> tuple[list[int], dict[str, int]]:
    """The history columns, if the list is an evidence layer, and all its other columns by name in lower case."""
    free = contacts.other_columns
    fields = with_unique_names([contacts.kept_field(index) for index in free], [])
    others = {field.name().casefold(): index for field, index in zip(fields, free, strict=True)}
    is_evidence_layer = set(EVIDENCE_FIELDS) <= contacts.columns.keys() and set(_HISTORY_FIELDS) <= others.keys()
    return [others.pop(key) for key in _HISTORY_FIELDS if is_evidence_layer], others


def _positions_in(contacts: ContactList, crs: Crs) -> Floats:
    table = contacts.table
    x, y = table.crs.transform(table.x, table.y, crs)
    if np.isnan(x).any():
        place = table.locate(table.rows[np.isnan(x).argmax()])
        raise UserError("{place}: the position cannot be put in {crs}.", place=place, crs=crs.label)
    return np.column_stack([x, y])


def _as_table(contacts: list[ContactReport], columns: dict[str, list[QgsField]], crs: Crs) -> Table:
    """Return the merged contacts as a table. `columns` has each further column's field in every list that has it.

    Such a column keeps its type, unless the lists differ on that or merged reports gave it several values.
    """
    rows = [[item.name, *stored_words(item.evidence), item.sources, item.conflict or None] for item in contacts]
    others = []
    for key, fields in columns.items():
        values = [contact.extra_cells.get(key) for contact in contacts]
        if len({field.type() for field in fields}) > 1 or any(isinstance(value, str) for value in values):
            others.append(QgsField(fields[0].name(), QMetaType.Type.QString))
            values = [as_text(value) or None for value in values]
        else:
            others.append(fields[0])
        for row, value in zip(rows, values, strict=True):
            row.append(value)
    own = evidence_fields() + new_fields(**dict.fromkeys(_HISTORY_FIELDS, str))
    points = shapely.points(np.reshape([contact.position for contact in contacts], (-1, 2)))
    fields = own + with_unique_names(others, [field.name() for field in own])
    return Table(fields, rows, points, Qgis.WkbType.Point, crs)


def _warnings(lists: Sequence[ContactList], merged: list[ContactReport], conflicts: int) -> list[Message]:
    """Return warnings of hidden contacts, conflicts, likely duplicates, and attacks without a charge."""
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
    positions = np.reshape([contact.earth_centred for contact in merged], (-1, 3))
    names = [contact.name for contact in merged]
    warnings += duplicate_warnings(names, positions, [contact.sources for contact in merged])
    return warnings + missing_charge_warnings([contact.evidence for contact in merged])
