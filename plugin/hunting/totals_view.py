"""The totals of a hunt."""

import numpy as np
from qgis.PyQt.QtWidgets import QGridLayout, QWidget

from ...core.hunting.counts import CountDistribution
from ...gis.translation import tr, translate_message
from ...presentation.hunting import summaries
from ...presentation.hunting.legend import INSIDE_INTERVAL, OUTSIDE_INTERVAL
from ...presentation.numbers import amount, percent
from ...workflows.hunting.remaining import HuntResult
from ..widgets import Bars, Notice, label, stack

_MAX_BARS = 60


class TotalsView(QWidget):
    """Shows the mines remaining with their distribution, four key figures, and the warnings."""

    def __init__(self) -> None:
        super().__init__()
        self._mean = label(name="Remaining")
        self._interval = label(name="Interval")
        self._mean.setStyleSheet(f"font-size: {2 * self.font().pointSize()}pt; font-weight: bold")
        self._bars = Bars("Distribution", 4)
        self._warnings = Notice("HuntWarnings")
        self._bars.setToolTip(
            tr("The chance of each number of remaining mines. The darker ones make up the 95% interval.")
        )
        top = QGridLayout()
        grid = QGridLayout()
        top.addWidget(self._mean, 0, 0)
        top.addWidget(self._interval, 1, 0)
        top.addWidget(self._bars, 0, 1, 2, 1)
        top.setColumnStretch(1, 1)
        self._interval.setWordWrap(False)
        self._values = []
        for number, (name, title, tip) in enumerate(
            (
                ("Clear", tr("None remains"), tr("Probability that no mine remains")),
                ("Clearance", tr("Clearance"), tr("Share of mines that the search would detect and classify")),
                ("Unsurveyed", tr("Not surveyed"), tr("Share of the area that is not surveyed")),
                ("LiveMines", tr("Live mines"), tr("Identified mines not yet neutralised")),
            )
        ):
            value = label(name=name)
            caption = label(title)
            value.setStyleSheet("font-weight: bold")
            for line, widget in enumerate((value, caption)):
                widget.setToolTip(tip)
                grid.addWidget(widget, line, number)
            self._values.append(value)
        for layout in (top, grid):
            layout.setVerticalSpacing(0)
            layout.setHorizontalSpacing(12)
        stack(self, top, grid, self._warnings)
        self.clear()

    def clear(self, warnings_too: bool = False) -> None:
        """Blank every figure, so that none outlasts its inputs. Warnings are greyed and stay, so that nothing jumps."""
        if warnings_too:
            self._warnings.show_text("")
        for value in (self._mean, *self._values):
            value.setText("–")
        self._interval.setText(tr("mines expected to remain") + "\n")
        self._bars.draw(np.zeros((1, 0)), [[]], {})
        self._warnings.setEnabled(False)

    def present(self, hunt: HuntResult) -> None:
        remaining = hunt.assessment.remaining
        survey = hunt.assessment.survey
        low, high = remaining.interval
        self._mean.setText(amount(remaining.mean))
        interval = tr("95% interval {low:,} to {high:,}").format(low=low, high=high)
        self._interval.setText(tr("mines expected to remain") + "\n" + interval)
        shares = (remaining.p_zero, survey.clearance, survey.unsurveyed_share)
        texts = [*map(percent, shares), str(len(hunt.live_mines()))]
        for value, text in zip(self._values, texts, strict=True):
            value.setText(text)
        self._draw_distribution(remaining)
        self._warnings.setEnabled(True)
        self._warnings.show_text("\n".join(map(translate_message, summaries.hunt_warnings(hunt))))

    def _draw_distribution(self, count: CountDistribution) -> None:
        first = count.quantile(0.0005)
        last = max(count.quantile(0.9995), 4)
        starts = np.arange(first, last + 1, (last - first) // _MAX_BARS + 1)
        heights = np.add.reduceat(np.pad(count.probabilities, (0, 5))[: last + 1], starts)
        low, high = count.interval
        colours = [INSIDE_INTERVAL if low <= start <= high else OUTSIDE_INTERVAL for start in starts]
        marked = {0, len(starts) // 2, len(starts) - 1}
        self._bars.draw(heights[None], [colours], {(bar + 0.5) / len(starts): f"{starts[bar]:,}" for bar in marked})
