"""The algorithm `minerisk:samplehazards`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingOutputNumber,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterFeatureSink,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..learning_inputs import declare_seed
from ..parameters import Source
from ..table_options import declare_table_reading
from . import layer_inputs, settings
from .layer_inputs import required_shapes

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class SampleHazards(Algorithm):
    ID = "samplehazards"
    TITLE = mark("Sample hazards")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Draws labelled points in and around recorded hazards, to train a model on.")
    TAGS = mark("samples,negatives,hard negatives,training,hazard")
    HELP = (
        mark(
            "Draws positives in the open and cleared hazards, and negatives in the rest of the area. No negative falls "
            "in a hazard or outside the area, except on land that was surveyed and found empty."
        ),
        mark(
            "Each point has a label (1 or 0), a kind, its hazard, its distance from the edge, and the km² that it "
            "stands for when skill is measured. Keep those fields: 'Train model' reads them. The next step is 'Add "
            "features'."
        ),
    )

    def declare(self) -> None:
        layer_inputs.declare_hazards(
            self, tr("Polygons or points of suspected or confirmed hazards, or of incidents."), False
        )
        layer_inputs.declare_area(self)
        settings.declare_sampling(self, advanced=False)
        self.add(
            QgsProcessingParameterBoolean("CHECK_GRID", tr("Add an even grid to measure skill on"), False),
            tr(
                "For the published strategies. These points are scored, but never learnt from. The even strategy "
                "needs none."
            ),
            True,
        )
        declare_table_reading(self, columns=False)
        declare_seed(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Samples"), Source.VectorPoint),
            tr("Points in the CRS of the area."),
        )
        for name, label in (
            ("POSITIVES", tr("Positives")),
            ("NEGATIVES", tr("Negatives")),
            ("SHORTFALL", tr("Negatives that did not fit")),
        ):
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.desk.samples import SamplingRequest

        self._request = SamplingRequest(
            plan=settings.read_sampling(inputs, inputs.flag("CHECK_GRID")),
            hazards=layer_inputs.read_hazards(inputs),
            area=required_shapes(inputs, "AREA"),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.styles import style_samples
        from ...workflows.desk.samples import sample_hazards

        result = sample_hazards(self._request, progress)
        outputs.add_table("OUTPUT", result.table.with_style(style_samples))
        progress.log(result.warnings, result.notes)
        return {"POSITIVES": result.positives, "NEGATIVES": result.negatives, "SHORTFALL": result.shortfall}
