"""minerisk:mineremaining"""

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
from . import shared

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
        shared.declare_hunt(self)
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
        self._request = shared.read_hunt(inputs)
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting import summaries, tables
        from ...presentation.hunting.report import write_hunt_report
        from ...workflows.hunting.remaining import map_remaining

        path = outputs.path("OUTPUT")
        hunt = map_remaining(path, self._request, progress.part(0, 0.8))
        notes = self._request.notes
        progress.log(summaries.warnings(hunt), summaries.summary(hunt) + notes)

        outputs.load_with("OUTPUT_UNSURVEYED", "OUTPUT")
        if outputs.wanted("OUTPUT_UNSURVEYED") or outputs.wanted("OUTPUT_REPORT"):
            unsurveyed = tables.unsurveyed_table(hunt, path, progress.part(0.8, 0.9))
            outputs.add_table("OUTPUT_UNSURVEYED", unsurveyed)
            if outputs.wanted("OUTPUT_REPORT"):
                page = outputs.path("OUTPUT_REPORT")
                stretch = progress.part(0.9, 1)
                write_hunt_report(page, hunt, path, list(unsurveyed.geometries), notes, self._settings, stretch)
        for name, table in (("OUTPUT_CONTACTS", tables.contacts_table), ("OUTPUT_COUNTS", tables.counts_table)):
            if outputs.wanted(name):
                outputs.add_table(name, table(hunt))

        assessment = hunt.assessment
        return {
            "EXPECTED_DEPLOYED": assessment.deployed.mean,
            "EXPECTED_REMAINING": assessment.remaining.mean,
            "REMAINING_LOW": assessment.remaining.interval[0],
            "REMAINING_HIGH": assessment.remaining.interval[1],
            "PROBABILITY_CLEAR": assessment.remaining.p_zero,
            "CLEARANCE": assessment.survey.clearance,
            "ESTIMATED_DENSITY": assessment.density.moment(1),
            "DENSITY_BOUND": assessment.bound or assessment.density.moment(1),
            "UNSURVEYED_SHARE": assessment.survey.unsurveyed_share,
            "EXPECTED_UNSURVEYED": assessment.in_unsurveyed,
            "MINES_NOT_NEUTRALISED": len(summaries.live_mines(hunt)),
        }
