"""Planning boxes for a sonar whose p_DC varies between its lanes, as it does with a nadir gap.

Boxes are first chosen as if the sonar's best p_DC held everywhere. Each box's tracks are then laid out, and its gain is
replaced by what they really add to the earlier searches and boxes. Tracks are in (column, row), and arrays in
(row, column).
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Floats, Ints
from .boxes import MAX_BOXES, Box, SquareLattice, choose_boxes
from .gain_grid import UnevenSwath
from .lanes import PlannedCoverage, p_dc_across_lanes
from .layout import LaneLayout

#: Planning stops after so many rounds, once any box has been kept.
_USUAL_ROUNDS = 4
#: While every box has been rejected, it goes on for up to so many rounds.
_MOST_ROUNDS = 50
#: No round starts with less than this share of the budget left.
_LEAST_BUDGET_SHARE = 0.02
#: A box is left out if its tracks find less than this share of the gain that it was chosen for.
_LEAST_GAIN_SHARE = 0.01
#: The sideways shifts of a box's lanes that are tried, in lane spacings. No lane moves half a spacing or more.
_LANE_SHIFTS = (np.arange(-10, 11) / 20).clip(-0.499, 0.499)
#: Shifts are compared on up to this many cross-sections, with up to this many samples across each cell.
_CROSS_SECTIONS = 32
_MOST_SAMPLES_IN_CELL = 32
#: Shifts whose gains are within this share of the best count as equally good.
_GAIN_TOLERANCE = 1e-3


class TrackFootprint(NamedTuple):
    """What some tracks cover, in a block of cells."""

    place: tuple[slice, slice]  # the index of the block in the grid
    p_dc: Floats  # the mean in each cell of the block
    covered_share: Floats  # of each cell of the block


class ChosenBoxes(NamedTuple):
    """The boxes of a plan, in the order to search them."""

    boxes: list[Box]
    any_rejected: bool  # whether a box was left out because its tracks would find next to nothing


class SwathPlanner:
    """Chooses boxes, and shifts their lanes to cover most of what is left. An instance makes one plan.

    `footprint_of` says what tracks in (column, row) would cover, or gives None if that is nothing. `checkpoint` is
    called often, and may raise an exception to cancel the work.
    """

    def __init__(
        self,
        layout: LaneLayout,
        swath: UnevenSwath,
        footprint_of: Callable[[shapely.MultiLineString], TrackFootprint | None],
        checkpoint: Callable[[], None],
    ) -> None:
        self._layout = layout
        self._swath = swath
        self._footprint_of = footprint_of
        self._checkpoint = checkpoint
        self._coverage = PlannedCoverage(swath.cells)

    def plan_boxes(self, lattice: SquareLattice, budget_h: float) -> ChosenBoxes:
        """Choose boxes that fit in the budget. Raises `UserError` if they have too many lanes.

        Each round picks rectangles as if every cell could get the swath's best p_DC. Within a round, the rectangles do
        not allow for each other's real coverage. Their lane shifts and gains do, and one whose tracks add next to
        nothing is rejected. The next round spends the hours that are left on what is really left to find, away from
        rejected boxes.
        """
        boxes: list[Box] = []
        hours_left = budget_h
        is_worth_trying = np.ones(self._swath.cells.remaining.shape, bool)
        for round_number in range(1, _MOST_ROUNDS + 1):
            candidates = choose_boxes(lattice, hours_left, self._checkpoint, MAX_BOXES - len(boxes))
            self._layout.refuse_too_many_lanes([*boxes, *candidates])
            for candidate in candidates:
                shifted = candidate._replace(lane_shift=self._best_lane_shift(candidate))
                gain = self._add_to_coverage(shifted)
                if gain:
                    boxes.append(shifted._replace(gain=gain))
                    hours_left -= candidate.hours
                else:
                    is_worth_trying[self._cells_under(candidate)] = False
            is_spent = hours_left < _LEAST_BUDGET_SHARE * budget_h
            if not candidates or is_spent or (boxes and round_number >= _USUAL_ROUNDS):
                break
            gains = self._coverage.further_gains(np.s_[:, :], self._swath.best_p_dc).masked(is_worth_trying)
            lattice = self._layout.make_lattice(gains, lanes_may_shift=True)
        return ChosenBoxes(boxes, any_rejected=not is_worth_trying.all())

    def _add_to_coverage(self, box: Box) -> float:
        """Record what a box's tracks cover, and return their gain, or 0 if the box is not worth keeping."""
        footprint = self._footprint_of(self._layout.tracks(box))
        if footprint is None:
            return 0.0
        least_gain = _LEAST_GAIN_SHARE * box.gain
        return self._coverage.add_box(footprint.place, footprint.p_dc, footprint.covered_share, least_gain)

    def _cells_under(self, box: Box, margin_m: float = 0.0) -> tuple[slice, ...]:
        """Return the index of the cells that a box overlaps, once it is grown by a margin."""
        starts, ends = self._layout.bounds(box).T
        margins = margin_m / self._layout.cell_sides_m
        starts = np.floor(starts - margins + 1e-6).clip(0).astype(np.int64)
        ends = np.minimum(np.ceil(ends + margins - 1e-6), self._swath.cells.remaining.shape).astype(np.int64)
        return tuple(map(slice, starts.tolist(), ends.tolist()))

    def _best_lane_shift(self, box: Box) -> float:
        """Return the shift of a box's lanes that finds most, as judged on a few cross-sections."""
        layout = self._layout
        sonar = self._swath.sonar
        spacing_m = layout.vehicle.spacing_m
        axis = layout.axis_across_lanes(box)
        inside = self._cells_under(box)
        in_reach = self._cells_under(box, sonar.effective_curve.reach_m)

        best_gains = self._coverage.further_gains(inside, self._swath.best_p_dc).first_look
        sections, section_weights = _sample_cross_sections(best_gains.T if axis else best_gains)
        sections = sections + inside[1 - axis].start
        cells_across = np.arange(in_reach[axis].start, in_reach[axis].stop)
        # Picks the cells of the cross-sections, with shape (cells across the lanes, sections).
        index = (sections, cells_across[:, None]) if axis else (cells_across[:, None], sections)
        samples = min(sonar.samples_along_pixel(layout.cell_sides_m), _MOST_SAMPLES_IN_CELL)
        sample_positions = (cells_across[:, None] + (np.arange(samples) + 0.5) / samples).ravel()

        gain_by_shift = []
        for shift in _LANE_SHIFTS.tolist():
            self._checkpoint()
            lanes = layout.lane_positions(box._replace(lane_shift=shift))
            from_first_lane = (sample_positions - lanes[0]) * layout.cell_sides_m[axis] / spacing_m
            p_dc = p_dc_across_lanes(sonar, spacing_m, from_first_lane, layout.can_pass(axis, lanes, sections))
            p_dc = p_dc.reshape(len(cells_across), samples, -1).mean(axis=1)
            section_gains = self._coverage.further_gains(index, p_dc).first_look.sum(axis=0, dtype=float)
            gain_by_shift.append(section_gains @ section_weights)
        return _most_robust_shift(np.array(gain_by_shift))


def _sample_cross_sections(gains: Floats) -> tuple[Ints, Floats]:
    """Pick a few columns by systematic sampling in proportion to their gains, and return them with their weights."""
    totals = gains.sum(axis=0, dtype=float)
    levels = (np.arange(_CROSS_SECTIONS) + 0.5) / _CROSS_SECTIONS * totals.sum()
    picks = np.searchsorted(totals.cumsum(), levels).clip(0, len(totals) - 1)
    columns, times_picked = np.unique(picks, return_counts=True)
    return columns, times_picked / totals[columns].clip(1e-300)


def _most_robust_shift(gain_by_shift: Floats) -> float:
    """Of the `_LANE_SHIFTS` that find most, return the one with most room for bad steering, and then the smallest."""
    is_good = np.pad(gain_by_shift >= gain_by_shift.max() * (1 - _GAIN_TOLERANCE), 1)
    places = np.arange(1, len(gain_by_shift) + 1)
    bad_places = np.flatnonzero(~is_good)  # the padding makes both ends bad
    steps_to_bad_shift = np.abs(places[:, None] - bad_places).min(axis=1)
    return float(_LANE_SHIFTS[np.argmax(steps_to_bad_shift - np.abs(_LANE_SHIFTS))])
