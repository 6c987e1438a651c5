"""Files in GDAL's memory. Many drivers say nothing when a disk is full, so they write here and Python copies."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal

from .staging import write_error


@contextmanager
def memory_folder() -> Iterator[str]:
    """An empty folder that lasts as long as the block."""
    folder = f"/vsimem/minerisk-{secrets.token_hex(8)}"
    gdal.Mkdir(folder, 0o755)
    try:
        yield folder
    finally:
        gdal.RmdirRecursive(folder)


def content_of(file: str) -> memoryview:
    """A view of a file's bytes, which is valid until the file changes or goes."""
    return gdal.VSIGetMemFileBuffer_unsafe(file) if gdal.VSIStatL(file).size else memoryview(b"")


def copy_to_disk(folder: str, dataset: Path) -> None:
    """Copy every file of a dataset to where it belongs on disk."""
    try:
        for name in gdal.ReadDir(folder):
            dataset.with_name(name).write_bytes(content_of(f"{folder}/{name}"))
    except OSError as error:
        raise write_error(dataset.name, error.strerror) from None
