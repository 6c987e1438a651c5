"""The algorithm `minerisk:priorityareas`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterLayer,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_model_input
from ..parameters import Source, column, number, shapes
from ..table_options import declare_table_reading
from . import layer_inputs, settings

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class PriorityAreas(Algorithm):
    ID = "priorityareas"
    TITLE = mark("Priority areas")
    GROUP = groups.START
    SUMMARY = mark("Picks compact, ranked areas to survey first, within a budget.")
    TAGS = mark("priority,tasking,budget,survey,GPX,KML")
    HELP = (
        mark(
            "Grows compact areas from the best-scoring land until the budget is spent, and ranks them. Cells that a "
            "recorded, cleared, cancelled, surveyed or excluded feature reaches into are left out. With a population "
            "raster, land near people counts up to twice, where the model applies."
        ),
        mark(
            "With the model and its covariates, each area gets the leading reasons at its best cell. Save as "
            "GeoPackage, KML or, for a GPS, GPX."
        ),
        mark(
            "The areas are where mines are most likely. Their outlines are not paths to walk, and land outside them "
            "is not released."
        ),
    )

    def declare(self) -> None:
        settings.declare_score_input(self)
        self.add(
            number("BUDGET", tr("Survey budget, km²"), 100, 1e-6, 1e8), tr("The areas add up to no more than this.")
        )
        self.add(
            number("PATCH_SIZE", tr("Size of each area, km²"), None, 1e-6, 1e8),
            tr("By default a tenth of the budget, but at most 5 km² and at least four cells."),
        )
        layer_inputs.declare_hazards(self, tr("They are known already, and are left out."), True)
        self.add(
            shapes("EXCLUDE", tr("Other land to leave out"), True),
            tr("Land that is released, tasked already, or out of reach."),
        )
        self.add(
            QgsProcessingParameterRasterLayer("POPULATION", tr("Population"), optional=True),
            tr("People in each pixel or km². Land near them ranks higher."),
        )
        self.add(
            number("PEOPLE_RADIUS", tr("People count within, m"), 2000, 0, 100_000),
            tr("The radius over which the population is averaged."),
            True,
        )
        self.add(
            shapes("SETTLEMENTS", tr("Settlements"), True),
            tr("Each area gets the name of the nearest one, and the distance to it."),
        )
        self.add(
            column("NAME_FIELD", tr("Settlement name field"), "SETTLEMENTS"), tr("By default it is the field 'name'.")
        )
        declare_model_input(
            self, tr("The model that made the raster. With its covariates, it gives each area's reasons."), True
        )
        declare_table_reading(self, columns=False)
        layer_inputs.declare_covariates(self, from_model=True)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Priority areas"), Source.VectorPolygon),
            tr("Polygons with their rank, area, score, reasons and nearest settlement."),
        )
        self.addOutput(QgsProcessingOutputNumber("TOTAL_AREA", tr("Total area, km²")))

    def read(self, inputs: Inputs) -> None:
        from ...gis.vector.shapes import field_index
        from ...workflows.desk.priorities import PriorityRequest, PrioritySettings
        from ...workflows.quantities import Quantity

        score_map = settings.read_score_map(inputs)
        hazards = layer_inputs.read_hazards(inputs)
        priority_settings = PrioritySettings(
            budget_km2=inputs.number("BUDGET"),
            patch_km2=inputs.optional_number("PATCH_SIZE"),
            population=inputs.raster("POPULATION", Quantity.POPULATION),
            radius_m=inputs.number("PEOPLE_RADIUS"),
        )
        excluded = inputs.shapes("EXCLUDE")
        settlements = inputs.shapes("SETTLEMENTS")
        name_field = inputs.text("NAME_FIELD")
        if not name_field and settlements and field_index(settlements.fields, "name") is not None:
            name_field = "name"
        model = settings.read_model(inputs)
        covariates = layer_inputs.read_covariates(inputs, from_model=True)
        specs = covariates.specs_for_model(model) if model else []
        self._request = PriorityRequest(
            score_map, priority_settings, hazards, excluded, settlements, name_field, model, covariates, specs
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.summaries import priority_warnings
        from ...presentation.desk.tables import priority_table
        from ...workflows.desk.priorities import find_priorities

        result = find_priorities(self._request, progress)
        outputs.add_table("OUTPUT", priority_table(result, progress))
        progress.log(priority_warnings(result), result.notes)
        return {"TOTAL_AREA": float(result.patches.areas_km2.sum())}
