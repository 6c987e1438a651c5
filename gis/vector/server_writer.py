"""Replacing a table in a database server, such as PostgreSQL. It is written under another name, and then renamed."""

import secrets
from contextlib import suppress
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsAbstractDatabaseProviderConnection,
    QgsDataSourceUri,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayerExporter,
)
from qgis.PyQt import sip

from ..files.staging import write_error
from ..layer_files import Storage
from ..progress import Progress
from ..table.writer import Table
from .row_writer import fill

_SERVER_PROVIDERS = ("postgres", "mssql", "oracle", "hana")


def server_storage(provider: str, source: str) -> Storage | None:
    """A server's table as a `Storage` with a made-up path, to tell whether two sources are the same table.

    It is None if the provider is not that of a database server.
    """
    if provider not in _SERVER_PROVIDERS:
        return None
    uri = QgsDataSourceUri(source)
    location = f"{provider} {uri.service() or uri.host()} {uri.database()} {uri.schema() or 'public'}"
    return Storage(Path(location), uri.table())


def replace_on_server(provider: str, uri: QgsDataSourceUri, table: Table, progress: Progress) -> None:
    """Write a table under a temporary name, and rename it to that of `uri`. After a failure, the draft is dropped."""
    draft = QgsDataSourceUri(uri)
    draft.setTable(f"minerisk_{secrets.token_hex(4)}")
    try:
        connection = QgsProviderRegistry.instance().providerMetadata(provider).createConnection(uri.uri(False), {})
        if provider == "postgres" and not uri.schema():
            draft.setSchema(connection.executeSql("SELECT current_schema()")[0][0])
        try:
            _export(provider, draft, table, uri.table(), progress)
            _rename(connection, draft.schema(), draft.table(), uri.table())
        except BaseException:
            with suppress(QgsProviderConnectionException):
                connection.dropVectorTable(draft.schema(), draft.table())
            raise
    except QgsProviderConnectionException as error:
        raise write_error(uri.table(), str(error)) from None


def _export(provider: str, uri: QgsDataSourceUri, table: Table, name: str, progress: Progress) -> None:
    """Create the table at `uri` and write the rows. Errors call it `name`."""
    exporter = QgsVectorLayerExporter(uri.uri(False), provider, *table.layout())
    try:
        if exporter.errorCode() != Qgis.VectorExportResult.Success:
            raise write_error(name, exporter.errorMessage())
        fill(exporter, table, name, progress.check)
    finally:
        sip.delete(exporter)


def _rename(connection: QgsAbstractDatabaseProviderConnection, schema: str, draft: str, name: str) -> None:
    """Give the draft the name of the table that it replaces."""
    if connection.providerKey() == "postgres":  # it runs the statements of one request in one transaction
        prefix = f"{_quoted(schema)}."
        connection.executeSql(
            f"DROP TABLE IF EXISTS {prefix}{_quoted(name)}; ALTER TABLE {prefix}{draft} RENAME TO {_quoted(name)}"
        )
    elif connection.tableExists(schema, name):
        earlier = f"{draft}_earlier"
        connection.renameVectorTable(schema, name, earlier)
        try:
            connection.renameVectorTable(schema, draft, name)
        except QgsProviderConnectionException:
            connection.renameVectorTable(schema, earlier, name)
            raise
        connection.dropVectorTable(schema, earlier)
    else:
        connection.renameVectorTable(schema, draft, name)


def _quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'
