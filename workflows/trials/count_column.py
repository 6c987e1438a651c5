"""The column of a trial table that says how many cells of ground a row stands for, if there is one.

A summary table that was read as one cell to a row would give wrong rates. So a column that may be a count, but is not
clearly one, stops the run. In this module, `texts` are the entries of one column, row by row.
"""

import re
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Bools, Ints
from ...core.messages import UserError
from ...core.trials.fusion import pattern_numbers
from ...gis.table.headings import simplified_heading

# These two patterns apply to headings as `simplified_heading` gives them.
_COUNT_HEADING = re.compile("count(n|cells)?")
_POSSIBLE_COUNT_HEADING = re.compile(
    "n|n?cells|freq|frequency|qty|quantity|total|sum|cases|tally|weight|anzahl|häufigkeit|counts?(?!r|y).*|.*counts?"
    "|(number|no|nr|num)(of.+|cells)"
)
#: A heading that ends in a unit names a measurement, and no count.
_UNIT_SUFFIX = re.compile(r"[(\[ _]([kmg]?hz|[cmk]?m|k?g|m?s|min|h|db|kn|%|°c?)[)\]]?$", re.IGNORECASE)
#: This allows up to two zeros after a point or a comma. Three may be thousands.
_WHOLE_NUMBER = re.compile("([0-9]{1,9})([.,]00?)?")
_POSSIBLE_WHOLE_NUMBER = re.compile(r"[0-9]+([., ']([0-9]{3}))*([.,]0+)?|[-–]?")
#: A column that holds only these is one of yes and no.
_BINARY_TEXTS = frozenset({"", "-", "–", "0", "1"})
#: A regularity among so few rows may be chance.
_FEW_ROWS = 3


def find_count_column(headings: Sequence[str], table_name: str) -> int | None:
    """Return the column whose heading can only mean a count, if any. Raises `UserError` if there are several."""
    found = [index for index, heading in enumerate(headings) if _COUNT_HEADING.fullmatch(simplified_heading(heading))]
    if len(found) > 1:
        raise UserError("'{table}' has several columns '{column}'.", table=table_name, column="count")
    return found[0] if found else None


def read_counts(texts: list[str], heading: str, table_name: str, chosen_by_user: bool) -> Ints:
    """Return the count of each row.

    Raises `UserError` if one is no whole number, or if a column that the user did not choose only numbers the rows.
    """
    counts = _whole_numbers(texts)
    if counts is None:
        raise UserError(
            "The column '{column}' of '{table}' needs a whole number in every row.", column=heading, table=table_name
        )
    if not chosen_by_user and len(texts) > _FEW_ROWS and _is_row_numbering(texts):
        raise _possible_count_error(heading)
    return np.array(counts, int)


def refuse_unread_counts(outcomes: Bools, unused_columns: dict[str, list[str]]) -> None:
    """Raise `UserError` if an unused column of whole numbers may be a count, by its heading or by the table's rows.

    `outcomes` is (rows, 1 + methods): the truth and the alarms. `unused_columns` are given by their headings.
    """
    patterns = pattern_numbers(outcomes)
    for heading, texts in unused_columns.items():
        if not _could_hold_counts(heading, texts):
            continue
        other_columns = [column for name, column in unused_columns.items() if name != heading]
        if _POSSIBLE_COUNT_HEADING.fullmatch(simplified_heading(heading)) or _looks_like_summary(
            patterns, other_columns
        ):
            raise _possible_count_error(heading)


def _could_hold_counts(heading: str, texts: list[str]) -> bool:
    """Whether a column holds whole numbers that are not measurements, yes and no, or the numbers of the rows."""
    distinct = set(texts)
    if _UNIT_SUFFIX.search(heading.strip()) or distinct <= _BINARY_TEXTS:
        return False
    return all(map(_POSSIBLE_WHOLE_NUMBER.fullmatch, distinct)) and not _is_row_numbering(texts)


def _looks_like_summary(patterns: Ints, other_columns: list[list[str]]) -> bool:
    """Whether no outcome repeats, in the table or within the groups of one column, or all are listed equally often."""
    _, times_listed = np.unique(patterns, return_counts=True)
    if times_listed.max() == 1 or (len(times_listed) > _FEW_ROWS and times_listed.min() == times_listed.max()):
        return True
    for texts in other_columns:
        forms_groups = len(set(texts)) * _FEW_ROWS <= len(texts)
        if forms_groups and len(set(zip(texts, patterns.tolist(), strict=True))) == len(texts):
            return True
    return False


def _whole_numbers(texts: list[str]) -> list[int] | None:
    """Return the entries as numbers, or None unless every one is a whole number."""
    numbers = [int(match[1]) for match in map(_WHOLE_NUMBER.fullmatch, texts) if match]
    return numbers if len(numbers) == len(texts) else None


def _is_row_numbering(texts: list[str]) -> bool:
    numbers = _whole_numbers(texts)
    return numbers is not None and bool((np.diff(numbers) == 1).all())


def _possible_count_error(heading: str) -> UserError:
    return UserError(
        "The column '{column}' may count the cells of each row. If it does, choose it as the count (COUNT_FIELD). If "
        "not, remove it.",
        column=heading,
    )
