"""Styles that travel with their files, so that an output looks the same wherever it is opened."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from osgeo import gdal, ogr
from qgis.core import (
    Qgis,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from .style_files import write_style

_STYLE_NAME = "MineRisk"
#: The text columns of the table in which QGIS keeps a database's styles.
_STYLE_COLUMNS = (
    *("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column"),
    *("styleName", "styleQML", "styleSLD", "description", "owner", "ui"),
)
#: Zoomed out by more than this, QGIS would go back to drawing only some pixels.
_MOST_PIXELS_AVERAGED = "100000"


class ColourClass(NamedTuple):
    """Values up to `upper`, down to the class before."""

    upper: float
    colour: str
    label: str


def style_raster(path: Path, classes: Sequence[ColourClass], band: int = 1, averaged: bool = False) -> None:
    """Colour a band by classes, in a .qml file beside the raster.

    Zoomed out, an `averaged` raster is drawn from the mean of its pixels, so that a narrow peak cannot drop out.
    """
    ramp = QgsColorRampShader(0, 1, None, Qgis.ShaderInterpolationMethod.Discrete)
    ramp.setColorRampItemList(
        [QgsColorRampShader.ColorRampItem(upper, QColor(colour), label) for upper, colour, label in classes]
    )
    legend = QgsColorRampLegendNodeSettings()
    legend.setUseContinuousLegend(False)
    ramp.setLegendSettings(legend)
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(None, band, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(1)
    _save_beside(path, renderer, averaged)


def style_codes(path: Path, classes: Sequence[ColourClass]) -> None:
    """Colour a raster of whole numbers, each of which is a class's `upper`, in a .qml file beside it."""
    entries = [QgsPalettedRasterRenderer.Class(code, QColor(colour), label) for code, colour, label in classes]
    _save_beside(path, QgsPalettedRasterRenderer(None, 1, entries))


def _save_beside(path: Path, renderer: QgsRasterRenderer, averaged: bool = False) -> None:
    # Written without a layer: opening the raster as one would make QGIS scan it for a default stretch.
    style = QDomDocument("qgis")
    root = style.appendChild(style.createElement("qgis")).toElement()
    root.setAttribute("version", Qgis.version())
    root.setAttribute("styleCategories", "Symbology")
    pipe = root.appendChild(style.createElement("pipe")).toElement()
    renderer.writeXml(style, pipe)
    if averaged:
        provider = pipe.appendChild(style.createElement("provider"))
        resampling = provider.appendChild(style.createElement("resampling")).toElement()
        resampling.setAttribute("enabled", "true")
        resampling.setAttribute("zoomedInResamplingMethod", "nearestNeighbour")
        resampling.setAttribute("zoomedOutResamplingMethod", "average")
        resampling.setAttribute("maxOversampling", _MOST_PIXELS_AVERAGED)
        pipe.appendChild(style.createElement("resamplingStage")).appendChild(style.createTextNode("provider"))
    write_style(path, style)


def label_features(layer: QgsVectorLayer, expression: str) -> None:
    """Bold text with a halo."""
    labels = QgsPalLayerSettings()
    labels.fieldName, labels.isExpression = expression, True
    if layer.geometryType() == Qgis.GeometryType.Line:
        labels.placement = Qgis.LabelPlacement.Line
    text = labels.format()
    text.buffer().setEnabled(True)
    text.setForcedBold(True)
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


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
    row["useAsDefault"] = int(not any(other["useAsDefault"] and other["styleName"] != _STYLE_NAME for other in earlier))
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
