"""A trained model: its scores, where they apply, and the effect of each factor on them.

Land is "charted" where records of hazards were kept, and "uncharted" elsewhere. Distance to a recorded hazard means
something different on each, so a model that uses the records has an ensemble for each.
"""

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
from .nearness import NearnessFeatures, NearnessIndex
from .records import Records
from .skill import Skill

#: The name under which the records around a place appear among the factors. No feature has it.
RECORDS_FACTOR = ""

#: With hazards in fewer blocks than this, nothing shows that a model applies anywhere.
FEWEST_HAZARD_BLOCKS = 3

#: A survey that found nothing is taken to find this share of hazards, so it cuts the odds tenfold.
SURVEY_DETECTION_RATE = 0.9

#: Outside charted land, a hazard may raise a score from about eight lattice cells away, and does so fully from about
#: two. These are the values of `NearnessFeatures.closeness` there.
_RAISING_CLOSENESS = (2.5, 3.8)
#: The least that a place in a recorded hazard gets: a score of 0.95.
_TOUCHING_LOGIT = 3.0
#: Scores below this are low or very low, by the published thresholds.
_MEDIUM_FROM = PUBLISHED_THRESHOLDS[1]
_CHUNK_ROWS = 16_384


@dataclass(frozen=True)
class Validation:
    """A model's cross-validated skill."""

    blocks: Skill  # on land that was held out in blocks, as where no records were kept
    nearness_only: Skill | None  # there, of ranking by distance to a hazard alone; None without positions
    hidden: Skill | None  # at finding hazards that were hidden among the records; None if the model uses no records
    hidden_nearness_only: Skill | None  # the same, by distance alone
    member_aucs: list[float]  # of each member of the uncharted ensemble, on the held-out blocks
    block_m: float  # the side of the blocks; 0 if the table's own groups were held out
    gap_m: float  # how far training rows were kept from held-out land
    hazard_places: int  # the number of blocks that hold hazards
    even_land: bool  # whether shares of the rows can be read as shares of the land
    positives: int  # the numbers of rows that were learnt from
    negatives: int


@dataclass(frozen=True)
class Scorer:
    """Everything that turns features and positions into logits. Threads may share an instance."""

    encoder: Encoder
    uncharted: StackedEnsemble  # for land without records of its own
    charted: StackedEnsemble | None  # for land among the records, where only some of the hazards are known
    records: Records | None  # None if the model does not use nearness, and then `charted` is None too

    @cached_property
    def nearness(self) -> NearnessIndex | None:
        """The index of the model's records, if it has any."""
        return NearnessIndex(self.records) if self.records else None

    @cached_property
    def factors(self) -> list[str]:
        """The names of the factors that scores are explained by. See `factor_of` and `RECORDS_FACTOR`."""
        return [*dict.fromkeys(map(factor_of, self.encoder.names)), *([RECORDS_FACTOR] if self.records else [])]

    def member_shares(self) -> dict[str, dict[str, float]]:
        """Return each member's share of the stacking weight, for "uncharted" and, if there is one, "charted" land."""
        ensembles = {"uncharted": self.uncharted}
        if self.charted:
            ensembles["charted"] = self.charted
        shares = {}
        for land, ensemble in ensembles.items():
            weights = ensemble.weights.members
            shares[land] = {
                kind.value: round(float(weight / (weights.sum() or 1)), 3)
                for kind, weight in zip(ensemble.kinds, weights, strict=True)
            }
        return shares

    def nearness_at(self, points: Floats, cell_m: float = 0.0) -> NearnessFeatures | None:
        """Return the result of `NearnessIndex.at`, or None if the model holds no records."""
        return self.nearness.at(points, cell_m) if self.nearness else None

    def logits(self, matrix: Floats, points: Floats, nearness: NearnessFeatures | None) -> Floats:
        """Return the (n,) log odds for (n, columns) encoded features at (n, 2) points in metres.

        The two ensembles are blended by how far each point is inside charted land. A survey that found nothing then
        lowers the odds, and a place in a recorded hazard is raised to a score of at least 0.95.
        """
        if nearness is None or self.charted is None:
            return self.uncharted.logits(matrix, points, np.empty((0, len(points))))

        def logits_where(needed: Bools, ensemble: StackedEnsemble, features: Floats) -> Floats:
            logits = np.zeros(len(points))
            if needed.any():
                rows = slice(None) if needed.all() else needed  # a slice makes no copy
                logits[rows] = ensemble.logits(matrix[rows], points[rows], features[:, rows])
            return logits

        # Outside the charted land, the distance to a hazard says nothing. So there it can only raise a score, nearby.
        raising_weight = np.maximum(nearness.charted, np.interp(nearness.closeness[0], _RAISING_CLOSENESS, [0, 1]))
        uncharted = logits_where(nearness.charted < 1, self.uncharted, nearness.for_uncharted)
        charted = logits_where(raising_weight > 0, self.charted, nearness.for_charted)
        charted_weight = np.where(charted > uncharted, raising_weight, nearness.charted)
        logits = uncharted + (charted - uncharted) * charted_weight
        logits += np.log1p(-SURVEY_DETECTION_RATE * nearness.surveyed)
        return logits + nearness.touching * (_TOUCHING_LOGIT - logits).clip(0)

    def effects(self, matrix: Floats, points: Floats) -> Floats:
        """Return, as (factors, n), how much each row's logit falls when one factor alone is made typical.

        This is a feature ablation. A number becomes the median of the training rows, a category their commonest, and
        the records unknown. The arguments are those of `logits`.
        """
        nearness = self.nearness_at(points)
        factor_of_column = np.array([factor_of(name) for name in self.encoder.names], object)[
            self.encoder.feature_of_column
        ]
        typical_row = np.concatenate([feature.typical for feature in self.encoder.features])
        logits = self.logits(matrix, points, nearness)
        effects = []
        for factor in self.factors:
            ablated_matrix = np.where(factor_of_column == factor, typical_row, matrix)
            ablated_nearness = nearness.without_records() if nearness and factor == RECORDS_FACTOR else nearness
            effects.append(logits - self.logits(ablated_matrix, points, ablated_nearness))
        return np.array(effects)


@dataclass(frozen=True)
class Model:
    """All that a model file holds: the scorer, its area of applicability, and how it was made and measured."""

    scorer: Scorer
    applicability: Applicability
    importances: Floats  # of each of the scorer's factors; they add up to 1
    validation: Validation
    kind: ModelKind  # as the user chose it
    seed: int
    crs_wkt: str = ""  # of the plane that all its positions are in; blank if it learnt from none
    made_with: dict[str, str] = field(default_factory=dict)  # versions, by the name of the program or library

    def select_features(self, features: Features) -> Features:
        """Return the model's features, found by name in any order and case. Raises `UserError` if one is absent."""
        offered = {name.casefold(): column for name, column in features.items()}
        require_features(name for name in self.scorer.encoder.names if name.casefold() not in offered)
        return {name: offered[name.casefold()] for name in self.scorer.encoder.names}

    def score(
        self, features: Features, points: Floats, checkpoint: Callable[[], None], cell_m: float = 0.0
    ) -> tuple[Floats, Bools]:
        """Score n rows.

        Parameters
        ----------
        features
            A column of n values for each of the model's features, by name.
        points
            (n, 2) positions in metres in the model's plane. NaN is a row without a position.
        checkpoint
            Called now and then, so that it can raise to cancel.
        cell_m
            On a map, the side of the cell that each point stands for.

        Returns
        -------
        The scores from 0 to 1, which rank land and are not probabilities; and whether the model applies to each row,
        which means that a low score can be relied on.
        """
        features = self.select_features(features)
        scorer = self.scorer
        scores = np.empty(len(points), np.float32)
        applies = np.empty(len(points), bool)
        all_nearness = scorer.nearness_at(points, cell_m)
        for start in range(0, len(points), _CHUNK_ROWS):
            checkpoint()
            rows = slice(start, start + _CHUNK_ROWS)
            chunk = {name: take(column, rows) for name, column in features.items()}
            nearness = all_nearness.take(rows) if all_nearness else None
            matrix = scorer.encoder.encode(chunk)
            scores[rows] = sigmoid(scorer.logits(matrix, points[rows], nearness))
            applies[rows] = self.applicability.holds(scorer.encoder, chunk, matrix)
            if nearness is None:
                continue
            # Land without records is not called low merely because the land next to it has no hazards.
            doubtful = (nearness.charted + nearness.surveyed == 0) & (scores[rows] < _MEDIUM_FROM)
            if doubtful.any():
                no_records = nearness.take(doubtful).without_records()
                logits_without_records = scorer.logits(matrix[doubtful], points[rows][doubtful], no_records)
                applies[rows][doubtful] &= sigmoid(logits_without_records) < _MEDIUM_FROM
        return scores, applies & (self.validation.hazard_places >= FEWEST_HAZARD_BLOCKS)


def require_features(absent: Iterable[str]) -> None:
    """Raise a `UserError` that lists the names of these absent features, if there are any."""
    if names := list(absent):
        raise UserError("The model needs features that the table does not have: {names}.", names=", ".join(names))
