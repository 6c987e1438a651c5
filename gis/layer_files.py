"""The files behind layers: finding them, telling whether two are the same, and following their replacement."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    QgsMapLayer,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVirtualLayerDefinition,
)
from qgis.PyQt.QtCore import QUrl

from .files.dataset_files import raster_table_in
from .layer_stamps import with_joined


class Storage(NamedTuple):
    """Where a layer is stored: a file and, if that can hold several, a table in it. No table means the whole file."""

    path: Path
    table: str = ""
    others: tuple["Storage", ...] = ()  # the further files and tables that a virtual layer reads

    @property
    def parts(self) -> list["Storage"]:
        """Each of its files or tables by itself."""
        return [Storage(self.path, self.table), *self.others]

    def overlaps(self, other: "Storage") -> bool:
        """Whether writing to one of the two could change what the other holds."""
        return any(_parts_overlap(own, part) for own in self.parts for part in other.parts)


def _parts_overlap(one: Storage, other: Storage) -> bool:
    """Whether two storages are the same file and, if both name a table, the same table."""
    if one.path.exists() and other.path.exists():
        same_file = one.path.samefile(other.path)
    else:
        same_file = one.path.resolve() == other.path.resolve()
    return same_file and (not one.table or not other.table or one.table.casefold() == other.table.casefold())


def storage_of(layer: QgsMapLayer) -> Storage | None:
    """What a layer reads from disk, if anything. A virtual layer reads all that its sources do."""
    if layer.providerType() != "virtual":
        return _own_storage(layer)
    found = list(filter(None, _storages_behind(layer, set())))
    return found[0]._replace(others=tuple(found[1:])) if found else None


def _storages_behind(layer: QgsMapLayer, visited: set[str]) -> Iterator[Storage | None]:
    """All that a layer reads from disk, with None for a source that has no file.

    A virtual layer has sources of its own, and uses layers of the project, which may be virtual or have joins.
    """
    if layer.id() in visited:
        return
    visited.add(layer.id())
    if layer.providerType() != "virtual":
        yield _own_storage(layer)
        return
    definition = QgsVirtualLayerDefinition.fromUrl(QUrl.fromEncoded(layer.source().encode()))
    for source in definition.sourceLayers():
        if not source.isReferenced():
            yield _storage_of_source(source.provider(), source.source())
    used = (QgsProject.instance().mapLayer(dependency.layerId()) for dependency in layer.dataProvider().dependencies())
    for source in with_joined(filter(None, used)):
        yield from _storages_behind(source, visited)


def _storage_of_source(provider: str, source: str) -> Storage | None:
    parts = QgsProviderRegistry.instance().decodeUri(provider, source)
    return Storage(Path(parts["path"]), parts.get("layerName") or "") if parts.get("path") else None


def _own_storage(layer: QgsMapLayer) -> Storage | None:
    """The file and table in a layer's own source. In a GeoPackage, the table is looked up if it is not named."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    table = parts.get("layerName") or ""
    if not table and isinstance(layer, QgsVectorLayer) and layer.isValid() and layer.storageType() == "GPKG":
        provider = layer.dataProvider()
        if tables := provider.subLayers()[parts.get("layerId") or 0 :]:  # none if the file is gone
            table = tables[0].split(provider.sublayerSeparator())[1]
    if not table and isinstance(layer, QgsRasterLayer) and parts.get("path", "").lower().endswith(".gpkg"):
        table = raster_table_in(Path(parts["path"]))
    return Storage(Path(parts["path"]), table) if parts.get("path") else None


def same_table(first: QgsVectorLayer, second: QgsVectorLayer) -> bool:
    """Whether two layers show the same table. A virtual layer counts as a table of its own, whatever it reads."""
    one = _own_storage(first)
    other = _own_storage(second)
    return one.overlaps(other) if one and other else first.source() == second.source()


def same_features(first: QgsVectorLayer, second: QgsVectorLayer) -> bool:
    """Whether two layers show the same table through the same filter."""
    return same_table(first, second) and first.subsetString() == second.subsetString()


def reopen(layers: Iterable[QgsMapLayer], replaced: list[Storage]) -> None:
    """Make the layers of replaced files show the new content, as they would otherwise go on reading the old."""
    for layer in layers:
        if (storage := storage_of(layer)) and any(map(storage.overlaps, replaced)):
            layer.reload()
            layer.setDataSource(layer.source(), layer.name(), layer.providerType())
            layer.triggerRepaint()
