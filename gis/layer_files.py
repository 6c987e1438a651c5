"""The files behind layers: opening them, telling whether two are the same, and following their replacement."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsProviderSublayerDetails,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QThread

from ..core.messages import UserError
from .crs import on_lasting_thread
from .vector_reader import as_text, values_of

_SINGLE_LAYER_SUFFIXES = (".csv", ".tsv", ".shp", ".geojson")
_NUMERIC = re.compile(r"[NSEW+\-−\s]*\d")


class Storage(NamedTuple):
    """A file, and a table in it where it can hold several."""

    path: Path
    table: str = ""

    def overlaps(self, other: "Storage") -> bool:
        if self.path.exists() and other.path.exists():
            same_file = self.path.samefile(other.path)
        else:
            same_file = self.path.resolve() == other.path.resolve()
        return same_file and (not self.table or not other.table or self.table.casefold() == other.table.casefold())


def storage_of(layer: QgsMapLayer) -> Storage | None:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    table = parts.get("layerName") or ""
    if not table and isinstance(layer, QgsVectorLayer) and layer.isValid() and layer.storageType() == "GPKG":
        provider = layer.dataProvider()
        if tables := provider.subLayers()[parts.get("layerId") or 0 :]:  # none if the file is gone
            table = tables[0].split(provider.sublayerSeparator())[1]
    return Storage(Path(parts["path"]), table) if parts.get("path") else None


def same_table(first: QgsVectorLayer, second: QgsVectorLayer) -> bool:
    one, other = storage_of(first), storage_of(second)
    return one.overlaps(other) if one and other else first.source() == second.source()


def same_features(first: QgsVectorLayer, second: QgsVectorLayer) -> bool:
    """Whether two layers show the same table through the same filter."""
    return same_table(first, second) and first.subsetString() == second.subsetString()


def reopen(layers: Iterable[QgsMapLayer], replaced: list[Storage]) -> None:
    """Make the layers of replaced files show the new content. They would go on reading the old."""
    for layer in layers:
        if (storage := storage_of(layer)) and any(map(storage.overlaps, replaced)):
            layer.reload()
            layer.setDataSource(layer.source(), layer.name(), layer.providerType())
            layer.triggerRepaint()


def open_anywhere(source: str, name: str, options: QgsVectorLayer.LayerOptions | None = None) -> QgsVectorLayer:
    """Open a vector file for the calling thread, which may be a worker: the layer's CRS outlives it."""
    caller = QThread.currentThread()

    def open_file() -> QgsVectorLayer:
        layer = QgsVectorLayer(source, name, "ogr", options or QgsVectorLayer.LayerOptions(False))
        layer.moveToThread(caller)
        return layer

    return on_lasting_thread(open_file)


def open_raster(source: str, context: QgsProcessingContext) -> QgsRasterLayer | None:
    """None for a file of vectors, which QGIS would try to warp, and for a list of points, which may pass for a grid."""
    files = QgsProviderRegistry.instance().providerMetadata("gdal")
    if source.lower().endswith((".csv", ".txt")) or (os.path.exists(source) and not files.querySublayers(source)):  # noqa: PTH110
        return None
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Raster)


def open_vector(
    source: str, wanted: Sequence[Qgis.GeometryType], context: QgsProcessingContext
) -> QgsVectorLayer | None:
    """The layer that a Processing value names: by its id or name, or as a file or folder."""
    if os.path.exists(source):  # noqa: PTH110  # unlike Path, it copes with text that is too long for a file name
        path = Path(source).resolve()
        if path.suffix.lower() == ".txt":  # GDAL does not take it for a table
            return QgsVectorLayer(f"{path.as_uri()}?geomType=none", path.stem, "delimitedtext")
        if path.suffix.lower() not in _SINGLE_LAYER_SUFFIXES:
            source = _only_layer_in(source, wanted)
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Vector)


def _only_layer_in(path: str, wanted: Sequence[Qgis.GeometryType]) -> str:
    """QGIS would take a file's first sheet, folder or table, and drop the others without a word."""
    files = QgsProviderRegistry.instance().providerMetadata("ogr")
    layers = [layer for layer in files.querySublayers(path) if layer.name() != "layer_styles"]
    candidates = [layer for layer in layers if _may_hold(layer, wanted)] if len(layers) > 1 else []
    if len(candidates) > 1:
        raise UserError(
            "'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as "
            "in '{file}|layername={first}'.",
            file=Path(path).name,
            layers=", ".join(layer.name() for layer in candidates),
            first=candidates[0].name(),
        )
    return candidates[0].uri() if candidates else path


def _may_hold(details: QgsProviderSublayerDetails, wanted: Sequence[Qgis.GeometryType]) -> bool:
    """Whether a layer has such a geometry or, for points, is a table with two numbers in some row."""
    layer = QgsVectorLayer(details.uri(), details.name(), "ogr", QgsVectorLayer.LayerOptions(False))
    if layer.isSpatial():
        return any(feature.geometry().type() in wanted for feature in layer.getFeatures())
    rows = (map(as_text, values_of(feature)) for feature in layer.getFeatures())
    return Qgis.GeometryType.Point in wanted and any(sum(map(bool, map(_NUMERIC.match, row))) > 1 for row in rows)
