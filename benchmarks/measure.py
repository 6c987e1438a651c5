"""Timing and memory, through Processing."""

import gc
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from osgeo import gdal
from qgis.analysis import QgsNativeAlgorithms
from qgis.core import QgsApplication, QgsProcessingContext, QgsProcessingFeedback

from ..processing_provider.provider import MineRiskProvider

_alive: list[object] = []


def start_qgis(widgets: bool = False) -> None:
    gdal.UseExceptions()
    _alive.extend([QgsApplication([], widgets), QgsNativeAlgorithms(), MineRiskProvider()])
    QgsApplication.initQgis()
    for provider in _alive[1:]:
        QgsApplication.processingRegistry().addProvider(provider)


def run(algorithm: str, **parameters: Any) -> dict[str, Any]:
    """What `processing.run` does: files in, files out, and a new context, so that no layer is open already."""
    values = {name: str(value) if isinstance(value, Path) else value for name, value in parameters.items()}
    instance = QgsApplication.processingRegistry().createAlgorithmById(algorithm)
    context = QgsProcessingContext()
    accepted, reason = instance.checkParameterValues(values, context)
    results, finished = instance.run(values, context, QgsProcessingFeedback(), {}, False)
    if not (accepted and finished):
        raise RuntimeError(f"{algorithm} failed. {reason}")
    return results


def race(jobs: dict[str, Callable[[], object]], outputs: Path, rounds: int = 7) -> dict[str, float]:
    """The median seconds of each job. They take turns, after a round that warms the caches."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    outputs.mkdir(exist_ok=True)
    for _ in range(rounds + 1):
        for name, job in jobs.items():
            for file in outputs.iterdir():
                file.unlink()
            gc.collect()
            start = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - start)
    return {name: statistics.median(seconds[1:]) for name, seconds in times.items()}


def show(title: str, seconds: dict[str, float]) -> float:
    """Print each time as a ratio to the first, which is ours, and return that."""
    ours = next(iter(seconds.values()))
    print(f"\n{title}")
    for name, value in seconds.items():
        print(f"  {name:36}{value:9.3f} s{value / ours:10.2f} × ours", flush=True)
    return ours


def run_cases(cases: dict[str, Callable[[Path], None]]) -> None:
    """Those named on the command line, or all, each in an empty folder."""
    for case in sys.argv[1:] or cases:
        with tempfile.TemporaryDirectory() as scratch:
            cases[case](Path(scratch))


def copy_bands(sources: list[Path], target: Path) -> None:
    """The floor: read rasters and write them as the bands of one, with no arithmetic, in one thread."""
    datasets = [gdal.Open(str(source)) for source in sources]
    width = datasets[0].RasterXSize
    height = datasets[0].RasterYSize
    block = datasets[0].GetRasterBand(1).GetBlockSize()[1]
    rows = max(2**18 // width // block, 1) * block
    options = ["INTERLEAVE=BAND", f"BLOCKYSIZE={rows}", "BIGTIFF=IF_SAFER"]
    buffer = np.empty((rows, width), np.float32)
    with gdal.GetDriverByName("GTiff").Create(
        str(target), width, height, len(sources), gdal.GDT_Float32, options
    ) as copy:
        for row in range(0, height, rows):
            for band, dataset in enumerate(datasets, 1):
                tile = buffer[: height - row]
                dataset.ReadAsArray(0, row, width, len(tile), buf_obj=tile)
                dataset.FlushCache()
                copy.GetRasterBand(band).WriteArray(tile, 0, row)
                copy.GetRasterBand(band).FlushCache()


def memory_mb(figure: str) -> float:
    """This process's VmRSS (now) or VmHWM (peak), on Linux."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(figure)) / 1000
