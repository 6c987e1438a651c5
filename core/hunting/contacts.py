"""Contacts as the network sees them: each occupies one cell, and has a likelihood with and without a mine.

A contact is a mine-like contact (MILCO) from the sonar, or a find by other means. Its likelihood combines the survey's
probabilities of detection and classification (p_DC) and of false alarm (p_FA) with its `Evidence`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import UserError
from .evidence import Evidence
from .network import cell_prior, follow_up_likelihood, posterior_p_mine
from .parameters import PAPER_P_DC, SensorParameters
from .survey_sums import SeabedTile, SurveySums


@dataclass(frozen=True)
class ContactSites:
    """The survey's values in the pixel under each contact. Every array has the shape (contacts,)."""

    pixel: Ints  # the pixel's flat index, shared by contacts in the same pixel; negative off the grid
    inside: Bools  # whether the contact lies in the area
    p_dc: Floats  # 0 where unsurveyed
    p_fa: Floats  # for one cell
    cells: Floats  # the number of the pixel's cells that lie in the area
    weight: Floats  # the prior weight, relative to its mean over the area
    pixel_cells: Floats  # the number of cells in the whole pixel

    def group_by_pixel(self, chosen: Bools) -> tuple[Ints, Ints, Ints]:
        """Group the contacts that the mask `chosen` selects by their pixel.

        Returns the index of one contact in each pixel, the number of chosen contacts in each pixel, and the number of
        each chosen contact's group.
        """
        _, first, group, contact_counts = np.unique(
            self.pixel[chosen], return_index=True, return_inverse=True, return_counts=True
        )
        return np.flatnonzero(chosen)[first], contact_counts, group

    def occupied_cells(self) -> SeabedTile:
        """Return the cells that the contacts in the area occupy, so that they can be taken out of the survey's sums."""
        first, contact_counts, _ = self.group_by_pixel(self.inside)
        return SeabedTile(
            self.p_dc[first], self.p_fa[first], np.minimum(contact_counts, self.cells[first]), self.weight[first]
        )


@dataclass(frozen=True)
class ContactLikelihoods:
    """What the network needs to know of each contact. Every array has the shape (contacts,)."""

    p_dc: Floats  # the p_DC that was used, which may be higher than the survey's
    weight: Floats  # the prior weight that was used, at least 1
    if_mine: Floats  # P(evidence | mine), scaled so that it and `if_no_mine` add up to 1
    if_no_mine: Floats  # P(evidence | no mine), on the same scale
    survival: Floats  # P(the mine is still there | mine, evidence)

    def p_mine(self, densities: Floats) -> Floats:
        """Return P(mine | evidence, density), shaped (n, contacts), for densities per km² shaped (n, 1)."""
        return posterior_p_mine(cell_prior(densities, self.weight), self.if_mine, self.if_no_mine)

    def select(self, chosen: Bools) -> "ContactLikelihoods":
        """Return the likelihoods of the contacts that a mask selects."""
        return replace(self, **{name: values[chosen] for name, values in vars(self).items()})


def contact_likelihoods(
    names: Sequence[str],
    evidence: Sequence[Evidence],
    sites: ContactSites,
    survey: SurveySums,
    sensors: SensorParameters,
) -> ContactLikelihoods:
    """Combine each contact's evidence with the survey's performance where it lies.

    A contact was seen, so a gap in the survey or a low prior must not explain it away. Its p_DC is therefore raised to
    at least half the survey's mean and at least its p_FA, and its weight to at least 1.

    Raises `UserError`, with the contact's name from `names`, if its evidence is impossible with and without a mine.
    """
    mean_p_dc = survey.p_dc_sum / survey.surveyed_cells if survey.surveyed_cells else PAPER_P_DC
    p_dc = np.maximum(np.maximum(sites.p_dc, mean_p_dc / 2), sites.p_fa)
    follow_ups = np.array([follow_up_likelihood(record, sensors) for record in evidence]).reshape(-1, 3)
    follow_up_if_mine, follow_up_if_no_mine, survival = follow_ups.T
    if_mine = follow_up_if_mine * p_dc
    if_no_mine = follow_up_if_no_mine * sites.p_fa
    total = if_mine + if_no_mine
    if not total.all():
        raise UserError(
            "The evidence on contact '{name}' cannot occur with these sensor parameters and a p_FA of {p_fa:g}. "
            "Check the contact, and any parameter that is exactly 0 or 1.",
            name=names[total.argmin()],
            p_fa=sites.p_fa[total.argmin()],
        )
    return ContactLikelihoods(p_dc, np.maximum(sites.weight, 1), if_mine / total, if_no_mine / total, survival)
