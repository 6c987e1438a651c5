"""The algorithm `minerisk:addfeatures`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import shapes
from ..table_options import declare_table_reading, read_table_options
from . import layer_inputs

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class AddFeatures(Algorithm):
    ID = "addfeatures"
    TITLE = mark("Add features")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Adds distances, hub attributes, raster values and slope to points.")
    TAGS = mark("features,covariates,distance,sample raster,slope,enrich")
    HELP = (
        mark(
            "Measures each covariate layer at each point, in any CRS and at true ground distance. The distance to a "
            "polygon is negative inside it. A value that a layer does not have is NULL, never 0."
        ),
        mark(
            "Each new field's name says how it was made, such as dist__roads or near__health__type. Keep those names: "
            "'Predict risk' rebuilds the features from them."
        ),
    )

    def declare(self) -> None:
        self.add(
            shapes("INPUT", tr("Points")),
            tr("Samples, or any places to score. A line or polygon is measured at one point of it."),
        )
        layer_inputs.declare_covariates(self)
        declare_table_reading(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Features")),
            tr("The input with a field for each feature. A shapefile cannot hold their names."),
        )

    def read(self, inputs: Inputs) -> None:
        from ...gis.layer_files import same_table
        from ...gis.vector.shapes import ShapeSource
        from ...workflows.desk.point_features import FeatureRequest

        source = inputs.required("INPUT", inputs.vector("INPUT"))
        layer = ShapeSource(source, read_table_options(inputs))
        covariates = layer_inputs.read_covariates(inputs)
        specs = covariates.all_specs()
        hubs = zip(covariates.hubs, inputs.vectors("HUBS"), strict=True)
        own_hub_names = [name for name, hub_source in hubs if same_table(source.layer, hub_source.layer)]
        self._request = FeatureRequest(layer, covariates, specs, own_hub_names)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...workflows.desk.point_features import add_features

        result = add_features(self._request, progress)
        outputs.add_table("OUTPUT", result.table)
        progress.log(result.warnings, result.notes)
        return {}
