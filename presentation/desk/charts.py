"""The pictures in desk-assessment reports. Each is returned as a data URL.

Users' text is never read as Matplotlib's mathematics.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from ...core.arrays import Floats, Ints
from ...core.desk.skill import HUNDREDTHS, TARGET_HAZARD_SHARE, Skill
from ...gis.grid import Grid
from ...gis.translation import tr
from ..map_chart import draw_map
from ..report import LINE_COLOURS, as_data_url, new_figure
from ..styles import ColourClass
from .legend import LEGEND_ORDER

_DASHES = ("-", "--", "-.", ":")
_LONGEST_LABEL = 32
_BOX_COLUMNS = 4
#: A correlation matrix of more features than this has no room for its numbers.
_MOST_NUMBERED_FEATURES = 20


def capture_curves(held_out: Sequence[tuple[str, Skill]], hidden: Sequence[tuple[str, Skill]]) -> str:
    """Plot the hazard found against the land surveyed, for each named method.

    There is a panel for held-out land and, if it has any methods, one for hidden hazards. The first method in each is
    the model, whose interval is marked.
    """
    panels = [(tr("Held-out land"), held_out)]
    if hidden:
        panels.append((tr("Hidden hazards among the records"), hidden))
    figure = new_figure(10 if hidden else 6, 4.4)
    for axes, (title, skills) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
        _, model_skill = skills[0]
        _draw_curves(axes, title, {f"{name}: {skill.land_to_survey:.0%}": skill.capture for name, skill in skills})
        axes.axhline(TARGET_HAZARD_SHARE, color="#aab2bc", linewidth=0.7, zorder=0)
        axes.errorbar(model_skill.land_to_survey, TARGET_HAZARD_SHARE, color=LINE_COLOURS[0], marker="o")
        axes.plot(model_skill.interval, [TARGET_HAZARD_SHARE] * 2, "|-", color=LINE_COLOURS[0], linewidth=1)
        axes.set(xlabel=tr("Land surveyed, best score first"), ylabel=tr("Hazard found"))
    return as_data_url(figure)


def roc_curves(panels: Mapping[str, Mapping[str, Floats]]) -> str:
    """Plot ROC curves, given by the title of their panel and then by their label."""
    columns = min(len(panels), 2)
    rows = math.ceil(len(panels) / columns)
    figure = new_figure(5 * columns, 4.4 * rows)
    for number, (title, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, number)
        _draw_curves(axes, title, curves)
        axes.set(xlabel=tr("False positive rate"), ylabel=tr("True positive rate"))
    return as_data_url(figure)


def class_map(frame: Grid, grid: Grid, codes: Ints, classes: Sequence[ColourClass]) -> str:
    """Draw a map of class codes on `grid`, which is a coarser copy of `frame`. Code 0 is left white."""
    axes = draw_map(frame, grid, [entry.colour for entry in classes], codes - 1, codes == 0, "white")
    entries = [classes[code - 1] for code in LEGEND_ORDER]
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in entries]
    axes.figure.legend(
        handles=swatches, title=tr("Survey priority"), loc="outside right upper", frameon=False, fontsize=9
    )
    return as_data_url(axes.figure)


def correlation_matrix(names: Sequence[str], matrix: Floats) -> str:
    """Draw a heat map of the correlations between these features."""
    figure = new_figure(10, 8.8)
    axes = figure.add_subplot()
    font_size = float(np.clip(420 / len(names), 3, 9))
    figure.colorbar(axes.imshow(matrix, cmap="RdBu_r", vmin=-1, vmax=1), shrink=0.6)
    labels = list(map(_shorten, names))
    axes.set_xticks(range(len(names)), labels, rotation=90, fontsize=font_size, parse_math=False)
    axes.set_yticks(range(len(names)), labels, fontsize=font_size, parse_math=False)
    for (row, column), value in np.ndenumerate(matrix) if len(names) <= _MOST_NUMBERED_FEATURES else ():
        if np.isfinite(value):
            axes.text(
                column,
                row,
                f"{value:.2f}",
                ha="center",
                va="center",
                fontsize=7,
                color="white" if abs(value) > 0.6 else "black",
            )
    return as_data_url(figure)


def box_plots(features: Mapping[str, Sequence[Floats]], areas: Sequence[str]) -> str:
    """Draw a panel for each feature, with a box of its values in each area. Whiskers end at 5% and 95%."""
    rows = math.ceil(len(features) / _BOX_COLUMNS)
    panel_height_in = 0.65 + 0.17 * len(areas)
    figure = new_figure(10, rows * panel_height_in, self_arranging=False)
    figure.subplots_adjust(
        0.17,
        0.3 / panel_height_in / rows,
        0.98,
        1 - 0.25 / panel_height_in / rows,
        0.12,
        0.55 / (panel_height_in - 0.55),
    )
    for number, (name, samples) in enumerate(features.items()):
        axes = figure.add_subplot(rows, _BOX_COLUMNS, number + 1)
        filled_rows = [row for row, values in enumerate(samples) if len(values)]
        low, lower_quartile, median, upper_quartile, high = (
            np.array([np.percentile(samples[row], [5, 25, 50, 75, 95]) for row in filled_rows]).reshape(-1, 5).T
        )
        axes.hlines(filled_rows, low, high, color="#55606e", linewidth=0.8)
        axes.hlines(filled_rows, lower_quartile, upper_quartile, color="#b98fbb", linewidth=7)
        axes.plot(median, filled_rows, "|", color="#1c1026", markersize=7)
        axes.set_title(_shorten(name), fontsize=8, parse_math=False)
        area_labels = list(map(_shorten, areas)) if number % _BOX_COLUMNS == 0 else []
        axes.set_yticks(range(len(area_labels)), area_labels, parse_math=False)
        axes.set_ylim(len(areas) - 0.4, -0.6)
        axes.locator_params("x", nbins=3)
        axes.tick_params(labelsize=7)
    return as_data_url(figure)


def _draw_curves(axes: Axes, title: str, curves: Mapping[str, Floats]) -> None:
    """Draw curves of one share against another, at `HUNDREDTHS`, over the diagonal of chance. The first is bold."""
    axes.plot([0, 1], [0, 1], color="#ccd2d9", linewidth=0.8)
    for number, (name, curve) in enumerate(curves.items()):
        colour = LINE_COLOURS[number % len(LINE_COLOURS)]
        dashes = _DASHES[number % len(_DASHES)]
        axes.plot(
            [0, *HUNDREDTHS], [0, *curve], label=name, linewidth=1.4 if number else 2.2, color=colour, linestyle=dashes
        )
    axes.set_title(title, fontsize=11, parse_math=False)
    axes.set(xlim=(0, 1), ylim=(0, 1.01))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(loc="lower right", frameon=False, fontsize=9)


def _shorten(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
