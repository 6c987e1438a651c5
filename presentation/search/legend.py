"""The colours of probability maps."""

import math

from ...gis.translation import tr
from ..styles import ColourClass

_RAMP = ("#fdf0c0", "#fcd581", "#fbab4e", "#ee7340", "#d44248", "#a22561", "#68196b", "#2c0f4a")


def share_classes(highest: float) -> list[ColourClass]:
    """Classes that halve from the highest value down. None is white: a low chance is still a chance."""
    uppers = [float(f"{highest / 2**step:.2g}") for step in range(len(_RAMP) - 1, 0, -1)]
    classes = [
        ColourClass(upper, colour, tr("up to {value:g}").format(value=upper))
        for upper, colour in zip(uppers, _RAMP, strict=False)
    ]
    return [*classes, ColourClass(math.inf, _RAMP[-1], tr("over {value:g}").format(value=uppers[-1]))]
