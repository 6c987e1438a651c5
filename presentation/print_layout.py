"""A print layout: the map with its legend, scale, date and notes, on an A4 page."""

from collections.abc import Sequence
from datetime import date

from qgis.core import (
    Qgis,
    QgsLayerTreeLayer,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemScaleBar,
    QgsLegendRenderer,
    QgsLegendStyle,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsPrintLayout,
    QgsProject,
    QgsTextFormat,
)
from qgis.PyQt.QtCore import QRectF

from ..gis.about import version

_PART = QgsLegendStyle.Style
_MAP = QRectF(10, 22, 200, 166)
_SIDE_MM = 214
_SIDE_WIDTH_MM = 75
#: How far the notes move down for each entry of the legend after the eighth.
_ENTRY_MM = 7


def add_layout(
    project: QgsProject, title: str, layers: Sequence[QgsMapLayer], notes: Sequence[str], caution: str
) -> QgsPrintLayout:
    """The last layer is the raster, which sets the extent and is listed under the title.

    QGIS evaluates [% %] in labels, so no user's text belongs in these.
    """
    raster = layers[-1]
    layout = QgsPrintLayout(project)
    manager = project.layoutManager()
    layout.initializeDefaults()
    names = (title if number == 1 else f"{title} ({number})" for number in range(1, len(manager.layouts()) + 2))
    layout.setName(next(name for name in names if manager.layoutByName(name) is None))

    picture = _placed(layout, QgsLayoutItemMap(layout), _MAP)
    picture.setCrs(raster.crs())
    picture.setLayers(layers)
    picture.setKeepLayerSet(True)
    picture.zoomToExtent(raster.extent())
    picture.setFrameEnabled(True)

    legend = _placed(layout, QgsLayoutItemLegend(layout), QRectF(_SIDE_MM - 2, 20, _SIDE_WIDTH_MM, 80))
    legend.setLinkedMap(picture)
    legend.setAutoUpdateModel(False)
    root = legend.model().rootGroup()
    root.removeAllChildren()
    node = [root.addLayer(layer) for layer in layers][-1]
    node.setCustomProperty("legend/title-label", title)
    QgsLegendRenderer.setNodeLegendStyle(node, _PART.Subgroup)
    entries = list_classes_only(node)
    legend.model().refreshLayerLegend(node)
    for part in (_PART.Subgroup, _PART.SymbolLabel):
        legend.rstyle(part).setTextFormat(_text(9, part == _PART.Subgroup))
    legend.setSymbolHeight(3)

    scale = _placed(layout, QgsLayoutItemScaleBar(layout), QRectF(12, 174, 50, 12))
    scale.setLinkedMap(picture)
    scale.applyDefaultSettings()
    scale.applyDefaultSize(scale.guessUnits() if not raster.crs().isGeographic() else Qgis.DistanceUnit.Meters)
    scale.setTextFormat(_text(9))
    scale.setBackgroundEnabled(True)

    stamp = f"{date.today().isoformat()} · MineRisk {version()} · {raster.crs().authid()}"
    for text, place, style in (
        (title, QRectF(10, 9, 200, 11), _text(20, True)),
        (stamp, QRectF(_SIDE_MM, 12, _SIDE_WIDTH_MM, 7), _text(8)),
        ("\n\n".join(notes), QRectF(_SIDE_MM, 86 + _ENTRY_MM * max(entries - 8, 0), _SIDE_WIDTH_MM, 100), _text(8)),
        (caution, QRectF(10, 191, 279, 12), _text(11, True)),
    ):
        label = _placed(layout, QgsLayoutItemLabel(layout), place)
        label.setText(text)
        label.setTextFormat(style)
    manager.addLayout(layout)
    return layout


def list_classes_only(node: QgsLayerTreeLayer) -> int:
    """Make a raster's legend list its classes from the highest down, without the band's name. Returns their number."""
    renderer = node.layer().renderer()
    entries = list(range(1, len(renderer.legendSymbologyItems()) + 1))
    if renderer.type() in ("paletted", "singlebandpseudocolor"):
        QgsMapLayerLegendUtils.setLegendNodeOrder(node, entries if renderer.type() == "paletted" else entries[::-1])
    return len(entries)


def _placed(layout: QgsPrintLayout, item: QgsLayoutItem, place: QRectF) -> QgsLayoutItem:
    layout.addLayoutItem(item)
    item.attemptSetSceneRect(place)
    return item


def _text(points: float, bold: bool = False) -> QgsTextFormat:
    style = QgsTextFormat()
    style.setSize(points)
    style.setForcedBold(bold)
    return style
