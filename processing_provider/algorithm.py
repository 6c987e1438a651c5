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
from ..gis.libraries import LIBRARIES, library_error, require
from ..gis.translation import tr, translate_message

if TYPE_CHECKING:
    from ..gis.progress import Progress
    from .groups import Group
    from .inputs import Inputs
    from .outputs import Outputs

#: The share of the progress bar that `execute` gets. The rest is for writing tables and moving files into place.
_EXECUTE_SHARE = 0.95


class Algorithm(QgsProcessingAlgorithm):
    """A Processing algorithm. Subclasses set the class attributes and write `declare`, `read` and `execute`.

    QGIS calls `declare` when it creates the algorithm. A run then calls `read` in the thread that owns the layers, and
    `execute`, usually in the background. Outputs reach their destinations only if `execute` returns. A `UserError` from
    either step is translated and shown to the user.

    The texts below are untranslated literals, wrapped in `mark` so that the translation catalogue finds them. The
    methods in camel case are QGIS's own.
    """

    ID: str  # saved models and scripts refer to it, so it must never change
    TITLE: str  # the name in the toolbox
    GROUP: Group  # the folder in the toolbox
    SUMMARY: str  # the tooltip
    HELP: tuple[str, ...]  # the paragraphs of the dialog's help panel
    TAGS: str  # search words for the toolbox, separated by commas

    def declare(self) -> None:
        """Add the parameters and outputs."""
        raise NotImplementedError

    def read(self, inputs: Inputs) -> None:
        """Copy all that `execute` needs from the parameters to `self`. This runs in the thread that owns the layers."""
        raise NotImplementedError

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        """Call one workflow, present its result, and return the numeric outputs by name.

        This may run in the background, so it must not touch the project or its layers.
        """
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
        # Only the form of each value is checked. Given the context, QGIS would open each layer here and say no more
        # than "incorrect", whereas `read` says what is wrong with it.
        for definition in self.parameterDefinitions():
            value = parameters.get(definition.name())
            if not definition.checkValueIsAcceptable(value):
                if value:
                    template = tr("'{parameter}' ({name}) cannot be '{value}'.")
                else:
                    template = tr("'{parameter}' ({name}) needs a valid value.")
                text = template.format(parameter=definition.description(), name=definition.name(), value=value)
                return False, f"{text} {definition.help()}"
        return True, ""

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        # QGIS only logs an error raised here, and gives scripts a generic one. So the error's text is kept, and
        # `processAlgorithm` raises it.
        self._refusal = ""
        self._outputs: Outputs | None = None
        try:
            with user_errors_translated():
                # Check for the libraries of a report now, rather than fail after the work is done.
                require(LIBRARIES if parameters.get("OUTPUT_REPORT") else ("numpy", "shapely"))
                from .collisions import storages_with_edits
                from .inputs import Inputs

                inputs = Inputs(self, parameters, context)
                self.read(inputs)
                self._input_files = inputs.files
                self._edited_files = storages_with_edits(context.project())
        except QgsProcessingException as error:
            self._refusal = str(error)
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            return self._process(parameters, context, feedback)
        except QgsProcessingException as error:
            _drop_frames(error)
            raise  # a bare `raise` adds no frame

    def _process(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Run `execute`, commit its outputs, and return the results of both."""
        if self._refusal:
            raise QgsProcessingException(self._refusal)
        from ..gis.progress import Progress
        from .outputs import Outputs

        progress = Progress(feedback or QgsProcessingFeedback())
        with (
            user_errors_translated(),
            Outputs(self, parameters, context, self._input_files, self._edited_files) as outputs,
        ):
            numbers = self.execute(outputs, progress.part(0, _EXECUTE_SHARE))
            results = outputs.commit(progress.part(_EXECUTE_SHARE, 1)) | numbers
        self._outputs = outputs
        return results

    def postProcessAlgorithm(self, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if self._outputs is not None:
            self._outputs.present(context)
        self._outputs = None  # break the reference cycle: `Outputs` refers back to this algorithm
        return {}


def _drop_frames(error: BaseException | None) -> None:
    """Clear the tracebacks of an error and its causes, whose frames would keep the input files open.

    QGIS never frees an error that it catches. And from Python 3.12, an error that a context manager has replaced is in
    a cycle with its frames, which only the garbage collector frees.
    """
    while error is not None:
        error.__traceback__ = None
        error = error.__context__


@contextmanager
def user_errors_translated() -> Iterator[None]:
    """Turn any error that the user can mend into a `QgsProcessingException` with a translated explanation."""
    try:
        yield
    except (UserError, ImportError, MemoryError, OSError) as error:
        explanation = _explanation(error)
        _drop_frames(error)
        raise QgsProcessingException(explanation) from None


def _explanation(error: Exception) -> str:
    if isinstance(error, UserError):
        return translate_message(error)
    if isinstance(error, ImportError):
        return translate_message(library_error(error))
    if isinstance(error, MemoryError):
        return tr("There is not enough memory for this job. Use larger cells or a smaller area.")
    return tr("A file cannot be read or written: {reason}").format(reason=error)
