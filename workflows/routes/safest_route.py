"""The safest route between two points of a remaining-mine map."""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.hunting.parameters import MOST_LEGS, RISK_PER_KM
from ...core.hunting.peaks import expected_mines, peaks
from ...core.messages import Message, UserError
from ...core.routes.corridor import Ship
from ...core.routes.routing import Chart, Planner
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.vector.shapes import Shapes
from .risk_map import RiskMap
from .route_risk import RouteRisk, route_risk

#: The cells of the lattice that is tried first, near the two ends, and of the finer one over the whole map.
_FIRST_CELLS = 400_000
_MOST_CELLS = 4_000_000
_MOST_PEAKS_IN_TILE = 200


@dataclass(frozen=True)
class Passage:
    ends: Floats  # in the map's CRS
    ship: Ship
    risk_per_km: float = RISK_PER_KM  # that is worth a further kilometre
    most_legs: int = MOST_LEGS
    through_unsurveyed: bool = False
    no_go: Shapes | None = None


class SafestRoute(NamedTuple):
    line: shapely.LineString  # in the map's CRS
    risk: RouteRisk
    direct: RouteRisk  # of the straight line


def safest_route(water: RiskMap, passage: Passage, progress: Progress) -> SafestRoute:
    """Every candidate, the straight line among them, is checked and scored as any other route would be."""
    grid = water.grid
    ground = water.ground
    ship = passage.ship
    ends = np.column_stack(grid.to_pixels(passage.ends[:, 0], passage.ends[:, 1], grid.crs))
    no_go = shapely.Polygon()
    if passage.no_go:
        passage.no_go.require_every_geometry()
        no_go = shapely.union_all(shapely.buffer(passage.no_go.in_crs(ground.plane), 2 * ship.error_m + 0.01))
        if not no_go.is_empty and not no_go.intersects(shapely.transform(grid.frame(), ground.to_plane)):
            raise UserError(
                "All the no-go areas of '{layer}' lie off the map. Check their CRS ({crs}), or leave them out.",
                layer=passage.no_go.name,
                crs=passage.no_go.crs.label,
            )
    at_ends = [
        _check_end(water, passage, end, name, no_go, progress) for end, name in zip(ends, _END_NAMES, strict=True)
    ]
    if np.hypot(*np.diff(ground.to_plane(ends), axis=0)[0]) < 0.01:
        raise UserError("The start and the end are the same point.")

    def scored(pixels: Floats) -> tuple[shapely.LineString, RouteRisk, bool]:
        line = shapely.LineString(np.column_stack(grid.to_map(*pixels.T)))
        [route] = Shapes("", grid.crs, np.array([line]), np.zeros(1)).in_crs(ground.plane)
        risk = route_risk(water, route, ship, progress.part(0.9, 0.9))
        # Only water that the ends themselves are too near to may be passed, and only while drawing away from them.
        allowed_m = 4 * ship.margin_m + 8 * ground.sides_m(grid.window).max()
        unknown_m = allowed_m * sum(end.unknown_m > 0 for end in at_ends)
        unsurveyed_m = (
            np.inf if passage.through_unsurveyed else allowed_m * sum(end.unsurveyed_m > 0 for end in at_ends)
        )
        clear = risk.unknown_m <= unknown_m and risk.unsurveyed_m <= unsurveyed_m
        return line, risk, clear and not len(risk.mines) and not no_go.intersects(route)

    line, direct, straight_is_clear = scored(ends)
    straight_is_clear &= not (direct.unknown_m or (direct.unsurveyed_m and not passage.through_unsurveyed))
    found = [(line, direct)] if straight_is_clear else []
    sides_m = ground.sides_m(grid.window)
    margin = max(np.hypot(*np.diff(ends, axis=0)[0] * sides_m), 30 * ship.furthest_m) / sides_m.min()
    near = Window.around(ends[:, 0], ends[:, 1], margin).intersection(grid.window) or grid.window
    for window, cells, cell_m in (
        (near, _FIRST_CELLS, ship.margin_m / 6),
        (grid.window, _MOST_CELLS, ship.margin_m / 24),
    ):
        planned = _plan(water, passage, ends, no_go, window, cells, cell_m, progress.part(0, 0.9))
        found += [(line, risk) for line, risk, clear in map(scored, planned) if clear]
        if found:
            break
    else:
        raise UserError(
            "No route keeps {margin:g} m from water that is unknown or not surveyed, {reach:g} m from identified "
            "mines, and out of the no-go areas. Survey a wider lane, or allow unsurveyed water.",
            margin=ship.margin_m,
            reach=ship.reach_m,
        )
    with np.errstate(divide="ignore"):
        costs = [-np.log1p(-risk.risk) + passage.risk_per_km * risk.length_m / 1000 for _, risk in found]
    return SafestRoute(*found[int(np.argmin(costs))], direct)


_END_NAMES = (Message("The start"), Message("The end"))


def _check_end(
    water: RiskMap, passage: Passage, pixel: Floats, name: Message, no_go: shapely.Geometry, progress: Progress
) -> RouteRisk:
    cell = Window.of_pixel(*pixel)
    chance = water.seabed(cell)
    if np.isnan(chance).all():
        raise UserError("{end} lies off the map, or where it has no value. Check its position and CRS.", end=name)
    if water.unsurveyed(cell, water.searched(cell)).all() and not passage.through_unsurveyed:
        raise UserError("{end} lies in water that has not been surveyed. Move it, or allow unsurveyed water.", end=name)
    [point] = water.ground.to_plane(pixel[None])
    if no_go.intersects(shapely.Point(point)):
        raise UserError("{end} lies in a no-go area, or within twice the position error of one.", end=name)
    risk = route_risk(water, shapely.LineString([point, point + 1e-4]), passage.ship, progress.part(0, 0))
    if len(risk.mines):
        raise UserError(
            "{end} lies within reach of the mine '{mine}'.", end=name, mine=water.contacts.names[risk.mines[0]]
        )
    return risk


def _plan(
    water: RiskMap,
    passage: Passage,
    ends: Floats,
    no_go: shapely.Geometry,
    window: Window,
    cells: int,
    cell_m: float,
    progress: Progress,
) -> list[Floats]:
    """Routes in pixels. The lattice has one scale for the whole window, so distances get slack for its error."""
    ground = water.ground
    corner = np.array(window[:2])
    sides_m = ground.sides_m(window)
    corners = (
        Window(x, y, 0, 0)
        for x, y in product(*((start, start + size) for start, size in zip(window[:2], window[2:], strict=True)))
    )
    slack = 1.001 / min(np.linalg.svd(ground.metric(place) / sides_m, compute_uv=False).min() for place in corners)
    finest_m = np.sqrt(window.width * window.height * sides_m.prod() / cells)
    factors = np.maximum(np.rint(cell_m / sides_m), np.ceil(finest_m / sides_m)).astype(np.int64)
    repeats = np.maximum(sides_m / max(cell_m, finest_m), 1).astype(np.int64)
    density, closed, peak_pixels, peak_risks = _pooled(
        water, window, factors, passage.through_unsurveyed, progress.part(0, 0.5)
    )
    density, closed = (cells.repeat(repeats[0], axis=1).repeat(repeats[1], axis=0) for cells in (density, closed))

    def placed(pixels: Floats) -> Floats:
        return (pixels - corner) * sides_m

    known = np.isfinite(water.pixels[:, 0])
    chart = Chart(
        sides_m * factors / repeats,
        density / (sides_m * factors).prod(),
        closed,
        placed(np.vstack([water.pixels[known], peak_pixels])),
        np.append(water.risks[known], peak_risks),
        np.append(np.zeros(known.sum()), np.full(len(peak_risks), np.hypot(*sides_m) / 2 + passage.ship.error_m / 3)),
        placed(water.pixels[known & water.live]),
        shapely.make_valid(shapely.transform(ground.shape_in_pixels(no_go.buffer(0.05)), placed)),
    )
    ship = replace(passage.ship, radius_m=passage.ship.radius_m * slack, error_m=passage.ship.error_m * slack)
    planner = Planner(chart, placed(ends), ship, passage.risk_per_km / 1000, progress.check)
    return [
        np.vstack([ends[0], corners[1:-1] / sides_m + corner, ends[1]]) for corners in planner.routes(passage.most_legs)
    ]


def _pooled(
    water: RiskMap, window: Window, factors: Floats, through_unsurveyed: bool, progress: Progress
) -> tuple[Floats, ...]:
    """The mines expected in blocks of pixels, which blocks hold closed water, and the pixels that hold contacts."""
    across, down = factors.tolist()
    lattice = Window(0, 0, -(-window.width // across), -(-window.height // down))

    def work(part: Window) -> tuple[Floats, ...]:
        pixels = Window(
            window.column + part.column * across, window.row + part.row * down, part.width * across, part.height * down
        )
        chances = water.seabed(pixels)
        p_dc = water.searched(pixels)
        closed = np.isnan(chances) if through_unsurveyed else np.isnan(chances) | water.unsurveyed(pixels, p_dc)
        rows, columns = np.nonzero(peaks(chances, p_dc))
        highest = np.argsort(-chances[rows, columns])[:_MOST_PEAKS_IN_TILE]
        rows = rows[highest]
        columns = columns[highest]
        risks = chances[rows, columns]
        chances[rows, columns] = 0
        mines = expected_mines(chances)
        blocks = (
            values.reshape(part.height, down, -1).sum(axis=1).reshape(part.height, -1, across).sum(axis=2)
            for values in (mines, closed)
        )
        return *blocks, np.column_stack([columns, rows]) + pixels[:2] + 0.5, risks

    mines = np.empty(lattice.shape, np.float32)
    closed = np.empty(lattice.shape, bool)
    places = []
    risks = []
    tiles = lattice.tiles(lattice.width, max(2**19 // (lattice.width * across * down), 1))
    for part, found in map_tiles(work, tiles, progress):
        mines[part.within(lattice)], closed[part.within(lattice)] = found[:2]
        places.append(found[2])
        risks.append(found[3])
    return mines, closed, np.vstack(places), np.concatenate(risks)
