"""minerisk:detectionrate"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...core.trials.detection_rate import MAX_TRIAL_SIZE
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, integer, report, sink
from .claim_parameters import declare_claim_and_prior, read_claim, read_prior

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class DetectionRate(Algorithm):
    ID = "detectionrate"
    TITLE = mark("Detection rate from a trial")
    GROUP = groups.STATISTICS
    SUMMARY = mark("Says what a trial shows of a method's detection rate.")
    TAGS = mark("trial,test,detection,Beta,credible interval,accreditation")
    HELP = (
        mark(
            "Gives the posterior of the detection rate, its shortest interval at the confidence, and the chance that "
            "it is above the rate to be shown. Finding every one of a few targets does not show a rate of 100%."
        ),
        mark(
            "This takes each target for an independent test, on ground and targets like the real ones. It shows no "
            "conformity with any standard."
        ),
    )

    def declare(self) -> None:
        for name, label, help_text in (
            ("TARGETS", tr("Targets"), tr("The number of test targets in the trial.")),
            ("DETECTIONS", tr("Detections"), tr("How many of them were found.")),
        ):
            self.add(integer(name, label, None, 0, MAX_TRIAL_SIZE, optional=False), help_text)
        declare_claim_and_prior(self)
        self.add(
            sink("OUTPUT", tr("Posterior"), Source.Vector, True, False),
            tr("For a range of rates: the density, and the chance that the rate is higher."),
        )
        self.add(report(), tr("One HTML file with the result and a chart."))
        self.add_numbers(
            MEAN=tr("Posterior mean of the rate"),
            LOW=tr("Lower end of the interval"),
            HIGH=tr("Upper end of the interval"),
            AT_LEAST=tr("Rate that is exceeded with the confidence"),
            PROBABILITY_ABOVE=tr("Chance that the rate is above the one to be shown"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.trials.rate_assessment import TrialRecord

        self._request = TrialRecord(
            prior=read_prior(inputs),
            claim=read_claim(inputs),
            targets=inputs.integer("TARGETS"),
            found=inputs.integer("DETECTIONS"),
        )
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.trials.rate_reports import posterior_table, rate_summary, write_rate_report
        from ...workflows.trials.rate_assessment import assess_detection_rate

        assessment = assess_detection_rate(self._request)
        if outputs.wanted("OUTPUT"):
            outputs.add_table("OUTPUT", posterior_table(assessment.posterior))
        if outputs.wanted("OUTPUT_REPORT"):
            write_rate_report(outputs.path("OUTPUT_REPORT"), assessment, self._settings)
        progress.log([], rate_summary(assessment))
        low, high = assessment.interval
        return {
            "MEAN": assessment.posterior.mean,
            "LOW": low,
            "HIGH": high,
            "AT_LEAST": assessment.lower_bound,
            "PROBABILITY_ABOVE": assessment.probability_above,
        }
