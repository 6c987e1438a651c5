"""The algorithm 'Map remaining mines' (minerisk:mineremaining)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import report
from . import hunt_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs

_Kind = Qgis.ProcessingSourceType

_NUMBERS = {
    "EXPECTED_DEPLOYED": mark("Mines expected to have been deployed"),
    "EXPECTED_REMAINING": mark("Mines expected to remain"),
    "REMAINING_LOW": mark("Mines remaining: lower end of the 95% interval"),
    "REMAINING_HIGH": mark("Mines remaining: upper end of the 95% interval"),
    "PROBABILITY_CLEAR": mark("Probability that no mine remains"),
    "CLEARANCE": mark("Share of mines that the search would detect and classify"),
    "ESTIMATED_DENSITY": mark("Mines deployed per km²"),
    "DENSITY_BOUND": mark("Upper bound of the prior, in mines per km²"),
    "UNSURVEYED_SHARE": mark("Share of the area that is not surveyed"),
    "EXPECTED_UNSURVEYED": mark("Mines expected in unsurveyed water"),
    "MINES_NOT_NEUTRALISED": mark("Identified mines not yet neutralised"),
}


class MineRemaining(Algorithm):
    ID = "mineremaining"
    TITLE = mark("Map remaining mines")
    GROUP = groups.START
    SUMMARY = mark("Maps where mines probably remain, from sonar performance and contact evidence.")
    TAGS = mark("mine,MCM,sonar,MILCO,risk,clearance,Bayesian")
    HELP = (
        mark(
            "Fuses the performance of a sonar survey with what was done to each contact: identification, charge, "
            "explosion, verification and second attack. The result is a map of the chance that a mine remains in each "
            "pixel, the risk of each contact, and the number of mines left with its 95% interval."
        ),
        mark(
            "Give every contact in the area, NOMBOs and neutralised mines too: they tell how densely it was mined. "
            "The density is estimated from them, and its uncertainty is carried into every figure."
        ),
        mark(
            "Water without a p_DC is not surveyed. It is hatched, never shown as clear, and taken to be mined as "
            "densely as the rest. The figures hold only as far as p_DC, p_FA and the sensor parameters are right."
        ),
        mark("The model is the Bayesian network of Hammond, Midtgaard and Connors (Remote Sensing 13:4359, 2021)."),
    )

    def declare(self) -> None:
        hunt_inputs.declare_hunt(self)
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Remaining mines")),
            tr(
                "Band 1 is the chance that at least one mine remains in the pixel. Band 2 is the p_DC used, 0 where "
                "unsurveyed."
            ),
        )
        self.add(
            QgsProcessingParameterFeatureSink(
                "OUTPUT_UNSURVEYED", tr("Not surveyed"), _Kind.VectorPolygon, optional=True
            ),
            tr("Hatched polygons over the water that has not been searched. They always load with the map."),
        )
        self.add(
            QgsProcessingParameterFeatureSink(
                "OUTPUT_CONTACTS", tr("Contacts by risk"), _Kind.VectorPoint, optional=True
            ),
            tr("The contacts, with the chance that each is or was a mine (p_mine) and that a mine remains (p_remain)."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT_COUNTS", tr("Counts"), _Kind.Vector, None, True, False),
            tr("For each count, the probability that so many mines were deployed (p_deployed) and remain (p_remain)."),
        )
        self.add(
            report(),
            tr("One HTML file with the map, totals, distributions, contacts by risk, inputs and parameters."),
        )
        for name, label in _NUMBERS.items():
            self.addOutput(QgsProcessingOutputNumber(name, tr(label)))

    def read(self, inputs: Inputs) -> None:
        self._request = hunt_inputs.read_hunt(inputs)
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.remaining_map import band_names, style_remaining_map
        from ...presentation.hunting.report import write_hunt_report
        from ...presentation.hunting.styles import style_contacts, style_unsurveyed
        from ...presentation.hunting.summaries import hunt_summary, hunt_warnings
        from ...workflows.hunting.remaining import MapOutput, map_remaining
        from ...workflows.hunting.result_tables import contacts_table, counts_table

        outputs.load_with("OUTPUT_UNSURVEYED", "OUTPUT")
        needs_outline = outputs.wanted("OUTPUT_UNSURVEYED") or outputs.wanted("OUTPUT_REPORT")
        output = MapOutput(outputs.path("OUTPUT"), band_names(), needs_outline)
        result = map_remaining(self._request, output, progress.part(0, 0.9))
        hunt = result.hunt
        notes = self._request.notes
        style_remaining_map(result)
        progress.log(hunt_warnings(hunt), hunt_summary(hunt) + notes)

        if result.unsurveyed is not None:
            outputs.add_table("OUTPUT_UNSURVEYED", result.unsurveyed.with_style(style_unsurveyed))
        if outputs.wanted("OUTPUT_REPORT"):
            write_hunt_report(outputs.path("OUTPUT_REPORT"), result, notes, self._settings, progress.part(0.9, 1))
        if outputs.wanted("OUTPUT_CONTACTS"):
            outputs.add_table("OUTPUT_CONTACTS", contacts_table(hunt).with_style(style_contacts))
        if outputs.wanted("OUTPUT_COUNTS"):
            outputs.add_table("OUTPUT_COUNTS", counts_table(hunt))

        assessment = hunt.assessment
        return {
            "EXPECTED_DEPLOYED": assessment.deployed.mean,
            "EXPECTED_REMAINING": assessment.remaining.mean,
            "REMAINING_LOW": assessment.remaining.interval[0],
            "REMAINING_HIGH": assessment.remaining.interval[1],
            "PROBABILITY_CLEAR": assessment.remaining.p_zero,
            "CLEARANCE": assessment.survey.clearance,
            "ESTIMATED_DENSITY": assessment.density.moment(1),
            "DENSITY_BOUND": assessment.bound_or_known_density,
            "UNSURVEYED_SHARE": assessment.survey.unsurveyed_share,
            "EXPECTED_UNSURVEYED": assessment.expected_in_unsurveyed,
            "MINES_NOT_NEUTRALISED": len(hunt.live_mines()),
        }
