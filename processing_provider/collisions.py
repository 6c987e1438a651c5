"""Refusing outputs that would replace an input, another output, or unsaved edits."""

from collections.abc import Sequence
from pathlib import Path

from qgis.core import QgsProject, QgsVectorLayer

from ..core.messages import UserError
from ..gis.dataset_files import companions_of, files_of
from ..gis.layer_files import Storage, storage_of


def being_edited(project: QgsProject | None) -> list[Storage]:
    """The files and tables of the layers that have unsaved edits. For the thread that owns the project."""
    layers = project.mapLayers().values() if project else []
    edited = [layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isModified()]
    return list(filter(None, map(storage_of, edited)))


def require_apart(output: Storage, inputs: Sequence[Storage], other_outputs: Sequence[Storage]) -> None:
    if any(map(output.overlaps, [*inputs, *other_outputs])) or any(_share_a_name(output, it) for it in other_outputs):
        raise UserError(
            "The output '{file}' is the same file as an input or another output. Choose another name.",
            file=str(output.path),
        )
    replaced = [file for file in _names_taken(output) if file.is_file()]
    for source in inputs if replaced else []:
        if source.table and output.table and Storage(source.path).overlaps(Storage(output.path)):
            continue  # another table of the same database
        parts = files_of(source.path)
        if shared := next((file for file in replaced if any(map(file.samefile, parts))), None):
            raise UserError(
                "The output '{file}' would replace '{part}', the same file as an input, '{input}', is read from. "
                "Choose another name.",
                file=output.path.name,
                part=shared.name,
                input=source.path.name,
            )


def require_no_edits(output: Storage, edited: Sequence[Storage]) -> None:
    if any(map(output.overlaps, edited)):
        raise UserError(
            "The layer of '{file}' has unsaved edits. Save or discard them, or choose another name.",
            file=output.path.name,
        )


def _names_taken(output: Storage) -> list[Path]:
    return [output.path, *companions_of(output.path)]


def _share_a_name(first: Storage, second: Storage) -> bool:
    """Windows and macOS take names that differ only in case for the same."""
    if first.table and second.table:
        return False
    names = [{str(file.resolve()).casefold() for file in _names_taken(output)} for output in (first, second)]
    return not names[0].isdisjoint(names[1])
