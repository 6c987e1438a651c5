"""Routes, the simulation study and search planning, against their peers."""

from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import QgsProcessingException

from ..tests.support.jobs import unlabel
from ..tests.support.layers import rows, vector
from ..tests.support.routes import least_cost_path
from .measure import copy_bands, race, run, run_cases, show, start_qgis


def _hunt(folder: Path, **field: float) -> dict[str, str]:
    files = {
        name: str(folder / file) for name, file in (("PDC", "pdc.tif"), ("PFA", "pfa.tif"), ("EVIDENCE", "e.gpkg"))
    }
    run("minerisk:simulatehunt", **field, **{f"OUTPUT_{name}": file for name, file in files.items()})
    made = run("minerisk:mineremaining", **files, OUTPUT=folder / "map.tif", OUTPUT_CONTACTS=folder / "contacts.gpkg")
    return {"INPUT": made["OUTPUT"], "CONTACTS": made["OUTPUT_CONTACTS"]}


def _ends(width: int, height: int) -> tuple[list[tuple[int, int]], dict[str, str]]:
    ends = [(500_151, 4_499_801), (500_001 + 2 * width - 150, 4_500_201 - 2 * height)]
    return ends, {name: f"{x},{y}" for name, (x, y) in zip(("START", "END"), ends, strict=True)}


def route_speed(folder: Path) -> None:
    out = folder / "out"
    for width, height in ((1000, 500), (10_000, 5000)):
        job = _hunt(folder, WIDTH=width, HEIGHT=height, SEABED=1, SEED=100)
        (ends, points) = _ends(width, height)
        jobs = {
            "safestroute": lambda job=job, points=points: run(
                "minerisk:safestroute", **job, **points, OUTPUT=out / "r.gpkg"
            ),
            "scikit-image": lambda job=job, ends=ends: least_cost_path(job["INPUT"], *ends),
        }
        show(f"safestroute on {width} × {height} pixels", race(jobs, out, 5 if width == 1000 else 1))


def route_risks(folder: Path) -> None:
    ratios = []
    (ends, points) = _ends(1000, 500)
    for seed in range(101, 141):
        job = _hunt(folder, SEED=seed, SEABED=seed % 2)
        try:
            ours = run("minerisk:safestroute", **job, **points, OUTPUT=folder / "ours.gpkg")["RISK"]
        except QgsProcessingException as refusal:
            print(f"Field {seed}: {refusal}")
            continue
        others = [ends, *(least_cost_path(job["INPUT"], *ends, width) for width in (0, 140))]
        routes = vector("LineString", [(shapely.LineString(corners).wkt, {}) for corners in others], "EPSG:32625")
        run("minerisk:routerisk", **job, ROUTES=routes, OUTPUT=folder / "others.gpkg")
        ratios.append(
            [np.nan if row["at_least"] or row["mines"] else ours / row["risk"] for row in rows(folder / "others.gpkg")]
        )
    print("\nOur risk as a share of each peer's, where that keeps on the map and clear of mines")
    for name, column in zip(
        ("straight line", "scikit-image", "scikit-image, costs spread"), np.transpose(ratios), strict=True
    ):
        print(
            f"  {name:30} {np.isfinite(column).sum():3} fields, median and highest:", np.nanquantile(column, [0.5, 1])
        )


def study(folder: Path) -> None:
    show(
        "The paper's study",
        race(
            {"40 fields": lambda: run("minerisk:simulationstudy", OUTPUT=folder / "out" / "t.gpkg")}, folder / "out", 3
        ),
    )
    for runs, share in ((40, 1), (2000, 1), (2000, 0.3)):
        run("minerisk:simulationstudy", RUNS=runs, SHARE_SURVEYED=share, OUTPUT=folder / "t.gpkg")
        table = rows(folder / "t.gpkg")
        print(f"\n{runs} fields, {share:.0%} surveyed:", *list(table[0])[2:])
        for row in table:
            print(
                f"  {row['estimator']:20}",
                *(f"{value:9.4g}" if value is not None else " " * 9 for value in list(row.values())[2:]),
            )


def _time_to_half_against_even(curve: list[dict]) -> float | None:
    """A plan's hours to find half of the mines over those of an even search, or None if it never finds half."""
    hours = [row["hours"] for row in curve]
    success = [row["success"] for row in curve]
    even_success = [row["even"] for row in curve]
    if success[-1] < 0.5:
        return None
    # An even search that has not found half by the end of the curve is taken to go on at the same rate.
    even_h = np.interp(0.5, even_success, hours) if even_success[-1] >= 0.5 else 0.5 * hours[-1] / even_success[-1]
    return float(np.interp(0.5, success, hours) / even_h)


def effort(folder: Path) -> None:
    """The last sortie covered part of a patchy seabed. The next has another sonar of the same kind, or a better one."""
    print(
        "\nHours to find half of the undiscovered mines, as a share of an even search's: median and range of 20 fields"
    )
    for share in (0.5, 0.7):
        for title, sonar in (
            ("the same sonar, dependence 0", {"DEPENDENCE": 0}),
            ("the same sonar", {}),
            ("p_DC 0.9 everywhere", {"PROBABILITY": 0.9, "DETECTION": None}),
        ):
            ratios = []
            for seed in range(101, 121):
                field = {"WIDTH": 1000, "HEIGHT": 750, "CELL_SIZE": 4, "SEABED": 1, "SEED": seed}
                job = _hunt(folder, **field, SHARE_SURVEYED=share) | {
                    "DETECTION": str(folder / "q.tif"),
                    "OUTPUT": folder / "e.tif",
                }
                run("minerisk:simulatehunt", **field, OUTPUT_PDC=job["DETECTION"])
                run("minerisk:plansearch", **job | sonar, BUDGET=100, OUTPUT_CURVE=folder / "c.gpkg")
                ratio = _time_to_half_against_even(rows(folder / "c.gpkg"))
                if ratio is not None:
                    ratios.append(ratio)
            print(
                f"  {share:.0%} surveyed, {title:30} {len(ratios)} fields:",
                np.quantile(ratios, [0.5, 0, 1]).round(2),
                flush=True,
            )


def search_speed(folder: Path) -> None:
    """Time `updatesearch` against the raster calculator, and `plansearch` against one sort of its cells."""
    out = folder / "out"
    prior = folder / "prior.tif"
    detection = folder / "q.tif"
    for width, height in ((2500, 2000), (10_000, 5000)):
        for seed, name, path in ((100, "OUTPUT_PFA", prior), (101, "OUTPUT_PDC", detection)):
            run("minerisk:simulatehunt", WIDTH=width, HEIGHT=height, SEABED=1, SEED=seed, DENSITY=0, **{name: path})
        unlabel(prior)
        formula = {"EXPRESSION": '"prior@1" * (1 - "q@1") / 0.3', "LAYERS": [str(prior), str(detection)]}
        jobs = {
            "updatesearch": lambda: run(
                "minerisk:updatesearch", PRIOR=prior, DETECTION=detection, OUTPUT=out / "u.tif"
            ),
            "native:rastercalc": lambda formula=formula: run("native:rastercalc", **formula, OUTPUT=out / "c.tif"),
            "bare reading and writing": lambda: copy_bands([prior, detection], out / "b.tif"),
        }
        show(f"{width * height:,} cells", race(jobs, out, 5))
        if width > 2500:
            continue

        def sort() -> None:
            np.argsort(gdal.Open(str(prior)).ReadAsArray(), axis=None)
            copy_bands([prior, detection], out / "b.tif")

        for hours in (8, 60, 200):
            files = {
                "OUTPUT": out / "e.tif",
                "OUTPUT_ORDER": out / "o.tif",
                "OUTPUT_BOXES": out / "b.gpkg",
                "OUTPUT_TRACKS": out / "t.gpkg",
            }
            job = {"INPUT": prior, "DETECTION": detection, "BUDGET": hours} | files
            jobs = {
                "plansearch": lambda job=job: run("minerisk:plansearch", **job),
                "argsort, reading and writing": sort,
            }
            show(f"{hours} hours, where one search of everything takes 54", race(jobs, out))


if __name__ == "__main__":
    start_qgis()
    run_cases({case.__name__: case for case in (route_speed, route_risks, study, effort, search_speed)})
