"""Jobs at the stated limits, and just past them, in a process that may hold 2 GB, or 8 GB for 5 million features."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import QgsProcessingException

from ..tests.support.jobs import NORTH, SEA, WEST
from ..workflows.desk.demo_country import write_layer
from .measure import memory_mb, run, start_qgis


def _jobs(folder: Path) -> dict[str, tuple[str, dict[str, Any]]]:
    sea = {"PDC": folder / "pdc.tif", "FALSE_ALARM_DENSITY": 1000}
    raster = folder / "out.tif"
    table = folder / "out.gpkg"
    ends = {
        "START": f"{WEST + 100},{NORTH - 100}",
        "END": f"{WEST + 19_900},{NORTH - 9900}",
        "INPUT": folder / "map.tif",
    }
    fix = {"INPUT": [str(folder / "fix.gpkg")], "CELL_SIZE": 1, "OUTPUT": raster}
    few = folder / "fix.gpkg"
    land = {"HUBS": [str(folder / "villages.gpkg")], "AREA": folder / "land.gpkg"}
    return {
        "100,000 contacts": ("mineremaining", sea | {"EVIDENCE": folder / "100000.csv", "CRS": SEA, "OUTPUT": raster}),
        "100,001 contacts": ("mineremaining", sea | {"EVIDENCE": folder / "100001.csv", "CRS": SEA, "OUTPUT": raster}),
        "10,000 contacts compared": (
            "compareestimators",
            sea | {"EVIDENCE": folder / "10000.csv", "CRS": SEA, "FALSE_ALARM_DENSITY": 25, "OUTPUT": table},
        ),
        "a route on 50 million pixels": ("safestroute", ends | {"OUTPUT": table}),
        "no route on 50 million pixels": ("safestroute", ends | {"NO_GO": folder / "wall.gpkg", "OUTPUT": table}),
        "a corridor of 2,000 pixels": (
            "routerisk",
            {
                "INPUT": ends["INPUT"],
                "ROUTES": folder / "wall.gpkg",
                "DAMAGE_RADIUS": 1000,
                "POSITION_ERROR": 599,
                "OUTPUT": table,
            },
        ),
        "a plan on 50 million pixels": (
            "plansearch",
            {"INPUT": ends["INPUT"], "PROBABILITY": 0.9, "BUDGET": 300, "OUTPUT": raster},
        ),
        "25 million cells of hypotheses": ("combinehypotheses", fix | {"SPREADS": "499"}),
        "26 million cells of hypotheses": ("combinehypotheses", fix | {"SPREADS": "510"}),
        "a study of 20 million cells": ("simulationstudy", {"RUNS": 2, "WIDTH": 5000, "HEIGHT": 4000, "OUTPUT": table}),
        "a trial of a million rows": ("combinemethods", {"INPUT": folder / "trial.csv", "OUTPUT": table}),
        "a million features": ("distancetonearest", {"INPUT": folder / "1000000.gpkg", "HUBS": few, "OUTPUT": table}),
        "5 million features": ("distancetonearest", {"INPUT": folder / "5000000.gpkg", "HUBS": few, "OUTPUT": table}),
        "5 million hubs": ("distancetonearest", {"INPUT": few, "HUBS": folder / "5000000.gpkg", "OUTPUT": table}),
        "5,000,001 hubs": ("distancetonearest", {"INPUT": few, "HUBS": folder / "5000001.gpkg", "OUTPUT": table}),
        **{
            f"a land map of {(11_000 / cell_m) ** 2:,.0f} cells": (
                "predictrisk",
                land | {"MODEL": folder / "model.json", "CELL_SIZE": cell_m, "OUTPUT": raster},
            )
            for cell_m in (0.5, 0.49)
        },
    }


def _prepare(folder: Path) -> None:
    rng = np.random.default_rng(0)
    run(
        "minerisk:simulatehunt",
        WIDTH=10_000,
        HEIGHT=5000,
        SEABED=1,
        OUTPUT_PDC=folder / "pdc.tif",
        OUTPUT_EVIDENCE=folder / "e.gpkg",
    )
    run(
        "minerisk:mineremaining",
        PDC=folder / "pdc.tif",
        FALSE_ALARM_DENSITY=25,
        EVIDENCE=folder / "e.gpkg",
        OUTPUT=folder / "map.tif",
    )
    for count in (10_000, 100_000, 100_001):
        places = rng.random((count, 2)) * [20_000, -10_000] + [WEST, NORTH]
        np.savetxt(folder / f"{count}.csv", places, "%.1f", ",", header="x,y", comments="")
    np.savetxt(folder / "trial.csv", rng.integers(2, size=(10**6, 4)), "%d", ",", header="truth,a,b,c", comments="")
    write_layer(folder / "fix.gpkg", [shapely.Point(WEST, NORTH)], SEA)
    write_layer(
        folder / "wall.gpkg", [shapely.LineString([(WEST + 9000, NORTH + 99), (WEST + 9000, NORTH - 10_099)])], SEA
    )
    _prepare_land(folder, rng)


def _prepare_land(folder: Path, rng: np.random.Generator) -> None:
    places = rng.random((5_000_001, 2)) * 11_000 + [WEST, NORTH]
    np.savetxt(folder / "places.csv", places, "%.1f", ",", header="x,y", comments="")
    with gdal.OpenEx(str(folder / "places.csv"), open_options=["X_POSSIBLE_NAMES=x", "Y_POSSIBLE_NAMES=y"]) as source:
        for count in (1_000_000, 5_000_000, 5_000_001):
            options = {"dstSRS": SEA, "reproject": False, "limit": count, "layerCreationOptions": ["SPATIAL_INDEX=NO"]}
            gdal.VectorTranslate(str(folder / f"{count}.gpkg"), source, **options).Close()
    run(
        "minerisk:deskassessment",
        HAZARDS=write_layer(folder / "hazards.gpkg", shapely.buffer(shapely.points(places[:60]), 100), SEA),
        AREA=write_layer(folder / "land.gpkg", [shapely.box(WEST, NORTH, WEST + 11_000, NORTH + 11_000)], SEA),
        HUBS=[write_layer(folder / "villages.gpkg", shapely.points(places[30:90]), SEA)],
        MODEL=1,
        CONTEXT=False,
        OUTPUT=folder / "score.tif",
        OUTPUT_MODEL=folder / "model.json",
    )


def _try(folder: Path, title: str) -> None:
    cap = (8 if title.startswith("5 million") else 2) * 10**9
    resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))
    (name, job) = _jobs(folder)[title]
    start = time.perf_counter()
    outcome = "done"
    try:
        run(f"minerisk:{name}", **job)
    except QgsProcessingException as refusal:
        outcome = str(refusal)[-110:]
    print(f"{title:32}{time.perf_counter() - start:6.1f} s{memory_mb('VmHWM'):7,.0f} MB  {outcome}", flush=True)


if __name__ == "__main__":
    start_qgis()
    if sys.argv[1:]:
        _try(Path(sys.argv[1]), sys.argv[2])
    else:
        with tempfile.TemporaryDirectory() as scratch:
            _prepare(Path(scratch))
            for case in _jobs(Path(scratch)):
                subprocess.run([sys.executable, "-m", __spec__.name, scratch, case])
