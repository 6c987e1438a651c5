"""The sonar mapping file, which stores a `SonarCalibration`. The text in quotes must never change."""

from ..learning.stored_classes import SHARED_CLASSES
from ..model_file import Format, StoredClass
from .calibration import Rate, SonarCalibration

_CLASSES = (
    *SHARED_CLASSES,
    StoredClass(
        "Mapping",
        SonarCalibration,
        encoder="encoder",
        applicability="applicability",
        detection="detection",
        ceiling="ceiling",
        alarms="alarms",
        pixel_m="pixel_m",
        factor="factor",
        window="window",
        rasters="rasters",
    ),
    StoredClass("Rate", Rate, members="members", slope="slope", intercept="intercept"),
)

MAPPING_FORMAT = Format("minerisk-sonar", SonarCalibration, _CLASSES)
