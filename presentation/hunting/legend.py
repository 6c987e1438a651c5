"""The colours, symbols and labels that QGIS layers and reports share."""

import math
from typing import NamedTuple

from ...core.hunting.evidence import Status
from ...core.messages import mark
from ...gis.translation import tr
from ..styles import ColourClass

#: Dark lines on a light casing, so that the hatching shows over every class.
HATCH_COLOUR = "#1b2a41"
HATCH_CASING = "#ffffff"
HATCH_LABEL = mark("Not surveyed")

INSIDE_INTERVAL = "#b52c5a"
OUTSIDE_INTERVAL = "#d9b3c0"

# Sand to near black. Lightness falls all the way, and no class is white or green: none means "safe".
_RAMP = (
    "#fdf0c0", "#fde096", "#fcc96b", "#fbab4e", "#f6873f", "#e9633d",
    "#d44248", "#b52c5a", "#8f1f67", "#68196b", "#41125e", "#1a0b33",
)  # fmt: skip

#: The lowest class ends near this many remaining mines per km², so that a colour means the same on every map.
_LOWEST_DENSITY = 0.03
_SEABED_CLASSES = 9


class ContactSymbol(NamedTuple):
    """How contacts of one status are drawn, in QGIS and in Matplotlib. The label is not yet translated."""

    label: str
    qgis_shape: str
    matplotlib_marker: str
    fill: str
    outline: str
    size_mm: float


#: Shapes differ as well as colours. The first is drawn on top.
CONTACT_SYMBOLS = {
    Status.MINE: ContactSymbol(mark("Mine, not neutralised"), "diamond", "D", "#e60012", "#ffffff", 5.0),
    Status.MILCO: ContactSymbol(mark("MILCO, unidentified"), "equilateral_triangle", "^", "#00b7ff", "#000000", 4.2),
    Status.NEUTRALISED: ContactSymbol(mark("Neutralised"), "square", "s", "#44505c", "#ffffff", 2.6),
    Status.NOMBO: ContactSymbol(mark("NOMBO"), "circle", "o", "#ffffff", "#000000", 2.0),
}


def risk_classes(pixel_m2: float) -> list[ColourClass]:
    """Return logarithmic classes of the probability of a mine in a pixel of this area.

    The background of the seabed gets steps of half a decade, and the higher values of contacts whole decades.
    """
    odds_steps = [factor * 10**decade for decade in range(9, 0, -1) for factor in (3, 1)]
    lowest = _LOWEST_DENSITY * pixel_m2 / 1e6
    first = min(range(len(odds_steps) - 2), key=lambda step: abs(math.log(odds_steps[step] * lowest)))
    seabed = odds_steps[first : first + _SEABED_CLASSES]
    contacts = [odds for odds in (100, 10) if odds < seabed[-1]]
    colours = _RAMP[: len(seabed)] + _RAMP[-1 - len(contacts) : -1]
    classes = [
        ColourClass(1 / odds, colour, tr("up to 1 in {odds:,}").format(odds=odds))
        for odds, colour in zip(seabed + contacts, colours, strict=True)
    ]
    return [*classes, ColourClass(math.inf, _RAMP[-1], tr("over 1 in 10"))]


def p_dc_classes() -> list[ColourClass]:
    """Return the classes of a p_DC raster: grey for water that was not searched, then ever darker blue."""
    blues = {
        0.25: "#eaf2c8",
        0.5: "#b5dfb9",
        0.7: "#6ec4bd",
        0.8: "#38a2c2",
        0.9: "#2278b5",
        0.95: "#234da0",
        math.inf: "#132467",
    }
    limits = list(blues)[:-1]
    labels = [tr("up to {value:g}").format(value=upper) for upper in limits]
    labels.append(tr("over {value:g}").format(value=limits[-1]))
    classes = [ColourClass(upper, colour, label) for (upper, colour), label in zip(blues.items(), labels, strict=True)]
    return [ColourClass(0, "#8e949c", tr(HATCH_LABEL)), *classes]
