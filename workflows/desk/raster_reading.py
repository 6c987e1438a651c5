"""How the numbers in a land raster are read: lengths in metres, unsettled land as nobody, codes as categories."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields, replace

import numpy as np

from ...core.arrays import Floats
from ...core.columns import Categories
from ...core.messages import Message, UserError
from ...gis.grid import Window
from ...gis.raster.reader import Raster
from ..quantities import Quantity, quantity_of

#: By a pattern for the unit's name. The first that fits holds.
_METRES_IN_UNIT = {
    r"(us|survey).*(ft|foot|feet)|(ft|foot|feet).*us": 1200 / 3937,
    r"\b(ft|foot|feet|pies)\b|^'$|фут": 0.3048,
    r"^(dm|decimet(er|re)s?)$": 0.1,
    r"^(cm|centimet(er|re)s?)$": 0.01,
    r"^(km|kilomet(er|re)s?)$": 1000.0,
}
_FEET = 0.3048
HIGHEST_LAND_M = 9000.0
LOWEST_LAND_M = -500.0

_NAMES_PEOPLE = re.compile(
    r"popul|people|inhabit|habitant|poblaci|населен|einwohner|stanovni|worldpop|landscan|hrsl"
    r"|(?<![a-z])(pop|ppp)(?![a-z])|popden|person|census|(?<![a-z])gpw",
    re.IGNORECASE,
)
_NAMES_CLASSES = re.compile(
    r"class|clase|клас|categor|land.?(cover|use)|world.?cover|globcover|cobertura|corine|geolog|litholog|soil.?type"
    r"|(?<![a-z])(lulc|clc|nlcd)(?![a-z])",
    re.IGNORECASE,
)
_MOST_CLASSES = 64
#: A population raster with this much NoData, and fewer zeros than this, has NoData wherever nobody lives.
_LEAST_UNSETTLED = 0.25
_MOST_ZEROS = 0.01
_SAMPLED_TILES = 16
#: Values lie in scattered patches if this share of them have NoData next to them in their row.
_LEAST_SCATTERED = 0.1
#: Fewer pixels than this may well hold only a few amounts.
_FEWEST_PIXELS = 1000
_MOST_UNNAMED_CLASSES = 32
#: A fill value that is not one of the usual ones is a whole number no higher than this.
_HIGHEST_FILL = -100
#: A height of 0 is a fill value if this share of the pixels have it, and so many other heights all lie above this one.
_LEAST_ZERO_FILL = 0.01
_FEWEST_HEIGHTS = 20
_LOWEST_INLAND_M = 50


@dataclass(frozen=True)
class _Converted(Raster):
    """A raster whose pixels pass through a function as they are read. What lies off it stays NaN."""

    convert: Callable[[Floats], Floats] = np.asarray
    margin: int = 0  # how many pixels around each one the function looks at

    @classmethod
    def around(cls, raster: Raster, convert: Callable[[Floats], Floats], margin: int = 0) -> Raster:
        if isinstance(raster, _Converted):
            margin += raster.margin
            return replace(raster, convert=lambda values: convert(raster.convert(values)), margin=margin)
        return cls(**{item.name: getattr(raster, item.name) for item in fields(Raster)}, convert=convert, margin=margin)

    def read(self, window: Window) -> Floats:
        margin = self.margin
        wide = Window(
            window.column - margin, window.row - margin, window.width + 2 * margin, window.height + 2 * margin
        )
        values = super().read(wide)
        if on_raster := wide.intersection(self.grid.window):
            part = on_raster.within(wide)
            values[part] = self.convert(values[part])
        return np.ascontiguousarray(values[window.within(wide)])


def sampled_values(raster: Raster) -> Floats:
    """The values of some tiles from all over a raster, or of all of a small one."""
    return np.concatenate([tile.ravel() for tile in raster.sampled_tiles(_SAMPLED_TILES)])


def metres_in_unit(raster: Raster) -> float:
    """1 unless the raster names another unit of length."""
    unit = raster.unit.casefold().replace("_", " ")
    return next((metres for pattern, metres in _METRES_IN_UNIT.items() if re.search(pattern, unit)), 1.0)


def unusual_fill(raster: Raster) -> float | None:
    """The lowest value, if it lies over twice as far below 0 as any other, as the -500 of GLOBE's sea does."""
    values = sampled_values(raster)
    lowest = float(np.fmin.reduce(values))
    others = values[values > lowest]
    stands_apart = len(others) > 0 and others.min() > lowest / 2
    return lowest if stands_apart and lowest <= _HIGHEST_FILL and lowest.is_integer() else None


def has_zero_fill(elevation: Raster) -> bool:
    """Whether 0 stands for missing heights, as around a clip. A real coast has low land beside it."""
    heights_m = sampled_values(elevation) * metres_in_unit(elevation)
    others_m = np.unique(heights_m[np.isfinite(heights_m) & (heights_m != 0)])
    if np.mean(heights_m == 0) < _LEAST_ZERO_FILL or len(others_m) < _FEWEST_HEIGHTS:
        return False
    usual_gap_m = np.median(np.diff(others_m))
    return bool(others_m[0] > max(_LOWEST_INLAND_M, 2 * usual_gap_m))


def unsettled_as_nobody(population: Raster) -> Raster:
    return _Converted.around(population, lambda people: np.where(np.isnan(people), 0, people))


def as_heights(elevation: Raster) -> tuple[Raster, list[Message]]:
    """The elevation in metres, and a note if it was converted."""
    highest_m = np.fmax.reduce(sampled_values(elevation)) * metres_in_unit(elevation)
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
    return _Converted.around(heights, _without_voids, margin=1), notes


def as_amounts(raster: Raster, name: str, learnt_zeros: bool = False) -> tuple[Raster, list[Message]]:
    """A covariate that is known by this name, and a note if it is not read as it stands.

    `learnt_zeros` says that a model has learnt it with many zeros.
    """
    if _holds_people(raster, name):
        return _as_people(raster, learnt_zeros)
    raster = _without_fill(raster, unusual_fill(raster))
    return _in_metres(raster) if np.isclose(metres_in_unit(raster), _FEET) else (raster, [])


def doubts_about_amounts(raster: Raster, name: str) -> list[Message]:
    """A warning if a covariate looks like population or classes, though nothing says that it is."""
    if _holds_people(raster, name):
        return []
    tiles = list(raster.sampled_tiles(_SAMPLED_TILES))
    values = np.concatenate([tile.ravel() for tile in tiles])
    known = values[np.isfinite(values)]
    if (known < 0).any():
        return []
    patch_edges = sum(np.count_nonzero(np.diff(np.isnan(tile))) for tile in tiles)
    if _only_settled(values) and patch_edges > _LEAST_SCATTERED * len(known):
        scattered = Message(
            "Layer '{layer}' has values only in scattered patches, and the rest is read as missing. If it counts "
            "people, and NoData means nobody, give it a name with 'population' in RASTER_NAMES.",
            layer=raster.name,
        )
        return [scattered]
    codes = np.unique(known[known != 0])
    if len(known) >= _FEWEST_PIXELS and 1 < len(codes) <= _MOST_UNNAMED_CLASSES and (codes == codes.round()).all():
        few = Message(
            "Layer '{layer}' holds only a few whole numbers, which are read as amounts. If they are codes of classes, "
            "give it a name with 'class' in RASTER_NAMES.",
            layer=raster.name,
        )
        return [few]
    return []


def holds_codes(raster: Raster, name: str) -> bool:
    """Whether the file says that it holds classes, or its name does and it has only a few whole numbers."""
    if raster.holds_classes or not _NAMES_CLASSES.search(f"{name} {raster.name}"):
        return raster.holds_classes
    values = sampled_values(raster)
    distinct = np.unique(values[np.isfinite(values)])
    return len(distinct) <= _MOST_CLASSES and bool((distinct == distinct.round()).all())


def codes_as_categories(codes: Floats) -> Categories:
    """The levels are words, so that no table that they pass through takes them for numbers again."""
    known = ~np.isnan(codes)
    distinct, index = np.unique(codes[known], return_inverse=True)
    indexes = np.full(len(codes), -1)
    indexes[known] = index
    return Categories(indexes, [f"class {code:.12g}" for code in distinct.tolist()])


def _holds_people(raster: Raster, name: str) -> bool:
    named = _NAMES_PEOPLE.search(f"{name} {raster.name} {raster.unit}")
    return bool(named) or quantity_of(raster) is Quantity.POPULATION


def _only_settled(people: Floats, learnt_zeros: bool = False) -> bool:
    """Whether NaN stands for empty land: there are next to no zeros, and much of it.

    A model's zeros show the same of a clip that has little empty land.
    """
    absent = np.isnan(people)
    lacks_zeros = (people == 0).sum() < _MOST_ZEROS * (~absent).sum()
    return bool(lacks_zeros and absent.mean() > (0 if learnt_zeros else _LEAST_UNSETTLED))


def _without_voids(heights_m: Floats) -> Floats:
    """Heights below any land, and their neighbours, are missing: resampling blends an undeclared void into both."""
    from scipy.ndimage import binary_dilation

    too_low = heights_m < LOWEST_LAND_M
    if not too_low.any():
        return heights_m
    return np.where(binary_dilation(too_low, np.ones((3, 3), bool)), np.nan, heights_m)


def _without_fill(raster: Raster, fill: float | None) -> Raster:
    if fill is None:
        return raster
    return _Converted.around(raster, lambda values: np.where(values == fill, np.nan, values))


def _in_metres(raster: Raster) -> tuple[Raster, list[Message]]:
    metres = metres_in_unit(raster)
    if metres == 1:
        return raster, []
    note = Message("Layer '{layer}' is in '{unit}', and is converted to metres.", layer=raster.name, unit=raster.unit)
    return _Converted.around(raster, lambda values: values * metres), [note]


def _as_people(population: Raster, learnt_zeros: bool) -> tuple[Raster, list[Message]]:
    """Where a raster has zeros for empty land, or only a few gaps, its NoData is not known and stays missing."""
    values = sampled_values(population)
    negative = np.unique(values[values < 0])
    fill = negative[0] if len(negative) == 1 else np.nan  # several are rather a change in population
    settled_only = _only_settled(np.where(values == fill, np.nan, values), learnt_zeros)
    if not settled_only and np.isnan(fill):
        return population, []
    gap = 0 if settled_only else np.nan
    converted = _Converted.around(population, lambda people: np.where(np.isnan(people) | (people == fill), gap, people))
    note = Message(
        "Layer '{layer}' has values only where people live, so its NoData is read as nobody.", layer=population.name
    )
    return converted, [note] if settled_only else []
