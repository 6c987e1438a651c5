"""The algorithm `minerisk:predictrisk`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_model_input
from ..parameters import polygons
from ..table_options import declare_table_reading
from . import layer_inputs, settings
from .layer_inputs import required_shapes

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class PredictRisk(Algorithm):
    ID = "predictrisk"
    TITLE = mark("Predict risk")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Scores every cell of an area with a saved model.")
    TAGS = mark("predict,score,map,model,raster")
    HELP = (
        mark(
            "Rebuilds the model's features from the covariate layers, which it finds by name, and scores the centre of "
            "every cell that the area reaches into. The next step is 'Classify risk'."
        ),
        mark(
            "To bring in field results without training again, give the records as they are now. A score sets the "
            "order of survey. It is not a probability, and it releases no land."
        ),
    )

    def declare(self) -> None:
        declare_model_input(self, tr("From 'Train model' or 'Desk assessment'."))
        self.add(polygons("AREA", tr("Area to map")), tr("It may reach past the land that the model learnt from."))
        layer_inputs.declare_covariates(self, from_model=True)
        layer_inputs.declare_hazards(self, tr("All hazards, old and new. They replace those in the model file."), True)
        settings.declare_cell_size(self)
        declare_table_reading(self, columns=False)
        settings.declare_score_output(self)

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.prediction import PredictionRequest

        model = inputs.required("MODEL", settings.read_model(inputs))
        cell_m = inputs.number("CELL_SIZE")
        covariates = layer_inputs.read_covariates(inputs, from_model=True)
        self._request = PredictionRequest(
            model=model,
            cell_m=cell_m,
            covariates=covariates,
            specs=covariates.specs_for_model(model),
            area=required_shapes(inputs, "AREA"),
            hazards=layer_inputs.read_hazards(inputs),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk import summaries
        from ...presentation.desk.styles import style_score_raster
        from ...workflows.desk.prediction import predict_risk

        path = outputs.path("OUTPUT")
        result = predict_risk(self._request, path, progress)
        style_score_raster(path)
        model = self._request.model
        progress.log(summaries.prediction_warnings(model, result), summaries.model_summary(model) + result.notes)
        return {"APPLICABLE_SHARE": result.applicable_share}
