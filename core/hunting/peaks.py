"""Telling the pixels that hold contacts from the seabed of a remaining-mine map."""

import numpy as np

from ..arrays import Bools, Floats

#: A pixel with a higher chance than this may hold a contact, anywhere in it.
WHOLE_PIXEL = 0.01

#: How many times its neighbours a pixel must be: once p_DC is allowed for, and where p_DC is not known.
_ABOVE_SMOOTH = 1.2
_ABOVE_ROUGH = 4.0
_NEARLY_CERTAIN = np.float32(0.999999)


def expected_mines(chances: Floats) -> Floats:
    """From the chance of at least one. NaN gives none."""
    return -np.log1p(-np.minimum(np.fmax(chances, 0, dtype=np.float32), _NEARLY_CERTAIN))


def without_contacts(mines: Floats, p_dc: Floats | None) -> Floats:
    """Expected mines, with each pixel that stands out brought down to the median of the nine around it.

    Before the search, the seabed's density was smooth, so that is what is compared.
    """
    missed = np.float32(1) if p_dc is None else np.maximum(1 - p_dc, np.float32(1e-6))
    laid = np.pad(mines / missed, 1, "reflect")
    ratio = _ABOVE_ROUGH if p_dc is None else _ABOVE_SMOOTH
    lowest = np.minimum(np.minimum(laid[1:-1, :-2], laid[1:-1, 2:]), np.minimum(laid[:-2, 1:-1], laid[2:, 1:-1]))
    rows, columns = np.nonzero(laid[1:-1, 1:-1] > ratio * lowest)
    around = np.array([laid[rows + down, columns + across] for down in range(3) for across in range(3)])
    level = np.partition(around, 4, axis=0)[4]
    seabed = mines.copy()
    high = around[4] > ratio * level
    seabed[rows[high], columns[high]] *= level[high] / around[4, high]
    return seabed


def peaks(chances: Floats, p_dc: Floats | None) -> Bools:
    """The pixels that hold a contact with more than the chance of `WHOLE_PIXEL`."""
    found = chances > WHOLE_PIXEL
    if found.any():
        mines = expected_mines(chances)
        found &= mines - without_contacts(mines, p_dc) > WHOLE_PIXEL
    return found
