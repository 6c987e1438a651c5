"""An algorithm's parameter values, as the snapshots that workflows take."""

import math
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProperty,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..core.arrays import Floats
from ..core.messages import UserError
from ..core.words import without_folder
from ..gis.crs import Crs
from ..gis.layer_files import Storage, holds_numbers, open_raster, open_vector, storage_of
from ..gis.layer_stamps import is_lost, with_joined
from ..gis.raster.reader import Raster
from ..gis.table.options import TableOptions
from ..gis.translation import tr
from ..gis.vector.file_checks import VectorFile
from ..gis.vector.reader import VectorSource, as_text, is_null
from ..gis.vector.server_writer import server_storage
from ..gis.vector.shapes import ShapeSource
from ..workflows.quantities import Quantity, require_quantity

_Value = TypeVar("_Value")

_ANY_GEOMETRY = [Qgis.GeometryType.Point, Qgis.GeometryType.Line, Qgis.GeometryType.Polygon]
_GEOMETRIES = {
    Qgis.ProcessingSourceType.VectorAnyGeometry: _ANY_GEOMETRY,
    Qgis.ProcessingSourceType.MapLayer: _ANY_GEOMETRY,
    Qgis.ProcessingSourceType.VectorLine: [Qgis.GeometryType.Line],
    Qgis.ProcessingSourceType.VectorPolygon: [Qgis.GeometryType.Polygon],
}
_NAMES = re.compile(r'\s*"([^"]*)"\s*|([^,;]+)')


def plain_value(value: Any, context: QgsProcessingContext) -> Any:
    """A parameter's value with any expression evaluated, and None for one that is not set."""
    if isinstance(value, QgsProperty):
        expression = QgsExpression(value.asExpression())
        value, evaluated = value.value(context.expressionContext())
        if not evaluated and expression.evaluate(context.expressionContext()) is None and expression.hasEvalError():
            # QGIS would quietly use the parameter's default.
            raise UserError("The expression '{expression}' cannot be evaluated.", expression=expression.expression())
    return None if is_null(value) or (isinstance(value, str) and not value) else value


class Inputs:
    """Each getter returns None for an optional parameter that is not set, and remembers what it read."""

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        self._context = context
        self._shown: dict[str, str] = {}
        #: The file and table of each input layer. No output may replace one.
        self.files: list[Storage] = []

    def settings(self) -> list[tuple[str, str]]:
        """The label and value of each parameter read so far, for a report."""
        definitions = self._algorithm.parameterDefinitions()
        return [(item.description(), self._shown[item.name()]) for item in definitions if item.name() in self._shown]

    def number(self, name: str) -> float:
        self._value(name)  # refuses a broken expression
        definition = self._algorithm.parameterDefinition(name)
        value = self._algorithm.parameterAsDouble(self._parameters, name, self._context)
        if not definition.minimum() <= value <= definition.maximum():
            raise UserError(
                "'{parameter}' must be from {low:g} to {high:g}, not {value:g}.",
                parameter=definition.description(),
                low=definition.minimum(),
                high=definition.maximum(),
                value=value,
            )
        self._shown[name] = f"{value:.10g}"
        return value

    def optional_number(self, name: str) -> float | None:
        return None if self._value(name) is None else self.number(name)

    def integer(self, name: str) -> int:
        if not (value := self.number(name)).is_integer():
            raise UserError(
                "'{parameter}' must be a whole number, not {value:g}.", parameter=self.label(name), value=value
            )
        return int(value)

    def choice(self, name: str) -> int:
        index = self._algorithm.parameterAsEnum(self._parameters, name, self._context)
        self._shown[name] = self._algorithm.parameterDefinition(name).options()[index]
        return index

    def choices(self, name: str) -> list[int]:
        if self._value(name) is None:  # QGIS would give the first option
            return []
        return self._algorithm.parameterAsEnums(self._parameters, name, self._context)

    def flag(self, name: str) -> bool:
        value = self._algorithm.parameterAsBoolean(self._parameters, name, self._context)
        self._shown[name] = tr("Yes") if value else tr("No")
        return value

    def names(self, name: str) -> list[str]:
        """Names between commas or semicolons, or the items of a list. Quotation marks keep a name whole."""
        value = self._value(name)
        if not isinstance(value, list):
            text = self._algorithm.parameterAsString(self._parameters, name, self._context)
            value = [quoted or bare for quoted, bare in _NAMES.findall(text)]
        names = [item for item in map(as_text, value) if item]
        if names:
            self._shown[name] = ", ".join(names)
        return names

    def fields(self, name: str, offered: Collection[str]) -> list[str]:
        """Field names between semicolons, or between commas unless those are part of an offered name."""
        given = self._algorithm.parameterAsStrings(self._parameters, name, self._context)
        names = [
            part.strip() for item in given for part in ([item] if item in offered else item.split(",")) if part.strip()
        ]
        if names:
            self._shown[name] = ", ".join(names)
        return names

    def required(self, name: str, value: _Value | None) -> _Value:
        if value is None:
            raise UserError("'{parameter}' needs a value.", parameter=self.label(name))
        return value

    def numbers(self, name: str) -> list[float]:
        """Numbers between commas, or between semicolons, and then with decimal points or commas."""
        value = self._value(name)
        text = (
            ";".join(map(str, value))
            if isinstance(value, list | tuple)
            else self._algorithm.parameterAsString(self._parameters, name, self._context)
        )
        try:
            numbers = [
                float(item.replace(",", "."))
                for item in re.split(r"[;\s]+" if ";" in text else r"[,\s]+", text)
                if item
            ]
        except ValueError:
            numbers = [math.nan]
        if not all(map(math.isfinite, numbers)):
            raise UserError(
                "'{parameter}' must be a list of numbers, not '{value}'.", parameter=self.label(name), value=text
            )
        if numbers:
            self._shown[name] = ", ".join(f"{number:g}" for number in numbers)
        return numbers

    def file(self, name: str) -> Path | None:
        if self._value(name) is None:
            return None
        path = Path(self._algorithm.parameterAsFile(self._parameters, name, self._context))
        self.files.append(Storage(path))
        self._shown[name] = path.name
        return path

    def label(self, name: str) -> str:
        return self._algorithm.parameterDefinition(name).description()

    def text(self, name: str) -> str:
        if text := self._algorithm.parameterAsString(self._parameters, name, self._context).strip():
            self._shown[name] = text
        return text

    def crs(self, name: str) -> QgsCoordinateReferenceSystem | None:
        crs = self._algorithm.parameterAsCrs(self._parameters, name, self._context)
        if crs.isValid():
            self._shown[name] = crs.userFriendlyIdentifier()
            return crs
        if self._value(name) is None or isinstance(self._value(name), QgsCoordinateReferenceSystem):
            return None
        raise UserError("'{value}' is not a known CRS.", value=as_text(self._value(name)))

    def raster(self, name: str, *accepted: Quantity) -> Raster | None:
        """A raster layer's band: the one in the parameter `<name>_BAND`, where there is one.

        If any quantities are given, a band that says it holds another is refused.
        """
        if self._value(name) is None:
            return None
        layer = self._algorithm.parameterAsRasterLayer(self._parameters, name, self._context)
        self._register(name, layer, self._value(name))
        has_band = self._algorithm.parameterDefinition(f"{name}_BAND") is not None
        band = self._algorithm.parameterAsInt(self._parameters, f"{name}_BAND", self._context) if has_band else 1
        if layer.bandCount() > 1:
            self._shown[f"{name}_BAND"] = str(band or 1)
        return self._checked(name, Raster.of(layer, band or 1), accepted)

    def vector(self, name: str, is_record: Callable[[list[str]], bool] = holds_numbers) -> VectorSource | None:
        """`is_record` tells a workbook's sheets of data from those of notes, by one of their rows."""
        value = self._value(name)
        if value is None:
            return None
        narrowed = False
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            narrowed = value.selectedFeaturesOnly or value.featureLimit >= 0 or bool(value.filterExpression)
            value = plain_value(value.source, self._context)
        layer = self._vector_layer(name, value, is_record)
        if not narrowed:
            return VectorSource(layer)
        self._shown[name] += " · " + tr("only the selected or filtered features")
        return VectorSource(layer, self._algorithm.parameterAsSource(self._parameters, name, self._context))

    def shapes(self, name: str, options: TableOptions | None = None) -> ShapeSource | None:
        source = self.vector(name)
        return ShapeSource(source, options or self.table_options()) if source else None

    def table_options(self) -> TableOptions:
        """For tables whose columns cannot be chosen: the parameters `CRS` and `ENCODING`, where there are any."""
        offers_crs = self._algorithm.parameterDefinition("CRS") is not None
        return TableOptions(crs=self.crs("CRS"), encoding=self.text("ENCODING") or "UTF-8", offers_crs=offers_crs)

    def point(self, name: str, crs: Crs) -> Floats:
        """In a CRS, which is also that of a point that names none."""
        point = self._algorithm.parameterAsPoint(self._parameters, name, self._context)
        # Given the project, QGIS would say that such a point is in the project's CRS.
        own = self._algorithm.parameterAsPointCrs({name: self._value(name)}, name, QgsProcessingContext())
        self._shown[name] = f"{point.toString()} {own.authid()}"
        return (Crs.of(own, name) if own.isValid() else crs).convert(np.array([[point.x(), point.y()]]), crs)[0]

    def vectors(self, name: str) -> list[VectorSource]:
        return [VectorSource(self._vector_layer(name, value)) for value in self._several(name)]

    def rasters(self, name: str, *accepted: Quantity) -> list[Raster]:
        """The first band of each."""
        rasters = []
        for value in self._several(name):
            layer = self._raster_layer(value)
            self._register(name, layer if isinstance(layer, QgsRasterLayer) else None, value)
            rasters.append(self._checked(name, Raster.of(layer), accepted))
        return rasters

    def layers(self, name: str, *accepted: Quantity) -> list[Raster | ShapeSource]:
        """Rasters and vector layers, in the order given."""
        found: list[Raster | ShapeSource] = []
        for value in self._several(name):
            layer = self._raster_layer(value)
            if isinstance(layer, QgsRasterLayer):
                self._register(name, layer, value)
                found.append(self._checked(name, Raster.of(layer), accepted))
            else:
                found.append(ShapeSource(VectorSource(self._vector_layer(name, value)), self.table_options()))
        return found

    def _checked(self, name: str, raster: Raster, accepted: Collection[Quantity]) -> Raster:
        if accepted:
            require_quantity(raster, accepted, self.label(name))
        return raster

    def _raster_layer(self, value: Any) -> QgsMapLayer | None:
        return value if isinstance(value, QgsMapLayer) else open_raster(str(value), self._context)

    def _several(self, name: str) -> list[Any]:
        return self._flattened(self._parameters.get(name))

    def _flattened(self, value: Any) -> list[Any]:
        """A model nests the lists of its several sources."""
        value = plain_value(value, self._context)
        if isinstance(value, list):
            return [item for part in value for item in self._flattened(part)]
        return [] if value is None else [value]

    def _value(self, name: str) -> Any:
        declared = self._algorithm.parameterDefinition(name) is not None
        return plain_value(self._parameters.get(name), self._context) if declared else None

    def _vector_layer(
        self, name: str, value: Any, is_record: Callable[[list[str]], bool] = holds_numbers
    ) -> QgsVectorLayer:
        definition = self._algorithm.parameterDefinition(name)
        kinds = definition.dataTypes() if hasattr(definition, "dataTypes") else [definition.layerType()]
        wanted = next(
            (geometries for kind, geometries in _GEOMETRIES.items() if kind in kinds), [Qgis.GeometryType.Point]
        )
        layer = value if isinstance(value, QgsMapLayer) else open_vector(str(value), wanted, self._context, is_record)
        self._register(name, layer if isinstance(layer, QgsVectorLayer) else None, value)
        return self._decoded(layer)

    def _decoded(self, layer: QgsVectorLayer) -> QgsVectorLayer:
        """A copy that reads its text in `ENCODING`, if that is given and the layer's file states none."""
        encoding = self.text("ENCODING")
        is_given = encoding.upper().replace("-", "") not in ("", "UTF8")
        is_unset = layer.dataProvider().encoding() in ("UTF-8", "System", "ISO-8859-1")  # as QGIS guesses
        if not (is_given and is_unset) or layer.isModified() or not VectorFile.of(layer).lacks_encoding():
            return layer
        copy = layer.clone()
        copy.setProviderEncoding(encoding)
        return copy

    def _register(self, name: str, layer: QgsMapLayer | None, value: Any) -> None:
        if layer is None or is_lost(layer):
            project = self._context.project()
            named = value if isinstance(value, QgsMapLayer) else project and project.mapLayer(str(value))
            raise UserError(
                "'{source}' cannot be opened as '{parameter}'.",
                source=str(value) if named is None else named.name(),
                parameter=self.label(name),
            )
        self.files += filter(None, map(storage_of, with_joined([layer])))
        self.files += filter(None, [server_storage(layer.providerType(), layer.source())])
        # A report is handed on, and a whole path would tell its reader the user's name.
        title = without_folder(layer.name())
        storage = storage_of(layer)
        details = [storage.path.name, storage.table] if storage else []
        details = [*dict.fromkeys(part for part in details if part != title), layer.crs().authid()]
        if isinstance(layer, QgsVectorLayer) and layer.subsetString():
            details.append(tr("filter: {filter}").format(filter=layer.subsetString()))
        lines = [*self._shown.get(name, "").splitlines(), " · ".join(filter(None, [title, *details]))]
        self._shown[name] = "\n".join(dict.fromkeys(lines))
