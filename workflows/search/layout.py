"""Where on a map the squares that make up boxes lie, and the lanes through them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.messages import UserError
from ...core.search.boxes import Box, Lattice, onto_squares, with_crossings
from ...core.search.looks import Gains
from ...gis.ground_grid import GroundGrid
from .gain_grid import SearchGainGrid

_MOST_SQUARES = 60_000
_MOST_LANES = 200_000
KNOT_M_PER_H = 1852


@dataclass(frozen=True)
class Vehicle:
    spacing_m: float
    speed_kn: float
    turn_h: float
    transit_h: float

    @property
    def hours_per_km2(self) -> float:
        return 1e6 / (self.spacing_m * self.speed_kn * KNOT_M_PER_H)


class Layout:
    """Squares run along the map's rows and columns. Places on it are in cells."""

    def __init__(self, prospects: SearchGainGrid, vehicle: Vehicle) -> None:
        self.prospects = prospects
        self.vehicle = vehicle
        self.ground = GroundGrid(prospects.grid)
        self.sides_m = sides_m = self.ground.sides_m(prospects.grid.window)[::-1]
        extents = prospects.extent * sides_m / vehicle.spacing_m
        self._lanes = lanes = int(np.ceil(max(np.sqrt(extents.prod() / _MOST_SQUARES), extents.max() / 2000)))
        counts = np.ceil(extents / lanes - 1e-3).clip(1).astype(np.int64)
        self._steps = lanes * vehicle.spacing_m / sides_m
        # Centred on the map, so that the outermost lanes still run over it.
        self._edges = [
            (np.arange(count + 1) - count / 2) * step + size / 2
            for count, step, size in zip(counts, self._steps, prospects.extent, strict=True)
        ]

    def lattice(self, gains: Gains, shifting: bool = False) -> Lattice:
        """Unless lanes will be shifted, a cell is credited only if its lane, which may run either way, can pass it."""
        first = gains.first
        second = gains.second
        wet = self.prospects.hours > 0
        vehicle = self.vehicle
        if not (shifting or wet.all()):
            rows, columns = (self._lane_centres(axis) for axis in (0, 1))
            reached = wet[rows] & wet[:, columns]
            first = first * reached
            second = second * reached
        first, second, third, hours, share = (
            onto_squares(values, *self._edges)
            for values in (first, second, second * gains.ratio, self.prospects.hours, wet.astype(np.float32))
        )
        # A lane is run along its whole length, however little of its width is on the map.
        hours = with_crossings(hours * self._steps.prod() / share.clip(1e-300))
        return Lattice(
            Gains(first, second, third / second.clip(1e-300)), hours, self._lanes, vehicle.turn_h, vehicle.transit_h
        )

    def _lane_centres(self, axis: int) -> Ints:
        """For each row or column, the one that its lane runs along."""
        size = self.prospects.hours.shape[axis]
        width = self._steps[axis] / self._lanes
        start = self._edges[axis][0]
        lanes = np.floor((np.arange(size) + 0.5 - start) / width)
        return (start + (lanes + 0.5) * width).clip(0, size - 1).astype(np.int64) if width > 1 else np.arange(size)

    def bounds(self, box: Box) -> Floats:
        """Its rows, then its columns."""
        return np.array([self._edges[0][list(box.edges[:2])], self._edges[1][list(box.edges[2:])]])

    def lanes(self, box: Box) -> tuple[int, Floats]:
        """They run along the longer side. This gives the axis across them, and their places on it."""
        sizes = np.diff(np.reshape(box.edges, (2, 2))).ravel()
        across = int(sizes[0] > sizes[1])
        middles = np.arange(sizes[across] * self._lanes) + 0.5 + box.shift
        return across, self.bounds(box)[across, 0] + middles * self._steps[across] / self._lanes

    def passable(self, across: int, places: Floats, along: Ints) -> Bools:
        """For lanes at some places, whether each may pass some rows or columns."""
        hours = self.prospects.hours.T if across else self.prospects.hours
        on_map = (places >= 0) & (places < self.prospects.extent[across])
        return (hours[np.ix_(places.astype(np.int64).clip(0, len(hours) - 1), along)] > 0) & on_map[:, None]

    def tracks(self, box: Box) -> shapely.MultiLineString:
        """Lanes to and fro, broken wherever the map cannot be searched."""
        (across, places) = self.lanes(box)
        lanes = []
        start, end = self.bounds(box)[1 - across].clip(0, self.prospects.extent[1 - across])
        cells = np.arange(int(start), int(np.ceil(end)))
        for number, place in enumerate(places):
            [wet] = self.passable(across, places[[number]], cells)
            runs = (int(start) + np.flatnonzero(np.diff(wet, prepend=False, append=False))).clip(start, end)
            for run in (runs[::-1] if number % 2 else runs).reshape(-1, 2):
                lanes.append([(place, along) if across else (along, place) for along in run])
        return shapely.MultiLineString(lanes)

    def limit_lanes(self, boxes: Sequence[Box]) -> None:
        squares = sum(min(box.edges[1] - box.edges[0], box.edges[3] - box.edges[2]) for box in boxes)
        if squares * self._lanes > _MOST_LANES:
            raise UserError(
                "The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.",
                limit=_MOST_LANES,
            )
