"""Removing contacts of known position and risk from a remaining-mine map, so that they do not count twice."""

import numpy as np

from ..arrays import Floats, Ints

#: A table may hold a probability to only a few digits.
_ROUNDING = 1e-3


def remove_known_contacts(pixel_risks: Floats, lows: Ints, highs: Ints, contact_risks: Floats) -> None:
    """Change a map in place to the probability of a mine other than at the given contacts.

    Mines are taken to be independent, so 1 − pixel risk is divided by 1 − contact risk.

    Parameters
    ----------
    pixel_risks
        (rows, columns) probability of at least one mine. NaN stays NaN.
    lows, highs
        (contacts, 2) lowest and highest column and row that each contact may lie in. They differ for a contact on a
        pixel's edge, which is assigned to the first of those pixels whose risk is high enough to include its own.
    contact_risks
        (contacts,) probability that a mine remains at each contact.

    Examples
    --------
    A contact of risk 0.5 in a pixel of risk 0.6 leaves 1 − 0.4 / 0.5.

    >>> risks = np.array([[0.6]])
    >>> pixel = np.array([[0, 0]])
    >>> remove_known_contacts(risks, pixel, pixel, np.array([0.5]))
    >>> round(float(risks[0, 0]), 4)
    0.2
    """
    in_one_pixel = (lows == highs).all(axis=1)
    _divide_out(pixel_risks, highs[in_one_pixel], contact_risks[in_one_pixel])
    for index in np.flatnonzero(~in_one_pixel)[np.argsort(-contact_risks[~in_one_pixel], kind="stable")].tolist():
        (left, top) = lows[index].tolist()
        (right, bottom) = highs[index].tolist()
        pixels = np.array([(right, bottom), (left, bottom), (right, top), (left, top)])
        is_high_enough = pixel_risks[pixels[:, 1], pixels[:, 0]] >= contact_risks[index] * (1 - _ROUNDING)
        _divide_out(pixel_risks, pixels[[is_high_enough.argmax()]], contact_risks[[index]])


def _divide_out(pixel_risks: Floats, places: Ints, contact_risks: Floats) -> None:
    """Remove contacts from the pixels at `places`, given as columns and rows. Several may share a pixel."""
    pixels, pixel = np.unique(places[:, 1] * pixel_risks.shape[1] + places[:, 0], return_inverse=True)
    p_contacts_clear = np.exp(np.bincount(pixel, np.log((1 - contact_risks).clip(1e-12))))
    # A Float32 near 1 cannot tell what is left, and rounding must not pass for a mine.
    pixel_risks.flat[pixels] = np.maximum(1 - (1 - pixel_risks.flat[pixels].astype(float) + 1e-7) / p_contacts_clear, 0)


def enlarged_pixel_risks(pixel_risks: Floats, growth: float) -> Floats:
    """Return the risks of pixels `growth` times as large in area, at the same density of mines. NaN stays NaN."""
    with np.errstate(divide="ignore"):
        return -np.expm1(np.log1p(-pixel_risks) * growth)
