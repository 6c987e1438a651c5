"""Points, lines and polygons as probability on a grid. Positions are in pixels, as (column, row)."""

import numpy as np
import shapely

from ..arrays import Floats, Geometries
from ..convolution import fft_convolve
from ..coverage import Coverage
from ..geometry import ranks_within, single_parts
from ..routes.corridor import position_error_kernel

#: Lines are replaced by points that are at most this many pixels apart.
_LINE_STEP = 0.25
#: After a Fourier transform, values under this share of the highest are its rounding errors.
_FFT_ROUNDING = 1e-13


def rasterise_probability(shapes: Geometries, weights: Floats, spreads: Floats, shape: tuple[int, int]) -> Floats:
    """Spread each shape's weight evenly over it, and blur the sum by a normal error.

    Parameters
    ----------
    shapes
        Geometries that lie within the array. In a collection, only the parts of the highest dimension count.
    weights
        (shapes,) the probability of each.
    spreads
        (2,) the standard deviation of the error along x and along y, in pixels.
    shape
        The rows and columns of the result.

    Returns
    -------
    The probability in each pixel. What the blur takes past the edge is lost.

    Examples
    --------
    A polygon with 0.5 covers the first two pixels equally, and a point with 0.5 lies in the third:

    >>> shapes = np.array([shapely.box(0, 0, 2, 1), shapely.Point(2.5, 0.5)])
    >>> rasterise_probability(shapes, np.array([0.5, 0.5]), np.zeros(2), (1, 3)).round(6).tolist()
    [[0.25, 0.25, 0.5]]
    """
    parts, owners = single_parts(shapes)
    dimensions = shapely.get_dimensions(parts)
    is_highest = dimensions == shapely.get_dimensions(shapes)[owners]
    parts = parts[is_highest]
    owners = owners[is_highest]
    dimensions = dimensions[is_highest]
    # The parts of a shape share its weight by count, by length or by area.
    sizes = np.choose(dimensions, [1, shapely.length(parts), shapely.area(parts)])
    masses = weights[owners] * sizes / np.bincount(owners, sizes)[owners]

    probabilities = np.zeros(shape)
    for polygon, mass in zip(parts[dimensions == 2], masses[dimensions == 2], strict=True):
        _add_polygon(probabilities, polygon, mass)
    line_points, line_masses = _sample_lines(parts[dimensions == 1], (masses / sizes)[dimensions == 1])
    points = np.vstack([shapely.get_coordinates(parts[dimensions == 0]), line_points])
    _add_points(probabilities, points, np.append(masses[dimensions == 0], line_masses), spreads)

    for kernel in (position_error_kernel(spreads[0])[None], position_error_kernel(spreads[1])[:, None]):
        if kernel.size > 1:
            probabilities = fft_convolve(probabilities, kernel, same=True)
            probabilities[probabilities < _FFT_ROUNDING * probabilities.max()] = 0
    return probabilities


def _add_polygon(probabilities: Floats, polygon: shapely.Polygon, mass: float) -> None:
    """Share a mass among the pixels by how much of each the polygon covers."""
    last_pixel = np.array(probabilities.shape[::-1]) - 1
    left, top, right, bottom = np.floor(polygon.bounds).astype(np.int64).clip(0, np.tile(last_pixel, 2)).tolist()
    shares = Coverage(polygon).shares(left, top, right + 1 - left, bottom + 1 - top).astype(float)
    if not shares.any():  # too small to measure
        shares = np.ones_like(shares)
    probabilities[top : bottom + 1, left : right + 1] += mass * shares / shares.sum()


def _sample_lines(lines: Geometries, mass_per_length: Floats) -> tuple[Floats, Floats]:
    """Return closely spaced points along the lines, (points, 2), and the mass of each."""
    vertices, line_numbers = shapely.get_coordinates(lines, return_index=True)
    is_segment = np.diff(line_numbers) == 0
    starts = vertices[:-1][is_segment]
    steps = np.diff(vertices, axis=0)[is_segment]
    lengths = np.hypot(*steps.T)
    segment_masses = mass_per_length[line_numbers[1:][is_segment]] * lengths
    point_counts = np.ceil(lengths / _LINE_STEP).astype(np.int64)
    segment, rank = ranks_within(point_counts)
    fractions = (rank + 0.5) / point_counts[segment]
    return starts[segment] + steps[segment] * fractions[:, None], segment_masses[segment] / point_counts[segment]


def _add_points(probabilities: Floats, points: Floats, masses: Floats, spreads: Floats) -> None:
    """Share each mass bilinearly among the four nearest pixels, which keeps its mean position.

    Points that are known to better than half a pixel go wholly to their own pixels instead.
    """
    last_pixel = np.array(probabilities.shape[::-1]) - 1
    positions = points - 0.5 if spreads.min() >= 0.5 else np.floor(points)
    pixels = np.floor(positions).astype(np.int64)
    for offset in np.ndindex(2, 2):
        columns, rows = (pixels + offset).clip(0, last_pixel).T
        shares = (1 - np.abs(pixels + offset - positions)).prod(axis=1)
        np.add.at(probabilities, (rows, columns), masses * shares)
