"""Where on a map the squares that make up boxes lie, and the lanes through them.

Positions are counted in cells of the `SearchGainGrid`. Axis 0 runs down its rows, and axis 1 along its columns.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..messages import UserError
from .boxes import Box, SquareLattice
from .gain_grid import SearchGainGrid
from .gains import LookGains

#: Squares are made wide enough that there are about this many at most, in all and along a side.
_MOST_SQUARES = 60_000
_MOST_SQUARES_ALONG_SIDE = 2000
_MOST_LANES = 200_000
_METRES_PER_NAUTICAL_MILE = 1852


@dataclass(frozen=True)
class Vehicle:
    """How a vehicle runs its lanes."""

    spacing_m: float  # from one lane to the next
    speed_kn: float  # over the ground
    turn_h: float  # from the end of one lane to the start of the next
    transit_h: float  # to each box

    @property
    def hours_per_km2(self) -> float:
        """The time that one search of a square kilometre takes, without turns."""
        return 1e6 / (self.spacing_m * self.speed_kn * _METRES_PER_NAUTICAL_MILE)


class LaneLayout:
    """A lattice of squares along the rows and columns of a map, which turns boxes into positions and tracks.

    `cell_sides_m` is the length of a cell along axis 0 and along axis 1: its height, and then its width.
    """

    def __init__(self, gain_grid: SearchGainGrid, cell_sides_m: Floats, vehicle: Vehicle) -> None:
        self.gain_grid = gain_grid
        self.cell_sides_m = cell_sides_m
        self.vehicle = vehicle
        extent_in_lanes = gain_grid.extent * cell_sides_m / vehicle.spacing_m
        least_lanes = max(
            np.sqrt(extent_in_lanes.prod() / _MOST_SQUARES), extent_in_lanes.max() / _MOST_SQUARES_ALONG_SIDE
        )
        self._lanes_per_square = int(np.ceil(least_lanes))
        square_counts = np.ceil(extent_in_lanes / self._lanes_per_square - 1e-3).clip(1).astype(np.int64)
        self._square_sides = self._lanes_per_square * vehicle.spacing_m / cell_sides_m
        # The lattice is centred on the map, so that the outermost lanes still run over it.
        self._square_edges = [
            (np.arange(count + 1) - count / 2) * side + size / 2
            for count, side, size in zip(square_counts, self._square_sides, gain_grid.extent, strict=True)
        ]

    def make_lattice(self, gains: LookGains, lanes_may_shift: bool) -> SquareLattice:
        """Sum the gains of the cells, and their hours, into squares.

        Unless lanes may shift, a cell is credited only if its lane can pass it, whichever way that lane will run.
        """
        is_open = self.gain_grid.hours > 0
        if not (lanes_may_shift or is_open.all()):
            gains = gains.masked(is_open[self._lane_of_each_cell(0)] & is_open[:, self._lane_of_each_cell(1)])
        first = self._sum_into_squares(gains.first_look)
        second = self._sum_into_squares(gains.second_look)
        third = self._sum_into_squares(gains.second_look * gains.ratio)
        hours = self._sum_into_squares(self.gain_grid.hours)
        open_cells = self._sum_into_squares(is_open.astype(np.float32))
        # A lane is run along its whole length, however little of its width is on the map.
        hours = hours * self._square_sides.prod() / open_cells.clip(1e-300)
        return SquareLattice(
            gains=LookGains(first, second, third / second.clip(1e-300)),
            hours=_charge_for_crossings(hours),
            lanes_per_square=self._lanes_per_square,
            turn_h=self.vehicle.turn_h,
            transit_h=self.vehicle.transit_h,
        )

    def bounds(self, box: Box) -> Floats:
        """Return a box's edges in cells, as [[top, bottom], [left, right]]."""
        row_edges, column_edges = self._square_edges
        return np.array([row_edges[[box.top, box.bottom]], column_edges[[box.left, box.right]]])

    def outline(self, box: Box) -> shapely.Polygon:
        """Return a box as a polygon in (column, row)."""
        (top, bottom), (left, right) = self.bounds(box)
        return shapely.box(left, top, right, bottom)

    @staticmethod
    def axis_across_lanes(box: Box) -> int:
        """Return the axis on which a box's lanes lie side by side. They run along its longer side."""
        rows, columns = box.shape
        return int(rows > columns)

    def lane_positions(self, box: Box) -> Floats:
        """Return the position of each lane of a box, on the axis across its lanes."""
        axis = self.axis_across_lanes(box)
        in_lane_widths = np.arange(box.shape[axis] * self._lanes_per_square) + 0.5 + box.lane_shift
        return self.bounds(box)[axis, 0] + in_lane_widths * self._square_sides[axis] / self._lanes_per_square

    def can_pass(self, axis: int, lane_positions: Floats, cells_along: Ints) -> Bools:
        """Return whether lanes at some positions on an axis may pass some cells of the other, as (lanes, cells)."""
        hours = self.gain_grid.hours.T if axis else self.gain_grid.hours
        on_map = (lane_positions >= 0) & (lane_positions < self.gain_grid.extent[axis])
        cells_across = lane_positions.astype(np.int64).clip(0, len(hours) - 1)
        return (hours[np.ix_(cells_across, cells_along)] > 0) & on_map[:, None]

    def tracks(self, box: Box) -> shapely.MultiLineString:
        """Return a box's lanes in (column, row). They run to and fro, and break wherever the map cannot be searched."""
        axis = self.axis_across_lanes(box)
        positions = self.lane_positions(box)
        start, end = self.bounds(box)[1 - axis].clip(0, self.gain_grid.extent[1 - axis])
        cells_along = np.arange(int(start), int(np.ceil(end)))
        lines = []
        for number, position in enumerate(positions):
            [is_open] = self.can_pass(axis, positions[[number]], cells_along)
            run_ends = (int(start) + np.flatnonzero(np.diff(is_open, prepend=False, append=False))).clip(start, end)
            if number % 2:
                run_ends = run_ends[::-1]
            for run in run_ends.reshape(-1, 2):
                lines.append([(position, along) if axis else (along, position) for along in run])
        return shapely.MultiLineString(lines)

    def refuse_too_many_lanes(self, boxes: Sequence[Box]) -> None:
        """Raise `UserError` if these boxes have more lanes than can reasonably be drawn."""
        if sum(min(box.shape) for box in boxes) * self._lanes_per_square > _MOST_LANES:
            raise UserError(
                "The plan has more than {limit:,} tracks. Widen their spacing, or leave that output out.",
                limit=_MOST_LANES,
            )

    def _lane_of_each_cell(self, axis: int) -> Ints:
        """Return, for each row (axis 0) or column (axis 1), the one that its lane runs along."""
        size = self.gain_grid.hours.shape[axis]
        lane_width = self._square_sides[axis] / self._lanes_per_square
        if lane_width <= 1:
            return np.arange(size)
        start = self._square_edges[axis][0]
        lanes = np.floor((np.arange(size) + 0.5 - start) / lane_width)
        return (start + (lanes + 0.5) * lane_width).clip(0, size - 1).astype(np.int64)

    def _sum_into_squares(self, values: Floats) -> Floats:
        """Return the sum of the cells in each square. A cell on an edge is shared out by area."""
        from scipy.sparse import csr_matrix

        for edges in self._square_edges:  # each round sums the first axis, and then transposes
            # The axis is cut into pieces that each lie in one cell and in one square.
            cuts = np.union1d(edges.clip(0, len(values)), np.arange(len(values) + 1))
            middles = (cuts[1:] + cuts[:-1]) / 2
            squares = np.searchsorted(edges, middles).clip(1, len(edges) - 1) - 1
            cells = middles.astype(np.int64)
            overlaps = csr_matrix((np.diff(cuts).astype(values.dtype), (squares, cells)), (len(edges) - 1, len(values)))
            values = (overlaps @ values).T
        return values.astype(float)


def _charge_for_crossings(hours: Floats) -> Floats:
    """Give the median hours to each closed square that lies between two open ones, since it must still be crossed."""
    is_open = hours > 0
    is_between = np.zeros(hours.shape, bool)
    for axis in (0, 1):
        open_so_far = is_open.cumsum(axis)
        is_between |= (open_so_far > 0) & (open_so_far < is_open.sum(axis, keepdims=True))
    return np.where(is_between & ~is_open, np.median(hours[is_open]), hours)
