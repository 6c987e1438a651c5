"""A vector layer as the user offers it: with its selection, filter and unsaved edits."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingFeatureSource,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant

from ...core.words import without_folder
from .file_checks import VectorFile

FeatureReader = Callable[[QgsFeatureRequest], Iterator[QgsFeature]]

_SKIP_VALIDITY_CHECKS = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks


@dataclass(frozen=True)
class VectorSource:
    """A layer, or the part of it that a Processing parameter picks. For the thread that owns the layer."""

    layer: QgsVectorLayer
    picked: QgsProcessingFeatureSource | None = None  # the selected or filtered features; None for all

    @property
    def name(self) -> str:
        """The layer's name, as messages and reports show it."""
        return without_folder(self.layer.name())

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        """The layer's CRS. For geometry collections it is the provider's, since QGIS gives such a layer none."""
        return self.layer.crs() if self.layer.isSpatial() else self.layer.dataProvider().crs()

    @property
    def as_stored(self) -> bool:
        """Whether it shows just what its file holds: no query, selection, filter, edit, join or virtual field."""
        layer = self.layer
        if layer.providerType() == "virtual":
            return False
        added_fields = layer.fields().count() - layer.dataProvider().fields().count()
        return self.picked is None and not (layer.subsetString() or layer.isModified() or added_fields)

    def features(self) -> Iterator[QgsFeature]:
        """Every feature. Reading a damaged file raises a `UserError`.

        Invalid geometries are included, whatever QGIS's settings say.
        """
        return self._reader(self.layer)(QgsFeatureRequest())

    def snapshot(self) -> FeatureReader:
        """A function with which another thread can fetch the features as they are now."""
        return self._reader(QgsVectorLayerFeatureSource(self.layer))

    def _reader(self, all_features: QgsVectorLayer | QgsVectorLayerFeatureSource) -> FeatureReader:
        file = VectorFile.of(self.layer)
        picked = self.picked

        def read(request: QgsFeatureRequest) -> Iterator[QgsFeature]:
            features = (
                all_features.getFeatures(request)
                if picked is None
                else picked.getFeatures(request, _SKIP_VALIDITY_CHECKS)
            )
            has_all_attributes = not request.flags() & Qgis.FeatureRequestFlag.SubsetOfAttributes
            # As a generator, this keeps the source alive. Without its source, a QGIS iterator just ends.
            # It is closed after an error too: QGIS crashes if a source is freed before an open iterator.
            with closing(features):
                with_attributes = has_all_attributes or bool(request.subsetOfAttributes())
                yield from file.checked(features, with_attributes)

        return read

    def views(self) -> Iterator[tuple["VectorSource", "VectorSource"]]:
        """For each selection or filter in force, a pair of sources: without it and with it.

        Comparing the two shows which features it hides.
        """
        if self.picked is not None:
            yield VectorSource(self.layer), self
        if self.layer.subsetString():
            # Clones have no unsaved edits, so a deleted or moved feature does not pass for a hidden one.
            yield self.unfiltered(), VectorSource(self.layer.clone())

    def unfiltered(self) -> "VectorSource":
        """The whole layer, without its filter or selection."""
        if not self.layer.subsetString():
            return VectorSource(self.layer)
        clone = self.layer.clone()
        clone.setSubsetString("")
        return VectorSource(clone)


def is_null(value: Any) -> bool:
    """Whether an attribute is NULL, which is a QVariant on Qt 5 and None on Qt 6."""
    return value is None or (type(value) is QVariant and value.isNull())


def values_of(feature: QgsFeature) -> list[Any]:
    """A feature's attributes, with None for NULL.

    The test of `is_null` is written out, since a call for each value would slow the hunt dock.
    """
    return [None if type(value) is QVariant and value.isNull() else value for value in feature.attributes()]


def as_text(value: Any) -> str:
    """An attribute as a person would write it: trimmed text, an ISO date, 3 for 3.0, and "" for None."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, QDate | QDateTime | QTime):
        return value.toString(Qt.DateFormat.ISODate)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()
