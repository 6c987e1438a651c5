"""The pictures in a mine-hunting report. Contacts appear by rank, so no user's text reaches Matplotlib."""

from collections.abc import Sequence

import numpy as np
import shapely
from matplotlib import patches
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator, PercentFormatter

from ...core.arrays import Floats, Ints
from ...core.hunting.assessment import Assessment
from ...core.hunting.counts import CountDistribution
from ...gis.grid import Grid
from ...gis.translation import tr
from ...workflows.hunting.remaining import HuntResult
from ..map_chart import HALO, draw_map
from ..numbers import amount
from ..report import as_data_url, new_figure
from .legend import (
    CONTACT_SYMBOLS,
    HATCH_CASING,
    HATCH_COLOUR,
    HATCH_LABEL,
    INSIDE_INTERVAL,
    OUTSIDE_INTERVAL,
    risk_classes,
)

_POINTS_PER_MM = 72 / 25.4


def risk_map_image(
    hunt: HuntResult, risk: Floats, grid: Grid, unsurveyed: Sequence[shapely.Polygon], labelled: Ints
) -> str:
    """Draw the map with its legend, as an image to embed in HTML.

    `risk` lies on `grid`, which may be coarser than the hunt's. `labelled` are the contacts to number, in order.
    """
    classes = risk_classes(hunt.grid.pixel_size_m2)
    indexes = np.searchsorted([entry.upper for entry in classes[:-1]], risk)
    axes = draw_map(hunt.grid, grid, [entry.colour for entry in classes], indexes, np.isnan(risk), "#e3e6ea")
    figure = axes.figure
    symbols = [*_draw_contacts(axes, hunt, labelled), _draw_hatching(axes, unsurveyed)]
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in reversed(classes)]
    title = tr("Chance of a mine in a pixel of {area} m²").format(area=amount(hunt.grid.pixel_size_m2))
    figure.legend(handles=swatches + symbols, title=title, loc="outside right upper", frameon=False, fontsize=9)
    return as_data_url(figure)


def distributions_image(assessment: Assessment) -> str:
    """Draw the posteriors of the mines remaining, the mines laid and, unless it was given, the density."""
    figure = new_figure(10, 2.9)
    panels = figure.subplots(1, 2 if assessment.bound is None else 3)
    _draw_count(panels[0], assessment.remaining, tr("Mines remaining"))
    _draw_count(panels[1], assessment.deployed, tr("Mines deployed"))
    if assessment.bound is not None:
        density = assessment.density
        is_visible = density.heights > 1e-4 * density.heights.max()
        curve = np.linspace(density.nodes[is_visible][0], density.nodes[is_visible][-1], 200)
        heights = np.exp(np.interp(curve, density.nodes[is_visible], np.log(density.heights[is_visible])))
        panels[2].fill_between(curve, heights, color="#68196b", linewidth=0)
        panels[2].set(xlabel=tr("Mines deployed per km²"), yticks=[], ylim=(0, None))
    for axes in panels:
        axes.spines[["top", "right"]].set_visible(False)
    return as_data_url(figure)


def _draw_hatching(axes: Axes, polygons: Sequence[shapely.Polygon]) -> Artist:
    """Hatch the unsurveyed water, and return its entry for the legend."""
    if len(polygons):
        outline = Path.make_compound_path(
            *(Path(ring.coords) for ring in shapely.get_rings(shapely.normalize(polygons)))
        )
        # Matplotlib has no cased hatching, so denser light lines show between the dark ones.
        for hatch, colour in (("////", HATCH_CASING), ("//", HATCH_COLOUR)):
            axes.add_artist(patches.PathPatch(outline, hatch=hatch, facecolor="none", edgecolor=colour, linewidth=0.4))
    return patches.Patch(label=tr(HATCH_LABEL), hatch="////", facecolor="none", edgecolor=HATCH_COLOUR)


def _draw_contacts(axes: Axes, hunt: HuntResult, labelled: Ints) -> list[Artist]:
    """Draw the contacts by status, smaller if they are many, and return their entries for the legend."""
    x, y = hunt.grid.to_map(hunt.columns, hunt.rows)
    statuses = np.array([record.status for record in hunt.contacts.evidence] if hunt.contacts else [])
    scale = _POINTS_PER_MM * (0.6 if len(x) <= 300 else 0.35)
    handles: list[Artist] = []
    for rank, (status, symbol) in enumerate(CONTACT_SYMBOLS.items()):
        chosen = statuses == status
        handles += axes.plot(
            x[chosen],
            y[chosen],
            symbol.matplotlib_marker,
            markersize=(symbol.size_mm + 0.5) * scale,
            markerfacecolor=symbol.fill,
            markeredgecolor=symbol.outline,
            markeredgewidth=0.7,
            zorder=9 - rank,
            label=tr(symbol.label),
        )
    for rank, contact in enumerate(labelled, 1):
        place = (x[contact], y[contact])
        axes.annotate(str(rank), place, (6, 5), textcoords="offset points", weight="bold", path_effects=HALO, zorder=10)
    return handles


def _draw_count(axes: Axes, count: CountDistribution, label: str) -> None:
    """Draw the distribution of a number of mines, darker within its 95% interval."""
    first = count.quantile(0.0005)
    last = max(count.quantile(0.9995), 4)
    counts = np.arange(first, last + 1, (last - first) // 2000 + 1)
    heights = np.pad(count.probabilities, (0, 5))[counts]
    low, high = count.interval
    within = (counts >= low) & (counts <= high)
    if len(counts) <= 60:
        axes.bar(counts, heights, color=np.where(within, INSIDE_INTERVAL, OUTSIDE_INTERVAL))
    else:
        axes.fill_between(counts, heights, color=OUTSIDE_INTERVAL, linewidth=0)
        axes.fill_between(counts, heights, where=within.tolist(), color=INSIDE_INTERVAL, linewidth=0)
    axes.set(xlabel=label, ylim=(0, None))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
