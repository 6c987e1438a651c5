"""Refusing outputs that would replace an input, another output, or unsaved edits."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)

from ..core.messages import UserError
from ..gis.files.dataset_files import companions_of, files_of, raster_table_in
from ..gis.files.style_files import require_style_free
from ..gis.layer_files import Storage, storage_of
from .destinations import names_a_provider, storage_named
from .inputs import plain_value


def storages_with_edits(project: QgsProject | None) -> list[Storage]:
    """The files and tables of the layers that have unsaved edits. For the thread that owns the project."""
    layers = project.mapLayers().values() if project else []
    edited = [layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isModified()]
    return list(filter(None, map(storage_of, edited)))


def require_no_collision(output: Storage, inputs: Sequence[Storage], other_outputs: Sequence[Storage]) -> None:
    """Refuse an output that would replace an input, another output, or a file that belongs to one."""
    overlaps = any(map(output.overlaps, [*inputs, *other_outputs]))
    if overlaps or any(_share_a_path(output, other) for other in other_outputs):
        raise UserError(
            "The output '{file}' is the same file as an input or another output. Choose another name.",
            file=str(output.path),
        )
    replaced = [file for file in _paths_used(output) if file.is_file()]
    if not replaced:
        return
    sources = [part for storage in inputs for part in storage.parts]
    for source in sources:
        if source.table and output.table and Storage(source.path).overlaps(Storage(output.path)):
            continue  # another table of the same database
        parts = files_of(source.path)
        if shared := next((file for file in replaced if any(map(file.samefile, parts))), None):
            raise UserError(
                "The output '{file}' needs the same file as an input: '{part}', which belongs to '{input}'. "
                "Choose another name.",
                file=output.path.name,
                part=shared.name,
                input=source.path.name,
            )


def require_no_model_collision(
    model: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
) -> None:
    """Apply `require_no_collision` to the outputs of a whole model, whose steps each guard only their own inputs."""
    inputs: list[Storage] = []
    outputs: list[Storage] = []
    for definition in model.parameterDefinitions():
        named = _storages_in(parameters.get(definition.name()), context)
        if definition.isDestination():
            outputs += named
        else:
            existing = [storage for storage in named if os.path.exists(storage.path)]  # noqa: PTH110
            inputs += [_with_its_table(storage, definition.type() == "raster") for storage in existing]
    for number, output in enumerate(outputs):
        require_no_collision(output, inputs, outputs[:number])
        require_style_free(output.path, [source.path for source in inputs])


def _with_its_table(storage: Storage, is_raster: bool) -> Storage:
    """For a GeoPackage that is named without a table, the table that QGIS would open. An output may go to another."""
    if storage.table or storage.path.suffix.lower() != ".gpkg":
        return storage
    if is_raster:
        return Storage(storage.path, raster_table_in(storage.path))
    return storage_of(QgsVectorLayer(str(storage.path), "", "ogr", QgsVectorLayer.LayerOptions(False))) or storage


def _storages_in(value: Any, context: QgsProcessingContext) -> list[Storage]:
    """The files and tables that a parameter's value may name, without opening any."""
    if isinstance(value, QgsProcessingOutputLayerDefinition):
        value = value.sink
    elif isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source
    value = plain_value(value, context)
    if isinstance(value, list):
        return [storage for item in value for storage in _storages_in(item, context)]
    if isinstance(value, str):
        value = QgsProcessingUtils.mapLayerFromString(value, context, False) or value
    if isinstance(value, QgsMapLayer):
        return list(filter(None, [storage_of(value)]))
    if not isinstance(value, str) or value == QgsProcessing.TEMPORARY_OUTPUT:
        return []
    if names_a_provider(value):
        return [storage_named(value.removeprefix("ogr:"))] if value.startswith("ogr:") else []
    return [storage_named(value)]


def require_no_edits(output: Storage, edited: Sequence[Storage]) -> None:
    """Refuse an output that would replace a layer with unsaved edits."""
    if any(map(output.overlaps, edited)):
        raise UserError(
            "The layer of '{file}' has unsaved edits. Save or discard them, or choose another name.",
            file=output.path.name,
        )


def _paths_used(output: Storage) -> list[Path]:
    """An output's file and its companions, whether they exist or not."""
    return [output.path, *companions_of(output.path)]


def _share_a_path(first: Storage, second: Storage) -> bool:
    """Whether two outputs would write the same file. Case is ignored, as Windows and macOS ignore it."""
    if first.table and second.table:
        return False
    first_paths = {str(file.resolve()).casefold() for file in _paths_used(first)}
    second_paths = {str(file.resolve()).casefold() for file in _paths_used(second)}
    return not first_paths.isdisjoint(second_paths)
