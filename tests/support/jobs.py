"""A job for every algorithm, from files to files, at any size; and the same inputs saved in other ways."""

from pathlib import Path

import numpy as np
import shapely
from osgeo import gdal

from minerisk.benchmarks.measure import run
from minerisk.workflows.desk import demo_country
from minerisk.workflows.desk.demo_country import write_layer

SEA = "EPSG:32625"
WEST, NORTH = 500_000, 4_500_000


def make_jobs(folder, scale, seed=7):
    """Each algorithm's inputs. At a scale of 1, the sea has 5 million pixels and the land 270,000 cells."""
    folder.mkdir(exist_ok=True)
    random = np.random.default_rng(seed)
    return _sea(folder, scale, seed, random) | _land(folder, scale, seed, random) | _trials(folder, scale, random)


def _made(algorithm, folder, files, **job):
    made = run(f"minerisk:{algorithm}", **job, **{name: folder / file for name, file in files.items()})
    return [made[name] for name in files]


def unlabel(path):
    """Make a raster that MineRisk wrote say nothing of what it holds, so that it can stand in for a user's own."""
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetMetadata({})
        dataset.GetRasterBand(1).SetDescription("")


def _sea(folder, scale, seed, random):
    width, height = round(2500 * scale**0.5), round(2000 * scale**0.5)
    east, south = WEST + 2 * width, NORTH - 2 * height
    field = {"WIDTH": width, "HEIGHT": height, "SEABED": 1, "SEED": seed}
    files = {"OUTPUT_PDC": "pdc.tif", "OUTPUT_PFA": "pfa.tif", "OUTPUT_EVIDENCE": "evidence.gpkg"}
    p_dc, p_fa, evidence = _made("simulatehunt", folder, files, **field, SHARE_SURVEYED=0.9)
    files = {"OUTPUT_PDC": "other.tif", "OUTPUT_PFA": "prior.tif", "OUTPUT_EVIDENCE": "sortie.gpkg"}
    other, prior, sortie = _made("simulatehunt", folder, files, **field | {"SEED": seed + 1})
    unlabel(prior)
    area = write_layer(folder / "water.gpkg", [shapely.box(WEST + 5, south + 5, east - 5, NORTH - 5)], SEA)
    hunt = {"PDC": p_dc, "PFA": p_fa, "EVIDENCE": evidence, "AREA": area}
    risk, contacts = _made("mineremaining", folder, {"OUTPUT": "risk.tif", "OUTPUT_CONTACTS": "contacts.gpkg"}, **hunt)

    lanes = [shapely.LineString([(WEST, y), (east, y + 30)]) for y in np.arange(south + 41, NORTH, 90)]
    tracks = write_layer(folder / "tracks.gpkg", lanes, SEA)
    ends = [(WEST + 100, NORTH - 100), (WEST + 1.6 * width - 50, south + 100)]
    routes = write_layer(folder / "routes.gpkg", [shapely.LineString(ends), *lanes[1:3]], SEA)
    pixels = random.integers([height, width], size=(max(round(1000 * scale), 150), 2))
    found = random.random(len(pixels)) < gdal.Open(other).ReadAsArray()[tuple(pixels.T)]
    places = shapely.points(WEST + 1 + 2 * pixels[:, 1], NORTH - 1 - 2 * pixels[:, 0])
    targets = write_layer(folder / "targets.gpkg", places, SEA, detected=found)
    ship = {"INPUT": risk, "CONTACTS": contacts, "DAMAGE_RADIUS": 20, "POSITION_ERROR": 5}
    return {
        "mineremaining": hunt,
        "createevidence": {"INPUT": [evidence, sortie], "MERGE_RADIUS": 10},
        "simulatehunt": {"PDC": p_dc, "PFA": p_fa},
        "trackcoverage": {"TRACKS": tracks, "WIDTH": 120, "PROBABILITY": 0.9, "NADIR_GAP": 10},
        "sonarperformance": {"MOSAIC": prior, "TARGETS": targets, "FALSE_ALARMS": sortie},
        "combinesurveys": {"PDC": [p_dc, other], "DEPENDENCE": 0.5},
        "routerisk": ship | {"ROUTES": routes},
        "safestroute": ship | {name: f"{x},{y} [{SEA}]" for name, (x, y) in zip(("START", "END"), ends, strict=True)},
        "compareestimators": hunt,
        "simulationstudy": {"RUNS": max(round(40 * scale), 3)},
        "combinehypotheses": {"INPUT": [prior, routes, targets], "SPREADS": "0,20,10", "CELL_SIZE": 4},
        "plansearch": {"INPUT": risk, "DETECTION": other, "BUDGET": 1 + 8 * scale},
        "updatesearch": {"PRIOR": prior, "DETECTION": p_dc},
    }


def _land(folder, scale, seed, random):
    layers, _ = demo_country.build(folder, seed)
    records = {name: layers[name] for name in ("HAZARDS", "STATUS_FIELD")}
    covariates = {name: layers[name] for name in ("HUBS", "HUB_FIELDS", "RASTERS", "ELEVATION")} | {
        "CONTEXT": scale >= 1
    }
    area, count = {"AREA": layers["AREA"]}, {"COUNT": max(round(1000 * scale), 100)}
    cells, kind = {"CELL_SIZE": round(100 / scale**0.5)}, {"MODEL": int(scale < 1)}
    [samples] = _made("samplehazards", folder, {"OUTPUT": "samples.gpkg"}, **records, **area, **count)
    [table] = _made("addfeatures", folder, {"OUTPUT": "features.gpkg"}, INPUT=samples, **covariates)
    [model] = _made("trainmodel", folder, {"OUTPUT_MODEL": "model.json"}, INPUT=table, **records, **kind)
    mapped = {name: value for name, value in covariates.items() if name != "CONTEXT"} | area | cells | {"MODEL": model}
    [scores] = _made("predictrisk", folder, {"OUTPUT": "scores.tif"}, **mapped)
    corner = np.array([demo_country.WEST, demo_country.SOUTH])
    points = write_layer(
        folder / "points.gpkg", shapely.points(corner + random.random((round(10_000 * scale), 2)) * 4e4)
    )
    return {
        "deskassessment": records | covariates | area | count | cells | kind,
        "samplehazards": records | area | count,
        "distancetonearest": {"INPUT": points, "HUBS": layers["HUBS"][1]},
        "addfeatures": {"INPUT": points} | covariates,
        "diagnosefeatures": {"INPUT": table},
        "trainmodel": {"INPUT": table} | records | kind,
        "comparemodels": records
        | covariates
        | area
        | {"MODELS": [0], "COUNT": max(count["COUNT"] // 5, 60), "CONTEXT": False},
        "predictrisk": mapped,
        "scorepoints": {"INPUT": table, "MODEL": model},
        "classifyrisk": {"INPUT": scores} | records,
        "priorityareas": {"INPUT": scores, "BUDGET": 50} | records,
    }


def _trials(folder, scale, random):
    cells = (random.random((max(round(2000 * scale), 40), 3)) < 0.6).astype(int)
    np.savetxt(folder / "trial.csv", cells, "%d", ",", header="truth,flail,dog", comments="")
    return {
        "detectionrate": {"TARGETS": len(cells), "DETECTIONS": len(cells) - 3},
        "trialsize": {"MISSES": round(5 * scale)},
        "combinemethods": {"INPUT": str(folder / "trial.csv")},
    }


def outputs_of(algorithm, folder):
    """A file for each output that an algorithm needs. Where it needs none, for the first that it has."""
    definitions = algorithm.destinationParameterDefinitions()
    needed = [item for item in definitions if not item.checkValueIsAcceptable(None)] or definitions[:1]
    suffixes = {"rasterDestination": "tif", "sink": "gpkg"}
    return {
        item.name(): str(folder / f"{item.name()}.{suffixes.get(item.type()) or item.defaultFileExtension()}")
        for item in needed
    }


def resaved(job, folder, save_raster=None, save_vector=None):
    """The job, with each of its rasters and vector files written anew by a function of the old and the new path."""
    folder.mkdir(exist_ok=True)

    def changed(value):
        if isinstance(value, list):
            return [changed(item) for item in value]
        save = {".tif": save_raster, ".gpkg": save_vector}.get(Path(str(value)).suffix)
        return str(save(value, folder / Path(value).name)) if save else value

    return {name: changed(value) for name, value in job.items()}


def in_strips(source, target, south_up=False):
    """Compressed strips, with −9999 for NoData."""
    options = {"creationOptions": ["COMPRESS=DEFLATE", "ZLEVEL=1", "BLOCKYSIZE=1"], "noData": -9999}
    with gdal.Translate("", source, format="MEM") as copy:
        values, (x0, a, b, y0, c, d) = np.nan_to_num(copy.ReadAsArray(), nan=-9999), copy.GetGeoTransform()
        copy.WriteArray(np.ascontiguousarray(values[..., ::-1, :]) if south_up else values)
        if south_up:
            copy.SetGeoTransform((x0, a, b, y0 + d * copy.RasterYSize, c, -d))
        gdal.Translate(str(target), copy, **options).Close()
    return target


def in_degrees(source, target):
    """A shapefile, unless that would cut the names of features short."""
    target = target if target.stem == "features" else target.with_suffix(".shp")
    gdal.VectorTranslate(str(target), source, dstSRS="EPSG:4326", layers=[Path(source).stem]).Close()
    return target
