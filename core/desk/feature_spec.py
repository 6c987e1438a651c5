"""Feature names that say how to rebuild the feature: what is measured, at what scale, and from which layer.

A name has the form `measure[_<scale>m][__layer[__field]]`, such as `dist__roads` or `density_4000m__villages`. A hub
layer is a vector layer that distances are measured to.
"""

import re
from enum import Enum
from typing import NamedTuple


class Measure(Enum):
    """What a feature measures. The value begins the feature's name. A local mean is weighted by a Gaussian kernel."""

    DISTANCE = "dist"  # metres to the nearest hub; negative inside a polygon
    NEAREST = "near"  # a field of the nearest hub
    DENSITY = "density"  # points, or kilometres of line or outline, per km²
    VALUE = "value"  # a raster's value at the place
    LEVEL = "level"  # the local mean of the inverse hyperbolic sine of a raster
    CONTRAST = "contrast"  # that mean, minus the mean at four times the scale
    ELEVATION = "elevation"  # in metres
    SLOPE = "slope"  # in percent
    UPLAND = "upland"  # the local mean of the elevation
    RISE = "rise"  # that mean, minus the mean at four times the scale
    HEIGHT = "height"  # the elevation minus its local mean: the topographic position index
    ROUGHNESS = "roughness"  # the local standard deviation of the elevation


#: The measures of hub layers and of rasters. All others are of the elevation.
HUB_MEASURES = (Measure.DISTANCE, Measure.NEAREST, Measure.DENSITY)
RASTER_MEASURES = (Measure.VALUE, Measure.LEVEL, Measure.CONTRAST)

#: The measures of a place's surroundings, with the standard deviations of their Gaussian kernels in metres.
SCALES_M = {
    Measure.DENSITY: (1000, 4000, 16_000),
    Measure.LEVEL: (500, 1000, 4000, 16_000),
    Measure.CONTRAST: (1000, 4000),
    Measure.UPLAND: (1000, 4000, 16_000),
    Measure.RISE: (1000, 4000),
    Measure.HEIGHT: (500, 1000, 4000, 16_000),
    Measure.ROUGHNESS: (500, 1000, 4000, 16_000),
}

#: An item of `Model.made_with`. A model without it learnt every raster's numbers as they stand. The text is stored.
FEATURE_SPEC_VERSION = {"feature recipes": "2"}

_NAME = re.compile(r"([a-z]+)(?:_(\d{1,6})m)?(?:__(.+?)(?:__(.+))?)?", re.IGNORECASE | re.DOTALL)


class FeatureSpec(NamedTuple):
    """How to measure one feature. The first four fields make up its name, and the rest come from a model or a layer.

    >>> FeatureSpec(Measure.DENSITY, "villages", 4000).name
    'density_4000m__villages'
    >>> FeatureSpec.parse("near__health__type").field
    'type'
    """

    measure: Measure
    layer: str = ""  # blank for the elevation
    scale_m: int = 0  # one of `SCALES_M`, or 0 for a measure of the place itself
    field: str = ""  # for `Measure.NEAREST`
    categorical: bool = False  # whether it is read as categories, even if its values look like numbers
    unconverted: bool = False  # whether a model learnt a raster's numbers as they stand, whatever they mean
    learnt_with_zeros: bool = False  # whether the raster was 0 at many of the places that a model learnt from

    @property
    def name(self) -> str:
        """The feature's name in tables and model files."""
        head = self.measure.value + (f"_{self.scale_m}m" if self.scale_m else "")
        return "__".join(filter(None, [head, self.layer, self.field]))

    @classmethod
    def parse(cls, name: str) -> "FeatureSpec | None":
        """Return the specification that a name stands for, or None if it is not such a name."""
        match = _NAME.fullmatch(name)
        if match is None or match[1].lower() not in {measure.value for measure in Measure}:
            return None
        spec = cls(Measure(match[1].lower()), match[3] or "", int(match[2] or 0), match[4] or "")
        consistent = (
            spec.scale_m in SCALES_M.get(spec.measure, (0,))
            and bool(spec.layer) == (spec.measure in HUB_MEASURES + RASTER_MEASURES)
            and bool(spec.field) == (spec.measure is Measure.NEAREST)
        )
        return spec if consistent else None


def describes_surroundings(name: str) -> bool:
    """Return whether a feature is measured over the land around a place, and not at the place itself."""
    spec = FeatureSpec.parse(name)
    return spec is not None and spec.scale_m > 0


def is_regional(name: str) -> bool:
    """Return whether a feature changes so slowly that it mostly tells which part of the country a place is in."""
    spec = FeatureSpec.parse(name)
    if spec is None:
        return False
    widest_local_m = 1000 if spec.measure is Measure.DENSITY else 4000
    return spec.scale_m > widest_local_m


def factor_of(name: str) -> str:
    """Return the factor that a feature belongs to. Scores are explained factor by factor.

    Each feature is a factor of its own, except that all features of one layer's surroundings make up one, which is
    named like one of them.
    """
    spec = FeatureSpec.parse(name)
    if spec is None or not spec.scale_m:
        return name
    if spec.measure in HUB_MEASURES:
        measure = Measure.DENSITY
    elif spec.layer:
        measure = Measure.LEVEL
    else:
        measure = Measure.HEIGHT
    return FeatureSpec(measure, spec.layer, 1000).name
