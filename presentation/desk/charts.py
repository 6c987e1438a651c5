"""The pictures in desk-assessment reports. Users' text is never read as Matplotlib's mathematics."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib import patches
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from ...core.arrays import Floats, Ints
from ...core.desk.skill import HUNDREDTHS, TARGET, Skill
from ...gis.grid import Grid
from ...gis.translation import tr
from ..map_chart import draw_map
from ..report import LINE_COLOURS, embedded, new_figure
from ..styles import ColourClass

_DASHES = ("-", "--", "-.", ":")
_LONGEST_LABEL = 32


def capture_curves(apart: Sequence[tuple[str, Skill]], among: Sequence[tuple[str, Skill]]) -> str:
    panels = [(tr("Held-out land"), apart), *([(tr("Hidden hazards among the records"), among)] if among else [])]
    figure = new_figure(10 if among else 6, 4.4)
    for axes, (title, skills) in zip(figure.subplots(1, len(panels), squeeze=False)[0], panels, strict=True):
        _draw_curves(axes, title, {f"{name}: {skill.land_to_survey:.0%}": skill.capture for name, skill in skills})
        axes.axhline(TARGET, color="#aab2bc", linewidth=0.7, zorder=0)
        axes.errorbar(skills[0][1].land_to_survey, TARGET, color=LINE_COLOURS[0], marker="o")
        axes.plot(skills[0][1].interval, [TARGET] * 2, "|-", color=LINE_COLOURS[0], linewidth=1)
        axes.set(xlabel=tr("Land surveyed, best score first"), ylabel=tr("Hazard found"))
    return embedded(figure)


def roc_curves(panels: Mapping[str, Mapping[str, Floats]]) -> str:
    columns = min(len(panels), 2)
    rows = -(-len(panels) // columns)
    figure = new_figure(5 * columns, 4.4 * rows)
    for number, (title, curves) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(rows, columns, number)
        _draw_curves(axes, title, curves)
        axes.set(xlabel=tr("False positive rate"), ylabel=tr("True positive rate"))
    return embedded(figure)


def class_map(frame: Grid, grid: Grid, codes: Ints, classes: Sequence[ColourClass]) -> str:
    axes = draw_map(frame, grid, [entry.colour for entry in classes], codes - 1, codes == 0, "white")
    swatches = [patches.Patch(color=entry.colour, label=entry.label) for entry in (*classes[5::-1], *classes[6:])]
    axes.figure.legend(
        handles=swatches, title=tr("Survey priority"), loc="outside right upper", frameon=False, fontsize=9
    )
    return embedded(axes.figure)


def correlation_matrix(names: Sequence[str], matrix: Floats) -> str:
    figure = new_figure(10, 8.8)
    axes = figure.add_subplot()
    size = float(np.clip(420 / len(names), 3, 9))
    figure.colorbar(axes.imshow(matrix, cmap="RdBu_r", vmin=-1, vmax=1), shrink=0.6)
    labels = list(map(_short, names))
    axes.set_xticks(range(len(names)), labels, rotation=90, fontsize=size, parse_math=False)
    axes.set_yticks(range(len(names)), labels, fontsize=size, parse_math=False)
    for (row, column), value in np.ndenumerate(matrix) if len(names) <= 20 else ():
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
    return embedded(figure)


def box_plots(features: Mapping[str, Sequence[Floats]], areas: Sequence[str]) -> str:
    """For each feature, a box of its values in each area, from the 5th to the 95th percentile."""
    rows = -(-len(features) // 4)
    panel = 0.65 + 0.17 * len(areas)
    figure = new_figure(10, rows * panel, self_arranging=False)
    figure.subplots_adjust(0.17, 0.3 / panel / rows, 0.98, 1 - 0.25 / panel / rows, 0.12, 0.55 / (panel - 0.55))
    for number, (name, samples) in enumerate(features.items()):
        axes = figure.add_subplot(rows, 4, number + 1)
        shown = [row for row, values in enumerate(samples) if len(values)]
        low, first, median, third, high = (
            np.array([np.percentile(samples[row], [5, 25, 50, 75, 95]) for row in shown]).reshape(-1, 5).T
        )
        axes.hlines(shown, low, high, color="#55606e", linewidth=0.8)
        axes.hlines(shown, first, third, color="#b98fbb", linewidth=7)
        axes.plot(median, shown, "|", color="#1c1026", markersize=7)
        axes.set_title(_short(name), fontsize=8, parse_math=False)
        axes.set_yticks(
            *((range(len(areas)), list(map(_short, areas))) if number % 4 == 0 else ([], [])), parse_math=False
        )
        axes.set_ylim(len(areas) - 0.4, -0.6)
        axes.locator_params("x", nbins=3)
        axes.tick_params(labelsize=7)
    return embedded(figure)


def _draw_curves(axes: Axes, title: str, curves: Mapping[str, Floats]) -> None:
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


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else label[: _LONGEST_LABEL - 1] + "…"
