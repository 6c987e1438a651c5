"""The remaining-mine map, in two passes over the tiles.

The first reads the inputs, gathers their sums, and leaves each pixel's miss ratio in the output. The sums and the
contacts give the density. The second pass turns the miss ratios into probabilities, so no input is decoded twice.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.hunting.assessment import Assessment, DensityPrior, assess
from ...core.hunting.contacts import ContactCells, Sites, weigh_contacts
from ...core.hunting.parameters import PAPER_P_FA, Sensors
from ...core.hunting.pixels import BackgroundRisk, contact_risk
from ...core.hunting.survey_sums import Seabed, SurveySums, summarise, weighted_sum
from ...core.messages import Message, UserError
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.writer import RasterWriter
from ...gis.translation import tr
from ...presentation.hunting.legend import risk_classes
from ...presentation.styles import style_raster
from ..quantities import Quantity, write_quantities
from .contact_lists import ContactList
from .survey import Survey, SurveyLayers, no_p_fa_in_survey

RISK_BAND = 1
P_DC_BAND = 2

#: For more new pixels than this, reading them one by one gains nothing over a whole pass.
_MOST_NEW_PIXELS = 50

#: An area on the equator or the prime meridian has true neighbours with the other sign. A slip moves a contact further.
_LEAST_SLIP_DEGREES = 0.25


@dataclass(frozen=True)
class HuntRequest:
    """All that an assessment is made from."""

    layers: SurveyLayers
    contacts: ContactList | None
    sensors: Sensors
    prior: DensityPrior

    @property
    def notes(self) -> list[Message]:
        """How the inputs were read."""
        area = self.layers.area
        contacts = self.contacts
        return [*(area.notes if area else []), *([contacts.describe()] if contacts else [])]


@dataclass(frozen=True)
class Hunt:
    """A finished assessment, with what its outputs need."""

    survey: Survey
    contacts: ContactList | None
    columns: Floats  # the contacts' positions on the grid
    rows: Floats
    sites: Sites
    cells: ContactCells
    assessment: Assessment
    share_without_p_fa: float  # of the surveyed water
    mean_p_fa: float  # which stands in there

    @property
    def grid(self) -> Grid:
        return self.survey.grid


@dataclass(frozen=True)
class _Places:
    """The pixel of each contact. One that is off the grid has none: -1."""

    columns: Ints
    rows: Ints

    @classmethod
    def of(cls, grid: Grid, columns: Floats, rows: Floats, inside: Bools) -> "_Places":
        on_grid = inside | grid.window.holds(columns, rows)
        return cls(
            np.where(on_grid, np.clip(columns, 0, grid.width - 1), -1).astype(np.int64),
            np.where(on_grid, np.clip(rows, 0, grid.height - 1), -1).astype(np.int64),
        )

    def in_tile(self, window: Window) -> tuple[Ints, tuple[Ints, Ints]]:
        """The contacts in a tile, and their index in its arrays."""
        held = np.flatnonzero(window.holds(self.columns, self.rows))
        return held, (self.rows[held] - window.row, self.columns[held] - window.column)


@dataclass(frozen=True)
class _Scan:
    """What the first pass makes of a tile."""

    bands: list[Floats]  # of the map, with the miss ratio in place of the risk; NaN outside the area
    sums: SurveySums
    cells_without_p_fa: float  # surveyed ones
    held: Ints  # the contacts in the tile
    samples: Floats  # under them: a row for each of the seabed fields of `Sites`


def map_remaining(path: Path, request: HuntRequest, progress: Progress) -> Hunt:
    """Assess a hunt, and write its map as a styled GeoTIFF."""
    survey = Survey(request.layers, progress.part(0, 0.1))
    grid = survey.grid
    bands = [Quantity.REMAINING_MINES, Quantity.P_DC]
    if survey.has_partly_covered_pixels:
        bands.append(Quantity.COVERED)
    with write_quantities(path, grid, survey.tiles, bands, buried=survey.buried) as output:
        output.name_band(RISK_BAND, tr("Probability that a mine remains"))
        output.name_band(P_DC_BAND, tr("p_DC used (0: not surveyed)"))
        hunt = assess_hunt(survey, request, progress.part(0.1, 0.7), output)
        density = hunt.assessment.density
        pixels, risks = contact_risk(density, hunt.sites, hunt.cells)
        contact_pixels = _Places(pixels % grid.width, pixels // grid.width)
        _second_pass(output, survey, BackgroundRisk(density), contact_pixels, risks, progress.part(0.7, 1))
    style_raster(path, risk_classes(grid.pixel_size_m2), averaged=True)
    return hunt


def assess_hunt(survey: Survey, request: HuntRequest, progress: Progress, output: RasterWriter | None = None) -> Hunt:
    """The first pass and the totals."""
    columns, rows, inside = _place(survey, request.contacts)
    places = _Places.of(survey.grid, columns, rows, inside)
    sums, samples, mean_p_fa, without_p_fa = _first_pass(output, survey, places, progress)
    sites = _sites(survey.grid, places, inside, samples, mean_p_fa)
    cells, assessment = _weigh(request, sites, sums, progress)
    return Hunt(survey, request.contacts, columns, rows, sites, cells, assessment, without_p_fa, mean_p_fa)


def reassess(hunt: Hunt, request: HuntRequest, progress: Progress) -> Hunt | None:
    """The totals for other contacts or parameters on the same survey. Only the pixels of new contacts are read.

    It gives None if there are many of those.
    """
    survey = hunt.survey
    earlier = hunt.sites
    columns, rows, inside = _place(survey, request.contacts)
    places = _Places.of(survey.grid, columns, rows, inside)
    sampled = np.array([earlier.p_dc, earlier.p_fa, earlier.cells, earlier.weight, earlier.pixel_cells])
    known = dict(zip(earlier.pixel.tolist(), range(len(earlier.pixel)), strict=True))
    index = np.array(
        [known.get(pixel, -1) for pixel in (places.rows * survey.grid.width + places.columns).tolist()], np.int64
    )
    new = np.flatnonzero((index < 0) & (places.rows >= 0))
    if len(new) > _MOST_NEW_PIXELS:
        return None
    samples = _off_the_grid(survey, len(inside))
    samples[:, index >= 0] = sampled[:, index[index >= 0]]
    for column, row in zip(places.columns[new].tolist(), places.rows[new].tolist(), strict=True):
        pixel = _scan(survey, places, 0.0, Window(column, row, 1, 1))
        samples[:, pixel.held] = pixel.samples
    sites = _sites(survey.grid, places, inside, samples, hunt.mean_p_fa)
    cells, assessment = _weigh(request, sites, hunt.assessment.survey, progress)
    return replace(
        hunt, contacts=request.contacts, columns=columns, rows=rows, sites=sites, cells=cells, assessment=assessment
    )


def _weigh(request: HuntRequest, sites: Sites, sums: SurveySums, progress: Progress) -> tuple[ContactCells, Assessment]:
    names, evidence = (request.contacts.names, request.contacts.evidence) if request.contacts else ([], [])
    cells = weigh_contacts(names, evidence, sites, sums, request.sensors)
    return cells, assess(sums, sites, cells, request.prior, progress.check)


def _off_the_grid(survey: Survey, count: int) -> Floats:
    """The samples of contacts that have no pixel."""
    return np.tile([0.0, survey.even_p_fa, 0.0, 1.0, 0.0], (count, 1)).T


def _sites(grid: Grid, places: _Places, inside: Bools, samples: Floats, mean_p_fa: float) -> Sites:
    sites = Sites(places.rows * grid.width + places.columns, inside, *samples)
    sites.p_fa[np.isnan(sites.p_fa)] = mean_p_fa
    return sites


def _place(survey: Survey, contacts: ContactList | None) -> tuple[Floats, Floats, Bools]:
    """Each contact's position on the grid, and whether it lies in the area."""
    if contacts is None:
        return np.empty(0), np.empty(0), np.empty(0, bool)
    table = contacts.table
    hidden_columns, hidden_rows = survey.grid.to_pixels(*contacts.hidden, table.crs)
    if hidden := np.count_nonzero(survey.contains(hidden_columns, hidden_rows) | np.isnan(contacts.hidden[0])):
        raise UserError(
            "A selection or filter on '{layer}' hides {count} of the contacts inside the area. Even resolved contacts "
            "tell how densely it was mined, so leaving them out would understate what remains. Use the whole layer "
            "or, if you mean it, export the subset as a layer of its own.",
            layer=table.name,
            count=hidden,
        )
    columns, rows = survey.grid.to_pixels(table.x, table.y, table.crs)
    inside = survey.contains(columns, rows)
    if len(inside) and not inside.any():
        raise UserError(
            "All the contacts of '{layer}' lie outside the area. Check the layer's CRS ({crs}), and that the axis "
            "order of its coordinates is not swapped.",
            layer=table.name,
            crs=table.crs.label,
        )
    if not inside.all():
        _refuse_slips(survey, contacts, np.flatnonzero(~inside))
    return columns, rows, inside


def _refuse_slips(survey: Survey, contacts: ContactList, outside: Ints) -> None:
    """Refuse a contact far outside the area that would lie in it with its axes swapped, or with one sign changed."""
    table = contacts.table
    datum = table.crs.datum
    longitudes, latitudes = table.crs.transform(table.x[outside], table.y[outside], datum)
    for x, y in ((latitudes, longitudes), (-longitudes, latitudes), (longitudes, -latitudes)):
        far = np.hypot((x - longitudes + 180) % 360 - 180, y - latitudes) > _LEAST_SLIP_DEGREES
        slipped = far & survey.contains(*survey.grid.to_pixels(x, y, datum))
        if slipped.any():
            raise UserError(
                "Contact '{name}' of '{layer}' lies far outside the area, and would lie inside it with longitude and "
                "latitude swapped, or with one sign changed. Mend its position, or take it out of the list.",
                name=contacts.names[outside[slipped.argmax()]],
                layer=table.name,
            )


def _first_pass(
    output: RasterWriter | None, survey: Survey, places: _Places, progress: Progress
) -> tuple[SurveySums, Floats, float, float]:
    """The survey's sums, the seabed under the contacts, the mean p_FA, and the share of the survey that has none."""
    samples = _off_the_grid(survey, len(places.rows))

    def scan(windows: list[Window], fallback_p_fa: float, stretch: Progress) -> Iterator[tuple[Window, _Scan]]:
        for window, tile in map_tiles(partial(_scan, survey, places, fallback_p_fa), windows, stretch):
            if output:
                output.write_bands(window, tile.bands)
            samples[:, tile.held] = tile.samples
            yield window, tile

    # Gaps in p_FA take the survey's mean, which is known only afterwards. Tiles that have any are scanned again.
    whole = SurveySums()
    complete = SurveySums()
    missing = 0.0
    gaps = []
    for window, tile in scan(survey.tiles, 0.0, progress.part(0, 0.8)):
        whole += tile.sums
        missing += tile.cells_without_p_fa
        if tile.cells_without_p_fa:
            gaps.append(window)
        else:
            complete += tile.sums
    if not whole.cells:
        raise UserError("The area is too small to cover any part of a pixel.")
    if missing > (1 - 1e-6) * whole.surveyed_cells:
        raise no_p_fa_in_survey()
    mean_p_fa = whole.p_fa / (whole.surveyed_cells - missing) if whole.surveyed_cells else PAPER_P_FA
    sums = sum((tile.sums for _, tile in scan(gaps, mean_p_fa, progress.part(0.8, 1))), complete)
    return sums, samples, mean_p_fa, missing / sums.surveyed_cells if missing else 0.0


def _scan(survey: Survey, places: _Places, fallback_p_fa: float, window: Window) -> _Scan:
    p_dc = survey.p_dc(window)
    p_fa = survey.p_fa(window)
    weights = survey.weights(window)
    pixel_cells = survey.pixel_cells(window)
    shares = survey.shares(window)
    cells = pixel_cells * shares
    covered = survey.covered(window)
    held, index = places.in_tile(window)
    samples = np.array(
        [np.broadcast_to(part, window.shape)[index] for part in (p_dc, p_fa, cells, weights, pixel_cells)]
    )

    cells_without_p_fa = 0.0
    if not isinstance(p_fa, float) and (missing := np.isnan(p_fa)).any():
        cells_without_p_fa = weighted_sum(missing & (p_dc > 0), cells if covered is None else cells * covered)
        np.copyto(p_fa, fallback_p_fa, where=missing)
    sums, miss = summarise(Seabed(p_dc, p_fa, cells, weights, covered))
    bands = [miss, p_dc] if covered is None else [miss, p_dc, covered]
    if not isinstance(shares, float):
        for band in bands:
            np.copyto(band, np.nan, where=shares == 0)
    return _Scan(bands, sums, cells_without_p_fa, held, samples)


def _second_pass(
    output: RasterWriter, survey: Survey, background: BackgroundRisk, places: _Places, risks: Floats, progress: Progress
) -> None:
    def risk(window: Window, miss: Floats) -> Floats:
        values = background(miss, survey.pixel_cells(window), survey.weights(window))
        held, index = places.in_tile(window)
        values[index] = risks[held]
        return values

    for window, values in map_tiles(risk, survey.tiles, progress, fetch=partial(output.read, RISK_BAND)):
        output.write(RISK_BAND, window, values)
