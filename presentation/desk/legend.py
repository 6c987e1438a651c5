"""The words and colours of desk assessment. They rank land for survey, and never call it safe."""

from dataclasses import dataclass

from ...core.arrays import Floats
from ...core.desk.choices import SamplingStrategy
from ...core.desk.classes import BESIDE_RECORDED, SCORED_CLASSES, UNASSESSED_SCORE, RiskClass
from ...core.learning.model_kinds import ModelKind
from ...core.messages import mark
from ...gis.translation import tr
from ..styles import ColourClass

CLASS_NAMES: dict[int, str] = {
    RiskClass.VERY_LOW: mark("Very low"),
    RiskClass.LOW: mark("Low"),
    RiskClass.MEDIUM: mark("Medium"),
    RiskClass.HIGH: mark("High"),
    RiskClass.VERY_HIGH: mark("Very high"),
    RiskClass.RECORDED: mark("Recorded hazard"),
    RiskClass.NOT_ASSESSED: mark("Not assessed"),
    RiskClass.RELEASED: mark("Released by clearance"),
    RiskClass.CANCELLED: mark("Cancelled hazard"),
    BESIDE_RECORDED: mark("Rest of hazard cells"),
}

#: The gravest comes first.
LEGEND_ORDER = (
    RiskClass.RECORDED,
    *reversed(SCORED_CLASSES),
    RiskClass.NOT_ASSESSED,
    RiskClass.RELEASED,
    RiskClass.CANCELLED,
)
TABLE_ORDER = (LEGEND_ORDER[0], BESIDE_RECORDED, *LEGEND_ORDER[1:])

MODEL_NAMES = {
    ModelKind.AUTOMATIC: mark("Automatic"),
    ModelKind.LOGISTIC: mark("Logistic regression"),
    ModelKind.FOREST: mark("Random forest"),
    ModelKind.BOOSTING: mark("XGBoost"),
    ModelKind.FEED_FORWARD: mark("Feed-forward network"),
    ModelKind.GRAPH: mark("Graph network"),
    ModelKind.WEIGHTED_GRAPH: mark("Graph network with distance weights"),
    ModelKind.ADDITIVE: mark("Additive model"),
}

STRATEGY_NAMES = {
    SamplingStrategy.EVEN: mark("Even: positives by area, negatives on a grid"),
    SamplingStrategy.RANDOM: mark("Random"),
    SamplingStrategy.HARD: mark("Hard"),
    SamplingStrategy.MIX: mark("Mix"),
    SamplingStrategy.HYBRID: mark("Hybrid"),
}

_PUBLISHED_COLOURS = ("#7fb2d9", "#9fd08a", "#f7e967", "#f79b3b", "#d7261e")
_COLOUR_BLIND_SAFE_COLOURS = ("#fff7c2", "#fed976", "#fd9a42", "#e0402a", "#9a0033")
#: Of recorded, not assessed, released and cancelled land.
_UNSCORED_COLOURS = ("#1c1026", "#8e949c", "#cfc3ee", "#8f7fd1")

#: One colour for each tenth of the score.
_SCORE_RAMP = (
    "#fdf0c4",
    "#fbd9a0",
    "#f9bd80",
    "#f59e68",
    "#ee7c59",
    "#df5b57",
    "#c4405c",
    "#a02f60",
    "#78215c",
    "#4d154b",
)


@dataclass(frozen=True)
class ClassLegend:
    """How the user wants scores to be cut into classes and coloured."""

    thresholds: Floats  # (4,): the scores at which low, medium, high and very high begin
    colour_blind_safe: bool


def score_colours() -> list[ColourClass]:
    """Return the legend of a score raster's drawn band: not assessed, and then each tenth of the score."""
    entries = [class_colours(False)[RiskClass.NOT_ASSESSED - 1]._replace(upper=UNASSESSED_SCORE)]
    for tenth, colour in enumerate(_SCORE_RAMP, 1):
        entries.append(ColourClass(tenth / 10, colour, f"{(tenth - 1) / 10:g} – {tenth / 10:g}"))
    return entries


def class_colours(colour_blind_safe: bool) -> list[ColourClass]:
    """Return the code, colour and translated name of each `RiskClass`, in the order of the codes."""
    colours = (*(_COLOUR_BLIND_SAFE_COLOURS if colour_blind_safe else _PUBLISHED_COLOURS), *_UNSCORED_COLOURS)
    return [
        ColourClass(int(code), colour, tr(CLASS_NAMES[code])) for code, colour in zip(RiskClass, colours, strict=True)
    ]


def table_colours(colour_blind_safe: bool) -> dict[int, str]:
    """The colour in which the land of each row of a table is drawn, in the order of the rows."""
    colours = {int(entry.upper): entry.colour for entry in class_colours(colour_blind_safe)}
    colours[BESIDE_RECORDED] = colours[RiskClass.RECORDED]
    return {code: colours[code] for code in TABLE_ORDER}
