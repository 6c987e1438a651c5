"""The choice to use only a layer's selected features."""

from collections.abc import Mapping
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProject,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox

from ..core.messages import UserError
from ..gis.translation import tr
from ..gis.vector.reader import VectorSource
from .links import Links

#: In a form's values: the ids of the selected features, for each parameter that takes only those.
SELECTED = "SELECTED"


class SelectionSwitch(QCheckBox):
    """It shows while its layer has a selection, or while it is ticked. Losing the selection does not untick it."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Selected features only"))
        self._layer_id = ""
        self._links = Links()
        self.toggled.connect(self._offer)
        self.toggled.connect(self.changed)
        self.hide()

    def follow(self, layer: QgsVectorLayer | None) -> None:
        layer_id = layer.id() if layer else ""
        if layer_id != self._layer_id:
            self._layer_id = layer_id
            self._links.cut()
            if layer:
                self._links.add(layer.selectionChanged, self._selection_changed)
            self.setChecked(False)
            self._offer()

    def feature_ids(self) -> list[int]:
        return _selected_in(self._layer_id)

    def source(self, layer: QgsVectorLayer) -> VectorSource:
        """The features of its layer that are to be used."""
        if not self.isChecked():
            return VectorSource(layer)
        _require_some(self.feature_ids(), layer.name())
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        selection = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
        return VectorSource(layer, QgsProcessingUtils.variantToSource(selection, context))

    def restore(self, feature_ids: list[int]) -> None:
        """QGIS keeps no selection in a project, so the one that was in use is made again."""
        if layer := QgsProject.instance().mapLayer(self._layer_id):
            if layer.isValid() and not layer.selectedFeatureCount():
                layer.selectByIds(feature_ids)
            self.setChecked(True)

    def stop(self) -> None:
        self._links.cut()

    def _selection_changed(self) -> None:
        self._offer()
        if self.isChecked():
            self.changed.emit()

    def _offer(self) -> None:
        layer = QgsProject.instance().mapLayer(self._layer_id)
        self.setVisible(self.isChecked() or bool(layer and layer.selectedFeatureCount()))


def as_parameters(values: Mapping[str, Any]) -> dict[str, Any]:
    """A form's values as Processing takes them."""
    parameters = {name: value for name, value in values.items() if name != SELECTED}
    for name in values.get(SELECTED, {}):
        parameters[name] = QgsProcessingFeatureSourceDefinition(values[name], selectedFeaturesOnly=True)
    return parameters


def require_selections(algorithm: QgsProcessingAlgorithm, values: Mapping[str, Any]) -> None:
    """Refuse a selection that is empty, or that is no longer the one that the values record."""
    for name, feature_ids in values.get(SELECTED, {}).items():
        if (definition := algorithm.parameterDefinition(name)) is None:
            continue
        _require_some(feature_ids, definition.description())
        if feature_ids != _selected_in(values[name]):
            raise UserError(
                "The selection for '{parameter}' has changed since this map was made. Run it again.",
                parameter=definition.description(),
            )


def _require_some(feature_ids: list[int], label: str) -> None:
    if not feature_ids:
        raise UserError(
            "No feature is selected for '{parameter}'. Select some, or untick 'Selected features only'.",
            parameter=label,
        )


def _selected_in(layer_id: str) -> list[int]:
    layer = QgsProject.instance().mapLayer(layer_id)
    return sorted(layer.selectedFeatureIds()) if layer else []
