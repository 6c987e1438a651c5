"""Comparing the estimators of the number of mines laid: on a real hunt, and in a simulation study."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...core.hunting.estimators import DiscretePosterior, EstimatorInputs
from ...core.hunting.study import StudyDesign, StudyResult, run_study
from ...gis.progress import Progress
from ...gis.table.writer import Table, new_fields
from .remaining import HuntRequest, HuntResult, assess_hunt
from .survey import Survey

_MIN_LISTED_PROBABILITY = 1e-9


@dataclass(frozen=True)
class ComparisonRequest:
    """The inputs of 'Compare estimators'."""

    hunt: HuntRequest
    seed: int  # for the samples that Bayes Net draws


@dataclass(frozen=True)
class EstimatorComparison:
    """Every estimator's posterior of the number of mines laid in one hunt."""

    hunt: HuntResult
    posteriors: dict[str, DiscretePosterior]  # by the keys of `ESTIMATORS`


@dataclass(frozen=True)
class StudyRequest:
    """The inputs of 'Simulation study'."""

    design: StudyDesign
    runs: int  # the number of minefields to simulate
    seed: int


def compare_estimators(request: ComparisonRequest, progress: Progress) -> EstimatorComparison:
    """Assess a hunt exactly, and run the published estimators on the same evidence with the same prior."""
    survey = Survey(request.hunt.layers, progress.part(0, 0.1))
    hunt = assess_hunt(survey, request.hunt, progress.part(0.1, 0.8))
    exact = hunt.assessment
    inputs = EstimatorInputs(
        survey=exact.survey,
        sites=hunt.sites,
        names=hunt.contacts.names if hunt.contacts else [],
        evidence=hunt.contacts.evidence if hunt.contacts else [],
        bound=exact.bound_or_known_density,
    )
    return EstimatorComparison(hunt, inputs.estimates(request.hunt.sensors, exact.deployed.probabilities, request.seed))


def study_estimators(request: StudyRequest, progress: Progress) -> StudyResult:
    """Score every estimator on simulated minefields, several at a time in threads."""
    return run_study(request.design, request.runs, request.seed, progress)


def _estimator_key(estimator: str | float) -> str:
    """Return an estimator's name in tables. A number stands for Bayes Net with that wrong value of eW."""
    return estimator if isinstance(estimator, str) else f"bayes_net_ew_{estimator:g}"


def posteriors_table(posteriors: Mapping[str, DiscretePosterior]) -> Table:
    """Return a row for each estimator and number of mines, unless its probability is negligible."""
    rows = [
        (name, value, chance)
        for name, posterior in posteriors.items()
        for value, chance in zip(posterior.values.tolist(), posterior.probabilities.tolist(), strict=True)
        if chance > _MIN_LISTED_PROBABILITY
    ]
    return Table(new_fields(estimator=str, count=float, p=float), rows)


def study_table(study: StudyResult) -> Table:
    """Return a row for each estimator: its mean scores, its wins, and its MSE tested against that of Bayes Net."""
    score_names = list(study.scores["exact"])
    rows = []
    for estimator, scores in study.scores.items():
        key = _estimator_key(estimator)
        means = [float(scores[name].mean()) for name in score_names]
        test = (None, None, None) if estimator == "bayes_net" else study.wilcoxon("bayes_net", estimator)
        rows.append([key, *means, study.standard_error(estimator, "mse"), study.wins.get(key), *test])
    fields = new_fields(estimator=str, **dict.fromkeys(score_names, float))
    fields += new_fields(mse_se=float, wins=int, wilcoxon_v=float, wilcoxon_p=float, net_better=int)
    return Table(fields, rows)


def runs_table(study: StudyResult) -> Table:
    """Return a row for each simulated field and estimator, with the true number of mines and every score."""
    names = list(study.scores["exact"])
    rows = [
        [run + 1, int(counts[0]), _estimator_key(estimator), *(float(scores[name][run]) for name in names)]
        for run, counts in enumerate(study.fields)
        for estimator, scores in study.scores.items()
    ]
    return Table(new_fields(run=int, mines=int, estimator=str, **dict.fromkeys(names, float)), rows)
