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
    """Open outlines over the map, numbered by rank."""
    symbol = QgsFillSymbol.createSimple({"style": "no", "outline_color": "#1c1026", "outline_width": "0.8"})
    symbol.appendSymbolLayer(QgsSimpleLineSymbolLayer(QColor("white"), 0.45))
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    label_features(layer, '"rank"')
