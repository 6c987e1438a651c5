"""An algorithm's destinations. Nothing reaches them until every result exists."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
)

from ..core.messages import UserError
from ..gis.progress import Progress
from ..gis.staging import Staging
from ..gis.styles import keep_style
from ..gis.table_writer import Table, fill, write_table
from .inputs import plain_value

#: A destination such as "memory:" or "ogr:dbname=...", which is not a file of its own.
_PROVIDER_PREFIX = re.compile(r"\w{3,}:")


class Outputs:
    """A context manager. Leaving it without `commit` leaves every destination as it was."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        input_files: Sequence[tuple[Path, str]],
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, dict(parameters), context
        self._staging = Staging()
        self._tables: dict[str, Table] = {}
        self._files: dict[str, Path] = {}
        self._results: dict[str, Any] = {}
        taken = list(input_files)
        for definition in algorithm.destinationParameterDefinitions():
            if self.wanted(definition.name()) and (place := self._resolve(definition)):
                _refuse_overlap(place, taken)
                taken.append(place)

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, *_: object) -> None:
        self._staging.discard()

    def wanted(self, name: str) -> bool:
        return self._destination(name) is not None

    def load_with(self, name: str, leader: str) -> None:
        """Make a vector output load whenever another output does, as a temporary layer if it was not asked for."""
        project = getattr(self._parameters.get(leader), "destinationProject", None)
        if project is not None and not self.wanted(name):
            self._parameters[name] = QgsProcessingOutputLayerDefinition(QgsProcessing.TEMPORARY_OUTPUT, project)

    def path(self, name: str) -> Path:
        """Where to write a raster or another file for now."""
        if name not in self._files:
            raise UserError("'{parameter}' needs a file name.", parameter=self._label(name))
        return self._staging.stage(self._files[name])

    def add_table(self, name: str, table: Table) -> None:
        """Keep a vector result for `commit`, if it is wanted."""
        if self.wanted(name):
            self._tables[name] = table

    def commit(self, progress: Progress) -> dict[str, Any]:
        """Write the tables and move every file into place. Layers load in the order declared, the first lowest."""
        for name in sorted(self._tables, key=lambda name: name not in self._files):
            self._write(name, self._tables[name], progress)
        progress.check()
        self._staging.commit()
        for order, definition in enumerate(self._algorithm.destinationParameterDefinitions()):
            result = self._results.get(definition.name())
            if result and self._context.willLoadLayerOnCompletion(result):
                self._context.layerToLoadOnCompletionDetails(result).layerSortKey = order
        progress.feedback.setProgress(100)
        return self._results

    def _label(self, name: str) -> str:
        return self._algorithm.parameterDefinition(name).description()

    def _destination(self, name: str) -> str | None:
        value = self._parameters.get(name)
        value = plain_value(
            value.sink if isinstance(value, QgsProcessingOutputLayerDefinition) else value, self._context
        )
        return None if value is None else str(value)

    def _resolve(self, definition: Any) -> tuple[Path, str] | None:
        """The file that an output will replace, and the table in it if it replaces only that."""
        name, arguments = definition.name(), (self._parameters, definition.name(), self._context)
        destination = self._destination(name) or ""
        if isinstance(definition, QgsProcessingParameterFeatureSink):
            if destination.startswith("ogr:"):
                uri = QgsDataSourceUri(destination.removeprefix("ogr:"))
                return Path(uri.database()), uri.table()
            appends = getattr(self._parameters[name], "useRemapping", bool)()
            if destination == QgsProcessing.TEMPORARY_OUTPUT or _PROVIDER_PREFIX.match(destination) or appends:
                return None
        if isinstance(definition, QgsProcessingParameterFeatureSink | QgsProcessingParameterRasterDestination):
            result = self._algorithm.parameterAsOutputLayer(*arguments)
        else:
            result = self._algorithm.parameterAsFileOutput(*arguments)
        path = Path(result)
        if isinstance(definition, QgsProcessingParameterRasterDestination) and path.suffix.lower() not in (
            ".tif",
            ".tiff",
        ):
            raise UserError("'{file}' must be a GeoTIFF, ending in .tif.", file=path.name)
        self._files[name], self._results[name] = path, result
        return path, ""

    def _write(self, name: str, table: Table, progress: Progress) -> None:
        path = self.path(name) if name in self._files else None
        if path is not None:
            layer = write_table(path, table, self._context, progress)
        else:
            sink, self._results[name] = self._algorithm.parameterAsSink(
                self._parameters, name, self._context, *table.layout()
            )
            fill(sink, table, self._label(name), progress)
            del sink
            layer = QgsProcessingUtils.mapLayerFromString(self._results[name], self._context)
        if table.style is not None and layer is not None and layer.isSpatial():
            table.style(layer)
            keep_style(layer, path)


def _refuse_overlap(output: tuple[Path, str], taken: Sequence[tuple[Path, str]]) -> None:
    path, table = output
    for other_path, other_table in taken:
        same_file = (
            path.samefile(other_path)
            if path.exists() and other_path.exists()
            else path.resolve() == other_path.resolve()
        )
        if same_file and (not table or not other_table or table.casefold() == other_table.casefold()):
            raise UserError(
                "The output '{file}' is the same file as an input or another output. Choose another name.",
                file=str(path),
            )
