"""What the model says of a place that the user clicks."""

import numpy as np
from qgis.core import QgsPointXY
from qgis.gui import QgsMapToolEmitPoint, QgsVertexMarker
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QFormLayout, QWidget

from ...core.desk.classes import classes_of_codes
from ...gis.crs import Crs
from ...gis.grid import Window
from ...gis.progress import Progress
from ...gis.translation import tr
from ...presentation.desk.legend import CLASS_NAMES
from ...processing_provider.desk.layer_inputs import read_covariates
from ...workflows.desk.reasons import Explainer
from ..panel import Panel
from ..widgets import button, label, stack
from ..work import inputs_of
from .basis import layers_changed, values_run
from .classes_tab import ClassesTab
from .result import Result


class PlaceTab(QWidget):
    def __init__(self, panel: Panel, classes: ClassesTab) -> None:
        super().__init__()
        self._panel = panel
        self._classes = classes
        self._worker = panel.new_worker()
        self._result: Result | None = None
        self._explainer: Explainer | None = None
        self._code: int | None = None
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
        classes.restyled.connect(self._name_class)
        self._worker.failed.connect(lambda: self._texts["Reasons"].setText("–"))

    def stop(self) -> None:
        self._panel.canvas.scene().removeItem(self._marker)

    def present(self, result: Result | None) -> None:
        self._result = result
        self._explainer = None
        self._clear()

    def _clear(self) -> None:
        self._worker.drop()
        self._marker.hide()
        self._code = None
        for text in self._texts.values():
            text.setText("–")

    def _name_class(self) -> None:
        if self._code is not None:
            code = classes_of_codes(self._classes.legend.thresholds)[self._code]
            self._texts["Class"].setText(tr(CLASS_NAMES[code]) if code else tr("Off the map, so not assessed"))

    def _clicked(self, point: QgsPointXY) -> None:
        self._clear()
        if (result := self._result) is None:
            return
        self._marker.setCenter(point)
        self._marker.show()
        grid = result.levels.grid
        shown = self._panel.canvas.mapSettings().destinationCrs()
        with self._panel.reporting():
            crs = Crs.of(shown, "") if shown.isValid() else grid.crs
            cell = Window.of_pixel(*np.ravel(grid.to_pixels(np.array([point.x()]), np.array([point.y()]), crs)))
            score, applies = (band.item() for band in result.scores.read(cell))
            self._code = int(np.nan_to_num(result.levels.read(cell).item()))
            self._name_class()
            if not np.isnan(score):
                self._texts["Score"].setText(f"{score:.3f}" if score >= 0.001 else "< 0.001")
                self._texts["Applies"].setText(
                    tr("Yes") if applies else tr("No. A low score cannot be relied on here.")
                )
                self._explain(result, np.column_stack(grid.to_map(cell.column + 0.5, cell.row + 0.5)))

    def _explain(self, result: Result, centre: np.ndarray) -> None:
        if layers_changed(self._panel.state):
            self._texts["Reasons"].setText(tr("The layers have changed since this map was made. Run it again."))
            return
        explainer = self._explainer
        crs = result.levels.grid.crs
        sources = read_covariates(inputs_of("deskassessment", values_run(self._panel.state)), from_model=True)
        recipes = sources.rebuild(result.model)

        def work(progress: Progress) -> tuple[Explainer, str]:
            ready = explainer or Explainer(result.model, sources, recipes, crs, progress)
            return ready, ready.reasons(centre, crs, progress)[0]

        def done(found: tuple[Explainer, str]) -> None:
            self._explainer, reasons = found
            self._texts["Reasons"].setText(
                "\n".join(f"• {reason}" for reason in reasons.split("; ") if reason) or tr("None stands out.")
            )

        self._texts["Reasons"].setText(tr("Working them out…"))
        self._worker.start(work, done)
