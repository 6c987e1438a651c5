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

_LegendPart = QgsLegendStyle.Style
#: Where each item lies on the page: left, top, width and height in millimetres.
_TITLE_BOX = QRectF(10, 9, 200, 11)
_MAP_BOX = QRectF(10, 22, 200, 166)
_SCALE_BAR_BOX = QRectF(12, 174, 50, 12)
_CAUTION_BOX = QRectF(10, 191, 279, 12)
_STAMP_BOX = QRectF(214, 12, 75, 7)
_LEGEND_BOX = QRectF(212, 20, 75, 80)
_NOTES_BOX = QRectF(214, 86, 75, 100)
#: The legend has room for this many entries. Each further one moves the notes down by its height.
_ENTRIES_ABOVE_NOTES = 8
_ENTRY_MM = 7


def add_layout(
    project: QgsProject, title: str, layers: Sequence[QgsMapLayer], notes: Sequence[str], caution: str
) -> QgsPrintLayout:
    """Add a print layout of some layers to a project, and return it.

    The last layer must be a raster. It sets the extent and the CRS, and is listed in the legend under `title`. `notes`
    stand beside the map, and `caution` below it. QGIS evaluates [% %] in labels, so none of these texts may come from a
    user.
    """
    raster = layers[-1]
    layout = QgsPrintLayout(project)
    manager = project.layoutManager()
    layout.initializeDefaults()
    names = (title if number == 1 else f"{title} ({number})" for number in range(1, len(manager.layouts()) + 2))
    layout.setName(next(name for name in names if manager.layoutByName(name) is None))

    map_item = _add_item(layout, QgsLayoutItemMap(layout), _MAP_BOX)
    map_item.setCrs(raster.crs())
    map_item.setLayers(layers)
    map_item.setKeepLayerSet(True)
    map_item.zoomToExtent(raster.extent())
    map_item.setFrameEnabled(True)

    legend = _add_item(layout, QgsLayoutItemLegend(layout), _LEGEND_BOX)
    legend.setLinkedMap(map_item)
    legend.setAutoUpdateModel(False)
    root = legend.model().rootGroup()
    root.removeAllChildren()
    nodes = [root.addLayer(layer) for layer in layers]
    node = nodes[-1]
    node.setCustomProperty("legend/title-label", title)
    QgsLegendRenderer.setNodeLegendStyle(node, _LegendPart.Subgroup)
    entries = list_classes_only(node)
    legend.model().refreshLayerLegend(node)
    for part in (_LegendPart.Subgroup, _LegendPart.SymbolLabel):
        legend.rstyle(part).setTextFormat(_text_format(9, bold=part == _LegendPart.Subgroup))
    legend.setSymbolHeight(3)

    scale = _add_item(layout, QgsLayoutItemScaleBar(layout), _SCALE_BAR_BOX)
    scale.setLinkedMap(map_item)
    scale.applyDefaultSettings()
    scale.applyDefaultSize(scale.guessUnits() if not raster.crs().isGeographic() else Qgis.DistanceUnit.Meters)
    scale.setTextFormat(_text_format(9))
    scale.setBackgroundEnabled(True)

    stamp = f"{date.today().isoformat()} · MineRisk {version()} · {raster.crs().authid()}"
    notes_box = _NOTES_BOX.translated(0, _ENTRY_MM * max(entries - _ENTRIES_ABOVE_NOTES, 0))
    for text, place, style in (
        (title, _TITLE_BOX, _text_format(20, bold=True)),
        (stamp, _STAMP_BOX, _text_format(8)),
        ("\n\n".join(notes), notes_box, _text_format(8)),
        (caution, _CAUTION_BOX, _text_format(11, bold=True)),
    ):
        label = _add_item(layout, QgsLayoutItemLabel(layout), place)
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


def _add_item(layout: QgsPrintLayout, item: QgsLayoutItem, place: QRectF) -> QgsLayoutItem:
    layout.addLayoutItem(item)
    item.attemptSetSceneRect(place)
    return item


def _text_format(points: float, bold: bool = False) -> QgsTextFormat:
    style = QgsTextFormat()
    style.setSize(points)
    style.setForcedBold(bold)
    return style
