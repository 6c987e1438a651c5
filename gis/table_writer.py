"""Writing rows, with or without geometry, to any destination that Processing offers."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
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

from ..core.arrays import Floats, Geometries
from ..core.geometry import outlines, single_parts
from ..core.messages import UserError
from .crs import Crs
from .progress import Progress
from .staging import Staging
from .styles import keep_style
from .vector_reader import as_text

_SPREADSHEETS = (".csv", ".xlsx", ".ods")
VECTOR_SUFFIXES = (".gpkg", ".shp", ".geojson", ".fgb", ".kml", ".gpx", ".gml", ".sqlite", *_SPREADSHEETS)

_BATCH_ROWS = 1000
_SHAPEFILE_TEXT_BYTES = 254
_FIELD_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.Int, float: QMetaType.Type.Double}


@dataclass(frozen=True)
class Table:
    """A finished vector output."""

    fields: Sequence[QgsField]
    rows: Sequence[Sequence[Any]]
    geometries: Sequence[shapely.Geometry] | Geometries = ()
    geometry_type: Qgis.WkbType = Qgis.WkbType.NoGeometry
    crs: Crs | None = None
    style: Callable[[QgsVectorLayer], None] | None = None
    stored: Sequence[QgsGeometry] = ()  # an input's own geometries, to write in place of `geometries`
    exact_names: bool = False  # whether to refuse a format that changes the name of a field

    def records(self) -> list[dict[str, Any]]:
        return [dict(zip((field.name() for field in self.fields), row, strict=True)) for row in self.rows]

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
    shapes = table.stored or [_from_wkb(blob) for blob in shapely.to_wkb(table.geometries)]
    for start in range(0, len(table.rows), _BATCH_ROWS):
        features = []
        for number, row in enumerate(table.rows[start : start + _BATCH_ROWS], start):
            feature = QgsFeature(fields)
            feature.setAttributes(list(row))
            if shapes:
                feature.setGeometry(shapes[number])
            features.append(feature)
        if not sink.addFeatures(features, QgsFeatureSink.Flag.FastInsert):
            raise _not_written(name, sink.lastError())
        checkpoint()
    if not sink.flushBuffer():
        raise _not_written(name, sink.lastError())


def _from_wkb(blob: bytes | None) -> QgsGeometry:
    geometry = QgsGeometry()
    if blob:
        geometry.fromWkb(blob)
    return geometry


def as_cells(values: Floats) -> list[Any]:
    """Numbers for a column, with NULL for NaN."""
    return np.where(np.isnan(values), np.array(None), values).tolist()


def write_table(path: Path, table: Table, context: QgsProcessingContext, progress: Progress) -> QgsVectorLayer:
    """Write a new file, check that it holds every row, and return it as a layer."""
    if path.suffix.lower() in _SPREADSHEETS:
        table = _for_spreadsheet(table, path.suffix.lower() == ".csv")
    if path.suffix.lower() == ".shp" and table.geometry_type == Qgis.WkbType.NoGeometry:
        raise UserError("This table has no geometry, which '{file}' needs. Use a GeoPackage or CSV.", file=path.name)
    source = str(path)
    if path.suffix.lower() == ".gpx":
        table = _for_gps(table, path.name)
        source += "|layername=waypoints" if table.geometry_type == Qgis.WkbType.Point else "|layername=tracks"
    texts = (value for row in table.rows for value in row if isinstance(value, str))
    if path.suffix.lower() == ".shp" and any(len(text.encode()) > _SHAPEFILE_TEXT_BYTES for text in texts):
        raise UserError("A shapefile would cut long text short in '{file}'. Use a GeoPackage.", file=path.name)
    sink, _ = QgsProcessingUtils.createFeatureSink(str(path), context, *table.layout(), {"fileEncoding": "UTF-8"})
    fill(sink, table, path.name, progress.check)
    del sink  # closes the file, which is when a full disk shows, and QGIS does not report that
    layer = QgsVectorLayer(source, path.stem, "ogr", QgsVectorLayer.LayerOptions(False))
    lost = [item.name() for item in table.fields if table.exact_names and layer.fields().lookupField(item.name()) < 0]
    if not lost and not (table.rows and layer.featureCount() != len(table.rows)):
        return layer
    del layer  # or the error's traceback would keep the file open
    if lost:
        raise UserError(
            "The format of '{file}' cannot keep the field name '{field}'. Use a GeoPackage.",
            file=path.name,
            field=lost[0],
        )
    raise UserError(
        "'{file}' is incomplete. Either the disk is full, or the format cannot hold this layer.", file=path.name
    )


def save_table(path: Path, table: Table, progress: Progress) -> None:
    """Write a styled file outside Processing. An earlier one is replaced only by a complete one."""
    if path.suffix.lower() not in VECTOR_SUFFIXES:
        raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(VECTOR_SUFFIXES))
    with Staging() as staging:
        layer = write_table(staging.stage(path), table, QgsProcessingContext(), progress)
        if table.style and layer.storageType() == "GPKG":
            table.style(layer)
            keep_style(layer, None)
        del layer  # or Windows would not move the file
        staging.commit()


def _for_spreadsheet(table: Table, plain_text: bool) -> Table:
    """A point of each geometry becomes columns, and in CSV no text can be taken for a formula."""
    fields, rows = list(table.fields), table.rows
    if table.crs is not None:
        points = shapely.point_on_surface(table.geometries)
        x, y = shapely.get_x(points), shapely.get_y(points)
        longitudes, latitudes = table.crs.transform(x, y, Crs.wgs84())
        fields = new_fields(latitude=float, longitude=float) + renamed_apart(fields, ["latitude", "longitude"])
        rows = [[*cells, *row] for *cells, row in zip(as_cells(latitudes), as_cells(longitudes), rows, strict=True)]
    if plain_text:
        fields = [QgsField(_defused(field.name()), field.type()) for field in fields]
        rows = [[_defused(value) for value in row] for row in rows]
    return Table(fields, rows)


def _for_gps(table: Table, name: str) -> Table:
    """GPX holds waypoints and tracks with a name and a description. A polygon becomes a track around it."""
    geometries, crs = np.asarray(table.geometries, object), table.crs
    if crs is None or shapely.is_missing(geometries).any():
        raise UserError("GPX holds only features with a place, so '{file}' cannot hold this layer.", file=name)
    geometries = shapely.transform(geometries, lambda points: crs.convert(points, Crs.wgs84()))
    kind = Qgis.WkbType.Point
    if shapely.get_type_id(geometries).any():
        kind = Qgis.WkbType.MultiLineString
        lines = (outlines(single_parts(np.array([geometry]))[0])[0] for geometry in geometries)
        geometries = np.array([shapely.MultiLineString([line for line in some if line.length]) for some in lines])
    rows = []
    for number, row in enumerate(table.rows, 1):
        values = {
            field.name(): as_text(round(value, 4) if isinstance(value, float) else value)
            for field, value in zip(table.fields, row, strict=True)
        }
        rows.append(
            [values.pop("name", str(number)), "\n".join(f"{key}: {text}" for key, text in values.items() if text)]
        )
    return Table(new_fields(name=str, desc=str), rows, geometries, kind, Crs.wgs84())


def _defused(value: Any) -> Any:
    """Text that a spreadsheet would run gets the apostrophe that keeps it text. A negative number is left."""
    runs = isinstance(value, str) and value.lstrip()[:1] in ("=", "+", "-", "@")
    return f"'{value}" if runs and value.strip("+-0123456789., ") else value


def _not_written(name: str, reason: str) -> UserError:
    return UserError("'{file}' cannot be written: {reason}", file=name, reason=reason)
