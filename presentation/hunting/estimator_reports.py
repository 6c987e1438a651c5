"""The tables and reports of estimator comparisons and simulation studies."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ...core.hunting.estimators import Posterior
from ...core.hunting.parameters import ESTIMATORS
from ...core.hunting.study import PUBLISHED, Study
from ...core.messages import Message
from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ..report import LINE_COLOURS, embedded, new_chart, write_report

_NEGLIGIBLE = 1e-9


def _key(estimator: str | float) -> str:
    return estimator if isinstance(estimator, str) else f"bayes_net_ew_{estimator:g}"


def _title(estimator: str | float) -> str:
    return tr(ESTIMATORS[estimator]) if isinstance(estimator, str) else f"Bayes Net, eW = {estimator:g}"


def posteriors_table(posteriors: Mapping[str, Posterior]) -> Table:
    rows = [
        (name, value, chance)
        for name, posterior in posteriors.items()
        for value, chance in zip(posterior.values.tolist(), posterior.probabilities.tolist(), strict=True)
        if chance > _NEGLIGIBLE
    ]
    return Table(new_fields(estimator=str, count=float, p=float), rows)


def write_comparison(
    path: Path,
    posteriors: Mapping[str, Posterior],
    warnings: Sequence[Message],
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
) -> None:
    axes = new_chart(tr("Mines deployed"), tr("Probability of each number"))
    for (name, posterior), colour in zip(reversed(list(posteriors.items())), LINE_COLOURS, strict=False):
        step = np.diff(posterior.values[:2]).sum() or 1
        look = {"linewidth": 2.5, "zorder": 3} if name == "exact" else {"linewidth": 1.2}
        axes.plot(
            posterior.values,
            posterior.probabilities / step,
            drawstyle="steps-mid",
            color=colour,
            label=_title(name),
            **look,
        )
    lows, highs = zip(*(posterior.interval for posterior in posteriors.values()), strict=True)
    spare = (max(highs) - min(lows)) / 3 + 2
    axes.set(xlim=(max(min(lows) - spare, -0.5), max(highs) + spare), ylim=(0, None))
    axes.legend(frameon=False)
    rows = [(_title(name), posterior) for name, posterior in posteriors.items()]
    write_report(
        path,
        "estimators.html",
        rows=rows,
        chart=embedded(axes.figure),
        warnings=warnings,
        notes=notes,
        settings=settings,
    )


def study_table(study: Study) -> Table:
    """A row for each estimator: its mean scores, and its MSE tested against that of Bayes Net."""
    names = list(study.scores["exact"])
    rows = [
        [
            _key(estimator),
            *(float(scores[name].mean()) for name in names),
            study.standard_error(estimator, "mse"),
            study.wins.get(_key(estimator)),
            *([None] * 3 if estimator == "bayes_net" else study.wilcoxon("bayes_net", estimator)),
        ]
        for estimator, scores in study.scores.items()
    ]
    tests = {"wins": int, "wilcoxon_v": float, "wilcoxon_p": float, "net_better": int}
    return Table(new_fields(estimator=str, **dict.fromkeys([*names, "mse_se"], float), **tests), rows)


def runs_table(study: Study) -> Table:
    names = list(study.scores["exact"])
    rows = [
        [run + 1, int(counts[0]), _key(estimator), *(float(scores[name][run]) for name in names)]
        for run, counts in enumerate(study.fields)
        for estimator, scores in study.scores.items()
    ]
    return Table(new_fields(run=int, mines=int, estimator=str, **dict.fromkeys(names, float)), rows)


def write_study(path: Path, study: Study, settings: Sequence[tuple[str, str]]) -> None:
    axes = new_chart("", tr("Error of the posterior mean, in mines"))
    axes.axhline(0, color="#aab2bc", linewidth=0.8)
    axes.boxplot([study.scores[name]["bias_mean"] for name in ESTIMATORS], medianprops={"color": LINE_COLOURS[0]})
    axes.set_xticklabels([_title(name) for name in ESTIMATORS])
    rows = [row | {"title": _title(name)} for name, row in zip(study.scores, study_table(study).records(), strict=True)]
    write_report(
        path,
        "simulation_study.html",
        rows=rows,
        published=PUBLISHED,
        runs=len(study.fields),
        averages=study.fields.mean(axis=0).tolist(),
        chart=embedded(axes.figure),
        warnings=[],
        notes=[],
        settings=settings,
    )
