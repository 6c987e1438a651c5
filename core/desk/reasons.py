"""Why a place has its score: the factors whose effects on it are largest."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..columns import Features, take
from .model import Model

_MOST_REASONS = 3
#: In log odds. A smaller effect is no reason.
_SMALLEST_EFFECT = 0.05
_CHUNK_ROWS = 2048


@dataclass(frozen=True)
class Reasons:
    """Up to three reasons for the score of each of n places, and the values that are needed to word them."""

    factors: list[str]  # see `Scorer.factors`
    leading: Ints  # (n, up to 3): indices into `factors`, strongest first; -1 where the effect is too small
    raises_score: Bools  # of the same shape: whether that factor raises the score, or else lowers it
    features: Features  # the model's features at the places
    hazard_distances_m: Floats  # (n,): to the nearest recorded hazard; NaN if the model holds no records
    surveyed_empty: Bools  # (n,): whether a survey found nothing there
    grain_m: float  # how finely the hazards are traced, so that a shorter distance means nothing


def leading_reasons(
    model: Model, features: Features, points: Floats, report: Callable[[float], None], raising_only: bool = False
) -> Reasons:
    """Find the factors that move each row's score most, by the measure of `Scorer.effects`.

    `points` is (n, 2), in metres in the model's plane. `report` is given the share of the work that is done. With
    `raising_only`, factors that lower the score are passed over.
    """
    features = model.select_features(features)
    scorer = model.scorer
    index = scorer.nearness
    leading = np.empty((len(points), min(_MOST_REASONS, len(scorer.factors))), int)
    raises_score = np.empty(leading.shape, bool)
    distances_m = np.full(len(points), np.nan)
    surveyed_empty = np.zeros(len(points), bool)
    for start in range(0, len(points), _CHUNK_ROWS):
        report(start / len(points))
        rows = slice(start, start + _CHUNK_ROWS)
        chunk = {name: take(column, rows) for name, column in features.items()}
        effects = scorer.effects(scorer.encoder.encode(chunk), points[rows]).T
        strengths = effects if raising_only else np.abs(effects)
        strongest = np.argsort(-strengths, axis=1, kind="stable")[:, :_MOST_REASONS]
        strong_enough = np.take_along_axis(strengths, strongest, axis=1) >= _SMALLEST_EFFECT
        leading[rows] = np.where(strong_enough, strongest, -1)
        raises_score[rows] = np.take_along_axis(effects, strongest, axis=1) > 0
        if index:
            distances_m[rows] = index.distances_m(np.nan_to_num(points[rows]))
            surveyed_empty[rows] = index.at(points[rows]).surveyed > 0.5
    grain_m = index.records.grain_m if index else 0.0
    return Reasons(scorer.factors, leading, raises_score, features, distances_m, surveyed_empty, grain_m)
