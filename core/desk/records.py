"""The records that a model keeps in order to measure nearness, and the lattice on which it measures them."""

from dataclasses import dataclass, replace

import numpy as np
import shapely

from ..arrays import Bools, Floats, Geometries, Ints
from ..geometry import even_points, outlines, single_parts
from ..learning.examples import Examples
from ..learning.sample_kinds import SURVEYED
from ..surface import squares_of, tally

#: The most cells along a side of the lattice, before its margin is added.
_MOST_CELLS = 1200
_MARGIN_CELLS = 64
#: The lattice may leave out far-off points if it still covers this share of them.
_MAINLAND_SHARE = 0.9
#: Each side of the lattice is a multiple of this many cells, so that it can be coarsened evenly.
_SIDE_MULTIPLE = 32
_COARSEST_GRAIN_M = 250.0
#: Hazards are traced more coarsely if they would take more than about this many points along and inside outlines.
_MOST_OUTLINE_POINTS = 1e6
_MOST_INNER_POINTS = 3e5


@dataclass(frozen=True)
class Records:
    """Where hazards are, where records were kept, and where a survey found nothing.

    All are held as (n, 2) arrays of points, in metres in the model's plane. Lattices are indexed by (x, y).
    """

    hazards: Floats  # points that trace the hazards
    land: Floats  # points that show where records were kept
    presumed_negatives: bool  # whether `land` samples an area with records. If not, each point is a true negative
    doubtful_cells: Floats  # the centres of cells amid `land` that may lie outside that area
    surveyed_points: Floats  # evenly spread over the land where a survey found nothing
    surveyed_point_m2: float  # the land that each of those stands for
    corner: Floats  # (2,): the lattice's lowest x and y
    step_m: float  # the side of its cells
    shape: tuple[int, int]  # its cells along x and y
    spacing_m: float  # the usual distance between training rows
    grain_m: float  # how finely hazards are traced
    density_norms: tuple[float, ...] = ()  # see `with_density_norms`; empty until they are fixed

    @classmethod
    def of(cls, examples: Examples) -> "Records":
        """Return the records as the training rows alone tell them: each positive is a hazard."""
        spacing_m = examples.spacing_m
        examples = examples[examples.is_trainable]
        points = examples.points
        presumed_negatives = examples.has_sampled_rows
        covered = _mainland(points, _MOST_CELLS * spacing_m / 3)
        extent_m = np.ptp(covered, axis=0)
        step_m = max(spacing_m / 3, extent_m.max() / _MOST_CELLS)
        width, height = np.ceil((extent_m / step_m + 2 * _MARGIN_CELLS) / _SIDE_MULTIPLE).astype(int) * _SIDE_MULTIPLE
        # A surveyed plot says nothing of the land around it.
        on_land = examples.kinds != SURVEYED if presumed_negatives else ~examples.labels
        no_points = points[:0]
        records = cls(
            hazards=points[examples.labels],
            land=points[on_land],
            presumed_negatives=presumed_negatives,
            doubtful_cells=no_points,
            surveyed_points=no_points,
            surveyed_point_m2=0.0,
            corner=covered.min(axis=0) - _MARGIN_CELLS * step_m,
            step_m=float(step_m),
            shape=(int(width), int(height)),
            spacing_m=spacing_m,
            grain_m=min(spacing_m / 12, _COARSEST_GRAIN_M),
        )
        return records if examples.edges_m is None else records._with_doubtful_cells(examples.edges_m[on_land])

    def _with_doubtful_cells(self, edges_m: Floats) -> "Records":
        """Find the charted cells that may lie outside the area, given each land point's distance to its edge.

        A cell is surely inside if it is nearer to some point than the edge is. The nearest point settles most cells,
        and the nearest eight are tried for the rest.
        """
        from scipy.spatial import KDTree

        cells = self.corner + (np.argwhere(self.charted()) + 0.5) * self.step_m
        tree = KDTree(self.land)
        for neighbours in (1, 8):
            distances, rows = tree.query(cells, np.arange(neighbours) + 1)
            cells = cells[~(distances < np.append(edges_m, 0)[rows]).any(axis=1)]
        return replace(self, doubtful_cells=cells)

    def tally(self, points: Floats, weights: Floats | None = None) -> Floats:
        """Return a lattice of the number, or the total weight, of the points in each cell."""
        return tally(points, self.corner, self.step_m, (self.shape[0], self.shape[1]), weights)

    def charted(self) -> Bools:
        """Return a lattice that is true where records were kept: the cells with points, and the gaps between them."""
        spacing_cells = self.spacing_m / self.step_m
        if self.presumed_negatives:
            return _close_gaps(self.tally(self.land) > 0, 1.2 * spacing_cells) & (self.tally(self.doubtful_cells) == 0)
        return _close_gaps(self.tally(np.vstack([self.land, self.hazards])) > 0, 2.4 * spacing_cells)

    def with_hazards(self, hazards: Geometries, keep_own: bool = False) -> "Records":
        """Return records with these hazards in place of their own or, with `keep_own`, as well.

        The geometries are traced by about one point in each square of one grain, rounded to whole metres.
        """
        parts, _ = single_parts(hazards)
        lines, _ = outlines(parts)
        grain_m = max(
            self.grain_m,
            shapely.length(lines).sum() / _MOST_OUTLINE_POINTS,
            np.sqrt(shapely.area(parts).sum() / _MOST_INNER_POINTS),
        )
        on_outlines = shapely.get_coordinates(shapely.segmentize(lines, grain_m))
        inside, _ = even_points(parts[shapely.area(parts) > 0], grain_m)
        points = np.vstack([on_outlines, inside, self.hazards] if keep_own else [on_outlines, inside])
        _, one_in_each_square, _ = squares_of(points, grain_m)
        return replace(self, hazards=points[one_in_each_square].round(), grain_m=float(grain_m))

    def hazard_densities(self) -> tuple[Floats, Floats]:
        """Return two lattices of hazard: by size, and by number of clusters.

        The first is the square root of a cell's points, so that size counts for far less than area would. In the
        second, the points of each cluster add up to 1.
        """
        clusters = cluster_points(self.hazards, self.grain_m)
        by_size = np.sqrt(self.tally(self.hazards))
        by_count = self.tally(self.hazards, 1 / np.bincount(clusters)[clusters])
        return by_size, by_count

    def land_density(self) -> Floats:
        """Return a lattice of how much land with records each cell stands for, in cells."""
        if self.presumed_negatives:
            return self.charted().astype(np.float32)
        return self.tally(self.land) * (self.spacing_m / self.step_m) ** 2

    def with_density_norms(self) -> "Records":
        """Fix the factors that make each hazard density equal that of the land, on average over the charted cells.

        Once they are fixed, adding a hazard cannot lower the density of any other land.
        """
        charted = self.charted()
        land_total = self.land_density().sum()
        totals = [density[charted].sum() or density.sum() or 1 for density in self.hazard_densities()]
        return replace(self, density_norms=tuple(float(land_total / total) for total in totals))

    def with_surveyed_land(self, surveyed: Geometries) -> "Records":
        """Return records in which these polygons are all the land where a survey found nothing."""
        parts, _ = single_parts(surveyed)
        points, each_m2 = even_points(parts[shapely.area(parts) > 0], self.step_m / 2)
        return replace(self, surveyed_points=np.unique(points, axis=0), surveyed_point_m2=float(each_m2))


def _mainland(points: Floats, reach_m: float) -> Floats:
    """Return the points that the lattice is to cover: all, unless a few lie so far off that it would be too coarse.

    Those few still have their distances to hazards, but no densities.
    """
    near = np.abs(points - np.median(points, axis=0)).max(axis=1) <= reach_m
    return points[near] if near.mean() >= _MAINLAND_SHARE else points


def cluster_points(points: Floats, side: float) -> Ints:
    """Number the clusters of (n, 2) points: the connected components of the grid squares that hold any.

    `side` is that of the squares, in the unit of the points. Squares are connected by sides and by corners.

    The first two points are in squares that touch at a corner, and the third is far off:

    >>> cluster_points(np.array([[5.0, 5.0], [15.0, 15.0], [55.0, 5.0]]), 10).tolist()
    [0, 0, 1]
    """
    from scipy.sparse import coo_array, csgraph
    from scipy.spatial import KDTree

    if not len(points):
        return np.empty(0, int)
    squares, _, square_of_point = squares_of(points, side)
    touching = KDTree(squares).query_pairs(1.5, output_type="ndarray")  # a diagonal step is 1.41
    graph = coo_array((np.ones(len(touching)), tuple(touching.T.astype(np.int32))), shape=(len(squares),) * 2)
    _, cluster_of_square = csgraph.connected_components(graph, directed=False)
    return cluster_of_square[square_of_point]


def _close_gaps(mask: Bools, reach: float) -> Bools:
    """Return the morphological closing of a mask, which fills gaps of up to twice `reach` cells."""
    from scipy.ndimage import maximum_filter, minimum_filter

    size = 2 * round(reach) + 1
    return minimum_filter(maximum_filter(mask, size), size)
