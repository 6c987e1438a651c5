"""minerisk:updatesearch"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import raster, raster_output

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class UpdateSearch(Algorithm):
    ID = "updatesearch"
    TITLE = mark("Update after a failed search")
    GROUP = groups.SEA_STEPS
    SUMMARY = mark("Moves probability away from where a lost object was looked for in vain.")
    TAGS = mark("search,Bayes,posterior,update,lost object")
    HELP = (
        mark(
            "Applies Bayes' rule to the map of one lost object. Searched pixels lose probability by their chance of "
            "detection, and all others gain. Each update takes its search to be independent of the earlier ones."
        ),
        mark("It is not for minefields, where finding nothing in one place does not make another more dangerous."),
    )

    def declare(self) -> None:
        self.add(
            raster("PRIOR", tr("Probability map")), tr("The chance that the object lies in each pixel, on any scale.")
        )
        self.add(
            raster("DETECTION", tr("Probability of detection")),
            tr(
                "The chance that the search would have found the object there. NoData is not searched. It may have "
                "any grid."
            ),
        )
        self.add(
            raster_output("OUTPUT", tr("Updated probability map")), tr("The chance that the object lies in each pixel.")
        )
        self.add_numbers(SUCCESS=tr("Chance that the search would have succeeded"))

    def read(self, inputs: Inputs) -> None:
        from ...workflows.quantities import Quantity
        from ...workflows.search.map_kinds import require_lost_object
        from ...workflows.search.update import FailedSearch

        prior = inputs.required("PRIOR", inputs.raster("PRIOR"))
        require_lost_object(prior, inputs.label("PRIOR"))
        detection = inputs.required("DETECTION", inputs.raster("DETECTION", Quantity.P_DC))
        self._request = FailedSearch(prior, detection)

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.search.styles import style_probability_map
        from ...workflows.search.update import update_after_failed_search

        path = outputs.path("OUTPUT")
        result = update_after_failed_search(self._request, path, progress)
        style_probability_map(path, result.highest_probability)
        progress.log(result.warnings, [])
        return {"SUCCESS": result.success}
