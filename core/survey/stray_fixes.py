"""Removing stray fixes, at which the vehicle never was, so that the seabed on the way to them is not called surveyed.

Spikes are removed first. The track is then cut at its jumps, and the pieces that are not true track are dropped.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from .spikes import find_spikes
from .track_geometry import differs_from_previous, final_course, lengths, merge_lines, same_heading
from .track_jumps import ABSURD_STEP_M, MANY_FIXES, could_travel, find_jumps, longest_normal_step_m

#: A gap that could cover anything is never bridged if it was left by a spike of more fixes than this.
_MOST_BRIDGED_FIXES = 3


@dataclass(frozen=True)
class CleanTracks:
    """Tracks without their stray fixes."""

    lines: Geometries  # LineStrings, in the CRS of the originals
    stray_count: int  # the fixes that were taken out
    cut_count: int  # the places where a track was cut, since nothing tells where the vehicle went


def remove_stray_fixes(lines: Geometries, metres_per_unit: Floats, reach_m: float) -> CleanTracks:
    """Take the spikes and jumps out of LineStrings. If nothing is amiss, they come back as they are.

    The lines may be in any CRS. `metres_per_unit` is its rough scale along x and y, and `reach_m` is the sonar's reach.

    Examples
    --------
    A vehicle logs every 5 m along a straight line of 195 m, and one fix lies 500 m to the side:

    >>> fixes = [(5 * number, 500 if number == 20 else 0) for number in range(40)]
    >>> clean = remove_stray_fixes(np.array([shapely.LineString(fixes)]), np.ones(2), reach_m=50)
    >>> clean.stray_count, clean.cut_count, clean.lines[0].length
    (1, 0, 195.0)
    """
    points, track_numbers = merge_lines(lines)
    kept: list[Floats] = []
    stray_count = 0
    cut_count = 0
    for logged in np.split(points, np.flatnonzero(np.diff(track_numbers)) + 1):
        distinct = np.flatnonzero(differs_from_previous(logged))
        if len(distinct) < 3:
            kept.append(logged)
            continue
        parts = _find_true_parts(logged[distinct] * metres_per_unit, reach_m)
        times_logged = np.diff(distinct, append=len(logged))
        stray_count += len(logged) - sum(int(times_logged[part].sum()) for part in parts)
        cut_count += max(len(parts) - 1, 0)
        kept += [logged[distinct[part]] for part in parts]
    if not stray_count and not cut_count:
        return CleanTracks(lines, 0, 0)
    clean_lines = np.array([shapely.LineString(part) for part in kept if len(part) > 1], object)
    return CleanTracks(clean_lines, stray_count, cut_count)


def _find_true_parts(fixes: Floats, reach_m: float) -> list[Ints]:
    """Return the indexes of the fixes of one track that are to be kept, in unbroken parts."""
    is_spike = find_spikes(fixes, reach_m)
    on_course = np.flatnonzero(~is_spike)
    # Spikes are moved onto the course for the time being, so that the log keeps the even steps that it is known by.
    indexes = np.arange(on_course[0], on_course[-1] + 1)
    course = np.column_stack([np.interp(indexes, on_course, coordinate) for coordinate in fixes[on_course].T])
    is_distinct = differs_from_previous(course)
    track = _TrackWithJumps(course[is_distinct], reach_m, surely_logged=bool(is_spike[indexes].any()))
    parts = [indexes[is_distinct][part] for part in track.true_parts()]
    return [piece for part in parts for piece in _cut_at_spikes(part[~is_spike[part]], fixes, is_spike, reach_m)]


def _cut_at_spikes(part: Ints, fixes: Floats, is_spike: Bools, reach_m: float) -> list[Ints]:
    """Cut a part where spikes were removed, unless the spike had few fixes and the course runs straight through.

    A gap that is too short to cover anything is not cut.
    """
    steps = np.diff(fixes[part], axis=0)
    skipped_fixes = np.diff(is_spike.cumsum()[part])
    is_straight = same_heading(steps[:-1], steps[1:])
    runs_through = np.append(True, is_straight) & np.append(is_straight, True)
    is_doubtful = (skipped_fixes > _MOST_BRIDGED_FIXES) | ((skipped_fixes > 0) & ~runs_through)
    cuts = np.flatnonzero(is_doubtful & (lengths(steps) > reach_m / 2)) + 1
    return [piece for piece in np.split(part, cuts) if len(piece)]


class _TrackWithJumps:
    """One track, in pieces between its jumps. A piece is a range of indexes of its fixes."""

    def __init__(self, fixes: Floats, reach_m: float, surely_logged: bool) -> None:
        self._fixes = fixes
        self._reach_m = reach_m
        self._steps_m = lengths(np.diff(fixes, axis=0))
        after_jumps = np.flatnonzero(find_jumps(fixes, reach_m, surely_logged)) + 1
        self._pieces = [range(start, stop) for start, stop in pairwise([0, *after_jumps.tolist(), len(fixes)])]
        self._fixes_in_longest_piece = max(map(len, self._pieces))

    def true_parts(self) -> list[Ints]:
        """Return the indexes of the fixes to keep. Where dropped fixes leave only a normal step, parts are joined."""
        if len(self._pieces) == 1:
            return [np.arange(len(self._fixes))]
        pieces = [piece for piece in self._pieces if not self._is_fragment(piece)]
        pieces = self._restore_fragments_on_course(pieces)
        pieces = self._drop_excursions(pieces)
        parts = [list(piece) for piece in pieces[:1]]
        for before, after in pairwise(pieces):
            if not self._can_bridge(before, after):
                parts.append([])
            parts[-1] += after
        return [np.array(part, np.int64) for part in parts]

    def _can_bridge(self, before: range, after: range) -> bool:
        """Whether fixes were dropped between two pieces, and the gap that they leave is no jump."""
        if after.start <= before.stop:
            return False
        longest_m = longest_normal_step_m(self._usual_step_m(before, after), self._reach_m)
        return bool(lengths(self._gap(before, after)) <= longest_m)

    def _gap(self, before: range, after: range) -> Floats:
        """Return the vector from the end of one piece to the start of another."""
        return self._fixes[after[0]] - self._fixes[before[-1]]

    def _usual_step_m(self, before: range, after: range) -> float:
        """Return the median step on both sides of a gap, or 0 if both pieces are single fixes."""
        steps_m = np.append(self._steps_m[before[-MANY_FIXES:-1]], self._steps_m[after[:-1][:MANY_FIXES]])
        return float(np.median(steps_m)) if len(steps_m) else 0.0

    def _is_fragment(self, piece: range) -> bool:
        """Whether a piece is too small to cover anything, or is a few fixes that lie far from all the rest."""
        diagonal_m = float(lengths(np.ptp(self._fixes[piece.start : piece.stop], axis=0)))
        if diagonal_m < self._reach_m / 2:
            return len(piece) < self._fixes_in_longest_piece or self._fixes_in_longest_piece == 1
        adjoining_steps = [step for step in (piece[0] - 1, piece[-1]) if 0 <= step < len(self._steps_m)]
        jump_m = min(self._steps_m[step] for step in adjoining_steps)
        is_suspect = len(piece) < MANY_FIXES or jump_m > ABSURD_STEP_M
        return bool(is_suspect and 4 * len(piece) <= self._fixes_in_longest_piece and diagonal_m < jump_m)

    def _resumes_course(self, before: range, after: range) -> bool:
        """Whether a piece starts where the vehicle could have got to from an earlier one, over the fixes between."""
        step_count = after[0] - before[-1]
        gap_m = float(lengths(self._gap(before, after)))
        return 1 < step_count <= MANY_FIXES and could_travel(gap_m, step_count, self._usual_step_m(before, after))

    def _restore_fragments_on_course(self, pieces: list[range]) -> list[range]:
        """Return those pieces, and the fragments of true track that stray fixes have cut off from them."""
        kept = set(pieces)
        previous = None
        for piece in self._pieces:
            if piece in kept or (previous and self._resumes_course(previous, piece)):
                kept.add(piece)
                previous = piece
        following = None
        for piece in reversed(self._pieces):
            if piece in kept or (following and self._resumes_course(piece, following)):
                kept.add(piece)
                following = piece
        return [piece for piece in self._pieces if piece in kept]

    def _drop_excursions(self, pieces: list[range]) -> list[range]:
        """Return the pieces that are no excursions. The first and the last cannot be."""
        if len(pieces) < 3:
            return pieces
        kept = [pieces[0]]
        for piece, after in pairwise(pieces[1:]):
            if not self._is_excursion(kept[-1], piece, after):
                kept.append(piece)
        return [*kept, pieces[-1]]

    def _is_excursion(self, before: range, piece: range, after: range) -> bool:
        """Whether the positions jumped aside, went on as before, and then jumped back."""
        if self._resumes_course(before, piece) or 2 * len(piece) > len(self._fixes):
            return False
        jump_away = self._gap(before, piece)
        jump_back = self._gap(piece, after)
        course_before, course_aside = self._courses_across_gap(before, piece)
        jumps_cancel = lengths(jump_away + jump_back) <= lengths(jump_away) / 4 + 2 * self._usual_step_m(before, piece)
        if not jumps_cancel or same_heading(course_before, jump_away):
            return False
        if self._steps_m[piece[0] : piece[-1]].sum() <= 2 * lengths(jump_away):
            return bool(course_before @ course_aside > 0)
        # Over a long piece, two unrelated jumps may cancel by chance, so the course must hold across both.
        return bool(same_heading(course_before, course_aside) and same_heading(*self._courses_across_gap(piece, after)))

    def _courses_across_gap(self, before: range, after: range) -> tuple[Floats, Floats]:
        """Return the direction of travel at the end of one piece, and that at the start of another."""
        return (
            final_course(self._fixes[before.start : before.stop], self._reach_m / 2),
            -final_course(self._fixes[after.start : after.stop][::-1], self._reach_m / 2),
        )
