"""The HTML reports of an estimator comparison and of a simulation study."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ...core.hunting.estimators import DiscretePosterior
from ...core.hunting.parameters import ESTIMATORS
from ...core.hunting.study import PUBLISHED_SCORES, StudyResult
from ...core.messages import Message
from ...gis.translation import tr
from ...workflows.hunting.estimators import study_table
from ..report import LINE_COLOURS, as_data_url, new_chart, write_report


def _title(estimator: str | float) -> str:
    """Return an estimator's title. A number stands for Bayes Net with that wrong value of eW."""
    return tr(ESTIMATORS[estimator]) if isinstance(estimator, str) else f"Bayes Net, eW = {estimator:g}"


def write_comparison_report(
    path: Path,
    posteriors: Mapping[str, DiscretePosterior],
    warnings: Sequence[Message],
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
) -> None:
    """Write each estimator's posterior as a table and a chart. `settings` are the parameters as labels and values."""
    axes = new_chart(tr("Mines deployed"), tr("Probability of each number"))
    for (name, posterior), colour in zip(reversed(list(posteriors.items())), LINE_COLOURS, strict=False):
        # Values that are not one mine apart are scaled to a probability per mine, so that the curves compare.
        step = np.diff(posterior.values[:2]).sum() or 1
        line_style = {"linewidth": 2.5, "zorder": 3} if name == "exact" else {"linewidth": 1.2}
        axes.plot(
            posterior.values,
            posterior.probabilities / step,
            drawstyle="steps-mid",
            color=colour,
            label=_title(name),
            **line_style,
        )
    lows, highs = zip(*(posterior.interval for posterior in posteriors.values()), strict=True)
    padding = (max(highs) - min(lows)) / 3 + 2
    axes.set(xlim=(max(min(lows) - padding, -0.5), max(highs) + padding), ylim=(0, None))
    axes.legend(frameon=False)
    rows = [(_title(name), posterior) for name, posterior in posteriors.items()]
    write_report(
        path,
        "estimators.html",
        rows=rows,
        chart=as_data_url(axes.figure),
        warnings=warnings,
        notes=notes,
        settings=settings,
    )


def write_study_report(path: Path, study: StudyResult, settings: Sequence[tuple[str, str]]) -> None:
    """Write a study's scores beside the published ones, with a box plot of each estimator's errors."""
    axes = new_chart("", tr("Error of the posterior mean, in mines"))
    axes.axhline(0, color="#aab2bc", linewidth=0.8)
    axes.boxplot([study.scores[name]["bias_mean"] for name in ESTIMATORS], medianprops={"color": LINE_COLOURS[0]})
    axes.set_xticklabels([_title(name) for name in ESTIMATORS])
    rows = [row | {"title": _title(name)} for name, row in zip(study.scores, study_table(study).records(), strict=True)]
    write_report(
        path,
        "simulation_study.html",
        rows=rows,
        published=PUBLISHED_SCORES,
        runs=len(study.fields),
        averages=study.fields.mean(axis=0).tolist(),
        chart=as_data_url(axes.figure),
        warnings=[],
        notes=[],
        settings=settings,
    )
