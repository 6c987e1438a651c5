"""Short ways to declare the kinds of parameter that recur."""

from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsProcessingParameterDefinition,
    QgsProcessingParameterEnum,
    QgsProcessingParameterField,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)

from ..gis.translation import tr


def number(
    name: str, label: str, default: float | None, minimum: float = 0, maximum: float = 1e12
) -> QgsProcessingParameterNumber:
    """A real number. Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(name, label, kind, default, default is None, minimum, maximum)


def integer(
    name: str, label: str, default: int | None, minimum: int = 0, maximum: int = 2**31 - 1
) -> QgsProcessingParameterNumber:
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, label, kind, default, default is None, minimum, maximum)


def text(name: str, label: str, default: str | None = None) -> QgsProcessingParameterString:
    """Optional text."""
    return QgsProcessingParameterString(name, label, default, optional=True)


def choice(name: str, label: str, marked_options: Iterable[str]) -> QgsProcessingParameterEnum:
    """One of some options, by default the first."""
    return QgsProcessingParameterEnum(name, label, [tr(option) for option in marked_options], defaultValue=0)


def column(name: str, label: str, layer_parameter: str | None) -> QgsProcessingParameterDefinition:
    """An optional column: from a list where there is one layer, else typed."""
    return (
        QgsProcessingParameterField(name, label, None, layer_parameter, optional=True)
        if layer_parameter
        else text(name, label)
    )


def report() -> QgsProcessingParameterFileDestination:
    return QgsProcessingParameterFileDestination(
        "OUTPUT_REPORT", tr("Report"), tr("HTML files (*.html)"), optional=True
    )
