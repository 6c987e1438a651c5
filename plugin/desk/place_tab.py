"""What the model says of a place that the user clicks."""

import numpy as np
from qgis.core import QgsPointXY
from qgis.gui import QgsMapToolEmitPoint, QgsVertexMarker
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QFormLayout, QWidget

from ...core.desk.classes import classes_of_codes
from ...gis.crs import Crs
from ...gis.progress import Progress
from ...gis.translation import tr
from ...presentation.desk.legend import CLASS_NAMES
from ...presentation.desk.reasons import describe_reasons
from ...processing_provider.desk.layer_inputs import read_covariates
from ...workflows.desk.explainer import Explainer
from ...workflows.desk.saved_assessment import SavedAssessment
from ..panel import Panel
from ..widgets import button, label, stack
from ..work import inputs_of
from .basis import layers_changed, parameters_of_run
from .classes_tab import ClassesTab


class PlaceTab(QWidget):
    """Shows the score, class and reasons of a clicked cell."""

    def __init__(self, panel: Panel, classes: ClassesTab) -> None:
        super().__init__()
        self._panel = panel
        self._classes = classes
        self._worker = panel.new_worker()
        self._result: SavedAssessment | None = None
        self._explainer: Explainer | None = None
        self._level_code: int | None = None
        self._marker = QgsVertexMarker(panel.canvas)
        self._marker.setColor(QColor("#00b7ff"))
        self._marker.setIconSize(14)
        self._marker.setPenWidth(3)
        self._marker.hide()
        self._texts = {name: label(name=f"Place{name}") for name in ("Score", "Class", "Applies", "Reasons")}
        form = QFormLayout()
        for title, text in zip(
            (tr("Score"), tr("Class"), tr("Model applies"), tr("Reasons")), self._texts.values(), strict=True
        ):
            form.addRow(title, text)
        pick = button(tr("Click on the map"), "PickPlace", "mActionIdentify")
        tool = QgsMapToolEmitPoint(panel.canvas)
        tool.canvasClicked.connect(self._clicked)
        panel.attach_tool(tool, pick)
        stack(
            self,
            pick,
            form,
            None,
            label(tr("A score sets the order of survey. It is not a probability, and it releases no land.")),
        )
        classes.restyled.connect(self._show_class)
        self._worker.failed.connect(lambda: self._texts["Reasons"].setText("–"))

    def stop(self) -> None:
        self._panel.canvas.scene().removeItem(self._marker)

    def present(self, result: SavedAssessment | None) -> None:
        """Answer clicks from this assessment, or from none."""
        self._result = result
        self._explainer = None
        self._clear()

    def _clear(self) -> None:
        self._worker.drop()
        self._marker.hide()
        self._level_code = None
        for text in self._texts.values():
            text.setText("–")

    def _show_class(self) -> None:
        if self._level_code is not None:
            code = classes_of_codes(self._classes.legend.thresholds)[self._level_code]
            self._texts["Class"].setText(tr(CLASS_NAMES[code]) if code else tr("Off the map, so not assessed"))

    def _clicked(self, point: QgsPointXY) -> None:
        self._clear()
        result = self._result
        if result is None:
            return
        self._marker.setCenter(point)
        self._marker.show()
        canvas_crs = self._panel.canvas.mapSettings().destinationCrs()
        with self._panel.reporting():
            crs = Crs.of(canvas_crs, "") if canvas_crs.isValid() else result.levels.grid.crs
            cell = result.cell_at(point.x(), point.y(), crs)
            self._level_code = cell.level_code
            self._show_class()
            if not np.isnan(cell.score):
                self._texts["Score"].setText(f"{cell.score:.3f}" if cell.score >= 0.001 else "< 0.001")
                self._texts["Applies"].setText(
                    tr("Yes") if cell.applies else tr("No. A low score cannot be relied on here.")
                )
                self._explain(result, cell.centre)

    def _explain(self, result: SavedAssessment, centre: np.ndarray) -> None:
        """Find the reasons at a cell's centre in the background. The covariates are read once, on the first click."""
        if layers_changed(self._panel.state):
            self._texts["Reasons"].setText(tr("The layers have changed since this map was made. Run it again."))
            return
        explainer = self._explainer
        crs = result.levels.grid.crs
        sources = read_covariates(inputs_of("deskassessment", parameters_of_run(self._panel.state)), from_model=True)
        specs = sources.specs_for_model(result.model)

        def work(progress: Progress) -> tuple[Explainer, str]:
            ready = explainer or Explainer(result.model, sources, specs, crs, progress)
            [text] = describe_reasons(ready.reasons(centre, crs, progress), progress)
            return ready, text

        def done(found: tuple[Explainer, str]) -> None:
            self._explainer, reasons = found
            self._texts["Reasons"].setText(
                "\n".join(f"• {reason}" for reason in reasons.split("; ") if reason) or tr("None stands out.")
            )

        self._texts["Reasons"].setText(tr("Working them out…"))
        self._worker.start(work, done)
