"""The report on a model and, if there is one, its map."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ...core.desk.classes import PUBLISHED_THRESHOLDS, SCORED_CLASSES, RiskClass
from ...core.desk.comparison import Baselines
from ...core.desk.model import Model
from ...core.desk.skill import Skill, class_shares
from ...core.messages import Message
from ...gis.progress import Progress
from ...gis.raster.overview import max_pooled
from ...gis.raster.reader import Raster
from ...gis.translation import tr
from ...workflows.desk.class_map import ClassMap
from ..report import write_report
from . import summaries
from .legend import CLASS_NAMES, MODEL_NAMES, ClassLegend, class_colours, table_colours
from .reasons import factor_title
from .tables import class_rows

_LISTED_FACTORS = 20

#: Where one point of the picture covers several cells, the last of these among them shows.
_PRECEDENCE = (
    RiskClass.RELEASED,
    RiskClass.CANCELLED,
    *SCORED_CLASSES[:2],
    RiskClass.NOT_ASSESSED,
    *SCORED_CLASSES[2:],
    RiskClass.RECORDED,
)


def write_model_report(
    path: Path,
    model: Model,
    baselines: Baselines,
    warnings: Sequence[Message],
    notes: Sequence[Message],
    settings: Sequence[tuple[str, str]],
    progress: Progress,
    class_map: ClassMap | None = None,
    legend: ClassLegend | None = None,
) -> None:
    """Write the HTML report. `settings` has the label and value of each input.

    With a `class_map`, `legend` must be the one that it was made with. By default it is the published one.
    """
    from . import charts  # Matplotlib is slow to import

    validation = model.validation
    scorer = model.scorer
    legend = legend or ClassLegend(np.array(PUBLISHED_THRESHOLDS), colour_blind_safe=False)
    model_label = tr("This model")
    nearness_label = tr("Nearness alone")
    published_label = tr("Published recipe ({model})").format(model=tr(MODEL_NAMES[baselines.published_kind]))
    held_out_skills = _measured_only(
        [
            (model_label, validation.blocks),
            (nearness_label, validation.nearness_only),
            (published_label, baselines.published),
        ]
    )
    hidden_skills = _measured_only(
        [(model_label, validation.hidden), (nearness_label, validation.hidden_nearness_only)]
    )
    leading_factors = np.argsort(-model.importances, kind="stable")[:_LISTED_FACTORS]
    colours = table_colours(legend.colour_blind_safe)
    members = zip(scorer.uncharted.kinds, validation.member_aucs, strict=True)
    write_report(
        path,
        "desk_assessment.html",
        warnings=warnings,
        summary=summaries.model_summary(model),
        validation=validation,
        held_out_skills=held_out_skills,
        hidden_skills=hidden_skills,
        capture_image=charts.capture_curves(held_out_skills, hidden_skills),
        random_split=baselines.random_split,
        map_image=class_map and _map_image(class_map.raster, legend, progress),
        mapped=class_map and {row["class"]: row for row in class_rows(class_map)},
        colours=[(code, colour, tr(CLASS_NAMES[code])) for code, colour in colours.items()],
        edges=[0, *legend.thresholds, 1],
        held_out=[_class_figures(skill, legend) for skill in (validation.blocks, validation.hidden) if skill],
        factors=[(factor_title(scorer.factors[index]), model.importances[index]) for index in leading_factors],
        members=[(tr(MODEL_NAMES[kind]), auc) for kind, auc in members],
        features=scorer.encoder.names,
        made_with=model.made_with,
        notes=notes,
        settings=settings,
    )


def _measured_only(skills: list[tuple[str, Skill | None]]) -> list[tuple[str, Skill]]:
    return [(name, skill) for name, skill in skills if skill]


def _class_figures(skill: Skill, legend: ClassLegend) -> dict[int, dict[str, Any]]:
    """Return each scored class's shares of held-out land and hazard, and the share of its land that is hazard."""
    land, hazard = class_shares(skill.curve(), legend.thresholds)
    low, high = skill.class_intervals(legend.thresholds)
    return {
        int(code): {
            "land": land[index],
            "hazard": hazard[index],
            "interval": (low[1, index], high[1, index]),
            "density": hazard[index] * skill.hazard_share / land[index] if skill.hazard_share and land[index] else None,
        }
        for index, code in enumerate(SCORED_CLASSES)
    }


def _map_image(raster: Raster, legend: ClassLegend, progress: Progress) -> str:
    """Draw a class raster at the size of a picture, keeping the gravest class wherever cells are merged."""
    from ..map_chart import MAP_PIXELS
    from . import charts

    rank_of_code = np.append(np.nan, np.argsort(_PRECEDENCE))
    factor = int(np.ceil(max(raster.grid.window.shape) / MAP_PIXELS))
    ranks, grid = max_pooled(raster, factor, progress, lambda codes: rank_of_code[np.nan_to_num(codes).astype(int)])
    codes = np.array([0, *_PRECEDENCE])[np.nan_to_num(ranks + 1).astype(int)]
    return charts.class_map(raster.grid, grid, codes, class_colours(legend.colour_blind_safe))
