"""Short ways to declare the kinds of parameter that recur."""

from qgis.core import Qgis, QgsProcessingParameterNumber


def number(
    name: str, label: str, default: float | None, minimum: float = 0, maximum: float = 1e12
) -> QgsProcessingParameterNumber:
    """A real number. Without a default it is optional."""
    kind = Qgis.ProcessingNumberParameterType.Double
    return QgsProcessingParameterNumber(name, label, kind, default, default is None, minimum, maximum)


def integer(
    name: str, label: str, default: int, minimum: int = 0, maximum: int = 2**31 - 1
) -> QgsProcessingParameterNumber:
    kind = Qgis.ProcessingNumberParameterType.Integer
    return QgsProcessingParameterNumber(name, label, kind, default, False, minimum, maximum)
