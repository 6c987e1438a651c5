"""p_DC and p_FA from a sonar mosaic: calibrating a mapping on it, and applying one."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.coverage import Coverage
from ...core.hunting.evidence import parse_value
from ...core.hunting.survey_sums import weighted_sum
from ...core.learning.examples import Examples
from ...core.messages import Message, UserError
from ...core.survey import texture
from ...core.survey.calibration import HeldOut, SonarCalibration, examples_of, learn_detection, learn_rate
from ...gis.grid import Window
from ...gis.ground_grid import GroundGrid
from ...gis.progress import Progress, map_tiles
from ...gis.raster.reader import Raster
from ...gis.raster.view import RasterView
from ...gis.vector.area import Area
from ...gis.vector.reader import as_text
from ...gis.vector.shapes import Shapes
from ...presentation.hunting.legend import p_dc_classes
from ...presentation.styles import style_raster
from ..hunting.survey import COARSE_CELL_M
from ..quantities import Quantity, require_amounts, write_quantities

_BACKGROUND = 8000
_CHUNK = 16_384
_MOST_PIXELS_IN_WINDOW = 400
_DETECTED_WORDS = {"detected": "yes", "found": "yes", "hit": "yes", "missed": "no", "miss": "no"}


class Mosaic:
    """A mosaic and the further rasters, as features on a grid of cells. Threads may share an instance."""

    def __init__(self, raster: Raster, further: Mapping[str, Raster], factor: int, window: int) -> None:
        if factor * window > _MOST_PIXELS_IN_WINDOW:
            raise UserError(
                "A window may span at most {limit} pixels of the mosaic. Choose a smaller one, or resample the mosaic.",
                limit=_MOST_PIXELS_IN_WINDOW,
            )
        self.raster = raster.on_any_scale()
        self.factor = factor
        self.window = window
        self.grid = raster.grid.coarsened(factor)
        self.further = {name: RasterView(layer, self.grid) for name, layer in further.items()}
        side = max(768 // factor // 16, 2) * 16
        self.tiles = self.grid.window.tiles(side, side)

    @classmethod
    def with_cells(cls, raster: Raster, further: Mapping[str, Raster], cell_m: float, window_m: float) -> "Mosaic":
        for name, layer in further.items():
            require_amounts(layer, name)
        pixel_m = raster.grid.pixel_size_m2**0.5
        factor = max(round(cell_m / pixel_m), 1)
        return cls(raster, further, factor, max(int(window_m / (factor * pixel_m)) // 2 * 2 + 1, 7))

    @classmethod
    def for_mapping(cls, raster: Raster, further: Mapping[str, Raster], mapping: SonarCalibration) -> "Mosaic":
        pixel_m = raster.grid.pixel_size_m2**0.5
        if not 0.9 < pixel_m / mapping.pixel_m < 1.1:
            raise UserError(
                "The mapping was learnt on pixels of {learnt:.3g} m, but those of '{layer}' are {given:.3g} m. Texture "
                "depends on them, so resample the mosaic.",
                learnt=mapping.pixel_m,
                layer=raster.name,
                given=pixel_m,
            )
        offered = {name.casefold(): layer for name, layer in further.items()}
        if absent := [name for name in mapping.rasters if name.casefold() not in offered]:
            raise UserError("The mapping needs further rasters with these names: {names}.", names=", ".join(absent))
        return cls(raster, {name: offered[name.casefold()] for name in mapping.rasters}, mapping.factor, mapping.window)

    def features(self, window: Window) -> tuple[dict[str, Floats], Floats]:
        """The features of each cell, and the share of it that was imaged."""
        margin = texture.margin_cells(self.window)
        around = Window(
            window.column - margin, window.row - margin, window.width + 2 * margin, window.height + 2 * margin
        )
        measures, imaged = texture.measure(
            self.raster.read(Window(*(n * self.factor for n in around))), self.factor, self.window
        )
        inner = window.within(around)
        features = {name: values[inner] for name, values in measures.items()}
        return features | {f"value__{name}": view.read(window) for name, view in self.further.items()}, imaged[inner]


@dataclass(frozen=True)
class Calibration:
    mapping: SonarCalibration
    detection: HeldOut
    alarms: HeldOut | None
    notes: list[Message]


def detections(targets: Shapes, field: str) -> Bools:
    """Whether each target was detected and classified."""
    found = []
    for value, number in zip(targets.column(field), targets.ids, strict=True):
        try:
            found.append(parse_value(field, _DETECTED_WORDS.get(as_text(value).casefold(), as_text(value))))
            if found[-1] is None:
                raise UserError("'{field}' is blank. Use yes or no.", field=field)
        except UserError as fault:
            place = Message("'{table}', feature {number}", table=targets.name, number=int(number))
            raise UserError("{place}: {fault}", place=place, fault=fault) from fault
    return np.array(found, bool)


def calibrate(
    mosaic: Mosaic,
    targets: Shapes,
    found: Bools,
    alarms: Shapes | None,
    area: Area | None,
    seed: int,
    progress: Progress,
) -> Calibration:
    """False alarms are set against cells drawn evenly from the imaged part of the area in which they were recorded."""
    grid = mosaic.grid
    rng = np.random.default_rng(seed)
    outline = area.in_pixels(grid) if area else shapely.box(0, 0, grid.width, grid.height)
    outline = outline.intersection(shapely.box(0, 0, grid.width, grid.height))
    coverage = Coverage(outline)
    located = [(layer.positions(), layer.crs) for layer in (targets, alarms) if layer]
    places = np.vstack([np.column_stack(grid.to_pixels(at[:, 0], at[:, 1], crs)) for at, crs in located])
    given = len(places)
    if alarms:  # many fall on NoData, so there are some to spare
        corner = np.array(outline.bounds[:2])
        size = np.diff(np.reshape(outline.bounds, (2, 2)), axis=0)
        places = np.vstack([places, np.nan_to_num(corner + rng.random((25 * _BACKGROUND, 2)) * size, nan=-1)])

    def work(window: Window) -> tuple[Floats, dict[str, Floats], Floats, Floats, float]:
        held = np.flatnonzero(window.holds(*places.T))
        shares = coverage.shares(*window) * bool(alarms)
        if not (shares.any() or (held < given).any()):
            return held[:0], {}, np.empty(0), np.empty(0), 0.0
        features, imaged = mosaic.features(window)
        cells = tuple((places[held].astype(np.int64) - window[:2]).T[::-1])
        searched_m2 = weighted_sum(shares * (imaged > 0.5), grid.areas_m2(window))
        return (
            held,
            {name: values[cells] for name, values in features.items()},
            imaged[cells],
            shares[cells],
            searched_m2,
        )

    features: dict[str, Floats] = {}
    imaged = np.zeros(len(places), bool)
    inside = np.zeros(len(places), bool)
    searched_m2 = 0.0
    for _, (held, values, share_imaged, share_inside, more_m2) in map_tiles(work, mosaic.tiles, progress.part(0, 0.6)):
        imaged[held] = share_imaged > 0.5
        inside[held] = share_inside > 0
        searched_m2 = searched_m2 + more_m2
        for name, column in values.items():
            features.setdefault(name, np.full(len(places), np.nan))[held] = column
    points = GroundGrid(grid).to_plane(places)
    rows = np.arange(len(places))

    def examples(chosen: Floats, labels: Bools) -> Examples:
        return examples_of({name: column[chosen] for name, column in features.items()}, labels, points[chosen])

    chosen = np.flatnonzero(imaged[: len(found)])
    encoder, applicability, rate, ceiling, checked = learn_detection(
        examples(chosen, found[chosen]), seed, progress.part(0.6, 0.8)
    )
    for name, view in mosaic.further.items():
        if np.isnan(features[f"value__{name}"][chosen]).all():
            raise UserError(
                "Layer '{layer}' has no value at any target. Check its extent and CRS.", layer=view.raster.name
            )
    pixel_m = mosaic.raster.grid.pixel_size_m2**0.5
    mapping = SonarCalibration(
        encoder, applicability, rate, ceiling, None, pixel_m, mosaic.factor, mosaic.window, list(mosaic.further)
    )
    notes = [
        Message(
            "Targets: {used:,}, of which {found:,} detected. Left out, as not on the mosaic: {off:,}.",
            used=len(chosen),
            found=int(found[chosen].sum()),
            off=len(found) - len(chosen),
        )
    ]
    if not alarms:
        return Calibration(mapping, checked, None, notes)

    recorded = np.flatnonzero(imaged & inside & (rows >= len(found)) & (rows < given))
    background = np.flatnonzero(imaged & inside & (rows >= given))[:_BACKGROUND]
    if len(background) < 50 or (len(alarms.ids) and not len(recorded)):
        raise UserError(
            "No false alarm of '{layer}', or too little of the area, lies on the mosaic. Check the CRS.",
            layer=alarms.name,
        )
    chosen = np.concatenate([recorded, background])
    clutter, held_out, _ = learn_rate(encoder, examples(chosen, chosen < given), seed, progress.part(0.8, 1))
    # The level is set so that the searched seabed yields the number recorded, or half a false alarm if there were none.
    mean_odds = np.exp(clutter.logits(encoder.encode(examples(background, background < 0).features))).mean()
    clutter = replace(
        clutter, intercept=clutter.intercept + float(np.log(max(len(recorded), 0.5) / searched_m2 / mean_odds))
    )
    notes.append(
        Message(
            "False alarms: {used:,} on {area:.3g} km². Left out, as not on that part of the mosaic: {off:,}.",
            used=len(recorded),
            area=searched_m2 / 1e6,
            off=len(alarms.ids) - len(recorded),
        )
    )
    return Calibration(replace(mapping, alarms=clutter), checked, held_out, notes)


def write_performance(
    p_dc_path: Path, p_fa_path: Path | None, mosaic: Mosaic, mapping: SonarCalibration, progress: Progress
) -> tuple[float, float]:
    """Returns the mean p_DC of the mapped seabed, and the share of the imaged seabed that is unlike any target's."""
    grid = mosaic.grid
    coarse = mosaic.factor > 1 and grid.pixel_size_m2 > COARSE_CELL_M**2

    def work(window: Window) -> tuple[Floats, Floats, int]:
        features, imaged = mosaic.features(window)
        columns = {name: values[imaged > 0] for name, values in features.items()}
        rates = np.full((2, np.count_nonzero(imaged)), np.nan, np.float32)
        for start in range(0, rates.shape[1], _CHUNK):
            progress.check()
            some = slice(start, start + _CHUNK)
            p_dc, alarms = mapping.rates({name: values[some] for name, values in columns.items()})
            rates[0, some], rates[1, some] = (
                p_dc,
                np.nan if alarms is None else np.where(np.isnan(p_dc), np.nan, alarms),
            )
        bands = np.full((2, *window.shape), np.nan, np.float32)
        bands[:, imaged > 0] = rates * imaged[imaged > 0]
        bands[1] = -np.expm1(-bands[1] * grid.areas_m2(window))
        return bands, np.where(bands[0] > 0, imaged, 0), rates.shape[1]

    total = 0.0
    mapped = 0
    seen = 0
    with ExitStack() as files:
        p_dc_bands = [Quantity.P_DC, Quantity.COVERED] if coarse else [Quantity.P_DC]
        p_dc_file = files.enter_context(write_quantities(p_dc_path, grid, mosaic.tiles, p_dc_bands))
        p_fa_file = p_fa_path and files.enter_context(write_quantities(p_fa_path, grid, mosaic.tiles, [Quantity.P_FA]))
        for window, (bands, covered, cells) in map_tiles(work, mosaic.tiles, progress):
            p_dc_file.write_bands(window, [bands[0], covered] if coarse else [bands[0]])
            if p_fa_file:
                p_fa_file.write(1, window, bands[1])
            total = total + float(np.nansum(bands[0], dtype=float))
            mapped = mapped + int((bands[0] >= 0).sum())
            seen = seen + cells
    if not mapped:
        raise UserError(
            "Nothing in '{layer}' is like the seabed that the mapping was learnt on.", layer=mosaic.raster.name
        )
    style_raster(p_dc_path, p_dc_classes())
    return total / mapped, 1 - mapped / seen
