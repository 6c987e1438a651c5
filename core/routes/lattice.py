"""Resampling a remaining-mine map to the lattice on which routes are planned.

Small pixels are pooled into blocks, to limit the size of the search. Large ones are split, so that a route can pass
between them. Pixels that hold contacts are kept apart as points, since pooling would smear them out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..hunting.peaks import find_contact_peaks, poisson_mean_of_risk
from .corridor import Ship

#: Only so many of a tile's peaks, the highest, become points. The others are pooled with the background.
_MAX_PEAKS_IN_TILE = 200


@dataclass(frozen=True)
class RoutingLattice:
    """What a route must weigh and avoid. Positions are (x, y) in metres from its corner, along its columns and rows."""

    steps_m: Floats  # (2,) the width and height of a cell
    density: Floats  # (rows, columns) mines expected per m², apart from the contacts
    closed: Bools  # (rows, columns) the cells that the corridor must keep out of
    points: Floats  # (contacts, 2) the positions of the contacts
    risks: Floats  # (contacts,) the probability that a mine remains at each
    widths_m: Floats  # (contacts,) how much nearer each may lie, if only its pixel is known; otherwise 0
    mines: Floats  # (mines, 2) live mines, which the route must pass beyond the ship's reach
    no_go: shapely.Geometry  # the areas that the route's line must keep out of


class PooledMap(NamedTuple):
    """A map, or a tile of one, in blocks of pixels."""

    mines: Floats  # (block rows, block columns) the mines expected in each block, apart from the peaks
    closed: Bools  # whether any pixel of the block is closed
    peak_pixels: Floats  # (peaks, 2) the centres of the pixels that hold contacts, as the map's columns and rows
    peak_risks: Floats  # (peaks,)


@dataclass(frozen=True)
class LatticeLayout:
    """How the cells of a lattice lie on a window of a map. Each array has a value for columns and one for rows."""

    corner: Ints  # the window's first column and row
    sides_m: Floats  # the width and height of a pixel, taken to be the same all over the window
    pixels_per_block: Ints
    cells_per_block: Ints

    @classmethod
    def fit(cls, window: tuple[int, int, int, int], sides_m: Floats, cell_m: float, max_cells: int) -> "LatticeLayout":
        """Choose cells of about `cell_m`, or larger ones if there would be more than about `max_cells`.

        `window` is a first column, a first row, a width and a height. Here, cells of 10 m take 5 × 5 pixels of 2 m:

        >>> LatticeLayout.fit((0, 0, 100, 100), np.array([2.0, 2.0]), 10, max_cells=1000).pixels_per_block.tolist()
        [5, 5]
        """
        column, row, width, height = window
        finest_m = np.sqrt(width * height * sides_m.prod() / max_cells)
        pixels_per_block = np.maximum(np.rint(cell_m / sides_m), np.ceil(finest_m / sides_m)).astype(np.int64)
        cells_per_block = np.maximum(sides_m / max(cell_m, finest_m), 1).astype(np.int64)
        return cls(np.array([column, row]), sides_m, pixels_per_block, cells_per_block)

    def to_metres(self, pixels: Floats) -> Floats:
        """Convert the map's columns and rows, shaped (n, 2), to positions on the lattice."""
        return (pixels - self.corner) * self.sides_m

    def to_pixels(self, positions_m: Floats) -> Floats:
        """Convert positions on the lattice, shaped (n, 2), to the map's columns and rows."""
        return positions_m / self.sides_m + self.corner

    def widened_ship(self, ship: Ship, metrics: Iterable[Floats]) -> Ship:
        """Enlarge a ship's distances by the most that the lattice's single scale overstates a distance.

        `metrics` are the 2 × 2 matrices that turn a step in pixels into true metres, at the window's corners.
        """
        least_scale = min(np.linalg.svd(metric / self.sides_m, compute_uv=False).min() for metric in metrics)
        slack = 1.001 / least_scale
        return Ship(ship.radius_m * slack, ship.error_m * slack)

    def pool_tile(self, risks: Floats, p_dc: Floats | None, closed: Bools, corner: tuple[int, int]) -> PooledMap:
        """Pool a tile that is a whole number of blocks wide and high, and whose first column and row are `corner`.

        `risks` is the probability of a mine in each pixel. Its peaks are set to 0 in place.
        """
        rows, columns = np.nonzero(find_contact_peaks(risks, p_dc))
        highest = np.argsort(-risks[rows, columns])[:_MAX_PEAKS_IN_TILE]
        rows = rows[highest]
        columns = columns[highest]
        peak_risks = risks[rows, columns]
        risks[rows, columns] = 0
        peak_pixels = np.column_stack([columns, rows]) + corner + 0.5
        return PooledMap(
            self._block_sums(poisson_mean_of_risk(risks)), self._block_sums(closed) > 0, peak_pixels, peak_risks
        )

    def build(
        self,
        pooled: PooledMap,
        contact_pixels: Floats,
        contact_risks: Floats,
        is_live_mine: Bools,
        no_go: shapely.Geometry,
        error_m: float,
    ) -> RoutingLattice:
        """Make the lattice from the pooled window and the known contacts.

        `contact_pixels` and `no_go` are in the map's columns and rows. A contact at NaN is left out. `error_m` is the
        ship's position error.
        """
        is_placed = np.isfinite(contact_pixels[:, 0])
        block_sides_m = self.sides_m * self.pixels_per_block
        peak_width_m = np.hypot(*self.sides_m) / 2 + error_m / 3
        return RoutingLattice(
            steps_m=block_sides_m / self.cells_per_block,
            density=self._split_blocks(pooled.mines) / block_sides_m.prod(),
            closed=self._split_blocks(pooled.closed),
            points=self.to_metres(np.vstack([contact_pixels[is_placed], pooled.peak_pixels])),
            risks=np.append(contact_risks[is_placed], pooled.peak_risks),
            widths_m=np.append(np.zeros(is_placed.sum()), np.full(len(pooled.peak_risks), peak_width_m)),
            mines=self.to_metres(contact_pixels[is_placed & is_live_mine]),
            no_go=shapely.make_valid(shapely.transform(no_go, self.to_metres)),
        )

    def _block_sums(self, values: Floats) -> Floats:
        across, down = self.pixels_per_block.tolist()
        block_rows = len(values) // down
        return values.reshape(block_rows, down, -1).sum(axis=1).reshape(block_rows, -1, across).sum(axis=2)

    def _split_blocks(self, blocks: Floats) -> Floats:
        return blocks.repeat(self.cells_per_block[0], axis=1).repeat(self.cells_per_block[1], axis=0)
