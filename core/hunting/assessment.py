"""From survey sums and contacts to the density, each contact's risk and the totals."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..arrays import Floats, PerPixel
from ..messages import UserError
from .contacts import ContactCells, Sites
from .counts import Chances, Count, count_mines
from .density import DensityPosterior, LogLikelihood, integrate, most_likely, support
from .network import cell_prior, p_mine
from .parameters import CELLS_PER_KM2, DEFAULT_BOUND, DENSITY_LIMIT
from .survey_sums import CellGroups, SurveySums, summarise

#: The most mines that the distributions are worked out for.
MAX_MINES = 5_000_000

#: A likelihood-ratio test at one in a thousand.
_REFUTING_LOG_LIKELIHOOD = 5.4


@dataclass(frozen=True)
class DensityPrior:
    """Mines per km²: known, or uniform from 0 to a bound that the user sets or the evidence does."""

    known: float | None = None
    bound: float | None = None

    def __post_init__(self) -> None:
        for density in (self.known, self.bound):
            if density is not None and not 1e-9 <= density <= DENSITY_LIMIT:
                raise UserError(
                    "A mine density must be above 0 and at most {limit:,.0f} per km², not {density:g}.",
                    limit=DENSITY_LIMIT,
                    density=density,
                )


@dataclass(frozen=True)
class Assessment:
    """What a hunt's evidence says."""

    survey: SurveySums
    density: DensityPosterior
    bound: float | None  # of the prior, per km²; None where the density is known
    density_too_low: bool  # the evidence speaks for more than the density or the bound that the user set
    p_mine: Floats  # of each contact, those outside the area included
    p_remain: Floats
    count_deployed: Callable[[], Count]  # left until it is wanted, since a dock never shows it
    remaining: Count
    in_contacts: float  # mines expected to remain among the contacts in the area
    in_unsurveyed: float  # ... in unsurveyed water, if it is mined like the rest
    in_unsurveyed_by_prior: float  # ... in unsurveyed water, at the prior's mean density

    @cached_property
    def deployed(self) -> Count:
        return self.count_deployed()

    @property
    def in_surveyed(self) -> float:
        """Mines expected to have been missed in surveyed water."""
        missed = self.remaining.mean - self.in_contacts - self.in_unsurveyed
        return max(missed, 0.0) if self.survey.surveyed_cells else 0.0


def assess(
    survey: SurveySums,
    sites: Sites,
    contacts: ContactCells,
    prior: DensityPrior,
    checkpoint: Callable[[], None] = lambda: None,
) -> Assessment:
    """Integrate the network over the density. Contacts outside the area get a risk but count in no total.

    `checkpoint` is called often, and may raise to stop the work.
    """
    occupied, _ = summarise(sites.occupied())
    groups = survey.groups(without=occupied)
    counted = contacts.select(sites.inside)
    density, bound, density_too_low = _estimate_density(groups, counted, survey.cells, prior)

    def chances(survival: Floats | float) -> Iterator[Chances]:
        for densities, probabilities in density.panels():
            checkpoint()
            yield Chances(probabilities, counted.p_mine(densities) * survival, _unseen(groups, densities), groups.cells)

    mine = np.minimum(density.average(contacts.p_mine), 1)
    remain = mine * contacts.survival
    unsurveyed_km2 = max(survey.unsurveyed_weight - occupied.unsurveyed_weight, 0.0) / CELLS_PER_KM2
    return Assessment(
        survey=survey,
        density=density,
        bound=bound,
        density_too_low=density_too_low,
        p_mine=mine,
        p_remain=remain,
        count_deployed=lambda: count_mines(chances(1.0)),
        remaining=count_mines(chances(counted.survival)),
        in_contacts=float(remain[sites.inside].sum()),
        in_unsurveyed=unsurveyed_km2 * density.moment(1),
        in_unsurveyed_by_prior=unsurveyed_km2 * (density.moment(1) if bound is None else bound / 2),
    )


def density_log_likelihood(survey: SurveySums, sites: Sites, contacts: ContactCells) -> LogLikelihood:
    return partial(
        _log_likelihood, survey.groups(without=summarise(sites.occupied())[0]), contacts.select(sites.inside)
    )


def p_so_few_contacts(contacts: int, survey: SurveySums) -> float:
    """The chance of no more than this many contacts from false alarms alone."""
    if contacts >= survey.p_fa:
        return 1.0
    counts = np.arange(1, contacts + 1)
    log_terms = np.append(0, np.log(survey.p_fa / counts).cumsum()) - survey.p_fa
    return float(np.exp(log_terms).sum())


def _log_likelihood(groups: CellGroups, contacts: ContactCells, densities: Floats) -> Floats:
    column = densities[:, None]
    nothing_found = np.log1p(-cell_prior(column, groups.weight) * (1 - groups.miss)) @ groups.cells
    prior = cell_prior(column, contacts.weight)
    return nothing_found + np.log(prior * contacts.if_mine + (1 - prior) * contacts.if_no_mine).sum(axis=1)


def _estimate_density(
    groups: CellGroups, contacts: ContactCells, cells: float, prior: DensityPrior
) -> tuple[DensityPosterior, float | None, bool]:
    """The posterior, the prior's bound, and whether the evidence speaks for more than the user allowed."""
    log_likelihood = partial(_log_likelihood, groups, contacts)
    peak = most_likely(log_likelihood, DENSITY_LIMIT)
    # With contacts but no empty water searched, the likelihood has no peak. Their number sets the scale then.
    likeliest = peak if peak < 0.99 * DENSITY_LIMIT else len(contacts.weight) / cells * CELLS_PER_KM2

    if prior.known is None:
        bound = prior.bound or min(max(DEFAULT_BOUND, 4 * likeliest), DENSITY_LIMIT)
        low, high = support(log_likelihood, min(peak, bound), bound)
    else:
        low = high = prior.known
    unseen = float(_unseen(groups, high) @ groups.cells)
    if unseen > MAX_MINES:
        raise UserError(
            "At {density:,.0f} mines per km², this area of {area:,.0f} km² would hold more than {limit:,} mines. "
            "Check the area and the layers' CRS, or set a lower density.",
            density=high,
            area=cells / CELLS_PER_KM2,
            limit=MAX_MINES,
        )
    if prior.known is None:
        return integrate(log_likelihood, low, high, unseen + len(contacts.weight) / 4), bound, likeliest > bound
    given, best = log_likelihood(np.array([prior.known, max(likeliest, prior.known)]))
    return DensityPosterior.known(prior.known), None, bool(best - given > _REFUTING_LOG_LIKELIHOOD)


def _unseen(groups: CellGroups, density: PerPixel) -> Floats:
    """The chance of a mine in a cell of each group."""
    return p_mine(cell_prior(density, groups.weight), groups.miss, 1.0)
