"""An algorithm's destinations. Nothing reaches them until every result exists."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar

from qgis.core import (
    Qgis,
    QgsDataSourceUri,
    QgsMapLayer,
    QgsProcessing,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
    QgsProcessingUtils,
)
from qgis.PyQt import sip

from ..core.messages import UserError
from ..gis.layer_files import Storage, reopen
from ..gis.progress import Progress
from ..gis.raster_writer import RASTER_SUFFIXES
from ..gis.staging import Staging
from ..gis.styles import keep_style
from ..gis.table_writer import VECTOR_SUFFIXES, Table, fill, write_table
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
        input_files: Sequence[Storage],
    ) -> None:
        self._algorithm, self._parameters, self._context = algorithm, dict(parameters), context
        self._staging = Staging()
        self._tables: dict[str, Table] = {}
        self._files: dict[str, Path] = {}
        self._results: dict[str, Any] = {}
        self._replaced: list[Storage] = []
        for definition in algorithm.destinationParameterDefinitions():
            if self.wanted(definition.name()) and (storage := self._resolve(definition)):
                if any(map(storage.overlaps, [*input_files, *self._replaced])):
                    raise UserError(
                        "The output '{file}' is the same file as an input or another output. Choose another name.",
                        file=str(storage.path),
                    )
                self._replaced.append(storage)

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

    def path_or_scratch(self, name: str, suffix: str) -> Path:
        """As `path`, or a file that is thrown away if the output is not wanted."""
        return self.path(name) if self.wanted(name) else self._staging.scratch() / f"{name}{suffix}"

    def path_if(self, name: str, available: bool) -> Path | None:
        """As `path`, for an output that the inputs may not give. A temporary one is then left out."""
        if not self.wanted(name):
            return None
        if available:
            return self.path(name)
        if not self._files[name].is_relative_to(QgsProcessingUtils.tempFolder(self._context)):
            raise UserError("These inputs give no '{parameter}'. Leave that output out.", parameter=self._label(name))
        path, loading = self._results.pop(name), self._context.layersToLoadOnCompletion()
        self._context.setLayersToLoadOnCompletion({key: details for key, details in loading.items() if key != path})
        return None

    def add_table(self, name: str, table: Table) -> None:
        """Keep a vector result for `commit`, if it is wanted."""
        if self.wanted(name):
            self._tables[name] = table

    def commit(self, progress: Progress) -> dict[str, Any]:
        """Write the tables and move every file into place."""
        for name in self._tables.keys() & self._files.keys():
            self._style(name, write_table(self.path(name), self._tables[name], self._context, progress))
        progress.check()  # the last chance: opening a database table as a sink empties it
        for name in self._tables.keys() - self._files.keys():
            self._write_to_sink(name)
        self._staging.commit()
        progress.feedback.setProgress(100)
        return self._results

    def present(self, context: QgsProcessingContext) -> None:
        """In the thread that owns the layers: refresh those of replaced files, and have new ones load styled.

        They stack in the order in which the outputs are declared, the first lowest.
        """
        for store in filter(None, [context.temporaryLayerStore(), context.project()]):
            reopen(store.mapLayers().values(), self._replaced)
        for order, definition in enumerate(self._algorithm.destinationParameterDefinitions()):
            result, table = self._results.get(definition.name()), self._tables.get(definition.name())
            if result and context.willLoadLayerOnCompletion(result):
                details = context.layerToLoadOnCompletionDetails(result)
                details.layerSortKey = order
                details.setPostProcessor(_Styler(table.style if table else None))

    def _label(self, name: str) -> str:
        return self._algorithm.parameterDefinition(name).description()

    def _destination(self, name: str) -> str | None:
        value = self._parameters.get(name)
        value = plain_value(
            value.sink if isinstance(value, QgsProcessingOutputLayerDefinition) else value, self._context
        )
        return None if value is None else str(value)

    def _resolve(self, definition: Any) -> Storage | None:
        """What an output will replace. Only one that is a whole file can be staged."""
        name, destination = definition.name(), self._destination(definition.name()) or ""
        suffixes: tuple[str, ...] = ()
        if isinstance(definition, QgsProcessingParameterRasterDestination):
            suffixes = RASTER_SUFFIXES
        elif isinstance(definition, QgsProcessingParameterFeatureSink):
            suffixes = VECTOR_SUFFIXES
            if destination.startswith("ogr:"):
                uri = QgsDataSourceUri(destination.removeprefix("ogr:"))
                Path(uri.database()).parent.mkdir(parents=True, exist_ok=True)
                return Storage(Path(uri.database()), uri.table())
            appends = getattr(self._parameters[name], "useRemapping", bool)()
            if destination == QgsProcessing.TEMPORARY_OUTPUT or _PROVIDER_PREFIX.match(destination) or appends:
                return None
        resolve = self._algorithm.parameterAsOutputLayer if suffixes else self._algorithm.parameterAsFileOutput
        self._results[name] = resolve(self._parameters, name, self._context)
        path = self._files[name] = Path(self._results[name])
        if suffixes and path.suffix.lower() not in suffixes:
            raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(suffixes))
        return Storage(path)

    def _write_to_sink(self, name: str) -> None:
        table = self._tables[name]
        if table.geometry_type == Qgis.WkbType.Unknown and self._destination(name) in (
            QgsProcessing.TEMPORARY_OUTPUT,
            "memory:",
        ):
            # A memory layer holds only one type of geometry.
            file = QgsProcessingUtils.generateTempFilename(f"{name}.gpkg", self._context)
            self._parameters[name] = QgsProcessingOutputLayerDefinition(
                file, getattr(self._parameters[name], "destinationProject", None)
            )
        sink, result = self._algorithm.parameterAsSink(self._parameters, name, self._context, *table.layout())
        fill(sink, table, self._label(name))
        del sink
        self._results[name] = result
        self._style(name, QgsProcessingUtils.mapLayerFromString(result, self._context))

    def _style(self, name: str, layer: QgsMapLayer | None) -> None:
        style, sidecar = self._tables[name].style, None
        if style is None or layer is None or not layer.isSpatial() or layer.storageType() == "GPX":
            return
        if name in self._files:
            rasters = [
                file.with_suffix(suffix) for file in (self._files[name], self.path(name)) for suffix in RASTER_SUFFIXES
            ]
            # A raster of the same name would share the .qml file, and it needs it more.
            sidecar = None if any(map(Path.exists, rasters)) else self.path(name).with_suffix(".qml")
        style(layer)
        keep_style(layer, sidecar)


class _Styler(QgsProcessingLayerPostProcessorInterface):
    """Processing opens results without their default style. This gives them it."""

    _waiting: ClassVar[list["_Styler"]] = []  # QGIS holds no reference to the Python object

    def __init__(self, style: Callable[[Any], None] | None) -> None:
        super().__init__()
        self._style = style
        self._waiting[:] = [*(styler for styler in self._waiting if not sip.isdeleted(styler)), self]

    def postProcessLayer(self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: Any) -> None:
        if self._style is None:
            layer.loadDefaultStyle()
        elif layer.isSpatial():
            self._style(layer)
        layer.triggerRepaint()
        if context.project() and (node := context.project().layerTreeRoot().findLayer(layer)):
            node.setExpanded(True)  # QGIS folds a long legend away
