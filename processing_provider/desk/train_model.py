"""The algorithm `minerisk:trainmodel`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import report
from . import layer_inputs, settings

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class TrainModel(Algorithm):
    ID = "trainmodel"
    TITLE = mark("Train model")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Trains a model on a feature table, and measures it on held-out land.")
    TAGS = mark("train,machine learning,random forest,XGBoost,neural network,graph,validation")
    HELP = (
        mark(
            "Learns to tell hazard from other land, and saves a model file for 'Predict risk' and 'Score points'. Its "
            "skill is always measured on blocks of land, or on groups, that were held out of training."
        ),
        mark(
            "Give the recorded hazards too, so that the model can use nearness to them. Without them, the automatic "
            "model takes the labelled rows for the records, and the others use no nearness."
        ),
    )

    def declare(self) -> None:
        layer_inputs.declare_feature_table(
            self,
            tr("1 for hazard, 0 for none, and −1 or nothing for unknown. By default it is the field 'label'."),
            tr(
                "Districts or the like, which are held out whole instead of square blocks. A table without positions "
                "needs it."
            ),
        )
        layer_inputs.declare_hazards(self, tr("The hazards that the samples were drawn from."), True)
        settings.declare_training(self)
        settings.declare_model_output(self, optional=False)
        self.add(
            report(), tr("One HTML file with the skill on held-out land, what the model leans on, and the inputs.")
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.samples import LABEL
        from ...workflows.desk.table_training import TrainingRequest

        training = settings.read_training(inputs)
        hazards = layer_inputs.read_hazards(inputs)
        table, roles = layer_inputs.read_feature_table(inputs, default_label=LABEL)
        self._request = TrainingRequest(table, roles, hazards, training)
        self._report_settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.report import write_model_report
        from ...presentation.desk.summaries import model_summary, model_warnings
        from ...workflows.desk.table_training import train_on_table

        model_path = outputs.path("OUTPUT_MODEL")
        result = train_on_table(self._request, model_path, progress, with_baselines=outputs.wanted("OUTPUT_REPORT"))
        warnings = result.warnings + model_warnings(result.model, result.baselines)
        if result.baselines:
            write_model_report(
                outputs.path("OUTPUT_REPORT"),
                result.model,
                result.baselines,
                warnings,
                result.notes,
                self._report_settings,
                progress.part(0.97, 1),
            )
        progress.log(warnings, model_summary(result.model) + result.notes)
        return settings.training_results(result.model)
