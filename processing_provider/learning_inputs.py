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
    help_text = tr("The same inputs and seed give the same result.")
    algorithm.add(integer("SEED", tr("Random seed"), 1), help_text, advanced=True)


def declare_model_input(algorithm: Algorithm, help_text: str, optional: bool = False) -> None:
    """Add `MODEL`, a model file or sonar mapping to read."""
    parameter = QgsProcessingParameterFile("MODEL", tr("Model file"), optional=optional)
    parameter.setFileFilter(tr("MineRisk models (*.json)") + ";;" + tr("All files (*.*)"))
    algorithm.add(parameter, help_text)


def named_layers(layers: Sequence[_Layer], inputs: Inputs, parameter: str) -> dict[str, _Layer]:
    """The layers, keyed by the names that the model's features will carry.

    Those are the names in the text parameter `parameter` or, if it is empty, the layers' own. They must all differ.
    """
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
    repeated = [name for name in names if folded.count(name.casefold()) > 1]
    if repeated:
        raise UserError(
            "Two layers are both named '{name}', so their features would be too. Rename one, or give names in "
            "{parameter}.",
            name=repeated[0],
            parameter=parameter,
        )
    return dict(zip(names, layers, strict=True))
