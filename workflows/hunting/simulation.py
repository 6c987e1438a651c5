"""Simulated hunts as layers."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from qgis.core import Qgis

from ...core.arrays import Floats, PerPixel
from ...core.hunting.evidence import MAX_CONTACTS, words
from ...core.hunting.network import rescale_p_fa
from ...core.hunting.parameters import CELL_M2, Decisions, Sensors
from ...core.hunting.simulation import SimulatedObject, paper_seabed, patchy_seabed, simulate_objects
from ...core.hunting.survey_sums import Seabed, weighted_sum
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.view import plan_tiles
from ...gis.table.writer import Table, new_fields
from ...presentation.hunting.styles import style_evidence, style_truth
from ..quantities import Quantity, write_quantities
from .evidence_layer import evidence_fields
from .survey import Survey, SurveyLayers, no_p_fa_in_survey

#: Gives the p_DC, and the p_FA of a cell, for each pixel of a window.
SeabedSource = Callable[[np.random.Generator, Window], tuple[Floats, PerPixel]]


#: Made-up seabeds lie in open Atlantic water, far from any real minefield.
_CRS = "EPSG:32625"
_CORNER = (500_000.0, 4_500_000.0)


@dataclass(frozen=True)
class MadeUpSeabed:
    width: int
    height: int
    pixel_m: float
    patchy: bool


@dataclass(frozen=True)
class Scenario:
    density: float  # mines per km²
    share_surveyed: float  # of the grid's columns, from the first
    sensors: Sensors
    decisions: Decisions
    seed: int


@dataclass(frozen=True)
class SimulatedHunt:
    evidence: Table
    truth: Table
    deployed: int
    remaining: int


def _make_up(seabed: MadeUpSeabed, seed: int) -> tuple[Grid, SeabedSource]:
    def draw(rng: np.random.Generator, window: Window) -> tuple[Floats, Floats]:
        if not seabed.patchy:
            return paper_seabed(rng, window.shape)
        x = window.column + np.arange(window.width)
        y = window.row + np.arange(window.height)
        return patchy_seabed(seed, x * seabed.pixel_m, y * seabed.pixel_m)

    transform = (_CORNER[0], seabed.pixel_m, 0.0, _CORNER[1], 0.0, -seabed.pixel_m)
    return Grid(Crs.named(_CRS), transform, seabed.width, seabed.height), draw


def _from_rasters(layers: SurveyLayers, progress: Progress) -> tuple[Grid, SeabedSource]:
    """The user's own rasters. Where only p_FA is NoData, it is the survey's mean, as in an assessment."""
    survey = Survey(layers, progress)

    def rated(window: Window) -> tuple[Floats, Floats, Floats]:
        surveyed = survey.p_dc(window) > 0
        p_fa = np.where(surveyed, survey.p_fa(window), np.nan)
        return p_fa, np.isfinite(p_fa), surveyed

    total, cells, surveyed = survey.sums_over_area(rated, progress)
    if surveyed and not cells:
        raise no_p_fa_in_survey()
    mean = total / cells if cells else 0.0
    return survey.grid, lambda _, window: (survey.p_dc(window), np.nan_to_num(survey.p_fa(window), nan=mean))


def simulate_hunt(
    seabed: SurveyLayers | MadeUpSeabed,
    scenario: Scenario,
    p_dc_path: Path | None,
    p_fa_path: Path | None,
    progress: Progress,
) -> SimulatedHunt:
    """Simulate tile by tile, and write the rasters that have a path."""
    if isinstance(seabed, MadeUpSeabed):
        grid, source = _make_up(seabed, scenario.seed)
    else:
        grid, source = _from_rasters(seabed, progress.part(0, 0.2))
    tiles = plan_tiles(grid)
    _refuse_too_many(scenario.density * grid.width * grid.height * grid.pixel_size_m2 / 1e6)

    def simulate(window: Window) -> tuple[list[SimulatedObject], list[Floats]]:
        rng = np.random.default_rng([scenario.seed, window.column, window.row])
        p_dc, p_fa = source(rng, window)
        p_dc[:, max(round(scenario.share_surveyed * grid.width) - window.column, 0) :] = 0
        p_fa = np.where(p_dc > 0, p_fa, 0)
        cells = grid.areas_m2(window) / CELL_M2
        _refuse_too_many(weighted_sum(p_fa, cells))
        objects = simulate_objects(
            rng, Seabed(p_dc, p_fa, cells), scenario.density, scenario.sensors, scenario.decisions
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
        for window, (found, rasters) in map_tiles(simulate, tiles, progress.part(0.2, 1)):
            for output, values in zip(outputs, rasters, strict=True):
                if output:
                    output.write(1, window, values)
            objects += found
            pixels += [(window.column + item.column, window.row + item.row) for item in found]
            _refuse_too_many(len(objects))
    return _as_tables(grid, objects, shapely.points(*grid.to_map(*np.reshape(pixels, (-1, 2)).T)))


def _as_tables(grid: Grid, objects: list[SimulatedObject], points: np.ndarray) -> SimulatedHunt:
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
            contacts.append([name, *words(item.evidence)])
            contact_points.append(points[index])
        if item.mine:
            mines.append([name, "yes" if item.remains else "no"])
            mine_points.append(points[index])
    return SimulatedHunt(
        Table(evidence_fields(), contacts, contact_points, Qgis.WkbType.Point, grid.crs, style_evidence),
        Table(new_fields(contact=str, remains=str), mines, mine_points, Qgis.WkbType.Point, grid.crs, style_truth),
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
