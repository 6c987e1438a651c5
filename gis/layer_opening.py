"""Opening the layer that a Processing value names, and choosing the right one in a file that has several."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsProviderSublayerDetails,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..core.messages import UserError
from .table.geometry_cells import notation_of
from .vector.reader import VectorSource, as_text, values_of

_SINGLE_LAYER_SUFFIXES = (".csv", ".tsv", ".shp", ".geojson")
#: Matches a cell that starts like a number or a coordinate.
_NUMERIC = re.compile(r"[NSEW+\-−\s]*\d")


def open_raster(source: str, context: QgsProcessingContext) -> QgsRasterLayer | None:
    """The raster layer that a Processing value names, or None if it names none.

    A file of vectors gives None, though QGIS would try to warp it. So does a list of points in text, which may pass for
    a grid.
    """
    provider_metadata = QgsProviderRegistry.instance().providerMetadata("gdal")
    if source.lower().endswith((".csv", ".txt")):
        return None
    if os.path.exists(source) and not provider_metadata.querySublayers(source):  # noqa: PTH110
        return None
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Raster)


def looks_like_data(cells: list[str]) -> bool:
    """Whether a row of a sheet looks like data: it has at least two numbers, or a geometry."""
    return sum(bool(_NUMERIC.match(cell)) for cell in cells) > 1 or any(map(notation_of, cells))


def open_vector(
    source: str,
    wanted: Sequence[Qgis.GeometryType],
    context: QgsProcessingContext,
    is_record: Callable[[list[str]], bool] = looks_like_data,
) -> QgsVectorLayer | None:
    """The vector layer that a Processing value names, by its id or name or as a file or folder. None if it names none.

    Of a file with several layers, it is the one that has a `wanted` type of geometry, or a row that `is_record`
    accepts. If several do, a `UserError` asks the user to choose.
    """
    file, _, layer_name = source.partition("|layername=")
    if os.path.exists(file):  # noqa: PTH110  # unlike Path, it copes with text that is too long for a file name
        path = Path(file).resolve()
        if layer_name and path.suffix.lower() == ".zip":
            source = _layer_in_archive(file, layer_name) or source
        elif path.suffix.lower() == ".txt":  # GDAL does not take it for a table
            return QgsVectorLayer(f"{path.as_uri()}?geomType=none", path.stem, "delimitedtext")
        elif not layer_name and path.suffix.lower() not in _SINGLE_LAYER_SUFFIXES:
            source = _only_layer_in(source, wanted, is_record)
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Vector)


def _layers_in(path: str) -> list[QgsProviderSublayerDetails]:
    """The vector layers in a file, apart from the table in which QGIS keeps styles."""
    provider_metadata = QgsProviderRegistry.instance().providerMetadata("ogr")
    return [layer for layer in provider_metadata.querySublayers(path) if layer.name() != "layer_styles"]


def _layer_in_archive(path: str, name: str) -> str | None:
    """The source of a layer that is named by its file in a zip, with or without the suffix."""
    named = (layer for layer in _layers_in(path) if name in (layer.name(), layer.name().rpartition(".")[0]))
    return next((layer.uri() for layer in named), None)


def _only_layer_in(path: str, wanted: Sequence[Qgis.GeometryType], is_record: Callable[[list[str]], bool]) -> str:
    """The source of a file's only suitable layer. QGIS would take the first, and drop the others without a word."""
    layers = _layers_in(path)
    if len(layers) == 1:
        return layers[0].uri() if path.lower().endswith(".zip") else path  # QGIS does not look in a zip's folders
    candidates = [layer for layer in layers if _has_wanted_feature(layer, wanted, is_record)]
    if len(candidates) > 1:
        raise UserError(
            "'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as "
            "in '{file}|layername={first}'.",
            file=Path(path).name,
            layers=", ".join(layer.name() for layer in candidates),
            first=candidates[0].name(),
        )
    return candidates[0].uri() if candidates else path


def _has_wanted_feature(
    details: QgsProviderSublayerDetails, wanted: Sequence[Qgis.GeometryType], is_record: Callable[[list[str]], bool]
) -> bool:
    """Whether a layer has a geometry of a wanted type or, if it is a table, a row that could give one."""
    layer = QgsVectorLayer(details.uri(), details.name(), "ogr", QgsVectorLayer.LayerOptions(False))
    request = QgsFeatureRequest().setNoAttributes() if layer.isSpatial() else QgsFeatureRequest()
    takes_tables = Qgis.GeometryType.Point in wanted
    for feature in VectorSource(layer).snapshot()(request):
        if layer.isSpatial():
            found = feature.geometry().type() in wanted
        else:
            cells = [as_text(value) for value in values_of(feature)]
            found = is_record(cells) if takes_tables else any(map(notation_of, cells))
        if found:
            return True
    return False
