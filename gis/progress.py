"""Progress, cancelling, and running a function over tiles in threads."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from qgis.core import QgsProcessingFeedback

from ..core.messages import Message, UserError
from ..core.runner import Result
from .grid import Window
from .translation import translate_message

#: Threads are limited so that their tiles together hold about this many pixels, whatever the machine.
_PIXELS_IN_WORK = 6_000_000
THREADS = min(os.cpu_count() or 1, 8)


@dataclass(frozen=True)
class Progress:
    """One stretch of a job's progress bar, from `start` to `end` percent, with the job's log and its cancel button."""

    feedback: QgsProcessingFeedback
    start: float = 0.0
    end: float = 100.0

    @classmethod
    def silent(cls) -> "Progress":
        """A progress that is shown nowhere and is never cancelled."""
        return cls(QgsProcessingFeedback())

    def part(self, start: float, end: float) -> "Progress":
        """The stretch for one step of the job. `start` and `end` are shares of this stretch, from 0 to 1."""
        return Progress(self.feedback, self._percent(start), self._percent(end))

    def check(self) -> None:
        """Raise a `UserError` if the user has cancelled the job."""
        if self.feedback.isCanceled():
            raise UserError("Cancelled. No file was written or changed.")

    def report(self, share: float) -> None:
        """Move the bar to a share, from 0 to 1, of this stretch, and stop if the user has cancelled."""
        self.feedback.setProgress(self._percent(share))
        self.check()

    def run_all(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        """Run jobs in threads, and return their results in order. They must touch no QGIS object."""
        pool = ThreadPoolExecutor(THREADS)
        results = []
        try:
            futures = [pool.submit(job) for job in jobs]
            for future in futures:
                results.append(future.result())
                self.report(len(results) / len(jobs))
        finally:
            pool.shutdown(cancel_futures=True)
        return results

    def log(self, warnings: Sequence[Message], notes: Sequence[Message]) -> None:
        """Translate warnings and notes, and write them to the job's log."""
        for warning in warnings:
            self.feedback.pushWarning(translate_message(warning))
        for note in notes:
            self.feedback.pushInfo(translate_message(note))

    def _percent(self, share: float) -> float:
        return self.start + share * (self.end - self.start)


def map_tiles(
    work: Callable[..., Result],
    windows: Sequence[Window],
    progress: Progress,
    fetch: Callable[[Window], Any] | None = None,
) -> Iterator[tuple[Window, Result]]:
    """Run `work(window)` in threads, and yield each window with its result, reporting progress as it goes.

    Results come in the order of `windows`, so that sums do not depend on timing. `work` must touch no QGIS object. With
    `fetch`, which runs in the calling thread, it is called as `work(window, fetch(window))`.
    """
    largest = max((window.width * window.height for window in windows), default=1)
    threads = max(1, min(THREADS, _PIXELS_IN_WORK // largest))
    pool = ThreadPoolExecutor(threads)
    running: deque[Future[Result]] = deque()
    try:
        for done, window in enumerate(windows):
            # Submit only one tile more than there are threads, so that finished tiles do not pile up in memory.
            for ahead in windows[done + len(running) : done + threads + 1]:
                running.append(pool.submit(work, ahead, fetch(ahead)) if fetch else pool.submit(work, ahead))
            yield window, running.popleft().result()
            progress.report((done + 1) / len(windows))
    finally:
        pool.shutdown(cancel_futures=True)
