import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st

from minerisk.core.coverage import SLIVER, Coverage


@given(st.integers(0, 2**32), st.booleans(), st.integers(-3, 8), st.integers(-3, 8))
def test_shares_are_shapelys_intersection_areas(seed, on_pixel_corners, column, row):
    corners = np.random.default_rng(seed).uniform(-2, 14, (9, 2))
    tangle = shapely.Polygon(corners.round() if on_pixel_corners else corners)
    polygon = shapely.make_valid(tangle).buffer(0).difference(shapely.Point(6, 6).buffer(1.3))
    x, y = np.meshgrid(column + np.arange(7), row + np.arange(5))
    expected = shapely.area(shapely.intersection(polygon, shapely.box(x, y, x + 1, y + 1)))
    np.testing.assert_allclose(Coverage(polygon).shares(column, row, 7, 5), expected, atol=1.01 * SLIVER)
