"""Choosing compact patches of the most valuable cells of a map, within a budget of area."""

import heapq
from collections.abc import Callable

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..convolution import fft_convolve
from ..messages import UserError
from .overlay import polygon_intersection

MAX_PATCHES = 5000

#: What a cell loses at the rim of a round patch, as a share of the value at the patch's seed.
_RIM_COST = 0.08
#: What a cell gains for each neighbour that is in the patch already, as a share of the same value.
_NEIGHBOUR_GAIN = 0.015
#: A seed whose surroundings are less free than this ranks lower, which keeps patches out of slivers.
_LEAST_FREE_SHARE = 0.5
#: People add no weight where the model does not apply to more than this share of the free land around.
_MOST_UNASSESSED = 0.25
#: The weight of a cell's own value, beside the mean around it, in choosing a seed.
_OWN_VALUE_WEIGHT = 0.05
#: Sizes are stretched by this factor, so that rounding never costs a patch its last cell.
_SIZE_SLACK = 1 + 1e-9
_USUAL_PATCH_KM2 = 5.0
#: A convolution leaves specks of about this share of its highest value where there is nothing.
_CONVOLUTION_NOISE = 1e-12
_NEIGHBOUR_STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def weight_by_population(
    scores: Floats, applies: Bools, people: Floats, budget_cells: float, patch_cells: float
) -> Floats:
    """Raise the scores of plausible land near people, by a factor of 1 + people / (people + their mean).

    The arrays are grids of one shape. A score is NaN on land that is not free, and `people` is NaN where there is no
    count. The budget and the size of a patch are numbers of cells.

    The factor stays under 2, so people decide among land of like scores, and no city ranks high for its people alone.
    Land is plausible if the model applies to it and to most of a patch around it, and it has at least half the score at
    which the budget would run out. Other land keeps its score, so people never lift it over any land.
    """
    from scipy.ndimage import uniform_filter

    free = np.isfinite(scores)
    last_score = np.quantile(scores[free], max(1 - budget_cells / free.sum(), 0), method="higher")
    side = 2 * _half_side_cells(patch_cells) + 1
    unassessed_around = uniform_filter((free & ~applies).astype(np.float32), side, mode="constant")
    free_around = uniform_filter(free.astype(np.float32), side, mode="constant")
    plausible = applies & (unassessed_around <= _MOST_UNASSESSED * free_around) & (scores >= last_score / 2)
    counted = plausible & (people > 0)
    weights = np.ones(scores.shape)
    if counted.any():
        weights[counted] += people[counted] / (people[counted] + np.nanmean(people[plausible]))
    return scores * weights


def _half_side_cells(patch_cells: float) -> int:
    """Return the whole cells from the middle of a square patch to its edge."""
    return int(patch_cells**0.5 / 2)


def choose_patches(
    values: Floats, free: Bools, areas: Floats, budget: float, patch_area: float, checkpoint: Callable[[], None]
) -> list[tuple[Ints, Ints]]:
    """Choose patches by greedy seeded region growing, until the budget is spent or no free cell is left.

    Each seed is the free cell with the best mean value in a patch-sized square around it. The cells of a patch are
    joined by their sides.

    Parameters
    ----------
    values, free, areas
        Grids of one shape: each cell's value, whether it may be chosen, and its area.
    budget, patch_area
        The most that all patches may cover, and that each may, in the unit of `areas`. A patch has at least one cell.
    checkpoint
        Called before each patch, so that it can raise to cancel.

    Returns
    -------
    The rows and columns of each patch's cells, with the patch of the best mean value first.

    Examples
    --------
    The budget pays for one patch of two cells. It starts at the 0.9, and takes the better of its two neighbours.

    >>> values = np.array([[0.1, 0.2, 0.9, 0.8, 0.1]])
    >>> [(rows, columns)] = choose_patches(values, values > 0, np.ones((1, 5)), 2, 2, lambda: None)
    >>> columns.tolist()
    [2, 3]
    """
    from scipy.ndimage import uniform_filter

    patch_cells = patch_area / np.median(areas[free])
    reach = _half_side_cells(patch_cells)
    values = np.where(free, values, 0).astype(np.float32)
    free = free.copy()

    def seed_merits(part: tuple[slice, slice]) -> Floats:
        """Return how good a seed each cell would be, or -1 where it is not free."""
        mean_value = uniform_filter(values[part] * free[part], 2 * reach + 1, mode="constant")
        free_share = uniform_filter(free[part].astype(np.float32), 2 * reach + 1, mode="constant")
        return np.where(
            free[part], mean_value / free_share.clip(_LEAST_FREE_SHARE) + _OWN_VALUE_WEIGHT * values[part], -1
        )

    merits = seed_merits((slice(None), slice(None)))
    best_in_row = merits.max(axis=1)
    patches: list[tuple[Ints, Ints]] = []
    budget_left = budget * _SIZE_SLACK
    while best_in_row.max() > -1 and len(patches) < MAX_PATCHES:
        checkpoint()
        seed_row = int(best_in_row.argmax())
        seed = (seed_row, int(merits[seed_row].argmax()))
        if areas[seed] > budget_left:
            break
        size = min(max(patch_area * _SIZE_SLACK, areas[seed]), budget_left)
        rows, columns = _grow_patch(seed, values, free, areas, size, patch_cells / np.pi)
        patches.append((rows, columns))
        budget_left -= areas[rows, columns].sum()
        # Only the merits within reach of the patch change, and they depend on cells within twice that.
        changed = _box_around(rows, columns, reach)
        needed = _box_around(rows, columns, 2 * reach)
        changed_in_needed = tuple(
            slice(inner.start - outer.start, inner.stop - outer.start)
            for inner, outer in zip(changed, needed, strict=True)
        )
        merits[changed] = seed_merits(needed)[changed_in_needed]
        changed_rows, _ = changed
        best_in_row[changed_rows] = merits[changed_rows].max(axis=1)
    return sorted(patches, key=lambda cells: -np.average(values[cells], weights=areas[cells]))


def _box_around(rows: Ints, columns: Ints, margin: int) -> tuple[slice, slice]:
    """Return the slices of a grid that hold some cells and a margin around them."""
    return (
        slice(max(rows.min() - margin, 0), rows.max() + margin + 1),
        slice(max(columns.min() - margin, 0), columns.max() + margin + 1),
    )


def _grow_patch(
    seed: tuple[int, int], values: Floats, free: Bools, areas: Floats, size: float, radius_squared: float
) -> tuple[Ints, Ints]:
    """Add the best bordering cell to a patch until it has its size, and mark its cells in `free` as taken.

    `radius_squared` is that of a round patch of the usual size, in cells. Returns the rows and columns of the cells.
    """
    height, width = free.shape
    seed_value = max(float(values[seed]), 1e-6)
    queue = [(0.0, seed)]
    taken = []
    bordering = {seed}
    neighbours_taken: dict[tuple[int, int], int] = {}
    while queue:
        _, cell = heapq.heappop(queue)
        if not free[cell]:
            continue
        size = size - areas[cell]
        if size < 0:
            break
        free[cell] = False
        taken.append(cell)
        for down, across in _NEIGHBOUR_STEPS:
            row = cell[0] + down
            column = cell[1] + across
            neighbour = (row, column)
            if 0 <= row < height and 0 <= column < width and free[neighbour]:
                neighbours_taken[neighbour] = neighbours_taken.get(neighbour, 0) + 1
                if not (down and across):
                    bordering.add(neighbour)
                if neighbour in bordering:
                    rim_cost = _RIM_COST * ((row - seed[0]) ** 2 + (column - seed[1]) ** 2) / radius_squared
                    cost = rim_cost - values[neighbour] / seed_value - _NEIGHBOUR_GAIN * neighbours_taken[neighbour]
                    heapq.heappush(queue, (cost, neighbour))
    rows, columns = np.array(taken).T
    return rows, columns


def patch_size_km2(asked_km2: float | None, budget_km2: float, cell_km2: float) -> float:
    """Return the area of each patch, which is never more than the budget.

    By default it is a tenth of the budget up to 5 km², but at least four cells and a thousandth of the budget. Raises
    `UserError` if there would be more than `MAX_PATCHES`.
    """
    default_km2 = max(min(budget_km2 / 10, _USUAL_PATCH_KM2), 4 * cell_km2, budget_km2 / 1000)
    patch_km2 = min(asked_km2 or default_km2, budget_km2)
    if budget_km2 / max(patch_km2, cell_km2) > MAX_PATCHES:
        raise UserError(
            "That would be more than {limit:,} areas. Make them larger, or lower the budget.", limit=MAX_PATCHES
        )
    return patch_km2


def choose_patches_within_budget(
    values: Floats,
    free: Bools,
    map_km2: Floats,
    true_km2: Floats,
    budget_km2: float,
    patch_km2: float,
    checkpoint: Callable[[], None],
) -> tuple[list[tuple[Ints, Ints]], bool]:
    """Run `choose_patches` on a map whose projection may distort areas.

    Patches are laid out by the cells' areas on the map, so that a round size is a round number of cells. If their true
    ground area then exceeds the budget, they are chosen again with a budget that is cut by the worst distortion.
    Returns the patches, and whether more than two cells' worth of the budget was left over.
    """
    patches = choose_patches(values, free, map_km2, budget_km2, patch_km2, checkpoint)
    if sum(true_km2[cells].sum() for cells in patches) > budget_km2 * (1 + 1e-6):
        budget_km2 *= (map_km2[free] / true_km2[free]).min()
        patches = choose_patches(values, free, map_km2, budget_km2, patch_km2, checkpoint)
    unspent_km2 = budget_km2 - sum(map_km2[cells].sum() for cells in patches)
    return patches, bool(unspent_km2 > 2 * map_km2.max())


def mean_within_radius(values: Floats, margin: int, metric: Floats, radius_m: float) -> Floats:
    """Return the focal mean of a grid over a disc, ignoring NaN. It is NaN where the disc holds no value.

    `values` must not be negative, and has `margin` extra cells on every side, which the result lacks. `metric` is the
    (2, 2) matrix that turns steps in columns and rows into ground metres.
    """
    rows, columns = np.indices((2 * margin + 1,) * 2) - margin
    disc = np.hypot(*np.tensordot(metric, [columns, rows], 1)) <= radius_m
    totals = fft_convolve(np.nan_to_num(values), disc)
    counts = fft_convolve(np.isfinite(values).astype(float), disc)
    totals[totals < _CONVOLUTION_NOISE * totals.max()] = 0
    return np.where(counts > 0.5, totals / counts.clip(0.5), np.nan)


def patch_polygon(rows: Ints, columns: Ints, outline: shapely.Geometry) -> shapely.Geometry:
    """Return the part of some cells that lies in an outline. Both polygons are in the grid's columns and rows."""
    cells = shapely.simplify(shapely.union_all(shapely.box(columns, rows, columns + 1, rows + 1)), 0)
    shapely.prepare(outline)
    return cells if outline.covers(cells) else polygon_intersection(cells, outline)
