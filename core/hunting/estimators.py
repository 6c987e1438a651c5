"""The published estimators of the number of mines deployed, beside the exact one, and how to score them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..messages import UserError
from .assessment import DensityPrior, assess, density_log_likelihood
from .contacts import Sites, weigh_contacts
from .density import most_likely, support
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, ESTIMATORS, Sensors
from .survey_sums import SurveySums

MAX_COMPARED_CONTACTS = 10_000

#: The paper's number of densities, which lie one mine apart on its field, and its samples of the count.
_GRID = 129
_SAMPLES = 1000
#: In mines. Densities that lie further apart can miss the posterior.
_WIDEST_STEP = 1.5
_MOST_DENSITIES = 1024


@dataclass(frozen=True)
class Posterior:
    """Numbers of mines in rising order, and their probabilities."""

    values: Floats
    probabilities: Floats

    @classmethod
    def of_counts(cls, probabilities: Floats) -> "Posterior":
        return cls(np.arange(len(probabilities), dtype=float), probabilities / probabilities.sum())

    @property
    def mean(self) -> float:
        return float(self.probabilities @ self.values)

    @property
    def mode(self) -> float:
        return float(self.values[self.probabilities.argmax()])

    @property
    def interval(self) -> tuple[float, float]:
        low, high = self.values[np.searchsorted(self.probabilities.cumsum(), [0.025, 0.975])].tolist()
        return low, high

    def scores(self, truth: int) -> dict[str, float]:
        """`mse` is the paper's measure, the posterior mean of the squared error. It rewards overconfidence."""
        errors = self.values - truth
        below = self.probabilities.cumsum()[:-1]
        return {
            "mse": float(self.probabilities @ errors**2),
            "bias_mean": self.mean - truth,
            "bias_mode": self.mode - truth,
            "sq_error": (self.mean - truth) ** 2,
            "coverage": float(self.interval[0] <= truth <= self.interval[1]),
            "crps": float(self.probabilities @ np.abs(errors) - (below * (1 - below)) @ np.diff(self.values)),
        }


@dataclass(frozen=True)
class Field:
    """A hunt as the estimators see it."""

    survey: SurveySums
    sites: Sites
    names: Sequence[str]
    evidence: Sequence[Evidence]
    bound: float  # of the uniform prior, in mines per km²

    def density_scores(self, sensors: Sensors) -> tuple[Floats, Floats]:
        """Evenly spaced densities, and their posterior.

        They are the paper's, from 0 to the bound, if those lie close enough. Otherwise they span only the posterior.
        """
        cells = weigh_contacts(self.names, self.evidence, self.sites, self.survey, sensors)
        log_likelihood = density_log_likelihood(self.survey, self.sites, cells)
        area_km2 = self.survey.cells / CELLS_PER_KM2
        densities = np.linspace(0, self.bound, _GRID)
        with np.errstate(divide="ignore"):
            if densities[1] * area_km2 > _WIDEST_STEP:
                low, high = support(log_likelihood, most_likely(log_likelihood, self.bound), self.bound)
                # Whole numbers of mines, as in the paper, and every one of them unless they are too many.
                fewest = np.floor(low * area_km2)
                step = np.ceil((high * area_km2 - fewest) / _MOST_DENSITIES)
                densities = np.arange(fewest, high * area_km2 + 1e-6, step) / area_km2
            logs = np.concatenate(
                [log_likelihood(some) for some in np.array_split(densities, len(densities) // _GRID + 1)]
            )
        scores = np.exp(logs - logs.max())
        return densities, scores / scores.sum()

    def bayes_net(self, sensors: Sensors, seed: int | Sequence[int]) -> Posterior:
        """Equation 1's estimate of the density is taken as known, and the count is sampled 1000 times."""
        densities, scores = self.density_scores(sensors)
        cells = weigh_contacts(self.names, self.evidence, self.sites, self.survey, sensors)
        count = assess(
            self.survey, self.sites, cells, DensityPrior(known=max(float(densities @ scores), 1e-9))
        ).deployed
        # Drawn by inversion, so that runs which differ only in a parameter share their luck.
        drawn = np.searchsorted(count.probabilities.cumsum()[:-1], np.random.default_rng(seed).random(_SAMPLES))
        return Posterior.of_counts(np.bincount(drawn))

    def pesos(self, sensors: Sensors) -> Posterior:
        """The density from MILCOs and identifications alone, multiplied by the area."""
        reduced = replace(self, evidence=[Evidence(record.id_result) for record in self.evidence])
        densities, scores = reduced.density_scores(sensors)
        return Posterior(densities * (self.survey.cells / CELLS_PER_KM2), scores)

    def bayes_global(self, sensors: Sensors, plus: bool) -> Posterior:
        """Equations 3 and 4. In 4, every unidentified contact counts as left, so pRI is 1."""
        from scipy.special import logsumexp
        from scipy.stats import binom

        results = [record.id_result for record, inside in zip(self.evidence, self.sites.inside, strict=True) if inside]
        found = len(results)
        left = results.count("unidentified") * plus
        reacquired = 1.0 if plus else sensors.pRI
        likelihood = _identification_likelihood(
            results.count("mine"), found - left, left, reacquired * sensors.pI, reacquired * sensors.pIFA
        )
        mines = np.flatnonzero(likelihood > likelihood.max() * 1e-40)
        cells = round(self.survey.cells)
        p_dc = self.survey.p_dc / self.survey.cells
        p_fa = self.survey.p_fa / self.survey.cells
        most = min(self.bound * cells / CELLS_PER_KM2, _most_behind(int(mines.max(initial=0)), p_dc), cells)
        logs = np.concatenate(
            [
                logsumexp(
                    binom.logpmf(mines, deployed, p_dc)
                    + binom.logpmf(found - mines, cells - deployed, p_fa)
                    + np.log(likelihood[mines]),
                    axis=1,
                )
                for deployed in _counts_in_parts(int(most + 1e-6), len(mines))
            ]
            if len(mines)
            else [[-np.inf]]
        )
        if np.isinf(logs.max()):
            raise UserError("Bayes Global cannot explain these contacts at the survey's mean p_DC and p_FA.")
        return Posterior.of_counts(np.exp(logs - logs.max()))

    def estimates(self, sensors: Sensors, exact: Floats, seed: int | Sequence[int]) -> dict[str, Posterior]:
        if len(self.evidence) > MAX_COMPARED_CONTACTS:
            raise UserError("Estimators are compared on at most {limit:,} contacts.", limit=MAX_COMPARED_CONTACTS)
        posteriors = (
            self.bayes_net(sensors, seed),
            self.bayes_global(sensors, plus=False),
            self.bayes_global(sensors, plus=True),
            self.pesos(sensors),
            Posterior.of_counts(exact),
        )
        return dict(zip(ESTIMATORS, posteriors, strict=True))


def _identification_likelihood(identified: int, visited: int, left: int, hit: float, mistake: float) -> Floats:
    """The chance of so many contacts identified as mines, for each number of mines among those visited and left."""
    from scipy.special import gammaln
    from scipy.stats import binom

    def log_ways(count: int) -> Floats:
        chosen = np.arange(count + 1)
        return gammaln(count + 1) - gammaln(chosen + 1) - gammaln(count - chosen + 1)

    wrong = np.arange(min(identified, int(_most_behind(visited * mistake, 1))) + 1)
    among_visited = np.concatenate(
        [
            (binom.pmf(identified - wrong, mines, hit) * binom.pmf(wrong, visited - mines, mistake)).sum(axis=1)
            for mines in _counts_in_parts(min(visited, int(_most_behind(identified, hit))), len(wrong))
        ]
    )
    # The mines are shared between the two groups hypergeometrically.
    ways_visited = log_ways(visited)
    ways_left = log_ways(left)
    ways = log_ways(visited + left)
    likelihood = np.zeros(visited + left + 1)
    for mines in np.flatnonzero(among_visited):
        totals = slice(mines, mines + left + 1)
        likelihood[totals] += among_visited[mines] * np.exp(ways_visited[mines] + ways_left - ways[totals])
    return likelihood


def _counts_in_parts(most: int, columns: int) -> list[Ints]:
    """The column 0 to `most`, cut so that a table with so many columns takes little memory."""
    return np.array_split(np.arange(most + 1)[:, None], most * columns // 10**6 + 1)


def _most_behind(successes: float, chance: float) -> float:
    """A number of tries beyond which so few successes are out of the question."""
    return (successes + 12 * successes**0.5 + 40) / max(chance, 1e-12)
