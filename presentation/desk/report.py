"""The report on a model and, if there is one, its map."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...core.desk.classes import PUBLISHED_THRESHOLDS, SCORED, RiskClass
from ...core.desk.comparison import Baselines
from ...core.desk.model import Model
from ...core.desk.skill import Skill, class_shares
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.raster.overview import highest_values
from ...gis.translation import tr
from ...workflows.desk.class_map import ClassMap, Legend
from ...workflows.desk.reasons import factor_title
from ..report import write_report
from . import summaries
from .legend import CLASS_NAMES, MODEL_NAMES, class_colours, table_colours

_LISTED_FACTORS = 20

#: Where one point of the picture covers several cells, the last of these among them shows.
_PRECEDENCE = (
    RiskClass.RELEASED,
    RiskClass.CANCELLED,
    *SCORED[:2],
    RiskClass.NOT_ASSESSED,
    *SCORED[2:],
    RiskClass.RECORDED,
)


def write_model_report(
    path: Path,
    model: Model,
    baselines: Baselines,
    classes: ClassMap | None,
    warnings: Sequence[Message],
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
    progress: Progress,
) -> None:
    from . import charts  # Matplotlib is slow to import

    validation = model.validation
    scorer = model.scorer
    legend = classes.legend if classes else Legend(np.array(PUBLISHED_THRESHOLDS), False)
    published = tr("Published recipe ({model})").format(model=tr(MODEL_NAMES[baselines.published_kind]))
    own = tr("This model")
    nearness = tr("Nearness alone")
    apart = _present([(own, validation.blocks), (nearness, validation.nearness_only), (published, baselines.published)])
    among = _present([(own, validation.hidden), (nearness, validation.hidden_nearness_only)])
    leading = np.argsort(-model.importances, kind="stable")[:_LISTED_FACTORS]
    write_report(
        path,
        "desk_assessment.html",
        warnings=warnings,
        summary=summaries.summary(model),
        validation=validation,
        apart=apart,
        among=among,
        capture_image=charts.capture_curves(apart, among),
        random_split=baselines.random_split,
        map_image=classes and _map_image(classes, progress),
        mapped=classes and {row["class"]: row for row in classes.rows()},
        colours=[
            (code, colour, tr(CLASS_NAMES[code])) for code, colour in table_colours(legend.colour_blind_safe).items()
        ],
        edges=[0, *legend.thresholds, 1],
        held_out=[_class_figures(skill, legend) for skill in (validation.blocks, validation.hidden) if skill],
        factors=[(factor_title(scorer.factors[index]), model.importances[index]) for index in leading],
        members=[
            (tr(MODEL_NAMES[kind]), auc)
            for kind, auc in zip(scorer.uncharted.kinds, validation.member_aucs, strict=True)
        ],
        features=scorer.encoder.names,
        made_with=model.made_with,
        notes=notes,
        settings=settings,
    )


def _present(skills: list[tuple[str, Skill | None]]) -> list[tuple[str, Skill]]:
    return [(name, skill) for name, skill in skills if skill]


def _class_figures(skill: Skill, legend: Legend) -> dict[int, dict[str, Any]]:
    """For each scored class, its shares of held-out land and hazard, and the share of its land that is hazard."""
    (land, hazard) = class_shares(skill.curve(), legend.thresholds)
    (low, high) = skill.class_intervals(legend.thresholds)
    return {
        int(code): {
            "land": land[index],
            "hazard": hazard[index],
            "interval": (low[1, index], high[1, index]),
            "density": hazard[index] * skill.hazard_share / land[index] if skill.hazard_share and land[index] else None,
        }
        for index, code in enumerate(SCORED)
    }


def _map_image(classes: ClassMap, progress: Progress) -> str:
    from ..map_chart import MAP_PIXELS
    from . import charts

    raster = classes.raster
    ranks = np.append(np.nan, np.argsort(_PRECEDENCE))
    factor = -(-max(raster.grid.window.shape) // MAP_PIXELS)
    highest, grid = highest_values(raster, factor, progress, lambda codes: ranks[np.nan_to_num(codes).astype(int)])
    codes = np.array([0, *_PRECEDENCE])[np.nan_to_num(highest + 1).astype(int)]
    return charts.class_map(raster.grid, grid, codes, class_colours(classes.legend.colour_blind_safe))
