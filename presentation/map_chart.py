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

HALO = [withStroke(linewidth=2.5, foreground="white")]


def draw_map(frame: Grid, grid: Grid, colours: Sequence[str], classes: Ints, blank: Bools, background: str) -> Axes:
    """The extent of `frame`, with room for a legend on the right. `classes` index the colours and lie on `grid`."""
    x, y = frame.to_map(np.array([0, frame.width] * 2), np.repeat([0, frame.height], 2))
    stretch = 1 / np.cos(np.radians(y.mean())) if grid.crs.geographic else 1.0
    figure = new_figure(10, float(np.clip(7.2 * np.ptp(y) * stretch / np.ptp(x) + 0.6, 4.6, 8)))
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
    """A map of values with its legend. NaN is grey."""
    indexes = np.searchsorted([entry.upper for entry in classes[:-1]], values)
    axes = draw_map(frame, grid, [entry.colour for entry in classes], indexes, np.isnan(values), "#c5c9ce")
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in reversed(classes)]
    axes.figure.legend(handles=swatches, title=title, loc="outside right upper", frameon=False, fontsize=9)
    return axes


def _draw_scale_bar(axes: Axes, grid: Grid, x: Floats, y: Floats) -> None:
    ends = grid.crs.geocentric(np.array([x.min(), x.max()]), np.full(2, y.mean()))
    width_m = np.linalg.norm(ends[1] - ends[0])
    length_m = 10 ** np.floor(np.log10(width_m / 4))
    length_m *= max(step for step in (1, 2, 5) if step * length_m <= width_m / 4)
    bar: dict[str, Any] = {"transform": axes.transAxes, "color": "black", "zorder": 11}
    halo = [withStroke(linewidth=5, foreground="white")]
    axes.plot(
        [0.03, 0.03 + length_m / width_m], [0.04, 0.04], linewidth=3, solid_capstyle="butt", path_effects=halo, **bar
    )
    label = (
        tr("{length:,g} m").format(length=length_m)
        if length_m < 5000
        else tr("{length:,g} km").format(length=length_m / 1000)
    )
    axes.text(0.03, 0.06, label, path_effects=HALO, **bar)
