"""Reading a trial table as people keep it: a row for each cell of ground, with its truth and each method's alarm."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools
from ...core.messages import Message, UserError
from ...core.trials.fusion import MAX_METHODS, Trial
from ...gis.table.headings import simplified_heading
from ...gis.table.options import TableOptions
from ...gis.table.reader import PointTable, read_rows
from ...gis.vector.reader import VectorSource, as_text
from .answer_words import ALARM_WORDS, NO_TICK, TRUTH_WORDS, is_tick_column, looks_like_alarms
from .count_column import find_count_column, read_counts, refuse_unread_counts
from .method_columns import CONDITION_HEADING, refuse_unclear_methods

MAX_ROWS = 1_000_000

#: The headings by which the truth is known, the likeliest first.
_TRUTH_HEADINGS = ("truth", "groundtruth", "true", "minepresent", "mine", "mines", "targetpresent", "actual", "target")
#: A row whose first entry is one of these holds totals, and is left out.
_TOTAL_LABEL = re.compile(r"(sub|grand )?totals?:?|sum:?|summe", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnChoices:
    """The headings that the user has named. What is left blank is told from the table."""

    truth: str  # the column that says whether a cell held a mine
    methods: Sequence[str]  # those that say whether each method gave an alarm
    count: str  # the one that says how many cells a row stands for


@dataclass(frozen=True)
class TrialTable:
    """A trial, as it was read from a table."""

    method_names: list[str]  # the headings of the methods, in the trial's order
    trial: Trial
    description: Message  # of how the table was understood, for the user to check


def read_trial(source: VectorSource, options: TableOptions, choices: ColumnChoices) -> TrialTable:
    """Read a table and count its patterns of alarms.

    Without a choice of methods, they are the other columns of yes and no, less those that name a condition such as
    "Buried". A wrong guess would give wrong rates, so this raises `UserError` wherever a column or an entry is in
    doubt, and if the trial holds no mine.
    """
    truth_headings = (simplified_heading(choices.truth),) if choices.truth else _TRUTH_HEADINGS

    def is_header(row: list[str]) -> bool:
        names = [name for name in map(_without_brackets, row) if name]
        return len(names) > 1 and any(name in truth_headings for name in [*names, *map(simplified_heading, row)])

    rows = read_rows(source, options, is_header, MAX_ROWS)
    if rows is None:
        raise UserError("'{table}' has no column '{column}'.", table=source.name, column=choices.truth or "truth")
    table = _TextTable(rows, source.name)
    roles = _assign_columns(table, truth_headings, choices)
    headings = table.headings
    method_names = [headings[column] for column in roles.methods]
    unused = {headings[column]: table.columns[column] for column in roles.unused}

    is_mine = table.read_answers(roles.truth, TRUTH_WORDS)
    alarms = np.column_stack([table.read_answers(column, ALARM_WORDS) for column in roles.methods])
    if is_tick_column(table.columns[roles.truth]):
        _require_named_rows(table, list(unused.values()))
    if not choices.methods:
        _refuse_constant_methods(table, roles.methods)
        refuse_unclear_methods(method_names)

    if roles.count is None:
        unexplained = {heading: texts for heading, texts in unused.items() if heading not in roles.condition_headings}
        refuse_unread_counts(np.column_stack([is_mine, alarms]), unexplained)
        counts = np.ones(len(is_mine), int)
        meaning_of_rows = Message("Each row is one cell.")
    else:
        counts = read_counts(table.columns[roles.count], headings[roles.count], source.name, bool(choices.count))
        meaning_of_rows = Message("Each row is as many cells as '{column}' says.", column=headings[roles.count])
    if not counts[is_mine].sum():
        raise UserError("'{table}' holds no mine, so no detection rate can be measured.", table=source.name)

    description = Message(
        "Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}. "
        "{rows}",
        rows=meaning_of_rows,
        mines=int(counts[is_mine].sum()),
        clear=int(counts[~is_mine].sum()),
        truth=headings[roles.truth],
        methods=", ".join(method_names),
        others=", ".join(headings[column] for column in roles.unused) or "–",
    )
    return TrialTable(method_names, Trial.from_rows(is_mine, alarms, counts), description)


class _TextTable:
    """A table as columns of case-folded text, without its rows of totals. Columns are known by their numbers."""

    def __init__(self, table: PointTable, name: str) -> None:
        self.name = name
        self.headings = [field.name() for field in table.fields]
        self._table = table
        texts_by_row = [[as_text(value).casefold() for value in row.values] for row in table.rows]
        self._kept_rows = [number for number, texts in enumerate(texts_by_row) if not _is_total_row(texts)]
        self.columns = [[texts_by_row[row][column] for row in self._kept_rows] for column in range(len(self.headings))]

    def locate(self, row: int) -> Message:
        """Return the place of a row in the user's file, for an error message."""
        return self._table.locate(self._table.rows[self._kept_rows[row]])

    def find_column(self, names: Sequence[str]) -> int | None:
        """Return the column with the first of these names that any has. A name that several have is refused."""
        for name in names:
            found = [
                column
                for column, heading in enumerate(self.headings)
                if simplified_heading(name) in (simplified_heading(heading), _without_brackets(heading))
            ]
            if len(found) > 1:
                raise UserError("'{table}' has several columns '{column}'.", table=self.name, column=name)
            if found:
                return found[0]
        return None

    def require_column(self, name: str) -> int:
        column = self.find_column([name])
        if column is None:
            raise UserError("'{table}' has no column '{column}'.", table=self.name, column=name)
        return column

    def read_answers(self, column: int, meanings: Mapping[str, bool | None]) -> Bools:
        """Return a column as yes and no. A blank means no only in a column of ticks, and is refused elsewhere."""
        texts = self.columns[column]
        heading = self.headings[column]
        if is_tick_column(texts):
            return np.array([text not in NO_TICK for text in texts], bool)
        for row, text in enumerate(texts):
            if text in meanings:
                continue
            if text:
                fault = Message("'{field}' is '{value}'. Use yes or no.", field=heading, value=text)
            else:
                fault = Message("'{field}' is blank. Use yes or no.", field=heading)
            raise UserError("{place}: {fault}", place=self.locate(row), fault=fault)
        return np.array([meanings[text] for text in texts], bool)


@dataclass(frozen=True)
class _ColumnRoles:
    """What each column of a table is taken for."""

    truth: int
    count: int | None
    methods: list[int]
    unused: list[int]
    condition_headings: set[str]  # of the columns of yes and no that describe a cell or its mine


def _assign_columns(table: _TextTable, truth_headings: Sequence[str], choices: ColumnChoices) -> _ColumnRoles:
    """Give each column its role, by the user's choices or else by its heading and its entries."""
    headings = table.headings
    truth = table.find_column(truth_headings) or 0
    count = table.require_column(choices.count) if choices.count else find_count_column(headings, table.name)
    others = [column for column in range(len(headings)) if column not in (truth, count)]
    yes_no_columns = [column for column in others if looks_like_alarms(table.columns[column])]
    condition_headings = {
        headings[column]
        for column in yes_no_columns
        if CONDITION_HEADING.fullmatch(_without_brackets(headings[column]))
    }
    if choices.methods:
        methods = list(dict.fromkeys(map(table.require_column, choices.methods)))  # each only once
    else:
        methods = [column for column in yes_no_columns if headings[column] not in condition_headings]
    if not 1 < len(methods) <= MAX_METHODS or not set(methods) <= set(others):
        raise UserError(
            "'{table}' needs from 2 to {most} columns of methods beside the truth, each with yes or no. These were "
            "taken: {columns}.",
            table=table.name,
            most=MAX_METHODS,
            columns=", ".join(headings[column] for column in methods) or "–",
        )
    unused = [column for column in others if column not in methods]
    return _ColumnRoles(truth, count, methods, unused, condition_headings)


def _refuse_constant_methods(table: _TextTable, methods: list[int]) -> None:
    """Refuse a column that was taken for a method, but has the same entry in every row."""
    for column in methods:
        if len(set(table.columns[column])) == 1:
            raise UserError(
                "The column '{column}' is the same in every row. Choose the columns of the methods.",
                column=table.headings[column],
            )


def _require_named_rows(table: _TextTable, unused_columns: list[list[str]]) -> None:
    """Refuse a table of ticks unless some column names every row, and refuse an odd name among numbered ones.

    Where a blank means no, only its name tells a clear cell without alarms from an empty row or a footnote.
    """
    names = next((texts for texts in unused_columns if all(texts)), None)
    if names is None:
        raise UserError("A table of ticks needs a column that names or numbers every row. Add one, or use yes and no.")
    is_numbered = [name[-1].isdigit() and len(name.split()) < 3 for name in names]
    if 2 * sum(is_numbered) > len(names) and not all(is_numbered):
        raise UserError(
            "{place}: this does not look like a cell of the trial.", place=table.locate(is_numbered.index(False))
        )


def _is_total_row(texts: list[str]) -> bool:
    first_entry = next(filter(None, texts), "")
    return bool(_TOTAL_LABEL.fullmatch(first_entry))


def _without_brackets(heading: str) -> str:
    """Return a simplified heading without any remark in brackets, as in 'Mine (y/n)'."""
    return simplified_heading(re.sub(r"[(\[].*[)\]]", "", heading))
