"""The report on the published experiments."""

from collections.abc import Sequence
from pathlib import Path

from ...core.arrays import Floats
from ...core.desk.choices import SamplingStrategy
from ...core.learning.model_kinds import ModelKind
from ...gis.translation import tr
from ...workflows.desk.experiments import AREA_PREFIX, BLOCKS, DEFAULTS, EVEN_LAND, FULL, RANDOM_SPLIT, Comparison
from ..report import write_report
from .legend import MODEL_NAMES

#: The report lists this many of the best results, and the defaults wherever they rank.
_LISTED = 10


def write_comparison_report(path: Path, comparison: Comparison, settings: Sequence[tuple[str, str]]) -> None:
    """Write the HTML report. `settings` has the label and value of each input."""
    from . import charts  # Matplotlib is slow to import

    results = comparison.results
    by_experiment = {
        (result.trained_on, result.kind, result.features, result.holdout, result.tested_on): result
        for result in results
    }
    kinds = [kind for kind in dict.fromkeys(result.kind for result in results) if kind is not ModelKind.AUTOMATIC]
    model_names = {kind: tr(name) for kind, name in MODEL_NAMES.items()}
    holdout_titles = {BLOCKS: tr("Held-out blocks")}
    for result in results:
        if result.holdout.startswith(AREA_PREFIX):
            holdout_titles[result.holdout] = result.holdout.removeprefix(AREA_PREFIX)

    def roc_curves(holdout: str) -> dict[str, Floats]:
        """Return each kind's curve on even land, when trained as published: on hybrid samples with all features."""
        curves = {}
        for kind in kinds:
            if result := by_experiment.get((SamplingStrategy.HYBRID.value, kind, FULL, holdout, EVEN_LAND)):
                curves[f"{model_names[kind]}: {result.auc:.2f}"] = result.roc
        return curves

    on_even_land = [result for result in results if result.holdout == BLOCKS and result.tested_on == EVEN_LAND]
    ranked = sorted(on_even_land, key=lambda result: result.land_to_survey or 1)
    write_report(
        path,
        "model_comparison.html",
        warnings=comparison.warnings,
        best=[result for rank, result in enumerate(ranked) if rank < _LISTED or result.features == DEFAULTS],
        by_experiment=by_experiment,
        strategies=list(dict.fromkeys(result.trained_on for result in results)),
        kinds=kinds,
        names=model_names,
        feature_sets=comparison.feature_sets,
        blocks=comparison.blocks,
        holdouts=holdout_titles,
        splits={BLOCKS: tr("Held-out blocks"), RANDOM_SPLIT: tr("Random split, which flatters")},
        roc_image=charts.roc_curves({title: roc_curves(holdout) for holdout, title in holdout_titles.items()}),
        notes=comparison.notes,
        settings=settings,
    )
