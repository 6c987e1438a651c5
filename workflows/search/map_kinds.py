"""Which of the two kinds of map a raster is: that of one lost object, or that of remaining mines."""

from ...core.messages import UserError
from ...gis.raster.reader import Raster
from ..quantities import Quantity, quantity_of, require_one_object, require_quantity
from ..routes.risk_map import mine_band


def is_mine_map(raster: Raster) -> bool:
    """Whether a band says so. A file that does not say is one if it has the layout of `mineremaining`."""
    if held := quantity_of(mine_band(raster)):
        return held is Quantity.REMAINING_MINES
    others = [label.quantity for number, label in raster.band_labels().items() if number != raster.band]
    return others == [None] or Quantity.P_DC.tag in others


def require_lost_object(raster: Raster, parameter: str) -> None:
    """Refuse a raster that says, or shows, that it is not the map of one lost object."""
    if is_mine_map(raster):
        raise UserError(
            "'{layer}' is a remaining-mine map, whose cells do not add up to one object. Give it to 'Plan a search' "
            "directly, or add a new survey with 'Combine surveys' and run 'Map remaining mines' again.",
            layer=raster.name,
        )
    require_quantity(raster, [Quantity.LOST_OBJECT], parameter)


def map_to_search(raster: Raster, of_mines: bool | None, parameter: str) -> tuple[Raster, bool]:
    """The band to plan on, and whether it is of mines. With None for `of_mines`, the raster must tell."""
    if of_mines or (of_mines is None and is_mine_map(raster)):
        raster = mine_band(raster)
        require_quantity(raster, [Quantity.REMAINING_MINES], parameter)
        return raster, True
    require_quantity(raster, [Quantity.LOST_OBJECT], parameter)
    if of_mines is None:
        if quantity_of(raster) is None and len(raster.band_labels()) > 1:
            raise UserError(
                "Layer '{layer}' has several bands, and does not say what they hold. Choose the kind of map (KIND).",
                layer=raster.name,
            )
        require_one_object(raster)
    return raster.on_any_scale(), False
