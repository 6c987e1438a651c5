"""The Bosnia data, which is not part of the project, as arguments and as geometries."""

import os
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from qgis.core import QgsFeature, QgsGeometry, QgsRasterLayer, QgsVectorLayer

from ..gis.crs import Crs
from ..gis.raster.reader import Raster
from ..gis.vector.reader import VectorSource
from ..gis.vector.shapes import ShapeSource
from ..workflows.desk.covariate_sources import CovariateSources

os.environ["GDAL_PAM_ENABLED"] = "NO"  # or QGIS would leave statistics files beside the rasters

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
FOLDER = DATA / "bosnia"
CRS = "EPSG:32633"
HUBS = "settlements health education financial air conflict_events roads rivers border entity_line".split()  # noqa: SIM905


def path(name: str) -> str:
    """Return the file of one of the vector layers."""
    return str(FOLDER / f"{name}.geojson")


def covariates() -> dict[str, Any]:
    """The benchmarks' covariates, as Processing parameters."""
    rasters = {"RASTERS": [str(FOLDER / "population.tif")], "ELEVATION": str(FOLDER / "elevation.tif")}
    return {"HUBS": [path(name) for name in HUBS], "HUB_FIELDS": "type,best", **rasters}


def paper_features(parameters: dict[str, Any]) -> CovariateSources:
    """The same layers, for a peer to be given the paper's features of them."""
    hubs = {Path(hub).stem: source(hub) for hub in parameters["HUBS"]}
    rasters = {Path(file).stem: Raster.of(QgsRasterLayer(file)) for file in parameters.get("RASTERS", [])}
    fields = list(filter(None, parameters.get("HUB_FIELDS", "").split(",")))
    return CovariateSources(hubs, rasters, Raster.of(QgsRasterLayer(parameters["ELEVATION"])), fields, context=False)


def source(file: str) -> ShapeSource:
    """Open a vector file as the workflows take it."""
    return ShapeSource(VectorSource(QgsVectorLayer(file, Path(file).stem)))


def geometries(name: str) -> np.ndarray:
    """Return a layer's geometries in `CRS`, without those that are missing."""
    found = source(path(name)).read().in_crs(Crs.named(CRS))
    return found[~shapely.is_missing(found)]


def layer(shapes: Any, kind: str = "MultiPolygon") -> QgsVectorLayer:
    """A memory layer of those geometries that are of its kind."""
    memory_layer = QgsVectorLayer(f"{kind}?crs={CRS}", "layer", "memory")
    features = []
    for shape in np.atleast_1d(shapes):
        parts = [
            part for part in shapely.get_parts(shapely.get_parts(shape)) if part.geom_type in kind and not part.is_empty
        ]
        if parts:
            geometry = QgsGeometry()
            geometry.fromWkb((shapely.MultiPolygon(parts) if kind == "MultiPolygon" else parts[0]).wkb)
            features.append(QgsFeature())
            features[-1].setGeometry(geometry)
    memory_layer.dataProvider().addFeatures(features)
    return memory_layer
