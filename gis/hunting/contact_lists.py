"""Reading contacts and their evidence from a layer or a table."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ...core.arrays import Floats
from ...core.hunting.evidence import FIELDS, MAX_CONTACTS, Evidence, parse_evidence
from ...core.messages import Message, UserError
from ..table_headings import simplified
from ..table_reader import PointTable, TableOptions, read_points
from ..vector_reader import VectorSource, as_text

#: The names that each column goes by, simplified: ours, the paper's node, and their everyday spellings.
_EVIDENCE_NAMES = {
    "id_result": ("idresult", "identificationresult"),
    "charge": ("charge", "placecharge", "chargefired"),
    "watching": ("watching",),
    "explosion": ("explosion", "detectexplosion", "explosiondetected"),
    "verified": ("verified", "verify", "verifyneutralization", "verifyneutralisation"),
    "intact": ("intact", "seeintactmine", "seeintact", "seenintact"),
    "again": ("again", "neutralizeagain", "neutraliseagain"),
}
_NAME_NAMES = ("name", "contactid", "contactname", "contact", "id", "target", "label")
_SHAPEFILE_NAME_LENGTH = 10
_IDENTIFICATION = re.compile(r"\b(mine(?![\s-]*like)|nombo)\b", re.IGNORECASE)


@dataclass(frozen=True)
class ContactOptions:
    """The user's choices. `columns` maps 'name' or an evidence field to the column that holds it."""

    table: TableOptions = field(default_factory=TableOptions)
    columns: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class ContactList:
    """One point for each contact, with its name and evidence."""

    table: PointTable
    columns: dict[str, int]  # of 'name' and each evidence field that the list has
    names: list[str]
    evidence: list[Evidence]
    hidden: tuple[Floats, Floats]  # the positions of contacts that a selection or filter leaves out

    @property
    def other_columns(self) -> list[int]:
        """The columns that hold neither the position, the name nor evidence."""
        taken = self.table.structural | set(self.columns.values())
        return [index for index in range(len(self.table.fields)) if index not in taken]

    def describe(self) -> Message:
        """How the list was understood, so that a misnamed column does not go unnoticed."""
        headings = [column.name() for column in self.table.fields]
        used = [headings[self.columns[key]] for key in FIELDS if key in self.columns]
        return Message(
            "Contacts in '{table}': {count}. Columns read as evidence: {used}. Other columns: {others}.",
            table=self.table.name,
            count=len(self.names),
            used=", ".join(used) or "–",
            others=", ".join(headings[index] for index in self.other_columns) or "–",
        )


def read_contacts(source: VectorSource, options: ContactOptions, identified: bool = False) -> ContactList:
    """Read every contact, or name the one that cannot be read. `identified`: the caller reads a status of its own."""
    table = read_points(source, options.table, MAX_CONTACTS)
    columns = _find_columns(table, options.columns)
    if "id_result" not in columns and not identified:
        _refuse_unread_identifications(table)
    names, evidence, read = [], [], [columns.get(key) for key in FIELDS]
    unplaced, off_earth = np.isnan(table.x + table.y), np.isnan(table.earth_centred[:, 0])
    for index, row in enumerate(table.rows):
        name = as_text(row.values[columns["name"]]) if "name" in columns else ""
        try:
            if unplaced[index]:
                raise UserError("it has no geometry or position. A contact is never skipped: give it one.")
            if off_earth[index]:
                raise UserError(
                    "its position is outside the range of {crs}. Check the CRS and the axis order.", crs=table.crs.label
                )
            cells = [None if column is None else row.values[column] for column in read]
            evidence.append(parse_evidence(*["" if cell is None else as_text(cell) for cell in cells]))
        except UserError as fault:
            place = Message("{place} ({name})", place=table.locate(row), name=name) if name else table.locate(row)
            raise UserError("{place}: {fault}", place=place, fault=fault) from fault
        names.append(name or f"#{row.number}")
    return ContactList(table, columns, names, evidence, _hidden_positions(source, options.table))


def require_chosen_columns(lists: list[ContactList], options: ContactOptions) -> None:
    """A column that the user chose must be in at least one of the lists."""
    present = {simplified(column.name()) for contacts in lists for column in contacts.table.fields}
    for column in (options.table.x_column, options.table.y_column, *options.columns.values()):
        if lists and column and simplified(column) not in present:
            raise UserError("No contact list has a column '{column}'.", column=column)


def _find_columns(table: PointTable, chosen: Mapping[str, str]) -> dict[str, int]:
    headings = [column.name() for column in table.fields]
    names = [simplified(heading) for heading in headings]
    columns = {}
    for key, heading in chosen.items():
        if heading in headings:
            columns[key] = headings.index(heading)
        elif heading and simplified(heading) in names:
            columns[key] = names.index(simplified(heading))
    free = [index for index in range(len(names)) if index not in columns.values()]

    for key in (key for key in FIELDS if key not in columns):
        found = [index for index in free if _goes_by(headings[index], _EVIDENCE_NAMES[key])]
        if len(found) > 1:
            raise UserError(
                "In '{table}', several columns could hold '{field}': {columns}. Choose one in the parameters.",
                table=table.name,
                field=key,
                columns=", ".join(headings[index] for index in found),
            )
        if found:
            columns[key] = found[0]
    if "name" not in columns and (found := [i for name in _NAME_NAMES for i in free if names[i] == name]):
        columns["name"] = found[0]
    return columns


def _goes_by(heading: str, names: tuple[str, ...]) -> bool:
    name = simplified(re.sub(r"[(\[].*[)\]]", "", heading))  # as in 'Charge (y/n)'
    # A shapefile's 'Neutralize' may have been 'Neutralized' as well as 'Neutralize Again?'.
    cut_short = len(heading) == _SHAPEFILE_NAME_LENGTH and len(name) > 6 and not name.startswith("neutrali")
    return any(known.startswith(name) for known in names) if cut_short else name in names


def _refuse_unread_identifications(table: PointTable) -> None:
    """Taking an identified mine for an unidentified contact would understate it several times over."""
    for row in table.rows:
        for column, value in zip(table.fields, row.values, strict=True):
            if isinstance(value, str) and _IDENTIFICATION.search(value):
                raise UserError(
                    "{place}: there is no 'id_result' column, but '{column}' holds '{value}'. If that column gives "
                    "the identification, choose it in the parameters. If not, add an 'id_result' column.",
                    place=table.locate(row),
                    column=column.name(),
                    value=value,
                )


def _hidden_positions(source: VectorSource, options: TableOptions) -> tuple[Floats, Floats]:
    def positions(view: VectorSource) -> Counter:
        table = read_points(view, options, MAX_CONTACTS)
        return Counter(map(tuple, np.nan_to_num(np.column_stack([table.x, table.y]), nan=np.inf).tolist()))

    hidden = [point for whole, part in source.views() for point in (positions(whole) - positions(part)).elements()]
    x, y = np.nan_to_num(np.reshape(hidden, (-1, 2)), posinf=np.nan).T
    return x, y
