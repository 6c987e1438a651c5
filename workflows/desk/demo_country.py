"""A made-up country for the demo and the tests: hills, villages, roads, a front line, and minefields along it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, Geometries
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields, save_table
from ..quantities import Quantity, write_quantities

CRS = "EPSG:32633"
WEST = 470_000.0
SOUTH = 4_900_000.0
WIDTH_M = 64_000.0
HEIGHT_M = 44_000.0
PIXEL_M = 200.0

#: Records were kept this far east. The minefields beyond are not in them.
RECORDED_M = 46_000.0
#: The share of the minefields west of that line that are in the records.
_RECORDED_SHARE = 0.8
_MINEFIELDS = 420
_VILLAGES = 160
#: The first so many of the villages are towns, which roads join.
_TOWNS = 24


def write_layer(path: Path, geometries: Any, crs: str = CRS, **columns: Sequence[str]) -> str:
    """Write Shapely geometries of one type, with a text field for each keyword, and return the path."""
    # In little-endian WKB, bytes 1 to 4 are the geometry type, which QGIS numbers alike.
    kind = Qgis.WkbType(int.from_bytes(shapely.to_wkb(geometries[0], byte_order=1)[1:5], "little"))
    rows = [[str(values[number]) for values in columns.values()] for number in range(len(geometries))]
    table = Table(new_fields(**dict.fromkeys(columns, str)), rows, geometries, kind, Crs.named(crs))
    save_table(path, table, Progress.silent())
    return str(path)


def _write_raster(path: Path, quantity: Quantity, values: Floats) -> str:
    grid = Grid(Crs.named(CRS), (WEST, PIXEL_M, 0, SOUTH + HEIGHT_M, 0, -PIXEL_M), values.shape[1], len(values))
    with write_quantities(path, grid, [grid.window], [quantity]) as writer:
        writer.write(1, grid.window, values)
    return str(path)


class _Landscape:
    """The made-up country's grid of pixels, and its random draws. The order of the draws fixes the country."""

    def __init__(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)
        rows, columns = np.indices((int(HEIGHT_M / PIXEL_M), int(WIDTH_M / PIXEL_M)))
        self.x = WEST + (columns + 0.5) * PIXEL_M
        self.y = SOUTH + HEIGHT_M - (rows + 0.5) * PIXEL_M
        self.centres = shapely.points(self.x, self.y)

    def smooth_noise(self, scale_m: float) -> Floats:
        """Return a Gaussian random field with a standard deviation of 1."""
        from scipy.ndimage import gaussian_filter

        field = gaussian_filter(self.rng.normal(size=self.x.shape), scale_m / PIXEL_M, mode="wrap")
        return field / field.std()

    def draw_places(self, count: int, weights: Floats) -> Geometries:
        """Return the centres of distinct pixels, drawn in proportion to their weights."""
        return self.rng.choice(self.centres.ravel(), count, replace=False, p=weights.ravel() / weights.sum())

    def population_around(self, villages: Geometries) -> Floats:
        """Return a population that falls off with the distance from the nearest village."""
        tree = shapely.STRtree(villages)
        _, distances_m = tree.query_nearest(self.centres.ravel(), return_distance=True, all_matches=False)
        return 400 * np.exp(-distances_m.reshape(self.x.shape) / 500)

    def lay_minefields(self, hills: Floats, front: shapely.LineString, roads: Geometries) -> Geometries:
        """Return convex polygons on the high ground along the front, and in a few other places beside roads."""
        to_front_m = shapely.distance(self.centres, front)
        to_road_m = shapely.distance(self.centres, shapely.multilinestrings(roads))
        danger = np.exp(-((to_front_m / 2200) ** 2) + 0.9 * hills + 0.7 * self.smooth_noise(2500))
        danger += 0.05 * np.exp(-to_road_m / 400) + 0.001
        middles = shapely.get_coordinates(self.draw_places(_MINEFIELDS, danger))
        offsets = self.rng.normal(size=(_MINEFIELDS, 6, 2))
        sizes_m = self.rng.uniform(40, 190, (_MINEFIELDS, 1, 1))
        return shapely.convex_hull(shapely.multipoints(middles[:, None] + offsets * sizes_m))


def _front_line() -> shapely.LineString:
    """Return a line that winds from the west of the country to the east."""
    along_m = np.linspace(0, WIDTH_M, 120)
    northings = SOUTH + 22_000 + 9000 * np.sin(along_m / 7500) + 2000 * np.sin(along_m / 2300)
    return shapely.LineString(np.column_stack([WEST + along_m, northings]))


def _roads_between(towns: Geometries) -> Geometries:
    """Return the shorter edges of the towns' Delaunay triangulation."""
    links = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints(towns), only_edges=True))
    return links[shapely.length(links) < 19_000]


def build(folder: Path, seed: int = 1) -> tuple[dict[str, Any], Geometries]:
    """Write the layers. Returns the parameters of a desk assessment of them, and every minefield, recorded or not."""
    folder.mkdir(parents=True, exist_ok=True)
    landscape = _Landscape(seed)
    rng = landscape.rng
    hills = landscape.smooth_noise(1200)
    elevation = 700 + 180 * landscape.smooth_noise(5000) + 70 * hills
    front = _front_line()
    villages = landscape.draw_places(_VILLAGES, np.exp(-elevation / 110))
    roads = _roads_between(villages[:_TOWNS])
    population = landscape.population_around(villages)
    minefields = landscape.lay_minefields(hills, front, roads)

    country = shapely.box(WEST + 4000, SOUTH + 4000, WEST + WIDTH_M - 4000, SOUTH + HEIGHT_M - 4000).buffer(3400)
    charted = shapely.clip_by_rect(country, 0, 0, WEST + RECORDED_M, 1e7)
    recorded = minefields[shapely.within(minefields, charted) & (rng.random(_MINEFIELDS) < _RECORDED_SHARE)]
    # A gap in the survey of heights shows how missing data is handled.
    elevation[np.hypot(landscape.x - WEST - 57_000, landscape.y - SOUTH - 6000) < 3500] = np.nan

    statuses = rng.choice(["Open", "Cleared", "Cancelled"], len(recorded), p=[0.8, 0.15, 0.05]).tolist()
    names = [f"Village {number}" for number in range(1, _VILLAGES + 1)]
    kinds = ["town"] * _TOWNS + ["village"] * (_VILLAGES - _TOWNS)
    parameters = {
        "HAZARDS": write_layer(folder / "hazards.gpkg", recorded, status=statuses),
        "STATUS_FIELD": "status",
        "AREA": write_layer(folder / "records_kept.gpkg", [charted]),
        "MAP_AREA": write_layer(folder / "country.gpkg", [country]),
        "HUBS": [
            write_layer(folder / "front.gpkg", [front]),
            write_layer(folder / "roads.gpkg", roads),
            write_layer(folder / "villages.gpkg", villages, name=names, type=kinds),
        ],
        "HUB_FIELDS": "type",
        "RASTERS": [_write_raster(folder / "population.tif", Quantity.POPULATION, population)],
        "ELEVATION": _write_raster(folder / "elevation.tif", Quantity.ELEVATION, elevation),
    }
    return parameters, minefields
