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
    """Whether a layer can cover those below it. Rasters and polygons can, and points and lines cannot."""
    if isinstance(layer, QgsVectorLayer):
        return layer.geometryType() == Qgis.GeometryType.Polygon
    return True


def bring_into_view(
    project: QgsProject, layer: QgsMapLayer, must_lie_below: Callable[[QgsMapLayer], bool] = may_hide_others
) -> None:
    """Make a layer visible, and raise it just above the uppermost visible layer for which `must_lie_below` is true.

    A layer is never moved down.
    """
    root = project.layerTreeRoot()
    node = root.findLayer(layer)
    if node is None:
        return
    node.setItemVisibilityCheckedParentRecursive(True)
    order = root.layerOrder()
    above = order[: order.index(layer)] if layer in order else []
    covering_layer = next(
        (other for other in above if root.findLayer(other).isVisible() and must_lie_below(other)), None
    )
    if covering_layer is None:
        return
    if root.hasCustomLayerOrder():
        order.remove(layer)
        order.insert(order.index(covering_layer), layer)
        root.setCustomLayerOrder(order)
    else:
        _move_above(node, root.findLayer(covering_layer))


def _move_above(node: QgsLayerTreeLayer, other: QgsLayerTreeNode) -> None:
    """Move a layer's node above another node, or above the group that holds the other."""
    group = other.parent()
    # The layer must not join a group of others, with which it would be unticked or removed.
    while group.parent() and (group.isMutuallyExclusive() or not _holds(group, node)):
        other = group
        group = group.parent()
    # The copy is inserted first, since QGIS removes a layer from the project along with its last node.
    group.insertChildNode(group.children().index(other), node.clone())
    node.parent().removeChildNode(node)


def _holds(group: QgsLayerTreeGroup, node: QgsLayerTreeLayer) -> bool:
    return group.findLayer(node.layerId()) is not None
