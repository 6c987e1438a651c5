"""Separating contacts from the background of undetected mines, on a remaining-mine map.

A contact shows as a single pixel that stands out from its neighbours.
"""

import numpy as np

from ..arrays import Bools, Floats

#: A pixel with a higher probability of a mine than this may hold a contact, anywhere within it.
CONTACT_PIXEL_RISK = 0.01

#: A peak is this many times its neighbours: once p_DC is allowed for, and where p_DC is not known.
_PEAK_RATIO_WITH_P_DC = 1.2
_PEAK_RATIO_WITHOUT_P_DC = 4.0
#: Probabilities are capped here, so that the expected number of mines stays finite.
_NEARLY_CERTAIN = np.float32(0.999999)


def poisson_mean_of_risk(risks: Floats) -> Floats:
    """Convert the probability of at least one mine to the Poisson mean −ln(1 − p), as float32. NaN gives 0.

    These means add up over pixels. They are expected numbers of mines only where no contact lies: a contact is one
    object, so its expected number is p itself.
    """
    return -np.log1p(-np.minimum(np.fmax(risks, 0, dtype=np.float32), _NEARLY_CERTAIN))


def remove_contact_peaks(mines: Floats, p_dc: Floats | None) -> Floats:
    """Return the expected mines in each pixel, with every peak lowered to the median of its 3 × 3 neighbourhood.

    Both arrays are shaped (rows, columns). A search leaves sharp edges in the map, but the density of mines laid is
    smooth. So where `p_dc` is given, it is the mines laid, mines / (1 − p_DC), that are compared.
    """
    missed = np.float32(1) if p_dc is None else np.maximum(1 - p_dc, np.float32(1e-6))
    laid = np.pad(mines / missed, 1, "reflect")
    ratio = _PEAK_RATIO_WITHOUT_P_DC if p_dc is None else _PEAK_RATIO_WITH_P_DC
    # The median is costly, so it is taken only where a pixel stands out from one of its four neighbours.
    lowest_neighbour = np.minimum(
        np.minimum(laid[1:-1, :-2], laid[1:-1, 2:]), np.minimum(laid[:-2, 1:-1], laid[2:, 1:-1])
    )
    rows, columns = np.nonzero(laid[1:-1, 1:-1] > ratio * lowest_neighbour)
    neighbourhoods = np.array([laid[rows + down, columns + across] for down in range(3) for across in range(3)])
    median = np.partition(neighbourhoods, 4, axis=0)[4]
    background = mines.copy()
    is_peak = neighbourhoods[4] > ratio * median
    background[rows[is_peak], columns[is_peak]] *= median[is_peak] / neighbourhoods[4, is_peak]
    return background


def find_contact_peaks(risks: Floats, p_dc: Floats | None) -> Bools:
    """Return a mask of the pixels that exceed their background by more than `CONTACT_PIXEL_RISK` expected mines.

    `risks` is the probability of at least one mine in each pixel, shaped (rows, columns) like `p_dc`.
    """
    found = risks > CONTACT_PIXEL_RISK
    if found.any():
        mines = poisson_mean_of_risk(risks)
        found &= mines - remove_contact_peaks(mines, p_dc) > CONTACT_PIXEL_RISK
    return found
