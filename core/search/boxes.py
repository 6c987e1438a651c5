"""Rectangles to search with lawn-mower tracks, chosen one after another for the most gain in an hour."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from .looks import Gains

MAX_BOXES = 30
_COARSE_LINES = 18
_WORTH_A_SLOW_START = 1.01


@dataclass(frozen=True)
class Lattice:
    """Squares a whole number of lanes wide, with what the looks at each would find and the hours that one takes."""

    gains: Gains
    hours: Floats
    lanes: int  # in a square
    turn_h: float  # between two lanes
    transit_h: float  # to each box

    def overhead_h(self, rows: Ints | int, columns: Ints | int) -> Floats:
        """Lanes run along a box's longer side."""
        return self.transit_h + self.turn_h * (np.minimum(rows, columns) * self.lanes - 1)

    def even_search(self) -> tuple[Floats, Floats]:
        """The hours and gains of mowing the box around all that there is to find, up to 50 times."""
        rows, columns = (np.flatnonzero((self.hours > 0).any(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return np.zeros(1), np.zeros(1)
        once = self.hours.sum() + self.overhead_h(int(np.ptp(rows)) + 1, int(np.ptp(columns)) + 1)
        gains = [0.0, self.gains.first.sum()]
        later = self.gains.second
        while len(gains) <= 50 and later.sum() > 1e-9 * gains[1]:
            gains = [*gains, later.sum()]
            later = later * self.gains.ratio
        return once * np.arange(len(gains)), np.cumsum(gains)


class Box(NamedTuple):
    edges: tuple[int, int, int, int]  # top, bottom, left and right, in squares
    gain: float
    hours: float
    shift: float = 0.0  # of its lanes from the middles of their strips, in lane widths


def choose_boxes(lattice: Lattice, budget_h: float, checkpoint: Callable[[], None], most: int = MAX_BOXES) -> list[Box]:
    """Boxes may overlap, where a further look is worth it.

    Small boxes gain fastest at first. If their turns leave them behind an even search, large ones are tried.
    """
    small = _one_by_one(lattice, budget_h, most, most, checkpoint)
    if _found(small) >= np.interp(sum(box.hours for box in small), *lattice.even_search()):
        return small
    large = _one_by_one(lattice, budget_h, 1, most, checkpoint)
    return large if _found(large) > _WORTH_A_SLOW_START * _found(small) else small


def _found(boxes: list[Box]) -> float:
    return sum(box.gain for box in boxes)


def _one_by_one(lattice: Lattice, budget_h: float, shares: int, most: int, checkpoint: Callable[[], None]) -> list[Box]:
    gains = lattice.gains.first.astype(float)
    later = lattice.gains.second.astype(float)
    hours = _summed(lattice.hours)
    boxes = list[Box]()
    left_h = budget_h * (1 + 1e-6)
    negligible = 1e-9 * gains.sum()
    while len(boxes) < most:
        checkpoint()
        # A box is charged at least a fair share of what is left, so that there are never too many.
        least_h = min(left_h / max(shares - len(boxes), 1), lattice.hours.sum() * (len(boxes) + 1) / shares)
        box = _best_box(lattice, gains, hours, least_h, left_h)
        if box.gain <= negligible:
            break
        boxes.append(box)
        inside = np.s_[box.edges[0] : box.edges[1], box.edges[2] : box.edges[3]]
        gains[inside] = later[inside]
        left_h = left_h - box.hours
        later[inside] *= lattice.gains.ratio[inside]
    return boxes


def _summed(values: Floats) -> Floats:
    return np.pad(values.cumsum(axis=0, dtype=float).cumsum(axis=1), ((1, 0), (1, 0)))


def _best_box(lattice: Lattice, gains: Floats, hours: Floats, least_h: float, most_h: float) -> Box:
    """From the best box with edges on a few lines, and from the best square, each edge moves to where it does best."""
    totals = _summed(gains)
    whole = totals[-1, -1] or 1

    def weigh(top: Ints, bottom: Ints, left: Ints, right: Ints) -> tuple[Floats, Floats, Floats]:
        gain, time = (
            table[bottom, right] - table[top, right] - table[bottom, left] + table[top, left]
            for table in (totals, hours)
        )
        time = time + lattice.overhead_h(bottom - top, right - left)
        fits = (bottom > top) & (right > left) & (time <= most_h)
        # Of boxes that are as good, the one that finds most wins, and then the quickest.
        return (
            np.where(fits, gain / np.maximum(time, least_h) * (1 + 1e-6 * gain / whole - 1e-9 * time / most_h), -1),
            gain * fits,
            time,
        )

    lines = [np.unique(np.linspace(0, size, _COARSE_LINES).round().astype(np.int64)) for size in gains.shape]
    (tops, bottoms), (lefts, rights) = (line[np.array(np.triu_indices(len(line), 1))] for line in lines)
    rates = weigh(tops[:, None], bottoms[:, None], lefts, rights)[0]
    down, across = np.unravel_index(rates.argmax(), rates.shape)
    row, column = np.unravel_index((gains / np.diff(np.diff(hours, axis=0), axis=1).clip(1e-300)).argmax(), gains.shape)
    found = []
    for edges in ([tops[down], bottoms[down], lefts[across], rights[across]], [row, row + 1, column, column + 1]):
        for _ in range(20):
            before = list(edges)
            for edge in range(4):
                places = np.arange(gains.shape[edge // 2] + 1)
                rates = weigh(*[*edges[:edge], places, *edges[edge + 1 :]])[0]
                edges[edge] = rates.argmax() if rates.max() > rates[edges[edge]] else edges[edge]
            if edges == before:
                break
        rate, gain, time = weigh(*edges)
        found.append(
            (float(rate), Box((int(edges[0]), int(edges[1]), int(edges[2]), int(edges[3])), float(gain), float(time)))
        )
    return max(found)[1]


def with_crossings(hours: Floats) -> Floats:
    """A square that cannot be searched still takes the usual time where it lies between two that can."""
    wet = hours > 0
    between = np.zeros(hours.shape, bool)
    for axis in (0, 1):
        before = wet.cumsum(axis)
        between |= (before > 0) & (before < wet.sum(axis, keepdims=True))
    return np.where(between & ~wet, np.median(hours[wet]), hours)


def onto_squares(values: Floats, rows: Floats, columns: Floats) -> Floats:
    """The sums of pixels between edges that are given in pixels. A pixel on an edge is shared out."""
    from scipy.sparse import csr_matrix

    for edges in (rows, columns):
        cuts = np.union1d(edges.clip(0, len(values)), np.arange(len(values) + 1))
        middles = (cuts[1:] + cuts[:-1]) / 2
        places = np.searchsorted(edges, middles).clip(1, len(edges) - 1) - 1, middles.astype(np.int64)
        values = (csr_matrix((np.diff(cuts).astype(values.dtype), places), (len(edges) - 1, len(values))) @ values).T
    return values.astype(float)
