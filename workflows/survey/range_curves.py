"""Reading a lateral range curve from a table."""

import re

import numpy as np

from ...core.arrays import Floats
from ...core.messages import UserError
from ...core.survey.lateral_range import LateralRangeCurve
from ...gis.table.columns import as_column, writes_decimal_commas
from ...gis.table.headings import simplified_heading
from ...gis.table.reader import PointTable, TableOptions, read_rows
from ...gis.vector.reader import VectorSource, as_text

_MOST_ROWS = 10_000
# These two patterns apply to headings as `simplified_heading` gives them.
_RANGE_HEADING = re.compile(r"(lateral)?(range|distance|offset)(m|metres|meters)?")
_PROBABILITY_HEADING = re.compile(r"(p|pd|pdc|py|prob|probability)(percent|pct)?")
_PERCENT = re.compile("%|percent|pct", re.IGNORECASE)


def read_range_curve(source: VectorSource, options: TableOptions) -> LateralRangeCurve:
    """Read a table with one column of ranges, in metres from the track, and one of probabilities.

    Probabilities are in percent where their heading or their cell says so. Raises `UserError` unless there is exactly
    one column of each, with a number in every row, and the numbers make a curve.
    """

    def is_header(cells: list[str]) -> bool:
        return len(_matching(_RANGE_HEADING, cells) + _matching(_PROBABILITY_HEADING, cells)) >= 2

    table = read_rows(source, options, is_header, _MOST_ROWS)
    headings = [field.name() for field in table.fields] if table else []
    range_columns = _matching(_RANGE_HEADING, headings)
    probability_columns = _matching(_PROBABILITY_HEADING, headings)
    if table is None or len(range_columns) != 1 or len(probability_columns) != 1:
        raise UserError("'{table}' needs one column 'range', in metres, and one 'probability'.", table=source.name)
    decimal_commas = writes_decimal_commas(row.values for row in table.rows)
    ranges_m = _read_numbers(table, range_columns[0], decimal_commas, source.name)
    probabilities = _read_numbers(table, probability_columns[0], decimal_commas, source.name)
    return LateralRangeCurve.from_table(ranges_m, probabilities)


def _matching(pattern: re.Pattern[str], headings: list[str]) -> list[int]:
    return [index for index, heading in enumerate(headings) if pattern.fullmatch(simplified_heading(heading))]


def _read_numbers(table: PointTable, column: int, decimal_commas: bool, table_name: str) -> Floats:
    """Return the numbers of a column, divided by 100 where they are marked as percent."""
    heading = table.fields[column].name()
    cells = [row.values[column] for row in table.rows]
    values = as_column(cells, heading, decimal_commas)
    if not isinstance(values, np.ndarray) or np.isnan(values).any():
        raise UserError(
            "The column '{column}' of '{table}' needs a number in every row.", column=heading, table=table_name
        )
    in_percent = np.array([bool(_PERCENT.search(heading + as_text(cell))) for cell in cells])
    return values / np.where(in_percent, 100, 1)
