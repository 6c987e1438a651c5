"""The pictures in a mine-hunting report. Contacts appear by rank, so no user's text reaches Matplotlib."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely
from matplotlib import colors, patches, transforms
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ...core.arrays import Floats, Ints
from ...core.hunting.assessment import Assessment
from ...core.hunting.counts import Count
from ..grid import Grid
from ..report import amount, embedded, new_figure
from ..translation import tr
from .legend import CONTACT_SYMBOLS, HATCH_CASING, HATCH_COLOUR, HATCH_LABEL, risk_classes
from .remaining import Hunt

#: The most pixels along a side that the map draws without dropping one, even on a rotated grid.
MAP_PIXELS = 600

_INSIDE, _OUTSIDE = "#b52c5a", "#d9b3c0"
_POINTS_PER_MM = 72 / 25.4
_HALO = [withStroke(linewidth=2.5, foreground="white")]


def risk_map(hunt: Hunt, risk: Floats, grid: Grid, unsurveyed: Sequence[shapely.Polygon], labelled: Ints) -> str:
    """The map with its legend. `risk` lies on `grid`; `labelled` are the contacts to number, in order."""
    x, y = hunt.grid.to_map(np.array([0, hunt.grid.width] * 2), np.repeat([0, hunt.grid.height], 2))
    stretch = 1 / np.cos(np.radians(y.mean())) if grid.crs.geographic else 1.0
    figure = new_figure(10, float(np.clip(7.2 * np.ptp(y) * stretch / np.ptp(x) + 0.6, 4.6, 8)))
    axes = figure.add_subplot(facecolor="#e3e6ea")

    classes = risk_classes(hunt.grid.pixel_size_m2)
    palette = (colors.to_rgba_array([entry.colour for entry in classes]) * 255).astype(np.uint8)
    picture = palette[np.searchsorted([entry.upper for entry in classes[:-1]], risk)]
    picture[np.isnan(risk)] = 0
    x0, a, b, y0, c, d = grid.transform
    placement = transforms.Affine2D.from_values(a, c, b, d, x0, y0) + axes.transData
    axes.imshow(picture, extent=(0, grid.width, grid.height, 0), transform=placement, interpolation="nearest")

    symbols = [*_draw_contacts(axes, hunt, labelled), _draw_hatching(axes, unsurveyed)]

    axes.set(xlim=(x.min(), x.max()), ylim=(y.min(), y.max()), aspect=stretch, xlabel=grid.crs.label)
    axes.ticklabel_format(style="plain", useOffset=False)
    axes.locator_params(nbins=5)
    axes.tick_params(labelsize=8)
    _draw_scale_bar(axes, grid, x, y)
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in reversed(classes)]
    title = tr("Chance of a mine in a pixel of {area} m²").format(area=amount(hunt.grid.pixel_size_m2))
    figure.legend(handles=swatches + symbols, title=title, loc="outside right upper", frameon=False, fontsize=9)
    return embedded(figure)


def distributions(assessment: Assessment) -> str:
    """Mines remaining, mines deployed and, unless it was given, the density."""
    figure = new_figure(10, 2.9)
    panels = figure.subplots(1, 2 if assessment.bound is None else 3)
    _draw_count(panels[0], assessment.remaining, tr("Mines remaining"))
    _draw_count(panels[1], assessment.deployed, tr("Mines deployed"))
    if assessment.bound is not None:
        density = assessment.density
        shown = density.heights > 1e-4 * density.heights.max()
        curve = np.linspace(density.nodes[shown][0], density.nodes[shown][-1], 200)
        heights = np.exp(np.interp(curve, density.nodes[shown], np.log(density.heights[shown])))
        panels[2].fill_between(curve, heights, color="#68196b", linewidth=0)
        panels[2].set(xlabel=tr("Mines deployed per km²"), yticks=[], ylim=(0, None))
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
    return embedded(figure)


def _draw_hatching(axes: Axes, polygons: Sequence[shapely.Polygon]) -> Artist:
    if len(polygons):
        outline = Path.make_compound_path(
            *(Path(ring.coords) for ring in shapely.get_rings(shapely.normalize(polygons)))
        )
        # Matplotlib has no cased hatching, so denser light lines show between the dark ones.
        for hatch, colour in (("////", HATCH_CASING), ("//", HATCH_COLOUR)):
            axes.add_artist(patches.PathPatch(outline, hatch=hatch, facecolor="none", edgecolor=colour, linewidth=0.4))
    return patches.Patch(label=tr(HATCH_LABEL), hatch="////", facecolor="none", edgecolor=HATCH_COLOUR)


def _draw_contacts(axes: Axes, hunt: Hunt, labelled: Ints) -> list[Artist]:
    x, y = hunt.grid.to_map(hunt.columns, hunt.rows)
    statuses = np.array([record.status for record in hunt.contacts.evidence] if hunt.contacts else [])
    scale = _POINTS_PER_MM * (0.6 if len(x) <= 300 else 0.35)
    handles: list[Artist] = []
    for rank, (status, look) in enumerate(CONTACT_SYMBOLS.items()):
        chosen = statuses == status
        handles += axes.plot(
            x[chosen],
            y[chosen],
            look.matplotlib_marker,
            markersize=(look.size_mm + 0.5) * scale,
            markerfacecolor=look.fill,
            markeredgecolor=look.outline,
            markeredgewidth=0.7,
            zorder=9 - rank,
            label=tr(look.label),
        )
    for rank, contact in enumerate(labelled, 1):
        place = (x[contact], y[contact])
        axes.annotate(
            str(rank), place, (6, 5), textcoords="offset points", weight="bold", path_effects=_HALO, zorder=10
        )
    return handles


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
    axes.text(0.03, 0.06, tr("{length:,g} m").format(length=length_m), path_effects=_HALO, **bar)


def _draw_count(axes: Axes, count: Count, label: str) -> None:
    first, last = count.quantile(0.0005), max(count.quantile(0.9995), 4)
    counts = np.arange(first, last + 1, (last - first) // 2000 + 1)
    heights = np.pad(count.probabilities, (0, 5))[counts]
    low, high = count.interval
    within = (counts >= low) & (counts <= high)
    if len(counts) <= 60:
        axes.bar(counts, heights, color=np.where(within, _INSIDE, _OUTSIDE))
    else:
        axes.fill_between(counts, heights, color=_OUTSIDE, linewidth=0)
        axes.fill_between(counts, heights, where=within.tolist(), color=_INSIDE, linewidth=0)
    axes.set(xlabel=label, ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
