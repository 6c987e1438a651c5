"""A table cut into cells, and the positions that are read from it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from qgis.core import QgsGeometry

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ..crs import Crs
from .geometry_cells import is_blank
from .options import TableOptions
from .rows import Row, locate_row

_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Positions:
    """A position for each row, and NaN for a row without one. For a line or polygon it is the first corner."""

    x: Floats
    y: Floats
    crs: Crs
    columns: list[int]  # the indexes of the columns that the positions were read from
    shapes: list[QgsGeometry] = field(default_factory=list)  # for each row, if any is more than a single point


@dataclass(frozen=True)
class Sheet:
    """A table cut into cells. Every row is as wide as the header."""

    name: str
    header: list[Any]
    rows: list[Row]
    options: TableOptions
    titles: list[str] = field(default_factory=list)  # the text of each row above the header

    @cached_property
    def cells(self) -> list[list[Any]]:
        """The values of each row."""
        return [row.values for row in self.rows]

    def column(self, index: int) -> list[Any]:
        """The values of one column."""
        return [row.values[index] for row in self.rows]

    def locate(self, index: int) -> Message:
        """Where the row with this index is, for a message."""
        return locate_row(self.name, self.rows[index], tabular=True)

    def parse(self, cells: list[Any], parse: Callable[[Any], _Value], blank: _Value) -> list[_Value]:
        """Apply `parse` to one cell from each row, and give `blank` for an empty cell. An error names its row."""
        values = []
        for index, cell in enumerate(cells):
            try:
                values.append(blank if is_blank(cell) else parse(cell))
            except UserError as error:
                raise UserError("{place}: {fault}", place=self.locate(index), fault=error) from error
        return values

    def error_for(self, fault: Message) -> UserError:
        """An error that names this table, and then the fault."""
        return UserError("In '{table}', {fault}", table=self.name, fault=fault)

    @contextmanager
    def name_in_errors(self) -> Iterator[None]:
        """Put the table's name before any fault that is raised."""
        try:
            yield
        except UserError as fault:
            raise self.error_for(fault) from fault
