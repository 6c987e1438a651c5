"""Drawing the labelled points that a model learns from. Geometries are in a plane, in metres.

A positive lies in a recorded hazard. A negative lies on land without a record, which is only presumed to be free of
mines, or on land that a survey found empty.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from ..geometry import even_points, random_points, single_parts
from ..learning.sample_kinds import CHECK, CLEARED, EVEN, HAZARD, RANDOM, SURVEYED
from ..messages import UserError
from ..nearest import Points, Segments
from ..runner import Runner
from .choices import MAX_SAMPLES, SamplingStrategy
from .overlay import clip_parts, is_duplicate, without_overlaps

#: The distances from a hazard at which Desk-AId draws hard negatives.
PUBLISHED_BUFFERS_M = (50.0, 500.0, 5000.0)

#: Surveyed land is known to be empty, so it is sampled this many times as densely as land that merely has no record.
_SURVEYED_DENSITY = 5
#: The area is widened by this much to close the cracks between its polygons.
_WIDEST_CRACK_M = 2.0
#: Drawing random negatives stops after this many tries for each, since hazards may cover nearly all the area.
_MOST_TRIES = 30
#: Buffers are merged in batches of this many hazards, so that the job can be cancelled between them.
_BUFFER_BATCH = 500


@dataclass(frozen=True)
class SamplingPlan:
    """How many samples to draw, and where."""

    strategy: SamplingStrategy = SamplingStrategy.EVEN
    buffers_m: tuple[float, ...] = ()  # the distances of hard negatives from a hazard; empty for the published ones
    by_area: bool = False  # whether positives are in proportion to area, as the even strategy's always are
    per_hazard: int = 2  # otherwise, the number of positives in each hazard
    count: int | None = None  # of positives: a target if they go by area, and otherwise a cap; None for the default
    check_grid: bool = False  # whether to add an even grid that only measures skill. The even strategy needs none
    seed: int = 1


@dataclass(frozen=True)
class SamplingFrame:
    """The land to sample, and what the records say of it."""

    hazards: Geometries  # points, lines or polygons, which may reach past the area
    cleared: Bools  # for each hazard, whether it has been cleared
    area: shapely.Geometry  # where records were kept
    empty: Geometries  # surveyed, with nothing found


@dataclass(frozen=True)
class Samples:
    """Labelled points. Each array has a row for each."""

    points: Floats  # (n, 2), in metres
    kinds: np.ndarray  # text: see `is_sample_kind`
    hazards: Ints  # the index of the hazard that a point lies in or was drawn around, or −1
    areas_km2: Floats  # the land that a point stands for when skill is measured
    shortfall: int = 0  # how many negatives were wanted but found no room

    @property
    def labels(self) -> Bools:
        """Which samples are positives: those in an open or cleared hazard."""
        return np.isin(self.kinds, [HAZARD, CLEARED])


def is_sample_kind(text: str) -> bool:
    """Return whether text is one of `sample_kinds`, or the kind of a hard negative, such as "hard_500"."""
    return text in (HAZARD, CLEARED, EVEN, RANDOM, SURVEYED, CHECK) or text.startswith("hard_")


def draw_samples(frame: SamplingFrame, plan: SamplingPlan, runner: Runner) -> Samples:
    """Draw positives in the hazards, and negatives in the area but in no hazard.

    Land that was surveyed in vain gives further negatives, even outside the area. Raises `UserError` if no hazard lies
    in the area, or if there would be too many samples.

    A hazard of 1 km² gets its two positives, which stand for half of it each, and as many negatives:

    >>> from types import SimpleNamespace
    >>> hazards = np.array([shapely.box(0, 0, 1000, 1000)])
    >>> frame = SamplingFrame(hazards, np.array([False]), shapely.box(0, 0, 5000, 5000), hazards[:0])
    >>> samples = draw_samples(frame, SamplingPlan(SamplingStrategy.RANDOM), SimpleNamespace(check=lambda: None))
    >>> samples.kinds.tolist(), samples.areas_km2[:2].tolist()
    (['hazard', 'hazard', 'random', 'random'], [0.5, 0.5])
    """
    rng = np.random.default_rng(plan.seed)
    positives, hazard_count = _draw_positives(frame, plan, rng)
    grid_count = int(2.5 * plan.count) if plan.count else int(np.clip(10 * hazard_count, 5000, 20_000))
    sampler = _NegativeSampler(frame, grid_count, rng, runner)

    if plan.strategy is SamplingStrategy.EVEN:
        negatives = [sampler.on_grid(EVEN)]
        shortfall = 0 if len(negatives[0].points) else grid_count
    else:
        negatives = sampler.as_published(plan, len(positives.points))
        shortfall = max(len(positives.points) - sum(len(batch.points) for batch in negatives), 0)
    batches = [positives, *negatives, sampler.in_surveyed_land()]
    if plan.check_grid and plan.strategy is not SamplingStrategy.EVEN:
        batches.append(sampler.on_grid(CHECK))
    return Samples(
        points=np.concatenate([batch.points for batch in batches]),
        kinds=np.concatenate([batch.kinds for batch in batches]),
        hazards=np.concatenate([batch.hazards for batch in batches]),
        areas_km2=np.concatenate([batch.areas_km2 for batch in batches]),
        shortfall=shortfall,
    )


class _NegativeSampler:
    """Draws each kind of negative. All share one random generator, so the order of the calls matters."""

    def __init__(self, frame: SamplingFrame, grid_count: int, rng: np.random.Generator, runner: Runner) -> None:
        """`grid_count` is about how many points an even grid over the area is to have."""
        self._frame = frame
        self._grid_count = grid_count
        self._rng = rng
        self._runner = runner
        self._hazard_tree = shapely.STRtree(frame.hazards)
        self._polygons, _ = single_parts(np.array([frame.area]))
        self._spacing_m = np.sqrt(frame.area.area / grid_count)

    def on_grid(self, kind: str) -> Samples:
        """Draw points that cover the area evenly. Each stands for its square of the grid."""
        points, square_m2 = even_points(self._polygons, self._spacing_m, self._rng)
        return _negatives(self._outside_hazards(points), kind, square_m2)

    def as_published(self, plan: SamplingPlan, count: int) -> list[Samples]:
        """Draw up to `count` points by a published strategy: some at random, and the rest shared among the buffers."""
        random_count = {SamplingStrategy.RANDOM: count, SamplingStrategy.HYBRID: count // 2}.get(plan.strategy, 0)
        batches = [self._at_random(random_count, stand_for_land=not plan.check_grid)]
        default_buffers_m = PUBLISHED_BUFFERS_M[1:2] if plan.strategy is SamplingStrategy.HARD else PUBLISHED_BUFFERS_M
        buffers_m = plan.buffers_m or default_buffers_m
        shares = np.array_split(np.arange(count - random_count), len(buffers_m))
        for buffer_m, share in zip(buffers_m, shares, strict=True):
            if len(share):
                batches.append(self._on_buffer_line(buffer_m, len(share)))
        return batches

    def in_surveyed_land(self) -> Samples:
        """Draw points where a survey found nothing: at least one in each piece, up to as many as the grid has."""
        parts, _ = single_parts(self._frame.empty)
        counts = np.ceil(shapely.area(parts) * _SURVEYED_DENSITY / self._spacing_m**2).clip(1).astype(int)
        part_of_point = np.repeat(np.arange(len(parts)), counts.clip(max=self._grid_count))
        kept = self._rng.permutation(part_of_point)[: self._grid_count]
        return _negatives(self._outside_hazards(random_points(parts[kept], self._rng)), SURVEYED, 0)

    def _at_random(self, count: int, stand_for_land: bool) -> Samples:
        """Draw uniform points by rejection sampling. The share that is accepted estimates the land outside hazards."""
        points = np.empty((0, 2))
        tried = 0
        while len(points) < count and tried < _MOST_TRIES * count:
            points = np.vstack([points, self._outside_hazards(_uniform_points(self._polygons, count, self._rng))])
            tried += count
        free_m2 = self._frame.area.area * len(points) / max(tried, 1) if stand_for_land else 0
        points = points[:count]
        return _negatives(points, RANDOM, free_m2 / max(len(points), 1))

    def _on_buffer_line(self, buffer_m: float, count: int) -> Samples:
        """Draw hard negatives, uniformly along the line that lies just that far from the nearest hazard."""
        hazards = self._frame.hazards
        west_to_east = np.argsort(shapely.bounds(hazards)[:, 0])
        zones = []
        for batch in np.array_split(hazards[west_to_east], len(hazards) // _BUFFER_BATCH + 1):
            self._runner.check()
            zones.append(shapely.union_all(shapely.buffer(batch, buffer_m, quad_segs=16)))
        line = shapely.intersection(shapely.union_all(zones).boundary, self._frame.area)
        line_parts, _ = single_parts(np.array([line]))
        vertices, part = shapely.get_coordinates(line_parts, return_index=True)
        # The step from the end of one part to the start of the next gets no length.
        lengths = np.linalg.norm(np.diff(vertices, axis=0), axis=1) * (np.diff(part) == 0)
        if not lengths.any():
            return _negatives(np.empty((0, 2)), "", 0)
        edges = self._rng.choice(len(lengths), count, p=lengths / lengths.sum())
        points = vertices[edges] + self._rng.random((count, 1)) * (vertices[edges + 1] - vertices[edges])
        return _negatives(points, f"hard_{buffer_m:g}", 0, self._hazard_tree.nearest(shapely.points(points)))

    def _outside_hazards(self, points: Floats) -> Floats:
        self._runner.check()
        in_hazard, _ = self._hazard_tree.query(shapely.points(points), "intersects")
        return np.delete(points, in_hazard, axis=0)


def distances_to_edge(area: shapely.Geometry, points: Floats) -> Floats:
    """Return how far inside an area each of (n, 2) points lies, in whole metres rounded down, or 0 outside it.

    Cracks between neighbouring polygons do not count as an edge.
    """
    whole = area.buffer(_WIDEST_CRACK_M, join_style="mitre")
    corners, ring = shapely.get_coordinates(shapely.get_parts(whole.boundary), return_index=True)
    distances, _ = Segments(np.ascontiguousarray(corners.T), ring).nearest(Points(np.ascontiguousarray(points.T)))
    return np.floor(distances - _WIDEST_CRACK_M).clip(0) * shapely.contains_xy(whole, points[:, 0], points[:, 1])


class _HazardParts(NamedTuple):
    """The single parts of the hazards, cut to the area."""

    geometries: Geometries
    owners: Ints  # the hazard that each belongs to
    areas_m2: Floats  # the land that each stands for
    weights: Floats  # in proportion to the chance that a positive falls in it


def _hazard_parts(frame: SamplingFrame, by_area: bool) -> _HazardParts:
    """Cut the hazards to the area, and weigh their parts. Land that several cover counts only once."""
    parts, owners = clip_parts(frame.hazards, frame.area)
    if not len(parts):
        raise UserError("No open or cleared hazard lies in the area. Check the CRS of both layers, and the statuses.")
    disjoint_parts, sources = without_overlaps(parts)
    if by_area:
        parts = disjoint_parts
        owners = owners[sources]
        areas_m2 = shapely.area(parts)
    else:  # each hazard keeps its whole shape, and so has points of its own
        distinct = ~is_duplicate(parts)
        areas_m2 = np.bincount(sources, shapely.area(disjoint_parts), len(parts))[distinct]
        parts = parts[distinct]
        owners = owners[distinct]
    # A point stands for a hazard of the median size, and so do the lines of one hazard together.
    sizes_m2 = shapely.area(parts)
    hazard_m2 = np.bincount(owners, sizes_m2)
    median_m2 = np.median(hazard_m2[hazard_m2 > 0]) if hazard_m2.any() else 0.0
    nominal_m2 = median_m2 / np.where(shapely.get_dimensions(parts) == 0, 1, np.bincount(owners)[owners])
    weights = np.where(sizes_m2 > 0, sizes_m2, nominal_m2) if median_m2 else np.ones(len(parts))
    return _HazardParts(parts, owners, np.where(sizes_m2 > 0, areas_m2, nominal_m2), weights)


def _draw_positives(frame: SamplingFrame, plan: SamplingPlan, rng: np.random.Generator) -> tuple[Samples, int]:
    """Return the positives, and the number of hazards in the area.

    The parts' weights are laid end to end, and each draw is a position along them. By area, the positions are evenly
    spaced (systematic sampling). Otherwise each hazard gets the same number, at random in its own stretch.
    """
    by_area = plan.by_area or plan.strategy is SamplingStrategy.EVEN
    parts, owners, areas_m2, weights = _hazard_parts(frame, by_area)
    hazards = np.unique(owners)
    if by_area:
        count = plan.count or int(np.clip(4 * len(hazards), 1000, 8000))
        draws = np.linspace(0, weights.sum(), count, endpoint=False) + rng.random() * weights.sum() / count
        sample_m2 = np.full(len(parts), areas_m2.sum() / count)
    else:
        kept = rng.permutation(hazards)[: max(plan.count // plan.per_hazard, 1)] if plan.count else hazards
        _require_within_limit(len(kept) * plan.per_hazard)
        hazard_weights = np.bincount(owners, weights)
        hazard_of_draw = np.repeat(np.sort(kept), plan.per_hazard)
        stretch_ends = hazard_weights.cumsum()[hazard_of_draw]
        draws = stretch_ends - hazard_weights[hazard_of_draw] * rng.random(len(hazard_of_draw))
        sample_m2 = np.bincount(owners, areas_m2)[owners] / plan.per_hazard * len(hazards) / len(kept)
    part_of_draw = np.searchsorted(weights.cumsum(), draws).clip(max=len(parts) - 1)
    draw_counts = np.bincount(part_of_draw, minlength=len(parts))
    # A recorded point gives only one sample, which then stands for all its draws.
    is_point = shapely.get_dimensions(parts) == 0
    sample_m2[is_point] *= draw_counts[is_point]
    picked = np.repeat(np.arange(len(parts)), np.where(is_point, draw_counts > 0, draw_counts))
    kinds = np.where(frame.cleared[owners[picked]], CLEARED, HAZARD).astype(object)
    return Samples(random_points(parts[picked], rng), kinds, owners[picked], sample_m2[picked] / 1e6), len(hazards)


def _require_within_limit(count: int) -> None:
    """Refuse this many positives if, with as many negatives, they would exceed `MAX_SAMPLES`."""
    if 2 * count > MAX_SAMPLES:
        raise UserError(
            "That would be {count:,} samples, and the limit is {limit:,}. Ask for fewer.",
            count=2 * count,
            limit=MAX_SAMPLES,
        )


def _negatives(points: Floats, kind: str, each_m2: float, hazards: Sequence[int] | int = -1) -> Samples:
    """Return points as samples of one kind, each of which stands for `each_m2` of land."""
    count = len(points)
    return Samples(points, np.full(count, kind, object), np.full(count, hazards), np.full(count, each_m2 / 1e6))


def _uniform_points(polygons: Geometries, count: int, rng: np.random.Generator) -> Floats:
    """Draw points uniformly over some polygons."""
    areas = shapely.area(polygons)
    return random_points(rng.choice(polygons, count, p=areas / areas.sum()), rng)
