"""Simulating a hunt on a synthetic seabed or on the user's rasters, and returning it as layers."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, PerPixel
from ...core.hunting.evidence import MAX_CONTACTS, stored_words
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2, DecisionParameters, SensorParameters
from ...core.hunting.simulation import SimulatedObject, paper_seabed, patchy_seabed, simulate_objects
from ...core.hunting.survey_sums import SeabedTile, weighted_sum
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.view import plan_tiles
from ...gis.table.writer import Table, new_fields
from ..quantities import Quantity, write_quantities
from .evidence_layer import evidence_fields
from .survey import Survey, SurveyLayers, no_p_fa_in_survey

#: Gives the p_DC, and the p_FA of a cell, for each pixel of a window.
SeabedSource = Callable[[np.random.Generator, Window], tuple[Floats, PerPixel]]


#: Made-up seabeds lie in open Atlantic water, far from any real minefield.
_CRS = "EPSG:32625"
_CORNER = (500_000.0, 4_500_000.0)


@dataclass(frozen=True)
class SyntheticSeabed:
    """The size and kind of a seabed to make up."""

    width: int  # in pixels
    height: int  # in pixels
    pixel_m: float  # the side of a pixel
    patchy: bool  # sand with patches of rough ground, or else the paper's independent pixels


@dataclass(frozen=True)
class SimulationRequest:
    """The inputs of 'Simulate a mine hunt'."""

    seabed: SurveyLayers | SyntheticSeabed
    density: float  # mines per km²
    share_surveyed: float  # of the grid's columns, from the first
    sensors: SensorParameters
    decisions: DecisionParameters
    seed: int


@dataclass(frozen=True)
class SimulatedHunt:
    """The records of a simulated hunt, and the truth behind them."""

    evidence: Table  # a point for each contact, with the fields of an evidence layer
    truth: Table  # a point for each mine, with its contact's name and whether it remains
    deployed: int  # the number of mines laid
    remaining: int  # the number still there


def _synthetic_source(seabed: SyntheticSeabed, seed: int) -> tuple[Grid, SeabedSource]:
    """Return the grid of a synthetic seabed, and the function that draws its tiles."""

    def draw(rng: np.random.Generator, window: Window) -> tuple[Floats, Floats]:
        if not seabed.patchy:
            return paper_seabed(rng, window.shape)
        x = window.column + np.arange(window.width)
        y = window.row + np.arange(window.height)
        return patchy_seabed(seed, x * seabed.pixel_m, y * seabed.pixel_m)

    transform = (_CORNER[0], seabed.pixel_m, 0.0, _CORNER[1], 0.0, -seabed.pixel_m)
    return Grid(Crs.named(_CRS), transform, seabed.width, seabed.height), draw


def _raster_source(layers: SurveyLayers, progress: Progress) -> tuple[Grid, SeabedSource]:
    """Return the grid and tiles of the user's rasters.

    Where only p_FA is NoData it is the mean, as in an assessment.
    """
    survey = Survey(layers, progress)

    def p_fa_terms(window: Window) -> tuple[Floats, Floats, Floats]:
        surveyed = survey.p_dc(window) > 0
        p_fa = np.where(surveyed, survey.p_fa(window), np.nan)
        return p_fa, np.isfinite(p_fa), surveyed

    p_fa_sum, cells_with_p_fa, surveyed = survey.sums_over_area(p_fa_terms, progress)
    if surveyed and not cells_with_p_fa:
        raise no_p_fa_in_survey()
    mean_p_fa = p_fa_sum / cells_with_p_fa if cells_with_p_fa else 0.0
    return survey.grid, lambda _, window: (survey.p_dc(window), np.nan_to_num(survey.p_fa(window), nan=mean_p_fa))


def simulate_hunt(
    request: SimulationRequest,
    p_dc_path: Path | None,
    p_fa_path: Path | None,
    progress: Progress,
) -> SimulatedHunt:
    """Simulate a hunt tile by tile, and write each of the rasters of p_DC and p_FA that has a path.

    Each tile has a random stream of its own, so the result does not depend on the threads. The rasters are NaN where
    unsurveyed, and p_FA is for a whole pixel. Raises `UserError` if there would be more than `MAX_CONTACTS` objects.
    """
    seabed = request.seabed
    if isinstance(seabed, SyntheticSeabed):
        grid, source = _synthetic_source(seabed, request.seed)
    else:
        grid, source = _raster_source(seabed, progress.part(0, 0.2))
    tiles = plan_tiles(grid)
    _refuse_too_many(request.density * grid.width * grid.height * grid.pixel_size_m2 / 1e6)

    def simulate_tile(window: Window) -> tuple[list[SimulatedObject], list[Floats]]:
        """Return a tile's objects, and its values for the rasters of p_DC and p_FA."""
        rng = np.random.default_rng([request.seed, window.column, window.row])
        p_dc, p_fa = source(rng, window)
        first_unsurveyed = max(round(request.share_surveyed * grid.width) - window.column, 0)
        p_dc[:, first_unsurveyed:] = 0
        p_fa = np.where(p_dc > 0, p_fa, 0)
        cells = grid.areas_m2(window) / CELL_M2
        _refuse_too_many(weighted_sum(p_fa, cells))
        objects = simulate_objects(
            rng, SeabedTile(p_dc, p_fa, cells), request.density, request.sensors, request.decisions
        )
        return objects, [np.where(p_dc > 0, values, np.nan) for values in (p_dc, rescale_p_fa(p_fa, cells))]

    objects = []
    pixels = []
    buried = seabed.p_dc.label.buried if isinstance(seabed, SurveyLayers) else 0.0
    with ExitStack() as files:
        outputs = [
            files.enter_context(write_quantities(path, grid, tiles, [quantity], buried=buried)) if path else None
            for path, quantity in ((p_dc_path, Quantity.P_DC), (p_fa_path, Quantity.P_FA))
        ]
        for window, (found, rasters) in map_tiles(simulate_tile, tiles, progress.part(0.2, 1)):
            for output, values in zip(outputs, rasters, strict=True):
                if output:
                    output.write(1, window, values)
            objects += found
            pixels += [(window.column + item.column, window.row + item.row) for item in found]
            _refuse_too_many(len(objects))
    columns, rows = np.reshape(pixels, (-1, 2)).T
    return _simulated_hunt(grid, objects, shapely.points(*grid.to_map(columns, rows)))


def _simulated_hunt(grid: Grid, objects: list[SimulatedObject], points: np.ndarray) -> SimulatedHunt:
    """Name the contacts, and make the tables of evidence and truth. `points` has one for each object."""
    contacts: list[list[str | None]] = []
    contact_points = []
    mines = []
    mine_points = []
    # In order along the grid, so that a contact's number does not give away what it is.
    for index in np.lexsort(shapely.get_coordinates(points).T[::-1]):
        item = objects[index]
        name = None
        if item.evidence is not None:
            name = f"C-{len(contacts) + 1:04}"
            contacts.append([name, *stored_words(item.evidence)])
            contact_points.append(points[index])
        if item.mine:
            mines.append([name, "yes" if item.remains else "no"])
            mine_points.append(points[index])
    return SimulatedHunt(
        Table(evidence_fields(), contacts, contact_points, Qgis.WkbType.Point, grid.crs),
        Table(new_fields(contact=str, remains=str), mines, mine_points, Qgis.WkbType.Point, grid.crs),
        len(mines),
        sum(item.remains for item in objects),
    )


def _refuse_too_many(objects: float) -> None:
    if objects > MAX_CONTACTS:
        raise UserError(
            "The simulation would hold more than the limit of {limit:,} mines and false alarms. Use a smaller area, "
            "or a lower density or p_FA.",
            limit=MAX_CONTACTS,
        )
