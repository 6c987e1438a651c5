"""Hashes of what layers hold.

Unlike the stamps of `layer_stamps`, a hash stays the same when the files are copied, but it takes a pass over the data.
"""

import hashlib
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from qgis.core import (
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from .files.dataset_files import files_of
from .layer_stamps import settings_of
from .progress import Progress
from .vector.reader import values_of

#: Computes a layer's SHA-256 hash, in hexadecimal.
Digester = Callable[[Progress], str]

_CHUNK_BYTES = 4 * 1024 * 1024
_FEATURES_BETWEEN_CHECKS = 1000
#: QGIS and SQLite write these beside a raster without changing its values.
_IGNORED_ENDINGS = (".aux.xml", ".ovr", "-shm")

#: The hash of each file that has been read, by its path, size and time.
_file_hashes: dict[tuple[Path, int, int], bytes] = {}


def digester_of(layer: QgsMapLayer) -> Digester:
    """A function that any thread may call for the hash of a layer as it is now, with its unsaved edits and joins."""
    settings = [*settings_of(layer), layer.crs().authid() or layer.crs().toProj()]
    if isinstance(layer, QgsVectorLayer):
        return partial(_hash_features, str([settings, layer.fields().names()]), QgsVectorLayerFeatureSource(layer))
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    path = Path(parts.pop("path", ""))
    return partial(_hash_dataset, str([settings, sorted(map(str, parts.items())), _scaling_of(layer)]), path)


def _scaling_of(layer: QgsRasterLayer) -> list[object]:
    """A raster's extent, and each band's NoData value, scale and offset, which an .aux.xml file can change."""
    provider = layer.dataProvider()
    bands = range(1, layer.bandCount() + 1)
    scaling = [
        (provider.sourceNoDataValue(band), provider.bandScale(band), provider.bandOffset(band)) for band in bands
    ]
    return [layer.extent().toString(9), scaling]


def _hash_features(settings: str, source: QgsVectorLayerFeatureSource, progress: Progress) -> str:
    digest = hashlib.sha256(settings.encode())
    with closing(source.getFeatures(QgsFeatureRequest())) as features:
        for number, feature in enumerate(features):
            digest.update(bytes(feature.geometry().asWkb()))
            digest.update(ascii(values_of(feature)).encode())
            if number % _FEATURES_BETWEEN_CHECKS == 0:
                progress.check()
    return digest.hexdigest()


def _hash_dataset(settings: str, dataset: Path, progress: Progress) -> str:
    digest = hashlib.sha256(settings.encode())
    for file in files_of(dataset):
        if not file.name.endswith(_IGNORED_ENDINGS) and file.stat().st_size:
            digest.update(_hash_file(file, progress))
    return digest.hexdigest()


def _hash_file(file: Path, progress: Progress) -> bytes:
    status = file.stat()
    key = (file, status.st_size, status.st_mtime_ns)
    if key not in _file_hashes:
        digest = hashlib.sha256()
        with file.open("rb") as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                digest.update(chunk)
                progress.check()
        _file_hashes[key] = digest.digest()
    return _file_hashes[key]
