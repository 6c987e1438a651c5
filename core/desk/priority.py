"""Compact patches of the most valuable cells, within a budget."""

import heapq
from collections.abc import Callable

import numpy as np

from ..arrays import Bools, Floats, Ints

MAX_PATCHES = 5000

#: As shares of the value at a patch's seed: what a cell loses at the rim of a round patch, and gains for each
#: neighbour that is in the patch already.
_RIM_COST = 0.08
_NEIGHBOUR_GAIN = 0.015
#: A seed whose surroundings are less free than this ranks lower, which keeps patches out of slivers.
_ROOM = 0.5
_MOST_UNASSESSED = 0.25
_AROUND = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def weighted_by_people(
    scores: Floats, applies: Bools, people: Floats, budget_cells: float, patch_cells: float
) -> Floats:
    """Scores times 1 + people / (people + their mean), on plausible land. NaN is land that is not free, or no count.

    The weight stays under 2, so people decide among land of like scores, and no city ranks high for its people alone.
    Land is plausible if the model applies to it and to most of a patch around it, and it has at least half the score
    at which the budget would run out. Other land keeps its score, so people never lift it over any land.
    """
    from scipy.ndimage import uniform_filter

    free = np.isfinite(scores)
    last_score = np.quantile(scores[free], max(1 - budget_cells / free.sum(), 0), method="higher")
    side = 2 * _reach(patch_cells) + 1
    unassessed_around = uniform_filter((free & ~applies).astype(np.float32), side, mode="constant")
    free_around = uniform_filter(free.astype(np.float32), side, mode="constant")
    plausible = applies & (unassessed_around <= _MOST_UNASSESSED * free_around) & (scores >= last_score / 2)
    counted = plausible & (people > 0)
    weights = np.ones(scores.shape)
    if counted.any():
        weights[counted] += people[counted] / (people[counted] + np.nanmean(people[plausible]))
    return scores * weights


def _reach(patch_cells: float) -> int:
    """From the middle of a square patch to its edge, in whole cells."""
    return int(patch_cells**0.5 / 2)


def choose_patches(
    values: Floats, free: Bools, areas: Floats, budget: float, patch: float, checkpoint: Callable[[], None]
) -> list[tuple[Ints, Ints]]:
    """The rows and columns of each patch, best mean value first. Patches hang together by the sides of cells."""
    from scipy.ndimage import uniform_filter

    cells = patch / np.median(areas[free])
    reach, free, values = _reach(cells), free.copy(), np.where(free, values, 0).astype(np.float32)

    def promise(part: tuple[slice, slice]) -> Floats:
        total, room = (
            uniform_filter(layer, 2 * reach + 1, mode="constant")
            for layer in (values[part] * free[part], free[part].astype(np.float32))
        )
        return np.where(free[part], total / room.clip(_ROOM) + 0.05 * values[part], -1)

    promises = promise((slice(None), slice(None)))
    patches: list[tuple[Ints, Ints]] = []
    best_in_row = promises.max(axis=1)
    budget = budget * (1 + 1e-9)
    while best_in_row.max() > -1 and len(patches) < MAX_PATCHES:
        checkpoint()
        row = int(best_in_row.argmax())
        seed = row, int(promises[row].argmax())
        if areas[seed] > budget:
            break
        rows, columns = _grow(
            seed, values, free, areas, min(max(patch * (1 + 1e-9), areas[seed]), budget), cells / np.pi
        )
        patches.append((rows, columns))
        budget -= areas[rows, columns].sum()
        # Only the promises within reach of the patch change, and they depend on cells within twice that.
        near, far = (
            (
                slice(max(rows.min() - far, 0), rows.max() + far + 1),
                slice(max(columns.min() - far, 0), columns.max() + far + 1),
            )
            for far in (reach, 2 * reach)
        )
        inner = tuple(slice(a.start - b.start, a.stop - b.start) for a, b in zip(near, far, strict=True))
        promises[near] = promise(far)[inner]
        best_in_row[near[0]] = promises[near[0]].max(axis=1)
    return sorted(patches, key=lambda cells: -np.average(values[cells], weights=areas[cells]))


def _grow(
    seed: tuple[int, int], values: Floats, free: Bools, areas: Floats, size: float, radius_squared: float
) -> tuple[Ints, Ints]:
    """Take the best bordering cell until the patch has its size. Its cells stop being free."""
    (height, width) = free.shape
    unit = max(float(values[seed]), 1e-6)
    waiting = [(0.0, seed)]
    taken = []
    bordering = {seed}
    touches: dict[tuple[int, int], int] = {}
    while waiting:
        _, cell = heapq.heappop(waiting)
        if not free[cell]:
            continue
        if (size := size - areas[cell]) < 0:
            break
        free[cell] = False
        taken.append(cell)
        for down, across in _AROUND:
            row, column = other = cell[0] + down, cell[1] + across
            if 0 <= row < height and 0 <= column < width and free[other]:
                touches[other] = touches.get(other, 0) + 1
                if not (down and across):
                    bordering.add(other)
                if other in bordering:
                    cost = _RIM_COST * ((row - seed[0]) ** 2 + (column - seed[1]) ** 2) / radius_squared
                    heapq.heappush(waiting, (cost - values[other] / unit - _NEIGHBOUR_GAIN * touches[other], other))
    rows, columns = np.array(taken).T
    return rows, columns
