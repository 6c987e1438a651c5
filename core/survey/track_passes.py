"""Cutting survey tracks into passes: the fairly straight runs along which a sonar gives a useful image.

A sonar images nothing useful in a tight turn, so turns belong to no pass. A leg is the straight line between two
corners of a simplified track. Positions are in metres.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from .track_geometry import cross_track_distances, headings, lengths, merge_lines
from .track_smoothing import drift_amplitude_m, smooth_noisy_tracks

#: Wiggles of less than this share of the sonar's reach are noise in the positions.
_NOISE_SHARE = 0.02
#: A pass ends at a corner that is sharper than this.
_SHARP_TURN = np.radians(20)
#: A pass also ends once it has turned this far in all, since it then comes back beside itself.
_MOST_TURN_IN_PASS = np.radians(150)
#: Legs are cut to at most this many times the reach, so that the box around each segment stays small.
_LONGEST_SEGMENT_REACHES = 4


@dataclass(frozen=True)
class PassSegments:
    """The straight segments of some passes, in order along each pass."""

    starts: Floats  # (segments, 2), in metres unless a caller has converted them
    ends: Floats  # (segments, 2)
    pass_numbers: Ints  # (segments,) the pass that each belongs to
    begins_pass: Bools  # (segments,)
    ends_pass: Bools  # (segments,)
    cross_track_errors_m: Floats  # (segments,) how far the sonar may have been to either side of each
    length_in_turns_m: float  # of the track that is in no pass

    def subset(self, indexes: Ints, origin: Floats) -> "PassSegments":
        """Return some of the segments, with their positions measured from a new origin, and no length in turns."""
        return PassSegments(
            starts=self.starts[indexes] - origin,
            ends=self.ends[indexes] - origin,
            pass_numbers=self.pass_numbers[indexes],
            begins_pass=self.begins_pass[indexes],
            ends_pass=self.ends_pass[indexes],
            cross_track_errors_m=self.cross_track_errors_m[indexes],
            length_in_turns_m=0,
        )


def split_into_passes(lines: Geometries, reach_m: float) -> PassSegments:
    """Cut LineStrings, in metres, into the passes of a sonar with the given reach.

    The lines are joined end to end, smoothed where they are noisy, and simplified (Douglas–Peucker). A pass ends at a
    sharp corner, or at a turn whose radius is under the reach. A run shorter than half the reach counts as a turn.

    Examples
    --------
    Two lanes of 100 m are passes. The 10 m between them are under half the reach, so they are a turn:

    >>> track = shapely.LineString([(0, 0), (100, 0), (100, 10), (0, 10)])
    >>> segments = split_into_passes(np.array([track]), reach_m=30)
    >>> segments.pass_numbers.tolist(), segments.length_in_turns_m
    ([0, 1], 10.0)
    """
    tolerance_m = _NOISE_SHARE * reach_m
    logged, track_numbers = merge_lines(lines)
    smoothed = smooth_noisy_tracks(logged, track_numbers, reach_m, tolerance_m)
    simplified = _simplify_with_indexes(smoothed, track_numbers, tolerance_m)
    passes = []  # each is the indexes of its corners among the fixes
    for line in simplified:
        corners = shapely.get_coordinates(shapely.remove_repeated_points(line), include_z=True)[:, 2].astype(np.int64)
        was_smoothed = (smoothed[corners] != logged[corners]).any(axis=1)
        passes += _passes_of_track(smoothed, corners, was_smoothed, reach_m)

    pass_lines = np.array([shapely.LineString(smoothed[corners]) for corners in passes], object)
    segmented = shapely.segmentize(pass_lines, _LONGEST_SEGMENT_REACHES * reach_m)
    points, pass_of_point = shapely.get_coordinates(segmented, return_index=True)
    is_segment = np.diff(pass_of_point) == 0
    pass_numbers = pass_of_point[1:][is_segment]
    errors_m = np.array([_cross_track_error_m(logged, smoothed, corners) for corners in passes])
    in_turns_m = shapely.length(simplified).sum() - shapely.length(pass_lines).sum()
    return PassSegments(
        starts=points[:-1][is_segment],
        ends=points[1:][is_segment],
        pass_numbers=pass_numbers,
        begins_pass=np.diff(pass_numbers, prepend=-1) != 0,
        ends_pass=np.diff(pass_numbers, append=-1) != 0,
        cross_track_errors_m=errors_m[pass_numbers],
        length_in_turns_m=max(float(in_turns_m), 0.0),
    )


def _simplify_with_indexes(points: Floats, track_numbers: Ints, tolerance_m: float) -> Geometries:
    """Return a simplified line for each track, whose vertices carry their indexes in `points` as their heights."""
    if not len(points):
        return np.empty(0, object)
    tracks = shapely.linestrings(np.column_stack([points, np.arange(len(points))]), indices=track_numbers)
    return shapely.simplify(tracks, tolerance_m, preserve_topology=False)


def _passes_of_track(points: Floats, corners: Ints, was_smoothed: Bools, reach_m: float) -> list[Ints]:
    """Return the corners of each pass of one track, as indexes into `points`."""
    shortest_pass_m = reach_m / 2
    legs = np.diff(points[corners], axis=0)
    legs_m = lengths(legs)
    if len(legs) < 2:
        return [corners] if legs_m.sum() >= shortest_pass_m else []
    leg_headings = headings(legs)
    turns = np.diff(leg_headings)  # positive to the left
    is_short = legs_m < shortest_pass_m
    is_tight = _find_tight_turns(turns, legs_m, is_short, was_smoothed, reach_m)

    first_legs = [0]
    for leg in range(1, len(legs)):
        if is_tight[leg - 1] or abs(leg_headings[leg] - leg_headings[first_legs[-1]]) > _MOST_TURN_IN_PASS:
            first_legs.append(leg)

    passes = []
    for start, end in pairwise([*first_legs, len(legs)]):
        # A short leg beside a turn is the beginning of that turn.
        if start > 0 and is_short[start]:
            start += 1
        if end < len(legs) and is_short[end - 1]:
            end -= 1
        if legs_m[start:end].sum() < shortest_pass_m:
            continue
        kept = corners[start : end + 1].copy()
        if start > 0:
            first_leg = points[kept[0] : kept[1] + 1]
            kept[0] += _count_fixes_in_turn(first_leg, -np.sign(turns[start - 1]), reach_m)
        if end < len(legs):
            last_leg_reversed = points[kept[-2] : kept[-1] + 1][::-1]
            kept[-1] -= _count_fixes_in_turn(last_leg_reversed, np.sign(turns[end - 1]), reach_m)
        passes.append(kept)
    return passes


def _find_tight_turns(turns: Floats, legs_m: Floats, is_short: Bools, was_smoothed: Bools, reach_m: float) -> Bools:
    """Return whether the turn between each leg and the next is sharp, or has a radius under the reach."""
    is_sharp = np.abs(turns) > _SHARP_TURN
    has_small_radius = np.abs(turns) * reach_m > np.minimum(legs_m[1:], legs_m[:-1])
    is_tight = is_sharp | has_small_radius
    # Smoothing can split a sharp corner into two gentle ones, with a short leg between them.
    is_split_corner = is_short[1:-1] & was_smoothed[1:-2] & (np.abs(turns[1:] + turns[:-1]) > _SHARP_TURN)
    is_tight[1:] |= is_split_corner
    is_tight[:-1] |= is_split_corner
    return is_tight


def _count_fixes_in_turn(leg_fixes: Floats, outer_side: float, reach_m: float) -> int:
    """Count the first fixes of a leg that still lie in the turn before it.

    The turn ends where the track bulges furthest from the leg towards `outer_side`, which is 1 if the outside of the
    turn is on the left, and −1 if it is on the right.
    """
    if len(leg_fixes) < 3:
        return 0
    leg = leg_fixes[-1] - leg_fixes[0]
    offsets = leg_fixes[:-1] - leg_fixes[0]
    is_near_turn = lengths(offsets) < min(reach_m / 2, float(lengths(leg)) / 3)
    bulges_m = outer_side * cross_track_distances(leg, offsets) * is_near_turn
    return int(np.argmax(bulges_m >= bulges_m.max() - _NOISE_SHARE * reach_m / 10))


def _cross_track_error_m(logged: Floats, smoothed: Floats, corners: Ints) -> float:
    """Return how far the sonar may have been to the side of a pass's legs.

    That is how far the track strays from the legs or from a straight lane, plus the amplitude of the noise that was
    smoothed away, which is taken as √2 times its root mean square.
    """
    if corners[-1] - corners[0] == 1 and (logged[corners] == smoothed[corners]).all():
        return 0.0
    fixes = slice(corners[0], corners[-1])
    fixes_per_leg = np.diff(corners)
    legs = np.diff(smoothed[corners], axis=0).repeat(fixes_per_leg, axis=0)
    leg_starts = smoothed[corners[:-1]].repeat(fixes_per_leg, axis=0)
    noise_m = cross_track_distances(legs, logged[fixes] - smoothed[fixes])
    off_legs_m = float(np.abs(cross_track_distances(legs, smoothed[fixes] - leg_starts)).max())
    drift_m = drift_amplitude_m(smoothed[corners[0] : corners[-1] + 1])
    return max(off_legs_m, drift_m) + float(np.sqrt(2 * np.mean(noise_m**2)))
