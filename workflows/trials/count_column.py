"""The column of a trial table that says how many cells a row stands for, if there is one."""

import re
from collections.abc import Sequence

import numpy as np

from ...core.arrays import Bools, Ints
from ...core.messages import UserError
from ...gis.table.headings import simplified

_COUNT = re.compile("count(n|cells)?")
_LIKE_A_COUNT = re.compile(
    "n|n?cells|freq|frequency|qty|quantity|total|sum|cases|tally|weight|anzahl|häufigkeit|counts?(?!r|y).*|.*counts?"
    "|(number|no|nr|num)(of.+|cells)"
)
_UNIT = re.compile(r"[(\[ _]([kmg]?hz|[cmk]?m|k?g|m?s|min|h|db|kn|%|°c?)[)\]]?$", re.IGNORECASE)
#: Three zeros after a point or a comma may be thousands.
_WHOLE = re.compile("([0-9]{1,9})([.,]00?)?")
_MAY_BE_WHOLE = re.compile(r"[0-9]+([., ']([0-9]{3}))*([.,]0+)?|[-–]?")
_FEWEST_IN_GROUP = 3


def count_column(headings: Sequence[str], table: str) -> int | None:
    """Only a heading that can mean nothing else is taken."""
    found = [index for index, heading in enumerate(headings) if _COUNT.fullmatch(simplified(heading))]
    if len(found) > 1:
        raise UserError("'{table}' has several columns '{column}'.", table=table, column="count")
    return found[0] if found else None


def read_counts(cells: list[str], heading: str, table: str, chosen: bool) -> Ints:
    wholes = [whole[1] for whole in map(_WHOLE.fullmatch, cells) if whole]
    if len(wholes) < len(cells):
        raise UserError(
            "The column '{column}' of '{table}' needs a whole number in every row.", column=heading, table=table
        )
    if not chosen and len(cells) > _FEWEST_IN_GROUP and _numbers_the_rows(cells):
        raise _unclear(heading)
    return np.array(wholes, int)


def refuse_unread_counts(outcomes: Bools, spare: dict[str, list[str]]) -> None:
    """Read as single cells, a summary would give other rates. Its heading or its rows can give one away."""
    patterns = outcomes @ (1 << np.arange(outcomes.shape[1]))
    for heading, cells in spare.items():
        values = set(cells)
        if (
            _UNIT.search(heading.strip())
            or values <= {"", "-", "–", "0", "1"}
            or not all(map(_MAY_BE_WHOLE.fullmatch, values))
        ):
            continue
        others = [column for name, column in spare.items() if name != heading]
        if not _numbers_the_rows(cells) and (
            _LIKE_A_COUNT.fullmatch(simplified(heading)) or _is_summary(patterns, others)
        ):
            raise _unclear(heading)


def _is_summary(patterns: Ints, labels: list[list[str]]) -> bool:
    """No outcome repeats, in the table or within the groups of one column; or all are listed equally often."""
    times = np.unique(patterns, return_counts=True)[1]
    if times.max() == 1 or (len(times) > _FEWEST_IN_GROUP and times.min() == times.max()):
        return True
    return any(
        len(set(column)) * _FEWEST_IN_GROUP <= len(column)
        and len(set(zip(column, patterns.tolist(), strict=True))) == len(column)
        for column in labels
    )


def _numbers_the_rows(cells: list[str]) -> bool:
    wholes = [int(whole[1]) for whole in map(_WHOLE.fullmatch, cells) if whole]
    return len(wholes) == len(cells) and bool((np.diff(wholes) == 1).all())


def _unclear(heading: str) -> UserError:
    return UserError(
        "The column '{column}' may count the cells of each row. If it does, choose it as the count (COUNT_FIELD). If "
        "not, remove it.",
        column=heading,
    )
