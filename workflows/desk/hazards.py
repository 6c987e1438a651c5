"""Hazard records, told apart by their status."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from ...core.arrays import Bools, Geometries, Ints
from ...core.coverage import Footprint
from ...core.desk.choices import USUAL_VALUES, Status
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.progress import Progress
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, ShapeSource

_LISTED_VALUES = 10


@dataclass(frozen=True)
class Hazards:
    open: list[Shapes]
    cleared: list[Shapes]
    cancelled: list[Shapes]
    empty: list[Shapes]
    warnings: list[Message]  # these lead the log and the report
    notes: list[Message]
    main_layer: Shapes | None  # the recorded hazards, of every status

    @property
    def layers(self) -> list[Shapes]:
        """Each layer as it was given. The first entry of `cleared` is a part of the main layer, if there is one."""
        return [self.main_layer, *self.cleared[1:], *self.empty] if self.main_layer else self.cleared + self.empty

    @property
    def recorded(self) -> list[Shapes]:
        """What is learnt from as hazard: the open layers, then the cleared ones."""
        return self.open + self.cleared

    def in_crs(self, crs: Crs) -> tuple[Geometries, Bools, Ints]:
        """Every open or cleared hazard, whether it is cleared, and its feature id."""
        layers = self.recorded
        cleared = np.repeat(
            [number >= len(self.open) for number in range(len(layers))], [len(layer.ids) for layer in layers]
        )
        return (
            geometries_in(layers, crs),
            cleared.astype(bool),
            np.concatenate([np.empty(0, int), *(layer.ids for layer in layers)]),
        )


def geometries_in(layers: Sequence[Shapes], crs: Crs) -> Geometries:
    return np.concatenate([np.empty(0, object), *(layer.in_crs(crs) for layer in layers)])


def footprint(layers: Sequence[Shapes], grid: Grid) -> Footprint:
    return Footprint(in_pixels(layers, grid))


def in_pixels(layers: Sequence[Shapes], grid: Grid) -> Geometries:
    """The layers' geometries in a grid's columns and rows, cut off just beyond its edge."""
    geometries = np.concatenate([np.empty(0, object), *(layer.in_pixels(grid) for layer in layers)])
    frame = shapely.box(-1, -1, grid.width + 1, grid.height + 1)
    crossing = ~shapely.within(shapely.envelope(geometries), frame)
    geometries[crossing] = shapely.intersection(geometries[crossing], frame)
    return geometries


@dataclass(frozen=True)
class HazardSources:
    hazards: ShapeSource | None = None
    cleared: ShapeSource | None = None
    empty: ShapeSource | None = None
    status_field: str = ""
    values: Mapping[Status, Sequence[str]] = field(default_factory=dict)  # these go before the usual ones

    def read(self, progress: Progress) -> Hazards:
        records = self.hazards.read([self.status_field], progress.check) if self.hazards else None
        cleared, empty = ([source.read((), progress.check)] if source else [] for source in (self.cleared, self.empty))
        given = list(filter(None, [records, *cleared, *empty]))
        warnings = [warning for layer in given for warning in unplaced_records(layer)]
        notes = [note for layer in given if layer.repaired for note in layer.notes()]
        by_status: dict[Status, list[Shapes]] = {status: [] for status in Status}
        if records:
            statuses = self._statuses(records)
            by_status = {status: [_only(records, statuses == status)] for status in Status}
        by_status[Status.CLEARED] += [_only(layer, np.True_) for layer in cleared]
        empty = [_only(layer, np.True_) for layer in empty]
        if records or cleared or empty:
            counts = {status.value: sum(len(layer.ids) for layer in layers) for status, layers in by_status.items()}
            notes.append(
                Message(
                    "Records: {open:,} open, {cleared:,} cleared, {cancelled:,} cancelled (not learnt from), and "
                    "{empty:,} surveyed and found empty.",
                    empty=sum(len(layer.ids) for layer in empty),
                    **counts,
                )
            )
        return Hazards(
            by_status[Status.OPEN],
            by_status[Status.CLEARED],
            by_status[Status.CANCELLED],
            empty,
            warnings,
            notes,
            main_layer=_only(records, np.True_) if records else None,
        )

    def _statuses(self, records: Shapes) -> np.ndarray:
        """A record without a status is open."""
        if not self.status_field:
            if any(self.values.values()):
                raise UserError("Status values are given, but no status field. Choose the field that holds them.")
            return np.full(len(records.ids), Status.OPEN, object)
        meanings = {value.casefold(): status for status, values in USUAL_VALUES.items() for value in values}
        chosen: dict[str, Status] = {}
        for status, values in self.values.items():
            for value in values:
                if chosen.setdefault(value.casefold(), status) is not status:
                    raise UserError("The status '{value}' is in two of the lists.", value=value)
        meanings |= {"": Status.OPEN} | chosen
        texts = [as_text(value) for value in records.column(self.status_field)]
        if unknown := sorted({text for text in texts if text.casefold() not in meanings}):
            raise UserError(
                "The field '{field}' of '{layer}' holds statuses of unknown meaning: {values}. Add each to the open, "
                "cleared or cancelled values.",
                field=self.status_field,
                layer=records.name,
                values=", ".join(unknown[:_LISTED_VALUES] + ["…"] * (len(unknown) > _LISTED_VALUES)),
            )
        return np.array([meanings[text.casefold()] for text in texts], object)


def require_table_positions(shapes: Shapes) -> Shapes:
    """Refuse a table with blank coordinates. They are a slip, where a layer's null geometries are often meant."""
    if shapes.tabular:
        shapes.require_every_geometry()
    return shapes


def unplaced_records(shapes: Shapes) -> list[Message]:
    """A warning that counts a layer's features without a geometry, if it has any. A table with any is refused."""
    missing = require_table_positions(shapes).ids[shapely.is_missing(shapes.geometries)].tolist()
    warning = Message(
        "{count:,} of the {total:,} records in '{layer}' have no geometry, so their land is treated as unrecorded. "
        "Their feature ids begin: {ids}.",
        count=len(missing),
        total=len(shapes.ids),
        layer=shapes.name,
        ids=", ".join(map(str, missing[:_LISTED_VALUES])),
    )
    return [warning] if missing else []


def _only(shapes: Shapes, chosen: Bools | np.bool_) -> Shapes:
    kept = chosen & ~shapely.is_missing(shapes.geometries)
    return replace(
        shapes, geometries=shapes.geometries[kept], ids=shapes.ids[kept].astype(np.int64), fields=[], rows=[]
    )
