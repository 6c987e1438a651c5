"""The score raster: laying out its grid, filling it tile by tile, and reading it back."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Bools, Floats
from ...core.coverage import Coverage
from ...core.desk.classes import CLASS_COUNT, UNASSESSED_SCORE, not_assessed
from ...core.desk.model import Model, Validation
from ...core.desk.skill import SCORE_CUTS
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
from ..quantities import SCORES_KEY, Quantity, band_holding, quantity_of, write_quantities
from .covariates import Covariates
from .learning import model_plane
from .map_outline import OUTLINE_KEY, encode_outline, read_outline
from .raster_reading import sample_pixels

MAX_CELLS = 500_000_000

#: The bands of a score raster. A QGIS style colours by one band only, so the third combines the other two.
_BANDS = (Quantity.SCORE, Quantity.APPLICABILITY, Quantity.DRAWN_SCORE)
#: The keys in the metadata of the curves for held-out land and for hidden hazards.
_CURVE_KEYS = (("land", "hazard"), ("hidden_land", "hidden_hazard"))

#: The side of the tiles that are scored at once.
TILE_CELLS = 384
#: A model's plane serves for a map on which its scale is this close to true.
_USABLE_SCALE_ERROR = 0.02


def plan_score_grid(area: Area, cell_m: float, preferred: Crs | None) -> Grid:
    """Return a grid of square cells over an area, in the `preferred` plane if that is nearly true to scale there.

    Cell edges lie on multiples of their size, so that maps of different areas share them. Raises `UserError` if there
    would be more than `MAX_CELLS`.
    """
    plane = preferred if preferred and _is_true_to_scale(preferred, area) else area.plane()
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


def _is_true_to_scale(plane: Crs, area: Area) -> bool:
    x, y = shapely.get_coordinates(area.shapes.geometries).T
    with np.errstate(invalid="ignore"):
        return bool(scale_error(plane, *area.shapes.crs.transform(x, y, plane)) < _USABLE_SCALE_ERROR)


def write_score_raster(
    path: Path, model: Model, covariates: Covariates, area: Area, grid: Grid, progress: Progress
) -> float:
    """Score the centre of every cell that the area reaches into, and return the share of them where the model applies.

    The unstyled raster has three bands, which are NaN in other cells: the score; 1 where the model applies and
    otherwise 0; and the score again, with `UNASSESSED_SCORE` where it is not assessed. Its metadata holds the model's
    capture curves and the area's outline. Raises `UserError` if the area reaches into no cell.
    """
    coverage = Coverage(area.in_pixels(grid))
    plane = model_plane(model) or grid.crs
    cell_m = grid.transform[1]
    model.scorer.nearness_at(np.zeros((1, 2)))  # builds the lattices once, before the threads would each do so

    def score_tile(window: Window) -> Floats:
        in_area = coverage.shares(*window) > 0
        bands = np.full((len(_BANDS), *window.shape), np.nan, np.float32)
        if not in_area.any():
            return bands
        scores, applies, drawn = bands
        cells = Cells(grid, window, in_area)
        features = covariates.at(cells)
        points = np.column_stack(cells.in_crs(plane))
        scores[in_area], applies[in_area] = model.score(features, points, progress.check, cell_m)
        drawn[:] = np.where(not_assessed(scores, applies > 0), UNASSESSED_SCORE, scores)
        return bands

    tiles = grid.window.tiles(TILE_CELLS, TILE_CELLS)
    scored_cells = 0
    applicable_cells = 0
    with write_quantities(path, grid, tiles, _BANDS) as writer:
        writer.set_metadata(SCORES_KEY, _encode_curves(model.validation))
        writer.set_metadata(OUTLINE_KEY, encode_outline(area, grid))
        for window, bands in map_tiles(score_tile, tiles, progress):
            writer.write_bands(window, bands)
            scored_cells += int((bands[1] >= 0).sum())
            applicable_cells += int((bands[1] > 0).sum())
    if not scored_cells:
        raise UserError("Layer '{layer}' is far smaller than a cell. Choose a smaller cell size.", layer=area.name)
    return applicable_cells / scored_cells


def _encode_curves(validation: Validation) -> str:
    """Return a model's capture curves as JSON, so that the raster can be classified without the model."""
    curves = {"score": SCORE_CUTS}
    for keys, skill in zip(_CURVE_KEYS, (validation.blocks, validation.hidden), strict=True):
        if skill:
            curves.update(zip(keys, skill.curve(), strict=True))
    return json.dumps({key: shares.astype(float).round(5).tolist() for key, shares in curves.items()})


@dataclass(frozen=True)
class ScoreMap:
    """A score raster that has been opened, with what its metadata tells."""

    scores: Raster
    applicability: Raster | None  # the band that says where the model applies; None in a raster from elsewhere
    curves: list[Floats | None]  # for held-out land and for hidden hazards, where known: see `Skill.curve`
    outline: shapely.Geometry  # of the mapped area, in columns and rows. Cells without a score are not part of it

    @classmethod
    def of(cls, scores: Raster) -> "ScoreMap":
        """Open a raster of scores. Raises `UserError` if it holds something else, or has lost or damaged parts."""
        if quantity_of(scores) is None and not scores.metadata(SCORES_KEY):
            _require_like_scores(scores)
        text = scores.metadata(SCORES_KEY)
        try:
            stored = json.loads(text) if text and text != MIXED else {}
            curves = [
                np.array([stored[key] for key in keys], float).reshape(2, len(SCORE_CUTS))
                if keys[0] in stored
                else None
                for keys in _CURVE_KEYS
            ]
        except (ValueError, LookupError, TypeError) as error:
            raise UserError("The capture curve in the metadata of '{layer}' is damaged.", layer=scores.name) from error
        return cls(scores, _applicability_of(scores), curves, read_outline(scores))

    def read(self, window: Window) -> tuple[Floats, Bools]:
        """Return a window's scores, with NaN off the map, and where the model applies.

        Without a band that says so, it is taken to apply everywhere.
        """
        scores = probabilities(self.scores, window, self.scores.read(window))
        applies = self.applicability.read(window) >= 1 if self.applicability else np.ones(window.shape, bool)
        return scores, applies


def _require_like_scores(raster: Raster) -> None:
    """Refuse a raster that says nothing of itself, where its values or its other bands show that it holds no scores."""
    others = {label.quantity for label in raster.band_labels().values()} - {None, Quantity.APPLICABILITY.tag}
    if others:
        raise UserError(
            "Layer '{layer}' looks like a map of mines at sea, not like scores of land. Give the score raster from "
            "'Predict risk' or 'Desk assessment'.",
            layer=raster.name,
        )
    values = sample_pixels(raster)
    if np.isin(values[np.isfinite(values)], range(CLASS_COUNT)).all() and (values > 1).any():
        raise UserError(
            "Layer '{layer}' holds classes, not scores. Give the score raster from 'Predict risk' or "
            "'Desk assessment'.",
            layer=raster.name,
        )


def _applicability_of(scores: Raster) -> Raster | None:
    """Return the band that is labelled as applicability, or else an unlabelled band 2 with values from 0 to 1.

    A score raster from MineRisk that has neither is refused.
    """
    if labelled := band_holding(scores, Quantity.APPLICABILITY):
        return labelled
    labels = scores.band_labels()
    if 2 in labels and labels[2].quantity is None:
        second = scores.other_band(2)
        values = sample_pixels(second)
        if not ((values < 0) | (values > 1)).any():
            return second
    if quantity_of(scores) or scores.metadata(SCORES_KEY):
        raise UserError(
            "Layer '{layer}' has lost the band that says where the model applies, so land that was not assessed would "
            "pass for low. Give the score raster with all its bands.",
            layer=scores.name,
        )
    return None
