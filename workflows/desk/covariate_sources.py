"""The covariate layers that a user gave, and which features they can give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ...core.desk.feature_spec import (
    FEATURE_SPEC_VERSION,
    HUB_MEASURES,
    RASTER_MEASURES,
    SCALES_M,
    FeatureSpec,
    Measure,
)
from ...core.desk.model import Model
from ...core.desk.raster_values import HIGHEST_LAND_M, LOWEST_LAND_M
from ...core.learning.encoding import OneHotLevels, RankScale
from ...core.messages import UserError
from ...core.words import without_folder
from ...gis.raster.reader import Raster
from ...gis.vector.shapes import ShapeSource, field_index
from .raster_reading import has_zero_fill, holds_class_codes, metres_in_unit, sample_pixels, unusual_fill


@dataclass(frozen=True)
class CovariateSources:
    """Layers that have not been read yet, under the names that their features take."""

    hubs: Mapping[str, ShapeSource]  # vector layers to measure distances to
    rasters: Mapping[str, Raster]
    elevation: Raster | None
    fields: Sequence[str] = field(default_factory=list)  # to copy from the nearest hub, in each layer that has them
    context: bool = True  # whether to measure the surroundings of a place too

    def all_specs(self) -> list[FeatureSpec]:
        """Return every feature that the layers give. Raises `UserError` if there is no layer, or none has a field."""
        if not (self.hubs or self.rasters or self.elevation):
            raise UserError("Give at least one covariate: a hub layer, a raster or the elevation.")
        candidates = [spec for measure in Measure for spec in self._specs_of(measure)]
        used_fields = {spec.field for spec in candidates}
        if unused := [name for name in self.fields if name not in used_fields]:
            raise UserError("No hub layer has a field '{field}'.", field=unused[0])
        class_rasters = [name for name, raster in self.rasters.items() if holds_class_codes(raster, name)]
        specs = []
        for spec in candidates:
            if spec.measure not in RASTER_MEASURES or spec.layer not in class_rasters:
                specs.append(spec)
            elif spec.measure is Measure.VALUE:  # a mean of codes means nothing, so only the class at the place is kept
                specs.append(spec._replace(categorical=True))
        return list({spec.name.casefold(): spec for spec in specs}.values())

    def specs_for_model(self, model: Model) -> list[FeatureSpec]:
        """Match a model's features to these layers, so that each is read as the model learnt it.

        Layers are found by name, in any case. Raises `UserError` if some feature cannot be rebuilt from them.
        """
        specs = []
        lacking: dict[str, str] = {}  # one feature for each layer that is missing or lacks a field
        predates_conversion = not FEATURE_SPEC_VERSION.keys() & model.made_with.keys()
        heights_unconverted = predates_conversion and self._learnt_unconverted_heights(model)
        for feature in model.scorer.encoder.features:
            spec = FeatureSpec.parse(feature.name)
            if spec is None:
                raise UserError(
                    "The model's feature '{name}' does not come from a layer, so it cannot be rebuilt for a map. "
                    "Use 'Score points' on a table that has it.",
                    name=feature.name,
                )
            layer = self._matching_layer(spec)
            if layer is None:
                lacking.setdefault(spec.layer, feature.name)
                continue
            specs.append(
                spec._replace(
                    layer=layer,
                    categorical=isinstance(feature, OneHotLevels),
                    unconverted=predates_conversion if layer else heights_unconverted,
                    learnt_with_zeros=isinstance(feature, RankScale) and feature.has_many_zeros,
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
        return specs

    def _layers_for(self, measure: Measure) -> list[str]:
        """Return the names of the layers that a measure can be taken of. The elevation's name is blank."""
        if measure in HUB_MEASURES:
            return list(self.hubs)
        if measure in RASTER_MEASURES:
            return list(self.rasters)
        return [""] if self.elevation else []

    def _specs_of(self, measure: Measure) -> list[FeatureSpec]:
        """Return the features of one measure, for each layer and each scale or field."""
        layers = self._layers_for(measure)
        if measure is Measure.NEAREST:
            return [
                FeatureSpec(measure, layer, field=name)
                for layer in layers
                for name in self.fields
                if self._has_field(layer, name)
            ]
        if measure in SCALES_M and not self.context:
            return []
        return [FeatureSpec(measure, layer, scale_m) for layer in layers for scale_m in SCALES_M.get(measure, (0,))]

    def _matching_layer(self, spec: FeatureSpec) -> str | None:
        """Return the name of the layer that can give a model's feature, or None."""
        wanted = without_folder(spec.layer).casefold()
        for layer in self._layers_for(spec.measure):
            if without_folder(layer).casefold() == wanted:
                return layer if not spec.field or self._has_field(layer, spec.field) else None
        return None

    def _learnt_unconverted_heights(self, model: Model) -> bool:
        """Return whether an old model's heights are more like the raster's own numbers than like cleaned metres."""
        scales = (feature for feature in model.scorer.encoder.features if isinstance(feature, RankScale))
        learnt = next((scale for scale in scales if scale.name == Measure.ELEVATION.value), None)
        if learnt is None or self.elevation is None:
            return False
        lowest = learnt.values[0]
        highest = learnt.values[-1]
        if highest > HIGHEST_LAND_M or (lowest == 0 and has_zero_fill(self.elevation)):
            return True
        unit_m = metres_in_unit(self.elevation)
        if unit_m == 1:
            return lowest < LOWEST_LAND_M or unusual_fill(self.elevation) is not None
        values = sample_pixels(self.elevation)
        median = np.median(values[np.isfinite(values)]) if np.isfinite(values).any() else 0.0
        return bool(abs(learnt.median - median) < abs(learnt.median - median * unit_m))

    def _has_field(self, layer: str, name: str) -> bool:
        return field_index(self.hubs[layer].fields, name) is not None
