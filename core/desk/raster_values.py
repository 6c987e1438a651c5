"""What the values of a raster show about it: undeclared fill values, unsettled land, and codes of classes.

These are rules of thumb. Each takes a sample of the pixels, with NaN for NoData.
"""

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..columns import Categories

#: No land lies above or below these heights.
HIGHEST_LAND_M = 9000.0
LOWEST_LAND_M = -500.0

#: A fill value that is not one of the usual ones is a whole number no higher than this.
_HIGHEST_FILL = -100
#: A height of 0 is a fill value if this share of the pixels have it, and so many other heights all lie above this one.
_LEAST_ZERO_FILL = 0.01
_FEWEST_HEIGHTS = 20
_LOWEST_INLAND_M = 50
#: A population raster with this much NoData, and fewer zeros than this, has NoData wherever nobody lives.
_LEAST_UNSETTLED = 0.25
_MOST_ZEROS = 0.01
#: Values lie in scattered patches if this share of them have NoData next to them in their row.
_LEAST_SCATTERED = 0.1
#: The most distinct values in a raster of classes: if its name says so, and if nothing does.
_MOST_CLASSES = 64
_MOST_UNNAMED_CLASSES = 32
#: Fewer pixels than this may well hold only a few amounts.
_FEWEST_PIXELS = 1000


def outlying_fill_value(values: Floats) -> float | None:
    """Return the lowest value if it is a whole number that lies over twice as far below 0 as any other.

    The GLOBE elevation model, for one, marks the sea with -500:

    >>> outlying_fill_value(np.array([-500.0, -20.0, 300.0]))
    -500.0
    >>> outlying_fill_value(np.array([-500.0, -400.0, 300.0])) is None
    True
    """
    lowest = float(np.fmin.reduce(values))
    others = values[values > lowest]
    stands_apart = len(others) > 0 and others.min() > lowest / 2
    return lowest if stands_apart and lowest <= _HIGHEST_FILL and lowest.is_integer() else None


def zero_is_fill_value(heights_m: Floats) -> bool:
    """Return whether 0 stands for missing heights, as around a clipped raster. A real coast has low land beside it."""
    others_m = np.unique(heights_m[np.isfinite(heights_m) & (heights_m != 0)])
    if np.mean(heights_m == 0) < _LEAST_ZERO_FILL or len(others_m) < _FEWEST_HEIGHTS:
        return False
    usual_gap_m = np.median(np.diff(others_m))
    return bool(others_m[0] > max(_LOWEST_INLAND_M, 2 * usual_gap_m))


def mask_voids(heights_m: Floats) -> Floats:
    """Return a grid in which heights below any land, and their neighbours, are NaN.

    Resampling blends an undeclared void into the pixels around it, so those cannot be trusted either.
    """
    from scipy.ndimage import binary_dilation

    too_low = heights_m < LOWEST_LAND_M
    if not too_low.any():
        return heights_m
    return np.where(binary_dilation(too_low, np.ones((3, 3), bool)), np.nan, heights_m)


def nodata_means_nobody(people: Floats, learnt_with_zeros: bool = False) -> bool:
    """Return whether NaN stands for unsettled land: there is much of it, and there are next to no zeros.

    If a model has learnt the raster with many zeros, any NaN is enough, since a clip may have little empty land.
    """
    absent = np.isnan(people)
    lacks_zeros = (people == 0).sum() < _MOST_ZEROS * (~absent).sum()
    least_absent = 0 if learnt_with_zeros else _LEAST_UNSETTLED
    return bool(lacks_zeros and absent.mean() > least_absent)


def looks_like_settlements(tiles: Sequence[Floats]) -> bool:
    """Return whether tiles have values only in scattered patches, none negative, as counts of people do."""
    values = np.concatenate([tile.ravel() for tile in tiles])
    known = values[np.isfinite(values)]
    if (known < 0).any():
        return False
    patch_edges = sum(np.count_nonzero(np.diff(np.isnan(tile))) for tile in tiles)
    return nodata_means_nobody(values) and bool(patch_edges > _LEAST_SCATTERED * len(known))


def looks_like_class_codes(tiles: Sequence[Floats]) -> bool:
    """Return whether many pixels hold only a few whole numbers, none of them negative. A mask of 0 and 1 does not."""
    known = np.concatenate([tile[np.isfinite(tile)] for tile in tiles])
    if len(known) < _FEWEST_PIXELS or (known < 0).any():
        return False
    codes = np.unique(known[known != 0])
    return 1 < len(codes) <= _MOST_UNNAMED_CLASSES and bool((codes == codes.round()).all())


def could_be_class_codes(values: Floats) -> bool:
    """Return whether the values are whole numbers, and few enough to be the classes that a raster's name promises."""
    distinct = np.unique(values[np.isfinite(values)])
    return len(distinct) <= _MOST_CLASSES and bool((distinct == distinct.round()).all())


def codes_as_categories(codes: Floats) -> Categories:
    """Turn (n,) class codes into categories. The levels are words, so that no table takes them for numbers again."""
    known = ~np.isnan(codes)
    distinct, known_indices = np.unique(codes[known], return_inverse=True)
    indices = np.full(len(codes), -1)
    indices[known] = known_indices
    return Categories(indices, [f"class {code:.12g}" for code in distinct.tolist()])
