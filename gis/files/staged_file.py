"""One output file, written in a hidden folder and then swapped for the earlier one.

The hidden folder lies beside the destination, so that a move is a rename. It holds:

    lock       held for as long as the run lives
    new/       the output and its companions, until each is moved into place
    earlier/   the files that they replace
    plan.json  the names in new/, written before the first move
"""

import json
import os
import secrets
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from qgis.PyQt.QtCore import QLockFile

from .dataset_files import companions_of

HIDDEN_PREFIX = ".minerisk-"
#: The name of a visible folder for earlier files that could not be put back.
_KEPT_PREFIX = "minerisk-earlier-"

#: Where the system cannot tell whether a folder's run lives, as on another computer, it is dead after this long.
_DEAD_AFTER_S = 7 * 24 * 3600
#: A folder with no lock is from a release that made none, or its run is just about to lock it.
_UNLOCKED_DEAD_AFTER_S = 3600


class StagedFile:
    """An output and its hidden folder. The methods raise `OSError` when the system refuses a step."""

    def __init__(self, destination: Path, folder: Path, lock: QLockFile) -> None:
        self.destination = destination
        self._folder = folder
        self._lock = lock
        self._new = folder / "new"
        self._earlier = folder / "earlier"
        self._plan = folder / "plan.json"

    @classmethod
    def create(cls, destination: Path, mode: int = 0o777) -> "StagedFile":
        """Make the hidden folder beside a destination, and lock it, so that other runs do not take it for dead."""
        # On Windows, files from a folder of `tempfile.mkdtemp` stay closed to other users wherever they are moved.
        folder = destination.with_name(HIDDEN_PREFIX + secrets.token_hex(4))
        folder.mkdir(mode)
        staged = cls(destination, folder, _lock_of(folder))
        try:
            if not staged._lock.tryLock(0):
                (folder / "lock").write_text(" ")  # raises the reason, unless it is a file system without locks
            staged._new.mkdir()
            staged._earlier.mkdir()
        except OSError:
            staged.remove()
            raise
        return staged

    @property
    def path(self) -> Path:
        """The temporary path at which to write the output. Files that are written beside it move with it."""
        return self._new / self.destination.name

    def swap(self) -> None:
        """Put the new files in place, and keep the earlier ones for `undo`.

        A single file is replaced in one step. A file with parts, such as a shapefile, leaves first and arrives last,
        so that a killed run never leaves a readable mix of old and new parts.
        """
        main = self.destination
        arriving = sorted(self._new.iterdir(), key=lambda file: file == self.path)  # the main file comes last
        if not arriving:
            return
        plan = {"main": main.name, "new": [file.name for file in arriving]}
        draft = self._plan.with_suffix(".part")
        draft.write_text(json.dumps(plan), encoding="ascii")
        draft.replace(self._plan)
        companions = [file for file in companions_of(main) if file.is_file()]
        if _has_parts(file.name for file in (*arriving, *companions)):
            self._set_aside(main)
        for file in companions:
            self._set_aside(file)
        for file in arriving:
            target = main.with_name(file.name)
            self._back_up(target)
            file.replace(target)

    def undo(self) -> None:
        """Take back as much of `swap` as was done."""
        if not self._plan.exists():
            return
        main = self.destination
        names = json.loads(self._plan.read_text(encoding="ascii"))["new"]
        has_parts = _has_parts([*names, *(file.name for file in self._earlier.iterdir())])
        for name in reversed(names):
            placed = not (self._new / name).exists()
            if placed and (has_parts or not (self._earlier / name).exists()):
                main.with_name(name).replace(self._new / name)
        for file in sorted(self._displaced_files(), key=lambda file: file.name == main.name):
            (self._new / file.name).touch()  # or a second attempt would take the restored file for the new one
            file.replace(main.with_name(file.name))

    def keep_earlier(self) -> Path | None:
        """Remove the hidden folder, but keep any earlier file that is not back in its place.

        Returns the folder that holds such files, or None if there are none.
        """
        if not self._displaced_files():
            self.remove()
            return None
        kept = self._folder.with_name(self._folder.name.replace(HIDDEN_PREFIX, _KEPT_PREFIX))
        try:
            self._earlier.replace(kept)
        except OSError:
            self._lock.unlock()
            return self._earlier
        self.remove()
        return kept

    def remove(self) -> None:
        """Delete the hidden folder with all that it holds."""
        for folder in (self._earlier, self._new):
            shutil.rmtree(folder, ignore_errors=True)
        self._lock.unlock()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _set_aside(self, file: Path) -> None:
        """Move a file, if it exists, to the folder of earlier files."""
        if file.is_file():
            file.replace(self._earlier / file.name)

    def _back_up(self, file: Path) -> None:
        """Hard-link a file into the folder of earlier files. Where that cannot be done, move it there."""
        if file.is_file() and not file.is_symlink():
            with suppress(OSError):
                os.link(file, self._earlier / file.name)
                return
        self._set_aside(file)

    def _displaced_files(self) -> list[Path]:
        """The earlier files that are no longer in their places, so that the hidden folder has their only copies."""
        copies = []
        for file in self._earlier.glob("*"):
            place = self._folder.with_name(file.name)
            if not (place.exists() and file.exists() and place.samefile(file)):
                copies.append(file)
        return copies


def clear_dead_runs(parent: Path) -> list[Path]:
    """Remove the hidden folders that killed runs left in a folder.

    An output that was taken away and never replaced is put back. Nothing that is in place is changed, since it may be
    in use by now. Returns the folders in which other earlier files were kept.
    """
    kept = []
    for folder in parent.glob(HIDDEN_PREFIX + "*"):
        with suppress(OSError, ValueError):  # another user's folder, or one that another run is clearing
            if folder.is_dir() and not folder.is_symlink() and (place := _clear_if_dead(folder)):
                kept.append(place)
    return kept


def _clear_if_dead(folder: Path) -> Path | None:
    """Clear a hidden folder whose run has ended. Return the folder in which earlier files were kept, if any."""
    plan = folder / "plan.json"
    if not (folder / "lock").exists() and not plan.exists():
        # Release 1.0.0 made no lock, and kept the earlier files in a subfolder named tmp…, which must stay.
        if time.time() - _last_change(folder) > _UNLOCKED_DEAD_AFTER_S and not any(folder.glob("tmp*/*")):
            shutil.rmtree(folder)
        return None
    lock = _lock_of(folder)
    if not lock.tryLock(0):
        return None
    has_earlier = any(folder.glob("earlier/*"))
    name = json.loads(plan.read_text(encoding="ascii"))["main"] if has_earlier else "none"
    staged = StagedFile(folder.with_name(name), folder, lock)
    if (folder / "earlier" / name).exists() and not staged.destination.exists():
        staged.undo()
    return staged.keep_earlier()


def _has_parts(names: Iterable[str]) -> bool:
    """Whether some of a dataset's rows or fields lie outside its main file."""
    return any(name.lower().endswith((".dbf", ".xsd", "-wal", "-journal")) for name in names)


def _last_change(folder: Path) -> float:
    return max(item.stat().st_mtime for item in (folder, *folder.iterdir()))


def _lock_of(folder: Path) -> QLockFile:
    """A hidden folder's lock, not yet taken. Qt lets it be taken over once the process that it names has ended."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(1000 * _DEAD_AFTER_S)
    return lock
