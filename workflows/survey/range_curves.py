"""A lateral range curve from a table."""

import re

import numpy as np

from ...core.messages import UserError
from ...core.survey.lateral_range import LateralRange
from ...gis.table.columns import as_column, writes_decimal_commas
from ...gis.table.headings import simplified
from ...gis.table.reader import TableOptions, read_rows
from ...gis.vector.reader import VectorSource, as_text

_MOST_ROWS = 10_000
_RANGE = re.compile(r"(lateral)?(range|distance|offset)(m|metres|meters)?")
_CHANCE = re.compile(r"(p|pd|pdc|py|prob|probability)(percent|pct)?")


def read_curve(source: VectorSource, options: TableOptions) -> LateralRange:
    """Probabilities are percent where their heading or their cells say so."""

    def columns(headings: list[str]) -> list[int]:
        names = list(map(simplified, headings))
        return [index for pattern in (_RANGE, _CHANCE) for index, name in enumerate(names) if pattern.fullmatch(name)]

    table = read_rows(source, options, lambda headings: len(columns(headings)) >= 2, _MOST_ROWS)
    found = columns([field.name() for field in table.fields]) if table else []
    if (
        table is None
        or len(found) != 2
        or not _RANGE.fullmatch(simplified(table.fields[found[0]].name()))
        or not _CHANCE.fullmatch(simplified(table.fields[found[1]].name()))
    ):
        raise UserError("'{table}' needs one column 'range', in metres, and one 'probability'.", table=source.name)
    commas = writes_decimal_commas(row.values for row in table.rows)
    numbers = []
    for index in found:
        heading = table.fields[index].name()
        cells = [row.values[index] for row in table.rows]
        values = as_column(cells, heading, commas)
        if not isinstance(values, np.ndarray) or np.isnan(values).any():
            raise UserError(
                "The column '{column}' of '{table}' needs a number in every row.", column=heading, table=source.name
            )
        in_percent = np.array(
            [bool(re.search("%|percent|pct", f"{heading}{as_text(cell)}", re.IGNORECASE)) for cell in cells]
        )
        numbers.append(values / np.where(in_percent, 100, 1))
    return LateralRange.of_table(*numbers)
