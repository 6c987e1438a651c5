"""The parameters for reading a CSV file or spreadsheet as points."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingParameterCrs, QgsProcessingParameterString

from ..core.messages import UserError
from ..gis.translation import tr
from .algorithm import Algorithm
from .parameters import column

if TYPE_CHECKING:
    from ..gis.table.options import TableOptions
    from .inputs import Inputs


def declare_coordinate_columns(algorithm: Algorithm, layer_parameter: str | None) -> None:
    """Add `X_FIELD` and `Y_FIELD`, which offer the columns of `layer_parameter` if there is one."""

    x_help = tr("For a table, if it is not called longitude, lon, easting or x.")
    algorithm.add(column("X_FIELD", tr("Column: x or longitude"), layer_parameter), x_help, advanced=True)
    y_help = tr("For a table, if it is not called latitude, lat, northing or y.")
    algorithm.add(column("Y_FIELD", tr("Column: y or latitude"), layer_parameter), y_help, advanced=True)


def declare_encoding(algorithm: Algorithm) -> None:
    """Add `ENCODING`."""
    algorithm.add(
        QgsProcessingParameterString("ENCODING", tr("Encoding of CSV files"), "UTF-8"),
        tr("For files that were not saved as UTF-8: windows-1252, windows-1251 or UTF-16, for example."),
        advanced=True,
    )


def declare_crs(algorithm: Algorithm, help_text: str, advanced: bool) -> None:
    """Add `CRS`, the CRS of a table's coordinate columns."""
    algorithm.add(QgsProcessingParameterCrs("CRS", tr("CRS of coordinate columns"), optional=True), help_text, advanced)


def declare_table_crs(algorithm: Algorithm) -> None:
    """Add `CRS` as an advanced parameter, with its usual help."""
    help_text = tr("For tables whose positions are eastings and northings. It is not the CRS of an output.")
    declare_crs(algorithm, help_text, advanced=True)


def read_table_options(inputs: Inputs, key_column: str = "") -> TableOptions:
    """The user's choices for reading a table, in an algorithm that has `X_FIELD` and `Y_FIELD`."""
    x_column = inputs.text("X_FIELD")
    y_column = inputs.text("Y_FIELD")
    if bool(x_column) != bool(y_column):
        raise UserError("Choose the columns of both x and y, or of neither.")
    return replace(
        inputs.table_options(), x_column=x_column, y_column=y_column, key_column=key_column, offers_columns=True
    )


def declare_table_reading(algorithm: Algorithm, columns: bool = True) -> None:
    """Add `ENCODING` and `CRS`, for inputs that may be CSV files or spreadsheets.

    With `columns`, also add `X_FIELD` and `Y_FIELD`, to choose the coordinate columns of `INPUT`.
    """
    if columns:
        declare_coordinate_columns(algorithm, "INPUT")
    declare_encoding(algorithm)
    declare_table_crs(algorithm)
