"""Parameters that both route algorithms take."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...gis.translation import tr
from ..algorithm import Algorithm
from ..parameters import Source, number, raster, sink, table
from ..table_options import declare_encoding, declare_table_crs

if TYPE_CHECKING:
    from ...core.routes.corridor import Ship
    from ...gis.raster.reader import Raster
    from ...workflows.routes.risk_map import KnownContacts
    from ..inputs import Inputs


def declare_map(algorithm: Algorithm) -> None:
    """Add INPUT, the remaining-mine map."""
    algorithm.add(
        raster("INPUT", tr("Remaining mines")),
        tr("From 'Map remaining mines'. A map of your own with one band counts as surveyed wherever it has a value."),
    )


def declare_contacts(algorithm: Algorithm) -> None:
    """Add CONTACTS, with the encoding and CRS in which to read a table of them."""
    algorithm.add(
        table("CONTACTS", tr("Contacts by risk"), optional=True),
        tr(
            "From the run that made the map. With them, each contact counts at its own position and identified mines "
            "are named."
        ),
    )
    declare_encoding(algorithm)
    declare_table_crs(algorithm)


def declare_ship(algorithm: Algorithm) -> None:
    """Add the damage radius and the position error, and then the parameters of `declare_contacts`."""
    algorithm.add(
        number("DAMAGE_RADIUS", tr("Damage radius, m"), 50, 0.01, 1e5),
        tr("How far to each side of the route a mine can damage the ship."),
    )
    algorithm.add(
        number("POSITION_ERROR", tr("Position error, m"), 10, 0, 1e4),
        tr(
            "The standard deviation, along each axis, of a mine's position relative to the ship: navigation and "
            "survey together."
        ),
    )
    declare_contacts(algorithm)


def declare_contacts_output(algorithm: Algorithm) -> None:
    """Add the optional output of the contacts that matter to a route."""
    algorithm.add(
        sink("OUTPUT_CONTACTS", tr("Contacts that matter"), Source.VectorPoint, optional=True),
        tr("The identified mines within reach, then the contacts that add most risk, each with its distance."),
    )


def read_map(inputs: Inputs) -> Raster:
    """Return the band of INPUT that holds remaining mines. A raster labelled as something else is refused."""
    from ...workflows.quantities import Quantity, require_quantity
    from ...workflows.routes.risk_map import remaining_mines_band

    mines = remaining_mines_band(inputs.required("INPUT", inputs.raster("INPUT")))
    require_quantity(mines, [Quantity.REMAINING_MINES], inputs.label("INPUT"))
    return mines


def read_ship(inputs: Inputs) -> Ship:
    """Return the damage radius and the position error."""
    from ...core.routes.corridor import Ship

    return Ship(inputs.number("DAMAGE_RADIUS"), inputs.number("POSITION_ERROR"))


def read_known_contacts(inputs: Inputs) -> KnownContacts | None:
    """Return the contacts of CONTACTS, or None if it is not given."""
    from ...workflows.routes.risk_map import KnownContacts

    source = inputs.vector("CONTACTS")
    return KnownContacts.read(source, inputs.table_options()) if source else None
