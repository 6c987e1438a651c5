"""minerisk:combinesurveys"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import number, raster_output, rasters
from .sonar_parameters import declare_dependence

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class CombineSurveys(Algorithm):
    ID = "combinesurveys"
    TITLE = mark("Combine surveys")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Makes one p_DC and one p_FA from those of several surveys.")
    TAGS = mark("sonar,merge,passes,dependence,buried")
    HELP = (
        mark(
            "The same sonar tends to miss the same mine twice, so by default each pixel takes its best survey. Lower "
            "the dependence only for methods that are known to miss different mines."
        ),
        mark("The rasters may have any grids. The result has the finest pixels of p_DC, and covers all of them."),
    )

    def declare(self) -> None:
        self.add(rasters("PDC", tr("p_DC of each survey")), tr("NoData and 0 mean not surveyed."))
        self.add(
            rasters("PFA", tr("p_FA of each survey"), optional=True),
            tr("One for each p_DC, in the same order, or none."),
        )
        declare_dependence(self)
        self.add(
            number("BURIED", tr("Share of mines that no sonar can find"), 0, 0, 0.999),
            tr(
                "Such as buried ones. The result is lowered by that share, and remembers it: whatever it is later "
                "combined with is lowered too, and nothing twice. Of several shares the highest counts."
            ),
        )
        self.add(
            raster_output("OUTPUT_PDC", tr("Combined p_DC")),
            tr("The chance of detection and classification. 0 is not surveyed."),
        )
        self.add(
            raster_output("OUTPUT_PFA", tr("Combined p_FA"), optional=True),
            tr("It is written only if p_FA rasters are given."),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.quantities import Quantity
        from ...workflows.survey.combined_surveys import SurveysRequest

        p_dcs = inputs.rasters("PDC", Quantity.P_DC)
        p_fas = inputs.rasters("PFA", Quantity.P_FA)
        self._request = SurveysRequest(p_dcs, p_fas, inputs.number("DEPENDENCE"), inputs.number("BURIED"))
        if not p_dcs or len(p_fas) not in (0, len(p_dcs)):
            raise UserError("Give at least one p_DC raster, and either a p_FA raster for each or none.")
        if len({raster.source for raster in p_dcs}) < len(p_dcs):
            raise UserError("A p_DC raster is given twice. One survey must not count as two.")

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.survey.combined_survey_notes import combined_survey_notes
        from ...presentation.survey.styles import style_p_dc
        from ...workflows.survey.combined_surveys import combine_surveys

        p_fa_path = outputs.path_if("OUTPUT_PFA", bool(self._request.p_fas))
        p_dc_path = outputs.path("OUTPUT_PDC")
        result = combine_surveys(self._request, p_dc_path, p_fa_path, progress)
        style_p_dc(p_dc_path)
        progress.log([], combined_survey_notes(result))
        return {}
