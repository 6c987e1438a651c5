"""Detecting contacts that seem to have been listed twice, which would overstate the number of mines."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints

#: The radii at which pairs are tested: how far apart two systems may place one object, and how far one may.
_BETWEEN_LISTS_M = (10.0, 50.0)
_WITHIN_A_LIST_M = (2.0, 5.0)
#: Reports from two lists that lie this close were copied.
_SAME_PLACE_M = 0.1

#: The number of pairs within a radius is compared with the number within this many radii.
_OUTER_RADII = 3
#: The significance level of that test.
_SIGNIFICANCE = 0.002
#: The most pairs to examine in the worst case. In a large set, only some contacts' neighbours are sought.
_MAX_PAIRS = 2_000_000


class Duplicate(NamedTuple):
    """Two contacts, by their indexes, that may be the same object."""

    first: int
    second: int
    distance_m: float


def find_duplicate(positions: Floats, names: Sequence[str], list_bits: Ints) -> Duplicate | None:
    """Return an example of a contact that seems to be listed twice, or None if nothing suggests any.

    Contacts look like duplicates if they share a name and nearly a place, if two lists give the very same place, or if
    far more pairs are close together than the density of contacts around them explains.

    Parameters
    ----------
    positions
        (contacts, 3) Earth-centred coordinates in metres.
    names
        The name of each contact.
    list_bits
        (contacts,) bit masks, with a bit set for each list that reported the contact.
    """
    if len(positions) < 2:
        return None
    if namesake := _close_namesakes(positions, names):
        return namesake
    has_several_lists = bool((list_bits != list_bits[0]).any())
    reach_m = _OUTER_RADII * max(_BETWEEN_LISTS_M if has_several_lists else _WITHIN_A_LIST_M)
    first, second = _neighbour_pairs(positions, reach_m)
    distances = np.linalg.norm(positions[first] - positions[second], axis=1)

    candidates = [(np.ones(len(first), bool), radius_m) for radius_m in _WITHIN_A_LIST_M]
    suspects = np.zeros(len(first), bool)
    if has_several_lists:
        from_other_lists = (list_bits[first] & list_bits[second]) == 0
        candidates += [(from_other_lists, radius_m) for radius_m in _BETWEEN_LISTS_M]
        suspects = from_other_lists & (distances <= _SAME_PLACE_M)
    for pairs, radius_m in candidates:
        if _too_many_close(distances[pairs], radius_m):
            suspects |= pairs & (distances <= radius_m)
    return _closest_pair(first, second, distances, suspects)


def close_pairs(positions: Floats, radius_m: float) -> list[Duplicate]:
    """Pair each contact with its nearest neighbour, if that is nearer than `radius_m`. Each pair is given once.

    `positions` are Earth-centred metres, shaped (contacts, 3).
    """
    from scipy.spatial import KDTree

    if len(positions) < 2:
        return []
    distances, neighbours = KDTree(positions).query(positions, k=2, distance_upper_bound=radius_m)
    pairs = {}
    for contact in np.flatnonzero(np.isfinite(distances[:, 1])).tolist():
        # Among contacts at one place, the contact itself need not come first.
        for other, distance in zip(neighbours[contact].tolist(), distances[contact].tolist(), strict=True):
            if other != contact:
                pairs[min(contact, other), max(contact, other)] = distance
    return [Duplicate(first, second, distance) for (first, second), distance in pairs.items()]


def _close_namesakes(positions: Floats, names: Sequence[str]) -> Duplicate | None:
    """Return the closest two contacts that follow each other under one name, if they could be one object."""
    latest: dict[str, int] = {}
    pairs = []
    for index, name in enumerate(names):
        if name in latest:
            pairs.append((latest[name], index))
        latest[name] = index
    first, second = np.array(pairs, np.int64).reshape(-1, 2).T
    distances = np.linalg.norm(positions[first] - positions[second], axis=1)
    return _closest_pair(first, second, distances, distances <= max(_BETWEEN_LISTS_M))


def _closest_pair(first: Ints, second: Ints, distances: Floats, chosen: Bools) -> Duplicate | None:
    """Return the closest of the pairs that the mask `chosen` selects, or None if it selects none."""
    if not chosen.any():
        return None
    pair = np.flatnonzero(chosen)[distances[chosen].argmin()]
    return Duplicate(int(first[pair]), int(second[pair]), float(distances[pair]))


def _neighbour_pairs(positions: Floats, reach_m: float) -> tuple[Ints, Ints]:
    """Return the two indexes of candidate pairs, each pair once, including the pairs within `reach_m`.

    The search drops the Earth-centred axis that is nearest to the vertical, which can only shorten distances. It uses
    Shapely's R-tree, since every map runs this check and `scipy.spatial` takes about 0.3 s to import.
    """
    x, y = np.delete(positions, np.abs(positions[0]).argmax(), axis=1).T
    step = max(len(x) ** 2 // _MAX_PAIRS, 1)
    queried = np.arange(0, len(x), step)
    boxes = shapely.box(x[queried] - reach_m, y[queried] - reach_m, x[queried] + reach_m, y[queried] + reach_m)
    box, second = shapely.STRtree(shapely.points(x, y)).query(boxes)
    first = queried[box]
    once = (first < second) | (second % step != 0)
    return first[once], second[once]


def _too_many_close(distances: Floats, radius_m: float) -> bool:
    """Test whether too many pairs lie within the radius, by a binomial test with Chernoff's bound on the tail.

    If contacts are scattered at random, a ninth of the pairs within three radii are within one.
    """
    close = np.count_nonzero(distances <= radius_m)
    near = np.count_nonzero(distances <= _OUTER_RADII * radius_m)
    by_chance = 1 / _OUTER_RADII**2
    if close <= 3 * by_chance * near:  # mines laid along a line reach three times the random share
        return False
    log_bound = close * np.log(by_chance * near / close)
    if far := near - close:
        log_bound += far * np.log((1 - by_chance) * near / far)
    return bool(log_bound < np.log(_SIGNIFICANCE))
