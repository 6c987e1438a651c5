"""What lies around a place at several scales: kernel densities of hubs, and local means and spreads of rasters.

Each is a Gaussian-weighted mean on a lattice that is tied to the origin of a plane, and is worked out in fixed blocks.
So its value at a place does not depend on which other places are asked about. Lattices are indexed by (x, y).
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, Ints
from ..surface import Surface, block_means, squares_of, tally
from .feature_spec import FeatureSpec, Measure

CELL_M = 500.0
#: The side of a tile in cells. A block is two tiles wide, and is smoothed with a margin of one tile.
TILE_CELLS = 128
TILE_M = TILE_CELLS * CELL_M
#: A contrast is the mean at one scale minus the mean at this many times that scale.
_CONTRAST_RATIO = 4
#: Where the known cells have less than this share of a kernel's weight, the mean is missing.
_LEAST_KNOWN_WEIGHT = 1e-6
_LARGEST_HEIGHT_M = 1e5
_CACHED_BLOCKS = 64
_CACHED_TILES = 1024


class _Statistic(NamedTuple):
    """A local mean, or a local standard deviation, of one layer."""

    layer: str
    of_hubs: bool
    standard_deviation: bool


class HubAmounts(NamedTuple):
    """How much of a hub layer the cells of the lattice hold: 1 for a point, and the kilometres of a line."""

    centres: Floats  # (cells, 2): of the cells that hold any, in metres
    amounts: Floats  # (cells,)

    @classmethod
    def of(cls, vertices: Floats, parts: Ints) -> "HubAmounts":
        """Add up (n, 2) vertices in metres. `parts` numbers the point or line of each, and NaN is left out.

        Each segment counts wholly for the cell that holds its middle, so segments should be short.

        >>> line_and_point = np.array([[0.0, 100.0], [400.0, 100.0], [700.0, 100.0]])
        >>> HubAmounts.of(line_and_point, np.array([0, 0, 1])).amounts.tolist()  # 0.4 km in one cell, 1 in the next
        [0.4, 1.0]
        """
        is_segment = np.diff(parts) == 0
        is_point = np.bincount(parts)[parts] == 1
        middles = (vertices[1:] + vertices[:-1])[is_segment] / 2
        lengths_km = np.hypot(*np.diff(vertices, axis=0)[is_segment].T) / 1000
        points = np.vstack([vertices[is_point], middles])
        amounts = np.append(np.ones(is_point.sum()), lengths_km)
        placed = np.isfinite(points[:, 0])
        cells, _, cell_of_point = squares_of(points[placed], CELL_M)
        return cls((cells + 0.5) * CELL_M, np.bincount(cell_of_point, amounts[placed], len(cells)))


class Surroundings:
    """Measures the features of the surroundings at any points. Threads may share an instance.

    Parameters
    ----------
    specs
        The features, all of which have a scale.
    hubs
        The amounts of each hub layer whose density is wanted.
    read_tile
        Given a raster's name (blank for the elevation) and a tile's numbers along x and y from the origin, returns its
        (`TILE_CELLS`, `TILE_CELLS`) values, indexed by (x, y), with NaN where they are missing.
    checkpoint
        Called now and then, so that it can raise to cancel.
    """

    def __init__(
        self,
        specs: Sequence[FeatureSpec],
        hubs: Mapping[str, HubAmounts],
        read_tile: Callable[[str, int, int], Floats],
        checkpoint: Callable[[], None],
    ) -> None:
        self._specs = specs
        self._hubs = hubs
        self._read_tile = read_tile
        self._checkpoint = checkpoint
        self._statistics_by_scale: dict[int, list[_Statistic]] = {}
        for scale_m, statistic in dict.fromkeys(term for spec in specs for term in _terms(spec)):
            self._statistics_by_scale.setdefault(scale_m, []).append(statistic)
        self._lock = threading.Lock()
        self._cached_block = lru_cache(_CACHED_BLOCKS)(self._smooth_block)
        self._cached_tile = lru_cache(_CACHED_TILES)(self._tile_values)

    def at(self, points: Floats, raster_values: Mapping[str, Floats]) -> dict[str, Floats]:
        """Return each feature, by name, at (n, 2) points in metres.

        `raster_values` has each raster's own values at the points. Where one is NaN, so are its surroundings.
        """
        if not self._specs:
            return {}
        by_scale = self._interpolate(points)
        features = {}
        for spec in self._specs:
            values, *wider = [
                by_scale[scale_m][self._statistics_by_scale[scale_m].index(statistic)]
                for scale_m, statistic in _terms(spec)
            ]
            if wider:
                values = values - wider[0]
            if spec.measure is Measure.HEIGHT:
                values = raster_values[""] - values
            elif spec.measure is not Measure.DENSITY:
                values = np.where(np.isnan(raster_values[spec.layer]), np.nan, values)
            features[spec.name] = values
        return features

    def _interpolate(self, points: Floats) -> dict[int, Floats]:
        """Return the (statistics, n) values at the points, for each scale."""
        by_scale = {
            scale_m: np.full((len(statistics), len(points)), np.nan, np.float32)
            for scale_m, statistics in self._statistics_by_scale.items()
        }
        east, north = np.floor(points / (2 * TILE_M)).T
        blocks = east + 1j * north  # as one number, so that blocks are quick to compare
        # Neighbouring points mostly share a block, so only the first of each run needs to be sorted.
        for block in np.unique(blocks[np.diff(blocks, prepend=np.nan) != 0]):
            with self._lock:
                surfaces = self._cached_block(int(block.real), int(block.imag))
            in_block = blocks == block
            rows = slice(None) if in_block.all() else np.flatnonzero(in_block)
            for scale_m, surface in surfaces.items():
                by_scale[scale_m][:, rows] = surface.at(points[rows])
        return by_scale

    def _smooth_block(self, east: int, north: int) -> dict[int, Surface]:
        """Return, for each scale, a surface of its statistics over the block with these numbers."""
        corner = np.array([2 * east - 1, 2 * north - 1]) * TILE_M  # of the margin

        @lru_cache(None)
        def lattice(layer: str, of_hubs: bool) -> Floats:
            """Return a layer on the 4 × 4 tiles of the block and its margin. Hubs are per km²."""
            self._checkpoint()
            if of_hubs:
                centres, amounts = self._hubs[layer]
                return tally(centres, corner, CELL_M, (4 * TILE_CELLS,) * 2, amounts) * (1e6 / CELL_M**2)
            steps = range(-1, 3)
            return np.block([[self._cached_tile(layer, 2 * east + x, 2 * north + y) for y in steps] for x in steps])

        surfaces = {}
        for scale_m, statistics in self._statistics_by_scale.items():
            kernel = _BlockKernel(scale_m)
            layers = [kernel.apply(statistic, lattice(statistic.layer, statistic.of_hubs)) for statistic in statistics]
            start = corner + (kernel.margin - 1) * kernel.factor * CELL_M
            surfaces[scale_m] = Surface(np.stack(layers, axis=-1).astype(np.float32), start, kernel.factor * CELL_M)
        return surfaces

    def _tile_values(self, layer: str, east: int, north: int) -> Floats:
        """Return a tile of a raster, on the scale on which it is averaged."""
        self._checkpoint()
        values = self._read_tile(layer, east, north)
        # On the arcsinh scale, which is like a logarithm, a town does not outweigh all the villages around it.
        return np.arcsinh(values) if layer else values.clip(-_LARGEST_HEIGHT_M, _LARGEST_HEIGHT_M)


class _BlockKernel:
    """Gaussian smoothing of one block at one scale. For speed, a wide kernel works on coarser cells."""

    def __init__(self, scale_m: int) -> None:
        self.factor = max(int(scale_m / CELL_M / 2), 1)  # lattice cells along the side of a coarse cell
        self.margin = TILE_CELLS // self.factor  # in coarse cells, as are the next two
        self._sigma = scale_m / CELL_M / self.factor
        self._reach = min(int(3 * self._sigma) + 2, self.margin)

    def apply(self, statistic: _Statistic, lattice: Floats) -> Floats:
        """Return a statistic over the block and one coarse cell around it, which interpolation needs.

        A raster's missing cells are left out, by normalised convolution.
        """
        needed = slice((self.margin - self._reach) * self.factor, (3 * self.margin + self._reach) * self.factor)
        values = lattice[needed, needed]
        if statistic.of_hubs:
            return self._smooth(values)
        known_weights = self._smooth(np.isfinite(values).astype(float))
        known_weights[known_weights < _LEAST_KNOWN_WEIGHT] = np.nan
        values = np.nan_to_num(values.astype(float), posinf=0, neginf=0)
        means = self._smooth(values) / known_weights
        if not statistic.standard_deviation:
            return means
        variances = self._smooth(values**2) / known_weights - means**2
        return np.sqrt(variances.clip(0))

    def _smooth(self, values: Floats) -> Floats:
        from scipy.ndimage import gaussian_filter

        kept = slice(self._reach - 1, 1 - self._reach)
        return gaussian_filter(block_means(values, self.factor), self._sigma, truncate=3)[kept, kept]


def _terms(spec: FeatureSpec) -> list[tuple[int, _Statistic]]:
    """Return the scale and statistic of a feature and, for a contrast, those of the wider mean that it subtracts."""
    statistic = _Statistic(spec.layer, spec.measure is Measure.DENSITY, spec.measure is Measure.ROUGHNESS)
    terms = [(spec.scale_m, statistic)]
    if spec.measure in (Measure.CONTRAST, Measure.RISE):
        terms.append((spec.scale_m * _CONTRAST_RATIO, statistic))
    return terms
