"""The records on a map's grid, and true areas: a cell counts only for the part of it that is asked about.

All geometries here are in the map's columns and rows.
"""

from collections.abc import Sequence

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.coverage import SLIVER, Coverage, Footprint
from ...core.desk.choices import HazardStatus
from ...core.desk.classes import AreaTotals, RecordMasks
from ...core.desk.overlay import clip_parts
from ...core.desk.recorded_land import RecordedLand, status_indices, tally_areas
from ...gis.grid import Grid, Window
from ...gis.ground_grid import with_true_areas
from .hazards import Hazards, geometries_in_pixels

#: In cells. A record that comes no further than this into a cell only touches it.
_HAIRLINE = 1e-7


class AreaCounter:
    """Adds up the ground area inside a zone, tile by tile. Threads may share an instance."""

    def __init__(self, grid: Grid, zone: shapely.Geometry, land: RecordedLand) -> None:
        inside = land.within(zone)
        self._grid = with_true_areas(grid)
        self._zone = Coverage(zone)
        self._records = {
            index: inside.coverage(list(HazardStatus)[index]) for index in np.unique(inside.statuses).tolist()
        }

    def count(self, window: Window, codes: Ints, code_count: int) -> AreaTotals:
        """Return the zone's areas in a window whose cells have these codes. See `tally_areas`."""
        zone_shares = self._zone.shares(*window)
        if not zone_shares.any():
            return AreaTotals.zero(code_count)
        record_shares = ((status, coverage.shares(*window)) for status, coverage in self._records.items())
        return tally_areas(codes, code_count, self._cell_areas_m2(window), zone_shares, record_shares)

    def _cell_areas_m2(self, window: Window) -> Floats:
        """Return the areas along the middle row, scaled by those down the middle column.

        That is far quicker than measuring each cell.
        """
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
        records = [geometries_in_pixels(layers, grid) for layers in (hazards.open, hazards.cleared, hazards.cancelled)]
        self.land = RecordedLand.of(records)
        self._cleared = self.land.coverage(HazardStatus.CLEARED)
        self._cancelled = self.land.coverage(HazardStatus.CANCELLED)
        self._statuses = status_indices(records)
        self._parts, self._owners = clip_parts(np.concatenate(records), outline)
        self._open = Footprint(self._parts[self._owners < len(records[0])])
        self._bounds = shapely.bounds(self._parts)
        self._inner_cells = np.floor(shapely.get_coordinates(shapely.point_on_surface(self._parts))).astype(np.int64)

    def masks(self, window: Window) -> RecordMasks:
        """Return the cells of a window that take their class from the records.

        A cell is a recorded hazard if one enters its mapped part, but is released or cancelled only as a whole. A cell
        that cleared and cancelled land fill between them is cancelled.
        """
        cleared = self._cleared.shares(*window)
        cancelled = self._cancelled.shares(*window)
        return RecordMasks(self._open.touched(*window), cleared == 1, cleared + cancelled > 1 - SLIVER)

    def indices_on_map(self, window: Window, mapped: Bools) -> Ints:
        """Return the indices of the records that reach into a cell of a window where `mapped` is true."""
        frame = (window.column, window.row, window.column + window.width, window.row + window.height)
        near = (self._bounds[:, :2] <= frame[2:]).all(axis=1) & (self._bounds[:, 2:] >= frame[:2]).all(axis=1)
        candidates = np.flatnonzero(near)
        columns, rows = self._inner_cells[candidates].T
        in_window = window.holds(columns, rows)
        # One inner cell settles nearly every part. The others lie across the edge of the window or of the map.
        found = np.zeros(len(candidates), bool)
        found[in_window] = mapped[rows[in_window] - window.row, columns[in_window] - window.column]
        found[~found] = [self._reaches(index, window, mapped) for index in candidates[~found].tolist()]
        return self._owners[candidates[found]]

    def count_by_status(self, indices: Sequence[Ints]) -> list[int]:
        """Count the distinct records of each `HazardStatus` among several results of `indices_on_map`."""
        return np.bincount(self._statuses[np.unique(np.concatenate(indices))], minlength=len(HazardStatus)).tolist()

    def _reaches(self, index: int, window: Window, mapped: Bools) -> bool:
        """Return whether one part of a record enters a mapped cell of the window."""
        around = Window.around(self._bounds[index, ::2], self._bounds[index, 1::2], 1).intersection(window)
        if around is None or not mapped[around.within(window)].any():
            return False
        if mapped[around.within(window)].all():
            low_corner = np.array(around[:2]) + _HAIRLINE
            high_corner = np.add(around[:2], around[2:]) - _HAIRLINE
            return bool(self._parts[index].intersects(shapely.box(*low_corner, *high_corner)))
        return bool((Footprint(self._parts[[index]]).touched(*around) & mapped[around.within(window)]).any())
