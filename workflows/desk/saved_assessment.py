"""A finished desk assessment that lies in a folder, as the dock opens and queries it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ...core.arrays import Floats
from ...core.desk.classes import AreaTotals
from ...core.desk.model import Model
from ...gis.crs import Crs
from ...gis.grid import Window
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from .hazards import HazardSources
from .level_map import LevelMap, write_level_raster
from .model_files import load_model
from .score_map import ScoreMap

#: The file for each output of 'Desk assessment'. Saved projects refer to these names.
OUTPUT_FILES = {"OUTPUT": "score.tif", "OUTPUT_MODEL": "model.json", "OUTPUT_REPORT": "report.html"}
LEVELS_FILE = "levels.tif"


@dataclass(frozen=True)
class MapCell:
    """What the map holds at one place."""

    score: float  # NaN off the map
    applies: bool  # whether a low score can be relied on
    level_code: int  # 0 off the map
    centre: Floats  # (1, 2), in the map's CRS


@dataclass(frozen=True)
class SavedAssessment:
    """The opened files of one assessment."""

    folder: Path
    score_map: ScoreMap
    level_map: LevelMap
    model: Model
    areas: AreaTotals  # of the whole map, by level code

    @property
    def levels(self) -> Raster:
        """The level raster."""
        return self.level_map.raster

    @classmethod
    def open(cls, folder: Path, hazards: HazardSources | None, progress: Progress) -> "SavedAssessment":
        """Open a folder and count its areas. With `hazards`, as after a new run, the level raster is written first."""
        score_file = OUTPUT_FILES["OUTPUT"]
        score_map = ScoreMap.of(Raster.open(str(folder / score_file), score_file))
        if hazards is not None:
            write_level_raster(folder / LEVELS_FILE, score_map, hazards.read(progress), progress.part(0, 0.7))
        level_map = LevelMap.open(folder / LEVELS_FILE, score_map)
        areas = level_map.areas(level_map.outline, progress.part(0.7, 1))
        return cls(folder, score_map, level_map, load_model(folder / OUTPUT_FILES["OUTPUT_MODEL"]), areas)

    def cell_at(self, x: float, y: float, crs: Crs) -> MapCell:
        """Read the cell that holds a position in `crs`."""
        grid = self.levels.grid
        column, row = np.ravel(grid.to_pixels(np.array([x]), np.array([y]), crs))
        cell = Window.of_pixel(column, row)
        scores, applies = self.score_map.read(cell)
        return MapCell(
            score=scores.item(),
            applies=applies.item(),
            level_code=int(np.nan_to_num(self.levels.read(cell).item())),
            centre=np.column_stack(grid.to_map(cell.column + 0.5, cell.row + 0.5)),
        )
