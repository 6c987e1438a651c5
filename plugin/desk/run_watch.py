"""What happens to a map's input layers while it is being made."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from qgis.core import QgsVectorLayer

from ...gis.progress import Progress
from ..links import Links
from .basis import basis_of, digesters_of, digests_from, layers_in


class RunWatch:
    """Toggling editing changes a file's stamp but not its content, so the content is hashed at that moment."""

    def __init__(self) -> None:
        self._links = Links()
        self._basis: dict[str, Any] = {}

    def start(self, values: Mapping[str, Any]) -> None:
        self.stop()
        self._basis = basis_of(values) | {"changed": False}
        for layer in layers_in(values):
            if isinstance(layer, QgsVectorLayer):
                for signal in (layer.beforeEditingStarted, layer.beforeCommitChanges, layer.beforeRollBack):
                    self._links.add(signal, lambda *_: self._hash())
                self._links.add(layer.layerModified, partial(self._modified, layer))

    def doubt(self) -> None:
        """Call this whenever a layer may have changed."""
        self._basis["changed"] = True

    def finish(self) -> dict[str, Any]:
        """The items of state for the new map."""
        self.stop()
        return dict(self._basis)

    def stop(self) -> None:
        self._links.cut()

    def _hash(self) -> None:
        basis = self._basis
        if not basis["digests"] and not basis["changed"]:
            basis["digests"] = digests_from(digesters_of(basis["ran"]), Progress.unseen())

    def _modified(self, layer: QgsVectorLayer) -> None:
        """The run may read the layer before an edit or after it, so no content can vouch for the map."""
        if layer.isModified():  # QGIS also sends the signal when editing ends
            self._basis |= {"changed": True, "digests": None}
