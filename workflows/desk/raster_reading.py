"""How a covariate raster is read: lengths in metres, fill values as missing, unsettled land as nobody."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace

import numpy as np

from ...core.arrays import Floats
from ...core.desk.raster_values import (
    HIGHEST_LAND_M,
    could_be_class_codes,
    looks_like_class_codes,
    looks_like_settlements,
    mask_voids,
    nodata_means_nobody,
    outlying_fill_value,
    zero_is_fill_value,
)
from ...core.messages import Message, UserError
from ...gis.grid import Window
from ...gis.raster.reader import Raster
from ..quantities import Quantity, quantity_of

#: The metres in a unit, by a pattern for its name. The first that fits holds.
_METRES_IN_UNIT = {
    r"(us|survey).*(ft|foot|feet)|(ft|foot|feet).*us": 1200 / 3937,
    r"\b(ft|foot|feet|pies)\b|^'$|фут": 0.3048,
    r"^(dm|decimet(er|re)s?)$": 0.1,
    r"^(cm|centimet(er|re)s?)$": 0.01,
    r"^(km|kilomet(er|re)s?)$": 1000.0,
}
_FOOT_M = 0.3048

_POPULATION_NAME = re.compile(
    r"popul|people|inhabit|habitant|poblaci|населен|einwohner|stanovni|worldpop|landscan|hrsl"
    r"|(?<![a-z])(pop|ppp)(?![a-z])|popden|person|census|(?<![a-z])gpw",
    re.IGNORECASE,
)
_CLASSES_NAME = re.compile(
    r"class|clase|клас|categor|land.?(cover|use)|world.?cover|globcover|cobertura|corine|geolog|litholog|soil.?type"
    r"|(?<![a-z])(lulc|clc|nlcd)(?![a-z])",
    re.IGNORECASE,
)
_SAMPLED_TILES = 16


@dataclass(frozen=True)
class _ConvertedRaster(Raster):
    """A raster whose pixels pass through a function as they are read. What lies off it stays NaN."""

    convert: Callable[[Floats], Floats] = np.asarray
    margin: int = 0  # how many pixels around each one the function looks at

    @classmethod
    def wrap(cls, raster: Raster, convert: Callable[[Floats], Floats], margin: int = 0) -> Raster:
        """Return a raster that applies `convert` after any conversion that it has already."""
        if isinstance(raster, _ConvertedRaster):
            margin += raster.margin
            return replace(raster, convert=lambda values: convert(raster.convert(values)), margin=margin)
        return cls(**{item.name: getattr(raster, item.name) for item in fields(Raster)}, convert=convert, margin=margin)

    def read(self, window: Window) -> Floats:
        margin = self.margin
        padded = Window(
            window.column - margin, window.row - margin, window.width + 2 * margin, window.height + 2 * margin
        )
        values = super().read(padded)
        if on_raster := padded.intersection(self.grid.window):
            part = on_raster.within(padded)
            values[part] = self.convert(values[part])
        return np.ascontiguousarray(values[window.within(padded)])


def sample_pixels(raster: Raster) -> Floats:
    """Return, as one flat array, the values of some tiles from all over a raster, or of all of a small one."""
    return np.concatenate([tile.ravel() for tile in raster.sampled_tiles(_SAMPLED_TILES)])


def metres_in_unit(raster: Raster) -> float:
    """Return the metres in the unit that a raster names, or 1 if that is no other known unit of length."""
    unit = raster.unit.casefold().replace("_", " ")
    return next((metres for pattern, metres in _METRES_IN_UNIT.items() if re.search(pattern, unit)), 1.0)


def unusual_fill(raster: Raster) -> float | None:
    """Return a value that the raster seems to use for missing data without declaring it. See `outlying_fill_value`."""
    return outlying_fill_value(sample_pixels(raster))


def has_zero_fill(elevation: Raster) -> bool:
    """Return whether an elevation raster seems to use 0 for missing heights. See `zero_is_fill_value`."""
    return zero_is_fill_value(sample_pixels(elevation) * metres_in_unit(elevation))


def nodata_as_zero(population: Raster) -> Raster:
    """Return a raster whose NoData reads as 0. What lies beyond its edge is still NaN."""
    return _ConvertedRaster.wrap(population, lambda people: np.where(np.isnan(people), 0, people))


def read_as_heights(elevation: Raster) -> tuple[Raster, list[Message]]:
    """Return the elevation in metres, with fill values and voids as NaN, and a note if its unit was converted.

    Raises `UserError` if it is higher than any land, as unlabelled feet or a fill value would make it.
    """
    highest_m = np.fmax.reduce(sample_pixels(elevation)) * metres_in_unit(elevation)
    if highest_m > HIGHEST_LAND_M:
        raise UserError(
            "Layer '{layer}' reaches {height:,.0f} m, which is higher than any land. If its heights are in feet, "
            "multiply it by 0.3048 in the raster calculator. If that value stands for missing data, declare it as "
            "NoData.",
            layer=elevation.name,
            height=highest_m,
        )
    fill = 0.0 if has_zero_fill(elevation) else unusual_fill(elevation)
    heights, notes = _in_metres(_without_fill(elevation, fill))
    return _ConvertedRaster.wrap(heights, mask_voids, margin=1), notes


def read_as_amounts(raster: Raster, name: str, learnt_with_zeros: bool = False) -> tuple[Raster, list[Message]]:
    """Return a numeric covariate as it is to be read, and a note if its unit or its NoData is reinterpreted.

    `name` is the one that its features take, which may say that it counts people. `learnt_with_zeros` says that a model
    has learnt it with many zeros.
    """
    if _holds_people(raster, name):
        return _read_as_people(raster, learnt_with_zeros)
    raster = _without_fill(raster, unusual_fill(raster))
    return _in_metres(raster) if np.isclose(metres_in_unit(raster), _FOOT_M) else (raster, [])


def ambiguous_raster_warnings(raster: Raster, name: str) -> list[Message]:
    """Return a warning if a covariate looks like population or classes, though nothing says that it is."""
    if _holds_people(raster, name):
        return []
    tiles = list(raster.sampled_tiles(_SAMPLED_TILES))
    if looks_like_settlements(tiles):
        scattered = Message(
            "Layer '{layer}' has values only in scattered patches, and the rest is read as missing. If it counts "
            "people, and NoData means nobody, give it a name with 'population' in RASTER_NAMES.",
            layer=raster.name,
        )
        return [scattered]
    if looks_like_class_codes(tiles):
        few_values = Message(
            "Layer '{layer}' holds only a few whole numbers, which are read as amounts. If they are codes of classes, "
            "give it a name with 'class' in RASTER_NAMES.",
            layer=raster.name,
        )
        return [few_values]
    return []


def holds_class_codes(raster: Raster, name: str) -> bool:
    """Return whether the file says that it holds classes, or else its name does and its values bear that out."""
    if raster.holds_classes:
        return True
    return bool(_CLASSES_NAME.search(f"{name} {raster.name}")) and could_be_class_codes(sample_pixels(raster))


def _holds_people(raster: Raster, name: str) -> bool:
    named = _POPULATION_NAME.search(f"{name} {raster.name} {raster.unit}")
    return bool(named) or quantity_of(raster) is Quantity.POPULATION


def _without_fill(raster: Raster, fill: float | None) -> Raster:
    if fill is None:
        return raster
    return _ConvertedRaster.wrap(raster, lambda values: np.where(values == fill, np.nan, values))


def _in_metres(raster: Raster) -> tuple[Raster, list[Message]]:
    metres = metres_in_unit(raster)
    if metres == 1:
        return raster, []
    note = Message("Layer '{layer}' is in '{unit}', and is converted to metres.", layer=raster.name, unit=raster.unit)
    return _ConvertedRaster.wrap(raster, lambda values: values * metres), [note]


def _read_as_people(population: Raster, learnt_with_zeros: bool) -> tuple[Raster, list[Message]]:
    """Return a population raster in which unsettled land is 0, and a note if NoData was read so.

    Where a raster has zeros for empty land, or only a few gaps, its NoData is not known and stays missing. A single
    negative value is a fill value.
    """
    values = sample_pixels(population)
    negative = np.unique(values[values < 0])
    fill = negative[0] if len(negative) == 1 else np.nan  # several would rather be a change in population
    settled_only = nodata_means_nobody(np.where(values == fill, np.nan, values), learnt_with_zeros)
    if not settled_only and np.isnan(fill):
        return population, []
    replacement = 0 if settled_only else np.nan
    converted = _ConvertedRaster.wrap(
        population, lambda people: np.where(np.isnan(people) | (people == fill), replacement, people)
    )
    note = Message(
        "Layer '{layer}' has values only where people live, so its NoData is read as nobody.", layer=population.name
    )
    return converted, [note] if settled_only else []
