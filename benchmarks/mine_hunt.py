"""Mine hunting against its peers, in one run: `make bench`, or `make bench CASES="paper large"`."""

import json
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from osgeo import gdal

from ..scripts.package import build
from ..scripts.qgis_process import Profile
from ..tests.support import full_network
from .measure import copy_bands, memory_mb, race, run, run_cases, show, start_qgis

#: The chance of a mine in a cell without a contact, at a known density: all that the raster calculator can do.
ONE_LINE_POSTERIOR = '0.00003 * (1 - "pdc@1") / (0.00003 * (1 - "pdc@1") + 0.99997 * (1 - "pfa@1"))'


def simulate(folder: Path, width: int, height: int, contacts: int | None = None) -> dict[str, Path]:
    """Simulate the paper's seabed, and return the inputs of `mineremaining`. `contacts` limits their number."""
    inputs = {"PDC": folder / "pdc.tif", "PFA": folder / "pfa.tif", "EVIDENCE": folder / "evidence.gpkg"}
    outputs = {f"OUTPUT_{name}": path for name, path in inputs.items()}
    run("minerisk:simulatehunt", WIDTH=width, HEIGHT=height, **outputs)
    if contacts:
        chosen = folder / "chosen.gpkg"
        run("native:randomextract", INPUT=inputs["EVIDENCE"], NUMBER=contacts, OUTPUT=chosen)
        inputs["EVIDENCE"] = chosen
    return inputs


def every_output(folder: Path) -> dict[str, Path]:
    """Return a path for each optional output of `mineremaining`."""
    endings = {"UNSURVEYED": "gpkg", "CONTACTS": "gpkg", "COUNTS": "csv", "REPORT": "html"}
    return {f"OUTPUT_{name}": folder / f"{name}.{ending}" for name, ending in endings.items()}


def compare(title: str, inputs: dict[str, Path], out: Path, with_every_output: bool = False) -> float:
    """Print our time beside those of the raster calculator and of bare reading and writing, and return ours."""
    rasters = [inputs["PDC"], inputs["PFA"]]
    ours = partial(run, "minerisk:mineremaining", **inputs, OUTPUT=out / "map.tif")
    layers = [str(path) for path in rasters]
    jobs = {
        "mineremaining": ours,
        "native:rastercalc": partial(
            run, "native:rastercalc", LAYERS=layers, EXPRESSION=ONE_LINE_POSTERIOR, OUTPUT=out / "calc.tif"
        ),
        "bare reading and writing": partial(copy_bands, rasters, out / "copy.tif"),
    }
    if with_every_output:
        jobs["mineremaining, every output"] = partial(ours, **every_output(out))
    return show(title, race(jobs, out))


def query_each_cell(inputs: dict[str, Path]) -> dict[str, float]:
    """The seconds that pyAgrum takes to answer for every cell, in two ways. It reads and writes no file."""
    p_dc, p_fa = (gdal.Open(str(inputs[name])).ReadAsArray().ravel().tolist() for name in ("PDC", "PFA"))
    network = full_network.build()
    start = time.perf_counter()
    # As published: each cell has its own MILCO table, and so its own network to compile.
    for detection, false_alarm in zip(p_dc, p_fa, strict=True):
        network.cpt("milco").fillWith([1 - false_alarm, false_alarm, 1 - detection, detection])
        full_network.chance(network, "still_there", milco=False)
    as_published = time.perf_counter() - start

    # At its best: one compiled network, which takes a cell's p_DC and p_FA as a likelihood.
    engine = full_network.infer(full_network.build(p_dc=0.5, p_fa=0.5), milco=False)
    start = time.perf_counter()
    engine.addEvidence("mine", [0.5, 0.4])
    engine.addTarget("still_there")
    for detection, false_alarm in zip(p_dc, p_fa, strict=True):
        engine.chgEvidence("mine", [1 - false_alarm, 1 - detection])
        engine.posterior("still_there")
    return {
        "pyAgrum, a network for each cell": as_published,
        "pyAgrum, one network for all": time.perf_counter() - start,
    }


def paper(folder: Path) -> None:
    """Time the paper's field, also against a general Bayesian network library."""
    inputs = simulate(folder, 1000, 500)
    ours = compare("500,000 cells, the paper's field", inputs, folder / "out", with_every_output=True)
    show("The same, against a query for each cell", {"mineremaining": ours, **query_each_cell(inputs)})


def large(folder: Path) -> None:
    """Time a survey of 50 million cells."""
    inputs = simulate(folder, 10_000, 5_000, contacts=2000)
    compare("50 million cells, 2,000 contacts", inputs, folder / "out", with_every_output=True)


def compressed(folder: Path) -> None:
    """Time the large case with compressed inputs, where decoding matters."""
    inputs = simulate(folder, 10_000, 5_000, contacts=2000)
    (folder / "packed").mkdir()
    for name in ("PDC", "PFA"):
        packed = folder / "packed" / inputs[name].name
        gdal.Translate(str(packed), str(inputs[name]), creationOptions=["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"])
        inputs[name] = packed
    compare("50 million cells in DEFLATE tiles, 2,000 contacts", inputs, folder / "out")


def awkward(folder: Path) -> None:
    """The large case, with one thing changed at a time."""
    inputs = simulate(folder, 10_000, 5_000, contacts=2000)
    out = folder / "out"

    def copy(name: str, source: str, **options: object) -> Path:
        gdal.Translate(str(folder / name), str(inputs[source]), **options)
        return folder / name

    degrees = {"outputSRS": "EPSG:4326", "outputBounds": [-33, 40.66, -32.76, 40.55]}
    centre = run("native:meancoordinates", INPUT=inputs["EVIDENCE"], OUTPUT=folder / "centre.gpkg")["OUTPUT"]
    disc = run("native:buffer", INPUT=centre, DISTANCE=5500, SEGMENTS=500, OUTPUT=folder / "disc.gpkg")["OUTPUT"]
    prior = copy("prior.tif", "PDC", width=200, height=100)
    with gdal.Open(str(prior), gdal.GA_Update) as weights:  # a band that says it is a p_DC is refused as a prior
        weights.GetRasterBand(1).SetMetadata({})
        weights.GetRasterBand(1).SetDescription("weights")
    changes = {
        "as it is": {},
        "an AREA past the raster": {"AREA": disc},
        "a coarse PRIOR": {"PRIOR": prior},
        "p_FA on a shifted grid": {
            "PFA": copy("shifted.tif", "PFA", outputBounds=[499_999, 4_500_001, 519_999, 4_490_001])
        },
        "p_FA in degrees": {"PFA": copy("pfa_degrees.tif", "PFA", **degrees)},
        "both in degrees": {"PFA": folder / "pfa_degrees.tif", "PDC": copy("pdc_degrees.tif", "PDC", **degrees)},
    }
    job = partial(run, "minerisk:mineremaining", OUTPUT=out / "map.tif")
    show("50 million cells", race({name: partial(job, **inputs | change) for name, change in changes.items()}, out, 3))


def contact_lists(folder: Path) -> None:
    """The peer only copies rows: it reads no position or evidence, merges nothing and saves no style."""
    out = folder / "out"
    for height in (500, 50_000):
        lists = [str(folder / f"sortie_{seed}.csv") for seed in (1, 2)]
        for seed, path in enumerate(lists):
            run("minerisk:simulatehunt", HEIGHT=height, SEED=seed, OUTPUT_EVIDENCE=path)
        jobs = {
            "createevidence": partial(
                run, "minerisk:createevidence", INPUT=lists, MERGE_RADIUS=20, OUTPUT=out / "a.gpkg"
            ),
            "native:mergevectorlayers": partial(run, "native:mergevectorlayers", LAYERS=lists, OUTPUT=out / "b.gpkg"),
        }
        rows = sum(len(Path(path).read_text().splitlines()) - 1 for path in lists)
        show(f"Two CSV lists, {rows:,} rows", race(jobs, out))


def command_line(folder: Path) -> None:
    """Time whole runs of `qgis_process`, start-up included."""
    profile = Profile(folder / "profile")
    out = folder / "out"
    profile.install(build(folder))
    for title, size in (("500,000 cells", (1000, 500)), ("50 million cells, 2,000 contacts", (10_000, 5_000, 2000))):
        inputs = simulate(folder, *size)
        layers = [f"LAYERS={inputs[name]}" for name in ("PDC", "PFA")]
        calculation = [*layers, f"EXPRESSION={ONE_LINE_POSTERIOR}", f"OUTPUT={out / 'calc.tif'}"]
        jobs = {
            "mineremaining": partial(profile.run, "minerisk:mineremaining", **inputs, OUTPUT=out / "map.tif"),
            "native:rastercalc": partial(profile.call, "run", "native:rastercalc", "--", *calculation),
            "starting qgis_process": partial(profile.call, "help", "native:rastercalc"),
        }
        show(f"{title}, through qgis_process", race(jobs, out, rounds=5))


def huge(folder: Path) -> None:
    """Each size runs in a new process, so that its peak memory is its own. This needs 12 GB of disk."""
    print("\nGrowth, with all the contacts of the paper's seabed")
    for width, height in ((10_000, 5_000), (20_000, 10_000), (25_000, 20_000)):
        inputs = json.dumps({name: str(path) for name, path in simulate(folder, width, height).items()})
        print(f"  {width * height / 1e6:3.0f} million cells", end="", flush=True)
        subprocess.run([sys.executable, "-m", __spec__.name, "--once", inputs, str(width * height)], check=True)


def measure_one_size(inputs: dict[str, str], cells: int) -> None:
    """Print the time and peak memory of one size of `huge`. This runs in a process of its own."""
    idle = memory_mb("VmRSS")
    out = Path(inputs["PDC"]).with_name("out")
    job = partial(run, "minerisk:mineremaining", **inputs, OUTPUT=out / "map.tif")
    ours = race({"ours": job}, out, rounds=3)["ours"]
    used = memory_mb("VmHWM") - idle
    rasters = [Path(inputs["PDC"]), Path(inputs["PFA"])]
    floor = race({"floor": partial(copy_bands, rasters, out / "copy.tif")}, out, rounds=3)["floor"]
    print(f"{ours:7.2f} s{ours / cells * 1e9:6.1f} ns a cell, {used:4.0f} MB above idle", end="")
    print(f"; bare reading and writing {floor:.2f} s")


CASES = {case.__name__: case for case in (paper, large, compressed, awkward, command_line, contact_lists, huge)}

if __name__ == "__main__":
    start_qgis()
    if sys.argv[1:2] == ["--once"]:
        measure_one_size(json.loads(sys.argv[2]), int(sys.argv[3]))
    else:
        run_cases(CASES)
