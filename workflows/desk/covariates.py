"""Measuring the features of hub layers and rasters at any positions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.columns import Categories, Column, missing, take
from ...core.desk.feature_spec import (
    HUB_MEASURES,
    FeatureSpec,
    Measure,
)
from ...core.desk.raster_values import codes_as_categories
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.places import Places
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.raster.sampling import slopes_at, values_at
from ...gis.table.columns import as_categories, as_column
from ...gis.vector.hubs import Hubs
from ...gis.vector.shapes import ShapeSource
from .covariate_sources import CovariateSources
from .hazards import require_table_positions
from .raster_reading import (
    ambiguous_raster_warnings,
    holds_class_codes,
    read_as_amounts,
    read_as_heights,
    unusual_fill,
)
from .surroundings import surroundings_of_layers

_BATCH_POINTS = 50_000


class Covariates:
    """Covariate layers that have been read and indexed, to measure the features in `specs`.

    Surroundings are measured in `plane`, and all places must be in a CRS on its datum. `notes` and `warnings` say how
    the layers were read. Threads may share an instance.
    """

    def __init__(self, sources: CovariateSources, specs: Sequence[FeatureSpec], plane: Crs, progress: Progress) -> None:
        self.specs = specs
        self.plane = plane
        self.notes: list[Message] = []
        self.warnings: list[Message] = []
        self.hubs: dict[str, Hubs] = {}
        self._hub_columns: dict[FeatureSpec, Column] = {}
        self._rasters: dict[str, Raster] = {}  # the elevation has a blank name

        hub_names = dict.fromkeys(spec.layer for spec in specs if spec.measure in HUB_MEASURES)
        for done, name in enumerate(hub_names):
            progress.report(done / len(hub_names))
            self._read_hubs(name, sources.hubs[name], progress)
        rasters = {**sources.rasters, "": sources.elevation}
        for spec in specs:
            if spec.measure in HUB_MEASURES or spec.layer in self._rasters:
                continue
            if raster := rasters[spec.layer]:
                self._rasters[spec.layer] = self._prepare_raster(raster, spec)
        scaled_specs = [spec for spec in specs if spec.scale_m]
        hub_shapes = {name: hubs.shapes for name, hubs in self.hubs.items()}
        self._surroundings = surroundings_of_layers(scaled_specs, hub_shapes, self._rasters, plane, progress.check)

    def _read_hubs(self, name: str, source: ShapeSource, progress: Progress) -> None:
        """Index one hub layer, and keep those of its columns that are features."""
        field_specs = [spec for spec in self.specs if spec.layer == name and spec.field]
        shapes = require_table_positions(source.read([spec.field for spec in field_specs], progress.check))
        self.notes += shapes.notes()
        for spec in field_specs:
            values = [*shapes.column(spec.field), None]  # the None is picked by the index -1, which stands for no hub
            self._hub_columns[spec] = as_categories(values) if spec.categorical else as_column(values, spec.name)
        self.hubs[name] = Hubs(replace(shapes, rows=[], fields=[]), self.plane)

    def _prepare_raster(self, raster: Raster, spec: FeatureSpec) -> Raster:
        """Return a raster as the features of its layer must read it, and note how that is.

        `spec` is one of those features. Raises `UserError` if a model learnt amounts, and the raster holds classes.
        """
        if spec.categorical:
            self.notes.append(
                Message("Layer '{layer}' holds codes of classes, and is read as categories.", layer=raster.name)
            )
            return raster
        categorical = bool(spec.layer) and holds_class_codes(raster, spec.layer)
        if spec.unconverted:
            outdated = Message(
                "The model learnt '{layer}' as plain numbers, though it holds feet, fill values, codes of classes or "
                "unsettled land. It is read that way again. Train the model anew to have it read rightly.",
                layer=raster.name,
            )
            if categorical or not spec.layer or unusual_fill(raster) or read_as_amounts(raster, spec.layer)[1]:
                self.warnings.append(outdated)
            return raster
        if categorical:
            raise UserError(
                "Layer '{layer}' holds codes of classes, but the model learnt '{name}' from amounts. Give the raster "
                "that it learnt from, or train it anew.",
                layer=raster.name,
                name=spec.name,
            )
        converted, notes = (
            read_as_amounts(raster, spec.layer, spec.learnt_with_zeros) if spec.layer else read_as_heights(raster)
        )
        self.notes += notes
        if spec.layer:
            self.warnings += ambiguous_raster_warnings(raster, spec.layer)
        return converted

    def at(self, places: Places) -> dict[str, Column]:
        """Return every feature at some places, by name. What a layer does not have is missing, and never 0."""
        return self._with_categories(self._measure(places, {}))

    def _with_categories(self, features: dict[str, Column]) -> dict[str, Column]:
        """Turn the columns of class codes into categories, in place."""
        for spec in self.specs:
            column = features[spec.name]
            if spec.categorical and not isinstance(column, Categories):
                features[spec.name] = codes_as_categories(column)
        return features

    def _measure(self, places: Places, nearest: Mapping[str, tuple[Floats, Ints]]) -> dict[str, Column]:
        """Return every feature at some places, with class codes still as numbers. See `at_points` for `nearest`."""
        nearest = {name: nearest.get(name) or hubs.nearest(places) for name, hubs in self.hubs.items()}
        raster_values = {name: values_at(raster, places) for name, raster in self._rasters.items()}
        features: dict[str, Column] = {
            **self._surroundings.at(np.column_stack(places.in_crs(self.plane)), raster_values)
        }
        for spec in self.specs:
            if spec.measure is Measure.DISTANCE:
                features[spec.name] = nearest[spec.layer][0]
            elif spec.measure is Measure.NEAREST:
                features[spec.name] = take(self._hub_columns[spec], nearest[spec.layer][1])
            elif spec.measure is Measure.SLOPE:
                features[spec.name] = slopes_at(self._rasters[""], places)
            elif not spec.scale_m:
                features[spec.name] = raster_values[spec.layer]
        return {spec.name: features[spec.name] for spec in self.specs}

    def at_points(
        self, points: Floats, progress: Progress, nearest: Mapping[str, tuple[Floats, Ints]] | None = None
    ) -> dict[str, Column]:
        """Return every feature at (n, 2) scattered points in the plane. A point of NaN gets missing values.

        `nearest` may give, for some hub layers, each point's distance and nearest hub, if they are known already.
        """
        placed = np.flatnonzero(np.isfinite(points[:, 0]))
        # In order from west to east, each batch reads its own part of a raster.
        placed = placed[np.argsort(points[placed, 0], kind="stable")]

        def measure_batch(rows: Ints) -> dict[str, Column]:
            known = {name: (distances[rows], hubs[rows]) for name, (distances, hubs) in (nearest or {}).items()}
            return self._measure(Places(points[rows, 0], points[rows, 1], self.plane), known)

        batch_count = min(len(placed) // _BATCH_POINTS + 2, len(placed))
        batches = progress.run_all([partial(measure_batch, rows) for rows in np.array_split(placed, batch_count)])
        features: dict[str, Column] = {}
        for name, first in batches[0].items():
            categorical = isinstance(first, Categories)
            values = np.full(len(points), -1 if categorical else np.nan)
            # The first item of `Categories` is its codes, which mean the same in every batch.
            values[placed] = np.concatenate([batch[name][0] if categorical else batch[name] for batch in batches])
            features[name] = Categories(values, first.levels) if isinstance(first, Categories) else values
        return self._with_categories(features)

    def coverage_errors(self, features: Mapping[str, Column]) -> list[UserError]:
        """Return an error for each raster with no value in these features. It has the wrong extent or CRS."""
        raster_values = {
            raster.name: features[FeatureSpec(Measure.VALUE if name else Measure.ELEVATION, name).name]
            for name, raster in self._rasters.items()
        }
        return [
            UserError("Layer '{layer}' has no value anywhere in the area. Check its extent and CRS.", layer=name)
            for name, values in raster_values.items()
            if missing(values).all()
        ]

    def require_cover(self, features: Mapping[str, Column]) -> None:
        """Raise the first of `coverage_errors`, if there is any."""
        for error in self.coverage_errors(features):
            raise error
