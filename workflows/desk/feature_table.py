"""Reading a table of features, from a layer or a spreadsheet, as rows to learn from."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.columns import Categories, Column
from ...core.desk import sampling
from ...core.desk.diagnostics import FeatureFlaw, find_flaw
from ...core.learning import sample_kinds
from ...core.learning.examples import Examples
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.table.columns import as_column, writes_decimal_commas
from ...gis.table.headings import coordinate_columns
from ...gis.table.reader import TableOptions
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, field_index
from .hazards import missing_geometry_warnings
from .samples import AREA_KM2, EDGE_M, HAZARD_ID, KIND, project_to_plane

MAX_FEATURES = 500

#: The fields that scoring adds. A table that has them all does not offer them as features.
SCORE_FIELDS = {"score": float, "applies": int, "class": int, "class_name": str, "reasons": str}
#: What 'Add features' puts before the name of a column that it makes anew. The old column is no feature.
SUPERSEDED_PREFIX = "old_"

_LABEL_WORDS = {1: ("1", "yes", "true"), 0: ("0", "no", "false"), -1: ("-1", "", "na", "n/a", "nan", "null")}
_LABEL_OF_WORD = {word: label for label, words in _LABEL_WORDS.items() for word in words}
_KEY_OR_COORDINATE = re.compile(r"((ogc_)?fid|objectid|id|latitude|longitude)(_\d+)*", re.IGNORECASE)


@dataclass(frozen=True)
class ColumnRoles:
    """Which columns of a table hold what."""

    label: str  # blank if there is none
    features: Sequence[str]  # if empty, all but the label, the group, coordinates, ids and MineRisk's own fields
    group: str  # of rows that are held out together; blank if there is none
    table: TableOptions  # how a file of text or a spreadsheet was read


@dataclass(frozen=True)
class FeatureTable:
    """A table that has been read, and the roles of its columns."""

    shapes: Shapes
    roles: ColumnRoles

    def features(self) -> dict[str, Column]:
        """Return each feature as numbers or categories, by name. Raises `UserError` if there are too many."""
        names = self._feature_names()
        if len(names) > MAX_FEATURES:
            raise UserError(
                "'{table}' has more than the limit of {limit} features.", table=self.shapes.name, limit=MAX_FEATURES
            )
        commas = writes_decimal_commas(self.shapes.rows)
        return {name: as_column(self.shapes.column(name), name, commas) for name in names}

    def groups(self) -> Categories | None:
        """Return each row's group, or None without a group field."""
        if not self.roles.group:
            return None
        return Categories.of([as_text(value) for value in self.shapes.column(self.roles.group)])

    def labels(self) -> Ints:
        """Return 1 for hazard, 0 for none or −1 for unknown, for each row. Any other value raises `UserError`."""
        texts = [as_text(value) for value in self.shapes.column(self.roles.label)]
        meanings = {text: _parse_label(text) for text in set(texts)}
        if unknown := sorted(text for text, meaning in meanings.items() if meaning is None):
            raise UserError(
                "The label field '{field}' holds '{value}'. It may hold 1 for hazard, 0 for none, and −1 or nothing "
                "for unknown.",
                field=self.roles.label,
                value=unknown[0],
            )
        return np.array([meanings[text] for text in texts], int)

    def hazards_without_geometry(self) -> list[Message]:
        """Return `missing_geometry_warnings` for the positive rows. A table without any position gets none."""
        geometries = self.shapes.geometries
        if shapely.is_missing(geometries).all():
            return []
        hazards = self.labels() == 1
        return missing_geometry_warnings(
            replace(self.shapes, geometries=geometries[hazards], ids=self.shapes.ids[hazards])
        )

    def examples(self) -> tuple[Examples, Crs | None, list[Message]]:
        """Return the rows to learn from, the plane of their positions if they have any, and notes on what is left out.

        Rows without a label are left out, and so are those without a position if others have one. Unless the user chose
        the features, columns that only name a row or a group are left out too.
        """
        labels = self.labels()
        points = self.shapes.positions()
        groups = self.groups()
        usable = labels >= 0
        if not usable.any():
            raise UserError("'{table}' has no row with a label of 1 or 0.", table=self.shapes.name)
        notes = []
        if unlabelled := int((~usable).sum()):
            notes.append(Message("{count:,} rows with an unknown label are not used.", count=unlabelled))
        plane = None
        if np.isfinite(points[usable]).any():
            if unplaced := int(np.isnan(points[usable, 0]).sum()):
                notes.append(Message("{count:,} rows without a position are not used.", count=unplaced))
            usable &= np.isfinite(points[:, 0])
            points[usable], plane = project_to_plane(points[usable], self.shapes.crs)

        examples = self._all_rows(labels == 1, points)[usable]
        if groups:
            _, group_numbers = np.unique(groups.codes[usable], return_inverse=True)
            examples = replace(examples, groups=group_numbers)
        id_names = [] if self.roles.features else _id_columns(examples)
        if id_names:
            notes.append(
                Message(
                    "These columns only name a row or a group, and are not used: {names}.", names=", ".join(id_names)
                )
            )
            features = {name: column for name, column in examples.features.items() if name not in id_names}
            examples = replace(examples, features=features)
        return examples, plane, notes

    def _all_rows(self, labels: Bools, points: Floats) -> Examples:
        """Return every row as an example, with what 'Sample hazards' said of it if the table comes from there."""
        kinds = np.full(len(labels), sample_kinds.OTHER, object)
        if self._is_sample_table():
            kinds[:] = [as_text(kind) for kind in self.shapes.column(KIND)]
        areas_km2 = self._sample_column(AREA_KM2)
        if areas_km2 is None:
            areas_km2 = np.zeros(len(labels))
        return Examples(self.features(), labels, points, kinds, areas_km2, edges_m=self._sample_column(EDGE_M))

    def _sample_column(self, name: str) -> Floats | None:
        """Return a number that 'Sample hazards' gave each row, if the table still has it. A blank is 0."""
        if not self._is_sample_table() or field_index(self.shapes.fields, name) is None:
            return None
        column = as_column(self.shapes.column(name), name)
        return None if isinstance(column, Categories) else np.nan_to_num(column).clip(0)

    def _is_sample_table(self) -> bool:
        """Return whether the table comes from 'Sample hazards', as its field of kinds shows."""
        if field_index(self.shapes.fields, KIND) is None:
            return False
        kinds = set(map(as_text, self.shapes.column(KIND))) - {""}
        return bool(kinds) and all(map(sampling.is_sample_kind, kinds))

    def _feature_names(self) -> list[str]:
        """Return the features that the user chose, or else every column that has no other role."""
        roles = self.roles
        if roles.label and roles.label.casefold() in map(str.casefold, roles.features):
            raise UserError("The label field '{field}' cannot also be a feature.", field=roles.label)
        if roles.features:
            return list({name.casefold(): name for name in roles.features}.values())
        names = [field.name().strip() for field in self.shapes.fields]
        reserved = {name.casefold() for name in self._reserved_names(names)}
        features = [
            name for name in names if name.casefold() not in reserved and not _KEY_OR_COORDINATE.fullmatch(name)
        ]
        folded = [name.casefold() for name in features]
        if len(set(folded)) < len(folded):
            repeated = next(name for name in features if folded.count(name.casefold()) > 1)
            raise UserError("'{table}' has two columns named '{column}'.", table=self.shapes.name, column=repeated)
        return features

    def _reserved_names(self, names: list[str]) -> list[str]:
        """Return the names that are no features in a table with these columns."""
        roles = self.roles
        reserved = [roles.label, roles.group, HAZARD_ID]
        reserved += [SUPERSEDED_PREFIX + name for name in names]
        if self._is_sample_table():
            reserved += [KIND, AREA_KM2, EDGE_M]
        if SCORE_FIELDS.keys() <= set(names):
            reserved += list(SCORE_FIELDS)
        with suppress(UserError):  # a layer needs no coordinate columns, so it may have several
            axes = coordinate_columns(names, roles.table.x_column, roles.table.y_column)
            reserved += [names[axis] for axis in axes or ()]
        return reserved


def _id_columns(examples: Examples) -> list[str]:
    """Return the features that only name a row or a group."""
    flaws = {name: find_flaw(column, examples.groups) for name, column in examples.features.items()}
    return [name for name, flaw in flaws.items() if flaw in (FeatureFlaw.ROW_ID, FeatureFlaw.GROUP_ID)]


def _parse_label(text: str) -> int | None:
    """Return the label that a cell means, or None. Case, the kind of minus sign and decimal zeros do not matter."""
    word = re.sub(r"[.,]0+$", "", text.casefold().replace("−", "-"))
    return _LABEL_OF_WORD.get(word)
