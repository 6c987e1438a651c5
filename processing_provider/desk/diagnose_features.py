"""The algorithm `minerisk:diagnosefeatures`."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, column, polygons, report
from . import layer_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class DiagnoseFeatures(Algorithm):
    ID = "diagnosefeatures"
    TITLE = mark("Diagnose features")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Checks a feature table for repetition, constants and hidden ids.")
    TAGS = mark("correlation,VIF,collinearity,box plot,features")
    HELP = (
        mark(
            "Gives the correlation of each pair of numeric features, each one's variance inflation factor (VIF), and "
            "box plots for each study area. A VIF above 5 means that the other features nearly determine that one."
        ),
        mark(
            "It flags a feature that is constant, that only numbers the rows, or that is fixed within each group. A "
            "model can use the last two to recognise a place, which is of no use on new land."
        ),
    )

    def declare(self) -> None:
        layer_inputs.declare_feature_table(
            self,
            tr("Each feature's correlation with it is given too. By default it is the field 'label', if there is one."),
            tr("Districts or the like. Each gets its own box plots, unless there are study areas."),
        )
        self.add(polygons("STUDY_AREAS", tr("Study areas"), True), tr("Each gets its own box plots."))
        self.add(
            column("NAME_FIELD", tr("Study area name field"), "STUDY_AREAS"),
            tr("Without it, each feature is an area, known by its id."),
        )
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Diagnosis"), Source.Vector),
            tr("A row for each feature, with its VIF and flags."),
        )
        self.add(
            QgsProcessingParameterFeatureSink(
                "OUTPUT_CORRELATION", tr("Correlation matrix"), Source.Vector, None, True, False
            ),
            tr("Pearson's r for each pair of numeric features."),
        )
        self.add(report(), tr("One HTML file with the flags, the correlation matrix and the box plots."))

    def read(self, inputs: Inputs) -> None:
        from ...gis.vector.shapes import field_index
        from ...workflows.desk.diagnosis import DiagnosisRequest
        from ...workflows.desk.samples import LABEL

        table, roles = layer_inputs.read_feature_table(inputs, default_label="")
        if not roles.label and field_index(table.fields, LABEL) is not None:
            roles = replace(roles, label=LABEL)
        self._request = DiagnosisRequest(table, roles, inputs.shapes("STUDY_AREAS"), inputs.text("NAME_FIELD"))
        self._report_settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.desk.diagnosis_report import diagnosis_warnings, write_diagnosis_report
        from ...workflows.desk.diagnosis import diagnose

        diagnosis = diagnose(self._request, progress.part(0, 0.4))
        progress.log(diagnosis_warnings(diagnosis), [])
        outputs.add_table("OUTPUT", diagnosis.table())
        outputs.add_table("OUTPUT_CORRELATION", diagnosis.correlation_table())
        if outputs.wanted("OUTPUT_REPORT"):
            write_diagnosis_report(
                outputs.path("OUTPUT_REPORT"), diagnosis, self._report_settings, progress.part(0.4, 1)
            )
        return {}
