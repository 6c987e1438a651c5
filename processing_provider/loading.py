"""How results appear in the project: styled, and in an order in which they are seen."""

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Any, ClassVar

from qgis.core import Qgis, QgsMapLayer, QgsProcessingContext, QgsProcessingLayerPostProcessorInterface, QgsWkbTypes
from qgis.PyQt import sip

from ..presentation.layer_order import bring_into_view, may_hide_others

if TYPE_CHECKING:
    from ..gis.table.writer import Table

#: Rasters lie lowest, at 0. Within a tier, later results lie higher, also across the steps of a model.
_TIERS = {Qgis.GeometryType.Polygon: 1, Qgis.GeometryType.Line: 2}
_TOP_TIER = 3
_TIER_SIZE = 100_000_000
_results_so_far = count()


def load_styled(context: QgsProcessingContext, result: str, table: "Table | None") -> None:
    """Arrange how a raster or a table loads, if it is to be loaded. For the thread that owns the project."""
    if not context.willLoadLayerOnCompletion(result):
        return
    tier = _TIERS.get(QgsWkbTypes.geometryType(table.geometry_type), _TOP_TIER) if table else 0
    details = context.layerToLoadOnCompletionDetails(result)
    details.layerSortKey = tier * _TIER_SIZE + next(_results_so_far)
    own_layers = set(details.project.mapLayers()) if details.project else set()
    details.setPostProcessor(
        _Presenter(table.style if table else None, table is None, details.layerSortKey, own_layers)
    )


class _Presenter(QgsProcessingLayerPostProcessorInterface):
    """Processing opens results without their default style, and puts them by the active layer, wherever that is."""

    _waiting: ClassVar[list["_Presenter"]] = []  # QGIS holds no reference to the Python object

    def __init__(self, style: Callable[[Any], None] | None, is_raster: bool, height: int, own_layers: set[str]) -> None:
        """`own_layers` are the ids of those that were in the project before the run."""
        super().__init__()
        self._style = style
        self._is_raster = is_raster
        self._height = height
        self._own_layers = own_layers
        self._layer_id = ""
        self._waiting[:] = [*(other for other in self._waiting if not sip.isdeleted(other)), self]

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: Any) -> None:
        self._layer_id = layer.id()
        if self._is_raster:  # its classes depend on its values
            layer.loadDefaultStyle()
        elif self._style and layer.isSpatial() and layer.id() not in self._own_layers:
            self._style(layer)
        layer.triggerRepaint()
        if (project := context.project()) and layer.isSpatial():
            bring_into_view(project, layer, self._must_lie_below)
            if node := project.layerTreeRoot().findLayer(layer):
                node.setExpanded(True)  # QGIS folds a long legend away

    def _must_lie_below(self, other: QgsMapLayer) -> bool:
        for presenter in self._waiting:
            if presenter._layer_id == other.id() and presenter._own_layers == self._own_layers:  # of the same run
                return presenter._height < self._height
        return other.id() in self._own_layers and may_hide_others(other)
