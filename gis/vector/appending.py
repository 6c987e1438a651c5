"""Adding rows to an existing layer, as Processing's "Append to Layer" asks: all of them, or none."""

from dataclasses import dataclass, replace
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpressionContext,
    QgsFeatureStore,
    QgsFields,
    QgsProcessingContext,
    QgsRemappingProxyFeatureSink,
    QgsRemappingSinkDefinition,
    QgsVectorLayer,
)

from ...core.messages import UserError
from ..crs import Crs, on_lasting_thread
from ..files.dataset_files import companions_of
from ..files.memory_files import copy_to_disk, memory_folder
from ..files.staging import write_error
from ..layer_files import storage_of
from ..progress import Progress
from ..table.writer import Table, escape_formula, require_whole_text
from .reader import values_of
from .row_writer import write_rows


@dataclass(frozen=True)
class ExistingLayer:
    """A layer to append to."""

    provider: str
    source: str
    table: str  # its name within a file
    fields: QgsFields
    geometry_type: Qgis.WkbType
    crs: QgsCoordinateReferenceSystem

    @classmethod
    def open(cls, provider: str, source: str, label: str) -> "ExistingLayer":
        """Describe the layer at a source. If it cannot be opened, a `UserError` names the parameter `label`."""

        def describe() -> "ExistingLayer | None":
            layer = QgsVectorLayer(source, "", provider, QgsVectorLayer.LayerOptions(False))
            if not layer.isValid():
                return None
            storage = storage_of(layer)
            return cls(provider, source, storage.table if storage else "", layer.fields(), layer.wkbType(), layer.crs())

        if (found := on_lasting_thread(describe)) is None:
            raise UserError("The layer to append '{parameter}' to cannot be opened.", parameter=label)
        return found

    def remapped(self, table: Table, mapping: QgsRemappingSinkDefinition, context: QgsProcessingContext) -> Table:
        """A table's rows in this layer's fields, geometry type and CRS."""
        fields, _, crs = table.layout()
        mapping.setSourceCrs(crs)
        mapping.setDestinationFields(self.fields)
        mapping.setDestinationWkbType(self.geometry_type)
        mapping.setDestinationCrs(self.crs)
        expressions = QgsExpressionContext(context.expressionContext())
        expressions.setFields(fields)
        unused_store = QgsFeatureStore()
        remapper = QgsRemappingProxyFeatureSink(mapping, unused_store)
        remapper.setExpressionContext(expressions)
        remapper.setTransformContext(context.transformContext())
        features = [part for feature in table.features() for part in remapper.remapFeature(feature)]
        return Table(
            list(self.fields),
            [values_of(feature) for feature in features],
            geometry_type=self.geometry_type,
            crs=Crs.of(self.crs, self.table) if self.crs.isValid() else None,
            stored=[feature.geometry() for feature in features],
        )

    def append_on_server(self, table: Table, label: str) -> None:
        """Add rows to a layer on a database server, all or none: QGIS makes one transaction of one call."""
        features = list(table.features())

        def append() -> None:
            layer = QgsVectorLayer(self.source, "", self.provider, QgsVectorLayer.LayerOptions(False))
            added, _ = layer.dataProvider().addFeatures(features)
            if not added:
                raise write_error(label, layer.dataProvider().lastError())

        on_lasting_thread(append)

    def append_to_copy(self, original: Path, copy: Path, table: Table, progress: Progress) -> None:
        """Write a copy of this layer's file that has the new rows too."""
        require_whole_text(table, original)
        rows = [[escape_formula(value, original.suffix.lower()) for value in row] for row in table.rows]
        with memory_folder() as folder:
            for file in filter(Path.is_file, [original, *companions_of(original)]):
                gdal.FileFromMemBuffer(f"{folder}/{file.name}", file.read_bytes())
            write_rows(f"{folder}/{original.name}", replace(table, rows=rows), progress, append_to=self.table)
            copy_to_disk(folder, copy)
