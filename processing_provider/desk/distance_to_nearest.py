"""The algorithm `minerisk:distancetonearest`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterField,
)

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import shapes
from ..table_options import declare_table_reading, read_table_options

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class DistanceToNearest(Algorithm):
    ID = "distancetonearest"
    TITLE = mark("Distance to nearest")
    GROUP = groups.LAND_STEPS
    SUMMARY = mark("Measures the true ground distance from each feature to the nearest hub.")
    TAGS = mark("distance,nearest,hub,join,road,neighbour")
    HELP = (
        mark(
            "Adds the field 'distance': the ground metres to the nearest point of the nearest hub, not to its centre "
            "or a vertex. It is 0 where the two meet. The layers may be points, lines or polygons, in any CRS."
        ),
        mark(
            "If one layer is both the input and the hubs, a feature is not its own neighbour. A feature without a "
            "geometry keeps its row and has no distance."
        ),
    )

    def declare(self) -> None:
        self.add(shapes("INPUT", tr("Input layer")), tr("The features to measure from."))
        self.add(shapes("HUBS", tr("Hubs")), tr("The features to measure to."))
        self.add(
            QgsProcessingParameterField(
                "FIELDS", tr("Hub fields to copy"), None, "HUBS", allowMultiple=True, optional=True
            ),
            tr("The nearest hub's values. A name that the input has already gets a number."),
        )
        declare_table_reading(self)
        self.add(
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Distances")),
            tr("The input, with the distance and the copied fields."),
        )

    def read(self, inputs: Inputs) -> None:
        from ...gis.layer_files import same_table
        from ...gis.vector.shapes import ShapeSource
        from ...workflows.desk.distances import DistanceRequest

        source = inputs.required("INPUT", inputs.vector("INPUT"))
        hub_source = inputs.required("HUBS", inputs.vector("HUBS"))
        options = read_table_options(inputs)
        same_layer = same_table(source.layer, hub_source.layer)
        layer = ShapeSource(source, options)
        hubs = ShapeSource(hub_source, options if same_layer else inputs.table_options())
        copied_fields = inputs.fields("FIELDS", [field.name() for field in hubs.fields])
        self._request = DistanceRequest(layer, hubs, copied_fields, same_layer)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...workflows.desk.distances import add_distances

        result = add_distances(self._request, progress)
        outputs.add_table("OUTPUT", result.table)
        progress.log([], result.notes)
        return {}
