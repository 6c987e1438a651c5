"""Names that say how to rebuild a feature: what is measured, at what scale, and from which layer."""

import re
from enum import Enum
from typing import NamedTuple


class Measure(Enum):
    DISTANCE = "dist"
    NEAREST = "near"
    DENSITY = "density"
    VALUE = "value"
    LEVEL = "level"
    CONTRAST = "contrast"
    ELEVATION = "elevation"
    SLOPE = "slope"
    UPLAND = "upland"
    RISE = "rise"
    HEIGHT = "height"
    ROUGHNESS = "roughness"


OF_HUBS = (Measure.DISTANCE, Measure.NEAREST, Measure.DENSITY)
OF_RASTERS = (Measure.VALUE, Measure.LEVEL, Measure.CONTRAST)

#: The measures of a place's surroundings, with the widths of their Gaussian kernels in metres.
SCALES_M = {
    Measure.DENSITY: (1000, 4000, 16_000),
    Measure.LEVEL: (500, 1000, 4000, 16_000),
    Measure.CONTRAST: (1000, 4000),
    Measure.UPLAND: (1000, 4000, 16_000),
    Measure.RISE: (1000, 4000),
    Measure.HEIGHT: (500, 1000, 4000, 16_000),
    Measure.ROUGHNESS: (500, 1000, 4000, 16_000),
}

#: An item of what a model was made with. One without it learnt every raster's numbers as they stand.
RECIPES_VERSION = {"feature recipes": "2"}

_NAME = re.compile(r"([a-z]+)(?:_(\d{1,6})m)?(?:__(.+?)(?:__(.+))?)?", re.IGNORECASE | re.DOTALL)


class FeatureSpec(NamedTuple):
    measure: Measure
    layer: str = ""  # blank for the elevation
    scale_m: int = 0
    field: str = ""
    coded: bool = False  # whether a model learnt it as categories, even if its values now look like numbers
    unconverted: bool = False  # whether a model learnt a raster's numbers as they stand, whatever they mean
    learnt_zeros: bool = False  # whether the raster was 0 at many of the places that a model learnt from

    @property
    def name(self) -> str:
        head = self.measure.value + (f"_{self.scale_m}m" if self.scale_m else "")
        return "__".join(filter(None, [head, self.layer, self.field]))

    @classmethod
    def parse(cls, name: str) -> "FeatureSpec | None":
        """None for a name that is no recipe."""
        match = _NAME.fullmatch(name)
        if match is None or match[1].lower() not in {measure.value for measure in Measure}:
            return None
        recipe = cls(Measure(match[1].lower()), match[3] or "", int(match[2] or 0), match[4] or "")
        fits = (
            recipe.scale_m in SCALES_M.get(recipe.measure, (0,))
            and bool(recipe.layer) == (recipe.measure in OF_HUBS + OF_RASTERS)
            and bool(recipe.field) == (recipe.measure is Measure.NEAREST)
        )
        return recipe if fits else None


def is_context(name: str) -> bool:
    recipe = FeatureSpec.parse(name)
    return recipe is not None and recipe.scale_m > 0


def is_regional(name: str) -> bool:
    """Whether a feature changes so slowly that it mostly tells which part of the country a place is in."""
    recipe = FeatureSpec.parse(name)
    return recipe is not None and recipe.scale_m > (1000 if recipe.measure is Measure.DENSITY else 4000)


def factor_of(name: str) -> str:
    """Features are explained one by one, except that all on one layer's surroundings go together, under one name."""
    recipe = FeatureSpec.parse(name)
    if recipe is None or not recipe.scale_m:
        return name
    measure = Measure.DENSITY if recipe.measure in OF_HUBS else Measure.LEVEL if recipe.layer else Measure.HEIGHT
    return FeatureSpec(measure, recipe.layer, 1000).name
