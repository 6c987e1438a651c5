"""The records that a model keeps, and the lattice on which it measures them."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from ..geometry import even_points, outlines, single_parts
from ..learning.examples import Examples
from ..learning.sample_kinds import SURVEYED
from ..surface import squares_of, tally

_MOST_CELLS = 1200
_MARGIN_CELLS = 64
_MAINLAND_SHARE = 0.9


@dataclass(frozen=True)
class Records:
    """Where hazards are, where records were kept, and where a survey found nothing: all as points."""

    hazards: Floats
    land: Floats
    presumed: bool  # whether `land` samples an area with records. Otherwise each of its points is a true negative
    gaps: Floats  # cells amid `land` that may lie outside that area
    empty: Floats
    empty_m2: float  # for each point
    corner: Floats
    step_m: float
    shape: tuple[int, int]
    spacing_m: float
    grain_m: float  # how finely hazards are traced
    norms: tuple[float, ...] = ()  # of the densities. Once they are fixed, a new hazard lowers no other land

    @classmethod
    def of(cls, examples: Examples) -> "Records":
        """As the rows alone tell them."""
        examples, spacing_m = examples[examples.learnt], examples.spacing_m
        points = examples.points
        presumed = bool((examples.kinds != "").any())
        covered = _mainland(points, _MOST_CELLS * spacing_m / 3)
        step_m = max(spacing_m / 3, np.ptp(covered, axis=0).max() / _MOST_CELLS)
        width, height = np.ceil((np.ptp(covered, axis=0) / step_m + 2 * _MARGIN_CELLS) / 32).astype(int) * 32
        # A surveyed plot says nothing of the land around it.
        on_land = examples.kinds != SURVEYED if presumed else ~examples.labels
        records = cls(
            hazards=points[examples.labels],
            land=points[on_land],
            presumed=presumed,
            gaps=points[:0],
            empty=points[:0],
            empty_m2=0.0,
            corner=covered.min(axis=0) - _MARGIN_CELLS * step_m,
            step_m=float(step_m),
            shape=(int(width), int(height)),
            spacing_m=spacing_m,
            grain_m=min(spacing_m / 12, 250.0),
        )
        return records if examples.edges_m is None else records._with_gaps(examples.edges_m[on_land])

    def _with_gaps(self, edges_m: Floats) -> "Records":
        """A cell is surely in the area if it is nearer to some sample than the area's edge is."""
        from scipy.spatial import KDTree

        cells = self.corner + (np.argwhere(self.charted()) + 0.5) * self.step_m
        tree = KDTree(self.land)
        for neighbours in (1, 8):
            distances, rows = tree.query(cells, np.arange(neighbours) + 1)
            cells = cells[~(distances < np.append(edges_m, 0)[rows]).any(axis=1)]
        return replace(self, gaps=cells)

    def tally(self, points: Floats, weights: Floats | None = None) -> Floats:
        return tally(points, self.corner, self.step_m, (self.shape[0], self.shape[1]), weights)

    def charted(self) -> Bools:
        """The cells where records were kept."""
        reach = self.spacing_m / self.step_m
        if self.presumed:
            return _closed(self.tally(self.land) > 0, 1.2 * reach) & (self.tally(self.gaps) == 0)
        return _closed(self.tally(np.vstack([self.land, self.hazards])) > 0, 2.4 * reach)

    def with_hazards(self, hazards: Geometries, keep: bool = False) -> "Records":
        """With these hazards in place of its own, or as well."""
        parts, _ = single_parts(hazards)
        lines, _ = outlines(parts)
        grain_m = max(self.grain_m, shapely.length(lines).sum() / 1e6, np.sqrt(shapely.area(parts).sum() / 3e5))
        inside, _ = even_points(parts[shapely.area(parts) > 0], grain_m)
        points = np.vstack(
            [shapely.get_coordinates(shapely.segmentize(lines, grain_m)), inside, *[self.hazards] * keep]
        )
        return replace(self, hazards=points[squares_of(points, grain_m)[1]].round(), grain_m=float(grain_m))

    def densities(self) -> tuple[Floats, Floats]:
        """Lattices of hazard by size and by number of clusters. Size counts for far less than area would."""
        clusters = clusters_of(self.hazards, self.grain_m)
        return np.sqrt(self.tally(self.hazards)), self.tally(self.hazards, 1 / np.bincount(clusters)[clusters])

    def known(self) -> Floats:
        """How much land with records each cell holds."""
        if self.presumed:
            return self.charted().astype(np.float32)
        return self.tally(self.land) * (self.spacing_m / self.step_m) ** 2

    def normalised(self) -> "Records":
        """With norms that make each density as great as that of the land, on average."""
        charted = self.charted()
        land = self.known().sum()
        return replace(
            self, norms=tuple(float(land / (layer[charted].sum() or layer.sum() or 1)) for layer in self.densities())
        )

    def with_empty(self, surveyed: Geometries) -> "Records":
        """With the polygons of this surveyed land in place of its own."""
        parts, _ = single_parts(surveyed)
        points, each_m2 = even_points(parts[shapely.area(parts) > 0], self.step_m / 2)
        return replace(self, empty=np.unique(points, axis=0), empty_m2=float(each_m2))


def _mainland(points: Floats, reach_m: float) -> Floats:
    """The points that the lattice covers: all, unless a few lie so far off that it would be coarse for the rest.

    Those few still have their distances to hazards, but no densities.
    """
    near = np.abs(points - np.median(points, axis=0)).max(axis=1) <= reach_m
    return points[near] if near.mean() >= _MAINLAND_SHARE else points


def clusters_of(points: Floats, link_m: float) -> Ints:
    """A number for each chain of points whose squares of that size touch."""
    from scipy.sparse import coo_array, csgraph
    from scipy.spatial import KDTree

    if not len(points):
        return np.empty(0, int)
    squares, _, square = squares_of(points, link_m)
    pairs = KDTree(squares).query_pairs(1.5, output_type="ndarray")
    links = coo_array((np.ones(len(pairs)), tuple(pairs.T.astype(np.int32))), shape=(len(squares),) * 2)
    return csgraph.connected_components(links, directed=False)[1][square]


def _closed(mask: Bools, reach: float) -> Bools:
    """A mask with its gaps filled, up to twice that many cells wide."""
    from scipy.ndimage import maximum_filter, minimum_filter

    size = 2 * round(reach) + 1
    return minimum_filter(maximum_filter(mask, size), size)
