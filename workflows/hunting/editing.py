"""Changing an evidence or route layer through its edit buffer, so that each change can be undone.

These functions must run in the thread that owns the layer. Each takes the `title` under which QGIS lists the change,
and raises `UserError` if the layer cannot take it.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

from qgis.core import QgsGeometry, QgsPointXY, QgsVectorLayer, QgsVectorLayerUtils
from qgis.PyQt.QtCore import QMetaType

from ...core.arrays import Floats
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.table.writer import new_fields
from .contact_lists import ContactList


def record_evidence(
    layer: QgsVectorLayer, contacts: ContactList, feature_id: int, field: str, value: Any, title: str
) -> None:
    """Set one of a contact's evidence fields. A layer that lacks the column gains it."""
    with _edit_command(layer, title):
        index = _ensure_column(layer, contacts.columns, field)
        column = layer.fields().at(index)
        if isinstance(value, bool) and column.type() != QMetaType.Type.Bool:
            word = "yes" if value else "no"
            value = int(value) if column.isNumeric() else word
        if field == "id_result" and column.type() != QMetaType.Type.QString:
            raise UserError("The field '{field}' cannot hold text such as '{value}'.", field=column.name(), value=value)
        if value == "unidentified" and 0 < column.length() < len(value):
            value = None  # it means the same, where a shapefile would cut the word short
        if isinstance(value, str) and 0 < column.length() < len(value):
            raise UserError("The field '{field}' is too short to hold '{value}'.", field=column.name(), value=value)
        if not layer.changeAttributeValue(feature_id, index, value):
            raise _read_only_error(layer)


def add_contact(layer: QgsVectorLayer, contacts: ContactList | None, point: QgsPointXY, title: str) -> int:
    """Add an unidentified contact with an unused name, at a point in the layer's CRS. Returns its feature id."""
    taken = set(contacts.names) if contacts else set()
    candidates = (f"C-{number:04}" for number in count(len(taken) + 1))
    name = next(candidate for candidate in candidates if candidate not in taken)
    name_column = contacts.columns.get("name") if contacts else None
    values = {}
    if name_column is not None and layer.fields().at(name_column).type() == QMetaType.Type.QString:
        values[name_column] = name
    with _edit_command(layer, title):
        return _add_feature(layer, QgsGeometry.fromPointXY(point), values)


def add_route(layer: QgsVectorLayer, corners: Floats, crs: Crs, name: str, title: str) -> int:
    """Add a line through corners that are given in `crs`, shaped (n, 2). Returns its feature id."""
    points = crs.convert(corners, Crs.of(layer.crs(), layer.name()))
    line = QgsGeometry.fromPolylineXY([QgsPointXY(*point) for point in points])
    name_column = layer.fields().lookupField("name")
    with _edit_command(layer, title):
        return _add_feature(layer, line, {name_column: name} if name_column >= 0 else {})


def _add_feature(layer: QgsVectorLayer, geometry: QgsGeometry, values: dict[int, Any]) -> int:
    """Add a feature with values by column index, and return the id that the edit buffer gave it."""
    if layer.storageType() == "CSV":  # saving would drop a position that its columns do not hold
        raise _read_only_error(layer)
    added: list[int] = []
    layer.featureAdded.connect(added.append)
    layer.addFeature(QgsVectorLayerUtils.createFeature(layer, geometry.coerceToType(layer.wkbType())[0], values))
    layer.featureAdded.disconnect(added.append)
    if not added:
        raise _read_only_error(layer)
    return added[0]


def _ensure_column(layer: QgsVectorLayer, columns: Mapping[str, int], field: str) -> int:
    """Return the index of an evidence field's column, which is added as text if the layer lacks it."""
    if field in columns:
        return columns[field]
    if not layer.addAttribute(*new_fields(**{field: str})):
        raise _read_only_error(layer)
    return layer.fields().lookupField(field)


@contextmanager
def _edit_command(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    """Group the changes in the block as one step to undo. A `UserError` takes them all back."""
    if not (layer.isSpatial() and (layer.isEditable() or layer.startEditing())):
        raise _read_only_error(layer)
    layer.beginEditCommand(title)
    try:
        yield
    except UserError:
        layer.destroyEditCommand()
        raise
    layer.endEditCommand()
    layer.triggerRepaint()


def _read_only_error(layer: QgsVectorLayer) -> UserError:
    return UserError(
        "'{layer}' cannot be edited. Use a GeoPackage, such as 'New evidence layer' makes.", layer=layer.name()
    )
