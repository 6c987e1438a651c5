"""Desk assessment against its peers, in one run: `make bench-desk`, or `make bench-desk CASES=distances`."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import QgsApplication
from scipy.spatial import KDTree
from sklearn.ensemble import RandomForestClassifier

from ..core.nearest import Points, Segments
from ..gis.progress import THREADS
from ..scripts.package import build
from ..scripts.qgis_process import Profile
from ..workflows.desk.demo_country import SOUTH, WEST, write_layer
from . import bosnia
from .measure import memory_mb, race, run, run_cases, show, start_qgis


def roads(side_m: float, count: int = 10_000, vertices: int = 100) -> np.ndarray:
    """Winding lines with a vertex about every 50 m, as an array of (road, vertex, axis)."""
    random = np.random.default_rng(1)
    headings = random.uniform(0, 2 * np.pi, (count, 1)) + random.normal(0, 0.25, (count, vertices)).cumsum(axis=1)
    steps = np.stack([np.cos(headings), np.sin(headings)], axis=-1) * random.uniform(15, 85, (count, vertices, 1))
    return random.uniform(0, side_m, (count, 1, 2)) + steps.cumsum(axis=1) + [WEST, SOUTH]


def distances(folder: Path) -> None:
    """'Distance to nearest' against QGIS's own algorithms, on a large and a small job."""
    from processing.algs.qgis.QgisAlgorithmProvider import QgisAlgorithmProvider

    provider = QgisAlgorithmProvider()
    QgsApplication.processingRegistry().addProvider(provider)
    out = folder / "out"
    for points, count in ((50_000, 10_000), (500, 100)):
        places = shapely.points(np.random.default_rng(2).uniform(0, 200_000, (points, 2)) + np.array([WEST, SOUTH]))
        files = {"INPUT": write_layer(folder / f"p{points}.gpkg", places, name=list(map(str, range(points))))}
        hubs = write_layer(folder / f"r{points}.gpkg", shapely.linestrings(roads(200_000, count)))

        def as_published(hubs: str = hubs, files: dict[str, str] = files) -> None:
            run("native:extractvertices", INPUT=hubs, OUTPUT=out / "vertices.gpkg")
            run(
                "qgis:distancetonearesthubpoints",
                **files,
                HUBS=out / "vertices.gpkg",
                FIELD="vertex_index",
                UNIT=0,
                OUTPUT=out / "hub.gpkg",
            )

        for title, target in (("GeoPackage", out / "d.gpkg"), ("temporary layer", "TEMPORARY_OUTPUT")):
            jobs = {
                "distancetonearest": partial(run, "minerisk:distancetonearest", **files, HUBS=hubs, OUTPUT=target),
                "native:joinbynearest": partial(run, "native:joinbynearest", **files, INPUT_2=hubs, OUTPUT=target),
                "copying the points": partial(
                    run, "native:renametablefield", **files, FIELD="name", NEW_NAME="n", OUTPUT=target
                ),
            }
            if title == "GeoPackage":
                jobs["vertices and hub distance"] = as_published
            show(f"{points:,} points, {count * 100:,} road vertices, to a {title}", race(jobs, out, rounds=3))


def grid(folder: Path) -> None:
    """Arrays in and out. Shapely is given single segments, with which it is several times as fast as with lines."""
    for side_m in (300_000, 100_000):
        lines = roads(side_m)
        cells = (np.indices((1000, 1000)).reshape(2, -1) + 0.5) * side_m / 1000 + [[WEST], [SOUTH]]
        pieces = shapely.linestrings(np.stack([lines[:, :-1], lines[:, 1:]], axis=2).reshape(-1, 2, 2))
        places = shapely.points(cells.T)
        found = {}

        def ours(lines: np.ndarray = lines, cells: np.ndarray = cells, found: dict = found) -> None:
            with ThreadPoolExecutor(THREADS) as pool:
                points = pool.submit(Points, cells)
                index = Segments(np.ascontiguousarray(lines.reshape(-1, 2).T), np.arange(len(lines)).repeat(100))
                found["ours"], _ = index.nearest(points.result(), pool.map)

        def peer(pieces: np.ndarray = pieces, places: np.ndarray = places, found: dict = found) -> None:
            _, found["peer"] = shapely.STRtree(pieces).query_nearest(places, return_distance=True, all_matches=False)

        seconds = race({"MineRisk": ours, "Shapely's STRtree": peer}, folder / "out", rounds=3)
        show(f"A million cells and a million vertices in a square of {side_m / 1000:.0f} km", seconds)
        print(f"  The distances differ by at most {np.abs(found['ours'] - found['peer']).max():.1e} m.")


def whole(folder: Path) -> None:
    """Every algorithm on Bosnia at 500 m, once each."""
    records = {"HAZARDS": bosnia.path("suspect_areas"), "AREA": bosnia.path("area")}
    layers = bosnia.covariates()
    maps = {"OUTPUT": folder / "score.tif", "OUTPUT_CLASSES": folder / "classes.tif"}
    model = folder / "model.json"
    table = folder / "features.gpkg"
    report = {"OUTPUT_REPORT": folder / "report.html"}
    profile = Profile(folder / "profile")
    profile.install(build(folder))
    jobs = [
        ("deskassessment", records | layers | maps),
        ("deskassessment", records | layers | maps | report | {"OUTPUT_MODEL": model}),
        ("samplehazards", records | {"OUTPUT": folder / "samples.gpkg"}),
        ("addfeatures", layers | {"INPUT": folder / "samples.gpkg", "OUTPUT": table}),
        ("diagnosefeatures", report | {"INPUT": table, "OUTPUT": folder / "diagnosis.csv"}),
        ("trainmodel", {"INPUT": table, "HAZARDS": records["HAZARDS"], "OUTPUT_MODEL": model}),
        ("predictrisk", records | layers | {"MODEL": model, "OUTPUT": maps["OUTPUT"]}),
        ("scorepoints", {"MODEL": model, "INPUT": table, "OUTPUT": folder / "scored.gpkg"}),
        ("classifyrisk", {"INPUT": maps["OUTPUT"], "HAZARDS": records["HAZARDS"], "OUTPUT": maps["OUTPUT_CLASSES"]}),
        (
            "priorityareas",
            layers
            | {"INPUT": maps["OUTPUT"], "HAZARDS": records["HAZARDS"], "MODEL": model, "OUTPUT": folder / "p.gpkg"},
        ),
        ("comparemodels", records | layers | report | {"OUTPUT": folder / "comparison.csv"}),
    ]
    print("\nBosnia at 500 m, through qgis_process")
    for name, parameters in jobs:
        start = time.perf_counter()
        profile.run(f"minerisk:{name}", **parameters)
        title = f"{name} with its report" if "OUTPUT_REPORT" in parameters else name
        print(f"  {title:36}{time.perf_counter() - start:9.1f} s", flush=True)


def fine(folder: Path) -> None:
    """All of Bosnia at 50 m. Each map is made in a new process, so that its memory can be told."""
    records = {"HAZARDS": bosnia.path("suspect_areas"), "AREA": bosnia.path("area")}
    peer_seconds = _script_seconds_per_cell()
    print(f"\nBosnia at 50 m. The script of k-d trees and a forest takes {peer_seconds * 1e6:.2f} µs a cell.")
    choices = {
        "18 features, random forest": {"CONTEXT": False, "MODEL": 2, "NEARNESS": False},
        "18 features, automatic": {"CONTEXT": False},
        "the defaults": {},
    }
    for title, choice in choices.items():
        model = folder / "model.json"
        run(
            "minerisk:deskassessment",
            **records,
            **bosnia.covariates(),
            **choice,
            CELL_SIZE=5000,
            OUTPUT=folder / "s.tif",
            OUTPUT_MODEL=model,
        )
        print(f"  {title:28}", end="", flush=True)
        subprocess.run([sys.executable, "-m", __spec__.name, "--once", model, str(peer_seconds)], check=True)


def time_fine_map(model: Path, peer_seconds: float) -> None:
    """Print the time and memory of one map at 50 m. `peer_seconds` is the script's time for one cell."""
    idle_mb = memory_mb("VmRSS")
    output = model.with_name("fine.tif")
    start = time.perf_counter()
    run(
        "minerisk:predictrisk",
        MODEL=model,
        AREA=bosnia.path("area"),
        **bosnia.covariates(),
        CELL_SIZE=50,
        OUTPUT=output,
    )
    seconds = time.perf_counter() - start
    used_mb = memory_mb("VmHWM") - idle_mb
    cells = np.isfinite(gdal.Open(str(output)).ReadAsArray()[0]).sum()
    print(f"{cells / 1e6:5.1f} million cells{seconds:7.1f} s{seconds / cells * 1e6:6.2f} µs a cell", end="")
    print(f"{peer_seconds * cells / seconds:6.1f} times as fast{used_mb:6.0f} MB above idle")


def _script_seconds_per_cell() -> float:
    """Ten k-d trees on vertices, eight look-ups and a default forest, on all cores, for a million cells of 50 m.

    It is spared reading, reprojecting and writing. Its forest is trained as published, on the same kind of columns.
    """
    trees = [KDTree(shapely.get_coordinates(bosnia.geometries(name))) for name in bosnia.HUBS]
    random = np.random.default_rng(1)
    [area] = bosnia.geometries("area")
    values = [random.integers(8, size=tree.n) for tree in trees[:5]]
    rasters = random.random((400, 400, 3))

    def features(points: np.ndarray) -> np.ndarray:
        found = [tree.query(points, workers=-1) for tree in trees]
        attributes = [column[nearest] for column, (_, nearest) in zip(values, found, strict=False)]
        columns, rows = (points.T // 1000 % 400).astype(int)
        return np.column_stack([*(distances_m for distances_m, _ in found), *attributes, *rasters[columns, rows].T])

    hazards = shapely.get_coordinates(shapely.point_on_surface(bosnia.geometries("suspect_areas"))).repeat(2, axis=0)
    negatives = np.vstack(
        [
            hazards[::2] + random.normal(0, 1500, hazards[::2].shape),
            random.uniform(area.bounds[:2], area.bounds[2:], hazards[::2].shape),
        ]
    )
    forest = RandomForestClassifier(n_jobs=-1, random_state=1).fit(
        features(np.vstack([hazards, negatives])), np.repeat([1, 0], len(hazards))
    )
    corners = shapely.get_coordinates(area.centroid) + np.array([[-60, 40], [0, 0], [50, 30], [20, -60]]) * 1000
    start = time.perf_counter()
    for corner in corners:
        forest.predict_proba(features(np.indices((500, 500)).reshape(2, -1).T * 50 + corner))
    return (time.perf_counter() - start) / 1e6


CASES = {case.__name__: case for case in (distances, grid, whole, fine)}

if __name__ == "__main__":
    start_qgis()
    if sys.argv[1:2] == ["--once"]:
        time_fine_map(Path(sys.argv[2]), float(sys.argv[3]))
    else:
        run_cases(CASES)
