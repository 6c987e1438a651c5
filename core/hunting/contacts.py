"""Contacts as the network sees them: each takes one cell, with a likelihood of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..messages import UserError
from .evidence import Evidence
from .network import cell_prior, follow_up, p_mine
from .parameters import PAPER_P_DC, Sensors
from .survey_sums import Seabed, SurveySums


@dataclass(frozen=True)
class Sites:
    """The pixel under each contact."""

    pixel: Ints  # the same number for contacts in the same pixel
    inside: Bools  # whether the contact lies in the area
    p_dc: Floats
    p_fa: Floats
    cells: Floats  # of the pixel, in the area
    weight: Floats
    pixel_cells: Floats  # of the whole pixel

    def by_pixel(self, chosen: Bools) -> tuple[Ints, Ints, Ints]:
        """Group some contacts: one contact from each pixel, how many each pixel holds, and each contact's group."""
        _, first, group, sharing = np.unique(
            self.pixel[chosen], return_index=True, return_inverse=True, return_counts=True
        )
        return np.flatnonzero(chosen)[first], sharing, group

    def occupied(self) -> Seabed:
        """The cells that the contacts in the area take out of their pixels."""
        first, sharing, _ = self.by_pixel(self.inside)
        return Seabed(self.p_dc[first], self.p_fa[first], np.minimum(sharing, self.cells[first]), self.weight[first])


@dataclass(frozen=True)
class ContactCells:
    """For each contact, all that the network needs."""

    p_dc: Floats  # as used
    weight: Floats
    if_mine: Floats
    if_no_mine: Floats
    survival: Floats

    def p_mine(self, densities: Floats) -> Floats:
        """A row of probabilities for each density in a column."""
        return p_mine(cell_prior(densities, self.weight), self.if_mine, self.if_no_mine)

    def select(self, chosen: Bools) -> "ContactCells":
        return replace(self, **{name: values[chosen] for name, values in vars(self).items()})


def weigh_contacts(
    names: Sequence[str], evidence: Sequence[Evidence], sites: Sites, survey: SurveySums, sensors: Sensors
) -> ContactCells:
    """Join each contact's evidence with the survey's performance where it lies.

    A contact was seen, so a gap in the survey or a low prior must not explain it away: its p_DC is at least
    half the survey's mean and at least its p_FA, and its weight is at least 1.
    """
    mean_p_dc = survey.p_dc / survey.surveyed_cells if survey.surveyed_cells else PAPER_P_DC
    p_dc = np.maximum(np.maximum(sites.p_dc, mean_p_dc / 2), sites.p_fa)
    mine, no_mine, survival = np.array([follow_up(record, sensors) for record in evidence]).reshape(-1, 3).T
    mine = mine * p_dc
    no_mine = no_mine * sites.p_fa
    total = mine + no_mine
    if not total.all():
        raise UserError(
            "The evidence on contact '{name}' cannot occur with these sensor parameters and a p_FA of {p_fa:g}. "
            "Check the contact, and any parameter that is exactly 0 or 1.",
            name=names[total.argmin()],
            p_fa=sites.p_fa[total.argmin()],
        )
    return ContactCells(p_dc, np.maximum(sites.weight, 1), mine / total, no_mine / total, survival)
