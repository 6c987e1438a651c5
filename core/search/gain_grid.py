"""A map as the planner sees it: what a look at each cell would find, and how long it would take."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..arrays import Bools, Floats, PerPixel
from ..surface import block_means
from ..survey.sonar import Sonar
from .gains import LookGains
from .lanes import CellsBeforePlan


@dataclass(frozen=True)
class UnevenSwath:
    """What it takes to plan for a sonar that does not cover its lane evenly, as when it has a nadir gap."""

    sonar: Sonar
    best_p_dc: float  # the highest that its lanes can give a cell
    cells: CellsBeforePlan


@dataclass(frozen=True)
class SearchGainGrid:
    """The gains and costs of searching each cell. Arrays have the shape (rows, columns).

    A cell is a pixel of the map, or a square of pixels if the map is large.
    """

    extent: Floats  # (2,) the rows and columns that the map fills; the last of each may be partly filled
    gains: LookGains  # as probabilities for one lost object, or as numbers of mines
    hours: Floats  # for one look; 0 where a cell cannot be searched
    is_mapped: Bools  # whether the map has a value in the cell
    total_to_find: float  # 1 for a lost object, or the expected number of undiscovered mines
    unsurveyed_share: float | None  # of the map's pixels; None if the map has no p_DC
    swath: UnevenSwath | None  # None if the sonar covers its lane evenly
    unaligned_lane_efficiency: float  # the share of the gains that lanes get if they are laid without care
    buried_share: float  # of all objects, which no sonar can find

    def share_of_total(self, gain: PerPixel) -> Floats:
        """Return gains as shares of all that there is to find, up to 1."""
        return np.minimum(np.asarray(gain) / (self.total_to_find or 1), 1)


class GainBands(NamedTuple):
    """The arrays of a `SearchGainGrid` on one tile. The last three are given only for an `UnevenSwath`."""

    first_gain: Floats
    second_gain: Floats
    gain_ratio: Floats
    hours: Floats
    remaining: Floats | None = None
    achieved_p_dc: PerPixel | None = None
    p_dc_factor: PerPixel | None = None


def merge_pixels_into_cells(bands: GainBands, on_map: Bools, pixels_per_cell: int) -> GainBands:
    """Merge each square of pixels into one cell. Amounts are summed, and probabilities are averaged.

    A track may run anywhere in a cell, so one pixel that cannot be searched closes all of it. `on_map` is false for
    the pixels that only fill up the last row or column of cells, which close nothing.
    """
    is_open = block_means(on_map & (bands.hours == 0), pixels_per_cell) == 0
    pixels_if_open = is_open * np.float32(pixels_per_cell**2)

    def total(values: Floats) -> Floats:
        return block_means(values, pixels_per_cell) * pixels_if_open

    def mean(values: PerPixel) -> Floats:
        return block_means(values * on_map, pixels_per_cell) / block_means(on_map, pixels_per_cell)

    second_gain = total(bands.second_gain)
    third_gain = total(bands.second_gain * bands.gain_ratio)
    return GainBands(
        first_gain=total(bands.first_gain),
        second_gain=second_gain,
        gain_ratio=third_gain / np.maximum(second_gain, np.float32(1e-37)),
        hours=total(bands.hours),
        remaining=None if bands.remaining is None else total(bands.remaining),
        achieved_p_dc=None if bands.achieved_p_dc is None else mean(bands.achieved_p_dc),
        p_dc_factor=None if bands.p_dc_factor is None else mean(bands.p_dc_factor),
    )
