"""What a look at each cell of a map would find, and how long it would take."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...core.arrays import Bools, Floats, PerPixel
from ...core.hunting.burial import findable_share, sonar_p_dc
from ...core.hunting.peaks import expected_mines, without_contacts
from ...core.messages import UserError
from ...core.search.lanes import Water, lane_levels
from ...core.search.looks import Gains
from ...core.surface import shrunk
from ...core.survey.tracks import Sonar
from ...gis.grid import Grid, Window
from ...gis.ground_grid import GroundGrid
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.overlaps import WholePixelsView
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ..routes.risk_map import KnownContacts, RiskMap

#: A larger map is planned in squares of pixels.
MOST_PLANNED_CELLS = 8_000_000


@dataclass(frozen=True)
class SearchLayers:
    chances: Raster
    of_mines: bool  # its cells are independent, and do not add up to one lost object
    detection: Raster | float
    hours_per_km2: Raster | float
    dependence: float
    contacts: KnownContacts | None
    sonar: Sonar | None  # where it does not cover its lane evenly. `detection` then multiplies its p_DC


@dataclass(frozen=True)
class Swath:
    sonar: Sonar
    best: float  # the highest p_DC that its lanes can give a cell
    water: Water


@dataclass(frozen=True)
class SearchGainGrid:
    grid: Grid
    extent: Floats  # the rows and columns of it that the map fills
    gains: Gains  # as probabilities for one object, or as mines
    hours: Floats  # 0 where a cell cannot be searched
    mapped: Bools
    total: float  # of all that there is to find
    unsurveyed: float | None  # the share of the map's pixels, if it has a p_DC
    swath: Swath | None
    evenness: float  # the share of the gains that lanes get if they are laid without care
    buried: float  # the share of all objects that no sonar can find

    def share(self, found: PerPixel) -> Floats:
        """Of all that there is to find."""
        return np.minimum(np.asarray(found) / (self.total or 1), 1)


class _Tile(NamedTuple):
    bands: list[Any]  # the three of `Gains`, the hours, and for a swath the three of `Water`
    mapped: Bools
    sums: list[float]  # what there is to find; the pixels that are mapped, and unsurveyed; whether any can be searched


def weigh_prospects(layers: SearchLayers, spacing_m: float, progress: Progress) -> SearchGainGrid:
    fine = layers.chances.grid
    own = RasterView(layers.chances, layers.chances.grid, value_checks.weights)
    factor = int(np.ceil(np.sqrt(fine.width * fine.height / MOST_PLANNED_CELLS)))
    grid = fine.coarsened(factor)
    water = RiskMap(layers.chances, layers.contacts) if layers.of_mines else None
    detection: Any = layers.detection
    rate = layers.hours_per_km2
    sonar = layers.sonar
    detections = (
        RasterView(detection, fine, value_checks.probabilities, fill=0.0) if isinstance(detection, Raster) else None
    )
    rates = WholePixelsView(rate, fine, value_checks.costs) if isinstance(rate, Raster) else None
    best, mean = lane_levels(sonar, spacing_m, GroundGrid(grid).sides_m(grid.window).min()) if sonar else (1.0, 1.0)
    buried_in_map = water.p_dc.label.buried if water and water.p_dc else 0.0
    buried_in_detection = detection.label.buried if detections else 0.0
    buried = max(buried_in_map, buried_in_detection)

    def work(part: Window) -> _Tile:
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
        within = present * (hours > 0) if rates else present
        if buried:
            within = within * findable_share(achieved, buried_in_map, buried)
            achieved = sonar_p_dc(achieved, buried_in_map)
            chance = sonar_p_dc(chance, buried_in_detection)
        gains = Gains.of(within, chance * np.float32(best) if sonar else chance, achieved, layers.dependence)
        sums: list[Any] = [
            present.sum(dtype=float),
            np.count_nonzero(mapped),
            np.count_nonzero(mapped & water.unsurveyed(window, searched)) if water else 0,
            gains.first.any() or (hours * chance).any(),
        ]
        bands = [gains.first, gains.second, gains.ratio, hours, *([within, achieved, chance] if sonar else [])]
        if factor == 1:
            return _Tile(bands, mapped, sums)
        on_map = np.zeros(window.shape, bool)
        on_map[: fine.height - window.row, : fine.width - window.column] = True
        return _Tile(_in_squares(bands, on_map, factor), shrunk(mapped, factor) > 0, sums)

    bands = np.empty((7 if sonar else 4, *grid.window.shape), np.float32)
    mapped = np.empty(grid.window.shape, bool)
    tiles = (
        plan_tiles(fine, filter(None, [own, detections, rates]))
        if factor == 1
        else grid.window.tiles(grid.width, max(2**20 // fine.width // factor, 1))
    )
    sums = np.zeros(4)
    for part, tile in map_tiles(work, tiles, progress):
        for band, cells in zip(bands, tile.bands, strict=True):
            band[part.within(grid.window)] = cells
        mapped[part.within(grid.window)] = tile.mapped
        sums = sums + tile.sums
    total, pixels, unsurveyed, searchable = sums.tolist()
    # A survey may leave no mine to find, or none that this sonar could. That is an answer, and no fault.
    surveyed = water is not None and water.p_dc is not None and pixels > 0
    if not (total > 0 or surveyed):
        raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=layers.chances.name)
    if not (searchable if surveyed else bands[0].any()):
        raise UserError(
            "A search could find nothing. Check that the probability of detection is above 0, and that the detection "
            "and cost rasters cover the map."
        )
    if not layers.of_mines:
        bands[:2] /= total
        bands[4:5] /= total
    return SearchGainGrid(
        grid,
        np.array(fine.window.shape) / factor,
        Gains(*bands[:3]),
        bands[3],
        mapped,
        total if layers.of_mines else 1.0,
        unsurveyed / pixels if surveyed else None,
        Swath(sonar, best, Water(bands[4], bands[5], bands[6], layers.dependence)) if sonar else None,
        mean / (best or 1),
        buried,
    )


def _in_squares(bands: list[Any], on_map: Bools, factor: int) -> list[Floats]:
    """The bands of a `_Tile`. A track may run anywhere in a square, so all of it must be open."""
    first, second, ratio, hours, *water = bands
    free = (shrunk(on_map & (hours == 0), factor) == 0) * np.float32(factor**2)
    first, second, third, hours, *present = (
        shrunk(values, factor) * free for values in (first, second, second * ratio, hours, *water[:1])
    )
    means = (shrunk(values * on_map, factor) / shrunk(on_map, factor) for values in water[1:])
    return [first, second, third / np.maximum(second, np.float32(1e-37)), hours, *present, *means]
