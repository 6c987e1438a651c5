"""Plane geometry for tracks. A step is the vector from one fix to the next, with x and y along the last axis."""

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints

#: Two directions count as the same if the cosine between them is above this.
_SAME_HEADING_COSINE = np.cos(np.radians(20))


def merge_lines(lines: Geometries) -> tuple[Floats, Ints]:
    """Join lines that meet end to end into tracks.

    Returns the vertices of all the tracks, (vertices, 2), and the number of the track of each, (vertices,).
    """
    points, line_numbers = shapely.get_coordinates(lines, return_index=True)
    if not len(points):
        return points, line_numbers
    # Lines are first joined in their own order, which also works where a track goes over itself, and then in any order.
    starts_new_track = (np.diff(line_numbers) != 0) & np.diff(points, axis=0).any(axis=1)
    tracks = shapely.linestrings(points, indices=np.append(0, starts_new_track.cumsum()))
    merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(tracks)))
    return shapely.get_coordinates(merged, return_index=True)


def lengths(steps: Floats) -> Floats:
    """Return the length of each step, from (..., 2) to (...)."""
    return np.hypot(steps[..., 0], steps[..., 1])


def headings(steps: Floats) -> Floats:
    """Return the direction of each of (steps, 2) in radians, unwrapped so that neighbours differ by at most π."""
    return np.unwrap(np.arctan2(steps[:, 1], steps[:, 0]))


def same_heading(first: Floats, second: Floats) -> Bools:
    """Return whether two steps, or each pair in two arrays of steps, point within 20° of each other."""
    return (first * second).sum(axis=-1) > _SAME_HEADING_COSINE * lengths(first) * lengths(second)


def final_course(fixes: Floats, baseline_m: float) -> Floats:
    """Return the direction of travel at the end of (fixes, 2), measured over a baseline so that noise matters less.

    It is the vector to the last fix from the latest one that is at least `baseline_m` away, or else from the first.
    """
    far_enough = np.flatnonzero(lengths(fixes[-1] - fixes) >= baseline_m)
    start = far_enough[-1] if len(far_enough) else 0
    return fixes[-1] - fixes[start]


def cross_track_distances(steps: Floats, offsets: Floats) -> Floats:
    """Return how far each of (offsets, 2) goes to the left of its own step, or of a single one. Right is negative."""
    return (steps[..., 0] * offsets[:, 1] - steps[..., 1] * offsets[:, 0]) / lengths(steps).clip(1e-9)


def differs_from_previous(fixes: Floats) -> Bools:
    """Return whether each of (fixes, 2) lies elsewhere than the one before. The first always does."""
    return np.diff(fixes, axis=0, prepend=np.nan).any(axis=1)
