"""The base of every algorithm: its life cycle, and the one place where errors reach the user."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..core.messages import UserError
from ..gis.about import ICON
from ..gis.libraries import LIBRARIES, not_loaded, require
from ..gis.translation import say, tr

if TYPE_CHECKING:
    from ..gis.progress import Progress
    from .groups import Group
    from .inputs import Inputs
    from .outputs import Outputs


class Algorithm(QgsProcessingAlgorithm):
    """Subclasses set the marked texts below and write `declare`, `read` and `execute`."""

    ID: str
    TITLE: str
    GROUP: Group
    SUMMARY: str
    HELP: tuple[str, ...]  # paragraphs
    TAGS: str  # separated by commas

    def declare(self) -> None:
        """Add the parameters and outputs."""
        raise NotImplementedError

    def read(self, inputs: Inputs) -> None:
        """Snapshot all that `execute` needs. This runs in the thread that owns the layers."""
        raise NotImplementedError

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        """Call one workflow, present its result, and return the numbers. This may run in the background."""
        raise NotImplementedError

    def add(self, parameter: QgsProcessingParameterDefinition, help_text: str, advanced: bool = False) -> None:
        """Add a parameter with its help text, which every parameter must have."""
        parameter.setHelp(help_text)
        if advanced:
            parameter.setFlags(parameter.flags() | Qgis.ProcessingParameterFlag.Advanced)
        self.addParameter(parameter)

    def add_numbers(self, **labels: str) -> None:
        """Declare numeric outputs, each as `NAME=label`."""
        for name, label in labels.items():
            self.addOutput(QgsProcessingOutputNumber(name, label))

    def name(self) -> str:
        return self.ID

    def displayName(self) -> str:
        return tr(self.TITLE)

    def groupId(self) -> str:
        return self.GROUP.id

    def group(self) -> str:
        return tr(self.GROUP.title)

    def shortDescription(self) -> str:
        return tr(self.SUMMARY)

    def shortHelpString(self) -> str:
        return "\n\n".join(map(tr, self.HELP))

    def tags(self) -> list[str]:
        return tr(self.TAGS).split(",")

    def icon(self) -> QIcon:
        return QIcon(str(ICON))

    def svgIconPath(self) -> str:
        return str(ICON)

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self.declare()

    def checkParameterValues(self, parameters: dict[str, Any], context: QgsProcessingContext) -> tuple[bool, str]:
        # Given the context, QGIS would open each layer here and say no more than "incorrect". `read` says why.
        for definition in self.parameterDefinitions():
            value = parameters.get(definition.name())
            if not definition.checkValueIsAcceptable(value):
                fault = (
                    tr("'{parameter}' ({name}) cannot be '{value}'.")
                    if value
                    else tr("'{parameter}' ({name}) needs a valid value.")
                )
                text = fault.format(parameter=definition.description(), name=definition.name(), value=value)
                return False, f"{text} {definition.help()}"
        return True, ""

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # QGIS only logs an error raised here, and gives scripts a generic one. So it waits for the next step.
        self._refusal = ""
        self._outputs: Outputs | None = None
        try:
            with explained():
                # The libraries for a report are missed now, not after the work is done.
                require(LIBRARIES if parameters.get("OUTPUT_REPORT") else ("numpy", "shapely"))
                from .collisions import being_edited
                from .inputs import Inputs

                inputs = Inputs(self, parameters, context)
                self.read(inputs)
                self._input_files = inputs.files
                self._edited_files = being_edited(context.project())
        except QgsProcessingException as refusal:
            self._refusal = str(refusal)
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            return self._process(parameters, context, feedback)
        except QgsProcessingException as fault:
            _drop_frames(fault)
            raise  # a bare one adds no frame

    def _process(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        if self._refusal:
            raise QgsProcessingException(self._refusal)
        from ..gis.progress import Progress
        from .outputs import Outputs

        progress = Progress(feedback or QgsProcessingFeedback())
        with explained(), Outputs(self, parameters, context, self._input_files, self._edited_files) as outputs:
            numbers = self.execute(outputs, progress.part(0, 0.95))
            results = outputs.commit(progress.part(0.95, 1)) | numbers
        self._outputs = outputs
        return results

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._outputs is not None:
            self._outputs.present(context)
        self._outputs = None  # it refers back to this algorithm
        return {}


def _drop_frames(error: BaseException | None) -> None:
    """Cut an error and its causes loose from their frames, through which the inputs would stay open.

    QGIS never frees an error that it catches. And from Python 3.12, an error that a context manager has replaced is in
    a cycle with its frames, which only the garbage collector frees.
    """
    while error is not None:
        error.__traceback__ = None
        error = error.__context__


@contextmanager
def explained() -> Iterator[None]:
    """Put a fault that the user can mend into their language."""
    try:
        yield
    except (UserError, ImportError, MemoryError, OSError) as error:
        explanation = _explanation(error)
        _drop_frames(error)
        raise QgsProcessingException(explanation) from None


def _explanation(error: Exception) -> str:
    if isinstance(error, UserError):
        return say(error)
    if isinstance(error, ImportError):
        return say(not_loaded(error))
    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this job. Use larger cells or a smaller area.")
    return tr("A file cannot be read or written: {reason}").format(reason=error)
