"""The diagnosis of a feature table, as tables and a report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.columns import Categories, missing, varies
from ...core.desk.diagnostics import Flaw, correlations, flaw_of, variance_inflation
from ...core.messages import Message, UserError, mark
from ...gis.progress import Progress
from ...gis.table.writer import Table, as_cells, new_fields, renamed_apart
from ...gis.translation import tr
from ...gis.vector.area import Area
from ...presentation.report import write_report
from .feature_table import FeatureTable

HIGH_VIF = 5.0

_MOST_BOXES = 24
_PLOTTED_FEATURES = 120
_FEATURES_IN_PICTURE = 12
#: With no group field, a text column with this many values is tried as one.
_GROUP_LEVELS = range(5, 2000)

_FLAGS = {
    Flaw.CONSTANT.value: mark("constant"),
    Flaw.ROW_ID.value: mark("id-like: it names the row"),
    Flaw.GROUP_ID.value: mark("id-like: fixed within each group"),
    "collinear": mark("nearly determined by the others"),
    "mostly_missing": mark("mostly missing"),
}


@dataclass(frozen=True)
class Diagnosis:
    rows: list[dict[str, Any]]
    numbers: Mapping[str, Floats]  # the numeric features that vary
    matrix: Floats  # their correlations
    areas: Mapping[str, Bools]

    def warnings(self) -> list[Message]:
        flagged = {flaw: [row["feature"] for row in self.rows if row["flag"] == flaw.value] for flaw in Flaw}
        return [
            Message("{flaw}: {names}.", flaw=tr(_FLAGS[flaw.value]).capitalize(), names=", ".join(names))
            for flaw, names in flagged.items()
            if names
        ]

    def table(self) -> Table:
        fields = new_fields(feature=str, type=str, missing=float, distinct=int, vif=float, label_r=float, flag=str)
        return Table(fields, [list(row.values()) for row in self.rows])

    def correlation_table(self) -> Table:
        fields = new_fields(feature=str) + renamed_apart(new_fields(**dict.fromkeys(self.numbers, float)), ["feature"])
        return Table(fields, [[name, *as_cells(row)] for name, row in zip(self.numbers, self.matrix, strict=True)])

    def write_report(self, path: Path, settings: Sequence[tuple[str, str]], progress: Progress) -> None:
        from ...presentation.desk import charts

        names = list(self.numbers)[:_PLOTTED_FEATURES]
        boxes = []
        for start in range(0, len(names), _FEATURES_IN_PICTURE):
            progress.report(start / len(names))
            columns = {name: self.numbers[name] for name in names[start : start + _FEATURES_IN_PICTURE]}
            samples = {
                name: [column[rows & ~np.isnan(column)] for rows in self.areas.values()]
                for name, column in columns.items()
            }
            boxes.append(charts.box_plots(samples, list(self.areas)))
        write_report(
            path,
            "feature_diagnosis.html",
            warnings=self.warnings(),
            rows=sorted(self.rows, key=lambda row: (row["flag"] is None, -(row["vif"] or 0))),
            flags={flag: tr(label) for flag, label in _FLAGS.items()},
            matrix_image=names and charts.correlation_matrix(names, self.matrix[: len(names), : len(names)]),
            box_images=boxes,
            notes=[Message("The pictures show the first {count} numeric features.", count=len(names))]
            * (len(names) < len(self.numbers)),
            settings=settings,
        )


def diagnose(table: FeatureTable, study_areas: Mapping[str, Area]) -> Diagnosis:
    features = table.features()
    groups = table.groups()
    if not features or not table.shapes.rows:
        raise UserError("'{table}' holds no features to diagnose.", table=table.shapes.name)
    numbers = {
        name: column for name, column in features.items() if not isinstance(column, Categories) and varies(column)
    }
    stacked = np.array(list(numbers.values())).reshape(len(numbers), len(table.shapes.rows))
    vifs = dict(zip(numbers, variance_inflation(stacked).tolist() if numbers else [], strict=True))
    labels = np.where(table.labels() < 0, np.nan, table.labels()) if table.choices.label else np.empty(0)
    with_label = (
        dict(zip(numbers, as_cells(correlations(np.vstack([stacked, labels]))[-1]), strict=False))
        if varies(labels)
        else {}
    )
    texts = [
        column for column in features.values() if isinstance(column, Categories) and len(column.levels) in _GROUP_LEVELS
    ]

    rows = []
    for name, column in features.items():
        groupings = [groups.codes] if groups else [other.codes for other in texts if other is not column]
        flaw = next(filter(None, (flaw_of(column, codes) for codes in groupings or [None])), None)  # type: ignore[list-item]
        absent = missing(column)
        coded = isinstance(column, Categories)
        lesser = "mostly_missing" if absent.mean() > 0.5 else "collinear" if vifs.get(name, 0) > HIGH_VIF else None
        rows.append(
            {
                "feature": name,
                "type": "category" if coded else "number",
                "missing": float(absent.mean()),
                "distinct": len(np.unique(np.asarray(column[0] if coded else column)[~absent])),
                "vif": vifs.get(name),
                "label_r": with_label.get(name),
                "flag": flaw.value if flaw else lesser,
            }
        )
    return Diagnosis(rows, numbers, correlations(stacked), _areas(table, groups, study_areas))


def _areas(table: FeatureTable, groups: Categories | None, study_areas: Mapping[str, Area]) -> dict[str, Bools]:
    """All rows, and those of each study area or else of the largest groups."""
    areas = {tr("All rows"): np.ones(len(table.shapes.rows), bool)}
    positions = table.shapes.positions()
    if study_areas and np.isnan(positions).all():
        raise UserError("Study areas need a position for each row of the table.")
    for name, area in study_areas.items():
        plane = area.plane()
        areas[name] = shapely.contains_xy(area.in_crs(plane), *table.shapes.crs.convert(positions, plane).T)
    if groups and not study_areas:
        largest = np.argsort(-np.bincount(groups.codes[groups.codes >= 0]), kind="stable")[:_MOST_BOXES]
        areas |= {groups.levels[code]: groups.codes == code for code in np.sort(largest)}
    return areas
