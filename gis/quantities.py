"""What a raster band holds. Every band that MineRisk writes says so, and every input is checked here."""

from collections.abc import Collection
from enum import Enum

from ..core.messages import Message, UserError, mark
from .raster_reader import Raster


class Quantity(Enum):
    """The first value is stored in files, and must never change. The second is for messages."""

    REMAINING_MINES = "remaining mines", mark("the chance that mines remain")
    P_DC = "p_DC", mark("a survey's chance of detection (p_DC)")
    P_FA = "p_FA", mark("a survey's chance of a false alarm (p_FA)")
    LOST_OBJECT = "probability", mark("the chance that a lost object lies in each cell")
    EFFORT = "looks", mark("planned search effort")
    ORDER = "order", mark("the planned order of search")
    SCORE = "score", mark("scores of land")
    APPLICABILITY = "applicability", mark("where a land model applies")
    DRAWN_SCORE = "drawn", mark("scores of land as they are drawn")
    CLASS = "class", mark("risk classes of land")
    LEVEL = "level", mark("the desk dock's codes for scores")
    POPULATION = "population", mark("population")
    ELEVATION = "elevation", mark("elevation")

    def __init__(self, tag: str, meaning: str) -> None:
        self.tag = tag
        self.meaning = Message(meaning)


def quantity_of(raster: Raster) -> Quantity | None:
    """What a band says that it holds, or None if it says nothing."""
    return next((quantity for quantity in Quantity if quantity.tag == raster.quantity), None)


def require_quantity(raster: Raster, accepted: Collection[Quantity], parameter: str) -> None:
    """Refuse a band that says it holds something else than a parameter takes."""
    held = quantity_of(raster)
    if held is not None and held not in accepted:
        raise UserError(
            "Layer '{layer}' holds {held}, so it cannot be used as '{parameter}'. Choose another raster.",
            layer=raster.name,
            held=held.meaning,
            parameter=parameter,
        )
