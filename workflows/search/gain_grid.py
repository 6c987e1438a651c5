"""Reading a probability map, with its detection and cost rasters, into the gains and hours of searching each cell."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ...core.arrays import Bools, Floats
from ...core.hunting.burial import findable_share, p_dc_of_unburied
from ...core.hunting.peaks import poisson_mean_of_risk, remove_contact_peaks
from ...core.messages import UserError
from ...core.search.gain_grid import GainBands, SearchGainGrid, UnevenSwath, merge_pixels_into_cells
from ...core.search.gains import LookGains
from ...core.search.lanes import CellsBeforePlan, LaneLevels, lane_p_dc_levels
from ...core.surface import block_means
from ...core.survey.sonar import Sonar
from ...gis.grid import Grid, Window
from ...gis.ground_grid import GroundGrid
from ...gis.progress import Progress, map_tiles
from ...gis.raster import value_checks
from ...gis.raster.overlaps import WholePixelsView
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView, plan_tiles
from ..routes.risk_map import KnownContacts, RiskMap

#: A map with more pixels than this is planned in cells that are squares of pixels.
MOST_PLANNED_CELLS = 8_000_000
#: Such a map is read in strips of about this many pixels.
_PIXELS_IN_STRIP = 2**20


@dataclass(frozen=True)
class SearchLayers:
    """What there is to find, how well a look finds it, and what a look costs."""

    probability_map: Raster  # of one lost object, on any scale, or of remaining mines
    is_mine_map: bool  # whether its cells are independent, and do not add up to one lost object
    detection: Raster | float  # the p_DC of one look; with a `sonar`, the factor by which that one's p_DC is multiplied
    hours_per_km2: Raster | float  # for one look; NoData cannot be searched
    dependence: float  # between passes, from 0 to 1
    contacts: KnownContacts | None  # those in a mine map, which need no search
    sonar: Sonar | None  # given only if it does not cover its lane evenly


class _Totals(NamedTuple):
    """Sums over the map's own pixels, which add up from tile to tile."""

    to_find: float  # on the map's own scale, or in mines
    mapped_pixels: float
    unsurveyed_pixels: float
    searchable_tiles: float  # those with a gain, or with an open pixel in which the sonar detects anything


class _Tile(NamedTuple):
    bands: GainBands
    is_mapped: Bools
    totals: _Totals


def planning_grid(probability_map: Raster) -> Grid:
    """Return the grid of the cells that a plan is made in: the map's own, or a coarser one if the map is large."""
    return probability_map.grid.coarsened(_pixels_per_cell(probability_map.grid))


def _pixels_per_cell(map_grid: Grid) -> int:
    return int(np.ceil(np.sqrt(map_grid.width * map_grid.height / MOST_PLANNED_CELLS)))


def build_gain_grid(layers: SearchLayers, ground: GroundGrid, spacing_m: float, progress: Progress) -> SearchGainGrid:
    """Work out the gain and the hours of a look at each cell of the map's `planning_grid`, which `ground` holds.

    The gains of a lost object are scaled so that the whole map holds a probability of 1. Those of a mine map are
    expected numbers of undiscovered mines. Raises `UserError` if there is nothing to find, or no way to find it.
    """
    grid = ground.grid
    levels = LaneLevels(best=1.0, mean=1.0)
    if layers.sonar:
        levels = lane_p_dc_levels(layers.sonar, spacing_m, ground.sides_m(grid.window).min())
    reader = _GainReader(layers, levels.best)
    bands, is_mapped, totals = reader.read_all(grid, progress)

    # A survey may leave no mine to find, or none that this sonar could. That is an answer, and no fault.
    was_surveyed = reader.has_p_dc and totals.mapped_pixels > 0
    if not (totals.to_find > 0 or was_surveyed):
        raise UserError("Layer '{layer}' has no probability above 0 to search for.", layer=layers.probability_map.name)
    can_search = totals.searchable_tiles if was_surveyed else bands.first_gain.any()
    if not can_search:
        raise UserError(
            "A search could find nothing. Check that the probability of detection is above 0, and that the detection "
            "and cost rasters cover the map."
        )
    if not layers.is_mine_map:
        for amounts in (bands.first_gain, bands.second_gain, bands.remaining):
            if amounts is not None:
                amounts /= totals.to_find
    swath = None
    if layers.sonar:
        cells = CellsBeforePlan(
            remaining=np.asarray(bands.remaining),
            achieved_p_dc=np.asarray(bands.achieved_p_dc),
            p_dc_factor=np.asarray(bands.p_dc_factor),
            dependence=layers.dependence,
        )
        swath = UnevenSwath(layers.sonar, levels.best, cells)
    return SearchGainGrid(
        extent=np.array(layers.probability_map.grid.window.shape) / reader.pixels_per_cell,
        gains=LookGains(bands.first_gain, bands.second_gain, bands.gain_ratio),
        hours=bands.hours,
        is_mapped=is_mapped,
        total_to_find=totals.to_find if layers.is_mine_map else 1.0,
        unsurveyed_share=totals.unsurveyed_pixels / totals.mapped_pixels if was_surveyed else None,
        swath=swath,
        unaligned_lane_efficiency=levels.mean / (levels.best or 1),
        buried_share=reader.buried_share,
    )


class _GainReader:
    """Reads the layers on the map's own pixels, tile by tile. Threads may share an instance."""

    def __init__(self, layers: SearchLayers, best_lane_p_dc: float) -> None:
        self._layers = layers
        self._best_lane_p_dc = best_lane_p_dc
        self._map_grid = layers.probability_map.grid
        self.pixels_per_cell = _pixels_per_cell(self._map_grid)
        self._map_view = RasterView(layers.probability_map, self._map_grid, value_checks.weights)
        self._mine_map = RiskMap(layers.probability_map, layers.contacts) if layers.is_mine_map else None
        self._detection_view = None
        self._buried_in_detection = 0.0
        if isinstance(layers.detection, Raster):
            self._detection_view = RasterView(layers.detection, self._map_grid, value_checks.probabilities, fill=0.0)
            self._buried_in_detection = layers.detection.label.buried
        self._cost_view = None
        if isinstance(layers.hours_per_km2, Raster):
            self._cost_view = WholePixelsView(layers.hours_per_km2, self._map_grid, value_checks.costs)
        p_dc_band = self._mine_map.p_dc if self._mine_map else None
        self.has_p_dc = p_dc_band is not None
        self._buried_in_map = p_dc_band.label.buried if p_dc_band else 0.0
        self.buried_share = max(self._buried_in_map, self._buried_in_detection)

    def read_all(self, grid: Grid, progress: Progress) -> _Tile:
        """Return all of the planning grid as one tile, with Float32 bands."""
        if self.pixels_per_cell == 1:
            tiles = plan_tiles(self._map_grid, filter(None, [self._map_view, self._detection_view, self._cost_view]))
        else:
            strip_rows = max(_PIXELS_IN_STRIP // self._map_grid.width // self.pixels_per_cell, 1)
            tiles = grid.window.tiles(grid.width, strip_rows)
        band_count = len(GainBands._fields) - (0 if self._layers.sonar else len(GainBands._field_defaults))
        bands = np.empty((band_count, *grid.window.shape), np.float32)
        is_mapped = np.empty(grid.window.shape, bool)
        totals = np.zeros(len(_Totals._fields))
        for window, tile in map_tiles(self._read_cells, tiles, progress):
            place = window.within(grid.window)
            for band, values in zip(bands, tile.bands[:band_count], strict=True):
                band[place] = values
            is_mapped[place] = tile.is_mapped
            totals = totals + tile.totals
        return _Tile(GainBands(*bands), is_mapped, _Totals(*totals.tolist()))

    def _read_cells(self, cells: Window) -> _Tile:
        """Read a window of the planning grid."""
        factor = self.pixels_per_cell
        window = Window(*(number * factor for number in cells))
        tile = self._read_pixels(window)
        if factor == 1:
            return tile
        on_map = np.zeros(window.shape, bool)
        on_map[: self._map_grid.height - window.row, : self._map_grid.width - window.column] = True
        bands = merge_pixels_into_cells(tile.bands, on_map, factor)
        return _Tile(bands, block_means(tile.is_mapped, factor) > 0, tile.totals)

    def _read_pixels(self, window: Window) -> _Tile:
        """Read a window of the map's own grid."""
        layers = self._layers
        mine_map = self._mine_map
        to_find, is_mapped, survey_p_dc = self._read_map(window)
        achieved_p_dc: Any = np.float32(0) if survey_p_dc is None else survey_p_dc.astype(np.float32, copy=False)
        hours = is_mapped * self._read_hours(window)
        p_dc = self._read_detection(window)
        findable = to_find * (hours > 0) if self._cost_view else to_find
        if self.buried_share:
            # Looks combine only among the objects that a sonar can find, so the rest are taken out of every figure.
            findable = findable * findable_share(achieved_p_dc, self._buried_in_map, self.buried_share)
            achieved_p_dc = p_dc_of_unburied(achieved_p_dc, self._buried_in_map)
            p_dc = p_dc_of_unburied(p_dc, self._buried_in_detection)
        look_p_dc = p_dc * np.float32(self._best_lane_p_dc) if layers.sonar else p_dc
        gains = LookGains.from_detection(findable, look_p_dc, achieved_p_dc, layers.dependence)

        bands = GainBands(gains.first_look, gains.second_look, gains.ratio, hours)
        if layers.sonar:
            bands = bands._replace(remaining=findable, achieved_p_dc=achieved_p_dc, p_dc_factor=p_dc)
        unsurveyed_pixels = np.count_nonzero(is_mapped & mine_map.unsurveyed(window, survey_p_dc)) if mine_map else 0
        totals = _Totals(
            to_find=float(to_find.sum(dtype=float)),
            mapped_pixels=float(np.count_nonzero(is_mapped)),
            unsurveyed_pixels=float(unsurveyed_pixels),
            searchable_tiles=float(gains.first_look.any() or (hours * p_dc).any()),
        )
        return _Tile(bands, is_mapped, totals)

    def _read_map(self, window: Window) -> tuple[Floats, Bools, Floats | None]:
        """Return what there is to find in each pixel, whether it is mapped, and the p_DC achieved if the map says."""
        mine_map = self._mine_map
        if mine_map is None:
            weights = self._map_view.read(window)
            return np.fmax(weights, 0, dtype=np.float32), ~np.isnan(weights), None
        probabilities = mine_map.background_risk(window)
        survey_p_dc = mine_map.achieved_p_dc(window)
        mines = poisson_mean_of_risk(probabilities)
        if not mine_map.has_contacts:
            mines = remove_contact_peaks(mines, survey_p_dc)
        return mines, ~np.isnan(probabilities), survey_p_dc

    def _read_hours(self, window: Window) -> Floats:
        """Return the hours of one look at each pixel, which are 0 where it cannot be searched."""
        hours_per_km2: Any = self._layers.hours_per_km2
        if self._cost_view:
            hours_per_km2 = np.fmax(self._cost_view.read(window), 0)
        return np.asarray(hours_per_km2 * self._map_grid.areas_m2(window) / 1e6, np.float32)

    def _read_detection(self, window: Window) -> Any:
        """Return the detection probability of each pixel, or one Float32 for all."""
        if self._detection_view:
            return self._detection_view.read(window).astype(np.float32, copy=False)
        everywhere: Any = self._layers.detection
        return np.float32(everywhere)
