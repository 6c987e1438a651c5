"""The report on the published experiments."""

from collections.abc import Sequence
from pathlib import Path

from ...core.desk.choices import Strategy
from ...core.learning.model_kinds import ModelKind
from ...gis.translation import tr
from ...workflows.desk.experiments import AREA_PREFIX, BLOCKS, DEFAULTS, EVEN_LAND, FULL, RANDOM_SPLIT, Comparison
from ..report import write_report
from .legend import MODEL_NAMES

_LISTED = 10


def write_comparison_report(path: Path, comparison: Comparison, settings: Sequence[tuple[str, str]]) -> None:
    from . import charts  # Matplotlib is slow to import

    results = comparison.results
    hybrid = Strategy.HYBRID.value
    found = {(item.trained_on, item.kind, item.features, item.holdout, item.tested_on): item for item in results}
    kinds = [kind for kind in dict.fromkeys(item.kind for item in results) if kind is not ModelKind.AUTOMATIC]
    names = {kind: tr(name) for kind, name in MODEL_NAMES.items()}
    holdouts = {BLOCKS: tr("Held-out blocks")} | {
        item.holdout: item.holdout.removeprefix(AREA_PREFIX) for item in results if item.holdout.startswith(AREA_PREFIX)
    }
    panels = {
        title: {
            f"{names[kind]}: {item.auc:.2f}": item.roc
            for kind in kinds
            if (item := found.get((hybrid, kind, FULL, holdout, EVEN_LAND)))
        }
        for holdout, title in holdouts.items()
    }
    on_land = [item for item in results if (item.holdout, item.tested_on) == (BLOCKS, EVEN_LAND)]
    ranked = sorted(on_land, key=lambda item: item.land_to_survey or 1)
    write_report(
        path,
        "model_comparison.html",
        warnings=comparison.warnings,
        best=[item for rank, item in enumerate(ranked) if rank < _LISTED or item.features == DEFAULTS],
        found=found,
        strategies=list(dict.fromkeys(item.trained_on for item in results)),
        kinds=kinds,
        names=names,
        feature_sets=comparison.feature_sets,
        blocks=comparison.blocks,
        holdouts=holdouts,
        splits={BLOCKS: tr("Held-out blocks"), RANDOM_SPLIT: tr("Random split, which flatters")},
        roc_image=charts.roc_curves(panels),
        notes=comparison.notes,
        settings=settings,
    )
