"""The class raster, and its table of areas."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.desk.classes import SCORED, RiskClass, classify
from ...core.desk.skill import class_shares
from ..grid import Window
from ..progress import Progress, map_tiles
from ..quantities import Quantity
from ..raster_reader import Raster
from ..raster_view import RasterView, plan_tiles
from ..raster_writer import write_raster
from ..styles import style_codes
from ..table_writer import Table, new_fields
from ..translation import tr
from .hazards import Hazards, footprint
from .legend import CLASS_NAMES, class_colours
from .score_map import ScoreMap


@dataclass(frozen=True)
class Legend:
    thresholds: Floats
    colour_blind_safe: bool


@dataclass(frozen=True)
class ClassMap:
    raster: Raster
    legend: Legend
    cells: Ints  # by class code
    areas_km2: Floats
    curves: list[Floats | None]

    def rows(self) -> list[dict[str, Any]]:
        edges = [0.0, *self.legend.thresholds.tolist(), 1.0]
        held_out = [
            shares
            for curve in self.curves
            for shares in ([None] * 2 if curve is None else class_shares(curve, self.legend.thresholds).tolist())
        ]
        return [
            {
                "class": int(code),
                "name": tr(CLASS_NAMES[code]),
                "score_from": edges[code - 1] if code in SCORED else None,
                "score_to": edges[code] if code in SCORED else None,
                "cells": int(self.cells[code]),
                "area_km2": float(self.areas_km2[code]),
                "share": float(self.areas_km2[code] / (self.areas_km2[1:].sum() or 1)),
                **{
                    name: shares[code - 1] if shares and code in SCORED else None
                    for name, shares in zip(
                        ("held_land", "held_hazard", "hid_land", "hid_hazard"), held_out, strict=True
                    )
                },
            }
            for code in RiskClass
        ]

    def table(self) -> Table:
        rows = self.rows()
        types = dict.fromkeys(rows[0], float) | {"class": int, "name": str, "cells": int}
        return Table(new_fields(**types), [list(row.values()) for row in rows])


def write_classes(path: Path, source: ScoreMap, hazards: Hazards, legend: Legend, progress: Progress) -> ClassMap:
    """A cell is a recorded hazard if one reaches into it at all, and released only if cleared land fills it."""
    grid, count = source.scores.grid, max(RiskClass) + 1
    recorded, released = footprint(hazards.open, grid), hazards.released(grid)

    def work(window: Window) -> tuple[Ints, Ints, Floats]:
        classes = classify(
            *source.read(window), legend.thresholds, recorded.touched(*window), released.shares(*window) == 1
        )
        cells, areas = np.bincount(classes.ravel(), minlength=count), grid.areas_m2(window)
        if np.ndim(areas) == 0:
            return classes, cells, cells * areas
        return classes, cells, np.bincount(classes.ravel(), np.broadcast_to(areas, window.shape).ravel(), count)

    tiles, cells, areas_m2 = plan_tiles(grid, [RasterView(source.scores, grid)]), np.zeros(count, int), np.zeros(count)
    with write_raster(path, grid, tiles, [Quantity.CLASS], codes=True) as writer:
        for window, (classes, more_cells, more_m2) in map_tiles(work, tiles, progress):
            writer.write(1, window, classes)
            cells += more_cells
            areas_m2 += more_m2
    style_codes(path, class_colours(legend.colour_blind_safe))
    return ClassMap(Raster.open(str(path), path.name, grid.crs.to_qgis()), legend, cells, areas_m2 / 1e6, source.curves)
