"""Telling whether a layer still holds what it held."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProviderRegistry, QgsVectorLayer

from .files.dataset_files import listed_by_gdal


def with_joined(layers: Iterable[QgsMapLayer]) -> list[QgsMapLayer]:
    """Each layer, followed by those that are joined to it, directly or through others."""
    found = []
    for layer in layers:
        joins = layer.vectorJoins() if isinstance(layer, QgsVectorLayer) else []
        found += [layer, *with_joined(filter(None, (join.joinLayer() for join in joins)))]
    return found


def stamp_of(layer: QgsMapLayer) -> str:
    """A layer's stamp: text that changes when its files' sizes or times do, or its CRS, filter or NoData values."""
    parts = settings_of(layer)
    if path := _local_file(layer):
        for file in (path, Path(f"{path}-wal"), path.with_suffix(".dbf")):
            parts += _file_stamps(file)
    return str(parts)


def settings_of(layer: QgsMapLayer) -> list[object]:
    """The settings that affect what is read from a layer: its CRS, and its filter or NoData values."""
    parts: list[object] = [layer.crs().authid()]
    if isinstance(layer, QgsVectorLayer):
        parts.append(layer.subsetString())
    elif layer.isValid():
        provider = layer.dataProvider()
        numbers = range(1, layer.bandCount() + 1)
        parts += [(item.min(), item.max()) for band in numbers for item in provider.userNoDataValues(band)]
        parts += map(provider.useSourceNoDataValue, numbers)
    return parts


def is_lost(layer: QgsMapLayer) -> bool:
    """Whether a layer has no source to read. QGIS itself calls it valid if its file has gone, and finds no features."""
    if not (layer.isValid() and layer.dataProvider().isValid()):
        return True
    path = _local_file(layer)
    return path is not None and not path.exists()


def can_be_reopened(layer: QgsMapLayer) -> bool:
    """Whether a layer's file can still be opened. GDAL is asked, since QGIS would answer from its open handle."""
    if (path := _local_file(layer)) is None:
        return True
    return bool(listed_by_gdal(path)) if layer.providerType() in ("gdal", "ogr") else path.exists()


def _local_file(layer: QgsMapLayer) -> Path | None:
    """A layer's file on disk, or None if it has none or reads through one of GDAL's virtual file systems."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path = Path(parts.get("path") or "")
    return path if path.is_absolute() and not parts.get("vsiPrefix") and not str(path).startswith("/vsi") else None


def _file_stamps(file: Path, ancestors: tuple[Path, ...] = ()) -> list[tuple[int, int]]:
    """A file's size and time and, for a virtual raster, those of its sources. A missing or empty file has none.

    `ancestors` are the virtual rasters that led here, so that a loop of them ends.
    """
    with suppress(OSError):
        status = file.stat()
        if status.st_size and file not in ancestors:
            own_stamp = (status.st_size, status.st_mtime_ns)
            stamps = [own_stamp]
            if file.suffix.lower() == ".vrt":
                for source in _vrt_sources(file, own_stamp):
                    stamps += _file_stamps(source, (*ancestors, file))
            return stamps
    return []


@lru_cache(maxsize=64)
def _vrt_sources(virtual: Path, _stamp: tuple[int, int]) -> list[Path]:
    """The files of a virtual raster. `_stamp` serves only to make the cache miss once the file has changed."""
    return listed_by_gdal(virtual)
