"""Boxes for choosing layers, columns and bands. Unlike QGIS's own, they never put another in a choice's place."""

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsMapLayer, QgsMapLayerProxyModel
from qgis.gui import QgsCheckableComboBox, QgsFieldComboBox, QgsMapLayerComboBox, QgsRasterBandComboBox
from qgis.PyQt.QtCore import QObject, QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QSizePolicy, QWidget

from ..gis.translation import tr


class LayerBox(QgsMapLayerComboBox):
    """It goes blank when its layer leaves the project, and holds that layer for `lost` until the user chooses again."""

    def __init__(self, name: str, kinds: Any) -> None:
        super().__init__()
        self.lost: str | None = None
        self.setObjectName(f"MineRisk{name}")
        self.setFilters(kinds)
        self.setAllowEmptyLayer(True)
        self.choose(None)
        shrinkable(self)
        self.model().rowsAboutToBeRemoved.connect(self._leaving)
        self.layerChanged.connect(lambda layer: setattr(self, "lost", None) if layer else None)
        self.activated.connect(lambda: self.choose(self.layer_id()) if self.lost else None)

    def layer_id(self) -> str | None:
        return self.currentLayer().id() if self.currentLayer() else None

    def value(self) -> str | None:
        return self.layer_id() or self.lost

    def choose(self, layer_id: str | None) -> None:
        layers = map(self.layer, range(self.count()))
        row = next((row for row, layer in enumerate(layers) if layer and layer.id() == layer_id), 0)
        self._show(row, None if row else layer_id)

    def lose(self, layer_id: str | None) -> None:
        self._show(0, layer_id)

    def _show(self, row: int, lost: str | None) -> None:
        self.lost = lost
        self.setCurrentIndex(row)
        self.layerChanged.emit(self.currentLayer())

    def _leaving(self, _: Any, first: int, last: int) -> None:
        if first <= self.currentIndex() <= last:
            self.lose(self.layer_id())


class PartChoice(QObject):
    """A column or a band. QGIS's boxes forget theirs when any column is renamed, or while the file is missing."""

    changed = pyqtSignal()

    def __init__(self, band: bool) -> None:
        super().__init__()
        self._none: Any = 1 if band else ""
        self._value = self._none
        self._layer_id = ""
        self.box: Any = QgsRasterBandComboBox() if band else QgsFieldComboBox()
        box = self.box
        self._select, self._shown, picked = (
            (box.setBand, box.currentBand, box.bandChanged)
            if band
            else (box.setField, box.currentField, box.fieldChanged)
        )
        if not band:
            box.setAllowEmptyFieldName(True)
        picked.connect(self.choose)

    def value(self) -> Any:
        return self._value

    def choose(self, value: Any) -> None:
        self._value = value or self._none
        with QSignalBlocker(self.box):
            self._select(self._value)
        self.changed.emit()

    def follow(self, layer: QgsMapLayer | None) -> None:
        """List a layer's parts anew. The choice lapses only for another layer that lacks it."""
        with QSignalBlocker(self.box):
            self.box.setLayer(layer)
            self._select(self._value)
        layer_id = layer.id() if layer else ""
        if layer_id != self._layer_id and self._shown() != self._value:
            self.choose(None)
        self._layer_id = layer_id


class LayerList(QgsCheckableComboBox):
    """A chosen layer that leaves the project stays in the list, as `lost`, until the user unticks it."""

    changed = pyqtSignal()

    def __init__(self, kinds: Any) -> None:
        super().__init__()
        self.lost: list[str] = []
        self._chosen: list[str] = []
        self._layers = QgsMapLayerProxyModel(self)
        self._layers.setFilters(kinds)
        for signal in (self._layers.rowsInserted, self._layers.rowsRemoved, self._layers.dataChanged):
            signal.connect(self._follow)
        self.checkedItemsChanged.connect(self._ticked)
        self.choose([])

    def layer_ids(self) -> list[str]:
        return list(self._chosen)

    def choose(self, layer_ids: Sequence[str] | None) -> None:
        self._list(list(layer_ids or []))

    def lose(self, layer_id: str) -> None:
        """Treat a chosen layer as gone, although it is still in the project."""
        self._list([f"{item} gone" if item == layer_id else item for item in self._chosen])

    def _follow(self) -> None:
        self._list(self._chosen)

    def _list(self, chosen: list[str]) -> None:
        names = self._layer_names()
        lost = [layer_id for layer_id in chosen if layer_id not in names]
        names |= dict.fromkeys(lost, tr("(a layer that is gone)"))
        self.blockSignals(True)
        self.clear()
        for layer_id, name in names.items():
            state = Qt.CheckState.Checked if layer_id in chosen else Qt.CheckState.Unchecked
            self.addItemWithCheckState(name, state, layer_id)
        self.blockSignals(False)
        self._keep(chosen, lost)

    def _ticked(self) -> None:
        ticked = self.checkedItemsData()
        chosen = [layer_id for layer_id in dict.fromkeys([*self._chosen, *ticked]) if layer_id in ticked]
        self._keep(chosen, [layer_id for layer_id in chosen if layer_id not in self._layer_names()])

    def _layer_names(self) -> dict[str, str]:
        """The name of each layer on offer, by its id."""
        source = self._layers.sourceLayerModel()
        rows = (self._layers.mapToSource(self._layers.index(row, 0)) for row in range(self._layers.rowCount()))
        return {layer.id(): layer.name() for layer in map(source.layerFromIndex, rows) if layer}

    def _keep(self, chosen: list[str], lost: list[str]) -> None:
        if chosen != self._chosen or lost != self.lost:
            self._chosen = chosen
            self.lost = lost
            self.changed.emit()


def shrinkable(widget: QWidget) -> None:
    """A long layer name must not widen the dock."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    widget.setMinimumWidth(80)
    if isinstance(widget, QComboBox):
        widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
