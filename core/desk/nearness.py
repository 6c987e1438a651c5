"""What the records around a place say about it.

Densities of hazard are set against the amount of land around that has records at all. Where none has, their ratio
is 1 and says nothing, so a lack of records outside the area never counts as a lack of hazards.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..nearest import Points, Segments
from ..surface import Surface, shrunk, squares_of
from .records import Records

#: In cells of the lattice: how wide the round densities are, and how coarse the lattices of the belts.
_WIDTHS = (1, 2, 4, 8, 16, 32)
_COUNT_WIDTHS = (2, 4, 8)
_BELT_FACTORS = (1, 2, 4)
_DIRECTIONS = 16
_BELT_CELLS = 8
#: Added above and below each ratio, as a share of the usual density.
_PRIOR = 0.1
_FARTHEST_CELLS = 100
#: Hazards are chained by the shortest tree that joins them all, without its links of more cells than this.
_LONGEST_LINKS = (10, 30, 80)


class Measures(NamedTuple):
    """The records around some places. All are 0 far from any record, and for a place without a position."""

    closeness: Floats  # rows of minus the logarithm of a distance: to the nearest hazard, then to chains of them
    ratios: Floats  # a row for each logarithm of a hazard density over the usual one
    charted: Floats  # 1 well inside the land where records were kept, falling to 0 at its edge
    searched: Floats  # likewise for land that was surveyed and found empty
    touching: Floats  # 1 in a hazard, falling to 0 one grain away

    @property
    def for_charted(self) -> Floats:
        return np.vstack([self.closeness, self.ratios])

    @property
    def for_uncharted(self) -> Floats:
        return np.vstack([self.ratios.mean(axis=0), self.ratios])

    def take(self, rows: Bools | Ints | slice) -> "Measures":
        return Measures(*(measure[..., rows] for measure in self))

    def unknown(self) -> "Measures":
        return Measures(*map(np.zeros_like, self))


@dataclass(frozen=True)
class Nearness:
    records: Records

    def at(self, points: Floats, cell_m: float = 0.0) -> Measures:
        """With `cell_m`, each point stands for a square, which counts as searched only as far as it was."""
        placed = np.isfinite(points[:, 0])
        records = self.records
        points = points if placed.all() else np.where(placed[:, None], points, records.corner)
        farthest_m = _FARTHEST_CELLS * records.step_m
        grain_m = records.grain_m
        distances_m = np.where(placed, self._distances_m(points, [self._hazards, *self._chains]), np.inf).clip(
            max=farthest_m
        )
        closeness = np.log((farthest_m + grain_m) / (distances_m + grain_m))
        layers = np.vstack([surface.at(points) for surface in self._surfaces])
        charted, searched = (2.02 * layers[:2] - 1.01).clip(0, 1)
        if cell_m > records.step_m and searched.any():
            held = self._empty.query_ball_point(points[searched > 0], cell_m / 2, np.inf, return_length=True)
            # Up to one row and column of the points may be missed by a cell that is wholly searched.
            share = held / max(cell_m // records.empty_m2**0.5, 1) ** 2
            searched[searched > 0] = np.minimum(searched[searched > 0], share)
        return Measures(
            closeness, layers[2:], charted, searched, np.interp(distances_m[0] / grain_m, [0.75, 1], [1, 0])
        )

    def distances_m(self, points: Floats) -> Floats:
        """To the nearest hazard."""
        return self._distances_m(points, [self._hazards])[0]

    def _distances_m(self, points: Floats, targets: list[Segments | None]) -> Floats:
        places = Points(np.ascontiguousarray(points.T)) if len(points) else None
        return np.array(
            [target.nearest(places)[0] if target and places else np.full(len(points), np.inf) for target in targets]
        )

    @cached_property
    def _empty(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.records.empty)

    @cached_property
    def _hazards(self) -> Segments | None:
        hazards = self.records.hazards
        return Segments(np.ascontiguousarray(hazards.T), np.arange(len(hazards))) if len(hazards) else None

    @cached_property
    def _chains(self) -> list[Segments | None]:
        """Lines of mines were often recorded only in parts. These join the parts up."""
        from scipy.sparse import coo_array, csgraph

        hazards = self.records.hazards
        step_m = self.records.step_m
        if not len(hazards):
            return [None] * len(_LONGEST_LINKS)
        stops = hazards[squares_of(hazards, step_m)[1]]
        edges = shapely.get_coordinates(shapely.delaunay_triangles(shapely.multipoints(stops), only_edges=True))
        stops, ends = np.unique(np.vstack([stops, edges]), axis=0, return_inverse=True)
        first, second = ends.ravel()[len(stops) :].reshape(-1, 2).T.astype(np.int32)
        lengths = np.hypot(*(stops[first] - stops[second]).T)
        tree = csgraph.minimum_spanning_tree(coo_array((lengths, (first, second)), shape=(len(stops),) * 2)).tocoo()
        chains: list[Segments | None] = []
        for longest in _LONGEST_LINKS:
            links = np.column_stack([tree.row, tree.col])[tree.data < longest * step_m]
            alone = np.setdiff1d(np.arange(len(stops)), links)
            parts = np.append(np.arange(len(links)).repeat(2), len(links) + np.arange(len(alone)))
            chains.append(Segments(np.ascontiguousarray(stops[np.append(links, alone)].T), parts))
        return chains

    @cached_property
    def _surfaces(self) -> list[Surface]:
        from scipy.ndimage import gaussian_filter

        records = self.records if self.records.norms else self.records.normalised()
        known = records.known()
        charted = records.charted().astype(np.float32)
        hazard, count = (layer * norm for layer, norm in zip(records.densities(), records.norms, strict=True))
        searched = (records.tally(records.empty) * (records.empty_m2 / records.step_m**2)).clip(max=1)

        surfaces = []
        for factor in _BELT_FACTORS:
            coarse = [shrunk(layer, factor) for layer in (hazard, known, count)]
            layers = [gaussian_filter(charted, 1, truncate=2) * charted, searched] if factor == 1 else []
            for width in _WIDTHS:
                if min(max(width // 2, 1), _BELT_FACTORS[-1]) == factor:
                    size, usual, number = (gaussian_filter(layer, width / factor, truncate=3) for layer in coarse)
                    layers += [
                        _log_ratio(size, usual),
                        *([_log_ratio(number, usual)] if width in _COUNT_WIDTHS else []),
                    ]
            values = np.stack([*layers, *_belts(*coarse[:2])], axis=-1).astype(np.float32)
            values[[0, -1]] = values[:, [0, -1]] = 0
            surfaces.append(Surface(values, records.corner, records.step_m * factor))
        return surfaces


def _log_ratio(hazard: Floats, known: Floats) -> Floats:
    return np.log((hazard + _PRIOR) / (known + _PRIOR))


def _belts(hazard: Floats, known: Floats) -> list[Floats]:
    """Mines are laid in lines. These are high where hazards lie in two opposite directions, so that a line would
    pass through: the best mean of the two, and the best lesser of the two.
    """
    from scipy import fft

    spectra = fft.rfft2(np.stack([hazard, known]))
    both, least = np.full((2, *hazard.shape), -np.inf, np.float32)
    for wedge in _wedges(hazard.shape):
        ahead, behind = (_log_ratio(*fft.irfft2(spectra * side, hazard.shape)) for side in (wedge, wedge.conj()))
        np.maximum(both, (ahead + behind) / 2, out=both)
        np.maximum(least, np.minimum(ahead, behind), out=least)
    return [both, least]


@lru_cache(maxsize=len(_BELT_FACTORS))
def _wedges(shape: tuple[int, ...]) -> list[Floats]:
    """The spectra of narrow wedges that point in the directions of half a circle."""
    from scipy import fft

    reach = 3 * _BELT_CELLS
    x, y = np.indices((2 * reach + 1,) * 2) - reach
    spectra = []
    for angle in np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS:
        along = x * np.cos(angle) + y * np.sin(angle)
        across = y * np.cos(angle) - x * np.sin(angle)
        width = 0.5 + 0.1 * np.abs(along)
        wedge = (along > 0.01) * np.exp(-along / _BELT_CELLS - (across / width) ** 2 / 2) / width
        placed = np.zeros(shape, np.float32)
        np.add.at(placed, (x % shape[0], y % shape[1]), wedge / wedge.sum())
        spectra.append(fft.rfft2(placed))
    return spectra
