"""Symbols for the vector outputs."""

from collections.abc import Iterable, Mapping

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ...gis.translation import tr
from ..styles import ColourClass


def style_samples(layer: QgsVectorLayer) -> None:
    _style_points(
        layer, "label", [ColourClass(1, "#d7261e", tr("Hazard")), ColourClass(0, "#6b7480", tr("No record"))], 1.2
    )


def style_scored(layer: QgsVectorLayer, classes: Iterable[ColourClass]) -> None:
    if layer.geometryType() == Qgis.GeometryType.Point:
        _style_points(layer, "class", classes, 2.2)


def style_demo(layers: Mapping[str, QgsMapLayer]) -> list[QgsMapLayer]:
    """Plain symbols for the made-up country. Returns its layers in drawing order, the uppermost first."""
    symbols = {
        "hazards": QgsFillSymbol.createSimple({"color": "#d7261e", "outline_color": "#d7261e"}),
        "villages": QgsMarkerSymbol.createSimple({"color": "white", "size": "1.6"}),
        "front": QgsLineSymbol.createSimple({"color": "#1f4fd8", "width": "0.6"}),
        "roads": QgsLineSymbol.createSimple({"color": "#f2c14e", "width": "0.3"}),
        "records_kept": QgsFillSymbol.createSimple({"style": "no", "outline_style": "dash"}),
        "country": QgsFillSymbol.createSimple({"style": "no"}),
    }
    for name, symbol in symbols.items():
        layers[name].setRenderer(QgsSingleSymbolRenderer(symbol))
    layers["elevation"].setOpacity(0.35)
    return [layers[name] for name in (*symbols, "population", "elevation")]


def _style_points(layer: QgsVectorLayer, field: str, classes: Iterable[ColourClass], size_mm: float) -> None:
    look = {"size": str(size_mm), "outline_color": "#30363d", "outline_width": "0.1"}
    categories = [
        QgsRendererCategory(value, QgsMarkerSymbol.createSimple(look | {"color": colour}), label)
        for value, colour, label in classes
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))
