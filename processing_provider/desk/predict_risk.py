"""minerisk:predictrisk"""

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
        self._model = inputs.required("MODEL", settings.read_model(inputs))
        self._cell_m = inputs.number("CELL_SIZE")
        self._sources = layer_inputs.read_covariates(inputs, from_model=True)
        self._recipes = self._sources.rebuild(self._model)
        self._area = required_shapes(inputs, "AREA")
        self._hazards = layer_inputs.read_hazards(inputs)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...gis.vector.area import Area
        from ...presentation.desk import summaries
        from ...workflows.desk.covariates import Covariates
        from ...workflows.desk.learning import plane_of, updated
        from ...workflows.desk.record_checks import checked_against, land_of_grid, land_of_model
        from ...workflows.desk.score_map import grid_over, write_scores

        area = Area.of(self._area.read())
        grid = grid_over(area, self._cell_m, plane_of(self._model))
        hazards = checked_against(self._hazards.read(progress), land_of_grid(grid) + land_of_model(self._model))
        covariates = Covariates(self._sources, self._recipes, grid.crs, progress.part(0, 0.05))
        applicable = write_scores(
            outputs.path("OUTPUT"), updated(self._model, hazards), covariates, area, grid, progress.part(0.05, 1)
        )
        warnings = (
            hazards.warnings
            + summaries.warnings(self._model)
            + covariates.warnings
            + summaries.map_warnings(applicable)
            + summaries.unused_records(self._model, hazards)
        )
        progress.log(warnings, summaries.summary(self._model) + hazards.notes + area.notes + covariates.notes)
        return {"APPLICABLE_SHARE": applicable}
