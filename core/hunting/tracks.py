"""Survey tracks cut into passes, and the seabed that a pass looks at.

A sonar looks sideways, so a pass covers nothing beyond its ends. It images nothing useful in a tight turn.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from .lateral_range import LateralRange
from .passes import Passes

#: Wiggles of less than this share of the sonar's reach are noise in the positions.
_NOISE = 0.02
_SHARP_TURN, _HALF_CIRCLE = np.radians([20, 150])
#: Legs are cut to this many times the reach, so that the box around each stays small.
_LONGEST_PIECE = 4


@dataclass(frozen=True)
class Legs:
    """Straight pieces in order along their passes."""

    starts: Floats
    ends: Floats
    passes: Ints  # the number of each piece's pass
    first: Bools  # whether each piece begins its pass
    last: Bools
    in_turns_m: float  # the length of track that is in no pass

    def taken(self, chosen: Ints, origin: Floats) -> "Legs":
        starts, ends = self.starts[chosen] - origin, self.ends[chosen] - origin
        return Legs(starts, ends, self.passes[chosen], self.first[chosen], self.last[chosen], 0.0)


def cut_into_passes(lines: Geometries, reach_m: float) -> Legs:
    """A pass ends at a sharp corner or a turn tighter than the reach. One shorter than half the reach is a turn."""
    runs, lines = [], shapely.simplify(lines, _NOISE * reach_m, preserve_topology=False)
    for line in lines:
        points = shapely.get_coordinates(shapely.remove_repeated_points(line))
        steps = np.diff(points, axis=0)
        lengths, headings = np.hypot(*steps.T), np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
        turns = np.abs(np.diff(headings))
        tight = (turns > _SHARP_TURN) | (turns * reach_m > np.minimum(lengths[1:], lengths[:-1]))
        cuts = [0]
        for leg in range(1, len(steps)):
            if tight[leg - 1] or abs(headings[leg] - headings[cuts[-1]]) > _HALF_CIRCLE:
                cuts.append(leg)
        runs += [points[a : b + 1] for a, b in pairwise([*cuts, len(steps)]) if lengths[a:b].sum() >= reach_m / 2]
    kept = shapely.segmentize(np.array([shapely.LineString(run) for run in runs], object), _LONGEST_PIECE * reach_m)
    points, run = shapely.get_coordinates(kept, return_index=True)
    joined, lost_m = np.diff(run) == 0, shapely.length(lines).sum() - shapely.length(kept).sum()
    passes = run[1:][joined]
    first, last = np.diff(passes, prepend=-1) != 0, np.diff(passes, append=-1) != 0
    return Legs(points[:-1][joined], points[1:][joined], passes, first, last, max(float(lost_m), 0.0))


@dataclass(frozen=True)
class Sonar:
    curve: LateralRange  # with the navigation error in it
    error_m: float
    dependence: float


def sweep(shape: tuple[int, int], metric: Floats, legs: Legs, sonar: Sonar) -> Floats:
    """p_DC at the centres of a tile's pixels. Legs are in its columns and rows, which `metric` turns into metres."""
    from scipy.special import ndtr

    passes, starts, ends = Passes(shape, sonar.dependence), legs.starts, legs.ends
    margin = sonar.curve.reach_m * np.hypot(*np.linalg.inv(metric).T) + 1
    lows = (np.minimum(starts, ends) - margin).clip(0, shape[::-1]).astype(int)
    highs = (np.maximum(starts, ends) + margin + 1).clip(0, shape[::-1]).astype(int)
    for run in np.split(np.arange(len(starts)), np.flatnonzero(np.diff(legs.passes)) + 1):
        (left, top), (right, bottom) = lows[run].min(axis=0), highs[run].max(axis=0)
        nearest, fades = np.full((bottom - top, right - left), np.inf, np.float32), []
        for leg in run.tolist():
            part = np.s_[lows[leg, 1] - top : highs[leg, 1] - top, lows[leg, 0] - left : highs[leg, 0] - left]
            x, y = (np.arange(lows[leg, axis], highs[leg, axis]) + 0.5 - starts[leg, axis] for axis in (0, 1))
            step = metric @ (ends[leg] - starts[leg])
            length = float(np.hypot(*step))
            along, across = (
                (weights[0] * x).astype(np.float32) + (weights[1] * y).astype(np.float32)[:, None]
                for weights in np.array([step, [-step[1], step[0]]]) @ metric / length
            )
            beyond = along - along.clip(0, length)
            np.minimum(nearest[part], across * across + beyond * beyond, out=nearest[part])
            if legs.first[leg]:
                fades.append((part, along))
            if legs.last[leg]:
                fades.append((part, length - along))
        chances = sonar.curve(np.sqrt(nearest, out=nearest))
        for part, inside_m in fades:
            chances[part] *= (inside_m >= 0) * (ndtr(inside_m / np.float32(sonar.error_m)) if sonar.error_m else 1)
        passes.add(chances, np.s_[top:bottom, left:right])
    return passes.combined()
