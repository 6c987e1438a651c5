"""What a raster band holds. Every band that MineRisk writes says so, and every input is checked here."""

from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from enum import Enum
from pathlib import Path

from ..core.map_patterns import is_faint_with_peaks, is_too_dense_for_mines, is_too_faint_for_a_survey
from ..core.messages import Message, UserError
from ..gis.grid import Grid, Window
from ..gis.raster.band_labels import BandLabel
from ..gis.raster.reader import Raster
from ..gis.raster.writer import RasterWriter, write_raster

#: A chance for each pixel may be warped to pixels of up to so many times the area, or so many times less.
_MOST_RESAMPLING = 2.0
#: The values of a band that says nothing are first judged by so many tiles, and by more only if those look wrong.
_FIRST_TILES = 4


class Quantity(Enum):
    """The first value is stored in files, and must never change. The second is for messages."""

    REMAINING_MINES = "remaining mines", Message("the chance that mines remain")
    P_DC = "p_DC", Message("a survey's chance of detection (p_DC)")
    P_FA = "p_FA", Message("a survey's chance of a false alarm (p_FA)")
    COVERED = "covered", Message("the share of each cell that a survey covered")
    LOST_OBJECT = "probability", Message("the chance that a lost object lies in each cell")
    EFFORT = "looks", Message("planned search effort")
    ORDER = "order", Message("the planned order of search")
    COST = "cost", Message("the cost of searching")
    BACKSCATTER = "backscatter", Message("a sonar mosaic")
    SCORE = "score", Message("scores of land, which are not probabilities")
    APPLICABILITY = "applicability", Message("where a land model applies")
    DRAWN_SCORE = "drawn", Message("scores of land as they are drawn")
    CLASS = "class", Message("risk classes of land")
    LEVEL = "level", Message("the desk dock's codes for scores")
    POPULATION = "population", Message("population")
    ELEVATION = "elevation", Message("elevation")

    def __init__(self, tag: str, meaning: Message) -> None:
        self.tag = tag
        self.meaning = meaning


#: Chances that grow with the size of a pixel, so that resampling makes them wrong.
PER_PIXEL = (Quantity.REMAINING_MINES, Quantity.P_FA)
#: These may come with a colour table. Mosaics are often stored with one.
_MAY_HAVE_COLOURS = (Quantity.CLASS, Quantity.LEVEL, Quantity.BACKSCATTER)
#: An item of metadata that a file of scores has. Release 1.0.0 marked one in no other way.
SCORES_KEY = "MINERISK_CAPTURE_CURVE"


def write_quantities(
    path: Path, grid: Grid, tiles: Sequence[Window], bands: Sequence[Quantity], codes: bool = False, buried: float = 0.0
) -> AbstractContextManager[RasterWriter]:
    """Create a raster with one labelled band for each quantity, to be written in the given tiles.

    With `codes`, its pixels are bytes. `buried` is the share of mines by which a p_DC band has been lowered.
    """
    labels = [
        BandLabel(
            quantity.tag,
            buried=buried if quantity is Quantity.P_DC else 0.0,
            pixel_m2=grid.pixel_size_m2 if quantity in PER_PIXEL else None,
            lattice=grid.lattice if quantity in PER_PIXEL else None,
        )
        for quantity in bands
    ]
    return write_raster(path, grid, tiles, labels, codes)


def quantity_of(raster: Raster) -> Quantity | None:
    """What a band says that it holds, or None if it says nothing that is known here."""
    return next((quantity for quantity in Quantity if quantity.tag == raster.label.quantity), None)


def band_holding(raster: Raster, quantity: Quantity) -> Raster | None:
    """The band of a raster's file that says it holds a quantity: the raster's own, or else the first."""
    if quantity_of(raster) is quantity:
        return raster
    numbers = (number for number, label in raster.band_labels().items() if label.quantity == quantity.tag)
    number = next(numbers, None)
    return None if number is None else raster.other_band(number)


def require_quantity(raster: Raster, accepted: Collection[Quantity], parameter: str | Message) -> None:
    """Refuse a band that says it holds something else than a parameter takes, or whose values cannot be that."""
    held = quantity_of(raster)
    if held is None and raster.label.quantity is not None:
        raise UserError(
            "Layer '{layer}' joins rasters that hold different things, or comes from a later release of MineRisk. "
            "Give the original rasters, or join surveys with 'Combine surveys'.",
            layer=raster.name,
        )
    if held is None and Quantity.SCORE not in accepted and raster.metadata(SCORES_KEY):
        held = Quantity.SCORE
    if held is None:
        _require_fitting_values(raster, accepted, parameter)
    elif held not in accepted:
        raise UserError(
            "Layer '{layer}' holds {held}, so it cannot be used as '{parameter}'. Choose another raster or band.",
            layer=raster.name,
            held=held.meaning,
            parameter=parameter,
        )
    elif not 1 / _MOST_RESAMPLING <= pixel_growth(raster) <= _MOST_RESAMPLING:
        raise UserError(
            "Layer '{layer}' holds chances for pixels of {made:,.6g} m², but has been resampled to {now:,.6g} m², "
            "which makes them wrong. Give the original raster. It may have any grid and CRS.",
            layer=raster.name,
            made=raster.label.pixel_m2,
            now=raster.grid.pixel_size_m2,
        )


def pixel_growth(raster: Raster) -> float:
    """The area of a band's pixels over that of the pixels which its chances were worked out for."""
    return raster.grid.pixel_size_m2 / raster.label.pixel_m2 if raster.label.pixel_m2 else 1.0


def require_one_object(raster: Raster) -> None:
    """Refuse, as the map of one lost object, a band that says nothing but has the values of a remaining-mine map."""
    if quantity_of(raster) is None and is_faint_with_peaks(raster.sampled_tiles(2 * _FIRST_TILES)):
        raise UserError(
            "Layer '{layer}' looks like a remaining-mine map that has lost its label, as in a raster calculator. Give "
            "the original map, or choose the kind of map (KIND).",
            layer=raster.name,
        )


def require_amounts(raster: Raster, parameter: str | Message) -> None:
    """Refuse a band whose values are codes of classes."""
    if raster.holds_classes:
        raise UserError(
            "Layer '{layer}' has colours or names for its values, so they are codes of classes, and cannot be used as "
            "'{parameter}'. Turn them into amounts with 'Reclassify by table'.",
            layer=raster.name,
            parameter=parameter,
        )


def _require_fitting_values(raster: Raster, accepted: Collection[Quantity], parameter: str | Message) -> None:
    """For a band that names no quantity. The range of its values is checked as they are read."""
    if not any(quantity in _MAY_HAVE_COLOURS for quantity in accepted):
        require_amounts(raster, parameter)
    if Quantity.P_DC in accepted:
        first_look = raster.sampled_tiles(_FIRST_TILES)
        if is_too_faint_for_a_survey(first_look) and is_too_faint_for_a_survey(raster.sampled_tiles()):
            raise UserError(
                "Layer '{layer}' is close to 0 everywhere but in single pixels, like a remaining-mine map or a p_FA, "
                "so it cannot be used as '{parameter}'. Give the survey's own chance of detection.",
                layer=raster.name,
                parameter=parameter,
            )
    if Quantity.REMAINING_MINES in accepted:
        pixel_m2 = raster.grid.pixel_size_m2
        first_look = raster.sampled_tiles(_FIRST_TILES)
        if is_too_dense_for_mines(first_look, pixel_m2) and is_too_dense_for_mines(raster.sampled_tiles(), pixel_m2):
            raise UserError(
                "Layer '{layer}' is high over wide areas and 0 elsewhere, like a p_DC, so it cannot be used as "
                "'{parameter}'. Give the map from 'Map remaining mines'. If it is a risk map of your own, raise its "
                "zeros to a small chance, such as 1e-9.",
                layer=raster.name,
                parameter=parameter,
            )
