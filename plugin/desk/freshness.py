"""Whether the map still shows its inputs. A stamp or a signal raises the doubt, and the layers' content settles it."""

from functools import partial

from qgis.core import QgsMapLayer
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...core.messages import UserError
from ...gis.progress import Progress
from ..form import Form
from ..panel import Panel
from ..work import Worker, single_shot_timer
from .basis import digesters_of, digests_from, layers_changed, stamps_of


class Freshness(QObject):
    """Finds out in the background whether the inputs are still those of the map."""

    settled = pyqtSignal()  # `checking` or `current` may be different now

    def __init__(self, panel: Panel, form: Form) -> None:
        super().__init__(panel)
        self._panel = panel
        self._form = form
        self._worker = Worker(self)
        self._worker.failed.connect(self.settled)
        self._check_timer = single_shot_timer(self, self._check)

    @property
    def current(self) -> bool:
        """Whether the form and its layers are known to be as they were for the map."""
        state = self._panel.state
        return not layers_changed(state) and self._form.holds(state.get("ran", {}))

    @property
    def checking(self) -> bool:
        """Whether the map is in doubt, and may yet prove current. With unsaved edits, that is unlikely."""
        if any(layer.isModified() for layer in self._layers()):
            return False
        pending = self._check_timer.isActive() or self._worker.busy
        return pending and bool(self._panel.state.get("digests")) and layers_changed(self._panel.state)

    def check_again(self) -> None:
        """Call this whenever the map, an input or a layer may have changed."""
        self._worker.drop()
        self._check_timer.start(0)  # one edit sends many signals
        self.settled.emit()

    def stop(self) -> None:
        self._check_timer.stop()

    def _check(self) -> None:
        """Settle a doubt by the layers' digests or, if there is no doubt, record them for later."""
        state = self._panel.state
        if self._panel.kept_layer("map") and self._form.holds(state.get("ran", {})) and self._is_readable():
            in_doubt = layers_changed(state)
            if in_doubt and state.get("digests"):
                self._compare_digests()
            elif not in_doubt and not state.get("digests"):
                self._record_digests()
        self.settled.emit()

    def _is_readable(self) -> bool:
        try:
            self._form.require_layers()
        except UserError:
            return False
        return all(layer.isValid() for layer in self._layers())

    def _layers(self) -> list[QgsMapLayer]:
        return [layer for name in self._form.values() for layer in self._form.layers(name)]

    def _record_digests(self) -> None:
        digesters = digesters_of(self._panel.state["ran"])

        def done(digests: dict[str, list[str]]) -> None:
            if not layers_changed(self._panel.state):
                self._keep(digests=digests)

        self._worker.start(partial(digests_from, digesters), done)

    def _compare_digests(self) -> None:
        state = self._panel.state
        stamps = stamps_of(state["ran"])
        digesters = digesters_of(state["ran"])
        recorded = state["digests"]

        def work(progress: Progress) -> bool:
            return digesters.keys() == recorded.keys() and all(
                [digest(progress) for digest in layer_digesters] == recorded[name]
                for name, layer_digesters in digesters.items()
            )

        def done(same: bool) -> None:
            if same:
                self._keep(changed=False, stamps=stamps)
            self.settled.emit()

        self._worker.start(work, done)

    def _keep(self, **items: object) -> None:
        """Save items of state. They can be worked out again, so they are no reason to ask the user to save."""
        project = self._panel.project
        was_dirty = project.isDirty()
        self._panel.keep(**items)
        project.setDirty(was_dirty)
