"""Parameters that the algorithms which learn share, on land and at sea."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from qgis.core import QgsProcessingParameterFile

from ..core.messages import UserError
from ..gis.translation import tr
from .algorithm import Algorithm
from .parameters import integer

if TYPE_CHECKING:
    from ..gis.raster.reader import Raster
    from ..gis.vector.shapes import ShapeSource
    from .inputs import Inputs

_Layer = TypeVar("_Layer", "ShapeSource", "Raster")


def declare_seed(algorithm: Algorithm) -> None:
    """Add `SEED`."""
    algorithm.add(integer("SEED", tr("Random seed"), 1), tr("The same inputs and seed give the same result."), True)


def declare_model_input(algorithm: Algorithm, help_text: str, optional: bool = False) -> None:
    """Add `MODEL`, a model file or sonar mapping to read."""
    parameter = QgsProcessingParameterFile("MODEL", tr("Model file"), optional=optional)
    parameter.setFileFilter(tr("MineRisk models (*.json)") + ";;" + tr("All files (*.*)"))
    algorithm.add(parameter, help_text)


def named_layers(layers: Sequence[_Layer], inputs: Inputs, parameter: str) -> dict[str, _Layer]:
    """Layers by the names that their features will carry: those in a text parameter, or else their own."""
    from ..core.words import as_layer_name

    names = [as_layer_name(name) for name in inputs.names(parameter) or [layer.name for layer in layers]]
    if len(names) != len(layers):
        raise UserError(
            "{parameter} has {names} names for {layers} layers.",
            parameter=parameter,
            names=len(names),
            layers=len(layers),
        )
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise UserError(
            "Two layers are both named '{name}', so their features would be too. Rename one, or give names in "
            "{parameter}.",
            name=twice[0],
            parameter=parameter,
        )
    return dict(zip(names, layers, strict=True))
