"""Checks that every feature of a vector file is read. If one is lost or garbled, the run stops.

QGIS gives the features that GDAL could read from a damaged file, and says nothing of the rest. So GDAL's errors are
caught here, and what was read is compared with what the file itself declares.
"""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath

from osgeo import gdal
from qgis.core import QgsFeature, QgsProviderRegistry, QgsVectorLayer

from ...core.messages import UserError
from ..files.dataset_files import without_gdal_errors
from .dbf_files import HEADER_BYTES, DbfHeader, has_zeroed_rows

_BATCH_FEATURES = 500

#: Formats whose header states the number of features. Shapefiles and GeoJSON have checks of their own.
_COUNTED_FORMATS = ("FlatGeobuf", "MapInfo File", "OpenFileGDB", "Parquet", "Arrow")

_SHX_HEADER_BYTES = 100
_SHX_RECORD_BYTES = 8

#: The line of a .mif file that declares one field or more.
_MIF_COLUMNS = re.compile(rb"^\s*columns\s+[1-9]", re.IGNORECASE | re.MULTILINE)

#: What QGIS puts in place of bytes that it cannot decode.
_REPLACEMENT = "\ufffd"


@dataclass(frozen=True)
class VectorFile:
    """The file behind a layer. It holds no QGIS object, so any thread may use it."""

    layer_name: str
    path: str  # as GDAL names it, also inside an archive
    table: str  # the layer's name within the file, or empty
    driver: str  # empty if GDAL does not read the layer
    is_filtered: bool
    expected: int | None  # the number of features that QGIS states, if the layer shows all of them

    @classmethod
    def of(cls, layer: QgsVectorLayer) -> "VectorFile":
        """What is needed to check that a layer's file is read whole. Only GDAL's layers are checked."""
        if layer.providerType() != "ogr":
            return cls(layer.name(), "", "", "", False, None)
        parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
        path = "".join(parts.get(key) or "" for key in ("vsiPrefix", "path", "vsiSuffix"))
        driver = layer.storageType()
        is_filtered = bool(layer.subsetString())
        expected = layer.featureCount() if driver in _COUNTED_FORMATS and not is_filtered else None
        return cls(layer.name(), path, parts.get("layerName") or "", driver, is_filtered, expected)

    def checked(self, features: Iterator[QgsFeature], with_attributes: bool) -> Iterator[QgsFeature]:
        """Yield the features, and raise a `UserError` if any is lost or garbled.

        Some checks run only after the last feature, so read to the end before using any.
        """
        if self.driver == "ESRI Shapefile":
            self._require_matching_parts()
        if self.driver == "ESRI Shapefile" and (with_attributes or self.is_filtered):
            self._refuse_zeroed_rows()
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
            self._require_every_geojson_entry(count)
        if self.path.lower().endswith(".mif"):
            self._require_every_mid_row()
        # A table that GDAL fails to open passes for an empty one.
        if self.driver in _COUNTED_FORMATS and (count != self.expected or count == 0):
            self._require_declared_count()

    def lacks_encoding(self) -> bool:
        """Whether this is a shapefile or CSV file whose text is not UTF-8, and which does not say what it is."""
        if self.driver == "CSV":
            return not _is_utf8(_read_bytes(self.path))
        if (
            self.driver != "ESRI Shapefile"
            or self._shapefile_part(".cpg")
            or not (table := self._shapefile_part(".dbf"))
        ):
            return False
        content = _read_bytes(table)
        header = DbfHeader.of(content)
        return not header.states_encoding and not _is_utf8(content[header.length :])

    @property
    def _file_name(self) -> str:
        return PurePosixPath(self.path.replace("\\", "/")).name

    def _next_batch(self, features: Iterator[QgsFeature]) -> list[QgsFeature]:
        with self._refuse_on_gdal_error():
            return list(islice(features, _BATCH_FEATURES))

    @contextmanager
    def _refuse_on_gdal_error(self) -> Iterator[None]:
        """Refuse the file if GDAL reports an error within the block."""
        with _gdal_failures() as failures:
            yield
        if failures:
            raise UserError(
                "'{file}' is damaged or cut short, so some features of '{layer}' cannot be read. Get a whole copy of "
                "the file. GDAL says: {reason}",
                file=self._file_name,
                layer=self.layer_name,
                reason=failures[0],
            )

    def _shapefile_part(self, suffix: str) -> str | None:
        """One of a shapefile's files, if it exists. The layer may have been opened as a folder or an archive."""
        path = self.path
        if not path.lower().endswith((".shp", ".dbf")):
            is_archive = path.lower().endswith((".zip", ".shz")) and not path.startswith("/vsizip/")
            folder = f"/vsizip/{path}" if is_archive else path
            names = [name for name in gdal.ReadDir(folder) or [] if name.lower().endswith(".shp")]
            names = [name for name in names if self.table in ("", name[: -len(".shp")])]
            if len(names) != 1:
                return None
            path = f"{folder}/{names[0]}"
        stem = path[: -len(".shp")]
        spellings = (stem + suffix, stem + suffix.upper())
        return next((spelling for spelling in spellings if gdal.VSIStatL(spelling)), None)

    def _require_matching_parts(self) -> None:
        """Refuse a shapefile whose .shx and .dbf files have different numbers of records.

        GDAL would stop at the end of the shorter. Rows marked as deleted are no fault.
        """
        index = self._shapefile_part(".shx")
        if index is None:
            return
        table = self._shapefile_part(".dbf")
        rows = DbfHeader.of(_read_bytes(table, HEADER_BYTES)).rows if table else 0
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

    def _refuse_zeroed_rows(self) -> None:
        if (table := self._shapefile_part(".dbf")) and has_zeroed_rows(_read_bytes(table)):
            raise UserError(
                "'{file}' is damaged or cut short: its .dbf file has zeros in place of rows. Get a whole copy of the "
                "file.",
                file=self._file_name,
            )

    def _refuse_extended_data(self) -> None:
        """Refuse a KML file with fields. Without its LIBKML driver, GDAL reads only names and descriptions."""
        if b"ExtendedData" in _read_bytes(self.path):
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

    def _require_every_geojson_entry(self, read: int) -> None:
        """Refuse a GeoJSON file with entries that GDAL passes over, as it does if their type is not "Feature".

        `read` is the number of features that QGIS gave. The file is parsed only if a count of its keys suggests more.
        """
        content = _read_bytes(self.path)
        if self.driver == "GeoJSONSeq" and _ends_within_an_entry(content):
            raise UserError(
                "'{file}' is damaged or cut short: it ends in the middle of a feature. Get a whole copy of the file.",
                file=self._file_name,
            )
        properties = content.count(b'"properties"') - (b'"crs"' in content)  # a CRS has properties too
        if max(content.count(b'"geometry"'), content.count(b'"coordinates"'), properties) <= read:
            return
        if self.driver == "GeoJSONSeq":
            entries = sum(bool(entry.strip()) for entry in content.split(_entry_separator(content)))
        else:
            entries = _count_geojson_entries(content)
        readable, _ = self._count_in_file()
        if readable < entries:
            raise UserError(
                '\'{file}\' lists {entries} features, but only {read} can be read. Each needs "type": "Feature", '
                "spelt just so.",
                file=self._file_name,
                entries=entries,
                read=readable,
            )

    def _require_declared_count(self) -> None:
        readable, declared = self._count_in_file()
        self._require_count(readable, declared)

    def _require_every_mid_row(self) -> None:
        """Refuse a MapInfo .mif file with fewer features than its .mid file has lines. It states no count itself."""
        stem = self.path[: -len("mif")]
        table = _read_bytes(stem + "mid") or _read_bytes(stem + "MID")
        readable, _ = self._count_in_file()
        if readable and not table and _MIF_COLUMNS.search(_read_bytes(self.path)):
            raise UserError(
                "'{file}' is incomplete: its fields are in a .mid file, which is missing or empty. Get a whole copy of "
                "both files.",
                file=self._file_name,
            )
        self._require_count(readable, sum(bool(line.strip()) for line in table.splitlines()))

    def _require_count(self, readable: int, declared: int) -> None:
        if readable < declared:
            raise UserError(
                "'{file}' is damaged or cut short: it declares {declared} features, but only {read} can be read. Get "
                "a whole copy of the file.",
                file=self._file_name,
                declared=declared,
                read=readable,
            )

    def _count_in_file(self) -> tuple[int, int]:
        """The numbers of readable and of declared features, whatever QGIS has filtered, edited or remembered."""
        with without_gdal_errors(), self._refuse_on_gdal_error():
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


def _read_bytes(path: str, limit: int | None = None) -> bytes:
    """A file's bytes, also from inside an archive. A source that is no file has none."""
    status = gdal.VSIStatL(path)
    if status is None or status.IsDirectory() or (file := gdal.VSIFOpenL(path, "rb")) is None:
        return b""
    try:
        return bytes(gdal.VSIFReadL(1, limit or status.size, file) or b"")
    finally:
        gdal.VSIFCloseL(file)


def _is_utf8(content: bytes) -> bool:
    """Whether text is UTF-8: it is ASCII, or more than half of its other characters can be decoded.

    Some slack is needed, since a letter may have been cut in two at the end of a field.
    """
    if content.isascii():
        return True
    text = content.decode("utf-8", errors="replace")
    undecodable = text.count(_REPLACEMENT) - content.count(_REPLACEMENT.encode())
    beyond_ascii = len(text) - len(text.encode("ascii", errors="ignore"))
    return 2 * undecodable < beyond_ascii


def _entry_separator(sequence: bytes) -> bytes:
    """What separates the features of a GeoJSON sequence: the record separator character, or else a line break."""
    return b"\x1e" if b"\x1e" in sequence else b"\n"


def _ends_within_an_entry(sequence: bytes) -> bool:
    """Whether a GeoJSON sequence's last entry is cut short. GDAL may read what there is and report no error."""
    last = sequence.rstrip(b"\x1e \t\r\n").rpartition(_entry_separator(sequence))[2]
    try:
        json.JSONDecoder(strict=False).raw_decode(last.decode("utf-8-sig", errors="replace").strip())
    except ValueError:
        return bool(last)
    return False


def _count_geojson_entries(content: bytes) -> int:
    """The length of a feature collection. It is 0 for other GeoJSON, and for JSON that only GDAL forgives."""
    try:
        document = json.loads(content.decode("utf-8-sig", errors="replace"), strict=False)
    except ValueError:
        return 0
    entries = document.get("features") if isinstance(document, dict) else None
    return sum(entry is not None for entry in entries) if isinstance(entries, list) else 0
