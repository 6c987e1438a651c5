"""Write docs/algorithms.md from the algorithms' own help."""

from itertools import groupby

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingParameterDefinition

from ..benchmarks.measure import start_qgis
from ..gis.about import ROOT
from ..processing_provider.provider import ALGORITHMS

_INTRODUCTION = """# Algorithm reference

`make reference` writes this page from the help that the toolbox and `qgis_process help minerisk:<id>` show.

Distances are ground metres, densities are per km², and probabilities run from 0 to 1. An optional output that is not
asked for costs no time. In `qgis_process`, repeat a parameter for each of several layers, and give a choice by its
number. The fields of the outputs are in [Outputs](outputs.md).
"""


def _row(parameter: QgsProcessingParameterDefinition) -> str:
    default = parameter.defaultValue()
    text = parameter.help()
    if parameter.type() == "enum":
        text += " " + "; ".join(f"{number}: {option}" for number, option in enumerate(parameter.options())) + "."
    if default is None:
        default = "optional" if parameter.flags() & Qgis.ProcessingParameterFlag.Optional else "**needed**"
    shown = f"{default:g}" if isinstance(default, float) else str(default)
    return f"| `{parameter.name()}` | {shown} | **{parameter.description()}.** {text} |"


def _section(algorithm: QgsProcessingAlgorithm, described: dict[str, str]) -> str:
    """An advanced parameter that an earlier algorithm has too is only named."""
    rows = []
    repeated = dict[str, list[str]]()
    for parameter in algorithm.parameterDefinitions():
        if parameter.flags() & Qgis.ProcessingParameterFlag.Advanced:
            first = described.setdefault(_row(parameter), algorithm.name())
            if first != algorithm.name():
                repeated.setdefault(first, []).append(f"`{parameter.name()}`")
                continue
        rows.append(_row(parameter))
    numbers = [
        item
        for item in algorithm.outputDefinitions()
        if not algorithm.parameterDefinition(item.name()) or not item.autoCreated()
    ]
    rows += [f"| `{item.name()}` | result | {item.description()} |" for item in numbers]
    return "\n\n".join(
        [
            f"### {algorithm.name()}",
            f"**{algorithm.displayName()}.** {algorithm.shortHelpString()}",
            "\n".join(["| Name | Default | Meaning |", "|---|---|---|", *rows]),
            *(f"As in [{first}](#{first}): {', '.join(names)}." for first, names in repeated.items()),
        ]
    )


def page() -> str:
    algorithms = [kind().create() for kind in ALGORITHMS]
    described = dict[str, str]()
    index = "\n".join(f"| [`{item.name()}`](#{item.name()}) | {item.shortDescription()} |" for item in algorithms)
    parts = [_INTRODUCTION, f"| Id | What it does |\n|---|---|\n{index}\n"]
    for group, members in groupby(algorithms, lambda item: item.group()):
        parts += [f"## {group}\n", *(_section(item, described) + "\n" for item in members)]
    return "\n".join(parts)


if __name__ == "__main__":
    start_qgis()
    (ROOT / "docs" / "algorithms.md").write_text(page(), encoding="utf-8")
