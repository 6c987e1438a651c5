"""Symbols for the tracks of a search plan."""

from qgis.core import QgsLineSymbol, QgsSingleSymbolRenderer, QgsVectorLayer


def style_tracks(layer: QgsVectorLayer) -> None:
    layer.setRenderer(QgsSingleSymbolRenderer(QgsLineSymbol.createSimple({"color": "#0050c8", "width": "0.25"})))
