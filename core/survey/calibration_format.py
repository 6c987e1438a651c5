"""The sonar mapping file, which stores a `SonarCalibration`. The text in quotes must never change."""

from ..learning.stored_classes import SHARED_CLASSES
from ..model_file import Format, StoredClass
from .calibration import RateModel, SonarCalibration

_CLASSES = (
    *SHARED_CLASSES,
    StoredClass(
        "Mapping",
        SonarCalibration,
        encoder="encoder",
        applicability="applicability",
        detection_model="detection",
        max_p_dc="ceiling",
        false_alarm_model="alarms",
        pixel_m="pixel_m",
        pixels_per_cell="factor",
        window_cells="window",
        raster_names="rasters",
    ),
    StoredClass("Rate", RateModel, members="members", slope="slope", intercept="intercept"),
)

CALIBRATION_FORMAT = Format("minerisk-sonar", SonarCalibration, _CLASSES)
