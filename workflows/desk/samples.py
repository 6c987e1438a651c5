"""Drawing training samples from layers of records."""

from copy import copy
from dataclasses import dataclass, replace

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, Ints
from ...core.columns import Features
from ...core.desk.choices import SamplingStrategy
from ...core.desk.sampling import Samples, SamplingFrame, SamplingPlan, distances_to_edge, draw_samples
from ...core.geometry import polygon_union
from ...core.learning.examples import Examples
from ...core.messages import Message
from ...gis.crs import Crs
from ...gis.ground import plane_for
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from ...gis.vector.area import Area
from ...gis.vector.shapes import ShapeSource
from .covariates import Covariates
from .hazards import Hazards, HazardSources, geometries_in
from .record_checks import bounds_of_shapes, refuse_coordinate_errors

#: The names of the fields of a sample table.
LABEL = "label"
KIND = "kind"
HAZARD_ID = "hazard_id"
AREA_KM2 = "area_km2"
EDGE_M = "edge_m"

#: The most positives that the published method gets, when it is fitted as a baseline.
_PUBLISHED_POSITIVES = 6000


@dataclass(frozen=True)
class SampleLayer:
    """Samples, with what ties them to the layers that they were drawn from."""

    samples: Samples
    positions: Floats  # (n, 2), in `crs`
    crs: Crs  # that of the area's layer
    hazard_ids: Ints  # the feature id of each hazard, by its index in `Samples.hazards`
    outside_ids: Ints  # the feature ids of the hazards that lie outside the area
    edges_m: Floats  # (n,): how far inside the area each sample lies

    def table(self) -> Table:
        """Return the samples as unstyled points."""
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
        return Table(fields, rows, shapely.points(self.positions), Qgis.WkbType.Point, self.crs)

    def examples(self, features: Features, points: Floats) -> Examples:
        """Return rows to learn from, given the samples' features and their (n, 2) points in a plane."""
        return Examples(
            features, self.samples.labels, points, self.samples.kinds, self.samples.areas_km2, edges_m=self.edges_m
        )

    def warnings(self) -> list[Message]:
        """Return a warning if some negatives found no room."""
        shortfall = Message(
            "{count:,} negatives were not drawn, because the area has no room for them. Hazards cover it, or a buffer "
            "line lies outside it.",
            count=self.samples.shortfall,
        )
        return [shortfall] if self.samples.shortfall else []

    def notes(self) -> list[Message]:
        """Return notes on the hazards outside the area, and on how many samples of each kind were drawn."""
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


class HazardSampler:
    """Draws samples from records and their area, which it lays out once in a plane."""

    def __init__(self, hazards: Hazards, area: Area) -> None:
        self._crs = area.shapes.crs
        self._plane = area.plane()
        geometries, cleared, self._ids = hazards.in_crs(self._plane)
        self._frame = SamplingFrame(
            geometries, cleared, area.in_crs(self._plane), geometries_in(hazards.empty, self._plane)
        )

    def draw(self, plan: SamplingPlan, progress: Progress) -> SampleLayer:
        """Draw samples by `draw_samples`, and return them in the CRS of the area."""
        samples = draw_samples(self._frame, plan, progress)
        outside = self._ids[~shapely.intersects(self._frame.area, self._frame.hazards)]
        return SampleLayer(
            samples,
            self._plane.convert(samples.points, self._crs),
            self._crs,
            self._ids,
            outside,
            distances_to_edge(self._frame.area, samples.points),
        )

    def within(self, part: Area) -> "HazardSampler | None":
        """Return a sampler of the land that both areas cover, without surveyed land, or None if it has no hazard."""
        frame = self._frame
        land = polygon_union(np.array([frame.area.intersection(part.in_crs(self._plane))]))
        if not (shapely.intersects(land, frame.hazards) & ~shapely.touches(land, frame.hazards)).any():
            return None
        sampler = copy(self)
        sampler._frame = replace(frame, area=land, empty=frame.empty[:0])
        return sampler


@dataclass(frozen=True)
class SamplingRequest:
    """The inputs of 'Sample hazards'."""

    hazards: HazardSources
    area: ShapeSource  # where records were kept
    plan: SamplingPlan


@dataclass(frozen=True)
class SamplingResult:
    """The result of 'Sample hazards'."""

    table: Table  # unstyled points
    positives: int
    negatives: int
    shortfall: int  # how many negatives were wanted but found no room
    warnings: list[Message]
    notes: list[Message]


def sample_hazards(request: SamplingRequest, progress: Progress) -> SamplingResult:
    """Read the records and their area, refuse misplaced records, and draw labelled points."""
    hazards = request.hazards.read(progress)
    area = Area.of(request.area.read())
    refuse_coordinate_errors(hazards, bounds_of_shapes(area.shapes))
    progress.report(0.3)
    layer = HazardSampler(hazards, area).draw(request.plan, progress)
    labels = layer.samples.labels
    return SamplingResult(
        table=layer.table(),
        positives=int(labels.sum()),
        negatives=int((~labels).sum()),
        shortfall=layer.samples.shortfall,
        warnings=hazards.warnings + layer.warnings(),
        notes=[*hazards.notes, *area.notes, *layer.notes()],
    )


def published_examples(sampler: HazardSampler, covariates: Covariates, seed: int, progress: Progress) -> Examples:
    """Return the rows that the published method learns from: samples by the hybrid strategy, with their features."""
    layer = sampler.draw(SamplingPlan(SamplingStrategy.HYBRID, count=_PUBLISHED_POSITIVES, seed=seed), progress)
    points = layer.crs.convert(layer.positions, covariates.plane)
    return layer.examples(covariates.at_points(points, progress), points)


def project_to_plane(positions: Floats, crs: Crs) -> tuple[Floats, Crs]:
    """Return (n, 2) positions in metres in the projected CRS that suits them, and that CRS."""
    plane = plane_for(crs, positions)
    return crs.convert(positions, plane), plane
