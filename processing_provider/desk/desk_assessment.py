"""minerisk:deskassessment"""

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
        self._training = settings.read_training(inputs)
        self._plan = settings.read_plan(inputs, check_grid=True)
        self._legend = settings.read_legend(inputs)
        self._hazards = layer_inputs.read_hazards(inputs)
        self._sources = layer_inputs.read_covariates(inputs)
        self._recipes = self._sources.recipes()
        self._cell_m = inputs.number("CELL_SIZE")
        self._area = required_shapes(inputs, "AREA")
        self._map_area = inputs.shapes("MAP_AREA")
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...core.desk.comparison import baselines
        from ...gis.raster.reader import Raster
        from ...gis.vector.area import Area
        from ...presentation.desk import summaries
        from ...presentation.desk.report import write_model_report
        from ...workflows.desk.class_map import write_classes
        from ...workflows.desk.covariates import Covariates
        from ...workflows.desk.learning import learn, save_model
        from ...workflows.desk.record_checks import land_of_shapes, refuse_slips
        from ...workflows.desk.samples import Sampler, in_plane, published_examples
        from ...workflows.desk.score_map import ScoreMap, grid_over, write_scores

        area = Area.of(self._area.read())
        map_area = Area.of(self._map_area.read()) if self._map_area else area
        grid_over(map_area, self._cell_m, None)  # refuses too many cells before any work
        hazards = self._hazards.read(progress)
        refuse_slips(hazards, land_of_shapes(area.shapes) + land_of_shapes(map_area.shapes))
        sampler = Sampler(hazards, area)
        samples = sampler.draw(self._plan, progress)
        points, plane = in_plane(samples.positions, samples.crs)
        covariates = Covariates(self._sources, self._recipes, plane, progress.part(0.01, 0.04))
        examples = samples.examples(covariates.at_points(points, progress.part(0.04, 0.08)), points)
        covariates.require_cover(examples.features)

        grid = grid_over(map_area, self._cell_m, plane)
        trained = 0.08 + 0.6 / (1 + grid.width * grid.height / 8e6)
        model = learn(examples, plane, hazards, self._training, progress.part(0.08, trained))
        if outputs.wanted("OUTPUT_MODEL"):
            save_model(model, outputs.path("OUTPUT_MODEL"))
        on_map = covariates
        if grid.crs.wkt != plane.wkt:  # the map is far from the records
            on_map = Covariates(self._sources, self._recipes, grid.crs, progress.part(trained, trained))
        path = outputs.path("OUTPUT")
        applicable = write_scores(path, model, on_map, map_area, grid, progress.part(trained, 0.8))

        notes = [
            *hazards.notes,
            *area.notes,
            *(map_area.notes if self._map_area else []),
            *covariates.notes,
            *samples.notes(),
        ]
        compared = classes = None
        if any(map(outputs.wanted, ("OUTPUT_CLASSES", "OUTPUT_TABLE", "OUTPUT_REPORT"))):
            scores = ScoreMap.of(Raster.open(str(path), path.name, grid.crs.to_qgis()))
            classes = write_classes(
                outputs.path_or_scratch("OUTPUT_CLASSES", ".tif"),
                scores,
                hazards,
                self._legend,
                progress.part(0.8, 0.83),
            )
            outputs.add_table("OUTPUT_TABLE", classes.table())
        if outputs.wanted("OUTPUT_REPORT"):
            published = published_examples(sampler, covariates, self._plan.seed, progress.part(0.83, 0.87))
            compared = baselines(examples, published, self._training, progress.part(0.87, 0.97))
        warnings = [
            *hazards.warnings,
            *summaries.warnings(model, compared),
            *samples.warnings(),
            *covariates.warnings,
            *summaries.map_warnings(applicable),
        ]
        if compared:
            write_model_report(
                outputs.path("OUTPUT_REPORT"),
                model,
                compared,
                classes,
                warnings,
                notes,
                self._settings,
                progress.part(0.97, 1),
            )
        progress.log(warnings, summaries.summary(model) + notes)
        return settings.training_results(model) | {"APPLICABLE_SHARE": applicable}
