"""The algorithm `minerisk:comparemodels`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
)

from ...core.desk.choices import MAX_SAMPLES
from ...core.learning.model_kinds import PUBLISHED_KINDS
from ...core.messages import mark
from ...gis.translation import tr
from ...presentation.desk.legend import MODEL_NAMES
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_seed
from ..parameters import Source, column, integer, polygons, report, text
from ..table_options import declare_table_reading
from . import layer_inputs, settings
from .layer_inputs import required_shapes

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class CompareModels(Algorithm):
    ID = "comparemodels"
    TITLE = mark("Compare models")
    GROUP = groups.RESEARCH
    SUMMARY = mark("Reruns the published experiments on your own records.")
    TAGS = mark("compare,experiment,ROC,F1,sampling,study area,Desk-AId")
    HELP = (
        mark(
            "Trains each model on each sampling strategy, with the base features and with all, and tests it on each "
            "strategy and on an even grid of land. The defaults of 'Desk assessment' are measured beside them."
        ),
        mark(
            "Every test is made on held-out blocks, on each held-out study area, and on a random split. The random "
            "split is the published one. It flatters, because neighbouring points fall on both sides of it."
        ),
    )

    def declare(self) -> None:
        layer_inputs.declare_hazards(
            self, tr("Polygons or points of suspected or confirmed hazards, or of incidents."), False
        )
        layer_inputs.declare_area(self)
        layer_inputs.declare_covariates(self)
        self.add(
            polygons("STUDY_AREAS", tr("Study areas"), True),
            tr("Each is held out in turn, and tested on an even grid of its land."),
        )
        self.add(
            column("NAME_FIELD", tr("Study area name field"), "STUDY_AREAS"),
            tr("Without it, each feature is an area, known by its id."),
        )
        self.add(
            QgsProcessingParameterEnum(
                "MODELS", tr("Models"), [tr(MODEL_NAMES[kind]) for kind in PUBLISHED_KINDS], True, optional=True
            ),
            tr("Without a choice, all that this QGIS can run."),
        )
        self.add(
            text("BASE_LAYERS", tr("Hub layers in the base features")),
            tr(
                "Names, separated by commas. By default those of lines or polygons. Rasters, elevation and slope "
                "always are."
            ),
            True,
        )
        settings.declare_buffers(self, advanced=True)
        self.add(
            integer("COUNT", tr("Most positives for each strategy"), 2000, 10, MAX_SAMPLES // 25),
            tr("More gives steadier figures, and takes longer."),
            True,
        )
        settings.declare_block_size(self)
        declare_table_reading(self, columns=False)
        declare_seed(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Comparison"), Source.Vector),
            tr("A row for each training strategy, model, feature set, split and test."),
        )
        self.add(report(), tr("One HTML file with the tables and ROC curves."))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.experiments import ComparisonRequest, ComparisonSettings

        self._request = ComparisonRequest(
            settings=ComparisonSettings(
                kinds=[PUBLISHED_KINDS[index] for index in inputs.choices("MODELS")],
                buffers_m=settings.read_buffers(inputs),
                base_layers=inputs.names("BASE_LAYERS"),
                count=inputs.integer("COUNT"),
                block_m=inputs.optional_number("BLOCK_SIZE"),
                seed=inputs.integer("SEED"),
            ),
            hazards=layer_inputs.read_hazards(inputs),
            covariates=layer_inputs.read_covariates(inputs),
            area=required_shapes(inputs, "AREA"),
            study_areas=inputs.shapes("STUDY_AREAS"),
            name_field=inputs.text("NAME_FIELD"),
        )
        self._report_settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.comparison_report import write_comparison_report
        from ...workflows.desk.experiments import compare_models

        comparison = compare_models(self._request, progress.part(0, 0.97))
        progress.log(comparison.warnings, comparison.notes)
        outputs.add_table("OUTPUT", comparison.table())
        if outputs.wanted("OUTPUT_REPORT"):
            write_comparison_report(outputs.path("OUTPUT_REPORT"), comparison, self._report_settings)
        return {}
