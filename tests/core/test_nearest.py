import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from minerisk.core import nearest
from minerisk.core.coverage import Footprint
from minerisk.core.nearest import Points, Segments
from minerisk.core.products import product

seeds = st.integers(0, 2**32 - 1)


def wandering_lines(random, count, longest, step, axes=2):
    lengths = random.integers(1, longest + 1, count)
    parts = np.repeat(np.arange(count), lengths)
    walks = [
        random.uniform(0, 1000, (axes, 1)) + random.normal(0, step, (axes, length)).cumsum(axis=1) for length in lengths
    ]
    return np.hstack(walks), parts


@given(
    seeds,
    st.integers(1, 60),
    st.sampled_from([1, 2, 9, 200]),
    st.sampled_from([0, 0.5, 20, 2000]),
    st.sampled_from([1, 3, 70, 900]),
    st.sampled_from([1, 1000, 1e5]),
)
def test_distances_equal_shapelys(seed, count, longest, step, asked, spread):
    random = np.random.default_rng(seed)
    vertices, parts = wandering_lines(random, count, longest, step)
    places = np.hstack([random.uniform(0, spread, (2, asked)), vertices[:, :5]])
    vertices, places = vertices + 5e6, places + 5e6
    lines = [
        shapely.LineString(some) if len(some) > 1 else shapely.Point(some[0])
        for some in (vertices.T[parts == part] for part in range(count))
    ]
    expected = shapely.distance(shapely.points(places.T)[:, None], lines)
    distances, found = Segments(vertices, parts).nearest(Points(places))
    assert distances == pytest.approx(expected.min(axis=1), abs=1e-7)
    assert expected[np.arange(len(found)), found] == pytest.approx(distances, abs=1e-7)


@given(seeds)
def test_distances_in_space_equal_brute_force(seed):
    random = np.random.default_rng(seed)
    vertices, parts = wandering_lines(random, 20, 40, 30, axes=3)
    places = random.uniform(0, 1000, (300, 1, 3))
    start, end = vertices.T, vertices.T[np.arange(len(parts)) + (np.diff(parts, append=-1) == 0)]
    along = (((places - start) * (end - start)).sum(-1) / (((end - start) ** 2).sum(-1) + 1e-300)).clip(0, 1)
    expected = np.linalg.norm(start + along[..., None] * (end - start) - places, axis=-1).min(axis=1)
    assert Segments(vertices, parts).nearest(Points(places[:, 0].T))[0] == pytest.approx(expected)


def test_a_grid_gives_the_same_in_small_batches_and_ties_go_to_the_first(monkeypatch):
    hubs = np.array([[0.0, 10, 10, 0, 0], [0, 0, 0, 10, 0]])
    cells = np.indices((41, 41)).reshape(2, -1) / 2 - 5
    expected = np.hypot(*(cells[..., None] - hubs[:, None])).argmin(axis=1)
    monkeypatch.setattr(nearest, "_MOST_PAIRS", 8)
    assert np.array_equal(Segments(hubs, np.arange(5)).nearest(Points(cells))[1], expected)


@given(seeds)
def test_a_footprint_is_every_pixel_that_a_shape_reaches_into(seed):
    random = np.random.default_rng(seed)
    corners = (
        random.uniform(-1, 9, (6, 1, 2))
        + random.normal(size=(6, 3, 2)) * np.array([1e-3, 0.2, 3, 3, 2, 0])[:, None, None]
    )
    shapes = np.array([*shapely.polygons(corners[:4]), shapely.LineString(corners[4]), shapely.Point(corners[5, 0])])
    rows, columns = np.indices((7, 8))
    expected = shapely.intersects(shapely.box(columns, rows, columns + 1, rows + 1)[..., None], shapes).any(axis=-1)
    assert np.array_equal(Footprint(shapes).touched(0, 0, 8, 7), expected)
    assert np.array_equal(Footprint(shapes).touched(3, 2, 4, 4), expected[2:6, 3:7])


def test_a_square_on_pixel_edges_touches_only_its_own_pixels():
    assert np.argwhere(Footprint(np.array([shapely.box(1, 1, 3, 2)])).touched(0, 0, 5, 4)).tolist() == [[1, 1], [1, 2]]


@pytest.mark.parametrize(
    ("left", "right"), [((1000, 90), (5, 90, 32)), ((3, 7, 300), (3, 300, 40)), ((9, 4), (2, 4, 1))]
)
def test_a_product_in_pieces_is_the_product(left, right):
    a, b = (np.random.default_rng(0).normal(size=shape) for shape in (left, right))
    assert product(a, b) == pytest.approx(a @ b)
    assert product(np.asfortranarray(a), b) == pytest.approx(a @ b)
