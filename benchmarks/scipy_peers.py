"""The routines that MineRisk writes itself although SciPy has one like them, each against SciPy's. One thread."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve
from scipy.spatial import KDTree
from scipy.special import expit

from ..core.arrays import Floats
from ..core.convolution import fft_convolve
from ..core.learning.neural_network import sigmoid
from ..core.nearest import Points, Segments
from .measure import race, run_cases, show

_SIDE_M = 100_000


def _import_in_new_process(module: str) -> None:
    subprocess.run([sys.executable, "-c", f"import {module}"], check=True)


def convolution(folder: Path) -> None:
    rng = np.random.default_rng(0)
    values = rng.random((2000, 2000), np.float32)
    kernel = rng.random((101, 101), np.float32)
    jobs = {
        "fft_convolve": lambda: fft_convolve(values, kernel),
        "fftconvolve": lambda: fftconvolve(values, kernel, "valid"),
    }
    show("Convolving 2,000 × 2,000 values with a kernel of 101 × 101", race(jobs, folder))
    imports = {module: partial(_import_in_new_process, module) for module in ("scipy.fft", "scipy.signal")}
    show("Starting Python and importing what each needs", race(imports, folder))


def logistic(folder: Path) -> None:
    logits = np.random.default_rng(0).normal(size=4_000_000).astype(np.float32)
    jobs = {"sigmoid": lambda: sigmoid(logits), "expit": lambda: expit(logits)}
    show("The logistic function of 4 million values", race(jobs, folder))


def poisson_tail(folder: Path) -> None:
    """The tail is summed once in a job, so only the import counts. Mapping remaining mines needs no other SciPy."""
    imports = {module: partial(_import_in_new_process, module) for module in ("numpy", "scipy.special")}
    show("Starting Python and importing what a Poisson tail needs, by hand or by pdtr", race(imports, folder))


def _race_to_hubs(cells: Points, hubs: Floats, folder: Path) -> None:
    count = hubs.shape[1]
    jobs = {
        "Segments": lambda: Segments(hubs, np.arange(count)).nearest(cells),
        "KDTree": lambda: KDTree(hubs.T).query(cells.coordinates.T),
    }
    show(f"The nearest of {count:,} points to each of a million cells", race(jobs, folder, rounds=3))


def nearest(folder: Path) -> None:
    """A map's cells are grouped once for all its hub layers, so that is not timed."""
    cells = Points(np.indices((1000, 1000)).reshape(2, -1) * _SIDE_M / 1000)
    for count in (100, 10_000, 300_000):
        _race_to_hubs(cells, np.random.default_rng(0).random((2, count)) * _SIDE_M, folder)


if __name__ == "__main__":
    run_cases({"convolution": convolution, "logistic": logistic, "poisson_tail": poisson_tail, "nearest": nearest})
