"""Placing a layer where others do not hide it."""

from collections.abc import Callable

from qgis.core import (
    Qgis,
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsLayerTreeNode,
    QgsMapLayer,
    QgsProject,
    QgsVectorLayer,
)


def may_hide_others(layer: QgsMapLayer) -> bool:
    """Rasters and polygons may, and points and lines do not."""
    if isinstance(layer, QgsVectorLayer):
        return layer.geometryType() == Qgis.GeometryType.Polygon
    return True


def bring_into_view(
    project: QgsProject, layer: QgsMapLayer, must_lie_below: Callable[[QgsMapLayer], bool] = may_hide_others
) -> None:
    """Tick a layer, and move it just above the uppermost ticked layer that must lie below it, if that is above it."""
    root = project.layerTreeRoot()
    node = root.findLayer(layer)
    if node is None:
        return
    node.setItemVisibilityCheckedParentRecursive(True)
    order = root.layerOrder()
    above = order[: order.index(layer)] if layer in order else []
    cover = next((other for other in above if root.findLayer(other).isVisible() and must_lie_below(other)), None)
    if cover is None:
        return
    if root.hasCustomLayerOrder():
        order.remove(layer)
        order.insert(order.index(cover), layer)
        root.setCustomLayerOrder(order)
    else:
        _move_above(node, root.findLayer(cover))


def _move_above(node: QgsLayerTreeLayer, other: QgsLayerTreeNode) -> None:
    """The copy comes first, since QGIS removes a layer from the project along with its last node."""
    group = other.parent()
    while group.parent() and (group.isMutuallyExclusive() or not _holds(group, node)):
        other = group  # the layer joins no group of others, with which it would be unticked or removed
        group = group.parent()
    group.insertChildNode(group.children().index(other), node.clone())
    node.parent().removeChildNode(node)


def _holds(group: QgsLayerTreeGroup, node: QgsLayerTreeLayer) -> bool:
    return group.findLayer(node.layerId()) is not None
