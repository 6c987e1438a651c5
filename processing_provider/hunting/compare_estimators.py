"""minerisk:compareestimators"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.hunting.parameters import ESTIMATORS
from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_seed
from ..parameters import Source, report, sink
from . import shared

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
        shared.declare_hunt(self, known_density=False)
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
        self._request = shared.read_hunt(inputs)
        self._seed = inputs.integer("SEED")
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...core.hunting.estimators import Field
        from ...presentation.hunting import summaries
        from ...presentation.hunting.estimator_reports import posteriors_table, write_comparison
        from ...workflows.hunting.remaining import assess_hunt
        from ...workflows.hunting.survey import Survey

        request = self._request
        contacts = self._request.contacts
        hunt = assess_hunt(Survey(request.layers, progress.part(0, 0.1)), request, progress.part(0.1, 0.8))
        names, evidence = (contacts.names, contacts.evidence) if contacts else ([], [])
        exact = hunt.assessment
        field = Field(exact.survey, hunt.sites, names, evidence, exact.bound or exact.density.moment(1))
        posteriors = field.estimates(request.sensors, exact.deployed.probabilities, self._seed)
        warnings = summaries.warnings(hunt)
        outputs.add_table("OUTPUT", posteriors_table(posteriors))
        if outputs.wanted("OUTPUT_REPORT"):
            write_comparison(outputs.path("OUTPUT_REPORT"), posteriors, warnings, request.notes, self._settings)
        progress.log(warnings, request.notes)
        return {f"MEAN_{name.upper()}": posterior.mean for name, posterior in posteriors.items()}
