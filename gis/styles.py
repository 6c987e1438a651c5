"""Styles that travel with their files, so that an output looks the same wherever it is opened."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsProviderRegistry,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..core.messages import UserError


class ColourClass(NamedTuple):
    """Values up to `upper`, down to the class before."""

    upper: float
    colour: str
    label: str


def style_raster(path: Path, classes: Sequence[ColourClass], band: int = 1) -> None:
    """Colour a band by classes, in a .qml file beside the raster."""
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
    _save_beside(path, renderer)


def style_codes(path: Path, classes: Sequence[ColourClass]) -> None:
    """Colour a raster of whole numbers, each of which is a class's `upper`, in a .qml file beside it."""
    entries = [QgsPalettedRasterRenderer.Class(code, QColor(colour), label) for code, colour, label in classes]
    _save_beside(path, QgsPalettedRasterRenderer(None, 1, entries))


def _save_beside(path: Path, renderer: QgsRasterRenderer) -> None:
    # Written without a layer: opening the raster as one would make QGIS scan it for a default stretch.
    style = QDomDocument("qgis")
    root = style.appendChild(style.createElement("qgis")).toElement()
    root.setAttribute("version", Qgis.version())
    root.setAttribute("styleCategories", "Symbology")
    renderer.writeXml(style, root.appendChild(style.createElement("pipe")).toElement())
    path.with_suffix(".qml").write_text(style.toString(), encoding="utf-8")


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


def keep_style(layer: QgsVectorLayer, sidecar: Path | None) -> None:
    """Make a layer's present style its default: inside a GeoPackage, or else in a .qml file."""
    saved = True
    if layer.storageType() == "GPKG":
        style, files = QDomDocument(), QgsProviderRegistry.instance().providerMetadata("ogr")
        layer.exportNamedStyle(style)
        saved = files.saveStyle(layer.source(), style.toString(), "", "MineRisk", "", "", True, "")
    elif sidecar is not None:
        _, saved = layer.saveNamedStyle(str(sidecar))
    if not saved:
        raise UserError("The style of '{layer}' cannot be written. Is the disk full?", layer=layer.name())
