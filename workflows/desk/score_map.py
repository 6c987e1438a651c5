"""The score raster: laying out its grid, filling it tile by tile, and reading it back."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.coverage import Coverage
from ...core.desk.classes import CLASS_COUNT, not_assessed
from ...core.desk.model import Model
from ...core.desk.skill import CUTS
from ...core.messages import UserError
from ...gis.crs import Crs
from ...gis.grid import Grid, Window
from ...gis.ground import scale_error
from ...gis.ground_grid import grid_around
from ...gis.places import Cells
from ...gis.progress import Progress, map_tiles
from ...gis.raster.band_labels import MIXED
from ...gis.raster.reader import Raster
from ...gis.raster.value_checks import probabilities
from ...gis.vector.area import Area
from ...presentation.desk.legend import NO_SCORE, score_colours
from ...presentation.styles import style_raster
from ..quantities import SCORES_KEY, Quantity, band_holding, quantity_of, write_quantities
from .covariates import Covariates
from .learning import plane_of
from .map_outline import OUTLINE_KEY, outline_of, packed_outline
from .raster_reading import sampled_values

MAX_CELLS = 500_000_000

#: A QGIS style colours by one band only, so the third joins the other two.
_BANDS = (Quantity.SCORE, Quantity.APPLICABILITY, Quantity.DRAWN_SCORE)
_CURVES = (("land", "hazard"), ("hidden_land", "hidden_hazard"))

TILE_CELLS = 384
#: A model's plane serves for a map on which its scale is this close to true.
_USABLE_SCALE_ERROR = 0.02


def grid_over(area: Area, cell_m: float, preferred: Crs | None) -> Grid:
    """Square cells whose edges lie on multiples of their size, so that maps of different areas share them."""
    x, y = shapely.get_coordinates(area.shapes.geometries).T
    with np.errstate(invalid="ignore"):
        suits = preferred and scale_error(preferred, *area.shapes.crs.transform(x, y, preferred)) < _USABLE_SCALE_ERROR
    plane = preferred if preferred and suits else area.plane()
    bounds = shapely.total_bounds(area.shapes.in_crs(plane))
    width, height = np.ceil((bounds[2:] - bounds[:2]) / cell_m).astype(np.int64).tolist()
    if width * height > MAX_CELLS:
        raise UserError(
            "Cells of {size:g} m would make a map of {cells:,} cells, and the limit is {limit:,}. Choose a larger "
            "cell size.",
            size=cell_m,
            cells=width * height,
            limit=MAX_CELLS,
        )
    return grid_around(bounds, cell_m, plane)


def write_scores(path: Path, model: Model, covariates: Covariates, area: Area, grid: Grid, progress: Progress) -> float:
    """Score the centre of every cell that the area reaches into. Returns the share of them where the model applies."""
    coverage = Coverage(area.in_pixels(grid))
    plane = plane_of(model) or grid.crs
    model.scorer.measures(np.zeros((1, 2)))  # builds the lattices once, before the threads would each do so

    def work(window: Window) -> Floats:
        chosen = coverage.shares(*window) > 0
        bands = np.full((len(_BANDS), *window.shape), np.nan, np.float32)
        if not chosen.any():
            return bands
        cells = Cells(grid, window, chosen)
        bands[:2, chosen] = model.score(
            covariates.at(cells), np.column_stack(cells.in_crs(plane)), progress.check, grid.transform[1]
        )
        bands[2] = np.where(not_assessed(bands[0], bands[1] > 0), NO_SCORE, bands[0])
        return bands

    tiles = grid.window.tiles(TILE_CELLS, TILE_CELLS)
    scored = 0
    applicable = 0
    with write_quantities(path, grid, tiles, _BANDS) as writer:
        curves = {"score": CUTS}
        for keys, skill in zip(_CURVES, (model.validation.blocks, model.validation.hidden), strict=True):
            curves |= dict(zip(keys, skill.curve(), strict=True)) if skill else {}
        writer.describe(
            SCORES_KEY, json.dumps({key: shares.astype(float).round(5).tolist() for key, shares in curves.items()})
        )
        writer.describe(OUTLINE_KEY, packed_outline(area, grid))
        for window, bands in map_tiles(work, tiles, progress):
            for number, band in enumerate(bands, 1):
                writer.write(number, window, band)
            scored += int((bands[1] >= 0).sum())
            applicable += int((bands[1] > 0).sum())
    if not scored:
        raise UserError("Layer '{layer}' is far smaller than a cell. Choose a smaller cell size.", layer=area.name)
    style_raster(path, score_colours(), band=3)
    return applicable / scored


@dataclass(frozen=True)
class ScoreMap:
    scores: Raster
    applicability: Raster | None
    curves: list[Floats | None]  # for held-out land and for hidden hazards: see `Skill.curve`
    outline: shapely.Geometry  # of the mapped area, in columns and rows. Cells without a score are not part of it

    @classmethod
    def of(cls, scores: Raster) -> "ScoreMap":
        if quantity_of(scores) is None and not scores.metadata(SCORES_KEY):
            _require_like_scores(scores)
        text = scores.metadata(SCORES_KEY)
        try:
            stored = json.loads(text) if text and text != MIXED else {}
            curves = [
                np.array([stored[key] for key in keys], float).reshape(2, len(CUTS)) if keys[0] in stored else None
                for keys in _CURVES
            ]
        except (ValueError, LookupError, TypeError) as error:
            raise UserError("The capture curve in the metadata of '{layer}' is damaged.", layer=scores.name) from error
        return cls(scores, _applicability_of(scores), curves, outline_of(scores))

    def read(self, window: Window) -> tuple[Floats, Bools]:
        scores = probabilities(self.scores, window, self.scores.read(window))
        return scores, self.applicability.read(window) >= 1 if self.applicability else np.ones(window.shape, bool)


def _require_like_scores(raster: Raster) -> None:
    """Refuse a raster that says nothing of itself, where its values or its other bands show that it holds no scores."""
    others = {label.quantity for label in raster.band_labels().values()} - {None, Quantity.APPLICABILITY.tag}
    if others:
        raise UserError(
            "Layer '{layer}' looks like a map of mines at sea, not like scores of land. Give the score raster from "
            "'Predict risk' or 'Desk assessment'.",
            layer=raster.name,
        )
    values = sampled_values(raster)
    if np.isin(values[np.isfinite(values)], range(CLASS_COUNT)).all() and (values > 1).any():
        raise UserError(
            "Layer '{layer}' holds classes, not scores. Give the score raster from 'Predict risk' or "
            "'Desk assessment'.",
            layer=raster.name,
        )


def _applicability_of(scores: Raster) -> Raster | None:
    """The band that says it tells where the model applies; or else a band 2 that says nothing, if it could."""
    if labelled := band_holding(scores, Quantity.APPLICABILITY):
        return labelled
    labels = scores.band_labels()
    if 2 in labels and labels[2].quantity is None:
        second = scores.other_band(2)
        values = sampled_values(second)
        if not ((values < 0) | (values > 1)).any():
            return second
    if quantity_of(scores) or scores.metadata(SCORES_KEY):
        raise UserError(
            "Layer '{layer}' has lost the band that says where the model applies, so land that was not assessed would "
            "pass for low. Give the score raster with all its bands.",
            layer=scores.name,
        )
    return None
