"""Saving the dock's map as a styled class raster, outside Processing."""

from pathlib import Path

from ...core.messages import UserError
from ...gis.files.staging import Staging
from ...gis.progress import Progress
from ...gis.raster.reader import Raster
from ...gis.raster.writer import RASTER_SUFFIXES
from ...presentation.desk.legend import ClassLegend
from ...presentation.desk.styles import style_class_raster
from ...workflows.desk.level_map import write_classes_from_levels


def export_classes(path: Path, levels: Raster, legend: ClassLegend, progress: Progress) -> None:
    """Save the classes of a level raster with their style. An earlier file is replaced only by a complete one."""
    if path.suffix.lower() not in RASTER_SUFFIXES:
        raise UserError("'{file}' must end in one of {endings}.", file=path.name, endings=", ".join(RASTER_SUFFIXES))
    with Staging() as staging:
        staged = staging.stage(path)
        write_classes_from_levels(staged, levels, legend.thresholds, progress)
        style_class_raster(staged, legend)
        staging.commit()
