"""The published estimators of the number of mines deployed, beside the exact one, and how to score them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats
from ..messages import UserError
from .assessment import DensityPrior, assess, density_log_likelihood
from .contacts import Sites, weigh_contacts
from .evidence import Evidence
from .parameters import CELLS_PER_KM2, ESTIMATORS, Sensors
from .survey import SurveySums

MAX_COMPARED_CONTACTS = 5000

_GRID, _SAMPLES = 129, 1000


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
        errors, below = self.values - truth, self.probabilities.cumsum()[:-1]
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

    @property
    def grid_step(self) -> float:
        """Between the densities of the paper's grid, in mines. It was 1 there."""
        return self.bound * self.survey.cells / CELLS_PER_KM2 / (_GRID - 1)

    def density_scores(self, sensors: Sensors) -> tuple[Floats, Floats]:
        """The paper's grid of densities, and its posterior."""
        densities, cells = (
            np.linspace(0, self.bound, _GRID),
            weigh_contacts(self.names, self.evidence, self.sites, self.survey, sensors),
        )
        with np.errstate(divide="ignore"):
            logs = density_log_likelihood(self.survey, self.sites, cells)(densities)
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
        from scipy.stats import binom, hypergeom

        results = [record.id_result for record, inside in zip(self.evidence, self.sites.inside, strict=True) if inside]
        found, identified, left = len(results), results.count("mine"), results.count("unidentified") * plus
        reacquired, visited = 1.0 if plus else sensors.pRI, found - left
        # The likelihood of the identifications, for each number of mines among the visited contacts and then among all.
        mines, right = np.arange(visited + 1)[:, None], np.arange(identified + 1)
        likelihood = (
            binom.pmf(right, mines, reacquired * sensors.pI)
            * binom.pmf(identified - right, visited - mines, reacquired * sensors.pIFA)
        ).sum(axis=1)
        mines, among_left = np.arange(found + 1), np.arange(left + 1)
        if left:
            sharing = np.exp(hypergeom.logpmf(among_left, found, mines[:, None], left))
            likelihood = (sharing * likelihood[(mines[:, None] - among_left).clip(0, visited)]).sum(axis=1)

        cells = round(self.survey.cells)
        p_dc, p_fa = self.survey.p_dc / self.survey.cells, self.survey.p_fa / self.survey.cells
        mines = mines[likelihood > likelihood.max() * 1e-40]
        most = self.bound * cells / CELLS_PER_KM2
        most = min(most, (mines.max(initial=0) + 12 * np.sqrt(mines.max(initial=0)) + 40) / max(p_dc, 1e-300), cells)
        logs = np.concatenate(
            [
                logsumexp(
                    binom.logpmf(mines, deployed, p_dc)
                    + binom.logpmf(found - mines, cells - deployed, p_fa)
                    + np.log(likelihood[mines]),
                    axis=1,
                )
                for deployed in np.array_split(
                    np.arange(int(most + 1e-6) + 1)[:, None], int(most * len(mines) // 1e6) + 1
                )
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
