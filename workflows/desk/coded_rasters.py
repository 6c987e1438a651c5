"""Rasters of byte codes made from a score raster. The algorithms' classes and the dock's levels are both made here."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.desk.classes import AreaTotals, RecordMasks
from ...core.desk.recorded_land import RecordedLand
from ...gis.grid import Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ..quantities import Quantity, write_quantities
from .hazards import Hazards
from .map_records import AreaCounter, MapRecords
from .score_map import ScoreMap

_Summary = TypeVar("_Summary")


@dataclass(frozen=True)
class CodedCells:
    """What was counted while a score raster was turned into codes."""

    recorded_land: RecordedLand  # in the raster's columns and rows, not yet cut to the mapped area
    record_counts: list[int]  # how many records of each `HazardStatus` reach into a mapped cell
    cell_counts: Ints  # (code_count,): how many cells have each code
    areas: AreaTotals  # inside the mapped area


def code_cells(
    path: Path,
    quantity: Quantity,
    score_map: ScoreMap,
    hazards: Hazards,
    encode: Callable[[Floats, Bools, RecordMasks], Ints],
    progress: Progress,
    code_count: int = 0,
) -> CodedCells:
    """Write an unstyled raster that holds `encode(scores, applies, masks)` for each tile of a score raster.

    Code 0 must mean that a cell is off the map. If `code_count` gives the number of possible codes, the cells and true
    areas of each are counted in the same pass. Otherwise those counts are left empty.
    """
    grid = score_map.scores.grid
    records = MapRecords(hazards, grid, score_map.outline)
    counter = AreaCounter(grid, score_map.outline, records.land) if code_count else None

    def code_tile(window: Window) -> tuple[Ints, _TileCounts]:
        scores, applies = score_map.read(window)
        codes = encode(scores, applies, records.masks(window))
        on_map = records.indices_on_map(window, codes > 0)
        if counter is None:
            return codes, _TileCounts(on_map, np.zeros(0, np.int64), AreaTotals.zero(0))
        cell_counts = np.bincount(codes.ravel(), minlength=code_count)
        return codes, _TileCounts(on_map, cell_counts, counter.count(window, codes, code_count))

    tiles = write_code_raster(path, quantity, score_map.scores, code_tile, progress)
    return CodedCells(
        recorded_land=records.land,
        record_counts=records.count_by_status([tile.record_indices for tile in tiles]),
        cell_counts=np.sum([tile.cell_counts for tile in tiles], axis=0),
        areas=sum((tile.areas for tile in tiles), AreaTotals.zero(code_count)),
    )


class _TileCounts(NamedTuple):
    record_indices: Ints
    cell_counts: Ints
    areas: AreaTotals


def write_code_raster(
    path: Path,
    quantity: Quantity,
    source: Raster,
    code_tile: Callable[[Window], tuple[Ints, _Summary]],
    progress: Progress,
) -> list[_Summary]:
    """Write a raster of bytes on the grid of `source`, in tiles that suit reading it.

    `code_tile` runs in threads, and gives a tile's codes and a summary of it. Returns the summaries in tile order.
    """
    grid = source.grid
    tiles = plan_tiles(grid, [RasterView(source, grid)])
    summaries = []
    with write_quantities(path, grid, tiles, [quantity], codes=True) as writer:
        for window, (codes, summary) in map_tiles(code_tile, tiles, progress):
            writer.write(1, window, codes)
            summaries.append(summary)
    return summaries
