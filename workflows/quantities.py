"""The quantities that a raster band can hold, and checks that an input band holds the right one.

Every band that MineRisk writes is labelled with its quantity, so that, say, a survey's chance of detection cannot be
mistaken for a map of remaining mines. A band without a label is judged by the pattern of its values.
"""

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

#: A band of per-pixel chances is refused if resampling has made its pixels' area this many times larger or smaller.
_MAX_PIXEL_AREA_RATIO = 2.0
#: An unlabelled band is first judged by this many tiles, and by more only if those look wrong.
_QUICK_CHECK_TILES = 4


class Quantity(Enum):
    """What a band holds. Each member has a `tag`, stored in files and never to change, and a `meaning` for messages."""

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
DEPEND_ON_PIXEL_SIZE = (Quantity.REMAINING_MINES, Quantity.P_FA)
#: These may come with a colour table, which otherwise marks codes of classes. Mosaics are often stored with one.
_MAY_HAVE_COLOURS = (Quantity.CLASS, Quantity.LEVEL, Quantity.BACKSCATTER)
#: The key of an item of metadata that every file of land scores has. In files of release 1.0.0 it is the only sign.
SCORES_KEY = "MINERISK_CAPTURE_CURVE"


def write_quantities(
    path: Path, grid: Grid, tiles: Sequence[Window], bands: Sequence[Quantity], codes: bool = False, buried: float = 0.0
) -> AbstractContextManager[RasterWriter]:
    """Create a GeoTIFF with one labelled band for each quantity in `bands`, to be written in the given tiles.

    Use it in a `with` statement, which gives the `RasterWriter`. Pixels are Float32 with NaN for NoData or, with
    `codes`, bytes with 0 for NoData. `buried` is the share of mines, from 0 to 1, that no sonar can find and by which a
    p_DC band has already been lowered. It is kept in that band's label.
    """
    labels = [
        BandLabel(
            quantity.tag,
            buried=buried if quantity is Quantity.P_DC else 0.0,
            pixel_m2=grid.pixel_size_m2 if quantity in DEPEND_ON_PIXEL_SIZE else None,
            lattice=grid.lattice if quantity in DEPEND_ON_PIXEL_SIZE else None,
        )
        for quantity in bands
    ]
    return write_raster(path, grid, tiles, labels, codes)


def quantity_of(raster: Raster) -> Quantity | None:
    """The quantity in a band's label, or None if it has no label or one that this release does not know."""
    return next((quantity for quantity in Quantity if quantity.tag == raster.label.quantity), None)


def band_holding(raster: Raster, quantity: Quantity) -> Raster | None:
    """The band of a raster's file that is labelled with a quantity, or None if there is none.

    The raster's own band is preferred, and after that the first.
    """
    if quantity_of(raster) is quantity:
        return raster
    numbers = (number for number, label in raster.band_labels().items() if label.quantity == quantity.tag)
    number = next(numbers, None)
    return None if number is None else raster.other_band(number)


def require_quantity(raster: Raster, accepted: Collection[Quantity], parameter: str | Message) -> None:
    """Raise a `UserError` unless a band can hold one of the `accepted` quantities.

    A labelled band is refused if its label is unknown or not accepted, or if it holds per-pixel chances and has been
    resampled to a very different pixel size. An unlabelled band is refused if its values look like those of another
    quantity. `parameter` is the input's label, for the message.
    """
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
        _require_plausible_values(raster, accepted, parameter)
    elif held not in accepted:
        raise UserError(
            "Layer '{layer}' holds {held}, so it cannot be used as '{parameter}'. Choose another raster or band.",
            layer=raster.name,
            held=held.meaning,
            parameter=parameter,
        )
    elif not 1 / _MAX_PIXEL_AREA_RATIO <= pixel_area_ratio(raster) <= _MAX_PIXEL_AREA_RATIO:
        raise UserError(
            "Layer '{layer}' holds chances for pixels of {made:,.6g} m², but has been resampled to {now:,.6g} m², "
            "which makes them wrong. Give the original raster. It may have any grid and CRS.",
            layer=raster.name,
            made=raster.label.pixel_m2,
            now=raster.grid.pixel_size_m2,
        )


def pixel_area_ratio(raster: Raster) -> float:
    """The area of a band's pixels divided by the area for which its chances were computed; 1 if it states none."""
    return raster.grid.pixel_size_m2 / raster.label.pixel_m2 if raster.label.pixel_m2 else 1.0


def refuse_unlabelled_mine_map(raster: Raster) -> None:
    """Raise a `UserError` if a supposed map of one lost object is unlabelled and looks like a remaining-mine map."""
    if quantity_of(raster) is None and is_faint_with_peaks(raster.sampled_tiles(2 * _QUICK_CHECK_TILES)):
        raise UserError(
            "Layer '{layer}' looks like a remaining-mine map that has lost its label, as in a raster calculator. Give "
            "the original map, or choose the kind of map (KIND).",
            layer=raster.name,
        )


def require_amounts(raster: Raster, parameter: str | Message) -> None:
    """Raise a `UserError` if a band's values are codes of classes. `parameter` is the input's label."""
    if raster.holds_classes:
        raise UserError(
            "Layer '{layer}' has colours or names for its values, so they are codes of classes, and cannot be used as "
            "'{parameter}'. Turn them into amounts with 'Reclassify by table'.",
            layer=raster.name,
            parameter=parameter,
        )


def _require_plausible_values(raster: Raster, accepted: Collection[Quantity], parameter: str | Message) -> None:
    """Refuse an unlabelled band that looks like another quantity. Its range is checked later, as it is read."""
    if not any(quantity in _MAY_HAVE_COLOURS for quantity in accepted):
        require_amounts(raster, parameter)
    if Quantity.P_DC in accepted:
        first_tiles = raster.sampled_tiles(_QUICK_CHECK_TILES)
        if is_too_faint_for_a_survey(first_tiles) and is_too_faint_for_a_survey(raster.sampled_tiles()):
            raise UserError(
                "Layer '{layer}' is close to 0 everywhere but in single pixels, like a remaining-mine map or a p_FA, "
                "so it cannot be used as '{parameter}'. Give the survey's own chance of detection.",
                layer=raster.name,
                parameter=parameter,
            )
    if Quantity.REMAINING_MINES in accepted:
        pixel_m2 = raster.grid.pixel_size_m2
        first_tiles = raster.sampled_tiles(_QUICK_CHECK_TILES)
        if is_too_dense_for_mines(first_tiles, pixel_m2) and is_too_dense_for_mines(raster.sampled_tiles(), pixel_m2):
            raise UserError(
                "Layer '{layer}' is high over wide areas and 0 elsewhere, like a p_DC, so it cannot be used as "
                "'{parameter}'. Give the map from 'Map remaining mines'. If it is a risk map of your own, raise its "
                "zeros to a small chance, such as 1e-9.",
                layer=raster.name,
                parameter=parameter,
            )
