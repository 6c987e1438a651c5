"""Every algorithm on a small input, a usual one and ten times that, against reading and writing its files.

Rasters are compressed strips, and vector layers are shapefiles in degrees. Each run is a process of its own, so that
its peak memory can be told. Arguments pick algorithms.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import QgsApplication

from ..processing_provider.provider import ALGORITHMS
from ..scripts.package import build
from ..scripts.qgis_process import Profile
from ..tests.support.jobs import in_degrees, in_strips, make_jobs, outputs_of, resaved
from .measure import memory_mb, run, start_qgis

SCALES = (0.02, 1, 10)


def _floor(job: dict[str, Any], outputs: dict[str, str]) -> None:
    """Decode every input, and copy every output, with GDAL in one thread."""
    for file in (item for value in job.values() for item in (value if isinstance(value, list) else [value])):
        if str(file).endswith(".tif"):
            gdal.Open(file).ReadAsArray()
        elif str(file).endswith((".shp", ".gpkg", ".csv")):
            gdal.VectorTranslate("", file, format="MEM")
    for file in map(Path, outputs.values()):
        copy = {".tif": gdal.Translate, ".gpkg": gdal.VectorTranslate}.get(file.suffix)
        (copy or (lambda target, source: shutil.copy(source, target)))(str(file.with_stem("copy")), str(file))


def _measure(name: str, warm_up: dict[str, Any], job: dict[str, Any], outputs: dict[str, str]) -> None:
    run(f"minerisk:{name}", **warm_up, **outputs)
    idle = memory_mb("VmRSS")
    start = time.perf_counter()
    run(f"minerisk:{name}", **job, **outputs)
    seconds = time.perf_counter() - start
    peak = memory_mb("VmHWM") - idle
    _floor(job, outputs)
    print(json.dumps([seconds, peak, time.perf_counter() - start - seconds]), flush=True)


def main(folder: Path, names: list[str]) -> None:
    profile = Profile(folder / "profile")
    sizes = [make_jobs(folder / f"{scale}", scale) for scale in SCALES]
    profile.install(build(folder))
    print(
        "| Algorithm | Small | Usual | Ten times | Its memory | Its floor | Usual, `qgis_process` |\n"
        + "|---" * 7
        + "|"
    )
    for name in names:
        outputs = outputs_of(QgsApplication.processingRegistry().algorithmById(f"minerisk:{name}"), folder / "out")
        jobs = [
            resaved(size[name], folder / f"{name}{number}", in_strips, in_degrees) for number, size in enumerate(sizes)
        ]
        command = [sys.executable, "-m", __spec__.name, "--one"]
        found = [
            json.loads(
                subprocess.run([*command, json.dumps([name, jobs[0], job, outputs])], stdout=subprocess.PIPE).stdout
            )
            for job in jobs
        ]
        start = time.perf_counter()
        profile.run(f"minerisk:{name}", **jobs[1], **outputs)
        times = [
            f"{seconds:.2f} s" for seconds in (*(row[0] for row in found), found[2][2], time.perf_counter() - start)
        ]
        print("|", " | ".join([f"`{name}`", *times[:3], f"{found[2][1]:,.0f} MB", *times[3:]]), "|", flush=True)
        for made in ("out", *(f"{name}{number}" for number in range(len(SCALES)))):
            shutil.rmtree(folder / made)


if __name__ == "__main__":
    start_qgis()
    if sys.argv[1:2] == ["--one"]:
        _measure(*json.loads(sys.argv[2]))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch), sys.argv[1:] or [kind.ID for kind in ALGORITHMS])
