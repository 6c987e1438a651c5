"""Making the remaining-mine map and its totals, in two passes over the tiles.

The first pass reads the inputs, gathers their sums, and leaves each pixel's miss ratio in the output. The sums and the
contacts give the posterior of the density. The second pass turns the miss ratios into probabilities, so that p_DC and
p_FA need not be decoded again. `core.hunting` explains the method and its terms.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...core.hunting.assessment import Assessment, DensityPrior, assess, contact_shortfall_p_value
from ...core.hunting.contacts import ContactLikelihoods, ContactSites, contact_likelihoods
from ...core.hunting.evidence import Evidence, Status
from ...core.hunting.parameters import PAPER_P_FA, SensorParameters
from ...core.hunting.pixel_risk import BackgroundRisk, contact_pixel_risks
from ...core.hunting.survey_sums import SeabedTile, SurveySums, summarise_tile, weighted_sum
from ...core.messages import Message, UserError
from ...gis.grid import Grid, Window
from ...gis.progress import Progress, map_tiles
from ...gis.raster.writer import RasterWriter
from ...gis.table.writer import Table
from ..quantities import Quantity, write_quantities
from .contact_lists import ContactList
from .contact_positions import ContactPixels, place_contacts
from .survey import Survey, SurveyLayers, no_p_fa_in_survey
from .unsurveyed_water import outline_unsurveyed

RISK_BAND = 1
P_DC_BAND = 2

#: For more new pixels than this, reading them one by one gains nothing over a whole pass.
_MAX_NEW_PIXELS = 50

#: The significance level at which a hunt has too few contacts for its p_FA.
_SHORTFALL_SIGNIFICANCE = 0.001


@dataclass(frozen=True)
class HuntRequest:
    """All the inputs of an assessment."""

    layers: SurveyLayers
    contacts: ContactList | None  # None if no list was given, which counts as finding nothing
    sensors: SensorParameters
    prior: DensityPrior

    @property
    def notes(self) -> list[Message]:
        """Notes for the log on how the area and the contacts were read."""
        notes = list(self.layers.area.notes) if self.layers.area else []
        if self.contacts:
            notes.append(self.contacts.describe())
        return notes


@dataclass(frozen=True)
class HuntResult:
    """A finished assessment, with what its outputs need."""

    survey: Survey
    contacts: ContactList | None
    columns: Floats  # (contacts,) fractional positions on the grid
    rows: Floats
    sites: ContactSites  # the survey's values under each contact
    likelihoods: ContactLikelihoods
    assessment: Assessment
    share_without_p_fa: float  # the share of the surveyed water where p_FA is NoData
    mean_p_fa: float  # the mean p_FA of a cell, which is used there

    @property
    def grid(self) -> Grid:
        """The grid of the map: that of p_DC, extended over the area."""
        return self.survey.grid

    @property
    def has_too_few_contacts(self) -> bool:
        """Whether false alarms alone should have given far more contacts, so that the list may be incomplete."""
        p_value = contact_shortfall_p_value(int(self.sites.inside.sum()), self.assessment.survey)
        return p_value < _SHORTFALL_SIGNIFICANCE

    def live_mines(self, inside: bool = True) -> list[Evidence]:
        """Return the records of the identified mines that are not yet neutralised, in the area or outside it."""
        records = zip(self.contacts.evidence if self.contacts else [], self.sites.inside, strict=True)
        return [record for record, is_inside in records if is_inside == inside and record.status is Status.MINE]

    def flag_masks(self) -> dict[str, Bools]:
        """Return a mask of the contacts for each reason to doubt a contact's risk. No contact has two reasons.

        The keys are the values of the output field "flag". "low_p_dc" means that the contact's p_DC was raised, and
        "high_p_fa" that the sonar cannot tell a mine from clutter there.
        """
        sites = self.sites
        surveyed = sites.inside & (sites.p_dc > 0)
        cluttered = sites.p_fa >= self.likelihoods.p_dc
        return {
            "outside_area": ~sites.inside,
            "unsurveyed": sites.inside & ~surveyed,
            "high_p_fa": surveyed & cluttered,
            "low_p_dc": surveyed & ~cluttered & (self.likelihoods.p_dc > sites.p_dc),
        }

    def contact_flags(self) -> list[str | None]:
        """Return each contact's key in `flag_masks`, or None if it has no flag."""
        flags: list[str | None] = [None] * len(self.sites.inside)
        for flag, mask in self.flag_masks().items():
            for contact in np.flatnonzero(mask):
                flags[contact] = flag
        return flags


@dataclass(frozen=True)
class MapOutput:
    """Where and how to write a remaining-mine map."""

    path: Path  # of a GeoTIFF
    band_names: Mapping[int, str]  # by band number, in the user's language
    outline_unsurveyed: bool  # whether polygons over the unsurveyed water are wanted too


@dataclass(frozen=True)
class RemainingMineMap:
    """A hunt whose map has been written."""

    hunt: HuntResult
    path: Path
    unsurveyed: Table | None  # polygons over the unsurveyed water, if they were asked for


@dataclass(frozen=True)
class _TileScan:
    """What the first pass makes of a tile."""

    bands: list[Floats]  # of the map, with the miss ratio in place of the risk; NaN outside the area
    sums: SurveySums
    cells_without_p_fa: float  # the number of surveyed cells where p_FA is NoData
    contact_indexes: Ints  # of the contacts in the tile
    samples: Floats  # (5, contacts in the tile) p_dc, p_fa, cells, weight and pixel_cells, as in `ContactSites`


@dataclass(frozen=True)
class _SurveyScan:
    """What the first pass makes of the whole survey."""

    sums: SurveySums
    samples: Floats  # (5, contacts) as in `_TileScan`
    mean_p_fa: float
    share_without_p_fa: float


def map_remaining(request: HuntRequest, output: MapOutput, progress: Progress) -> RemainingMineMap:
    """Assess a hunt, and write its map as an unstyled GeoTIFF.

    `RISK_BAND` is the probability that at least one mine remains in the pixel. `P_DC_BAND` is the p_DC used, which is 0
    where unsurveyed. If the survey has a band of the share covered, a third band repeats it. All are NaN
    outside the area.

    Raises `UserError` for inputs that cannot be right: see `Survey`, `place_contacts` and `assess`.
    """
    hunt = _write_map(request, output, progress.part(0, 0.9))
    unsurveyed = None
    if output.outline_unsurveyed:
        has_any = bool(hunt.assessment.survey.unsurveyed_cells)
        unsurveyed = outline_unsurveyed(output.path, P_DC_BAND, hunt.grid, has_any, progress.part(0.9, 1))
    return RemainingMineMap(hunt, output.path, unsurveyed)


def _write_map(request: HuntRequest, output: MapOutput, progress: Progress) -> HuntResult:
    """Make both passes over the survey."""
    survey = Survey(request.layers, progress.part(0, 0.1))
    grid = survey.grid
    bands = [Quantity.REMAINING_MINES, Quantity.P_DC]  # `_scan_tile` gives their values, in the same order
    if survey.has_covered_band:
        bands.append(Quantity.COVERED)
    with write_quantities(output.path, grid, survey.tiles, bands, buried=survey.buried) as writer:
        for band, name in output.band_names.items():
            writer.name_band(band, name)
        hunt = assess_hunt(survey, request, progress.part(0.1, 0.7), writer)
        density = hunt.assessment.density
        flat_indexes, risks = contact_pixel_risks(density, hunt.sites, hunt.likelihoods)
        pixels = ContactPixels(flat_indexes % grid.width, flat_indexes // grid.width)
        _second_pass(writer, survey, BackgroundRisk(density), pixels, risks, progress.part(0.7, 1))
    return hunt


def assess_hunt(
    survey: Survey, request: HuntRequest, progress: Progress, output: RasterWriter | None = None
) -> HuntResult:
    """Make the first pass over the survey, and compute the totals. The pass writes its bands to `output`, if given."""
    columns, rows, inside = place_contacts(survey, request.contacts)
    pixels = ContactPixels.of(survey.grid, columns, rows, inside)
    scan = _first_pass(output, survey, pixels, progress)
    sites = _contact_sites(survey.grid, pixels, inside, scan.samples, scan.mean_p_fa)
    likelihoods, assessment = _assess_contacts(request, sites, scan.sums, progress)
    return HuntResult(
        survey, request.contacts, columns, rows, sites, likelihoods, assessment, scan.share_without_p_fa, scan.mean_p_fa
    )


def reassess(hunt: HuntResult, request: HuntRequest, progress: Progress) -> HuntResult | None:
    """Compute the totals for other contacts or parameters on an earlier hunt's survey, without a pass over it.

    `request.layers` must be those of `hunt`. Only the pixels that held no contact before are read. Returns None if
    there are so many of those that a whole pass is as quick.
    """
    survey = hunt.survey
    earlier = hunt.sites
    columns, rows, inside = place_contacts(survey, request.contacts)
    pixels = ContactPixels.of(survey.grid, columns, rows, inside)
    earlier_samples = np.array([earlier.p_dc, earlier.p_fa, earlier.cells, earlier.weight, earlier.pixel_cells])
    contact_in_pixel = {pixel: contact for contact, pixel in enumerate(earlier.pixel.tolist())}
    earlier_index = np.array(
        [contact_in_pixel.get(pixel, -1) for pixel in pixels.flat_indexes(survey.grid).tolist()], np.int64
    )
    new = np.flatnonzero((earlier_index < 0) & (pixels.rows >= 0))
    if len(new) > _MAX_NEW_PIXELS:
        return None
    samples = _default_samples(survey, len(inside))
    samples[:, earlier_index >= 0] = earlier_samples[:, earlier_index[earlier_index >= 0]]
    for column, row in zip(pixels.columns[new].tolist(), pixels.rows[new].tolist(), strict=True):
        scan = _scan_tile(survey, pixels, 0.0, Window(column, row, 1, 1))
        samples[:, scan.contact_indexes] = scan.samples
    sites = _contact_sites(survey.grid, pixels, inside, samples, hunt.mean_p_fa)
    likelihoods, assessment = _assess_contacts(request, sites, hunt.assessment.survey, progress)
    return replace(
        hunt,
        contacts=request.contacts,
        columns=columns,
        rows=rows,
        sites=sites,
        likelihoods=likelihoods,
        assessment=assessment,
    )


def _assess_contacts(
    request: HuntRequest, sites: ContactSites, sums: SurveySums, progress: Progress
) -> tuple[ContactLikelihoods, Assessment]:
    names = request.contacts.names if request.contacts else []
    evidence = request.contacts.evidence if request.contacts else []
    likelihoods = contact_likelihoods(names, evidence, sites, sums, request.sensors)
    return likelihoods, assess(sums, sites, likelihoods, request.prior, progress.check)


def _default_samples(survey: Survey, count: int) -> Floats:
    """Return the `_TileScan.samples` of contacts that lie off the grid: unsurveyed, with an average weight."""
    return np.tile([0.0, survey.uniform_p_fa, 0.0, 1.0, 0.0], (count, 1)).T


def _contact_sites(grid: Grid, pixels: ContactPixels, inside: Bools, samples: Floats, mean_p_fa: float) -> ContactSites:
    """Make the sites from the samples, with the survey's mean wherever p_FA is NoData."""
    sites = ContactSites(pixels.flat_indexes(grid), inside, *samples)
    sites.p_fa[np.isnan(sites.p_fa)] = mean_p_fa
    return sites


def _first_pass(output: RasterWriter | None, survey: Survey, pixels: ContactPixels, progress: Progress) -> _SurveyScan:
    """Read every tile, add up its sums, and sample the survey under the contacts."""
    samples = _default_samples(survey, len(pixels.rows))

    def scan(windows: list[Window], fallback_p_fa: float, stretch: Progress) -> Iterator[tuple[Window, _TileScan]]:
        for window, tile in map_tiles(partial(_scan_tile, survey, pixels, fallback_p_fa), windows, stretch):
            if output:
                output.write_bands(window, tile.bands)
            samples[:, tile.contact_indexes] = tile.samples
            yield window, tile

    # Gaps in p_FA take the survey's mean, which is known only afterwards. Tiles that have any are scanned again.
    all_sums = SurveySums()
    sums_without_gaps = SurveySums()
    cells_without_p_fa = 0.0
    tiles_with_gaps = []
    for window, tile in scan(survey.tiles, 0.0, progress.part(0, 0.8)):
        all_sums += tile.sums
        cells_without_p_fa += tile.cells_without_p_fa
        if tile.cells_without_p_fa:
            tiles_with_gaps.append(window)
        else:
            sums_without_gaps += tile.sums
    if not all_sums.cells:
        raise UserError("The area is too small to cover any part of a pixel.")
    if cells_without_p_fa > (1 - 1e-6) * all_sums.surveyed_cells:
        raise no_p_fa_in_survey()
    mean_p_fa = (
        all_sums.expected_false_alarms / (all_sums.surveyed_cells - cells_without_p_fa)
        if all_sums.surveyed_cells
        else PAPER_P_FA
    )
    sums = sum((tile.sums for _, tile in scan(tiles_with_gaps, mean_p_fa, progress.part(0.8, 1))), sums_without_gaps)
    share_without_p_fa = cells_without_p_fa / sums.surveyed_cells if cells_without_p_fa else 0.0
    return _SurveyScan(sums, samples, mean_p_fa, share_without_p_fa)


def _scan_tile(survey: Survey, pixels: ContactPixels, fallback_p_fa: float, window: Window) -> _TileScan:
    """Read one tile. `fallback_p_fa` replaces NoData in p_FA for the sums, but the samples keep their NaN."""
    p_dc = survey.p_dc(window)
    p_fa = survey.p_fa(window)
    weights = survey.weights(window)
    pixel_cells = survey.pixel_cells(window)
    shares = survey.area_shares(window)
    cells = pixel_cells * shares
    covered = survey.covered(window)
    contact_indexes, index = pixels.in_tile(window)
    samples = np.array(
        [np.broadcast_to(part, window.shape)[index] for part in (p_dc, p_fa, cells, weights, pixel_cells)]
    )

    cells_without_p_fa = 0.0
    if not isinstance(p_fa, float):
        missing = np.isnan(p_fa)
        if missing.any():
            cells_without_p_fa = weighted_sum(missing & (p_dc > 0), cells if covered is None else cells * covered)
            np.copyto(p_fa, fallback_p_fa, where=missing)
    sums, miss = summarise_tile(SeabedTile(p_dc, p_fa, cells, weights, covered))
    bands = [miss, p_dc] if covered is None else [miss, p_dc, covered]  # in the order of `_write_map`
    if not isinstance(shares, float):
        for band in bands:
            np.copyto(band, np.nan, where=shares == 0)
    return _TileScan(bands, sums, cells_without_p_fa, contact_indexes, samples)


def _second_pass(
    output: RasterWriter,
    survey: Survey,
    background: BackgroundRisk,
    pixels: ContactPixels,
    risks: Floats,
    progress: Progress,
) -> None:
    """Replace the miss ratios in the output by risks. `risks` are those of the `pixels` that hold contacts."""

    def risk(window: Window, miss: Floats) -> Floats:
        values = background(miss, survey.pixel_cells(window), survey.weights(window))
        contact_indexes, index = pixels.in_tile(window)
        values[index] = risks[contact_indexes]
        return values

    for window, values in map_tiles(risk, survey.tiles, progress, fetch=partial(output.read, RISK_BAND)):
        output.write(RISK_BAND, window, values)
