"""A vector layer's geometries, of any type, as valid Shapely objects."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import islice
from typing import Any

import numpy as np
import shapely
from qgis.core import Qgis, QgsFeatureRequest, QgsField, QgsGeometry, QgsWkbTypes

from ...core.arrays import Floats, Geometries, Ints
from ...core.geometry import outlines, single_parts
from ...core.messages import Message, UserError
from ..crs import Crs
from ..grid import Grid
from ..ground import EARTH_RADIUS_M
from ..position_checks import require_plausible_layer
from ..table.options import TableOptions
from ..table.reader import PointTable, copied_fields, is_table, limit_rows, read_placed_rows, too_many_rows
from ..table.rows import require_every_line
from ..table.writer import Table, with_unique_names
from .geometry_repair import valid_geometries
from .reader import VectorSource, values_of
from .text_layers import require_correct_positions

MAX_FEATURES = 5_000_000
#: Features are read and converted this many at a time.
_BATCH = 500
_MAX_IDS_IN_MESSAGE = 10

#: Straight edges bend in another CRS, so they are first cut to this length. They then stray by centimetres.
LONGEST_EDGE_M = 1000.0
#: A layer that would be cut into more edges than this must have the wrong CRS.
_MAX_EDGES = 50_000_000


@dataclass(frozen=True)
class Shapes:
    """A layer's features in its order, with valid two-dimensional geometries. One with no usable geometry has None."""

    name: str  # of the layer, for messages
    crs: Crs
    geometries: Geometries
    ids: Ints  # each feature's id
    fields: list[QgsField] = field(default_factory=list)  # those that were read
    rows: list[list[Any]] = field(default_factory=list)  # each feature's values of `fields`
    stored: list[QgsGeometry] = field(default_factory=list)  # as the layer has them, with curves, Z and M
    stored_type: Qgis.WkbType = Qgis.WkbType.Point
    repaired: int = 0  # the number of invalid geometries that were repaired
    tabular: bool = False  # whether they come from a table's coordinate columns, so that `ids` are row numbers

    @cached_property
    def parts(self) -> tuple[Geometries, Ints]:
        """Every single point, line and polygon, and the index of the feature that each belongs to."""
        return single_parts(self.geometries)

    @cached_property
    def outlines(self) -> tuple[Geometries, Ints]:
        """The points, lines and rings, and the index of each one's feature. Raises a `UserError` if there are none."""
        parts, owners = self.parts
        if not len(parts):
            raise UserError("Layer '{layer}' holds no feature with a geometry.", layer=self.name)
        lines, part = outlines(parts)
        return lines, owners[part]

    @property
    def polygons(self) -> tuple[Geometries, Ints]:
        """Every single polygon with an area, and the index of the feature that each belongs to."""
        parts, owners = self.parts
        has_area = shapely.area(parts) > 0
        return parts[has_area], owners[has_area]

    @property
    def longest_edge(self) -> float:
        """`LONGEST_EDGE_M` in the layer's units."""
        return LONGEST_EDGE_M / self.crs.unit / (EARTH_RADIUS_M if self.crs.geographic else 1)

    def notes(self) -> list[Message]:
        """A note for the log of how many geometries were repaired or skipped, if any were."""
        skipped = int(shapely.is_missing(self.geometries).sum())
        note = Message(
            "Layer '{layer}': {repaired} invalid geometries repaired, {skipped} features without one skipped.",
            layer=self.name,
            repaired=self.repaired,
            skipped=skipped,
        )
        return [note] if self.repaired or skipped else []

    def require_every_geometry(self) -> None:
        """Refuse features without a geometry, where leaving one out could hide a danger."""
        missing = self.ids[shapely.is_missing(self.geometries)].tolist()
        if not missing:
            return
        numbers = ", ".join(map(str, missing[:_MAX_IDS_IN_MESSAGE]))
        if len(missing) > _MAX_IDS_IN_MESSAGE:
            numbers += ", …"
        if self.tabular:
            raise UserError(
                "'{table}' has no position in {count} of its {total} rows: {numbers}. Fill in their coordinates, or "
                "delete those rows.",
                table=self.name,
                count=len(missing),
                total=len(self.ids),
                numbers=numbers,
            )
        raise UserError(
            "Layer '{layer}' has no geometry in {count} of its {total} features: {numbers}. Draw them, or delete them.",
            layer=self.name,
            count=len(missing),
            total=len(self.ids),
            numbers=numbers,
        )

    def column(self, name: str) -> list[Any]:
        """A field's value in each feature. A field that was not read raises a `UserError`."""
        index = field_index(self.fields, name)
        if index is None:
            raise UserError("'{table}' has no column '{column}'.", table=self.name, column=name)
        return [row[index] for row in self.rows]

    def extended(self, fields: Sequence[QgsField], columns: Sequence[Sequence[Any]]) -> Table:
        """A table of the features with more fields, whose values are in `columns`.

        The features must have been read whole. A field of their own that has the name of a new one is renamed.
        """
        layout = [*with_unique_names(self.fields, (item.name() for item in fields)), *fields]
        rows = [[*row, *cells] for row, *cells in zip(self.rows, *columns, strict=True)]
        if self.stored_type == Qgis.WkbType.NoGeometry:
            return Table(layout, rows)
        return Table(layout, rows, self.geometries, self.stored_type, self.crs, stored=self.stored)

    def split_into_parts(self) -> "Shapes":
        """The features split into single parts, each with its feature's id and fields. One with no geometry stays."""
        parts, owners = self.parts
        missing = np.flatnonzero(shapely.is_missing(self.geometries))
        parts = np.append(parts, self.geometries[missing])
        owners = np.append(owners, missing)
        order = np.argsort(owners, kind="stable")
        rows = [self.rows[owner] for owner in owners[order].tolist()]
        return replace(self, geometries=parts[order], ids=self.ids[owners[order]], rows=rows, stored=[])

    def positions(self) -> Floats:
        """The x and y of a point on each feature, with shape (n, 2), and NaN for one without a geometry.

        A position that is not on the Earth raises a `UserError`.
        """
        points = self.geometries
        if (shapely.get_type_id(points) > shapely.GeometryType.POINT).any():
            points = shapely.point_on_surface(points)
        positions = np.column_stack([shapely.get_x(points), shapely.get_y(points)])
        if np.isnan(self.crs.geocentric(*positions[~shapely.is_missing(points)].T)).any():
            raise self.misplaced_error()
        return positions

    def in_crs(self, crs: Crs) -> Geometries:
        """The geometries in another CRS, still valid."""
        return self._transformed(crs, partial(self.crs.transform, target=crs))

    def in_pixels(self, grid: Grid) -> Geometries:
        """The geometries in a grid's columns and rows."""
        return self._transformed(grid.crs, partial(grid.to_pixels, crs=self.crs))

    def densified(self, geometries: Geometries) -> Geometries:
        """Some of this layer's geometries with their long edges cut, so that they keep their course in another CRS."""
        lengths = shapely.length(geometries)
        if np.nansum(lengths) > _MAX_EDGES * self.longest_edge:
            raise self.misplaced_error()
        is_long = lengths > self.longest_edge
        geometries = geometries.copy()
        geometries[is_long] = shapely.segmentize(geometries[is_long], self.longest_edge)
        return geometries

    def misplaced_error(self) -> UserError:
        """The error to raise when coordinates do not fit the layer's CRS."""
        return UserError(
            "Layer '{layer}' has coordinates that do not fit its CRS, {crs}, or that lie too far from the other "
            "layers. Check its CRS.",
            layer=self.name,
            crs=self.crs.label,
        )

    def _transformed(self, crs: Crs, convert: Callable[[Floats, Floats], tuple[Floats, Floats]]) -> Geometries:
        """The geometries with `convert` applied to their x and y, and made valid again. `crs` is the target's."""

        def project(points: Floats) -> Floats:
            converted = np.column_stack(convert(points[:, 0], points[:, 1]))
            if not np.isfinite(converted).all():
                raise UserError(
                    "Layer '{layer}' cannot be placed in {crs}. Check its CRS.", layer=self.name, crs=crs.label
                )
            return converted

        geometries = self.geometries if crs.wkt == self.crs.wkt else self.densified(self.geometries)
        return shapely.make_valid(shapely.transform(geometries, project))


class ShapeSource:
    """A snapshot of a layer, made in the thread that owns it, that another thread may read.

    A table without geometry gives the points or shapes in its columns.
    """

    def __init__(self, source: VectorSource, options: TableOptions | None = None) -> None:
        layer = source.layer
        self.name = source.name
        self._table = None
        self._is_text_layer = layer.providerType() == "delimitedtext"  # its feature ids are line numbers
        if is_table(layer):
            self._table = read_placed_rows(source, options or TableOptions(), MAX_FEATURES, wants_outlines=True)
            self.crs = self._table.crs
            self.fields = self._table.fields
            return
        offered = layer if source.picked is None else source.picked
        if offered.featureCount() > MAX_FEATURES:  # some providers cannot tell, so `read` counts too
            raise too_many_rows(self.name, MAX_FEATURES)
        require_every_line(source)
        require_correct_positions(source)
        self.crs = Crs.of(source.crs, source.name)
        self.fields = copied_fields(layer)
        self._features = source.snapshot()
        self._type = layer.wkbType()

    def read(self, fields: Collection[str] | None = (), checkpoint: Callable[[], None] = lambda: None) -> Shapes:
        """Read the geometries, with those of `fields` that the layer has.

        With None for `fields`, the features are read whole: with every field, and with their geometries as stored too.
        `checkpoint` is called for each batch of features, and may raise to cancel.
        """
        wanted = None if fields is None else {field_index(self.fields, name) for name in fields}
        kept_indexes = [index for index in range(len(self.fields)) if wanted is None or index in wanted]
        kept_fields = [self.fields[index] for index in kept_indexes]
        if self._table:
            return _table_shapes(self._table, kept_indexes)

        ids: list[int] = []
        rows: list[list[Any]] = []
        all_stored: list[QgsGeometry] = []
        batches = [np.empty(0, object)]
        repaired = 0
        features = limit_rows(
            MAX_FEATURES, self._features(QgsFeatureRequest().setSubsetOfAttributes(kept_indexes)), self.name
        )
        while batch := list(islice(features, _BATCH)):  # so that QGIS's copy of each geometry can be let go
            checkpoint()
            ids += [feature.id() for feature in batch]
            stored = [feature.geometry() for feature in batch]
            batch_geometries, batch_repaired = valid_geometries(stored, self._type, self.crs.geographic)
            batches.append(batch_geometries)
            repaired += batch_repaired
            if wanted is None:
                all_stored += stored
                rows += map(values_of, batch)
            elif kept_indexes:
                rows += ([values[index] for index in kept_indexes] for values in map(values_of, batch))
        geometries = np.concatenate(batches)
        if not self.crs.geographic:
            west, south, _, _ = shapely.bounds(geometries).T
            require_plausible_layer(self.name, self.crs, west, south)
        return Shapes(
            name=self.name,
            crs=self.crs,
            geometries=geometries,
            ids=np.array(ids),
            fields=kept_fields,
            rows=rows or [[]] * len(ids),
            stored=all_stored,
            stored_type=_common_type(all_stored, self._type),
            repaired=repaired,
            tabular=self._is_text_layer,
        )


def _table_shapes(table: PointTable, kept_indexes: list[int]) -> Shapes:
    """A table's rows as features, with some of its columns."""
    repaired = 0
    if table.shapes:
        geometries, repaired = valid_geometries(table.shapes, Qgis.WkbType.Unknown, table.crs.geographic)
        first_type = next((shape.wkbType() for shape in table.shapes if not shape.isNull()), Qgis.WkbType.Unknown)
        wkb_type = _common_type(table.shapes, first_type)
    else:
        placed = np.isfinite(table.x + table.y)
        geometries = np.where(placed, shapely.points(table.x, table.y), np.array(None))
        wkb_type = Qgis.WkbType.Point if placed.any() else Qgis.WkbType.NoGeometry
    return Shapes(
        name=table.name,
        crs=table.crs,
        geometries=geometries,
        ids=np.array([row.number for row in table.rows]),
        fields=[table.fields[index] for index in kept_indexes],
        rows=[[row.values[index] for index in kept_indexes] for row in table.rows],
        stored=table.shapes,
        stored_type=wkb_type,
        repaired=repaired,
        tabular=True,
    )


def field_index(fields: Sequence[QgsField], name: str) -> int | None:
    """The index of the field with a name, or None. Case and spaces around the names are ignored."""
    names = [item.name().strip().casefold() for item in fields]
    wanted = name.strip().casefold()
    return names.index(wanted) if wanted in names else None


def _common_type(stored: list[QgsGeometry], declared: Qgis.WkbType) -> Qgis.WkbType:
    """A type that holds all the geometries. The declared one may not: for a mixed layer, QGIS gives its first's."""
    kinds = {item.wkbType() for item in stored} - {Qgis.WkbType.Unknown, declared}
    if any(QgsWkbTypes.geometryType(kind) != QgsWkbTypes.geometryType(declared) for kind in kinds):
        return Qgis.WkbType.Unknown
    return QgsWkbTypes.multiType(declared) if any(map(QgsWkbTypes.isMultiType, kinds)) else declared
