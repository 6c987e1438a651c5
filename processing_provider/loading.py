"""How results appear in the project: styled, and in an order in which they are seen."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import Qgis, QgsMapLayer, QgsProcessingContext, QgsProcessingLayerPostProcessorInterface, QgsWkbTypes
from qgis.PyQt import sip

from ..presentation.layer_order import bring_into_view, may_hide_others

if TYPE_CHECKING:
    from ..gis.table.writer import Table

#: Results are stacked in tiers: rasters at 0, then polygons, lines, and points on top. Within a tier, later results lie
#: higher, also across the steps of a model.
_TIERS = {Qgis.GeometryType.Polygon: 1, Qgis.GeometryType.Line: 2}
_TOP_TIER = 3
_TIER_SIZE = 100_000_000
_results_so_far = count()


def load_styled(context: QgsProcessingContext, result: str, table: "Table | None") -> None:
    """If Processing is to load a result, have it styled and placed where it is seen. `table` is None for a raster.

    Call it in the thread that owns the project.
    """
    if not context.willLoadLayerOnCompletion(result):
        return
    tier = _TIERS.get(QgsWkbTypes.geometryType(table.geometry_type), _TOP_TIER) if table else 0
    details = context.layerToLoadOnCompletionDetails(result)
    details.layerSortKey = tier * _TIER_SIZE + next(_results_so_far)
    earlier_layers = set(details.project.mapLayers()) if details.project else set()
    style = table.style if table else None
    details.setPostProcessor(_PostProcessor(style, table is None, details.layerSortKey, earlier_layers))


class _PostProcessor(QgsProcessingLayerPostProcessorInterface):
    """Styles and places a result once it is loaded.

    Processing itself opens results without their default style, and puts them by the active layer, wherever that is.
    """

    _alive: ClassVar[list["_PostProcessor"]] = []  # QGIS holds no reference to the Python object

    def __init__(
        self, style: Callable[[Any], None] | None, is_raster: bool, sort_key: int, earlier_layers: set[str]
    ) -> None:
        """`earlier_layers` are the ids of the layers that were in the project before the run."""
        super().__init__()
        self._style = style
        self._is_raster = is_raster
        self._sort_key = sort_key
        self._earlier_layers = earlier_layers
        self._layer_id = ""
        self._alive[:] = [*(other for other in self._alive if not sip.isdeleted(other)), self]

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: Any) -> None:
        self._layer_id = layer.id()
        if self._is_raster:  # its classes depend on its values, so they are in its .qml file
            layer.loadDefaultStyle()
        elif self._style and layer.isSpatial() and layer.id() not in self._earlier_layers:
            self._style(layer)
        layer.triggerRepaint()
        if (project := context.project()) and layer.isSpatial():
            bring_into_view(project, layer, self._must_lie_below)
            if node := project.layerTreeRoot().findLayer(layer):
                node.setExpanded(True)  # QGIS folds a long legend away

    def _must_lie_below(self, other: QgsMapLayer) -> bool:
        """Results of one run lie in the order of their keys, and above any earlier layer that could hide them."""
        for processor in self._alive:
            is_of_same_run = processor._earlier_layers == self._earlier_layers
            if processor._layer_id == other.id() and is_of_same_run:
                return processor._sort_key < self._sort_key
        return other.id() in self._earlier_layers and may_hide_others(other)
