"""What long calculations need from whoever runs them."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

Result = TypeVar("Result")


class Runner(Protocol):
    """Cancelling, progress and threads, without QGIS. `gis.progress.Progress` is the one that jobs use."""

    def check(self) -> None:
        """Raise if the job is cancelled. Any thread may call it."""

    def part(self, start: float, end: float) -> "Runner":
        """The runner for the stretch between two shares of the job."""

    def run_all(self, jobs: Sequence[Callable[[], Result]]) -> list[Result]:
        """Run independent jobs, perhaps in threads, and return their results in order."""
