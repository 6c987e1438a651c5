"""Writing rows, with or without geometry, to any destination that Processing offers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ..core.messages import UserError
from .crs import Crs
from .progress import Progress

_SPREADSHEETS = (".csv", ".xlsx", ".ods")
VECTOR_SUFFIXES = (".gpkg", ".shp", ".geojson", ".fgb", ".kml", ".gml", ".sqlite", *_SPREADSHEETS)

_SHAPEFILE_TEXT_BYTES = 254
_FIELD_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.Int, float: QMetaType.Type.Double}


@dataclass(frozen=True)
class Table:
    """A finished vector output."""

    fields: Sequence[QgsField]
    rows: Sequence[Sequence[Any]]
    geometries: Sequence[shapely.Geometry] = ()
    geometry_type: Qgis.WkbType = Qgis.WkbType.NoGeometry
    crs: Crs | None = None
    style: Callable[[QgsVectorLayer], None] | None = None

    def layout(self) -> tuple[QgsFields, Qgis.WkbType, QgsCoordinateReferenceSystem]:
        """What a sink is created from."""
        fields = QgsFields()
        for field in self.fields:
            fields.append(field)
        return fields, self.geometry_type, self.crs.to_qgis() if self.crs else QgsCoordinateReferenceSystem()


def new_fields(**types: type) -> list[QgsField]:
    """Fields of type str, int or float."""
    return [QgsField(name, _FIELD_TYPES[kind]) for name, kind in types.items()]


def renamed_apart(fields: Iterable[QgsField], reserved: Iterable[str]) -> list[QgsField]:
    """Copies of an input's fields, numbered where a name is taken, so that no value is overwritten.

    A GeoPackage keeps 'fid' for its own key and 'geom' for the geometry.
    """
    taken, copies = {"fid", "geom", *(name.casefold() for name in reserved)}, []
    for field in fields:
        copy, number = QgsField(field), 1
        while copy.name().casefold() in taken:
            copy.setName(f"{field.name()}_{number}")
            number += 1
        taken.add(copy.name().casefold())
        copies.append(copy)
    return copies


def fill(sink: QgsFeatureSink, table: Table, name: str, checkpoint: Callable[[], None] = lambda: None) -> None:
    """Write every row, or raise."""
    fields, _, _ = table.layout()
    shapes = shapely.to_wkb(table.geometries)
    for number, row in enumerate(table.rows):
        feature = QgsFeature(fields)
        feature.setAttributes(list(row))
        if len(shapes):
            geometry = QgsGeometry()
            geometry.fromWkb(shapes[number])
            feature.setGeometry(geometry)
        if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
            raise _not_written(name, sink.lastError())
        checkpoint()
    if not sink.flushBuffer():
        raise _not_written(name, sink.lastError())


def write_table(path: Path, table: Table, context: QgsProcessingContext, progress: Progress) -> QgsVectorLayer:
    """Write a new file, check that it holds every row, and return it as a layer."""
    if path.suffix.lower() in _SPREADSHEETS:
        table = _for_spreadsheet(table, path.suffix.lower() == ".csv")
    texts = (value for row in table.rows for value in row if isinstance(value, str))
    if path.suffix.lower() == ".shp" and any(len(text.encode()) > _SHAPEFILE_TEXT_BYTES for text in texts):
        raise UserError("A shapefile would cut long text short in '{file}'. Use a GeoPackage.", file=path.name)
    sink, _ = QgsProcessingUtils.createFeatureSink(str(path), context, *table.layout(), {"fileEncoding": "UTF-8"})
    fill(sink, table, path.name, progress.check)
    del sink  # closes the file, which is when a full disk shows, and QGIS does not report that
    layer = QgsVectorLayer(str(path), path.stem, "ogr", QgsVectorLayer.LayerOptions(False))
    if table.rows and layer.featureCount() != len(table.rows):
        raise UserError(
            "'{file}' is incomplete. Either the disk is full, or the format cannot hold this layer.", file=path.name
        )
    return layer


def _for_spreadsheet(table: Table, plain_text: bool) -> Table:
    """Positions become columns, and in CSV no text can be taken for a formula."""
    fields, rows = list(table.fields), table.rows
    if table.geometry_type == Qgis.WkbType.Point and table.crs is not None:
        x, y = shapely.get_coordinates(table.geometries).T
        longitudes, latitudes = table.crs.transform(x, y, Crs.wgs84())
        fields = new_fields(latitude=float, longitude=float) + renamed_apart(fields, ["latitude", "longitude"])
        rows = [[*cells, *row] for *cells, row in zip(latitudes.tolist(), longitudes.tolist(), rows, strict=True)]
    if plain_text:
        fields = [QgsField(_defused(field.name()), field.type()) for field in fields]
        rows = [[_defused(value) for value in row] for row in rows]
    return Table(fields, rows)


def _defused(value: Any) -> Any:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text. A negative number is left."""
    runs = isinstance(value, str) and value.lstrip()[:1] in ("=", "+", "-", "@")
    return f"'{value}" if runs and value.strip("+-0123456789., ") else value


def _not_written(name: str, reason: str) -> UserError:
    return UserError("'{file}' cannot be written: {reason}", file=name, reason=reason)
