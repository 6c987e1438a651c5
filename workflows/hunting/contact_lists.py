"""Reading contacts and their evidence from a layer or a table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from qgis.core import QgsField

from ...core.arrays import Floats
from ...core.hunting.evidence import EVIDENCE_FIELDS, MAX_CONTACTS, Evidence, parse_evidence
from ...core.hunting.vocabulary import mentions_mine
from ...core.messages import Message, UserError
from ...core.words import YES_NO_WORDS
from ...gis.table.headings import simplified_heading
from ...gis.table.options import TableOptions
from ...gis.table.reader import PointTable, read_points
from ...gis.vector.reader import VectorSource, as_text
from ...gis.vector.shapes import field_index
from .doubtful_columns import DoubtfulCell, find_doubtful_cell
from .evidence_columns import IGNORED_PREFIX, find_columns, ignored_columns

#: What stands between the values of several reports in one cell of an evidence layer.
SEPARATOR = "; "


@dataclass(frozen=True)
class ContactOptions:
    """The user's choices of how to read a contact list."""

    table: TableOptions = field(default_factory=TableOptions)  # the coordinate columns, CRS and encoding
    #: The heading chosen for "name" and each evidence field, or "". Empty if the algorithm offers no such choice.
    columns: Mapping[str, str] = field(default_factory=dict)
    ignored: Sequence[str] = ()  # the headings of columns that are no evidence, whatever they look like

    @property
    def ignoring_advice(self) -> Message:
        """The advice, for an error message, on how to have a column ignored."""
        if self.columns:
            return Message(
                "If the column is no evidence, name it in 'Columns to ignore' (IGNORE_FIELDS), or put '{prefix}' "
                "before its heading.",
                prefix=IGNORED_PREFIX,
            )
        return Message("If the column is no evidence, put '{prefix}' before its heading.", prefix=IGNORED_PREFIX)


@dataclass(frozen=True)
class ContactList:
    """A layer or table of contacts that has been read, with a name and a record of evidence for each row."""

    table: PointTable  # the rows and their positions
    columns: dict[str, int]  # the column index of "name", and of each evidence field that the list has
    names: list[str]  # a contact without a name has "#" and its row's number
    evidence: list[Evidence]
    hidden: tuple[Floats, Floats]  # x and y of the contacts that a selection or filter leaves out; NaN for no position
    ignored: frozenset[int]  # the columns that the user has said are no evidence

    @property
    def other_columns(self) -> list[int]:
        """The columns that hold neither the position, the name nor evidence."""
        taken = self.table.structural | set(self.columns.values())
        return [index for index in range(len(self.table.fields)) if index not in taken]

    @property
    def sources(self) -> list[str]:
        """The reports that each contact came from, if this is an evidence layer, and else blanks."""
        return _column_texts(self.table, field_index(self.table.fields, "sources"))

    def kept_field(self, column: int) -> QgsField:
        """Return a column's field for an output. An ignored column gets a prefix, or it would stop the next run."""
        kept = QgsField(self.table.fields[column])
        if column in self.ignored and not kept.name().casefold().startswith(IGNORED_PREFIX):
            kept.setName(IGNORED_PREFIX + kept.name())
        return kept

    def describe(self) -> Message:
        """Return a note on which columns were read as evidence, so that a misnamed one does not go unnoticed."""
        headings = [column.name() for column in self.table.fields]
        used = [headings[self.columns[key]] for key in EVIDENCE_FIELDS if key in self.columns]
        return Message(
            "Contacts in '{table}': {count}. Columns read as evidence: {used}. Other columns: {others}.",
            table=self.table.name,
            count=len(self.names),
            used=", ".join(used) or "–",
            others=", ".join(headings[index] for index in self.other_columns) or "–",
        )


def read_contacts(source: VectorSource, options: ContactOptions, has_own_status: bool = False) -> ContactList:
    """Read every contact of a layer or table. None is ever skipped.

    Columns that are not read as evidence are searched for signs of danger that the evidence lacks, unless the caller
    reads a status for every contact itself (`has_own_status`).

    Raises `UserError`, naming the contact, for a missing position, an unknown word, a contradiction or such a sign.
    """
    table = read_points(source, options.table, MAX_CONTACTS)
    headings = [column.name() for column in table.fields]
    ignored = ignored_columns(headings, options.ignored)
    columns = find_columns(table.name, headings, options.columns, ignored)
    names = _column_texts(table, columns.get("name"))
    _require_positions(table, names)
    evidence = _read_evidence(table, columns, names, options)

    unread = [index for index in range(len(headings)) if index not in {*columns.values(), *ignored, *table.structural}]
    if "name" in columns and "id_result" not in columns:
        unread.append(columns["name"])  # "Mine 3" may be all that says so
    doubt = None if has_own_status else find_doubtful_cell(table, unread, evidence, "id_result" in columns)
    if doubt:
        raise _doubtful_cell_error(table, doubt, names, doubt.field in columns, options)
    names = [name or f"#{row.number}" for name, row in zip(names, table.rows, strict=True)]
    return ContactList(table, columns, names, evidence, _hidden_positions(source, options.table), ignored)


def require_chosen_columns(lists: list[ContactList], options: ContactOptions) -> None:
    """Raise `UserError` if a column that the user chose is in none of the lists."""
    present = {simplified_heading(column.name()) for contacts in lists for column in contacts.table.fields}
    for column in (options.table.x_column, options.table.y_column, *options.columns.values()):
        if lists and column and simplified_heading(column) not in present:
            raise UserError("No contact list has a column '{column}'.", column=column)


def _column_texts(table: PointTable, column: int | None) -> list[str]:
    """A column's cells as text, or blanks for a column that the list lacks."""
    if column is None:
        return [""] * len(table.rows)
    return [as_text(row.values[column]) for row in table.rows]


def _row_location(table: PointTable, index: int, names: list[str]) -> Message:
    """Say where a row is, with its contact's name if it has one, for an error message."""
    place = table.locate(table.rows[index])
    return Message("{place} ({name})", place=place, name=names[index]) if names[index] else place


def _require_positions(table: PointTable, names: list[str]) -> None:
    """Raise `UserError` for the first contact that has no position, or one that is not on the Earth."""
    unplaced = np.isnan(table.x + table.y)
    if unplaced.any():
        raise UserError(
            "{place}: it has no geometry or position. A contact is never skipped: give it one.",
            place=_row_location(table, int(unplaced.argmax()), names),
        )
    off_earth = np.isnan(table.earth_centred[:, 0])
    if off_earth.any():
        raise UserError(
            "{place}: its position is outside the range of {crs}. Check the CRS and the axis order.",
            place=_row_location(table, int(off_earth.argmax()), names),
            crs=table.crs.label,
        )


def _read_evidence(
    table: PointTable, columns: Mapping[str, int], names: list[str], options: ContactOptions
) -> list[Evidence]:
    """Return each row's evidence. An error in a row is raised again with the row's location."""
    cells = {field: _column_texts(table, columns.get(field)) for field in EVIDENCE_FIELDS}
    if "id_result" in columns and mentions_mine(table.fields[columns["id_result"]].name()):
        # Under "Mine?", a no may only mean that nobody has looked.
        meanings = {word: "mine" if answer else "" for word, answer in YES_NO_WORDS.items()}
        cells["id_result"] = [meanings.get(text.casefold(), text) for text in cells["id_result"]]
    evidence: list[Evidence] = []
    try:
        for texts in zip(*cells.values(), strict=True):
            evidence.append(parse_evidence(*texts))
    except UserError as fault:
        place = _row_location(table, len(evidence), names)
        raise UserError(
            "{place}: {fault} {advice}", place=place, fault=fault, advice=options.ignoring_advice
        ) from fault
    return evidence


def _doubtful_cell_error(
    table: PointTable, doubt: DoubtfulCell, names: list[str], has_field: bool, options: ContactOptions
) -> UserError:
    """Return the error for a doubtful cell. `has_field` tells whether the list has the column that it belongs in."""
    cell = {
        "place": _row_location(table, doubt.row, names),
        "field": doubt.field,
        "column": table.fields[doubt.column].name(),
        "value": as_text(table.rows[doubt.row].values[doubt.column]),
    }
    if has_field:
        fault = Message("{place}: '{column}' holds '{value}', but '{field}' does not say so.", **cell)
    else:
        fault = Message("{place}: there is no '{field}' column, but '{column}' holds '{value}'.", **cell)
    if options.columns:
        advice = Message(
            "If that is evidence, record it in a column '{field}', or choose the column as {parameter}.",
            field=doubt.field,
            parameter=f"{doubt.field.upper()}_FIELD",
        )
    else:
        advice = Message("If that is evidence, record it in a column '{field}'.", field=doubt.field)
    return UserError("{fault} {advice} {other}", fault=fault, advice=advice, other=options.ignoring_advice)


def _hidden_positions(source: VectorSource, options: TableOptions) -> tuple[Floats, Floats]:
    """Return x and y of the features that the whole layer has and its selection or filter lacks.

    A missing position is counted as infinity, since NaN never equals itself, and returned as NaN.
    """

    def positions(view: VectorSource) -> Counter:
        table = read_points(view, options, MAX_CONTACTS)
        return Counter(map(tuple, np.nan_to_num(np.column_stack([table.x, table.y]), nan=np.inf).tolist()))

    hidden = [point for whole, part in source.views() for point in (positions(whole) - positions(part)).elements()]
    x, y = np.nan_to_num(np.reshape(hidden, (-1, 2)), posinf=np.nan).T
    return x, y
