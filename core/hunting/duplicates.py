"""Telling whether a set of contacts holds some of them twice."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints

#: How far apart two systems may place one object, and how far one system may.
_BETWEEN_LISTS_M = (10.0, 50.0)
_WITHIN_A_LIST_M = (2.0, 5.0)
#: Reports from two lists that lie this close were copied.
_SAME_PLACE_M = 0.1

#: Close pairs are set against the pairs up to this many times as far apart.
_RING = 3
_SIGNIFICANCE = 0.002
#: The pairs that are looked at in the worst case. In a large set, only some contacts' neighbours are sought.
_MOST_PAIRS = 2_000_000


class Duplicate(NamedTuple):
    first: int
    second: int
    distance_m: float


def find_duplicate(positions: Floats, names: Sequence[str], lists: Ints) -> Duplicate | None:
    """An example of a contact that seems to be there twice, or None if nothing suggests any.

    `positions` are rows of Earth-centred metres. `lists` has, for each contact, a bit for each list that reported it.
    Contacts look like duplicates if they share a name and nearly a place, or if far more pairs are close together
    than the density of contacts around them explains.
    """
    if len(positions) < 2:
        return None
    if namesake := _close_namesakes(positions, names):
        return namesake
    has_several_lists = bool((lists != lists[0]).any())
    reach_m = _RING * max(_BETWEEN_LISTS_M if has_several_lists else _WITHIN_A_LIST_M)
    first, second = _neighbours(positions, reach_m)
    distances = np.linalg.norm(positions[first] - positions[second], axis=1)

    candidates = [(np.ones(len(first), bool), radius_m) for radius_m in _WITHIN_A_LIST_M]
    suspects = np.zeros(len(first), bool)
    if has_several_lists:
        from_other_lists = (lists[first] & lists[second]) == 0
        candidates += [(from_other_lists, radius_m) for radius_m in _BETWEEN_LISTS_M]
        suspects = from_other_lists & (distances <= _SAME_PLACE_M)
    for pairs, radius_m in candidates:
        if _too_many_close(distances[pairs], radius_m):
            suspects |= pairs & (distances <= radius_m)
    return _closest(first, second, distances, suspects)


def _close_namesakes(positions: Floats, names: Sequence[str]) -> Duplicate | None:
    latest: dict[str, int] = {}
    pairs = []
    for index, name in enumerate(names):
        if name in latest:
            pairs.append((latest[name], index))
        latest[name] = index
    first, second = np.array(pairs, np.int64).reshape(-1, 2).T
    distances = np.linalg.norm(positions[first] - positions[second], axis=1)
    return _closest(first, second, distances, distances <= max(_BETWEEN_LISTS_M))


def _closest(first: Ints, second: Ints, distances: Floats, chosen: Bools) -> Duplicate | None:
    if not chosen.any():
        return None
    pair = np.flatnonzero(chosen)[distances[chosen].argmin()]
    return Duplicate(int(first[pair]), int(second[pair]), float(distances[pair]))


def _neighbours(positions: Floats, reach_m: float) -> tuple[Ints, Ints]:
    """Pairs of contacts, each once, that include those within a distance. They are found in a flat view."""
    x, y = np.delete(positions, np.abs(positions[0]).argmax(), axis=1).T
    step = max(len(x) ** 2 // _MOST_PAIRS, 1)
    asked = np.arange(0, len(x), step)
    boxes = shapely.box(x[asked] - reach_m, y[asked] - reach_m, x[asked] + reach_m, y[asked] + reach_m)
    box, second = shapely.STRtree(shapely.points(x, y)).query(boxes)
    first = asked[box]
    once = (first < second) | (second % step != 0)
    return first[once], second[once]


def _too_many_close(distances: Floats, radius_m: float) -> bool:
    """A binomial test, by Chernoff's bound. By chance, a ninth of the pairs within three radii are within one."""
    close = np.count_nonzero(distances <= radius_m)
    near = np.count_nonzero(distances <= _RING * radius_m)
    by_chance = 1 / _RING**2
    if close <= 3 * by_chance * near:  # which a line of mines can reach
        return False
    log_bound = close * np.log(by_chance * near / close)
    if far := near - close:
        log_bound += far * np.log((1 - by_chance) * near / far)
    return bool(log_bound < np.log(_SIGNIFICANCE))
