"""Styles that travel with their files, so that an output looks the same wherever it is opened."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsFillSymbol,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSimpleLineSymbolLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..gis.files.style_files import write_style

#: Zoomed out by more than this factor, QGIS would stop averaging and go back to drawing only some pixels.
_MAX_OVERSAMPLING = "100000"


class ColourClass(NamedTuple):
    """A class of a legend: the values above the previous class's `upper`, up to and including its own."""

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
    _write_raster_style(path, renderer, averaged)


def style_codes(path: Path, classes: Sequence[ColourClass]) -> None:
    """Colour a raster of whole numbers, each of which is a class's `upper`, in a .qml file beside it."""
    entries = [QgsPalettedRasterRenderer.Class(code, QColor(colour), label) for code, colour, label in classes]
    _write_raster_style(path, QgsPalettedRasterRenderer(None, 1, entries))


def _write_raster_style(path: Path, renderer: QgsRasterRenderer, averaged: bool = False) -> None:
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
        resampling.setAttribute("maxOversampling", _MAX_OVERSAMPLING)
        pipe.appendChild(style.createElement("resamplingStage")).appendChild(style.createTextNode("provider"))
    write_style(path, style)


def label_features(layer: QgsVectorLayer, expression: str) -> None:
    """Label each feature with the value of a QGIS expression, in bold text with a halo."""
    labels = QgsPalLayerSettings()
    labels.fieldName = expression
    labels.isExpression = True
    if layer.geometryType() == Qgis.GeometryType.Line:
        labels.placement = Qgis.LabelPlacement.Line
    text = labels.format()
    text.buffer().setEnabled(True)
    text.setForcedBold(True)
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


def style_ranked_areas(layer: QgsVectorLayer) -> None:
    """Draw polygons as unfilled outlines, labelled with their field "rank"."""
    symbol = QgsFillSymbol.createSimple({"style": "no", "outline_color": "#1c1026", "outline_width": "0.8"})
    symbol.appendSymbolLayer(QgsSimpleLineSymbolLayer(QColor("white"), 0.45))
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    label_features(layer, '"rank"')
