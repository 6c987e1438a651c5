"""The algorithm 'Simulation study' (minerisk:simulationstudy)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.hunting.parameters import (
    DEFAULT_DENSITY_BOUND,
    DENSITY_LIMIT,
    ESTIMATORS,
    DecisionParameters,
    SensorParameters,
)
from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, integer, number, report, sink, text
from .minefield_inputs import declare_minefield
from .network_parameters import declare_probabilities, read_probabilities

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class SimulationStudy(Algorithm):
    ID = "simulationstudy"
    TITLE = mark("Simulation study")
    GROUP = groups.RESEARCH
    SUMMARY = mark("Scores every estimator on simulated minefields whose truth is known.")
    TAGS = mark("simulation,Table 4,MSE,coverage,CRPS,Wilcoxon,sensitivity")
    HELP = (
        mark(
            "Repeats the study of Hammond, Midtgaard and Connors (2021), whose design the defaults are: the MSE and "
            "bias of each estimate of the mines deployed, win counts, Wilcoxon tests, and the effect of a wrong eW."
        ),
        mark(
            "It adds the exact method, and scores that do not reward overconfidence. Lower the share surveyed to see "
            "them differ."
        ),
    )

    def declare(self) -> None:
        self.add(
            integer("RUNS", tr("Number of fields"), 40, 2, 100_000), tr("More fields give smaller standard errors.")
        )
        self.add(integer("SEED", tr("Seed"), 1), tr("The same inputs and seed give the same result."))
        size = tr("In cells of 2 m by 2 m, each with its own p_DC and p_FA, drawn as in the paper.")
        self.add(integer("WIDTH", tr("Width, pixels"), 1000, 1), size, True)
        self.add(integer("HEIGHT", tr("Height, pixels"), 500, 1), size, True)
        declare_minefield(self)
        self.add(
            number(
                "MAX_DENSITY", tr("Highest possible density, mines per km²"), DEFAULT_DENSITY_BOUND, 1e-6, DENSITY_LIMIT
            ),
            tr("Every estimator's prior is uniform up to this."),
            True,
        )
        self.add(
            text("WRONG_EW", tr("Wrong values of eW to try"), "0.95, 0.8"),
            tr("Bayes Net is also run with each of these."),
            True,
        )
        declare_probabilities(self, SensorParameters)
        declare_probabilities(self, DecisionParameters)
        self.add(
            sink("OUTPUT", tr("Scores"), Source.Vector),
            tr("For each estimator: its mean scores, its wins, and its test against Bayes Net."),
        )
        self.add(
            sink("OUTPUT_RUNS", tr("Scores in each field"), Source.Vector, True, False),
            tr("A row for each field and estimator."),
        )
        self.add(report(), tr("One HTML file with the scores beside the published ones."))
        self.add_numbers(
            **{
                f"MSE_{name.upper()}": tr("MSE of {estimator}").format(estimator=tr(ESTIMATORS[name]))
                for name in ESTIMATORS
            },
            COVERAGE_EXACT=tr("Share of fields in which the exact 95% interval held the truth"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...core.hunting.study import StudyDesign
        from ...workflows.hunting.estimators import StudyRequest

        design = StudyDesign(
            shape=(inputs.integer("HEIGHT"), inputs.integer("WIDTH")),
            density=inputs.number("DENSITY"),
            share_surveyed=inputs.number("SHARE_SURVEYED"),
            bound=inputs.number("MAX_DENSITY"),
            sensors=read_probabilities(inputs, SensorParameters),
            decisions=read_probabilities(inputs, DecisionParameters),
            wrong_eWs=inputs.numbers("WRONG_EW"),
        )
        self._request = StudyRequest(design, inputs.integer("RUNS"), inputs.integer("SEED"))
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.estimator_reports import write_study_report
        from ...workflows.hunting.estimators import runs_table, study_estimators, study_table

        study = study_estimators(self._request, progress)
        if outputs.wanted("OUTPUT"):
            outputs.add_table("OUTPUT", study_table(study))
        if outputs.wanted("OUTPUT_RUNS"):
            outputs.add_table("OUTPUT_RUNS", runs_table(study))
        if outputs.wanted("OUTPUT_REPORT"):
            write_study_report(outputs.path("OUTPUT_REPORT"), study, self._settings)
        errors = {f"MSE_{name.upper()}": float(study.scores[name]["mse"].mean()) for name in ESTIMATORS}
        return errors | {"COVERAGE_EXACT": float(study.scores["exact"]["coverage"].mean())}
