"""Rerunning the experiments of Desk-AId (arXiv 2405.09444) on a country's own layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.arrays import Ints
from ...core.desk.choices import SamplingStrategy
from ...core.desk.comparison import ExperimentResult, Holdout, cross_validate_all
from ...core.desk.feature_spec import HUB_MEASURES, Measure
from ...core.desk.sampling import PUBLISHED_BUFFERS_M, SamplingPlan
from ...core.desk.skill import Skill
from ...core.desk.training import TrainingSettings
from ...core.learning.cross_validation import SpatialBlocks, Split, random_split
from ...core.learning.examples import Examples
from ...core.learning.model_kinds import PUBLISHED_KINDS, ModelKind
from ...core.learning.trees import require_xgboost, xgboost
from ...core.messages import Message, UserError
from ...core.words import as_layer_name
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from ...gis.vector.area import Area
from ...gis.vector.shapes import ShapeSource
from .covariate_sources import CovariateSources
from .covariates import Covariates
from .hazards import HazardSources
from .learning import train_with_records
from .record_checks import bounds_of_shapes, refuse_coordinate_errors
from .samples import HazardSampler, SampleLayer, project_to_plane
from .study_areas import study_areas

#: The names of the ways to hold rows out, as the output table gives them. A study area's name gets the prefix.
BLOCKS = "blocks"
RANDOM_SPLIT = "random"
AREA_PREFIX = "area: "
#: The name of the samples that cover the land evenly.
EVEN_LAND = SamplingStrategy.EVEN.value
#: The names of the sets of features: a few distances and the rasters; all but the surroundings; and all, as 'Desk
#: assessment' uses them.
BASE = "base"
FULL = "full"
DEFAULTS = "defaults"

_STUDY_AREA_POSITIVES = 400


@dataclass(frozen=True)
class ComparisonSettings:
    """Which experiments to run."""

    kinds: Sequence[ModelKind]  # empty for all the published ones that can run
    buffers_m: tuple[float, ...]  # the distances of hard negatives; empty for the published ones
    base_layers: Sequence[str]  # the hub layers in the base features; empty for those of lines or polygons
    count: int  # the most positives for each strategy
    block_m: float | None  # the side of the held-out blocks; None to choose one from the data
    seed: int

    def plans(self) -> dict[str, SamplingPlan]:
        """Return a plan for each sampling strategy, by name. The hard strategy has one for each buffer."""
        buffers_m = self.buffers_m or PUBLISHED_BUFFERS_M
        at_random = SamplingPlan(SamplingStrategy.RANDOM, buffers_m, count=self.count, seed=self.seed)
        plans = {SamplingStrategy.RANDOM.value: at_random}
        for buffer_m in buffers_m:
            plans[f"hard_{buffer_m:g}"] = replace(at_random, strategy=SamplingStrategy.HARD, buffers_m=(buffer_m,))
        for strategy in (SamplingStrategy.MIX, SamplingStrategy.HYBRID, SamplingStrategy.EVEN):
            plans[strategy.value] = replace(at_random, strategy=strategy)
        return plans


@dataclass(frozen=True)
class Comparison:
    """The result of 'Compare models'."""

    results: list[ExperimentResult]
    feature_sets: Mapping[str, Sequence[str]]  # the names of the features in each set
    blocks: SpatialBlocks  # that were held out
    warnings: list[Message]
    notes: list[Message]

    def table(self) -> Table:
        """Return a row for each result."""
        names = dict.fromkeys(("trained_on", "model", "features", "split", "tested_on"), str)
        figures = dict.fromkeys(("auc", "macro_f1", "accuracy", "land_80"), float)
        rows = [
            [
                result.trained_on,
                result.kind.value,
                result.features,
                result.holdout,
                result.tested_on,
                result.auc,
                result.macro_f1,
                result.accuracy,
                result.land_to_survey,
                result.rows,
            ]
            for result in self.results
        ]
        return Table(new_fields(**names, **figures, rows=int), rows)


@dataclass(frozen=True)
class ComparisonRequest:
    """The inputs of 'Compare models'."""

    hazards: HazardSources
    area: ShapeSource  # where records were kept
    study_areas: ShapeSource | None  # each is held out in turn
    name_field: str  # of the study areas
    covariates: CovariateSources
    settings: ComparisonSettings


def compare_models(request: ComparisonRequest, progress: Progress) -> Comparison:
    """Train each kind of model on each sampling strategy and set of features, and test it on held-out rows.

    Rows are held out by spatial blocks, by a random split and by each study area. The last result is that of the
    defaults of 'Desk assessment', on blocks of the same size.
    """
    settings = request.settings
    hazards = request.hazards.read(progress)
    area = Area.of(request.area.read())
    areas = study_areas(request.study_areas, request.name_field)
    refuse_coordinate_errors(hazards, bounds_of_shapes(area.shapes))
    kinds, kind_warnings = _runnable_kinds(settings.kinds)
    specs = request.covariates.all_specs()
    layers, sample_warnings = _draw_all_samples(HazardSampler(hazards, area), settings, areas, progress)

    _, plane = project_to_plane(layers[EVEN_LAND].positions, area.shapes.crs)
    covariates = Covariates(request.covariates, specs, plane, progress.part(0.02, 0.04))
    pool, rows = _pool_samples(layers, covariates, progress.part(0.04, 0.06))
    covariates.require_cover(pool.features)
    even = replace(pool[rows[EVEN_LAND]], edges_m=layers[EVEN_LAND].edges_m)
    default_training = TrainingSettings(block_m=settings.block_m, seed=settings.seed)
    defaults = train_with_records(even, plane, hazards, default_training, progress.part(0.06, 0.15)).validation

    training_sets = {name: rows[name] for name in settings.plans()}
    blocks = SpatialBlocks.of(pool, defaults.block_m)
    holdouts = [
        Holdout(BLOCKS, blocks.splits(pool), training_sets),
        Holdout(RANDOM_SPLIT, [random_split(pool, settings.seed)], training_sets),
    ]
    for name, study_area in areas.items():
        test_rows = rows.get(AREA_PREFIX + name)
        if test_rows is not None:
            trained = ~shapely.intersects_xy(study_area.in_crs(plane).buffer(blocks.gap_m), *pool.points.T)
            split = Split(trained, np.isin(np.arange(len(trained)), test_rows))
            holdouts.append(Holdout(AREA_PREFIX + name, [split], {EVEN_LAND: test_rows}))
    feature_sets = _feature_sets(covariates, settings.base_layers)
    results = cross_validate_all(
        pool, training_sets, kinds, feature_sets, holdouts, settings.seed, progress.part(0.15, 1)
    )
    results.append(_result_of_defaults(defaults.blocks, len(even.labels)))
    return Comparison(
        results,
        feature_sets,
        blocks,
        warnings=[*hazards.warnings, *kind_warnings, *sample_warnings, *covariates.warnings],
        notes=[*hazards.notes, *area.notes, *covariates.notes],
    )


def _runnable_kinds(chosen: Sequence[ModelKind]) -> tuple[Sequence[ModelKind], list[Message]]:
    """Return the chosen kinds, or else all published ones that can run, with a warning if some cannot."""
    if chosen:
        if any(kind.needs_xgboost for kind in chosen):
            require_xgboost()
        return chosen, []
    if xgboost():
        return PUBLISHED_KINDS, []
    warning = Message("XGBoost is not installed, so the tree models are left out.")
    return [kind for kind in PUBLISHED_KINDS if not kind.needs_xgboost], [warning]


def _draw_all_samples(
    sampler: HazardSampler, settings: ComparisonSettings, areas: Mapping[str, Area], progress: Progress
) -> tuple[dict[str, SampleLayer], list[Message]]:
    """Return samples for each strategy and even samples of each study area, by name, and warnings about them."""
    layers = {name: sampler.draw(plan, progress) for name, plan in settings.plans().items()}
    warnings = [
        Message("{strategy}: {fault}", strategy=name, fault=fault)
        for name, layer in layers.items()
        for fault in layer.warnings()
    ]
    area_plan = SamplingPlan(count=_STUDY_AREA_POSITIVES, seed=settings.seed)
    for name, study_area in areas.items():
        if area_sampler := sampler.within(study_area):
            layers[AREA_PREFIX + name] = area_sampler.draw(area_plan, progress)
        else:
            warnings.append(
                Message("The study area '{name}' holds no recorded hazard, so nothing can be tested there.", name=name)
            )
    return layers, warnings


def _result_of_defaults(skill: Skill, row_count: int) -> ExperimentResult:
    """Return the held-out skill of the default model as one more result."""
    return ExperimentResult(
        trained_on=EVEN_LAND,
        kind=ModelKind.AUTOMATIC,
        features=DEFAULTS,
        holdout=BLOCKS,
        tested_on=EVEN_LAND,
        rows=row_count,
        auc=skill.auc,
        accuracy=skill.accuracy,
        macro_f1=skill.macro_f1,
        land_to_survey=skill.land_to_survey,
        roc=skill.roc,
    )


def _pool_samples(
    layers: Mapping[str, SampleLayer], covariates: Covariates, progress: Progress
) -> tuple[Examples, dict[str, Ints]]:
    """Return all samples as one table with their features, and the rows of each set.

    Only the even sets weigh their rows by area.
    """
    areas_km2 = []
    rows = {}
    start = 0
    for name, layer in layers.items():
        is_even = name == EVEN_LAND or name.startswith(AREA_PREFIX)
        count = len(layer.positions)
        areas_km2.append(layer.samples.areas_km2 if is_even else np.zeros(count))
        rows[name] = np.arange(start, start + count)
        start += count
    points = np.vstack([layer.crs.convert(layer.positions, covariates.plane) for layer in layers.values()])
    labels = np.concatenate([layer.samples.labels for layer in layers.values()])
    kinds = np.concatenate([layer.samples.kinds for layer in layers.values()])
    return Examples(covariates.at_points(points, progress), labels, points, kinds, np.concatenate(areas_km2)), rows


def _feature_sets(covariates: Covariates, chosen: Sequence[str]) -> dict[str, list[str]]:
    """Return the names of the features in the base set and in the full one. Neither has the surroundings.

    Of the hub layers, the base set has only the distances to the chosen ones. It is left out if it would be empty or
    the same as the full set.
    """
    base_layers = {as_layer_name(name).casefold() for name in chosen}
    if unknown := base_layers - {name.casefold() for name in covariates.hubs}:
        raise UserError("'{name}' is not one of the hub layers.", name=min(unknown))
    base_layers = base_layers or {
        name.casefold()
        for name, hubs in covariates.hubs.items()
        if shapely.get_dimensions(hubs.shapes.geometries).max() > 0
    }
    full = [spec for spec in covariates.specs if not spec.scale_m]
    base = [
        spec
        for spec in full
        if spec.measure not in HUB_MEASURES
        or (spec.measure is Measure.DISTANCE and spec.layer.casefold() in base_layers)
    ]
    sets = {BASE: base, FULL: full} if 0 < len(base) < len(full) else {FULL: full}
    return {name: [spec.name for spec in specs] for name, specs in sets.items()}
