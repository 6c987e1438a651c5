"""Placing contacts on a survey's grid, and refusing positions that would make the area look safer than it is."""

from dataclasses import dataclass

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.messages import UserError
from ...gis.grid import Grid, Window
from .contact_lists import ContactList
from .survey import Survey

#: An area on the equator or the prime meridian has true neighbours with the other sign. So a swapped axis or a wrong
#: sign is suspected only if it moves a contact further than this.
_MIN_MISTAKE_DEGREES = 0.25


@dataclass(frozen=True)
class ContactPixels:
    """The column and row of the pixel that holds each contact, shaped (contacts,). Both are -1 off the grid."""

    columns: Ints
    rows: Ints

    @classmethod
    def of(cls, grid: Grid, columns: Floats, rows: Floats, inside: Bools) -> "ContactPixels":
        """Find the pixels of fractional positions. A contact on the area's far edge gets the last pixel."""
        on_grid = inside | grid.window.holds(columns, rows)
        return cls(
            np.where(on_grid, np.clip(columns, 0, grid.width - 1), -1).astype(np.int64),
            np.where(on_grid, np.clip(rows, 0, grid.height - 1), -1).astype(np.int64),
        )

    def in_tile(self, window: Window) -> tuple[Ints, tuple[Ints, Ints]]:
        """Return the indexes of the contacts in a tile, and their rows and columns within its arrays."""
        indexes = np.flatnonzero(window.holds(self.columns, self.rows))
        return indexes, (self.rows[indexes] - window.row, self.columns[indexes] - window.column)

    def flat_indexes(self, grid: Grid) -> Ints:
        """Return the number of each contact's pixel, counted row by row. It is negative off the grid."""
        return self.rows * grid.width + self.columns


def place_contacts(survey: Survey, contacts: ContactList | None) -> tuple[Floats, Floats, Bools]:
    """Return each contact's fractional column and row on the survey's grid, and whether it lies in the area.

    Raises `UserError` if a selection or filter hides contacts in the area, if all the contacts lie outside it, or if
    one that lies outside seems to have a mistyped position.
    """
    if contacts is None:
        return np.empty(0), np.empty(0), np.empty(0, bool)
    table = contacts.table
    hidden_columns, hidden_rows = survey.grid.to_pixels(*contacts.hidden, table.crs)
    hidden = np.count_nonzero(survey.contains(hidden_columns, hidden_rows) | np.isnan(contacts.hidden[0]))
    if hidden:
        raise UserError(
            "A selection or filter on '{layer}' hides {count} of the contacts inside the area. Even resolved contacts "
            "tell how densely it was mined, so leaving them out would understate what remains. Use the whole layer "
            "or, if you mean it, export the subset as a layer of its own.",
            layer=table.name,
            count=hidden,
        )
    columns, rows = survey.grid.to_pixels(table.x, table.y, table.crs)
    inside = survey.contains(columns, rows)
    if len(inside) and not inside.any():
        raise UserError(
            "All the contacts of '{layer}' lie outside the area. Check the layer's CRS ({crs}), and that the axis "
            "order of its coordinates is not swapped.",
            layer=table.name,
            crs=table.crs.label,
        )
    if not inside.all():
        _refuse_mistyped_positions(survey, contacts, np.flatnonzero(~inside))
    return columns, rows, inside


def _refuse_mistyped_positions(survey: Survey, contacts: ContactList, outside: Ints) -> None:
    """Refuse a contact far outside the area that would lie in it with its axes swapped, or with one sign changed."""
    table = contacts.table
    datum = table.crs.datum
    longitudes, latitudes = table.crs.transform(table.x[outside], table.y[outside], datum)
    for x, y in ((latitudes, longitudes), (-longitudes, latitudes), (longitudes, -latitudes)):
        far = np.hypot((x - longitudes + 180) % 360 - 180, y - latitudes) > _MIN_MISTAKE_DEGREES
        is_mistyped = far & survey.contains(*survey.grid.to_pixels(x, y, datum))
        if is_mistyped.any():
            raise UserError(
                "Contact '{name}' of '{layer}' lies far outside the area, and would lie inside it with longitude and "
                "latitude swapped, or with one sign changed. Mend its position, or take it out of the list.",
                name=contacts.names[outside[is_mistyped.argmax()]],
                layer=table.name,
            )
