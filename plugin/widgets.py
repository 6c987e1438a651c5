"""Small widgets that both docks use. They take their colours from the theme, and show users' text as text."""

import html
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QAbstractTableModel, QModelIndex, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QTableView,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from ..core.arrays import Floats

_Role = Qt.ItemDataRole


def label(text: str = "", name: str = "") -> QLabel:
    """A label that wraps, can be selected, and never reads its text as HTML."""
    widget = QLabel(text)
    widget.setObjectName(name and f"MineRisk{name}")
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setWordWrap(True)
    return widget


def button(text: str, name: str, icon: str = "", pressed: Callable[[], None] | None = None) -> QPushButton:
    """A button with an optional icon of QGIS's theme. Tests and scripts find it by `name`."""
    widget = QPushButton(QgsApplication.getThemeIcon(f"/{icon}.svg"), text) if icon else QPushButton(text)
    widget.setObjectName(f"MineRisk{name}")
    if pressed:
        widget.clicked.connect(lambda: pressed())
    return widget


def row(*items: QWidget) -> QHBoxLayout:
    """Widgets side by side."""
    layout = QHBoxLayout()
    for item in items:
        layout.addWidget(item)
    return layout


def stack(parent: QWidget, *items: QWidget | QLayout | None) -> None:
    """Lay items out from the top down. None is empty space that stretches."""
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(4, 4, 4, 4)
    layout.setSpacing(4)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)


class Notice(QTextEdit):
    """A box for a warning or an error. It takes no room while there is none, and a long one scrolls."""

    _MAX_LINES = 5

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(f"MineRisk{name}")
        self.setReadOnly(True)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self.hide()

    def show_text(self, text: str, fault: bool = False) -> None:
        """Show a text: in red if it is a `fault`, and otherwise in amber. An empty text hides the box."""
        if text != self.toPlainText():
            border = "#b3001b" if fault else "#d98200"
            background = "#fde2e4" if fault else "#fff3d6"
            css = f"color: #1c2430; background: {background}; border: 0; border-left: 4px solid {border}; padding: 0"
            self.setStyleSheet(f"QTextEdit {{{css}}}")
            self.setPlainText(text)
        self.setVisible(bool(text))

    def _fit_height(self) -> None:
        tallest = self._MAX_LINES * self.fontMetrics().height() + 2 * self.document().documentMargin()
        self.setFixedHeight(int(min(self.document().size().height(), tallest)) + 1)


class Column(NamedTuple):
    """A column of a `RowsView`."""

    heading: str
    text: Callable[[Any], str] | None = None  # formats the values of a column of numbers; None for one of text
    tip: str = ""  # the heading's tooltip
    wide: bool = False  # it takes whatever width the others leave


class _RowsModel(QAbstractTableModel):
    """The Qt model behind a `RowsView`."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.columns: Sequence[Column] = ()
        self.rows: Sequence[Sequence[Any]] = ()
        self.colours: Sequence[str] = ()

    def rowCount(self, parent: QModelIndex | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: QModelIndex | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        column = self.columns[section]
        return {_Role.DisplayRole: column.heading, _Role.ToolTipRole: column.tip or None}.get(role)

    def data(self, index: QModelIndex, role: int = _Role.DisplayRole) -> Any:
        value = self.rows[index.row()][index.column()]
        text = self.columns[index.column()].text
        if role == _Role.DisplayRole:
            if value is None:
                return ""
            return text(value) if text else value
        if role == _Role.ToolTipRole and value and not text:
            return f"<qt>{html.escape(value)}</qt>"
        if role == _Role.TextAlignmentRole and text:
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        if role == _Role.DecorationRole and self.colours and not index.column():
            return QColor(self.colours[index.row()])
        return None


class RowsView(QTableView):
    """A read-only table."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(f"MineRisk{name}")
        self._rows = _RowsModel(self)
        self.setModel(self._rows)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(20)

    def fill(self, columns: Sequence[Column], rows: Sequence[Sequence[Any]], colours: Sequence[str] = ()) -> None:
        """Replace the table's content. With `colours`, each row starts with a swatch of its colour."""
        self._rows.beginResetModel()
        self._rows.columns = columns
        self._rows.rows = rows
        self._rows.colours = colours
        self._rows.endResetModel()
        for number, column in enumerate(columns):
            mode = QHeaderView.ResizeMode.Stretch if column.wide else QHeaderView.ResizeMode.ResizeToContents
            self.horizontalHeader().setSectionResizeMode(number, mode)

    def blank_column(self, number: int) -> None:
        """Empty every cell of the column with this index."""
        self._rows.rows = [[*cells[:number], None, *cells[number + 1 :]] for cells in self._rows.rows]
        self.viewport().update()

    def chosen(self) -> int | None:
        """The index of the selected row, or None."""
        return next((index.row() for index in self.selectionModel().selectedRows()), None)


class Bars(QWidget):
    """A stacked bar chart with a few labels under it. It is `lines` lines of text high."""

    MARGIN = 10
    #: In pixels: the space above the tallest bar, the widest bar without a gap, and the room for a label.
    _HEADROOM = 3
    _WIDEST_WITHOUT_GAP = 6
    _LABEL_WIDTH = 80

    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self.setObjectName(f"MineRisk{name}")
        self.setFixedHeight(lines * self.fontMetrics().height())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._heights: Floats = np.zeros((1, 0))
        self._colours: Sequence[Sequence[str]] = [[]]
        self._ticks: dict[float, str] = {}

    def draw(self, heights: Floats, colours: Sequence[Sequence[str]], ticks: dict[float, str]) -> None:
        """Show new bars. `heights` and `colours` have shape (layers, bars), with the lowest layer first.

        `ticks` has the labels, keyed by their place as a share of the chart's width.
        """
        self._heights = heights
        self._colours = colours
        self._ticks = ticks
        self.update()

    def x_of(self, share: float) -> float:
        """The pixel x of a share, from 0 to 1, of the chart's width."""
        return self.MARGIN + share * (self.width() - 2 * self.MARGIN)

    @property
    def floor(self) -> int:
        """The pixel y of the line on which the bars stand."""
        return self.height() - self.fontMetrics().height()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        count = self._heights.shape[1]
        tallest = self._heights.sum(axis=0).max(initial=0) or 1
        tops = self._heights.cumsum(axis=0) * (self.floor - self._HEADROOM) / tallest
        # Each layer is drawn from the floor up, so the upper ones come first and the lower ones cover them.
        for heights, colours in zip(tops[::-1].tolist(), self._colours[::-1], strict=True):
            for bar, (height, colour) in enumerate(zip(heights, colours, strict=True)):
                left = round(self.x_of(bar / count))
                right = round(self.x_of((bar + 1) / count))
                gap = 1 if right - left > self._WIDEST_WITHOUT_GAP else 0
                width = right - left - gap
                painter.fillRect(QRectF(left, self.floor - height, width, height), QColor(colour))
        painter.setPen(self.palette().windowText().color())
        if count:
            painter.drawLine(self.MARGIN, self.floor, self.width() - self.MARGIN, self.floor)
        for share, text in self._ticks.items():
            label_left = self.x_of(share) - self._LABEL_WIDTH / 2
            place = QRectF(label_left, self.floor, self._LABEL_WIDTH, self.height() - self.floor)
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, text)
        painter.end()
