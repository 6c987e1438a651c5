"""Checking a feature table for collinearity, constants and hidden ids."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.columns import Categories, Column, Features, missing, varies
from ...core.desk.diagnostics import correlations, find_flaw, variance_inflation
from ...core.messages import UserError
from ...gis.progress import Progress
from ...gis.table.writer import Table, as_cells, new_fields, with_unique_names
from ...gis.vector.area import Area
from ...gis.vector.shapes import ShapeSource
from .feature_table import ColumnRoles, FeatureTable
from .study_areas import study_areas

#: Above this variance inflation factor, a feature is flagged as nearly determined by the others.
HIGH_VIF = 5.0
#: The flags of a feature that has no `FeatureFlaw`, but deserves a look.
COLLINEAR = "collinear"
MOSTLY_MISSING = "mostly_missing"

_MOST_GROUPS_PLOTTED = 24
#: With no group field, a text column with this many values is tried as one.
_GROUP_LEVELS = range(5, 2000)


@dataclass(frozen=True)
class DiagnosisRequest:
    """The inputs of 'Diagnose features'."""

    table: ShapeSource
    roles: ColumnRoles
    study_areas: ShapeSource | None
    name_field: str  # of the study areas


class FeatureDiagnosis(NamedTuple):
    """One row of the output table, under its field names."""

    feature: str
    type: str  # "number" or "category"
    missing: float  # the share of the rows that lack it
    distinct: int  # how many values it takes
    vif: float | None  # the variance inflation factor, for a number that varies
    label_r: float | None  # Pearson's r with the label
    flag: str | None  # the value of a `FeatureFlaw`, or `MOSTLY_MISSING` or `COLLINEAR`


@dataclass(frozen=True)
class Diagnosis:
    """The result of 'Diagnose features'."""

    rows: list[FeatureDiagnosis]
    numeric_features: Mapping[str, Floats]  # those that vary
    correlations: Floats  # (features, features): Pearson's r between them
    row_count: int  # of the input
    rows_by_area: Mapping[str, Bools]  # the input's rows in each study area or, without any, in the largest groups

    def table(self) -> Table:
        """Return a row for each feature."""
        fields = new_fields(feature=str, type=str, missing=float, distinct=int, vif=float, label_r=float, flag=str)
        return Table(fields, [list(row) for row in self.rows])

    def correlation_table(self) -> Table:
        """Return the correlation matrix, with a row and a column for each numeric feature."""
        names = list(self.numeric_features)
        fields = new_fields(feature=str) + with_unique_names(new_fields(**dict.fromkeys(names, float)), ["feature"])
        return Table(fields, [[name, *as_cells(row)] for name, row in zip(names, self.correlations, strict=True)])


def diagnose(request: DiagnosisRequest, progress: Progress) -> Diagnosis:
    """Measure and flag each feature of a table. Raises `UserError` if it has no features or no rows."""
    table = FeatureTable(request.table.read(None, progress.check), request.roles)
    areas = study_areas(request.study_areas, request.name_field)
    features = table.features()
    groups = table.groups()
    row_count = len(table.shapes.rows)
    if not features or not row_count:
        raise UserError("'{table}' holds no features to diagnose.", table=table.shapes.name)

    numeric = {
        name: column for name, column in features.items() if not isinstance(column, Categories) and varies(column)
    }
    matrix = np.array(list(numeric.values())).reshape(len(numeric), row_count)
    vifs = dict(zip(numeric, variance_inflation(matrix).tolist(), strict=True)) if numeric else {}
    label_correlations = dict(zip(numeric, _correlations_with_label(table, matrix), strict=False))
    rows = []
    for name, column in features.items():
        absent = missing(column)
        missing_share = float(absent.mean())
        values = column.codes if isinstance(column, Categories) else column
        rows.append(
            FeatureDiagnosis(
                feature=name,
                type="category" if isinstance(column, Categories) else "number",
                missing=missing_share,
                distinct=len(np.unique(values[~absent])),
                vif=vifs.get(name),
                label_r=label_correlations.get(name),
                flag=_flag(column, _groupings(column, features, groups), missing_share, vifs.get(name, 0)),
            )
        )
    diagnosis = Diagnosis(rows, numeric, correlations(matrix), row_count, _rows_by_area(table, groups, areas))
    progress.report(1)
    return diagnosis


def _correlations_with_label(table: FeatureTable, matrix: Floats) -> list[float | None]:
    """Return Pearson's r of each row of the matrix with the known labels, or nothing if no label varies."""
    if not table.roles.label:
        return []
    labels = table.labels()
    labels = np.where(labels < 0, np.nan, labels)
    if not varies(labels):
        return []
    return as_cells(correlations(np.vstack([matrix, labels]))[-1, :-1])


def _groupings(column: Column, features: Features, groups: Categories | None) -> Sequence[Ints | None]:
    """Return the groupings that a column might merely name: the group field, or else the other text columns."""
    if groups:
        return [groups.codes]
    candidates = [
        other.codes
        for other in features.values()
        if isinstance(other, Categories) and len(other.levels) in _GROUP_LEVELS and other is not column
    ]
    return candidates or [None]


def _flag(column: Column, groupings: Sequence[Ints | None], missing_share: float, vif: float) -> str | None:
    """Return the gravest thing that is wrong with a feature, if anything is."""
    for grouping in groupings:
        if flaw := find_flaw(column, grouping):
            return flaw.value
    if missing_share > 0.5:
        return MOSTLY_MISSING
    return COLLINEAR if vif > HIGH_VIF else None


def _rows_by_area(table: FeatureTable, groups: Categories | None, areas: Mapping[str, Area]) -> dict[str, Bools]:
    """Return the rows of each study area or, if there is none, of the largest groups."""
    positions = table.shapes.positions()
    if areas and np.isnan(positions).all():
        raise UserError("Study areas need a position for each row of the table.")
    if groups and not areas:
        sizes = np.bincount(groups.codes[groups.codes >= 0])
        largest = np.argsort(-sizes, kind="stable")[:_MOST_GROUPS_PLOTTED]
        return {groups.levels[code]: groups.codes == code for code in np.sort(largest)}
    rows = {}
    for name, area in areas.items():
        plane = area.plane()
        rows[name] = shapely.contains_xy(area.in_crs(plane), *table.shapes.crs.convert(positions, plane).T)
    return rows
