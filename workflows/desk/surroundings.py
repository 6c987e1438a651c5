"""What lies around a place at several scales: densities of hubs, and means and spreads of rasters.

Each is a Gaussian mean on a lattice that is tied to the origin of a plane, and is worked out in fixed blocks. So its
value at a place does not depend on which other places are asked about.
"""

import threading
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.desk.feature_spec import FeatureSpec, Measure
from ...core.surface import Surface, shrunk, squares_of, tally
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView
from ...gis.vector.shapes import Shapes

_CELL_M = 500.0
#: In cells. A block is two tiles wide, and is smoothed with a margin of one.
_TILE = 128
_TILE_M = _TILE * _CELL_M
_CONTRAST_RATIO = 4

#: A quantity on the lattice: the layer's name, whether it is a hub layer, and the power of the values in the mean.
_Quantity = tuple[str, bool, int]


class Surroundings:
    """Threads may share an instance."""

    def __init__(
        self,
        recipes: Sequence[FeatureSpec],
        hubs: Mapping[str, Shapes],
        rasters: Mapping[str, Raster],
        plane: Crs,
        checkpoint: Callable[[], None],
    ) -> None:
        """The elevation is the raster with a blank name."""
        self._recipes = recipes
        self._rasters = rasters
        self._plane = plane
        self._checkpoint = checkpoint
        self._quantities: dict[int, list[_Quantity]] = {}
        for scale_m, quantity in dict.fromkeys(term for recipe in recipes for term in _terms(recipe)):
            self._quantities.setdefault(scale_m, []).append(quantity)
        dense = {recipe.layer for recipe in recipes if recipe.measure is Measure.DENSITY}
        self._amounts = {name: _amounts(hubs[name], plane) for name in dense}
        self._turn = threading.Lock()
        self._block = lru_cache(64)(self._smooth)
        self._tile = lru_cache(1024)(self._read)

    def at(self, points: Floats, own: Mapping[str, Floats]) -> dict[str, Floats]:
        """`own` has each raster's values at the points. Where one is missing, so are its surroundings."""
        found = {
            scale_m: np.full((len(some), len(points)), np.nan, np.float32) for scale_m, some in self._quantities.items()
        }
        east, north = np.floor(points / (2 * _TILE_M)).T
        blocks = east + 1j * north
        for block in np.unique(blocks[np.diff(blocks, prepend=np.nan) != 0]) if found else ():
            with self._turn:
                surfaces = self._block(int(block.real), int(block.imag))
            rows = slice(None) if (blocks == block).all() else np.flatnonzero(blocks == block)
            for scale_m, surface in surfaces.items():
                found[scale_m][:, rows] = surface.at(points[rows])
        features = {}
        for recipe in self._recipes:
            values, *wider = (
                found[scale_m][self._quantities[scale_m].index(quantity)] for scale_m, quantity in _terms(recipe)
            )
            if recipe.measure is Measure.HEIGHT:
                values = own[""] - values
            elif recipe.measure is not Measure.DENSITY:
                values = np.where(np.isnan(own[recipe.layer]), np.nan, values - wider[0] if wider else values)
            features[recipe.name] = values
        return features

    def _smooth(self, east: int, north: int) -> dict[int, Surface]:
        from scipy.ndimage import gaussian_filter

        corner = np.array([2 * east - 1, 2 * north - 1]) * _TILE_M
        surfaces = {}

        @lru_cache(None)
        def lattice(name: str, of_hubs: bool) -> Floats:
            self._checkpoint()
            if of_hubs:
                points, amounts = self._amounts[name]
                return tally(points, corner, _CELL_M, (4 * _TILE,) * 2, amounts) * (1e6 / _CELL_M**2)
            return np.block(
                [[self._tile(name, 2 * east + x, 2 * north + y) for y in range(-1, 3)] for x in range(-1, 3)]
            )

        for scale_m, quantities in self._quantities.items():
            factor = max(int(scale_m / _CELL_M / 2), 1)
            width = scale_m / _CELL_M / factor
            margin = _TILE // factor
            spare = min(int(3 * width) + 2, margin)
            needed = (slice((margin - spare) * factor, (3 * margin + spare) * factor),) * 2

            def mean(values: Floats, factor: int = factor, width: float = width, spare: int = spare) -> Floats:
                return gaussian_filter(shrunk(values, factor), width, truncate=3)[
                    spare - 1 : 1 - spare, spare - 1 : 1 - spare
                ]

            layers = []
            for name, of_hubs, power in quantities:
                values = lattice(name, of_hubs)[needed]
                if of_hubs:
                    layers.append(mean(values))
                    continue
                weights = mean(np.isfinite(values).astype(float))
                weights[weights < 1e-6] = np.nan
                values = np.nan_to_num(values.astype(float), posinf=0, neginf=0)
                average = mean(values) / weights
                layers.append(np.sqrt((mean(values**2) / weights - average**2).clip(0)) if power == 2 else average)
            start = corner + (margin - 1) * factor * _CELL_M
            surfaces[scale_m] = Surface(np.stack(layers, axis=-1).astype(np.float32), start, factor * _CELL_M)
        return surfaces

    def _read(self, name: str, east: int, north: int) -> Floats:
        self._checkpoint()
        grid = Grid(self._plane, (east * _TILE_M, _CELL_M, 0, (north + 1) * _TILE_M, 0, -_CELL_M), _TILE, _TILE)
        values = RasterView(self._rasters[name], grid).read(grid.window)[::-1].T
        # On this scale a town does not outweigh all the villages around it.
        return np.arcsinh(values) if name else values.clip(-1e5, 1e5)


def _terms(recipe: FeatureSpec) -> list[tuple[int, _Quantity]]:
    quantity = (recipe.layer, recipe.measure is Measure.DENSITY, 2 if recipe.measure is Measure.ROUGHNESS else 1)
    contrasts = recipe.measure in (Measure.CONTRAST, Measure.RISE)
    return [(recipe.scale_m * times, quantity) for times in ((1, _CONTRAST_RATIO) if contrasts else (1,))]


def _amounts(hubs: Shapes, plane: Crs) -> tuple[Floats, Floats]:
    """How much of a layer each cell holds: 1 for a point, and the kilometres of a line or outline."""
    corners, line = shapely.get_coordinates(hubs.densified(hubs.outlines[0]), return_index=True)
    corners = hubs.crs.convert(corners, plane)
    joined = np.diff(line) == 0
    alone = np.bincount(line)[line] == 1
    points = np.vstack([corners[alone], (corners[1:] + corners[:-1])[joined] / 2])
    amounts = np.append(np.ones(alone.sum()), np.hypot(*np.diff(corners, axis=0)[joined].T) / 1000)
    placed = np.isfinite(points[:, 0])
    cells, _, cell = squares_of(points[placed], _CELL_M)
    return (cells + 0.5) * _CELL_M, np.bincount(cell, amounts[placed], len(cells))
