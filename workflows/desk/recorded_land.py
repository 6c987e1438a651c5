"""The land of the records on a map, and true areas: a cell counts only for the part of it that is asked about.

All geometries here are in the map's columns and rows.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Geometries, Ints
from ...core.coverage import SLIVER, Coverage, Footprint
from ...core.desk.choices import Status
from ...core.desk.classes import Areas, Marks
from ...core.desk.overlay import clipped, without_overlaps
from ...core.messages import UserError
from ...gis.grid import Grid, Window
from ...gis.ground_grid import with_true_areas
from .hazards import Hazards, in_pixels

#: In cells. A record that comes no further than this into a cell only touches it.
_HAIRLINE = 1e-7


@dataclass(frozen=True)
class RecordedLand:
    """Single polygons that do not overlap. Where records do, the land is open if any is, and otherwise cleared."""

    polygons: Geometries
    statuses: Ints  # of each polygon, as an index into `Status`

    @classmethod
    def of(cls, records: Sequence[Geometries]) -> "RecordedLand":
        """From the geometries of each `Status`."""
        statuses = np.repeat(np.arange(len(Status)), [len(geometries) for geometries in records])
        parts, owners = without_overlaps(np.concatenate(records))
        solid = shapely.area(parts) > 0
        return cls(parts[solid], statuses[owners[solid]])

    @classmethod
    def none(cls) -> "RecordedLand":
        return cls(np.empty(0, object), np.empty(0, int))

    def within(self, zone: shapely.Geometry) -> "RecordedLand":
        parts, owners = clipped(self.polygons, zone)
        return RecordedLand(parts, self.statuses[owners])

    def coverage(self, status: Status) -> Coverage:
        return Coverage(self.polygons[self.statuses == list(Status).index(status)])


class AreaCounter:
    """Adds up the ground area inside a zone, tile by tile. Threads may share an instance."""

    def __init__(self, grid: Grid, zone: shapely.Geometry, land: RecordedLand) -> None:
        inside = land.within(zone)
        self._grid = with_true_areas(grid)
        self._zone = Coverage(zone)
        self._records = {index: inside.coverage(list(Status)[index]) for index in np.unique(inside.statuses).tolist()}

    def count(self, window: Window, codes: Ints, code_count: int) -> Areas:
        """The areas in a window whose cells have these codes. Code 0 is off the map, where records do not count."""
        unrecorded = self._zone.shares(*window)
        areas = Areas.zero(code_count)
        if not unrecorded.any():
            return areas
        cell_m2 = self._cell_areas_m2(window)
        for index, coverage in self._records.items():
            shares = coverage.shares(*window)
            cells = np.unravel_index(np.flatnonzero(shares > 0), window.shape)  # far quicker than np.nonzero
            recorded = shares[cells] * (codes[cells] > 0)
            areas.by_status[index] = np.multiply(recorded, cell_m2[cells], dtype=float).sum() / 1e6
            unrecorded[cells] = (unrecorded[cells] - recorded).clip(0)
        areas.by_code[:] = np.bincount(codes.ravel(), (unrecorded * cell_m2).ravel(), code_count) / 1e6
        return areas

    def _cell_areas_m2(self, window: Window) -> Floats:
        """The areas along the middle row, scaled by those down the middle column. That is far quicker than each."""
        row = window._replace(row=window.row + window.height // 2, height=1)
        column = window._replace(column=window.column + window.width // 2, width=1)
        along = np.broadcast_to(self._grid.areas_m2(row), row.shape)
        down = np.broadcast_to(self._grid.areas_m2(column), column.shape)
        return along * (down / down[window.height // 2])


class MapRecords:
    """The records on a map's grid: the cells that they mark, and which of them lie in the mapped area.

    Threads may share an instance.
    """

    def __init__(self, hazards: Hazards, grid: Grid, outline: shapely.Geometry) -> None:
        records = [in_pixels(layers, grid) for layers in (hazards.open, hazards.cleared, hazards.cancelled)]
        self.land = RecordedLand.of(records)
        self._cleared = self.land.coverage(Status.CLEARED)
        self._cancelled = self.land.coverage(Status.CANCELLED)
        self._statuses = np.repeat(np.arange(len(Status)), [len(geometries) for geometries in records])
        self._parts, self._owners = clipped(np.concatenate(records), outline)
        self._open = Footprint(self._parts[self._owners < len(records[0])])
        self._bounds = shapely.bounds(self._parts)
        self._inner_cells = np.floor(shapely.get_coordinates(shapely.point_on_surface(self._parts))).astype(np.int64)

    def marks(self, window: Window) -> Marks:
        """A cell is a recorded hazard if one enters its mapped part, but released or cancelled only as a whole."""
        cleared = self._cleared.shares(*window)
        cancelled = self._cancelled.shares(*window)
        return Marks(self._open.touched(*window), cleared == 1, cleared + cancelled > 1 - SLIVER)

    def reaching(self, window: Window, mapped: Bools) -> Ints:
        """The numbers of the records that reach into some mapped cell of a window."""
        frame = (window.column, window.row, window.column + window.width, window.row + window.height)
        near = (self._bounds[:, :2] <= frame[2:]).all(axis=1) & (self._bounds[:, 2:] >= frame[:2]).all(axis=1)
        candidates = np.flatnonzero(near)
        columns, rows = self._inner_cells[candidates].T
        held = window.holds(columns, rows)
        # One inner cell settles nearly every part. The others lie across the edge of the window or of the map.
        found = np.zeros(len(candidates), bool)
        found[held] = mapped[rows[held] - window.row, columns[held] - window.column]
        found[~found] = [self._reaches(index, window, mapped) for index in candidates[~found].tolist()]
        return self._owners[candidates[found]]

    def counts(self, numbers: Sequence[Ints]) -> list[int]:
        """How many records of each `Status` there are among the results of `reaching`."""
        return np.bincount(self._statuses[np.unique(np.concatenate(numbers))], minlength=len(Status)).tolist()

    def _reaches(self, index: int, window: Window, mapped: Bools) -> bool:
        around = Window.around(self._bounds[index, ::2], self._bounds[index, 1::2], 1).intersection(window)
        if around is None or not mapped[around.within(window)].any():
            return False
        if mapped[around.within(window)].all():
            near = np.array(around[:2]) + _HAIRLINE
            far = np.add(around[:2], around[2:]) - _HAIRLINE
            return bool(self._parts[index].intersects(shapely.box(*near, *far)))
        return bool((Footprint(self._parts[[index]]).touched(*around) & mapped[around.within(window)]).any())


def save_recorded_land(path: Path, land: RecordedLand, counts: Sequence[int]) -> None:
    """Keep the land, and the number of records of each `Status`, beside a dock's map."""
    polygons = shapely.to_wkb(land.polygons, hex=True).tolist()
    try:
        path.write_text(json.dumps({"counts": counts, "statuses": land.statuses.tolist(), "polygons": polygons}))
    except OSError as error:
        raise UserError("'{file}' cannot be written: {reason}", file=path.name, reason=error.strerror) from error


def load_recorded_land(path: Path) -> tuple[RecordedLand, list[int]]:
    try:
        stored = json.loads(path.read_text())
        polygons = shapely.from_wkb(np.array(stored["polygons"], object))
        return RecordedLand(polygons, np.array(stored["statuses"], int)), stored["counts"]
    except (OSError, ValueError, LookupError, TypeError, shapely.errors.ShapelyError) as error:
        raise UserError("'{file}' is damaged. Run the assessment again.", file=path.name) from error
