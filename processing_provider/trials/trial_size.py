"""minerisk:trialsize"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import integer, number, report
from .claim_parameters import declare_claim_and_prior, read_claim, read_prior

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
        declare_claim_and_prior(self)
        self.add(integer("MISSES", tr("Misses allowed"), 0, 0, 10**7), tr("The most targets that may be missed."))
        self.add(
            number("TRUE_RATE", tr("True rate expected"), None, 0, 1),
            tr("For the chance of passing. By default, that of a method which misses half as often as is to be shown."),
        )
        self.add(report(), tr("One HTML file with the result and a chart."))
        self.add_numbers(TRIAL_SIZE=tr("Targets needed"), PASS_PROBABILITY=tr("Chance of passing"))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.trials.rate_assessment import TrialSizeRequest

        self._request = TrialSizeRequest(
            prior=read_prior(inputs),
            claim=read_claim(inputs),
            misses=inputs.integer("MISSES"),
            true_rate=inputs.optional_number("TRUE_RATE"),
        )
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.trials.rate_reports import design_summary, write_design_report
        from ...workflows.trials.rate_assessment import design_trial

        design = design_trial(self._request)
        if outputs.wanted("OUTPUT_REPORT"):
            write_design_report(outputs.path("OUTPUT_REPORT"), design, self._settings)
        progress.log([], design_summary(design))
        return {"TRIAL_SIZE": design.targets, "PASS_PROBABILITY": design.pass_probability}
