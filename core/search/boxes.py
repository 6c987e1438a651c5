"""Rectangles to search with lawn-mower tracks, chosen greedily for the most gain in an hour."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .allocation import BUDGET_SLACK
from .gains import LookGains

MAX_BOXES = 30
#: The coarse search tries every box whose edges lie on this many lines along each axis.
_COARSE_LINES = 18
_MOST_REFINEMENTS = 20
#: Large boxes gain slowly at first, so they are preferred only if they find this many times as much in the end.
_LARGE_BOX_ADVANTAGE = 1.01
_MOST_EVEN_SEARCHES = 50
#: A gain under this share of the first look at everything counts as none.
_NEGLIGIBLE_SHARE = 1e-9


@dataclass(frozen=True)
class SquareLattice:
    """The squares that boxes are made of. Each is a whole number of lanes wide."""

    gains: LookGains  # (rows, columns) of squares
    hours: Floats  # (rows, columns) for one look at each square, without turns
    lanes_per_square: int
    turn_h: float  # from one lane to the next
    transit_h: float  # to each box

    def overhead_h(self, rows: Ints | int, columns: Ints | int) -> Floats:
        """Return the hours of transit and turns for boxes of so many squares. Lanes run along the longer side."""
        return self.transit_h + self.turn_h * (np.minimum(rows, columns) * self.lanes_per_square - 1)

    def even_search_curve(self) -> tuple[Floats, Floats]:
        """Return the cumulative hours and gains, from 0, of searching one box around everything up to 50 times."""
        rows = np.flatnonzero((self.hours > 0).any(axis=1))
        columns = np.flatnonzero((self.hours > 0).any(axis=0))
        if not len(rows):
            return np.zeros(1), np.zeros(1)
        once_h = self.hours.sum() + self.overhead_h(int(np.ptp(rows)) + 1, int(np.ptp(columns)) + 1)
        gains = [0.0, self.gains.first_look.sum()]
        next_gains = self.gains.second_look
        while len(gains) <= _MOST_EVEN_SEARCHES and next_gains.sum() > _NEGLIGIBLE_SHARE * gains[1]:
            gains.append(next_gains.sum())
            next_gains = next_gains * self.gains.ratio
        return once_h * np.arange(len(gains)), np.cumsum(gains)


class Box(NamedTuple):
    """A rectangle to be searched once. Its edges are counted in squares, and the bottom and right are exclusive."""

    top: int
    bottom: int
    left: int
    right: int
    gain: float  # what it adds to the boxes before it
    hours: float  # with its turns and its transit
    lane_shift: float = 0.0  # of its lanes from the middles of their strips, in lane spacings

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns of squares."""
        return self.bottom - self.top, self.right - self.left


def choose_boxes(
    lattice: SquareLattice, budget_h: float, checkpoint: Callable[[], None], max_boxes: int = MAX_BOXES
) -> list[Box]:
    """Choose boxes that fit in a budget, in the order to search them. They overlap where a further look is worth it.

    Each box is the one with the most gain for its hours, given the boxes before it. That favours small boxes. If their
    turns leave them behind an even search, large ones are tried too. `checkpoint` is called often, and may raise an
    exception to cancel the work.

    Examples
    --------
    Each square takes an hour, and so does the transit. In three hours, the two middle squares gain 9:

    >>> gains = LookGains.from_detection(np.array([[1.0, 5.0, 4.0, 1.0]]), 1.0, 0.0, dependence=0)
    >>> lattice = SquareLattice(gains, np.ones((1, 4)), lanes_per_square=1, turn_h=0, transit_h=1)
    >>> choose_boxes(lattice, budget_h=3, checkpoint=lambda: None)
    [Box(top=0, bottom=1, left=1, right=3, gain=9.0, hours=3.0, lane_shift=0.0)]
    """
    small = _choose_greedily(lattice, budget_h, max_boxes, max_boxes, checkpoint)
    even_gain = np.interp(sum(box.hours for box in small), *lattice.even_search_curve())
    if _total_gain(small) >= even_gain:
        return small
    large = _choose_greedily(lattice, budget_h, 1, max_boxes, checkpoint)
    return large if _total_gain(large) > _LARGE_BOX_ADVANTAGE * _total_gain(small) else small


def _total_gain(boxes: list[Box]) -> float:
    return sum(box.gain for box in boxes)


def _choose_greedily(
    lattice: SquareLattice, budget_h: float, budget_parts: int, max_boxes: int, checkpoint: Callable[[], None]
) -> list[Box]:
    """Choose one box after another, aiming to use the budget up in about `budget_parts` boxes or fewer."""
    gains = lattice.gains.first_look.astype(float)
    later_gains = lattice.gains.second_look.astype(float)
    hours_table = _summed_area_table(lattice.hours)
    boxes: list[Box] = []
    hours_left = budget_h * BUDGET_SLACK
    negligible_gain = _NEGLIGIBLE_SHARE * gains.sum()
    while len(boxes) < max_boxes:
        checkpoint()
        # A box is charged at least a fair share of the hours that are left, so that there are never too many. The
        # share is capped by the size of the map, for a budget that would search it many times over.
        fair_share_h = hours_left / max(budget_parts - len(boxes), 1)
        least_charge_h = min(fair_share_h, lattice.hours.sum() * (len(boxes) + 1) / budget_parts)
        box = _BoxSearch(lattice, gains, hours_table, least_charge_h, hours_left).best_box()
        if box.gain <= negligible_gain:
            break
        boxes.append(box)
        hours_left = hours_left - box.hours
        inside = np.s_[box.top : box.bottom, box.left : box.right]
        gains[inside] = later_gains[inside]
        later_gains[inside] *= lattice.gains.ratio[inside]
    return boxes


def _summed_area_table(values: Floats) -> Floats:
    """Return the table whose element (r, c) is the sum of `values[:r, :c]`."""
    return np.pad(values.cumsum(axis=0, dtype=float).cumsum(axis=1), ((1, 0), (1, 0)))


def _sum_in_boxes(table: Floats, top: Ints, bottom: Ints, left: Ints, right: Ints) -> Floats:
    return table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]


class _BoxScores(NamedTuple):
    scores: Floats  # the gain for each hour charged, or −1 for a box that is empty or does not fit
    gains: Floats  # 0 for such a box
    hours: Floats


class _BoxSearch:
    """A local search for the next box. Edges are lists of the top, bottom, left and right."""

    def __init__(
        self, lattice: SquareLattice, gains: Floats, hours_table: Floats, least_charge_h: float, hours_left: float
    ) -> None:
        self._lattice = lattice
        self._gains = gains
        self._gain_table = _summed_area_table(gains)
        self._hours_table = hours_table
        self._least_charge_h = least_charge_h
        self._hours_left = hours_left

    def best_box(self) -> Box:
        """Refine the best coarse box and the best single square, and return the better result."""
        candidates = []
        for start in (self._best_coarse_edges(), self._best_square_edges()):
            edges = self._refine(start)
            score, gain, hours = self._score(*edges)
            top, bottom, left, right = map(int, edges)
            candidates.append((float(score), Box(top, bottom, left, right, float(gain), float(hours))))
        return max(candidates)[1]

    def _score(self, top: Ints, bottom: Ints, left: Ints, right: Ints) -> _BoxScores:
        """Score boxes whose edges broadcast against each other."""
        gains = _sum_in_boxes(self._gain_table, top, bottom, left, right)
        hours = _sum_in_boxes(self._hours_table, top, bottom, left, right)
        hours = hours + self._lattice.overhead_h(bottom - top, right - left)
        fits = (bottom > top) & (right > left) & (hours <= self._hours_left)
        # Of boxes that are as good, the one that finds most wins, and then the quickest.
        total_gain = self._gain_table[-1, -1] or 1
        tie_break = 1 + 1e-6 * gains / total_gain - 1e-9 * hours / self._hours_left
        scores = np.where(fits, gains / np.maximum(hours, self._least_charge_h) * tie_break, -1)
        return _BoxScores(scores, gains * fits, hours)

    def _best_coarse_edges(self) -> list:
        tops, bottoms = _coarse_intervals(self._gains.shape[0])
        lefts, rights = _coarse_intervals(self._gains.shape[1])
        scores = self._score(tops[:, None], bottoms[:, None], lefts, rights).scores
        down, across = np.unravel_index(scores.argmax(), scores.shape)
        return [tops[down], bottoms[down], lefts[across], rights[across]]

    def _best_square_edges(self) -> list:
        hours = np.diff(np.diff(self._hours_table, axis=0), axis=1)
        row, column = np.unravel_index((self._gains / hours.clip(1e-300)).argmax(), self._gains.shape)
        return [row, row + 1, column, column + 1]

    def _refine(self, start: list) -> list:
        """Move one edge at a time to where it does best, until none moves (coordinate ascent)."""
        edges = list(start)
        for _ in range(_MOST_REFINEMENTS):
            before = list(edges)
            for side in range(4):
                trial_edges = list(edges)
                trial_edges[side] = np.arange(self._gains.shape[side // 2] + 1)
                scores = self._score(*trial_edges).scores
                if scores.max() > scores[edges[side]]:
                    edges[side] = scores.argmax()
            if edges == before:
                break
        return edges


def _coarse_intervals(size: int) -> tuple[Ints, Ints]:
    """Return the starts and ends of all the intervals between a few evenly spaced lines from 0 to `size`."""
    lines = np.unique(np.linspace(0, size, _COARSE_LINES).round().astype(np.int64))
    starts, ends = np.triu_indices(len(lines), 1)
    return lines[starts], lines[ends]
