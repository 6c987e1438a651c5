"""The simulation study of Hammond, Midtgaard and Connors (2021): every estimator on fields whose truth is known."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ..arrays import Floats
from ..messages import UserError
from ..runner import Runner
from .assessment import DensityPrior, assess
from .contacts import ContactSites, contact_likelihoods
from .estimators import MAX_COMPARED_CONTACTS, DiscretePosterior, EstimatorInputs
from .parameters import CELLS_PER_KM2, ESTIMATORS, PAPER_P_FA, DecisionParameters, SensorParameters
from .simulation import paper_seabed, simulate_objects
from .survey_sums import SeabedTile, summarise_tile

MAX_STUDY_CELLS = 20_000_000

#: The paper's Table 4, and its counts of wins, for the first four of `ESTIMATORS`.
PUBLISHED_SCORES = {
    "mse": (8.372, 12.155, 11.210, 25.650),
    "bias_mean": (-0.504, -1.622, -0.547, 0.378),
    "bias_mode": (-0.850, -2.025, -0.925, -0.800),
    "wins": (27, 11, 2, 0),
}


@dataclass(frozen=True)
class StudyDesign:
    """How the minefields of a study are simulated and assessed.

    Raises `UserError` if a field would be too large, the density exceeds the bound, or `wrong_eWs` is out of range.
    """

    shape: tuple[int, int]  # rows and columns of cells of 4 m²
    density: float  # mines per km²
    share_surveyed: float  # the share of the columns, from the first, that the sonar covers
    bound: float  # the upper end of every estimator's uniform prior, in mines per km²
    sensors: SensorParameters  # used both to simulate and to estimate
    decisions: DecisionParameters  # used to simulate
    wrong_eWs: Sequence[float]  # values of eW with which Bayes Net is also run, to test its sensitivity

    def __post_init__(self) -> None:
        cells = self.shape[0] * self.shape[1]
        if cells > MAX_STUDY_CELLS or cells * (self.density / CELLS_PER_KM2 + PAPER_P_FA) > 0.9 * MAX_COMPARED_CONTACTS:
            raise UserError(
                "A field of the study may have at most {cells:,} cells and about {contacts:,} contacts.",
                cells=MAX_STUDY_CELLS,
                contacts=MAX_COMPARED_CONTACTS,
            )
        if self.density > self.bound:
            raise UserError(
                "The density is above the highest possible density, so no estimator could find it. Raise that."
            )
        if len(self.wrong_eWs) > 10 or not all(0 < value < 1 for value in self.wrong_eWs):
            raise UserError("Give at most ten values of eW to try, each above 0 and below 1.")


class WilcoxonTest(NamedTuple):
    """A two-sided, paired signed-rank test."""

    v: float  # the sum of the ranks of the pairs in which the first is higher, as R gives it
    p: float  # the p-value
    first_lower: int  # the number of pairs in which the first is lower


@dataclass(frozen=True)
class StudyResult:
    """The simulated minefields of a study, and every estimator's scores on them."""

    #: (runs, 5) numbers of mines, contacts, identified mines, unidentified contacts and explosions.
    fields: Floats
    #: By estimator (a key of `ESTIMATORS`, or a wrong eW) and then by score: an array shaped (runs,).
    scores: dict[str | float, dict[str, Floats]]

    @property
    def wins(self) -> dict[str, int]:
        """How often each of the paper's four estimators had the lowest MSE."""
        best = np.argmin([self.scores[name]["mse"] for name in list(ESTIMATORS)[:4]], axis=0)
        return dict(zip(ESTIMATORS, np.bincount(best, minlength=4).tolist(), strict=False))

    def standard_error(self, estimator: str | float, score: str) -> float:
        """Return the standard error of an estimator's mean score over the fields."""
        values = self.scores[estimator][score]
        return float(values.std(ddof=1) / np.sqrt(len(values)))

    def wilcoxon(self, first: str | float, second: str | float) -> WilcoxonTest:
        """Compare two estimators' MSE over the fields by Wilcoxon's signed-rank test. Ties are dropped."""
        from scipy.stats import rankdata, wilcoxon

        differences = self.scores[first]["mse"] - self.scores[second]["mse"]
        differences = differences[differences != 0]
        p = float(wilcoxon(differences).pvalue) if len(differences) else 1.0
        return WilcoxonTest(
            float(rankdata(np.abs(differences))[differences > 0].sum()), p, int((differences < 0).sum())
        )


class _FieldResult(NamedTuple):
    """One field's part of a `StudyResult`."""

    counts: list[int]
    scores: dict[str | float, dict[str, float]]


def run_study(design: StudyDesign, runs: int, seed: int, runner: Runner) -> StudyResult:
    """Simulate `runs` minefields and score every estimator on each.

    Each field has a random stream of its own, so the result does not depend on the order in which `runner` works.
    """
    results = runner.run_all([partial(_simulate_and_score, design, (seed, run)) for run in range(runs)])
    scores = {}
    for estimator, score_names in results[0].scores.items():
        scores[estimator] = {
            name: np.array([result.scores[estimator][name] for result in results]) for name in score_names
        }
    return StudyResult(np.array([result.counts for result in results]), scores)


def _simulate_and_score(design: StudyDesign, seed: tuple[int, int]) -> _FieldResult:
    """Simulate one hunt on the paper's seabed, where a pixel is a cell, and score every estimator on it."""
    rng = np.random.default_rng(seed)
    sensors = design.sensors
    p_dc, p_fa = paper_seabed(rng, design.shape)
    p_dc[:, round(design.share_surveyed * design.shape[1]) :] = 0
    seabed = SeabedTile(p_dc, p_fa, 1.0)
    objects = simulate_objects(rng, seabed, design.density, sensors, design.decisions)
    evidence = [item.evidence for item in objects if item.evidence]
    pixels = np.array(
        [int(item.row) * design.shape[1] + int(item.column) for item in objects if item.evidence], np.int64
    )
    ones = np.ones(len(pixels))
    names = [""] * len(pixels)
    sites = ContactSites(
        pixels, ones > 0, p_dc.flat[pixels].astype(float), p_fa.flat[pixels].astype(float), ones, ones, ones
    )
    inputs = EstimatorInputs(summarise_tile(seabed)[0], sites, names, evidence, design.bound)

    likelihoods = contact_likelihoods(names, evidence, sites, inputs.survey, sensors)
    exact = assess(inputs.survey, sites, likelihoods, DensityPrior(bound=design.bound)).deployed.probabilities
    posteriors: dict[Any, DiscretePosterior] = inputs.estimates(sensors, exact, (*seed, 1))
    posteriors |= {value: inputs.bayes_net(replace(sensors, eW=value), (*seed, 1)) for value in design.wrong_eWs}
    results = [record.id_result for record in evidence]
    truth = sum(item.mine for item in objects)
    counts = [
        truth,
        len(evidence),
        results.count("mine"),
        results.count("unidentified"),
        sum(bool(record.explosion) for record in evidence),
    ]
    return _FieldResult(counts, {name: posterior.scores(truth) for name, posterior in posteriors.items()})
