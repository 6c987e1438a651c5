"""Tables of rows, with or without geometry, and writing them to files."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMemoryProviderUtils,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType
from qgis.PyQt.QtXml import QDomDocument

from ...core.arrays import Floats, Geometries
from ...core.geometry import outlines, single_parts
from ...core.messages import UserError
from ..crs import Crs
from ..files.memory_files import content_of, copy_to_disk, memory_folder
from ..files.staging import Staging
from ..files.style_files import has_style_file, write_style
from ..progress import Progress
from ..vector.kml import with_names_and_styles
from ..vector.reader import as_text
from ..vector.row_writer import SPREADSHEETS, write_rows
from ..vector.stored_styles import store_style, style_of

VECTOR_SUFFIXES = (".gpkg", ".shp", ".geojson", ".fgb", ".kml", ".gpx", ".gml", ".sqlite", *SPREADSHEETS)

_SHAPEFILE_TEXT_BYTES = 254
_MAX_SHEET_ROWS = 1_048_575  # under the headings, in Excel and LibreOffice
_NUMBER = re.compile(r"\s*[+-]?\d[\d., ]*")
_FIELD_TYPES = {str: QMetaType.Type.QString, int: QMetaType.Type.Int, float: QMetaType.Type.Double}


@dataclass(frozen=True)
class Table:
    """A vector output as plain rows, with or without geometries, ready to be written."""

    fields: Sequence[QgsField]
    rows: Sequence[Sequence[Any]]  # each has a value for each field, with None for NULL
    geometries: Sequence[shapely.Geometry] | Geometries = ()  # one for each row, or none at all
    geometry_type: Qgis.WkbType = Qgis.WkbType.NoGeometry
    crs: Crs | None = None
    style: Callable[[QgsVectorLayer], None] | None = None  # styles the layer that is made of the table
    stored: Sequence[QgsGeometry] = ()  # an input's own geometries, to write in place of `geometries`
    exact_names: bool = False  # whether to refuse a format that changes the name of a field

    def with_style(self, style: Callable[[QgsVectorLayer], None]) -> "Table":
        """The same table, with a function that styles the layer which is made of it."""
        return replace(self, style=style)

    def records(self) -> list[dict[str, Any]]:
        """Each row as a dictionary by field name."""
        return [dict(zip((field.name() for field in self.fields), row, strict=True)) for row in self.rows]

    def layout(self) -> tuple[QgsFields, Qgis.WkbType, QgsCoordinateReferenceSystem]:
        """The fields, geometry type and CRS, as QGIS takes them to create a sink or a layer."""
        fields = QgsFields()
        for field in self.fields:
            fields.append(field)
        return fields, self.geometry_type, self.crs.to_qgis() if self.crs else QgsCoordinateReferenceSystem()

    def features(self) -> Iterator[QgsFeature]:
        """Each row as a QGIS feature."""
        fields, _, _ = self.layout()
        shapes = self.stored or [_from_wkb(blob) for blob in shapely.to_wkb(self.geometries)]
        for number, row in enumerate(self.rows):
            feature = QgsFeature(fields)
            feature.setAttributes(list(row))
            if shapes:
                feature.setGeometry(shapes[number])
            yield feature

    def styled_layer(self) -> QgsVectorLayer:
        """An empty layer with this table's fields and style."""
        layer = QgsMemoryProviderUtils.createMemoryLayer("", *self.layout(), False)
        if self.style and layer.isSpatial():
            self.style(layer)
        return layer

    def style_document(self) -> QDomDocument | None:
        """What a .qml file of its style holds, or None if it has no style or no geometry."""
        layer = self.styled_layer() if self.style else None
        return style_of(layer) if layer is not None and layer.isSpatial() else None


def new_fields(**types: type) -> list[QgsField]:
    """Fields from `name=type`, where each type is str, int or float."""
    return [QgsField(name, _FIELD_TYPES[kind]) for name, kind in types.items()]


def with_unique_names(fields: Iterable[QgsField], reserved: Iterable[str]) -> list[QgsField]:
    """Copies of an input's fields, with a number added to any name that is `reserved` or already used.

    No value is then overwritten. A GeoPackage also reserves 'fid' for its own key and 'geom' for the geometry.
    """
    taken = {"fid", "geom", *(name.casefold() for name in reserved)}
    copies = []
    for field in fields:
        copy = QgsField(field)
        number = 1
        while copy.name().casefold() in taken:
            copy.setName(f"{field.name()}_{number}")
            number += 1
        taken.add(copy.name().casefold())
        copies.append(copy)
    return copies


def _from_wkb(blob: bytes | None) -> QgsGeometry:
    geometry = QgsGeometry()
    if blob:
        geometry.fromWkb(blob)
    return geometry


def as_cells(values: Floats) -> list[Any]:
    """Numbers for a column, with NULL for NaN."""
    return np.where(np.isnan(values), np.array(None), values).tolist()


def save_table(path: Path, table: Table, progress: Progress) -> None:
    """Write a styled file outside Processing. An earlier one is replaced only by a complete one."""
    if path.suffix.lower() not in VECTOR_SUFFIXES:
        raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(VECTOR_SUFFIXES))
    with Staging() as staging:
        write_table(staging.stage(path), table, progress)
        staging.commit()


def write_table(path: Path, table: Table, progress: Progress) -> None:
    """Write a new file that holds every row, with its style inside it or beside it."""
    suffix = path.suffix.lower()
    table = _for_format(table, path)
    style = table.style_document()
    with memory_folder() as folder:
        file = f"{folder}/{path.stem}{suffix}"
        write_rows(file, table, progress)
        if suffix == ".gpkg" and style is not None:
            with gdal.OpenEx(file, gdal.OF_VECTOR | gdal.OF_UPDATE) as database:
                store_style(database, database.GetLayer(0), style)
        if suffix == ".kml":
            content = with_names_and_styles(bytes(content_of(file)), table.features(), table.styled_layer())
            gdal.FileFromMemBuffer(file, content)
        if path.suffix != suffix:
            gdal.Rename(file, f"{folder}/{path.name}")
        copy_to_disk(folder, path)
    if style is not None and has_style_file(path):
        write_style(path, style)


def _for_format(table: Table, path: Path) -> Table:
    """The table as a file's format can hold it. One that it would cut short is refused."""
    suffix = path.suffix.lower()
    if suffix in (".xlsx", ".ods") and len(table.rows) > _MAX_SHEET_ROWS:
        raise UserError("A sheet cannot hold all the rows of '{file}'. Use a GeoPackage or CSV.", file=path.name)
    if suffix in SPREADSHEETS:
        return _for_spreadsheet(table, suffix)
    if suffix == ".gpx":
        return _for_gpx(table, path.name)
    if suffix == ".shp" and table.geometry_type == Qgis.WkbType.NoGeometry:
        raise UserError("This table has no geometry, which '{file}' needs. Use a GeoPackage or CSV.", file=path.name)
    require_whole_text(table, path)
    return table


def require_whole_text(table: Table, path: Path) -> None:
    """Refuse to write a shapefile that would cut a text short."""
    texts = (value for row in table.rows for value in row if isinstance(value, str))
    if path.suffix.lower() == ".shp" and any(len(text.encode()) > _SHAPEFILE_TEXT_BYTES for text in texts):
        raise UserError("A shapefile would cut long text short in '{file}'. Use a GeoPackage.", file=path.name)


def _for_spreadsheet(table: Table, suffix: str) -> Table:
    """The table without geometry: a point on each becomes a latitude and a longitude. No text can run as a formula."""
    fields = list(table.fields)
    rows = table.rows
    if table.crs is not None:
        points = shapely.point_on_surface(table.geometries)
        x = shapely.get_x(points)
        y = shapely.get_y(points)
        longitudes, latitudes = table.crs.transform(x, y, Crs.wgs84())
        fields = new_fields(latitude=float, longitude=float) + with_unique_names(fields, ["latitude", "longitude"])
        rows = [[*cells, *row] for *cells, row in zip(as_cells(latitudes), as_cells(longitudes), rows, strict=True)]
    if suffix == ".csv":
        fields = [QgsField(escape_formula(field.name(), suffix), field.type()) for field in fields]
    if suffix != ".xlsx":
        rows = [[escape_formula(value, suffix) for value in row] for row in rows]
    return Table(fields, rows)


def _for_gpx(table: Table, name: str) -> Table:
    """The table as GPX holds it: waypoints or tracks, with a name and a description. A polygon becomes a track."""
    geometries = np.asarray(table.geometries, object)
    crs = table.crs
    if crs is None or shapely.is_missing(geometries).any():
        raise UserError("GPX holds only features with a place, so '{file}' cannot hold this layer.", file=name)
    geometries = shapely.transform(geometries, lambda points: crs.convert(points, Crs.wgs84()))
    kind = Qgis.WkbType.Point
    if (shapely.get_type_id(geometries) != shapely.GeometryType.POINT).any():
        kind = Qgis.WkbType.MultiLineString
        geometries = np.array([_as_track(geometry) for geometry in geometries])
    rows = []
    for number, row in enumerate(table.rows, 1):
        values = {
            field.name(): as_text(round(value, 4) if isinstance(value, float) else value)
            for field, value in zip(table.fields, row, strict=True)
        }
        waypoint_name = values.pop("name", str(number))
        description = "\n".join(f"{key}: {text}" for key, text in values.items() if text)
        rows.append([waypoint_name, description])
    return Table(new_fields(name=str, desc=str), rows, geometries, kind, Crs.wgs84())


def _as_track(geometry: shapely.Geometry) -> shapely.MultiLineString:
    """A geometry's lines and polygon rings."""
    parts, _ = single_parts(np.array([geometry]))
    lines, _ = outlines(parts)
    return shapely.MultiLineString([line for line in lines if line.length])


def escape_formula(value: Any, suffix: str) -> Any:
    """A cell for a file with this suffix. Text that would run as a formula gets an apostrophe before it."""
    if not isinstance(value, str):
        return value
    if suffix == ".csv":
        is_formula = value.lstrip().startswith(("=", "+", "-", "@")) and not _NUMBER.fullmatch(value) and value != "-"
    else:
        is_formula = suffix == ".ods" and value.startswith("of:=")  # GDAL's sign for a formula
    return f"'{value}" if is_formula else value
