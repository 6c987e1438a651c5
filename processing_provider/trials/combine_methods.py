"""minerisk:combinemethods"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ...core.messages import mark
from ...gis.translation import tr
from .. import groups
from ..algorithm import Algorithm
from ..parameters import Source, report, sink, table, text
from ..table_options import declare_encoding

if TYPE_CHECKING:
    from ...gis.progress import Progress
    from ..inputs import Inputs
    from ..outputs import Outputs


class CombineMethods(Algorithm):
    ID = "combinemethods"
    TITLE = mark("Combine methods")
    GROUP = groups.STATISTICS
    SUMMARY = mark("Measures what detection methods achieve together, and whether they miss the same mines.")
    TAGS = mark("trial,fusion,Fisher,dependence,ROC,confusion matrix,DeFuse")
    HELP = (
        mark(
            "Reads a trial in which several methods went over the same ground: a row for each cell, a column that says "
            "whether it held a mine, and a column for each method that says whether it gave an alarm."
        ),
        mark(
            "It gives each method's rates, a test of whether each pair misses the same mines, and the rates of the "
            "ways to combine them. The dependence feeds 'Combine surveys'."
        ),
    )

    def declare(self) -> None:
        self.add(
            table("INPUT", tr("Trial table")),
            tr("A spreadsheet, CSV file or layer. Cells hold yes and no, 1 and 0, hit and miss, or ticks."),
        )
        self.add(text("TRUTH_FIELD", tr("Column: truth")), tr("Needed only if it is not called truth, mine or target."))
        self.add(
            text("METHOD_FIELDS", tr("Columns: methods")),
            tr(
                "Separated by commas. Without a choice, the other columns of yes and no are the methods. The run "
                "stops if one of them may be a condition, such as 'Buried'."
            ),
        )
        self.add(
            text("COUNT_FIELD", tr("Column: count")),
            tr("Where a row stands for several cells. Needed only if it is not called count."),
            True,
        )
        declare_encoding(self)
        self.add(
            sink("OUTPUT", tr("Combiners"), Source.Vector),
            tr("The confusion matrix and rates of each rule, and whether it is among the best."),
        )
        self.add(
            sink("OUTPUT_METHODS", tr("Methods"), Source.Vector, optional=True),
            tr("The confusion matrix and rates of each method."),
        )
        self.add(
            sink("OUTPUT_PAIRS", tr("Pairs of methods"), Source.Vector, optional=True),
            tr("Their misses, Fisher's exact test, their dependence, and the rates of the two together."),
        )
        self.add(report(), tr("One HTML file with the result and a chart."))
        self.add_numbers(
            DETECTION=tr("Detection rate of acting on any alarm"),
            FALSE_ALARM=tr("False alarm rate of acting on any alarm"),
            INDEPENDENT_DETECTION=tr("That detection rate, if the methods were independent"),
            INDEPENDENT_FALSE_ALARM=tr("That false alarm rate, if the methods were independent"),
            DEPENDENCE=tr("Highest dependence of a pair"),
            DEPENDENCE_HIGH=tr("Highest upper end of its 95% interval"),
        )

    def read(self, inputs: Inputs) -> None:
        from ...workflows.trials.answer_words import is_trial_row
        from ...workflows.trials.trial_table import ColumnChoices, read_trial

        source = inputs.required("INPUT", inputs.vector("INPUT", is_trial_row))
        options = inputs.table_options()
        choices = ColumnChoices(
            truth=inputs.text("TRUTH_FIELD"), methods=inputs.names("METHOD_FIELDS"), count=inputs.text("COUNT_FIELD")
        )
        self._table = read_trial(source, options, choices)
        self._settings = inputs.settings()

    def execute(self, outputs: Outputs, progress: Progress) -> dict[str, Any]:
        from ...presentation.trials.fusion_report import write_fusion_report
        from ...presentation.trials.fusion_tables import combiners_table, methods_table, pairs_table
        from ...workflows.trials.combined_methods import combine_methods

        result = combine_methods(self._table)
        outputs.add_table("OUTPUT", combiners_table(result))
        outputs.add_table("OUTPUT_METHODS", methods_table(result))
        outputs.add_table("OUTPUT_PAIRS", pairs_table(result))
        if outputs.wanted("OUTPUT_REPORT"):
            write_fusion_report(outputs.path("OUTPUT_REPORT"), result, self._settings)
        progress.log([], [result.table.description])
        numbers = {
            "DETECTION": result.any_alarm.detection_rate,
            "FALSE_ALARM": result.any_alarm.false_alarm_rate,
            "INDEPENDENT_DETECTION": result.if_independent.detection_rate,
            "INDEPENDENT_FALSE_ALARM": result.if_independent.false_alarm_rate,
            "DEPENDENCE": result.dependence,
            "DEPENDENCE_HIGH": result.dependence_upper_end,
        }
        # A trial without clear ground has no false alarm rates.
        return {name: None if math.isnan(value) else value for name, value in numbers.items()}
