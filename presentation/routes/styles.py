"""Symbols for routes."""

from qgis.core import QgsLineSymbol, QgsSimpleLineSymbolLayer, QgsSingleSymbolRenderer, QgsVectorLayer
from qgis.PyQt.QtGui import QColor

from ..styles import label_features


def style_drawn_routes(layer: QgsVectorLayer, label: str = '"name"') -> None:
    """Draw routes as blue lines with a white casing, which show over every class of the map.

    `label` is an expression.
    """
    symbol = QgsLineSymbol.createSimple({"color": "white", "width": "1.3", "capstyle": "round", "joinstyle": "round"})
    symbol.appendSymbolLayer(QgsSimpleLineSymbolLayer(QColor("#0050c8"), 0.7))
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    label_features(layer, label)


def style_routes(layer: QgsVectorLayer) -> None:
    """Draw scored routes, each labelled with its risk rounded up to a tenth of a percent."""
    style_drawn_routes(layer, """if("at_least", '≥ ', '') || (ceil("risk" * 1000) / 10) || '%'""")
