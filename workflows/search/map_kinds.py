"""Which of the two kinds of map a raster is: that of one lost object, or that of remaining mines."""

from ...core.messages import UserError
from ...gis.raster.reader import Raster
from ..quantities import Quantity, quantity_of, refuse_unlabelled_mine_map, require_quantity
from ..routes.risk_map import remaining_mines_band


def is_mine_map(raster: Raster) -> bool:
    """Return whether a raster is a remaining-mine map.

    The label of its band decides. A map from release 1.0.0, or one whose metadata was stripped, has no label. It counts
    as a mine map if a p_DC band lies beside it, or just one other band, which has no label either.
    """
    if held := quantity_of(remaining_mines_band(raster)):
        return held is Quantity.REMAINING_MINES
    other_quantities = [label.quantity for number, label in raster.band_labels().items() if number != raster.band]
    return other_quantities == [None] or Quantity.P_DC.tag in other_quantities


def require_lost_object(raster: Raster, parameter: str) -> None:
    """Raise `UserError` if the labels, bands or values of a raster show that it is not the map of one lost object."""
    if is_mine_map(raster):
        raise UserError(
            "'{layer}' is a remaining-mine map, whose cells do not add up to one object. Give it to 'Plan a search' "
            "directly, or add a new survey with 'Combine surveys' and run 'Map remaining mines' again.",
            layer=raster.name,
        )
    require_quantity(raster, [Quantity.LOST_OBJECT], parameter)


def choose_band_to_search(raster: Raster, of_mines: bool | None, parameter: str) -> tuple[Raster, bool]:
    """Return the band to plan on, and whether it is a remaining-mine map.

    `of_mines` is the user's word on that, or None to tell it from the raster. Raises `UserError`, which names the
    `parameter`, if the raster holds something else, or if its kind cannot be told.
    """
    if of_mines or (of_mines is None and is_mine_map(raster)):
        raster = remaining_mines_band(raster)
        require_quantity(raster, [Quantity.REMAINING_MINES], parameter)
        return raster, True
    require_quantity(raster, [Quantity.LOST_OBJECT], parameter)
    if of_mines is None:
        if quantity_of(raster) is None and len(raster.band_labels()) > 1:
            raise UserError(
                "Layer '{layer}' has several bands, and does not say what they hold. Choose the kind of map (KIND).",
                layer=raster.name,
            )
        refuse_unlabelled_mine_map(raster)
    return raster.with_255_as_data(), False
