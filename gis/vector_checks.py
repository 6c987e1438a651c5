"""Every feature of a vector file is read, or the run stops.

QGIS gives the features that GDAL could read from a damaged file, and says nothing of the rest. So GDAL's errors are
heeded, and what was read is compared with what the file itself declares.
"""

import json
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath

from osgeo import gdal
from qgis.core import QgsFeature, QgsProviderRegistry, QgsVectorLayer

from ..core.messages import UserError

_BATCH = 500

#: Formats whose header states the number of features. Shapefiles and GeoJSON have checks of their own.
_COUNTED_FORMATS = ("FlatGeobuf", "MapInfo File", "OpenFileGDB", "Parquet", "Arrow")

#: The start of a .dbf file: its number of rows, the length of its header, and its code page.
_DBF_HEADER = struct.Struct("<4xIH19xB")
#: No code page, and "whichever Windows uses".
_UNSTATED_CODE_PAGES = (0, 0x57)
_SHX_HEADER_BYTES = 100
_SHX_RECORD_BYTES = 8

#: What QGIS puts in place of bytes that it cannot decode.
_REPLACEMENT = "\ufffd"


@dataclass(frozen=True)
class VectorFile:
    """The file behind a layer. It holds no QGIS object, so any thread may use it."""

    layer_name: str
    path: str  # as GDAL names it, also inside an archive
    table: str
    driver: str  # empty if GDAL does not read the layer
    expected: int | None  # the number of features that QGIS states, if the layer shows all of them

    @classmethod
    def of(cls, layer: QgsVectorLayer) -> "VectorFile":
        if layer.providerType() != "ogr":
            return cls(layer.name(), "", "", "", None)
        parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        path = "".join(parts.get(key) or "" for key in ("vsiPrefix", "path", "vsiSuffix"))
        driver = layer.storageType()
        is_counted = driver in _COUNTED_FORMATS and not layer.subsetString()
        expected = layer.featureCount() if is_counted else None
        return cls(layer.name(), path, parts.get("layerName") or "", driver, expected)

    def checked(self, features: Iterator[QgsFeature], with_attributes: bool) -> Iterator[QgsFeature]:
        """The same features, but an error in place of any that is lost or garbled."""
        if self.driver == "ESRI Shapefile":
            self._require_matching_parts()
        if with_attributes and self.driver == "KML":
            self._refuse_extended_data()
        may_be_garbled = with_attributes and self.lacks_encoding()
        count = 0
        while batch := self._next_batch(features):
            if may_be_garbled:
                self._refuse_garbled_text(batch)
            count += len(batch)
            yield from batch
        if self.driver in ("GeoJSON", "GeoJSONSeq"):
            self._require_every_entry(count)
        if self.path.lower().endswith(".mif"):
            self._require_every_mid_row()
        if self.driver in _COUNTED_FORMATS and count != self.expected:
            self._require_declared_count()

    def lacks_encoding(self) -> bool:
        """Whether this is a shapefile or CSV file whose text is not UTF-8, and which does not say what it is."""
        if self.driver == "CSV":
            return not _is_utf8(_content(self.path))
        if self.driver != "ESRI Shapefile" or self._part(".cpg") or not (table := self._part(".dbf")):
            return False
        content = _content(table)
        _, header_length, code_page = _DBF_HEADER.unpack_from(content.ljust(_DBF_HEADER.size))
        return code_page in _UNSTATED_CODE_PAGES and not _is_utf8(content[header_length:])

    @property
    def _file_name(self) -> str:
        return PurePosixPath(self.path.replace("\\", "/")).name

    def _next_batch(self, features: Iterator[QgsFeature]) -> list[QgsFeature]:
        with _gdal_failures() as failures:
            batch = list(islice(features, _BATCH))
        if failures:
            raise UserError(
                "'{file}' is damaged or cut short, so some features of '{layer}' cannot be read. Get a whole copy of "
                "the file. GDAL says: {reason}",
                file=self._file_name,
                layer=self.layer_name,
                reason=failures[0],
            )
        return batch

    def _part(self, suffix: str) -> str | None:
        """One of a shapefile's files, if it exists. The layer may have been opened as a folder or an archive."""
        path = self.path
        if not path.lower().endswith((".shp", ".dbf")):
            is_archive = path.lower().endswith((".zip", ".shz")) and not path.startswith("/vsizip/")
            folder = f"/vsizip/{path}" if is_archive else path
            names = [name for name in gdal.ReadDir(folder) or [] if name.lower().endswith(".shp")]
            names = [name for name in names if self.table in ("", name[:-4])]
            if len(names) != 1:
                return None
            path = f"{folder}/{names[0]}"
        spellings = (path[:-4] + suffix, path[:-4] + suffix.upper())
        return next((spelling for spelling in spellings if gdal.VSIStatL(spelling)), None)

    def _require_matching_parts(self) -> None:
        """GDAL stops at the end of the shorter of a shapefile's parts. Rows marked as deleted are no fault."""
        index = self._part(".shx")
        if index is None:
            return
        table = self._part(".dbf")
        header = _content(table, _DBF_HEADER.size) if table else b""
        rows = _DBF_HEADER.unpack(header)[0] if len(header) == _DBF_HEADER.size else 0
        shapes = (gdal.VSIStatL(index).size - _SHX_HEADER_BYTES) // _SHX_RECORD_BYTES
        if rows != shapes:
            raise UserError(
                "'{file}' is incomplete: the layer '{layer}' has {shapes} shapes, but {rows} rows in its .dbf file. "
                "Get a whole copy of all the shapefile's parts.",
                file=self._file_name,
                layer=self.layer_name,
                shapes=shapes,
                rows=rows,
            )

    def _refuse_extended_data(self) -> None:
        """Without its LIBKML driver, GDAL reads only a placemark's name and description."""
        if b"ExtendedData" in _content(self.path):
            raise UserError(
                "'{file}' keeps its fields as ExtendedData, which this QGIS cannot read, as its GDAL lacks LIBKML. "
                "Have the layer saved as a GeoPackage or CSV file.",
                file=self._file_name,
            )

    def _refuse_garbled_text(self, features: list[QgsFeature]) -> None:
        values = (value for feature in features for value in feature.attributes())
        if any(isinstance(value, str) and _REPLACEMENT in value for value in values):
            raise UserError(
                "The text in '{file}' is not UTF-8, and the file does not say what it is. Give its encoding, such as "
                "windows-1251, in the advanced parameters (ENCODING) or in the layer's properties.",
                file=self._file_name,
            )

    def _require_every_entry(self, read: int) -> None:
        """GDAL passes over GeoJSON entries whose type is not "Feature". Counting words spares most files the parser."""
        content = _content(self.path)
        properties = content.count(b'"properties"') - (b'"crs"' in content)  # a CRS has properties too
        if max(content.count(b'"geometry"'), content.count(b'"coordinates"'), properties) <= read:
            return
        if self.driver == "GeoJSONSeq":
            separator = b"\x1e" if b"\x1e" in content else b"\n"
            entries = sum(bool(entry.strip()) for entry in content.split(separator))
        else:
            entries = _count_geojson_entries(content)
        readable, _ = self._count_afresh()
        if readable < entries:
            raise UserError(
                '\'{file}\' lists {entries} features, but only {read} can be read. Each needs "type": "Feature", '
                "spelt just so.",
                file=self._file_name,
                entries=entries,
                read=readable,
            )

    def _require_declared_count(self) -> None:
        self._compare_counts(*self._count_afresh())

    def _require_every_mid_row(self) -> None:
        """A MapInfo .mif file states no count, but its .mid file has a line for each feature."""
        table = _content(self.path[:-1] + ("D" if self.path.endswith("F") else "d"))
        readable, _ = self._count_afresh()
        self._compare_counts(readable, sum(bool(line.strip()) for line in table.splitlines()))

    def _compare_counts(self, readable: int, declared: int) -> None:
        if readable < declared:
            raise UserError(
                "'{file}' is damaged or cut short: it declares {declared} features, but only {read} can be read. Get "
                "a whole copy of the file.",
                file=self._file_name,
                declared=declared,
                read=readable,
            )

    def _count_afresh(self) -> tuple[int, int]:
        """The features that can be read and those declared, whatever QGIS has filtered, edited or remembered."""
        with gdal.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
            dataset = gdal.OpenEx(self.path, gdal.OF_VECTOR)
            if dataset is None:
                raise UserError("'{file}' cannot be opened any more.", file=self._file_name)
            with dataset:
                layer = dataset.GetLayerByName(self.table) or dataset.GetLayer(0)
                declared = layer.GetFeatureCount()
                return sum(1 for _ in layer), declared


@contextmanager
def _gdal_failures() -> Iterator[list[str]]:
    """Gather the errors that GDAL reports in this thread."""
    failures: list[str] = []

    def gather(level: int, _code: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(gather)
    try:
        yield failures
    finally:
        gdal.PopErrorHandler()


def _content(path: str, limit: int | None = None) -> bytes:
    """A file's bytes, also from inside an archive. A source that is no file has none."""
    status = gdal.VSIStatL(path)
    if status is None or status.IsDirectory() or (file := gdal.VSIFOpenL(path, "rb")) is None:
        return b""
    try:
        return bytes(gdal.VSIFReadL(1, limit or status.size, file) or b"")
    finally:
        gdal.VSIFCloseL(file)


def _is_utf8(content: bytes) -> bool:
    """A letter that was cut in two at the end of a field does not make it another encoding."""
    if content.isascii():
        return True
    text = content.decode("utf-8", errors="replace")
    undecodable = text.count(_REPLACEMENT) - content.count(_REPLACEMENT.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return 2 * undecodable < beyond_ascii


def _count_geojson_entries(content: bytes) -> int:
    """The length of a feature collection. It is 0 for other GeoJSON, and for JSON that only GDAL forgives."""
    try:
        document = json.loads(content.decode("utf-8-sig", errors="replace"), strict=False)
    except ValueError:
        return 0
    entries = document.get("features") if isinstance(document, dict) else None
    return sum(entry is not None for entry in entries) if isinstance(entries, list) else 0
