"""A trial table as people keep it: a row for each cell, a column for the truth, and one for each method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools
from ...core.messages import Message, UserError
from ...core.trials.fusion import MAX_METHODS, Trial
from ...core.words import YES_NO_WORDS
from ...gis.table.headings import simplified
from ...gis.table.options import TableOptions
from ...gis.table.reader import PointTable, read_rows
from ...gis.vector.reader import VectorSource, as_text
from .count_column import count_column, read_counts, refuse_unread_counts
from .method_columns import CONDITIONS, refuse_unclear_methods

MAX_ROWS = 1_000_000

_TRUTH_NAMES = ("truth", "groundtruth", "true", "minepresent", "mine", "mines", "targetpresent", "actual", "target")
_TOTALS = re.compile(r"(sub|grand )?totals?:?|sum:?|summe", re.IGNORECASE)
_TICKS = ({"x"}, {"✓", "✔"}, {"+"}, {"●", "•"})
_PLAIN = {word: value for word, value in YES_NO_WORDS.items() if word} | {
    "-": False,
    "–": False,
    "1,0": True,
    "0,0": False,
}
_TRUTH_WORDS = (
    _PLAIN
    | dict.fromkeys(("mine", "target", "present"), True)
    | dict.fromkeys(("clear", "empty", "no mine", "none", "absent", "clutter"), False)
)
_ALARM_WORDS = (
    _PLAIN
    | dict.fromkeys(("hit", "found", "detected", "alarm", "false alarm", "fa", "mine"), True)
    | dict.fromkeys(("miss", "missed", "not found", "not detected", "no alarm", "none", "clear"), False)
)


@dataclass(frozen=True)
class TrialTable:
    methods: list[str]
    trial: Trial
    description: Message


def is_trial_row(cells: list[str]) -> bool:
    """Whether a row holds a truth and an alarm, which tells a workbook's sheets of trials from those of notes."""
    answers = {*_TRUTH_WORDS, *_ALARM_WORDS, *set().union(*_TICKS)}
    return sum(cell.casefold() in answers for cell in cells) > 1


def read_trial(
    source: VectorSource, options: TableOptions, truth: str, methods: Sequence[str], count: str
) -> TrialTable:
    """Without a choice of methods, they are the other columns of yes and no, less those that name a condition."""
    wanted = (simplified(truth),) if truth else _TRUTH_NAMES

    def is_header(cells: list[str]) -> bool:
        named = [name for name in map(_bare, cells) if name]
        return len(named) > 1 and any(name in wanted for name in [*named, *map(simplified, cells)])

    table = read_rows(source, options, is_header, MAX_ROWS)
    if table is None:
        raise UserError("'{table}' has no column '{column}'.", table=source.name, column=truth or "truth")
    headings = [field.name() for field in table.fields]

    def index_of(names: Sequence[str]) -> int | None:
        for name in names:
            found = [
                i for i, heading in enumerate(headings) if simplified(name) in (simplified(heading), _bare(heading))
            ]
            if len(found) > 1:
                raise UserError("'{table}' has several columns '{column}'.", table=source.name, column=name)
            if found:
                return found[0]
        return None

    def required(name: str) -> int:
        if (index := index_of([name])) is None:
            raise UserError("'{table}' has no column '{column}'.", table=source.name, column=name)
        return index

    words = [[as_text(value).casefold() for value in row.values] for row in table.rows]
    truth_column = index_of(wanted) or 0
    counted = required(count) if count else count_column(headings, source.name)
    kept = [row for row, cells in enumerate(words) if not _TOTALS.fullmatch(next(filter(None, cells), ""))]
    columns = [[words[row][index] for row in kept] for index in range(len(headings))]
    others = [index for index in range(len(headings)) if index not in (truth_column, counted)]
    yes_no = [index for index in others if _looks_like_method(columns[index])]
    conditions = {headings[index] for index in yes_no if CONDITIONS.fullmatch(_bare(headings[index]))}
    chosen = list(dict.fromkeys(map(required, methods))) or [i for i in yes_no if headings[i] not in conditions]
    if not 1 < len(chosen) <= MAX_METHODS or not set(chosen) <= set(others):
        raise UserError(
            "'{table}' needs from 2 to {most} columns of methods beside the truth, each with yes or no. These were "
            "taken: {columns}.",
            table=source.name,
            most=MAX_METHODS,
            columns=", ".join(headings[index] for index in chosen) or "–",
        )
    mines = _answers(table, kept, columns[truth_column], headings[truth_column], _TRUTH_WORDS)
    alarms = np.column_stack([_answers(table, kept, columns[index], headings[index], _ALARM_WORDS) for index in chosen])
    spare = {headings[index]: columns[index] for index in others if index not in chosen}
    if _is_ticked(columns[truth_column]):
        _require_names(table, kept, list(spare.values()))
    if not methods and (same := [headings[index] for index in chosen if len(set(columns[index])) == 1]):
        raise UserError(
            "The column '{column}' is the same in every row. Choose the columns of the methods.", column=same[0]
        )
    if not methods:
        refuse_unclear_methods([headings[index] for index in chosen])
    if counted is None:
        unknown = {heading: cells for heading, cells in spare.items() if heading not in conditions}
        refuse_unread_counts(np.column_stack([mines, alarms]), unknown)
        counts = np.ones(len(kept), int)
        rows = Message("Each row is one cell.")
    else:
        counts = read_counts(columns[counted], headings[counted], source.name, bool(count))
        rows = Message("Each row is as many cells as '{column}' says.", column=headings[counted])
    if not counts[mines].sum():
        raise UserError("'{table}' holds no mine, so no detection rate can be measured.", table=source.name)
    description = Message(
        "Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}. "
        "{rows}",
        rows=rows,
        mines=int(counts[mines].sum()),
        clear=int(counts[~mines].sum()),
        truth=headings[truth_column],
        methods=", ".join(headings[index] for index in chosen),
        others=", ".join(headings[index] for index in others if index not in chosen) or "–",
    )
    names = [headings[index] for index in chosen]
    return TrialTable(names, Trial.of(mines, alarms, counts), description)


def _require_names(table: PointTable, rows: list[int], spare: list[list[str]]) -> None:
    """Where a blank means no, only its name tells a quiet, clear cell from an empty row or a footnote."""
    names = next((cells for cells in spare if all(cells)), None)
    if names is None:
        raise UserError("A table of ticks needs a column that names or numbers every row. Add one, or use yes and no.")
    numbered = [name[-1].isdigit() and len(name.split()) < 3 for name in names]
    if 2 * sum(numbered) > len(names) and not all(numbered):
        raise UserError(
            "{place}: this does not look like a cell of the trial.",
            place=table.locate(table.rows[rows[numbered.index(False)]]),
        )


def _is_ticked(cells: list[str]) -> bool:
    return any(cells) and any(set(cells) <= ticks | {"", "-", "–"} for ticks in _TICKS)


def _bare(heading: str) -> str:
    return simplified(re.sub(r"[(\[].*[)\]]", "", heading))  # as in 'Mine (y/n)'


def _looks_like_method(cells: list[str]) -> bool:
    """Partly yes and no, so that a typing error is refused rather than a method dropped. A lane's number is not."""
    given = [cell for cell in cells if cell]
    known = [cell for cell in given if cell in _ALARM_WORDS or any(cell in ticks for ticks in _TICKS)]
    numbers = {cell for cell in given if cell.isdigit()}
    numbered = len(numbers - {"0", "1"}) > ("0" in numbers)
    return not numbered and len(known) > 0.3 * len(given)


def _answers(table: PointTable, rows: list[int], cells: list[str], heading: str, words: dict) -> Bools:
    """A blank is no only in a column that holds nothing but one kind of tick."""
    if _is_ticked(cells):
        return np.array([cell not in ("", "-", "–") for cell in cells], bool)
    for row, cell in zip(rows, cells, strict=True):
        if cell not in words:
            fault = (
                Message("'{field}' is '{value}'. Use yes or no.", field=heading, value=cell)
                if cell
                else Message("'{field}' is blank. Use yes or no.", field=heading)
            )
            raise UserError("{place}: {fault}", place=table.locate(table.rows[row]), fault=fault)
    return np.array([words[cell] for cell in cells], bool)
