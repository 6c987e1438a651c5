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
from .contacts import Sites, weigh_contacts
from .estimators import MAX_COMPARED_CONTACTS, Field, Posterior
from .parameters import CELLS_PER_KM2, ESTIMATORS, PAPER_P_FA, Decisions, Sensors
from .simulation import paper_seabed, simulate_objects
from .survey_sums import Seabed, summarise

MAX_STUDY_CELLS = 20_000_000

#: The paper's Table 4, and its counts of wins, for the first four of `ESTIMATORS`.
PUBLISHED = {
    "mse": (8.372, 12.155, 11.210, 25.650),
    "bias_mean": (-0.504, -1.622, -0.547, 0.378),
    "bias_mode": (-0.850, -2.025, -0.925, -0.800),
    "wins": (27, 11, 2, 0),
}


@dataclass(frozen=True)
class Design:
    shape: tuple[int, int]  # in cells of 4 m²
    density: float
    share_surveyed: float
    bound: float
    sensors: Sensors
    decisions: Decisions
    wrong_eWs: Sequence[float]  # with which Bayes Net is also tried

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


class Wilcoxon(NamedTuple):
    """A two-sided, paired signed-rank test."""

    v: float  # the sum of the ranks where the first is higher, as R gives it
    p: float
    first_lower: int


@dataclass(frozen=True)
class Study:
    #: For each field: its numbers of mines, MILCOs, identified mines, unidentified contacts and explosions.
    fields: Floats
    #: For each estimator, and for Bayes Net with each wrong eW: each score, in each field.
    scores: dict[str | float, dict[str, Floats]]

    @property
    def wins(self) -> dict[str, int]:
        """How often each of the paper's four estimators had the lowest MSE."""
        best = np.argmin([self.scores[name]["mse"] for name in list(ESTIMATORS)[:4]], axis=0)
        return dict(zip(ESTIMATORS, np.bincount(best, minlength=4).tolist(), strict=False))

    def standard_error(self, estimator: str | float, score: str) -> float:
        values = self.scores[estimator][score]
        return float(values.std(ddof=1) / np.sqrt(len(values)))

    def wilcoxon(self, first: str | float, second: str | float) -> Wilcoxon:
        from scipy.stats import rankdata, wilcoxon

        gaps = self.scores[first]["mse"] - self.scores[second]["mse"]
        gaps = gaps[gaps != 0]
        p = float(wilcoxon(gaps).pvalue) if len(gaps) else 1.0
        return Wilcoxon(float(rankdata(np.abs(gaps))[gaps > 0].sum()), p, int((gaps < 0).sum()))


def run_study(design: Design, runs: int, seed: int, runner: Runner) -> Study:
    fields, scores = zip(*runner.run_all([partial(_run, design, (seed, run)) for run in range(runs)]), strict=True)
    by_run = {
        name: {score: np.array([run[name][score] for run in scores]) for score in own}
        for name, own in scores[0].items()
    }
    return Study(np.array(fields), by_run)


def _run(design: Design, seed: tuple[int, int]) -> tuple[list[int], dict[str | float, dict[str, float]]]:
    rng = np.random.default_rng(seed)
    sensors = design.sensors
    p_dc, p_fa = paper_seabed(rng, design.shape)
    p_dc[:, round(design.share_surveyed * design.shape[1]) :] = 0
    seabed = Seabed(p_dc, p_fa, 1.0)
    objects = simulate_objects(rng, seabed, design.density, sensors, design.decisions)
    evidence = [item.evidence for item in objects if item.evidence]
    pixels = np.array(
        [int(item.row) * design.shape[1] + int(item.column) for item in objects if item.evidence], np.int64
    )
    ones = np.ones(len(pixels))
    names = [""] * len(pixels)
    sites = Sites(pixels, ones > 0, p_dc.flat[pixels].astype(float), p_fa.flat[pixels].astype(float), ones, ones, ones)
    field = Field(summarise(seabed)[0], sites, names, evidence, design.bound)

    cells = weigh_contacts(names, evidence, sites, field.survey, sensors)
    exact = assess(field.survey, sites, cells, DensityPrior(bound=design.bound)).deployed.probabilities
    posteriors: dict[Any, Posterior] = field.estimates(sensors, exact, (*seed, 1))
    posteriors |= {value: field.bayes_net(replace(sensors, eW=value), (*seed, 1)) for value in design.wrong_eWs}
    results = [record.id_result for record in evidence]
    truth = sum(item.mine for item in objects)
    counts = [
        truth,
        len(evidence),
        results.count("mine"),
        results.count("unidentified"),
        sum(bool(record.explosion) for record in evidence),
    ]
    return counts, {name: posterior.scores(truth) for name, posterior in posteriors.items()}
