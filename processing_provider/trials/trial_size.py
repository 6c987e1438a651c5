"""minerisk:trialsize"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import integer, number, report
from . import shared

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class TrialSize(Algorithm):
    ID = "trialsize"
    TITLE = mark("Trial size")
    GROUP = groups.STATISTICS
    SUMMARY = mark("Gives the number of test targets that it takes to show a detection rate.")
    TAGS = mark("trial,sample size,targets,confidence,power")
    HELP = (
        mark(
            "Finds the smallest trial that shows the rate with the confidence, if no more than the allowed targets are "
            "missed. Even a good method may fail it, so it also gives the chance of passing. Allowing more misses "
            "raises that chance, and the size."
        ),
    )

    def declare(self) -> None:
        shared.declare_claim(self)
        self.add(integer("MISSES", tr("Misses allowed"), 0, 0, 10**7), tr("The most targets that may be missed."))
        self.add(
            number("TRUE_RATE", tr("True rate expected"), None, 0, 1),
            tr("For the chance of passing. By default, that of a method which misses half as often as is to be shown."),
        )
        self.add(report(), tr("One HTML file with the result and a chart."))
        self.add_numbers(TRIAL_SIZE=tr("Targets needed"), PASS_PROBABILITY=tr("Chance of passing"))

    def read(self, inputs: Inputs) -> None:
        self._claim = shared.read_claim(inputs)
        self._misses = inputs.integer("MISSES")
        self._true_rate = inputs.optional_number("TRUE_RATE")
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...core.trials.detection_rate import passing_chance, trial_size
        from ...presentation.trials.rate_reports import size_summary, write_size_report

        (target, confidence, prior) = self._claim
        misses = self._misses
        size = trial_size(target, confidence, misses, *prior)
        true_rate = (1 + target) / 2 if self._true_rate is None else self._true_rate
        summary = size_summary(size, misses, target, confidence, true_rate)
        if outputs.wanted("OUTPUT_REPORT"):
            write_size_report(outputs.path("OUTPUT_REPORT"), size, misses, target, summary, self._settings)
        progress.log([], summary)
        return {"TRIAL_SIZE": size, "PASS_PROBABILITY": float(passing_chance(size, misses, true_rate))}
