"""Reading the layers of hazard records, and telling them apart by their status."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import shapely

from ...core.arrays import Bools, Geometries, Ints
from ...core.desk.choices import USUAL_STATUS_VALUES, HazardStatus
from ...core.messages import Message, UserError
from ...gis.crs import Crs
from ...gis.grid import Grid
from ...gis.progress import Progress
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, ShapeSource

_MOST_LISTED = 10


@dataclass(frozen=True)
class Hazards:
    """The records of a job, as lists of layers. Each is in its own CRS, and has no feature without a geometry."""

    open: list[Shapes]
    cleared: list[Shapes]
    cancelled: list[Shapes]
    empty: list[Shapes]  # land that was surveyed, with nothing found
    warnings: list[Message]  # these lead the log and the report
    notes: list[Message]
    main_layer: Shapes | None  # the layer of recorded hazards as a whole, with every status

    @property
    def layers(self) -> list[Shapes]:
        """Each layer as it was given. The first entry of `cleared` is a part of the main layer, if there is one."""
        return [self.main_layer, *self.cleared[1:], *self.empty] if self.main_layer else self.cleared + self.empty

    @property
    def recorded(self) -> list[Shapes]:
        """The layers that are learnt from as hazard: the open ones, then the cleared ones."""
        return self.open + self.cleared

    def in_crs(self, crs: Crs) -> tuple[Geometries, Bools, Ints]:
        """Return every open or cleared hazard in `crs`, whether it is cleared, and its feature id."""
        layers = self.recorded
        ids = np.concatenate([np.empty(0, int), *(layer.ids for layer in layers)])
        open_count = sum(len(layer.ids) for layer in self.open)
        return geometries_in(layers, crs), np.arange(len(ids)) >= open_count, ids


def geometries_in(layers: Sequence[Shapes], crs: Crs) -> Geometries:
    """Return the geometries of some layers as one array, in `crs`."""
    return np.concatenate([np.empty(0, object), *(layer.in_crs(crs) for layer in layers)])


def geometries_in_pixels(layers: Sequence[Shapes], grid: Grid) -> Geometries:
    """Return the geometries of some layers in a grid's columns and rows, cut off just beyond its edge."""
    geometries = np.concatenate([np.empty(0, object), *(layer.in_pixels(grid) for layer in layers)])
    frame = shapely.box(-1, -1, grid.width + 1, grid.height + 1)
    crossing = ~shapely.within(shapely.envelope(geometries), frame)
    geometries[crossing] = shapely.intersection(geometries[crossing], frame)
    return geometries


@dataclass(frozen=True)
class HazardSources:
    """The layers of records that a user gave, not yet read."""

    hazards: ShapeSource | None = None  # of any status
    cleared: ShapeSource | None = None  # all of which are cleared
    empty: ShapeSource | None = None  # land that was surveyed, with nothing found
    status_field: str = ""  # of `hazards`; blank if all are open
    #: The user's values of that field, which go before the usual ones.
    values: Mapping[HazardStatus, Sequence[str]] = field(default_factory=dict)

    def read(self, progress: Progress) -> Hazards:
        """Read the layers and sort the records by status. Raises `UserError` for a status of unknown meaning."""
        main = self.hazards.read([self.status_field], progress.check) if self.hazards else None
        cleared = [self.cleared.read((), progress.check)] if self.cleared else []
        empty = [self.empty.read((), progress.check)] if self.empty else []
        given = [layer for layer in (main, *cleared, *empty) if layer]
        warnings = [warning for layer in given for warning in missing_geometry_warnings(layer)]
        notes = [note for layer in given if layer.repaired for note in layer.notes()]

        by_status: dict[HazardStatus, list[Shapes]] = {status: [] for status in HazardStatus}
        if main:
            statuses = self._statuses(main)
            by_status = {status: [_select(main, statuses == status)] for status in HazardStatus}
        by_status[HazardStatus.CLEARED] += [_select(layer) for layer in cleared]
        empty = [_select(layer) for layer in empty]
        if given:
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
            open=by_status[HazardStatus.OPEN],
            cleared=by_status[HazardStatus.CLEARED],
            cancelled=by_status[HazardStatus.CANCELLED],
            empty=empty,
            warnings=warnings,
            notes=notes,
            main_layer=_select(main) if main else None,
        )

    def _statuses(self, records: Shapes) -> np.ndarray:
        """Return the `HazardStatus` of each record, matched in any case. A record without a status is open."""
        if not self.status_field:
            if any(self.values.values()):
                raise UserError("Status values are given, but no status field. Choose the field that holds them.")
            return np.full(len(records.ids), HazardStatus.OPEN, object)
        meanings = {value.casefold(): status for status, values in USUAL_STATUS_VALUES.items() for value in values}
        chosen: dict[str, HazardStatus] = {}
        for status, values in self.values.items():
            for value in values:
                if chosen.setdefault(value.casefold(), status) is not status:
                    raise UserError("The status '{value}' is in two of the lists.", value=value)
        meanings |= {"": HazardStatus.OPEN} | chosen
        texts = [as_text(value) for value in records.column(self.status_field)]
        if unknown := sorted({text for text in texts if text.casefold() not in meanings}):
            listed = unknown if len(unknown) <= _MOST_LISTED else [*unknown[:_MOST_LISTED], "…"]
            raise UserError(
                "The field '{field}' of '{layer}' holds statuses of unknown meaning: {values}. Add each to the open, "
                "cleared or cancelled values.",
                field=self.status_field,
                layer=records.name,
                values=", ".join(listed),
            )
        return np.array([meanings[text.casefold()] for text in texts], object)


def require_table_positions(shapes: Shapes) -> Shapes:
    """Return the shapes, unless they come from a table with blank coordinates, which raises `UserError`.

    Blank coordinates are a mistake, whereas a layer's null geometries are often meant.
    """
    if shapes.tabular:
        shapes.require_every_geometry()
    return shapes


def missing_geometry_warnings(shapes: Shapes) -> list[Message]:
    """Return a warning that counts a layer's features without a geometry, if any. A table with any is refused."""
    missing = require_table_positions(shapes).ids[shapely.is_missing(shapes.geometries)].tolist()
    warning = Message(
        "{count:,} of the {total:,} records in '{layer}' have no geometry, so their land is treated as unrecorded. "
        "Their feature ids begin: {ids}.",
        count=len(missing),
        total=len(shapes.ids),
        layer=shapes.name,
        ids=", ".join(map(str, missing[:_MOST_LISTED])),
    )
    return [warning] if missing else []


def _select(shapes: Shapes, chosen: Bools | np.bool_ = np.True_) -> Shapes:
    """Return the chosen features that have a geometry, without their attributes."""
    kept = chosen & ~shapely.is_missing(shapes.geometries)
    return replace(
        shapes, geometries=shapes.geometries[kept], ids=shapes.ids[kept].astype(np.int64), fields=[], rows=[]
    )
