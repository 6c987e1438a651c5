"""Which files on disk make up a dataset."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal, ogr

#: Files that are named by adding an ending to the dataset's name. A stale .ovr would show the old map.
_ADDED_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-shm", "-journal")

#: For each format, the files that are named by changing its suffix.
_OTHER_SUFFIXES = {
    ".shp": (".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx"),
    ".gml": (".xsd", ".gfs"),
    ".csv": (".csvt",),
}

#: Formats that refer to no other file. GDAL would parse the whole of some just to say so.
_SELF_CONTAINED = (
    ".geojson",
    ".geojsonl",
    ".json",
    ".kml",
    ".kmz",
    ".gpx",
    ".xlsx",
    ".ods",
    ".gpkg",
    ".sqlite",
    ".zip",
)

#: The archive in a path such as /vsizip/data/tiles.zip/north.tif.
_ARCHIVE = re.compile(r"(?:[/\\]vsi\w+[/\\])+\{?(.+?\.(?:zip|kmz|gz|tar|tgz|7z))(?=$|[/\\}])", re.IGNORECASE)


def companions_of(dataset: Path) -> list[Path]:
    """The files that would be read along with a dataset if they existed, apart from its style."""
    suffixes = _OTHER_SUFFIXES.get(dataset.suffix.lower(), ())
    if dataset.suffix.isupper():
        suffixes += tuple(suffix.upper() for suffix in suffixes)
    with_endings = [dataset.with_name(dataset.name + ending) for ending in _ADDED_ENDINGS]
    return with_endings + [dataset.with_suffix(suffix) for suffix in suffixes]


@contextmanager
def without_gdal_errors() -> Iterator[None]:
    """In this thread, GDAL neither raises nor logs errors, whatever other plugins have set."""
    with gdal.ExceptionMgr(useExceptions=False), ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        yield


def listed_by_gdal(dataset: Path) -> list[Path]:
    """The files that GDAL reads for a dataset. The list is empty if it cannot be opened."""
    with without_gdal_errors():
        opened = gdal.OpenEx(str(dataset))
        if opened is None:
            return []
        with opened:
            return [Path(file) for file in opened.GetFileList() or [dataset]]


def raster_table_in(geopackage: Path) -> str:
    """The name of a GeoPackage's only raster, or "" if it has none or several."""
    with without_gdal_errors():
        opened = gdal.OpenEx(str(geopackage), gdal.OF_RASTER)
        if opened is None:
            return ""
        with opened:
            return opened.GetMetadataItem("IDENTIFIER") or ""


def files_of(dataset: Path) -> list[Path]:
    """Every existing file that a dataset is read from, with the sources of a virtual one and any archive."""
    return [file for file in dict.fromkeys(_possible_files(dataset, set())) if os.path.isfile(file)]  # noqa: PTH113


def _possible_files(dataset: Path, visited: set[Path]) -> Iterator[Path]:
    """The paths that a dataset may be read from, whether they exist or not. `visited` stops a loop of .vrt files."""
    if archive := _ARCHIVE.match(str(dataset)):
        yield Path(archive[1])
        return
    if not dataset.name or dataset.resolve() in visited:
        return
    visited.add(dataset.resolve())
    yield dataset
    yield from companions_of(dataset)
    if dataset.suffix.lower() in (".csv", ".tsv") and _has_own_prj(dataset):
        yield dataset.with_suffix(".prj")
    if dataset.suffix.lower() in _SELF_CONTAINED:
        return
    for file in listed_by_gdal(dataset):
        if file.suffix.lower() == ".vrt" or _ARCHIVE.match(str(file)):
            yield from _possible_files(file, visited)
        else:
            yield file
            yield from companions_of(file)


def _has_own_prj(table: Path) -> bool:
    """Whether the .prj file of a text table's name is the table's, which GDAL does not list.

    Beside a shapefile of that name, it is so only if GDAL takes the table's CRS from it.
    """
    if not table.with_suffix(".prj").is_file():
        return False
    if not table.with_suffix(".shp").is_file():
        return True
    with without_gdal_errors():
        opened = gdal.OpenEx(str(table), gdal.OF_VECTOR)
        if opened is None:
            return False
        with opened:
            return opened.GetLayer(0).GetSpatialRef() is not None
