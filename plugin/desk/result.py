"""A finished assessment as the panel holds it: the files of one folder, opened."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from ...core.arrays import Floats
from ...core.desk.model import Model
from ...gis.desk.hazards import HazardSources
from ...gis.desk.learning import load_model
from ...gis.desk.level_map import level_areas, write_levels
from ...gis.desk.score_map import ScoreMap
from ...gis.progress import Progress
from ...gis.raster_reader import Raster

#: The files that `deskassessment` writes there. Projects refer to these names.
FILES = {"OUTPUT": "score.tif", "OUTPUT_MODEL": "model.json", "OUTPUT_REPORT": "report.html"}
LEVELS_FILE = "levels.tif"


@dataclass(frozen=True)
class Result:
    folder: Path
    scores: ScoreMap
    levels: Raster
    model: Model
    areas_km2: Floats  # by level code

    @classmethod
    def open(cls, folder: Path, hazards: HazardSources | None, progress: Progress) -> "Result":
        """With `hazards`, the level map is written first."""
        scores = ScoreMap.of(Raster.open(str(folder / FILES["OUTPUT"]), FILES["OUTPUT"]))
        if hazards is not None:
            write_levels(folder / LEVELS_FILE, scores, hazards.read(progress), progress.part(0, 0.7))
        levels = Raster.open(str(folder / LEVELS_FILE), LEVELS_FILE)
        whole = np.array([shapely.box(0, 0, levels.grid.width, levels.grid.height)])
        [areas] = level_areas(levels, whole, progress.part(0.7, 1))
        return cls(folder, scores, levels, load_model(folder / FILES["OUTPUT_MODEL"]), areas)
