"""minerisk:combinehypotheses"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingParameterMultipleLayers

from ...core.messages import UserError, mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, number, raster_output, text
from ..table_options import declare_table_reading

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class CombineHypotheses(Algorithm):
    ID = "combinehypotheses"
    TITLE = mark("Combine hypotheses")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Makes one probability map of a lost object from weighted layers.")
    TAGS = mark("search,prior,scenario,lost object,Bayesian,probability map")
    HELP = (
        mark(
            "Each layer is one account of where the object is. A raster gives a chance for each pixel. A feature "
            "spreads its share evenly over itself, blurred by a normal error. The weighted sum adds up to 1."
        ),
        mark("A search never looks where the map is 0, so give some weight to a polygon around all that is possible."),
    )

    def declare(self) -> None:
        self.add(
            QgsProcessingParameterMultipleLayers("INPUT", tr("Hypotheses"), Source.MapLayer),
            tr("Rasters, and layers of points, lines or polygons."),
        )
        self.add(
            text("WEIGHTS", tr("Weights")), tr("One for each layer, in order, on any scale. By default they are equal.")
        )
        self.add(
            text("SPREADS", tr("Spreads, m")),
            tr("The standard deviation along each axis: one for each layer, or one for all. Rasters are not blurred."),
        )
        self.add(
            number("CELL_SIZE", tr("Cell size, m"), None, 0.01, 1e6),
            tr("By default the pixels of the finest raster, or up to 1000 cells along the longer side."),
        )
        self.add(
            text("WEIGHT_FIELD", tr("Weight field")),
            tr("It shares a layer's weight among its features. By default they get equal shares."),
            True,
        )
        self.add(
            text("SPREAD_FIELD", tr("Spread field")),
            tr("Each feature's own spread, in the layers that have this field."),
            True,
        )
        declare_table_reading(self, columns=False)
        self.add(raster_output("OUTPUT", tr("Probability map")), tr("The chance that the object lies in each pixel."))

    def read(self, inputs: Inputs) -> None:
        from ...gis.raster.reader import Raster
        from ...workflows.search.hypotheses import HypothesesRequest, Hypothesis
        from ...workflows.search.map_kinds import require_lost_object

        layers = inputs.layers("INPUT")
        weights = inputs.numbers("WEIGHTS") or [1.0] * len(layers)
        spreads_m = inputs.numbers("SPREADS") or [0.0]
        if len(spreads_m) == 1:
            spreads_m = spreads_m * len(layers)
        one_for_each = len(layers) == len(weights) == len(spreads_m)
        if not one_for_each or min(weights + spreads_m, default=0) < 0 or not any(weights):
            raise UserError(
                "Give a weight for each of the {count} layers, and a spread for each or one for all. None may be "
                "negative. With decimal commas, put semicolons between them.",
                count=len(layers),
            )
        hypotheses = [hypothesis for hypothesis in map(Hypothesis, layers, weights, spreads_m) if hypothesis.weight]
        for hypothesis in hypotheses:
            if isinstance(hypothesis.layer, Raster):
                require_lost_object(hypothesis.layer, inputs.label("INPUT"))
        self._request = HypothesesRequest(
            hypotheses=hypotheses,
            weight_field=inputs.text("WEIGHT_FIELD"),
            spread_field=inputs.text("SPREAD_FIELD"),
            cell_m=inputs.optional_number("CELL_SIZE"),
        )

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.search.styles import style_probability_map
        from ...workflows.search.hypotheses import combine_hypotheses

        path = outputs.path("OUTPUT")
        result = combine_hypotheses(self._request, path, progress)
        style_probability_map(path, result.highest_probability)
        progress.log([], result.notes)
        return {}
