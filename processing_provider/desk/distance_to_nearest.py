"""minerisk:distancetonearest"""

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

        own, hubs = (inputs.required(name, inputs.vector(name)) for name in ("INPUT", "HUBS"))
        options = read_table_options(inputs)
        self._same = same_table(own.layer, hubs.layer)
        self._input = ShapeSource(own, options)
        self._hubs = ShapeSource(hubs, options if self._same else inputs.table_options())
        self._fields = inputs.fields("FIELDS", [item.name() for item in self._hubs.fields])

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...workflows.desk.hazards import require_table_positions
        from ...workflows.desk.point_tables import with_distances

        hubs = self._hubs.read(self._fields, progress.check)
        own = self._input.read(None, progress.check)
        if not self._same:
            require_table_positions(hubs)
        progress.log([], own.notes() + hubs.notes())
        outputs.add_table("OUTPUT", with_distances(own, hubs, self._fields, self._same, progress.part(0.3, 1)))
        return {}
