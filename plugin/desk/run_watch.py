"""What happens to a map's input layers while it is being made."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from qgis.core import QgsVectorLayer

from ...gis.progress import Progress
from ..links import Links
from .basis import describe_run, digesters_of, digests_from, layers_in


class RunWatch:
    """Follows the input layers during a run, so that the new map knows whether it still shows them.

    Toggling editing changes a file's stamp but not its content, so the content is hashed at that moment.
    """

    def __init__(self) -> None:
        self._links = Links()
        self._run_state: dict[str, Any] = {}

    def start(self, values: Mapping[str, Any]) -> None:
        """Begin to follow the layers of a run with these parameter values."""
        self.stop()
        self._run_state = describe_run(values) | {"changed": False}
        for layer in layers_in(values):
            if isinstance(layer, QgsVectorLayer):
                for signal in (layer.beforeEditingStarted, layer.beforeCommitChanges, layer.beforeRollBack):
                    self._links.add(signal, lambda *_: self._hash())
                self._links.add(layer.layerModified, partial(self._modified, layer))

    def mark_changed(self) -> None:
        """Call this whenever a layer may have changed."""
        self._run_state["changed"] = True

    def finish(self) -> dict[str, Any]:
        """Stop, and return the items of state for the new map."""
        self.stop()
        return dict(self._run_state)

    def stop(self) -> None:
        self._links.cut()

    def _hash(self) -> None:
        state = self._run_state
        if not state["digests"] and not state["changed"]:
            state["digests"] = digests_from(digesters_of(state["ran"]), Progress.silent())

    def _modified(self, layer: QgsVectorLayer) -> None:
        """The run may read the layer before an edit or after it, so no content can vouch for the map."""
        if layer.isModified():  # QGIS also sends the signal when editing ends
            self._run_state |= {"changed": True, "digests": None}
