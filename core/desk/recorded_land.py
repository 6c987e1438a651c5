"""The land that records cover, with overlaps counted once, and how it divides the area of a map's cells.

All geometries here are in the map's columns and rows.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ..arrays import Floats, Geometries, Ints
from ..coverage import Coverage
from .choices import HazardStatus
from .classes import AreaTotals
from .overlay import clip_parts, without_overlaps


@dataclass(frozen=True)
class RecordedLand:
    """Single polygons that do not overlap. Where records do, open goes before cleared, and that before cancelled."""

    polygons: Geometries
    statuses: Ints  # of each polygon, as an index into `HazardStatus`

    @classmethod
    def of(cls, records: Sequence[Geometries]) -> "RecordedLand":
        """Build it from one array of geometries for each `HazardStatus`, in order. Points and lines have no land."""
        statuses = status_indices(records)
        parts, owners = without_overlaps(np.concatenate(records))
        has_area = shapely.area(parts) > 0
        return cls(parts[has_area], statuses[owners[has_area]])

    @classmethod
    def none(cls) -> "RecordedLand":
        """Return the land of no records."""
        return cls(np.empty(0, object), np.empty(0, int))

    def within(self, zone: shapely.Geometry) -> "RecordedLand":
        """Return the part of this land that lies in a zone."""
        parts, owners = clip_parts(self.polygons, zone)
        return RecordedLand(parts, self.statuses[owners])

    def coverage(self, status: HazardStatus) -> Coverage:
        """Return what measures the share of each cell that the land of one status covers."""
        return Coverage(self.polygons[self.statuses == list(HazardStatus).index(status)])


def status_indices(records: Sequence[Geometries]) -> Ints:
    """Return an index into `HazardStatus` for each record, given one array of geometries for each status."""
    return np.repeat(np.arange(len(HazardStatus)), [len(geometries) for geometries in records])


def tally_areas(
    codes: Ints, code_count: int, cell_m2: Floats, zone_shares: Floats, record_shares: Iterable[tuple[int, Floats]]
) -> AreaTotals:
    """Divide the land of a zone between the records and the codes of its cells.

    The arrays are grids of one shape. `zone_shares` is the share of each cell that lies in the zone, and is
    overwritten. `record_shares` gives indices into `HazardStatus`, each with the share of every cell that such records
    cover inside the zone. Code 0 is off the map, where records do not count.

    Of two cells of 1 km² with the codes 1 and 2, a quarter of the second is an open hazard:

    >>> open_shares = [(0, np.array([[0, 0.25]]))]
    >>> areas = tally_areas(np.array([[1, 2]]), 3, np.full((1, 2), 1e6), np.ones((1, 2)), open_shares)
    >>> areas.by_code.tolist(), areas.by_status.tolist()
    ([0.0, 1.0, 0.75], [0.25, 0.0, 0.0])
    """
    areas = AreaTotals.zero(code_count)
    unrecorded = zone_shares
    for status, shares in record_shares:
        cells = np.unravel_index(np.flatnonzero(shares > 0), codes.shape)  # far quicker than np.nonzero
        recorded = shares[cells] * (codes[cells] > 0)
        areas.by_status[status] = np.multiply(recorded, cell_m2[cells], dtype=float).sum() / 1e6
        unrecorded[cells] = (unrecorded[cells] - recorded).clip(0)
    areas.by_code[:] = np.bincount(codes.ravel(), (unrecorded * cell_m2).ravel(), code_count) / 1e6
    return areas
