"""The tables and report on methods that were tried together."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.arrays import Bools
from ...core.trials.detection_rate import DetectionRate
from ...core.trials.fusion import Outcome, Pair
from ...gis.table.writer import Table, as_cells, new_fields
from ...gis.translation import tr
from ...workflows.trials.trial_table import TrialTable
from ..report import LINE_COLOURS, embedded, new_chart, write_report

_OUTCOME_FIELDS = dict.fromkeys(("found", "missed", "alarms", "quiet"), int) | dict.fromkeys(
    ("p_d", "p_d_low", "p_d_high", "p_fa"), float
)


def _cells(outcome: Outcome) -> list:
    interval = DetectionRate(outcome.found + outcome.missed, outcome.found).interval(0.95)
    return [*outcome, *as_cells(np.array([outcome.detection, *interval, outcome.false_alarm]))]


def _in_words(rule: Bools, table: TrialTable) -> str:
    """One method, any or all of them; or else each pattern, by the methods that gave an alarm."""
    alarms = table.trial.alarms
    names = np.array(table.methods, object)
    known = {tr("any"): alarms.any(axis=0), tr("all"): alarms.all(axis=0)} | dict(
        zip(table.methods, alarms, strict=True)
    )
    if name := next((name for name, own in known.items() if (own == rule).all()), None):
        return name
    only = tr("only {methods}")
    return "; ".join(
        tr("all") if given.all() else only.format(methods=" + ".join(names[given])) for given in alarms.T[rule][::-1]
    )


def methods_table(table: TrialTable) -> Table:
    outcomes = map(table.trial.outcome, table.trial.alarms)
    return Table(
        new_fields(method=str, **_OUTCOME_FIELDS),
        [[name, *_cells(own)] for name, own in zip(table.methods, outcomes, strict=True)],
    )


def combiners_table(table: TrialTable) -> Table:
    rows = [
        [_in_words(rule, table), int(best), *_cells(table.trial.outcome(rule))]
        for rule, best in table.trial.combiners()
    ]
    return Table(new_fields(rule=str, best=int, **_OUTCOME_FIELDS), rows)


def pairs_table(table: TrialTable, pairs: Sequence[Pair]) -> Table:
    trial = table.trial
    rows = []
    for pair in pairs:
        either = trial.any_alarm(np.array(pair.methods))
        figures = [
            pair.fisher_p,
            pair.dependence,
            *pair.interval,
            either.detection,
            either.false_alarm,
            *trial.if_independent(np.array(pair.methods)),
        ]
        rows.append(
            [*(table.methods[index] for index in pair.methods), *pair.counts.tolist(), *as_cells(np.array(figures))]
        )
    counts = dict.fromkeys(("miss_both", "miss_first", "miss_other", "miss_none"), int)
    numbers = dict.fromkeys(
        ("fisher_p", "dependence", "dep_low", "dep_high", "or_p_d", "or_p_fa", "ind_p_d", "ind_p_fa"), float
    )
    return Table(new_fields(first=str, other=str, **counts, **numbers), rows)


def write_fusion_report(
    path: Path, table: TrialTable, pairs: Sequence[Pair], settings: Sequence[tuple[str, str]]
) -> None:
    methods = methods_table(table).records()
    combiners = combiners_table(table).records()
    either = table.trial.any_alarm()
    write_report(
        path,
        "combined_methods.html",
        methods=methods,
        combiners=combiners,
        pairs=pairs_table(table, pairs).records(),
        either=either,
        independent=table.trial.if_independent(),
        chart=None if np.isnan(either.false_alarm) else _roc_chart(methods, combiners, table.trial.if_independent()),
        warnings=[],
        notes=[table.description],
        settings=settings,
    )


def _roc_chart(methods: list[dict], combiners: list[dict], independent: tuple[float, float]) -> str:
    from matplotlib.ticker import PercentFormatter

    axes = new_chart(tr("False alarm rate"), tr("Detection rate"))
    best = sorted((row["p_fa"], row["p_d"]) for row in combiners if row["best"])
    axes.plot(*zip((0, 0), *best, strict=True), ".-", color=LINE_COLOURS[0], label=tr("The best combiners"))
    axes.plot(*independent[::-1], "x", color=LINE_COLOURS[1], label=tr("Any alarm, if independent"))
    for row in methods:
        axes.plot([row["p_fa"]] * 2, [row["p_d_low"], row["p_d_high"]], color=LINE_COLOURS[2], linewidth=0.8)
        axes.plot(row["p_fa"], row["p_d"], "o", color=LINE_COLOURS[2])
        axes.annotate(
            row["method"][:30], (row["p_fa"], row["p_d"]), (6, -10), textcoords="offset points", parse_math=False
        )
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False, loc="lower right")
    return embedded(axes.figure)
