"""The risk of a route: the chance that at least one remaining mine lies within the damage radius."""

from dataclasses import dataclass
from itertools import compress

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.coverage import Coverage
from ...core.geometry import polygon_union, ranks_within, single_parts
from ...core.hunting.peaks import WHOLE_PIXEL, peaks
from ...core.messages import UserError
from ...core.nearest import Points, Segments
from ...core.routes.corridor import Ship, pixel_weights, point_shares, softened
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from .risk_map import RiskMap

_TILE = 256
_WIDEST_CORRIDOR_PIXELS = 2000
_MOST_STATIONS = 200_000
_QUARTER_CIRCLE = 32


@dataclass(frozen=True)
class RouteRisk:
    risk: float
    length_m: float
    unknown_m: float  # of route whose corridor reaches NoData, or off the map
    unsurveyed_m: float
    distances_m: Floats  # of each contact
    contact_risks: Floats  # the chance that each contact alone damages the ship
    mines: Ints  # the identified mines within reach

    @property
    def at_least(self) -> bool:
        """Whether the risk is only a lower bound, since the route passes water that nobody has looked at."""
        return self.unknown_m > 0 or self.unsurveyed_m > 0


class _Stations:
    """Cross-sections at short steps along a route, in pixels. One reaches a kind of water, or it does not."""

    def __init__(self, water: RiskMap, lines: np.ndarray, margin_m: float, pixel_m: float) -> None:
        corners, line = shapely.get_coordinates(lines, return_index=True)
        starts = corners[:-1][np.diff(line) == 0]
        steps = np.diff(corners, axis=0)[np.diff(line) == 0]
        lengths = np.hypot(*steps.T)
        counts = np.ceil(lengths / max(min(pixel_m / 2, 1), lengths.sum() / _MOST_STATIONS)).astype(np.int64)
        leg, rank = ranks_within(counts)
        middles = starts[leg] + steps[leg] * ((rank + 0.5) / counts[leg])[:, None]
        sideways = steps[leg, ::-1] * [-1, 1] * (margin_m * (1 - 1e-6) / lengths[leg, None])
        self.lengths_m = lengths[leg] / counts[leg]
        self.left, self.right = (water.ground.to_pixels(middles + side * sideways) for side in (1, -1))
        self._across = np.linspace(0, 1, int(3 * margin_m / pixel_m) + 3, dtype=np.float32)

    def off(self, window: Window) -> Bools:
        return ~(window.holds(*self.left.T) & window.holds(*self.right.T))

    def reaching(self, mask: Bools, window: Window) -> Ints:
        left = self.left - window[:2]
        right = self.right - window[:2]
        near = np.flatnonzero(((np.maximum(left, right) >= 0) & (np.minimum(left, right) < window[2:])).all(axis=1))
        padded = np.pad(mask, 1)
        found = []
        for some in np.array_split(near, len(near) * len(self._across) // 500_000 + 1):
            columns, rows = (
                (left[some, axis, None] + (right - left)[some, axis, None] * self._across + 1)
                .clip(0, size + 1)
                .astype(np.int64)
                for axis, size in enumerate(window[2:])
            )
            found.append(some[padded[rows, columns].any(axis=1)])
        return np.concatenate(found)


def route_risk(water: RiskMap, route: shapely.Geometry, ship: Ship, progress: Progress) -> RouteRisk:
    """The route is in the map's plane. Each pixel and contact counts once, however often it is passed."""
    grid = water.grid
    ground = water.ground
    lines = single_parts(np.array([route]))[0]
    sides_m = ground.sides_m(grid.window)
    if ship.furthest_m > _WIDEST_CORRIDOR_PIXELS * sides_m.min():
        raise UserError(
            "The damage radius and position error reach over more than {limit:,} pixels. Use a coarser map.",
            limit=_WIDEST_CORRIDOR_PIXELS,
        )
    corridor = shapely.buffer(route, ship.radius_m, quad_segs=_QUARTER_CIRCLE)
    frame = shapely.box(0, 0, grid.width, grid.height)
    slack = 2 * sides_m.max()
    hard, known, furthest = (
        shapely.make_valid(ground.shape_in_pixels(shape))
        for shape in (corridor, shapely.buffer(route, ship.margin_m), shapely.buffer(route, ship.furthest_m + slack))
    )
    on_map = furthest.intersection(frame)
    around = frame.buffer(ship.furthest_m / sides_m.min() + 4, join_style="mitre")
    shares, needed = (Coverage(polygon_union(np.array([shape.intersection(around)]))) for shape in (hard, known))
    stations = _Stations(water, lines, ship.margin_m, sides_m.min())
    corners, line = shapely.get_coordinates(lines, return_index=True)
    segments = Segments(np.ascontiguousarray(corners.T), line)

    def work(window: Window) -> tuple[float, list[Ints | None]]:
        sides = ground.sides_m(window)
        across, down = (pixel_weights(ship.error_m / side) for side in sides)
        wide = len(across) // 2
        tall = len(down) // 2
        covered = shares.shares(
            window.column - wide, window.row - tall, window.width + 2 * wide, window.height + 2 * tall
        )
        share = softened(covered, across, down).astype(float)
        chances = water.seabed(window)
        p_dc = water.searched(window)
        rows, columns = np.nonzero(peaks(chances, p_dc) if water.has_contacts else chances > WHOLE_PIXEL)
        if len(rows):
            touched = covered[rows + tall, columns + wide] > 0
            centres = ground.to_plane(np.column_stack([columns, rows]) + window[:2] + 0.5)
            gaps_m = segments.nearest(Points(np.ascontiguousarray(centres.T)))[0] - np.hypot(*sides) / 2
            near = ship.touching(np.maximum(gaps_m, ship.radius_m + 1e-6))
            share[rows, columns] = np.maximum(share[rows, columns], np.where(touched, 1, near))
        with np.errstate(divide="ignore"):
            log_clear = float(np.log1p(-np.fmax(chances, 0) * share).sum())
        masks = [np.isnan(chances), water.unsurveyed(window, p_dc) & ~np.isnan(chances)]
        within = needed.shares(*window) > 0 if any(mask.any() for mask in masks) else False
        return log_clear, [stations.reaching(mask, window) if (mask & within).any() else None for mask in masks]

    tiles = []
    if not on_map.is_empty:
        side = max(_TILE, int(ship.furthest_m / sides_m.min()))
        tiles = Window.around(*shapely.get_coordinates(on_map).T).tiles(side, side)
        left, top, width, height = np.reshape(tiles, (-1, 4)).T
        shapely.prepare(on_map)
        tiles = list(compress(tiles, shapely.intersects(on_map, shapely.box(left, top, left + width, top + height))))
    log_clear = 0.0
    flagged = np.array([stations.off(grid.window), np.zeros(len(stations.left), bool)])
    reached = [known.difference(frame).area > 1e-6, False]
    for _, (more, found) in map_tiles(work, tiles, progress):
        log_clear += more
        for kind, indexes in enumerate(found):
            if indexes is not None:
                flagged[kind, indexes] = True
                reached[kind] = True

    distances_m = np.nan_to_num(shapely.distance(route, shapely.points(water.points)), nan=np.inf)
    contact_risks = water.risks * point_shares(corridor, water.points, distances_m, ship)
    with np.errstate(divide="ignore"):
        log_clear += np.log1p(-contact_risks[water.apart]).sum()
    # Water that only the round ends or the outside of a bend reach still counts, as a metre.
    unknown_m, unsurveyed_m = np.maximum(flagged @ stations.lengths_m, reached).tolist()
    mines = np.flatnonzero(water.live & (distances_m <= ship.reach_m))
    return RouteRisk(
        0.0 - float(np.expm1(log_clear)), route.length, unknown_m, unsurveyed_m, distances_m, contact_risks, mines
    )
