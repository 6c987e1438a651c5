"""The colours, symbols and labels that QGIS layers and reports share."""

import math
from typing import NamedTuple

from ...core.hunting.evidence import Status
from ...core.messages import mark
from ..styles import ColourClass
from ..translation import tr

HATCH_COLOUR = "#1b2a41"
HATCH_LABEL = mark("Not surveyed")

# Sand to near black. Lightness falls all the way, and no class is white or green: none means "safe".
_RAMP = (
    "#fdf0c0", "#fde096", "#fcc96b", "#fbab4e", "#f6873f", "#e9633d",
    "#d44248", "#b52c5a", "#8f1f67", "#68196b", "#41125e", "#1a0b33",
)  # fmt: skip

#: The lowest class ends near this many remaining mines per km², so that a colour means the same on every map.
_LOWEST_DENSITY = 0.03


class ContactSymbol(NamedTuple):
    label: str
    qgis_shape: str
    matplotlib_marker: str
    fill: str
    outline: str
    size_mm: float


#: Shapes differ as well as colours. The first is drawn on top.
CONTACT_SYMBOLS = {
    Status.MINE: ContactSymbol(mark("Mine, not neutralised"), "diamond", "D", "#e60012", "#000000", 4.6),
    Status.MILCO: ContactSymbol(mark("MILCO, unidentified"), "equilateral_triangle", "^", "#00b7ff", "#000000", 4.2),
    Status.NEUTRALISED: ContactSymbol(mark("Neutralised"), "square", "s", "#44505c", "#ffffff", 2.6),
    Status.NOMBO: ContactSymbol(mark("NOMBO"), "circle", "o", "#ffffff", "#000000", 2.0),
}


def risk_classes(pixel_m2: float) -> list[ColourClass]:
    """Logarithmic classes of the chance of a mine in a pixel: half decades for the seabed, then whole ones."""
    decades = min(max(round(-math.log10(_LOWEST_DENSITY * pixel_m2 / 1e6)), 2), 7)
    odds = []
    for decade in range(decades, 0, -1):
        odds += [10**decade, 3 * 10 ** (decade - 1)] if decade > decades - 4 else [10**decade]
    labels = [tr("up to 1 in {odds:,}").format(odds=value) for value in odds]
    labels.append(tr("over 1 in {odds:,}").format(odds=odds[-1]))
    uppers = [1 / value for value in odds] + [math.inf]
    colours = [_RAMP[round(index * (len(_RAMP) - 1) / len(odds))] for index in range(len(uppers))]
    return [ColourClass(*entry) for entry in zip(uppers, colours, labels, strict=True)]
