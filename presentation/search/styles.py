"""The colours of probability maps, and of the rasters and tracks of a search plan."""

import math
from pathlib import Path

import numpy as np
from qgis.core import QgsLineSymbol, QgsSingleSymbolRenderer, QgsVectorLayer

from ...core.arrays import Floats
from ...gis.translation import tr
from ..styles import ColourClass, style_raster

PLAN_COLOUR = "#0050c8"
# Both ramps run from light to dark.
_PROBABILITY_RAMP = ("#fdf0c0", "#fcd581", "#fbab4e", "#ee7340", "#d44248", "#a22561", "#68196b", "#2c0f4a")
_PLAN_RAMP = ("#dbe9f6", "#9ecae1", "#5ba3d0", "#2b7bba", "#0b4a8f")
_TRANSPARENT = "#00000000"


def halving_classes(highest: float) -> list[ColourClass]:
    """Return classes whose limits halve from the highest value down. None is white: a low chance is still a chance."""
    uppers = [float(f"{highest / 2**step:.2g}") for step in range(len(_PROBABILITY_RAMP) - 1, 0, -1)]
    classes = [
        ColourClass(upper, colour, tr("up to {value:g}").format(value=upper))
        for upper, colour in zip(uppers, _PROBABILITY_RAMP, strict=False)
    ]
    return [*classes, ColourClass(math.inf, _PROBABILITY_RAMP[-1], tr("over {value:g}").format(value=uppers[-1]))]


def style_probability_map(path: Path, highest_probability: float) -> None:
    """Colour the map of one lost object, so that a narrow peak still shows when it is zoomed out."""
    style_raster(path, halving_classes(highest_probability), averaged=True)


def style_effort(path: Path, looks: Floats) -> None:
    """Colour a raster of the looks at each cell, which are given, with the most looks darkest."""
    most_looks = int(looks.max(initial=1))
    uppers = _whole_limits(np.linspace(1, most_looks, len(_PLAN_RAMP)))
    labels = [tr("looks: up to {count:,}").format(count=upper) for upper in uppers]
    _style_planned_cells(path, list(map(ColourClass, uppers, _PLAN_RAMP[-len(uppers) :], labels)))


def style_order(path: Path, looks: Floats) -> None:
    """Colour a raster of the ranks of first looks, with the earliest darkest, given the looks at each cell."""
    last_rank = np.count_nonzero(looks)
    uppers = _whole_limits(np.linspace(0, last_rank, len(_PLAN_RAMP) + 1)[1:])
    labels = [tr("up to {value:,}").format(value=upper) for upper in uppers]
    _style_planned_cells(path, list(map(ColourClass, uppers, _PLAN_RAMP[::-1], labels)))


def style_tracks(layer: QgsVectorLayer) -> None:
    """Draw planned tracks as thin blue lines."""
    layer.setRenderer(QgsSingleSymbolRenderer(QgsLineSymbol.createSimple({"color": PLAN_COLOUR, "width": "0.25"})))


def _whole_limits(limits: Floats) -> list[int]:
    """Round the limits of classes up to whole numbers, and drop those that then repeat."""
    return np.unique(np.ceil(limits).astype(np.int64)).tolist()


def _style_planned_cells(path: Path, classes: list[ColourClass]) -> None:
    style_raster(path, [ColourClass(0, _TRANSPARENT, tr("Not in the plan")), *classes])
