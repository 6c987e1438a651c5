"""Output files that appear together and complete, or not at all."""

import errno
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...core.messages import Message, UserError
from .dataset_files import companions_of
from .staged_file import StagedFile, clear_dead_runs
from .style_files import share_style


class Staging:
    """Outputs are written in hidden folders beside their destinations, and moved there on `commit`."""

    def __init__(self) -> None:
        self._files: dict[Path, StagedFile] = {}
        self._made: list[Path] = []
        self._scratch: StagedFile | None = None
        #: What the user should hear of earlier runs that were killed.
        self.warnings: list[Message] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def stage(self, destination: Path) -> Path:
        """Where to write a file for now. Files written beside it, such as a style, move with it."""
        if destination.is_dir():
            raise UserError("'{file}' is a folder, not a file.", file=str(destination))
        parent = destination.parent.resolve()
        destination = parent / destination.name
        if destination not in self._files:
            try:
                self._prepare(parent)
                self._files[destination] = StagedFile.create(destination)
            except OSError as error:
                raise not_written(destination.name, error.strerror) from error
            _require_closed(destination)
        return self._files[destination].path

    def scratch(self) -> Path:
        """A folder that is never committed."""
        if self._scratch is None:
            parent = Path(tempfile.gettempdir())
            clear_dead_runs(parent)
            self._scratch = StagedFile.create(parent / "scratch", mode=0o700)
        return self._scratch.path.parent

    def commit(self, last_step: Callable[[], None] = lambda: None) -> None:
        """Move every file into place, then take a last step. If any of that fails, put the earlier files back."""
        staged = list(self._files.values())
        try:
            for file in staged:
                try:
                    share_style(file.path, file.destination)
                    file.swap()
                except OSError as error:
                    raise _not_replaced(file.destination, error) from error
            last_step()
        except BaseException as fault:
            self._undo(fault)
            raise

    def discard(self) -> None:
        """Remove the hidden folders, with whatever was not committed."""
        for file in filter(None, [*self._files.values(), self._scratch]):
            file.remove()
        for folder in sorted(self._made, reverse=True):
            with suppress(OSError):  # it is not empty, so something was committed
                folder.rmdir()

    def _prepare(self, parent: Path) -> None:
        if any(destination.parent == parent for destination in self._files):
            return
        self._made += [folder for folder in (parent, *parent.parents) if not folder.exists()]
        parent.mkdir(parents=True, exist_ok=True)
        for folder in clear_dead_runs(parent):
            self.warnings.append(
                Message(
                    "An earlier run was stopped while it replaced files. Those that it replaced are in '{folder}'.",
                    folder=str(folder),
                )
            )

    def _undo(self, fault: BaseException) -> None:
        kept = []
        for destination, file in reversed(list(self._files.items())):
            try:
                file.undo()
            except OSError:
                del self._files[destination]
                kept.append(file.keep_earlier())
        if folders := [f"'{folder}'" for folder in kept if folder]:
            raise UserError(
                "{fault} The earlier files could not be put back either. They are kept in {folders}.",
                fault=fault if isinstance(fault, Message) else str(fault),
                folders=", ".join(folders),
            ) from fault


def not_written(name: str, reason: str | None) -> UserError:
    """The error to raise when a file cannot be written."""
    return UserError("'{file}' cannot be written: {reason}", file=name, reason=reason)


def _require_closed(destination: Path) -> None:
    """Refuse before the work is done if Windows would refuse after it. It cannot rename a file that is open."""
    for file in filter(Path.is_file, [destination, *companions_of(destination)]):
        try:
            file.replace(file)
        except OSError as error:
            raise _not_replaced(destination, error) from error


def _not_replaced(destination: Path, error: OSError) -> UserError:
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        return not_written(destination.name, error.strerror)
    return UserError(
        "'{file}' cannot be replaced: {reason}. Remove its layer from the project and close it in other programs, or "
        "choose another name.",
        file=destination.name,
        reason=error.strerror,
    )
