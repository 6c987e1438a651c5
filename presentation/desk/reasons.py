"""The reasons for a score, in words."""

from collections.abc import Callable

import numpy as np

from ...core.columns import Categories
from ...core.desk.feature_spec import FeatureSpec, Measure
from ...core.desk.model import RECORDS_FACTOR
from ...core.desk.reasons import Reasons
from ...core.messages import mark
from ...gis.progress import Progress
from ...gis.translation import tr

#: Progress is checked for cancelling after this many rows.
_CHECKED_ROWS = 2048
#: For each measure: the title of its factor, and the phrase for one value of it.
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


def _format_length(metres: float) -> str:
    """Round a distance, to no more digits than a reader needs."""
    if metres < 995:
        return tr("{length:.0f} m").format(length=round(metres, -1) if metres > 100 else metres)
    return tr("{length:,g} km").format(length=round(metres / 1000, 1 if metres < 10_000 else 0))


def factor_title(factor: str) -> str:
    """Return the name under which a report lists one of `Scorer.factors`."""
    if factor == RECORDS_FACTOR:
        return tr("Recorded hazards around")
    spec = FeatureSpec.parse(factor)
    if spec is None:
        return factor
    title, _ = _WORDS[spec.measure]
    return tr(title).format(layer=spec.layer, field=spec.field)


def describe_reasons(reasons: Reasons, progress: Progress) -> list[str]:
    """Return one text for each place, with its reasons separated by semicolons. It is blank if none stands out."""
    lowers = tr("{fact} lowers the score")
    raises = tr("{fact} raises the score")
    describers = [_describer(factor, reasons) for factor in reasons.factors]
    texts = []
    for row, (factors, raises_score) in enumerate(zip(reasons.leading, reasons.raises_score, strict=True)):
        if row % _CHECKED_ROWS == 0:
            progress.check()
        phrases = [
            (raises if raising else lowers).format(fact=describers[factor](row))
            for factor, raising in zip(factors.tolist(), raises_score.tolist(), strict=True)
            if factor >= 0
        ]
        texts.append("; ".join(phrases))
    return texts


def _describer(factor: str, reasons: Reasons) -> Callable[[int], str]:
    """Return a function from a row to a phrase for the factor's value there."""
    if factor == RECORDS_FACTOR and reasons.grain_m:
        return _records_describer(reasons)
    spec = FeatureSpec.parse(factor) or FeatureSpec(Measure.VALUE, factor)
    template = tr(_WORDS[spec.measure][1])
    column = reasons.features.get(factor)
    if spec.scale_m or column is None:  # a factor of several features has no single value
        return lambda _: template.format(layer=spec.layer)
    absent = tr("the missing value of {feature}").format(feature=factor)
    inside = tr("{value} inside {layer}")

    def describe(row: int) -> str:
        if isinstance(column, Categories):
            code = column.codes[row]
            return absent if code < 0 else template.format(value=column.levels[code], **spec._asdict())
        value = float(column[row])
        if np.isnan(value):
            return absent
        if spec.measure is Measure.DISTANCE:
            return (inside if value < 0 else template).format(value=_format_length(abs(value)), layer=spec.layer)
        number = f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
        return template.format(value=number, **spec._asdict())

    return describe


def _records_describer(reasons: Reasons) -> Callable[[int], str]:
    """Return a function from a row to a phrase for the records around it."""
    pattern = tr("the pattern of records around (the nearest hazard is about {distance} away)")
    surveyed = tr("a survey that found nothing here")

    def describe(row: int) -> str:
        if reasons.surveyed_empty[row]:
            return surveyed
        return pattern.format(distance=_format_length(max(reasons.hazard_distances_m[row], reasons.grain_m)))

    return describe
