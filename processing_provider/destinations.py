"""What the value of a destination parameter names: a file, a table in a database, or a layer to append to."""

import re
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProcessingUtils, QgsProviderRegistry

from ..core.messages import UserError
from ..gis.layer_files import Storage
from ..gis.vector.appending import ExistingLayer
from ..gis.vector.sqlite_writer import SQLITE_DRIVERS

#: As in "ogr:dbname=..." or "postgis:dbname=...". A drive letter is too short to match.
_PROVIDER_PREFIX = re.compile(r"(\w{3,}):(.*)", re.DOTALL)


@dataclass(frozen=True)
class TableDestination:
    """A table that exists, or is to be made, in a file or on a server."""

    provider: str
    source: str  # as that provider opens it
    storage: Storage | None  # None on a server
    geometry_column: str = "geom"
    appended_to: ExistingLayer | None = None  # set if rows are to be added to the table, which is otherwise replaced

    @classmethod
    def parse(cls, destination: str, appends: bool, label: str) -> "TableDestination":
        """Read a destination parameter's value. `label` is the parameter's, for messages."""
        provider, uri = _provider_and_uri(destination)
        parts = QgsDataSourceUri(uri)
        storage = None
        if provider in ("ogr", "spatialite"):
            provider = "ogr"
            storage = storage_named(uri)
            if not storage.table and not appends:
                storage = Storage(storage.path, storage.path.stem)
            uri = f"{storage.path}|layername={storage.table}" if storage.table else str(storage.path)
        elif QgsProviderRegistry.instance().providerMetadata(provider) is None:
            raise UserError("QGIS has no data provider named '{provider}'.", provider=provider)
        if storage and not appends and storage.path.suffix.lower() not in SQLITE_DRIVERS:
            raise UserError(
                "'{file}' is not a GeoPackage or SQLite database. Give its name alone, to replace the whole file.",
                file=storage.path.name,
            )
        existing = ExistingLayer.open(provider, uri, label) if appends else None
        return cls(provider, uri, storage, parts.geometryColumn() or "geom", existing)

    @property
    def in_sqlite(self) -> bool:
        """Whether the table is in a GeoPackage or SQLite file."""
        return self.storage is not None and self.storage.path.suffix.lower() in SQLITE_DRIVERS

    @property
    def result(self) -> str:
        """The text by which Processing finds the table."""
        return self.source if self.storage else QgsProcessingUtils.encodeProviderKeyAndUri(self.provider, self.source)


def names_a_provider(destination: str) -> bool:
    """Whether a destination starts with the name of a data provider, as a table in a database does."""
    return _PROVIDER_PREFIX.match(destination) is not None


def _provider_and_uri(destination: str) -> tuple[str, str]:
    match = _PROVIDER_PREFIX.match(destination)
    if match is None:
        return "ogr", destination
    provider = "postgres" if match[1] == "postgis" else match[1]
    return provider, match[2].removeprefix("//")


def storage_named(uri: str) -> Storage:
    """The file and table that a URI names, in the form `dbname='hunt.gpkg' table=...` or `hunt.gpkg|layername=...`."""
    if "dbname=" in uri:
        parts = QgsDataSourceUri(uri)
        return Storage(Path(parts.database()), parts.table())
    decoded = QgsProviderRegistry.instance().decodeUri("ogr", uri)
    return Storage(Path(decoded.get("path") or uri), decoded.get("layerName") or "")
