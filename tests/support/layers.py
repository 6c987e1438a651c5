"""Small inputs, and running algorithms on them."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, gdal_array
from qgis import processing
from qgis.core import (
    NULL,
    QgsFeature,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsVectorLayer,
)

#: The north-west corner of test grids, in EPSG:32632.
X0, Y0 = 500_000.0, 4_700_000.0


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines = []

    def pushInfo(self, text):
        self.lines.append(text)

    pushWarning = pushInfo

    def __contains__(self, text):
        return any(text in line for line in self.lines)


def raster(name, values, pixel=2.0, crs="EPSG:32632", nodata=None, transform=None, options=(), scale=None):
    """Write a GeoTIFF in the working folder, in the array's own type."""
    values, path = np.asarray(values), str(Path(f"{name}.tif").resolve())
    kind = gdal_array.NumericTypeCodeToGDALTypeCode(values.dtype)
    with gdal.GetDriverByName("GTiff").Create(
        path, values.shape[1], values.shape[0], 1, kind, list(options)
    ) as dataset:
        dataset.SetGeoTransform(transform or (X0, pixel, 0, Y0, 0, -pixel))
        if crs:
            dataset.SetProjection(crs)
        band = dataset.GetRasterBand(1)
        if nodata is not None:
            band.SetNoDataValue(nodata)
        if scale:
            band.SetScale(scale[0])
            band.SetOffset(scale[1])
        band.WriteArray(values)
    return path


def bands(path):
    return gdal.Open(str(path)).ReadAsArray()


def vector(kind, features, crs="EPSG:32632", name="layer"):
    """A memory layer from pairs of WKT and a dict of text attributes."""
    fields = list(dict.fromkeys(field for _, attributes in features for field in attributes))
    layer = QgsVectorLayer(
        f"{kind}?crs={crs}" + "".join(f"&field={field}:string(0)" for field in fields), name, "memory"
    )
    for wkt, attributes in features:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([attributes.get(field) for field in fields])
        if wkt:
            feature.setGeometry(QgsGeometry.fromWkt(wkt))
        assert layer.dataProvider().addFeature(feature)
    return layer


def contacts(*records, name="contacts"):
    """Points from (metres east of the corner, metres south of it, attributes)."""
    return vector("Point", [(f"POINT({X0 + east} {Y0 - south})", values) for east, south, values in records], name=name)


def box(west, north, east, south):
    """A polygon's WKT, in metres east and south of the corner."""
    corners = [(west, north), (east, north), (east, south), (west, south), (west, north)]
    return "POLYGON((" + ",".join(f"{X0 + x} {Y0 - y}" for x, y in corners) + "))"


def area(*polygons):
    return vector("MultiPolygon", [(wkt, {}) for wkt in polygons], name="area")


def as_layer(output):
    """Without its style: QGIS 3.40.3 can crash in loading that from a GeoPackage that is open and has changed."""
    if isinstance(output, QgsVectorLayer):
        return output
    return QgsVectorLayer(str(Path(output).absolute()), options=QgsVectorLayer.LayerOptions(False))


def rows(output):
    layer = as_layer(output)
    names = layer.fields().names()
    return [{name: None if item[name] == NULL else item[name] for name in names} for item in layer.getFeatures()]


def positions(output):
    return np.array([[*feature.geometry().asPoint()] for feature in as_layer(output).getFeatures()])


def run(algorithm, log=None, **parameters):
    parameters = {name: str(value) if isinstance(value, Path) else value for name, value in parameters.items()}
    return processing.run(f"minerisk:{algorithm}", parameters, feedback=log or Log())


def even_survey(shape=(500, 1000), p_dc=0.9, p_fa=1e-4):
    """By default, the paper's 2 km² at its average performance."""
    return {"PDC": raster("pdc", np.full(shape, p_dc)), "PFA": raster("pfa", np.full(shape, p_fa))}


def remaining(**parameters):
    temporary = dict.fromkeys(("OUTPUT", "OUTPUT_CONTACTS"), "TEMPORARY_OUTPUT")
    return run("mineremaining", **temporary | parameters)


def evidence(*lists, **parameters):
    lists = [str(item) if isinstance(item, Path) else item for item in lists]
    return run("createevidence", **{"INPUT": lists, "OUTPUT": "TEMPORARY_OUTPUT"} | parameters)["OUTPUT"]


def refused(pattern):
    return pytest.raises(QgsProcessingException, match=pattern)


def line(*corners):
    """A line's coordinates as WKT has them, from metres east and south of the corner."""
    return "(" + ",".join(f"{X0 + east} {Y0 - south}" for east, south in corners) + ")"


def lines(*routes):
    return vector("LineString", [("LINESTRING" + line(*route), {}) for route in routes], name="lines")


def reprojected(layer, crs):
    return processing.run("native:reprojectlayer", {"INPUT": layer, "TARGET_CRS": crs, "OUTPUT": "memory:"})["OUTPUT"]
