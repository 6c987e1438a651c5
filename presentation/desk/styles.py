"""Styles for the rasters and layers of a desk assessment."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.desk.classes import classes_of_codes
from ...gis.translation import tr
from ..styles import ColourClass, style_codes, style_raster
from .legend import LEGEND_ORDER, ClassLegend, class_colours, score_colours


def style_samples(layer: QgsVectorLayer) -> None:
    """Draw the samples' positives in red and their negatives in grey."""
    _style_points(
        layer, "label", [ColourClass(1, "#d7261e", tr("Hazard")), ColourClass(0, "#6b7480", tr("No record"))], 1.2
    )


def style_scored(layer: QgsVectorLayer, classes: Iterable[ColourClass]) -> None:
    """Colour scored points by their class. Lines and polygons keep QGIS's default style."""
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
    """Draw points in the colour of the class that a field holds."""
    properties = {"size": str(size_mm), "outline_color": "#30363d", "outline_width": "0.1"}
    categories = [
        QgsRendererCategory(value, QgsMarkerSymbol.createSimple(properties | {"color": colour}), label)
        for value, colour, label in classes
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer(field, categories))


def style_score_raster(path: Path) -> None:
    """Save a style beside a score raster, which colours its drawn band."""
    style_raster(path, score_colours(), band=3)


def style_class_raster(path: Path, legend: ClassLegend) -> None:
    """Save a style beside a class raster."""
    style_codes(path, class_colours(legend.colour_blind_safe))


def level_renderer(legend: ClassLegend) -> QgsPalettedRasterRenderer:
    """Return a renderer that draws a level raster as classes. The gravest comes first in its legend."""
    class_of_code = classes_of_codes(legend.thresholds)
    colours = class_colours(legend.colour_blind_safe)
    entries = []
    for risk_class in LEGEND_ORDER:
        _, colour, label = colours[risk_class - 1]
        codes = np.flatnonzero(class_of_code == risk_class).tolist()
        entries.append(QgsPalettedRasterRenderer.MultiValueClass(codes, QColor(colour), label))
    renderer = QgsPalettedRasterRenderer(None, 1, [])
    renderer.setMultiValueClasses(entries)
    return renderer
