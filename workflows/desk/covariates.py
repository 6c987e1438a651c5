"""Features from hub layers and rasters, at any positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.columns import Categories, Column, missing, take
from ...core.desk.feature_spec import OF_HUBS, OF_RASTERS, RECIPES_VERSION, SCALES_M, FeatureSpec, Measure
from ...core.desk.model import Model
from ...core.learning.encoding import OneHotLevels, RankScale
from ...core.messages import Message, UserError
from ...core.words import without_folder
from ...gis.crs import Crs
from ...gis.places import Places
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.raster.sampling import slopes_at, values_at
from ...gis.table.columns import as_categories, as_column
from ...gis.vector.hubs import Hubs
from ...gis.vector.shapes import ShapeSource, field_index
from .hazards import require_table_positions
from .raster_reading import (
    HIGHEST_LAND_M,
    LOWEST_LAND_M,
    as_amounts,
    as_heights,
    codes_as_categories,
    doubts_about_amounts,
    has_zero_fill,
    holds_codes,
    metres_in_unit,
    sampled_values,
    unusual_fill,
)
from .surroundings import Surroundings

_BATCH = 50_000


@dataclass(frozen=True)
class CovariateSources:
    """The layers on offer, under the names that their features take."""

    hubs: Mapping[str, ShapeSource]
    rasters: Mapping[str, Raster]
    elevation: Raster | None
    fields: Sequence[str] = field(default_factory=list)
    context: bool = True

    def recipes(self) -> list[FeatureSpec]:
        """Every feature that the layers give."""
        if not (self.hubs or self.rasters or self.elevation):
            raise UserError("Give at least one covariate: a hub layer, a raster or the elevation.")
        recipes = []
        for measure in Measure:
            layers = (
                self.hubs
                if measure in OF_HUBS
                else self.rasters
                if measure in OF_RASTERS
                else [""] * bool(self.elevation)
            )
            if measure is Measure.NEAREST:
                recipes += [
                    FeatureSpec(measure, layer, 0, name)
                    for layer in layers
                    for name in self.fields
                    if self._has(layer, name)
                ]
            elif self.context or measure not in SCALES_M:
                recipes += [
                    FeatureSpec(measure, layer, scale_m) for layer in layers for scale_m in SCALES_M.get(measure, (0,))
                ]
        if unused := [name for name in self.fields if name not in (recipe.field for recipe in recipes)]:
            raise UserError("No hub layer has a field '{field}'.", field=unused[0])
        coded = [name for name, raster in self.rasters.items() if holds_codes(raster, name)]
        # A mean of codes means nothing, so a raster of classes gives only the class at the place.
        recipes = [
            recipe._replace(coded=recipe.measure is Measure.VALUE and recipe.layer in coded)
            for recipe in recipes
            if not (recipe.measure in OF_RASTERS and recipe.scale_m and recipe.layer in coded)
        ]
        return list({recipe.name.casefold(): recipe for recipe in recipes}.values())

    def rebuild(self, model: Model) -> list[FeatureSpec]:
        """The recipes of a model's features, for these layers."""
        recipes: list[FeatureSpec] = []
        lacking: dict[str, str] = {}
        early = not RECIPES_VERSION.keys() & model.made_with.keys()
        heights_unconverted = early and self._learnt_unconverted_heights(model)
        for feature in model.scorer.encoder.features:
            name = feature.name
            recipe = FeatureSpec.parse(feature.name)
            if recipe is None:
                raise UserError(
                    "The model's feature '{name}' does not come from a layer, so it cannot be rebuilt for a map. "
                    "Use 'Score points' on a table that has it.",
                    name=name,
                )
            offered = (
                self.hubs
                if recipe.measure in OF_HUBS
                else self.rasters
                if recipe.layer
                else [""] * bool(self.elevation)
            )
            wanted = without_folder(recipe.layer).casefold()
            layer = next((layer for layer in offered if without_folder(layer).casefold() == wanted), None)
            if layer is None or (recipe.field and not self._has(layer, recipe.field)):
                lacking.setdefault(recipe.layer, name)
            else:
                recipes.append(
                    recipe._replace(
                        layer=layer,
                        coded=isinstance(feature, OneHotLevels),
                        unconverted=early if layer else heights_unconverted,
                        learnt_zeros=isinstance(feature, RankScale) and feature.has_many_zeros,
                    )
                )
        if lacking:
            raise UserError(
                "These features of the model cannot be rebuilt: {names}. Give the layers and fields that they name, "
                "under those names. The hub layers are: {hubs}. The rasters are: {rasters}.",
                names=", ".join(lacking.values()),
                hubs=", ".join(self.hubs) or "–",
                rasters=", ".join(self.rasters) or "–",
            )
        return recipes

    def _learnt_unconverted_heights(self, model: Model) -> bool:
        """Whether a model's heights are more like the elevation's own numbers than like those in metres."""
        scales = (item for item in model.scorer.encoder.features if isinstance(item, RankScale))
        learnt = next((scale for scale in scales if scale.name == Measure.ELEVATION.value), None)
        if learnt is None or self.elevation is None:
            return False
        if learnt.values[-1] > HIGHEST_LAND_M or (learnt.values[0] == 0 and has_zero_fill(self.elevation)):
            return True
        if metres_in_unit(self.elevation) == 1:
            return learnt.values[0] < LOWEST_LAND_M or unusual_fill(self.elevation) is not None
        values = sampled_values(self.elevation)
        median = np.median(values[np.isfinite(values)]) if np.isfinite(values).any() else 0.0
        return bool(abs(learnt.median - median) < abs(learnt.median - median * metres_in_unit(self.elevation)))

    def _has(self, layer: str, name: str) -> bool:
        return field_index(self.hubs[layer].fields, name) is not None


class Covariates:
    """Layers that have been read and indexed. Threads may share an instance."""

    def __init__(
        self, sources: CovariateSources, recipes: Sequence[FeatureSpec], plane: Crs, progress: Progress
    ) -> None:
        """Surroundings are measured in `plane`. All places must be in a CRS on its datum."""
        self.recipes = recipes
        self.plane = plane
        self.notes: list[Message] = []
        self.warnings: list[Message] = []
        self.hubs: dict[str, Hubs] = {}
        self._attributes: dict[FeatureSpec, Column] = {}
        names = dict.fromkeys(recipe.layer for recipe in recipes if recipe.measure in OF_HUBS)
        for done, name in enumerate(names):
            progress.report(done / len(names))
            wanted = [recipe for recipe in recipes if recipe.layer == name and recipe.field]
            shapes = require_table_positions(
                sources.hubs[name].read([recipe.field for recipe in wanted], progress.check)
            )
            self.notes += shapes.notes()
            for recipe in wanted:
                values = [*shapes.column(recipe.field), None]
                self._attributes[recipe] = as_categories(values) if recipe.coded else as_column(values, recipe.name)
            self.hubs[name] = Hubs(replace(shapes, rows=[], fields=[]), plane)
        offered = {**sources.rasters, "": sources.elevation}
        self._rasters: dict[str, Raster] = {}
        for recipe in recipes:
            if (
                recipe.measure not in OF_HUBS
                and recipe.layer not in self._rasters
                and (raster := offered[recipe.layer])
            ):
                self._rasters[recipe.layer] = self._as_learnt(raster, recipe)
        around = [recipe for recipe in recipes if recipe.scale_m]
        self._surroundings = Surroundings(
            around, {name: hubs.shapes for name, hubs in self.hubs.items()}, self._rasters, plane, progress.check
        )

    def _as_learnt(self, raster: Raster, recipe: FeatureSpec) -> Raster:
        """A raster as the features of this recipe's layer take it."""
        if recipe.coded:
            self.notes.append(
                Message("Layer '{layer}' holds codes of classes, and is read as categories.", layer=raster.name)
            )
            return raster
        coded = bool(recipe.layer) and holds_codes(raster, recipe.layer)
        if recipe.unconverted:
            outdated = Message(
                "The model learnt '{layer}' as plain numbers, though it holds feet, fill values, codes of classes or "
                "unsettled land. It is read that way again. Train the model anew to have it read rightly.",
                layer=raster.name,
            )
            if coded or not recipe.layer or unusual_fill(raster) or as_amounts(raster, recipe.layer)[1]:
                self.warnings.append(outdated)
            return raster
        if coded:
            raise UserError(
                "Layer '{layer}' holds codes of classes, but the model learnt '{name}' from amounts. Give the raster "
                "that it learnt from, or train it anew.",
                layer=raster.name,
                name=recipe.name,
            )
        read, notes = as_amounts(raster, recipe.layer, recipe.learnt_zeros) if recipe.layer else as_heights(raster)
        self.notes += notes
        if recipe.layer:
            self.warnings += doubts_about_amounts(raster, recipe.layer)
        return read

    def at(self, places: Places) -> dict[str, Column]:
        """Every feature at some places."""
        return self._with_categories(self._measured(places, {}))

    def _with_categories(self, features: dict[str, Column]) -> dict[str, Column]:
        for recipe in self.recipes:
            column = features[recipe.name]
            if recipe.coded and not isinstance(column, Categories):
                features[recipe.name] = codes_as_categories(column)
        return features

    def _measured(self, places: Places, nearest: Mapping[str, tuple[Floats, Ints]]) -> dict[str, Column]:
        """`nearest` may hold the distances and nearest features of some hub layers, found already."""
        nearest = {name: nearest.get(name) or hubs.nearest(places) for name, hubs in self.hubs.items()}
        own = {name: values_at(raster, places) for name, raster in self._rasters.items()}
        features: dict[str, Column] = {**self._surroundings.at(np.column_stack(places.in_crs(self.plane)), own)}
        for recipe in self.recipes:
            if recipe.measure is Measure.DISTANCE:
                features[recipe.name] = nearest[recipe.layer][0]
            elif recipe.measure is Measure.NEAREST:
                features[recipe.name] = take(self._attributes[recipe], nearest[recipe.layer][1])
            elif recipe.measure is Measure.SLOPE:
                features[recipe.name] = slopes_at(self._rasters[""], places)
            elif not recipe.scale_m:
                features[recipe.name] = own[recipe.layer]
        return {recipe.name: features[recipe.name] for recipe in self.recipes}

    def at_points(
        self, points: Floats, progress: Progress, nearest: Mapping[str, tuple[Floats, Ints]] | None = None
    ) -> dict[str, Column]:
        """At any number of scattered points in the plane. A point of NaN gets missing values."""
        placed = np.flatnonzero(np.isfinite(points[:, 0]))
        placed = placed[
            np.argsort(points[placed, 0], kind="stable")
        ]  # so that each batch reads its own part of a raster

        def job(rows: Ints) -> dict[str, Column]:
            known = {name: (distances[rows], found[rows]) for name, (distances, found) in (nearest or {}).items()}
            return self._measured(Places(points[rows, 0], points[rows, 1], self.plane), known)

        batches = np.array_split(placed, min(len(placed) // _BATCH + 2, len(placed)))
        found = progress.run_all([partial(job, rows) for rows in batches])
        features: dict[str, Column] = {}
        for name, first in found[0].items():
            coded = isinstance(first, Categories)
            values = np.full(len(points), -1 if coded else np.nan)
            values[placed] = np.concatenate([part[name][0] if coded else part[name] for part in found])
            features[name] = Categories(values, first.levels) if isinstance(first, Categories) else values
        return self._with_categories(features)

    def gaps(self, features: Mapping[str, Column]) -> list[UserError]:
        """A raster with no value at any of the places has the wrong place or CRS."""
        own = {
            raster.name: features[FeatureSpec(Measure.VALUE if name else Measure.ELEVATION, name).name]
            for name, raster in self._rasters.items()
        }
        return [
            UserError("Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.", layer=name)
            for name, values in own.items()
            if missing(values).all()
        ]

    def require_cover(self, features: Mapping[str, Column]) -> None:
        for gap in self.gaps(features):
            raise gap
