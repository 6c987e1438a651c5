"""minerisk:mineremaining"""

from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
)

from ...core.hunting.assessment import DensityPrior
from ...core.hunting.density import DENSITY_LIMIT
from ...core.hunting.parameters import Sensors
from ...core.messages import UserError, mark
from ...gis.area import Area
from ...gis.hunting import findings, tables
from ...gis.hunting.contact_lists import read_contacts, require_chosen_columns
from ...gis.hunting.legend import risk_classes
from ...gis.hunting.remaining import map_remaining
from ...gis.hunting.report import write_hunt_report
from ...gis.hunting.survey import Survey, SurveyLayers
from ...gis.progress import Progress
from ...gis.shapes import ShapeSource
from ...gis.styles import style_raster
from ...gis.translation import tr
from ..algorithm import Algorithm
from ..inputs import Inputs
from ..outputs import Outputs
from ..parameters import number, report
from ..table_options import declare_crs
from . import shared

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
    GROUP = shared.GROUP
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
        shared.declare_survey(self, optional=False)
        self.add(
            QgsProcessingParameterFeatureSource("EVIDENCE", tr("Contacts"), [_Kind.Vector], optional=True),
            tr(
                "A point for each contact, or a table with coordinates. The fields are id_result (mine, nombo or "
                "unidentified) and, as yes or no, charge, watching, explosion, verified, intact and again."
            ),
        )
        self.add(
            QgsProcessingParameterFeatureSource("AREA", tr("Area"), [_Kind.VectorPolygon], optional=True),
            tr(
                "The water that the totals are about. It may reach past the rasters. Without it, the extent of p_DC is."
            ),
        )
        self.add(
            QgsProcessingParameterRasterLayer("PRIOR", tr("Prior weights"), optional=True),
            tr(
                "Where mines are more likely to have been laid, on any scale. NoData is average; no water gets under "
                "1% of that."
            ),
            advanced=True,
        )
        self.add(
            number("DENSITY", tr("Known density, mines per km²"), None, 0, DENSITY_LIMIT),
            tr("Set this only if the density is known. Otherwise it is estimated, which gives honest intervals."),
            advanced=True,
        )
        self.add(
            number("MAX_DENSITY", tr("Highest possible density, mines per km²"), None, 0, DENSITY_LIMIT),
            tr(
                "The prior is uniform up to this. Without it the bound is 64, or four times the likeliest density if "
                "that is more."
            ),
            advanced=True,
        )
        shared.declare_constants(self, Sensors)
        shared.declare_columns(self, "EVIDENCE")
        declare_crs(self, tr("For contacts given as eastings and northings, or as a layer with no CRS."), True)
        self._declare_outputs()

    def _declare_outputs(self) -> None:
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
        p_dc, area, evidence = inputs.raster("PDC"), inputs.vector("AREA"), inputs.vector("EVIDENCE")
        if p_dc is None:
            raise UserError("Give a p_DC raster.")
        self._layers = SurveyLayers(
            p_dc, shared.read_p_fa(inputs), Area.of(ShapeSource(area).read()) if area else None, inputs.raster("PRIOR")
        )
        self._notes = list(self._layers.area.notes) if self._layers.area else []
        self._contacts = None
        if evidence:
            options = shared.read_contact_options(inputs)
            self._contacts = read_contacts(evidence, options)
            require_chosen_columns([self._contacts], options)
            self._notes.append(self._contacts.describe())
        self._sensors = shared.read_constants(inputs, Sensors)
        self._prior = DensityPrior(inputs.optional_number("DENSITY"), inputs.optional_number("MAX_DENSITY"))
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        path = outputs.path("OUTPUT")
        survey = Survey(self._layers, progress.part(0, 0.1))
        hunt = map_remaining(path, survey, self._contacts, self._sensors, self._prior, progress.part(0.1, 0.8))
        style_raster(path, risk_classes(hunt.grid.pixel_size_m2))
        progress.log(findings.warnings(hunt), findings.summary(hunt) + self._notes)

        outputs.load_with("OUTPUT_UNSURVEYED", "OUTPUT")
        if outputs.wanted("OUTPUT_UNSURVEYED") or outputs.wanted("OUTPUT_REPORT"):
            unsurveyed = tables.unsurveyed_table(hunt, path, progress.part(0.8, 0.9))
            outputs.add_table("OUTPUT_UNSURVEYED", unsurveyed)
            if outputs.wanted("OUTPUT_REPORT"):
                page, stretch = outputs.path("OUTPUT_REPORT"), progress.part(0.9, 1)
                write_hunt_report(page, hunt, path, list(unsurveyed.geometries), self._notes, self._settings, stretch)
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
            "MINES_NOT_NEUTRALISED": len(findings.live_mines(hunt)),
        }
