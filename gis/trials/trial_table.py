"""A trial table as people keep it: a row for each cell, a column for the truth, and one for each method."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools
from ...core.hunting.evidence import YES_NO_WORDS
from ...core.messages import Message, UserError
from ...core.trials.fusion import MAX_METHODS, Trial
from ..desk.columns import as_column
from ..table_headings import simplified
from ..table_reader import PointTable, TableOptions, read_rows
from ..vector_reader import VectorSource, as_text

MAX_ROWS = 1_000_000

_TRUTH_NAMES = ("truth", "groundtruth", "true", "minepresent", "mine", "mines", "targetpresent", "actual", "target")
_TOTALS = re.compile(r"(sub|grand )?totals?\b.*|sum:?|summe", re.IGNORECASE)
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


def read_trial(
    source: VectorSource, options: TableOptions, truth: str, methods: Sequence[str], count: str
) -> TrialTable:
    """Without a choice of methods, every other column of yes and no is one."""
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
    truth_column, count_column = index_of(wanted) or 0, required(count) if count else index_of(["count"])
    kept = [row for row, cells in enumerate(words) if not _TOTALS.fullmatch(next(filter(None, cells), ""))]
    columns = [[words[row][index] for row in kept] for index in range(len(headings))]
    others = [index for index in range(len(headings)) if index not in (truth_column, count_column)]
    chosen = list(dict.fromkeys(map(required, methods))) or [
        index for index in others if _looks_like_method(columns[index])
    ]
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
    counts = np.ones(len(kept)) if count_column is None else as_column(columns[count_column], headings[count_column])
    if not isinstance(counts, np.ndarray) or not ((counts >= 0) & (counts <= 1e9) & (counts == counts.round())).all():
        raise UserError(
            "The column '{column}' of '{table}' needs a whole number in every row.",
            column=count or "count",
            table=source.name,
        )
    if not counts[mines].sum():
        raise UserError("'{table}' holds no mine, so no detection rate can be measured.", table=source.name)
    description = Message(
        "Mines: {mines:,}. Clear cells: {clear:,}. Truth: '{truth}'. Methods: {methods}. Other columns: {others}.",
        mines=int(counts[mines].sum()),
        clear=int(counts[~mines].sum()),
        truth=headings[truth_column],
        methods=", ".join(headings[index] for index in chosen),
        others=", ".join(headings[index] for index in others if index not in chosen) or "–",
    )
    return TrialTable([headings[index] for index in chosen], Trial.of(mines, alarms, counts), description)


def _bare(heading: str) -> str:
    return simplified(re.sub(r"[(\[].*[)\]]", "", heading))  # as in 'Mine (y/n)'


def _looks_like_method(cells: list[str]) -> bool:
    """Mostly yes and no, so that a typing error is refused rather than a method dropped. A lane's number is not."""
    given = [cell for cell in cells if cell]
    known = [cell for cell in given if cell in _ALARM_WORDS or any(cell in ticks for ticks in _TICKS)]
    numbered = "0" not in given and sum(cell.isdigit() for cell in given) == len(cells)
    return not numbered and len(known) > 0.7 * len(given)


def _answers(table: PointTable, rows: list[int], cells: list[str], heading: str, words: dict) -> Bools:
    """A blank is no only in a column that holds nothing but one kind of tick."""
    if any(cells) and any(set(cells) <= ticks | {"", "-", "–"} for ticks in _TICKS):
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
