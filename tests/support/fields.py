"""Assessing a field that is given as arrays, with the core alone."""

import numpy as np

from minerisk.core.hunting.assessment import DensityPrior, assess
from minerisk.core.hunting.contacts import ContactSites, contact_likelihoods
from minerisk.core.hunting.parameters import SensorParameters
from minerisk.core.hunting.survey_sums import summarise_tile


def assess_field(seabed, pixels, evidence, prior=None, sums=None):
    """`pixels` are the flat indexes of the contacts."""
    sums = sums or summarise_tile(seabed)[0]
    pixels = np.array(pixels, int)
    tile = (seabed.p_dc, seabed.p_fa, seabed.cells, seabed.weight, seabed.cells)
    under = [np.broadcast_to(values, seabed.p_dc.shape).flat[pixels].astype(float) for values in tile]
    sites = ContactSites(pixels, np.ones(len(pixels), bool), *under)
    cells = contact_likelihoods([""] * len(pixels), evidence, sites, sums, SensorParameters())
    return assess(sums, sites, cells, prior or DensityPrior())
