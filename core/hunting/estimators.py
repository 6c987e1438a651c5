"""The published estimators of the number of mines laid, for comparison with the exact method of `assessment`.

Equation numbers are those of Hammond, Midtgaard and Connors (2021).

- Bayes Net is the paper's own method, which plugs one estimate of the density into the network.
- Bayes Global and Bayes Global+ use only counts of contacts, and the survey's mean p_DC and p_FA.
- PESOS uses each cell's p_DC and p_FA and the identifications, but nothing that is known of attacks.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..messages import UserError
from .assessment import DensityPrior, assess, density_log_likelihood
from .contacts import ContactSites, contact_likelihoods
from .density import maximum_likelihood_density, posterior_support
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, ESTIMATORS, SensorParameters
from .survey_sums import SurveySums

MAX_COMPARED_CONTACTS = 10_000

#: The paper's number of densities, which lie one mine apart on its field, and its samples of the count.
_PAPER_DENSITY_COUNT = 129
_PAPER_SAMPLES = 1000
#: Densities that lie more than this many mines apart can miss the posterior.
_MAX_STEP_MINES = 1.5
_MAX_DENSITY_COUNT = 1024


@dataclass(frozen=True)
class DiscretePosterior:
    """An estimator's posterior distribution of the number of mines."""

    values: Floats  # (n,) numbers of mines, ascending; those of PESOS need not be whole
    probabilities: Floats  # (n,) adding up to 1

    @classmethod
    def of_counts(cls, probabilities: Floats) -> "DiscretePosterior":
        """Return the posterior that is proportional to the given weights of 0, 1, 2, ... mines."""
        return cls(np.arange(len(probabilities), dtype=float), probabilities / probabilities.sum())

    @property
    def mean(self) -> float:
        """The expected number of mines."""
        return float(self.probabilities @ self.values)

    @property
    def mode(self) -> float:
        """The most probable number of mines."""
        return float(self.values[self.probabilities.argmax()])

    @property
    def interval(self) -> tuple[float, float]:
        """The equal-tailed 95% credible interval, with both ends included."""
        low, high = self.values[np.searchsorted(self.probabilities.cumsum(), [0.025, 0.975])].tolist()
        return low, high

    def scores(self, truth: int) -> dict[str, float]:
        """Score the posterior against the true number of mines.

        - `mse` is the paper's measure: the posterior mean of the squared error. It rewards overconfidence.
        - `bias_mean` and `bias_mode` are the errors of the mean and the mode, and `sq_error` is the first squared.
        - `coverage` is 1 if the 95% interval holds the truth, and otherwise 0.
        - `crps` is the continuous ranked probability score, in mines. Lower is better.

        With equal odds on 0 and 2 mines and a truth of 2, the squared error is 4 half the time. The distribution
        function is 0.5 too high from 0 to 2, so the CRPS is 2 × 0.5².

        >>> scores = DiscretePosterior(np.array([0.0, 2.0]), np.array([0.5, 0.5])).scores(truth=2)
        >>> scores["mse"], scores["crps"]
        (2.0, 0.5)
        """
        errors = self.values - truth
        cumulative = self.probabilities.cumsum()[:-1]
        return {
            "mse": float(self.probabilities @ errors**2),
            "bias_mean": self.mean - truth,
            "bias_mode": self.mode - truth,
            "sq_error": (self.mean - truth) ** 2,
            "coverage": float(self.interval[0] <= truth <= self.interval[1]),
            "crps": float(self.probabilities @ np.abs(errors) - (cumulative * (1 - cumulative)) @ np.diff(self.values)),
        }


@dataclass(frozen=True)
class EstimatorInputs:
    """The evidence of one hunt, with a method for each published estimator."""

    survey: SurveySums  # sums over the cells of the area
    sites: ContactSites  # the survey's values under each contact
    names: Sequence[str]  # of the contacts, for error messages
    evidence: Sequence[Evidence]  # one record for each contact
    bound: float  # of the uniform prior, in mines per km²

    def density_posterior(self, sensors: SensorParameters) -> tuple[Floats, Floats]:
        """Return evenly spaced densities per km², and the posterior probability of each.

        They are the paper's 129, from 0 to the bound, if those lie close enough together. Otherwise they span only the
        range in which the posterior is not negligible.
        """
        likelihoods = contact_likelihoods(self.names, self.evidence, self.sites, self.survey, sensors)
        log_likelihood = density_log_likelihood(self.survey, self.sites, likelihoods)
        area_km2 = self.survey.cells / CELLS_PER_KM2
        densities = np.linspace(0, self.bound, _PAPER_DENSITY_COUNT)
        with np.errstate(divide="ignore"):
            if densities[1] * area_km2 > _MAX_STEP_MINES:
                low, high = posterior_support(
                    log_likelihood, maximum_likelihood_density(log_likelihood, self.bound), self.bound
                )
                # Whole numbers of mines, as in the paper, and every one of them unless they are too many.
                fewest = np.floor(low * area_km2)
                step = np.ceil((high * area_km2 - fewest) / _MAX_DENSITY_COUNT)
                densities = np.arange(fewest, high * area_km2 + 1e-6, step) / area_km2
            log_likelihoods = np.concatenate(
                [
                    log_likelihood(chunk)
                    for chunk in np.array_split(densities, len(densities) // _PAPER_DENSITY_COUNT + 1)
                ]
            )
        relative = np.exp(log_likelihoods - log_likelihoods.max())
        return densities, relative / relative.sum()

    def bayes_net(self, sensors: SensorParameters, seed: int | Sequence[int]) -> DiscretePosterior:
        """Estimate by Bayes Net: take the posterior mean density (equation 1) as known, and sample 1000 counts."""
        densities, probabilities = self.density_posterior(sensors)
        plug_in = DensityPrior(known=max(float(densities @ probabilities), 1e-9))
        likelihoods = contact_likelihoods(self.names, self.evidence, self.sites, self.survey, sensors)
        count = assess(self.survey, self.sites, likelihoods, plug_in).deployed
        # Inverse transform sampling gives common random numbers to runs that differ only in a parameter.
        uniforms = np.random.default_rng(seed).random(_PAPER_SAMPLES)
        samples = np.searchsorted(count.probabilities.cumsum()[:-1], uniforms)
        return DiscretePosterior.of_counts(np.bincount(samples))

    def pesos(self, sensors: SensorParameters) -> DiscretePosterior:
        """Estimate by PESOS: the density's posterior from contacts and identifications alone, times the area."""
        reduced = replace(self, evidence=[Evidence(record.id_result) for record in self.evidence])
        densities, probabilities = reduced.density_posterior(sensors)
        return DiscretePosterior(densities * (self.survey.cells / CELLS_PER_KM2), probabilities)

    def bayes_global(self, sensors: SensorParameters, plus: bool) -> DiscretePosterior:
        """Estimate by Bayes Global (equation 3) or, with `plus`, by Bayes Global+ (equation 4).

        Bayes Global takes an unidentified contact for a non-mine. Bayes Global+ counts every one as not visited, so its
        pRI is 1, or failed reacquisitions would count twice.

        Raises `UserError` if no number of mines can explain the contacts.
        """
        from scipy.special import logsumexp
        from scipy.stats import binom

        results = [record.id_result for record, inside in zip(self.evidence, self.sites.inside, strict=True) if inside]
        contact_count = len(results)
        unvisited = results.count("unidentified") if plus else 0
        reacquired = 1.0 if plus else sensors.pRI
        likelihood = _identification_likelihood(
            results.count("mine"),
            contact_count - unvisited,
            unvisited,
            reacquired * sensors.pI,
            reacquired * sensors.pIFA,
        )
        detected_mines = np.flatnonzero(likelihood > likelihood.max() * 1e-40)
        cells = round(self.survey.cells)
        p_dc = self.survey.p_dc_sum / self.survey.cells
        p_fa = self.survey.expected_false_alarms / self.survey.cells
        max_deployed = min(
            self.bound * cells / CELLS_PER_KM2, _max_plausible_trials(int(detected_mines.max(initial=0)), p_dc), cells
        )

        def log_likelihood(deployed: Ints) -> Floats:
            """Sum over how many of the contacts are mines, for each number of mines laid in a column."""
            return logsumexp(
                binom.logpmf(detected_mines, deployed, p_dc)
                + binom.logpmf(contact_count - detected_mines, cells - deployed, p_fa)
                + np.log(likelihood[detected_mines]),
                axis=1,
            )

        log_likelihoods = np.array([-np.inf])
        if len(detected_mines):
            chunks = _count_chunks(int(max_deployed + 1e-6), len(detected_mines))
            log_likelihoods = np.concatenate([log_likelihood(deployed) for deployed in chunks])
        if np.isinf(log_likelihoods.max()):
            raise UserError("Bayes Global cannot explain these contacts at the survey's mean p_DC and p_FA.")
        return DiscretePosterior.of_counts(np.exp(log_likelihoods - log_likelihoods.max()))

    def estimates(
        self, sensors: SensorParameters, exact: Floats, seed: int | Sequence[int]
    ) -> dict[str, DiscretePosterior]:
        """Return the posterior of every estimator, under the keys of `ESTIMATORS`.

        `exact` holds the exact method's probabilities of 0, 1, 2, ... mines, and `seed` is for Bayes Net's samples.
        Raises `UserError` if there are more than `MAX_COMPARED_CONTACTS` contacts.
        """
        if len(self.evidence) > MAX_COMPARED_CONTACTS:
            raise UserError("Estimators are compared on at most {limit:,} contacts.", limit=MAX_COMPARED_CONTACTS)
        posteriors = (
            self.bayes_net(sensors, seed),
            self.bayes_global(sensors, plus=False),
            self.bayes_global(sensors, plus=True),
            self.pesos(sensors),
            DiscretePosterior.of_counts(exact),
        )
        return dict(zip(ESTIMATORS, posteriors, strict=True))


def _identification_likelihood(
    identified: int, visited: int, unvisited: int, p_true_id: float, p_false_id: float
) -> Floats:
    """Return the probability of `identified` identifications as a mine, if 0, 1, 2, ... of the contacts are mines.

    A visited contact is identified as a mine with probability `p_true_id` if it is one, and `p_false_id` if not.
    """
    from scipy.special import gammaln
    from scipy.stats import binom

    def log_binomial_coefficients(count: int) -> Floats:
        chosen = np.arange(count + 1)
        return gammaln(count + 1) - gammaln(chosen + 1) - gammaln(count - chosen + 1)

    wrong = np.arange(min(identified, int(_max_plausible_trials(visited * p_false_id, 1))) + 1)
    among_visited = np.concatenate(
        [
            (binom.pmf(identified - wrong, mines, p_true_id) * binom.pmf(wrong, visited - mines, p_false_id)).sum(
                axis=1
            )
            for mines in _count_chunks(min(visited, int(_max_plausible_trials(identified, p_true_id))), len(wrong))
        ]
    )
    # The mines are shared between the two groups hypergeometrically.
    ways_visited = log_binomial_coefficients(visited)
    ways_left = log_binomial_coefficients(unvisited)
    ways = log_binomial_coefficients(visited + unvisited)
    likelihood = np.zeros(visited + unvisited + 1)
    for mines in np.flatnonzero(among_visited):
        totals = slice(mines, mines + unvisited + 1)
        likelihood[totals] += among_visited[mines] * np.exp(ways_visited[mines] + ways_left - ways[totals])
    return likelihood


def _count_chunks(most: int, columns: int) -> list[Ints]:
    """Split the column of counts from 0 to `most`, so that a table of each chunk by `columns` takes little memory."""
    return np.array_split(np.arange(most + 1)[:, None], most * columns // 10**6 + 1)


def _max_plausible_trials(successes: float, chance: float) -> float:
    """Return a number of trials beyond which so few successes, each with this chance, are practically impossible."""
    return (successes + 12 * successes**0.5 + 40) / max(chance, 1e-12)
