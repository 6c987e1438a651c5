"""How well desk assessment ranks hazards that it has not seen: `make skill`, or `make skill CASES=antioquia`.

The product runs through Processing with its defaults. The figures are worked out here, with scikit-learn's AUC.
"""

import csv
import os
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import QgsProcessingFeedback
from scipy.sparse import coo_array, csgraph
from scipy.spatial import KDTree
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score

from ..core.columns import Categories
from ..core.learning.trees import xgboost
from ..gis.crs import Crs
from ..gis.progress import Progress
from ..workflows.desk.covariates import Covariates
from . import bosnia
from .measure import run, run_cases, start_qgis

SEEDS = range(1, 1 + int(os.environ.get("SEEDS", "3")))
CELL_M = 500
BLOCK_M = 25_000
GAP_M = 2_000
LINK_M = 100
#: The names of MineRisk's own runs. QUICK leaves out the second, and the published method.
DEFAULTS = ("defaults", "defaults without XGBoost")[: 1 if os.environ.get("QUICK") else 2]

Scores = dict[str, np.ndarray]


@contextmanager
def libraries_for(name: str) -> Iterator[None]:
    """Hide XGBoost from MineRisk, unless this is the first of `DEFAULTS`."""
    with patch("minerisk.core.learning.trees.xgboost", xgboost if name == DEFAULTS[0] else lambda: None):
        yield


def land_to_survey(scores: np.ndarray, hazard: np.ndarray) -> float:
    """The share of cells that score as high as the cell that takes the hazard found to 80%."""
    return float((scores >= np.quantile(scores[hazard], 0.2, method="lower")).mean())


def print_figures(title: str, runs: list[dict[str, tuple[float, float]]]) -> None:
    """Print each method's mean, lowest and highest figures over the runs."""
    print(f"\n{title}\n  {'':28}{'land to survey':>26}{'AUC':>26}")
    for name in runs[0]:
        land, auc = np.array([figures[name] for figures in runs]).T
        spreads = (
            f"{land.mean():.1%} ({land.min():.1%} to {land.max():.1%})",
            f"{auc.mean():.3f} ({auc.min():.3f} to {auc.max():.3f})",
        )
        print(f"  {name:28}{spreads[0]:>26}{spreads[1]:>26}", flush=True)


def skill_figures(scores: Scores, hazard: np.ndarray) -> dict[str, tuple[float, float]]:
    """Return each method's land to survey and AUC."""
    return {name: (land_to_survey(values, hazard), roc_auc_score(hazard, values)) for name, values in scores.items()}


class Country:
    """Bosnia's 500 m cells, and each method's scores for them."""

    def __init__(self, folder: Path, covariates: dict[str, Any]) -> None:
        self.folder = folder
        self.covariates = covariates
        [self.area] = bosnia.geometries("area")
        west, south, east, north = np.floor(np.array(self.area.bounds) / CELL_M)
        cells = (np.mgrid[west : east + 1, south : north + 1].reshape(2, -1).T + 0.5) * CELL_M
        self.cells = cells[shapely.contains_xy(self.area, *cells.T)]
        sources = bosnia.paper_features(covariates)
        self._progress = Progress(QgsProcessingFeedback())
        self._paper = Covariates(sources, sources.all_specs(), Crs.named(bosnia.CRS), self._progress)

    def cells_with(self, hazards: np.ndarray) -> np.ndarray:
        """The cells whose centre is in a polygon, or that hold a point."""
        if shapely.get_dimensions(hazards).max() == 0:
            return KDTree(shapely.get_coordinates(hazards)).query(self.cells, p=np.inf)[0] <= CELL_M / 2
        return np.isin(
            np.arange(len(self.cells)), shapely.STRtree(hazards).query(shapely.points(self.cells), "within")[0]
        )

    def scores(self, hazards: np.ndarray, area: Any, map_area: Any, tested: np.ndarray, seed: int) -> Scores:
        """Train each method on the hazards in `area`, and return its scores for the `tested` cells."""
        kind = "MultiPolygon" if shapely.get_dimensions(hazards).max() else "Point"
        records = {"HAZARDS": bosnia.layer(hazards, kind), "AREA": bosnia.layer(area), "SEED": seed}
        cells = self.cells[tested]
        scores = {}
        map_layer = bosnia.layer(map_area)
        for name in DEFAULTS:
            output = self.folder / "score.tif"
            with libraries_for(name):
                run("minerisk:deskassessment", **records, MAP_AREA=map_layer, **self.covariates, OUTPUT=output)
            with gdal.Open(str(output)) as raster:
                west, _, _, north, _, _ = raster.GetGeoTransform()
                rows = ((north - cells[:, 1]) // CELL_M).astype(int)
                columns = ((cells[:, 0] - west) // CELL_M).astype(int)
                scores[name] = raster.GetRasterBand(1).ReadAsArray()[rows, columns]
        if not os.environ.get("QUICK"):
            scores["published recipe"] = self._published_scores(records, cells, seed)
        _, distances = shapely.STRtree(hazards).query_nearest(
            shapely.points(cells), return_distance=True, all_matches=False
        )
        return scores | {"nearness alone": -distances}

    def _published_scores(self, records: dict[str, Any], cells: np.ndarray, seed: int) -> np.ndarray:
        """Two points in each hazard, hybrid negatives, the paper's features and scikit-learn's forest."""
        output = self.folder / "samples.gpkg"
        run("minerisk:samplehazards", **records, STRATEGY=4, OUTPUT=output)
        samples = bosnia.source(str(output)).read(["label"])
        features = self._paper.at_points(np.vstack([samples.positions(), cells]), self._progress)
        matrix = np.column_stack(
            [column.codes if isinstance(column, Categories) else column for column in features.values()]
        )
        forest = RandomForestClassifier(n_jobs=-1, random_state=seed).fit(
            matrix[: -len(cells)], samples.column("label")
        )
        return forest.predict_proba(matrix[-len(cells) :])[:, 1]


def score_held_out_blocks(title: str, country: Country, hazards: np.ndarray) -> None:
    """Spatial block cross-validation in five folds: the skill where no records were kept."""
    blocks = np.floor(country.cells / BLOCK_M)
    runs = []
    folds = (blocks[:, 0] + 2 * blocks[:, 1]) % 5
    hazard = country.cells_with(hazards)
    for seed in SEEDS:
        scores: Scores = defaultdict(lambda: np.zeros(len(folds)))
        for fold in range(5):
            corners = np.unique(blocks[folds == fold], axis=0) * BLOCK_M
            held_out = shapely.union_all(shapely.box(*corners.T, *(corners + BLOCK_M).T))
            known = country.area.difference(held_out.buffer(GAP_M))
            shapely.prepare(known)
            seen = hazards[shapely.intersects(known, hazards)]
            crossing = ~shapely.covers(known, seen)
            seen[crossing] = shapely.intersection(seen[crossing], known)
            fold_scores = country.scores(seen, known, held_out.intersection(country.area), folds == fold, seed)
            for name, values in fold_scores.items():
                scores[name][folds == fold] = values
        runs.append(skill_figures(scores, hazard))
    print_figures(title, runs)


def score_half_hidden(title: str, country: Country, hazards: np.ndarray) -> None:
    """Hide half of the clusters of hazards: the skill at finding them among the records."""
    pairs = shapely.STRtree(hazards).query(hazards, "dwithin", LINK_M)
    runs = []
    count, clusters = csgraph.connected_components(coo_array((np.ones(pairs.shape[1]), tuple(pairs))), directed=False)
    for seed in range(1, 2 * len(SEEDS) + 1):  # which half is hidden matters more than the model's own seed
        recorded = (np.random.default_rng(seed).permutation(count) % 2 == 0)[clusters]
        tested = ~country.cells_with(hazards[recorded])
        scores = country.scores(hazards[recorded], country.area, country.area, tested, seed)
        runs.append(skill_figures(scores, country.cells_with(hazards[~recorded])[tested]))
    print_figures(title, runs)


def uncharted(folder: Path) -> None:
    score_held_out_blocks("Uncharted", Country(folder, bosnia.covariates()), bosnia.geometries("suspect_areas"))


def half_recorded(folder: Path) -> None:
    score_half_hidden("Half recorded", Country(folder, bosnia.covariates()), bosnia.geometries("suspect_areas"))


def incidents(folder: Path) -> None:
    few_covariates = {
        "HUBS": [bosnia.path("settlements"), bosnia.path("roads")],
        "ELEVATION": bosnia.covariates()["ELEVATION"],
    }
    country = Country(folder, few_covariates)
    points = bosnia.geometries("incidents")
    score_held_out_blocks("Incident points with three covariates, uncharted", country, points)
    score_half_hidden("Incident points with three covariates, half recorded", country, points)


def by_municipality(title: str, folder: Path, revealed_share: float) -> None:
    """Hold out each municipality of Antioquia in turn, except for a random share of its cells."""
    with (bosnia.DATA / "antioquia" / "grid.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    table = np.array([row for row in rows if row[header.index("mines_outcome")] != "-1"], object)
    ids = header[header.index("No. Víctimas por Declaración") : header.index("SIN INFORMACION ") + 1]
    features = [name for name in header[3:] if name not in (*ids, "Municipio", "geometry")]
    hazard = table[:, header.index("mines_outcome")] == "1"
    municipalities = table[:, header.index("Municipio")]
    matrix = np.array(
        [[float(cell or "nan") for cell in row] for row in table[:, [header.index(name) for name in features]]]
    )
    geocentric = Crs.wgs84().geocentric(table[:, 1].astype(float), table[:, 0].astype(float))
    runs = []

    def save_rows(name: str, chosen: np.ndarray) -> Path:
        with (folder / name).open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([header, *table[chosen]])
        return folder / name

    for seed in SEEDS:
        figures = []
        for municipality in np.unique(municipalities):
            revealed = np.random.default_rng(seed).random(len(table)) < revealed_share
            tested = (municipalities == municipality) & ~revealed
            if hazard[tested].all() or not hazard[tested].any():
                continue
            scores = {}
            model = folder / "model.json"
            scored = folder / "scored.gpkg"
            roles = {"LABEL_FIELD": "mines_outcome", "GROUP_FIELD": "Municipio", "FEATURE_FIELDS": features}
            for name in DEFAULTS:
                with libraries_for(name):
                    run(
                        "minerisk:trainmodel",
                        INPUT=save_rows("train.csv", ~tested),
                        **roles,
                        SEED=seed,
                        OUTPUT_MODEL=model,
                    )
                run("minerisk:scorepoints", MODEL=model, INPUT=save_rows("test.csv", tested), OUTPUT=scored)
                scores[name] = np.array(bosnia.source(str(scored)).read(["score"]).column("score"))
            forest = RandomForestClassifier(n_jobs=-1, random_state=seed).fit(matrix[~tested], hazard[~tested])
            scores["published recipe"] = forest.predict_proba(matrix[tested])[:, 1]
            scores["nearness alone"] = -KDTree(geocentric[hazard & ~tested]).query(geocentric[tested])[0]
            figures.append(skill_figures(scores, hazard[tested]))
        runs.append({name: tuple(np.mean([values[name] for values in figures], axis=0)) for name in figures[0]})
    print_figures(f"{title}: {len(features)} features, mean of {len(figures)} municipalities", runs)


def antioquia(folder: Path) -> None:
    by_municipality("Antioquia", folder, 0)


def feedback(folder: Path) -> None:
    by_municipality("Antioquia with a fifth of the municipality revealed", folder, 0.2)


def paper(folder: Path) -> None:
    """The paper's own experiments, with two positives in every hazard."""
    records = {"HAZARDS": bosnia.path("suspect_areas"), "AREA": bosnia.path("area"), "CONTEXT": False}
    run(
        "minerisk:comparemodels",
        **records,
        **bosnia.covariates(),
        COUNT=16_000,
        MODELS=[1, 3, 5],
        OUTPUT=folder / "table.csv",
    )
    with (folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["trained_on"] in ("random", "hybrid")]
    print("\nMacro F1, by model, features, split and the strategy trained on")
    lines = defaultdict(list)
    for row in rows:
        lines[row["model"], row["features"], row["split"], row["trained_on"]].append(
            f"{row['tested_on']} {float(row['macro_f1']):.2f}"
        )
    for key, figures in sorted(lines.items()):
        print(f"  {' '.join(key):36}{', '.join(figures)}")


CASES: dict[str, Callable[[Path], None]] = {
    case.__name__: case for case in (uncharted, half_recorded, incidents, antioquia, feedback, paper)
}

if __name__ == "__main__":
    start_qgis()
    run_cases(CASES)
