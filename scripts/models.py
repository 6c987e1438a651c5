"""Write the ready-made models. Their inputs are copies of the algorithms' own, so they keep the same help."""

import sys
import xml.etree.ElementTree as ET
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
)
from qgis.PyQt.QtCore import QPointF

from ..benchmarks.measure import start_qgis
from ..gis.about import RESOURCES
from ..processing_provider.chains import CHAINS

Source = QgsProcessingModelChildParameterSource

_COVARIATES = "HUBS HUB_FIELDS RASTERS ELEVATION HUB_NAMES RASTER_NAMES"
_SONAR = "CURVE WIDTH PROBABILITY NADIR_GAP NAVIGATION_ERROR"
_RECORDS = "HAZARDS STATUS_FIELD OPEN_VALUES CLEARED_VALUES CANCELLED_VALUES CLEARED"


class Asked(NamedTuple):
    """An input of the model: a copy of an algorithm's parameter."""

    algorithm: str
    parameter: str


class Step(NamedTuple):
    algorithm: str
    asked: str  # the parameters that the user gives, separated by spaces
    given: dict[str, Any]  # the others: a value, an input, an earlier step and its output, or a list of those
    outputs: str  # those that the model offers. QGIS names each after its label


STEPS = {
    "huntmodel": [
        Step("createevidence", "INPUT EXISTING MERGE_RADIUS CRS ENCODING", {}, "OUTPUT"),
        Step(
            "mineremaining",
            "PDC PFA FALSE_ALARM_DENSITY AREA",
            {"EVIDENCE": ("createevidence", "OUTPUT")},
            "OUTPUT OUTPUT_UNSURVEYED OUTPUT_CONTACTS OUTPUT_REPORT",
        ),
    ],
    "routemodel": [
        Step("trackcoverage", f"TRACKS {_SONAR} DEPENDENCE CELL_SIZE", {}, "OUTPUT"),
        Step(
            "mineremaining",
            "PFA FALSE_ALARM_DENSITY EVIDENCE AREA",
            {"PDC": ("trackcoverage", "OUTPUT")},
            "OUTPUT OUTPUT_UNSURVEYED OUTPUT_REPORT",
        ),
        Step(
            "safestroute",
            "START END DAMAGE_RADIUS POSITION_ERROR NO_GO ALLOW_UNSURVEYED",
            {"INPUT": ("mineremaining", "OUTPUT"), "CONTACTS": ("mineremaining", "OUTPUT_CONTACTS")},
            "OUTPUT OUTPUT_CONTACTS",
        ),
    ],
    "sortiemodel": [
        Step(
            "trackcoverage",
            "TRACKS WIDTH PROBABILITY NADIR_GAP NAVIGATION_ERROR DEPENDENCE",
            {"GRID": Asked("mineremaining", "PDC"), "EXTEND": True, "AREA": Asked("mineremaining", "AREA")},
            "",
        ),
        Step(
            "combinesurveys",
            "DEPENDENCE",
            {"PDC": [Asked("mineremaining", "PDC"), ("trackcoverage", "OUTPUT")]},
            "OUTPUT_PDC",
        ),
        Step(
            "mineremaining",
            "PFA FALSE_ALARM_DENSITY EVIDENCE AREA",
            {"PDC": ("combinesurveys", "OUTPUT_PDC")},
            "OUTPUT OUTPUT_UNSURVEYED",
        ),
        Step(
            "plansearch",
            "WIDTH PROBABILITY NADIR_GAP NAVIGATION_ERROR BUDGET SPACING SPEED COST DEPENDENCE",
            {"INPUT": ("mineremaining", "OUTPUT"), "CONTACTS": ("mineremaining", "OUTPUT_CONTACTS")},
            "OUTPUT_TRACKS OUTPUT_BOXES OUTPUT_REPORT",
        ),
    ],
    "searchmodel": [
        Step(
            "plansearch", "INPUT PROBABILITY BUDGET SPACING SPEED COST", {}, "OUTPUT_TRACKS OUTPUT_BOXES OUTPUT_REPORT"
        ),
        Step(
            "trackcoverage",
            "PROBABILITY",
            {
                "TRACKS": ("plansearch", "OUTPUT_TRACKS"),
                "WIDTH": Source.fromExpression("coalesce(@SPACING, 50)"),
                # A model passes on no default of its own, so the spacing's is repeated above.
                "GRID": Asked("plansearch", "INPUT"),
                "DEPENDENCE": 0,
            },
            "",
        ),
        Step(
            "updatesearch",
            "",
            {"PRIOR": Asked("plansearch", "INPUT"), "DETECTION": ("trackcoverage", "OUTPUT")},
            "OUTPUT",
        ),
    ],
    "deskmodel": [
        Step("samplehazards", f"{_RECORDS} SURVEYED_EMPTY AREA STRATEGY BUFFERS COUNT SEED", {"CHECK_GRID": True}, ""),
        Step("addfeatures", f"{_COVARIATES} CONTEXT", {"INPUT": ("samplehazards", "OUTPUT")}, ""),
        Step(
            "trainmodel",
            f"{_RECORDS} SURVEYED_EMPTY MODEL NEARNESS SEED",
            {"INPUT": ("addfeatures", "OUTPUT")},
            "OUTPUT_MODEL OUTPUT_REPORT",
        ),
        Step(
            "predictrisk",
            f"AREA {_COVARIATES} CELL_SIZE",
            {"MODEL": ("trainmodel", "OUTPUT_MODEL")},
            "OUTPUT",
        ),
        Step("classifyrisk", f"{_RECORDS} THRESHOLDS", {"INPUT": ("predictrisk", "OUTPUT")}, "OUTPUT"),
    ],
}


def build(name: str) -> QgsProcessingModelAlgorithm:
    """Inputs stand in a column on the left, the steps in the middle, and outputs on the right."""
    title, help_text = CHAINS[name]
    model = QgsProcessingModelAlgorithm(title, "Ready-made models")
    order = []

    def source(value: Any) -> Source:
        if isinstance(value, Source):
            return value
        if not isinstance(value, Asked):
            return Source.fromChildOutput(*value) if isinstance(value, tuple) else Source.fromStaticValue(value)
        if value.parameter not in order:
            owner = QgsApplication.processingRegistry().algorithmById(f"minerisk:{value.algorithm}")
            component = QgsProcessingModelParameter(value.parameter)
            component.setPosition(QPointF(130, 30 + 62 * len(order)))
            model.addModelParameter(owner.parameterDefinition(value.parameter).clone(), component)
            order.append(value.parameter)
        return Source.fromModelParameter(value.parameter)

    for number, step in enumerate(STEPS[name]):
        child = QgsProcessingModelChildAlgorithm(f"minerisk:{step.algorithm}")
        algorithm = child.algorithm()
        top = 80 + 240 * number
        child.setChildId(step.algorithm)
        child.setDescription(algorithm.displayName())
        child.setPosition(QPointF(560, top))
        given = {parameter: Asked(step.algorithm, parameter) for parameter in step.asked.split()} | step.given
        for parameter, value in given.items():
            child.addParameterSources(
                parameter, [source(item) for item in (value if isinstance(value, list) else [value])]
            )
        outputs = {}
        for rank, own in enumerate(step.outputs.split()):
            offered = algorithm.parameterDefinition(own).description()
            output = QgsProcessingModelOutput(offered, offered)
            outputs[offered] = output
            output.setChildId(step.algorithm)
            output.setChildOutputName(own)
            output.setMandatory(any((step.algorithm, own) in later.given.values() for later in STEPS[name]))
            output.setPosition(QPointF(860, top + 50 + 45 * rank))
        child.setModelOutputs(outputs)
        model.addChildAlgorithm(child)
    model.setHelpContent({"ALG_DESC": help_text} | {name: model.parameterDefinition(name).help() for name in order})
    model.setParameterOrder(order)
    model.updateDestinationParameters()
    return model


def write(folder: Path) -> None:
    for name in CHAINS:
        path = folder / f"{name}.model3"
        if not build(name).toFile(str(path)):
            raise RuntimeError(f"{path} could not be written.")
        # Qt writes attributes in a new order each time.
        path.write_text(ET.canonicalize(from_file=path).replace("></Option>", "/>") + "\n", encoding="utf-8")


if __name__ == "__main__":
    start_qgis()
    write(Path(sys.argv[1]) if sys.argv[1:] else RESOURCES / "models")
    QgsApplication.exitQgis()
