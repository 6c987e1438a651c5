"""Taking contacts of known position and probability back out of a remaining-mine map."""

import numpy as np

from ..arrays import Floats, Ints

#: A table may hold a probability to only a few digits.
_ROUNDING = 1e-3


def take_out(chances: Floats, lows: Ints, highs: Ints, risks: Floats) -> None:
    """Leave the chance of any other mine. Each contact's column and row lie from `lows` to `highs`.

    Those differ for a contact on an edge. It belongs to the first of its pixels whose chance is enough to hold it.
    """
    sure = (lows == highs).all(axis=1)
    _divide_out(chances, highs[sure], risks[sure])
    for index in np.flatnonzero(~sure)[np.argsort(-risks[~sure], kind="stable")].tolist():
        (left, top) = lows[index].tolist()
        (right, bottom) = highs[index].tolist()
        pixels = np.array([(right, bottom), (left, bottom), (right, top), (left, top)])
        holds = chances[pixels[:, 1], pixels[:, 0]] >= risks[index] * (1 - _ROUNDING)
        _divide_out(chances, pixels[[holds.argmax()]], risks[[index]])


def _divide_out(chances: Floats, places: Ints, risks: Floats) -> None:
    pixels, pixel = np.unique(places[:, 1] * chances.shape[1] + places[:, 0], return_inverse=True)
    gone = np.exp(np.bincount(pixel, np.log((1 - risks).clip(1e-12))))
    # A Float32 near 1 cannot tell what is left, and rounding must not pass for a mine.
    chances.flat[pixels] = np.maximum(1 - (1 - chances.flat[pixels].astype(float) + 1e-7) / gone, 0)
