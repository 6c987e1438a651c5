"""Boxes for choosing layers, columns and bands. Unlike QGIS's own, they never swap a lost choice for another."""

from collections.abc import Sequence
from typing import Any

from qgis.core import QgsMapLayer, QgsMapLayerProxyModel
from qgis.gui import QgsCheckableComboBox, QgsFieldComboBox, QgsMapLayerComboBox, QgsRasterBandComboBox
from qgis.PyQt.QtCore import QObject, QSignalBlocker, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QSizePolicy, QWidget

from ..gis.translation import tr


class LayerBox(QgsMapLayerComboBox):
    """A box for one layer of the project. `kinds` is a `Qgis.LayerFilter`.

    When its layer leaves the project, it goes blank and keeps that layer's id in `lost`, until the user chooses again.
    """

    def __init__(self, name: str, kinds: Any) -> None:
        super().__init__()
        self.lost: str | None = None
        self.setObjectName(f"MineRisk{name}")
        self.setFilters(kinds)
        self.setAllowEmptyLayer(True)
        self.choose(None)
        make_shrinkable(self)
        self.model().rowsAboutToBeRemoved.connect(self._on_layers_removed)
        # Choosing a layer ends a loss. So does picking the blank entry, which changes no layer.
        self.layerChanged.connect(lambda layer: setattr(self, "lost", None) if layer else None)
        self.activated.connect(lambda: self.choose(self.layer_id()) if self.lost else None)

    def layer_id(self) -> str | None:
        """The id of the layer that is shown, or None if the box is blank."""
        return self.currentLayer().id() if self.currentLayer() else None

    def value(self) -> str | None:
        """The id of the chosen layer, even if it is lost."""
        return self.layer_id() or self.lost

    def choose(self, layer_id: str | None) -> None:
        """Show the layer with this id, or none. An id that is not on offer counts as lost."""
        layers = map(self.layer, range(self.count()))
        row = next((row for row, layer in enumerate(layers) if layer and layer.id() == layer_id), 0)  # row 0 is blank
        self._show(row, None if row else layer_id)

    def lose(self, layer_id: str | None) -> None:
        """Go blank, and remember this layer as lost."""
        self._show(0, layer_id)

    def _show(self, row: int, lost: str | None) -> None:
        self.lost = lost
        self.setCurrentIndex(row)
        self.layerChanged.emit(self.currentLayer())

    def _on_layers_removed(self, _: Any, first: int, last: int) -> None:
        if first <= self.currentIndex() <= last:
            self.lose(self.layer_id())


class PartChoice(QObject):
    """The choice of a raster's band or a vector layer's column, with its widget in `box`.

    The choice is kept here, since QGIS's boxes forget theirs when any column is renamed, or while the file is missing.
    """

    changed = pyqtSignal()

    def __init__(self, band: bool) -> None:
        super().__init__()
        self._default: Any = 1 if band else ""
        self._value = self._default
        self._layer_id = ""
        self.box: Any = QgsRasterBandComboBox() if band else QgsFieldComboBox()
        if band:
            self._select = self.box.setBand
            self._shown_in_box = self.box.currentBand
            self.box.bandChanged.connect(self.choose)
        else:
            self._select = self.box.setField
            self._shown_in_box = self.box.currentField
            self.box.setAllowEmptyFieldName(True)
            self.box.fieldChanged.connect(self.choose)

    def value(self) -> Any:
        """The band's number, or the column's name, which is empty for none."""
        return self._value

    def choose(self, value: Any) -> None:
        """Choose a band or column. None gives the first band, or no column."""
        self._value = value or self._default
        with QSignalBlocker(self.box):
            self._select(self._value)
        self.changed.emit()

    def follow(self, layer: QgsMapLayer | None) -> None:
        """List a layer's bands or columns anew. The choice is dropped only for another layer that lacks it."""
        with QSignalBlocker(self.box):
            self.box.setLayer(layer)
            self._select(self._value)
        layer_id = layer.id() if layer else ""
        if layer_id != self._layer_id and self._shown_in_box() != self._value:
            self.choose(None)
        self._layer_id = layer_id


class LayerList(QgsCheckableComboBox):
    """A box for several layers. A chosen one that leaves the project stays listed, in `lost`, until it is unticked."""

    changed = pyqtSignal()

    def __init__(self, kinds: Any) -> None:
        super().__init__()
        self.lost: list[str] = []
        self._chosen: list[str] = []
        self._layers = QgsMapLayerProxyModel(self)
        self._layers.setFilters(kinds)
        for signal in (self._layers.rowsInserted, self._layers.rowsRemoved, self._layers.dataChanged):
            signal.connect(self._on_layers_changed)
        self.checkedItemsChanged.connect(self._on_ticked)
        self.choose([])

    def layer_ids(self) -> list[str]:
        """The ids of the ticked layers in the order in which they were chosen, lost ones included."""
        return list(self._chosen)

    def choose(self, layer_ids: Sequence[str] | None) -> None:
        """Tick just the layers with these ids."""
        self._rebuild(list(layer_ids or []))

    def lose(self, layer_id: str) -> None:
        """Treat a chosen layer as gone, although it is still in the project."""
        self._rebuild([f"{item} gone" if item == layer_id else item for item in self._chosen])

    def _on_layers_changed(self) -> None:
        self._rebuild(self._chosen)

    def _rebuild(self, chosen: list[str]) -> None:
        """List the layers on offer and any lost ones, and tick those in `chosen`."""
        names = self._layer_names()
        lost = [layer_id for layer_id in chosen if layer_id not in names]
        names |= dict.fromkeys(lost, tr("(a layer that is gone)"))
        self.blockSignals(True)
        self.clear()
        for layer_id, name in names.items():
            state = Qt.CheckState.Checked if layer_id in chosen else Qt.CheckState.Unchecked
            self.addItemWithCheckState(name, state, layer_id)
        self.blockSignals(False)
        self._set_choice(chosen, lost)

    def _on_ticked(self) -> None:
        ticked = self.checkedItemsData()
        chosen = [layer_id for layer_id in dict.fromkeys([*self._chosen, *ticked]) if layer_id in ticked]
        self._set_choice(chosen, [layer_id for layer_id in chosen if layer_id not in self._layer_names()])

    def _layer_names(self) -> dict[str, str]:
        """The name of each layer on offer, by its id."""
        source = self._layers.sourceLayerModel()
        rows = (self._layers.mapToSource(self._layers.index(row, 0)) for row in range(self._layers.rowCount()))
        return {layer.id(): layer.name() for layer in map(source.layerFromIndex, rows) if layer}

    def _set_choice(self, chosen: list[str], lost: list[str]) -> None:
        if chosen != self._chosen or lost != self.lost:
            self._chosen = chosen
            self.lost = lost
            self.changed.emit()


def make_shrinkable(widget: QWidget) -> None:
    """Let a widget be narrower than its content, so that a long layer name does not widen the dock."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    widget.setMinimumWidth(80)
    if isinstance(widget, QComboBox):
        widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
