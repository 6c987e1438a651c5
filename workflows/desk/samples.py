"""Training samples from layers."""

from copy import copy
from dataclasses import dataclass, replace

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, Ints
from ...core.columns import Features
from ...core.desk.choices import Strategy
from ...core.desk.sampling import Ground, Plan, Samples, distances_to_edge, draw
from ...core.geometry import polygon_union
from ...core.learning.examples import Examples
from ...core.messages import Message
from ...gis.crs import Crs
from ...gis.ground import plane_for
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from ...gis.vector.area import Area
from ...presentation.desk.styles import style_samples
from .covariates import Covariates
from .hazards import Hazards, geometries_in

LABEL = "label"
KIND = "kind"
HAZARD_ID = "hazard_id"
AREA_KM2 = "area_km2"
EDGE_M = "edge_m"

_PUBLISHED_POSITIVES = 6000


@dataclass(frozen=True)
class SampleLayer:
    samples: Samples
    positions: Floats  # in the CRS of the area
    crs: Crs
    hazard_ids: Ints  # of the features that `samples.hazards` counts
    outside_ids: Ints
    edges_m: Floats

    def table(self) -> Table:
        samples = self.samples
        ids = [None if hazard < 0 else int(self.hazard_ids[hazard]) for hazard in samples.hazards.tolist()]
        rows = list(
            zip(
                samples.labels.astype(int).tolist(),
                samples.kinds.tolist(),
                ids,
                samples.areas_km2.tolist(),
                self.edges_m.tolist(),
                strict=True,
            )
        )
        fields = new_fields(**{LABEL: int, KIND: str, HAZARD_ID: int, AREA_KM2: float, EDGE_M: float})
        return Table(fields, rows, shapely.points(self.positions), Qgis.WkbType.Point, self.crs, style_samples)

    def examples(self, features: Features, points: Floats) -> Examples:
        return Examples(
            features, self.samples.labels, points, self.samples.kinds, self.samples.areas_km2, edges_m=self.edges_m
        )

    def warnings(self) -> list[Message]:
        shortfall = Message(
            "{count:,} negatives were not drawn, because the area has no room for them. Hazards cover it, or a buffer "
            "line lies outside it.",
            count=self.samples.shortfall,
        )
        return [shortfall] if self.samples.shortfall else []

    def notes(self) -> list[Message]:
        outside = Message(
            "{count:,} hazards lie outside the area, so no sample is drawn from them. Their feature ids begin: {ids}.",
            count=len(self.outside_ids),
            ids=", ".join(map(str, self.outside_ids[:5])),
        )
        kinds, counts = np.unique(self.samples.kinds, return_counts=True)
        drawn = Message(
            "Samples by kind: {counts}.",
            counts=", ".join(f"{kind} {count:,}" for kind, count in zip(kinds, counts, strict=True)),
        )
        return [outside, drawn] if len(self.outside_ids) else [drawn]


class Sampler:
    """Records and their area, laid out in a plane."""

    def __init__(self, hazards: Hazards, area: Area) -> None:
        self._crs = area.shapes.crs
        self._plane = area.plane()
        geometries, cleared, self._ids = hazards.in_crs(self._plane)
        self._ground = Ground(geometries, cleared, area.in_crs(self._plane), geometries_in(hazards.empty, self._plane))

    def draw(self, plan: Plan, progress: Progress) -> SampleLayer:
        samples = draw(self._ground, plan, progress)
        outside = self._ids[~shapely.intersects(self._ground.area, self._ground.hazards)]
        return SampleLayer(
            samples,
            self._plane.convert(samples.points, self._crs),
            self._crs,
            self._ids,
            outside,
            distances_to_edge(self._ground.area, samples.points),
        )

    def within(self, part: Area) -> "Sampler | None":
        """A sampler of the land that both areas cover, if that has any hazard."""
        sampler = copy(self)
        land = polygon_union(np.array([self._ground.area.intersection(part.in_crs(self._plane))]))
        sampler._ground = replace(self._ground, area=land, empty=self._ground.empty[:0])
        return (
            sampler
            if (shapely.intersects(land, self._ground.hazards) & ~shapely.touches(land, self._ground.hazards)).any()
            else None
        )


def published_examples(sampler: Sampler, covariates: Covariates, seed: int, progress: Progress) -> Examples:
    """The rows that the published recipe learns from."""
    layer = sampler.draw(Plan(Strategy.HYBRID, count=_PUBLISHED_POSITIVES, seed=seed), progress)
    points = layer.crs.convert(layer.positions, covariates.plane)
    return layer.examples(covariates.at_points(points, progress), points)


def in_plane(positions: Floats, crs: Crs) -> tuple[Floats, Crs]:
    """Positions in the plane that suits them, and that plane."""
    plane = plane_for(crs, positions)
    return crs.convert(positions, plane), plane
