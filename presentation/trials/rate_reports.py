"""The sentences, tables and reports about one detection rate."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Message
from ...core.trials.detection_rate import DetectionRate, passing_chance
from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ..numbers import percent
from ..report import LINE_COLOURS, embedded, new_chart, write_report

_POINTS = 201


def rate_in_words(rate: float) -> str:
    """With two digits of the share that is missed, since 99.6% and 99.9% are far apart."""
    decimals = int(np.clip(np.ceil(-np.log10(max(1 - rate, 1e-12))) - 1, 1, 10)) if rate < 1 else 0
    return f"{rate:.{decimals}%}"


def rate_summary(posterior: DetectionRate, target: float, confidence: float) -> list[Message]:
    low, high = posterior.interval(confidence)
    return [
        Message(
            "With {found:,} of {targets:,} targets found, the detection rate is about {mean}. Its {confidence} "
            "interval is {low} to {high}.",
            found=posterior.found,
            targets=posterior.targets,
            mean=rate_in_words(posterior.mean),
            confidence=f"{100 * confidence:g}%",
            low=rate_in_words(low),
            high=rate_in_words(high),
        ),
        Message(
            "The chance that it is above {target} is {chance}.",
            target=f"{100 * target:g}%",
            chance=percent(min(max(posterior.above(target), 1e-9), 1 - 1e-9)),
        ),
    ]


def size_summary(size: int, misses: int, target: float, confidence: float, true_rate: float) -> list[Message]:
    return [
        Message(
            "A trial of {size:,} targets, with at most {misses:,} missed, shows a rate above {target} with a "
            "confidence of {confidence}.",
            size=size,
            misses=misses,
            target=f"{100 * target:g}%",
            confidence=f"{100 * confidence:g}%",
        ),
        Message(
            "A method whose true rate is {rate} passes it with a chance of {chance}.",
            rate=rate_in_words(true_rate),
            chance=percent(float(passing_chance(size, misses, true_rate))),
        ),
    ]


def _rates(posterior: DetectionRate) -> Floats:
    return np.linspace(posterior.quantile(1e-4), posterior.quantile(1 - 1e-3), _POINTS).clip(1e-12, 1 - 1e-12)


def posterior_table(posterior: DetectionRate) -> Table:
    rates = _rates(posterior)
    rows = np.column_stack([rates, posterior.density(rates), [posterior.above(rate) for rate in rates]])
    return Table(new_fields(rate=float, density=float, p_above=float), rows.tolist())


def write_rate_report(
    path: Path, posterior: DetectionRate, target: float, confidence: float, settings: Sequence[tuple[str, str]]
) -> None:
    axes = new_chart(tr("Detection rate"), tr("Probability density"))
    rates = _rates(posterior)
    low, high = np.clip(posterior.interval(confidence), rates[0], rates[-1])
    inside = np.linspace(low, high, _POINTS)
    axes.plot(rates, posterior.density(rates), color=LINE_COLOURS[0])
    axes.fill_between(inside, posterior.density(inside), color=LINE_COLOURS[0], alpha=0.3, linewidth=0)
    _write(path, tr("Detection rate"), rate_summary(posterior, target, confidence), axes, target, settings)


def write_size_report(
    path: Path, size: int, misses: int, target: float, summary: Sequence[Message], settings: Sequence[tuple[str, str]]
) -> None:
    axes = new_chart(tr("True detection rate"), tr("Chance of passing"))
    rates = np.linspace(max(target - (1 - target) / 2, 0), 1, _POINTS)
    axes.plot(rates, passing_chance(size, misses, rates), color=LINE_COLOURS[0])
    _write(path, tr("Trial size"), summary, axes, target, settings)


def _write(
    path: Path, title: str, summary: Sequence[Message], axes: Any, target: float, settings: Sequence[tuple[str, str]]
) -> None:
    axes.axvline(target, color=LINE_COLOURS[1], linestyle="--", label=tr("Rate to be shown"))
    axes.xaxis.set_major_formatter(lambda rate, _: f"{100 * rate:.10g}%")
    axes.set_ylim(0, None)
    axes.legend(frameon=False)
    write_report(
        path,
        "trial.html",
        title=title,
        summary=summary,
        chart=embedded(axes.figure),
        warnings=[],
        notes=[],
        settings=settings,
    )
