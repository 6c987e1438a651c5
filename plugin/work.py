"""Running a dock's jobs in the background, so that only the result of the latest is delivered."""

import threading
import traceback
from collections.abc import Callable
from typing import Any, ClassVar

from qgis.core import (
    Qgis,
    QgsApplication,
    QgsMessageLog,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
    QgsTask,
)
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ..core.messages import UserError
from ..gis.progress import Progress
from ..gis.translation import tr, translate_message
from ..processing_provider.algorithm import user_errors_translated
from ..processing_provider.inputs import Inputs
from .selections import as_parameters, require_selections

#: A job that waits this long while a thread is free has been lost by QGIS, and is queued anew.
_LOST_AFTER_MS = 1000


def algorithm_named(name: str) -> Any:
    """A new instance of one of the plugin's algorithms, by its id without the provider."""
    return QgsApplication.processingRegistry().createAlgorithmById(f"minerisk:{name}")


def project_context() -> QgsProcessingContext:
    """A Processing context for the open project."""
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return context


def inputs_of(name: str, values: dict[str, Any]) -> Inputs:
    """A form's values as the algorithm with the id `name` would read them, from the layers of the open project."""
    return Inputs(algorithm_named(name), as_parameters(values), project_context())


def single_shot_timer(parent: QObject, slot: Callable[[], None]) -> QTimer:
    """A timer that, however often it is started, calls the slot once when control is back in the event loop."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.timeout.connect(slot)
    return timer


class _Feedback(QgsProcessingFeedback):
    """Feedback that collects a job's warnings for the dock to show."""

    def __init__(self) -> None:
        super().__init__(False)
        self.warnings: list[str] = []

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)


class _Task(QgsTask):
    """One job in QGIS's task manager. `ended` is called with the task, in the main thread, however the job ends."""

    _alive: ClassVar[set["_Task"]] = set()  # QGIS holds no reference to the Python object

    def __init__(self, title: str, work: Callable[[Progress], Any], feedback: _Feedback, ended: Callable) -> None:
        flags = QgsTask.Flag.CanCancel | QgsTask.Flag.CancelWithoutPrompt | QgsTask.Flag.Silent
        super().__init__(title, flags if title else flags | QgsTask.Flag.Hidden)
        self._work = work
        self.feedback = feedback
        self._ended = ended
        self.result: Any = None
        self.fault = ""
        self._is_queued = False
        self._has_run = False
        self._claim = threading.Lock()  # taken by whichever comes first: the thread that runs it, or `hand_over`
        feedback.progressChanged.connect(self.setProgress)
        self._alive.add(self)

    def submit(self) -> None:
        """Queue the task once QGIS has cleared away every task that has ended.

        In clearing one away, QGIS can lose a task that was queued since (QGIS bug 53806).
        """
        QTimer.singleShot(0, self._queue)

    def _queue(self) -> None:
        if self.feedback.isCanceled():
            self._alive.discard(self)
        elif any(task._has_run for task in self._alive):
            self.submit()
        else:
            self._is_queued = True
            QgsApplication.taskManager().addTask(self)

    def hand_over(self) -> "_Task | None":
        """If this task is still queued though a thread is free, give its work to a new task and return that.

        This one will then not do the work. Otherwise the result is None.
        """
        pool = QgsApplication.taskManager().threadPool()
        is_stuck = self._is_queued and pool.activeThreadCount() < pool.maxThreadCount()
        if not is_stuck or not self._claim.acquire(blocking=False):
            return None
        return _Task(self.description(), self._work, self.feedback, self._ended)

    def run(self) -> bool:
        if not self._claim.acquire(blocking=False):
            return False
        try:
            with user_errors_translated():
                self.result = self._work(Progress(self.feedback))
        except QgsProcessingException as fault:
            self.fault = str(fault)
        except Exception as fault:  # QGIS would end the task without a word
            QgsMessageLog.logMessage(traceback.format_exc(), "MineRisk", Qgis.MessageLevel.Critical)
            self.fault = tr("MineRisk failed: {reason}. The log has the details.").format(reason=repr(fault))
        self._has_run = True
        return not self.fault

    def cancel(self) -> None:
        self.feedback.cancel()
        super().cancel()

    def finished(self, succeeded: bool) -> None:
        self._alive.discard(self)
        if not succeeded and not self.fault:
            self.fault = tr("Cancelled.")
        self._ended(self)


class Worker(QObject):
    """Runs one background job at a time.

    A new job cancels the one before, whose result is never delivered. With `refuses_when_busy`, it is refused instead.
    """

    progressed = pyqtSignal(float)  # in percent
    failed = pyqtSignal(str)  # the translated reason
    busy_changed = pyqtSignal(bool)

    def __init__(self, parent: QObject, refuses_when_busy: bool = False) -> None:
        super().__init__(parent)
        self._refuses_when_busy = refuses_when_busy
        self._task: _Task | None = None
        self._watchdog = QTimer(self)
        self._watchdog.timeout.connect(self._queue_again_if_lost)
        #: The warnings of the last job that finished.
        self.warnings: list[str] = []

    @property
    def busy(self) -> bool:
        """Whether a job is queued or running."""
        return self._task is not None

    def start(self, work: Callable[[Progress], Any], done: Callable[[Any], None], title: str = "") -> None:
        """Call `work` in the background and, if it succeeds, `done` with its result in the main thread.

        Without a title, the job does not show in QGIS's status bar.
        """
        self._launch(work, done, title, _Feedback())

    def run(
        self, name: str, values: dict[str, Any], done: Callable[[dict[str, Any]], None], quiet: bool = False
    ) -> None:
        """Run the algorithm with the id `name` on a form's values, and call `done` with its results.

        A `quiet` run does not show in QGIS's status bar.
        """
        algorithm = algorithm_named(name)
        context = project_context()
        feedback = _Feedback()
        try:
            require_selections(algorithm, values)
        except UserError as fault:
            self.failed.emit(translate_message(fault))
            return
        values = as_parameters(values)
        accepted, reason = algorithm.checkParameterValues(values, context)
        if not accepted or not algorithm.prepare(values, context, feedback):
            self.failed.emit(reason or feedback.textLog())
            return

        def finish(results: dict[str, Any]) -> None:
            algorithm.postProcess(context, feedback)
            done(results)

        title = "" if quiet else algorithm.displayName()
        self._launch(lambda _: algorithm.runPrepared(values, context, feedback), finish, title, feedback)

    def cancel(self) -> None:
        """Cancel the job at the user's wish, and emit `failed` to say so."""
        if self._task is not None:
            self.drop()
            self.failed.emit(tr("Cancelled."))

    def drop(self) -> None:
        """Cancel any job without a message. Its result is never delivered."""
        if (task := self._task) is not None:
            self._task = None
            task.progressChanged.disconnect(self.progressed)
            task.cancel()
            self.busy_changed.emit(False)

    def _launch(self, work: Callable, done: Callable, title: str, feedback: _Feedback) -> None:
        def ended(task: _Task) -> None:
            if task is not self._task:
                return
            self._task = None
            self.warnings = feedback.warnings
            self.busy_changed.emit(False)
            if task.fault:
                self.failed.emit(task.fault)
                return
            try:
                with user_errors_translated():
                    done(task.result)
            except QgsProcessingException as fault:
                self.failed.emit(str(fault))

        if self._refuses_when_busy and self.busy:
            self.failed.emit(tr("Another job is still running. Wait for it, or cancel it."))
            return
        self.drop()
        self._submit(_Task(title, work, feedback, ended))
        self.busy_changed.emit(True)

    def _submit(self, task: _Task) -> None:
        self._task = task
        task.progressChanged.connect(self.progressed)
        task.submit()
        self._watchdog.start(_LOST_AFTER_MS)

    def _queue_again_if_lost(self) -> None:
        """Queue the job anew if QGIS has lost its task, as it can when another plugin's ends at the same instant."""
        task = self._task
        if task is None:
            self._watchdog.stop()
        elif successor := task.hand_over():
            self._submit(successor)
            QgsTask.cancel(task)  # the feedback, which they share, is left alone
