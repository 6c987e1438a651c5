"""The HTML report on a search plan."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.surface import block_means
from ...gis.translation import tr
from ...workflows.search.plan import SearchPlan
from ..report import LINE_COLOURS, as_data_url, new_chart, write_report
from .plan_summary import plan_notes, plan_summary, plan_warnings
from .plan_tables import boxes_table
from .styles import PLAN_COLOUR, halving_classes

_MOST_NUMBERED_BOXES = 30
_POINTS_IN_CURVE = 100


def write_plan_report(path: Path, plan: SearchPlan, settings: Sequence[tuple[str, str]]) -> None:
    """Write the summary, the chart of success against effort, the map and the table of boxes."""
    write_report(
        path,
        "search_plan.html",
        summary=plan_summary(plan),
        chart=_success_chart(plan) if plan.boxes else None,
        map_image=_map_image(plan),
        boxes=boxes_table(plan).rows,
        total=plan.gain_grid.total_to_find,
        warnings=plan_warnings(plan),
        notes=plan_notes(plan),
        settings=settings,
    )


def _map_image(plan: SearchPlan) -> str:
    """Draw the numbered boxes over the gain in an hour of a first look."""
    from ..map_chart import HALO, MAP_PIXELS, draw_classes

    factor = math.ceil(max(plan.grid.window.shape) / MAP_PIXELS)
    gains = _block_means(plan.gain_grid.gains.first_look, factor)
    hours = _block_means(plan.gain_grid.hours, factor)
    gain_rates = gains / np.where(hours > 0, hours, np.nan)
    highest_rate = float(np.fmax.reduce(gain_rates, axis=None, initial=0))
    classes = halving_classes(highest_rate or 1)
    axes = draw_classes(plan.grid, plan.grid.coarsened(factor), gain_rates, classes, tr("Gain in an hour"))
    for rank, outline in enumerate(plan.outlines(), 1):
        axes.plot(*outline.exterior.xy, color=PLAN_COLOUR, linewidth=1, path_effects=HALO)
        if rank <= _MOST_NUMBERED_BOXES:
            axes.annotate(
                str(rank), outline.centroid.coords[0], ha="center", va="center", weight="bold", path_effects=HALO
            )
    return as_data_url(axes.figure)


def _block_means(values: Floats, factor: int) -> Floats:
    """Return the means of squares of cells, with zeros to fill up the last row and column of squares."""
    return block_means(np.pad(values, [(0, -size % factor) for size in values.shape]), factor)


def _success_chart(plan: SearchPlan) -> str:
    """Draw the share found against the hours, for the boxes, an even search and the ideal plan."""
    from matplotlib.ticker import PercentFormatter

    axes = new_chart(tr("Hours"), tr("Share found"))
    box_success = plan.gain_grid.share_of_total(plan.cumulative_gains)
    axes.plot(plan.cumulative_hours, box_success, ".-", color=LINE_COLOURS[0], label=tr("The boxes"))
    hours = np.linspace(0, plan.hours, _POINTS_IN_CURVE)
    axes.plot(hours, plan.even_success(hours), "--", color=LINE_COLOURS[1], label=tr("An even search"))
    ideal_label = tr("The best cells, with no turns or transits")
    axes.plot(plan.ideal.cost, plan.ideal_success, "*", color=LINE_COLOURS[2], label=ideal_label)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False)
    return as_data_url(axes.figure)
