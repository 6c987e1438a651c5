"""Estimating the mine density, each contact's risk and the number of mines, from a survey and its contacts.

Given the density, cells are independent and `network` gives each one's probability of a mine. The density itself is
uncertain, so every result is averaged over its posterior. Plugging in a single estimate would give intervals that are
too narrow.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ..arrays import Floats, PerPixel
from ..messages import UserError
from .contacts import ContactLikelihoods, ContactSites
from .counts import CountDistribution, MineProbabilities, mine_count_distribution
from .density import DensityPosterior, LogLikelihood, integrate_posterior, maximum_likelihood_density, posterior_support
from .network import cell_prior, posterior_p_mine
from .parameters import CELLS_PER_KM2, DEFAULT_DENSITY_BOUND, DENSITY_LIMIT
from .survey_sums import CellGroups, SurveySums, summarise_tile

#: The largest expected number of undetected mines for which count distributions are computed.
MAX_MINES = 5_000_000

#: The critical value of a likelihood-ratio test at the 0.001 level: half of χ² = 10.8.
_CRITICAL_LOG_RATIO = 5.4

#: Unless the user sets it, the prior's bound is at least this many times the maximum-likelihood density.
_BOUND_FACTOR = 4


@dataclass(frozen=True)
class DensityPrior:
    """The prior of the mine density: either a known value, or uniform from 0 to a bound.

    Raises `UserError` if a given density is not between 1e-9 and `DENSITY_LIMIT`.
    """

    known: float | None = None  # mines per km²; None if the density is to be estimated
    bound: float | None = None  # mines per km²; None to choose the bound from the evidence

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
    """The posterior results of a hunt. Totals cover only the area that was assessed."""

    survey: SurveySums  # the sums that the results were computed from
    density: DensityPosterior  # the posterior of the mines laid per km²
    bound: float | None  # the upper end of the uniform prior, per km²; None if the density is known
    density_too_low: bool  # whether the evidence favours a higher density than the user set or allowed
    p_mine: Floats  # (contacts,) probability that each is or was a mine, including contacts outside the area
    p_remain: Floats  # (contacts,) probability that a mine is still there
    #: Computes `deployed`, which is deferred since a dock never shows it.
    count_deployed: Callable[[], CountDistribution]
    remaining: CountDistribution  # the number of mines still in the area
    expected_in_contacts: float  # mines expected to remain among the contacts in the area
    expected_in_unsurveyed: float  # mines expected in unsurveyed water, if it is mined like the rest
    expected_in_unsurveyed_by_prior: float  # the same, at the prior's mean density

    @cached_property
    def deployed(self) -> CountDistribution:
        """The distribution of the number of mines that were laid in the area, computed on first use."""
        return self.count_deployed()

    @property
    def bound_or_known_density(self) -> float:
        """The highest density that the prior allows, per km²."""
        return self.bound or self.density.moment(1)

    @property
    def expected_in_surveyed(self) -> float:
        """The expected number of mines that the sonar missed in surveyed water."""
        missed = self.remaining.mean - self.expected_in_contacts - self.expected_in_unsurveyed
        return max(missed, 0.0) if self.survey.surveyed_cells else 0.0


class _DensityEstimate(NamedTuple):
    """The fields `density`, `bound` and `density_too_low` of an `Assessment`."""

    posterior: DensityPosterior
    bound: float | None
    is_too_low: bool


def assess(
    survey: SurveySums,
    sites: ContactSites,
    contacts: ContactLikelihoods,
    prior: DensityPrior,
    checkpoint: Callable[[], None] = lambda: None,
) -> Assessment:
    """Compute the posterior of the density, and average the network's results over it.

    Parameters
    ----------
    survey
        Sums over all the cells of the area, including those that hold contacts.
    sites, contacts
        Where each contact lies, and the likelihood of its evidence. A contact outside the area gets a risk of its own,
        but counts in no total.
    prior
        The prior of the density.
    checkpoint
        Called often. It may raise an exception to stop the work.

    Raises
    ------
    UserError
        If the area could hold more than `MAX_MINES` undetected mines.

    Examples
    --------
    A search of 1 km² with p_DC = 0.9 and no false alarms finds nothing. If the density is known to be 10 per km², the
    number of mines missed is close to Poisson with mean 10 × 0.1 = 1, so none remains with probability 1/e.

    >>> from .contacts import contact_likelihoods
    >>> from .parameters import SensorParameters
    >>> from .survey_sums import SeabedTile
    >>> survey, _ = summarise_tile(SeabedTile(p_dc=np.array([[0.9]]), p_fa=0.0, cells=250_000.0))
    >>> empty = np.empty(0)
    >>> sites = ContactSites(empty.astype(int), empty.astype(bool), empty, empty, empty, empty, empty)
    >>> contacts = contact_likelihoods([], [], sites, survey, SensorParameters())
    >>> remaining = assess(survey, sites, contacts, DensityPrior(known=10)).remaining
    >>> round(remaining.mean, 3), round(remaining.p_zero, 3)
    (1.0, 0.368)

    If the density is unknown, its posterior is proportional to exp(−0.9 × density), whose mean is 1 / 0.9.

    >>> round(assess(survey, sites, contacts, DensityPrior()).density.moment(1), 3)
    1.111
    """
    occupied, _ = summarise_tile(sites.occupied_cells())
    groups = survey.cell_groups(without=occupied)
    contacts_inside = contacts.select(sites.inside)
    estimate = _estimate_density(groups, contacts_inside, survey.cells, prior)
    density = estimate.posterior

    def mine_probabilities(survival: Floats | float) -> Iterator[MineProbabilities]:
        for densities, probabilities in density.panels():
            checkpoint()
            yield MineProbabilities(
                probabilities,
                contacts_inside.p_mine(densities) * survival,
                _p_undetected_mine(groups, densities),
                groups.cells,
            )

    p_mine = np.minimum(density.average(contacts.p_mine), 1)
    p_remain = p_mine * contacts.survival
    unsurveyed_km2 = max(survey.unsurveyed_weight - occupied.unsurveyed_weight, 0.0) / CELLS_PER_KM2
    prior_mean_density = density.moment(1) if estimate.bound is None else estimate.bound / 2
    return Assessment(
        survey=survey,
        density=density,
        bound=estimate.bound,
        density_too_low=estimate.is_too_low,
        p_mine=p_mine,
        p_remain=p_remain,
        count_deployed=lambda: mine_count_distribution(mine_probabilities(1.0)),
        remaining=mine_count_distribution(mine_probabilities(contacts_inside.survival)),
        expected_in_contacts=float(p_remain[sites.inside].sum()),
        expected_in_unsurveyed=unsurveyed_km2 * density.moment(1),
        expected_in_unsurveyed_by_prior=unsurveyed_km2 * prior_mean_density,
    )


def density_log_likelihood(survey: SurveySums, sites: ContactSites, contacts: ContactLikelihoods) -> LogLikelihood:
    """Return the log-likelihood of the evidence in the area as a function of the density, up to a constant."""
    occupied, _ = summarise_tile(sites.occupied_cells())
    return partial(_log_likelihood, survey.cell_groups(without=occupied), contacts.select(sites.inside))


def contact_shortfall_p_value(contacts: int, survey: SurveySums) -> float:
    """Return the probability that false alarms alone give no more than this many contacts.

    This is the lower tail of a Poisson distribution with mean `survey.expected_false_alarms`, or 1 if the contacts
    reach that mean. It is summed here because `scipy.special.pdtr` takes about 0.2 s to import, and mapping needs no
    other SciPy.

    With 2 false alarms expected, the probability of at most one is (1 + 2) / e²:

    >>> round(contact_shortfall_p_value(1, SurveySums(expected_false_alarms=2.0)), 3)
    0.406
    """
    if contacts >= survey.expected_false_alarms:
        return 1.0
    counts = np.arange(1, contacts + 1)
    log_terms = np.append(0, np.log(survey.expected_false_alarms / counts).cumsum()) - survey.expected_false_alarms
    return float(np.exp(log_terms).sum())


def _log_likelihood(groups: CellGroups, contacts: ContactLikelihoods, densities: Floats) -> Floats:
    """Add up the log-likelihoods of the cells without a contact and of the contacts, for each of the densities."""
    column = densities[:, None]
    nothing_found = np.log1p(-cell_prior(column, groups.weight) * (1 - groups.miss)) @ groups.cells
    prior = cell_prior(column, contacts.weight)
    return nothing_found + np.log(prior * contacts.if_mine + (1 - prior) * contacts.if_no_mine).sum(axis=1)


def _estimate_density(
    groups: CellGroups, contacts: ContactLikelihoods, cells: float, prior: DensityPrior
) -> _DensityEstimate:
    """Compute the density's posterior in an area of `cells` cells, and test the user's prior against the evidence."""
    log_likelihood = partial(_log_likelihood, groups, contacts)
    peak = maximum_likelihood_density(log_likelihood, DENSITY_LIMIT)
    # With contacts but no empty water searched, the likelihood has no peak. Their number sets the scale then.
    likeliest = peak if peak < 0.99 * DENSITY_LIMIT else len(contacts.weight) / cells * CELLS_PER_KM2

    if prior.known is None:
        bound = prior.bound or min(max(DEFAULT_DENSITY_BOUND, _BOUND_FACTOR * likeliest), DENSITY_LIMIT)
        low, high = posterior_support(log_likelihood, min(peak, bound), bound)
    else:
        low = prior.known
        high = prior.known
    undetected_mines = float(_p_undetected_mine(groups, high) @ groups.cells)
    if undetected_mines > MAX_MINES:
        raise UserError(
            "At {density:,.0f} mines per km², this area of {area:,.0f} km² would hold more than {limit:,} mines. "
            "Check the area and the layers' CRS, or set a lower density.",
            density=high,
            area=cells / CELLS_PER_KM2,
            limit=MAX_MINES,
        )
    if prior.known is None:
        count_variance = undetected_mines + len(contacts.weight) / 4  # a Bernoulli variable's variance is at most 1/4
        posterior = integrate_posterior(log_likelihood, low, high, count_variance)
        return _DensityEstimate(posterior, bound, likeliest > bound)
    at_known, at_best = log_likelihood(np.array([prior.known, max(likeliest, prior.known)]))
    return _DensityEstimate(DensityPosterior.known(prior.known), None, bool(at_best - at_known > _CRITICAL_LOG_RATIO))


def _p_undetected_mine(groups: CellGroups, density: PerPixel) -> Floats:
    """Return the probability of a mine in one cell of each group, given that the cell holds no contact."""
    return posterior_p_mine(cell_prior(density, groups.weight), groups.miss, 1.0)
