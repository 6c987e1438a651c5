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
from ..gis.layer_files import Storage, storage_of
from ..gis.layer_opening import looks_like_data, open_raster, open_vector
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
#: The geometry types that a parameter takes, by its source type. Any other parameter takes points.
_GEOMETRY_TYPES_OF_SOURCE = {
    Qgis.ProcessingSourceType.VectorAnyGeometry: _ANY_GEOMETRY,
    Qgis.ProcessingSourceType.MapLayer: _ANY_GEOMETRY,
    Qgis.ProcessingSourceType.VectorLine: [Qgis.GeometryType.Line],
    Qgis.ProcessingSourceType.VectorPolygon: [Qgis.GeometryType.Polygon],
}
_QUOTED_OR_BARE_NAME = re.compile(r'\s*"([^"]*)"\s*|([^,;]+)')


def plain_value(value: Any, context: QgsProcessingContext) -> Any:
    """A parameter's value with any expression evaluated, and None for one that is not set."""
    if isinstance(value, QgsProperty):
        expression = QgsExpression(value.asExpression())
        value, evaluated = value.value(context.expressionContext())
        if not evaluated and expression.evaluate(context.expressionContext()) is None and expression.hasEvalError():
            # QGIS would quietly use the parameter's default.
            raise UserError("The expression '{expression}' cannot be evaluated.", expression=expression.expression())
    return None if is_null(value) or (isinstance(value, str) and not value) else value


def _describe_layer(layer: QgsMapLayer) -> str:
    """One line for a report: the layer's name, file, table, CRS and filter."""
    # A report is handed on, and a whole path would tell its reader the user's name.
    title = without_folder(layer.name())
    storage = storage_of(layer)
    stored_as = [storage.path.name, storage.table] if storage else []
    parts = list(dict.fromkeys([title, *stored_as]))
    parts.append(layer.crs().authid())
    if isinstance(layer, QgsVectorLayer) and layer.subsetString():
        parts.append(tr("filter: {filter}").format(filter=layer.subsetString()))
    return " · ".join(filter(None, parts))


class Inputs:
    """Reads an algorithm's parameters by name, and checks them. A bad value raises a `UserError`.

    Layers come back as snapshots that the background thread may use. An optional parameter that is not set gives None,
    or an empty list or text. What is read is also recorded, for `settings` and `files`.
    """

    def __init__(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> None:
        self._algorithm = algorithm
        self._parameters = parameters
        self._context = context
        self._report_texts: dict[str, str] = {}  # by parameter name: its value as a report shows it
        #: The file and table of each input layer. No output may replace one.
        self.files: list[Storage] = []

    def settings(self) -> list[tuple[str, str]]:
        """The label and value of each parameter read so far, for a report."""
        definitions = self._algorithm.parameterDefinitions()
        return [
            (item.description(), self._report_texts[item.name()])
            for item in definitions
            if item.name() in self._report_texts
        ]

    def number(self, name: str) -> float:
        """A number, which must lie within the parameter's declared range."""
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
        self._report_texts[name] = f"{value:.10g}"
        return value

    def optional_number(self, name: str) -> float | None:
        """As `number`, or None if the parameter is not set."""
        return None if self._value(name) is None else self.number(name)

    def integer(self, name: str) -> int:
        """As `number`, but a fraction is refused, not rounded."""
        value = self.number(name)
        if not value.is_integer():
            raise UserError(
                "'{parameter}' must be a whole number, not {value:g}.", parameter=self.label(name), value=value
            )
        return int(value)

    def choice(self, name: str) -> int:
        """The index of the chosen option."""
        index = self._algorithm.parameterAsEnum(self._parameters, name, self._context)
        self._report_texts[name] = self._algorithm.parameterDefinition(name).options()[index]
        return index

    def choices(self, name: str) -> list[int]:
        """The indexes of the chosen options, of which there may be none. They are not recorded for `settings`."""
        if self._value(name) is None:  # QGIS would give the first option
            return []
        return self._algorithm.parameterAsEnums(self._parameters, name, self._context)

    def flag(self, name: str) -> bool:
        """Whether a check box is ticked."""
        value = self._algorithm.parameterAsBoolean(self._parameters, name, self._context)
        self._report_texts[name] = tr("Yes") if value else tr("No")
        return value

    def names(self, name: str) -> list[str]:
        """Names between commas or semicolons, or the items of a list. Quotation marks keep a name whole."""
        value = self._value(name)
        if not isinstance(value, list):
            text = self._algorithm.parameterAsString(self._parameters, name, self._context)
            value = [quoted or bare for quoted, bare in _QUOTED_OR_BARE_NAME.findall(text)]
        names = [item for item in map(as_text, value) if item]
        if names:
            self._report_texts[name] = ", ".join(names)
        return names

    def fields(self, name: str, offered: Collection[str]) -> list[str]:
        """The chosen field names, given as a list or as text with semicolons or commas between them.

        `offered` has the layer's field names. An item that is one of them is kept whole, even if it has a comma.
        """
        given = self._algorithm.parameterAsStrings(self._parameters, name, self._context)
        names: list[str] = []
        for item in given:
            parts = [item] if item in offered else item.split(",")
            names += [part.strip() for part in parts if part.strip()]
        if names:
            self._report_texts[name] = ", ".join(names)
        return names

    def required(self, name: str, value: _Value | None) -> _Value:
        """Return `value`, which was read from the parameter `name`, and refuse None."""
        if value is None:
            raise UserError("'{parameter}' needs a value.", parameter=self.label(name))
        return value

    def numbers(self, name: str) -> list[float]:
        """A list of finite numbers. Text is split at spaces, and at semicolons if it has any, or else at commas.

        Between semicolons, a comma is a decimal comma: "1,5; 2" gives [1.5, 2.0], and "1,5" gives [1.0, 5.0].
        """
        value = self._value(name)
        if isinstance(value, list | tuple):
            text = ";".join(map(str, value))
        else:
            text = self._algorithm.parameterAsString(self._parameters, name, self._context)
        separators = r"[;\s]+" if ";" in text else r"[,\s]+"
        try:
            numbers = [float(item.replace(",", ".")) for item in re.split(separators, text) if item]
        except ValueError:
            numbers = [math.nan]  # refused below
        if not all(map(math.isfinite, numbers)):
            raise UserError(
                "'{parameter}' must be a list of numbers, not '{value}'.", parameter=self.label(name), value=text
            )
        if numbers:
            self._report_texts[name] = ", ".join(f"{number:g}" for number in numbers)
        return numbers

    def file(self, name: str) -> Path | None:
        """The path of an input file that is not a layer, such as a model."""
        if self._value(name) is None:
            return None
        path = Path(self._algorithm.parameterAsFile(self._parameters, name, self._context))
        self.files.append(Storage(path))
        self._report_texts[name] = path.name
        return path

    def label(self, name: str) -> str:
        """The parameter's translated label, for messages."""
        return self._algorithm.parameterDefinition(name).description()

    def text(self, name: str) -> str:
        """Text without the spaces around it. It is empty if the parameter is not set or not declared."""
        if text := self._algorithm.parameterAsString(self._parameters, name, self._context).strip():
            self._report_texts[name] = text
        return text

    def crs(self, name: str) -> QgsCoordinateReferenceSystem | None:
        """A valid CRS, or None if none is chosen. Text that names no known CRS is refused."""
        crs = self._algorithm.parameterAsCrs(self._parameters, name, self._context)
        if crs.isValid():
            self._report_texts[name] = crs.userFriendlyIdentifier()
            return crs
        if self._value(name) is None or isinstance(self._value(name), QgsCoordinateReferenceSystem):
            return None
        raise UserError("'{value}' is not a known CRS.", value=as_text(self._value(name)))

    def raster(self, name: str, *accepted: Quantity) -> Raster | None:
        """One band of a raster layer: the band in the parameter `<name>_BAND` if that exists, or else the first.

        If any quantities are `accepted`, a band that holds another is refused (see `require_quantity`).
        """
        if self._value(name) is None:
            return None
        layer = self._algorithm.parameterAsRasterLayer(self._parameters, name, self._context)
        self._record_layer(name, layer, self._value(name))
        band_parameter = f"{name}_BAND"
        band = 1
        if self._algorithm.parameterDefinition(band_parameter) is not None:
            band = self._algorithm.parameterAsInt(self._parameters, band_parameter, self._context) or 1
        if layer.bandCount() > 1:
            self._report_texts[band_parameter] = str(band)
        return self._require_quantity(name, Raster.of(layer, band), accepted)

    def vector(self, name: str, is_record: Callable[[list[str]], bool] = looks_like_data) -> VectorSource | None:
        """A vector layer or table, limited to the selected or filtered features if the user asked for that.

        `is_record` says whether the cells of a row are data. It serves to tell a workbook's sheets of data from its
        sheets of notes.
        """
        value = self._value(name)
        if value is None:
            return None
        is_subset = False
        if isinstance(value, QgsProcessingFeatureSourceDefinition):
            is_subset = value.selectedFeaturesOnly or value.featureLimit >= 0 or bool(value.filterExpression)
            value = plain_value(value.source, self._context)
        layer = self._vector_layer(name, value, is_record)
        if not is_subset:
            return VectorSource(layer)
        self._report_texts[name] += " · " + tr("only the selected or filtered features")
        return VectorSource(layer, self._algorithm.parameterAsSource(self._parameters, name, self._context))

    def shapes(self, name: str, options: TableOptions | None = None) -> ShapeSource | None:
        """A source of geometries: a vector layer, or a table with coordinates that is read as `options` say."""
        source = self.vector(name)
        return ShapeSource(source, options or self.table_options()) if source else None

    def table_options(self) -> TableOptions:
        """How to read a table whose columns the user cannot choose: by `CRS` and `ENCODING`, if those are declared."""
        offers_crs = self._algorithm.parameterDefinition("CRS") is not None
        return TableOptions(crs=self.crs("CRS"), encoding=self.text("ENCODING") or "UTF-8", offers_crs=offers_crs)

    def point(self, name: str, crs: Crs) -> Floats:
        """A point's x and y in `crs`, with shape (2,). A point that names no CRS of its own is taken to be in `crs`."""
        point = self._algorithm.parameterAsPoint(self._parameters, name, self._context)
        # The context is empty, as QGIS would otherwise give the project's CRS for a point that names none.
        point_crs = self._algorithm.parameterAsPointCrs({name: self._value(name)}, name, QgsProcessingContext())
        self._report_texts[name] = f"{point.toString()} {point_crs.authid()}"
        source_crs = Crs.of(point_crs, name) if point_crs.isValid() else crs
        return source_crs.convert(np.array([[point.x(), point.y()]]), crs)[0]

    def vectors(self, name: str) -> list[VectorSource]:
        """Each layer of a parameter that takes several vector layers."""
        return [VectorSource(self._vector_layer(name, value)) for value in self._list_values(name)]

    def rasters(self, name: str, *accepted: Quantity) -> list[Raster]:
        """The first band of each layer of a parameter that takes several rasters. `accepted` is as in `raster`."""
        rasters = []
        for value in self._list_values(name):
            layer = self._raster_layer(value)
            self._record_layer(name, layer if isinstance(layer, QgsRasterLayer) else None, value)
            rasters.append(self._require_quantity(name, Raster.of(layer), accepted))
        return rasters

    def layers(self, name: str, *accepted: Quantity) -> list[Raster | ShapeSource]:
        """Each layer of a parameter that takes both rasters and vector layers, in the order given.

        Of a raster, the first band is taken, and `accepted` is as in `raster`.
        """
        found: list[Raster | ShapeSource] = []
        for value in self._list_values(name):
            layer = self._raster_layer(value)
            if isinstance(layer, QgsRasterLayer):
                self._record_layer(name, layer, value)
                found.append(self._require_quantity(name, Raster.of(layer), accepted))
            else:
                found.append(ShapeSource(VectorSource(self._vector_layer(name, value)), self.table_options()))
        return found

    def _require_quantity(self, name: str, raster: Raster, accepted: Collection[Quantity]) -> Raster:
        if accepted:
            require_quantity(raster, accepted, self.label(name))
        return raster

    def _raster_layer(self, value: Any) -> QgsMapLayer | None:
        return value if isinstance(value, QgsMapLayer) else open_raster(str(value), self._context)

    def _list_values(self, name: str) -> list[Any]:
        """The values of a parameter that takes several, as a flat list."""
        return self._flattened(self._parameters.get(name))

    def _flattened(self, value: Any) -> list[Any]:
        """The set values in nested lists. A Processing model nests them when a parameter has several sources."""
        value = plain_value(value, self._context)
        if isinstance(value, list):
            return [item for part in value for item in self._flattened(part)]
        return [] if value is None else [value]

    def _value(self, name: str) -> Any:
        """A parameter's evaluated value, or None if it is not set or not declared."""
        declared = self._algorithm.parameterDefinition(name) is not None
        return plain_value(self._parameters.get(name), self._context) if declared else None

    def _vector_layer(
        self, name: str, value: Any, is_record: Callable[[list[str]], bool] = looks_like_data
    ) -> QgsVectorLayer:
        """Open and record a vector layer. Of a file with several, take one whose geometry suits the parameter."""
        definition = self._algorithm.parameterDefinition(name)
        source_types = definition.dataTypes() if hasattr(definition, "dataTypes") else [definition.layerType()]
        matches = (types for source_type, types in _GEOMETRY_TYPES_OF_SOURCE.items() if source_type in source_types)
        wanted = next(matches, [Qgis.GeometryType.Point])
        layer = value if isinstance(value, QgsMapLayer) else open_vector(str(value), wanted, self._context, is_record)
        self._record_layer(name, layer if isinstance(layer, QgsVectorLayer) else None, value)
        return self._with_given_encoding(layer)

    def _with_given_encoding(self, layer: QgsVectorLayer) -> QgsVectorLayer:
        """The layer or, if its file states no encoding and `ENCODING` gives one, a copy that reads text in that."""
        encoding = self.text("ENCODING")
        is_given = encoding.upper().replace("-", "") not in ("", "UTF8")
        is_unset = layer.dataProvider().encoding() in ("UTF-8", "System", "ISO-8859-1")  # as QGIS guesses
        if not (is_given and is_unset) or layer.isModified() or not VectorFile.of(layer).lacks_encoding():
            return layer
        copy = layer.clone()
        copy.setProviderEncoding(encoding)
        return copy

    def _record_layer(self, name: str, layer: QgsMapLayer | None, value: Any) -> None:
        """Refuse a layer that did not open. Otherwise add its storage to `files`, and describe it for `settings`."""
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
        earlier_lines = self._report_texts.get(name, "").splitlines()
        distinct_lines = dict.fromkeys([*earlier_lines, _describe_layer(layer)])
        self._report_texts[name] = "\n".join(distinct_lines)
