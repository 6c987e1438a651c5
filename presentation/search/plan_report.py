"""What a search plan promises, for the log and the report."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.messages import Message
from ...core.surface import shrunk
from ...gis.translation import tr
from ...workflows.search.plan import Plan
from ..numbers import amount, percent
from ..report import LINE_COLOURS, embedded, new_chart, write_report
from .legend import share_classes

_NUMBERED_BOXES = 30


def plan_summary(plan: Plan, of_mines: bool) -> Message:
    if plan.exhausted:
        return _nothing_to_gain(plan)
    figures = {
        "boxes": len(plan.boxes),
        "hours": amount(plan.hours[-1]),
        "success": percent(float(plan.prospects.share(plan.found[-1]))),
        "even": percent(float(plan.prospects.share(plan.even_found(plan.hours[-1])))),
    }
    if of_mines:
        return Message(
            "Boxes: {boxes}, in {hours} hours. They are expected to find {found} of the {total} undiscovered mines, or "
            "{success}. An even search for as long would find {even}.",
            found=amount(plan.found[-1]),
            total=amount(plan.prospects.total),
            **figures,
        )
    return Message(
        "Boxes: {boxes}, in {hours} hours. The chance that they find the object is {success}. An even search for as "
        "long would have {even}.",
        **figures,
    )


def _nothing_to_gain(plan: Plan) -> Message:
    total = amount(plan.prospects.total)
    if plan.prospects.unsurveyed:
        return Message("No track would add anything. Undiscovered mines still expected: {total}.", total=total)
    return Message(
        "The area is done for this sonar: no track would add to the p_DC achieved. That does not make it clear. "
        "Undiscovered mines still expected: {total}. Only a better sonar, or one that misses other mines, can gain.",
        total=total,
    )


def plan_notes(plan: Plan) -> list[Message]:
    if not plan.prospects.buried:
        return []
    share = percent(plan.prospects.buried)
    return [Message("The plan allows for {share} of all objects that no sonar can find.", share=share)]


def plan_warnings(plan: Plan, budget_h: float) -> list[Message]:
    if plan.exhausted:
        unreached = Message(
            "{share} of the map is still not surveyed, and no track can cover it. Check the detection and cost "
            "rasters there, and that the water is not too narrow for the swath.",
            share=percent(plan.prospects.unsurveyed or 0),
        )
        return [unreached] if plan.prospects.unsurveyed else []
    if not plan.boxes:
        return [
            Message("The budget, or the water, is too small for a single box. Raise the budget, or narrow the spacing.")
        ]
    unspent = Message(
        "The boxes take only {used} of the {budget} hours. No further box that would find anything fits in the rest.",
        used=amount(plan.hours[-1]),
        budget=amount(budget_h),
    )
    return [unspent] if plan.hours[-1] < 0.9 * budget_h else []


def write_plan_report(
    path: Path, plan: Plan, summary: Message, warnings: Sequence[Message], settings: Sequence[tuple[str, str]]
) -> None:
    from ..map_chart import HALO, MAP_PIXELS, draw_classes

    prospects = plan.prospects
    factor = -(-max(prospects.grid.window.shape) // MAP_PIXELS)
    gains, times = (
        shrunk(np.pad(values, [(0, -size % factor) for size in values.shape]), factor)
        for values in (prospects.gains.first, prospects.hours)
    )
    rates = gains / np.where(times > 0, times, np.nan)
    axes = draw_classes(
        prospects.grid,
        prospects.grid.coarsened(factor),
        rates,
        share_classes(float(np.fmax.reduce(rates, axis=None, initial=0)) or 1),
        tr("Gain in an hour"),
    )
    for rank, outline in enumerate(plan.outlines(), 1):
        axes.plot(*outline.exterior.xy, color="#0050c8", linewidth=1, path_effects=HALO)
        if rank <= _NUMBERED_BOXES:
            axes.annotate(
                str(rank), outline.centroid.coords[0], ha="center", va="center", weight="bold", path_effects=HALO
            )
    write_report(
        path,
        "search_plan.html",
        summary=summary,
        chart=_success_chart(plan) if plan.boxes else None,
        map_image=embedded(axes.figure),
        boxes=plan.boxes_table().rows,
        total=prospects.total,
        warnings=warnings,
        notes=plan_notes(plan),
        settings=settings,
    )


def _success_chart(plan: Plan) -> str:
    from matplotlib.ticker import PercentFormatter

    prospects = plan.prospects
    chart = new_chart(tr("Hours"), tr("Share found"))
    hours = np.linspace(0, plan.hours[-1], 100)
    chart.plot(plan.hours, prospects.share(plan.found), ".-", color=LINE_COLOURS[0], label=tr("The boxes"))
    chart.plot(hours, prospects.share(plan.even_found(hours)), "--", color=LINE_COLOURS[1], label=tr("An even search"))
    chart.plot(
        plan.ideal.spent,
        prospects.share(plan.ideal.found),
        "*",
        color=LINE_COLOURS[2],
        label=tr("The best cells, with no turns or transits"),
    )
    chart.yaxis.set_major_formatter(PercentFormatter(1))
    chart.legend(frameon=False)
    return embedded(chart.figure)
