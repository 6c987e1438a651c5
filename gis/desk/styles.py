"""Symbols for the vector outputs."""

from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)

from ..styles import ColourClass
from ..translation import tr


def style_samples(layer: QgsVectorLayer) -> None:
    _style_points(
        layer, "label", [ColourClass(1, "#d7261e", tr("Hazard")), ColourClass(0, "#6b7480", tr("No record"))], 1.2
    )


def style_scored(layer: QgsVectorLayer, classes: Iterable[ColourClass]) -> None:
    if layer.geometryType() == Qgis.GeometryType.Point:
        _style_points(layer, "class", classes, 2.2)


def style_priorities(layer: QgsVectorLayer) -> None:
    """Open outlines over the map, numbered by rank."""
    outline = {"style": "no", "outline_color": "#1c1026", "outline_width": "0.6"}
    layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(outline)))
    labels = QgsPalLayerSettings()
    labels.fieldName = "rank"
    text = labels.format()
    text.buffer().setEnabled(True)
    text.setForcedBold(True)
    labels.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(labels))
    layer.setLabelsEnabled(True)


def _style_points(layer: QgsVectorLayer, field: str, classes: Iterable[ColourClass], size_mm: float) -> None:
    look = {"size": str(size_mm), "outline_color": "#30363d", "outline_width": "0.1"}
    categories = [
        QgsRendererCategory(value, QgsMarkerSymbol.createSimple(look | {"color": colour}), label)
        for value, colour, label in classes
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))
