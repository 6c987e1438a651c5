"""The files behind layers: opening them, telling whether two are the same, and following their replacement."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
    QgsProviderRegistry,
    QgsProviderSublayerDetails,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVirtualLayerDefinition,
)
from qgis.PyQt.QtCore import QUrl

from ..core.messages import UserError
from .files.dataset_files import raster_table_in
from .layer_stamps import with_joined
from .table.geometry_cells import notation_of
from .vector.reader import VectorSource, as_text, values_of

_SINGLE_LAYER_SUFFIXES = (".csv", ".tsv", ".shp", ".geojson")
#: Matches a cell that starts like a number or a coordinate.
_NUMERIC = re.compile(r"[NSEW+\-−\s]*\d")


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


def open_raster(source: str, context: QgsProcessingContext) -> QgsRasterLayer | None:
    """The raster layer that a Processing value names, or None if it names none.

    A file of vectors gives None, though QGIS would try to warp it. So does a list of points in text, which may pass for
    a grid.
    """
    provider_metadata = QgsProviderRegistry.instance().providerMetadata("gdal")
    if source.lower().endswith((".csv", ".txt")):
        return None
    if os.path.exists(source) and not provider_metadata.querySublayers(source):  # noqa: PTH110
        return None
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Raster)


def holds_numbers(cells: list[str]) -> bool:
    """Whether a row of a sheet looks like data: it has at least two numbers, or a geometry."""
    return sum(bool(_NUMERIC.match(cell)) for cell in cells) > 1 or any(map(notation_of, cells))


def open_vector(
    source: str,
    wanted: Sequence[Qgis.GeometryType],
    context: QgsProcessingContext,
    is_record: Callable[[list[str]], bool] = holds_numbers,
) -> QgsVectorLayer | None:
    """The vector layer that a Processing value names, by its id or name or as a file or folder. None if it names none.

    Of a file with several layers, it is the one that has a `wanted` type of geometry, or a row that `is_record`
    accepts. If several do, a `UserError` asks the user to choose.
    """
    file, _, layer_name = source.partition("|layername=")
    if os.path.exists(file):  # noqa: PTH110  # unlike Path, it copes with text that is too long for a file name
        path = Path(file).resolve()
        if layer_name and path.suffix.lower() == ".zip":
            source = _layer_in_archive(file, layer_name) or source
        elif path.suffix.lower() == ".txt":  # GDAL does not take it for a table
            return QgsVectorLayer(f"{path.as_uri()}?geomType=none", path.stem, "delimitedtext")
        elif not layer_name and path.suffix.lower() not in _SINGLE_LAYER_SUFFIXES:
            source = _only_layer_in(source, wanted, is_record)
    return QgsProcessingUtils.mapLayerFromString(source, context, True, QgsProcessingUtils.LayerHint.Vector)


def _layers_in(path: str) -> list[QgsProviderSublayerDetails]:
    """The vector layers in a file, apart from the table in which QGIS keeps styles."""
    provider_metadata = QgsProviderRegistry.instance().providerMetadata("ogr")
    return [layer for layer in provider_metadata.querySublayers(path) if layer.name() != "layer_styles"]


def _layer_in_archive(path: str, name: str) -> str | None:
    """The source of a layer that is named by its file in a zip, with or without the suffix."""
    named = (layer for layer in _layers_in(path) if name in (layer.name(), layer.name().rpartition(".")[0]))
    return next((layer.uri() for layer in named), None)


def _only_layer_in(path: str, wanted: Sequence[Qgis.GeometryType], is_record: Callable[[list[str]], bool]) -> str:
    """The source of a file's only suitable layer. QGIS would take the first, and drop the others without a word."""
    layers = _layers_in(path)
    if len(layers) == 1:
        return layers[0].uri() if path.lower().endswith(".zip") else path  # QGIS does not look in a zip's folders
    candidates = [layer for layer in layers if _has_wanted_feature(layer, wanted, is_record)]
    if len(candidates) > 1:
        raise UserError(
            "'{file}' holds several layers or sheets: {layers}. Add the ones you mean to the project, or name one as "
            "in '{file}|layername={first}'.",
            file=Path(path).name,
            layers=", ".join(layer.name() for layer in candidates),
            first=candidates[0].name(),
        )
    return candidates[0].uri() if candidates else path


def _has_wanted_feature(
    details: QgsProviderSublayerDetails, wanted: Sequence[Qgis.GeometryType], is_record: Callable[[list[str]], bool]
) -> bool:
    """Whether a layer has a geometry of a wanted type or, if it is a table, a row that could give one."""
    layer = QgsVectorLayer(details.uri(), details.name(), "ogr", QgsVectorLayer.LayerOptions(False))
    request = QgsFeatureRequest().setNoAttributes() if layer.isSpatial() else QgsFeatureRequest()
    takes_tables = Qgis.GeometryType.Point in wanted
    for feature in VectorSource(layer).snapshot()(request):
        if layer.isSpatial():
            found = feature.geometry().type() in wanted
        else:
            cells = [as_text(value) for value in values_of(feature)]
            found = is_record(cells) if takes_tables else any(map(notation_of, cells))
        if found:
            return True
    return False
