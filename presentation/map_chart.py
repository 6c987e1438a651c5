"""A raster of classes as a Matplotlib map with a scale bar."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import colors, patches, transforms
from matplotlib.axes import Axes
from matplotlib.patheffects import withStroke

from ..core.arrays import Bools, Floats, Ints
from ..gis.grid import Grid
from ..gis.translation import tr
from .report import new_figure
from .styles import ColourClass

#: The most pixels along a side that the map draws without dropping one, even on a rotated grid.
MAP_PIXELS = 600

#: A white outline that keeps text readable on any colour.
HALO = [withStroke(linewidth=2.5, foreground="white")]
#: In inches. The figure's height follows the map's shape, within limits, plus room for the axis labels.
_FIGURE_WIDTH = 10
_MAP_WIDTH = 7.2
_LABELS_HEIGHT = 0.6
_FIGURE_HEIGHT_LIMITS = (4.6, 8)
_NODATA_GREY = "#c5c9ce"
#: The scale bar's left end, as a share of the map's width.
_SCALE_BAR_LEFT = 0.03
#: A scale bar at least this long is labelled in kilometres.
_KILOMETRES_FROM_M = 5000


def draw_map(frame: Grid, grid: Grid, colours: Sequence[str], classes: Ints, blank: Bools, background: str) -> Axes:
    """Draw a map of the extent of `frame` on a new figure, with room for a legend on the right.

    `classes` and `blank` have the shape of `grid`. `classes` index the `colours`, and `blank` pixels show the
    `background`.
    """
    x, y = frame.to_map(np.array([0, frame.width] * 2), np.repeat([0, frame.height], 2))  # its four corners
    stretch = 1 / np.cos(np.radians(y.mean())) if grid.crs.geographic else 1.0
    height = _MAP_WIDTH * np.ptp(y) * stretch / np.ptp(x) + _LABELS_HEIGHT
    figure = new_figure(_FIGURE_WIDTH, float(np.clip(height, *_FIGURE_HEIGHT_LIMITS)))
    axes = figure.add_subplot(facecolor=background)

    picture = (colors.to_rgba_array(list(colours)) * 255).astype(np.uint8)[classes]
    picture[blank] = 0
    x0, a, b, y0, c, d = grid.transform
    placement = transforms.Affine2D.from_values(a, c, b, d, x0, y0) + axes.transData
    axes.imshow(picture, extent=(0, grid.width, grid.height, 0), transform=placement, interpolation="nearest")
    axes.set(xlim=(x.min(), x.max()), ylim=(y.min(), y.max()), aspect=stretch, xlabel=grid.crs.label)
    axes.ticklabel_format(style="plain", useOffset=False)
    axes.locator_params(nbins=5)
    axes.tick_params(labelsize=8)
    axes.tick_params("y", labelrotation=90)
    axes.yaxis.majorTicks[0].label1.set_verticalalignment("center")
    _draw_scale_bar(axes, grid, x, y)
    return axes


def draw_classes(frame: Grid, grid: Grid, values: Floats, classes: Sequence[ColourClass], title: str) -> Axes:
    """As `draw_map`, for values that are coloured by their classes, with a legend headed `title`. NaN is grey."""
    indexes = np.searchsorted([entry.upper for entry in classes[:-1]], values)
    axes = draw_map(frame, grid, [entry.colour for entry in classes], indexes, np.isnan(values), _NODATA_GREY)
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in reversed(classes)]
    axes.figure.legend(handles=swatches, title=title, loc="outside right upper", frameon=False, fontsize=9)
    return axes


def _draw_scale_bar(axes: Axes, grid: Grid, x: Floats, y: Floats) -> None:
    """Draw a bar of 1, 2 or 5 times a power of ten metres: the longest within a quarter of the map's width."""
    ends = grid.crs.geocentric(np.array([x.min(), x.max()]), np.full(2, y.mean()))
    width_m = np.linalg.norm(ends[1] - ends[0])
    length_m = 10 ** np.floor(np.log10(width_m / 4))
    length_m *= max(step for step in (1, 2, 5) if step * length_m <= width_m / 4)
    bar: dict[str, Any] = {"transform": axes.transAxes, "color": "black", "zorder": 11}
    halo = [withStroke(linewidth=5, foreground="white")]
    bar_ends = [_SCALE_BAR_LEFT, _SCALE_BAR_LEFT + length_m / width_m]
    axes.plot(bar_ends, [0.04, 0.04], linewidth=3, solid_capstyle="butt", path_effects=halo, **bar)
    if length_m < _KILOMETRES_FROM_M:
        label = tr("{length:,g} m").format(length=length_m)
    else:
        label = tr("{length:,g} km").format(length=length_m / 1000)
    axes.text(_SCALE_BAR_LEFT, 0.06, label, path_effects=HALO, **bar)
