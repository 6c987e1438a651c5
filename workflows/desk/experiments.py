"""The published experiments, on a country's own layers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.arrays import Ints
from ...core.desk.choices import Strategy
from ...core.desk.comparison import Holdout, Result, compare
from ...core.desk.feature_spec import OF_HUBS, Measure
from ...core.desk.sampling import PUBLISHED_BUFFERS_M, Plan
from ...core.desk.training import Settings
from ...core.learning.cross_validation import SpatialBlocks, Split, random_split
from ...core.learning.examples import Examples
from ...core.learning.model_kinds import PUBLISHED_KINDS, ModelKind
from ...core.learning.trees import require_xgboost, xgboost
from ...core.messages import Message, UserError
from ...core.words import as_layer_name
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from ...gis.vector.area import Area
from .covariates import Covariates, CovariateSources
from .hazards import Hazards
from .learning import learn
from .samples import SampleLayer, Sampler, in_plane

BLOCKS = "blocks"
RANDOM_SPLIT = "random"
AREA_PREFIX = "area: "
EVEN_LAND = Strategy.EVEN.value
BASE = "base"
FULL = "full"
DEFAULTS = "defaults"

_STUDY_AREA_POSITIVES = 400


@dataclass(frozen=True)
class Experiments:
    kinds: Sequence[ModelKind]  # none for all that can run
    buffers_m: tuple[float, ...]
    base_layers: Sequence[str]
    count: int
    block_m: float | None
    seed: int

    def plans(self) -> dict[str, Plan]:
        buffers = self.buffers_m or PUBLISHED_BUFFERS_M
        plan = Plan(Strategy.RANDOM, buffers, count=self.count, seed=self.seed)
        hard = {f"hard_{buffer:g}": replace(plan, strategy=Strategy.HARD, buffers_m=(buffer,)) for buffer in buffers}
        others = {
            strategy.value: replace(plan, strategy=strategy)
            for strategy in (Strategy.MIX, Strategy.HYBRID, Strategy.EVEN)
        }
        return {Strategy.RANDOM.value: plan} | hard | others


@dataclass(frozen=True)
class Comparison:
    results: list[Result]
    feature_sets: Mapping[str, Sequence[str]]
    blocks: SpatialBlocks
    warnings: list[Message]
    notes: list[Message]

    def table(self) -> Table:
        names = dict.fromkeys(("trained_on", "model", "features", "split", "tested_on"), str)
        figures = dict.fromkeys(("auc", "macro_f1", "accuracy", "land_80"), float)
        rows = [
            [
                item.trained_on,
                item.kind.value,
                item.features,
                item.holdout,
                item.tested_on,
                item.auc,
                item.macro_f1,
                item.accuracy,
                item.land_to_survey,
                item.rows,
            ]
            for item in self.results
        ]
        return Table(new_fields(**names, **figures, rows=int), rows)


def run_experiments(
    hazards: Hazards,
    area: Area,
    study_areas: Mapping[str, Area],
    sources: CovariateSources,
    asked: Experiments,
    progress: Progress,
) -> Comparison:
    if any(kind.needs_xgboost for kind in asked.kinds):
        require_xgboost()
    kinds = asked.kinds or [kind for kind in PUBLISHED_KINDS if xgboost() or not kind.needs_xgboost]
    warnings = [Message("XGBoost is not installed, so the tree models are left out.")] * (
        not asked.kinds and not xgboost()
    )
    recipes = sources.recipes()
    sampler = Sampler(hazards, area)
    layers = {name: sampler.draw(plan, progress) for name, plan in asked.plans().items()}
    warnings += [
        Message("{strategy}: {fault}", strategy=name, fault=fault)
        for name, layer in layers.items()
        for fault in layer.warnings()
        if layer.samples.shortfall or name == EVEN_LAND
    ]
    strategies = list(layers)
    for name, studied in study_areas.items():
        if part := sampler.within(studied):
            layers[AREA_PREFIX + name] = part.draw(Plan(count=_STUDY_AREA_POSITIVES, seed=asked.seed), progress)
        else:
            warnings.append(
                Message("The study area '{name}' holds no recorded hazard, so nothing can be tested there.", name=name)
            )

    _, plane = in_plane(layers[EVEN_LAND].positions, area.shapes.crs)
    covariates = Covariates(sources, recipes, plane, progress.part(0.02, 0.04))
    pool, rows = _pooled(layers, covariates, progress.part(0.04, 0.06))
    covariates.require_cover(pool.features)
    trainings = {name: rows[name] for name in strategies}
    even = replace(pool[rows[EVEN_LAND]], edges_m=layers[EVEN_LAND].edges_m)
    defaults = learn(
        even, plane, hazards, Settings(block_m=asked.block_m, seed=asked.seed), progress.part(0.06, 0.15)
    ).validation

    blocks = SpatialBlocks.of(pool, defaults.block_m)
    holdouts = [
        Holdout(BLOCKS, blocks.splits(pool), trainings),
        Holdout(RANDOM_SPLIT, [random_split(pool, asked.seed)], trainings),
    ]
    for name, studied in study_areas.items():
        if (tested := rows.get(AREA_PREFIX + name)) is not None:
            away = ~shapely.intersects_xy(studied.in_crs(plane).buffer(blocks.gap_m), *pool.points.T)
            holdouts.append(
                Holdout(AREA_PREFIX + name, [Split(away, np.isin(np.arange(len(away)), tested))], {EVEN_LAND: tested})
            )
    feature_sets = _feature_sets(covariates, asked.base_layers)
    results = compare(pool, trainings, kinds, feature_sets, holdouts, asked.seed, progress.part(0.15, 1))
    skill = defaults.blocks
    figures = (skill.auc, skill.accuracy, skill.macro_f1, skill.land_to_survey, skill.roc)
    results.append(Result(EVEN_LAND, ModelKind.AUTOMATIC, DEFAULTS, BLOCKS, EVEN_LAND, len(even.labels), *figures))
    warnings = [*hazards.warnings, *warnings, *covariates.warnings]
    return Comparison(results, feature_sets, blocks, warnings, [*hazards.notes, *area.notes, *covariates.notes])


def _pooled(
    layers: Mapping[str, SampleLayer], covariates: Covariates, progress: Progress
) -> tuple[Examples, dict[str, Ints]]:
    """All samples as one table, and the rows of each set. Only the even sets weigh their rows by area."""
    samples = {name: layer.samples for name, layer in layers.items()}
    points = np.vstack([layer.crs.convert(layer.positions, covariates.plane) for layer in layers.values()])
    areas_km2 = [some.areas_km2 * (name == EVEN_LAND or name.startswith(AREA_PREFIX)) for name, some in samples.items()]
    labels, kinds = (
        np.concatenate([getattr(some, column) for some in samples.values()]) for column in ("labels", "kinds")
    )
    rows = np.split(np.arange(len(labels)), np.cumsum(list(map(len, areas_km2)))[:-1])
    return Examples(covariates.at_points(points, progress), labels, points, kinds, np.concatenate(areas_km2)), dict(
        zip(layers, rows, strict=True)
    )


def _feature_sets(covariates: Covariates, chosen: Sequence[str]) -> dict[str, list[str]]:
    """The base set is left out if it would be empty or the same as the full one."""
    named = {as_layer_name(name).casefold() for name in chosen}
    if unknown := named - {name.casefold() for name in covariates.hubs}:
        raise UserError("'{name}' is not one of the hub layers.", name=min(unknown))
    named = named or {
        name.casefold()
        for name, hubs in covariates.hubs.items()
        if shapely.get_dimensions(hubs.shapes.geometries).max() > 0
    }
    full = [recipe for recipe in covariates.recipes if not recipe.scale_m]
    base = [
        recipe
        for recipe in full
        if recipe.measure not in OF_HUBS or (recipe.measure is Measure.DISTANCE and recipe.layer.casefold() in named)
    ]
    sets = {BASE: base, FULL: full} if 0 < len(base) < len(full) else {FULL: full}
    return {name: [recipe.name for recipe in recipes] for name, recipes in sets.items()}
