"""The warnings and the report on a feature table's diagnosis."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...core.desk.diagnostics import FeatureFlaw
from ...core.messages import Message, mark
from ...gis.progress import Progress
from ...gis.translation import tr
from ...workflows.desk.diagnosis import COLLINEAR, MOSTLY_MISSING, Diagnosis
from ..report import write_report

_PLOTTED_FEATURES = 120
_FEATURES_IN_PICTURE = 12
_FLAG_LABELS = {
    FeatureFlaw.CONSTANT.value: mark("constant"),
    FeatureFlaw.ROW_ID.value: mark("id-like: it names the row"),
    FeatureFlaw.GROUP_ID.value: mark("id-like: fixed within each group"),
    COLLINEAR: mark("nearly determined by the others"),
    MOSTLY_MISSING: mark("mostly missing"),
}


def diagnosis_warnings(diagnosis: Diagnosis) -> list[Message]:
    """Return a warning for each `FeatureFlaw` that was found, with the features that have it."""
    warnings = []
    for flaw in FeatureFlaw:
        names = [row.feature for row in diagnosis.rows if row.flag == flaw.value]
        if names:
            label = tr(_FLAG_LABELS[flaw.value]).capitalize()
            warnings.append(Message("{flaw}: {names}.", flaw=label, names=", ".join(names)))
    return warnings


def write_diagnosis_report(
    path: Path, diagnosis: Diagnosis, settings: Sequence[tuple[str, str]], progress: Progress
) -> None:
    """Write the HTML report, with flagged features first. `settings` has the label and value of each input."""
    from . import charts  # Matplotlib is slow to import

    names = list(diagnosis.numeric_features)[:_PLOTTED_FEATURES]
    box_images = _box_images(diagnosis, names, progress)
    notes = []
    if len(names) < len(diagnosis.numeric_features):
        notes.append(Message("The pictures show the first {count} numeric features.", count=len(names)))
    write_report(
        path,
        "feature_diagnosis.html",
        warnings=diagnosis_warnings(diagnosis),
        rows=sorted(diagnosis.rows, key=lambda row: (row.flag is None, -(row.vif or 0))),
        flags={flag: tr(label) for flag, label in _FLAG_LABELS.items()},
        matrix_image=names and charts.correlation_matrix(names, diagnosis.correlations[: len(names), : len(names)]),
        box_images=box_images,
        notes=notes,
        settings=settings,
    )


def _box_images(diagnosis: Diagnosis, names: Sequence[str], progress: Progress) -> list[str]:
    """Draw box plots of these features, for all rows and for each area."""
    from . import charts

    areas = {tr("All rows"): np.ones(diagnosis.row_count, bool), **diagnosis.rows_by_area}
    images = []
    for start in range(0, len(names), _FEATURES_IN_PICTURE):
        progress.report(start / len(names))
        samples = {}
        for name in names[start : start + _FEATURES_IN_PICTURE]:
            column = diagnosis.numeric_features[name]
            samples[name] = [column[rows & ~np.isnan(column)] for rows in areas.values()]
        images.append(charts.box_plots(samples, list(areas)))
    return images
