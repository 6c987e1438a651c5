"""The words and colours of desk assessment. They rank land for survey, and never call it safe."""

from ...core.desk.choices import Strategy
from ...core.desk.classes import BESIDE_RECORDED, SCORED, RiskClass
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
LEGEND_ORDER = (RiskClass.RECORDED, *reversed(SCORED), RiskClass.NOT_ASSESSED, RiskClass.RELEASED, RiskClass.CANCELLED)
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
    Strategy.EVEN: mark("Even: positives by area, negatives on a grid"),
    Strategy.RANDOM: mark("Random"),
    Strategy.HARD: mark("Hard"),
    Strategy.MIX: mark("Mix"),
    Strategy.HYBRID: mark("Hybrid"),
}

_PUBLISHED = ("#7fb2d9", "#9fd08a", "#f7e967", "#f79b3b", "#d7261e")
_COLOUR_BLIND_SAFE = ("#fff7c2", "#fed976", "#fd9a42", "#e0402a", "#9a0033")
_UNSCORED = ("#1c1026", "#8e949c", "#cfc3ee", "#8f7fd1")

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
#: What the drawn band of a score raster holds in place of a score that is not assessed.
NO_SCORE = -1


def score_colours() -> list[ColourClass]:
    unknown = class_colours(False)[RiskClass.NOT_ASSESSED - 1]._replace(upper=NO_SCORE)
    steps = enumerate(_SCORE_RAMP, 1)
    return [unknown, *(ColourClass(n / 10, colour, f"{(n - 1) / 10:g} – {n / 10:g}") for n, colour in steps)]


def class_colours(colour_blind_safe: bool) -> list[ColourClass]:
    colours = (*(_COLOUR_BLIND_SAFE if colour_blind_safe else _PUBLISHED), *_UNSCORED)
    return [
        ColourClass(int(code), colour, tr(CLASS_NAMES[code])) for code, colour in zip(RiskClass, colours, strict=True)
    ]


def table_colours(colour_blind_safe: bool) -> dict[int, str]:
    """The colour in which the land of each row of a table is drawn, in the order of the rows."""
    colours = {int(look.upper): look.colour for look in class_colours(colour_blind_safe)}
    colours[BESIDE_RECORDED] = colours[RiskClass.RECORDED]
    return {code: colours[code] for code in TABLE_ORDER}
