"""Fill values: numbers that stand for missing data in a file that does not declare them as NoData."""

import threading
from collections.abc import Callable, Iterable

import numpy as np

from ...core.arrays import Floats

#: These are never data. The last four are the limits of 32-bit integers.
_CERTAIN_FILLS = (-9999, -32767, -32768, -99999, -999999, -9999999, 1 - 2**31, -(2**31), 2**31 - 1, 2**32 - 1)
#: Nor is any finite number as large as this, such as ±3.4e38.
_HUGE_FILL = 1e25

#: Common fill values after a program has multiplied the pixels by a scale, such as -9999 × 0.01.
_SCALED_FILLS = (-99.9, -99.99, -999.9, -9999.9, -327.68, -3276.8)
#: These can be data too, such as a depth of 999 m or a saturated echo.
_DOUBTFUL = (-99, -999, -8888, -9998, 9999, 32767, 65535, 99999, 1e20, -1e20, *_SCALED_FILLS)
_WHITE = 255
_DOUBTFUL_IN_BYTES = (-128, _WHITE)
#: A doubtful value is data if any of the band's other values is at least this share of it.
_NEAR_SHARE = 0.75


def value_range(values: Floats) -> tuple[float, float]:
    """The least and greatest value, leaving NaN aside."""
    return float(np.fmin.reduce(values, axis=None)), float(np.fmax.reduce(values, axis=None))


class FillValues:
    """The undeclared fill values of one band. Threads may share an instance."""

    def __init__(self, in_bytes: bool, white_is_data: bool = False) -> None:
        """`white_is_data` says that the scale of a band of bytes runs up to 255, as in an image."""
        self._in_bytes = in_bytes
        doubtful = _DOUBTFUL_IN_BYTES if in_bytes else _DOUBTFUL
        self._doubtful = [value for value in doubtful if not (white_is_data and value == _WHITE)]
        self._is_fill_by_value: dict[float, bool] = {}
        self._lock = threading.Lock()

    def without_white(self) -> "FillValues":
        """A new instance for the same band, in which 255 counts as data."""
        return FillValues(self._in_bytes, white_is_data=True)

    def blank(self, stored: Floats, whole_band: Callable[[], Iterable[Floats]]) -> None:
        """Set the fill values in a tile to NaN.

        `stored` is as the file has it, before any scale and offset. `whole_band` gives such tiles from all over the
        band, and is called only when a doubtful value is first met.
        """
        for value in self._blank_certain(stored):
            found = stored == stored.dtype.type(value)
            if found.any() and self._is_fill(value, whole_band):
                stored[found] = np.nan

    def _blank_certain(self, stored: Floats) -> list[float]:
        """Set to NaN what is never data. Return the doubtful values that lie within the tile's range."""
        low, high = value_range(stored)
        if low <= -_HUGE_FILL or high >= _HUGE_FILL:
            stored[np.isfinite(stored) & (np.abs(stored) >= _HUGE_FILL)] = np.nan
            low, high = value_range(stored)
        for value in _CERTAIN_FILLS:
            if low <= stored.dtype.type(value) <= high:
                stored[stored == stored.dtype.type(value)] = np.nan
        return [value for value in self._doubtful if low <= stored.dtype.type(value) <= high]

    def _is_fill(self, value: float, whole_band: Callable[[], Iterable[Floats]]) -> bool:
        """Whether a doubtful value is a fill value in this band. Each value is judged once."""
        with self._lock:
            if value not in self._is_fill_by_value:
                self._is_fill_by_value[value] = self._is_far_from_other_values(value, whole_band())
            return self._is_fill_by_value[value]

    def _is_far_from_other_values(self, value: float, tiles: Iterable[Floats]) -> bool:
        """Whether a value lies far beyond the band's others. A positive one among zeros is a mask, and so is data."""
        only_zeros = True
        for stored in tiles:
            for doubtful in self._blank_certain(stored):
                stored[stored == stored.dtype.type(doubtful)] = np.nan
            others = stored[np.isfinite(stored)]
            if (others / value >= _NEAR_SHARE).any():
                return False
            only_zeros &= not others.any()
        return value < 0 or not only_zeros
