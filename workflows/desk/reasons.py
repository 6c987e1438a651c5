"""Why a place has its score, in words."""

from collections.abc import Callable, Sequence

import numpy as np

from ...core.arrays import Floats
from ...core.columns import Categories, Features, take
from ...core.desk.feature_spec import FeatureSpec, Measure
from ...core.desk.model import RECORDS, Model
from ...core.messages import mark
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.translation import tr
from .covariates import Covariates, CovariateSources
from .learning import plane_of

_MOST_REASONS = 3
#: In log odds. A smaller effect is no reason.
_SMALLEST_EFFECT = 0.05
_CHUNK_ROWS = 2048

#: For each measure: what it is called, and how a value of it is put.
_WORDS = {
    Measure.DISTANCE: (mark("Distance to {layer}"), mark("{value} from {layer}")),
    Measure.NEAREST: (mark("{field} of the nearest of {layer}"), mark("{field} '{value}' at the nearest of {layer}")),
    Measure.DENSITY: (mark("Density of {layer} around"), mark("the density of {layer} around")),
    Measure.VALUE: (mark("Value of {layer}"), mark("{layer} of {value}")),
    Measure.LEVEL: (mark("{layer} in the surroundings"), mark("{layer} in the surroundings")),
    Measure.ELEVATION: (mark("Elevation"), mark("an elevation of {value} m")),
    Measure.SLOPE: (mark("Slope"), mark("a slope of {value}%")),
    Measure.HEIGHT: (mark("Relief around"), mark("the relief around")),
}


def factor_title(factor: str) -> str:
    if factor == RECORDS:
        return tr("Recorded hazards around")
    recipe = FeatureSpec.parse(factor)
    return tr(_WORDS[recipe.measure][0]).format(layer=recipe.layer, field=recipe.field) if recipe else factor


def leading_reasons(
    model: Model, features: Features, points: Floats, progress: Progress, raising: bool = False
) -> list[str]:
    """For each row, the factors that move its score most, or with `raising` those that raise it most."""
    features = model.matched(features)
    scorer = model.scorer
    reasons = []
    verdicts = tr("{fact} lowers the score"), tr("{fact} raises the score")
    for start in range(0, len(points), _CHUNK_ROWS):
        progress.report(start / len(points))
        rows = slice(start, start + _CHUNK_ROWS)
        some = {name: take(column, rows) for name, column in features.items()}
        effects = scorer.effects(scorer.encoder.encode(some), points[rows]).T
        sizes = effects if raising else np.abs(effects)
        facts = [_wording(factor, model, some, points[rows]) for factor in scorer.factors]
        for row, leading in enumerate(np.argsort(-sizes, axis=1, kind="stable")[:, :_MOST_REASONS].tolist()):
            strong = (factor for factor in leading if sizes[row, factor] >= _SMALLEST_EFFECT)
            reasons.append(
                "; ".join(verdicts[int(effects[row, factor] > 0)].format(fact=facts[factor](row)) for factor in strong)
            )
    return reasons


class Explainer:
    """The reasons at one place after another, from covariates that are read once."""

    def __init__(
        self, model: Model, sources: CovariateSources, recipes: Sequence[FeatureSpec], plane: Crs, progress: Progress
    ) -> None:
        self._model = model
        self._covariates = Covariates(sources, recipes, plane, progress)

    def reasons(self, positions: Floats, crs: Crs, progress: Progress, raising: bool = False) -> list[str]:
        plane = self._covariates.plane
        features = self._covariates.at_points(crs.convert(positions, plane), progress.part(0, 0.7))
        points = crs.convert(positions, plane_of(self._model) or plane)
        return leading_reasons(self._model, features, points, progress.part(0.7, 1), raising)


def _wording(factor: str, model: Model, features: Features, points: Floats) -> Callable[[int], str]:
    """A function from a row to the factor's state there."""
    if factor == RECORDS and (nearness := model.scorer.nearness):
        distances_m = nearness.distances_m(np.nan_to_num(points))
        measures = nearness.at(points)
        grain_m = nearness.records.grain_m
        template = tr("the pattern of records around (the nearest hazard is about {distance} away)")
        searched = tr("a survey that found nothing here")
        return lambda row: (
            searched
            if measures.searched[row] > 0.5
            else template.format(distance=_length(max(distances_m[row], grain_m)))
        )
    recipe = FeatureSpec.parse(factor) or FeatureSpec(Measure.VALUE, factor)
    template = tr(_WORDS[recipe.measure][1])
    column = features.get(factor)
    if recipe.scale_m or column is None:
        return lambda _: template.format(layer=recipe.layer)
    absent = tr("the missing value of {feature}").format(feature=factor)
    inside = tr("{value} inside {layer}")

    def worded(row: int) -> str:
        if isinstance(column, Categories):
            return (
                absent
                if column.codes[row] < 0
                else template.format(value=column.levels[column.codes[row]], **recipe._asdict())
            )
        value = float(column[row])
        if np.isnan(value):
            return absent
        if recipe.measure is Measure.DISTANCE:
            return (inside if value < 0 else template).format(value=_length(abs(value)), layer=recipe.layer)
        return template.format(value=f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}", **recipe._asdict())

    return worded


def _length(metres: float) -> str:
    if metres < 995:
        return tr("{length:.0f} m").format(length=round(metres, -1) if metres > 100 else metres)
    return tr("{length:,g} km").format(length=round(metres / 1000, 1 if metres < 10_000 else 0))
