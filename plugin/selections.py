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
    """The check box 'Selected features only' for one layer.

    It shows while its layer has a selection, or while it is ticked. Losing the selection does not untick it.
    """

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Selected features only"))
        self._layer_id = ""
        self._links = Links()
        self.toggled.connect(self._update_visibility)
        self.toggled.connect(self.changed)
        self.hide()

    def follow(self, layer: QgsVectorLayer | None) -> None:
        """Stand for this layer from now on. Changing the layer unticks the box."""
        layer_id = layer.id() if layer else ""
        if layer_id != self._layer_id:
            self._layer_id = layer_id
            self._links.cut()
            if layer:
                self._links.add(layer.selectionChanged, self._selection_changed)
            self.setChecked(False)
            self._update_visibility()

    def feature_ids(self) -> list[int]:
        """The sorted ids of its layer's selected features."""
        return _selected_ids(self._layer_id)

    def source(self, layer: QgsVectorLayer) -> VectorSource:
        """The features of its layer that are to be used."""
        if not self.isChecked():
            return VectorSource(layer)
        _require_not_empty(self.feature_ids(), layer.name())
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        selection = QgsProcessingFeatureSourceDefinition(layer.id(), selectedFeaturesOnly=True)
        return VectorSource(layer, QgsProcessingUtils.variantToSource(selection, context))

    def restore(self, feature_ids: list[int]) -> None:
        """Tick the box and, if nothing is selected, select these features: QGIS saves no selection in a project."""
        if layer := QgsProject.instance().mapLayer(self._layer_id):
            if layer.isValid() and not layer.selectedFeatureCount():
                layer.selectByIds(feature_ids)
            self.setChecked(True)

    def stop(self) -> None:
        """Stop following the layer's selection."""
        self._links.cut()

    def _selection_changed(self) -> None:
        self._update_visibility()
        if self.isChecked():
            self.changed.emit()

    def _update_visibility(self) -> None:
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
        _require_not_empty(feature_ids, definition.description())
        if feature_ids != _selected_ids(values[name]):
            raise UserError(
                "The selection for '{parameter}' has changed since this map was made. Run it again.",
                parameter=definition.description(),
            )


def _require_not_empty(feature_ids: list[int], label: str) -> None:
    if not feature_ids:
        raise UserError(
            "No feature is selected for '{parameter}'. Select some, or untick 'Selected features only'.",
            parameter=label,
        )


def _selected_ids(layer_id: str) -> list[int]:
    layer = QgsProject.instance().mapLayer(layer_id)
    return sorted(layer.selectedFeatureIds()) if layer else []
