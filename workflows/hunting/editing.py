"""Changing an evidence layer through its edit buffer, so that each change can be undone."""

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
from ...gis.translation import tr
from .contact_lists import ContactList


def record(layer: QgsVectorLayer, contacts: ContactList, feature_id: int, field: str, value: Any) -> None:
    """Set one of a contact's evidence fields. A layer that lacks the column gains it."""
    with _command(layer, tr("Record evidence")):
        index = _column(layer, contacts.columns, field)
        kind = layer.fields().at(index)
        if isinstance(value, bool) and kind.type() != QMetaType.Type.Bool:
            value = int(value) if kind.isNumeric() else "yes" if value else "no"
        if field == "id_result" and kind.type() != QMetaType.Type.QString:
            raise UserError("The field '{field}' cannot hold text such as '{value}'.", field=kind.name(), value=value)
        if value == "unidentified" and 0 < kind.length() < len(value):
            value = None  # it means the same, where a shapefile would cut the word short
        if isinstance(value, str) and 0 < kind.length() < len(value):
            raise UserError("The field '{field}' is too short to hold '{value}'.", field=kind.name(), value=value)
        if not layer.changeAttributeValue(feature_id, index, value):
            raise _read_only(layer)


def add_contact(layer: QgsVectorLayer, contacts: ContactList | None, point: QgsPointXY) -> int:
    """Add an unidentified contact with a name of its own, at a point in the layer's CRS. Returns its feature id."""
    taken, columns = (set(contacts.names), contacts.columns) if contacts else (set(), {})
    name = next(name for number in count(len(taken) + 1) if (name := f"C-{number:04}") not in taken)
    named = "name" in columns and layer.fields().at(columns["name"]).type() == QMetaType.Type.QString
    with _command(layer, tr("Add contact")):
        return _add(layer, QgsGeometry.fromPointXY(point), {columns["name"]: name} if named else {})


def add_route(layer: QgsVectorLayer, corners: Floats, crs: Crs, name: str) -> int:
    points = crs.convert(corners, Crs.of(layer.crs(), layer.name()))
    named = (index := layer.fields().lookupField("name")) >= 0
    with _command(layer, tr("Add route")):
        return _add(
            layer, QgsGeometry.fromPolylineXY([QgsPointXY(*point) for point in points]), {index: name} if named else {}
        )


def _add(layer: QgsVectorLayer, geometry: QgsGeometry, values: dict[int, Any]) -> int:
    if layer.storageType() == "CSV":  # saving would drop a position that its columns do not hold
        raise _read_only(layer)
    added: list[int] = []
    layer.featureAdded.connect(added.append)
    layer.addFeature(QgsVectorLayerUtils.createFeature(layer, geometry.coerceToType(layer.wkbType())[0], values))
    layer.featureAdded.disconnect(added.append)
    if not added:
        raise _read_only(layer)
    return added[0]


def _column(layer: QgsVectorLayer, columns: Mapping[str, int], field: str) -> int:
    if field in columns:
        return columns[field]
    if not layer.addAttribute(*new_fields(**{field: str})):
        raise _read_only(layer)
    return layer.fields().lookupField(field)


@contextmanager
def _command(layer: QgsVectorLayer, title: str) -> Iterator[None]:
    if not (layer.isSpatial() and (layer.isEditable() or layer.startEditing())):
        raise _read_only(layer)
    layer.beginEditCommand(title)
    try:
        yield
    except UserError:
        layer.destroyEditCommand()
        raise
    layer.endEditCommand()
    layer.triggerRepaint()


def _read_only(layer: QgsVectorLayer) -> UserError:
    return UserError(
        "'{layer}' cannot be edited. Use a GeoPackage, such as 'New evidence layer' makes.", layer=layer.name()
    )
