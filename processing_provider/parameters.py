"""Short ways to declare the common kinds of parameter. Each takes a name and a label that is already translated."""

from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterRasterLayer,
    QgsProcessingParameterString,
)

from ..gis.translation import tr

Source = Qgis.ProcessingSourceType


def number(
    name: str, label: str, default: float | None, minimum: float = 0, maximum: float = 1e12
) -> QgsProcessingParameterNumber:
    """A real number. Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(name, label, kind, default, default is None, minimum, maximum)


def integer(
    name: str, label: str, default: int | None, minimum: int = 0, maximum: int = 2**31 - 1, optional: bool = True
) -> QgsProcessingParameterNumber:
    """A whole number. It can be left empty only if it is `optional` and has no default."""
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, label, kind, default, optional and default is None, minimum, maximum)


def text(name: str, label: str, default: str | None = None) -> QgsProcessingParameterString:
    """Optional text."""
    return QgsProcessingParameterString(name, label, default, optional=True)


def choice(name: str, label: str, marked_options: Iterable[str]) -> QgsProcessingParameterEnum:
    """One of several options, by default the first. The options are untranslated texts from `mark`."""
    return QgsProcessingParameterEnum(name, label, [tr(option) for option in marked_options], defaultValue=0)


def column(name: str, label: str, layer_parameter: str | None) -> QgsProcessingParameterDefinition:
    """An optional column name: chosen from the fields of the layer in `layer_parameter`, or typed if that is None."""
    if layer_parameter:
        return QgsProcessingParameterField(name, label, None, layer_parameter, optional=True)
    return text(name, label)


def report() -> QgsProcessingParameterFileDestination:
    """`OUTPUT_REPORT`, an optional HTML file."""
    return QgsProcessingParameterFileDestination(
        "OUTPUT_REPORT", tr("Report"), tr("HTML files (*.html)"), optional=True
    )


def model_output(label: str, optional: bool) -> QgsProcessingParameterFileDestination:
    """`OUTPUT_MODEL`, a JSON file. An optional one is skipped by default."""
    return QgsProcessingParameterFileDestination(
        "OUTPUT_MODEL", label, tr("MineRisk models (*.json)"), None, optional, not optional
    )


def raster(name: str, label: str, optional: bool = False) -> QgsProcessingParameterRasterLayer:
    """One raster layer."""
    return QgsProcessingParameterRasterLayer(name, label, optional=optional)


def rasters(name: str, label: str, optional: bool = False) -> QgsProcessingParameterMultipleLayers:
    """Any number of raster layers."""
    return QgsProcessingParameterMultipleLayers(name, label, Source.Raster, optional=optional)


def raster_output(name: str, label: str, optional: bool = False) -> QgsProcessingParameterRasterDestination:
    """A raster to write."""
    return QgsProcessingParameterRasterDestination(name, label, optional=optional)


def shapes(name: str, label: str, optional: bool = False) -> QgsProcessingParameterFeatureSource:
    """Points, lines or polygons, or a table with coordinates."""
    return QgsProcessingParameterFeatureSource(
        name, label, [Source.VectorAnyGeometry, Source.Vector], optional=optional
    )


def polygons(name: str, label: str, optional: bool = False) -> QgsProcessingParameterFeatureSource:
    """A layer of polygons."""
    return QgsProcessingParameterFeatureSource(name, label, [Source.VectorPolygon], optional=optional)


def lines(name: str, label: str, optional: bool = False) -> QgsProcessingParameterFeatureSource:
    """A layer of lines."""
    return QgsProcessingParameterFeatureSource(name, label, [Source.VectorLine], optional=optional)


def table(name: str, label: str, optional: bool = False) -> QgsProcessingParameterFeatureSource:
    """Any layer, CSV file or spreadsheet."""
    return QgsProcessingParameterFeatureSource(name, label, [Source.Vector], optional=optional)


def sink(
    name: str, label: str, kind: Qgis.ProcessingSourceType, optional: bool = False, by_default: bool = True
) -> QgsProcessingParameterFeatureSink:
    """A vector layer or table to write. An optional one starts as skipped unless `by_default` is true."""
    return QgsProcessingParameterFeatureSink(name, label, kind, None, optional, by_default)
