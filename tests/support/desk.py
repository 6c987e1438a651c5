"""Helpers for the tests of desk assessment: small layers in, and values of the outputs back."""

import numpy as np
import shapely
from osgeo import gdal

from minerisk.tests.support.layers import X0, Y0, as_layer, rows, run, vector

#: The options of the parameters MODEL and STRATEGY, and the codes of the classes that are not scores.
AUTOMATIC, LOGISTIC, FOREST, XGBOOST, FEED_FORWARD, GRAPH, WEIGHTED_GRAPH, ADDITIVE = range(8)
EVEN, RANDOM, HARD, MIX, HYBRID = range(5)
RECORDED = 6
NOT_ASSESSED = 7
RELEASED = 8
CANCELLED = 9
REST_OF_HAZARD_CELLS = 10
TEMPORARY = "TEMPORARY_OUTPUT"


class Inline:
    """A runner without threads."""

    def check(self):
        pass

    def part(self, start, end):
        return self

    def run_all(self, jobs):
        return [job() for job in jobs]


def layer(geometries, title="layer", crs="EPSG:32632", **columns):
    """A memory layer of Shapely geometries or WKT, with text columns."""
    geometries = [shapely.from_wkt(item) if isinstance(item, str) else item for item in geometries]
    records = [
        (item and item.wkt, {key: values[row] for key, values in columns.items()})
        for row, item in enumerate(geometries)
    ]
    return vector(geometries[0].geom_type, records, crs, title)


def square(west, south, side):
    """In metres east and north of the test corner."""
    return shapely.box(X0 + west, Y0 + south, X0 + west + side, Y0 + south + side)


def at(path, points, band=1):
    """Return a raster's values at (n, 2) points in its CRS."""
    with gdal.Open(str(path)) as dataset:
        west, size, _, north, _, _ = dataset.GetGeoTransform()
        x, y = np.transpose(points)
        return dataset.GetRasterBand(band).ReadAsArray()[
            ((north - y) // size).astype(int), ((x - west) // size).astype(int)
        ]


def centres(path):
    """The centre of each cell that has a value, in the order of its rows."""
    with gdal.Open(str(path)) as dataset:
        west, size, _, north, _, _ = dataset.GetGeoTransform()
        down, across = np.nonzero(np.isfinite(dataset.GetRasterBand(1).ReadAsArray()))
    return np.column_stack([west + (across + 0.5) * size, north - (down + 0.5) * size])


def shapes_of(output):
    """Return the Shapely geometries of a vector output."""
    return np.array([shapely.from_wkt(feature.geometry().asWkt()) for feature in as_layer(output).getFeatures()])


def class_table(output, name="area_km2"):
    """One column of a table of classes, by class."""
    return {row["class"]: row[name] for row in rows(output)}


def column(output, name):
    """Return the values of one field of a vector output."""
    return [row[name] for row in rows(output)]


def picked(parameters, *names):
    """Return only these of some parameters."""
    return {name: parameters[name] for name in names}


def covariates(parameters):
    """Return the parameters that name covariate layers."""
    return picked(parameters, "HUBS", "HUB_FIELDS", "RASTERS", "ELEVATION")


def output(algorithm, **parameters):
    """Run an algorithm and return its OUTPUT, which is temporary unless it is given."""
    return run(algorithm, **{"OUTPUT": TEMPORARY} | parameters)["OUTPUT"]
