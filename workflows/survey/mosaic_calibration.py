"""Learning a sonar calibration from the targets and false alarms that lie on a mosaic."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely

from ...core.arrays import Bools, Floats, Ints
from ...core.coverage import Coverage
from ...core.hunting.evidence import parse_evidence_value
from ...core.hunting.survey_sums import weighted_sum
from ...core.learning.examples import Examples
from ...core.messages import Message, UserError
from ...core.survey.calibration import (
    HeldOutPredictions,
    SonarCalibration,
    fit_detection,
    fit_false_alarms,
    make_examples,
)
from ...gis.grid import Grid, Window
from ...gis.ground_grid import GroundGrid
from ...gis.progress import Progress, map_tiles
from ...gis.vector.area import Area
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes, ShapeSource
from .mosaic import Mosaic, pixel_side_m, raster_feature_name

#: False alarms are set against up to the first number of background cells, and no fewer than the second.
_MOST_BACKGROUND_CELLS = 8000
_FEWEST_BACKGROUND_CELLS = 50
#: Many random places fall on NoData or outside the area, so far more are drawn than are needed.
_BACKGROUND_DRAWS = 25 * _MOST_BACKGROUND_CELLS
#: A cell counts as imaged if more than this share of it is.
_LEAST_IMAGED_SHARE = 0.5
_DETECTED_WORDS = {"detected": "yes", "found": "yes", "hit": "yes", "missed": "no", "miss": "no"}


@dataclass(frozen=True)
class CalibrationRecords:
    """The user's records of how a sonar did."""

    targets: ShapeSource  # every target that was laid, found or not
    detected_field: str  # which says whether each was detected and classified
    false_alarms: ShapeSource | None  # every contact that proved not to be a target
    area: ShapeSource | None  # in which false alarms were recorded; None for the whole mosaic
    seed: int  # of the random draws


@dataclass(frozen=True)
class ValidatedCalibration:
    """A calibration that has just been learnt, and how it did on held-out seabed."""

    calibration: SonarCalibration
    held_out_targets: HeldOutPredictions
    held_out_false_alarms: HeldOutPredictions | None  # None if no false alarms were given
    notes: list[Message]  # on the records that were used and left out


@dataclass(frozen=True)
class _SeabedSamples:
    """The seabed at some places. Each array has a row for each place."""

    features: dict[str, Floats]  # NaN at a place that was not read
    points: Floats  # (places, 2) in metres
    is_imaged: Bools
    is_in_area: Bools  # whether its cell touches the area in which false alarms were recorded
    searched_m2: float  # the imaged part of that area

    def examples(self, rows: Ints, labels: Bools) -> Examples:
        return make_examples({name: column[rows] for name, column in self.features.items()}, labels, self.points[rows])


class _TileSamples(NamedTuple):
    """The part of `_SeabedSamples` that one tile gives."""

    rows: Ints  # of the places in the tile
    features: dict[str, Floats]
    is_imaged: Bools
    is_in_area: Bools
    searched_m2: float


def calibrate_on_mosaic(mosaic: Mosaic, records: CalibrationRecords, progress: Progress) -> ValidatedCalibration:
    """Learn p_DC from the seabed around the targets, and the density of any false alarms from that around them.

    False alarms are set against background cells, which are drawn evenly from the imaged part of the area in which
    they were recorded. Records that are not on the mosaic are left out, and the notes count them.
    Raises `UserError` if a record is unfit, or if too few lie on the mosaic or on a further raster.
    """
    targets, false_alarms = _read_points(records)
    area = Area.of(records.area.read()) if records.area else None
    was_detected = _read_outcomes(targets, records.detected_field)

    # The places to sample are the targets, then any false alarms, and then the draws for their background.
    outline = _outline_in_cells(area, mosaic.grid)
    places = np.vstack([_positions_in_cells(layer, mosaic.grid) for layer in (targets, false_alarms) if layer])
    target_count = len(was_detected)
    record_count = len(places)
    if false_alarms:
        places = np.vstack([places, _draw_background(outline, records.seed)])
    samples = _sample_seabed(mosaic, places, record_count, outline if false_alarms else None, progress.part(0, 0.6))

    result = _learn_from_targets(mosaic, samples, was_detected, records.seed, progress.part(0.6, 0.8))
    if not false_alarms:
        return result

    usable = np.flatnonzero(samples.is_imaged & samples.is_in_area)
    recorded = usable[(usable >= target_count) & (usable < record_count)]
    background = usable[usable >= record_count][:_MOST_BACKGROUND_CELLS]
    if len(background) < _FEWEST_BACKGROUND_CELLS or (len(false_alarms.ids) and not len(recorded)):
        raise UserError(
            "No false alarm of '{layer}', or too little of the area, lies on the mosaic. Check the CRS.",
            layer=false_alarms.name,
        )
    rows = np.concatenate([recorded, background])
    examples = samples.examples(rows, labels=rows < record_count)
    calibration = result.calibration
    fitted = fit_false_alarms(calibration.encoder, examples, samples.searched_m2, records.seed, progress.part(0.8, 1))
    note = Message(
        "False alarms: {used:,} on {area:.3g} km². Left out, as not on that part of the mosaic: {off:,}.",
        used=len(recorded),
        area=samples.searched_m2 / 1e6,
        off=len(false_alarms.ids) - len(recorded),
    )
    return ValidatedCalibration(
        calibration=replace(calibration, false_alarm_model=fitted.model),
        held_out_targets=result.held_out_targets,
        held_out_false_alarms=fitted.held_out,
        notes=[*result.notes, note],
    )


def _learn_from_targets(
    mosaic: Mosaic, samples: _SeabedSamples, was_detected: Bools, seed: int, progress: Progress
) -> ValidatedCalibration:
    """Return a calibration without false alarms. The targets are the first rows of the samples."""
    rows = np.flatnonzero(samples.is_imaged[: len(was_detected)])
    detection = fit_detection(samples.examples(rows, was_detected[rows]), seed, progress)
    for name, view in mosaic.further_views.items():
        if np.isnan(samples.features[raster_feature_name(name)][rows]).all():
            raise UserError(
                "Layer '{layer}' has no value at any target. Check its extent and CRS.", layer=view.raster.name
            )
    calibration = SonarCalibration(
        encoder=detection.encoder,
        applicability=detection.applicability,
        detection_model=detection.model,
        max_p_dc=detection.max_p_dc,
        false_alarm_model=None,
        pixel_m=pixel_side_m(mosaic.raster),
        pixels_per_cell=mosaic.pixels_per_cell,
        window_cells=mosaic.window_cells,
        raster_names=list(mosaic.further_views),
    )
    note = Message(
        "Targets: {used:,}, of which {found:,} detected. Left out, as not on the mosaic: {off:,}.",
        used=len(rows),
        found=int(was_detected[rows].sum()),
        off=len(was_detected) - len(rows),
    )
    return ValidatedCalibration(calibration, detection.held_out, None, [note])


def _read_points(records: CalibrationRecords) -> tuple[Shapes, Shapes | None]:
    """Return the targets and any false alarms. Each part of a feature counts as a record of its own."""
    targets = records.targets.read([records.detected_field])
    false_alarms = records.false_alarms.read() if records.false_alarms else None
    for layer in filter(None, (targets, false_alarms)):
        layer.require_every_geometry()
    return targets.split_into_parts(), false_alarms.split_into_parts() if false_alarms else None


def _read_outcomes(targets: Shapes, field: str) -> Bools:
    """Return whether each target was detected and classified. A blank or an unknown word is refused."""
    outcomes = []
    for value, feature_id in zip(targets.column(field), targets.ids, strict=True):
        word = as_text(value)
        try:
            outcome = parse_evidence_value(field, _DETECTED_WORDS.get(word.casefold(), word))
            if outcome is None:
                raise UserError("'{field}' is blank. Use yes or no.", field=field)
        except UserError as fault:
            place = Message("'{table}', feature {number}", table=targets.name, number=int(feature_id))
            raise UserError("{place}: {fault}", place=place, fault=fault) from fault
        outcomes.append(outcome)
    return np.array(outcomes, bool)


def _outline_in_cells(area: Area | None, grid: Grid) -> shapely.Geometry:
    """Return the part of the area that lies on the grid, or without an area all of the grid, in (column, row)."""
    whole = shapely.box(0, 0, grid.width, grid.height)
    outline = area.in_pixels(grid) if area else whole
    return outline.intersection(whole)


def _positions_in_cells(layer: Shapes, grid: Grid) -> Floats:
    positions = layer.positions()
    return np.column_stack(grid.to_pixels(positions[:, 0], positions[:, 1], layer.crs))


def _draw_background(outline: shapely.Geometry, seed: int) -> Floats:
    """Return random places within the bounds of the outline. Those of an empty outline lie off the grid."""
    corner, far_corner = np.reshape(outline.bounds, (2, 2))
    fractions = np.random.default_rng(seed).random((_BACKGROUND_DRAWS, 2))
    return np.nan_to_num(corner + fractions * (far_corner - corner), nan=-1)


def _sample_seabed(
    mosaic: Mosaic, places: Floats, record_count: int, outline: shapely.Geometry | None, progress: Progress
) -> _SeabedSamples:
    """Read the features at places in (column, row), and measure the imaged area within any outline.

    A tile is read only if it touches the outline, or holds one of the first `record_count` places.
    """
    coverage = None if outline is None else Coverage(outline)

    def sample_tile(window: Window) -> _TileSamples | None:
        rows = np.flatnonzero(window.holds(*places.T))
        share_in_area = coverage.shares(*window) if coverage else np.zeros(window.shape, np.float32)
        if not (share_in_area.any() or (rows < record_count).any()):
            return None
        features, imaged_share = mosaic.read_features(window)
        is_imaged = imaged_share > _LEAST_IMAGED_SHARE
        cell_columns, cell_rows = (places[rows].astype(np.int64) - window[:2]).T
        return _TileSamples(
            rows=rows,
            features={name: values[cell_rows, cell_columns] for name, values in features.items()},
            is_imaged=is_imaged[cell_rows, cell_columns],
            is_in_area=share_in_area[cell_rows, cell_columns] > 0,
            searched_m2=weighted_sum(share_in_area * is_imaged, mosaic.grid.areas_m2(window)),
        )

    features: dict[str, Floats] = {}
    is_imaged = np.zeros(len(places), bool)
    is_in_area = np.zeros(len(places), bool)
    searched_m2 = 0.0
    for _, tile in map_tiles(sample_tile, mosaic.tiles, progress):
        if tile is None:
            continue
        is_imaged[tile.rows] = tile.is_imaged
        is_in_area[tile.rows] = tile.is_in_area
        searched_m2 += tile.searched_m2
        for name, values in tile.features.items():
            if name not in features:
                features[name] = np.full(len(places), np.nan)
            features[name][tile.rows] = values
    return _SeabedSamples(features, GroundGrid(mosaic.grid).to_plane(places), is_imaged, is_in_area, searched_m2)
