"""Measuring the length of a route along which it passes a kind of water, such as unsurveyed water."""

from collections.abc import Callable

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..geometry import ranks_within

#: A long route has about this many cross-sections at most.
_MAX_SECTIONS = 200_000
#: About this many points are looked up in a mask at a time, to limit memory use.
_POINTS_AT_A_TIME = 500_000


class CrossSections:
    """Short lines across a route, a metre or half a pixel apart, each of which stands for a piece of its length.

    Parameters
    ----------
    corners, line_numbers
        The route's vertices in metres, shaped (n, 2), and the number of the line that each belongs to.
    margin_m
        How far a section reaches to each side.
    pixel_m
        The shorter side of a pixel.
    to_pixels
        Converts positions in metres to columns and rows, both shaped (n, 2).
    """

    def __init__(
        self,
        corners: Floats,
        line_numbers: Ints,
        margin_m: float,
        pixel_m: float,
        to_pixels: Callable[[Floats], Floats],
    ) -> None:
        is_leg = np.diff(line_numbers) == 0
        starts = corners[:-1][is_leg]
        legs = np.diff(corners, axis=0)[is_leg]
        leg_lengths_m = np.hypot(*legs.T)
        spacing_m = max(min(pixel_m / 2, 1), leg_lengths_m.sum() / _MAX_SECTIONS)
        counts = np.ceil(leg_lengths_m / spacing_m).astype(np.int64)
        leg, rank = ranks_within(counts)
        middles = starts[leg] + legs[leg] * ((rank + 0.5) / counts[leg])[:, None]
        sideways = legs[leg, ::-1] * [-1, 1] * (margin_m * (1 - 1e-6) / leg_lengths_m[leg, None])
        #: The length of route that each section stands for.
        self.lengths_m = leg_lengths_m[leg] / counts[leg]
        #: The column and row of each section's two ends, shaped (sections, 2).
        self.left = to_pixels(middles + sideways)
        self.right = to_pixels(middles - sideways)
        self._fractions = np.linspace(0, 1, int(3 * margin_m / pixel_m) + 3, dtype=np.float32)

    def touching(self, mask: Bools, corner: tuple[int, int]) -> Ints:
        """Return the indexes of the sections that cross a true pixel of a tile whose first column and row are given."""
        height, width = mask.shape
        left = self.left - corner
        right = self.right - corner
        overlaps = (np.maximum(left, right) >= 0) & (np.minimum(left, right) < (width, height))
        candidates = np.flatnonzero(overlaps.all(axis=1))
        padded = np.pad(mask, 1)  # points off the tile land on this false border

        def sample_indexes(sections: Ints, axis: int, size: int) -> Ints:
            positions = left[sections, axis, None] + (right - left)[sections, axis, None] * self._fractions + 1
            return positions.clip(0, size + 1).astype(np.int64)

        found = []
        for sections in np.array_split(candidates, len(candidates) * len(self._fractions) // _POINTS_AT_A_TIME + 1):
            columns = sample_indexes(sections, 0, width)
            rows = sample_indexes(sections, 1, height)
            found.append(sections[padded[rows, columns].any(axis=1)])
        return np.concatenate(found)
