"""Survey tracks cut into passes, and the seabed that a pass looks at.

A sonar looks sideways, so a pass covers nothing beyond its ends. It images nothing useful in a tight turn.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from .lateral_range import LateralRange
from .logged_tracks import drift_m, joined, sideways, steadied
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
    doubts_m: Floats  # how far the sonar may have been to either side of each piece
    in_turns_m: float  # the length of track that is in no pass

    def taken(self, chosen: Ints, origin: Floats) -> "Legs":
        starts = self.starts[chosen] - origin
        ends = self.ends[chosen] - origin
        return Legs(starts, ends, self.passes[chosen], self.first[chosen], self.last[chosen], self.doubts_m[chosen], 0)


def cut_into_passes(lines: Geometries, reach_m: float) -> Legs:
    """A pass ends at a sharp corner or a turn tighter than the reach. One shorter than half the reach is a turn."""
    logged, tracks = joined(lines)
    steady = steadied(logged, tracks, reach_m, _NOISE * reach_m)
    # Each vertex carries its index as its height.
    numbered = (
        shapely.linestrings(np.column_stack([steady, np.arange(len(steady))]), indices=tracks) if len(tracks) else []
    )
    simple = shapely.simplify(np.array(numbered, object), _NOISE * reach_m, preserve_topology=False)
    runs = []
    for line in simple:
        corners = shapely.get_coordinates(shapely.remove_repeated_points(line), include_z=True)[:, 2].astype(np.int64)
        runs += _runs(steady, corners, (steady[corners] != logged[corners]).any(axis=1), reach_m)
    kept = np.array([shapely.LineString(steady[run]) for run in runs], object)
    points, run = shapely.get_coordinates(shapely.segmentize(kept, _LONGEST_PIECE * reach_m), return_index=True)
    within = np.diff(run) == 0
    lost_m = shapely.length(simple).sum() - shapely.length(kept).sum()
    passes = run[1:][within]
    doubts_m = np.array([_doubt_m(logged, steady, run) for run in runs])
    first = np.diff(passes, prepend=-1) != 0
    last = np.diff(passes, append=-1) != 0
    return Legs(points[:-1][within], points[1:][within], passes, first, last, doubts_m[passes], max(float(lost_m), 0.0))


def _runs(points: Floats, corners: Ints, smoothed: Bools, reach_m: float) -> list[Ints]:
    """The corners of each pass of one track. Smoothing can split a sharp corner into two gentle ones."""
    steps = np.diff(points[corners], axis=0)
    if len(steps) < 2:
        return [corners] * bool(np.hypot(*steps.T).sum() >= reach_m / 2)
    lengths = np.hypot(*steps.T)
    headings = np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))
    turns = np.diff(headings)
    tight = (np.abs(turns) > _SHARP_TURN) | (np.abs(turns) * reach_m > np.minimum(lengths[1:], lengths[:-1]))
    short = lengths < reach_m / 2
    split = short[1:-1] & smoothed[1:-2] & (np.abs(turns[1:] + turns[:-1]) > _SHARP_TURN)
    tight[1:] |= split
    tight[:-1] |= split
    cuts = [0]
    runs = []
    for leg in range(1, len(steps)):
        if tight[leg - 1] or abs(headings[leg] - headings[cuts[-1]]) > _HALF_CIRCLE:
            cuts.append(leg)
    for low, high in pairwise([*cuts, len(steps)]):
        # A short leg beside a turn is the beginning of that turn.
        start = low + bool(low and short[low])
        end = high - bool(high < len(steps) and short[high - 1])
        if lengths[start:end].sum() >= reach_m / 2:
            run = corners[start : end + 1].copy()
            if start:
                run[0] += _into_turn(points[run[0] : run[1] + 1], -np.sign(turns[start - 1]), reach_m)
            if end < len(steps):
                run[-1] -= _into_turn(points[run[-2] : run[-1] + 1][::-1], np.sign(turns[end - 1]), reach_m)
            runs.append(run)
    return runs


def _into_turn(leg: Floats, outside: float, reach_m: float) -> int:
    """How many of a leg's first vertices still lie in the turn before it, whose outside is to the left (1) or right."""
    if len(leg) < 3:
        return 0
    offsets = leg[:-1] - leg[0]
    near = np.hypot(*offsets.T) < min(reach_m / 2, float(np.hypot(*(leg[-1] - leg[0]))) / 3)
    bulges = outside * sideways(leg[-1] - leg[0], offsets) * near
    return int(np.argmax(bulges >= bulges.max() - _NOISE * reach_m / 10))


def _doubt_m(logged: Floats, steady: Floats, run: Ints) -> float:
    """How far a pass strays from its legs or from a straight lane, plus the amplitude of the noise smoothed away."""
    if run[-1] - run[0] == 1 and (logged[run] == steady[run]).all():
        return 0.0
    part = slice(run[0], run[-1])
    counts = np.diff(run)
    steps = np.diff(steady[run], axis=0).repeat(counts, axis=0)
    starts = steady[run[:-1]].repeat(counts, axis=0)
    noise = sideways(steps, logged[part] - steady[part])
    straightened_m = float(np.abs(sideways(steps, steady[part] - starts)).max())
    wandered_m = drift_m(steady[run[0] : run[-1] + 1])
    return max(straightened_m, wandered_m) + float(np.sqrt(2 * np.mean(noise**2)))


@dataclass(frozen=True)
class Sonar:
    exact: LateralRange  # without the navigation error
    error_m: float
    dependence: float

    @cached_property
    def curve(self) -> LateralRange:
        return self.exact.blurred(self.error_m)

    @property
    def detail_m(self) -> float:
        """A step that resolves the swath and its nadir gap."""
        reach_m = self.exact.reach_m
        return max(min(reach_m / 8, self.exact.blind_m or np.inf), self.error_m / 2, reach_m / 64)


def sweep(shape: tuple[int, int], metric: Floats, legs: Legs, sonar: Sonar) -> Floats:
    """p_DC at the centres of a tile's pixels. Legs are in its columns and rows, which `metric` turns into metres."""
    from scipy.special import ndtr

    passes = Passes(shape, sonar.dependence)
    starts = legs.starts
    ends = legs.ends
    margin = sonar.curve.reach_m * np.hypot(*np.linalg.inv(metric).T) + 1
    lows = (np.minimum(starts, ends) - margin).clip(0, shape[::-1]).astype(np.int64)
    highs = (np.maximum(starts, ends) + margin + 1).clip(0, shape[::-1]).astype(np.int64)
    for run in np.split(np.arange(len(starts)), np.flatnonzero(np.diff(legs.passes)) + 1):
        (left, top) = lows[run].min(axis=0)
        (right, bottom) = highs[run].max(axis=0)
        nearest = np.full((bottom - top, right - left), np.inf, np.float32)
        fades = []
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
        if (doubt_m := np.float32(legs.doubts_m[run[0]])) > 1e-3 and sonar.curve.peak_m:
            under = nearest < sonar.curve.peak_m + doubt_m  # the gap was wherever the sonar may have been
            chances[under] = np.minimum(chances[under], sonar.curve(np.maximum(nearest[under] - doubt_m, 0)))
        for part, inside_m in fades:
            chances[part] *= (inside_m >= 0) * (ndtr(inside_m / np.float32(sonar.error_m)) if sonar.error_m else 1)
        passes.add(chances, np.s_[top:bottom, left:right])
    return passes.combined()
