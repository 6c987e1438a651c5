"""Output files that appear together and complete, or not at all."""

import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from ..core.messages import UserError

#: Files beside a dataset that describe its earlier content. A stale .ovr would show the old map.
_STALE_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")
_STALE_SHAPEFILE_SUFFIXES = (".qix", ".sbn", ".sbx")


class Staging:
    """Outputs are written in a hidden folder beside their destination, and moved there on `commit`."""

    def __init__(self) -> None:
        self._folders: dict[Path, Path] = {}
        self._made: list[Path] = []
        self._scratch: Path | None = None

    def __enter__(self) -> "Staging":
        return self

    def __exit__(self, *_: object) -> None:
        self.discard()

    def stage(self, destination: Path) -> Path:
        """Where to write a file for now. Files written beside it, such as a style, move with it."""
        parent = destination.parent.resolve()
        if destination.is_dir():
            raise UserError("'{file}' is a folder, not a file.", file=str(destination))
        if parent not in self._folders:
            self._made += [folder for folder in (parent, *parent.parents) if not folder.exists()]
            parent.mkdir(parents=True, exist_ok=True)
            self._folders[parent] = Path(tempfile.mkdtemp(prefix=".minerisk-", dir=parent))
        return self._folders[parent] / destination.name

    def scratch(self) -> Path:
        """A folder that is never committed."""
        self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="minerisk-"))
        return self._scratch

    def commit(self) -> None:
        """Move every file into place. If one is refused, as Windows does for an open file, undo the rest."""
        moves = []
        for parent, folder in self._folders.items():
            files = sorted(folder.iterdir())
            earlier = Path(tempfile.mkdtemp(dir=folder))
            replaced = {old for file in files for old in _replaced_by(parent / file.name) if old.is_file()}
            moves += [(old, earlier / old.name) for old in sorted(replaced)]
            moves += [(file, parent / file.name) for file in files]
        for done, (source, target) in enumerate(moves):
            try:
                source.replace(target)
            except OSError as error:
                for origin, moved in reversed(moves[:done]):
                    moved.replace(origin)
                raise UserError(
                    "'{file}' cannot be replaced: {reason}. Close it wherever it is open, or choose another name.",
                    file=target.name,
                    reason=error.strerror,
                ) from error

    def discard(self) -> None:
        """Remove the hidden folders, with whatever was not committed."""
        for folder in filter(None, [*self._folders.values(), self._scratch]):
            shutil.rmtree(folder, ignore_errors=True)
        for folder in self._made:
            with suppress(OSError):  # it is not empty, so something was committed
                folder.rmdir()


def _replaced_by(file: Path) -> list[Path]:
    indexes = map(file.with_suffix, _STALE_SHAPEFILE_SUFFIXES) if file.suffix.lower() == ".shp" else ()
    return [file, *(file.with_name(file.name + ending) for ending in _STALE_ENDINGS), *indexes]
