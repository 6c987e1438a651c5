"""A finished assessment as the panel holds it: the files of one folder, opened."""

from dataclasses import dataclass
from pathlib import Path

from ...core.desk.classes import Areas
from ...core.desk.model import Model
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...workflows.desk.hazards import HazardSources
from ...workflows.desk.learning import load_model
from ...workflows.desk.level_map import LevelMap, write_levels
from ...workflows.desk.score_map import ScoreMap

#: The files that `deskassessment` writes there. Projects refer to these names.
FILES = {"OUTPUT": "score.tif", "OUTPUT_MODEL": "model.json", "OUTPUT_REPORT": "report.html"}
LEVELS_FILE = "levels.tif"


@dataclass(frozen=True)
class Result:
    folder: Path
    scores: ScoreMap
    level_map: LevelMap
    model: Model
    areas: Areas  # of the whole map, by level code

    @property
    def levels(self) -> Raster:
        return self.level_map.raster

    @classmethod
    def open(cls, folder: Path, hazards: HazardSources | None, progress: Progress) -> "Result":
        """With `hazards`, the level map is written first."""
        scores = ScoreMap.of(Raster.open(str(folder / FILES["OUTPUT"]), FILES["OUTPUT"]))
        if hazards is not None:
            write_levels(folder / LEVELS_FILE, scores, hazards.read(progress), progress.part(0, 0.7))
        level_map = LevelMap.open(folder / LEVELS_FILE, scores)
        areas = level_map.areas(level_map.outline, progress.part(0.7, 1))
        return cls(folder, scores, level_map, load_model(folder / FILES["OUTPUT_MODEL"]), areas)
