"""What a look at each cell of a map would find, and how long it would take."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.hunting.peaks import expected_mines, without_contacts
from ...core.messages import UserError
from ...core.search.looks import Gains
from ...core.surface import shrunk
from .. import raster_values
from ..desk.score_map import refuse_scores
from ..grid import Grid, Window
from ..hunting.risk_map import KnownContacts, RiskMap
from ..progress import Progress, map_tiles
from ..raster_overlaps import WholePixelsView
from ..raster_reader import Raster
from ..raster_view import RasterView, plan_tiles

#: A larger map is planned in squares of pixels.
MOST_PLANNED_CELLS = 8_000_000


def is_mine_map(raster: Raster) -> bool:
    """Whether it has the two bands of `mineremaining`."""
    refuse_scores(raster)
    return raster.band_count == 2


@dataclass(frozen=True)
class SearchLayers:
    chances: Raster
    of_mines: bool  # its cells are independent, and do not add up to one lost object
    detection: Raster | float
    hours_per_km2: Raster | float
    dependence: float
    contacts: KnownContacts | None


@dataclass(frozen=True)
class Prospects:
    grid: Grid
    extent: Floats  # the rows and columns of it that the map fills
    gains: Gains  # as probabilities for one object, or as mines
    hours: Floats  # 0 where a cell cannot be searched
    mapped: Bools
    total: float  # of all that there is to find


def weigh_prospects(layers: SearchLayers, progress: Progress) -> Prospects:
    fine, own = layers.chances.grid, RasterView(layers.chances, layers.chances.grid, raster_values.weights)
    factor = int(np.ceil(np.sqrt(fine.width * fine.height / MOST_PLANNED_CELLS)))
    grid, water = fine.coarsened(factor), RiskMap(layers.chances, layers.contacts) if layers.of_mines else None
    detection: Any = layers.detection
    rate = layers.hours_per_km2
    detections = (
        RasterView(detection, fine, raster_values.sensor_chances, fill=0.0) if isinstance(detection, Raster) else None
    )
    rates = WholePixelsView(rate, fine, raster_values.costs) if isinstance(rate, Raster) else None

    def work(part: Window) -> tuple[Floats, ...]:
        window = Window(*(number * factor for number in part))
        present = water.seabed(window) if water else own.read(window)
        mapped = ~np.isnan(present)
        searched = water.searched(window) if water else None
        achieved: Any = np.float32(0) if searched is None else searched.astype(np.float32, copy=False)
        present = expected_mines(present) if water else np.fmax(present, 0, dtype=np.float32)
        if water and not water.has_contacts:
            present = without_contacts(present, searched)
        hours: Any = np.fmax(rates.read(window), 0) if rates else rate
        hours = mapped * np.asarray(hours * fine.areas_m2(window) / 1e6, np.float32)
        chance: Any = detections.read(window).astype(np.float32, copy=False) if detections else np.float32(detection)
        gains = Gains.of(present * (hours > 0) if rates else present, chance, achieved, layers.dependence)
        first, second, ratio = gains.first, gains.second, gains.ratio
        if factor > 1:
            on_map = np.zeros(window.shape, bool)
            on_map[: fine.height - window.row, : fine.width - window.column] = True
            free = shrunk(on_map & (hours == 0), factor) == 0  # a track may run anywhere in a square
            first, second, third, hours = (
                shrunk(values, factor) * factor**2 * free for values in (first, second, second * ratio, hours)
            )
            ratio, mapped = third / np.maximum(second, np.float32(1e-37)), shrunk(mapped, factor) > 0
        return first, second, ratio, hours, mapped, present.sum(dtype=float)

    bands, mapped, total = np.empty((4, *grid.window.shape), np.float32), np.empty(grid.window.shape, bool), 0.0
    tiles = (
        plan_tiles(fine, filter(None, [own, detections, rates]))
        if factor == 1
        else grid.window.tiles(grid.width, max(2**20 // fine.width // factor, 1))
    )
    for part, (*values, part_mapped, part_total) in map_tiles(work, tiles, progress):
        for band, cells in zip(bands, values, strict=True):
            band[part.within(grid.window)] = cells
        mapped[part.within(grid.window)], total = part_mapped, total + float(part_total)
    if not total > 0:
        raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=layers.chances.name)
    if not bands[0].any():
        raise UserError(
            "A search could find nothing. Check that the detection and cost rasters cover the map. On surveyed water, "
            "only a sonar that betters the p_DC achieved can gain, unless the dependence is below 1."
        )
    if not layers.of_mines:
        bands[:2] /= total
    return Prospects(
        grid,
        np.array(fine.window.shape) / factor,
        Gains(*bands[:3]),
        bands[3],
        mapped,
        total if layers.of_mines else 1.0,
    )
