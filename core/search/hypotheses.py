"""Points, lines and polygons as probability on a grid. Everything is in pixels."""

import numpy as np
import shapely

from ..arrays import Floats, Geometries
from ..convolution import convolved
from ..coverage import Coverage
from ..geometry import ranks_within, single_parts
from ..routes.corridor import pixel_weights

_STEP = 0.25


def spread_out(shapes: Geometries, weights: Floats, spreads: Floats, size: tuple[int, int]) -> Floats:
    """Each shape's weight, even over it and blurred by a normal error along each axis, in an array of columns and rows.

    The shapes must lie in that array. What the blur takes past its edge is lost.
    """
    parts, owners = single_parts(shapes)
    dimensions = shapely.get_dimensions(parts)
    chosen = dimensions == shapely.get_dimensions(shapes)[owners]
    parts = parts[chosen]
    owners = owners[chosen]
    dimensions = dimensions[chosen]
    extents = np.choose(dimensions, [1, shapely.length(parts), shapely.area(parts)])
    masses = weights[owners] * extents / np.bincount(owners, extents)[owners]

    chances = np.zeros(size[::-1])
    for polygon, mass in zip(parts[dimensions == 2], masses[dimensions == 2], strict=True):
        left, top, right, bottom = np.floor(polygon.bounds).astype(np.int64).clip(0, np.tile(size, 2) - 1).tolist()
        shares = Coverage(polygon).shares(left, top, right + 1 - left, bottom + 1 - top).astype(float)
        shares = shares if shares.any() else np.ones_like(shares)
        chances[top : bottom + 1, left : right + 1] += mass * shares / shares.sum()

    corners, line = shapely.get_coordinates(parts[dimensions == 1], return_index=True)
    joined = np.diff(line) == 0
    starts = corners[:-1][joined]
    steps = np.diff(corners, axis=0)[joined]
    lengths = np.hypot(*steps.T)
    per_length = (masses / extents)[dimensions == 1][line[1:][joined]]
    counts = np.ceil(lengths / _STEP).astype(np.int64)
    leg, rank = ranks_within(counts)
    points = np.vstack(
        [
            shapely.get_coordinates(parts[dimensions == 0]),
            starts[leg] + steps[leg] * ((rank + 0.5) / counts[leg])[:, None],
        ]
    )
    amounts = np.append(masses[dimensions == 0], (per_length * lengths)[leg] / counts[leg])
    # A point is shared among the four nearest cells, which keeps its position, unless it is known better than that.
    places = points - 0.5 if spreads.min() >= 0.5 else np.floor(points)
    cells = np.floor(places).astype(np.int64)
    for offset in np.ndindex(2, 2):
        column, row = (cells + offset).clip(0, np.array(size) - 1).T
        np.add.at(chances, (row, column), amounts * (1 - np.abs(cells + offset - places)).prod(axis=1))

    for kernel in (pixel_weights(spreads[0])[None], pixel_weights(spreads[1])[:, None]):
        if kernel.size > 1:
            chances = convolved(chances, kernel, same=True)
            chances[chances < 1e-13 * chances.max()] = 0  # the transform's rounding
    return chances
