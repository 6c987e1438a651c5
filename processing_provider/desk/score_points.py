"""The algorithm `minerisk:scorepoints`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_model_input
from ..parameters import shapes
from ..table_options import declare_table_reading, read_table_options
from . import layer_inputs, settings
from .layer_inputs import required_shapes

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class ScorePoints(Algorithm):
    ID = "scorepoints"
    TITLE = mark("Score points")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Gives each row of a feature table a score, a class and the reasons for them.")
    TAGS = mark("score,predict,explain,reasons,points")
    HELP = (
        mark(
            "Finds the model's features in the table by name, in any order. A category that the model has not seen "
            "counts as missing. The fields added are score, applies, class, class_name and reasons."
        ),
        mark(
            "A reason tells what the model leans on there, against typical land. It is not evidence of mines, or of "
            "their absence."
        ),
    )

    def declare(self) -> None:
        declare_model_input(self, tr("From 'Train model' or 'Desk assessment'."))
        self.add(
            shapes("INPUT", tr("Feature table")),
            tr("The output of 'Add features', or any table with the model's features."),
        )
        layer_inputs.declare_hazards(
            self,
            tr("All hazards, old and new. They replace those in the model file, and a point in one gets their class."),
            True,
        )
        settings.declare_legend(self, advanced=True)
        declare_table_reading(self)
        self.add(QgsProcessingParameterFeatureSink("OUTPUT", tr("Scored points")), tr("The input with the new fields."))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.point_scores import ScoringRequest

        model = inputs.required("MODEL", settings.read_model(inputs))
        self._legend = settings.read_legend(inputs)
        table = required_shapes(inputs, "INPUT", read_table_options(inputs, model.scorer.encoder.names[0]))
        self._request = ScoringRequest(model, table, layer_inputs.read_hazards(inputs), self._legend.thresholds)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.summaries import model_summary, model_warnings
        from ...presentation.desk.tables import scored_table
        from ...workflows.desk.point_scores import score_points

        result = score_points(self._request, progress)
        outputs.add_table("OUTPUT", scored_table(result, self._legend, progress))
        model = self._request.model
        progress.log(result.warnings + model_warnings(model), model_summary(model) + result.notes)
        return {}
