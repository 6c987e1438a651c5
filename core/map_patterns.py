"""Telling a survey's p_DC from a remaining-mine map by their values, where a raster does not say which it is.

A p_DC is high over whole swaths. A mine map is faint, but for the single pixels that hold contacts.
Each function takes tiles of a raster, with NaN for NoData.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from .arrays import Floats

#: No survey is credited with less than this everywhere.
_FAINT = 0.01
#: The seabed of a mine map stays under this, unless its pixels are very large.
_HIGH = 0.05
#: Fewer pixels than this show no pattern.
_FEWEST_PIXELS = 100
_FEWEST_IN_SWATHS = 500
#: Mines 10 m apart. No field is as dense on average.
_DENSEST_PER_M2 = 0.01


@dataclass
class _PixelCounts:
    """How many pixels of some tiles are above each level."""

    positive: int = 0  # above 0
    above_faint: int = 0
    high: int = 0
    in_patches: int = 0  # high, and so are the pixels to the right and below

    def add(self, tile: Floats) -> None:
        """Count the pixels of one more tile."""
        high = tile >= _HIGH
        self.positive += int(np.count_nonzero(tile > 0))
        self.above_faint += int(np.count_nonzero(tile >= _FAINT))
        self.high += int(np.count_nonzero(high))
        self.in_patches += int(np.count_nonzero(high[:-1, :-1] & high[1:, :-1] & high[:-1, 1:]))

    @property
    def has_only_peaks(self) -> bool:
        """Whether some pixels are high, but few, and most of them stand alone."""
        return 0 < 20 * self.high <= self.positive and 4 * self.in_patches < self.high


def is_too_faint_for_a_survey(tiles: Iterable[Floats]) -> bool:
    """Whether values are above 0 in many pixels, but high at most in single ones."""
    counts = _PixelCounts()
    for tile in tiles:
        counts.add(tile)
        if counts.in_patches >= _FEWEST_PIXELS:
            return False
    return counts.positive >= _FEWEST_PIXELS and (not counts.above_faint or counts.has_only_peaks)


def is_faint_with_peaks(tiles: Iterable[Floats]) -> bool:
    """Whether values are chances that add up to more than one object, with single pixels far above a faint rest."""
    counts = _PixelCounts()
    total = 0.0
    for tile in tiles:
        counts.add(tile)
        if counts.in_patches >= _FEWEST_PIXELS or (tile > 1).any():
            return False
        total += float(np.nansum(tile, dtype=float))
    return counts.positive >= _FEWEST_PIXELS and counts.has_only_peaks and total > 1.05


def is_too_dense_for_mines(tiles: Iterable[Floats], pixel_m2: float) -> bool:
    """Whether values are 0 in places, and elsewhere mostly so high that no field could hold the mines.

    Pixels of exactly 1 do not count as high, since a user may paint those to close some water.
    """
    if 1 / pixel_m2 < 0.99 * _DENSEST_PER_M2:
        return False
    has_zeros = False
    positive = 0
    likely = 0
    for tile in tiles:
        has_zeros |= bool((tile == 0).any())
        positive += int(np.count_nonzero(tile > 0))
        likely += int(np.count_nonzero((tile >= 0.5) & (tile < 1)))
    return has_zeros and likely >= max(_FEWEST_IN_SWATHS, positive / 2)
