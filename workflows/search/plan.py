"""A search plan: the best looks at cells, and the boxes and tracks that a crew can follow."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats
from ...core.search.boxes import Box, Lattice, choose_boxes
from ...core.search.looks import Allocation, Gains, allocate
from ...gis.progress import Progress
from ...gis.raster.view import plan_tiles
from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ...presentation.search.styles import style_tracks
from ...presentation.styles import ColourClass, style_ranked_areas, style_raster
from ..quantities import Quantity, write_quantities
from .gain_grid import SearchGainGrid
from .layout import Layout, Vehicle
from .swath_planner import SwathPlanner

_RAMP = ("#dbe9f6", "#9ecae1", "#5ba3d0", "#2b7bba", "#0b4a8f")


class Plan:
    """Boxes run along the map's rows and columns. Only a plan that is `ordered` can write its order."""

    def __init__(
        self, prospects: SearchGainGrid, vehicle: Vehicle, budget_h: float, ordered: bool, progress: Progress
    ) -> None:
        self.prospects = prospects
        self._layout = Layout(prospects, vehicle)
        gains = prospects.gains
        flat = Gains(*(values.ravel() for values in vars(gains).values()))

        def boxes() -> tuple[Lattice, list[Box], bool]:
            lattice = self._layout.lattice(gains, shifting=prospects.swath is not None)
            if prospects.swath is None:
                return lattice, choose_boxes(lattice, budget_h, progress.check), False
            return lattice, *SwathPlanner(self._layout, prospects.swath, progress.check).boxes(lattice, budget_h)

        def ideal() -> tuple[Allocation, Floats]:
            best = allocate(flat, np.maximum(prospects.hours.ravel(), np.float32(1e-30)), budget_h)
            return best, best.order() if ordered else np.empty(0)

        jobs: list = [ideal, boxes]
        (self.ideal, self._order), (self.lattice, self.boxes, in_vain) = progress.run_all(jobs)
        #: Whether no track would add to the map's p_DC, whatever the budget.
        self.exhausted = prospects.unsurveyed is not None and not self.boxes and (in_vain or not gains.first.any())
        self.hours, self.found = np.cumsum([(0, 0), *((box.hours, box.gain) for box in self.boxes)], axis=0).T

    def even_found(self, hours: Floats | float) -> Floats:
        """What an even search of the whole map is expected to find in so many hours."""
        return np.interp(hours, *self.lattice.even_search()) * self.prospects.evenness

    def write_effort(self, path: Path, progress: Progress) -> None:
        most = int(self.ideal.looks.max(initial=1))
        uppers = np.unique(np.ceil(np.linspace(1, most, len(_RAMP))).astype(np.int64)).tolist()
        labels = [tr("looks: up to {count:,}").format(count=upper) for upper in uppers]
        self._write(
            path,
            Quantity.EFFORT,
            self.ideal.looks,
            [*map(ColourClass, uppers, _RAMP[-len(uppers) :], labels)],
            progress,
        )

    def write_order(self, path: Path, progress: Progress) -> None:
        count = np.count_nonzero(self.ideal.looks)
        uppers = np.unique(np.ceil(np.linspace(0, count, len(_RAMP) + 1)[1:]).astype(np.int64)).tolist()
        labels = [tr("up to {value:,}").format(value=upper) for upper in uppers]
        self._write(
            path,
            Quantity.ORDER,
            self._order,
            [*map(ColourClass, uppers, _RAMP[::-1], labels)],
            progress,
        )

    def _write(
        self, path: Path, quantity: Quantity, values: Floats, classes: list[ColourClass], progress: Progress
    ) -> None:
        grid = self.prospects.grid
        mapped = self.prospects.mapped
        with write_quantities(path, grid, tiles := plan_tiles(grid), [quantity]) as writer:
            for window in tiles:
                progress.check()
                part = window.within(grid.window)
                writer.write(1, window, np.where(mapped[part], values.reshape(mapped.shape)[part], np.float32("nan")))
        style_raster(path, [ColourClass(0, "#00000000", tr("Not in the plan")), *classes])

    def _on_map(self, shape: shapely.Geometry) -> shapely.Geometry:
        return shapely.transform(shape, lambda at: np.column_stack(self.prospects.grid.to_map(at[:, 0], at[:, 1])))

    def outlines(self) -> list[shapely.Polygon]:
        return [self._on_map(shapely.box(*self._layout.bounds(box)[::-1].T.ravel())) for box in self.boxes]

    def _table(self, geometries: list, kind: Qgis.WkbType, style: Callable) -> Table:
        rows = [
            [
                rank,
                tr("Box {rank}").format(rank=rank),
                box.hours,
                box.gain,
                float(self.hours[rank]),
                float(self.found[rank]),
            ]
            for rank, box in enumerate(self.boxes, 1)
        ]
        fields = new_fields(rank=int, name=str, hours=float, gain=float, total_h=float, total_gain=float)
        return Table(fields, rows, geometries, kind, self.prospects.grid.crs, style)

    def boxes_table(self) -> Table:
        return self._table(self.outlines(), Qgis.WkbType.Polygon, style_ranked_areas)

    def tracks_table(self) -> Table:
        self._layout.limit_lanes(self.boxes)
        return self._table(
            [self._on_map(self._layout.tracks(box)) for box in self.boxes], Qgis.WkbType.MultiLineString, style_tracks
        )

    def curve_table(self) -> Table:
        columns = (
            self.hours,
            self.found,
            self.prospects.share(self.found),
            self.prospects.share(self.even_found(self.hours)),
        )
        rows = [[rank, *cells] for rank, cells in enumerate(np.column_stack(columns).tolist())]
        return Table(new_fields(boxes=int, hours=float, found=float, success=float, even=float), rows)
