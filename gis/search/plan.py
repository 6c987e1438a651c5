"""A search plan: the best looks at cells, and the boxes and tracks that a crew can follow."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, Ints
from ...core.messages import UserError
from ...core.search.boxes import Box, Lattice, choose_boxes, onto_squares, with_crossings
from ...core.search.looks import Allocation, Gains, allocate
from ..desk.styles import style_priorities
from ..ground_grid import GroundGrid
from ..hunting.styles import style_tracks
from ..progress import Progress
from ..raster_view import plan_tiles
from ..raster_writer import write_raster
from ..styles import ColourClass, style_raster
from ..table_writer import Table, new_fields
from ..translation import tr
from .prospects import Prospects

_MOST_SQUARES = 60_000
_MOST_LANES = 200_000
_RAMP = ("#dbe9f6", "#9ecae1", "#5ba3d0", "#2b7bba", "#0b4a8f")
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


class Plan:
    """Boxes run along the map's rows and columns. Only a plan that is `ordered` can write its order."""

    def __init__(
        self, prospects: Prospects, vehicle: Vehicle, budget_h: float, ordered: bool, progress: Progress
    ) -> None:
        self.prospects, grid, gains = prospects, prospects.grid, prospects.gains
        flat = Gains(*(values.ravel() for values in vars(gains).values()))
        sides_m = GroundGrid(grid).sides_m(grid.window)[::-1]
        extents = prospects.extent * sides_m / vehicle.spacing_m
        self._lanes = lanes = int(np.ceil(max(np.sqrt(extents.prod() / _MOST_SQUARES), extents.max() / 2000)))
        counts, self._steps = np.ceil(extents / lanes - 1e-3).clip(1).astype(int), lanes * vehicle.spacing_m / sides_m
        # Centred on the map, so that the outermost lanes still run over it.
        self._edges = [
            (np.arange(count + 1) - count / 2) * step + size / 2
            for count, step, size in zip(counts, self._steps, prospects.extent, strict=True)
        ]

        def boxes() -> tuple[Lattice, list[Box]]:
            lattice = self._lattice(vehicle)
            return lattice, choose_boxes(lattice, budget_h, progress.check)

        def ideal() -> tuple[Allocation, Floats]:
            best = allocate(flat, np.maximum(prospects.hours.ravel(), np.float32(1e-30)), budget_h)
            return best, best.order() if ordered else np.empty(0)

        jobs: list = [ideal, boxes]
        (self.ideal, self._order), (self.lattice, self.boxes) = progress.run_all(jobs)
        self.hours, self.found = np.cumsum([(0, 0), *((box.hours, box.gain) for box in self.boxes)], axis=0).T

    def _lattice(self, vehicle: Vehicle) -> Lattice:
        gains, wet = self.prospects.gains, self.prospects.hours > 0
        first, second = gains.first, gains.second
        if not wet.all():  # a cell is credited only if its lane, which may run either way, can pass it
            rows, columns = (self._lane_centres(axis) for axis in (0, 1))
            reached = wet[rows] & wet[:, columns]
            first, second = first * reached, second * reached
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
        size, width, start = self.prospects.hours.shape[axis], self._steps[axis] / self._lanes, self._edges[axis][0]
        lanes = np.floor((np.arange(size) + 0.5 - start) / width)
        return (start + (lanes + 0.5) * width).clip(0, size - 1).astype(int) if width > 1 else np.arange(size)

    def even_found(self, hours: Floats | float) -> Floats:
        """What an even search of the whole map is expected to find in so many hours."""
        return np.interp(hours, *self.lattice.even_search())

    def write_effort(self, path: Path, progress: Progress) -> None:
        most = int(self.ideal.looks.max(initial=1))
        uppers = np.unique(np.ceil(np.linspace(1, most, len(_RAMP))).astype(int)).tolist()
        labels = [tr("looks: up to {count:,}").format(count=upper) for upper in uppers]
        self._write(
            path, "looks", self.ideal.looks, [*map(ColourClass, uppers, _RAMP[-len(uppers) :], labels)], progress
        )

    def write_order(self, path: Path, progress: Progress) -> None:
        count = np.count_nonzero(self.ideal.looks)
        uppers = np.unique(np.ceil(np.linspace(0, count, len(_RAMP) + 1)[1:]).astype(int)).tolist()
        labels = [tr("up to {value:,}").format(value=upper) for upper in uppers]
        self._write(
            path,
            "order",
            self._order,
            [*map(ColourClass, uppers, _RAMP[::-1], labels)],
            progress,
        )

    def _write(self, path: Path, name: str, values: Floats, classes: list[ColourClass], progress: Progress) -> None:
        grid, mapped = self.prospects.grid, self.prospects.mapped
        with write_raster(path, grid, tiles := plan_tiles(grid), [name]) as writer:
            for window in tiles:
                progress.check()
                part = window.within(grid.window)
                writer.write(1, window, np.where(mapped[part], values.reshape(mapped.shape)[part], np.float32("nan")))
        style_raster(path, [ColourClass(0, "#00000000", tr("Not in the plan")), *classes])

    def _on_map(self, shape: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(shape, lambda at: np.column_stack(self.prospects.grid.to_map(at[:, 0], at[:, 1])))

    def _bounds(self, box: Box) -> Floats:
        """Its rows, then its columns."""
        return np.array([self._edges[0][list(box.edges[:2])], self._edges[1][list(box.edges[2:])]])

    def outlines(self) -> list[shapely.Polygon]:
        return [self._on_map(shapely.box(*self._bounds(box)[::-1].T.ravel())) for box in self.boxes]

    def _table(self, geometries: list, kind: Qgis.WkbType, style: Callable) -> Table:
        rows = [
            [
                rank,
                tr("Box {rank}").format(rank=rank),
                box.hours,
                box.gain,
                float(self.hours[rank]),
                float(self.found[rank]),
            ]
            for rank, box in enumerate(self.boxes, 1)
        ]
        fields = new_fields(rank=int, name=str, hours=float, gain=float, total_h=float, total_gain=float)
        return Table(fields, rows, geometries, kind, self.prospects.grid.crs, style)

    def boxes_table(self) -> Table:
        return self._table(self.outlines(), Qgis.WkbType.Polygon, style_priorities)

    def tracks_table(self) -> Table:
        if (
            sum(min(box.edges[1] - box.edges[0], box.edges[3] - box.edges[2]) for box in self.boxes) * self._lanes
            > _MOST_LANES
        ):
            raise UserError(
                "The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.",
                limit=_MOST_LANES,
            )
        return self._table(
            [self._on_map(self._tracks(box)) for box in self.boxes], Qgis.WkbType.MultiLineString, style_tracks
        )

    def _tracks(self, box: Box) -> shapely.MultiLineString:
        """Lanes to and fro along the longer side, broken wherever the map cannot be searched."""
        bounds, sizes = self._bounds(box), np.diff(np.reshape(box.edges, (2, 2))).ravel()
        across = int(sizes[0] > sizes[1])
        hours = self.prospects.hours.T if across else self.prospects.hours
        start, end = bounds[1 - across].clip(0, self.prospects.extent[1 - across])
        first, lanes = int(start), []
        for number, place in enumerate(
            bounds[across, 0] + (np.arange(sizes[across] * self._lanes) + 0.5) * self._steps[across] / self._lanes
        ):
            wet = hours[int(place), first : int(np.ceil(end))] > 0 if 0 <= place < len(hours) else np.zeros(0, bool)
            runs = (first + np.flatnonzero(np.diff(wet, prepend=False, append=False))).clip(start, end)
            for run in (runs[::-1] if number % 2 else runs).reshape(-1, 2):
                lanes.append([(place, along) if across else (along, place) for along in run])
        return shapely.MultiLineString(lanes)

    def curve_table(self) -> Table:
        columns = (
            self.hours,
            self.found,
            self.found / self.prospects.total,
            self.even_found(self.hours) / self.prospects.total,
        )
        rows = [[rank, *cells] for rank, cells in enumerate(np.column_stack(columns).tolist())]
        return Table(new_fields(boxes=int, hours=float, found=float, success=float, even=float), rows)
