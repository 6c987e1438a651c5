"""The algorithm 'Simulate a mine hunt' (minerisk:simulatehunt)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingOutputNumber,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
)

from ...core.hunting.parameters import DecisionParameters, SensorParameters
from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import integer, number
from .minefield_inputs import declare_minefield
from .network_parameters import declare_probabilities, read_probabilities
from .survey_inputs import declare_sonar_performance, read_p_fa

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs

_POINTS = Qgis.ProcessingSourceType.VectorPoint


class SimulateHunt(Algorithm):
    ID = "simulatehunt"
    TITLE = mark("Simulate a mine hunt")
    GROUP = groups.RESEARCH
    SUMMARY = mark("Makes up a minefield, a survey and its contacts, and keeps the truth.")
    TAGS = mark("simulation,training,exercise,demo,minefield")
    HELP = (
        mark(
            "Lays mines at random, searches for them, and follows up each contact as officers would. The outputs feed "
            "'Map remaining mines', and the ground truth shows how well it did. Use it for training, or to see what a "
            "survey can achieve."
        ),
        mark(
            "Give your own p_DC and p_FA, or leave them out for a made-up seabed. The defaults are the field of "
            "Hammond, Midtgaard and Connors (2021): 2 km by 1 km, with 15 mines on average. The same seed gives the "
            "same hunt."
        ),
    )

    def declare(self) -> None:
        declare_sonar_performance(self, optional=True)
        made_up = tr("Of the made-up seabed. It is not used with a p_DC raster.")
        self.add(integer("WIDTH", tr("Width, pixels"), 1000, 1), made_up)
        self.add(integer("HEIGHT", tr("Height, pixels"), 500, 1), made_up)
        self.add(number("CELL_SIZE", tr("Pixel size, m"), 2, 0.01, 200), made_up)
        seabeds = [tr("Each pixel drawn on its own, as in the paper"), tr("Sand with patches of rough ground")]
        self.add(QgsProcessingParameterEnum("SEABED", tr("Kind of seabed"), seabeds, defaultValue=0), made_up)
        declare_minefield(self)
        self.add(integer("SEED", tr("Seed"), 1), tr("Another seed gives another hunt."))
        declare_probabilities(self, SensorParameters)
        declare_probabilities(self, DecisionParameters)

        for name, label in (("OUTPUT_PDC", tr("Simulated p_DC")), ("OUTPUT_PFA", tr("Simulated p_FA"))):
            raster = QgsProcessingParameterRasterDestination(name, label, optional=True)
            self.add(raster, tr("The survey's performance in each pixel, with NoData where it did not search."))
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT_EVIDENCE", tr("Simulated evidence"), _POINTS, optional=True),
            tr("The contacts, with what the crew would have recorded."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT_TRUTH", tr("Ground truth"), _POINTS, optional=True),
            tr("Every mine, with its contact's name if it was detected, and whether it remains."),
        )
        self.addOutput(QgsProcessingOutputNumber("TRUE_DEPLOYED", tr("Mines deployed")))
        self.addOutput(QgsProcessingOutputNumber("TRUE_REMAINING", tr("Mines remaining")))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.hunting.simulation import SimulationRequest, SyntheticSeabed
        from ...workflows.hunting.survey import SurveyLayers

        p_dc = inputs.raster("PDC")
        seabed: SurveyLayers | SyntheticSeabed
        if p_dc is not None:
            seabed = SurveyLayers(p_dc, read_p_fa(inputs))
        elif inputs.raster("PFA") or inputs.optional_number("FALSE_ALARM_DENSITY") is not None:
            raise UserError("A p_FA raster or a density of false alarms needs a p_DC raster to go with it.")
        else:
            seabed = SyntheticSeabed(
                width=inputs.integer("WIDTH"),
                height=inputs.integer("HEIGHT"),
                pixel_m=inputs.number("CELL_SIZE"),
                patchy=inputs.choice("SEABED") == 1,
            )
        self._request = SimulationRequest(
            seabed=seabed,
            density=inputs.number("DENSITY"),
            share_surveyed=inputs.number("SHARE_SURVEYED"),
            sensors=read_probabilities(inputs, SensorParameters),
            decisions=read_probabilities(inputs, DecisionParameters),
            seed=inputs.integer("SEED"),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.hunting.styles import style_evidence, style_truth
        from ...workflows.hunting.simulation import simulate_hunt

        p_dc_path = outputs.path("OUTPUT_PDC") if outputs.wanted("OUTPUT_PDC") else None
        p_fa_path = outputs.path("OUTPUT_PFA") if outputs.wanted("OUTPUT_PFA") else None
        hunt = simulate_hunt(self._request, p_dc_path, p_fa_path, progress)
        outputs.add_table("OUTPUT_EVIDENCE", hunt.evidence.with_style(style_evidence))
        outputs.add_table("OUTPUT_TRUTH", hunt.truth.with_style(style_truth))
        return {"TRUE_DEPLOYED": hunt.deployed, "TRUE_REMAINING": hunt.remaining}
