"""The ready-made models in resources/models, as algorithms of the provider. scripts/models.py writes their files."""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingModelAlgorithm
from qgis.PyQt.QtGui import QIcon

from ..core.messages import mark
from ..gis.about import ICON, RESOURCES
from ..gis.translation import tr
from . import groups
from .algorithm import user_errors_translated

#: For each id, which is also the file's name: the title and the help.
CHAINS = {
    "huntmodel": (
        mark("From contact lists to remaining mines"),
        mark("Joins the contact lists of several sorties into one evidence layer, and maps the mines that remain."),
    ),
    "routemodel": (
        mark("From survey tracks to the safest route"),
        mark("Turns survey tracks into p_DC, maps the mines that remain, and finds the safest route through them."),
    ),
    "sortiemodel": (
        mark("After a sortie: update the map and plan the next"),
        mark(
            "Adds the tracks of the last sortie to the survey so far, maps the mines that remain, and plans the next "
            "sortie. Run it again with its combined p_DC, the tracks as they were run, and all the contacts."
        ),
    ),
    "searchmodel": (
        mark("Plan a search, and update as if it failed"),
        mark(
            "Plans a search for one lost object, works out what its tracks cover, and updates the map as if nothing "
            "were found. Run it again on that map to plan the search after it."
        ),
    ),
    "deskmodel": (
        mark("Desk assessment, step by step"),
        mark(
            "The steps of Desk-AId: draws samples, adds their features, trains a model, scores the area and classifies "
            "it. The map sets the order of survey, and releases no land."
        ),
    ),
}


def load_chain(model: QgsProcessingModelAlgorithm, name: str) -> QgsProcessingModelAlgorithm:
    """Fill a model from the file of the chain `name`, translate it, and return it.

    The model keeps no path, so saving it leaves that file alone.
    """
    model.fromFile(str(RESOURCES / "models" / f"{name}.model3"))
    title, _ = CHAINS[name]
    model.setName(tr(title))
    for parameter in model.parameterDefinitions():
        parameter.setDescription(tr(parameter.description()))
        parameter.setHelp(tr(parameter.help()))
    return model


class Chain(QgsProcessingModelAlgorithm):
    """A ready-made Processing model. Its id is the name of its file, and does not change with its translated title."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        load_chain(self, name)

    def name(self) -> str:
        return self._name

    def group(self) -> str:
        return tr(groups.MODELS.title)

    def groupId(self) -> str:
        return groups.MODELS.id

    def shortDescription(self) -> str:
        _, help_text = CHAINS[self._name]
        return tr(help_text)

    def shortHelpString(self) -> str:
        return self.shortDescription() + "\n\n" + tr("To see or change its steps, open it from the MineRisk menu.")

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        try:
            with user_errors_translated():
                from .collisions import require_no_model_collision

                require_no_model_collision(self, parameters, context)
        except QgsProcessingException as fault:
            return False, str(fault)
        return super().checkParameterValues(parameters, context)

    def createInstance(self) -> "Chain":
        return Chain(self._name)
