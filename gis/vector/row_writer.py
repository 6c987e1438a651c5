"""Handing a table's rows to QGIS's writers, and checking that none is lost."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from osgeo import gdal
from qgis.core import QgsCoordinateTransformContext, QgsFeatureSink, QgsVectorFileWriter
from qgis.PyQt import sip

from ...core.messages import UserError
from ..crs import Crs
from ..files.dataset_files import without_gdal_errors
from ..files.staging import write_error
from ..progress import Progress

if TYPE_CHECKING:
    from ..table.writer import Table

SPREADSHEETS = (".csv", ".xlsx", ".ods")

_BATCH_ROWS = 1000
#: How the name of a GeoPackage's table cannot start.
_NOT_A_TABLE_NAME = re.compile(r"gpkg|sqlite_|[^\w ]", re.IGNORECASE)
_SHEET_NAME_LENGTH = 31
_NOT_IN_SHEET_NAMES = re.compile(r"[][:*?/\\']")


def fill(sink: QgsFeatureSink, table: Table, name: str, checkpoint: Callable[[], None] = lambda: None) -> None:
    """Write every row of a table to a sink, or raise a `UserError` that calls the output `name`.

    `checkpoint` is called after each batch of rows, and may raise to cancel.
    """
    features = table.features()
    while batch := list(islice(features, _BATCH_ROWS)):
        if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
            raise write_error(name, sink.lastError())
        checkpoint()
    if not sink.flushBuffer():
        raise write_error(name, sink.lastError())


def write_rows(file: str, table: Table, progress: Progress, append_to: str | None = None) -> None:
    """Write a file in GDAL's memory, or add to its layer `append_to`, and check that the format lost nothing."""
    path = Path(file)
    suffix = path.suffix.lower()
    options = _writer_options(path, table)
    earlier_rows = 0
    if append_to is not None:
        options.layerName = append_to or _first_layer_name(file)
        options.actionOnExistingFile = QgsVectorFileWriter.ActionOnExistingFile.AppendToLayerNoNewFields
        earlier_rows, _ = _read_back(file)
    if suffix == ".kml":
        Crs.wgs84()  # cache this CRS from a lasting thread, or QGIS would first build it in this one, which may end
    writer = QgsVectorFileWriter.create(file, *table.layout(), QgsCoordinateTransformContext(), options)
    try:
        if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
            raise write_error(path.name, writer.errorMessage())
        fill(writer, table, path.name, progress.check)
    finally:
        sip.delete(writer)  # closes the file
    if suffix in SPREADSHEETS:  # these formats hold any row, and GDAL may count their headings as one
        return
    row_count, names = _read_back(file)
    lost = [field.name() for field in table.fields if field.name().casefold() not in names]
    if table.exact_names and lost:
        raise UserError(
            "The format of '{file}' cannot keep the field name '{field}'. Use a GeoPackage.",
            file=path.name,
            field=lost[0],
        )
    if row_count != earlier_rows + len(table.rows):
        raise UserError("The format of '{file}' cannot hold every row of this layer. Use a GeoPackage.", file=path.name)


def _writer_options(path: Path, table: Table) -> QgsVectorFileWriter.SaveVectorOptions:
    suffix = path.suffix.lower()
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = QgsVectorFileWriter.driverForExtension(suffix[1:])
    options.fileEncoding = "UTF-8"
    options.datasourceOptions = QgsVectorFileWriter.defaultDatasetOptions(options.driverName)
    options.layerOptions = QgsVectorFileWriter.defaultLayerOptions(options.driverName)
    if suffix == ".csv":  # without the byte order mark, Excel takes UTF-8 for the computer's own code page
        options.layerOptions = ["WRITE_BOM=YES"]
    if suffix == ".fgb" and (table.crs is None or any(shape is None for shape in table.geometries)):
        options.layerOptions = ["SPATIAL_INDEX=NO"]  # the index needs a geometry in every row
    if suffix == ".gpkg" and _NOT_A_TABLE_NAME.match(path.stem):
        options.layerName = f"layer {path.stem}"
    if suffix in (".xlsx", ".ods"):
        options.layerName = _NOT_IN_SHEET_NAMES.sub("_", path.stem)[:_SHEET_NAME_LENGTH]
    return options


def _read_back(file: str) -> tuple[int, set[str]]:
    """The number of rows in all of a file's layers, and the names of their fields in lower case."""
    with without_gdal_errors():
        dataset = gdal.OpenEx(file, gdal.OF_VECTOR)
        if dataset is None:  # some formats cannot be opened without a row
            return 0, set()
        with dataset:
            layers = [dataset.GetLayer(index) for index in range(dataset.GetLayerCount())]
            # GPX lists each corner of a track once more, as a point.
            layers = [layer for layer in layers if layer.GetName() != "track_points"]
            names = {field.GetName().casefold() for layer in layers for field in layer.schema}
            return sum(layer.GetFeatureCount() for layer in layers), names


def _first_layer_name(file: str) -> str:
    with gdal.OpenEx(file, gdal.OF_VECTOR) as dataset:
        return dataset.GetLayer(0).GetName()
