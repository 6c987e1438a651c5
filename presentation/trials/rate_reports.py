"""The sentences, tables and reports about one detection rate."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Message
from ...core.trials.detection_rate import RatePosterior, pass_probability
from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ...workflows.trials.rate_assessment import RateAssessment, TrialDesign
from ..numbers import percent
from ..report import LINE_COLOURS, as_data_url, new_chart, write_report

_POINTS_IN_CURVE = 201


def rate_summary(assessment: RateAssessment) -> list[Message]:
    """Say what a trial shows of the rate, and how likely the claim is."""
    posterior = assessment.posterior
    low, high = assessment.interval
    never_certain = min(max(assessment.probability_above, 1e-9), 1 - 1e-9)
    return [
        Message(
            "With {found:,} of {targets:,} targets found, the detection rate is about {mean}. Its {confidence} "
            "interval is {low} to {high}.",
            found=posterior.found,
            targets=posterior.targets,
            mean=_format_rate(posterior.mean),
            confidence=_format_setting(assessment.claim.confidence),
            low=_format_rate(low),
            high=_format_rate(high),
        ),
        Message(
            "The chance that it is above {target} is {chance}.",
            target=_format_setting(assessment.claim.rate),
            chance=percent(never_certain),
        ),
    ]


def design_summary(design: TrialDesign) -> list[Message]:
    """Say how large a trial must be, and how likely a method is to pass it."""
    return [
        Message(
            "A trial of {size:,} targets, with at most {misses:,} missed, shows a rate above {target} with a "
            "confidence of {confidence}.",
            size=design.targets,
            misses=design.misses,
            target=_format_setting(design.claim.rate),
            confidence=_format_setting(design.claim.confidence),
        ),
        Message(
            "A method whose true rate is {rate} passes it with a chance of {chance}.",
            rate=_format_rate(design.true_rate),
            chance=percent(design.pass_probability),
        ),
    ]


def posterior_table(posterior: RatePosterior) -> Table:
    """Return, for a range of rates, the posterior density and the probability that the true rate is higher."""
    rates = _plausible_rates(posterior)
    rows = np.column_stack([rates, posterior.density(rates), [posterior.probability_above(rate) for rate in rates]])
    return Table(new_fields(rate=float, density=float, p_above=float), rows.tolist())


def write_rate_report(path: Path, assessment: RateAssessment, settings: Sequence[tuple[str, str]]) -> None:
    """Write the summary, with a chart of the posterior density in which the interval is shaded."""
    posterior = assessment.posterior
    axes = new_chart(tr("Detection rate"), tr("Probability density"))
    rates = _plausible_rates(posterior)
    low, high = np.clip(assessment.interval, rates[0], rates[-1])
    in_interval = np.linspace(low, high, _POINTS_IN_CURVE)
    axes.plot(rates, posterior.density(rates), color=LINE_COLOURS[0])
    axes.fill_between(in_interval, posterior.density(in_interval), color=LINE_COLOURS[0], alpha=0.3, linewidth=0)
    _write_trial_report(path, tr("Detection rate"), rate_summary(assessment), axes, assessment.claim.rate, settings)


def write_design_report(path: Path, design: TrialDesign, settings: Sequence[tuple[str, str]]) -> None:
    """Write the summary, with a chart of the chance of passing against the true rate."""
    claimed_rate = design.claim.rate
    axes = new_chart(tr("True detection rate"), tr("Chance of passing"))
    rates = np.linspace(max(claimed_rate - (1 - claimed_rate) / 2, 0), 1, _POINTS_IN_CURVE)
    axes.plot(rates, pass_probability(design.targets, design.misses, rates), color=LINE_COLOURS[0])
    _write_trial_report(path, tr("Trial size"), design_summary(design), axes, claimed_rate, settings)


def _format_rate(rate: float) -> str:
    """Show a rate in percent, with decimals enough to show the share missed, since 99.6% and 99.9% are far apart."""
    if rate >= 1:
        return f"{rate:.0%}"
    missed_share = max(1 - rate, 1e-12)
    decimals = int(np.clip(np.ceil(-np.log10(missed_share)) - 1, 1, 10))
    return f"{rate:.{decimals}%}"


def _format_setting(share: float) -> str:
    """Show a share that the user gave in percent, without trailing zeros."""
    return f"{100 * share:g}%"


def _plausible_rates(posterior: RatePosterior) -> Floats:
    """Return evenly spaced rates over nearly all of the posterior, short of 0 and 1, where it may be infinite."""
    rates = np.linspace(posterior.quantile(1e-4), posterior.quantile(1 - 1e-3), _POINTS_IN_CURVE)
    return rates.clip(1e-12, 1 - 1e-12)


def _write_trial_report(
    path: Path,
    title: str,
    summary: Sequence[Message],
    axes: Any,
    claimed_rate: float,
    settings: Sequence[tuple[str, str]],
) -> None:
    """Mark the claimed rate on a chart whose x axis is a rate, and write the report around it."""
    axes.axvline(claimed_rate, color=LINE_COLOURS[1], linestyle="--", label=tr("Rate to be shown"))
    axes.xaxis.set_major_formatter(lambda rate, _: f"{100 * rate:.10g}%")
    axes.set_ylim(0, None)
    axes.legend(frameon=False)
    write_report(
        path,
        "trial.html",
        title=title,
        summary=summary,
        chart=as_data_url(axes.figure),
        warnings=[],
        notes=[],
        settings=settings,
    )
