"""Taking out of tracks the fixes where the vehicle never was."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from .logged_tracks import joined
from .spikes import find_spikes
from .track_jumps import (
    ABSURD_STEP_M,
    MANY_FIXES,
    find_jumps,
    last_heading,
    lengths,
    longest_step_m,
    same_heading,
    within_reach,
)

#: A track is never joined across a spike of more fixes than this.
_MOST_BRIDGED = 3


@dataclass(frozen=True)
class CleanTracks:
    lines: Geometries
    strays: int  # the fixes that were taken out
    cuts: int  # the places where a track was cut, since nothing tells where the vehicle went


def without_strays(lines: Geometries, metres_per_unit: Floats, reach_m: float) -> CleanTracks:
    """Lines in any CRS, given its rough scale along x and y. If nothing is amiss, they come back as they are."""
    points, track = joined(lines)
    kept: list[Floats] = []
    strays = 0
    cuts = 0
    for logged in np.split(points, np.flatnonzero(np.diff(track)) + 1):
        moved = np.flatnonzero(np.diff(logged, axis=0, prepend=np.nan).any(axis=1))
        if len(moved) < 3:
            kept.append(logged)
            continue
        parts = _true_parts(logged[moved] * metres_per_unit, reach_m)
        repeats = np.diff(moved, append=len(logged))
        strays += len(logged) - sum(int(repeats[part].sum()) for part in parts)
        cuts += max(len(parts) - 1, 0)
        kept += [logged[moved[part]] for part in parts]
    if not strays and not cuts:
        return CleanTracks(lines, 0, 0)
    return CleanTracks(np.array([shapely.LineString(part) for part in kept if len(part) > 1], object), strays, cuts)


def _true_parts(fixes: Floats, reach_m: float) -> list[Ints]:
    """The indexes of the fixes to keep, in unbroken parts."""
    spikes = find_spikes(fixes, reach_m)
    steady = np.flatnonzero(~spikes)
    # Spikes are moved onto the course for the time being, so that the log keeps the even steps that it is known by.
    numbers = np.arange(steady[0], steady[-1] + 1)
    course = np.column_stack([np.interp(numbers, steady, values) for values in fixes[steady].T])
    moved = np.diff(course, axis=0, prepend=np.nan).any(axis=1)
    track = _Track(course[moved], reach_m, surely_logged=bool(spikes[numbers].any()))
    parts = [numbers[moved][part] for part in track.true_parts()]
    return [piece for part in parts for piece in _cut_at_spikes(part[~spikes[part]], fixes, spikes, reach_m)]


def _cut_at_spikes(part: Ints, fixes: Floats, spikes: Bools, reach_m: float) -> list[Ints]:
    """A part in pieces. It stays joined across a spike only if that is short and the course runs straight through."""
    steps = np.diff(fixes[part], axis=0)
    skipped = np.diff(spikes.cumsum()[part])
    straight = same_heading(steps[:-1], steps[1:])
    runs_through = np.append(True, straight) & np.append(straight, True)
    doubtful = (skipped > _MOST_BRIDGED) | ((skipped > 0) & ~runs_through)
    cuts = np.flatnonzero(doubtful & (lengths(steps) > reach_m / 2)) + 1
    return [piece for piece in np.split(part, cuts) if len(piece)]


class _Track:
    """One track, in pieces between its jumps. A piece is a range of its fixes."""

    def __init__(self, fixes: Floats, reach_m: float, surely_logged: bool) -> None:
        self._fixes = fixes
        self._reach_m = reach_m
        self._steps_m = lengths(np.diff(fixes, axis=0))
        ends = np.flatnonzero(find_jumps(fixes, reach_m, surely_logged)) + 1
        self._pieces = [range(*pair) for pair in pairwise([0, *ends.tolist(), len(fixes)])]
        self._most_fixes = max(map(len, self._pieces))

    def true_parts(self) -> list[Ints]:
        """The indexes of the fixes to keep. Where only one or two are gone, the track is joined up again."""
        if len(self._pieces) == 1:
            return [np.arange(len(self._fixes))]
        pieces = self._without_excursions(self._with_followers([p for p in self._pieces if not self._is_scrap(p)]))
        parts = [list(piece) for piece in pieces[:1]]
        for before, after in pairwise(pieces):
            bridged = after.start > before.stop and lengths(self._gap(before, after)) <= longest_step_m(
                self._step_m(before, after), self._reach_m
            )
            if not bridged:
                parts.append([])
            parts[-1] += after
        return [np.array(part, np.int64) for part in parts]

    def _gap(self, before: range, after: range) -> Floats:
        return self._fixes[after[0]] - self._fixes[before[-1]]

    def _step_m(self, before: range, after: range) -> float:
        """The usual step on both sides of a gap."""
        steps_m = np.append(self._steps_m[before[-MANY_FIXES:-1]], self._steps_m[after[:-1][:MANY_FIXES]])
        return float(np.median(steps_m)) if len(steps_m) else 0.0

    def _is_scrap(self, piece: range) -> bool:
        """Whether a piece is too small to cover anything, or is a few fixes that lie far from all the rest."""
        size_m = float(lengths(np.ptp(self._fixes[piece.start : piece.stop], axis=0)))
        if size_m < self._reach_m / 2:
            return len(piece) < self._most_fixes or self._most_fixes == 1
        jump_m = min(self._steps_m[step] for step in (piece[0] - 1, piece[-1]) if 0 <= step < len(self._steps_m))
        few = len(piece) < MANY_FIXES or jump_m > ABSURD_STEP_M
        return bool(few and 4 * len(piece) <= self._most_fixes and size_m < jump_m)

    def _follows(self, before: range, after: range) -> bool:
        """Whether one piece takes up where the vehicle would be after another, had it gone on."""
        steps = after[0] - before[-1]
        gap_m = float(lengths(self._gap(before, after)))
        return 1 < steps <= MANY_FIXES and within_reach(gap_m, steps, self._step_m(before, after))

    def _with_followers(self, pieces: list[range]) -> list[range]:
        """Those pieces, and the scraps of true track that strays have cut off from them."""
        kept = set(pieces)
        for forwards in (True, False):
            latest = None
            for piece in self._pieces if forwards else self._pieces[::-1]:
                if piece in kept or (latest and self._follows(*((latest, piece) if forwards else (piece, latest)))):
                    kept.add(piece)
                    latest = piece
        return [piece for piece in self._pieces if piece in kept]

    def _without_excursions(self, pieces: list[range]) -> list[range]:
        kept = pieces[:1]
        for piece, after in pairwise(pieces[1:]):
            if not self._is_excursion(kept[-1], piece, after):
                kept.append(piece)
        return kept + pieces[1:][-1:]

    def _is_excursion(self, before: range, piece: range, after: range) -> bool:
        """Whether the positions jumped aside, went on as before, and then jumped back."""
        if self._follows(before, piece) or 2 * len(piece) > len(self._fixes):
            return False
        away = self._gap(before, piece)
        back = self._gap(piece, after)
        course_before, course_aside = self._courses(before, piece)
        cancel = lengths(away + back) <= lengths(away) / 4 + 2 * self._step_m(before, piece)
        if not cancel or same_heading(course_before, away):
            return False
        if self._steps_m[piece[0] : piece[-1]].sum() <= 2 * lengths(away):
            return bool(course_before @ course_aside > 0)
        # Over a long piece, two unrelated jumps may cancel by chance, so the course must hold across both.
        return bool(same_heading(course_before, course_aside) and same_heading(*self._courses(piece, after)))

    def _courses(self, before: range, after: range) -> tuple[Floats, Floats]:
        """The direction of travel at the end of one piece, and at the start of another."""
        return (
            last_heading(self._fixes[before.start : before.stop], self._reach_m / 2),
            -last_heading(self._fixes[after.start : after.stop][::-1], self._reach_m / 2),
        )
