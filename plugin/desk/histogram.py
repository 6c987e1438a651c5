"""A histogram of scores whose four cuts can be dragged, or moved with the arrow keys."""

import numpy as np
from qgis.PyQt.QtCore import QPointF, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent

from ...core.arrays import Floats
from ...core.desk.classes import LEVELS, PUBLISHED_THRESHOLDS, classes_of_codes, score_histogram
from ...gis.translation import tr
from ...presentation.desk.legend import class_colours
from ..widgets import Bars


class Histogram(Bars):
    """The land at each score, coloured by class. `cuts` are the class thresholds, and `moved` tells of a change."""

    moved = pyqtSignal()

    def __init__(self) -> None:
        super().__init__("Histogram", 6)
        self.cuts: Floats = np.array(PUBLISHED_THRESHOLDS)
        self._active_cut = 0
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setToolTip(
            tr("Land by score. Drag a cut to move it, or pick one with Up and Down and move it with Left and Right.")
        )

    def present(self, areas_km2: Floats, colour_blind_safe: bool) -> None:
        """Draw the km² of each level code. A cut is labelled only if its label has room."""
        colours = np.array(["", *(entry.colour for entry in class_colours(colour_blind_safe))])
        classes = score_histogram(classes_of_codes(self.cuts))
        ticks = {0.0: "0", 1.0: "1"}
        for cut in self.cuts.tolist():
            if min(abs(self.x_of(cut) - self.x_of(other)) for other in ticks) > 1.5 * self.fontMetrics().height():
                ticks[cut] = f"{cut:g}"
        areas = score_histogram(areas_km2)
        # Each bar is as high as the square root of its area. On a plain scale the lowest scores would dwarf the rest,
        # where the cuts are.
        self.draw(areas / np.sqrt(areas.sum(axis=0).clip(1e-300)), colours[classes].tolist(), ticks)

    def move_cut(self, number: int, score: float) -> None:
        """Move one cut as near to a score as it can go. Cuts stay in order, on whole hundredths."""
        steps = np.rint(np.concatenate([[0], self.cuts, [1]]) * LEVELS)
        cut = np.clip(round(score * LEVELS), steps[number] + 1, steps[number + 2] - 1) / LEVELS
        if cut != self.cuts[number]:
            self.cuts[number] = cut
            self.moved.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._active_cut = int(np.abs(self.cuts - self._score_at(event)).argmin())
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.move_cut(self._active_cut, self._score_at(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(event.key()):
            self.move_cut(self._active_cut, self.cuts[self._active_cut] + step / LEVELS)
        elif step := {Qt.Key.Key_Down: -1, Qt.Key.Key_Up: 1}.get(event.key()):
            self._active_cut = (self._active_cut + step) % len(self.cuts)
            self.update()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        painter = QPainter(self)
        palette = self.palette()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(palette.windowText().color())
        for number, cut in enumerate(self.cuts.tolist()):
            painter.setBrush(palette.highlight() if self.hasFocus() and number == self._active_cut else palette.base())
            painter.drawLine(QPointF(self.x_of(cut), 6), QPointF(self.x_of(cut), self.floor))
            painter.drawEllipse(QPointF(self.x_of(cut), 6), 5, 5)
        painter.end()

    def _score_at(self, event: QMouseEvent) -> float:
        return (event.pos().x() - self.x_of(0)) / (self.x_of(1) - self.x_of(0))
