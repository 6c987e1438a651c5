"""A made-up country for the demo and the tests: hills, villages, roads, a front line, and minefields along it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats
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


def write_layer(path: Path, geometries: Any, crs: str = CRS, **columns: Sequence[str]) -> str:
    kind = Qgis.WkbType(int.from_bytes(shapely.to_wkb(geometries[0], byte_order=1)[1:5], "little"))
    rows = [[str(values[number]) for values in columns.values()] for number in range(len(geometries))]
    table = Table(new_fields(**dict.fromkeys(columns, str)), rows, geometries, kind, Crs.named(crs))
    save_table(path, table, Progress.unseen())
    return str(path)


def _write_raster(path: Path, quantity: Quantity, values: Floats) -> str:
    grid = Grid(Crs.named(CRS), (WEST, PIXEL_M, 0, SOUTH + HEIGHT_M, 0, -PIXEL_M), values.shape[1], len(values))
    with write_quantities(path, grid, [grid.window], [quantity]) as writer:
        writer.write(1, grid.window, values)
    return str(path)


def build(folder: Path, seed: int = 1) -> tuple[dict[str, Any], np.ndarray]:
    """Write the layers. Returns the parameters of a desk assessment of them, and every minefield, recorded or not."""
    from scipy.ndimage import gaussian_filter

    folder.mkdir(parents=True, exist_ok=True)
    rng = np.random.default_rng(seed)
    rows, columns = np.indices((int(HEIGHT_M / PIXEL_M), int(WIDTH_M / PIXEL_M)))
    x = WEST + (columns + 0.5) * PIXEL_M
    y = SOUTH + HEIGHT_M - (rows + 0.5) * PIXEL_M
    cells = shapely.points(x, y)

    def noise(width_m: float) -> np.ndarray:
        field = gaussian_filter(rng.normal(size=x.shape), width_m / PIXEL_M, mode="wrap")
        return field / field.std()

    def drawn(count: int, weights: np.ndarray) -> np.ndarray:
        return rng.choice(cells.ravel(), count, replace=False, p=weights.ravel() / weights.sum())

    hills = noise(1200)
    elevation = 700 + 180 * noise(5000) + 70 * hills
    along = np.linspace(0, WIDTH_M, 120)
    front = shapely.LineString(
        np.column_stack([WEST + along, SOUTH + 22_000 + 9000 * np.sin(along / 7500) + 2000 * np.sin(along / 2300)])
    )
    villages = drawn(160, np.exp(-elevation / 110))
    towns = villages[:24]
    links = shapely.get_parts(shapely.delaunay_triangles(shapely.multipoints(towns), only_edges=True))
    roads = links[shapely.length(links) < 19_000]
    homes = shapely.STRtree(villages).query_nearest(cells.ravel(), return_distance=True, all_matches=False)[1]
    population = 400 * np.exp(-homes.reshape(x.shape) / 500)

    # Mines went on the high ground along the front, and in a few other places beside roads.
    danger = np.exp(-((shapely.distance(cells, front) / 2200) ** 2) + 0.9 * hills + 0.7 * noise(2500))
    danger += 0.05 * np.exp(-shapely.distance(cells, shapely.multilinestrings(roads)) / 400) + 0.001
    corners = shapely.get_coordinates(drawn(420, danger))[:, None] + rng.normal(size=(420, 6, 2)) * rng.uniform(
        40, 190, (420, 1, 1)
    )
    minefields = shapely.convex_hull(shapely.multipoints(corners))
    country = shapely.box(WEST + 4000, SOUTH + 4000, WEST + WIDTH_M - 4000, SOUTH + HEIGHT_M - 4000).buffer(3400)
    charted = shapely.clip_by_rect(country, 0, 0, WEST + RECORDED_M, 1e7)
    recorded = minefields[shapely.within(minefields, charted) & (rng.random(420) < 0.8)]
    elevation[np.hypot(x - WEST - 57_000, y - SOUTH - 6000) < 3500] = np.nan  # a gap in the survey of heights

    statuses = rng.choice(["Open", "Cleared", "Cancelled"], len(recorded), p=[0.8, 0.15, 0.05]).tolist()
    names = [f"Village {number}" for number in range(1, 161)]
    kinds = ["town"] * 24 + ["village"] * 136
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
