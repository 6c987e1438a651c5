"""Range checks to give to `RasterView` as `prepare`. Each returns a tile's values, or raises a `UserError`."""

import numpy as np

from ...core.arrays import Floats
from ...core.messages import Message, UserError
from ..grid import Window
from .fill_values import value_range
from .reader import Raster
from .view import plan_tiles

#: Scale and offset can round a stored 0 or 1 to just beyond it.
_ROUNDING = 1e-6


def probabilities(raster: Raster, window: Window, values: Floats) -> Floats:
    """Refuse values outside 0 to 1. Those that are outside only by rounding are clipped in place."""
    low, high = value_range(values)
    if low < -_ROUNDING or high > 1 + _ROUNDING:
        low, high = _whole_range(raster)
        if low >= 0 and high <= 100:
            hint = Message("That looks like percent: divide it by 100.")
        else:
            hint = Message("If one of those values stands for missing data, declare it as NoData.")
        raise UserError(
            "Layer '{layer}' must hold probabilities from 0 to 1, but its values run from {low:g} to {high:g}. {hint}",
            layer=raster.name,
            low=low,
            high=high,
            hint=hint,
        )
    return np.clip(values, 0, 1, out=values) if low < 0 or high > 1 else values


def weights(raster: Raster, window: Window, values: Floats) -> Floats:
    """Refuse values that are negative or infinite."""
    low, high = value_range(values)
    if low < 0 or high == np.inf:
        low, high = _whole_range(raster)
        raise UserError(
            "Layer '{layer}' must hold weights of 0 or more, but its values run from {low:g} to {high:g}. "
            "If one of those values stands for missing data, declare it as NoData.",
            layer=raster.name,
            low=low,
            high=high,
        )
    return values


def costs(raster: Raster, window: Window, values: Floats) -> Floats:
    """Refuse values that are 0, negative or infinite."""
    if (weights(raster, window, values) == 0).any():
        raise UserError("Layer '{layer}' has costs of 0. Make water that cannot be searched NoData.", layer=raster.name)
    return values


def _whole_range(raster: Raster) -> tuple[float, float]:
    """The least and greatest value of the whole band, for a message."""
    return value_range(np.array([value_range(raster.read(window)) for window in plan_tiles(raster.grid)]))
