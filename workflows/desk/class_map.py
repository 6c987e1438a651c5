"""The class raster, and its table of areas."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from ...core.arrays import Floats, Ints
from ...core.desk.classes import BESIDE_RECORDED, CLASS_COUNT, OF_RECORDS, SCORED, Areas, RiskClass, classify
from ...core.desk.skill import class_shares
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ...gis.table.writer import Table, new_fields
from ...gis.translation import tr
from ...presentation.desk.legend import CLASS_NAMES, class_colours
from ...presentation.styles import style_codes
from ..quantities import Quantity, write_quantities
from .hazards import Hazards
from .recorded_land import AreaCounter, MapRecords
from .score_map import ScoreMap


@dataclass(frozen=True)
class Legend:
    thresholds: Floats
    colour_blind_safe: bool


@dataclass(frozen=True)
class ClassMap:
    raster: Raster
    legend: Legend
    cells: Ints  # drawn in each class
    areas_km2: Floats  # see `Areas.by_class`
    records: list[int]  # how many of each `Status` lie in the mapped area
    curves: list[Floats | None]

    def rows(self) -> list[dict[str, Any]]:
        records: dict[int, int] = dict(zip(OF_RECORDS, self.records, strict=True))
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
                "records": records.get(code),
            }
            for code in (*RiskClass, BESIDE_RECORDED)
        ]

    def table(self) -> Table:
        rows = self.rows()
        types = dict.fromkeys(rows[0], float) | {"class": int, "name": str, "cells": int, "records": int}
        return Table(new_fields(**types), [list(row.values()) for row in rows])


def write_classes(path: Path, source: ScoreMap, hazards: Hazards, legend: Legend, progress: Progress) -> ClassMap:
    """Classify every scored cell, and measure the true area of each class inside the mapped area."""
    grid = source.scores.grid
    records = MapRecords(hazards, grid, source.outline)
    counter = AreaCounter(grid, source.outline, records.land)

    def work(window: Window) -> tuple[Ints, Ints, Areas, Ints]:
        classes = classify(*source.read(window), legend.thresholds, records.marks(window))
        cells = np.bincount(classes.ravel(), minlength=BESIDE_RECORDED + 1)
        return classes, cells, counter.count(window, classes, CLASS_COUNT), records.reaching(window, classes > 0)

    tiles = plan_tiles(grid, [RasterView(source.scores, grid)])
    cells = np.zeros(BESIDE_RECORDED + 1, np.int64)
    areas = Areas.zero(CLASS_COUNT)
    reached = []
    with write_quantities(path, grid, tiles, [Quantity.CLASS], codes=True) as writer:
        for window, (classes, more_cells, more_areas, more_records) in map_tiles(work, tiles, progress):
            writer.write(1, window, classes)
            cells += more_cells
            areas += more_areas
            reached.append(more_records)
    style_codes(path, class_colours(legend.colour_blind_safe))
    raster = Raster.open(str(path), path.name, grid.crs.to_qgis())
    areas_km2 = areas.by_class(np.arange(CLASS_COUNT))
    return ClassMap(raster, legend, cells, areas_km2, records.counts(reached), source.curves)
