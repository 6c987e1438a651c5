"""Connections to signals that outlive their listener, and so must be cut when it goes."""

from collections.abc import Callable
from typing import Any

from qgis.core import QgsMapLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QObject


class Links:
    """Signal connections that can be cut together."""

    def __init__(self) -> None:
        self._connections: list[Any] = []

    def add(self, signal: Any, slot: Callable) -> None:
        """Connect a slot to a signal, until `cut`."""
        self._connections.append(signal.connect(slot))

    def watch(self, layer: QgsMapLayer, slot: Callable[[], None]) -> None:
        """Call a slot whenever what an algorithm would read from a layer may have changed."""
        signals = [layer.dataChanged, layer.dataSourceChanged, layer.crsChanged]
        if isinstance(layer, QgsVectorLayer):
            signals += [layer.layerModified, layer.subsetStringChanged, layer.updatedFields]
            signals += [layer.afterCommitChanges, layer.afterRollBack]
            signals.append(layer.undoStack().indexChanged)  # in a transaction, edits send none of the others
        for signal in signals:
            self.add(signal, lambda *_: slot())

    def cut(self) -> None:
        """Disconnect all that was connected."""
        while self._connections:
            QObject.disconnect(self._connections.pop())
