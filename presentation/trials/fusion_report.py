"""The HTML report on methods that were tried together."""

import math
from collections.abc import Sequence
from pathlib import Path

from ...core.trials.fusion import Rates
from ...gis.translation import tr
from ...workflows.trials.combined_methods import CombinedMethods
from ..report import LINE_COLOURS, as_data_url, new_chart, write_report
from .fusion_tables import combiners_table, methods_table, pairs_table

_LONGEST_LABEL = 30


def write_fusion_report(path: Path, result: CombinedMethods, settings: Sequence[tuple[str, str]]) -> None:
    """Write the three tables, and an ROC chart if the trial has clear ground on which to measure false alarms."""
    methods = methods_table(result).records()
    combiners = combiners_table(result).records()
    has_clear_ground = not math.isnan(result.any_alarm.false_alarm_rate)
    write_report(
        path,
        "combined_methods.html",
        methods=methods,
        combiners=combiners,
        pairs=pairs_table(result).records(),
        either=result.any_alarm,
        independent=result.if_independent,
        chart=_roc_chart(methods, combiners, result.if_independent) if has_clear_ground else None,
        warnings=[],
        notes=[result.table.description],
        settings=settings,
    )


def _roc_chart(methods: list[dict], combiners: list[dict], if_independent: Rates) -> str:
    """Draw detection against false alarms, from the rows of the tables of methods and of combiners."""
    from matplotlib.ticker import PercentFormatter

    axes = new_chart(tr("False alarm rate"), tr("Detection rate"))
    best_points = sorted((row["p_fa"], row["p_d"]) for row in combiners if row["best"])
    false_alarm_rates, detection_rates = zip((0, 0), *best_points, strict=True)
    axes.plot(false_alarm_rates, detection_rates, ".-", color=LINE_COLOURS[0], label=tr("The best combiners"))
    axes.plot(
        if_independent.false_alarm_rate,
        if_independent.detection_rate,
        "x",
        color=LINE_COLOURS[1],
        label=tr("Any alarm, if independent"),
    )
    for row in methods:
        point = (row["p_fa"], row["p_d"])
        axes.plot([row["p_fa"]] * 2, [row["p_d_low"], row["p_d_high"]], color=LINE_COLOURS[2], linewidth=0.8)
        axes.plot(*point, "o", color=LINE_COLOURS[2])
        axes.annotate(row["method"][:_LONGEST_LABEL], point, (6, -10), textcoords="offset points", parse_math=False)
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False, loc="lower right")
    return as_data_url(axes.figure)
