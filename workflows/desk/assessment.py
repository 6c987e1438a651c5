"""The whole desk assessment: sample, measure features, train, score every cell and classify."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...core.arrays import Floats
from ...core.desk.comparison import Baselines, fit_baselines
from ...core.desk.feature_spec import FeatureSpec
from ...core.desk.model import Model
from ...core.desk.sampling import SamplingPlan
from ...core.desk.training import TrainingSettings
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.vector.area import Area
from ...gis.vector.shapes import ShapeSource
from .class_map import ClassMap, write_class_raster
from .covariate_sources import CovariateSources
from .covariates import Covariates
from .hazards import HazardSources
from .learning import train_with_records
from .model_files import save_model
from .record_checks import bounds_of_shapes, refuse_coordinate_errors
from .samples import HazardSampler, project_to_plane, published_examples
from .score_map import ScoreMap, plan_score_grid, write_score_raster

#: The map size, in cells, at which training takes half the share of the progress bar that it does for a tiny map.
_HALVING_CELLS = 8e6


@dataclass(frozen=True)
class AssessmentRequest:
    """The inputs of 'Desk assessment'."""

    hazards: HazardSources
    area: ShapeSource  # where records were kept
    map_area: ShapeSource | None  # None to map `area`
    covariates: CovariateSources
    specs: Sequence[FeatureSpec]  # the features to measure
    sampling: SamplingPlan
    training: TrainingSettings
    cell_m: float  # the side of the map's cells
    thresholds: Floats  # (4,): of the classes


@dataclass(frozen=True)
class AssessmentPaths:
    """Where to write the files. A step whose path is None is skipped."""

    scores: Path
    classes: Path | None
    model: Path | None


@dataclass(frozen=True)
class Assessment:
    """The result of 'Desk assessment'. The warnings are in two lists, since those about the model go between them."""

    model: Model
    applicable_share: float  # of the mapped cells, where a low score can be relied on
    class_map: ClassMap | None
    baselines: Baselines | None
    record_warnings: list[Message]
    sample_warnings: list[Message]  # about the samples and their covariates
    notes: list[Message]


def assess(request: AssessmentRequest, paths: AssessmentPaths, progress: Progress, with_baselines: bool) -> Assessment:
    """Train a model on the records and map its scores. The rasters are written unstyled.

    `with_baselines` also fits the simpler methods that a report compares the model with. Raises `UserError` for inputs
    that cannot be used, such as misplaced records or a raster that misses the area.
    """
    area = Area.of(request.area.read())
    map_area = Area.of(request.map_area.read()) if request.map_area else area
    plan_score_grid(map_area, request.cell_m, None)  # refuses too many cells before any work
    hazards = request.hazards.read(progress)
    refuse_coordinate_errors(hazards, bounds_of_shapes(area.shapes) + bounds_of_shapes(map_area.shapes))

    sampler = HazardSampler(hazards, area)
    samples = sampler.draw(request.sampling, progress)
    points, plane = project_to_plane(samples.positions, samples.crs)
    covariates = Covariates(request.covariates, request.specs, plane, progress.part(0.01, 0.04))
    examples = samples.examples(covariates.at_points(points, progress.part(0.04, 0.08)), points)
    covariates.require_cover(examples.features)

    grid = plan_score_grid(map_area, request.cell_m, plane)
    training_end = 0.08 + 0.6 / (1 + grid.width * grid.height / _HALVING_CELLS)
    model = train_with_records(examples, plane, hazards, request.training, progress.part(0.08, training_end))
    if paths.model:
        save_model(model, paths.model)

    map_covariates = covariates
    if grid.crs.wkt != plane.wkt:  # the map is far from the records
        map_covariates = Covariates(
            request.covariates, request.specs, grid.crs, progress.part(training_end, training_end)
        )
    applicable_share = write_score_raster(
        paths.scores, model, map_covariates, map_area, grid, progress.part(training_end, 0.8)
    )

    class_map = None
    if paths.classes:
        score_map = ScoreMap.of(Raster.open(str(paths.scores), paths.scores.name, grid.crs.to_qgis()))
        class_map = write_class_raster(paths.classes, score_map, hazards, request.thresholds, progress.part(0.8, 0.83))
    baselines = None
    if with_baselines:
        published = published_examples(sampler, covariates, request.sampling.seed, progress.part(0.83, 0.87))
        baselines = fit_baselines(examples, published, request.training, progress.part(0.87, 0.97))

    map_area_notes = map_area.notes if request.map_area else []
    return Assessment(
        model,
        applicable_share,
        class_map,
        baselines,
        record_warnings=hazards.warnings,
        sample_warnings=samples.warnings() + covariates.warnings,
        notes=[*hazards.notes, *area.notes, *map_area_notes, *covariates.notes, *samples.notes()],
    )
