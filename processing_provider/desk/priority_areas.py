"""minerisk:priorityareas"""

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
        from ...workflows.desk.priorities import Request
        from ...workflows.quantities import Quantity

        self._scores = settings.read_score_map(inputs)
        self._hazards = layer_inputs.read_hazards(inputs)
        self._request = Request(
            inputs.number("BUDGET"),
            inputs.optional_number("PATCH_SIZE"),
            inputs.raster("POPULATION", Quantity.POPULATION),
            inputs.number("PEOPLE_RADIUS"),
        )
        self._excluded = inputs.shapes("EXCLUDE")
        self._settlements = inputs.shapes("SETTLEMENTS")
        self._name_field = inputs.text("NAME_FIELD")
        if not self._name_field and self._settlements and field_index(self._settlements.fields, "name") is not None:
            self._name_field = "name"
        self._model = settings.read_model(inputs)
        self._sources = layer_inputs.read_covariates(inputs, from_model=True)
        self._recipes = self._sources.rebuild(self._model) if self._model else []

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...gis.ground import plane_for
        from ...workflows.desk.hazards import require_table_positions, unplaced_records
        from ...workflows.desk.learning import updated
        from ...workflows.desk.priorities import find_priorities
        from ...workflows.desk.reasons import Explainer
        from ...workflows.desk.record_checks import checked_against, land_of_grid

        hazards = checked_against(self._hazards.read(progress), land_of_grid(self._scores.scores.grid))
        excluded = [*hazards.recorded, *hazards.cancelled, *hazards.empty]
        warnings = list(hazards.warnings)
        if self._excluded:
            excluded.append(self._excluded.read())
            warnings += unplaced_records(excluded[-1])
        settlements = None
        if self._settlements:
            settlements = require_table_positions(self._settlements.read([self._name_field], progress.check))
        found = find_priorities(self._scores, excluded, self._request, progress.part(0, 0.6))
        reasons = []
        if self._model:
            model = updated(self._model, hazards)
            plane = plane_for(found.crs, found.peaks)
            explainer = Explainer(model, self._sources, self._recipes, plane, progress.part(0.6, 0.8))
            reasons = explainer.reasons(found.peaks, found.crs, progress.part(0.8, 0.9), raising=True)
        outputs.add_table("OUTPUT", found.table(reasons, settlements, self._name_field, progress.part(0.9, 1)))
        progress.log(warnings + found.warnings, hazards.notes)
        return {"TOTAL_AREA": float(found.areas_km2.sum())}
