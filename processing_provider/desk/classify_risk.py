"""The algorithm `minerisk:classifyrisk`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterRasterDestination,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source
from ..table_options import declare_table_reading
from . import layer_inputs, settings

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class ClassifyRisk(Algorithm):
    ID = "classifyrisk"
    TITLE = mark("Classify risk")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Cuts a score raster into five styled classes, and tables their areas.")
    TAGS = mark("classes,thresholds,legend,area,risk")
    HELP = (
        mark(
            "Classes 1 to 5 run from very low to very high. Every cell that an open hazard reaches into is class 6, "
            "whatever its score. A low or very low cell where the model does not apply is class 7, not assessed. A "
            "cell that cleared land fills is class 8, released, and one that cancelled land fills is class 9."
        ),
        mark(
            "The table gives true areas inside the mapped area, with overlaps counted once. Its last row is the rest "
            "of the cells that are drawn as recorded hazard."
        ),
        mark("The classes set the order of survey. None of the five says that land is free of mines."),
    )

    def declare(self) -> None:
        settings.declare_score_input(self)
        declare_table_reading(self, columns=False)
        settings.declare_legend(self, advanced=False)
        layer_inputs.declare_hazards(self, tr("They are drawn as a class of their own."), True, surveyed=False)
        self.add(
            QgsProcessingParameterRasterDestination("OUTPUT", tr("Risk classes")),
            tr("Five classes of score, and recorded hazard, not assessed, released and cancelled."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT_TABLE", tr("Area of each class"), Source.Vector, optional=True),
            tr("Each class's area, and its share of the hazard on held-out land."),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.class_map import ClassificationRequest

        score_map = settings.read_score_map(inputs)
        self._legend = settings.read_legend(inputs)
        self._request = ClassificationRequest(score_map, self._legend.thresholds, layer_inputs.read_hazards(inputs))

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.styles import style_class_raster
        from ...presentation.desk.tables import class_table
        from ...workflows.desk.class_map import classify_risk

        path = outputs.path("OUTPUT")
        result = classify_risk(self._request, path, progress)
        style_class_raster(path, self._legend)
        outputs.add_table("OUTPUT_TABLE", class_table(result.class_map))
        progress.log(result.warnings, result.notes)
        return {}
