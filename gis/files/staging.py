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
    """Outputs are written in hidden folders beside their destinations, and moved there on `commit`.

    Use it as a context manager, or call `discard` at the end, so that the hidden folders are removed.
    """

    def __init__(self) -> None:
        self._files: dict[Path, StagedFile] = {}  # by destination
        self._created_folders: list[Path] = []
        self._scratch: StagedFile | None = None
        #: Warnings for the user about earlier runs that were killed.
        self.warnings: list[Message] = []

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def stage(self, destination: Path) -> Path:
        """The temporary path at which to write `destination`. Files beside it, such as a style, move with it."""
        if destination.is_dir():
            raise UserError("'{file}' is a folder, not a file.", file=str(destination))
        parent = destination.parent.resolve()
        destination = parent / destination.name
        if destination not in self._files:
            try:
                self._prepare_folder(parent)
                self._files[destination] = StagedFile.create(destination)
            except OSError as error:
                raise write_error(destination.name, error.strerror) from error
            _require_closed(destination)
        return self._files[destination].path

    def scratch(self) -> Path:
        """A private folder for intermediate files, which `discard` removes."""
        if self._scratch is None:
            parent = Path(tempfile.gettempdir())
            clear_dead_runs(parent)
            self._scratch = StagedFile.create(parent / "scratch", mode=0o700)
        return self._scratch.path.parent

    def commit(self, last_step: Callable[[], None] = lambda: None) -> None:
        """Move every file into place, then call `last_step`. If any of that fails, put the earlier files back."""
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
        for folder in sorted(self._created_folders, reverse=True):
            with suppress(OSError):  # it is not empty, so something was committed
                folder.rmdir()

    def _prepare_folder(self, parent: Path) -> None:
        """On the first use of a destination's folder, create it if need be, and clear what killed runs left there."""
        if any(destination.parent == parent for destination in self._files):
            return
        self._created_folders += [folder for folder in (parent, *parent.parents) if not folder.exists()]
        parent.mkdir(parents=True, exist_ok=True)
        for folder in clear_dead_runs(parent):
            self.warnings.append(
                Message(
                    "An earlier run was stopped while it replaced files. Those that it replaced are in '{folder}'.",
                    folder=str(folder),
                )
            )

    def _undo(self, fault: BaseException) -> None:
        """Put the earlier files back after `fault`. If some cannot be, raise an error that says where they are."""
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


def write_error(name: str, reason: str | None) -> UserError:
    """The error to raise when a file cannot be written."""
    return UserError("'{file}' cannot be written: {reason}", file=name, reason=reason)


def _require_closed(destination: Path) -> None:
    """Refuse a destination that is open elsewhere, before the work is done.

    Windows cannot rename a file that is open, so renaming each file to itself shows whether it can be replaced.
    """
    for file in filter(Path.is_file, [destination, *companions_of(destination)]):
        try:
            file.replace(file)
        except OSError as error:
            raise _not_replaced(destination, error) from error


def _not_replaced(destination: Path, error: OSError) -> UserError:
    if error.errno in (errno.ENOSPC, errno.EFBIG):
        return write_error(destination.name, error.strerror)
    return UserError(
        "'{file}' cannot be replaced: {reason}. Remove its layer from the project and close it in other programs, or "
        "choose another name.",
        file=destination.name,
        reason=error.strerror,
    )
