"""The user's choices for reading a table, and the advice that fits the algorithm which reads it."""

from dataclasses import dataclass

from qgis.core import QgsCoordinateReferenceSystem

from ...core.messages import Message

#: As a key column, this takes the first row with several cells for the header.
ANY_COLUMN = "*"


@dataclass(frozen=True)
class TableOptions:
    """How to read a table that has no geometry of its own."""

    x_column: str = ""  # the heading that the user chose; if empty, the coordinate columns are found by their headings
    y_column: str = ""
    crs: QgsCoordinateReferenceSystem | None = None  # the one that the user chose, if any
    encoding: str = "UTF-8"
    key_column: str = ""  # if given, a table with this column is read even if it has no coordinates
    offers_columns: bool = False  # whether the user can choose this table's columns of x and y
    offers_crs: bool = False  # whether the user can choose its CRS

    @property
    def columns_advice(self) -> Message:
        """How the user of this algorithm can say which columns hold the coordinates."""
        if self.offers_columns:
            return Message("Rename the columns, or choose them in the parameters (X_FIELD and Y_FIELD).")
        return Message("Rename the columns, or add the table to the project as a delimited text layer.")

    @property
    def crs_advice(self) -> Message:
        """How the user of this algorithm can give a table's CRS."""
        if self.offers_crs:
            return Message("Choose it in the CRS parameter.")
        return Message("Add the table to the project as a delimited text layer, with its CRS.")
