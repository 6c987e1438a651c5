"""A table of features, as a layer or a spreadsheet, made into rows to learn from."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.columns import Categories, Column
from ...core.desk import sampling
from ...core.desk.diagnostics import Flaw, flaw_of
from ...core.learning.examples import Examples
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.table.columns import as_column, writes_decimal_commas
from ...gis.table.headings import coordinate_columns
from ...gis.table.reader import TableOptions
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, field_index
from .hazards import unplaced_records
from .samples import AREA_KM2, EDGE_M, HAZARD_ID, KIND, in_plane

MAX_FEATURES = 500

#: The fields that scoring adds, and what is put before the name of a feature that is made anew. Neither is learnt from.
SCORE_FIELDS = {"score": float, "applies": int, "class": int, "class_name": str, "reasons": str}
SUPERSEDED = "old_"

_MEANINGS = {1: ("1", "yes", "true"), 0: ("0", "no", "false"), -1: ("-1", "", "na", "n/a", "nan", "null")}
_LABELS = {word: label for label, words in _MEANINGS.items() for word in words}
_KEY = re.compile(r"((ogc_)?fid|objectid|id|latitude|longitude)(_\d+)*", re.IGNORECASE)


@dataclass(frozen=True)
class Choices:
    """The roles of a table's columns. With no features named, all the other columns are."""

    label: str
    features: Sequence[str]
    group: str
    table: TableOptions


@dataclass(frozen=True)
class FeatureTable:
    shapes: Shapes
    choices: Choices

    def features(self) -> dict[str, Column]:
        names = self._feature_names()
        if len(names) > MAX_FEATURES:
            raise UserError(
                "'{table}' has more than the limit of {limit} features.", table=self.shapes.name, limit=MAX_FEATURES
            )
        commas = writes_decimal_commas(self.shapes.rows)
        return {name: as_column(self.shapes.column(name), name, commas) for name in names}

    def groups(self) -> Categories | None:
        if not self.choices.group:
            return None
        return Categories.of([as_text(value) for value in self.shapes.column(self.choices.group)])

    def labels(self) -> Floats:
        """1, 0, or −1 for unknown."""
        texts = [as_text(value) for value in self.shapes.column(self.choices.label)]
        meanings = {text: _LABELS.get(re.sub(r"[.,]0+$", "", text.casefold().replace("−", "-"))) for text in set(texts)}
        if unknown := sorted(text for text, meaning in meanings.items() if meaning is None):
            raise UserError(
                "The label field '{field}' holds '{value}'. It may hold 1 for hazard, 0 for none, and −1 or nothing "
                "for unknown.",
                field=self.choices.label,
                value=unknown[0],
            )
        return np.array([meanings[text] for text in texts], int)

    def unplaced_hazards(self) -> list[Message]:
        """See `unplaced_records`. A table without any position is learnt from whole."""
        geometries = self.shapes.geometries
        if shapely.is_missing(geometries).all():
            return []
        hazards = self.labels() == 1
        return unplaced_records(replace(self.shapes, geometries=geometries[hazards], ids=self.shapes.ids[hazards]))

    def examples(self) -> tuple[Examples, Crs | None, list[Message]]:
        """The rows with a label, the plane of their positions if they have any, and what was left out."""
        labels = self.labels()
        points = self.shapes.positions()
        groups = self.groups()
        plane = None
        usable = labels >= 0
        if not usable.any():
            raise UserError("'{table}' has no row with a label of 1 or 0.", table=self.shapes.name)
        notes = []
        if unknown := int((~usable).sum()):
            notes.append(Message("{count:,} rows with an unknown label are not used.", count=unknown))
        if np.isfinite(points[usable]).any():
            if lost := int(np.isnan(points[usable, 0]).sum()):
                notes.append(Message("{count:,} rows without a position are not used.", count=lost))
            usable &= np.isfinite(points[:, 0])
            points[usable], plane = in_plane(points[usable], self.shapes.crs)
        kinds = np.full(len(labels), "", object)
        areas_km2 = self._sampled(AREA_KM2)
        if self._is_sampled():
            kinds[:] = [as_text(kind) for kind in self.shapes.column(KIND)]
        areas_km2 = np.zeros(len(labels)) if areas_km2 is None else areas_km2
        examples = Examples(self.features(), labels == 1, points, kinds, areas_km2, edges_m=self._sampled(EDGE_M))
        examples = examples[usable]
        if groups:
            examples = replace(examples, groups=np.unique(groups.codes[usable], return_inverse=True)[1])
        if ids := [] if self.choices.features else _ids_among(examples):
            notes.append(
                Message("These columns only name a row or a group, and are not used: {names}.", names=", ".join(ids))
            )
            examples = replace(
                examples, features={name: column for name, column in examples.features.items() if name not in ids}
            )
        return examples, plane, notes

    def _sampled(self, name: str) -> Floats | None:
        """A measure that 'Sample hazards' gave each row, if the table still has it."""
        if not self._is_sampled() or field_index(self.shapes.fields, name) is None:
            return None
        column = as_column(self.shapes.column(name), name)
        return None if isinstance(column, Categories) else np.nan_to_num(column).clip(0)

    def _is_sampled(self) -> bool:
        """Whether it comes from 'Sample hazards'."""
        if field_index(self.shapes.fields, KIND) is None:
            return False
        kinds = set(map(as_text, self.shapes.column(KIND))) - {""}
        return bool(kinds) and all(map(sampling.is_kind, kinds))

    def _feature_names(self) -> list[str]:
        choices = self.choices
        names = [item.name().strip() for item in self.shapes.fields]
        if choices.label and choices.label.casefold() in map(str.casefold, choices.features):
            raise UserError("The label field '{field}' cannot also be a feature.", field=choices.label)
        if choices.features:
            return list({name.casefold(): name for name in choices.features}.values())
        taken = [choices.label, choices.group, HAZARD_ID, *((KIND, AREA_KM2, EDGE_M) if self._is_sampled() else ())]
        taken += [*SCORE_FIELDS] * (SCORE_FIELDS.keys() <= set(names)) + [SUPERSEDED + name for name in names]
        with suppress(UserError):  # a layer needs no coordinate columns, so it may have several
            taken += [
                names[axis] for axis in coordinate_columns(names, choices.table.x_column, choices.table.y_column) or ()
            ]
        others = [
            name for name in names if name.casefold() not in map(str.casefold, taken) and not _KEY.fullmatch(name)
        ]
        if len(set(map(str.casefold, others))) < len(others):
            twice = next(name for name in others if [*map(str.casefold, others)].count(name.casefold()) > 1)
            raise UserError("'{table}' has two columns named '{column}'.", table=self.shapes.name, column=twice)
        return others


def _ids_among(examples: Examples) -> list[str]:
    flaws = {name: flaw_of(column, examples.groups) for name, column in examples.features.items()}
    return [name for name, flaw in flaws.items() if flaw in (Flaw.ROW_ID, Flaw.GROUP_ID)]
