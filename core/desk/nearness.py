"""Nearness features: what the records around a place say about it.

Kernel densities of hazard are divided by the density of land that has records at all. Where no land has, the ratio is 1
and says nothing, so a lack of records outside the area never counts as a lack of hazards.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import shapely

from ..arrays import Bools, Floats, Ints
from ..nearest import Points, Segments
from ..surface import Surface, block_means, squares_of
from .records import Records

#: The standard deviations of the round Gaussian kernels, in cells of the records' lattice.
_KERNEL_SIGMAS = (1, 2, 4, 8, 16, 32)
#: Those at which the number of clusters is measured too, and not only their size.
_COUNT_KERNEL_SIGMAS = (2, 4, 8)
#: Wide kernels work on a lattice that is coarser by one of these factors. Belts are measured on each.
_COARSENING_FACTORS = (1, 2, 4)
#: The number of directions in half a circle in which belts are looked for.
_DIRECTIONS = 16
#: The distance along a belt over which a hazard's weight falls by a factor of e, in coarsened cells.
_BELT_CELLS = 8
#: Added above and below each ratio, as a share of the usual density. It shrinks the ratio towards 1.
_PRIOR_DENSITY = 0.1
#: Distances are capped at this many cells.
_FARTHEST_CELLS = 100
#: Hazards are chained by their minimum spanning tree, without its links of this many cells or more.
_LONGEST_LINKS = (10, 30, 80)


class NearnessFeatures(NamedTuple):
    """The records around n places. All values are 0 far from any record, and for a place without a position."""

    closeness: Floats  # (4, n): minus the logarithm of the distance to a hazard, then to each chain of them
    ratios: Floats  # (ratios, n): logarithms of a hazard density over the usual one
    charted: Floats  # (n,): 1 well inside the land where records were kept, falling to 0 at its edge
    surveyed: Floats  # (n,): likewise for land that was surveyed and found empty
    touching: Floats  # (n,): 1 in a hazard, falling to 0 one grain away

    @property
    def for_charted(self) -> Floats:
        """The (features, n) inputs for land among the records. The first is the closeness to a hazard."""
        return np.vstack([self.closeness, self.ratios])

    @property
    def for_uncharted(self) -> Floats:
        """The inputs for other land, where distances say nothing. The first is the mean of the ratios."""
        return np.vstack([self.ratios.mean(axis=0), self.ratios])

    def take(self, rows: Bools | Ints | slice) -> "NearnessFeatures":
        """Return the features of some of the places."""
        return NearnessFeatures(*(measure[..., rows] for measure in self))

    def without_records(self) -> "NearnessFeatures":
        """Return the features that these places would have far from any record."""
        return NearnessFeatures(*map(np.zeros_like, self))


@dataclass(frozen=True)
class NearnessIndex:
    """Measures `NearnessFeatures` at any points. Its search trees and lattices are built on first use."""

    records: Records

    def at(self, points: Floats, cell_m: float = 0.0) -> NearnessFeatures:
        """Return the features at (n, 2) points in metres, in which NaN is a place without a position.

        With `cell_m`, each point stands for a square of that side, which counts as surveyed only as far as it was.
        """
        records = self.records
        placed = np.isfinite(points[:, 0])
        if not placed.all():
            points = np.where(placed[:, None], points, records.corner)  # every lattice is 0 at its corner
        farthest_m = _FARTHEST_CELLS * records.step_m
        grain_m = records.grain_m
        distances_m = self._distances_m(points, [self._hazards, *self._chains])
        distances_m = np.where(placed, distances_m, np.inf).clip(max=farthest_m)
        closeness = np.log((farthest_m + grain_m) / (distances_m + grain_m))
        layers = np.vstack([surface.at(points) for surface in self._surfaces])
        # An interpolated mask is 0.5 at its edge. That becomes 0, with a little slack for rounding at both ends.
        charted, surveyed = (2.02 * layers[:2] - 1.01).clip(0, 1)
        if cell_m > records.step_m and surveyed.any():
            rows = surveyed > 0
            surveyed[rows] = np.minimum(surveyed[rows], self._surveyed_shares(points[rows], cell_m))
        touching = np.interp(distances_m[0] / grain_m, [0.75, 1], [1, 0])
        return NearnessFeatures(closeness, layers[2:], charted, surveyed, touching)

    def _surveyed_shares(self, centres: Floats, cell_m: float) -> Floats:
        """Return the share of each square cell that was surveyed, which may be a little over 1."""
        counts = self._surveyed_tree.query_ball_point(centres, cell_m / 2, np.inf, return_length=True)
        # Rounding down allows for the one row and column of points that a wholly surveyed cell may miss.
        points_along_side = max(cell_m // self.records.surveyed_point_m2**0.5, 1)
        return counts / points_along_side**2

    def distances_m(self, points: Floats) -> Floats:
        """Return the metres from (n, 2) points to the nearest hazard, or infinity if there is none."""
        return self._distances_m(points, [self._hazards])[0]

    def _distances_m(self, points: Floats, targets: list[Segments | None]) -> Floats:
        """Return the (targets, n) distances to each set of segments. A target of None is infinitely far."""
        places = Points(np.ascontiguousarray(points.T)) if len(points) else None
        return np.array(
            [target.nearest(places)[0] if target and places else np.full(len(points), np.inf) for target in targets]
        )

    @cached_property
    def _surveyed_tree(self) -> Any:
        from scipy.spatial import KDTree

        return KDTree(self.records.surveyed_points)

    @cached_property
    def _hazards(self) -> Segments | None:
        """The hazard points, as segments of no length.

        SciPy's `KDTree` gives the same distances, but is four to seven times slower on the tiles of a map with 50 m
        cells, where `Segments` makes use of neighbouring points. The chains need `Segments` anyway.
        """
        hazards = self.records.hazards
        return Segments(np.ascontiguousarray(hazards.T), np.arange(len(hazards))) if len(hazards) else None

    @cached_property
    def _chains(self) -> list[Segments | None]:
        """Lines that join up the hazards, one set for each of `_LONGEST_LINKS`.

        Lines of mines were often recorded only in parts. The minimum spanning tree is found among the edges of the
        Delaunay triangulation, which always holds it, of one hazard point in each cell.
        """
        from scipy.sparse import coo_array, csgraph

        hazards = self.records.hazards
        step_m = self.records.step_m
        if not len(hazards):
            return [None] * len(_LONGEST_LINKS)
        _, one_in_each_cell, _ = squares_of(hazards, step_m)
        nodes = hazards[one_in_each_cell]
        edge_ends = shapely.get_coordinates(shapely.delaunay_triangles(shapely.multipoints(nodes), only_edges=True))
        nodes, node_indices = np.unique(np.vstack([nodes, edge_ends]), axis=0, return_inverse=True)
        first, second = node_indices.ravel()[len(nodes) :].reshape(-1, 2).T.astype(np.int32)
        lengths_m = np.hypot(*(nodes[first] - nodes[second]).T)
        graph = coo_array((lengths_m, (first, second)), shape=(len(nodes),) * 2)
        tree = csgraph.minimum_spanning_tree(graph).tocoo()
        chains: list[Segments | None] = []
        for longest in _LONGEST_LINKS:
            links = np.column_stack([tree.row, tree.col])[tree.data < longest * step_m]
            unlinked = np.setdiff1d(np.arange(len(nodes)), links)
            # Each link is a part with two vertices, and each unlinked node a part with one.
            vertices = nodes[np.append(links, unlinked)]
            parts = np.append(np.arange(len(links)).repeat(2), len(links) + np.arange(len(unlinked)))
            chains.append(Segments(np.ascontiguousarray(vertices.T), parts))
        return chains

    @cached_property
    def _surfaces(self) -> list[Surface]:
        """A stack of lattices for each coarsening factor.

        The first two layers of the first stack are the charted and the surveyed land. All others are log ratios.
        """
        from scipy.ndimage import gaussian_filter

        records = self.records if self.records.density_norms else self.records.with_density_norms()
        land = records.land_density()
        charted = records.charted().astype(np.float32)
        by_size, by_count = records.hazard_densities()
        size_norm, count_norm = records.density_norms
        by_size = by_size * size_norm
        by_count = by_count * count_norm
        surveyed = (records.tally(records.surveyed_points) * (records.surveyed_point_m2 / records.step_m**2)).clip(
            max=1
        )

        surfaces = []
        for factor in _COARSENING_FACTORS:
            coarse_size = block_means(by_size, factor)
            coarse_count = block_means(by_count, factor)
            coarse_land = block_means(land, factor)
            layers = [gaussian_filter(charted, 1, truncate=2) * charted, surveyed] if factor == 1 else []
            for sigma in _KERNEL_SIGMAS:
                if _coarsening_for(sigma) != factor:
                    continue
                smooth = partial(gaussian_filter, sigma=sigma / factor, truncate=3)
                land_around = smooth(coarse_land)
                layers.append(_log_ratio(smooth(coarse_size), land_around))
                if sigma in _COUNT_KERNEL_SIGMAS:
                    layers.append(_log_ratio(smooth(coarse_count), land_around))
            values = np.stack([*layers, *_belt_ratios(coarse_size, coarse_land)], axis=-1).astype(np.float32)
            # Beyond a lattice its edge values hold, so those must say nothing.
            values[[0, -1]] = 0
            values[:, [0, -1]] = 0
            surfaces.append(Surface(values, records.corner, records.step_m * factor))
        return surfaces


def _coarsening_for(sigma: int) -> int:
    """Return the coarsest factor at which a kernel is still two cells wide, or 1."""
    return min(max(sigma // 2, 1), _COARSENING_FACTORS[-1])


def _log_ratio(hazard: Floats, land: Floats) -> Floats:
    """Return the logarithm of a hazard density over that of the land with records. It is 0 where there is neither."""
    return np.log((hazard + _PRIOR_DENSITY) / (land + _PRIOR_DENSITY))


def _belt_ratios(hazard: Floats, land: Floats) -> list[Floats]:
    """Return two lattices that are high where hazards lie in opposite directions, so that a belt would pass through.

    Mines are laid in lines. For each direction, the log ratio is taken in a narrow wedge ahead and in one behind. The
    lattices hold the best mean of the two, and the best lesser of the two, over all directions.

    The convolutions are written out, and not left to `fftconvolve`, so that each spectrum is computed only once.
    """
    from scipy import fft

    spectra = fft.rfft2(np.stack([hazard, land]))
    best_mean = np.full(hazard.shape, -np.inf, np.float32)
    best_lesser = np.full(hazard.shape, -np.inf, np.float32)
    for wedge in _wedge_spectra(hazard.shape):
        ahead = _log_ratio(*fft.irfft2(spectra * wedge, hazard.shape))
        behind = _log_ratio(*fft.irfft2(spectra * wedge.conj(), hazard.shape))  # the conjugate mirrors the wedge
        np.maximum(best_mean, (ahead + behind) / 2, out=best_mean)
        np.maximum(best_lesser, np.minimum(ahead, behind), out=best_lesser)
    return [best_mean, best_lesser]


@lru_cache(maxsize=len(_COARSENING_FACTORS))
def _wedge_spectra(shape: tuple[int, ...]) -> list[Floats]:
    """Return the Fourier transforms of narrow wedge-shaped kernels that point in the directions of half a circle."""
    from scipy import fft

    reach = 3 * _BELT_CELLS
    x, y = np.indices((2 * reach + 1,) * 2) - reach
    spectra = []
    for angle in np.arange(_DIRECTIONS) * np.pi / _DIRECTIONS:
        along = x * np.cos(angle) + y * np.sin(angle)
        across = y * np.cos(angle) - x * np.sin(angle)
        width = 0.5 + 0.1 * np.abs(along)
        wedge = (along > 0.01) * np.exp(-along / _BELT_CELLS - (across / width) ** 2 / 2) / width
        wrapped = np.zeros(shape, np.float32)
        np.add.at(wrapped, (x % shape[0], y % shape[1]), wedge / wedge.sum())
        spectra.append(fft.rfft2(wrapped))
    return spectra
