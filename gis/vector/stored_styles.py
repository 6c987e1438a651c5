"""A vector layer's style as a document, and keeping it inside a GeoPackage or SQLite file."""

from osgeo import gdal, ogr
from qgis.core import QgsVectorLayer
from qgis.PyQt.QtXml import QDomDocument

_STYLE_NAME = "MineRisk"

#: The text columns of the table in which QGIS keeps a database's styles.
_STYLE_COLUMNS = (
    *("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column"),
    *("styleName", "styleQML", "styleSLD", "description", "owner", "ui"),
)


def style_of(layer: QgsVectorLayer) -> QDomDocument:
    """What a .qml file of a layer's present style holds."""
    style = QDomDocument("qgis")
    layer.exportNamedStyle(style)
    return style


def store_style(database: gdal.Dataset, table: ogr.Layer, style: QDomDocument) -> None:
    """Keep a table's style inside its GeoPackage or SQLite file. A default that the user has saved stays the default.

    QGIS's own function would write outside the caller's transaction, and leave the file in WAL mode.
    """
    styles = database.GetLayerByName("layer_styles")
    if styles is None:
        styles = _create_style_table(database)
    earlier = [row for row in styles if row["f_table_name"] == table.GetName()]
    for row in earlier:
        if row["styleName"] == _STYLE_NAME:
            styles.DeleteFeature(row.GetFID())
    row = ogr.Feature(styles.GetLayerDefn())
    for column in _STYLE_COLUMNS:
        row[column] = ""
    row["f_table_name"] = table.GetName()
    row["f_geometry_column"] = table.GetGeometryColumn()
    row["styleName"] = _STYLE_NAME
    row["styleQML"] = style.toString()
    has_users_default = any(other["useAsDefault"] and other["styleName"] != _STYLE_NAME for other in earlier)
    row["useAsDefault"] = int(not has_users_default)
    styles.CreateFeature(row)


def _create_style_table(database: gdal.Dataset) -> ogr.Layer:
    styles = database.CreateLayer("layer_styles", geom_type=ogr.wkbNone, options=["FID=id"])
    for column in _STYLE_COLUMNS:
        styles.CreateField(ogr.FieldDefn(column, ogr.OFTString))
    is_default = ogr.FieldDefn("useAsDefault", ogr.OFTInteger)
    is_default.SetSubType(ogr.OFSTBoolean)
    styles.CreateField(is_default)
    update_time = ogr.FieldDefn("update_time", ogr.OFTDateTime)
    update_time.SetDefault("CURRENT_TIMESTAMP")
    styles.CreateField(update_time)
    return styles
