"""The algorithm 'Compare estimators' (minerisk:compareestimators)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.hunting.parameters import ESTIMATORS
from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_seed
from ..parameters import Source, report, sink
from . import hunt_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class CompareEstimators(Algorithm):
    ID = "compareestimators"
    TITLE = mark("Compare estimators")
    GROUP = groups.RESEARCH
    SUMMARY = mark("Estimates the mines deployed by four published methods, and exactly.")
    TAGS = mark("PESOS,Bayes Global,Bayes Net,estimator,compare")
    HELP = (
        mark(
            "Takes the inputs of 'Map remaining mines', and gives the distribution of the number of mines deployed by "
            "Bayes Net as published, Bayes Global, Bayes Global+, PESOS and MineRisk's exact method."
        ),
        mark("Use it to explain why another tool gives another figure. For decisions, use 'Map remaining mines'."),
    )

    def declare(self) -> None:
        hunt_inputs.declare_hunt(self, known_density=False)
        declare_seed(self)
        self.add(
            sink("OUTPUT", tr("Distributions"), Source.Vector),
            tr("For each estimator and count of mines, its probability."),
        )
        self.add(report(), tr("One HTML file with each estimate and a chart of them."))
        self.add_numbers(
            **{
                f"MEAN_{name.upper()}": tr("Mines deployed, by {estimator}").format(estimator=tr(ESTIMATORS[name]))
                for name in ESTIMATORS
            }
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.hunting.estimators import ComparisonRequest

        self._request = ComparisonRequest(hunt_inputs.read_hunt(inputs), inputs.integer("SEED"))
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.estimator_reports import write_comparison_report
        from ...presentation.hunting.summaries import hunt_warnings
        from ...workflows.hunting.estimators import compare_estimators, posteriors_table

        comparison = compare_estimators(self._request, progress)
        posteriors = comparison.posteriors
        warnings = hunt_warnings(comparison.hunt)
        notes = self._request.hunt.notes
        outputs.add_table("OUTPUT", posteriors_table(posteriors))
        if outputs.wanted("OUTPUT_REPORT"):
            write_comparison_report(outputs.path("OUTPUT_REPORT"), posteriors, warnings, notes, self._settings)
        progress.log(warnings, notes)
        return {f"MEAN_{name.upper()}": posterior.mean for name, posterior in posteriors.items()}
