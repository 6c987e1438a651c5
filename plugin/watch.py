"""Noticing that layers hold other data: by their signals, and by their files."""

from collections.abc import Callable, Mapping, Sequence

from qgis.core import QgsMapLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ..core.messages import UserError
from ..gis.layer_stamps import can_be_reopened, is_lost, stamp_of, with_joined
from .links import Links

_POLL_MS = 500


class Watch(QObject):
    """Emits `edited` when a layer changes in QGIS, or its file changes on disk."""

    edited = pyqtSignal(str)  # the key of a layer that now holds other data

    def __init__(self, parent: QObject, layers: Callable[[], Mapping[str, Sequence[QgsMapLayer]]]) -> None:
        """`layers` returns the layers to watch, in lists by key. Call `follow` whenever its result has changed."""
        super().__init__(parent)
        self._current_layers = layers
        self._links = Links()
        self._poll = QTimer(self)
        self._stamps: dict[str, str] = {}  # by layer id: its `stamp_of` when it was last seen
        self._followed: list[tuple[str, str]] = []  # each watched layer's key and id
        self._unreadable: set[str] = set()
        self._poll.timeout.connect(self.look_for_changes)
        self._poll.start(_POLL_MS)

    def follow(self) -> None:
        """Connect to the signals of the layers that are to be watched now, in place of the earlier ones."""
        self._links.cut()
        layers = self._layers()
        self._followed = [(key, layer.id()) for key, layer in layers]
        for key, layer in layers:
            self._links.watch(layer, lambda key=key: self.edited.emit(key))  # type: ignore[misc]
            if isinstance(layer, QgsVectorLayer):  # QGIS reopens its file then, which can cut a read short
                self._links.add(layer.editingStarted, self.look_for_changes)
            if layer.id() not in self._stamps:
                self._stamps[layer.id()] = stamp_of(layer)

    def look_for_changes(self) -> None:
        """Reload each layer whose stamp has changed, and emit `edited` for it.

        A timer calls this, since QGIS sends no signal when another program saves a file, or when NoData is set.
        """
        layers = self._layers()
        if self._followed != [(key, layer.id()) for key, layer in layers]:  # a join has come or gone
            self.follow()
        changed = [(key, layer) for key, layer in layers if stamp_of(layer) != self._stamps[layer.id()]]
        for key, layer in changed:
            if not _in_transaction(layer):
                self._reload(layer)
                self.edited.emit(key)
            self._stamps[layer.id()] = stamp_of(layer)

    def require_readable(self) -> None:
        """Raise a `UserError` if a watched layer's file could not be reopened after its last change."""
        for _, layer in self._layers():
            if layer.id() in self._unreadable:
                raise UserError("The file of '{layer}' is missing, or cannot be read.", layer=layer.name())

    def stop(self) -> None:
        """Stop watching."""
        self._poll.stop()
        self._links.cut()

    def _layers(self) -> list[tuple[str, QgsMapLayer]]:
        """Each watched layer with its key, and the layers that are joined to it."""
        return [(key, layer) for key, layers in self._current_layers().items() for layer in with_joined(layers)]

    def _reload(self, layer: QgsMapLayer) -> None:
        """Make a layer read its file again, and keep its selection."""
        if not can_be_reopened(layer):  # reloaded, it would pass for empty, and QGIS would crash on its extent
            self._unreadable.add(layer.id())
            return
        self._unreadable.discard(layer.id())
        selected = layer.selectedFeatureIds() if isinstance(layer, QgsVectorLayer) else []
        layer.reload()
        if is_lost(layer):  # the table in its file has another name now, or the file was missing when it was opened
            layer.setDataSource(layer.source(), layer.name(), layer.providerType())
        if selected:
            layer.selectByIds(selected)


def _in_transaction(layer: QgsMapLayer) -> bool:
    """Whether a layer is edited in a transaction. Only QGIS then writes its file, and reloading would lock QGIS out."""
    return isinstance(layer, QgsVectorLayer) and layer.isValid() and layer.dataProvider().transaction() is not None
