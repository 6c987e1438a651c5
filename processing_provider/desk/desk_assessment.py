"""The algorithm `minerisk:deskassessment`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, polygons, report
from ..table_options import declare_table_reading
from . import layer_inputs, settings
from .layer_inputs import required_shapes

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class DeskAssessment(Algorithm):
    ID = "deskassessment"
    TITLE = mark("Desk assessment")
    GROUP = groups.START
    SUMMARY = mark("Learns from recorded hazards which land to survey first, and maps it.")
    TAGS = mark("landmine,hazard,SHA,CHA,survey,priority,risk,machine learning,Desk-AId")
    HELP = (
        mark(
            "Give the recorded hazards, the area in which records were kept, and whatever layers may bear on where "
            "mines were laid. It draws samples, measures their features, trains a model, scores every cell and "
            "classifies the map. Each of those steps is also an algorithm of its own."
        ),
        mark(
            "The report shows how well the model ranked land that it had not seen, against simpler methods. Read it "
            "before you trust the map. Land unlike any that the model learnt from is never drawn as low, but as not "
            "assessed."
        ),
        mark("A score sets the order of survey. It is not a probability, and it releases no land."),
        mark("The method builds on Desk-AId (arXiv 2405.09444)."),
    )

    def declare(self) -> None:
        layer_inputs.declare_hazards(
            self, tr("Polygons or points of suspected or confirmed hazards, or of incidents."), False
        )
        layer_inputs.declare_area(self)
        self.add(
            polygons("MAP_AREA", tr("Area to map"), True),
            tr("It may reach past the area of the records. By default it is that area."),
        )
        layer_inputs.declare_covariates(self)
        settings.declare_cell_size(self)
        settings.declare_training(self)
        settings.declare_sampling(self, advanced=True)
        settings.declare_legend(self, advanced=True)
        declare_table_reading(self, columns=False)
        settings.declare_score_output(self)
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT_CLASSES", tr("Risk classes"), optional=True),
            tr("Five classes of score, and recorded hazard, not assessed, released and cancelled."),
        )
        self.add(
            QgsProcessingParameterFeatureSink(
                "OUTPUT_TABLE", tr("Area of each class"), Source.Vector, None, True, False
            ),
            tr("Each class's area, and its share of the hazard on held-out land."),
        )
        settings.declare_model_output(self, optional=True)
        self.add(
            report(),
            tr(
                "One HTML file with the skill on held-out land, the map, the classes, what the model leans on, and "
                "the inputs."
            ),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.assessment import AssessmentRequest

        training = settings.read_training(inputs)
        sampling = settings.read_sampling(inputs, check_grid=True)
        self._legend = settings.read_legend(inputs)
        hazards = layer_inputs.read_hazards(inputs)
        covariates = layer_inputs.read_covariates(inputs)
        self._request = AssessmentRequest(
            training=training,
            sampling=sampling,
            thresholds=self._legend.thresholds,
            hazards=hazards,
            covariates=covariates,
            specs=covariates.all_specs(),
            cell_m=inputs.number("CELL_SIZE"),
            area=required_shapes(inputs, "AREA"),
            map_area=inputs.shapes("MAP_AREA"),
        )
        self._report_settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk import summaries
        from ...presentation.desk.report import write_model_report
        from ...presentation.desk.styles import style_class_raster, style_score_raster
        from ...presentation.desk.tables import class_table
        from ...workflows.desk.assessment import AssessmentPaths, assess

        needs_classes = any(map(outputs.wanted, ("OUTPUT_CLASSES", "OUTPUT_TABLE", "OUTPUT_REPORT")))
        paths = AssessmentPaths(
            scores=outputs.path("OUTPUT"),
            classes=outputs.path_or_scratch("OUTPUT_CLASSES", ".tif") if needs_classes else None,
            model=outputs.path("OUTPUT_MODEL") if outputs.wanted("OUTPUT_MODEL") else None,
        )
        result = assess(self._request, paths, progress, with_baselines=outputs.wanted("OUTPUT_REPORT"))

        style_score_raster(paths.scores)
        if paths.classes and result.class_map:
            style_class_raster(paths.classes, self._legend)
            outputs.add_table("OUTPUT_TABLE", class_table(result.class_map))
        warnings = summaries.assessment_warnings(result)
        if result.baselines:
            write_model_report(
                outputs.path("OUTPUT_REPORT"),
                result.model,
                result.baselines,
                warnings,
                result.notes,
                self._report_settings,
                progress.part(0.97, 1),
                result.class_map,
                self._legend,
            )
        progress.log(warnings, summaries.model_summary(result.model) + result.notes)
        return settings.training_results(result.model) | {"APPLICABLE_SHARE": result.applicable_share}
