"""Labelled points to learn from. Geometries are in a plane in metres."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from ..geometry import even_points, random_points, single_parts
from ..learning.sample_kinds import CHECK, CLEARED, EVEN, HAZARD, RANDOM, SURVEYED
from ..messages import UserError
from ..nearest import Points, Segments
from ..runner import Runner
from .choices import MAX_SAMPLES, Strategy
from .overlay import clipped, repeats, without_overlaps

PUBLISHED_BUFFERS_M = (50.0, 500.0, 5000.0)

#: Surveyed land is known to be empty, so it is sampled this many times as densely as land that merely has no record.
_SURVEYED_DENSITY = 5
_CRACK_M = 2.0


@dataclass(frozen=True)
class Plan:
    strategy: Strategy = Strategy.EVEN
    buffers_m: tuple[float, ...] = ()
    by_area: bool = False  # the even strategy always is
    per_hazard: int = 2
    count: int | None = None  # of positives
    check_grid: bool = False
    seed: int = 1


@dataclass(frozen=True)
class Ground:
    """What the records say. Hazards may be points, lines or polygons, and may reach past the area."""

    hazards: Geometries
    cleared: Bools  # for each hazard
    area: shapely.Geometry
    empty: Geometries  # surveyed, with nothing found


@dataclass(frozen=True)
class Samples:
    points: Floats
    kinds: np.ndarray
    hazards: Ints  # the hazard that a point lies in or was drawn around, or −1
    areas_km2: Floats  # the land that a point stands for when skill is measured
    shortfall: int = 0

    @property
    def labels(self) -> Bools:
        return np.isin(self.kinds, [HAZARD, CLEARED])


def is_kind(text: str) -> bool:
    return text in (HAZARD, CLEARED, EVEN, RANDOM, SURVEYED, CHECK) or text.startswith("hard_")


def draw(ground: Ground, plan: Plan, runner: Runner) -> Samples:
    """Positives in the hazards, and negatives in the area but in no hazard."""
    rng = np.random.default_rng(plan.seed)
    tree = shapely.STRtree(ground.hazards)
    positives, hazard_count = _positives(ground, plan, rng)
    land, _ = single_parts(np.array([ground.area]))
    wanted = len(positives.points)
    even_count = int(2.5 * plan.count) if plan.count else int(np.clip(10 * hazard_count, 5000, 20_000))
    spacing = np.sqrt(ground.area.area / even_count)

    def free(points: Floats) -> Floats:
        runner.check()
        return np.delete(points, tree.query(shapely.points(points), "intersects")[0], axis=0)

    def on_a_grid(kind: str) -> Samples:
        points, square_m2 = even_points(land, spacing, rng)
        return _negatives(free(points), kind, square_m2)

    batches = [positives]
    if plan.strategy is Strategy.EVEN:
        batches.append(on_a_grid(EVEN))
        wanted = 0 if len(batches[1].points) else even_count
    else:
        at_random = {Strategy.RANDOM: wanted, Strategy.HYBRID: wanted // 2}.get(plan.strategy, 0)
        points = np.empty((0, 2))
        tried = 0
        while len(points) < at_random and tried < 30 * at_random:
            points = np.vstack([points, free(_spread_over(land, at_random, rng))])
            tried = tried + at_random
        free_m2 = 0 if plan.check_grid else ground.area.area * len(points) / max(tried, 1)
        batches.append(_negatives(points[:at_random], RANDOM, free_m2 / max(len(points[:at_random]), 1)))
        buffers = plan.buffers_m or (
            PUBLISHED_BUFFERS_M[1:2] if plan.strategy is Strategy.HARD else PUBLISHED_BUFFERS_M
        )
        for buffer_m, share in zip(buffers, np.array_split(np.arange(wanted - at_random), len(buffers)), strict=True):
            if len(share):
                batches.append(_hard_negatives(ground, tree, buffer_m, len(share), rng, runner))
    shortfall = max(wanted - sum(len(batch.points) for batch in batches[1:]), 0)
    batches.append(_negatives(free(_surveyed(ground.empty, spacing, even_count, rng)), SURVEYED, 0))
    if plan.check_grid and plan.strategy is not Strategy.EVEN:
        batches.append(on_a_grid(CHECK))
    columns = zip(*((batch.points, batch.kinds, batch.hazards, batch.areas_km2) for batch in batches), strict=True)
    points, kinds, hazards, areas_km2 = map(np.concatenate, columns)
    return Samples(points, kinds, hazards, areas_km2, shortfall)


def distances_to_edge(area: shapely.Geometry, points: Floats) -> Floats:
    """How far inside the area each point lies. Cracks between neighbouring polygons are no edge."""
    whole = area.buffer(_CRACK_M, join_style="mitre")
    corners, ring = shapely.get_coordinates(shapely.get_parts(whole.boundary), return_index=True)
    distances, _ = Segments(np.ascontiguousarray(corners.T), ring).nearest(Points(np.ascontiguousarray(points.T)))
    return np.floor(distances - _CRACK_M).clip(0) * shapely.contains_xy(whole, points[:, 0], points[:, 1])


def _positives(ground: Ground, plan: Plan, rng: np.random.Generator) -> tuple[Samples, int]:
    """The positives, and the number of hazards in the area."""
    by_area = plan.by_area or plan.strategy is Strategy.EVEN
    parts, owners = clipped(ground.hazards, ground.area)
    if not len(parts):
        raise UserError("No open or cleared hazard lies in the area. Check the CRS of both layers, and the statuses.")
    once, source = without_overlaps(parts)
    if by_area:
        parts = once
        owners = owners[source]
        areas = shapely.area(parts)
    else:  # each hazard has its own points, but land that several cover stands for itself only once
        distinct = ~repeats(parts)
        areas = np.bincount(source, shapely.area(once), len(parts))[distinct]
        parts = parts[distinct]
        owners = owners[distinct]
    sizes = shapely.area(parts)
    spots = shapely.get_dimensions(parts) == 0
    # A point or line stands for a hazard of the usual size.
    solid = np.bincount(owners, sizes)
    typical = np.median(solid[solid > 0]) if solid.any() else 0.0
    presumed = typical / np.where(spots, 1, np.bincount(owners)[owners])
    areas = np.where(sizes > 0, areas, presumed)
    weights = np.where(sizes > 0, sizes, presumed) if typical else np.ones(len(parts))
    hazards = np.unique(owners)

    if by_area:
        count = plan.count or int(np.clip(4 * len(hazards), 1000, 8000))
        marks = np.linspace(0, weights.sum(), count, endpoint=False) + rng.random() * weights.sum() / count
        stands_for = np.full(len(parts), areas.sum() / count)
    else:
        kept = rng.permutation(hazards)[: max(plan.count // plan.per_hazard, 1)] if plan.count else hazards
        _require_within_limit(len(kept) * plan.per_hazard)
        totals = np.bincount(owners, weights)
        chosen = np.repeat(np.sort(kept), plan.per_hazard)
        marks = totals.cumsum()[chosen] - totals[chosen] * rng.random(len(chosen))
        stands_for = np.bincount(owners, areas)[owners] / plan.per_hazard * len(hazards) / len(kept)
    picks = np.bincount(np.searchsorted(weights.cumsum(), marks).clip(max=len(parts) - 1), minlength=len(parts))
    # A point can be drawn only once, so it then stands for all its draws.
    stands_for[spots] *= picks[spots]
    picked = np.repeat(np.arange(len(parts)), np.where(spots, picks > 0, picks))
    kinds = np.where(ground.cleared[owners[picked]], CLEARED, HAZARD).astype(object)
    return Samples(random_points(parts[picked], rng), kinds, owners[picked], stands_for[picked] / 1e6), len(hazards)


def _require_within_limit(count: int) -> None:
    if 2 * count > MAX_SAMPLES:
        raise UserError(
            "That would be {count:,} samples, and the limit is {limit:,}. Ask for fewer.",
            count=2 * count,
            limit=MAX_SAMPLES,
        )


def _negatives(points: Floats, kind: str, each_m2: float, hazards: Sequence[int] | int = -1) -> Samples:
    count = len(points)
    return Samples(points, np.full(count, kind, object), np.full(count, hazards), np.full(count, each_m2 / 1e6))


def _spread_over(polygons: Geometries, count: int, rng: np.random.Generator) -> Floats:
    areas = shapely.area(polygons)
    return random_points(rng.choice(polygons, count, p=areas / areas.sum()), rng)


def _hard_negatives(
    ground: Ground, tree: shapely.STRtree, buffer_m: float, count: int, rng: np.random.Generator, runner: Runner
) -> Samples:
    """Points on the line that lies just that far from the nearest hazard."""
    west, _, _, _ = shapely.bounds(ground.hazards).T
    zones = []
    for batch in np.array_split(ground.hazards[np.argsort(west)], len(west) // 500 + 1):
        runner.check()
        zones.append(shapely.union_all(shapely.buffer(batch, buffer_m, quad_segs=16)))
    line = shapely.intersection(shapely.union_all(zones).boundary, ground.area)
    corners, part = shapely.get_coordinates(single_parts(np.array([line]))[0], return_index=True)
    lengths = np.linalg.norm(np.diff(corners, axis=0), axis=1) * (np.diff(part) == 0)
    if not lengths.any():
        return _negatives(np.empty((0, 2)), "", 0)
    edges = rng.choice(len(lengths), count, p=lengths / lengths.sum())
    points = corners[edges] + rng.random((count, 1)) * (corners[edges + 1] - corners[edges])
    return _negatives(points, f"hard_{buffer_m:g}", 0, tree.nearest(shapely.points(points)))


def _surveyed(empty: Geometries, spacing: float, most: int, rng: np.random.Generator) -> Floats:
    """Points in surveyed land: at least one in each piece, however small."""
    parts, _ = single_parts(empty)
    counts = np.ceil(shapely.area(parts) * _SURVEYED_DENSITY / spacing**2).clip(1).astype(int)
    return random_points(parts[rng.permutation(np.repeat(np.arange(len(parts)), counts.clip(max=most)))[:most]], rng)
