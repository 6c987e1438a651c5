"""A simulated hunt to route through, and the peer's route."""

import numpy as np
from osgeo import gdal
from scipy.ndimage import uniform_filter
from skimage.graph import route_through_array


def least_cost_path(path, start, end, width_m=0):
    """scikit-image's path between two positions: on the map as it is, or with its costs spread over a width."""
    file = gdal.Open(str(path))
    (x0, size, _, y0, *_) = file.GetGeoTransform()
    (costs, p_dc) = file.ReadAsArray()
    costs = np.where(p_dc > 0, costs, 1).astype(float)
    if width_m:
        costs = uniform_filter(costs, int(width_m / size) + 1, mode="constant", cval=1).clip(1e-12)
    ends = [(int((y0 - y) / size), int((x - x0) / size)) for x, y in (start, end)]
    rows, columns = np.array(route_through_array(costs, *ends)[0]).T
    return np.column_stack([x0 + (columns + 0.5) * size, y0 - (rows + 0.5) * size])
