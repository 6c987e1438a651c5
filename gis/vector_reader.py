"""A vector layer as the user offers it: with its selection, filter and unsaved edits."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingFeatureSource,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QUrl, QUrlQuery, QVariant

from ..core.messages import UserError


@dataclass(frozen=True)
class VectorSource:
    """A layer, or the part of it that a Processing parameter picks. For the thread that owns the layer."""

    layer: QgsVectorLayer
    picked: QgsProcessingFeatureSource | None = None

    @property
    def name(self) -> str:
        return self.layer.name()

    def features(self) -> Iterator[QgsFeature]:
        """Every feature, valid or not: the caller repairs or refuses it, whatever QGIS's settings say."""
        if self.picked is None:
            return self.layer.getFeatures()
        return self.picked.getFeatures(QgsFeatureRequest(), Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks)

    def views(self) -> Iterator[tuple["VectorSource", "VectorSource"]]:
        """For each selection or filter in force, the features before it and after it."""
        if self.picked is not None:
            yield VectorSource(self.layer), self
        if self.layer.subsetString():
            # A clone has no unsaved edits, so a deleted or moved feature does not pass for a hidden one.
            unfiltered = self.layer.clone()
            unfiltered.setSubsetString("")
            yield VectorSource(unfiltered), VectorSource(self.layer.clone())

    def unread_lines(self) -> int:
        """How many records of a delimited-text layer QGIS drops because it cannot read their position."""
        if self.layer.providerType() != "delimitedtext" or not self.layer.isSpatial():
            return 0
        url = QUrl.fromEncoded(self.layer.source().encode())
        query = QUrlQuery(url)
        query.removeAllQueryItems("subset")
        url.setQuery(query)
        placed = QgsVectorLayer(bytes(url.toEncoded()).decode(), "", "delimitedtext")
        for item in ("xField", "yField", "zField", "mField", "wktField", "geomType"):
            query.removeAllQueryItems(item)
        query.addQueryItem("geomType", "none")
        url.setQuery(query)
        return (
            QgsVectorLayer(bytes(url.toEncoded()).decode(), "", "delimitedtext").featureCount() - placed.featureCount()
        )


def file_of(layer: Any) -> tuple[Path | None, str]:
    """The file behind a raster or vector layer, and the name of its table there, if it has them."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    table = parts.get("layerName") or ""
    if not table and isinstance(layer, QgsVectorLayer) and layer.storageType() == "GPKG":
        provider = layer.dataProvider()
        table = provider.subLayers()[parts.get("layerId") or 0].split(provider.sublayerSeparator())[1]
    return (Path(parts["path"]) if parts.get("path") else None), table


def is_null(value: Any) -> bool:
    """NULL is a QVariant on Qt 5, and None on Qt 6."""
    return value is None or (isinstance(value, QVariant) and value.isNull())


def values_of(feature: QgsFeature) -> list[Any]:
    """A feature's attributes, with None for NULL."""
    return [None if is_null(value) else value for value in feature.attributes()]


def as_text(value: Any) -> str:
    """An attribute as a person would write it."""
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def open_vector(source: str, context: QgsProcessingContext) -> QgsVectorLayer | None:
    """The layer that a Processing value names: by its id or name, or as a file."""
    if os.path.isfile(source):  # noqa: PTH113  # unlike Path, it copes with text that is too long for a file name
        path = Path(source).resolve()
        if path.suffix.lower() == ".txt":  # GDAL does not take it for a table
            return QgsVectorLayer(f"{path.as_uri()}?geomType=none", path.stem, "delimitedtext")
        source = _only_layer_in(source)
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Vector)


def _only_layer_in(path: str) -> str:
    """QGIS would take a file's first sheet, folder or table, and drop the others without a word."""
    if Path(path).suffix.lower() in (".csv", ".tsv", ".shp", ".geojson"):
        return path
    layers = (
        QgsProviderRegistry.instance()
        .providerMetadata("ogr")
        .querySublayers(path, Qgis.SublayerQueryFlag.CountFeatures)
    )
    filled = [layer for layer in layers if layer.featureCount() != 0 and layer.name() != "layer_styles"]
    if len(filled) > 1:
        raise UserError(
            "'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as "
            "in '{file}|layername={first}'.",
            file=Path(path).name,
            layers=", ".join(layer.name() for layer in filled),
            first=filled[0].name(),
        )
    return filled[0].uri() if filled and len(layers) > 1 else path
