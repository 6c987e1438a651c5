"""A trained model: scores, where they apply, and the reasons for them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ..arrays import Bools, Floats
from ..columns import Features, take
from ..learning.applicability import Applicability
from ..learning.encoding import Encoder
from ..learning.model_kinds import ModelKind
from ..learning.neural_network import sigmoid
from ..messages import UserError
from .classes import PUBLISHED_THRESHOLDS
from .ensemble import StackedEnsemble
from .feature_spec import factor_of
from .nearness import Measures, Nearness
from .records import Records
from .skill import Skill

#: The name under which the records around a place appear among the factors.
RECORDS = ""

#: With hazards in fewer blocks than this, nothing shows that a model applies anywhere.
FEWEST_PLACES = 3

#: A survey that found nothing is taken to find this share of hazards, so it cuts the odds tenfold.
SURVEY_FINDS = 0.9

#: From about eight lattice cells away from a hazard to about two.
_RAISING_CLOSENESS = (2.5, 3.8)
#: The least that a place in a recorded hazard gets: a score of 0.95.
_TOUCHING_LOGIT = 3.0
_LOW = PUBLISHED_THRESHOLDS[1]
_CHUNK_ROWS = 16_384


@dataclass(frozen=True)
class Validation:
    """Skill on land that was held out in blocks and, for a model that uses the records, on hidden hazards."""

    blocks: Skill
    nearness_only: Skill | None
    hidden: Skill | None
    hidden_nearness_only: Skill | None
    member_aucs: list[float]
    block_m: float  # 0 if the table's own groups were held out
    gap_m: float
    hazard_places: int  # the number of blocks that hold hazards
    even_land: bool
    positives: int
    negatives: int


@dataclass(frozen=True)
class Scorer:
    """Everything that turns features and positions into logits. Threads may share an instance."""

    encoder: Encoder
    uncharted: StackedEnsemble  # for land without records of its own
    charted: StackedEnsemble | None  # for land among the records, where only some of the hazards are known
    records: Records | None

    @cached_property
    def nearness(self) -> Nearness | None:
        return Nearness(self.records) if self.records else None

    @cached_property
    def factors(self) -> list[str]:
        return [*dict.fromkeys(map(factor_of, self.encoder.names)), *([RECORDS] if self.records else [])]

    def shares(self) -> dict[str, dict[str, float]]:
        """For each kind of land, each member's share of the weight."""
        experts = {"uncharted": self.uncharted} | ({"charted": self.charted} if self.charted else {})
        return {
            land: {
                kind.value: round(float(weight / (expert.weights.members.sum() or 1)), 3)
                for kind, weight in zip(expert.kinds, expert.weights.members, strict=True)
            }
            for land, expert in experts.items()
        }

    def measures(self, points: Floats, cell_m: float = 0.0) -> Measures | None:
        return self.nearness.at(points, cell_m) if self.nearness else None

    def logits(self, matrix: Floats, points: Floats, measures: Measures | None) -> Floats:
        if measures is None or self.charted is None:
            return self.uncharted.logits(matrix, points, np.empty((0, len(points))))
        # Outside the charted land, the distance to a hazard says nothing. So there it can only raise a score, nearby.
        raising = np.maximum(measures.charted, np.interp(measures.closeness[0], _RAISING_CLOSENESS, [0, 1]))
        apart, among = np.zeros((2, len(points)))
        for logits, expert, inputs, rows in (
            (apart, self.uncharted, measures.for_uncharted, measures.charted < 1),
            (among, self.charted, measures.for_charted, raising > 0),
        ):
            if rows.any():
                chosen = slice(None) if rows.all() else rows
                logits[chosen] = expert.logits(matrix[chosen], points[chosen], inputs[:, chosen])
        logits = apart + (among - apart) * np.where(among > apart, raising, measures.charted)
        logits += np.log1p(-SURVEY_FINDS * measures.searched)
        return logits + measures.touching * (_TOUCHING_LOGIT - logits).clip(0)

    def effects(self, matrix: Floats, points: Floats) -> Floats:
        """For each factor and row, how much the logit falls when that factor alone is made typical.

        A number becomes the median of the training rows, a category their commonest, and the records unknown.
        """
        measures = self.measures(points)
        factors = np.array([*map(factor_of, self.encoder.names)], object)
        owners = self.encoder.owners
        logits = self.logits(matrix, points, measures)
        typical = np.concatenate([feature.typical for feature in self.encoder.features])
        effects = []
        for factor in self.factors:
            changed = np.where(factors[owners] == factor, typical, matrix)
            effects.append(
                logits
                - self.logits(changed, points, measures.unknown() if measures and factor == RECORDS else measures)
            )
        return np.array(effects)


@dataclass(frozen=True)
class Model:
    scorer: Scorer
    applicability: Applicability
    importances: Floats  # of each of the scorer's factors; they add up to 1
    validation: Validation
    kind: ModelKind
    seed: int
    crs_wkt: str = ""  # of all positions; blank if it learnt from none
    made_with: dict[str, str] = field(default_factory=dict)

    def matched(self, features: Features) -> Features:
        """Its features among some, found by name in any order and case."""
        offered = {name.casefold(): column for name, column in features.items()}
        require_features(name for name in self.scorer.encoder.names if name.casefold() not in offered)
        return {name: offered[name.casefold()] for name in self.scorer.encoder.names}

    def score(
        self, features: Features, points: Floats, checkpoint: Callable[[], None], cell_m: float = 0.0
    ) -> tuple[Floats, Bools]:
        """Each row's score, and whether a low one can be relied on. On a map, each point stands for a cell."""
        features = self.matched(features)
        scorer = self.scorer
        scores = np.empty(len(points), np.float32)
        applies = np.empty(len(points), bool)
        measures = scorer.measures(points, cell_m)
        for start in range(0, len(points), _CHUNK_ROWS):
            checkpoint()
            rows = slice(start, start + _CHUNK_ROWS)
            some = {name: take(column, rows) for name, column in features.items()}
            around = measures and measures.take(rows)
            matrix = scorer.encoder.encode(some)
            scores[rows] = sigmoid(scorer.logits(matrix, points[rows], around))
            applies[rows] = self.applicability.holds(scorer.encoder, some, matrix)
            # Land without records is not called low merely because the land next to it has no hazards.
            if around and (doubted := (around.charted + around.searched == 0) & (scores[rows] < _LOW)).any():
                alone = scorer.logits(matrix[doubted], points[rows][doubted], around.take(doubted).unknown())
                applies[rows][doubted] &= sigmoid(alone) < _LOW
        return scores, applies & (self.validation.hazard_places >= FEWEST_PLACES)


def require_features(absent: Iterable[str]) -> None:
    if names := list(absent):
        raise UserError("The model needs features that the table does not have: {names}.", names=", ".join(names))
