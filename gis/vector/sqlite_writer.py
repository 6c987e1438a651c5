"""Writing tables into a GeoPackage or SQLite file that holds others, in one transaction.

The file is changed in place, since it may be large, and QGIS may be editing its other tables.
"""

import errno
import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from osgeo import gdal, ogr

from ..files.dataset_files import without_gdal_errors
from ..files.memory_files import content_of, memory_folder
from ..files.staging import write_error
from ..progress import Progress
from ..table.writer import Table
from .row_writer import write_rows
from .stored_styles import store_style

SQLITE_DRIVERS = {".gpkg": "GPKG", ".sqlite": "SQLite", ".db": "SQLite", ".sqlite3": "SQLite", ".spatialite": "SQLite"}

#: SQLite's journal holds the pages that change. Those of a replaced table are taken to be no more than this.
_LARGEST_JOURNAL_BYTES = 1_000_000_000


class TableChange(NamedTuple):
    """New rows for a table, which replace it or are appended to it."""

    name: str
    table: Table
    geometry_column: str = "geom"
    appends: bool = False


def write_tables(path: Path, changes: Sequence[TableChange], progress: Progress) -> None:
    """Make every change, or none. The file is created if there is none."""
    with memory_folder() as folder:
        sources = [f"{folder}/{number}/{path.stem}.gpkg" for number in range(len(changes))]
        for source, change in zip(sources, changes, strict=True):
            write_rows(source, change.table, progress)
        _require_room(path, sum(len(content_of(source)) for source in sources))
        with _transaction(path, changes) as database:
            for source, change in zip(sources, changes, strict=True):
                with gdal.OpenEx(source, gdal.OF_VECTOR) as rows:
                    _copy(rows.GetLayer(0), database, change)
            progress.check()


def _require_room(path: Path, new_bytes: int) -> None:
    """Refuse to start if the disk may fill up: SQLite would end the transaction, and GDAL carry on outside it."""
    journal_bytes = min(path.stat().st_size, _LARGEST_JOURNAL_BYTES) if path.exists() else 0
    if shutil.disk_usage(path.parent).free < journal_bytes + 2 * new_bytes:
        raise write_error(path.name, os.strerror(errno.ENOSPC))


@contextmanager
def _transaction(path: Path, changes: Sequence[TableChange]) -> Iterator[gdal.Dataset]:
    """The open database. Its changes are committed if the block ends well, and else rolled back."""
    database = None
    committed = False
    try:
        with gdal.ExceptionMgr(), ogr.ExceptionMgr():
            database = _open(path)
            _read_definitions(database, changes)
            database.ExecuteSQL("PRAGMA cache_spill = OFF")  # so that the file itself changes only on committing
            database.StartTransaction()
            yield database
            database.FlushCache()  # or GDAL would write extents, counts and triggers after the transaction
            database.CommitTransaction()
            committed = True
    except RuntimeError as error:
        raise write_error(path.name, str(error).partition("\n")[0]) from None
    finally:
        if database is not None:
            _close(database, committed)


def _read_definitions(database: gdal.Dataset, changes: Sequence[TableChange]) -> None:
    """In a plain SQLite file, make GDAL read every table's definition now, with errors silenced.

    GDAL reports a harmless error the first time that it meets a table whose name is not ASCII. It also knows a table
    without geometry only once it has been asked for it by name.
    """
    if database.GetDriver().ShortName == "SQLite":
        with without_gdal_errors():
            for change in changes:
                database.GetLayerByName(change.name)
            for index in range(database.GetLayerCount()):
                database.GetLayer(index).GetLayerDefn()


def _close(database: gdal.Dataset, committed: bool) -> None:
    """Close the database, after rolling back a transaction that was not committed."""
    with without_gdal_errors():
        if not committed:
            # GDAL would otherwise write its counts and indexes of the new rows over those of the old.
            database.ExecuteSQL("PRAGMA query_only = ON")
            database.RollbackTransaction()
        database.Close()


def _open(path: Path) -> gdal.Dataset:
    """Open the database for writing, or create it if there is none."""
    if path.exists():
        flags = gdal.OF_VECTOR | gdal.OF_UPDATE | gdal.OF_VERBOSE_ERROR
        return gdal.OpenEx(str(path), flags, allowed_drivers=["GPKG", "SQLite"])
    driver = gdal.GetDriverByName(SQLITE_DRIVERS[path.suffix.lower()])
    return driver.Create(str(path), 0, 0, 0, gdal.GDT_Unknown)


def _copy(source: ogr.Layer, database: gdal.Dataset, change: TableChange) -> None:
    """Copy a layer's rows into the database: after those of the table, or in place of it and with its style."""
    if change.appends:
        target = database.GetLayer(change.name or 0)
    else:
        options = ["OVERWRITE=YES", "LAUNDER=NO", f"GEOMETRY_NAME={change.geometry_column}"]
        if database.GetDriver().ShortName == "SQLite":
            options.append("FID=ogc_fid")  # as QGIS names the key
        target = database.CreateLayer(change.name, source.GetSpatialRef(), source.GetGeomType(), options)
        target.CreateFields(source.schema)
    for row in source:
        copy = ogr.Feature(target.GetLayerDefn())
        copy.SetFrom(row)
        target.CreateFeature(copy)
    if not change.appends and (style := change.table.style_document()) is not None:
        store_style(database, target, style)
