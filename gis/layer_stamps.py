"""Telling whether a layer still holds what it held."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProviderRegistry, QgsVectorLayer

from .files.dataset_files import listed_by_gdal


def with_joined(layers: Iterable[QgsMapLayer]) -> list[QgsMapLayer]:
    """Each layer, and those that are joined to it."""
    found = []
    for layer in layers:
        joins = layer.vectorJoins() if isinstance(layer, QgsVectorLayer) else []
        found += [layer, *with_joined(filter(None, (join.joinLayer() for join in joins)))]
    return found


def stamp_of(layer: QgsMapLayer) -> str:
    """Text that changes when a layer's files do, or its CRS, filter or NoData values."""
    parts = settings_of(layer)
    if path := _local_file(layer):
        for file in (path, Path(f"{path}-wal"), path.with_suffix(".dbf")):
            parts += _file_stamps(file)
    return str(parts)


def settings_of(layer: QgsMapLayer) -> list[object]:
    """Its CRS, and its filter or NoData values."""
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
    """Whether it has no source to read. QGIS holds a layer whose file has gone for valid, and finds no features."""
    if not (layer.isValid() and layer.dataProvider().isValid()):
        return True
    return (path := _local_file(layer)) is not None and not path.exists()


def can_be_reopened(layer: QgsMapLayer) -> bool:
    """It asks GDAL, since QGIS would answer from the handle that it already has."""
    if (path := _local_file(layer)) is None:
        return True
    return bool(listed_by_gdal(path)) if layer.providerType() in ("gdal", "ogr") else path.exists()


def _local_file(layer: QgsMapLayer) -> Path | None:
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path = Path(parts.get("path") or "")
    return path if path.is_absolute() and not parts.get("vsiPrefix") and not str(path).startswith("/vsi") else None


def _file_stamps(file: Path, within: tuple[Path, ...] = ()) -> list[tuple[int, int]]:
    """Its size and time and, for a virtual raster, those of its sources."""
    with suppress(OSError):
        if (found := file.stat()).st_size and file not in within:
            own = (found.st_size, found.st_mtime_ns)
            sources = _sources(file, own) if file.suffix.lower() == ".vrt" else []
            return [own, *(stamp for source in sources for stamp in _file_stamps(source, (*within, file)))]
    return []


@lru_cache(maxsize=64)
def _sources(virtual: Path, _stamp: tuple[int, int]) -> list[Path]:
    return listed_by_gdal(virtual)
