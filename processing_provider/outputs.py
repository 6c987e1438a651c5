"""An algorithm's destinations. Nothing reaches them until every result exists."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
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
from ..gis.files.staging import Staging
from ..gis.files.style_files import require_style_free
from ..gis.layer_files import Storage, reopen
from ..gis.progress import Progress
from ..gis.raster.writer import RASTER_SUFFIXES
from ..gis.table.writer import VECTOR_SUFFIXES, Table, write_table
from ..gis.vector.row_writer import fill
from ..gis.vector.server_writer import replace_on_server, server_storage
from ..gis.vector.sqlite_writer import TableChange, write_tables
from .collisions import require_no_collision, require_no_edits
from .destinations import TableDestination, names_a_provider
from .inputs import plain_value
from .loading import load_styled


class Outputs:
    """An algorithm's destinations, as a context manager. Leaving it without `commit` leaves each as it was.

    `execute` writes files at the temporary paths from `path`, and hands over vector results with `add_table`. The base
    class then calls `commit` and `present`.

    Creating and entering it refuses a destination that cannot or must not be written, before any work is done: for
    instance one of the `input_files`, or one of the `edited_files`, whose layers are being edited.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        input_files: Sequence[Storage],
        edited_files: Sequence[Storage],
    ) -> None:
        self._algorithm = algorithm
        self._parameters = dict(parameters)
        self._context = context
        self._staging = Staging()
        self._tables: dict[str, Table] = {}  # by output name, like the next three: the tables for `commit` to write
        self._files: dict[str, Path] = {}  # the final path of each output that is a whole file
        self._database_tables: dict[str, TableDestination] = {}  # outputs that are a table in a database, or appended
        self._results: dict[str, Any] = {}  # the path, source or layer id that Processing returns
        self._replaced_storages: list[Storage] = []
        for definition in algorithm.destinationParameterDefinitions():
            if self.wanted(definition.name()) and (storage := self._resolve_destination(definition)):
                require_no_collision(storage, input_files, self._replaced_storages)
                require_no_edits(storage, edited_files)
                if definition.name() in self._files:
                    require_style_free(storage.path, [source.path for source in input_files])
                self._replaced_storages.append(storage)

    def __enter__(self) -> "Outputs":
        try:
            for file in self._files.values():
                self._staging.stage(file)
        except BaseException:
            self._staging.discard()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._staging.discard()

    def wanted(self, name: str) -> bool:
        """Whether the user has asked for an output."""
        return self._destination(name) is not None

    def load_with(self, name: str, leader: str) -> None:
        """If the output `leader` will be loaded into a project, load the vector output `name` too.

        This acts only if `name` was not asked for, and makes it a temporary layer.
        """
        project = getattr(self._parameters.get(leader), "destinationProject", None)
        if project is not None and not self.wanted(name):
            self._parameters[name] = QgsProcessingOutputLayerDefinition(QgsProcessing.TEMPORARY_OUTPUT, project)

    def path(self, name: str) -> Path:
        """The temporary path at which to write a raster or another file. `commit` moves it to its destination."""
        if name not in self._files:
            raise UserError("'{parameter}' needs a file name.", parameter=self._label(name))
        return self._staging.stage(self._files[name])

    def path_or_scratch(self, name: str, suffix: str) -> Path:
        """As `path`, or a file that is thrown away if the output is not wanted."""
        return self.path(name) if self.wanted(name) else self._staging.scratch() / f"{name}{suffix}"

    def path_if(self, name: str, available: bool) -> Path | None:
        """As `path`, for an output that only some inputs can give. It is None if the output is not to be written.

        If it is wanted but not `available`, a temporary output is dropped from the results, and one that the user has
        named is refused.
        """
        if not self.wanted(name):
            return None
        if available:
            return self.path(name)
        if not self._files[name].is_relative_to(QgsProcessingUtils.tempFolder(self._context)):
            raise UserError("These inputs give no '{parameter}'. Leave that output out.", parameter=self._label(name))
        path = self._results.pop(name)
        loading = self._context.layersToLoadOnCompletion()
        self._context.setLayersToLoadOnCompletion({key: details for key, details in loading.items() if key != path})
        return None

    def add_table(self, name: str, table: Table) -> None:
        """Keep a vector result for `commit`, if it is wanted."""
        if self.wanted(name):
            self._tables[name] = table

    def commit(self, progress: Progress) -> dict[str, Any]:
        """Write the tables, move every file into place, and return each output's path or layer id by name.

        Existing databases are changed last, since they cannot be put back if a later step fails.
        """
        in_sqlite: dict[Path, list[TableChange]] = {}
        on_servers: dict[str, Table] = {}
        for name, table in self._tables.items():
            destination = self._database_tables.get(name)
            if destination is None:
                self._write_file_or_temporary_layer(name, table, progress)
                continue
            if existing := destination.appended_to:
                table = existing.remapped(table, self._parameters[name].remappingDefinition(), self._context)
            if destination.storage is None:
                on_servers[name] = table
            elif existing and not destination.in_sqlite:
                file = destination.storage.path
                existing.append_to_copy(file, self._staging.stage(file), table, progress)
            else:
                change = TableChange(destination.storage.table, table, destination.geometry_column, bool(existing))
                in_sqlite.setdefault(destination.storage.path.resolve(), []).append(change)
            self._record_database_table(name, destination)
        for new_file in [file for file in in_sqlite if not file.exists()]:
            write_tables(self._staging.stage(new_file), in_sqlite.pop(new_file), progress)
        progress.check()
        self._staging.commit(lambda: self._write_databases(in_sqlite, on_servers))
        progress.log(self._staging.warnings, [])
        progress.feedback.setProgress(100)
        return self._results

    def present(self, context: QgsProcessingContext) -> None:
        """Refresh the loaded layers whose files were replaced, and have new layers load with their styles.

        This must run in the thread that owns the layers.
        """
        for store in filter(None, [context.temporaryLayerStore(), context.project()]):
            reopen(store.mapLayers().values(), self._replaced_storages)
        for definition in self._algorithm.destinationParameterDefinitions():
            if result := self._results.get(definition.name()):
                load_styled(context, result, self._tables.get(definition.name()))

    def _label(self, name: str) -> str:
        return self._algorithm.parameterDefinition(name).description()

    def _destination(self, name: str) -> str | None:
        """An output's destination as the user gave it, or None if it is not wanted."""
        value = self._parameters.get(name)
        value = plain_value(
            value.sink if isinstance(value, QgsProcessingOutputLayerDefinition) else value, self._context
        )
        return None if value is None else str(value)

    def _resolve_destination(self, definition: Any) -> Storage | None:
        """Check and record where an output goes. Return the file or table that it changes, or None for memory."""
        name = definition.name()
        destination = self._destination(name) or ""
        suffixes: tuple[str, ...] = ()
        if isinstance(definition, QgsProcessingParameterRasterDestination):
            suffixes = RASTER_SUFFIXES
        elif isinstance(definition, QgsProcessingParameterFeatureSink):
            suffixes = VECTOR_SUFFIXES
            if destination == QgsProcessing.TEMPORARY_OUTPUT or destination.startswith("memory:"):
                return None
            parameter = self._parameters[name]
            appends = isinstance(parameter, QgsProcessingOutputLayerDefinition) and parameter.useRemapping()
            if appends or names_a_provider(destination):
                self._database_tables[name] = TableDestination.parse(destination, appends, self._label(name))
                table = self._database_tables[name]
                return table.storage or server_storage(table.provider, table.source)
        resolve = self._algorithm.parameterAsOutputLayer if suffixes else self._algorithm.parameterAsFileOutput
        self._results[name] = resolve(self._parameters, name, self._context)
        path = Path(self._results[name])
        self._files[name] = path
        if path.as_posix().startswith("/vsi"):  # the system would take one of GDAL's virtual paths for a real folder
            raise UserError("'{parameter}' needs a file name.", parameter=self._label(name))
        if suffixes and path.suffix.lower() not in suffixes:
            raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(suffixes))
        return Storage(path)

    def _write_file_or_temporary_layer(self, name: str, table: Table, progress: Progress) -> None:
        """Write a table as a file of its own, or as a temporary layer."""
        if name not in self._files and table.geometry_type == Qgis.WkbType.Unknown:
            # A memory layer holds only one type of geometry.
            file = QgsProcessingUtils.generateTempFilename(f"{name}.gpkg", self._context)
            project = getattr(self._parameters[name], "destinationProject", None)
            self._parameters[name] = QgsProcessingOutputLayerDefinition(file, project)
            self._resolve_destination(self._algorithm.parameterDefinition(name))
        if name in self._files:
            write_table(self.path(name), table, progress)
            return
        sink, layer_id = self._algorithm.parameterAsSink(self._parameters, name, self._context, *table.layout())
        fill(sink, table, self._label(name))
        self._results[name] = layer_id
        layer = self._context.temporaryLayerStore().mapLayer(layer_id)
        if table.style and layer.isSpatial():
            table.style(layer)

    def _write_databases(self, in_sqlite: dict[Path, list[TableChange]], on_servers: dict[str, Table]) -> None:
        """Change the tables in existing SQLite files, and then those on servers."""
        progress = Progress.silent()  # a cancel that came now could not take back the first database
        for file, changes in in_sqlite.items():
            write_tables(file, changes, progress)
        for name, table in on_servers.items():
            destination = self._database_tables[name]
            if destination.appended_to:
                destination.appended_to.append_on_server(table, self._label(name))
            else:
                replace_on_server(destination.provider, QgsDataSourceUri(destination.source), table, progress)

    def _record_database_table(self, name: str, destination: TableDestination) -> None:
        """Name a database's table among the results, and among the layers to load if that was asked for."""
        self._results[name] = destination.result
        definition = self._parameters[name]
        if project := getattr(definition, "destinationProject", None):
            title = definition.destinationName or self._label(name)
            details = QgsProcessingContext.LayerDetails(title, project, name, QgsProcessingUtils.LayerHint.Vector)
            self._context.addLayerToLoadOnCompletion(destination.result, details)
